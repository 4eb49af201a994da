//! From buffers to tensors, and back.

use std::ptr::NonNull;
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::backend::Address;
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Result, backend, bail, error};

use super::loan::Loan;
use super::{Owner, Tensor, abi};
use crate::{Buffer, Device};

/// The numbers that DLPack has a type for.
pub trait Element: Pod + sealed::Coded {}

mod sealed {
    pub trait Coded {
        /// Its `DLDataTypeCode`.
        const CODE: u8;
    }
}

macro_rules! elements {
    ($code:literal: $($element:ty)*) => {$(
        impl Element for $element {}
        impl sealed::Coded for $element {
            const CODE: u8 = $code;
        }
    )*};
}

elements!(0: i8 i16 i32 i64);
elements!(1: u8 u16 u32 u64);
elements!(2: f32 f64);
#[cfg(feature = "half")]
elements!(2: half::f16);
#[cfg(feature = "half")]
elements!(4: half::bf16);

pub(super) fn data_type<T: Element>() -> abi::DataType {
    abi::DataType {
        code: T::CODE,
        bits: 8 * size_of::<T>() as u8,
        lanes: 1,
    }
}

impl<T: Element> Buffer<T> {
    /// Waits for the work on this buffer, and makes it a tensor of one axis.
    ///
    /// On OpenCL its data is a `cl_mem` of the device's context, as DLPack defines.
    pub fn into_dlpack(mut self) -> Result<Tensor> {
        self.as_mut_slice().span().wait()?;
        self.into_dlpack_pending()
    }

    /// As [`Self::into_dlpack`], with no wait. Before each consumer gets the tensor, call
    /// [`Tensor::order_before`]. A fault that spoiled the buffer is left for its queue to report.
    pub fn into_dlpack_pending(self) -> Result<Tensor> {
        let (device, len) = (self.device().clone(), self.len());
        let (loan, data) = Loan::new(self)?;
        Ok(Tensor {
            data,
            device: place(&device)?,
            element: data_type::<T>(),
            shape: vec![len],
            strides: vec![1],
            read_only: false,
            owner: Arc::new(loan),
        })
    }

    /// A buffer over the elements of a contiguous tensor on `device`. It keeps the memory
    /// allocated until it is dropped and its work has run. The drop waits for that, unless
    /// [told otherwise](Self::drop_in_order).
    ///
    /// # Safety
    /// The elements are initialised, and the producer's work on them has run or is ordered before
    /// kernarg's. Nothing else writes them, nor reads what kernarg writes, without such an order.
    /// A [read-only](Tensor::is_read_only) tensor is not written.
    pub unsafe fn from_dlpack(device: &Device, tensor: &Tensor) -> Result<Self> {
        if !tensor.holds::<T>() {
            bail!(
                InvalidArgument,
                "the tensor holds {}, not {}",
                tensor.element,
                data_type::<T>()
            );
        }
        if !is_on(tensor.device, device)? {
            let abi::Place { kind, index } = tensor.device;
            bail!(
                WrongDevice,
                "the tensor is on device {index} of DLPack's type {kind}, not on {device}"
            );
        }
        let len = tensor.contiguous_len()?;
        let bytes = len.checked_mul(size_of::<T>());
        let bytes =
            bytes.ok_or_else(|| error!(OutOfRange, "the size of {len} elements overflows"))?;
        let address = match (len, tensor.data.base) {
            (0, _) => Address::default(),
            (_, 0) => bail!(InvalidArgument, "the tensor's data is null"),
            // SAFETY: the tensor keeps its memory alive.
            _ => unsafe { device.backend()?.import(tensor.data, bytes)? },
        };
        let start = if device.properties().pointers {
            address.pointer()
        } else {
            address.offset as u64
        };
        if start % align_of::<T>() as u64 != 0 {
            bail!(
                InvalidArgument,
                "the tensor's data is not aligned for {}",
                tensor.element
            );
        }
        let memory = Imported {
            address,
            _owner: tensor.owner.clone(),
        };
        // SAFETY: the memory is the device's and has `len` aligned elements; the rest is the
        // caller's promise.
        unsafe { Self::adopt(device, Box::new(memory), len) }
    }
}

/// What DLPack calls `device`. Its index is that of the vendor's own runtime.
fn place(device: &Device) -> Result<abi::Place> {
    #[derive(Default)]
    struct Index(Lazy<i32>);

    let index = device.extension::<Index>().0.get_or_try(|| {
        let listed = device.runtime().devices()?;
        let index = listed.iter().position(|listed| listed.is_same_card(device));
        Ok(index.unwrap_or(0) as i32)
    });
    Ok(abi::Place {
        kind: device.description().dlpack_type,
        index: *index?,
    })
}

fn is_on(theirs: abi::Place, device: &Device) -> Result<bool> {
    let ours = place(device)?;
    // An index means nothing for these, or for a `cl_mem`, which tells its own context.
    Ok(theirs == ours
        || matches!(
            (ours.kind, theirs.kind),
            (abi::CPU, abi::CPU | abi::CUDA_HOST | abi::ROCM_HOST)
                | (abi::CUDA, abi::CUDA_MANAGED)
                | (abi::OPENCL, abi::OPENCL)
        ))
}

struct Imported {
    address: Address,
    _owner: Arc<dyn Owner>,
}

impl backend::Memory for Imported {
    fn address(&self) -> Option<Address> {
        Some(self.address)
    }

    fn host(&self) -> Option<NonNull<u8>> {
        None
    }
}
