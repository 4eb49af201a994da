//! What a [`#[kernel]`](macro@crate::kernel) can call, and the bounds of generic kernels.
//!
//! Called from plain host code, as when a test calls a `#[device]` function, each function acts as
//! in a grid of one item.
//!
//! # The standard library
//!
//! | Of | A kernel has |
//! |---|---|
//! | Integers, to 128 bits | The `checked_`, `overflowing_`, `saturating_` and `wrapping_` families, bit counts and rotations, `pow` `isqrt` `ilog` and its kin, `abs_diff` `div_ceil` `midpoint` and the other roundings, conversions to and from bytes, and the methods of [`Number`] and [`Integer`] |
//! | Floats | Those of [`Number`] and [`Float`], `div_euclid` `rem_euclid` `midpoint` `total_cmp` `is_normal` `is_subnormal` `next_up` `next_down`, bytes, and for `f16` and `bf16`, `to_f32` and `to_f64` |
//! | `Option`, `Result`, `Ordering`, `bool` | The tests, the combinators, `unwrap` and its kin, `take` `replace` `insert` `get_or_insert`, `then` `then_some` |
//! | Slices and arrays | `len` `get` `first` `last` `split_at` `split_first` `first_chunk` `as_chunks` `as_flattened` and their kin, `iter` `chunks` `chunks_exact` `rchunks` `windows`, `contains` `starts_with` `ends_with`, `fill` `copy_from_slice` `copy_within` `swap` `reverse` `rotate_left`, `binary_search` `partition_point` `is_sorted`, `map` `each_ref`; `sort` and its kin, by insertion, so only for a few elements |
//! | `Reverse`, `Wrapping` | Comparisons, and the second's binary operators but for `/` and `%` |
//! | Ranges | `contains` `is_empty` `len`, and those of integers are iterators |
//! | Adaptors | `map` `zip` `enumerate` `rev` `skip` `take` `step_by` `chain` `cycle` `filter` `filter_map` `flat_map` `flatten` `skip_while` `take_while` `map_while` `scan` `inspect` `copied` `cloned` `fuse` `peekable` `by_ref` |
//! | Consumers | `for`, `next` `next_back` `nth` `last` `count` `len` `fold` `rfold` `try_fold` `reduce` `for_each` `try_for_each` `sum` `product` `any` `all` `find` `rfind` `find_map` `position` `rposition` `min` `max` and their kin, `eq` `is_sorted` |
//! | Functions | `array::from_fn`, `mem::{swap, replace, take, size_of, align_of}`, `cmp::{min, max}` and their kin, `iter::{zip, once, empty, repeat, repeat_n, repeat_with, from_fn, successors}`, `drop`, `identity` |
//! | Traits | The operators, `Index` `IndexMut` `PartialEq` `PartialOrd` `Ord` `Default` `From` `Into` `TryFrom` `TryInto` `AsRef` `AsMut` `Iterator` `DoubleEndedIterator` `ExactSizeIterator` `IntoIterator` `Sum` `Product`, which your types can implement, and a derived `Clone` |
//!
//! # Barriers
//!
//! Every item of a group must reach each [`barrier`]. A kernel in which only some may is refused before
//! it runs.
//!
//! # Subgroups
//!
//! A subgroup has 32 items on every device. On CUDA it is a warp, and on HSA a wavefront or half of one. On OpenCL its
//! functions are emulated with shared memory and barriers, except on NVIDIA's from `sm_70` on.
//!
//! Every lane of a subgroup must reach each of its functions, but the other subgroups need not. So the
//! conditions around such a function, and those of any `return`, `break` or `continue` ahead of it, may
//! use what is the same for the whole group, and these:
//!
//! - [`subgroup_id()`], or [`local_index()`] divided by a multiple of 32, or tested to be below one.
//! - The same of `local_id(0)` and `global_id(0)`, and the ids along y and z themselves, where the kernel's
//!   `group_size` lays subgroups out so. One whose x is a multiple of 32 always does.
//! - The results of reductions, votes and ballots.
//! - That of [`shuffle()`] from one lane that is sure to exist: lane 0, or if `group_size` has a multiple of
//!   32 items, a constant below 32, `n % 32` or the `j` of `for j in 0..32`.
//! - What is computed from those, or loaded with them from a `&[T]`.
//!
//! ```
//! use kernarg::builtins::{group_id, lane_id, subgroup_id, subgroup_sum};
//!
//! #[kernarg::kernel(group_size = 128)]
//! fn sum_rows(rows: &[[f32; 32]], sums: &mut [f32]) {
//!     let row = group_id(0) * 4 + subgroup_id();
//!     if row >= rows.len() {
//!         return;
//!     }
//!     let sum = subgroup_sum(rows[row][lane_id()]);
//!     if lane_id() == 0 {
//!         sums[row] = sum;
//!     }
//! }
//! # sum_rows::definition().check()?;
//! # Ok::<(), kernarg::Error>(())
//! ```
//!
//! Subgroup functions pass values, and order no access to memory.
//!
//! # Atomics
//!
//! They apply to an element of a buffer or a shared array. Those that change the element give what it
//! was before. They are relaxed, and order no other access, unless they take a [`MemoryOrder`] or stand
//! beside an [`atomic_fence()`]. Even so, no item may wait for another, which may not have started.

