//! DLPack as C lays it out.

use std::ffi::c_void;

pub(super) const VERSION: [u32; 2] = [1, 0];
pub(super) const READ_ONLY: u64 = 1;

pub(crate) const CPU: i32 = 1;
pub(super) const CUDA: i32 = 2;
pub(super) const CUDA_HOST: i32 = 3;
pub(super) const OPENCL: i32 = 4;
pub(super) const ROCM: i32 = 10;
pub(super) const ROCM_HOST: i32 = 11;
pub(super) const CUDA_MANAGED: i32 = 13;

/// `DLManagedTensorVersioned`. Only the fields before `tensor` are the same in every version.
#[repr(C)]
pub(super) struct Managed {
    pub(super) version: [u32; 2],
    pub(super) manager: *mut c_void,
    pub(super) deleter: Option<unsafe extern "C" fn(*mut Self)>,
    pub(super) flags: u64,
    pub(super) tensor: Plain,
}

/// `DLManagedTensor`, from before version 1.
#[repr(C)]
pub(super) struct Legacy {
    pub(super) tensor: Plain,
    pub(super) manager: *mut c_void,
    pub(super) deleter: Option<unsafe extern "C" fn(*mut Self)>,
}

/// `DLTensor`.
#[repr(C)]
pub(super) struct Plain {
    pub(super) data: *mut c_void,
    pub(super) device: Place,
    pub(super) axes: i32,
    pub(super) element: DataType,
    pub(super) shape: *mut i64,
    pub(super) strides: *mut i64,
    pub(super) byte_offset: u64,
}

/// `DLDevice`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[repr(C)]
pub(super) struct Place {
    pub(super) kind: i32,
    pub(super) index: i32,
}

/// `DLDataType`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[repr(C)]
pub(super) struct DataType {
    pub(super) code: u8,
    pub(super) bits: u8,
    pub(super) lanes: u16,
}

impl std::fmt::Display for DataType {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = [
            "int", "uint", "float", "handle", "bfloat", "complex", "bool",
        ];
        match names.get(usize::from(self.code)) {
            Some(name) => write!(f, "{name}{}", self.bits)?,
            None => write!(f, "type {} of {} bits", self.code, self.bits)?,
        }
        match self.lanes {
            1 => Ok(()),
            lanes => write!(f, "x{lanes}"),
        }
    }
}
