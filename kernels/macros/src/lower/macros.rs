//! The few macros of the standard library that kernels may use.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Lit, Macro, Result, parse_quote_spanned};

use super::control::diverge;
use super::written::untied;
use super::{Lower, Target, Want, helper, refuse};
use crate::syntax::{bare, last_name, list_arguments, matches_arguments};

impl Lower<'_> {
    pub(super) fn macro_call(&mut self, call: &Macro, want: Want) -> Result<TokenStream> {
        let (span, name) = (call.path.span(), last_name(&call.path));
        let arguments = || list_arguments(call).map(Vec::from_iter);
        match name.as_str() {
            "print" | "println" | "eprint" | "eprintln" => self.print(call, &arguments()?),
            "panic" => self.panic(call, "explicit panic", &arguments()?, want),
            "unreachable" => self.panic(call, "entered unreachable code", &arguments()?, want),
            "todo" | "unimplemented" => self.panic(call, "not implemented", &arguments()?, want),
            "assert" | "assert_eq" | "assert_ne" => self.assertion(call, &name, &arguments()?),
            "debug_assert" | "debug_assert_eq" | "debug_assert_ne" => {
                let check = self.assertion(call, &name, &arguments()?)?;
                let unit = self.unit();
                Ok(quote!(if ::core::cfg!(debug_assertions) { #check } else { #unit }))
            }
            "cfg" | "line" | "column" => Ok(self.constant(call)),
            "matches" => {
                let (subject, pattern) = matches_arguments(call)?;
                let choice = parse_quote_spanned! {span=>
                    match (#subject) { #pattern => true, _ => false }
                };
                self.lower(&choice, want)
            }
            "vec" | "format" => refuse(call, super::call::ALLOCATES),
            _ => refuse(
                &call.path,
                "a kernel cannot see inside this macro; write a `#[device]` function, or let the \
                 macro write the whole kernel",
            ),
        }
    }

    /// The arguments of a formatting macro. Staged code evaluates them, but formats nothing.
    fn format_arguments(&mut self, arguments: &[Expr]) -> Result<TokenStream> {
        let mut output = TokenStream::new();
        for (position, argument) in arguments.iter().enumerate() {
            let (name, value) = match argument {
                Expr::Assign(named) => (vec![&named.left], &*named.right),
                _ => (Vec::new(), argument),
            };
            output.extend(
                match (self.target, position == 0 || self.is_constant(value)) {
                    (Target::Stage, true) => TokenStream::new(),
                    (Target::Host, true) => quote!(#argument,),
                    (target, false) => {
                        let value = self.expr(value)?;
                        match target {
                            Target::Stage => quote!(#value;),
                            Target::Host => quote!(#(#name =)* #value,),
                        }
                    }
                },
            );
        }
        Ok(output)
    }

    fn print(&mut self, call: &Macro, arguments: &[Expr]) -> Result<TokenStream> {
        let (path, arguments) = (&call.path, self.format_arguments(arguments)?);
        Ok(match self.target {
            Target::Stage => quote!({ #arguments __k::unit() }),
            Target::Host => quote!(#path!(#arguments)),
        })
    }

    fn panic(
        &mut self,
        call: &Macro,
        default: &str,
        message: &[Expr],
        want: Want,
    ) -> Result<TokenStream> {
        let (span, arguments) = (call.path.span(), self.format_arguments(message)?);
        let text = match message.first().map(bare) {
            Some(Expr::Lit(syn::ExprLit {
                lit: Lit::Str(text),
                ..
            })) => text.value(),
            _ => default.to_owned(),
        };
        Ok(match self.target {
            Target::Stage => {
                let panic = helper(span, "panic", quote!(#text));
                diverge(quote!(#arguments #panic), want)
            }
            Target::Host => {
                let arguments = match message {
                    [] => quote!("{}", #text),
                    _ => arguments,
                };
                quote_spanned!(span=> return __k::panic(::core::format_args!(#arguments)))
            }
        })
    }

    fn assertion(&mut self, call: &Macro, name: &str, arguments: &[Expr]) -> Result<TokenStream> {
        let span = call.path.span();
        let (condition, message): (Expr, _) = match (name.rsplit('_').next(), arguments) {
            (Some("eq"), [a, b, rest @ ..]) => (parse_quote_spanned!(span=> (#a) == (#b)), rest),
            (Some("ne"), [a, b, rest @ ..]) => (parse_quote_spanned!(span=> (#a) != (#b)), rest),
            (Some("assert"), [condition, rest @ ..]) => (condition.clone(), rest),
            _ => return refuse(call, "this assertion lacks an argument"),
        };
        let text = format!("assertion failed: {}", untied(&condition).to_token_stream());
        let holds = self.expr(&condition)?;
        let fail = self.panic(call, &text, message, Want::Effect)?;
        Ok(self.if_else(span, holds, self.unit(), fail))
    }
}
