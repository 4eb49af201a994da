//! Checks a grid against a kernel and a device, and chooses its groups where it names none.
//!
//! Every launch passes through here. The caller puts the kernel's name before an error.

use kernarg_hal::backend::{Geometry, Signature};
use kernarg_hal::{Result, bail, error};

use super::Grid;
use crate::device::Description;
use crate::module::Function;

/// The most items in a group whose size kernarg chooses.
const USUAL_GROUP_ITEMS: usize = 256;

/// A grid that is not empty, and whose items can be counted in an `i64`.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub(super) axes: u8,
    /// Along each axis.
    pub items: [u64; 3],
    /// The size of a group, if the grid names it.
    pub group: Option<[u32; 3]>,
    /// The dynamic shared memory of a group.
    pub shared_bytes: usize,
    pub(super) offset: [u64; 3],
}

impl Shape {
    /// `None` if the grid is empty.
    pub fn of(grid: Grid) -> Result<Option<Self>> {
        let (count, size) = (grid.count, grid.group.unwrap_or([1; 3]));
        if size.contains(&0) {
            bail!(InvalidArgument, "a group of {size:?} items is empty");
        }
        if count.contains(&0) {
            return Ok(None);
        }
        let all = (count.iter().chain(&size)).try_fold(1i64, |all, &factor| {
            all.checked_mul(factor.try_into().ok()?)
        });
        if all.is_none() || size.iter().any(|&size| u32::try_from(size).is_err()) {
            return Err(match grid.group {
                Some(_) => error!(
                    OutOfRange,
                    "{count:?} groups of {size:?} items are too many to count"
                ),
                None => error!(OutOfRange, "a grid of {count:?} items is too many to count"),
            });
        }
        Ok(Some(Self {
            axes: grid.axes,
            items: [0, 1, 2].map(|axis| count[axis] as u64 * size[axis] as u64),
            group: grid.group.map(|size| size.map(|size| size as u32)),
            shared_bytes: grid.shared_bytes,
            offset: grid.offset.map(|first| first as u64),
        }))
    }

    /// The size of group that the grid names, or that the kernel was built for. With `whole`, the
    /// kernel cannot run a part of a group.
    pub fn fixed_group(
        &self,
        built_for: Option<[u32; 3]>,
        whole: bool,
    ) -> Result<Option<[u32; 3]>> {
        let (items, Some(own)) = (self.items, built_for) else {
            return Ok(self.group);
        };
        if let Some(given) = self.group.filter(|&given| given != own) {
            bail!(
                InvalidArgument,
                "it was built for groups of {own:?} items, not {given:?}"
            );
        }
        if whole && (0..3).any(|axis| items[axis] % u64::from(own[axis]) != 0) {
            bail!(
                InvalidArgument,
                "it runs whole groups of {own:?} items, which do not divide its grid of {items:?}"
            );
        }
        Ok(Some(own))
    }

    /// Fails unless `device` runs groups of this size, and they have `most` items or fewer.
    pub fn check_group(group: [u32; 3], most: usize, device: &Description) -> Result<()> {
        let (name, limits) = (&device.properties.name, device.properties.max_group_size);
        let items: u128 = group.into_iter().map(u128::from).product();
        if items > most as u128 || (0..3).any(|axis| group[axis] as usize > limits[axis]) {
            bail!(
                OutOfRange,
                "it cannot run groups of {group:?} items on {name}: the limit is {most} in all, and \
                 {limits:?} along the axes"
            );
        }
        Ok(())
    }

    /// A group of at most `most` items, for a kernel that kernarg wrote. Groups shrink until a small
    /// grid has enough of them for every compute unit.
    pub fn spread_group(&self, most: usize, device: &Description) -> [u32; 3] {
        let mut items = self.items;
        let units = device.properties.compute_units.max(1) as u64;
        let share = items.iter().product::<u64>() / (4 * units);
        let share = share.clamp(device.tuning.min_group_items, USUAL_GROUP_ITEMS as u64);
        // A line always gets the same size, however short it is, lest a driver compile for each.
        if items[1..] == [1, 1] && items[0] > 1 {
            items[0] = u64::MAX;
        }
        fill_group(items, most.min(share as usize), device)
    }

