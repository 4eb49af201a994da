//! What a compiled kernel takes of its device.

use kernarg_hal::backend::Geometry;
use kernarg_hal::{Explain, Result, error, fork};

use crate::grid::Shape;
use crate::module::Function;
use crate::{Grid, Kernel};

/// What a kernel takes of its device in one launch. A field is `None` where the runtime does not tell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resources {
    /// The registers of an item; on AMD, the vector registers. CUDA and HSA tell.
    pub registers: Option<u32>,
    /// The bytes of memory that an item needs beside them, for spilled registers and for arrays that are indexed as it
    /// runs. All but the `cpu` device tell.
    #[doc(alias("local_memory", "private_memory", "scratch"))]
    pub spilled_bytes: Option<u64>,
    /// The bytes of shared memory that a group takes.
    pub shared_bytes: usize,
    /// How many groups a compute unit holds at once. CUDA tells.
    pub resident_groups: Option<u32>,
    /// The items of those groups, over the most that a compute unit can hold. CUDA tells.
    pub occupancy: Option<f32>,
}

impl Function {
    /// For groups as in `geometry`, which the kernel can run.
    pub fn resources(&self, geometry: Geometry) -> Result<Resources> {
        fork::check()?;
        let (items, signature) = (geometry.group.iter().product(), self.raw.signature());
        let usage = self.raw.usage(items, geometry.shared_bytes)?;
        let dynamic = geometry.shared_bytes as usize * signature.local_pointers.len().max(1);
        Ok(Resources {
            registers: usage.registers,
            spilled_bytes: usage.private_bytes,
            shared_bytes: signature.static_shared + dynamic,
            resident_groups: usage.residency.map(|it| it.groups),
            occupancy: usage
                .residency
                .map(|it| (it.groups * items) as f32 / it.most_items as f32),
        })
    }
}

impl Kernel {
    /// Its registers, spills and occupancy when it is launched with `grid`.
    ///
    /// # Errors
    /// `InvalidArgument` for an empty grid, and those of [`Queue::launch`](crate::Queue::launch) for one that the kernel
    /// cannot run.
    pub fn resources(&self, grid: Grid) -> Result<Resources> {
        let fitted = Shape::with_items(grid)
            .and_then(|shape| shape.fit(&self.function, self.device().description()));
        let resources = fitted.and_then(|geometry| self.function.resources(geometry));
        resources.map_err(|error| error.context(format_args!("kernel `{}`", self.name())))
    }
}

impl Shape {
    /// As [`Self::of`], which refuses an empty grid.
    pub fn with_items(grid: Grid) -> Result<Self> {
        Self::of(grid)?
            .ok_or_else(|| error!(InvalidArgument, "an empty grid takes nothing of a device"))
    }
}
