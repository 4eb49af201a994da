//! As much of cuBLAS as one matmul needs.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use kernarg::{Buffer, Pod, Queue};
use libloading::Library;

use crate::report::Result;

type Handle = *mut c_void;
type Int = c_int;
#[rustfmt::skip]
type Gemm = unsafe extern "system" fn(
    Handle, Int, Int, Int, Int, Int,
    &f32, u64, Int, Int, u64, Int, Int, &f32, u64, Int, Int,
    Int, Int,
) -> Int;

const COMPUTE_32F: Int = 68;
const DEFAULT_ALGORITHM: Int = -1;

/// A handle in the context that was current. It lasts as long as the process.
pub struct Cublas {
    handle: Handle,
    set_stream: unsafe extern "system" fn(Handle, *mut c_void) -> Int,
    gemm: Gemm,
}

fn check(status: Int) -> Result {
    match status {
        0 => Ok(()),
        _ => Err(format!("cuBLAS gave status {status}").into()),
    }
}

impl Cublas {
    pub fn load() -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: these are cuBLAS's names, and its functions have these types.
        unsafe {
            let library =
                Library::new("libcublas.so.13").or_else(|_| Library::new("libcublas.so.12"))?;
            let library = Box::leak(Box::new(library));
            check(library
                .get::<unsafe extern "system" fn(&mut Handle) -> Int>(
                    b"cublasCreate_v2",
                )?(&mut handle))?;
            Ok(Self {
                handle,
                set_stream: *library.get(b"cublasSetStream_v2")?,
                gemm: *library.get(b"cublasGemmEx")?,
            })
        }
    }

    /// `c = a * b`, with sums in `f32`, for square matrices of this `side` whose elements have the type `ty`.
    pub fn multiply<T: Pod>(
        &self,
        queue: &Queue,
        ty: Int,
        side: usize,
        [a, b]: [&Buffer<T>; 2],
        c: &mut Buffer<T>,
    ) -> Result {
        assert_eq!([a.len(), b.len(), c.len()], [side * side; 3]);
        let (handle, n) = (self.handle, side as Int);
        // SAFETY: the product runs on the queue's stream, reads `a` and `b` and writes `c`.
        unsafe {
            queue.external((a, b, c), |stream, pointers| {
                check((self.set_stream)(handle, stream))?;
                // Its matrices lie column by column, so it is given the factors the other way round.
                let [a, b, c] = [0, 1, 2].map(|n| pointers[n]);
                check((self.gemm)(
                    handle,
                    0,
                    0,
                    n,
                    n,
                    n,
                    &1.0,
                    b,
                    ty,
                    n,
                    a,
                    ty,
                    n,
                    &0.0,
                    c,
                    ty,
                    n,
                    COMPUTE_32F,
                    DEFAULT_ALGORITHM,
                ))
            })?
        }
    }
}
