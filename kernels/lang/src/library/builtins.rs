//! The twins of the builtins.

use bytemuck::Pod;
use kernarg_compiler::{self as ir, Binary, Builtin, Contents};

use super::intrinsics::{natives, size};
use crate::builtins::*;
use crate::data::Shape;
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

/// The bytes of the widest access, and of the largest vector that is moved in such accesses.
const WIDEST: usize = 16;
const LARGEST: usize = 256;

/// Elements that lie side by side, all of them checked.
struct Vector {
    first: Place,
    len: usize,
    /// If they move in wide accesses, their type and how many each takes.
    access: Option<(ir::Type, usize)>,
}

impl Vector {
    fn of(stage: &mut Stage, whole: &Node, start: &Node, vector: &Fact) -> Flow<Self> {
        let Fact::Several([Fact::Layout(element), len]) = vector else {
            return stage.lost();
        };
        let len = size(len);
        if !len.is_power_of_two() {
            return stage.refuse("a vector has a power of two of elements");
        }
        let access = match element.shape {
            Shape::Scalar(leaf) if len <= LARGEST / element.size => {
                Some((leaf.ty, len.min(WIDEST / element.size)))
            }
            _ => None,
        };
        let (whole, start, count) = (stage.behind(whole)?, stage.scalar(start)?, stage.size(len));
        let end = stage.ir.binary(Binary::Add, start, count);
        let vector = stage.cut(&whole, start, end)?;
        let first = stage.as_slice(&vector)?.0;
        Ok(Self { first, len, access })
    }
}

natives! {
    fn load_vector[T: Value + Pod, const N: usize](from: &[T], start: usize) -> [T; N], knows (LayoutOf<T>, Size<N>)
    = |stage, vector| {
        let Vector { first, len, access } = Vector::of(stage, from, start, vector)?;
        stage.each_choice(&first, &mut |stage, first| match (first, access) {
            (Place::Memory(_, at), Some((ty, lanes))) => {
                let accesses = (0..len / lanes).flat_map(|n| {
                    let at = stage.after(*at, n * WIDEST);
                    stage.ir.load_vector(ty, lanes, at.memory, at.offset)
                });
                Ok(Node::List(accesses.map(Node::Scalar).collect()))
            }
            _ => stage.load_elements(first.clone(), len),
        })
    };
    fn store_vector[T: Value + Pod, const N: usize](to: &mut [T], start: usize, values: [T; N]) -> (), knows (LayoutOf<T>, Size<N>)
    = |stage, vector| {
        let Vector { first, len, access } = Vector::of(stage, to, start, vector)?;
        let whole = Place::Fixed(values.clone());
        stage.each_choice(&first, &mut |stage, first| {
            let (Place::Memory(_, at), Some((_, lanes))) = (first, access) else {
                return stage.store_elements(first, values).map(|()| Node::unit());
            };
            let scalars = (0..len).map(|lane| stage.element(&whole, lane).and_then(|it| stage.scalar(&it.reference())));
            for (n, scalars) in scalars.collect::<Flow<Vec<_>>>()?.chunks(lanes).enumerate() {
                let at = stage.after(*at, n * WIDEST);
                stage.ir.store_vector(at.memory, at.offset, scalars);
            }
            Ok(Node::unit())
        })
    };
    fn reinterpret[A: Value + Pod, B: Value + Pod](value: A) -> B, knows (LayoutOf<A>, LayoutOf<B>)
    = |stage, layouts| match layouts {
        Fact::Several([Fact::Layout(from), Fact::Layout(to)]) => stage.bytes_as(value, from, to),
        _ => stage.lost(),
    };
}