use bytemuck::Pod;

pub use super::data::Value;
pub use super::number::{Atomic, Float, Integer, Number};
pub use super::sequence::{Array, Array2, Array3};

/// The number of items in a subgroup, on every device. A group's last subgroup may have fewer.
pub const SUBGROUP_SIZE: usize = kernarg_compiler::SUBGROUP_SIZE as usize;

/// Declares each function together with the type that holds its twin.
macro_rules! builtins {
    ($($(#[$attribute:meta])* fn $name:ident $([$($generics:tt)*])? ($($input:tt)*) $(-> $output:ty)? $body:block)*) => {$(
        $(#[$attribute])*
        #[allow(unused_variables)]
        pub fn $name $(<$($generics)*>)? ($($input)*) $(-> $output)? $body

        #[doc(hidden)]
        #[derive(Debug)]
        #[allow(non_camel_case_types)]
        pub enum $name {}
    )*};
}

/// The same for functions whose twins are written in the kernel language, in this module of the library.
macro_rules! composed {
    ($module:ident: $($(#[$attribute:meta])* fn $name:ident $([$($generics:tt)*])? ($($input:tt)*) $(-> $output:ty)? $body:block)*) => {$(
        $(#[$attribute])*
        #[allow(unused_variables)]
        pub fn $name $(<$($generics)*>)? ($($input)*) $(-> $output)? $body

        #[doc(hidden)]
        pub use crate::library::$module::$name;
    )*};
}

pub mod approx;
mod atomics;
mod maths;
pub mod narrow;
mod subgroups;
pub mod target;
pub mod tiles;

pub use atomics::*;
pub use maths::{erf, rsqrt};
pub use subgroups::*;

builtins! {
    /// The item's position in the grid along `axis`, which is 0 for x, 1 for y and 2 for z.
    #[doc(alias = "get_global_id")]
    fn global_id(axis: usize) -> usize { 0 }

    /// The number of items in the grid along `axis`.
    #[doc(alias = "get_global_size")]
    fn global_size(axis: usize) -> usize { 1 }

    /// The item's position in its group along `axis`.
    #[doc(alias("get_local_id", "threadIdx"))]
    fn local_id(axis: usize) -> usize { 0 }

    /// The number of items in a group along `axis`.
    #[doc(alias("get_local_size", "blockDim", "group_size"))]
    fn local_size(axis: usize) -> usize { 1 }

    /// The position of the item's group along `axis`.
    #[doc(alias("get_group_id", "blockIdx"))]
    fn group_id(axis: usize) -> usize { 0 }

    /// The number of groups along `axis`.
    #[doc(alias("get_num_groups", "gridDim"))]
    fn group_count(axis: usize) -> usize { 1 }

    /// The item's number in its group, where x runs fastest.
    #[doc(alias = "get_local_linear_id")]
    fn local_index() -> usize { 0 }

    /// The number of the item's subgroup in its group: [`local_index()`] over [`SUBGROUP_SIZE`].
    #[doc(alias("get_sub_group_id", "warp"))]
    fn subgroup_id() -> usize { 0 }

    /// The item's number in its subgroup.
    #[doc(alias = "get_sub_group_local_id")]
    fn lane_id() -> usize { 0 }

    /// Waits for all items of the group. After it, each sees what the others wrote before it.
    #[doc(alias = "__syncthreads")]
    fn barrier() {}

    /// Memory that the items of a group share. It starts as zero.
    ///
    /// Each call in the source, and each path of calls to it, has memory of its own. Called from
    /// plain host code, it makes an allocation that is never freed.
    ///
    /// ```
    /// use kernarg::builtins::{barrier, global_id, local_id, shared};
    ///
    /// #[kernarg::kernel(group_size = 64)]
    /// fn reverse_groups(data: &mut [u32]) {
    ///     let tile = shared::<[u32; 64]>();
    ///     tile[local_id(0)] = data[global_id(0)];
    ///     barrier();
    ///     data[global_id(0)] = tile[63 - local_id(0)];
    /// }
    /// # reverse_groups::definition().check()?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    #[doc(alias("__shared__", "__local"))]
    fn shared[T: Value + Pod]() -> &'static mut T { Box::leak(bytemuck::zeroed_box()) }

    /// As [`shared()`], but it starts with any values, which saves a barrier and the time to clear it.
    fn shared_unzeroed[T: Value + Pod]() -> &'static mut T { shared() }

    /// Shared memory whose size the launch gives with [`Grid::shared_memory`](kernarg_core::Grid::shared_memory).
    /// It has as many elements as fit those bytes, and starts as zero.
    ///
    /// A kernel has one such slice at most; `split_at_mut` makes several of it. In plain host code it is empty.
    ///
    /// ```
    /// use kernarg::builtins::{barrier, global_id, local_id, shared_slice};
    ///
    /// #[kernarg::kernel]
    /// fn reverse_groups(data: &mut [u32]) {
    ///     let tile = shared_slice::<u32>();
    ///     tile[local_id(0)] = data[global_id(0)];
    ///     barrier();
    ///     data[global_id(0)] = tile[tile.len() - 1 - local_id(0)];
    /// }
    ///
    /// let (queue, mut data) = (kernarg::Device::best()?.queue()?, [1, 2, 3, 4, 5, 6]);
    /// let grid = kernarg::Grid::groups(2, 3).shared_memory(3 * 4);
    /// reverse_groups::launch(&queue, grid, kernarg::InOut(&mut data))?;
    /// assert_eq!(data, [3, 2, 1, 6, 5, 4]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    fn shared_slice[T: Value + Pod]() -> &'static mut [T] { &mut [] }

    /// As [`shared_slice()`], but it starts with any values.
    fn shared_slice_unzeroed[T: Value + Pod]() -> &'static mut [T] { &mut [] }

    /// `from[start..start + N]`, where `N` is a power of two.
    ///
    /// Numbers that are aligned to their size in all are read in one access, or in one for each 128 bits. Other
    /// elements are read one by one.
    ///
    /// ```
    /// use kernarg::builtins::{global_id, load_vector, store_vector};
    ///
    /// #[kernarg::kernel]
    /// fn copy_by_fours(from: &[f32], to: &mut [f32]) {
    ///     let start = 4 * global_id(0);
    ///     store_vector(to, start, load_vector::<f32, 4>(from, start));
    /// }
    /// # copy_by_fours::definition().check()?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Panics
    /// In plain host code, if the range is outside the slice. In a kernel that is a fault.
    #[doc(alias("vload4", "float4"))]
    fn load_vector[T: Value + Pod, const N: usize](from: &[T], start: usize) -> [T; N] {
        std::array::from_fn(|lane| from[start..][lane])
    }

    /// Writes `to[start..start + N]`, as [`load_vector()`] reads it.
    ///
    /// # Panics
    /// In plain host code, if the range is outside the slice. In a kernel that is a fault.
    #[doc(alias = "vstore4")]
    fn store_vector[T: Value + Pod, const N: usize](to: &mut [T], start: usize, values: [T; N]) {
        to[start..][..N].copy_from_slice(&values);
    }

    /// The bytes of `value` as a `B`, which gets the first of them if it is smaller, and zeros after them if it is larger.
    ///
    /// ```
    /// use kernarg::builtins::reinterpret;
    ///
    /// assert_eq!(reinterpret::<_, [u32; 2]>(1.0f32), [0x3f80_0000, 0]);
    /// assert_eq!(reinterpret::<_, u16>([1u8, 2, 3]), 0x0201);
    /// ```
    #[doc(alias("transmute", "bit_cast", "cast"))]
    fn reinterpret[A: Value + Pod, B: Value + Pod](value: A) -> B {
        let (mut result, len) = (B::zeroed(), size_of::<A>().min(size_of::<B>()));
        bytemuck::bytes_of_mut(&mut result)[..len].copy_from_slice(&bytemuck::bytes_of(&value)[..len]);
        result
    }
}
