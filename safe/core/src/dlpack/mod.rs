//! Buffers to and from NumPy, PyTorch, CuPy and others, with no copy, through DLPack 1.x.
//!
//! In Python, the pointer of [`Tensor::into_raw`] and [`Tensor::from_raw`] travels in a capsule
//! named `dltensor_versioned`. Shapes are DLPack's, with the last axis varying fastest, which is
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

use std::ffi::c_void;
use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

pub(crate) use abi::CPU;
pub use buffer::Element;
use kernarg_hal::backend::Address;
use kernarg_hal::{Explain, Result, bail, error};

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
}

impl Tensor {
    /// Takes over a `DLManagedTensorVersioned`. Its deleter runs when the tensor and every buffer
    /// made from it are dropped, or before an error is returned.
    ///
    /// # Safety
    /// `raw` is such a tensor, which the caller may delete, on any thread.
    pub unsafe fn from_raw(raw: NonNull<c_void>) -> Result<Self> {
        let managed = raw.cast::<abi::Managed>().as_ptr();
        let owner = Arc::new(Foreign(managed));
        // SAFETY: the version comes first in every version.
        let [major, minor] = unsafe { (*managed).version };
        if major != abi::VERSION[0] {
            bail!(
                Unsupported,
                "the tensor is of DLPack {major}.{minor}, not of 1.x"
            );
        }
        // SAFETY: this version has the whole layout.
        let abi::Managed { flags, tensor, .. } = unsafe { &*managed };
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
            read_only: flags & abi::READ_ONLY != 0,
            owner,
        })
    }

    /// A `DLManagedTensorVersioned` for another library, which must call its deleter once.
    ///
    /// It may do so while its work on a buffer of kernarg's is still queued. On CUDA and HSA the
    /// last deleter then waits for the device, so it must not be called from a stream's callback.
    /// On HSA it sees only HIP's streams and kernarg's own queues.
    pub fn into_raw(self) -> NonNull<c_void> {
        self.owner.lend();
        let mut shape: Vec<i64> = self.shape.iter().map(|&length| length as i64).collect();
        let mut strides = self.strides;
        let managed = abi::Managed {
            version: abi::VERSION,
            manager: std::ptr::null_mut(),
            deleter: Some(delete),
            flags: if self.read_only { abi::READ_ONLY } else { 0 },
            tensor: abi::Plain {
                data: self.data.base as *mut c_void,
                device: self.device,
                axes: shape.len() as i32,
                element: self.element,
                shape: shape.as_mut_ptr(),
                strides: strides.as_mut_ptr(),
                byte_offset: self.data.offset as u64,
            },
        };
        let export = Export {
            managed,
            _lists: [shape, strides],
            _owner: self.owner,
        };
        NonNull::from(Box::leak(Box::new(export))).cast()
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

/// Another library's tensor, deleted on drop.
struct Foreign(*mut abi::Managed);

// SAFETY: the only use is the drop, which `Tensor::from_raw` allows on any thread.
unsafe impl Send for Foreign {}
// SAFETY: as above.
unsafe impl Sync for Foreign {}

/// What its deleter must wait for is the producer's matter.
impl Owner for Foreign {}

impl Drop for Foreign {
    fn drop(&mut self) {
        // SAFETY: the tensor is ours to delete, and every version has the deleter in this place.
        unsafe {
            if let Some(deleter) = (*self.0).deleter {
                deleter(self.0);
            }
        }
    }
}

/// A tensor of ours, with all that it points to.
#[repr(C)]
struct Export {
    managed: abi::Managed,
    _lists: [Vec<i64>; 2],
    _owner: Arc<dyn Owner>,
}

unsafe extern "C" fn delete(managed: *mut abi::Managed) {
    // SAFETY: `into_raw` leaked a box that starts with `managed`, and the consumer calls this once.
    drop(unsafe { Box::from_raw(managed.cast::<Export>()) });
}
