//! What `syn` leaves to its users: invisible groups, and the arguments of macros.

use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Block, Expr, ExprBlock, Macro, Pat, PatGuard, Path, Result, Token, Type};

/// The last name in `path`, without any `r#`.
pub fn last_name(path: &Path) -> String {
    let last = path.segments.last();
    last.map_or(String::new(), |last| last.ident.unraw().to_string())
}

/// Strips parentheses.
pub fn bare(mut expr: &Expr) -> &Expr {
    while let Expr::Paren(inner) = expr {
        expr = &inner.expr;
    }
    expr
}

pub fn block_expr(block: Block) -> Expr {
    Expr::Block(ExprBlock {
        attrs: Vec::new(),
        label: None,
        block,
    })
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
/// which every user's build pays for. So the simple visitors share this one and [`Types`].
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

/// Shows a closure each type, innermost first.
pub struct Types<'a>(pub &'a mut dyn FnMut(&mut Type));

impl VisitMut for Types<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        visit_mut::visit_type_mut(self, ty);
        (self.0)(ty);
    }

    // An array's length is a constant, which may use any Rust.
    fn visit_expr_mut(&mut self, _: &mut Expr) {}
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
/// stay as they are, and the lowering reports them.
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
