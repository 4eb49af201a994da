//! Branches, loops and jumps.
//!
//! Staged code runs every branch once, in order, between calls that open and close it. Those calls
//! nest as arguments, which Rust evaluates from left to right.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Arm, Block, Expr, ExprBlock, ExprBreak, ExprContinue, ExprForLoop, ExprIf, ExprLoop};
use syn::{ExprMatch, ExprReturn, ExprWhile, Ident, Label, Lifetime, RangeLimits, Result};

use super::{Lower, Target, Want, bare, helper, hidden, no_value, refuse};

/// A loop or labelled block around the code being lowered.
pub(super) struct Exit {
    label: Option<Lifetime>,
    is_loop: bool,
    /// The staged code's name for it.
    handle: Ident,
    taken: bool,
}

impl Lower<'_> {
    /// An `if` over parts that are lowered already.
    pub(super) fn if_else(
        &self,
        span: Span,
        condition: TokenStream,
        then: TokenStream,
        otherwise: TokenStream,
    ) -> TokenStream {
        match self.target {
            Target::Stage => quote_spanned! {span=>
                __k::end_if(__k::begin_else(__k::begin_if(#condition), #then), #otherwise)
            },
            Target::Host => quote_spanned!(span=> (if #condition { #then } else { #otherwise })),
        }
    }

    /// The value `()`.
    pub(super) fn unit(&self) -> TokenStream {
        match self.target {
            Target::Stage => quote!(__k::unit()),
            Target::Host => quote!(()),
        }
    }

    pub(super) fn branch(&mut self, branch: &ExprIf, want: Want) -> Result<TokenStream> {
        let condition = self.expr(&branch.cond)?;
        let (then, otherwise) = match &branch.else_branch {
            Some((_, otherwise)) => (
                self.block(&branch.then_branch, want)?,
                self.lower(otherwise, want)?,
            ),
            None => (self.block(&branch.then_branch, Want::Effect)?, self.unit()),
        };
        let (span, written) = (branch.if_token.span, &branch.cond);
        // The branch that a constant rules out is never staged, so it may need what a device lacks.
        Ok(match self.is_constant(written) {
            true => quote_spanned!(span=> if (#written) { #then } else { #otherwise }),
            false => self.if_else(span, condition, then, otherwise),
        })
    }

    pub(super) fn choice(&mut self, choice: &ExprMatch, want: Want) -> Result<TokenStream> {
        let span = choice.match_token.span;
        let (subject, whole) = (self.expr(&choice.expr)?, self.temporary());
        let mut arms = Vec::new();
        for arm in &choice.arms {
            arms.push(self.scoped(|this| this.arm(arm, &whole, want))?);
        }
        if !self.staged() {
            let arms = arms.iter().map(|(test, body)| quote!(#test => #body,));
            return Ok(quote_spanned!(span=> match #subject { #(#arms)* }));
        }
        // A `match` is exhaustive, so its last arm needs no test.
        let last = arms.pop().map_or(no_value(span, want), |(_, body)| body);
        let chain = arms.into_iter().rfold(last, |rest, (test, body)| {
            self.if_else(span, test, body, rest)
        });
        Ok(quote_spanned!(span=> { let #whole = __k::hold(#subject); #chain }))
    }

    /// What selects an arm, and its body.
    fn arm(&mut self, arm: &Arm, whole: &Ident, want: Want) -> Result<(TokenStream, TokenStream)> {
        if let Some(attribute) = arm.attrs.iter().find(|a| a.path().is_ident("cfg")) {
            return refuse(attribute, "in a kernel, `#[cfg]` can only mark a statement");
        }
        let (pattern, guard) = match &arm.pat {
            syn::Pat::Guard(guarded) => (&*guarded.pat, Some(&*guarded.guard)),
            pattern => (pattern, None),
        };
        let matched = self.pattern(pattern, whole, true)?;
        let guard = self.exprs(guard)?;
        let body = self.lower(&arm.body, want)?;
        if !self.staged() {
            return Ok((quote!(#pattern #(if #guard)*), body));
        }
        let bindings = matched.bindings.iter();
        let bind: TokenStream = bindings
            .map(|(name, place)| quote!(let #name = #place;))
            .collect();
        let test = guard.into_iter().fold(matched.condition(), |test, guard| {
            self.if_else(
                pattern.span(),
                test,
                quote!({ #bind #guard }),
                quote!(__k::constant(false)),
            )
        });
        Ok((test, quote!({ #bind #body })))
    }

    /// Lowers `body` as something that `break` can leave.
    fn breakable(
        &mut self,
        label: &Option<Label>,
        is_loop: bool,
        body: impl FnOnce(&mut Self) -> Result<TokenStream>,
    ) -> Result<(Exit, TokenStream)> {
        let handle = self.temporary();
        self.exits.push(Exit {
            label: label.as_ref().map(|label| label.name.clone()),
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
        let (Exit { handle, .. }, body) =
            self.breakable(label, false, |this| this.block(&block.block, want))?;
        Ok(match self.target {
            Target::Stage => {
                quote!({ let #handle = __k::begin_block(); __k::end_block(#handle, #body) })
            }
            Target::Host => quote!(#label #body),
        })
    }

    pub(super) fn endless_loop(&mut self, repeat: &ExprLoop, want: Want) -> Result<TokenStream> {
        let (span, label) = (repeat.loop_token.span, &repeat.label);
        let (Exit { handle, taken, .. }, body) = self.loop_body(label, &repeat.body)?;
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
        Ok(quote_spanned!(span=> { let #handle = __k::begin_loop::<#ty>(); #body; #end }))
    }

    pub(super) fn while_loop(&mut self, repeat: &ExprWhile) -> Result<TokenStream> {
        let (span, label) = (repeat.while_token.span, &repeat.label);
        let condition = self.expr(&repeat.cond)?;
        let (Exit { handle, .. }, body) = self.loop_body(label, &repeat.body)?;
        Ok(match self.target {
            Target::Stage => quote_spanned! {span=> {
                let #handle = __k::begin_loop();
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
            let (Exit { handle, .. }, body) = this.loop_body(label, &repeat.body)?;
            Ok(match this.target {
                Target::Stage => quote_spanned! {span=> {
                    let (#handle, #counter) = __k::begin_for(#range);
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

    /// The handle of the loop or block that a `break` or `continue` means.
    fn exit(&mut self, jump: impl ToTokens, label: &Option<Lifetime>) -> Result<&mut Exit> {
        let found = self.exits.iter_mut().rev().find(|exit| match label {
            Some(_) => exit.label == *label,
            None => exit.is_loop,
        });
        found.map_or_else(
            || refuse(jump, "this jump is not in the body of its loop"),
            Ok,
        )
    }

    fn value_or_unit(&mut self, value: Option<&Expr>) -> Result<TokenStream> {
        value.map_or(Ok(self.unit()), |value| self.expr(value))
    }

    pub(super) fn leave(&mut self, jump: &ExprBreak, want: Want) -> Result<TokenStream> {
        let (span, label) = (jump.break_token.span, &jump.label);
        let value = self.value_or_unit(jump.expr.as_deref())?;
        let staged = self.staged();
        let exit = self.exit(jump, label)?;
        exit.taken = true;
        let handle = &exit.handle;
        Ok(match &jump.expr {
            _ if staged => diverge(helper(span, "leave", quote!(#handle, #value)), want),
            Some(_) => quote_spanned!(span=> break #label #value),
            None => quote_spanned!(span=> break #label),
        })
    }

    pub(super) fn next_turn(&mut self, jump: &ExprContinue, want: Want) -> Result<TokenStream> {
        let (span, label) = (jump.continue_token.span, &jump.label);
        let handle = self.exit(jump, label)?.handle.clone();
        Ok(match self.target {
            Target::Stage => diverge(helper(span, "next_turn", quote!(#handle)), want),
            Target::Host => quote_spanned!(span=> continue #label),
        })
    }

    pub(super) fn early_return(&mut self, jump: &ExprReturn, want: Want) -> Result<TokenStream> {
        let (span, frame) = (jump.return_token.span, hidden("frame"));
        let value = self.value_or_unit(jump.expr.as_deref())?;
        self.returns_early = true;
        Ok(match self.target {
            Target::Stage => diverge(helper(span, "leave", quote!(#frame, #value)), want),
            Target::Host => quote_spanned!(span=> return __k::Ok(#value)),
        })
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
