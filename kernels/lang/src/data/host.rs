//! Values on the host, by their layouts.

use std::alloc;

use super::{Layout, Shape};

/// Copies the scalars of a storable value to the start of `to`, and leaves its padding alone.
///
/// # Safety
/// `from` points at a value with this layout.
pub(crate) unsafe fn encode(layout: &Layout, from: *const u8, to: &mut [u8]) {
    // SAFETY: each part is inside the value, and a dense one has no padding.
    unsafe {
        match &layout.shape {
            _ if layout.is_dense() => from.copy_to(to[..layout.size].as_mut_ptr(), layout.size),
            Shape::Struct(_, fields) => {
                for field in *fields {
                    encode(
                        field.layout,
                        from.add(field.offset),
                        &mut to[field.offset..],
                    );
                }
            }
            Shape::Array(element, _) => {
                for start in (0..layout.size).step_by(element.size) {
                    encode(element, from.add(start), &mut to[start..]);
                }
            }
            Shape::Enum(variants) => {
                variants.tag.inspect(|tag| encode(tag, from, to));
                for (field, offset) in variants.offsets((variants.variant)(from)) {
                    encode(field.layout, from.add(offset), &mut to[offset..]);
                }
            }
            _ => {}
        }
    }
}

/// Whether `bytes` start with a value of this storable layout.
pub(super) fn is_valid(layout: &Layout, bytes: &[u8]) -> bool {
    match &layout.shape {
        _ if !layout.survey().1 || layout.size == 0 => true,
        Shape::Scalar(leaf) if leaf.is_char => (bytes.first_chunk())
            .is_some_and(|&code| char::from_u32(u32::from_le_bytes(code)).is_some()),
        Shape::Scalar(_) => bytes[0] < 2,
        Shape::Struct(_, fields) => {
            (fields.iter()).all(|it| is_valid(it.layout, &bytes[it.offset..]))
        }
        Shape::Array(element, _) => {
            (bytes[..layout.size].chunks(element.size)).all(|part| is_valid(element, part))
        }
        Shape::Enum(variants) => {
            let tag = &bytes[..variants.tag.map_or(0, |tag| tag.size)];
            let mut all = variants.ty.variants.iter();
            let variant = all.position(|it| it.discriminant.to_le_bytes().starts_with(tag));
            variant.is_some_and(|variant| {
                (variants.offsets(variant))
                    .all(|(it, offset)| is_valid(it.layout, &bytes[offset..]))
            })
        }
        _ => false,
    }
}

/// Memory for values that are rebuilt to be printed. It never runs their destructors.
#[derive(Default)]
pub(crate) struct Arena(Vec<(*mut u8, alloc::Layout)>);

impl Arena {
    /// Room for `count` values.
    pub(crate) fn room(&mut self, layout: &Layout, count: usize) -> Option<*mut u8> {
        let size = layout.size.checked_mul(count)?.max(1);
        let wanted = alloc::Layout::from_size_align(size, layout.align).ok()?;
        // SAFETY: the size is not zero.
        let start = std::ptr::NonNull::new(unsafe { alloc::alloc(wanted) })?.as_ptr();
        self.0.push((start, wanted));
        Some(start)
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        for &(start, layout) in &self.0 {
            // SAFETY: `room` made it with this layout.
            unsafe { alloc::dealloc(start, layout) };
        }
    }
}
