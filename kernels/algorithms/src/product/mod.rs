//! Matrix products.

mod exact;
mod tensor;

use kernarg::builtins::Float;
use kernarg::builtins::tiles::has_tensor_cores;
use kernarg::{Queue, Result, Runtime, Slice, SliceMut, closure};

use crate::arguments::check_len;

/// The shape of a product `c = a · b`, or of a batch of them.
///
/// Each matrix lies row by row with no gaps, and those of a batch one after another. One that lies column by column is the
/// transpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matmul {
    m: usize,
    n: usize,
    k: usize,
    batch: usize,
    transposed: [bool; 2],
    tf32: bool,
}

impl Matmul {
    /// `a` is `m` × `k`, `b` is `k` × `n`, and `c` is `m` × `n`.
    pub const fn new(m: usize, n: usize, k: usize) -> Self {
        Self {
            m,
            n,
            k,
            batch: 1,
            transposed: [false; 2],
            tf32: false,
        }
    }

    /// Whether `a` is stored as its transpose, which is `k` × `m`.
    #[must_use]
    pub const fn transposed_a(self, is_transposed: bool) -> Self {
        Self {
            transposed: [is_transposed, self.transposed[1]],
            ..self
        }
    }

    /// Whether `b` is stored as its transpose, which is `n` × `k`.
    #[must_use]
    pub const fn transposed_b(self, is_transposed: bool) -> Self {
        Self {
            transposed: [self.transposed[0], is_transposed],
            ..self
        }
    }

    /// Makes it `count` products.
    #[must_use]
    pub const fn batch(self, count: usize) -> Self {
        Self {
            batch: count,
            ..self
        }
    }

    /// Lets tensor cores multiply `f32`s, which on every device keeps only 10 bits of each one's fraction.
    #[must_use]
    pub const fn tf32(self, tf32: bool) -> Self {
        Self { tf32, ..self }
    }

    /// Whether parts of this many rows and columns are mostly inside `c`, and are more than half as many as `units`.
    fn fills(self, [rows, columns]: [usize; 2], units: usize) -> bool {
        let parts = self.m.div_ceil(rows) * self.n.div_ceil(columns) * self.batch;
        2 * self.m > rows && 2 * self.n > columns && 2 * parts > units
    }

    fn check(self, name: &str, len: usize, [rows, columns]: [usize; 2]) -> Result<()> {
        let Some(wanted) = self
            .batch
            .checked_mul(rows)
            .and_then(|it| it.checked_mul(columns))
        else {
            refuse!(
                OutOfRange,
                "the size of {} matrices `{name}` of {rows} × {columns} overflows",
                self.batch
            );
        };
        check_len(name, len, "its shape takes", wanted)
    }
}

/// What [`matmul`] multiplies: `f32`, and with the feature `half`, `f16` and `bf16`.
pub trait MatrixElement: sealed::Multiply {}

mod sealed {
    use super::*;

    pub trait Multiply: Float {
        /// No size is zero, and the lengths are those of the shape.
        fn multiply(
            queue: &Queue,
            shape: Matmul,
            a: Slice<'_, Self>,
            b: Slice<'_, Self>,
            c: SliceMut<'_, Self>,
        ) -> Result<()>;
    }
}

impl MatrixElement for f32 {}

impl sealed::Multiply for f32 {
    #[inline]
    fn multiply(
        queue: &Queue,
        shape: Matmul,
        a: Slice<'_, f32>,
        b: Slice<'_, f32>,
        c: SliceMut<'_, f32>,
    ) -> Result<()> {
        if !shape.tf32 {
            exact::multiply(queue, shape, a, b, c, closure!(|x: f32| x))
        } else if has_tensor_cores(queue.device()) && queue.device().runtime() == Runtime::Cuda {
            tensor::multiply(queue, shape, a, b, c)
        } else {
            let shorten = closure!(|x: f32| f32::from_bits(x.to_bits() >> 13 << 13));
            exact::multiply(queue, shape, a, b, c, shorten)
        }
    }
}

#[cfg(feature = "half")]
macro_rules! halves {
    ($($element:ty),*) => {$(
        impl MatrixElement for $element {}

        impl sealed::Multiply for $element {
            #[inline]
            fn multiply(queue: &Queue, shape: Matmul, a: Slice<'_, Self>, b: Slice<'_, Self>, c: SliceMut<'_, Self>) -> Result<()> {
                multiply_halves(queue, shape, a, b, c)
            }
        }
    )*};
}
#[cfg(feature = "half")]
halves!(half::f16, half::bf16);

#[cfg(feature = "half")]
fn multiply_halves<T: tensor::Term>(
    queue: &Queue,
    shape: Matmul,
    a: Slice<'_, T>,
    b: Slice<'_, T>,
    c: SliceMut<'_, T>,
) -> Result<()> {
    match has_tensor_cores(queue.device()) {
        true => tensor::multiply(queue, shape, a, b, c),
        false => exact::multiply(queue, shape, a, b, c, closure!(|x: T| x.cast::<f32>())),
    }
}

/// Sets `c` to the product of `a` and `b`, or each matrix of a batch to its own. Sums are kept in `f32`.
///
/// `f16`, `bf16` and [`Matmul::tf32`] use tensor cores where there are any, whose last bits differ between devices. All other
/// products add each term in turn with `mul_add`, and so are the same on every device.
///
/// ```
/// use kernarg_algorithms::{Matmul, matmul};
///
/// let queue = kernarg::Device::best()?.queue()?;
/// let (a, b) = (queue.upload(&[1.0f32, 2.0, 3.0, 4.0])?, queue.upload(&[1.0, 1.0])?);
/// let mut c = queue.zeros(2)?;
/// matmul(&queue, Matmul::new(2, 1, 2).transposed_a(true), &a, &b, &mut c)?;
/// assert_eq!(queue.download(&c)?, [4.0, 6.0]);
/// # Ok::<(), kernarg::Error>(())
/// ```
///
/// # Errors
/// - `OutOfRange`: the size of a batch of matrices overflows, or the device cannot run groups of 256 items.
#[doc(alias = "gemm")]
pub fn matmul<'a, 'b, 'c, T: MatrixElement>(
    queue: &Queue,
    shape: Matmul,
    a: impl Into<Slice<'a, T>>,
    b: impl Into<Slice<'b, T>>,
    c: impl Into<SliceMut<'c, T>>,
) -> Result<()> {
    let (a, b, c, Matmul { m, n, k, .. }) = (a.into(), b.into(), c.into(), shape);
    shape.check("a", a.len(), [m, k])?;
    shape.check("b", b.len(), [k, n])?;
    shape.check("c", c.len(), [m, n])?;
    match c.is_empty() || k == 0 {
        true => queue.fill(c, T::ZERO),
        false => T::multiply(queue, shape, a, b, c),
    }
}
