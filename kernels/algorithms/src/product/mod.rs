//! Matrix products.

mod exact;
mod tensor;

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
pub trait MatrixElement: tensor::Term {}

impl MatrixElement for f32 {}
#[cfg(feature = "half")]
impl MatrixElement for half::f16 {}
#[cfg(feature = "half")]
impl MatrixElement for half::bf16 {}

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
    if c.is_empty() || k == 0 {
        return queue.fill(c, T::ZERO);
    }
    // Only NVIDIA's tensor cores take tf32.
    let device = queue.device();
    let suits_cores = size_of::<T>() == 2 || (shape.tf32 && device.runtime() == Runtime::Cuda);
    if suits_cores && has_tensor_cores(device) {
        tensor::multiply(queue, shape, a, b, c)
    } else if const { size_of::<T>() == 4 } && shape.tf32 {
        let shorten = closure!(|x: T| f32::from_bits(x.cast::<f32>().to_bits() >> 13 << 13));
        exact::multiply(queue, shape, a, b, c, shorten)
    } else {
        exact::multiply(queue, shape, a, b, c, closure!(|x: T| x.cast::<f32>()))
    }
}
