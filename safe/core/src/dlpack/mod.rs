//! Buffers to and from NumPy, PyTorch, CuPy and others, with no copy, through DLPack.
//!
//! In Python, the pointer of [`Tensor::into_raw`] and [`Tensor::from_raw`] travels in a capsule
//! named `dltensor_versioned`, and that of their legacy forms in one named `dltensor`. Shapes are DLPack's, with the last axis varying fastest, which is
//! the reverse of a [`View`](crate::View)'s.
//!
//! ```
//! use kernarg::{Buffer, Device, dlpack::Tensor};
//!
//! let device = Device::best()?;
//! let queue = device.queue()?;
//! let mut tensor = queue.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0])?.into_dlpack()?;
//! tensor.reshape(&[2, 3])?;
//! let raw = tensor.into_raw();
//!
//! // SAFETY: the pointer is a tensor that is ours to delete, and nothing else uses its memory.
//! let buffer = unsafe { Buffer::<f32>::from_dlpack(&device, &Tensor::from_raw(raw)?)? };
//! assert_eq!(queue.download(buffer.slice(3..)?)?, [4.0, 5.0, 6.0]);
//! # Ok::<(), kernarg::Error>(())
//! ```

mod abi;
mod buffer;
mod loan;
mod stream;

use std::ffi::c_void;
use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

pub(crate) use abi::CPU;
pub use buffer::Element;
use kernarg_hal::backend::Address;
use kernarg_hal::{Explain, Result, bail, error};

use crate::memory::Span;

/// The most axes of a tensor, as in NumPy.
const MAX_AXES: usize = 64;

/// An array in some device's memory, which it keeps allocated. Clones share the memory.
#[derive(Clone)]
pub struct Tensor {
    data: Address,
    device: abi::Place,
    element: abi::DataType,
    /// Each length, and their product, fits an `i64`.
    shape: Vec<usize>,
    /// In elements.
    strides: Vec<i64>,
    read_only: bool,
    owner: Arc<dyn Owner>,
}

/// What keeps a tensor's memory allocated.
trait Owner: Send + Sync {
    /// Notes that another library is about to get the memory.
    fn lend(&self) {}

    /// The memory, if it is a buffer of kernarg's, whose work may still be queued.
    fn span(&self) -> Option<Span<'_>> {
        None
    }
}

impl Tensor {
    /// Takes over a `DLManagedTensorVersioned`. Its deleter runs when the tensor and every buffer
    /// made from it are dropped, or before an error is returned.
    ///
    /// # Safety
    /// `raw` is such a tensor, which the caller may delete, on any thread.
    pub unsafe fn from_raw(raw: NonNull<c_void>) -> Result<Self> {
        let managed = raw.cast::<abi::Managed>().as_ptr();
        // SAFETY: these two are in the same place in every version.
        let ([major, minor], deleter) = unsafe { ((*managed).version, (*managed).deleter) };
        let owner = Arc::new(Foreign(managed, deleter));
        if major != abi::VERSION[0] {
            bail!(
                Unsupported,
                "the tensor is of DLPack {major}.{minor}, not of 1.x"
            );
        }
        // SAFETY: this version has the whole layout.
        let abi::Managed { flags, tensor, .. } = unsafe { &*managed };
        // SAFETY: the caller's promise.
        unsafe { Self::read(tensor, flags & abi::READ_ONLY != 0, owner) }
    }

    /// As [`Self::from_raw`], for a `DLManagedTensor`, the form from before version 1 that JAX gives.
    ///
    /// # Safety
    /// As there. This form cannot say that it is read-only, so the caller must know.
    pub unsafe fn from_raw_legacy(raw: NonNull<c_void>) -> Result<Self> {
        let managed = raw.cast::<abi::Legacy>().as_ptr();
        // SAFETY: the caller's promise.
        unsafe {
            let owner = Arc::new(Foreign(managed, (*managed).deleter));
            Self::read(&(*managed).tensor, false, owner)
        }
    }

    /// # Safety
    /// The lists of `tensor` are valid.
    unsafe fn read(tensor: &abi::Plain, read_only: bool, owner: Arc<dyn Owner>) -> Result<Self> {
        let axes = usize::try_from(tensor.axes)
            .ok()
            .filter(|&axes| axes <= MAX_AXES);
        let axes =
            axes.ok_or_else(|| error!(InvalidArgument, "the tensor has {} axes", tensor.axes))?;
        let list = |list: *mut i64| {
            // SAFETY: a list that is there has an item for each axis.
            (!list.is_null()).then(|| unsafe { std::slice::from_raw_parts(list, axes) })
        };
        let lengths = list(tensor.shape).unwrap_or_default();
        let shape: Vec<usize> = lengths
            .iter()
            .filter_map(|&length| length.try_into().ok())
            .collect();
        let (Some(compact), true) = (compact_strides(&shape), shape.len() == axes) else {
            bail!(InvalidArgument, "{lengths:?} is no shape of {axes} axes");
        };
        let (base, offset) = (tensor.data as u64, tensor.byte_offset);
        let offset = usize::try_from(offset)
            .ok()
            .filter(|_| base.checked_add(offset).is_some());
        let offset = offset.ok_or_else(|| error!(OutOfRange, "the tensor's offset overflows"))?;
        Ok(Self {
            data: Address { base, offset },
            device: tensor.device,
            element: tensor.element,
            shape,
            strides: list(tensor.strides).map_or(compact, <[i64]>::to_vec),
            read_only,
            owner,
        })
    }

