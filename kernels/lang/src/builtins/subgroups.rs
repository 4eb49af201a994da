//! What the lanes of a subgroup do together.

use super::{Integer, Number, Value};

builtins! {
    /// `value` as the lane `lane` has it. Where there is no such lane, each shuffle gives the
    /// item's own.
    ///
    /// A struct, an enum, an array or a tuple takes a shuffle for each number in it.
    #[doc(alias = "__shfl_sync")]
    fn shuffle[T: Value](value: T, lane: usize) -> T { value }

    /// `value` as the lane that is `distance` lower has it.
    fn shuffle_up[T: Value](value: T, distance: usize) -> T { value }

    /// `value` as the lane that is `distance` higher has it.
    fn shuffle_down[T: Value](value: T, distance: usize) -> T { value }

    /// `value` as the lane `lane_id() ^ mask` has it.
    fn shuffle_xor[T: Value](value: T, mask: usize) -> T { value }

    /// The sum of `value` over the subgroup. Floats are added in the same order on every device.
    #[doc(alias = "sub_group_reduce_add")]
    fn subgroup_sum[T: Number](value: T) -> T { value }

    /// The product of `value` over the subgroup.
    fn subgroup_product[T: Number](value: T) -> T { value }

    /// The least `value` in the subgroup.
    fn subgroup_min[T: Number](value: T) -> T { value }

    /// The greatest `value` in the subgroup.
    fn subgroup_max[T: Number](value: T) -> T { value }

    /// The bits that `value` has in every lane.
    fn subgroup_and[T: Integer](value: T) -> T { value }

    /// The bits that `value` has in any lane.
    fn subgroup_or[T: Integer](value: T) -> T { value }

    /// The bits that `value` has in an odd number of lanes.
    fn subgroup_xor[T: Integer](value: T) -> T { value }

    /// Whether `condition` holds in any lane.
    #[doc(alias("__any_sync", "sub_group_any", "vote"))]
    fn subgroup_any(condition: bool) -> bool { condition }

    /// Whether `condition` holds in every lane.
    #[doc(alias("__all_sync", "sub_group_all"))]
    fn subgroup_all(condition: bool) -> bool { condition }

    /// The lanes in which `condition` holds, with lane 0 as the lowest bit.
    #[doc(alias("__ballot_sync", "sub_group_ballot"))]
    fn subgroup_ballot(condition: bool) -> u32 { condition.into() }
}

composed! {
    subgroups:

    /// Combines `value` over the lanes up to and with the item's own. `combine` gets the lower lanes first,
    /// and should be associative.
    ///
    /// The order is the same on every device: for d in 1, 2, 4, 8 and 16, all lanes i from d on take
    /// `combine(v[i - d], v[i])` at once.
    ///
    /// ```
    /// use kernarg::builtins::{global_id, subgroup_inclusive_scan};
    ///
    /// #[kernarg::kernel]
    /// fn running_maximum(x: &mut [f32]) {
    ///     x[global_id(0)] = subgroup_inclusive_scan(x[global_id(0)], f32::max);
    /// }
    /// # running_maximum::definition().check()?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    fn subgroup_inclusive_scan[T: Value, F: FnMut(T, T) -> T](value: T, combine: F) -> T { value }

    /// What [`subgroup_inclusive_scan()`] gives the lane below, or `None` in lane 0.
    fn subgroup_exclusive_scan[T: Value, F: FnMut(T, T) -> T](value: T, combine: F) -> Option<T> { None }

    /// The sum of `value` over the lanes up to and with the item's own, in the order of
    /// [`subgroup_inclusive_scan()`].
    #[doc(alias("sub_group_scan_inclusive_add", "prefix_sum"))]
    fn subgroup_inclusive_sum[T: Number](value: T) -> T { value }

    /// What [`subgroup_inclusive_sum()`] gives the lane below, or zero in lane 0.
    #[doc(alias = "sub_group_scan_exclusive_add")]
    fn subgroup_exclusive_sum[T: Number](value: T) -> T { T::ZERO }
}
