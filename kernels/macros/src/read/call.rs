//! Calls of functions, constructors, closures and methods.

use kernarg_tree::Kind;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprCall, ExprMethodCall, ExprPath, Result};

use super::path::{owner, variable_name};
use super::{Read, Reader, refuse};
use crate::known::{self, ALLOCATES, HEAP_METHODS, OPERATORS};
use crate::syntax::{at, bare, is_among, last_name, text};
use crate::twin::{argument, name_of};

impl Reader<'_> {
    pub(super) fn call(&mut self, call: &ExprCall) -> Result<Read> {
        let span = call.func.span();
        let path = match bare(&call.func) {
            Expr::Path(path)
                if !variable_name(path).is_some_and(|name| self.scope.is_callable(&name)) =>
            {
                path
            }
            callee => {
                let ((callee, ghost), (arguments, ghosts)) =
                    (self.boxed(callee)?, self.exprs(&call.args)?);
                let ghost = quote_spanned!(at(span)=> #ghost(#(#ghosts),*));
                return Ok(self.read(span, Kind::Invoke { callee, arguments }, ghost));
            }
        };
        if self.is_own_name(path) {
            return refuse(
                path,
                "a kernel cannot recurse, since a GPU has no stack; use a loop",
            );
        }
        let name = last_name(&path.path);
        let twin =
            (!name.starts_with(char::is_uppercase)).then(|| self.twin_of(path, "PlainFunction"));
        let ((arguments, ghosts), (callee, slot)) = (self.exprs(&call.args)?, self.slot(span));
        let dummies = Vec::from_iter((0..ghosts.len()).map(argument));
        let ghost = match twin.transpose()? {
            Some(twin) if self.context.is_library => quote!(#slot.take(#twin(#(#ghosts),*)).0),
            // The dummies give the function the generic arguments of its twin.
            Some(twin) => quote_spanned! {at(span)=>
                match __gate.pass((#path, #twin)) {
                    (__written, __twin) => {
                        let (#(#dummies,)*) = __k::any();
                        __k::alike(__written(#(#dummies),*), __twin(#(#dummies),*));
                        #slot.take(__k::checked(__k::names(__written, __twin), __twin(#(#ghosts),*))).0
                    }
                }
            },
            None if owner(&path.path).is_some() || is_among(&name, "Err Ok Self Some") => {
                quote_spanned! {at(span)=>
                    match __gate.pass(#path) {
                        __written => #slot.guide(__k::constructed(__written, __written(#(#ghosts),*))),
                    }
                }
            }
            // The pattern finds the struct, the enum, or the type that holds a function's twin.
            None => quote_spanned! {at(span)=>
                match __gate.pass((#path, __k::any())) {
                    (__written, __owner) => {
                        let (#(#dummies,)*) = __k::any();
                        let #path { .. } = __owner else { loop {} };
                        #slot.note(__owner.__called(__written, (#(#dummies,)*), __written(#(#dummies),*)));
                        __gate.pass(__written(#(#ghosts),*))
                    }
                }
            },
        };
        Ok(self.read(span, Kind::Call { callee, arguments }, ghost))
    }

    /// Whether `path` surely names the free function that is being read.
    fn is_own_name(&self, path: &ExprPath) -> bool {
        !self.context.is_associated && path.path.get_ident() == Some(self.function)
    }

    pub(super) fn method_call(&mut self, call: &ExprMethodCall) -> Result<Read> {
        let (span, name, twin) = (
            call.method.span(),
            text(&call.method),
            name_of(&call.method),
        );
        let ((receiver, this), (arguments, ghosts)) =
            (self.operand(&call.receiver)?, self.exprs(&call.args)?);
        if is_among(&name, HEAP_METHODS) {
            return refuse(&call.method, ALLOCATES);
        }
        self.twins.insert(twin.to_string());
        let ((callee, slot), turbofish) = (self.slot(span), &call.turbofish);
        let called = quote_spanned!(at(span)=> #twin #turbofish(#(#ghosts),*));
        let is_of_numbers = known::trait_of(&name).is_some();
        let classes = [
            is_of_numbers.then(|| quote!(of_numbers)),
            known::is_of_sequences(&name, false).then(|| quote!(of_reading)),
            known::is_of_sequences(&name, true).then(|| quote!(of_writing)),
        ];
        let classes = Vec::from_iter(classes.into_iter().flatten());
        let first = match is_of_numbers {
            true => quote_spanned!(at(span)=> __gate.pass(__k::rivals::Receiver::of(__this))),
            false => quote_spanned!(at(span)=> (*__this)),
        };
        let ghost = match (!classes.is_empty(), self.context.is_library) {
            (false, false) if is_among(&name, OPERATORS) => quote_spanned! {at(span)=>
                { use __k::operators::OperatorMethods as _; #slot.take(#this.#called).0 }
            },
            (false, _) => quote_spanned!(at(span)=> #slot.take(#this.#called).0),
            (true, true) => {
                quote_spanned!(at(span)=> match &#this { __this => #slot.take(#first.#called).0 })
            }
            (true, false) => {
                let proofs = proofs(call, &classes);
                quote_spanned! {at(span)=>
                    match &#this {
                        __this => {
                            let (__result, __suspect) = #first.#called.note_in(#slot, __this);
                            #proofs
                            __result
                        }
                    }
                }
            }
        };
        Ok(self.read(
            span,
            Kind::Method {
                callee,
                receiver,
                arguments,
            },
            ghost,
        ))
    }
}

/// Calls the method again among the rivals, which the language's module `rivals` explains.
fn proofs(call: &ExprMethodCall, classes: &[TokenStream]) -> TokenStream {
    let (name, span) = (&call.method, at(call.method.span()));
    let mut proofs = TokenStream::from_iter([quote!(shared), quote!(exclusive)].map(|module| {
        quote_spanned! {span=> {
            #(use __k::rivals::#classes::#module::*;)*
            let __k::rivals::NoMethodOfYourOwn = (*__suspect.__indirect()).#name();
        }}
    }));
    // Some numbers have these only from kernarg's traits.
    let again = match (known::trait_of(&text(name)), call.args.len()) {
        (Some("Floats" | "Magnitudes" | "Numbers"), 0) => quote_spanned!(span=> direct().#name()),
        (Some(_), 1) if name == "mul_high" => quote_spanned!(span=> multiplier().#name(__k::any())),
        _ => return proofs,
    };
    proofs.extend([quote!(traits), quote!(of_numbers::after)].map(|module| {
        quote_spanned! {span=> {
            use __k::rivals::#module::*;
            __k::same(&__result, &__suspect.#again);
        }}
    }));
    proofs
}
