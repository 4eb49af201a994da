//! What a `#[kernel]` takes of a device.

use kernarg_core::__internal::{Plan, Shape, description};
use kernarg_core::{Device, Grid, Resources};
use kernarg_hal::Result;
use kernarg_hal::backend::Geometry;

use super::definition::{Definition, in_kernel};
use super::launch::{dynamic_shared, fixed_group};
use super::variants::Variant;

impl Definition {
    /// The kernel's registers, spills and occupancy on `device`, in the groups of `grid`.
    ///
    /// A kernel's code is fitted to its first launch, so ask after that. Until then the answer is of code
    /// that assumes nothing of its arguments, which each call compiles.
    ///
    /// # Errors
    /// `InvalidArgument` for an empty grid, and those of a launch for a kernel or a grid that `device` cannot run.
    pub fn resources(&self, device: &Device, grid: Grid) -> Result<Resources> {
        let (variants, described) = (self.variants(device)?, description(device));
        let of = |variant: &Variant| {
            let (shape, most) = (Shape::with_items(grid)?, variant.max_group_items);
            let group = fixed_group(variants.staged, &shape)?
                .unwrap_or_else(|| shape.spread_group(most, described));
            Shape::check_group(group, variant.max_tried_items, described)?;
            let dynamic = dynamic_shared(variant, &shape, device)?;
            let mut resources = variant.function.resources(Geometry {
                shared_bytes: dynamic,
                ..Plan::new(&shape, group, described).geometry([0; 3])
            })?;
            // Not every runtime tells what the code declares.
            let slice = u64::from(dynamic) - variant.undeclared_bytes;
            resources.shared_bytes = (variant.shared_bytes + slice) as usize;
            Ok(resources)
        };
        match variants.usual() {
            Some(variant) => of(variant),
            None => of(&variants.unfitted(self, device)?),
        }
        .map_err(in_kernel(self.name))
    }
}
