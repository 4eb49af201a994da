//! The two ways in which the algorithms deal out their work, and which of them a device gets.

use kernarg::builtins::SUBGROUP_SIZE;
use kernarg::{DeviceKind, Queue};

/// The items of a group that works on a tile, and its subgroups.
pub(crate) const ITEMS: usize = 256;
pub(crate) const SUBGROUPS: usize = ITEMS / SUBGROUP_SIZE;

/// The largest element, in bytes, of which an item holds several in registers.
pub(crate) const LARGEST: usize = 32;

/// The shared memory to leave for a kernel's small arrays, and for emulating subgroups.
pub(crate) const EMULATION: usize = 3 << 10;

/// How work is dealt out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each group takes a tile, with subgroup functions and shared memory. It suits GPUs.
    Tiles,
    /// The same, as if the device started the last group first. Only tests ask for it.
    #[cfg(feature = "testing")]
    TilesInReverse,
    /// Each item walks a run of elements alone. It suits CPUs, and asks nothing of a device.
    Runs,
}

impl Style {
    /// The style for elements of `bytes` each.
    pub(crate) fn of(queue: &Queue, bytes: usize) -> Self {
        let device = queue.device().properties();
        let can_take_tiles = (1..=LARGEST).contains(&bytes)
            && device.max_group_items >= ITEMS
            && device.max_shared_memory >= 32 << 10;
        #[cfg(feature = "testing")]
        if let Some(style) = FORCED.get().filter(|_| can_take_tiles) {
            return style;
        }
        match can_take_tiles && device.kind != DeviceKind::Cpu {
            true => Self::Tiles,
            false => Self::Runs,
        }
    }
}

/// The length of the runs that `len` elements are cut into.
///
/// Near the root of `len`, the runs and their totals are equally long, which is best for floats. An odd multiple
/// of 16 keeps neighbouring runs out of one set of a cache.
pub(crate) fn run_length(len: usize) -> usize {
    16 * ((len.isqrt() / 16) | 1)
}

#[cfg(feature = "testing")]
thread_local!(static FORCED: std::cell::Cell<Option<Style>> = const { std::cell::Cell::new(None) });

/// Has the calls in `work` use `style` wherever the device can.
#[cfg(feature = "testing")]
pub fn with_style<R>(style: Style, work: impl FnOnce() -> R) -> R {
    let before = FORCED.replace(Some(style));
    let result = work();
    FORCED.set(before);
    result
}
