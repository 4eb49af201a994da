//! Launching kernels: plain, cooperative and in clusters.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ptr;

use kernarg_hal::Result;
use smallvec::SmallVec;

use super::status::call;
use super::sys::{self, CUlaunchAttribute, CUlaunchAttributeID, CUlaunchConfig, CUstream};
use super::{Function, Stream};

/// The shape of a launch.
#[doc(alias = "CUlaunchConfig")]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[must_use]
pub struct LaunchConfig {
    pub(super) grid: [u32; 3],
    pub(super) block: [u32; 3],
    pub(super) shared_bytes: u32,
    cluster: Option<[u32; 3]>,
    cooperative: bool,
}

impl LaunchConfig {
    /// A `grid` of blocks, each of `block` threads.
    #[inline]
    pub fn new(grid: [u32; 3], block: [u32; 3]) -> Self {
        Self {
            grid,
            block,
            shared_bytes: 0,
            cluster: None,
            cooperative: false,
        }
    }

    /// Gives each block dynamic shared memory; see [`Function::set_max_dynamic_shared`].
    #[inline]
    pub fn shared_bytes(self, shared_bytes: u32) -> Self {
        Self {
            shared_bytes,
            ..self
        }
    }

    /// Groups the blocks into clusters of this shape, which must divide the grid. It needs
    /// compute capability 9.0 and driver 11.8.
    pub fn cluster(self, blocks: [u32; 3]) -> Self {
        Self {
            cluster: Some(blocks),
            ..self
        }
    }

    /// Runs all blocks at once, so that the whole grid can synchronise.
    pub fn cooperative(self) -> Self {
        Self {
            cooperative: true,
            ..self
        }
    }

    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.cluster.is_none() && !self.cooperative
    }

    pub(super) fn has_attributes_of(&self, other: &Self) -> bool {
        (self.cluster, self.cooperative) == (other.cluster, other.cooperative)
    }

    pub(super) fn attributes(&self) -> SmallVec<[CUlaunchAttribute; 2]> {
        let attribute = |id| CUlaunchAttribute {
            id,
            ..Default::default()
        };
        let mut attributes = SmallVec::new();
        if let Some([x, y, z]) = self.cluster {
            let mut cluster = attribute(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
            cluster.value.clusterDim.x = x;
            cluster.value.clusterDim.y = y;
            cluster.value.clusterDim.z = z;
            attributes.push(cluster);
        }
        if self.cooperative {
            let mut cooperative = attribute(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE);
            cooperative.value.cooperative = 1;
            attributes.push(cooperative);
        }
        attributes
    }

    pub(super) fn with_raw<R>(
        &self,
        stream: CUstream,
        call: impl FnOnce(&CUlaunchConfig) -> R,
    ) -> R {
        let mut attributes = self.attributes();
        call(&CUlaunchConfig {
            gridDimX: self.grid[0],
            gridDimY: self.grid[1],
            gridDimZ: self.grid[2],
            blockDimX: self.block[0],
            blockDimY: self.block[1],
            blockDimZ: self.block[2],
            sharedMemBytes: self.shared_bytes,
            hStream: stream,
            numAttrs: attributes.len() as u32,
            attrs: attributes.as_mut_ptr(),
        })
    }
}

/// A borrowed value that a launch copies into one of the kernel's parameters.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Arg<'a>(*const c_void, PhantomData<&'a ()>);

impl<'a> Arg<'a> {
    /// Passes the bytes of `value`. Memory has its own method, such as
    /// [`DeviceMemory::arg`](super::DeviceMemory::arg).
    #[inline]
    pub fn new<T: Copy>(value: &'a T) -> Self {
        Self(ptr::from_ref(value).cast(), PhantomData)
    }

    /// Passes a value whose type is known only at run time.
    #[inline]
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(bytes.as_ptr().cast(), PhantomData)
    }
}

/// All of a kernel's arguments. A slice or array of [`Arg`]s converts into this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Arguments<'a> {
    /// One for each parameter.
    List(&'a [Arg<'a>]),
    /// Laid out as [`Function::parameters`] says, with nothing after the last. This is a little
    /// faster.
    Packed(&'a [u8]),
}

impl Arguments<'_> {
    /// Calls `call` with the driver's `kernelParams` and `extra`.
    #[inline]
    pub(super) fn with_raw<R>(
        self,
        call: impl FnOnce(*mut *mut c_void, *mut *mut c_void) -> R,
    ) -> R {
        let size;
        let mut extra;
        let (list, extra) = match self {
            Self::List([]) | Self::Packed([]) => (ptr::null_mut(), ptr::null_mut()),
            Self::List(list) => (list.as_ptr().cast_mut().cast(), ptr::null_mut()),
            Self::Packed(bytes) => {
                size = bytes.len();
                extra = [
                    sys::CU_LAUNCH_PARAM_BUFFER_POINTER,
                    bytes.as_ptr().cast_mut().cast(),
                    sys::CU_LAUNCH_PARAM_BUFFER_SIZE,
                    ptr::from_ref(&size).cast_mut().cast(),
                    sys::CU_LAUNCH_PARAM_END,
                ];
                (ptr::null_mut(), extra.as_mut_ptr())
            }
        };
        call(list, extra)
    }
}

impl<'a> From<&'a [Arg<'a>]> for Arguments<'a> {
    fn from(list: &'a [Arg<'a>]) -> Self {
        Self::List(list)
    }
}

impl<'a, const N: usize> From<&'a [Arg<'a>; N]> for Arguments<'a> {
    fn from(list: &'a [Arg<'a>; N]) -> Self {
        Self::List(list)
    }
}

impl Stream {
    /// Queues a kernel. The arguments are copied before this returns. An empty grid does nothing.
    ///
    /// # Safety
    /// The arguments are what the kernel takes, and the kernel is sound with them. Its module and
    /// all that it touches stay alive until it has run, and nothing else races with it.
    #[doc(
        alias = "cuLaunchKernel",
        alias = "cuLaunchKernelEx",
        alias = "cuLaunchCooperativeKernel"
    )]
    #[inline]
    pub unsafe fn launch<'a>(
        &self,
        function: &Function,
        config: &LaunchConfig,
        arguments: impl Into<Arguments<'a>>,
    ) -> Result<()> {
        self.context().expect(function.context(), "kernel")?;
        let ([x, y, z], [width, height, depth]) = (config.grid, config.block);
        if x == 0 || y == 0 || z == 0 {
            return Ok(());
        }
        let (function, shared, stream) = (function.as_raw(), config.shared_bytes, self.as_raw());
        // SAFETY: the handles are alive, and the caller promises the rest.
        arguments.into().with_raw(|list, extra| unsafe {
            if config.is_plain() {
                return self.run(|api| {
                    call!(
                        api,
                        cuLaunchKernel(
                            function, x, y, z, width, height, depth, shared, stream, list, extra
                        )
                    )
                });
            }
            let api = self.context().enter()?;
            if config.cluster.is_none() && extra.is_null() {
                call!(
                    api,
                    cuLaunchCooperativeKernel(
                        function, x, y, z, width, height, depth, shared, stream, list
                    )
                )
            } else {
                config.with_raw(stream, |raw| {
                    call!(api, cuLaunchKernelEx(raw, function, list, extra))
                })
            }
        })
    }
}
