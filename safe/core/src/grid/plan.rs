//! Splits a grid that is beyond the device's limits, for the kernels that kernarg writes.

use kernarg_hal::backend::{Geometry, Target};

use super::Shape;
use crate::device::Description;

/// What one of the driver's launches can take along each axis.
struct Limits {
    groups: [u64; 3],
    items: u64,
    /// Compiled code idles the items beyond the grid's end, but the `cpu` device never starts them.
    whole_groups: bool,
}

/// A grid as parts that are each one launch of the driver's. A part is named by its first group.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// All of the grid.
    whole: Geometry,
    /// The most items of a part along each axis, which are whole groups.
    part: [u64; 3],
}

impl Plan {
    /// Covers `shape` with groups of this size.
    pub fn new(shape: &Shape, group: [u32; 3], device: &Description) -> Self {
        let limits = Limits {
            groups: device.properties.max_groups,
            items: device.max_items,
            whole_groups: device.target != Target::Host,
        };
        Self::within(shape, group, &limits)
    }

    fn within(shape: &Shape, group: [u32; 3], limits: &Limits) -> Self {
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
        let whole = Geometry {
            items,
            ..shape.geometry(group)
        };
        Self { whole, part }
    }

    /// Whether there is more than one part.
    #[inline]
    pub fn is_split(&self) -> bool {
        self.part != self.whole.items
    }

    /// The items from the part `first` to the grid's end.
    #[inline]
    fn left(&self, first: [u64; 3], axis: usize) -> u64 {
        self.whole.items[axis] - first[axis] * u64::from(self.whole.group[axis])
    }

    /// The launch of the part `first`.
    #[inline]
    pub fn geometry(&self, first: [u64; 3]) -> Geometry {
        let along = |axis| self.left(first, axis).min(self.part[axis]);
        Geometry {
            items: [along(0), along(1), along(2)],
            ..self.whole
        }
    }

    /// The part that follows `first`. They start at `[0; 3]`.
    #[inline]
    pub fn after(&self, mut first: [u64; 3]) -> Option<[u64; 3]> {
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
                offset: [0; 3],
            };
            let plan = Plan::within(&shape, group, &limits);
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
