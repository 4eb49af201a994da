//! Patterns. The host version keeps them as written; staged code tests and binds part by part.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Ident, Member, Pat, PatIdent, RangeLimits, Result, Token};

use super::{Lower, Variable, helper, is_capitalised, refuse};

/// The staged form of a pattern.
#[derive(Default)]
pub(super) struct Matched {
    /// Conditions that all hold when the pattern matches.
    tests: Vec<Test>,
    pub has_alternatives: bool,
    /// Each variable, and the place that it names.
    pub bindings: Vec<(Ident, TokenStream)>,
}

enum Test {
    Holds(TokenStream),
    Any(Vec<Matched>),
}

impl Matched {
    pub(super) fn condition(&self) -> TokenStream {
        let tests = self.tests.iter().map(|test| match test {
            Test::Holds(condition) => condition.clone(),
            Test::Any(cases) => {
                let any = cases.iter().map(Self::condition);
                any.fold(quote!(__k::constant(false)), |a, b| quote!(__k::or(#a, #b)))
            }
        });
        let all = tests.reduce(|a, b| quote!(__k::and(#a, #b)));
        all.unwrap_or_else(|| quote!(__k::constant(true)))
    }

    /// In how many ways the pattern matches, as a `usize`.
    pub(super) fn ways(&self) -> TokenStream {
        let tests = self.tests.iter().map(|test| match test {
            Test::Holds(condition) => quote!(__k::cast(#condition)),
            Test::Any(cases) => {
                let any = cases.iter().map(Self::ways);
                any.fold(
                    quote!(__k::constant(0usize)),
                    |a, b| quote!(__k::add(#a, #b)),
                )
            }
        });
        tests.fold(
            quote!(__k::constant(1usize)),
            |a, b| quote!(__k::mul(#a, #b)),
        )
    }
}

impl Lower<'_> {
    /// Matches `pattern` against the place `whole`, and brings its variables into scope.
    pub(super) fn pattern(
        &mut self,
        pattern: &Pat,
        whole: &Ident,
        refutable: bool,
    ) -> Result<Matched> {
        let mut matcher = Matcher {
            lower: self,
            refutable,
            matched: Matched::default(),
        };
        matcher.part(pattern, quote!(#whole))?;
        Ok(matcher.matched)
    }
}

struct Matcher<'l, 'a> {
    lower: &'l mut Lower<'a>,
    refutable: bool,
    matched: Matched,
}

impl Matcher<'_, '_> {
    fn part(&mut self, pattern: &Pat, place: TokenStream) -> Result<()> {
        match pattern {
            Pat::Wild(_) => {}
            Pat::Paren(inner) => self.part(&inner.pat, place)?,
            Pat::Lit(_) | Pat::Path(_) => self.compare("eq", &place, pattern),
            Pat::Ident(name) if self.is_constant(name) => self.compare("eq", &place, pattern),
            Pat::Ident(binding) if binding.by_ref.is_none() => {
                let (name, mutable) = (binding.ident.clone(), binding.mutability.is_some());
                let value = helper(name.span(), "load", place.clone());
                let held = helper(name.span(), if mutable { "var" } else { "hold" }, value);
                self.matched.bindings.push((name.clone(), held));
                self.lower.variables.push(Variable {
                    name,
                    mutable,
                    can_be_captured: true,
                });
                if let Some((_, inner)) = &binding.subpat {
                    self.part(inner, place)?;
                }
            }
            Pat::Range(range) => {
                if let Some(start) = &range.start {
                    self.compare("ge", &place, start);
                }
                match (&range.end, range.limits) {
                    (Some(end), RangeLimits::Closed(_)) => self.compare("le", &place, end),
                    (Some(end), RangeLimits::HalfOpen(_)) => self.compare("lt", &place, end),
                    (None, _) => {}
                }
            }
            Pat::Or(or) => self.alternatives(&or.cases, &place)?,
            Pat::Tuple(tuple) => self.positional(&tuple.elems, &place)?,
            Pat::TupleStruct(tuple) => self.positional(&tuple.elems, &place)?,
            Pat::Struct(fields) => {
                for field in &fields.fields {
                    let part = self.lower.field(place.clone(), &field.member);
                    self.part(&field.pat, part)?;
                }
            }
            Pat::Slice(array) => {
                // A pattern without `..` may be all that tells the array's length.
                let len = match leading(&array.elems).count() {
                    len if len == array.elems.len() => {
                        quote!(::core::option::Option::Some([(); #len]))
                    }
                    _ => quote!(::core::option::Option::None),
                };
                for (position, element) in leading(&array.elems) {
                    let arguments = quote!(#place, #position, #len);
                    self.part(element, helper(element.span(), "element", arguments))?;
                }
            }
            Pat::Rest(_) => refuse(pattern, "in a kernel, `..` can only end a pattern")?,
            Pat::Ident(_) | Pat::Reference(_) => {
                refuse(pattern, "a kernel's patterns cannot use `ref` or `&`")?;
            }
            _ => refuse(pattern, "this pattern is outside the kernel language")?,
        }
        Ok(())
    }

    /// Whether a name in a pattern is a constant's. Either mistake is a compile error: staged code
    /// cannot bind a constant's name, and no variable of this name is in scope to stand in for it.
    fn is_constant(&self, name: &PatIdent) -> bool {
        let is_bare = name.by_ref.is_none() && name.mutability.is_none() && name.subpat.is_none();
        self.refutable
            && is_bare
            && is_capitalised(&name.ident)
            && self.lower.variable_named(&name.ident).is_none()
    }

    fn compare(&mut self, how: &str, place: &TokenStream, constant: &impl ToTokens) {
        let operands = quote!(__k::load(#place), __k::constant(#constant));
        let test = helper(constant.span(), how, operands);
        self.matched.tests.push(Test::Holds(test));
    }

    fn positional(
        &mut self,
        parts: &Punctuated<Pat, Token![,]>,
        place: &TokenStream,
    ) -> Result<()> {
        leading(parts).try_for_each(|(position, part)| {
            let field = self.lower.field(place.clone(), &Member::from(position));
            self.part(part, field)
        })
    }

    fn alternatives(
        &mut self,
        cases: &Punctuated<Pat, Token![|]>,
        place: &TokenStream,
    ) -> Result<()> {
        let mut any = Vec::new();
        for case in cases {
            let outer = std::mem::take(&mut self.matched);
            self.part(case, place.clone())?;
            let inner = std::mem::replace(&mut self.matched, outer);
            if let Some((name, _)) = inner.bindings.first() {
                return refuse(name, "in a kernel, the sides of `|` cannot bind variables");
            }
            any.push(inner);
        }
        self.matched.has_alternatives = true;
        self.matched.tests.push(Test::Any(any));
        Ok(())
    }
}

/// The numbered parts of a pattern, without a `..` at its end.
fn leading(parts: &Punctuated<Pat, Token![,]>) -> impl Iterator<Item = (usize, &Pat)> {
    let rest = matches!(parts.last(), Some(Pat::Rest(_)));
    parts
        .iter()
        .enumerate()
        .take(parts.len() - usize::from(rest))
}
