//! The types whose values pass between the host and a kernel, and how they lie in memory.

mod encoded;
mod host;
mod standard;

use std::any::type_name;

pub use encoded::*;
pub(crate) use host::{Arena, encode};
use kernarg_compiler as ir;

/// A type that a kernel can take by value: a number, a `bool`, a `Copy` struct or enum that is marked
/// [`#[device]`](macro@crate::device), or an array, tuple, `Option` or `Result` of those.
///
/// With [`Pod`](kernarg_core::Pod) it can also be an element of a slice or of a shared array.
///
/// # Safety
/// Only `#[device]` implements it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot take a value of type `{Self}`",
    note = "it takes numbers, `bool`, arrays, tuples, and `Copy` types that are marked `#[device]`",
    note = "write a struct that holds references with its lifetime, as in `Tensor<'_, T>`"
)]
pub unsafe trait Value: Data + Copy + Send + Sync + 'static {}

/// A type that a kernel can read as a constant, or print.
///
/// # Safety
/// The layout is the type's.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot read or print a value of type `{Self}`",
    note = "mark your type `#[device]`, and give a generic one the bound `kernarg::builtins::Value`"
)]
pub unsafe trait Data {
    #[doc(hidden)]
    const LAYOUT: Layout;
}

/// A struct or an enum that a kernel can make.
///
/// # Safety
/// The description is the type's.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot make a `{Self}`, because that type is not marked `#[device]`"
)]
pub unsafe trait Record {
    const TYPE: &'static Type;
}

/// Takes an enum apart and puts it together on the host, where its layout is unknown.
///
/// # Safety
/// Variants and fields are numbered in the order of their declarations.
pub unsafe trait Enum: Record + Sized {
    fn variant(&self) -> usize;

    fn field(&self, position: usize) -> *const u8;

    /// # Safety
    /// `parts` point at the variant's fields, which are moved.
    unsafe fn build(variant: usize, parts: &[*const u8]) -> Option<Self>;
}

pub fn address<T>(field: &T) -> *const u8 {
    std::ptr::from_ref(field).cast()
}

pub fn nth(fields: &[*const u8], position: usize) -> *const u8 {
    fields.get(position).copied().unwrap_or_default()
}

/// # Safety
/// That part points at a `T`.
pub unsafe fn read<T>(parts: &[*const u8], position: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { nth(parts, position).cast::<T>().read() }
}

/// What staging knows of a struct or an enum, whatever its fields are.
#[derive(Debug)]
pub struct Type {
    pub(crate) name: fn() -> &'static str,
    /// A struct has none.
    pub(crate) variants: &'static [Variant],
    pub(crate) derives_clone: bool,
    pub(crate) has_drop: bool,
    /// Whether it has a lifetime, so that a launch passes it field by field.
    pub(crate) borrows: bool,
    /// For a 128-bit integer, which is staged as two halves, whether it is signed.
    pub(crate) wide: Option<bool>,
}

/// Tells whether `T` itself implements `Drop`. Its fields are asked when they are made.
#[derive(Debug)]
pub struct Dropping<T>(std::marker::PhantomData<T>);

#[allow(drop_bounds, reason = "a field's `Drop` does not count")]
impl<T: Drop> Dropping<T> {
    pub const HAS_DROP: bool = true;
}

pub trait NoDrop {
    const HAS_DROP: bool = false;
}

impl<T> NoDrop for Dropping<T> {}

#[derive(Debug)]
pub struct Variant {
    pub name: &'static str,
    pub discriminant: i128,
}

impl Type {
    pub const fn new<T: ?Sized>(
        variants: &'static [Variant],
        derives_clone: bool,
        has_drop: bool,
        borrows: bool,
    ) -> Self {
        Self {
            name: type_name::<T>,
            variants,
            derives_clone,
            has_drop,
            borrows,
            wide: None,
        }
    }

    pub(crate) fn variant(&self, name: &str) -> Option<usize> {
        self.variants
            .iter()
            .position(|variant| variant.name == name)
    }
}

