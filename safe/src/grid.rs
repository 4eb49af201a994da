//! How many items a launch runs, and in what groups.

use kernarg_hal::backend::{Geometry, Signature};
use kernarg_hal::{Result, bail, error};

use crate::device::Description;

/// A size along one, two or three axes, x first: a `usize` or an array of them.
pub trait Extent: sealed::Sealed {}

mod sealed {
    pub trait Sealed {
        const AXES: u8;
        /// With 1 along the unused axes.
        fn padded(self) -> [usize; 3];
    }
}

macro_rules! extents {
    ($($extent:ty, $axes:literal, $pattern:pat => $padded:expr;)*) => {$(
        impl Extent for $extent {}

        impl sealed::Sealed for $extent {
            const AXES: u8 = $axes;

            #[inline]
            fn padded(self) -> [usize; 3] {
                let $pattern = self;
                $padded
            }
        }
    )*};
}

extents! {
    usize, 1, x => [x, 1, 1];
    [usize; 1], 1, [x] => [x, 1, 1];
    [usize; 2], 2, [x, y] => [x, y, 1];
    [usize; 3], 3, all => all;
}

/// The items of a launch. An empty grid is valid, and runs nothing.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[must_use]
pub struct Grid {
    axes: u8,
    /// Of groups if `group` is set, and else of items.
    count: [usize; 3],
    group: Option<[usize; 3]>,
    shared_bytes: usize,
}

/// A grid that is not empty, and whose counts do not overflow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) axes: u8,
    pub(crate) items: [u64; 3],
    pub(crate) group: Option<[u32; 3]>,
    pub(crate) shared_bytes: usize,
}

impl Grid {
    /// This many items, in groups of a size that kernarg chooses.
    ///
    /// A `#[kernel]` runs exactly that many. So does foreign code on OpenCL and HSA; on CUDA it
    /// is rounded up to whole blocks, so the kernel must check its index.
    #[inline]
    pub fn items<E: Extent>(items: E) -> Self {
        Self {
            axes: E::AXES,
            count: items.padded(),
            group: None,
            shared_bytes: 0,
        }
    }

    /// `count` groups (CUDA: blocks) of `size` items each.
    #[inline]
    pub fn groups<C: Extent, S: Extent>(count: C, size: S) -> Self {
        Self {
            axes: C::AXES.max(S::AXES),
            count: count.padded(),
            group: Some(size.padded()),
            shared_bytes: 0,
        }
    }

    /// Gives each group `bytes` of dynamic shared memory.
    ///
    /// CUDA C finds it in an `extern __shared__` array. In OpenCL C each `local` pointer parameter
    /// gets that many bytes, and is left out of the arguments.
    #[inline]
    pub fn shared_memory(self, bytes: usize) -> Self {
        Self {
            shared_bytes: bytes,
            ..self
        }
    }

    /// `None` if the grid is empty.
    #[inline]
    pub(crate) fn shape(&self) -> Result<Option<Shape>> {
        let size = self.group.unwrap_or([1; 3]);
        if size.contains(&0) {
            bail!(InvalidArgument, "a group of {size:?} items is empty");
        }
        if self.count.contains(&0) {
            return Ok(None);
        }
        let (mut items, mut group) = ([0; 3], [0; 3]);
        for axis in 0..3 {
            let too_large = || {
                error!(
                    OutOfRange,
                    "{:?} groups of {size:?} items are too many to count", self.count
                )
            };
            group[axis] = u32::try_from(size[axis]).map_err(|_| too_large())?;
            items[axis] = (self.count[axis] as u64)
                .checked_mul(size[axis] as u64)
                .ok_or_else(too_large)?;
        }
        Ok(Some(Shape {
            axes: self.axes,
            items,
            group: self.group.map(|_| group),
            shared_bytes: self.shared_bytes,
        }))
    }
}