    /// Fails if the global ids do not start at zero.
    pub fn check_no_offset(&self) -> Result<()> {
        if self.offset != [0; 3] {
            bail!(
                Unsupported,
                "only OpenCL C has a global offset; pass {:?} as an argument",
                self.offset
            );
        }
        Ok(())
    }

    /// The geometry for foreign code, whose grid cannot be split.
    pub(crate) fn fit(&self, kernel: &Function, device: &Description) -> Result<Geometry> {
        let (signature, most) = (kernel.raw.signature(), kernel.max_group_items(device));
        let fixed = self.fixed_group(signature.required_group, true)?;
        let group = fixed.unwrap_or_else(|| fill_group(self.items, most, device));
        Self::check_group(group, kernel.max_tried_items(device), device)?;
        if !signature.takes_offset {
            self.check_no_offset()?;
        }
        let geometry = Geometry {
            any_group: fixed.is_none(),
            shared_bytes: self.check_shared(signature, device)?,
            ..self.geometry(group)
        };
        let (groups, limits) = (geometry.groups(), device.properties.max_groups);
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            let (items, limit) = (self.items[axis], limits[axis]);
            if self.offset[axis] > device.max_items.saturating_sub(items) {
                bail!(
                    OutOfRange,
                    "its offset along {name} takes its ids past the device's limit of {}",
                    device.max_items
                );
            }
            if groups[axis] > limit || items > device.max_items {
                bail!(
                    OutOfRange,
                    "its grid has {items} items in {} groups along {name}, but the device's limit is \
                     {limit} groups and {} items",
                    groups[axis],
                    device.max_items
                );
            }
        }
        Ok(geometry)
    }

    /// These items in groups of this size, with no dynamic shared memory.
    pub(super) fn geometry(&self, group: [u32; 3]) -> Geometry {
        let last_used = group.iter().rposition(|&size| size > 1);
        Geometry {
            axes: self.axes.max(last_used.map_or(1, |axis| axis as u8 + 1)),
            items: self.items,
            group,
            any_group: false,
            shared_bytes: 0,
            offset: self.offset,
        }
    }

    fn check_shared(&self, signature: &Signature, device: &Description) -> Result<u32> {
        let (dynamic, fixed) = (self.shared_bytes, signature.static_shared);
        if dynamic == 0 && !signature.local_pointers.is_empty() {
            bail!(
                InvalidArgument,
                "it has a `local` pointer parameter; size it with `Grid::shared_memory` or `LocalMemory`"
            );
        }
        let all = dynamic
            .saturating_mul(signature.local_pointers.len().max(1))
            .saturating_add(fixed);
        let limit = device.properties.max_shared_memory;
        match u32::try_from(dynamic) {
            Ok(dynamic) if all <= limit => Ok(dynamic),
            _ => bail!(
                OutOfRange,
                "it would use {all} bytes of shared memory, {fixed} of them static, but the \
                 device's limit is {limit}"
            ),
        }
    }
}

/// A group of at most `most` items, filling x first so that neighbours touch neighbouring memory.
fn fill_group(items: [u64; 3], most: usize, device: &Description) -> [u32; 3] {
    let properties = &device.properties;
    let most = most.min(properties.max_group_items);
    let mut room = 1u64 << most.clamp(1, USUAL_GROUP_ITEMS).ilog2();
    [0, 1, 2].map(|axis| {
        let limit = 1 << properties.max_group_size[axis].max(1).ilog2();
        let size = items[axis].min(room).next_power_of_two().min(limit);
        room /= size;
        size as u32
    })
}