/// Where the scalars of a value lie. A device uses the same layout as the host.
#[derive(Debug)]
pub struct Layout {
    pub(crate) size: usize,
    pub(crate) align: usize,
    pub(crate) shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Shape {
    Scalar(Leaf),
    /// A tuple has no type.
    Struct(Option<&'static Type>, &'static [Field]),
    Array(&'static Layout, usize),
    Enum(Variants),
    /// With whether it is `&mut`.
    Reference(&'static Layout, bool),
    Slice(&'static Layout),
    /// An `Array` with this many axes.
    Strided(&'static Layout, usize),
    Text,
    /// A type of the standard library's that the host cannot rebuild.
    Opaque,
}

/// A scalar's type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    pub(crate) ty: ir::Type,
    pub(crate) is_usize: bool,
    pub(crate) is_char: bool,
}

impl Leaf {
    pub(crate) const fn of(ty: ir::Type) -> Self {
        let (is_usize, is_char) = (false, false);
        Self {
            ty,
            is_usize,
            is_char,
        }
    }

    pub(crate) const USIZE: Self = Self {
        is_usize: true,
        ..Self::of(ir::Type::U64)
    };
}

/// A field of a struct, a tuple or a variant. For the last, the enum's layout has the offset.
#[derive(Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) offset: usize,
    pub(crate) layout: &'static Layout,
}

impl Field {
    pub const fn new<T: Data>(name: &'static str, offset: usize) -> Self {
        let layout = &T::LAYOUT;
        Self {
            name,
            offset,
            layout,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Variants {
    pub(crate) ty: &'static Type,
    pub(crate) fields: &'static [&'static [Field]],
    /// The integer that a `repr` names. Without one the enum cannot be in a device's memory.
    pub(crate) tag: Option<&'static Layout>,
    is_c: bool,
    pub(crate) variant: unsafe fn(*const u8) -> usize,
    pub(crate) field: unsafe fn(*const u8, usize) -> *const u8,
    pub(crate) build: unsafe fn(usize, &[*const u8], *mut u8) -> Option<()>,
}

impl Variants {
    /// The tag's type, if the enum can be in a device's memory.
    pub(crate) const fn tag_type(&self) -> Option<ir::Type> {
        match self.tag {
            Some(Layout {
                shape: Shape::Scalar(leaf),
                ..
            }) => Some(leaf.ty),
            _ => None,
        }
    }

    /// The fields of a variant, with the offsets that the `repr` gives them. Each variant is a C struct
    /// that starts with the tag, or with `repr(C)`, one in a union that follows the tag.
    pub(crate) fn offsets(&self, variant: usize) -> impl Iterator<Item = (&'static Field, usize)> {
        let all = self.fields.iter().flat_map(|fields| *fields);
        let union = all
            .map(|field| field.layout.align)
            .max()
            .filter(|_| self.is_c);
        let start = self
            .tag
            .map_or(0, |tag| tag.size)
            .next_multiple_of(union.unwrap_or(1));
        self.fields[variant].iter().scan(start, |end, field| {
            let offset = end.next_multiple_of(field.layout.align);
            *end = offset + field.layout.size;
            Some((field, offset))
        })
    }
}

impl Layout {
    pub(crate) const fn of<T>(shape: Shape) -> Self {
        let (size, align) = (size_of::<T>(), align_of::<T>());
        Self { size, align, shape }
    }

    pub const fn of_struct<T: Record>(fields: &'static [Field]) -> Self {
        Self::of::<T>(Shape::Struct(Some(T::TYPE), fields))
    }

    pub const fn of_enum<T: Enum>(
        fields: &'static [&'static [Field]],
        tag: Option<&'static Self>,
        is_c: bool,
    ) -> Self {
        Self::of::<T>(Shape::Enum(Variants {
            ty: T::TYPE,
            fields,
            tag,
            is_c,
            // SAFETY: whoever calls one of these pointers passes a `T`.
            variant: |this| unsafe { &*this.cast::<T>() }.variant(),
            // SAFETY: as above.
            field: |this, position| unsafe { &*this.cast::<T>() }.field(position),
            // SAFETY: whoever calls it passes the variant's fields, and room for a `T`.
            build: |variant, parts, to| unsafe {
                T::build(variant, parts).map(|it| to.cast::<T>().write(it))
            },
        }))
    }

    /// Whether a device's memory can hold it.
    pub(crate) const fn is_storable(&self) -> bool {
        self.survey().0
    }

    /// Whether it is storable, and whether some bit patterns are no value of it.
    const fn survey(&self) -> (bool, bool) {
        let (lists, mut found): (&[&[Field]], _) = match &self.shape {
            Shape::Scalar(leaf) => {
                return (true, leaf.is_char || matches!(leaf.ty, ir::Type::Bool));
            }
            Shape::Array(element, _) => return element.survey(),
            Shape::Struct(_, fields) => (std::slice::from_ref(fields), (true, false)),
            Shape::Enum(variants) => (variants.fields, (variants.tag_type().is_some(), true)),
            _ => return (false, true),
        };
        let (mut list, mut field) = (0, 0);
        while list < lists.len() {
            if field == lists[list].len() {
                (list, field) = (list + 1, 0);
            } else {
                let part = lists[list][field].layout.survey();
                (found, field) = ((found.0 && part.0, found.1 || part.1), field + 1);
            }
        }
        found
    }

    /// Whether each of its bytes belongs to a scalar.
    pub(crate) fn is_dense(&self) -> bool {
        match self.shape {
            _ if self.size == 0 => true,
            Shape::Scalar(_) => true,
            Shape::Struct(_, fields) => {
                let parts = || fields.iter().map(|field| field.layout);
                parts().map(|part| part.size).sum::<usize>() == self.size
                    && parts().all(Self::is_dense)
            }
            Shape::Array(element, _) => element.is_dense(),
            _ => false,
        }
    }
}
