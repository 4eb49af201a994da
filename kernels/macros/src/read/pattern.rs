//! Patterns, and the left sides of assignments.

use std::collections::HashMap;

use kernarg_tree::{self as tree, FieldPattern, Member, Pattern, Variable};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprPath, Lit, Pat, PatIdent, Result, UnOp};

use super::expr::number;
use super::path::meaning;
use super::{Reader, refuse, refuse_type};
use crate::syntax::{at, bare, is_capitalised, last_name, member_name, text};

/// A probe for a constant in a pattern, which only the subject's type can give its generic arguments.
pub struct Witness(TokenStream);

/// The ghost of a subject, with the probes of its patterns.
pub fn subject(ghost: &TokenStream, witnesses: &[Witness]) -> TokenStream {
    let probes = witnesses.iter().map(|witness| &witness.0);
    match witnesses {
        [] => ghost.clone(),
        _ => quote!((*match &#ghost { __subject => { #(#probes;)* __subject } })),
    }
}

/// What is gathered from one pattern.
struct Gathered<'w> {
    /// `None` if the pattern cannot fail.
    witnesses: Option<&'w mut Vec<Witness>>,
    variables: Vec<Variable>,
    /// The variables that the first case of an alternative binds, while a later one is read.
    shared: HashMap<String, Variable>,
    names: Vec<String>,
}

fn is_rest(pattern: &Pat) -> bool {
    match pattern {
        Pat::Ident(PatIdent {
            subpat: Some((_, inner)),
            ..
        }) => is_rest(inner),
        other => matches!(other, Pat::Rest(_)),
    }
}

/// A tuple's or a variant's fields, of which `rest` is the `..`.
fn numbered(name: String, parts: Vec<Pattern>, rest: Option<usize>) -> Pattern {
    let len = parts.len();
    let parts = parts
        .into_iter()
        .enumerate()
        .filter(|(position, _)| Some(*position) != rest);
    let fields = Vec::from_iter(parts.map(|(position, pattern)| {
        let member = match rest.is_some_and(|rest| position > rest) {
            true => Member::FromEnd {
                count: len - position,
            },
            false => Member::Named {
                name: position.to_string(),
            },
        };
        FieldPattern { member, pattern }
    }));
    Pattern::Fields { name, fields }
}

fn slice(mut first: Vec<Pattern>, rest: Option<usize>) -> Pattern {
    let last = rest.map_or(Vec::new(), |rest| first.split_off(rest + 1));
    let rest = rest.and_then(|_| first.pop()).map(Box::new);
    Pattern::Slice { first, rest, last }
}

impl Reader<'_> {
    /// Reads a pattern that cannot fail, and declares its variables.
    pub(super) fn irrefutable(&mut self, pattern: &Pat) -> Result<(Pattern, TokenStream)> {
        self.whole_pattern(pattern, None)
    }

    pub(super) fn refutable(
        &mut self,
        pattern: &Pat,
        witnesses: &mut Vec<Witness>,
    ) -> Result<(Pattern, TokenStream)> {
        self.whole_pattern(pattern, Some(witnesses))
    }

    fn whole_pattern(
        &mut self,
        pattern: &Pat,
        witnesses: Option<&mut Vec<Witness>>,
    ) -> Result<(Pattern, TokenStream)> {
        let mut gathered = Gathered {
            witnesses,
            variables: Vec::new(),
            shared: HashMap::new(),
            names: Vec::new(),
        };
        let read = self.pattern(pattern, &mut gathered, &|way| way)?;
        gathered
            .variables
            .into_iter()
            .for_each(|variable| self.scope.declare(variable));
        Ok(read)
    }

    /// `way` puts a pattern where this one stands in the whole, with `_` all around.
    fn pattern(
        &mut self,
        pattern: &Pat,
        gathered: &mut Gathered,
        way: &dyn Fn(TokenStream) -> TokenStream,
    ) -> Result<(Pattern, TokenStream)> {
        let same = |read| Ok((read, pattern.to_token_stream()));
        match pattern {
            Pat::Wild(_) | Pat::Rest(_) => same(Pattern::Wild),
            Pat::Ident(binding) => self.binding(binding, gathered, way),
            Pat::Path(path) => same(self.named(path, gathered, way)),
            Pat::Lit(literal) => same(self.limit(&Expr::Lit(literal.clone()), gathered)?),
            Pat::Range(range) => {
                let mut limit = |end: &Option<Box<Expr>>| {
                    end.as_deref()
                        .map(|end| self.limit(end, gathered).map(Box::new))
                        .transpose()
                };
                let (start, end) = (limit(&range.start)?, limit(&range.end)?);
                let inclusive = matches!(range.limits, syn::RangeLimits::Closed(_));
                Ok((
                    Pattern::Range {
                        start,
                        end,
                        inclusive,
                    },
                    quote!((#range)),
                ))
            }
            Pat::Paren(inner) => (self.pattern(&inner.pat, gathered, way))
                .map(|(read, ghost)| (read, quote!((#ghost)))),
            Pat::Type(typed) => {
                let ((read, ghost), ty) = (self.pattern(&typed.pat, gathered, way)?, &typed.ty);
                refuse_type(ty).map(|()| (read, quote!(#ghost: #ty)))
            }
            Pat::Reference(reference) => {
                let (and, mutability) = (&reference.and_token, &reference.mutability);
                let (inner, ghost) = self.pattern(&reference.pat, gathered, &|it| {
                    way(quote!(&#mutability (#it)))
                })?;
                Ok((
                    Pattern::Reference {
                        inner: Box::new(inner),
                    },
                    quote!(#and #mutability (#ghost)),
                ))
            }
            Pat::Or(or) => {
                let (mut cases, mut ghosts) = (Vec::new(), Vec::new());
                let (before, outer) = (gathered.variables.len(), gathered.shared.clone());
                for case in &or.cases {
                    let (read, ghost) = self.pattern(case, gathered, way)?;
                    let names = gathered.names[before..].iter().cloned();
                    gathered
                        .shared
                        .extend(names.zip(gathered.variables[before..].iter().copied()));
                    cases.push(read);
                    ghosts.push(ghost);
                }
                gathered.shared = outer;
                Ok((Pattern::Or { cases }, quote!((#(#ghosts)|*))))
            }
            Pat::Tuple(tuple) => {
                let (parts, rest, ghost) =
                    self.parts(&tuple.elems, gathered, &|it| way(quote!((#it))))?;
                Ok((
                    numbered(String::new(), parts, rest),
                    quote_spanned!(pattern.span()=> (#ghost)),
                ))
            }
            Pat::TupleStruct(syn::PatTupleStruct { path, elems, .. }) => {
                let (parts, rest, ghost) =
                    self.parts(elems, gathered, &|it| way(quote!(#path(#it))))?;
                Ok((
                    numbered(last_name(path), parts, rest),
                    quote!(#path(#ghost)),
                ))
            }
            Pat::Slice(list) => {
                let (parts, rest, ghost) =
                    self.parts(&list.elems, gathered, &|it| way(quote!([#it])))?;
                Ok((
                    slice(parts, rest),
                    quote_spanned!(pattern.span()=> [#ghost]),
                ))
            }
            Pat::Struct(syn::PatStruct {
                path,
                fields: written,
                ..
            }) => {
                let (mut fields, mut ghosts) = (Vec::new(), Vec::new());
                for syn::FieldPat {
                    member,
                    pat,
                    colon_token,
                    ..
                } in written
                {
                    let (pattern, ghost) = match (&**pat, colon_token) {
                        (Pat::Ident(binding), None) => {
                            (self.bind(binding, None, gathered), pat.to_token_stream())
                        }
                        _ => {
                            let (read, ghost) = self.pattern(pat, gathered, &|it| {
                                way(quote!(#path { #member: #it, .. }))
                            })?;
                            (read, quote!(#member: #ghost))
                        }
                    };
                    let member = Member::Named {
                        name: member_name(member),
                    };
                    fields.push(FieldPattern { member, pattern });
                    ghosts.push(ghost);
                }
                Ok((
                    Pattern::Fields {
                        name: last_name(path),
                        fields,
                    },
                    quote!(#path { #(#ghosts,)* .. }),
                ))
            }
            _ => refuse(pattern, "a kernel cannot have this kind of pattern"),
        }
    }

    /// The patterns in a list, the position of its `..`, and its ghost.
    fn parts(
        &mut self,
        list: &syn::punctuated::Punctuated<Pat, syn::Token![,]>,
        gathered: &mut Gathered,
        way: &dyn Fn(TokenStream) -> TokenStream,
    ) -> Result<(Vec<Pattern>, Option<usize>, TokenStream)> {
        let (mut parts, mut ghosts) = (Vec::new(), Vec::new());
        for (position, part) in list.iter().enumerate() {
            let (read, ghost) = self.pattern(part, gathered, &|it| {
                let all = list
                    .iter()
                    .enumerate()
                    .map(|(other, part)| match other == position {
                        true => it.clone(),
                        false if is_rest(part) => quote!(..),
                        false => quote!(_),
                    });
                way(quote!(#(#all,)*))
            })?;
            parts.push(read);
            ghosts.push(ghost);
        }
        Ok((parts, list.iter().position(is_rest), quote!(#(#ghosts,)*)))
    }

    fn binding(
        &mut self,
        binding: &PatIdent,
        gathered: &mut Gathered,
        way: &dyn Fn(TokenStream) -> TokenStream,
    ) -> Result<(Pattern, TokenStream)> {
        let PatIdent {
            by_ref,
            mutability,
            ident,
            subpat,
            ..
        } = binding;
        let may_be_constant = by_ref.is_none() && mutability.is_none() && subpat.is_none();
        let is_refutable = gathered.witnesses.is_some();
        if may_be_constant
            && (ident == "None" || is_refutable && is_capitalised(ident) && !self.scope.has(ident))
        {
            return Ok((
                self.named(&syn::parse_quote!(#ident), gathered, way),
                ident.to_token_stream(),
            ));
        }
        let inner = subpat
            .as_ref()
            .map(|(_, inner)| self.pattern(inner, gathered, way));
        let (inner, ghost) = inner.transpose()?.unzip();
        // rustc refuses `name @ _` if the name is a constant's.
        let ghost = ghost
            .or((may_be_constant && is_refutable).then(|| quote!(_)))
            .into_iter();
        Ok((
            self.bind(binding, inner, gathered),
            quote!(#by_ref #mutability #ident #(@ #ghost)*),
        ))
    }

    fn bind(
        &mut self,
        binding: &PatIdent,
        inner: Option<Pattern>,
        gathered: &mut Gathered,
    ) -> Pattern {
        let name = text(&binding.ident);
        let variable = gathered.shared.get(&name).copied().unwrap_or_else(|| {
            let variable = self.scope.number(&binding.ident);
            gathered.variables.push(variable);
            gathered.names.push(name);
            variable
        });
        let (is_mut, is_ref) = (binding.mutability.is_some(), binding.by_ref.is_some());
        let binding = tree::Binding {
            variable,
            mutable: is_mut && !is_ref,
            borrow: is_ref.then_some(is_mut),
        };
        Pattern::Bind {
            binding,
            inner: inner.map(Box::new),
        }
    }

    /// A constant, or a variant or struct with no fields.
    fn named(
        &mut self,
        path: &ExprPath,
        gathered: &mut Gathered,
        way: &dyn Fn(TokenStream) -> TokenStream,
    ) -> Pattern {
        let name = last_name(&path.path);
        let Some(witnesses) = gathered.witnesses.as_mut().filter(|_| name != "None") else {
            return numbered(name, Vec::new(), None);
        };
        let (value, slot) = self.slot(path.span());
        let (meaning, pattern) = (
            meaning(path, quote!(__k::Constructor)),
            way(quote!(__constant @ #path)),
        );
        witnesses.push(Witness(quote_spanned! {at(path.span())=>
            match #slot.take(#meaning).0 {
                __value => if let #pattern = *__subject { __k::matched(&__constant, __value) },
            }
        }));
        Pattern::Constant { value }
    }

    /// A literal, or the end of a range.
    fn limit(&mut self, limit: &Expr, gathered: &mut Gathered) -> Result<Pattern> {
        match bare(limit) {
            Expr::Lit(syn::ExprLit {
                lit: Lit::Bool(it), ..
            }) => Ok(Pattern::Bool { value: it.value }),
            Expr::Lit(literal) => match number(&literal.lit) {
                Some(number) => Ok(Pattern::Number { number }),
                None => refuse(limit, "a kernel cannot match a string; use an enum"),
            },
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                let mut read = self.limit(&unary.expr, gathered)?;
                if let Pattern::Number { number } = &mut read {
                    number.negative ^= true;
                }
                Ok(read)
            }
            constant => match (
                self.constant(constant, constant.span()),
                &mut gathered.witnesses,
            ) {
                (
                    (
                        tree::Expr {
                            kind: tree::Kind::Constant { value },
                            ..
                        },
                        probe,
                    ),
                    Some(witnesses),
                ) => {
                    witnesses.push(Witness(probe));
                    Ok(Pattern::Constant { value })
                }
                _ => refuse(limit, "a kernel can only have this range in a `match`"),
            },
        }
    }

    /// The left side of an assignment.
    pub(super) fn assignee(&mut self, target: &Expr) -> Result<(Pattern, TokenStream)> {
        let is_rest =
            |part: &Expr| matches!(part, Expr::Range(it) if it.start.is_none() && it.end.is_none());
        let mut list = |all: &syn::punctuated::Punctuated<Expr, syn::Token![,]>| {
            let (parts, ghosts): (Vec<_>, Vec<_>) = all
                .iter()
                .map(|part| self.assignee(part))
                .collect::<Result<_>>()?;
            Ok::<_, syn::Error>((parts, all.iter().position(is_rest), quote!(#(#ghosts,)*)))
        };
        Ok(match bare(target) {
            part if is_rest(part) || matches!(part, Expr::Infer(_)) => {
                (Pattern::Wild, part.to_token_stream())
            }
            Expr::Tuple(tuple) => {
                let (parts, rest, ghost) = list(&tuple.elems)?;
                (numbered(String::new(), parts, rest), quote!((#ghost)))
            }
            Expr::Array(array) => {
                let (parts, rest, ghost) = list(&array.elems)?;
                (slice(parts, rest), quote!([#ghost]))
            }
            Expr::Call(syn::ExprCall { func, args, .. }) => {
                let (parts, rest, ghost) = list(args)?;
                let name = match &**func {
                    Expr::Path(path) => last_name(&path.path),
                    _ => String::new(),
                };
                (numbered(name, parts, rest), quote!(#func(#ghost)))
            }
            Expr::Struct(syn::ExprStruct {
                path,
                fields: written,
                ..
            }) => {
                let (mut fields, mut ghosts) = (Vec::new(), Vec::new());
                for syn::FieldValue { member, expr, .. } in written {
                    let (pattern, ghost) = self.assignee(expr)?;
                    ghosts.push(quote!(#member: #ghost));
                    let member = Member::Named {
                        name: member_name(member),
                    };
                    fields.push(FieldPattern { member, pattern });
                }
                (
                    Pattern::Fields {
                        name: last_name(path),
                        fields,
                    },
                    quote!(#path { #(#ghosts,)* .. }),
                )
            }
            place => self
                .expr(place)
                .map(|(place, ghost)| (Pattern::Place { place }, ghost))?,
        })
    }
}
