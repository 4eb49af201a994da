//! The staged copies of the builtins.

use bytemuck::Pod;
use kernarg_compiler::{self as ir, Binary, Builder, Builtin, Compare, Shuffle};

use super::{Id, Node, Owner, Place, Spot, Val, constant, here, load, store, unit, with};
use crate::builtins::*;
use crate::operators::stage as operators;
use crate::sequence::AsSlice;
use crate::value::Ref;

macro_rules! positions {
    ($($name:ident $builtin:ident),*) => {$(
        impl $name {
            pub fn __ir(axis: Val<usize>) -> Val<usize> {
                let axis = axis.value();
                Val::scalar(|ir| ir.builtin(Builtin::$builtin, axis))
            }
        }
    )*};
}
positions! {
    global_id GlobalId, global_size GlobalSize, local_id LocalId, local_size LocalSize,
    group_id GroupId, group_count GroupCount
}

impl local_index {
    pub fn __ir() -> Val<usize> {
        Val::scalar(Builder::local_index)
    }
}

impl subgroup_id {
    pub fn __ir() -> Val<usize> {
        operators::shr(local_index::__ir(), constant(SUBGROUP_SIZE.ilog2()))
    }
}

impl lane_id {
    pub fn __ir() -> Val<usize> {
        operators::and(local_index::__ir(), constant(SUBGROUP_SIZE - 1))
    }
}

impl barrier {
    #[track_caller]
    pub fn __ir() -> Val<()> {
        let at = here();
        with(|stage| stage.ir.barrier(at));
        unit()
    }
}

impl shared {
    pub fn __ir<T: Value + Pod>() -> Val<Ref<T>> {
        Val::new(|stage| {
            stage.shared_bytes = stage.shared_bytes.saturating_add(size_of::<T>());
            let memory = stage.ir.shared(size_of::<T>() as u64);
            Place::Memory(&T::LAYOUT, stage.start_of(memory, Owner::Everyone)).reference()
        })
    }
}

/// Where the reference `id` points, if other items can reach that. Anywhere else, an atomic is a
/// plain access.
fn contended(id: Id) -> Option<Spot> {
    match with(|stage| stage.resolve(id)) {
        Place::Memory(_, spot) if spot.owner == Owner::Everyone => Some(spot),
        _ => None,
    }
}

fn update<T: Atomic>(
    target: Val<Ref<T>>,
    value: Val<T>,
    op: ir::Atomic,
    plain: Option<Binary>,
) -> Val<T> {
    let value = value.value();
    if let Some(spot) = contended(target.id()) {
        return Val::scalar(|ir| ir.atomic(op, spot.memory, spot.offset, value));
    }
    let old = load(target);
    let before = old.value();
    store(
        Val::scalar(|ir| plain.map_or(value, |op| ir.binary(op, before, value))),
        target,
    );
    old
}

macro_rules! atomics {
    ($($name:ident $op:ident $plain:expr),*) => {$(
        impl $name {
            pub fn __ir<T: Atomic>(target: Val<Ref<T>>, value: Val<T>) -> Val<T> {
                update(target, value, ir::Atomic::$op, $plain)
            }
        }
    )*};
}
atomics! {
    atomic_add Add Some(Binary::Add), atomic_sub Sub Some(Binary::Sub),
    atomic_min Min Some(Binary::Min), atomic_max Max Some(Binary::Max),
    atomic_and And Some(Binary::And), atomic_or Or Some(Binary::Or),
    atomic_xor Xor Some(Binary::Xor), atomic_swap Swap None
}

impl atomic_compare_exchange {
    pub fn __ir<T: Atomic>(target: Val<Ref<T>>, expected: Val<T>, value: Val<T>) -> Val<T> {
        let bits = if size_of::<T>() == 4 {
            ir::Type::U32
        } else {
            ir::Type::U64
        };
        let as_bits = |x: Val<T>| {
            let x = x.value();
            with(|stage| stage.ir.bitcast(x, bits))
        };
        let (expected, value) = (as_bits(expected), as_bits(value));
        if let Some(spot) = contended(target.id()) {
            return Val::scalar(|ir| {
                let old = ir.compare_exchange(spot.memory, spot.offset, expected, value);
                ir.bitcast(old, T::TYPE)
            });
        }
        let old = load(target);
        let before = as_bits(old);
        let new = Val::scalar(|ir| {
            let same = ir.compare(Compare::Eq, before, expected);
            let new = ir.select(same, value, before);
            ir.bitcast(new, T::TYPE)
        });
        store(new, target);
        old
    }
}

