//! The shapes of matrix products, and their checks against buffers.

use std::ffi::{c_int, c_void};

use kernarg_core::Result;

use crate::element::{Float, is_double};
use crate::sys::cublas::{cublasComputeType_t, cublasOperation_t};

/// How a matrix lies in a buffer, from the buffer's first element on. All sizes count elements.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    is_row_major: bool,
    pitch: usize,
    stride: Option<usize>,
}

impl Matrix {
    /// One row after another, as in C, NumPy and PyTorch.
    pub const fn row_major(rows: usize, columns: usize) -> Self {
        Self::column_major(columns, rows).transposed()
    }

    /// One column after another, as in Fortran and BLAS.
    pub const fn column_major(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            is_row_major: false,
            pitch: rows,
            stride: None,
        }
    }

    /// The same elements, with rows as columns. Nothing is moved.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            is_row_major: !self.is_row_major,
            ..self
        }
    }

    /// Puts this many elements from the start of one stored row or column to that of the next.
    #[doc(alias = "lda", alias = "leading dimension")]
    #[must_use]
    pub const fn pitch(self, pitch: usize) -> Self {
        Self { pitch, ..self }
    }

    /// Puts this many elements from one matrix of a [batch](Gemm::batch) to the next. Zero uses one matrix
    /// for all. Without it, each starts a pitch after the last row or column of the one before.
    #[must_use]
    pub const fn stride(self, stride: usize) -> Self {
        Self {
            stride: Some(stride),
            ..self
        }
    }

    /// The length of a stored row or column, and how many of them there are.
    fn lines(&self) -> (usize, usize) {
        match self.is_row_major {
            true => (self.columns, self.rows),
            false => (self.rows, self.columns),
        }
    }

    /// This as cuBLAS takes it, in a `batch` of them.
    fn stored(&self, name: &'static str, batch: usize) -> Result<Stored> {
        let ((line, lines), pitch) = (self.lines(), self.pitch);
        if pitch < line {
            refuse!(
                InvalidArgument,
                "`{name}` has a pitch of {pitch}, but each of its lines has {line} elements"
            );
        }
        let ints = (line.try_into(), lines.try_into(), pitch.max(1).try_into());
        let (Ok(rows), Ok(columns), Ok(ld)) = ints else {
            refuse!(
                OutOfRange,
                "`{name}` has a size or a pitch above cuBLAS's {}",
                c_int::MAX
            );
        };
        let stride = self.stride.unwrap_or(pitch * lines);
        let len = match line * lines == 0 || batch == 0 {
            true => Some(0),
            false => (stride.checked_mul(batch - 1))
                .and_then(|last| last.checked_add((lines - 1) * pitch + line)),
        };
        let (Some(len), Ok(stride)) = (len, stride.try_into()) else {
            refuse!(
                OutOfRange,
                "the size of {batch} matrices `{name}`, {stride} elements apart, overflows"
            );
        };
        Ok(Stored {
            name,
            operation: match self.is_row_major {
                true => cublasOperation_t::CUBLAS_OP_T,
                false => cublasOperation_t::CUBLAS_OP_N,
            },
            rows,
            columns,
            ld,
            stride,
            len,
        })
    }
}

/// The product `c = alpha · a · b + beta · c`, or a batch of them.
///
/// Sums are kept in `f32`, or in `f64` if the elements are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gemm {
    a: Matrix,
    b: Matrix,
    c: Matrix,
    scale: [f64; 2],
    batch: usize,
    tf32: bool,
}

impl Gemm {
    /// `c = a · b`, for matrices that lie as these say.
    pub const fn new(a: Matrix, b: Matrix, c: Matrix) -> Self {
        Self {
            a,
            b,
            c,
            scale: [1.0, 0.0],
            batch: 1,
            tf32: false,
        }
    }

    /// `c = a · b`, where `a` is `m` × `k` and `b` is `k` × `n`, and all lie row by row with no gaps.
    pub const fn row_major(m: usize, n: usize, k: usize) -> Self {
        let (a, b) = (Matrix::row_major(m, k), Matrix::row_major(k, n));
        Self::new(a, b, Matrix::row_major(m, n))
    }

    /// Sets `alpha` and `beta`, which are rounded to the type of the sums. If `beta` is zero, `c` is not read.
    #[must_use]
    pub const fn scale(self, alpha: f64, beta: f64) -> Self {
        Self {
            scale: [alpha, beta],
            ..self
        }
    }

    /// Makes it `count` products, whose matrices are a [stride](Matrix::stride) apart.
    #[doc(alias = "strided batched")]
    #[must_use]
    pub const fn batch(self, count: usize) -> Self {
        Self {
            batch: count,
            ..self
        }
    }

