//! What a kernel's `launch` takes for each kind of parameter.

use std::fmt;
use std::marker::PhantomData;

use bytemuck::Pod;
use kernarg_core::__internal::{Span, bytes, bytes_mut};
use kernarg_core::{Buffer, Slice, SliceMut, View, ViewMut};

use super::parameter::Extents;
use super::sequence::Array;

/// Host data that a kernel reads. The launch copies it to the device.
///
/// ```
/// use kernarg::{Device, Grid, In, Out, builtins::global_id, kernel};
///
/// #[kernel]
/// fn square(from: &[i32], to: &mut [i32]) {
///     let i = global_id(0);
///     to[i] = from[i] * from[i];
/// }
///
/// let mut squares = [0; 3];
/// square::launch(&Device::best()?.queue()?, Grid::items(3), In(&[1, 2, 3]), Out(&mut squares))?;
/// assert_eq!(squares, [1, 4, 9]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct In<'a, T>(pub &'a [T]);

/// Host data that a kernel writes. The kernel finds zeros, and the launch returns when all of the
/// result has been copied back.
#[derive(Debug)]
pub struct Out<'a, T>(pub &'a mut [T]);

/// Host data that a kernel reads and writes. The launch copies it to the device, and returns when it
/// has been copied back.
#[derive(Debug)]
pub struct InOut<'a, T>(pub &'a mut [T]);

/// An argument for a kernel's parameter of type `&P`.
///
/// For `&[T]` that is a borrowed [`Buffer`], a [`Slice`] or [`In`], and for an
/// [`Array`](crate::builtins::Array), a [`View`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed for a kernel's parameter `&{P}`",
    note = "pass `&buffer`, a slice of a buffer or `In(&host_data)`, and for a 2D or 3D array, a view"
)]
pub trait Reads<P: ?Sized>: sealed::Reads<P> {}

/// An argument for a kernel's parameter of type `&mut P`.
///
/// For `&mut [T]` that is a mutably borrowed [`Buffer`], a [`SliceMut`], [`Out`] or [`InOut`], and for
/// an [`Array`](crate::builtins::Array), a [`ViewMut`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed for a kernel's parameter `&mut {P}`",
    note = "pass `&mut buffer`, a mutable slice of a buffer, `Out(&mut host_data)` or \
            `InOut(&mut host_data)`, and for a 2D or 3D array, a mutable view"
)]
pub trait Writes<P: ?Sized>: sealed::Writes<P> {}

mod sealed {
    use super::Argument;

    pub trait Reads<P: ?Sized> {
        fn argument<'a>(self) -> Argument<'a>
        where
            Self: 'a;
    }

    pub trait Writes<P: ?Sized> {
        fn argument<'a>(self) -> Argument<'a>
        where
            Self: 'a;
    }
}

/// An argument without its type.
pub struct Argument<'a>(pub(super) Form<'a>);

pub(super) enum Form<'a> {
    Value(*const u8, PhantomData<&'a ()>),
    /// With its number of elements.
    Device(Span<'a>, usize, Extents),
    Host(HostData<'a>),
}

pub(super) struct HostData<'a> {
    pub(super) len: usize,
    pub(super) align: usize,
    pub(super) direction: Direction<'a>,
}

pub(super) enum Direction<'a> {
    In(&'a [u8]),
    Out(&'a mut [u8]),
    InOut(&'a mut [u8]),
}

impl fmt::Debug for Argument<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Argument").finish_non_exhaustive()
    }
}

#[inline(always)]
pub fn by_value<T>(value: &T) -> Argument<'_> {
    Argument(Form::Value(std::ptr::from_ref(value).cast(), PhantomData))
}

#[inline(always)]
pub fn reads<'a, P: ?Sized>(argument: impl Reads<P> + 'a) -> Argument<'a> {
    argument.argument()
}

#[inline(always)]
pub fn writes<'a, P: ?Sized>(argument: impl Writes<P> + 'a) -> Argument<'a> {
    argument.argument()
}

macro_rules! arguments {
    ($($access:ident<$parameter:ty> $generics:tt for $($ty:ty),+ => |$this:ident| $form:expr;)*) => {
        $($(arguments!(@one $access $generics $parameter, $ty, $this, $form);)+)*
    };
    (@one $access:ident [$($generics:tt)*] $parameter:ty, $ty:ty, $this:ident, $form:expr) => {
        #[diagnostic::do_not_recommend]
        impl<T: Pod, $($generics)*> $access<$parameter> for $ty {}

        #[diagnostic::do_not_recommend]
        impl<T: Pod, $($generics)*> sealed::$access<$parameter> for $ty {
            #[inline(always)]
            #[allow(clippy::useless_conversion, reason = "one form serves several types")]
            fn argument<'a>(self) -> Argument<'a>
            where
                Self: 'a,
            {
                let $this = self;
                Argument($form)
            }
        }
    };
}

arguments! {
    Reads<[T]> [P] for &Buffer<T, P>, &mut Buffer<T, P> => |it| device(Span::of::<T>(it.into()), [0; 6]);
    Reads<[T]> [] for Slice<'_, T>, &Slice<'_, T>, SliceMut<'_, T>, &SliceMut<'_, T>
        => |it| device(Span::of(Slice::from(it)), [0; 6]);
    Writes<[T]> [P] for &mut Buffer<T, P> => |it| device(Span::of_mut::<T>(it.into()), [0; 6]);
    Writes<[T]> [] for SliceMut<'_, T>, &mut SliceMut<'_, T> => |it| device(Span::of_mut(SliceMut::from(it)), [0; 6]);

    Reads<Array<T, N>> [const N: usize] for View<'_, T, N>, ViewMut<'_, T, N>, &ViewMut<'_, T, N> => |it| {
        let view = View::from(it);
        device(Span::of_view(view), extents(view.shape(), view.strides()))
    };
    Writes<Array<T, N>> [const N: usize] for ViewMut<'_, T, N>, &mut ViewMut<'_, T, N> => |it| {
        let view = ViewMut::from(it);
        let extents = extents(view.shape(), view.strides());
        device(Span::of_view_mut(view), extents)
    };

    Reads<[T]> [] for In<'_, T> => |it| host::<T>(it.0.len(), Direction::In(bytes(it.0)));
    Writes<[T]> [] for Out<'_, T> => |it| host::<T>(it.0.len(), Direction::Out(bytes_mut(it.0)));
    Writes<[T]> [] for InOut<'_, T> => |it| host::<T>(it.0.len(), Direction::InOut(bytes_mut(it.0)));
}

#[inline(always)]
fn device((span, len): (Span<'_>, usize), extents: Extents) -> Form<'_> {
    Form::Device(span, len, extents)
}

#[inline(always)]
fn extents<const N: usize>(shape: [usize; N], strides: [usize; N]) -> Extents {
    std::array::from_fn(|index| *[shape, strides][index / 3].get(index % 3).unwrap_or(&0))
}

fn host<T>(len: usize, direction: Direction<'_>) -> Form<'_> {
    let align = align_of::<T>();
    Form::Host(HostData {
        len,
        align,
        direction,
    })
}
