//! Chooses a launch's group size, and splits a grid that is beyond the device's limits.

use kernarg_hal::backend::Geometry;
use kernarg_hal::{Result, bail};

use super::definition::Built;
use crate::grid::Shape;
use crate::{Device, Runtime};

/// The group size that the grid or the kernel names.
#[inline]
pub(super) fn fixed_group(built: &Built, shape: &Shape) -> Result<Option<[u32; 3]>> {
    let Shape { items, group, .. } = *shape;
    if items
        .into_iter()
        .try_fold(1u64, u64::checked_mul)
        .is_none_or(|all| all > i64::MAX as u64)
    {
        bail!(OutOfRange, "a grid of {items:?} items is too many to count");
    }
    if shape.shared_bytes > 0 {
        bail!(
            InvalidArgument,
            "`Grid::shared_memory` is for foreign code; use `builtins::shared`"
        );
    }
    let whole = built.needs_whole_groups;
    match (group, built.kernel.group_size()) {
        (Some(given), Some(own)) if given != own => {
            bail!(
                InvalidArgument,
                "its `group_size` is {own:?}, but the grid's is {given:?}"
            )
        }
        (None, Some(own))
            if whole && (0..3).any(|axis| items[axis] % u64::from(own[axis]) != 0) =>
        {
            bail!(
                InvalidArgument,
                "it runs whole groups, but {own:?} does not divide its grid of {items:?}"
            )
        }
        (None, None) if whole => bail!(
            InvalidArgument,
            "it has a barrier, a subgroup function or a shared array, so it needs a group size: \
             launch it with `Grid::groups`, or mark it `#[kernel(group_size = ..)]`"
        ),
        (given, own) => Ok(given.or(own)),
    }
}

/// Groups shrink until a small grid has enough of them for every compute unit.
#[inline]
pub(super) fn preferred_group_items(device: &Device, shape: &Shape) -> usize {
    let properties = device.properties();
    let share = shape.items.iter().product::<u64>() / (4 * properties.compute_units.max(1) as u64);
    share.clamp(device.description().tuning.min_group_items, 256) as usize
}

#[inline]
pub(super) fn choose_group(device: &Device, shape: &Shape, most: usize) -> [u32; 3] {
    let mut shape = *shape;
    // A line always gets the same size, however short it is, for the same reason.
    if shape.items[1..] == [1, 1] && shape.items[0] > 1 {
        shape.items[0] = u64::MAX;
    }
    shape.default_group(most, device.description())
}

#[inline]
pub(super) fn check_group(device: &Device, group: [u32; 3], most: usize) -> Result<()> {
    let limits = device.properties().max_group_size;
    let items: u128 = group.into_iter().map(u128::from).product();
    if items > most as u128 || (0..3).any(|axis| group[axis] as usize > limits[axis]) {
        bail!(
            OutOfRange,
            "it cannot run groups of {group:?} items on {device}: the limit is {most} in all, and \
             {limits:?} along the axes"
        );
    }
    Ok(())
}

/// What one of the driver's launches can take along each axis.
pub(super) struct Limits {
    groups: [u64; 3],
    items: u64,
    /// Compiled code idles the items beyond the grid's end, but the `cpu` device never starts them.
    whole_groups: bool,
}

impl Limits {
    #[inline]
    pub(super) fn of(device: &Device) -> Self {
        Self {
            groups: device.properties().max_groups,
            items: device.description().max_items,
            whole_groups: device.runtime() != Runtime::Cpu,
        }
    }
}

/// A grid as parts that are each one launch of the driver's. A part is named by its first group.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// All of the grid.
    whole: Geometry,
    /// The most items of a part along each axis, which are whole groups.
    part: [u64; 3],
}

impl Plan {
    #[inline]
    pub(super) fn new(shape: &Shape, group: [u32; 3], limits: &Limits) -> Self {
        let (mut items, mut part) = (shape.items, [0; 3]);
        for axis in 0..3 {
            let size = u64::from(group[axis]);
            if limits.whole_groups && size > 1 {
                items[axis] = items[axis].next_multiple_of(size);
            }
            let most = limits.groups[axis].saturating_mul(size).min(limits.items);
            part[axis] = if items[axis] <= most {
                items[axis]
            } else {
                (most / size).max(1) * size
            };
        }
        let used = group.iter().rposition(|&size| size > 1);
        let whole = Geometry {
            axes: shape.axes.max(used.map_or(1, |axis| axis as u8 + 1)),
            items,
            group,
            any_group: false,
            shared_bytes: 0,
        };
        Self { whole, part }
    }

    #[inline]
    pub(super) fn is_split(&self) -> bool {
        self.part != self.whole.items
    }

    /// The items from the part `first` to the grid's end.
    #[inline]
    fn left(&self, first: [u64; 3], axis: usize) -> u64 {
        self.whole.items[axis] - first[axis] * u64::from(self.whole.group[axis])
    }

    #[inline]
    pub(super) fn geometry(&self, first: [u64; 3]) -> Geometry {
        let along = |axis| self.left(first, axis).min(self.part[axis]);
        Geometry {
            items: [along(0), along(1), along(2)],
            ..self.whole
        }
    }

    #[inline]
    pub(super) fn after(&self, mut first: [u64; 3]) -> Option<[u64; 3]> {
        let axis = (0..3).find(|&axis| self.left(first, axis) > self.part[axis])?;
        first[axis] += self.part[axis] / u64::from(self.whole.group[axis]);
        first[..axis].fill(0);
        Some(first)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn parts_keep_the_limits_and_run_each_group_once() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let items = [(); 3].map(|()| random.u64(1..30));
            let group = [(); 3].map(|()| random.u32(1..5));
            let limits = Limits {
                groups: [(); 3].map(|()| random.u64(1..12)),
                items: random.u64(4..40),
                whole_groups: true,
            };
            let shape = Shape {
                axes: 3,
                items,
                group: None,
                shared_bytes: 0,
            };
            let plan = Plan::new(&shape, group, &limits);
            let count = [0, 1, 2].map(|axis| items[axis].div_ceil(group[axis].into()));

            let (mut seen, mut parts) = (HashSet::new(), 0);
            for first in std::iter::successors(Some([0; 3]), |&first| plan.after(first)) {
                let geometry = plan.geometry(first);
                let groups @ [across, down, deep] = geometry.groups();
                for axis in 0..3 {
                    assert_eq!(geometry.items[axis], groups[axis] * u64::from(group[axis]));
                    assert!(groups[axis] <= limits.groups[axis].min(count[axis] - first[axis]));
                    assert!(geometry.items[axis] <= limits.items);
                }
                for n in 0..across * down * deep {
                    let within = [n % across, n / across % down, n / across / down];
                    assert!(seen.insert([0, 1, 2].map(|axis| first[axis] + within[axis])));
                }
                parts += 1;
            }
            assert_eq!(seen.len() as u64, count.iter().product());
            assert_eq!(plan.is_split(), parts > 1);
        }
    }
}