    /// Lets tensor cores multiply `f32`s, which keeps only 10 bits of each one's fraction.
    #[must_use]
    pub const fn tf32(self, tf32: bool) -> Self {
        Self { tf32, ..self }
    }

    /// This as cuBLAS takes it.
    #[inline]
    pub(crate) fn product<T: Float>(&self) -> Result<Product> {
        let Self { a, b, c, batch, .. } = *self;
        if a.columns != b.rows || (a.rows, b.columns) != (c.rows, c.columns) {
            let [a, b, c] = [a, b, c].map(|matrix| format!("{} × {}", matrix.rows, matrix.columns));
            refuse!(
                InvalidArgument,
                "`a` is {a} and `b` is {b}, whose product `c` cannot be {c}"
            );
        }
        // cuBLAS writes columns. A `c` of rows is the transpose, which is bᵀ · aᵀ.
        let is_swapped = c.is_row_major;
        let turn = |matrix: Matrix| {
            if is_swapped {
                matrix.transposed()
            } else {
                matrix
            }
        };
        let Ok(count) = batch.try_into() else {
            refuse!(
                OutOfRange,
                "a batch of {batch} is above cuBLAS's {}",
                c_int::MAX
            );
        };
        let product = Product {
            a: turn(a).stored("a", batch)?,
            b: turn(b).stored("b", batch)?,
            c: turn(c).stored("c", batch)?,
            is_swapped,
            // It is one of the sizes of `a`.
            k: a.columns as c_int,
            batch: count,
            compute: match size_of::<T>() {
                8 => cublasComputeType_t::CUBLAS_COMPUTE_64F,
                4 if self.tf32 => cublasComputeType_t::CUBLAS_COMPUTE_32F_FAST_TF32,
                _ => cublasComputeType_t::CUBLAS_COMPUTE_32F,
            },
            scale: self.scale.map(Factor::of::<T>),
        };
        if batch > 1 && product.c.overlaps_in(batch) {
            let stride = product.c.stride;
            refuse!(
                InvalidArgument,
                "with a stride of {stride}, the matrices `c` of a batch would overlap"
            );
        }
        Ok(product)
    }
}

/// The product `y = alpha · a · x + beta · y` of a matrix and a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gemv(pub(crate) Gemm);

impl Gemv {
    /// `y = a · x`, for a matrix that lies as `a` says.
    pub const fn new(a: Matrix) -> Self {
        let (x, y) = (
            Matrix::column_major(a.columns, 1),
            Matrix::column_major(a.rows, 1),
        );
        Self(Gemm::new(a, x, y))
    }

    /// As [`Gemm::scale`].
    #[must_use]
    pub const fn scale(self, alpha: f64, beta: f64) -> Self {
        Self(self.0.scale(alpha, beta))
    }
}

/// A batch of matrices that lie column by column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    pub(crate) name: &'static str,
    /// Whether the product takes the transpose of what is stored.
    pub(crate) operation: cublasOperation_t,
    pub(crate) rows: c_int,
    pub(crate) columns: c_int,
    pub(crate) ld: c_int,
    pub(crate) stride: i64,
    /// From the first element to the last.
    pub(crate) len: usize,
}

impl Stored {
    /// The part of a buffer of `len` elements that it takes.
    #[inline]
    pub(crate) fn within(&self, len: usize) -> Result<std::ops::RangeTo<usize>> {
        if len < self.len {
            let (name, needed) = (self.name, self.len);
            refuse!(
                InvalidArgument,
                "`{name}` has {len} elements, but its shape takes {needed}"
            );
        }
        Ok(..self.len)
    }

    /// `false` if the matrices lie one after another, or side by side within the pitch.
    fn overlaps_in(&self, batch: usize) -> bool {
        let (rows, columns, ld) = (
            i128::from(self.rows),
            i128::from(self.columns),
            i128::from(self.ld),
        );
        let stride = i128::from(self.stride);
        let are_side_by_side = stride >= rows && stride * (batch as i128 - 1) + rows <= ld;
        self.len > 0 && !are_side_by_side && stride < (columns - 1) * ld + rows
    }
}

/// `alpha` or `beta`, in the type of the sums.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Factor {
    Single(f32),
    Double(f64),
}

impl Factor {
    fn of<T: Float>(value: f64) -> Self {
        match is_double::<T>() {
            true => Self::Double(value),
            false => Self::Single(value as f32),
        }
    }

    pub(crate) fn as_ptr(&self) -> *const c_void {
        match self {
            Self::Single(value) => std::ptr::from_ref(value).cast(),
            Self::Double(value) => std::ptr::from_ref(value).cast(),
        }
    }
}

