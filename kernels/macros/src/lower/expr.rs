//! Expressions that compute a value.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{BinOp, Expr, ExprBinary, ExprCast, ExprStruct, ExprUnary, Lit, Member, Result, UnOp};

use super::written::tied;
use super::{Lower, Target, Want, helper, refuse};
use crate::syntax::bare;

impl Lower<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Result<TokenStream> {
        self.lower(expr, Want::Value)
    }

    pub(super) fn exprs<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<Vec<TokenStream>> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    /// The result can stand as an operand without more parentheses.
    pub(super) fn lower(&mut self, expr: &Expr, want: Want) -> Result<TokenStream> {
        let (expr, span) = (bare(expr), expr.span());
        let control = match expr {
            Expr::Block(block) => self.labelled_block(block, want),
            Expr::Unsafe(block) => self.block(&block.block, want),
            Expr::If(branch) => self.branch(branch, want),
            Expr::Match(choice) => self.choice(choice, want),
            Expr::Loop(repeat) => self.endless_loop(repeat, want),
            Expr::While(repeat) => self.while_loop(repeat),
            Expr::ForLoop(repeat) => self.for_loop(repeat),
            Expr::Break(jump) => self.leave(jump, want),
            Expr::Continue(jump) => self.next_turn(jump, want),
            Expr::Return(jump) => self.early_return(jump, want),
            Expr::Macro(call) => self.macro_call(&call.mac, want),
            _ => {
                let value = self.value(expr)?;
                return Ok(match (self.target, want) {
                    (Target::Stage, Want::Effect) => helper(span, "discard", value),
                    (Target::Host, _) if self.weighs && !matches!(expr, Expr::Lit(_)) => {
                        quote_spanned!(span=> __k::weigh(#value).await)
                    }
                    _ => value,
                });
            }
        }?;
        Ok(quote_spanned!(span=> (#control)))
    }

    fn value(&mut self, expr: &Expr) -> Result<TokenStream> {
        let span = expr.span();
        match expr {
            Expr::Lit(literal) => match literal.lit {
                Lit::Int(_) | Lit::Float(_) | Lit::Bool(_) | Lit::Byte(_) | Lit::ByteStr(_) => {
                    Ok(self.constant(expr))
                }
                _ => refuse(expr, "a kernel has no strings or characters; use bytes"),
            },
            // One that may be large is passed by reference, to keep it off the stack.
            _ if self.staged() && self.is_constant(expr) && may_be_large(expr) => {
                Ok(helper(span, "copy", borrowed_constant(expr)))
            }
            _ if self.is_constant(expr) => Ok(self.constant(expr)),
            Expr::Path(_) if !self.staged() => Ok(expr.to_token_stream()),
            Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => self.unary(unary),
            Expr::Path(_) | Expr::Field(_) | Expr::Index(_) | Expr::Unary(_) => {
                Ok(helper(span, "load", self.place(expr)?))
            }
            Expr::Reference(reference) => self.borrow(&reference.expr),
            Expr::Assign(assign) => {
                let value = self.expr(&assign.right)?;
                self.assign(&assign.left, value)
            }
            Expr::Binary(binary) => self.binary(binary),
            Expr::Cast(cast) => self.cast(cast),
            Expr::Call(call) => self.call(call),
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Struct(literal) => self.struct_literal(literal),
            Expr::Tuple(tuple) => {
                let fields = self.exprs(&tuple.elems)?;
                Ok(self.tuple(span, fields))
            }
            Expr::Array(array) => {
                let elements = self.exprs(&array.elems)?;
                Ok(match self.target {
                    Target::Stage => helper(span, "array", quote!([#(#elements),*])),
                    Target::Host => quote_spanned!(span=> [#(#elements),*]),
                })
            }
            Expr::Repeat(repeat) => {
                let (element, len) = (self.expr(&repeat.expr)?, &repeat.len);
                Ok(match self.target {
                    Target::Stage => helper(span, "repeat", quote!(#element, [(); #len])),
                    Target::Host => quote_spanned!(span=> [#element; #len]),
                })
            }
            _ => refuse(expr, reason(expr)),
        }
    }

    /// Whether rustc evaluates `expr`, so that it stays as written.
    pub(super) fn is_constant(&self, expr: &Expr) -> bool {
        match bare(expr) {
            Expr::Lit(_) | Expr::Const(_) => true,
            Expr::Path(path) => path.qself.is_some() || self.variable(&path.path).is_none(),
            // `-128i8` and `3_000_000_000 as u64` are in range only when taken whole.
            Expr::Unary(unary) => matches!(bare(&unary.expr), Expr::Lit(_)),
            Expr::Cast(cast) => self.is_constant(&cast.expr),
            call @ Expr::Call(_) => tied(call).is_some(),
            _ => false,
        }
    }

    pub(super) fn constant(&self, constant: &impl ToTokens) -> TokenStream {
        let span = constant.span();
        match self.target {
            Target::Stage => helper(span, "constant", constant.to_token_stream()),
            Target::Host => quote_spanned!(span=> (#constant)),
        }
    }

    fn unary(&mut self, unary: &ExprUnary) -> Result<TokenStream> {
        let name = match unary.op {
            UnOp::Neg(_) => "neg",
            _ => "not",
        };
        Ok(helper(unary.span(), name, self.expr(&unary.expr)?))
    }

    fn binary(&mut self, binary: &ExprBinary) -> Result<TokenStream> {
        let (op, span) = (&binary.op, binary.op.span());
        let name = operator(op);
        let right = self.expr(&binary.right)?;
        let apply = |this: &Self, left: TokenStream, right: TokenStream| match name {
            "div" | "rem" => this.fallible(span, name, quote!(#left, #right)),
            _ => helper(span, name, quote!(#left, #right)),
        };
        if assigns(op) {
            return self.update(binary, right, apply);
        }
        let left = self.expr(&binary.left)?;
        Ok(match op {
            BinOp::And(_) => self.if_else(span, left, right, self.constant(&quote!(false))),
            BinOp::Or(_) => self.if_else(span, left, self.constant(&quote!(true)), right),
            _ => apply(self, left, right),
        })
    }

    fn cast(&mut self, cast: &ExprCast) -> Result<TokenStream> {
        let (value, ty) = (self.expr(&cast.expr)?, &cast.ty);
        Ok(match self.target {
            Target::Stage => quote_spanned!(cast.span()=> __k::cast::<#ty>(#value)),
            Target::Host => quote_spanned!(cast.span()=> (#value as #ty)),
        })
    }

    fn tuple(&mut self, span: Span, fields: Vec<TokenStream>) -> TokenStream {
        if !self.staged() {
            return quote_spanned!(span=> (#(#fields,)*));
        }
        let names = (0..fields.len()).map(|index| index.to_string());
        let parts: Vec<_> = fields.iter().map(|_| self.temporary()).collect();
        quote_spanned! {span=> {
            #(let #parts = #fields;)*
            __k::aggregate(&[#((#names, #parts.id())),*], || (#(#parts.ghost(),)*))
        }}
    }

    fn struct_literal(&mut self, literal: &ExprStruct) -> Result<TokenStream> {
        let (span, path) = (literal.span(), &literal.path);
        let members: Vec<_> = literal.fields.iter().map(|field| &field.member).collect();
        let values = self.exprs(literal.fields.iter().map(|field| &field.expr))?;
        let rest = self.exprs(literal.rest.as_deref())?;
        if !self.staged() {
            return Ok(quote_spanned!(span=> (#path { #(#members: #values,)* #(..#rest)* })));
        }
        let names = members.iter().copied().map(member_name);
        let parts: Vec<_> = members.iter().map(|_| self.temporary()).collect();
        let base: Vec<_> = rest.iter().map(|_| self.temporary()).collect();
        Ok(quote_spanned! {span=> {
            #(let #parts = #values;)*
            #(let #base = #rest;)*
            __k::aggregate(
                &[#((#names, #parts.id())),*],
                || #path { #(#members: #parts.ghost(),)* #(..#base.ghost())* },
            ) #(.with_rest(#base))*
        }})
    }
}

fn may_be_large(constant: &Expr) -> bool {
    let written = tied(constant).map_or(constant, |(_, written)| written);
    matches!(written, Expr::Path(_) | Expr::Const(_))
}

/// A reference to `constant`, which rustc makes `'static` if it can.
pub(super) fn borrowed_constant(constant: &Expr) -> TokenStream {
    let span = constant.span();
    match tied(constant) {
        Some((slot, written)) => quote_spanned!(span=> __k::written::typed_ref(#slot, &(#written))),
        None => quote_spanned!(span=> &(#constant)),
    }
}

/// How staged code and a struct's layout name a field.
pub fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => syn::ext::IdentExt::unraw(name).to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// The helper for `op`.
fn operator(op: &BinOp) -> &'static str {
    match op {
        BinOp::Add(_) | BinOp::AddAssign(_) => "add",
        BinOp::Sub(_) | BinOp::SubAssign(_) => "sub",
        BinOp::Mul(_) | BinOp::MulAssign(_) => "mul",
        BinOp::Div(_) | BinOp::DivAssign(_) => "div",
        BinOp::Rem(_) | BinOp::RemAssign(_) => "rem",
        BinOp::BitAnd(_) | BinOp::BitAndAssign(_) => "and",
        BinOp::BitOr(_) | BinOp::BitOrAssign(_) => "or",
        BinOp::BitXor(_) | BinOp::BitXorAssign(_) => "xor",
        BinOp::Shl(_) | BinOp::ShlAssign(_) => "shl",
        BinOp::Shr(_) | BinOp::ShrAssign(_) => "shr",
        BinOp::Eq(_) => "eq",
        BinOp::Ne(_) => "ne",
        BinOp::Lt(_) => "lt",
        BinOp::Le(_) => "le",
        BinOp::Gt(_) => "gt",
        BinOp::Ge(_) => "ge",
        _ => "",
    }
}

/// Whether `op` assigns its result.
pub(super) fn assigns(op: &BinOp) -> bool {
    let compares = matches!(
        op,
        BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Le(_) | BinOp::Ge(_)
    );
    !compares && op.to_token_stream().to_string().ends_with('=')
}

/// Why an expression that has no lowering is refused.
fn reason(expr: &Expr) -> &'static str {
    match expr {
        Expr::Closure(_) => "a kernel cannot use closures; write a `#[device]` function",
        Expr::Async(_) | Expr::Await(_) => "a kernel cannot be asynchronous",
        Expr::Try(_) => "a kernel cannot use `?`: it has no `Option` or `Result`",
        Expr::Let(_) => "a kernel cannot use `if let` or `while let`; use `match`",
        Expr::Range(_) => "in a kernel, a range can only drive a `for` loop or cut a slice",
        Expr::RawAddr(_) => "a kernel has no raw pointers; use a slice and an index",
        _ => "this expression is outside the kernel language",
    }
}
