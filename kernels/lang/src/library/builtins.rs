//! The twins of the builtins.

use bytemuck::Pod;
use kernarg_compiler::{self as ir, Binary, Builtin, Compare, Contents, Shuffle};

use super::intrinsics::{natives, size};
use crate::builtins::*;
use crate::stage::{Flow, Node, Owner, Place, Spot, Stage};
use crate::twin::{Fact, LayoutOf, Size};

macro_rules! positions {
    ($($name:ident $builtin:ident),*) => {natives! {$(
        fn $name[](axis: usize) -> usize = |stage| {
            stage.scalar(axis).map(|axis| Node::Scalar(stage.ir.builtin(Builtin::$builtin, axis)))
        };
    )*}};
}
positions! {
    global_id GlobalId, global_size GlobalSize, local_id LocalId, local_size LocalSize,
    group_id GroupId, group_count GroupCount
}

fn of_local_index(stage: &mut Stage, op: Binary, constant: usize) -> Flow<Node> {
    let (index, constant) = (stage.ir.local_index(), stage.size(constant));
    Ok(Node::Scalar(stage.ir.binary(op, index, constant)))
}

natives! {
    fn local_index[]() -> usize = |stage| Ok(Node::Scalar(stage.ir.local_index()));
    fn subgroup_id[]() -> usize = |stage| of_local_index(stage, Binary::Shr, SUBGROUP_SIZE.ilog2() as usize);
    fn lane_id[]() -> usize = |stage| of_local_index(stage, Binary::And, SUBGROUP_SIZE - 1);
    fn barrier[]() -> () = |stage| {
        stage.ir.barrier(stage.at);
        Ok(Node::unit())
    };
}

macro_rules! shared_memory {
    ($($name:ident $method:ident $contents:ident $ty:ty),*) => {natives! {$(
        fn $name[T: Value + Pod]() -> &'static mut $ty, knows LayoutOf<T> = |stage, layout| match layout {
            Fact::Layout(layout) => stage.$method(layout, Contents::$contents).map(Place::reference),
            _ => stage.lost(),
        };
    )*}};
}
shared_memory! {
    shared shared_array Zero T, shared_unzeroed shared_array Any T,
    shared_slice shared_slice Zero [T], shared_slice_unzeroed shared_slice Any [T]
}

/// Stages `atomic` where other items can reach the target. Anywhere else the access is a plain one, and
/// `plain` gives any new value for the old.
fn access(
    stage: &mut Stage,
    target: &Node,
    atomic: impl Fn(&mut ir::Builder, Spot, ir::Type) -> ir::Value,
    plain: impl Fn(&mut ir::Builder, ir::Value) -> Option<ir::Value>,
) -> Flow<Node> {
    let target = stage.behind(target)?;
    stage.each_choice(&target, &mut |stage, place| match place {
        Place::Memory(layout, spot) if spot.owner == Owner::Everyone => match layout.shape {
            crate::data::Shape::Scalar(leaf) => {
                Ok(Node::Scalar(atomic(&mut stage.ir, *spot, leaf.ty)))
            }
            _ => stage.lost(),
        },
        _ => {
            let old = stage.scalar(&place.clone().reference())?;
            if let Some(new) = plain(&mut stage.ir, old) {
                stage.store(place, &Node::Scalar(new))?;
            }
            Ok(Node::Scalar(old))
        }
    })
}

macro_rules! atomics {
    ($($name:ident $op:ident $plain:expr),*) => {natives! {$(
        fn $name[T: Atomic](target: &mut T, value: T) -> T = |stage| {
            let (value, plain): (_, Option<Binary>) = (stage.scalar(value)?, $plain);
            let atomic = |ir: &mut ir::Builder, at: Spot, _| ir.atomic(ir::Atomic::$op, at.memory, at.offset, value);
            access(stage, target, atomic, |ir, old| Some(plain.map_or(value, |op| ir.binary(op, old, value))))
        };
    )*}};
}
atomics! {
    atomic_add Add Some(Binary::Add), atomic_sub Sub Some(Binary::Sub),
    atomic_min Min Some(Binary::Min), atomic_max Max Some(Binary::Max),
    atomic_and And Some(Binary::And), atomic_or Or Some(Binary::Or),
    atomic_xor Xor Some(Binary::Xor), atomic_swap Swap None
}