impl Shape {
    /// The geometry for foreign code, whose grid cannot be split.
    #[inline]
    pub(crate) fn fit(
        &self,
        kernel: &str,
        signature: &Signature,
        device: &Description,
    ) -> Result<Geometry> {
        let fixed = self.group.or(signature.required_group);
        let group = fixed.unwrap_or_else(|| self.default_group(signature.max_group_items, device));
        check_group(kernel, group, signature, device)?;
        let geometry = Geometry {
            axes: self.axes.max(
                group
                    .iter()
                    .rposition(|&size| size > 1)
                    .map_or(1, |axis| axis as u8 + 1),
            ),
            items: self.items,
            group,
            any_group: fixed.is_none(),
            shared_bytes: self.check_shared(kernel, signature, device)?,
        };
        let (groups, limits) = (geometry.groups(), device.properties.max_groups);
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            let (items, limit) = (self.items[axis], limits[axis]);
            if groups[axis] > limit || items > device.max_items {
                bail!(
                    OutOfRange,
                    "the grid of kernel `{kernel}` has {items} items in {} groups along {name}, but the \
                     device's limit is {limit} groups and {} items",
                    groups[axis],
                    device.max_items
                );
            }
            if fixed.is_some() && items % u64::from(group[axis]) != 0 {
                bail!(
                    InvalidArgument,
                    "kernel `{kernel}` runs groups of {group:?} items, which do not divide its grid of {:?}",
                    self.items
                );
            }
        }
        if self
            .items
            .iter()
            .try_fold(1u64, |all, &items| all.checked_mul(items))
            .is_none()
        {
            bail!(
                OutOfRange,
                "a grid of {:?} items is too many to count",
                self.items
            );
        }
        Ok(geometry)
    }

    /// Up to 256 items, filling x first so that neighbours touch neighbouring memory.
    #[inline]
    pub(crate) fn default_group(&self, most: usize, device: &Description) -> [u32; 3] {
        let properties = &device.properties;
        let mut room = 1u64 << most.min(properties.max_group_items).clamp(1, 256).ilog2();
        [0, 1, 2].map(|axis| {
            let limit = 1 << properties.max_group_size[axis].max(1).ilog2();
            let size = self.items[axis].min(room).next_power_of_two().min(limit);
            room /= size;
            size as u32
        })
    }

    #[inline]
    fn check_shared(
        &self,
        kernel: &str,
        signature: &Signature,
        device: &Description,
    ) -> Result<u32> {
        let (dynamic, fixed) = (self.shared_bytes, signature.static_shared);
        if dynamic == 0 && signature.local_pointers > 0 {
            bail!(
                InvalidArgument,
                "kernel `{kernel}` has a `local` pointer parameter; size it with `Grid::shared_memory`"
            );
        }
        let all = dynamic
            .saturating_mul(signature.local_pointers.max(1))
            .saturating_add(fixed);
        let limit = device.properties.max_shared_memory;
        u32::try_from(dynamic).ok().filter(|_| all <= limit).ok_or_else(|| {
            error!(
                OutOfRange,
                "kernel `{kernel}` would use {all} bytes of shared memory, {fixed} of them static, but the \
                 device's limit is {limit}"
            )
        })
    }
}

/// Fails unless the kernel and the device can run groups of this size.
#[inline]
pub(crate) fn check_group(
    kernel: &str,
    group: [u32; 3],
    signature: &Signature,
    device: &Description,
) -> Result<()> {
    if let Some(required) = signature
        .required_group
        .filter(|&required| required != group)
    {
        bail!(
            InvalidArgument,
            "kernel `{kernel}` was built for groups of {required:?} items, not {group:?}"
        );
    }
    let limits = device.properties.max_group_size;
    let most = signature
        .max_group_items
        .min(device.properties.max_group_items);
    let items: u128 = group.iter().map(|&size| u128::from(size)).product();
    if items > most as u128 || (0..3).any(|axis| group[axis] as usize > limits[axis]) {
        bail!(
            OutOfRange,
            "kernel `{kernel}` cannot run groups of {group:?} items: the limit is {most} in all, and \
             {limits:?} along the axes"
        );
    }
    Ok(())
}
