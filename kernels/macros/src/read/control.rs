//! Blocks, branches, loops, jumps and closures.

use std::mem::{replace, take};

use kernarg_tree::{self as tree, Kind, Statement, Use, Variable};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{
    BinOp, Block, Expr, ExprClosure, ExprForLoop, ExprIf, ExprMatch, Label, Lifetime, Local,
};
use syn::{Pat, Result, Stmt, Type};

use super::scope::label_name;
use super::slots::Table;
use super::{Read, Reader, refuse, refuse_type};
use crate::syntax::{at, bare_type, text};

/// The most statements of a block whose slots are among those of the code around it.
const SHORT: usize = 3;

/// A loop or a labelled block, and the jumps that may be to it.
pub struct Exit {
    label: Variable,
    name: Option<String>,
    is_loop: bool,
    breaks: bool,
    continues: bool,
}

/// Where a statement starts. Its whole span would cost time by its size.
fn start(statement: &Stmt) -> Span {
    let first = statement.to_token_stream().into_iter().next();
    first.map_or_else(Span::call_site, |token| token.span())
}

fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => {
            matches!(both.op, BinOp::And(_)) && (has_let(&both.right) || has_let(&both.left))
        }
        other => matches!(other, Expr::Let(_)),
    }
}

impl Reader<'_> {
    pub(super) fn control(&mut self, expr: &Expr) -> Result<Read> {
        let (span, kind, ghost) = match expr {
            Expr::Block(block) => return self.block(&block.block, block.label.as_ref()),
            Expr::Unsafe(block) => return self.block(&block.block, None),
            Expr::If(branch) => return self.branches(branch),
            Expr::Match(choice) => return self.choice(choice),
            Expr::ForLoop(each) => return self.each(each),
            Expr::Closure(closure) => return self.closure(closure),
            Expr::Loop(syn::ExprLoop { attrs, .. }) | Expr::While(syn::ExprWhile { attrs, .. })
                if crate::unroll::find(attrs).is_some() =>
            {
                return refuse(expr, "`#[unroll]` needs a `for` loop");
            }
            Expr::Loop(it) => return self.repeat(it.loop_token.span, &it.label, None, &it.body),
            Expr::While(it) => {
                return self.repeat(it.while_token.span, &it.label, Some(&it.cond), &it.body);
            }
            Expr::Break(jump) => {
                let ((value, ghost), written) = (self.optional(&jump.expr)?, &jump.label);
                let (span, label) = (jump.break_token.span, self.target(expr, written, true)?);
                (
                    span,
                    Kind::Break { label, value },
                    quote_spanned!(at(span)=> break #written #ghost),
                )
            }
            Expr::Continue(jump) => {
                let (span, written) = (jump.continue_token.span, &jump.label);
                let label = self.target(expr, written, false)?;
                (
                    span,
                    Kind::Continue { label },
                    quote_spanned!(at(span)=> continue #written),
                )
            }
            Expr::Return(jump) => {
                let ((value, ghost), span) = (self.optional(&jump.expr)?, jump.return_token.span);
                self.returns_early = true;
                (
                    span,
                    Kind::Return { value },
                    quote_spanned!(at(span)=> return #ghost),
                )
            }
            Expr::Try(attempt) => {
                let ((value, ghost), span) =
                    (self.boxed(&attempt.expr)?, attempt.question_token.span);
                let (convert, slot) = self.slot(span);
                self.returns_early = true;
                let ghost = quote_spanned! {at(span)=>
                    match (#ghost, __k::any()) {
                        (__value, __result) => {
                            if false { return __result; }
                            #slot.note(__k::Attempt::of(&__value, &__result).__convert());
                            __value?
                        }
                    }
                };
                (span, Kind::Try { value, convert }, ghost)
            }
            _ => return refuse(expr, "a kernel cannot have this kind of expression"),
        };
        Ok(self.read(span, kind, ghost))
    }

    pub(super) fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outside = self.scope.open();
        let result = inside(self);
        self.scope.close(outside);
        result
    }

    fn with_exit<T>(
        &mut self,
        label: Option<&Label>,
        is_loop: bool,
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(Exit, T)> {
        self.scoped(|this| {
            let name = label.map_or(format_ident!("__loop"), |label| label_name(&label.name));
            let variable = this.scope.number(&name);
            this.scope.declare(variable);
            this.exits.push(Exit {
                label: variable,
                name: label.map(|label| text(&label.name.ident)),
                is_loop,
                breaks: false,
                continues: false,
            });
            let result = inside(this)?;
            Ok((this.exits.remove(this.exits.len() - 1), result))
        })
    }

    /// The loop or block that a `break` or a `continue` is for.
    fn target(&mut self, jump: &Expr, label: &Option<Lifetime>, breaks: bool) -> Result<Use> {
        let name = label.as_ref().map(|label| text(&label.ident));
        let fits = |exit: &&mut Exit| {
            if name.is_some() {
                exit.name == name
            } else {
                exit.is_loop
            }
        };
        let most = if name.is_some() { usize::MAX } else { 1 };
        let mut innermost = None;
        for exit in self.exits.iter_mut().rev().filter(fits).take(most) {
            *if breaks {
                &mut exit.breaks
            } else {
                &mut exit.continues
            } = true;
            innermost.get_or_insert(Use::Only {
                variable: exit.label,
            });
        }
        let found = match label {
            Some(label) => innermost.and(self.scope.find(&label_name(label))),
            None => innermost,
        };
        found.map_or_else(|| refuse(jump, "this jump is outside its loop"), Ok)
    }

    pub(super) fn block(&mut self, block: &Block, label: Option<&Label>) -> Result<Read> {
        let (variable, (statements, tail, ghost)) = match label {
            Some(_) => {
                let (exit, inside) = self.with_exit(label, false, |this| this.statements(block))?;
                (Some(exit.label), inside)
            }
            None => (None, self.scoped(|this| this.statements(block))?),
        };
        let span = block.brace_token.span.join();
        let kind = Kind::Block {
            label: variable,
            statements,
            tail,
        };
        Ok(match label {
            Some(_) => self.read(span, kind, quote_spanned!(at(span)=> #label { #ghost })),
            None => (
                self.node(span, kind),
                quote_spanned!(at(span)=> ({ #ghost })),
            ),
        })
    }

    fn statements(
        &mut self,
        block: &Block,
    ) -> Result<(Vec<Statement>, Option<Box<tree::Expr>>, TokenStream)> {
        let (mut statements, mut tail, mut ghost) = (Vec::new(), None, TokenStream::new());
        let is_long = block.stmts.len() > SHORT;
        let mut own = is_long.then(|| {
            (
                self.slots.slot(block.brace_token.span.open()),
                Table::default(),
            )
        });
        for (position, statement) in block.stmts.iter().enumerate() {
            let is_last = position + 1 == block.stmts.len();
            if !self.context.is_library && !matches!(statement, Stmt::Item(_)) {
                statements.push(Statement::Stop {
                    number: self.stops.len(),
                });
                self.stops.push(start(statement));
            }
            if is_long {
                self.slots.open();
            }
            let mut place = |(expr, tokens): Read, has_semicolon: bool| {
                if is_last && !has_semicolon {
                    tail = Some(Box::new(expr));
                    return tokens;
                }
                statements.push(Statement::Expr { expr });
                if has_semicolon {
                    quote!(#tokens;)
                } else {
                    quote!(let () = #tokens;)
                }
            };
            let tokens = match statement {
                Stmt::Item(item) => item.to_token_stream(),
                Stmt::Local(local) => {
                    let (statement, tokens) = self.local(local)?;
                    statements.push(statement);
                    tokens
                }
                Stmt::Expr(expr, semicolon) => place(self.expr(expr)?, semicolon.is_some()),
                Stmt::Macro(call) => place(self.macro_call(&call.mac)?, call.semi_token.is_some()),
            };
            ghost.extend(own.as_mut().map(|(_, table)| self.slots.close(table)));
            ghost.extend(
                own.take_if(|_| is_last)
                    .map(|(slot, table)| table.put_in(slot)),
            );
            ghost.extend(tokens);
        }
        Ok((statements, tail, ghost))
    }

    fn local(&mut self, local: &Local) -> Result<(Statement, TokenStream)> {
        let span = local.let_token.span;
        let (pattern, ty) = match &local.pat {
            Pat::Type(typed) => (&*typed.pat, Some(&*typed.ty)),
            pattern => (pattern, None),
        };
        ty.map_or(Ok(()), refuse_type)?;
        let init = local.init.as_ref();
        let mut value = init.map(|init| self.expr(&init.expr)).transpose()?;
        if ty.is_some_and(|ty| matches!(bare_type(ty), Type::Reference(_))) {
            value = value.map(|value| self.coerced(value, span));
        }
        let (value, mut from) = value.unzip();
        let otherwise = init.and_then(|init| init.diverge.as_ref());
        let (otherwise, leave) = otherwise
            .map(|(_, block)| self.expr(block))
            .transpose()?
            .unzip();
        let (pattern, ghost) = match (&leave, &mut from) {
            (Some(_), Some(from)) => {
                let mut witnesses = Vec::new();
                let read = self.refutable(pattern, &mut witnesses)?;
                *from = super::pattern::subject(from, &witnesses);
                read
            }
            _ => self.irrefutable(pattern)?,
        };
        let (ty, from, leave) = (ty.iter(), from.iter(), leave.iter());
        let ghost =
            quote_spanned!(at(span)=> let #ghost #(: #ty)* #(= #from)* #(else { #leave })*;);
        Ok((
            Statement::Let {
                pattern,
                value,
                otherwise,
            },
            ghost,
        ))
    }

    /// The parts of a chain of `&&`, whose variables come into scope.
    fn conditions(
        &mut self,
        condition: &Expr,
        all: &mut Vec<tree::Condition>,
    ) -> Result<TokenStream> {
        let (pattern, value, ghost) = match condition {
            Expr::Binary(both) if has_let(condition) => {
                let (left, right) = (
                    self.conditions(&both.left, all)?,
                    self.conditions(&both.right, all)?,
                );
                return Ok(quote!(#left && #right));
            }
            Expr::Let(test) => {
                let ((value, subject), mut witnesses) = (self.expr(&test.expr)?, Vec::new());
                let (pattern, ghost) = self.refutable(&test.pat, &mut witnesses)?;
                let subject = super::pattern::subject(&subject, &witnesses);
                (Some(pattern), value, quote!(let #ghost = #subject))
            }
            _ => self
                .expr(condition)
                .map(|(value, ghost)| (None, value, ghost))?,
        };
        all.push(tree::Condition { pattern, value });
        Ok(ghost)
    }

    fn branches(&mut self, mut next: &ExprIf) -> Result<Read> {
        let (span, mut branches, mut ghost) = (next.if_token.span, Vec::new(), TokenStream::new());
        let otherwise = loop {
            self.scoped(|this| {
                let mut conditions = Vec::new();
                let test = this.conditions(&next.cond, &mut conditions)?;
                let (body, inside) = this.block(&next.then_branch, None)?;
                ghost.extend(quote_spanned!(at(next.if_token.span)=> if #test { #inside }));
                branches.push(tree::Branch { conditions, body });
                Ok(())
            })?;
            match next.else_branch.as_ref().map(|(_, rest)| &**rest) {
                None => break None,
                Some(Expr::If(rest)) => next = rest,
                Some(rest) => {
                    let (otherwise, inside) = self.boxed(rest)?;
                    ghost.extend(quote!(else { #inside }));
                    break Some(otherwise);
                }
            }
            ghost.extend(quote!(else));
        };
        Ok(self.read(
            span,
            Kind::If {
                branches,
                otherwise,
            },
            ghost,
        ))
    }

    fn choice(&mut self, choice: &ExprMatch) -> Result<Read> {
        let (subject, value) = self.boxed(&choice.expr)?;
        let (mut arms, mut ghosts, mut witnesses) = (Vec::new(), Vec::new(), Vec::new());
        for arm in &choice.arms {
            let (pattern, guard) = match &arm.pat {
                Pat::Guard(guarded) => (&*guarded.pat, Some(&*guarded.guard)),
                pattern => (pattern, None),
            };
            self.scoped(|this| {
                let (at, (pattern, ghost)) = (
                    this.line(pattern.span()),
                    this.refutable(pattern, &mut witnesses)?,
                );
                let (guard, test) = guard.map(|guard| this.expr(guard)).transpose()?.unzip();
                let ((body, inside), test) = (this.expr(&arm.body)?, test.iter());
                ghosts.push(quote!(#ghost #(if #test)* => #inside,));
                arms.push(tree::Arm {
                    at,
                    pattern,
                    guard,
                    body,
                });
                Ok(())
            })?;
        }
        let (span, value) = (
            choice.match_token.span,
            super::pattern::subject(&value, &witnesses),
        );
        // The last arm leaves a missing case for the function itself to report.
        let ghost = quote_spanned!(at(span)=> match #value { #(#ghosts)* _ => loop {} });
        Ok(self.read(span, Kind::Match { subject, arms }, ghost))
    }

    fn repeat(
        &mut self,
        span: Span,
        label: &Option<Label>,
        test: Option<&Expr>,
        body: &Block,
    ) -> Result<Read> {
        let mut conditions = Vec::new();
        let (exit, (head, (body, inside))) = self.with_exit(label.as_ref(), true, |this| {
            let head = match test {
                Some(test) => this
                    .conditions(test, &mut conditions)
                    .map(|test| quote!(while #test))?,
                None => quote!(loop),
            };
            Ok((head, this.block(body, None)?))
        })?;
        let kind = Kind::Loop {
            label: exit.label,
            conditions,
            body: Box::new(body),
        };
        Ok(self.read(
            span,
            kind,
            quote_spanned!(at(span)=> #label #head { #inside }),
        ))
    }

    fn each(&mut self, each: &ExprForLoop) -> Result<Read> {
        let ((source, items), span, label) =
            (self.expr(&each.expr)?, each.for_token.span, &each.label);
        let (drive, slot) = self.slot(each.in_token.span);
        let (exit, ((pattern, ghost), (body, inside))) =
            self.with_exit(label.as_ref(), true, |this| {
                Ok((this.irrefutable(&each.pat)?, this.block(&each.body, None)?))
            })?;
        let Exit {
            breaks, continues, ..
        } = exit;
        let each = Box::new(tree::For {
            label: exit.label,
            pattern,
            source,
            drive,
            body,
            breaks,
            continues,
            unroll: crate::unroll::read(&each.attrs)?,
        });
        let ghost = quote_spanned!(at(span)=> #label for #ghost in #slot.take(__k::source(#items)).0 { #inside });
        Ok(self.read(span, Kind::For { each }, ghost))
    }

    fn closure(&mut self, closure: &ExprClosure) -> Result<Read> {
        if let Some(token) = &closure.asyncness {
            return refuse(token, "a kernel cannot be asynchronous");
        }
        let (first_variable, first_use) = (self.scope.count(), self.scope.uses.len());
        let outside = (take(&mut self.exits), take(&mut self.returns_early));
        let (mut parameters, mut inputs) = (Vec::new(), Vec::new());
        let (body, inside) = self.scoped(|this| {
            for input in &closure.inputs {
                let (pattern, ghost) = this.irrefutable(input)?;
                parameters.push(tree::Parameter { pattern, ty: None });
                inputs.push(ghost);
            }
            this.expr(&closure.body)
        })?;
        self.exits = outside.0;
        let returns_early = replace(&mut self.returns_early, outside.1);
        let mut uses = self.scope.uses[first_use..].to_vec();
        uses.retain(|it| !matches!(*it, Use::Only { variable } if variable >= first_variable));

        let (span, moves, output) = (
            closure.inputs_begin.span,
            closure.capture.is_some(),
            &closure.output,
        );
        let capture = moves.then(|| quote!(move));
        let ghost = quote_spanned!(at(span)=> #capture |#(#inputs),*| #output { loop {}; #inside });
        let code = tree::Code {
            parameters,
            body,
            returns_early,
        };
        let closure = Box::new(tree::Closure {
            moves,
            first_variable,
            uses,
            code,
        });
        Ok(self.read(span, Kind::Closure { closure }, ghost))
    }
}
