//! The types that kernels can hold, and how they lie in memory.

use std::fmt;
use std::mem::offset_of;

use kernarg_compiler::Type;

/// A type that a kernel can hold: a number, a `bool`, a struct marked
/// [`#[device]`](macro@crate::device), or an array or tuple of those.
///
/// A value can be a local variable or a parameter. With [`Pod`](kernarg_core::Pod) it can also be an
/// element of a slice or of a shared array.
///
/// # Safety
/// Only `#[device]` implements it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot hold a value of type `{Self}`",
    note = "kernels have numbers, `bool`, arrays, tuples, and structs that are marked `#[device]`"
)]
pub unsafe trait Value: Access + Resolve<Target = Self> + Send + Sync + 'static {
    #[doc(hidden)]
    const LAYOUT: Layout;
}

/// How the host version reads and writes a type: scalar by scalar, each a relaxed atomic access, so
/// that a race between items is not undefined behaviour.
///
/// # Safety
/// Both functions touch only the bytes of the one value.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot hold a value of type `{Self}`",
    note = "kernels have numbers, `bool`, arrays, tuples, and structs that are marked `#[device]`"
)]
pub unsafe trait Access: Copy {
    /// # Safety
    /// `from` is aligned and holds a value.
    unsafe fn load(from: *const Self) -> Self;

    /// # Safety
    /// `to` is aligned and writable.
    unsafe fn store(self, to: *mut Self);
}

/// Follows references, as Rust does before it takes a field or an index.
///
/// # Safety
/// The result is valid as long as `place` and the references in it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot hold a value of type `{Self}`",
    note = "kernels have numbers, `bool`, arrays, tuples, and structs that are marked `#[device]`"
)]
pub unsafe trait Resolve {
    type Target: ?Sized;

    /// # Safety
    /// `place` is valid.
    unsafe fn resolve(place: Ref<Self>) -> Ref<Self::Target>;
}

/// What stands for `&T` and `&mut T` in the staged and host copies of a function. Every item holds
/// the same `&mut [T]`, so the host copy must never make the real reference.
pub struct Ref<T: ?Sized>(pub(crate) *mut T);

impl<T: ?Sized> Clone for Ref<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Ref<T> {}

impl<T: ?Sized> fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

// SAFETY: only an item's own variables hold references, so no access to one can race.
unsafe impl<T: ?Sized> Access for Ref<T> {
    #[inline(always)]
    unsafe fn load(from: *const Self) -> Self {
        // SAFETY: the caller's promise.
        unsafe { *from }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut Self) {
        // SAFETY: the caller's promise.
        unsafe { *to = self }
    }
}

/// A reference, of either the kernel's making or a constant's.
#[diagnostic::on_unimplemented(message = "a kernel can only apply `*` to a reference")]
pub trait Pointer: Copy {
    type Target: ?Sized;

    fn place(self) -> Ref<Self::Target>;
}

impl<T: ?Sized> Pointer for Ref<T> {
    type Target = T;

    #[inline(always)]
    fn place(self) -> Self {
        self
    }
}

impl<T: ?Sized> Pointer for &'static T {
    type Target = T;

    #[inline(always)]
    fn place(self) -> Ref<T> {
        Ref(std::ptr::from_ref(self).cast_mut())
    }
}

