//! Patterns. One is first tested, which changes nothing, and then bound.

use std::rc::Rc;

use kernarg_compiler::{Binary, Compare, Value};
use kernarg_tree::{Binding, Expr, FieldPattern, Member, Pattern};

use super::call::Frame;
use super::cell::{Cell, Life};
use super::place::Sort;
use super::{Flow, Kind, Name, Node, Place, Stage, numbered};
use crate::data::Type;

/// The most ways in which one pattern's alternatives may be combined, where each is staged by itself.
const MOST_WAYS: usize = 4096;

/// What is matched.
pub(super) struct Subject {
    place: Place,
    /// The same for tests, which read a scalar only once.
    seen: Place,
}

impl Subject {
    pub(super) fn of(place: Place) -> Self {
        Self {
            seen: place.clone(),
            place,
        }
    }
}

pub(super) struct Matched {
    pub(super) holds: Value,
    /// The values of the variables, if they depend on which alternative matched.
    saved: Option<Vec<(Binding, Cell)>>,
}

/// The case that is taken of each of some alternatives.
type Way = Vec<(&'static Pattern, &'static Pattern)>;

fn children(pattern: &'static Pattern) -> Vec<&'static Pattern> {
    match pattern {
        Pattern::Bind { inner, .. } => Vec::from_iter(inner.as_deref()),
        Pattern::Reference { inner } => vec![inner],
        Pattern::Or { cases } => cases.iter().collect(),
        Pattern::Fields { fields, .. } => fields.iter().map(|field| &field.pattern).collect(),
        Pattern::Slice { first, rest, last } => {
            first.iter().chain(rest.as_deref()).chain(last).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn bindings(pattern: &'static Pattern) -> Vec<Binding> {
    let most = if matches!(pattern, Pattern::Or { .. }) {
        1
    } else {
        usize::MAX
    };
    let mut all = Vec::from_iter(children(pattern).into_iter().take(most).flat_map(bindings));
    if let Pattern::Bind { binding, .. } = pattern {
        all.push(*binding);
    }
    all
}

pub(super) fn borrows_mutably(pattern: &'static Pattern) -> bool {
    bindings(pattern)
        .iter()
        .any(|binding| binding.borrow == Some(true))
}

/// Whether `pattern` matches whatever it is given, by its form alone.
fn is_wild(pattern: &Pattern) -> bool {
    matches!(pattern, Pattern::Wild | Pattern::Bind { inner: None, .. })
}

/// Each way through the alternatives that bind something, or with `all` through any.
fn ways(pattern: &'static Pattern, all: bool) -> Option<Vec<Way>> {
    if let Pattern::Or { cases } = pattern {
        if !all && bindings(pattern).is_empty() {
            return Some(vec![Way::new()]);
        }
        let mut found = Vec::new();
        for case in cases {
            found.extend(
                ways(case, all)?
                    .into_iter()
                    .map(|way| [way, vec![(pattern, case)]].concat()),
            );
        }
        return Some(found);
    }
    children(pattern)
        .into_iter()
        .try_fold(vec![Way::new()], |before, child| {
            let after = ways(child, all).filter(|after| before.len() * after.len() <= MOST_WAYS)?;
            Some(Vec::from_iter(before.iter().flat_map(|a| {
                after.iter().map(move |b| [&a[..], b].concat())
            })))
        })
}

fn taken(way: &Way, alternatives: &Pattern) -> Option<&'static Pattern> {
    way.iter()
        .find(|(it, _)| std::ptr::eq(*it, alternatives))
        .map(|&(_, case)| case)
}

fn name_of(member: &'static Member, len: usize) -> Name {
    match member {
        Member::Named { name } => name.into(),
        Member::FromEnd { count } => numbered(len.saturating_sub(*count)),
    }
}

/// Takes a variable and its value.
type Bind<'a> = dyn FnMut(&mut Stage, Binding, Node) -> Flow<()> + 'a;

impl Stage {
    pub(super) fn subject(
        &mut self,
        frame: &Rc<Frame>,
        expr: &'static Expr,
        patterns: impl IntoIterator<Item = &'static Pattern>,
    ) -> Flow<Subject> {
        let patterns = Vec::from_iter(patterns);
        let place = self.place(frame, expr, patterns.iter().any(|it| borrows_mutably(it)))?;
        let seen = match place.sort() {
            Sort::Scalar if !patterns.iter().all(|it| is_wild(it)) => {
                Place::Fixed(self.load(&place)?)
            }
            _ => place.clone(),
        };
        Ok(Subject { place, seen })
    }

    pub(super) fn try_pattern(
        &mut self,
        frame: &Rc<Frame>,
        pattern: &'static Pattern,
        subject: &Subject,
        guard: Option<&'static Expr>,
    ) -> Flow<Matched> {
        // Rust runs a guard once for each alternative that matches.
        let Some(ways) = ways(pattern, guard.is_some()) else {
            return self
                .refuse("this pattern has too many combinations of alternatives; split its arm");
        };
        let all = bindings(pattern).into_iter();
        let saved =
            (ways.len() > 1).then(|| Vec::from_iter(all.map(|it| (it, Cell::new(Life::Result)))));
        let mut holds = self.boolean(false);
        for way in &ways {
            holds = self.logic(holds, false, |stage| {
                let matches = stage.test(frame, pattern, &subject.seen, way)?;
                if guard.is_none() && saved.is_none() {
                    return Ok(matches);
                }
                stage.logic(matches, true, |stage| {
                    frame.scoped(|| {
                        stage.walk(
                            frame,
                            pattern,
                            &subject.place,
                            way,
                            false,
                            &mut |stage, binding, node| {
                                let mut cells = saved
                                    .iter()
                                    .flatten()
                                    .filter(|it| it.0.variable == binding.variable);
                                cells.try_for_each(|(_, cell)| stage.set(cell, None, &node))?;
                                frame.declare(binding.variable, Place::Fixed(node));
                                Ok(())
                            },
                        )?;
                        match guard {
                            Some(guard) => stage
                                .value(frame, guard)
                                .and_then(|node| stage.scalar(&node)),
                            None => Ok(stage.boolean(true)),
                        }
                    })
                })
            })?;
        }
        Ok(Matched { holds, saved })
    }

    /// Declares the variables of a pattern that has matched.
    pub(super) fn enter(
        &mut self,
        frame: &Rc<Frame>,
        pattern: &'static Pattern,
        subject: &Subject,
        matched: &Matched,
    ) -> Flow<()> {
        let mut declare = |stage: &mut Self, binding: Binding, node| {
            let place = match binding.mutable {
                true => stage.temporary(node, true)?,
                false => stage.hold(node)?,
            };
            frame.declare(binding.variable, place);
            Ok(())
        };
        match &matched.saved {
            None => self.walk(
                frame,
                pattern,
                &subject.place,
                &Way::new(),
                false,
                &mut declare,
            ),
            Some(saved) => saved.iter().try_for_each(|(binding, cell)| {
                self.get(cell, None)
                    .and_then(|node| declare(self, *binding, node))
            }),
        }
    }

    /// Binds a pattern that is known to match.
    pub(super) fn destructure(
        &mut self,
        frame: &Rc<Frame>,
        pattern: &'static Pattern,
        subject: &Subject,
    ) -> Flow<()> {
        let matched =
            match is_wild(pattern) || ways(pattern, false).is_some_and(|ways| ways.len() == 1) {
                true => Matched {
                    holds: self.boolean(true),
                    saved: None,
                },
                false => self.try_pattern(frame, pattern, subject, None)?,
            };
        self.enter(frame, pattern, subject, &matched)
    }

    pub(super) fn variant_named(&mut self, ty: &Type, name: &str) -> Flow<usize> {
        let why = || {
            format!(
                "a kernel cannot tell which variant of `{}` is `{name}`; use its own name",
                (ty.name)()
            )
        };
        ty.variant(name).map_or_else(|| self.refuse(why()), Ok)
    }

    /// The variant that a pattern names, if `place` holds an enum, and how many fields there are.
    fn shape_for(&mut self, place: &Place, name: &str) -> Flow<(Option<usize>, Option<usize>)> {
        match place.sort() {
            Sort::Enum(ty) => self
                .variant_named(ty, name)
                .map(|number| (Some(number), place.variant_len(number))),
            Sort::Record(Kind::Struct(_), _) if name.is_empty() => self.lost(),
            Sort::Record(_, len) => Ok((None, Some(len))),
            _ if place.is_empty() => Ok((None, None)),
            _ => self.lost(),
        }
    }

    fn test(
        &mut self,
        frame: &Rc<Frame>,
        pattern: &'static Pattern,
        place: &Place,
        way: &Way,
    ) -> Flow<Value> {
        let place = &match pattern {
            _ if is_wild(pattern) => return Ok(self.boolean(true)),
            Pattern::Bind {
                inner: Some(inner), ..
            } => return self.test(frame, inner, place, way),
            Pattern::Or { cases } => {
                if let Some(case) = taken(way, pattern) {
                    return self.test(frame, case, place, way);
                }
                let none = self.boolean(false);
                return cases.iter().try_fold(none, |any, case| {
                    self.test(frame, case, place, way)
                        .map(|it| self.combine(Binary::Or, any, it))
                });
            }
            _ => self.resolve(place.clone())?,
        };
        match pattern {
            _ if place.is_empty() => Ok(self.boolean(false)),
            Pattern::Reference { inner } => self.test(frame, inner, place, way),
            Pattern::Range {
                start,
                end,
                inclusive,
            } => {
                let below = if *inclusive { Compare::Le } else { Compare::Lt };
                let (value, mut holds) = (self.load(place)?, self.boolean(true));
                for (op, limit) in [(Compare::Ge, start), (below, end)] {
                    if let Some(limit) = limit {
                        let limit = self.expected(frame, limit, &value)?;
                        let inside = self.compare_numbers(op, &value, &limit)?;
                        holds = self.combine(Binary::And, holds, inside);
                    }
                }
                Ok(holds)
            }
            Pattern::Fields { name, fields } => {
                let (variant, Some(len)) = self.shape_for(place, name)? else {
                    return Ok(self.boolean(false));
                };
                let parts = |stage: &mut Self| {
                    let mut holds = stage.boolean(true);
                    for FieldPattern { member, pattern } in
                        fields.iter().filter(|it| !is_wild(&it.pattern))
                    {
                        let part = stage.field(place, variant, &name_of(member, len))?;
                        holds = stage
                            .test(frame, pattern, &part, way)
                            .map(|it| stage.combine(Binary::And, holds, it))?;
                    }
                    Ok(holds)
                };
                let Some(number) = variant else {
                    return parts(self);
                };
                let is_it = self.tag(place).map(|tag| self.is_ordinal(tag, number))?;
                // The fields of another variant may hold references that point nowhere.
                match fields.iter().all(|it| is_wild(&it.pattern)) {
                    true => Ok(is_it),
                    false => self.logic(is_it, true, parts),
                }
            }
            Pattern::Slice { first, rest, last } => {
                let (len, least) = (self.as_slice(place)?.1, self.size(first.len() + last.len()));
                let fits = self.compare(
                    if rest.is_some() {
                        Compare::Ge
                    } else {
                        Compare::Eq
                    },
                    len,
                    least,
                );
                self.logic(fits, true, |stage| {
                    let mut holds = stage.boolean(true);
                    stage.elements(pattern, place, &mut |stage, pattern, part| {
                        holds = stage
                            .test(frame, pattern, part, way)
                            .map(|it| stage.combine(Binary::And, holds, it))?;
                        Ok(())
                    })?;
                    Ok(holds)
                })
            }
            _ => {
                let like = match pattern {
                    Pattern::Number { .. } => self.load(place)?,
                    _ => Node::unit(),
                };
                self.expected(frame, pattern, &like)
                    .and_then(|expected| self.equals(place, &expected))
            }
        }
    }

    /// The value of a literal or a constant, which is compared with `like`.
    fn expected(&mut self, frame: &Frame, pattern: &Pattern, like: &Node) -> Flow<Node> {
        match pattern {
            Pattern::Number { number } => self.literal_like(number, like),
            Pattern::Bool { value } => Ok(Node::Scalar(self.boolean(*value))),
            Pattern::Constant { value } => self.constant(frame.fact(*value)),
            _ => self.lost(),
        }
    }

    /// Whether `place` holds the constant `expected`.
    fn equals(&mut self, place: &Place, expected: &Node) -> Flow<Value> {
        let all = |stage: &mut Self, variant, fields: &[(Name, Node)]| {
            let always = stage.boolean(true);
            fields.iter().try_fold(always, |holds, (name, expected)| {
                let part = stage.field(place, variant, name)?;
                stage
                    .equals(&part, expected)
                    .map(|it| stage.combine(Binary::And, holds, it))
            })
        };
        match expected {
            Node::Scalar(_) => self
                .load(place)
                .and_then(|value| self.compare_numbers(Compare::Eq, &value, expected)),
            Node::Record(_, fields) => all(self, None, fields),
            Node::Enum(_, _, variants) => {
                let mut present = variants
                    .iter()
                    .enumerate()
                    .filter_map(|(n, it)| Some((n, it.as_ref()?)));
                match present
                    .next()
                    .filter(|&(number, _)| place.variant_len(number).is_some())
                {
                    None => Ok(self.boolean(false)),
                    Some((number, fields)) => {
                        let is_it = self.tag(place).map(|tag| self.is_ordinal(tag, number))?;
                        if fields.is_empty() {
                            Ok(is_it)
                        } else {
                            self.logic(is_it, true, |it| all(it, Some(number), fields))
                        }
                    }
                }
            }
            &Node::Stored(_, len) => {
                let (always, expected) = (self.boolean(true), Place::Fixed(expected.clone()));
                (0..len).try_fold(always, |holds, position| {
                    let (part, expected) = (
                        self.element(place, position)?,
                        self.element(&expected, position)?,
                    );
                    let same = self
                        .load(&expected)
                        .and_then(|expected| self.equals(&part, &expected))?;
                    Ok(self.combine(Binary::And, holds, same))
                })
            }
            _ => self.refuse("a kernel cannot match against this constant; use `==` in a guard"),
        }
    }

    /// `And` or `Or`, which stays a constant where it can.
    fn combine(&mut self, op: Binary, a: Value, b: Value) -> Value {
        let neutral = u64::from(op == Binary::And);
        match (self.ir.as_constant(a), self.ir.as_constant(b)) {
            (Some(known), _) => {
                if known == neutral {
                    b
                } else {
                    a
                }
            }
            (_, Some(known)) => {
                if known == neutral {
                    a
                } else {
                    b
                }
            }
            _ => self.ir.binary(op, a, b),
        }
    }

    /// Shows `visit` each part of a slice's pattern with its place.
    fn elements(
        &mut self,
        pattern: &'static Pattern,
        place: &Place,
        visit: &mut dyn FnMut(&mut Self, &'static Pattern, &Place) -> Flow<()>,
    ) -> Flow<()> {
        let Pattern::Slice { first, rest, last } = pattern else {
            return self.lost();
        };
        for (position, pattern) in first.iter().enumerate() {
            self.element(place, position)
                .and_then(|part| visit(self, pattern, &part))?;
        }
        let Some(rest) = rest.as_deref() else {
            return Ok(());
        };
        let ((start, len), skipped) = (self.as_slice(place)?, self.size(first.len()));
        let others = self.size(first.len() + last.len());
        let (start, between) = (self.advance(&start, skipped)?, self.difference(len, others));
        // What is left of an array is an array. One that stands for a slice still does.
        let middle = match self.ir.as_constant(between) {
            Some(len) => self.window(&start, len as usize)?,
            None => Place::Slice(Rc::new(start.clone()), between),
        };
        visit(self, rest, &middle)?;
        let tail = self.advance(&start, between)?;
        last.iter().enumerate().try_for_each(|(position, pattern)| {
            let position = self.size(position);
            self.advance(&tail, position)
                .and_then(|part| visit(self, pattern, &part))
        })
    }

    /// Gives `bind` each variable of a pattern that matches. With `borrows`, a reference has been
    /// followed on the way, so the variables are references too.
    fn walk(
        &mut self,
        frame: &Rc<Frame>,
        pattern: &'static Pattern,
        place: &Place,
        way: &Way,
        borrows: bool,
        bind: &mut Bind,
    ) -> Flow<()> {
        let borrows_parts = borrows || matches!(place.sort(), Sort::Ref);
        match pattern {
            Pattern::Bind { binding, inner } => {
                // In the editions that allow it there, `mut` takes the value again.
                let node = match binding.borrow.is_some() || borrows && !binding.mutable {
                    true => place.clone().reference(),
                    false => self.load(place)?,
                };
                bind(self, *binding, node)?;
                inner.as_deref().map_or(Ok(()), |inner| {
                    self.walk(frame, inner, place, way, borrows, bind)
                })
            }
            Pattern::Place { place: target } => {
                let (node, target) = (self.load(place)?, self.place(frame, target, true)?);
                self.store(&target, &node)
            }
            Pattern::Reference { inner } => self
                .deref(place)
                .and_then(|it| self.walk(frame, inner, &it, way, false, bind)),
            Pattern::Or { .. } => taken(way, pattern).map_or(Ok(()), |case| {
                self.walk(frame, case, place, way, borrows, bind)
            }),
            Pattern::Fields { name, fields } => {
                let place = self.resolve(place.clone())?;
                let (variant, Some(len)) = self.shape_for(&place, name)? else {
                    return self.unreachable();
                };
                fields
                    .iter()
                    .try_for_each(|FieldPattern { member, pattern }| {
                        let part = self.field(&place, variant, &name_of(member, len))?;
                        self.walk(frame, pattern, &part, way, borrows_parts, bind)
                    })
            }
            Pattern::Slice { .. } => {
                let place = self.resolve(place.clone())?;
                self.elements(pattern, &place, &mut |stage, pattern, part| {
                    stage.walk(frame, pattern, part, way, borrows_parts, bind)
                })
            }
            _ => Ok(()),
        }
    }
}
