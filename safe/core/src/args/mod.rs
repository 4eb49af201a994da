//! Kernel arguments.

mod check;
mod kernargs;
mod objects;
mod packer;
mod template;
mod wrappers;

use bytemuck::Pod;
pub use kernargs::Kernargs;
pub(crate) use packer::Objects;
pub use packer::{Class, Packer};
pub use template::Template;
pub use wrappers::{Aliased, ByValue, LocalMemory};

use crate::{Buffer, Slice, SliceMut};

/// A value that can be passed to a kernel.
///
/// | Argument | The kernel takes |
/// |---|---|
/// | Integers, floats, arrays, [`ByValue`] | The value |
/// | `&Buffer`, `&mut Buffer`, [`Slice`], [`SliceMut`], [`Aliased`] | A pointer. The buffer is ordered and kept alive as a read or a write. |
/// | An `Option` of one of those | That, or null |
/// | `*const T`, `*mut T` | This address on the device, which is neither ordered nor kept alive |
/// | `&Image`, `&mut Image`, `Sampler` | See [`images`](crate::images) |
/// | [`LocalMemory`] | A `local` pointer |
///
/// `#[derive(KernelArg)]` passes a struct by value with C's layout, whose fields are of the first four rows.
/// One with no fields takes a byte, as in C++. It also passes an enum that has a `repr` and no fields.
///
/// # Safety
/// Only the derive may implement it. Its items are not part of the API.
#[diagnostic::on_unimplemented(
    note = "a kernel takes numbers, arrays, `&buffer`, `&mut buffer`, slices of buffers, and structs with `#[derive(KernelArg)]`"
)]
pub unsafe trait KernelArg {
    #[doc(hidden)]
    const SIZE: usize;
    #[doc(hidden)]
    const ALIGN: usize;
    #[doc(hidden)]
    const CLASS: Class = Class::Aggregate;

    /// Writes the value into the `SIZE` zeroed bytes at `at`. Each buffer that it names to `out`
    /// is one that `Self` borrows, never one that it owns.
    #[doc(hidden)]
    fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>);
}

macro_rules! numbers {
    ($class:ident: $($number:ty)*) => {$(
        // SAFETY: it writes its own bytes, and names no buffer.
        unsafe impl KernelArg for $number {
            const SIZE: usize = size_of::<Self>();
            const ALIGN: usize = size_of::<Self>();
            const CLASS: Class = Class::$class;

            #[inline]
            fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
                out.put(at, bytemuck::bytes_of(self));
            }
        }
    )*};
}

numbers!(Integer: bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
numbers!(Float: f32 f64);
// Foreign code takes these as `half`, as a struct or as 16 bits, so only their size is checked.
#[cfg(feature = "half")]
numbers!(Aggregate: half::f16 half::bf16);

// SAFETY: the elements fill the array's bytes, and each keeps the contract.
unsafe impl<T: KernelArg, const N: usize> KernelArg for [T; N] {
    const SIZE: usize = T::SIZE * N;
    const ALIGN: usize = T::ALIGN;

    #[inline]
    fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
        for (index, element) in self.iter().enumerate() {
            element.pack(at + index * T::SIZE, out);
        }
    }
}

macro_rules! pointers {
    ($([$($generics:tt)*] $pointer:ty, |$this:ident| $span:expr;)*) => {$(
        // SAFETY: it writes one pointer, to a buffer that it borrows.
        unsafe impl<T: Pod, $($generics)*> KernelArg for $pointer {
            const SIZE: usize = 8;
            const ALIGN: usize = 8;
            const CLASS: Class = Class::Buffer;

            #[inline]
            fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
                let $this = self;
                out.put_span(at, $span);
            }
        }

        // SAFETY: as above, or it leaves the pointer null.
        unsafe impl<T: Pod, $($generics)*> KernelArg for Option<$pointer> {
            const SIZE: usize = 8;
            const ALIGN: usize = 8;
            const CLASS: Class = Class::Buffer;

            #[inline]
            fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
                self.iter().for_each(|pointer| pointer.pack(at, out));
            }
        }
    )*};
}

pointers! {
    [P] &Buffer<T, P>, |buffer| buffer.as_slice().span();
    [P] &mut Buffer<T, P>, |buffer| SliceMut::exclusive(buffer.as_slice()).span();
    [] Slice<'_, T>, |slice| slice.span();
    [] &Slice<'_, T>, |slice| Slice::span(slice);
    [] SliceMut<'_, T>, |slice| slice.span();
    [] &SliceMut<'_, T>, |slice| SliceMut::span(slice).read_only();
    [] &mut SliceMut<'_, T>, |slice| SliceMut::span(slice);
    [] Aliased<'_, T>, |aliased| aliased.span();
}

macro_rules! addresses {
    ($($address:ty),*) => {$(
        // SAFETY: it writes one pointer, and names no buffer.
        unsafe impl<T> KernelArg for $address {
            const SIZE: usize = 8;
            const ALIGN: usize = 8;
            const CLASS: Class = Class::Buffer;

            #[inline]
            fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
                out.put_address(at, self.expose_provenance() as u64);
            }
        }
    )*};
}

addresses!(*const T, *mut T);

// SAFETY: it has no bytes.
unsafe impl<T: ?Sized> KernelArg for std::marker::PhantomData<T> {
    const SIZE: usize = 0;
    const ALIGN: usize = 1;

    fn pack<'a>(&'a self, _: usize, _: &mut Packer<'a>) {}
}

/// A kernel's whole list of arguments: a tuple of up to 24 [`KernelArg`]s, or `&`[`Kernargs`].
#[diagnostic::on_unimplemented(note = "a list of one argument is written `(argument,)`")]
pub trait Args: sealed::Sealed {
    /// Fills `out`, which is empty.
    #[doc(hidden)]
    fn pack_all<'a>(&'a self, out: &mut Packer<'a>);
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! tuples {
    ($($name:ident)*) => {
        impl<$($name: KernelArg),*> sealed::Sealed for ($($name,)*) {}

        impl<$($name: KernelArg),*> Args for ($($name,)*) {
            #[inline]
            #[allow(non_snake_case, unused, reason = "for the macro's sake")]
            fn pack_all<'a>(&'a self, out: &mut Packer<'a>) {
                let ($($name,)*) = self;
                let slots = const { Packer::layout([$(($name::SIZE, $name::ALIGN, $name::CLASS)),*]) };
                out.lay_out(&slots);
                let mut index = 0;
                $(
                    out.fill(index, slots[index].offset, $name);
                    index += 1;
                )*
            }
        }

        tuples!(@shorter $($name)*);
    };
    (@shorter) => {};
    (@shorter $first:ident $($rest:ident)*) => { tuples!($($rest)*); };
}

tuples!(A B C D E F G H I J K L M N O P Q R S T U V W X);

impl sealed::Sealed for &Kernargs<'_> {}

impl Args for &Kernargs<'_> {
    #[inline]
    fn pack_all<'a>(&'a self, out: &mut Packer<'a>) {
        out.copy_from(self.packer());
    }
}
