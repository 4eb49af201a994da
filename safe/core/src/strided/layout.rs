//! Where the elements of a box lie.

use kernarg_hal::{Result, bail};

/// A shape and its strides in elements, x first. The stride of x is 1, and each other stride is at
/// least the span of the axes before it, so no two elements coincide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<const N: usize> {
    pub(crate) shape: [usize; N],
    pub(crate) strides: [usize; N],
}

impl<const N: usize> Layout<N> {
    /// The layout of `len` elements with no gaps.
    pub(crate) fn dense(shape: [usize; N], len: usize) -> Result<Self> {
        const { assert!(N >= 1 && N <= 3, "a view has one, two or three axes") };
        let mut count = Some(1usize);
        let strides = shape.map(|size| {
            let stride = count.unwrap_or(0);
            count = count.and_then(|count| count.checked_mul(size));
            stride
        });
        if count != Some(len) && !(len == 0 && shape.contains(&0)) {
            bail!(
                OutOfRange,
                "a shape of {shape:?} does not match {len} elements"
            );
        }
        Ok(Self { shape, strides })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    /// The elements from the first to the last, gaps included.
    pub(crate) fn span_len(&self) -> usize {
        if self.is_empty() {
            return 0;
        }
        1 + (0..N)
            .map(|axis| (self.shape[axis] - 1) * self.strides[axis])
            .sum::<usize>()
    }

    /// The box of `shape` at `origin`, and the range of elements that it reaches.
    pub(crate) fn part(
        &self,
        origin: [usize; N],
        shape: [usize; N],
    ) -> Result<(Self, std::ops::Range<usize>)> {
        check_box(origin, shape, self.shape)?;
        let part = Self { shape, ..*self };
        let start = match part.is_empty() {
            true => 0,
            false => (0..N).map(|axis| origin[axis] * self.strides[axis]).sum(),
        };
        Ok((part, start..start + part.span_len()))
    }
}

/// Fails unless the box of `shape` at `origin` lies inside `whole`.
pub(crate) fn check_box<const N: usize>(
    origin: [usize; N],
    shape: [usize; N],
    whole: [usize; N],
) -> Result<()> {
    let inside = |axis: usize| {
        origin[axis]
            .checked_add(shape[axis])
            .is_some_and(|end| end <= whole[axis])
    };
    if !(0..N).all(inside) {
        bail!(
            OutOfRange,
            "a box of {shape:?} at {origin:?} is not inside a view of {whole:?}"
        );
    }
    Ok(())
}
