//! Literals, places, operators and aggregates.

use kernarg_tree::{self as tree, Kind};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{BinOp, Expr, ExprBinary, ExprLit, ExprStruct, ExprUnary, Lit, Result, Stmt, Type, UnOp};

use super::{Read, Reader, refuse, refuse_type};
use crate::syntax::{at, bare, bare_type, last_name, member_name};

/// The number that a literal is, if it is one. A byte or a `char` is its code.
pub fn number(literal: &Lit) -> Option<tree::Number> {
    let digits = match literal {
        Lit::Int(number) => number.base10_digits().to_owned(),
        Lit::Float(number) => number.base10_digits().to_owned(),
        Lit::Byte(byte) => byte.value().to_string(),
        Lit::Char(letter) => u32::from(letter.value()).to_string(),
        _ => return None,
    };
    Some(tree::Number {
        negative: digits.starts_with('-'),
        digits: digits.trim_start_matches('-').to_owned(),
    })
}

/// The literal that a cast's type is a hint for, as it is in `-1 as u64`.
fn hinted(expr: &Expr) -> Option<&Lit> {
    match bare(expr) {
        Expr::Lit(ExprLit { lit, .. }) => Some(lit),
        Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => hinted(&unary.expr),
        Expr::Block(syn::ExprBlock { block, .. }) | Expr::Unsafe(syn::ExprUnsafe { block, .. }) => {
            match block.stmts.last()? {
                Stmt::Expr(tail, None) => hinted(tail),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether evaluating `expr` can neither fault nor change anything.
fn is_inert(expr: &Expr) -> bool {
    match bare(expr) {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Field(field) => is_inert(&field.base),
        Expr::Unary(unary) => matches!(unary.op, UnOp::Deref(_)) && is_inert(&unary.expr),
        _ => false,
    }
}

impl Reader<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Result<Read> {
        let (span, kind, ghost) = match expr {
            Expr::Paren(syn::ExprParen { expr, .. }) | Expr::Group(syn::ExprGroup { expr, .. }) => {
                return self.expr(expr);
            }
            Expr::Lit(literal) => return self.literal(&literal.lit),
            Expr::Path(path) => return self.path(path, true),
            Expr::Const(block) => return Ok(self.constant(block, block.const_token.span)),
            Expr::Call(call) => return self.call(call),
            Expr::MethodCall(call) => return self.method_call(call),
            Expr::Macro(call) => return self.macro_call(&call.mac),
            Expr::Unary(unary) => return self.unary(unary),
            Expr::Binary(binary) => return self.binary(binary),
            Expr::Struct(literal) => return self.structure(literal),
            Expr::Field(field) => {
                let ((base, ghost), member) = (self.operand(&field.base)?, &field.member);
                let (span, name) = (member.span(), member_name(member));
                let (owner, slot) = self.slot(span);
                let ghost = quote_spanned!(at(span)=> (*#slot.take(__k::owner(&#ghost)).0).#member);
                (span, Kind::Field { base, name, owner }, ghost)
            }
            Expr::Index(indexed) => {
                let ((base, whole), (index, part)) =
                    (self.operand(&indexed.expr)?, self.operand(&indexed.index)?);
                let span = indexed.bracket_token.span.open();
                let (how, slot) = self.slot(span);
                let ghost =
                    quote_spanned!(at(span)=> *#slot.take(#whole.__indexed(#part).__both()).0);
                (span, Kind::Index { base, index, how }, ghost)
            }
            Expr::Reference(borrow) => {
                return self
                    .borrow(borrow)
                    .map(|read| self.coerced(read, borrow.and_token.span));
            }
            Expr::Assign(assign) => {
                let ((value, from), span) = (self.boxed(&assign.right)?, assign.eq_token.span);
                let (to, ghost) = self.assignee(&assign.left)?;
                let to = Box::new(to);
                (
                    span,
                    Kind::Assign { to, value },
                    quote_spanned!(at(span)=> #ghost = #from),
                )
            }
            Expr::Cast(cast) => {
                let (ty, span) = (&cast.ty, cast.as_token.span);
                refuse_type(ty)?;
                let hint = hinted(&cast.expr).filter(|_| !matches!(bare_type(ty), Type::Infer(_)));
                self.hints
                    .extend(hint.map(|lit| (std::ptr::from_ref(lit), ty.to_token_stream())));
                let ((value, ghost), (to, slot)) = (self.boxed(&cast.expr)?, self.slot(span));
                let ghost = quote_spanned!(at(span)=> #slot.take(__k::layout(#ghost as #ty)).0);
                (span, Kind::Cast { value, to }, ghost)
            }
            Expr::Tuple(tuple) => {
                let (fields, ghosts) = self.exprs(&tuple.elems)?;
                let span = tuple.paren_token.span.join();
                (
                    span,
                    Kind::Tuple { fields },
                    quote_spanned!(at(span)=> (#(#ghosts,)*)),
                )
            }
            Expr::Array(array) => {
                let (elements, ghosts) = self.exprs(&array.elems)?;
                let span = array.bracket_token.span.join();
                (
                    span,
                    Kind::Array { elements },
                    quote_spanned!(at(span)=> [#(#ghosts),*]),
                )
            }
            Expr::Repeat(repeat) => {
                let ((element, ghost), count) = (self.boxed(&repeat.expr)?, &repeat.len);
                let span = repeat.bracket_token.span.join();
                let (len, slot) = self.slot(span);
                let ghost =
                    quote_spanned!(at(span)=> #slot.guide(__k::repeat(#ghost, [(); #count])));
                (span, Kind::Repeat { element, len }, ghost)
            }
            Expr::Range(range) => {
                let ((start, from), (end, to)) =
                    (self.optional(&range.start)?, self.optional(&range.end)?);
                let (limits, span) = (&range.limits, range.limits.span());
                let inclusive = matches!(limits, syn::RangeLimits::Closed(_));
                (
                    span,
                    Kind::Range {
                        start,
                        end,
                        inclusive,
                    },
                    quote!(#from #limits #to),
                )
            }
            Expr::RawAddr(_) => {
                return refuse(expr, "a kernel has no raw pointers; use a reference");
            }
            Expr::Async(_) | Expr::Await(_) => {
                return refuse(expr, "a kernel cannot be asynchronous");
            }
            _ => return self.control(expr),
        };
        Ok(self.read(span, kind, ghost))
    }

    /// The ghost gets parentheses, so that it can stand anywhere.
    pub(super) fn read(&mut self, span: Span, kind: Kind, ghost: TokenStream) -> Read {
        (self.node(span, kind), quote_spanned!(at(span)=> (#ghost)))
    }

    pub(super) fn boxed(&mut self, expr: &Expr) -> Result<(Box<tree::Expr>, TokenStream)> {
        self.expr(expr).map(|(read, ghost)| (Box::new(read), ghost))
    }

    /// An expression where a function would make no sense.
    pub(super) fn operand(&mut self, expr: &Expr) -> Result<(Box<tree::Expr>, TokenStream)> {
        match bare(expr) {
            Expr::Path(path) => self
                .path(path, false)
                .map(|(read, ghost)| (Box::new(read), ghost)),
            _ => self.boxed(expr),
        }
    }

    pub(super) fn optional(
        &mut self,
        expr: &Option<Box<Expr>>,
    ) -> Result<(Option<Box<tree::Expr>>, Option<TokenStream>)> {
        Ok(expr
            .as_deref()
            .map(|expr| self.boxed(expr))
            .transpose()?
            .unzip())
    }

    pub(super) fn exprs<'e>(
        &mut self,
        all: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<(Vec<tree::Expr>, Vec<TokenStream>)> {
        all.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn borrow(&mut self, borrow: &syn::ExprReference) -> Result<Read> {
        let (place, ghost) = match bare(&borrow.expr) {
            // What is expected of it is only a hint.
            Expr::Reference(inner) => self.borrow(inner)?,
            place => self.expr(place)?,
        };
        let (span, mutability, place) =
            (borrow.and_token.span, &borrow.mutability, Box::new(place));
        let kind = Kind::Borrow {
            place,
            mutable: mutability.is_some(),
        };
        Ok(self.read(span, kind, quote_spanned!(at(span)=> &#mutability #ghost)))
    }

    /// A reference, with the type that it has after any coercion.
    pub(super) fn coerced(&mut self, (value, ghost): Read, span: Span) -> Read {
        let (value, (ty, slot)) = (Box::new(value), self.slot(span));
        let ghost = quote_spanned!(at(span)=> #slot.guide(__k::coerced(#ghost)));
        self.read(span, Kind::Coerce { value, ty }, ghost)
    }

    fn literal(&mut self, literal: &Lit) -> Result<Read> {
        let span = literal.span();
        let (kind, ghost) = match (literal, number(literal)) {
            (Lit::Bool(it), _) => (Kind::Bool { value: it.value }, literal.to_token_stream()),
            (Lit::Str(it), _) => (Kind::Text { text: it.value() }, literal.to_token_stream()),
            (_, None) => return Ok(self.constant(literal, span)),
            (_, Some(number)) => {
                let hint = self.hints.remove(&std::ptr::from_ref(literal));
                let value = match (literal, hint.filter(|_| literal.suffix().is_empty())) {
                    (Lit::Int(_), Some(ty)) => quote!(<#ty as __k::IntegerHint<_>>::hint(#literal)),
                    (Lit::Float(_), Some(ty)) => quote!(<#ty as __k::FloatHint<_>>::hint(#literal)),
                    _ => literal.to_token_stream(),
                };
                let (ty, slot) = self.slot(span);
                let ghost = quote_spanned!(at(span)=> #slot.take(__k::layout(#value)).0);
                (Kind::Number { number, ty }, ghost)
            }
        };
        Ok(self.read(span, kind, ghost))
    }

    fn unary(&mut self, unary: &ExprUnary) -> Result<Read> {
        let ((mut operand, ghost), op, span) =
            (self.expr(&unary.expr)?, &unary.op, unary.op.span());
        let name = match (op, &mut operand.kind) {
            (UnOp::Deref(_), _) => {
                let pointer = Box::new(operand);
                return Ok(self.read(
                    span,
                    Kind::Deref { pointer },
                    quote_spanned!(at(span)=> *#ghost),
                ));
            }
            (UnOp::Neg(_), Kind::Number { number, .. }) => {
                number.negative ^= true;
                return Ok((operand, quote_spanned!(at(span)=> (-#ghost))));
            }
            (UnOp::Neg(_), _) => quote!(neg),
            _ => quote!(not),
        };
        let ((callee, slot), arguments) = (self.slot(span), vec![operand]);
        let ghost = quote_spanned! {at(span)=>
            match #ghost { __a => { #slot.note(__k::operators::#name(&__a)); #op __a } }
        };
        Ok(self.read(span, Kind::Call { callee, arguments }, ghost))
    }

    /// The ghost keeps the operator itself, since rustc types the operands of a built-in one by rules
    /// of its own.
    fn binary(&mut self, binary: &ExprBinary) -> Result<Read> {
        let ((left, a), (right, b)) = (self.operand(&binary.left)?, self.operand(&binary.right)?);
        let (op, span, sign) = (
            &binary.op,
            binary.op.span(),
            binary.op.to_token_stream().to_string(),
        );
        if let BinOp::And(_) | BinOp::Or(_) = op {
            let both = matches!(op, BinOp::And(_));
            return Ok(self.read(span, Kind::Logic { left, right, both }, quote!(#a #op #b)));
        }
        let (operator, slot) = self.slot(span);
        let probe = |name: &str| {
            let name = format_ident!("{name}", span = at(span));
            quote_spanned!(at(span)=> __k::operators::#name)
        };
        let find = |table: &[(&str, &'static str)], sign: &str| {
            table.iter().find(|row| row.0 == sign).map(|row| row.1)
        };
        let comparisons = [
            ("==", "eq"),
            ("!=", "ne"),
            ("<", "lt"),
            ("<=", "le"),
            (">", "gt"),
            (">=", "ge"),
        ];
        let arithmetic = [
            ("+", "add"),
            ("-", "sub"),
            ("*", "mul"),
            ("/", "div"),
            ("%", "rem"),
            ("&", "bitand"),
            ("|", "bitor"),
            ("^", "bitxor"),
            ("<<", "shl"),
            (">>", "shr"),
        ];
        let (kind, ghost) = if let Some(probe) = find(&comparisons, &sign).map(probe) {
            let ghost = quote_spanned! {at(span)=>
                match (&#a, &#b) { (__a, __b) => { #slot.note(#probe(__a, __b)); *__a #op *__b } }
            };
            (
                Kind::Compare {
                    left,
                    right,
                    operator,
                },
                ghost,
            )
        } else if let Some(probe) = find(&arithmetic, &sign).map(probe) {
            let ghost = quote_spanned! {at(span)=>
                match (#a, #b) { (__a, __b) => { #slot.note(#probe(&__a, &__b)); __a #op __b } }
            };
            (
                Kind::Call {
                    callee: operator,
                    arguments: vec![*left, *right],
                },
                ghost,
            )
        } else if let Some(name) = find(&arithmetic, sign.trim_end_matches('=')) {
            let probe = probe(&format!("{name}_assign"));
            let matters = !is_inert(&binary.left) && !matches!(right.kind, Kind::Number { .. });
            let (order, asked) = matters.then(|| self.slot(span)).unzip();
            let asked =
                asked.map(|slot| quote!(#slot.note(__k::Sides::of(&*__a, &__b).__order());));
            let ghost = quote_spanned! {at(span)=>
                match (__k::place(&#a), #b) {
                    (__a, __b) => { #slot.note(#probe(&*__a, &__b)); *__a #op __b; #asked }
                }
            };
            (
                Kind::Update {
                    place: left,
                    value: right,
                    operator,
                    order,
                },
                ghost,
            )
        } else {
            return refuse(op, "a kernel does not have this operator");
        };
        Ok(self.read(span, kind, ghost))
    }

    fn structure(&mut self, literal: &ExprStruct) -> Result<Read> {
        let (values, ghosts) = self.exprs(literal.fields.iter().map(|field| &field.expr))?;
        let members = Vec::from_iter(literal.fields.iter().map(|field| &field.member));
        let fields = Vec::from_iter(members.iter().zip(values).map(|(member, value)| {
            let name = member_name(member);
            tree::FieldValue { name, value }
        }));
        let ((rest, others), path, dots) = (
            self.optional(&literal.rest)?,
            &literal.path,
            &literal.dot2_token,
        );
        let (span, name) = (path.span(), last_name(path));
        let (ty, slot) = self.slot(span);
        let ghost = quote_spanned! {at(span)=>
            #slot.guide(__k::made(#path { #(#members: #ghosts,)* #dots #others }))
        };
        Ok(self.read(
            span,
            Kind::Struct {
                ty,
                name,
                fields,
                rest,
            },
            ghost,
        ))
    }
}
