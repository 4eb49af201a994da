//! Images, which are [`Memory`](super::Memory) with a shape and a format.

use super::{Memory, Place};

/// What each channel of a texel is.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Channel {
    U8,
    U16,
    U32,
    I8,
    I16,
    I32,
    F16,
    F32,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct ImageLayout {
    /// From 1 to 3.
    pub axes: u8,
    /// Unused axes hold 1.
    pub shape: [usize; 3],
    pub channel: Channel,
    /// 1, 2 or 4.
    pub channels: u8,
    /// Whether integers, which are then of 8 or 16 bits, are read as floats of at most 1.
    pub is_normalized: bool,
    pub texel_bytes: usize,
}

/// A copy of a whole image to or from texels that lie one after another.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "memory is opaque")]
pub struct ImageCopy<'a> {
    pub image: &'a dyn Memory,
    /// Never pageable.
    pub texels: Place,
    pub is_to_image: bool,
}
