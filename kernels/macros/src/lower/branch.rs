//! `if` and `match`.
//!
//! Staged code runs every branch once, in order, between calls that open and close it. Those calls
//! nest as arguments, which Rust evaluates from left to right.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Arm, Expr, ExprIf, ExprMatch, Ident, Lifetime, Pat, Result};

use super::usage::{has_effects, mentions, root};
use super::written::untied;
use super::{Lower, Target, Want, helper, no_value};
use crate::syntax::block_expr;

/// The most branches that are staged each inside the one before, where the optimiser can turn them
/// into selections. More stand side by side, since the depth of a kernel is limited.
const NESTED: usize = 8;

/// One branch of a chain, lowered already.
struct Branch {
    span: Span,
    condition: TokenStream,
    /// Whether the condition is plain Rust, so that only the side that it takes is staged.
    is_constant: bool,
    body: TokenStream,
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

    /// The first of `branches` whose condition holds, or else `last`.
    fn chain(&mut self, branches: Vec<Branch>, last: TokenStream) -> TokenStream {
        if !self.staged() {
            let branches = branches.into_iter().map(|branch| {
                let (condition, body) = (branch.condition, branch.body);
                quote_spanned!(branch.span=> if #condition { #body } else)
            });
            return quote!(#(#branches)* { #last });
        } else if branches.len() <= NESTED {
            return branches.into_iter().rfold(last, |rest, branch| {
                let (span, condition, body) = (branch.span, branch.condition, branch.body);
                match branch.is_constant {
                    true => quote_spanned!(span=> if #condition { #body } else { #rest }),
                    false => self.if_else(span, condition, body, rest),
                }
            });
        }
        let (handle, label) = (
            self.temporary(),
            Lifetime::new("'__chain", Span::mixed_site()),
        );
        let branches = branches.into_iter().map(|branch| {
            let (span, condition, body) = (branch.span, branch.condition, branch.body);
            if branch.is_constant {
                return quote_spanned!(span=> if #condition { break #label (#body) });
            }
            let leave = helper(span, "leave", quote!(#handle, #body));
            self.if_else(
                span,
                condition,
                quote!({ #leave; __k::unit() }),
                self.unit(),
            )
        });
        quote!({
            let #handle = __k::begin_block();
            __k::end_block(#handle, #label: { #(#branches;)* #last })
        })
    }

    pub(super) fn branch(&mut self, mut branch: &ExprIf, want: Want) -> Result<TokenStream> {
        let (mut branches, mut in_doubt) = (Vec::new(), false);
        let last = loop {
            // The branch that a constant rules out is never staged, so it may need what a device lacks.
            let (written, is_constant) = (&branch.cond, self.is_constant(&branch.cond));
            let condition = match is_constant {
                true => untied(written).into_token_stream(),
                false => self.expr(written)?,
            };
            in_doubt |= is_constant;
            let otherwise = branch.else_branch.as_ref().map(|(_, rest)| &**rest);
            let gives = otherwise.map_or(Want::Effect, |_| want);
            let then = &branch.then_branch;
            let body = match in_doubt {
                true => self.apart(&block_expr(then.clone()), gives)?,
                false => self.block(then, gives)?,
            };
            branches.push(Branch {
                span: branch.if_token.span,
                condition,
                is_constant,
                body,
            });
            match otherwise {
                Some(Expr::If(next)) => branch = next,
                Some(last) if in_doubt => break self.apart(last, want)?,
                Some(last) => break self.lower(last, want)?,
                None => break self.unit(),
            }
        };
        Ok(self.chain(branches, last))
    }

    pub(super) fn choice(&mut self, choice: &ExprMatch, want: Want) -> Result<TokenStream> {
        let (span, whole) = (choice.match_token.span, self.temporary());
        // The subject is a place, and what a guard writes there is seen by the arms after it.
        let changes = |arm: &Arm| match (&arm.pat, root(&choice.expr)) {
            (Pat::Guard(pat), Some(name)) => has_effects(&pat.guard) && mentions(&pat.guard, name),
            _ => false,
        };
        let is_place = choice.arms.iter().any(changes);
        let subject = match is_place {
            true => self.place(&choice.expr)?,
            false => helper(span, "hold", self.expr(&choice.expr)?),
        };
        let mut arms = Vec::new();
        for arm in &choice.arms {
            arms.push(self.scoped(|this| this.arm(arm, &whole, want))?);
        }
        if self.staged() {
            // A `match` is exhaustive, so its last arm needs no test.
            let last = arms.pop().map_or(no_value(span, want), |arm| arm.body);
            let chain = self.chain(arms, last);
            return Ok(quote_spanned!(span=> { let #whole = #subject; #chain }));
        }
        let arms = arms.into_iter().map(|arm| {
            let (pattern, body) = (arm.condition, arm.body);
            quote!(#pattern => #body,)
        });
        if !is_place {
            return Ok(quote_spanned!(span=> match #subject { #(#arms)* }));
        }
        let mut rest = quote_spanned! {span=>
            _ => return __k::panic(::core::format_args!("another item changed what is being matched")),
        };
        for (arm, written) in arms.zip(&choice.arms).collect::<Vec<_>>().into_iter().rev() {
            rest = match changes(written) {
                true => quote_spanned!(span=> #arm _ => match __k::load(#whole) { #rest }),
                false => quote!(#arm #rest),
            };
        }
        Ok(quote_spanned!(span=> match #subject { #whole => match __k::load(#whole) { #rest } }))
    }

    /// On the host, the condition is the pattern with its guard.
    fn arm(&mut self, arm: &Arm, whole: &Ident, want: Want) -> Result<Branch> {
        let (pattern, written) = match &arm.pat {
            Pat::Guard(guarded) => (&*guarded.pat, Some(&*guarded.guard)),
            pattern => (pattern, None),
        };
        let (span, outside) = (pattern.span(), self.variables.len());
        let matched = self.pattern(pattern, whole, true)?;
        let bind = match self.target {
            Target::Stage => {
                let bindings = matched.bindings.iter();
                TokenStream::from_iter(bindings.map(|(name, place)| quote!(let #name = #place;)))
            }
            // A guard may not take a mutable pointer to its pattern's variables.
            Target::Host => {
                let mutable = self.variables[outside..].iter().filter(|v| v.mutable);
                let names = Vec::from_iter(mutable.map(|variable| &variable.name));
                quote!(#(let mut #names = #names;)*)
            }
        };
        let guard = written.map(|guard| self.expr(guard)).transpose()?;
        let guard = guard.map(|guard| quote!({ #bind #guard }));
        let body = self.lower(&arm.body, want)?;
        let condition = match (self.target, guard) {
            (Target::Host, Some(guard)) => quote!(#pattern if #guard),
            (Target::Host, None) => pattern.to_token_stream(),
            // Rust tries a guard once for each alternative that matches.
            (Target::Stage, Some(guard))
                if matched.has_alternatives && written.is_some_and(has_effects) =>
            {
                let (ways, tries) = (matched.ways(), self.temporary());
                quote_spanned!(span=> { let #tries = __k::begin_tries(#ways); __k::end_tries(#tries, #guard) })
            }
            (Target::Stage, Some(guard)) => self.if_else(
                span,
                matched.condition(),
                guard,
                quote!(__k::constant(false)),
            ),
            (Target::Stage, None) => matched.condition(),
        };
        let body = match self.target {
            Target::Stage => quote!({ #bind #body }),
            Target::Host => body,
        };
        Ok(Branch {
            span,
            condition,
            is_constant: false,
            body,
        })
    }
}