macro_rules! resolve_through {
    ($($pointer:ty),*) => {$(
        // SAFETY: it gives what the reference's target resolves to.
        unsafe impl<T: Resolve + ?Sized> Resolve for $pointer {
            type Target = T::Target;

            #[inline(always)]
            unsafe fn resolve(place: Ref<Self>) -> Ref<T::Target> {
                // SAFETY: `place` is valid, and so is the reference in it.
                unsafe { T::resolve((*place.0).place()) }
            }
        }
    )*};
}
resolve_through!(Ref<T>, &'static T);

/// Implements [`Resolve`] for a type that is no reference.
macro_rules! resolve_to_self {
    ([$($generics:tt)*] $ty:ty) => {
        // SAFETY: the result is the argument.
        unsafe impl<$($generics)*> $crate::value::Resolve for $ty {
            type Target = Self;

            #[inline(always)]
            unsafe fn resolve(
                place: $crate::value::Ref<Self>,
            ) -> $crate::value::Ref<Self> {
                place
            }
        }
    };
}
pub(crate) use resolve_to_self;

resolve_to_self!([T][T]);
resolve_to_self!([T, const N: usize] [T; N]);

// SAFETY: each element is accessed by its own implementation.
unsafe impl<T: Access, const N: usize> Access for [T; N] {
    #[inline]
    unsafe fn load(from: *const Self) -> Self {
        if size_of::<Self>() == 0 {
            // SAFETY: the caller's promise, and no bytes can race.
            return unsafe { from.read() };
        }
        // SAFETY: `index` is inside the array.
        std::array::from_fn(|index| unsafe { T::load(from.cast::<T>().add(index)) })
    }

    #[inline]
    unsafe fn store(self, to: *mut Self) {
        let len = if size_of::<Self>() == 0 { 0 } else { N };
        for (index, &element) in self[..len].iter().enumerate() {
            // SAFETY: `index` is inside the array.
            unsafe { element.store(to.cast::<T>().add(index)) };
        }
    }
}

// SAFETY: the layout is an array's.
unsafe impl<T: Value, const N: usize> Value for [T; N] {
    const LAYOUT: Layout = Layout {
        size: size_of::<Self>(),
        shape: Shape::Array(&T::LAYOUT, N),
    };
}

macro_rules! tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        resolve_to_self!([$($name),*] ($($name,)*));

        // SAFETY: each field is accessed by its own implementation.
        #[allow(unused, clippy::unused_unit, reason = "the empty tuple")]
        unsafe impl<$($name: Access),*> Access for ($($name,)*) {
            #[inline]
            unsafe fn load(from: *const Self) -> Self {
                // SAFETY: the fields are inside the tuple.
                unsafe { ($($name::load(&raw const (*from).$index),)*) }
            }

            #[inline]
            unsafe fn store(self, to: *mut Self) {
                // SAFETY: the fields are inside the tuple.
                unsafe { $(self.$index.store(&raw mut (*to).$index);)* }
            }
        }

        // SAFETY: the offsets are the compiler's.
        unsafe impl<$($name: Value),*> Value for ($($name,)*) {
            const LAYOUT: Layout = Layout::of_struct::<Self>(&[
                $(Field::new::<$name>(stringify!($index), offset_of!(Self, $index))),*
            ]);
        }
    )*};
}
tuples! {
    ()
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}

/// Where the scalars of a [`Value`] lie. A device uses the same layout as the host.
#[derive(Debug, PartialEq)]
pub struct Layout {
    pub(crate) size: usize,
    pub(crate) shape: Shape,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Shape {
    Scalar(Leaf),
    Struct(&'static [Field]),
    Array(&'static Layout, usize),
}

/// A scalar's type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leaf {
    pub(crate) ty: Type,
    pub(crate) is_usize: bool,
}

impl Leaf {
    pub(crate) const USIZE: Self = Self {
        ty: Type::U64,
        is_usize: true,
    };
}

/// A field of a struct or tuple.
#[derive(Debug, PartialEq)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) offset: usize,
    pub(crate) layout: &'static Layout,
}

impl Field {
    pub const fn new<T: Value>(name: &'static str, offset: usize) -> Self {
        Self {
            name,
            offset,
            layout: &T::LAYOUT,
        }
    }
}

impl Layout {
    pub const fn of_struct<T>(fields: &'static [Field]) -> Self {
        Self {
            size: size_of::<T>(),
            shape: Shape::Struct(fields),
        }
    }

    /// Whether it has no padding.
    pub(crate) fn is_dense(&self) -> bool {
        match self.shape {
            _ if self.size == 0 => true,
            Shape::Scalar(_) => true,
            Shape::Struct(fields) => {
                let parts = || fields.iter().map(|field| field.layout);
                parts().map(|part| part.size).sum::<usize>() == self.size
                    && parts().all(Self::is_dense)
            }
            Shape::Array(element, _) => element.is_dense(),
        }
    }

    /// Visits each scalar of a value that lies at `offset`, with the scalar's own offset.
    pub(crate) fn leaves(&self, offset: usize, visit: &mut dyn FnMut(usize, Leaf)) {
        match self.shape {
            _ if self.size == 0 => {}
            Shape::Scalar(leaf) => visit(offset, leaf),
            Shape::Struct(fields) => {
                for field in fields {
                    field.layout.leaves(offset + field.offset, visit);
                }
            }
            Shape::Array(element, len) => {
                for index in 0..len {
                    element.leaves(offset + index * element.size, visit);
                }
            }
        }
    }
}
