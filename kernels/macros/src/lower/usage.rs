//! What code may do to variables, as far as their names tell. Each answer errs towards "yes".

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, Ident, Item, ItemFn, Macro, PatIdent, UnOp};

use super::call::Callee;
use super::expr::assigns;
use super::written::tied;
use crate::syntax::{Expressions, bare, visit_arguments};

/// The name that the place `expr` starts from.
pub fn root(expr: &Expr) -> Option<&Ident> {
    match bare(expr) {
        Expr::Path(path) => path.path.get_ident(),
        Expr::Field(field) => root(&field.base),
        Expr::Index(index) => root(&index.expr),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => root(&unary.expr),
        _ => None,
    }
}

pub fn mentions(expr: &Expr, name: &Ident) -> bool {
    fn has(tokens: TokenStream, name: &Ident) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Ident(found) => found.unraw() == *name,
            TokenTree::Group(group) => has(group.stream(), name),
            _ => false,
        })
    }
    has(expr.to_token_stream(), &name.unraw())
}

/// Whether `test` holds for `expr` or an expression in it.
fn any(expr: &Expr, test: impl Fn(&Expr) -> bool) -> bool {
    let mut found = false;
    Expressions(&mut |expr| {
        found |= test(expr);
        !found
    })
    .visit_expr_mut(&mut expr.clone());
    found
}

/// Whether `expr` writes to anything.
pub fn has_effects(expr: &Expr) -> bool {
    any(expr, |expr| match expr {
        Expr::Assign(_) => true,
        Expr::Binary(binary) => assigns(&binary.op),
        Expr::MethodCall(call) => call.method.unraw() == "swap",
        _ => is_device_call(expr),
    })
}

/// Whether the host version of `expr` awaits anything.
pub fn has_calls(expr: &Expr) -> bool {
    any(expr, is_device_call)
}

/// Whether `expr` makes or indexes an array, or reads through a reference.
pub fn has_arrays(expr: &Expr) -> bool {
    any(expr, |expr| match expr {
        Expr::Repeat(_) | Expr::Index(_) => true,
        Expr::Unary(unary) => matches!(unary.op, UnOp::Deref(_)),
        _ => false,
    })
}

fn is_device_call(expr: &Expr) -> bool {
    let is_device = |call| matches!(Callee::of(call), Ok(Callee::Device(_)));
    matches!(expr, Expr::Call(call) if tied(expr).is_none() && is_device(call))
}

/// Whether `expr` has an assignment to the whole of the variable `name`.
pub fn assigns_to(expr: &Expr, name: &Ident) -> bool {
    any(expr, |expr| match expr {
        Expr::Assign(assign) => {
            matches!(bare(&assign.left), Expr::Path(_) | Expr::Tuple(_))
                && mentions(&assign.left, name)
        }
        _ => false,
    })
}

/// Makes every variable mutable that has the name of a mutable one. Hygiene may tell two such
/// apart where the lowering cannot, and the host version writes only through `&raw mut`.
pub fn share_mutability(function: &mut ItemFn) {
    struct Share(HashSet<Ident>);
    impl VisitMut for Share {
        fn visit_pat_ident_mut(&mut self, binding: &mut PatIdent) {
            if binding.mutability.is_some() {
                self.0.insert(binding.ident.unraw());
            } else if self.0.contains(&binding.ident.unraw()) {
                binding.mutability = Some(Default::default());
            }
            visit_mut::visit_pat_ident_mut(self, binding);
        }

        fn visit_macro_mut(&mut self, call: &mut Macro) {
            visit_arguments(self, call);
        }

        fn visit_item_mut(&mut self, _: &mut Item) {}
    }
    // The first walk finds the names.
    let mut share = Share(HashSet::new());
    share.visit_item_fn_mut(function);
    share.visit_item_fn_mut(function);
}
