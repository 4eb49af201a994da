//! The twins of the atomics and fences.
#![allow(non_camel_case_types, reason = "each type holds a function's twin")]

use kernarg_compiler::{self as ir, Compare, Fence};
use kernarg_macros::library;

use super::intrinsics::{intrinsics, natives};
use crate::builtins::*;
use crate::stage::{Flow, Node, Owner, Place, Spot, Stage};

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
    ($($name:ident $op:ident),*) => {natives! {$(
        fn $name[T: Atomic](target: &mut T, value: T) -> T = |stage| {
            let (value, op) = (stage.scalar(value)?, ir::Atomic::$op);
            let atomic = |ir: &mut ir::Builder, at: Spot, _| ir.atomic(op, at.memory, at.offset, value);
            access(stage, target, atomic, |ir, old| Some(ir.updated(op, old, value)))
        };
    )*}};
}
atomics! {
    atomic_add Add, atomic_sub Sub, atomic_min Min, atomic_max Max, atomic_and And, atomic_or Or,
    atomic_xor Xor, atomic_swap Swap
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

intrinsics! {
    /// What is not a constant is taken to hold, which gives the stronger fence.
    fn fence[](is_device_wide: bool, is_sequential: bool) -> () = |stage| {
        let flags = [stage.scalar(is_device_wide)?, stage.scalar(is_sequential)?];
        let [is_device_wide, is_sequential] = flags.map(|flag| stage.ir.as_constant(flag) != Some(0));
        stage.ir.fence(Fence { is_device_wide, is_sequential });
        Ok(Node::unit())
    };
}

#[library]
pub fn atomic_fence(order: MemoryOrder, scope: MemoryScope) {
    let is_device_wide = matches!(scope, MemoryScope::Device);
    match order {
        MemoryOrder::Relaxed => {}
        MemoryOrder::SeqCst => fence(is_device_wide, true),
        _ => fence(is_device_wide, false),
    }
}

/// Calls a macro with each atomic that takes an order, and the relaxed one that it is made of.
macro_rules! with_ordered {
    ($each:ident) => {
        $each! {
            atomic_add_ordered atomic_add [Atomic] (target: &mut T, value: T) -> T;
            atomic_sub_ordered atomic_sub [Atomic] (target: &mut T, value: T) -> T;
            atomic_min_ordered atomic_min [Atomic] (target: &mut T, value: T) -> T;
            atomic_max_ordered atomic_max [Atomic] (target: &mut T, value: T) -> T;
            atomic_and_ordered atomic_and [Atomic + Integer] (target: &mut T, value: T) -> T;
            atomic_or_ordered atomic_or [Atomic + Integer] (target: &mut T, value: T) -> T;
            atomic_xor_ordered atomic_xor [Atomic + Integer] (target: &mut T, value: T) -> T;
            atomic_swap_ordered atomic_swap [Atomic] (target: &mut T, value: T) -> T;
            atomic_compare_exchange_ordered atomic_compare_exchange [Atomic] (target: &mut T, expected: T, value: T) -> T;
            atomic_load_ordered atomic_load [Atomic] (source: &T) -> T;
            atomic_store_ordered atomic_store [Atomic] (target: &mut T, value: T) -> ();
        }
    };
}
pub(crate) use with_ordered;

macro_rules! between_fences {
    ($($name:ident $relaxed:ident [$($bound:tt)*] ($($argument:ident: $ty:ty),*) -> $output:ty;)*) => {$(
        #[library]
        pub fn $name<T: $($bound)*>($($argument: $ty,)* order: MemoryOrder) -> $output {
            if !matches!(order, MemoryOrder::Relaxed | MemoryOrder::Acquire) {
                atomic_fence(order, MemoryScope::Device);
            }
            let result = $relaxed($($argument),*);
            if !matches!(order, MemoryOrder::Relaxed | MemoryOrder::Release) {
                fence(true, false);
            }
            result
        }
    )*};
}
with_ordered!(between_fences);
