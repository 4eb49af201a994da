//! The twins of the subgroup functions.

use kernarg_compiler::{self as ir, Binary, Shuffle};
use kernarg_macros::library;

use super::intrinsics::natives;
use crate::builtins::*;
use crate::stage::{Flow, Node, Stage};

/// `node` with each of its scalars as another lane has it. An enum brings the fields of all its variants.
fn shuffled(stage: &mut Stage, node: &Node, kind: Shuffle, n: ir::Value) -> Flow<Node> {
    let fields = |stage: &mut Stage, fields: &[(_, Node)]| -> Flow<_> {
        let each =
            |(name, part): &(_, _)| Ok((Clone::clone(name), shuffled(stage, part, kind, n)?));
        fields.iter().map(each).collect()
    };
    Ok(match node {
        &Node::Scalar(value) => Node::Scalar(stage.ir.shuffle(kind, value, n, stage.at)),
        Node::Record(record, parts) => Node::Record(record.clone(), fields(stage, parts)?),
        Node::Enum(ty, tag, variants) => {
            // Staging relies on the tag of an only variant being a constant.
            let tag = match stage.ir.as_constant(*tag) {
                Some(_) => *tag,
                None => stage.ir.shuffle(kind, *tag, n, stage.at),
            };
            let each = |parts: &Option<_>| parts.as_deref().map(|it| fields(stage, it)).transpose();
            Node::Enum(ty, tag, variants.iter().map(each).collect::<Flow<_>>()?)
        }
        Node::List(elements) => {
            let each = |element| shuffled(stage, element, kind, n);
            Node::List(elements.iter().map(each).collect::<Flow<_>>()?)
        }
        Node::Repeat(element, len) => Node::Repeat(shuffled(stage, element, kind, n)?.into(), *len),
        Node::Stored(first, len) => stage.generate(*len, &mut |stage, index| {
            let element = stage.advance(first, index)?;
            let element = stage.load(&element)?;
            shuffled(stage, &element, kind, n)
        })?,
        Node::Ref(_) | Node::Function(_) | Node::Body(_) => return stage.lost(),
    })
}

macro_rules! shuffles {
    ($($name:ident $kind:ident),*) => {natives! {$(
        fn $name[T: Value](value: T, n: usize) -> T = |stage| {
            let (value, n) = (stage.peeled(value)?, stage.scalar(n)?);
            shuffled(stage, &value, Shuffle::$kind, n)
        };
    )*}};
}
shuffles!(shuffle Index, shuffle_up Up, shuffle_down Down, shuffle_xor Xor);

macro_rules! reductions {
    ($($name:ident $op:ident),*) => {natives! {$(
        fn $name[T: Number](value: T) -> T = |stage| {
            stage.scalar(value).map(|value| Node::Scalar(stage.ir.subgroup_reduce(Binary::$op, value, stage.at)))
        };
    )*}};
}
reductions! {
    subgroup_sum Add, subgroup_product Mul, subgroup_min Min, subgroup_max Max,
    subgroup_and And, subgroup_or Or, subgroup_xor Xor
}

natives! {
    fn subgroup_any[](condition: bool) -> bool = |stage| {
        stage.scalar(condition).map(|it| Node::Scalar(stage.ir.subgroup_reduce(Binary::Or, it, stage.at)))
    };
    fn subgroup_all[](condition: bool) -> bool = |stage| {
        stage.scalar(condition).map(|it| Node::Scalar(stage.ir.subgroup_reduce(Binary::And, it, stage.at)))
    };
    fn subgroup_ballot[](condition: bool) -> u32 = |stage| {
        stage.scalar(condition).map(|it| Node::Scalar(stage.ir.ballot(it, stage.at)))
    };
}

#[library]
pub fn subgroup_inclusive_scan<T: Value, F: FnMut(T, T) -> T>(mut value: T, mut combine: F) -> T {
    #[unroll]
    for power in 0..const { SUBGROUP_SIZE.ilog2() } {
        let distance = 1usize << power;
        let lower = shuffle_up(value, distance);
        if lane_id() >= distance {
            value = combine(lower, value);
        }
    }
    value
}

#[library]
pub fn subgroup_exclusive_scan<T: Value, F: FnMut(T, T) -> T>(value: T, combine: F) -> Option<T> {
    let below = shuffle_up(subgroup_inclusive_scan(value, combine), 1);
    (lane_id() > 0).then_some(below)
}

#[library]
pub fn subgroup_inclusive_sum<T: Number>(value: T) -> T {
    subgroup_inclusive_scan(value, |lower: T, upper: T| lower + upper)
}

#[library]
pub fn subgroup_exclusive_sum<T: Number>(value: T) -> T {
    subgroup_exclusive_scan(value, |lower: T, upper: T| lower + upper).unwrap_or(T::ZERO)
}