    /// A `DLManagedTensorVersioned` for another library, which must call its deleter once.
    ///
    /// It may do so while its work on a buffer of kernarg's is still queued. On CUDA and HSA the
    /// last deleter then waits for the device, so it must not be called from a stream's callback.
    /// On HSA it sees only HIP's streams and kernarg's own queues.
    pub fn into_raw(self) -> NonNull<c_void> {
        let flags = if self.read_only { abi::READ_ONLY } else { 0 };
        self.export(|tensor| abi::Managed {
            version: abi::VERSION,
            manager: std::ptr::null_mut(),
            deleter: Some(delete),
            flags,
            tensor,
        })
    }

    /// As [`Self::into_raw`], for a consumer that takes only a `DLManagedTensor`.
    ///
    /// # Errors
    /// `Unsupported` if the tensor is read-only, which that form cannot say.
    pub fn into_raw_legacy(self) -> Result<NonNull<c_void>> {
        if self.read_only {
            bail!(
                Unsupported,
                "DLPack before version 1 cannot mark a tensor as read-only"
            );
        }
        Ok(self.export(|tensor| abi::Legacy {
            tensor,
            manager: std::ptr::null_mut(),
            deleter: Some(delete),
        }))
    }

    fn export<M>(self, manage: impl FnOnce(abi::Plain) -> M) -> NonNull<c_void> {
        self.owner.lend();
        let mut shape: Vec<i64> = self.shape.iter().map(|&length| length as i64).collect();
        let mut strides = self.strides;
        let managed = manage(abi::Plain {
            data: self.data.base as *mut c_void,
            device: self.device,
            axes: shape.len() as i32,
            element: self.element,
            shape: shape.as_mut_ptr(),
            strides: strides.as_mut_ptr(),
            byte_offset: self.data.offset as u64,
        });
        let export = Export {
            managed,
            _lists: [shape, strides],
            _owner: self.owner,
        };
        NonNull::from(Box::leak(Box::new(export))).cast()
    }

    /// The type and the index of its device, as `__dlpack_device__` gives them.
    pub fn device(&self) -> (i32, i32) {
        (self.device.kind, self.device.index)
    }

    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// Whether its producer forbids writing it.
    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Whether its elements are `T`s.
    pub fn holds<T: Element>(&self) -> bool {
        self.element == buffer::data_type::<T>()
    }

    /// Gives a contiguous tensor another shape with as many elements.
    pub fn reshape(&mut self, shape: &[usize]) -> Result<()> {
        let len = self.contiguous_len()?;
        match compact_strides(shape) {
            Some(strides) if shape.len() <= MAX_AXES && count(shape) == len => {
                (self.shape, self.strides) = (shape.to_vec(), strides);
                Ok(())
            }
            _ => bail!(
                InvalidArgument,
                "{len} elements cannot have the shape {shape:?}"
            ),
        }
    }

    /// The number of elements, if they follow one another in order.
    fn contiguous_len(&self) -> Result<usize> {
        let (len, compact) = (
            count(&self.shape),
            compact_strides(&self.shape).unwrap_or_default(),
        );
        let mut axes = self.shape.iter().zip(compact.iter().zip(&self.strides));
        if len != 0 && axes.any(|(&length, (compact, stride))| length != 1 && compact != stride) {
            let Self { shape, strides, .. } = self;
            let error = error!(
                Unsupported,
                "a tensor of shape {shape:?} and strides {strides:?} has gaps or another order"
            );
            return Err(error.advice("Have its producer make it contiguous."));
        }
        Ok(len)
    }
}

/// The strides of `shape` with no gaps, unless a size overflows.
fn compact_strides(shape: &[usize]) -> Option<Vec<i64>> {
    let (mut strides, mut step) = (vec![0; shape.len()], 1isize);
    for (stride, &length) in strides.iter_mut().zip(shape).rev() {
        *stride = step as i64;
        step = step.checked_mul(length.max(1).try_into().ok()?)?;
    }
    Some(strides)
}

/// The elements of a shape that has [`compact_strides`].
fn count(shape: &[usize]) -> usize {
    shape.iter().product()
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tensor")
            .field("element", &format_args!("{}", self.element))
            .field("shape", &self.shape)
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}

/// Another library's tensor with its deleter, which is called on drop.
struct Foreign<M>(*mut M, Option<unsafe extern "C" fn(*mut M)>);

// SAFETY: the only use is the drop, which `Tensor::from_raw` allows on any thread.
unsafe impl<M> Send for Foreign<M> {}
// SAFETY: as above.
unsafe impl<M> Sync for Foreign<M> {}

/// What its deleter must wait for is the producer's matter.
impl<M> Owner for Foreign<M> {}

impl<M> Drop for Foreign<M> {
    fn drop(&mut self) {
        if let Some(deleter) = self.1 {
            // SAFETY: the tensor is ours to delete.
            unsafe { deleter(self.0) };
        }
    }
}

/// A tensor of ours, with all that it points to.
#[repr(C)]
struct Export<M> {
    managed: M,
    _lists: [Vec<i64>; 2],
    _owner: Arc<dyn Owner>,
}

unsafe extern "C" fn delete<M>(managed: *mut M) {
    // SAFETY: `export` leaked a box that starts with `managed`, and the consumer calls this once.
    drop(unsafe { Box::from_raw(managed.cast::<Export<M>>()) });
}