impl atomic_load {
    pub fn __ir<T: Atomic>(source: Val<Ref<T>>) -> Val<T> {
        match contended(source.id()) {
            Some(spot) => Val::scalar(|ir| ir.atomic_load(T::TYPE, spot.memory, spot.offset)),
            None => load(source),
        }
    }
}

impl atomic_store {
    pub fn __ir<T: Atomic>(target: Val<Ref<T>>, value: Val<T>) -> Val<()> {
        let Some(spot) = contended(target.id()) else {
            return store(value, target);
        };
        let value = value.value();
        with(|stage| stage.ir.atomic_store(spot.memory, spot.offset, value));
        unit()
    }
}

macro_rules! shuffles {
    ($($name:ident $kind:ident),*) => {$(
        impl $name {
            #[track_caller]
            pub fn __ir<T: Number>(value: Val<T>, n: Val<usize>) -> Val<T> {
                let (value, n, at) = (value.value(), n.value(), here());
                Val::scalar(|ir| ir.shuffle(Shuffle::$kind, value, n, at))
            }
        }
    )*};
}
shuffles!(shuffle Index, shuffle_up Up, shuffle_down Down, shuffle_xor Xor);

macro_rules! reductions {
    ($($name:ident $op:ident),*) => {$(
        impl $name {
            #[track_caller]
            pub fn __ir<T: Number>(value: Val<T>) -> Val<T> {
                let (value, at) = (value.value(), here());
                Val::scalar(|ir| ir.subgroup_reduce(Binary::$op, value, at))
            }
        }
    )*};
}
reductions! {
    subgroup_sum Add, subgroup_product Mul, subgroup_min Min, subgroup_max Max,
    subgroup_and And, subgroup_or Or, subgroup_xor Xor
}

/// The first of the `N` elements from `start` on, all of them checked.
#[track_caller]
fn lanes<T: Number, const N: usize>(
    whole: Val<impl AsSlice<Element = T>>,
    start: Val<usize>,
) -> Option<Spot> {
    if !N.is_power_of_two() || N > 16 / size_of::<T>() {
        here();
        with(|stage| stage.refuse("a vector has a power of two of elements, and at most 128 bits"));
        return None;
    }
    let end = operators::add(start, constant(N));
    let vector = super::slice(super::as_slice(whole), start, end);
    with(|stage| {
        let place = stage.target(vector.id());
        stage.as_slice(place).map(|(_, first, _)| first)
    })
}

impl load_vector {
    #[track_caller]
    pub fn __ir<T: Number, const N: usize>(
        from: Val<impl AsSlice<Element = T>>,
        start: Val<usize>,
    ) -> Val<[T; N]> {
        let Some(first) = lanes::<T, N>(from, start) else {
            return super::nothing();
        };
        Val::new(|stage| {
            let values = stage.ir.load_vector(T::TYPE, N, first.memory, first.offset);
            let values = values.into_iter().map(Node::Scalar);
            Node::List(&<[T; N]>::LAYOUT, values.collect())
        })
    }
}

impl store_vector {
    #[track_caller]
    pub fn __ir<T: Number, const N: usize>(
        to: Val<impl AsSlice<Element = T>>,
        start: Val<usize>,
        values: Val<[T; N]>,
    ) -> Val<()> {
        let first = lanes::<T, N>(to, start);
        with(|stage| {
            let node = stage.node(values.id());
            let values = first.and_then(|_| {
                Option::<Vec<_>>::from_iter((0..N).map(|lane| stage.part(&node, lane)))
            });
            match (first, values) {
                (Some(first), Some(values)) => {
                    stage.ir.store_vector(first.memory, first.offset, &values)
                }
                _ => stage.lose(),
            }
        });
        unit()
    }
}
