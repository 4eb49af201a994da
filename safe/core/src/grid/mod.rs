//! How many items a launch runs, and in what groups.

mod plan;
mod shape;

pub use plan::Plan;
pub use shape::Shape;

/// A size along one, two or three axes, x first: a `usize` or an array of them.
pub trait Extent: sealed::Sealed {}

mod sealed {
    pub trait Sealed {
        const AXES: u8;
        /// With 1 along the unused axes.
        fn padded(self) -> [usize; 3];
    }
}

macro_rules! extents {
    ($($extent:ty, $axes:literal, $pattern:pat => $padded:expr;)*) => {$(
        impl Extent for $extent {}

        impl sealed::Sealed for $extent {
            const AXES: u8 = $axes;

            #[inline]
            fn padded(self) -> [usize; 3] {
                let $pattern = self;
                $padded
            }
        }
    )*};
}

extents! {
    usize, 1, x => [x, 1, 1];
    [usize; 1], 1, [x] => [x, 1, 1];
    [usize; 2], 2, [x, y] => [x, y, 1];
    [usize; 3], 3, all => all;
}

/// The items of a launch. An empty grid is valid, and runs nothing.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[must_use]
pub struct Grid {
    axes: u8,
    /// Of groups if `group` is set, and else of items.
    count: [usize; 3],
    group: Option<[usize; 3]>,
    shared_bytes: usize,
    offset: [usize; 3],
}

impl Grid {
    /// This many items, in groups of a size that kernarg chooses.
    ///
    /// A `#[kernel]` runs exactly that many. So does foreign code on OpenCL and HSA; on CUDA it
    /// is rounded up to whole blocks, so the kernel must check its index.
    #[inline]
    pub fn items<E: Extent>(items: E) -> Self {
        Self {
            axes: E::AXES,
            count: items.padded(),
            group: None,
            shared_bytes: 0,
            offset: [0; 3],
        }
    }

    /// `count` groups (CUDA: blocks) of `size` items each.
    #[inline]
    pub fn groups<C: Extent, S: Extent>(count: C, size: S) -> Self {
        Self {
            axes: C::AXES.max(S::AXES),
            count: count.padded(),
            group: Some(size.padded()),
            shared_bytes: 0,
            offset: [0; 3],
        }
    }

    /// Makes the global ids start at `offset`, for OpenCL C's `get_global_id` and `get_global_offset`.
    ///
    /// Other languages have no such thing. A launch on CUDA or of a `#[kernel]` refuses it, and HIP ignores it.
    #[inline]
    pub fn offset<E: Extent>(self, offset: E) -> Self {
        let padded = offset.padded();
        Self {
            axes: self.axes.max(E::AXES),
            offset: std::array::from_fn(|axis| {
                if axis < E::AXES.into() {
                    padded[axis]
                } else {
                    0
                }
            }),
            ..self
        }
    }

    /// Gives each group `bytes` of dynamic shared memory.
    ///
    /// A `#[kernel]` finds it in its `shared_slice`, and CUDA C in an `extern __shared__` array. In
    /// OpenCL C each `local` pointer parameter gets that many bytes, and is left out of the arguments.
    /// [`LocalMemory`](crate::LocalMemory) gives each a size of its own instead.
    #[inline]
    pub fn shared_memory(self, bytes: usize) -> Self {
        Self {
            shared_bytes: bytes,
            ..self
        }
    }
}
