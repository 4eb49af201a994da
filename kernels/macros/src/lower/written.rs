//! Makes rustc infer the same types in the two copies as in the function as written.
//!
//! The copies' operators and methods are generic functions, from which rustc could infer other types
//! than from the user's code. So each copy also holds that code, where it is type-checked but never
//! runs. Each literal without a suffix has one slot, which both use, so it has one type in both.
//! Every other type of a number follows from those, or from what is written out.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{
    Expr, Index, Item, ItemFn, Lit, Macro, Pat, Result, ReturnType, Stmt, Type, UnOp, parse_quote,
    parse_quote_spanned,
};

use super::call::Callee;
use super::witness::Witness;
use super::{Target, argument, is_slice, parameters};
use crate::syntax::{Expressions, Types, attributes, bare, visit_arguments};

/// How many slots one variable holds. rustc is slow with many variables, and with long tuples.
const SLOTS: usize = 16;

/// Ties the literals and callees of `function` to slots. It gives the statements that declare the
/// slots and tell their types.
pub fn tie(function: &mut ItemFn, target: Target) -> Result<TokenStream> {
    let mut tie = Tie {
        target,
        slots: 0,
        has_own_types: false,
    };
    tie.visit_block_mut(&mut function.block);
    if target == Target::Host && tie.slots == 0 {
        return Ok(TokenStream::new());
    }
    let slots = (0..tie.slots).step_by(SLOTS).map(|first| {
        let (name, count) = (slots_from(first), SLOTS.min(tie.slots - first));
        let slots = vec![quote!(__k::written::Slot::NEW); count];
        quote!(let #name = (#(#slots,)*);)
    });

    let inputs = parameters(&function.sig)?.into_iter().enumerate();
    let inputs = inputs.map(|(position, (pattern, ty))| input(position, pattern, ty, target));
    let output = match &function.sig.output {
        ReturnType::Default => parse_quote!(()),
        ReturnType::Type(_, ty) => nameable(ty).0,
    };
    let mut body = function.block.clone();
    Witness(target).visit_block_mut(&mut body);
    // Code after `loop {}` has its types checked, but not its borrows.
    Ok(quote! {
        #(#slots)*
        if false {
            loop {}
            let _ = || -> #output { unsafe { loop {} #(#inputs)* #body } };
        }
    })
}

fn slots_from(first: usize) -> syn::Ident {
    format_ident!("__slots{}", first / SLOTS, span = Span::mixed_site())
}

/// The slot that `expr` is tied to, and the expression as it was written.
pub fn tied(expr: &Expr) -> Option<(&Expr, &Expr)> {
    let Expr::Call(call) = expr else { return None };
    let is_tie = matches!(&*call.func, Expr::Path(f) if f.path.segments[0].ident == "__k");
    (is_tie && call.args.len() == 2).then(|| (&call.args[0], &call.args[1]))
}

/// `expr` as it was written.
pub fn untied(expr: &Expr) -> Expr {
    let mut expr = expr.clone();
    Expressions(&mut |expr| {
        let written = tied(expr).map(|(_, written)| written.clone());
        written.map(|written| *expr = written).is_none()
    })
    .visit_expr_mut(&mut expr);
    expr
}

/// `ty` with `_` for each `impl Trait`, and whether it has none.
pub fn nameable(ty: &Type) -> (Type, bool) {
    let (mut ty, mut is_named) = (ty.clone(), true);
    Types(&mut |ty| {
        if let Type::ImplTrait(_) = ty {
            (*ty, is_named) = (parse_quote!(_), false);
        }
    })
    .visit_type_mut(&mut ty);
    (ty, is_named)
}

/// Binds a parameter with its written type. Only the copy's own parameter can name an `impl Trait`.
fn input(position: usize, pattern: &Pat, ty: &Type, target: Target) -> TokenStream {
    let (written, is_named) = nameable(ty);
    if is_named {
        return quote!(let #pattern: #written = loop {};);
    }
    let mut value = argument(position).into_token_stream();
    if is_slice(ty) {
        value = quote!(__k::as_slice(#value));
    }
    if target == Target::Stage {
        value = quote!(#value.ghost());
    }
    if let Type::Reference(_) = ty {
        value = quote!(__k::written::borrowed(#value));
    }
    quote!(let #pattern: #written = #value;)
}

/// The literal in `1`, `-1` or `!1`, if it is a number without a suffix.
fn untyped(expr: &Expr) -> Option<&Lit> {
    let literal = match bare(expr) {
        Expr::Unary(unary) => bare(&unary.expr),
        expr => expr,
    };
    let Expr::Lit(syn::ExprLit { lit, .. }) = literal else {
        return None;
    };
    match lit {
        Lit::Int(integer) if integer.suffix().is_empty() => Some(lit),
        Lit::Float(float) if float.suffix().is_empty() => Some(lit),
        _ => None,
    }
}

/// The part of a cast's operand that rustc gives the cast's type as a hint.
fn hinted(expr: &mut Expr) -> Option<&mut Expr> {
    if untyped(expr).is_some() {
        return Some(expr);
    }
    let block = match expr {
        Expr::Paren(inner) => return hinted(&mut inner.expr),
        Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
            return hinted(&mut unary.expr);
        }
        Expr::Block(block) => &mut block.block,
        Expr::Unsafe(block) => &mut block.block,
        Expr::Const(block) => &mut block.block,
        _ => return None,
    };
    match block.stmts.last_mut()? {
        Stmt::Expr(tail, None) => hinted(tail),
        _ => None,
    }
}

struct Tie {
    target: Target,
    slots: usize,
    /// Whether the body declares a struct, which is another type in each copy of the body.
    has_own_types: bool,
}

impl Tie {
    fn tie(&mut self, expr: &mut Expr) {
        let (span, slots, index) = (expr.span(), slots_from(self.slots), self.slots % SLOTS);
        let index = Index::from(index);
        *expr = parse_quote_spanned!(span=> __k::written::typed(#slots.#index, #expr));
        self.slots += 1;
    }

    /// Spells out the hint in `{ 300 } as u64`, which would not reach through a slot.
    fn hint(operand: &mut Expr, ty: &Type) {
        let Some(literal) = hinted(operand).filter(|_| !matches!(ty, Type::Infer(_))) else {
            return;
        };
        let kind = match untyped(literal) {
            Some(Lit::Int(_)) => quote!(Integer),
            _ => quote!(Float),
        };
        *literal = parse_quote_spanned! {literal.span()=>
            (#literal as <#ty as __k::written::Hint>::#kind)
        };
    }
}

impl VisitMut for Tie {
    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        let is_struct = |statement: &Stmt| matches!(statement, Stmt::Item(Item::Struct(_)));
        self.has_own_types |= block.stmts.iter().any(is_struct);
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        // What is left of them sets lints, and few may stand on the operand of a helper.
        attributes(expr).map(Vec::clear);
        match expr {
            _ if untyped(expr).is_some() => self.tie(expr),
            Expr::Const(_) if self.has_own_types => {}
            Expr::Const(_) => self.tie(expr),
            Expr::Cast(cast)
                if untyped(&cast.expr).is_some() || matches!(bare(&cast.expr), Expr::Const(_)) => {}
            Expr::Cast(cast) => {
                Self::hint(&mut cast.expr, &cast.ty);
                self.visit_expr_mut(&mut cast.expr);
            }
            Expr::Repeat(repeat) => self.visit_expr_mut(&mut repeat.expr),
            Expr::Index(index) if untyped(&index.index).is_some() => {
                self.visit_expr_mut(&mut index.expr);
            }
            // An array's elements have one type, so the first tells it.
            Expr::Array(array) => {
                for (position, element) in array.elems.iter_mut().enumerate() {
                    match untyped(element) {
                        Some(_) if position > 0 => drop(attributes(element).map(Vec::clear)),
                        _ => self.visit_expr_mut(element),
                    }
                }
            }
            Expr::Call(call) => {
                call.args.iter_mut().for_each(|e| self.visit_expr_mut(e));
                if self.target == Target::Stage && matches!(Callee::of(call), Ok(Callee::Device(_)))
                {
                    self.tie(&mut call.func);
                }
            }
            _ => visit_mut::visit_expr_mut(self, expr),
        }
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        if let Pat::Guard(guarded) = pattern {
            self.visit_expr_mut(&mut guarded.guard);
        }
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        visit_arguments(self, call);
    }

    // These are constants, which the copies hold as they are written.
    fn visit_item_mut(&mut self, _: &mut Item) {}
    fn visit_type_mut(&mut self, _: &mut Type) {}
    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}
}
