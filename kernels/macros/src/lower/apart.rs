//! Moves a branch that a constant may rule out into a future of its own, in the host version.
//!
//! An `async fn` has room for the variables of every branch that awaits, and no limit has checked
//! those of a branch that is never staged. So such a branch becomes a future of its own, which is
//! made only when it is taken. Where a closure cannot hold it, its variables and values are kept in
//! the function's state, since the `cpu` device can measure that and cannot measure the stack.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Expr, Ident, Result};

use super::usage::{has_arrays, has_calls, mentions};
use super::{Lower, Want, hidden};

/// A `break`, `continue` or `return` of the host version.
pub(super) struct Jump {
    /// The position of its loop or block among the open ones, unless it is a `return`.
    pub exit: Option<usize>,
    /// Its keyword and label.
    pub start: TokenStream,
    pub takes_value: bool,
}

/// A branch that is being lowered as a future.
pub(super) struct Apart {
    /// How many loops and blocks are open outside it.
    exits: usize,
    /// The jumps out of it, each with the variable that takes its value when it is to be made.
    jumps: Vec<(Ident, Jump)>,
}

impl Lower<'_> {
    /// Lowers `branch`, which a constant may rule out.
    pub(super) fn apart(&mut self, branch: &Expr, want: Want) -> Result<TokenStream> {
        let mut fixed = self.variables.iter().filter(|v| !v.can_be_captured);
        // A future costs time, which a branch of mere arithmetic should not pay.
        let may_be_large = || has_calls(branch) && (self.has_sizes || has_arrays(branch));
        if self.staged() || !may_be_large() {
            return self.lower(branch, want);
        } else if fixed.any(|variable| mentions(branch, &variable.name)) {
            let outside = std::mem::replace(&mut self.weighs, true);
            let lowered = self.lower(branch, want);
            self.weighs = outside;
            return lowered;
        }
        let (exits, jumps) = (self.exits.len(), Vec::new());
        self.aparts.push(Apart { exits, jumps });
        let body = self.lower(branch, want)?;
        let jumps = self.aparts.remove(self.aparts.len() - 1).jumps;

        let (item, value) = (hidden("__item"), hidden("__value"));
        let slots = Vec::from_iter(jumps.iter().map(|(slot, _)| slot.clone()));
        let jumps = jumps.into_iter().map(|(_, jump)| jump);
        let jumps = jumps.map(|jump| self.host_jump(Span::call_site(), jump, quote!(#value)));
        let ty = match want {
            Want::Value => quote!(_),
            Want::Effect => quote!(()),
        };
        Ok(quote!({
            #(let mut #slots = __k::None;)*
            match __k::apart(#item, || async { __k::Ok(__k::Some::<#ty>(#body)) }).await? {
                __k::Some(#value) => #value,
                __k::None => {
                    #(if let __k::Some(#value) = #slots { #jumps })*
                    ::core::unreachable!("a branch with no value has jumped")
                }
            }
        }))
    }

    pub(super) fn host_jump(&mut self, span: Span, jump: Jump, value: TokenStream) -> TokenStream {
        let slot = self.temporary();
        if let Some(apart) = self.aparts.last_mut()
            && jump.exit.is_none_or(|exit| exit < apart.exits)
        {
            apart.jumps.push((slot.clone(), jump));
            return quote_spanned!(span=> { #slot = __k::Some(#value); return __k::Ok(__k::None) });
        }
        let start = jump.start;
        match (jump.exit, jump.takes_value) {
            (None, _) => quote_spanned!(span=> #start __k::Ok(#value)),
            (_, true) => quote_spanned!(span=> #start (#value)),
            (_, false) => start,
        }
    }
}
