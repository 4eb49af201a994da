//! Parallel algorithms for every device that [`kernarg`] reaches, written as safe `#[kernel]`s.
//!
//! ```
//! use kernarg::{Device, closure};
//! use kernarg_algorithms::{exclusive_sum, select, sort, sum};
//!
//! let queue = Device::best()?.queue()?;
//! let (mut x, mut y) = (queue.upload(&[3, 1, 4, 1, 5])?, queue.zeros(5)?);
//! assert_eq!(sum(&queue, &x)?, 14);
//!
//! sort(&queue, &mut x)?;
//! exclusive_sum(&queue, &x, &mut y)?;
//! assert_eq!(queue.download(&y)?, [0, 1, 2, 5, 9]);
//!
//! let count = select(&queue, &x, &mut y, closure!(|x: i32| x > 1))?;
//! assert_eq!(queue.download(y.slice(..count)?)?, [3, 4, 5]);
//! # Ok::<(), kernarg::Error>(())
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Each element | [`map`], [`map_in_place`], [`zip`], [`tabulate`], [`gather`], [`scatter`] |
//! | One result | [`sum`], [`min`], [`max`], [`arg_min`], [`arg_max`], [`reduce`] |
//! | Running results | [`inclusive_sum`], [`exclusive_sum`], [`inclusive_scan`], [`exclusive_scan`] |
//! | Rows and segments | [`reduce_rows`], [`reduce_segments`], [`inclusive_scan_rows`] and their kin |
//! | Some of the elements | [`select`], [`partition`], [`unique`], [`top_k`], [`bottom_k`] |
//! | Order | [`sort`], [`sort_by_key`], and each of them descending |
//! | Counts | [`histogram`], [`histogram_by`] |
//! | Random numbers | [`fill_uniform`], [`fill_normal`], [`fill_bits`], and [`Philox`] in a kernel |
//! | Matrix products | [`matmul`] |
//! | Your own kernels | The modules [`subgroup`] and [`group`] |
//!
//! # Calls
//!
//! A function takes `&buffer`, `&mut buffer` or a slice, of any length and at any offset. It queues a few launches
//! and returns, takes its scratch memory from the device's pool, and can be recorded in a graph.
//!
//! One that returns a result, such as [`sum`], waits for it, and so cannot be recorded. Each has a twin such as
//! [`sum_into`], which leaves the result in a slice of one element.
//!
//! # Operators
//!
//! An operator is a [`closure!`](kernarg::closure), which can capture and call whatever is marked
//! [`#[device]`](kernarg::device). An element is a number, or a `Pod` type with that mark.
//!
//! One that combines two elements must be associative, and gets the earlier one first. It need not commute, and
//! needs no identity: the `initial` value takes part once, ahead of all elements. How the elements are grouped
//! depends only on their number and on the kind of device, so floats give the same bits on every run.
//!
//! # Errors
//!
//! Beside those of any launch, these come before an argument is written:
//!
//! - `InvalidArgument`: lengths that do not match.
//! - `OutOfMemory`: there is no room for the scratch memory.
//!
//! What only the device can see, such as an index out of range or a panic in an operator, is a `KernelFault` at the next
//! wait or download. The outputs are then unspecified.
#![forbid(unsafe_code)]

/// Returns an error made from a kind's name and a format string.
macro_rules! refuse {
    ($kind:ident, $($format:tt)+) => {
        return Err(kernarg::Error::new(kernarg::ErrorKind::$kind, format_args!($($format)+)))
    };
}

mod arguments;
mod counting;
mod elements;
mod extremes;
pub mod group;
mod keys;
mod parts;
mod product;
mod random;
mod reduction;
mod scan;
mod segments;
mod selection;
mod sorting;
mod style;
pub mod subgroup;
mod sweep;
mod top;

pub use counting::{histogram, histogram_by};
pub use elements::{gather, map, map_in_place, scatter, tabulate, zip};
pub use extremes::{arg_max, arg_max_into, arg_min, arg_min_into, max, max_into, min, min_into};
pub use product::{Matmul, MatrixElement, matmul};
pub use random::{Philox, fill_bits, fill_normal, fill_uniform};
pub use reduction::{reduce, reduce_into, reduce_rows, sum, sum_into};
pub use scan::{exclusive_scan, exclusive_sum, inclusive_scan, inclusive_sum};
pub use segments::{exclusive_scan_rows, exclusive_scan_segments, reduce_segments};
pub use segments::{inclusive_scan_rows, inclusive_scan_segments};
pub use selection::{partition, partition_into, select, select_into, unique, unique_into};
pub use sorting::{sort, sort_by_key, sort_by_key_descending, sort_descending};
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use style::{Style, with_style};
pub use top::{bottom_k, top_k};

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/algorithms.md")]
struct Manual;