natives! {
    fn atomic_compare_exchange[T: Atomic](target: &mut T, expected: T, value: T) -> T = |stage| {
        let (expected, value) = (stage.scalar(expected)?, stage.scalar(value)?);
        let bits = if stage.ir.type_of(value).size() == 4 { ir::Type::U32 } else { ir::Type::U64 };
        let [expected, new] = [expected, value].map(|it| stage.ir.bitcast(it, bits));
        let atomic = |ir: &mut ir::Builder, at: Spot, ty| {
            let old = ir.compare_exchange(at.memory, at.offset, expected, new);
            ir.bitcast(old, ty)
        };
        access(stage, target, atomic, |ir, old| {
            let before = ir.bitcast(old, bits);
            let same = ir.compare(Compare::Eq, before, expected);
            Some(ir.select(same, value, old))
        })
    };
    fn atomic_load[T: Atomic](source: &T) -> T = |stage| {
        access(stage, source, |ir, at, ty| ir.atomic_load(ty, at.memory, at.offset), |_, _| None)
    };
    fn atomic_store[T: Atomic](target: &mut T, value: T) -> () = |stage| {
        let value = stage.scalar(value)?;
        let atomic = |ir: &mut ir::Builder, at: Spot, _| {
            ir.atomic_store(at.memory, at.offset, value);
            value
        };
        access(stage, target, atomic, |_, _| Some(value)).map(|_| Node::unit())
    };
}

macro_rules! shuffles {
    ($($name:ident $kind:ident),*) => {natives! {$(
        fn $name[T: Number](value: T, n: usize) -> T = |stage| {
            let (value, n) = (stage.scalar(value)?, stage.scalar(n)?);
            Ok(Node::Scalar(stage.ir.shuffle(Shuffle::$kind, value, n, stage.at)))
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

/// The first of a vector's elements from `start` on, all of them checked, with their type and number.
fn lanes(
    stage: &mut Stage,
    whole: &Node,
    start: &Node,
    vector: &Fact,
) -> Flow<(Place, ir::Type, usize)> {
    let Fact::Several([Fact::Layout(element), count]) = vector else {
        return stage.lost();
    };
    let (crate::data::Shape::Scalar(leaf), count) = (&element.shape, size(count)) else {
        return stage.lost();
    };
    if !count.is_power_of_two() || count > 16 / element.size {
        return stage.refuse("a vector has a power of two of elements, and at most 128 bits");
    }
    let (whole, start, len) = (
        stage.behind(whole)?,
        stage.scalar(start)?,
        stage.size(count),
    );
    let end = stage.ir.binary(Binary::Add, start, len);
    let vector = stage.cut(&whole, start, end)?;
    Ok((stage.as_slice(&vector)?.0, leaf.ty, count))
}

natives! {
    fn load_vector[T: Number, const N: usize](from: &[T], start: usize) -> [T; N], knows (LayoutOf<T>, Size<N>)
    = |stage, vector| {
        let (first, ty, count) = lanes(stage, from, start, vector)?;
        stage.each_choice(&first, &mut |stage, first| match first {
            Place::Memory(_, at) => {
                Ok(Node::List(stage.ir.load_vector(ty, count, at.memory, at.offset).into_iter().map(Node::Scalar).collect()))
            }
            _ => stage.load_elements(first.clone(), count),
        })
    };
    fn store_vector[T: Number, const N: usize](to: &mut [T], start: usize, values: [T; N]) -> (), knows (LayoutOf<T>, Size<N>)
    = |stage, vector| {
        let (first, _, count) = lanes(stage, to, start, vector)?;
        let whole = Place::Fixed(values.clone());
        let scalars = (0..count).map(|lane| stage.element(&whole, lane).and_then(|it| stage.scalar(&it.reference())));
        let scalars = scalars.collect::<Flow<Vec<_>>>()?;
        stage.each_choice(&first, &mut |stage, first| {
            match first {
                Place::Memory(_, at) => stage.ir.store_vector(at.memory, at.offset, &scalars),
                _ => stage.store_elements(first, values)?,
            }
            Ok(Node::unit())
        })
    };
}
