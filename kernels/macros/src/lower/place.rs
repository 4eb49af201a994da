//! Places. Each lowers to a `Ref`, through which values are loaded and stored.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{BinOp, Expr, ExprBinary, ExprIndex, Member, RangeLimits, Result, UnOp};

use super::expr::borrowed_constant;
use super::usage::{assigns_to, root};
use super::{Lower, Target, Variable, helper, hidden, member_name, refuse};
use crate::syntax::bare;

impl Lower<'_> {
    /// The place that `expr` names. It is good until the end of the statement.
    pub(super) fn place(&mut self, expr: &Expr) -> Result<TokenStream> {
        let (expr, span) = (bare(expr), expr.span());
        if let Expr::Path(path) = expr
            && let Some(variable) = self.variable(&path.path)
        {
            return Ok(match (self.target, variable.mutable) {
                (Target::Stage, _) => path.to_token_stream(),
                (Target::Host, true) => quote_spanned!(span=> __k::at(&raw mut #path)),
                (Target::Host, false) => quote_spanned!(span=> __k::at(&raw const #path)),
            });
        }
        Ok(match expr {
            Expr::Field(field) => {
                let base = self.place(&field.base)?;
                self.field(base, &field.member)
            }
            Expr::Index(index) => self.index(index)?,
            Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => {
                helper(span, "deref", self.expr(&unary.expr)?)
            }
            _ if self.is_constant(expr) => helper(span, "at_constant", borrowed_constant(expr)),
            _ => match (self.target, self.expr(expr)?) {
                (Target::Stage, value) => helper(span, "hold", value),
                (Target::Host, value) => quote_spanned!(span=> __k::at_temporary(&mut #value)),
            },
        })
    }

    /// The place that `expr` names, for a reference that may outlive the statement.
    ///
    /// Rust would extend a temporary's life to suit the reference, but not once the borrow has
    /// become a call, so the host version would be left with a dangling pointer.
    pub(super) fn borrow(&mut self, expr: &Expr) -> Result<TokenStream> {
        let mut root = bare(expr);
        loop {
            match root {
                Expr::Field(field) => root = bare(&field.base),
                Expr::Index(index) => root = bare(&index.expr),
                Expr::Path(path) => {
                    let name = path.path.get_ident().map(IdentExt::unraw);
                    let borrowed = |v: &&mut Variable| v.mutable && Some(v.name.unraw()) == name;
                    for variable in self.variables.iter_mut().filter(borrowed) {
                        variable.can_be_captured = false;
                    }
                    return self.place(expr);
                }
                Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => {
                    return self.place(expr);
                }
                _ => {
                    let why = "a kernel cannot borrow a temporary value; name it with `let` first";
                    return refuse(root, why);
                }
            }
        }
    }

    pub(super) fn field(&self, base: TokenStream, member: &Member) -> TokenStream {
        let (span, whole, name) = (member.span(), hidden("__whole"), member_name(member));
        let select = match self.target {
            Target::Stage => quote_spanned!(span=> |#whole| &#whole.#member, #name),
            Target::Host => quote_spanned!(span=> |#whole| &raw mut (*#whole).#member),
        };
        helper(span, "field", quote!(#base, #select))
    }

    fn index(&mut self, index: &ExprIndex) -> Result<TokenStream> {
        let (span, base) = (index.span(), self.place(&index.expr)?);
        let Expr::Range(range) = bare(&index.index) else {
            // Rust follows the references on the way to an array only after it has the index.
            if !matches!(bare(&index.expr), Expr::Path(_))
                && root(&index.expr).is_some_and(|name| assigns_to(&index.index, name))
            {
                let why =
                    "in a kernel, an index cannot assign to the variable that is being indexed";
                return refuse(&index.index, why);
            }
            let position = self.expr(&index.index)?;
            return Ok(self.fallible(span, "index", quote!(#base, #position)));
        };
        let base = helper(span, "resolve", base);
        let start = match &range.start {
            Some(start) => self.expr(start)?,
            None => self.constant(&quote!(0)),
        };
        let end = self.exprs(range.end.as_deref())?;
        let name = match range.limits {
            _ if end.is_empty() => "slice_from",
            RangeLimits::HalfOpen(_) => "slice",
            RangeLimits::Closed(_) => "slice_inclusive",
        };
        Ok(self.fallible(span, name, quote!(#base, #start #(, #end)*)))
    }

    /// Whether `expr` is a variable that the host version can assign to as written.
    fn is_plain_variable(&self, expr: &Expr) -> bool {
        !self.staged() && matches!(bare(expr), Expr::Path(p) if self.variable(&p.path).is_some())
    }

    /// `left = value`, where `value` is evaluated first.
    pub(super) fn assign(&mut self, left: &Expr, value: TokenStream) -> Result<TokenStream> {
        let span = left.span();
        match bare(left) {
            _ if self.is_plain_variable(left) => Ok(quote_spanned!(span=> (#left = #value))),
            Expr::Infer(_) => Ok(helper(span, "discard", value)),
            Expr::Tuple(tuple) => {
                let whole = self.temporary();
                let mut stores = Vec::new();
                for (position, left) in tuple.elems.iter().enumerate() {
                    let member = Member::from(position);
                    let part = match self.target {
                        Target::Stage => helper(span, "load", self.field(quote!(#whole), &member)),
                        Target::Host => quote!(#whole.#member),
                    };
                    stores.push(self.assign(left, part)?);
                }
                Ok(match self.target {
                    Target::Stage => {
                        quote!({ let #whole = __k::hold(#value); #(#stores;)* __k::unit() })
                    }
                    Target::Host => quote!({ let #whole = #value; #(#stores;)* }),
                })
            }
            Expr::Array(_) | Expr::Struct(_) | Expr::Call(_) => refuse(
                left,
                "in a kernel, only a tuple can be assigned to in parts",
            ),
            _ => {
                let place = self.place(left)?;
                Ok(helper(span, "store", quote!(#value, #place)))
            }
        }
    }

    /// `left op= right`, where `left` is evaluated once.
    pub(super) fn update(
        &mut self,
        written: &ExprBinary,
        right: TokenStream,
        apply: impl FnOnce(&Self, TokenStream, TokenStream) -> TokenStream,
    ) -> Result<TokenStream> {
        let left = &*written.left;
        let (span, operand) = (left.span(), self.temporary());
        if self.is_plain_variable(left) {
            let result = apply(self, left.to_token_stream(), quote!(#operand));
            return Ok(quote_spanned!(span=> { let #operand = #right; #left = #result }));
        }
        let (target, place) = (self.temporary(), self.place(left)?);
        let result = apply(
            self,
            helper(span, "load", quote!(#target)),
            quote!(#operand),
        );
        // Unlike `let`, `match` keeps the temporaries of `place` alive.
        if matches!(bare(left), Expr::Path(_)) || self.is_constant(&written.right) {
            return Ok(quote_spanned! {span=>
                (match (#right, #place) { (#operand, #target) => __k::store(#result, #target) })
            });
        }
        // Rust takes the right side first for primitive types, and the left for generic ones and
        // `f16`. An assignment to a zero of the same type has rustc choose. It must not divide.
        let op = match &written.op {
            BinOp::DivAssign(_) | BinOp::RemAssign(_) => quote_spanned!(span=> +=),
            op => op.to_token_stream(),
        };
        Ok(quote_spanned! {span=> ({
            let (#target, #operand);
            match *(#target = #place, &mut __k::zero_at(#target)).1
                #op (#operand = #right, __k::zero_like(#operand)).1
            {
                () => __k::store(#result, #target),
            }
        })})
    }
}