/// A [`Gemm`] that has been checked, in cuBLAS's terms. `c` is never transposed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Product {
    pub(crate) a: Stored,
    pub(crate) b: Stored,
    pub(crate) c: Stored,
    is_swapped: bool,
    pub(crate) k: c_int,
    pub(crate) batch: c_int,
    pub(crate) compute: cublasComputeType_t,
    pub(crate) scale: [Factor; 2],
}

impl Product {
    /// What belongs to `a` and to `b`, in the order in which cuBLAS multiplies them.
    #[inline]
    pub(crate) fn in_order<V>(&self, a: V, b: V) -> (V, V) {
        if self.is_swapped { (b, a) } else { (a, b) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where element `(row, column)` of the `nth` matrix lies, by the words of [`Matrix`]'s docs.
    fn index(matrix: &Matrix, nth: usize, row: usize, column: usize) -> usize {
        let (line, along) = if matrix.is_row_major {
            (row, column)
        } else {
            (column, row)
        };
        nth * matrix.stride.unwrap_or(matrix.pitch * matrix.lines().1) + line * matrix.pitch + along
    }

    /// The same, by BLAS's rules.
    fn blas_index(stored: &Stored, nth: usize, row: usize, column: usize) -> usize {
        let is_transposed = stored.operation == cublasOperation_t::CUBLAS_OP_T;
        let (row, column) = if is_transposed {
            (column, row)
        } else {
            (row, column)
        };
        assert!(row < stored.rows as usize && column < stored.columns as usize);
        nth * stored.stride as usize + column * stored.ld as usize + row
    }

    #[test]
    fn every_layout_multiplies_the_elements_that_it_names() {
        for layouts in 0..8 {
            let matrix = |bit: u32, rows, columns| match layouts >> bit & 1 {
                0 => Matrix::row_major(rows, columns).pitch(7),
                _ => Matrix::column_major(rows, columns).pitch(5).stride(40),
            };
            let (a, b, c) = (matrix(0, 2, 4), matrix(1, 4, 3), matrix(2, 2, 3));
            let product = Gemm::new(a, b, c).batch(2).product::<f32>().unwrap();
            let (first, second) = product.in_order(&product.a, &product.b);
            let (mut wanted, mut seen) = (Vec::new(), Vec::new());
            for (n, p) in (0..2).flat_map(|n| (0..4).map(move |p| (n, p))) {
                for cell in 0..6 {
                    let (i, j) = (cell / 3, cell % 3);
                    wanted.push((index(&c, n, i, j), (index(&a, n, i, p), index(&b, n, p, j))));
                    let (i, j) = (
                        cell % product.c.rows as usize,
                        cell / product.c.rows as usize,
                    );
                    let factors =
                        product.in_order(blas_index(first, n, i, p), blas_index(second, n, p, j));
                    seen.push((blas_index(&product.c, n, i, j), factors));
                }
            }
            wanted.sort_unstable();
            seen.sort_unstable();
            assert_eq!(seen, wanted, "{layouts:03b}");
            let (c, (a, b)) = wanted[wanted.len() - 1];
            assert_eq!(
                [product.a.len, product.b.len, product.c.len],
                [a + 1, b + 1, c + 1]
            );
        }
    }

    #[test]
    fn outputs_that_are_taken_never_overlap_and_heads_side_by_side_are_taken() {
        let is_taken = |c: Matrix| {
            let (a, b) = (Matrix::row_major(3, 1), Matrix::row_major(1, 2));
            Gemm::new(a, b, c).batch(3).product::<f32>().is_ok()
        };
        for (pitch, stride) in (2..9).flat_map(|pitch| (0..20).map(move |stride| (pitch, stride))) {
            let c = Matrix::row_major(3, 2).pitch(pitch).stride(stride);
            let cells: std::collections::HashSet<_> = (0..18)
                .map(|at| index(&c, at / 6, at % 3, at % 2))
                .collect();
            assert!(!is_taken(c) || cells.len() == 18, "{c:?}");
        }
        assert!(is_taken(Matrix::row_major(3, 2).pitch(6).stride(2)));
    }

    #[test]
    fn bad_shapes_are_errors_that_name_the_matrix() {
        let (square, huge) = (Matrix::row_major(2, 2), usize::MAX);
        for (gemm, text) in [
            (
                Gemm::new(square, Matrix::row_major(3, 2), square),
                "`b` is 3 × 2",
            ),
            (
                Gemm::new(square, square.pitch(1), square),
                "`b` has a pitch of 1",
            ),
            (
                Gemm::new(square.stride(huge), square, square).batch(3),
                "matrices `a`",
            ),
            (Gemm::row_major(huge, huge, huge), "above cuBLAS's"),
            (Gemm::row_major(1, 1, 1).batch(huge), "a batch of"),
        ] {
            let error = gemm.product::<f64>().unwrap_err().to_string();
            assert!(error.contains(text), "{error}");
        }
    }
}
