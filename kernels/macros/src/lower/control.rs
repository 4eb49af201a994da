//! Loops and jumps.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Block, Expr, ExprBlock, ExprBreak, ExprContinue, ExprForLoop, ExprLoop, ExprReturn};
use syn::{ExprWhile, Ident, Label, Lifetime, RangeLimits, Result};

use super::apart::Jump;
use super::{Lower, Target, Want, helper, hidden, no_value, refuse};
use crate::syntax::bare;

/// A loop or labelled block around the code being lowered.
pub(super) struct Exit {
    label: Option<Ident>,
    is_loop: bool,
    /// The staged code's name for it.
    handle: Ident,
    taken: bool,
}

/// The variable that stands for a label. It has the label's hygiene, so that rustc finds the one
/// that a jump means.
fn handle_of(label: &Lifetime) -> Ident {
    format_ident!("__label_{}", label.ident.unraw(), span = label.ident.span())
}

impl Exit {
    /// The pattern that binds its handle, under the label's name too.
    fn names(&self) -> TokenStream {
        let (handle, label) = (&self.handle, self.label.iter());
        quote!(#handle #(@ #label)*)
    }
}

impl Lower<'_> {
    /// Lowers `body` as something that `break` can leave.
    fn breakable<T>(
        &mut self,
        label: &Option<Label>,
        is_loop: bool,
        body: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(Exit, T)> {
        let handle = self.temporary();
        self.exits.push(Exit {
            label: label.as_ref().map(|label| handle_of(&label.name)),
            is_loop,
            handle,
            taken: false,
        });
        let body = body(self)?;
        Ok((self.exits.remove(self.exits.len() - 1), body))
    }

    fn loop_body(&mut self, label: &Option<Label>, body: &Block) -> Result<(Exit, TokenStream)> {
        self.breakable(label, true, |this| this.block(body, Want::Effect))
    }

    pub(super) fn labelled_block(&mut self, block: &ExprBlock, want: Want) -> Result<TokenStream> {
        let label = &block.label;
        if label.is_none() {
            return self.block(&block.block, want);
        }
        let (exit, body) = self.breakable(label, false, |this| this.block(&block.block, want))?;
        let (names, handle) = (exit.names(), exit.handle);
        Ok(match self.target {
            Target::Stage => {
                quote!({ let #names = __k::begin_block(); __k::end_block(#handle, #body) })
            }
            Target::Host => quote!(#label #body),
        })
    }

    pub(super) fn endless_loop(&mut self, repeat: &ExprLoop, want: Want) -> Result<TokenStream> {
        let (span, label) = (repeat.loop_token.span, &repeat.label);
        let (exit, body) = self.loop_body(label, &repeat.body)?;
        let (names, handle, taken) = (exit.names(), exit.handle, exit.taken);
        if !self.staged() {
            return Ok(quote_spanned!(span=> #label loop #body));
        }
        let end = quote_spanned!(span=> __k::end_loop(#handle));
        let (ty, end) = match (taken, want) {
            (true, Want::Value) => (quote!(_), end),
            (true, Want::Effect) => (quote!(_), helper(span, "discard", end)),
            (false, _) => {
                let value = no_value(span, want);
                (quote!(()), quote!(#end; #value))
            }
        };
        Ok(quote_spanned!(span=> { let #names = __k::begin_loop::<#ty>(); #body; #end }))
    }

    pub(super) fn while_loop(&mut self, repeat: &ExprWhile) -> Result<TokenStream> {
        let (span, label) = (repeat.while_token.span, &repeat.label);
        let (exit, (condition, body)) = self.breakable(label, true, |this| {
            let condition = this.expr(&repeat.cond)?;
            Ok((condition, this.block(&repeat.body, Want::Effect)?))
        })?;
        let (names, handle) = (exit.names(), exit.handle);
        Ok(match self.target {
            Target::Stage => quote_spanned! {span=> {
                let #names = __k::begin_loop();
                __k::leave_unless(#handle, #condition);
                #body;
                __k::end_loop(#handle)
            }},
            Target::Host => quote_spanned!(span=> #label while #condition #body),
        })
    }

    pub(super) fn for_loop(&mut self, repeat: &ExprForLoop) -> Result<TokenStream> {
        let (span, label) = (repeat.for_token.span, &repeat.label);
        let (range, counter) = (self.range(&repeat.expr)?, self.temporary());
        self.scoped(|this| {
            let bind = this.bind(&repeat.pat, None, Some(quote!(#counter)))?;
            let (exit, body) = this.loop_body(label, &repeat.body)?;
            let (names, handle) = (exit.names(), exit.handle);
            Ok(match this.target {
                Target::Stage => quote_spanned! {span=> {
                    let (#names, #counter) = __k::begin_for(#range);
                    #bind
                    #body;
                    __k::end_loop(#handle)
                }},
                Target::Host => {
                    quote_spanned!(span=> #label for #counter in #range { #bind #body })
                }
            })
        })
    }

    fn range(&mut self, expr: &Expr) -> Result<TokenStream> {
        let span = expr.span();
        match bare(expr) {
            Expr::Range(syn::ExprRange {
                start: Some(start),
                end: Some(end),
                limits,
                ..
            }) => {
                let (start, end) = (self.expr(start)?, self.expr(end)?);
                let inclusive = matches!(limits, RangeLimits::Closed(_));
                Ok(match self.target {
                    Target::Stage => helper(span, "range", quote!(#start, #end, #inclusive)),
                    Target::Host => quote_spanned!(span=> (#start #limits #end)),
                })
            }
            Expr::MethodCall(call) if call.method == "rev" || call.method == "step_by" => {
                let (range, method) = (self.range(&call.receiver)?, &call.method);
                if has_step(&call.receiver) && method == "step_by" {
                    return refuse(method, "in a kernel, a range takes one `step_by`");
                }
                let steps = self.exprs(&call.args)?.into_iter();
                let steps = steps.map(|step| self.fallible(method.span(), "step", step));
                Ok(quote_spanned!(span=> #range.#method(#(#steps),*)))
            }
            _ => refuse(
                expr,
                "a kernel's `for` takes `a..b` or `a..=b`, with `.rev()` and `.step_by(n)` if \
                 wanted; to visit a slice `x`, use `0..x.len()`",
            ),
        }
    }

    /// The position and handle of the loop or block that a `break` or `continue` means.
    fn exit(&mut self, jump: impl ToTokens, label: &Option<Lifetime>) -> Result<(usize, Ident)> {
        let named = label.as_ref().map(handle_of);
        let found = self.exits.iter().rposition(|exit| match named {
            Some(_) => exit.label == named,
            None => exit.is_loop,
        });
        match found {
            Some(at) => Ok((at, named.unwrap_or_else(|| self.exits[at].handle.clone()))),
            None => refuse(jump, "this jump is not in the body of its loop"),
        }
    }

    fn value_or_unit(&mut self, value: Option<&Expr>) -> Result<TokenStream> {
        value.map_or(Ok(self.unit()), |value| self.expr(value))
    }

    pub(super) fn leave(&mut self, jump: &ExprBreak, want: Want) -> Result<TokenStream> {
        let (span, label) = (jump.break_token.span, &jump.label);
        let value = self.value_or_unit(jump.expr.as_deref())?;
        let (at, handle) = self.exit(jump, label)?;
        // Hygiene may make it any of those with this label.
        for (position, exit) in self.exits.iter_mut().enumerate() {
            exit.taken |= position == at || exit.label.as_ref() == Some(&handle);
        }
        if self.staged() {
            return Ok(diverge(
                helper(span, "leave", quote!(#handle, #value)),
                want,
            ));
        }
        let jump = Jump {
            exit: Some(at),
            start: quote_spanned!(span=> break #label),
            takes_value: jump.expr.is_some(),
        };
        Ok(self.host_jump(span, jump, value))
    }

    pub(super) fn next_turn(&mut self, jump: &ExprContinue, want: Want) -> Result<TokenStream> {
        let (span, label) = (jump.continue_token.span, &jump.label);
        let (at, handle) = self.exit(jump, label)?;
        if self.staged() {
            return Ok(diverge(helper(span, "next_turn", quote!(#handle)), want));
        }
        let jump = Jump {
            exit: Some(at),
            start: quote_spanned!(span=> continue #label),
            takes_value: false,
        };
        Ok(self.host_jump(span, jump, quote!(())))
    }

    pub(super) fn early_return(&mut self, jump: &ExprReturn, want: Want) -> Result<TokenStream> {
        let (span, frame) = (jump.return_token.span, hidden("__frame"));
        let value = self.value_or_unit(jump.expr.as_deref())?;
        self.returns_early = true;
        if self.staged() {
            return Ok(diverge(helper(span, "leave", quote!(#frame, #value)), want));
        }
        let jump = Jump {
            exit: None,
            start: quote_spanned!(span=> return),
            takes_value: true,
        };
        Ok(self.host_jump(span, jump, value))
    }
}

/// A staged jump, as an expression.
pub(super) fn diverge(jump: TokenStream, want: Want) -> TokenStream {
    let value = no_value(jump.span(), want);
    quote!({ #jump; #value })
}

fn has_step(range: &Expr) -> bool {
    matches!(bare(range), Expr::MethodCall(call) if call.method == "step_by" || has_step(&call.receiver))
}
