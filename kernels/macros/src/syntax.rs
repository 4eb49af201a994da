//! What `syn` leaves to its users: invisible groups, names, and the arguments of macros.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, GenericParam, Generics, Ident, Macro, Member, Pat, PatGuard, Path};
use syn::{Result, Token, Type};

/// The last name in `path`, without any `r#`.
pub fn last_name(path: &Path) -> String {
    let last = path.segments.last();
    last.map_or(String::new(), |last| text(&last.ident))
}

/// Strips parentheses.
pub fn bare(mut expr: &Expr) -> &Expr {
    while let Expr::Paren(inner) = expr {
        expr = &inner.expr;
    }
    expr
}

/// Strips parentheses, and the invisible group around a macro's fragment.
pub fn bare_type(mut ty: &Type) -> &Type {
    loop {
        ty = match ty {
            Type::Paren(inner) => &inner.elem,
            Type::Group(inner) => &inner.elem,
            _ => return ty,
        };
    }
}

/// The one word that `ty` is, if it is no more.
pub fn word(ty: &Type) -> Option<String> {
    match bare_type(ty) {
        Type::Path(ty) if ty.qself.is_none() => Some(text(ty.path.get_ident()?)),
        _ => None,
    }
}

/// `name` without any `r#`.
pub fn text(name: &Ident) -> String {
    name.unraw().to_string()
}

pub fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => text(name),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// Whether `name` is spelt as types and constants are.
pub fn is_capitalised(name: &Ident) -> bool {
    text(name).starts_with(char::is_uppercase)
}

/// A span for generated code that stands for the user's at `span`. Errors point there, but no lint
/// does.
pub fn at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// Whether `test` holds for a word among `tokens`.
pub fn mentions(tokens: impl ToTokens, test: &dyn Fn(&Ident) -> bool) -> bool {
    let mut tokens = tokens.into_token_stream().into_iter();
    tokens.any(|token| match token {
        TokenTree::Ident(name) => test(&name),
        TokenTree::Group(group) => mentions(group.stream(), test),
        _ => false,
    })
}

/// `tokens` with another name in place of each for which `rename` gives one. It also learns whether
/// the name is a lifetime's.
pub fn renamed(
    tokens: impl ToTokens,
    rename: &dyn Fn(&Ident, bool) -> Option<Ident>,
) -> TokenStream {
    let mut after_quote = false;
    let tokens = tokens.into_token_stream().into_iter().map(|token| {
        let is_quote = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '\'');
        let is_lifetime = std::mem::replace(&mut after_quote, is_quote);
        match token {
            TokenTree::Ident(name) => rename(&name, is_lifetime).unwrap_or(name).into(),
            TokenTree::Group(old) => {
                let mut new = Group::new(old.delimiter(), renamed(old.stream(), rename));
                new.set_span(old.span());
                new.into()
            }
            token => token,
        }
    });
    tokens.collect::<TokenStream>()
}

/// `tokens` with the lifetime `name` in place of each but `'static`.
pub fn with_lifetimes(tokens: impl ToTokens, name: &str) -> TokenStream {
    renamed(tokens, &|old, is_lifetime| {
        (is_lifetime && old != "static").then(|| Ident::new(name, Span::call_site()))
    })
}

/// The names of the type and constant parameters, as a call gives them.
pub fn generic_names(generics: &Generics) -> Vec<&Ident> {
    Vec::from_iter(generics.params.iter().filter_map(|param| match param {
        GenericParam::Type(param) => Some(&param.ident),
        GenericParam::Const(param) => Some(&param.ident),
        GenericParam::Lifetime(_) => None,
    }))
}

/// The inner and outer attributes of `expr`.
pub fn attributes(expr: &mut Expr) -> Option<&mut Vec<Attribute>> {
    macro_rules! of {
        ($($variant:ident)*) => {
            match expr {
                $(Expr::$variant(expr) => Some(&mut expr.attrs),)*
                _ => None,
            }
        };
    }
    of! {
        Array Assign Async Await Binary Block Break Call Cast Closure Const Continue Field ForLoop
        Group If Index Infer Let Lit Loop Macro Match MethodCall Paren Path Range RawAddr Reference
        Repeat Return Struct Try TryBlock Tuple Unary Unsafe While Yield
    }
}

/// Shows a closure each expression, outermost first, and enters those for which it gives `true`.
///
/// Each implementation of [`VisitMut`] compiles its own copy of the walk over all of Rust's syntax,
/// which every user's build pays for. So the simple visitors share this one.
pub struct Expressions<'a>(pub &'a mut dyn FnMut(&mut Expr) -> bool);

impl VisitMut for Expressions<'_> {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        if (self.0)(expr) {
            visit_mut::visit_expr_mut(self, expr);
        }
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        visit_arguments(self, call);
    }
}

/// Removes the invisible groups that `macro_rules!` puts around its fragments, for [`Expressions`].
///
/// rustc ignores them in a macro's output, and would read `$sum * 2` as `a + b * 2`. Without them,
/// `syn` prints parentheses wherever precedence needs them.
pub fn ungroup(expr: &mut Expr) -> bool {
    while let Expr::Group(group) = expr {
        let mut inner = std::mem::replace(&mut *group.expr, Expr::PLACEHOLDER);
        if let Some(attributes) = attributes(&mut inner) {
            attributes.splice(..0, group.attrs.drain(..));
        }
        *expr = inner;
    }
    true
}

/// The macros of the standard library whose arguments are a list of expressions.
const LIST_MACROS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln panic print println todo unimplemented unreachable";

pub fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|known| name == known)
}

pub fn list_arguments(call: &Macro) -> Result<Punctuated<Expr, Token![,]>> {
    call.parse_body_with(Punctuated::parse_terminated)
}

/// The subject of `matches!`, and its pattern with any guard.
pub fn matches_arguments(call: &Macro) -> Result<(Expr, Pat)> {
    call.parse_body_with(|input: ParseStream| {
        let subject = input.parse()?;
        input.parse::<Token![,]>()?;
        let mut pattern = Pat::parse_multi_with_leading_vert(input)?;
        if let Some(if_token) = input.parse()? {
            pattern = Pat::Guard(PatGuard {
                attrs: Vec::new(),
                pat: Box::new(pattern),
                if_token,
                guard: input.parse()?,
            });
        }
        input.parse::<Option<Token![,]>>()?;
        Ok((subject, pattern))
    })
}

/// Lets `visitor` change the arguments of a macro that kernels may use. Arguments that do not parse
/// stay as they are, and the reader reports them.
pub fn visit_arguments(visitor: &mut impl VisitMut, call: &mut Macro) {
    let name = last_name(&call.path);
    if name == "matches"
        && let Ok((mut subject, mut pattern)) = matches_arguments(call)
    {
        visitor.visit_expr_mut(&mut subject);
        visitor.visit_pat_mut(&mut pattern);
        call.tokens = quote!(#subject, #pattern);
    } else if is_among(&name, LIST_MACROS)
        && let Ok(mut list) = list_arguments(call)
    {
        list.iter_mut().for_each(|e| visitor.visit_expr_mut(e));
        call.tokens = list.into_token_stream();
    }
}
