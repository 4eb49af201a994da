//! The twins of the builtins.

use bytemuck::Pod;
use kernarg_compiler::{self as ir, Binary, Builtin, Contents};

use super::intrinsics::{natives, size};
use crate::builtins::*;
use crate::stage::{Flow, Node, Place, Stage};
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
