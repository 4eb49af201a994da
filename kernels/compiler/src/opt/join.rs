//! Joins the accesses to neighbouring scalars of 8 or 16 bits, such as the channels of a pixel.
//! `ptxas` does that only for wider ones.

use std::collections::VecDeque;
use std::mem::{discriminant, take};

use crate::ir::{Address, Stmt};
use crate::visit::each_body;
use crate::{Kernel, Type, Value};

/// The most statements that one access is followed past.
const REACH: usize = 128;

pub(crate) fn narrow_accesses(kernel: &mut Kernel) {
    let mut body = take(&mut kernel.body);
    each_body(&mut body, &mut |body| {
        let mut rest = VecDeque::from(take(body));
        while !rest.is_empty() {
            let parts = parts(kernel, &rest);
            let lanes = Vec::from_iter(parts.iter().map(|&(_, lane)| lane));
            let mut first = rest.pop_front();
            let mut between = Vec::new();
            if let [_, .., (last, _)] = parts[..] {
                between.extend(rest.drain(..last).filter(|it| matches!(it, Stmt::Let(_))));
                match &mut first {
                    Some(Stmt::Store { values, .. }) => {
                        *values = lanes;
                        body.append(&mut between);
                    }
                    Some(Stmt::Load { results, .. }) => *results = lanes,
                    _ => {}
                }
            }
            body.extend(first.into_iter().chain(between));
        }
    });
    kernel.body = body;
}

/// The accesses that can be one with the first of `stmts`, as positions and values. Nothing but
/// computations lies between them.
fn parts(kernel: &Kernel, stmts: &VecDeque<Stmt>) -> Vec<(usize, Value)> {
    let Some((start, lane)) = scalar(&stmts[0]) else {
        return Vec::new();
    };
    let (ty, size) = (kernel.ty(lane), kernel.ty(lane).size());
    if size > 2 || ty == Type::Bool {
        return Vec::new();
    }
    let effects = (stmts.iter().enumerate().take(REACH)).filter(|it| !matches!(it.1, Stmt::Let(_)));
    let next = |(n, (position, stmt)): (u32, (usize, &Stmt))| {
        let (at, lane) = scalar(stmt)?;
        let follows = (at.memory, at.offset, at.scale) == (start.memory, start.offset, start.scale)
            && at.displacement == start.displacement + (n * size) as i32;
        let is_alike = discriminant(stmt) == discriminant(&stmts[0]) && kernel.ty(lane) == ty;
        (follows && is_alike).then_some((position, lane))
    };
    let most = start.align.min(16) as u32 / size;
    let mut parts = Vec::from_iter((0..most).zip(effects).map_while(next));
    parts.truncate(1 << parts.len().max(1).ilog2());
    parts
}

/// The place and the value of a plain access to one scalar.
fn scalar(stmt: &Stmt) -> Option<(Address, Value)> {
    match stmt {
        Stmt::Load {
            results: lanes,
            from: at,
            volatile: false,
        }
        | Stmt::Store {
            values: lanes,
            to: at,
            volatile: false,
        } if lanes.len() == 1 => Some((*at, lanes[0])),
        _ => None,
    }
}
