//! Atomics and fences.

use std::cmp::Ordering;
use std::mem::replace;

use kernarg_compiler::Type;
use kernarg_macros::device;

use super::{Atomic, Integer};

/// Which other accesses an atomic or a fence orders. Each means what it means in
/// [`std::sync::atomic::Ordering`], and every function takes all of them.
#[device]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Ordering", "memory_order"))]
pub enum MemoryOrder {
    /// None.
    Relaxed,
    /// Later accesses see what was written ahead of a release that this one reads from.
    Acquire,
    /// Earlier writes are seen by an item that acquires what this one writes.
    Release,
    /// Both of those.
    AcqRel,
    /// Both, and all items see all such operations in one order.
    SeqCst,
}

/// The items for which a fence orders accesses.
#[device]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MemoryScope {
    /// Those of the same group.
    Group,
    /// All of the launch.
    Device,
}

/// Sets `target` to `value` if that compares so with it.
fn replace_if<T: Atomic>(wanted: Ordering, target: &mut T, value: T) -> T {
    let bits = [value, *target].map(T::to_raw);
    let found = match T::TYPE {
        _ if value.partial_cmp(&value).is_none() => None,
        Type::F32 => {
            Some(f32::from_bits(bits[0] as u32).total_cmp(&f32::from_bits(bits[1] as u32)))
        }
        Type::F64 => Some(f64::from_bits(bits[0]).total_cmp(&f64::from_bits(bits[1]))),
        _ => value.partial_cmp(target),
    };
    replace(
        target,
        if found == Some(wanted) {
            value
        } else {
            *target
        },
    )
}

builtins! {
    /// Adds `value` to `target`. Integers wrap.
    fn atomic_add[T: Atomic](target: &mut T, value: T) -> T { replace(target, target.plus(value)) }

    /// Subtracts `value` from `target`. Integers wrap.
    fn atomic_sub[T: Atomic](target: &mut T, value: T) -> T { replace(target, target.minus(value)) }

    /// Lowers `target` to `value`.
    ///
    /// A `value` that is NaN changes nothing. Otherwise floats compare as in `total_cmp`: -0 is below +0, and
    /// a NaN that is in `target` already lies beyond the infinity of its sign. So start from an infinity.
    fn atomic_min[T: Atomic](target: &mut T, value: T) -> T { replace_if(Ordering::Less, target, value) }

    /// Raises `target` to `value`. Floats compare as in [`atomic_min()`].
    fn atomic_max[T: Atomic](target: &mut T, value: T) -> T { replace_if(Ordering::Greater, target, value) }

    /// Clears the bits of `target` that `value` lacks.
    fn atomic_and[T: Atomic + Integer](target: &mut T, value: T) -> T { replace(target, *target & value) }

    /// Sets the bits of `target` that `value` has.
    fn atomic_or[T: Atomic + Integer](target: &mut T, value: T) -> T { replace(target, *target | value) }

    /// Flips the bits of `target` that `value` has.
    fn atomic_xor[T: Atomic + Integer](target: &mut T, value: T) -> T { replace(target, *target ^ value) }

    /// Sets `target` to `value`.
    #[doc(alias = "atomicExch")]
    fn atomic_swap[T: Atomic](target: &mut T, value: T) -> T { replace(target, value) }

    /// Sets `target` to `value` if it has the bits of `expected`.
    #[doc(alias("atomicCAS", "atomic_cmpxchg"))]
    fn atomic_compare_exchange[T: Atomic](target: &mut T, expected: T, value: T) -> T {
        replace(target, if target.to_raw() == expected.to_raw() { value } else { *target })
    }

    /// Reads an element that other items change.
    fn atomic_load[T: Atomic](source: &T) -> T { *source }

    /// Writes an element that other items read.
    fn atomic_store[T: Atomic](target: &mut T, value: T) { *target = value }
}

composed! {
    atomics:

    /// Orders the item's accesses for the items of `scope`, as [`std::sync::atomic::fence`] does for threads.
    /// Unlike a barrier it waits for no other item, so it may stand anywhere.
    ///
    /// ```
    /// use kernarg::builtins::*;
    ///
    /// /// The last group to finish adds up the sums of all.
    /// #[kernarg::kernel(group_size = 32)]
    /// fn total(x: &[f32], parts: &mut [f32], finished: &mut [usize], sum: &mut [f32]) {
    ///     let part = subgroup_sum(x[global_id(0)]);
    ///     if lane_id() == 0 {
    ///         parts[group_id(0)] = part;
    ///         atomic_fence(MemoryOrder::Release, MemoryScope::Device);
    ///         if atomic_add(&mut finished[0], 1) == group_count(0) - 1 {
    ///             atomic_fence(MemoryOrder::Acquire, MemoryScope::Device);
    ///             sum[0] = parts.iter().sum();
    ///         }
    ///     }
    /// }
    /// # total::definition().check()?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    #[doc(alias("fence", "__threadfence", "__threadfence_block", "mem_fence"))]
    fn atomic_fence(order: MemoryOrder, scope: MemoryScope) {}
}

macro_rules! declare {
    ($($name:ident $relaxed:ident [$($bound:tt)*] ($($argument:ident: $ty:ty),*) -> $output:ty;)*) => {composed! {
        atomics: $(
            #[doc = concat!("[`", stringify!($relaxed), "()`] with an order, which holds for all items of the launch.")]
            fn $name[T: $($bound)*]($($argument: $ty,)* order: MemoryOrder) -> $output { $relaxed($($argument),*) }
        )*
    }};
}
crate::library::atomics::with_ordered!(declare);
