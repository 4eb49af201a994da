//! Builds the *witness*: the function's written body, which each copy contains so that rustc
//! type-checks it, and which never runs.
//!
//! A macro sees only names, so the lowering assumes that `x.min(y)` or `assert!` is the standard one.
//! In the witness each such use is rewritten so that it compiles only if that is true.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote_spanned};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Expr, ExprCall, ExprMacro, ExprMethodCall, Item, Macro, Pat, Stmt, Type};

use super::call::{Callee, Method};
use super::{Target, argument, hidden};
use crate::syntax::{bare, block_expr, last_name, visit_arguments};

/// Only the staged copy needs the proofs.
pub struct Witness(pub Target);

impl VisitMut for Witness {
    fn visit_block_mut(&mut self, block: &mut Block) {
        let last = block.stmts.len().saturating_sub(1);
        for (position, statement) in block.stmts.iter_mut().enumerate() {
            if let Stmt::Macro(call) = statement {
                let (attrs, mac) = (Vec::new(), call.mac.clone());
                let end = call.semi_token.or((position < last).then(Default::default));
                *statement = Stmt::Expr(Expr::Macro(ExprMacro { attrs, mac }), end);
            }
        }
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        // A constant may use any Rust.
        match expr {
            Expr::Const(_) => {}
            Expr::Repeat(repeat) => self.visit_expr_mut(&mut repeat.expr),
            _ => visit_mut::visit_expr_mut(self, expr),
        }
        let proof = match expr {
            // The user's own token would be an error under `deny(unsafe_code)`.
            Expr::Unsafe(block) => {
                *expr = block_expr(block.block.clone());
                None
            }
            _ if self.0 == Target::Host => None,
            Expr::MethodCall(call) => prove_method(call),
            Expr::Call(call) => prove_function(call),
            Expr::Macro(call) => Some(prove_macro(&call.mac)),
            _ => None,
        };
        if let Some(proof) = proof {
            *expr = Expr::Verbatim(proof);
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

    fn visit_item_mut(&mut self, _: &mut Item) {}
    fn visit_type_mut(&mut self, _: &mut Type) {}
    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}
}

/// Makes the call again among the rivals in `kernarg`'s module `rivals`, which explains them.
fn prove_method(call: &ExprMethodCall) -> Option<TokenStream> {
    let (name, receiver, turbofish) = (&call.method, &call.receiver, &call.turbofish);
    let (span, values) = (name.span(), call.args.iter());
    let [this, number, result] = ["__this", "__number", "__result"].map(hidden);
    let arguments = Vec::from_iter((0..call.args.len()).map(argument));
    let again = quote_spanned!(span=> #name(#(#arguments),*));
    let first = quote_spanned!(span=> (*#this).#name #turbofish(#(#arguments),*));
    let around = |kind: &str, modules: &[&str], also: TokenStream| {
        let kind = syn::Ident::new(kind, span);
        let modules = modules.iter().map(|module| syn::Ident::new(module, span));
        let check = quote_spanned!(span=> (*#this).needs_its_own_method((*#this).#again, #also));
        quote_spanned!(span=> #({ use __k::written::rivals::#kind::#modules::*; #check; })*)
    };
    let sequence = |kind, modules| {
        TokenStream::from_iter([around(kind, modules, TokenStream::new()), first.clone()])
    };
    let proof = match Method::named(name)? {
        Method::Cast | Method::Number => {
            // Only a variable may hold a number by reference.
            let is_variable = matches!(bare(receiver), Expr::Path(_));
            let references = is_variable.then(|| {
                around(
                    "numbers",
                    &["shared", "exclusive"],
                    result.to_token_stream(),
                )
            });
            quote_spanned! {span=>
                let #result = { use __k::written::traits::*; #first };
                #references
                {
                    use __k::written::rivals::numbers::after::*;
                    let #number = (*#this).as_kernel_number();
                    #number.needs_its_own_method(#number.#again, #result);
                }
                #result
            }
        }
        Method::Size | Method::Unchecked { mutable: false } => {
            sequence("reading", &["shared", "exclusive"])
        }
        Method::Swap | Method::Unchecked { mutable: true } => {
            sequence("writing", &["shared", "exclusive", "direct"])
        }
    };
    Some(quote_spanned! {span=>
        (match (&(#receiver), #(#values,)*) { (#this, #(#arguments,)*) => { #proof } })
    })
}

/// Has rustc check that `T::name` is the function of that name that numbers have.
fn prove_function(call: &ExprCall) -> Option<TokenStream> {
    let (span, written, arguments) = (call.func.span(), &call.func, &call.args);
    let known = match Callee::of(call).ok()? {
        Callee::Device(_) => return None,
        Callee::From(ty) => quote_spanned!(span=> <#ty as ::core::convert::From<_>>::from),
        Callee::Method(ty, Some(bound), name) => {
            quote_spanned!(span=> <#ty as __k::written::bounds::#bound>::#name)
        }
        Callee::Method(ty, None, name) => {
            quote_spanned!(span=> { use __k::written::traits::*; <#ty>::#name })
        }
    };
    Some(quote_spanned!(span=> __k::written::same(#written, #known)(#arguments)))
}

/// A macro's name is ambiguous where a `*` import gives it another meaning than it has outside.
fn prove_macro(call: &Macro) -> TokenStream {
    let (span, arguments, path) = (call.path.span(), &call.tokens, &call.path);
    if last_name(path) == "panic" {
        // `core` and `std` each have their own, so this shows only that it never returns or jumps.
        return quote_spanned! {span=>
            ({ let _ = || -> __k::written::Panic { #path!(#arguments) }; loop {} })
        };
    }
    if path.get_ident().is_some() {
        return quote_spanned!(span=> ({ use __k::written::macros::*; #path!(#arguments) }));
    }
    let name = syn::Ident::new(&last_name(path), span);
    quote_spanned! {span=> ({
        use #path as __macro;
        { use __k::written::renamed::#name::*; __macro!(#arguments) }
    })}
}
