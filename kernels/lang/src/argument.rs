//! What a kernel's `launch` takes for each kind of parameter.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_core::__internal::{Span, bytes, bytes_mut};
use kernarg_core::{Buffer, Slice, SliceMut, View, ViewMut};

use super::data::{Element, Encoded, Value};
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
    /// `None` for a buffer.
    Absent,
    /// The arguments for a struct's fields, which [`Parts`] holds for `'a`.
    Parts(*mut [Argument<'static>], PhantomData<&'a mut ()>),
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
pub fn by_value<T: Value>(value: &T) -> Argument<'_> {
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

/// What `Some` can lend for a kernel's parameter `Option<&P>`. It is an object, so that `None` needs no type.
pub trait Input<P: ?Sized> {
    fn argument(&self) -> Argument<'_>;
}

/// The same for `Option<&mut P>`.
pub trait Output<P: ?Sized> {
    fn argument(&mut self) -> Argument<'_>;
}

#[inline(always)]
pub fn may_read<'a, P: ?Sized>(argument: Option<&'a (dyn Input<P> + '_)>) -> Argument<'a> {
    argument.map_or(Argument(Form::Absent), Input::argument)
}

#[inline(always)]
pub fn may_write<'a, P: ?Sized>(argument: Option<&'a mut (dyn Output<P> + '_)>) -> Argument<'a> {
    argument.map_or(Argument(Form::Absent), Output::argument)
}

/// Arguments, with the values that they point at.
#[derive(Default)]
pub struct Loose<'a> {
    arguments: Vec<Argument<'a>>,
    values: Vec<Arc<dyn Any>>,
}

impl<'a> From<Argument<'a>> for Loose<'a> {
    fn from(argument: Argument<'a>) -> Self {
        let (arguments, values) = (vec![argument], Vec::new());
        Self { arguments, values }
    }
}

impl fmt::Debug for Loose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.arguments).finish()
    }
}

pub fn kept<'a, T: Value>(value: T) -> Loose<'a> {
    let value = Arc::new(value);
    Loose {
        arguments: vec![Argument(Form::Value(
            Arc::as_ptr(&value).cast(),
            PhantomData,
        ))],
        values: vec![value],
    }
}

/// The argument for a struct `S` that holds references, which `S::argument` makes.
#[derive(Debug)]
pub struct Parts<'a, S>(Loose<'a>, PhantomData<fn() -> S>);

impl<'a, S> Parts<'a, S> {
    /// # Safety
    /// They are the arguments for the fields of `S`, in order.
    pub unsafe fn new<const N: usize>(fields: [Loose<'a>; N]) -> Self {
        let mut all = Loose::default();
        for field in fields {
            all.arguments.extend(field.arguments);
            all.values.extend(field.values);
        }
        Self(all, PhantomData)
    }

    pub fn lend(&mut self) -> Argument<'_> {
        let arguments = &mut self.0.arguments;
        let arguments =
            std::ptr::slice_from_raw_parts_mut(arguments.as_mut_ptr().cast(), arguments.len());
        Argument(Form::Parts(arguments, PhantomData))
    }

    pub fn keep(self) -> Loose<'a> {
        self.0
    }
}

/// Takes the arguments, with those for a struct's fields in the struct's place.
pub(super) fn flatten<'a>(arguments: &mut [Argument<'a>]) -> Vec<Argument<'a>> {
    let taken = arguments
        .iter_mut()
        .map(|argument| std::mem::replace(&mut argument.0, Form::Absent));
    Vec::from_iter(taken.flat_map(|form| match form {
        // SAFETY: they are borrowed for `'a`, which they outlive.
        Form::Parts(parts, _) => flatten(unsafe { &mut *parts }),
        form => vec![Argument(form)],
    }))
}

macro_rules! arguments {
    ($($access:ident<$parameter:ty> $generics:tt for $($ty:ty),+ => |$this:ident| $form:expr;)*) => {
        $($(arguments!(@one $access $generics $parameter, $ty, $this, $form);)+)*
    };
    (@one $access:ident [$($generics:tt)*] $parameter:ty, $ty:ty, $this:ident, $form:expr) => {
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> $access<$parameter> for $ty {}

        #[diagnostic::do_not_recommend]
        impl<$($generics)*> sealed::$access<$parameter> for $ty {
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

macro_rules! optional {
    ($($access:ident<$parameter:ty> [$($generics:tt)*] for $ty:ty => |$this:ident: $borrow:ty| $lent:expr;)*) => {$(
        impl<$($generics)*> $access<$parameter> for $ty {
            fn argument(self: $borrow) -> Argument<'_> {
                let $this = self;
                $lent
            }
        }
    )*};
}

/// The arguments for a kernel's elements `T` that are stored as `$stored`.
macro_rules! stored_as {
    ($stored:ty, $bound:ident) => {
        arguments! {
            Reads<[T]> [T: $bound, P] for &Buffer<$stored, P>, &mut Buffer<$stored, P>
                => |it| device(Span::of::<$stored>(it.into()), [0; 6]);
            Reads<[T]> [T: $bound] for Slice<'_, $stored>, &Slice<'_, $stored>, SliceMut<'_, $stored>, &SliceMut<'_, $stored>
                => |it| device(Span::of(Slice::from(it)), [0; 6]);
            Writes<[T]> [T: $bound, P] for &mut Buffer<$stored, P>
                => |it| device(Span::of_mut::<$stored>(it.into()), [0; 6]);
            Writes<[T]> [T: $bound] for SliceMut<'_, $stored>, &mut SliceMut<'_, $stored>
                => |it| device(Span::of_mut(SliceMut::from(it)), [0; 6]);

            Reads<Array<T, N>> [T: $bound, const N: usize]
            for View<'_, $stored, N>, ViewMut<'_, $stored, N>, &ViewMut<'_, $stored, N> => |it| {
                let view = View::from(it);
                device(Span::of_view(view), extents(view.shape(), view.strides()))
            };
            Writes<Array<T, N>> [T: $bound, const N: usize]
            for ViewMut<'_, $stored, N>, &mut ViewMut<'_, $stored, N> => |it| {
                let view = ViewMut::from(it);
                let extents = extents(view.shape(), view.strides());
                device(Span::of_view_mut(view), extents)
            };

            Reads<[T]> [T: $bound] for In<'_, $stored> => |it| host::<T>(it.0.len(), Direction::In(bytes(it.0)));
            Writes<[T]> [T: $bound] for Out<'_, $stored> => |it| host::<T>(it.0.len(), Direction::Out(bytes_mut(it.0)));
            Writes<[T]> [T: $bound] for InOut<'_, $stored> => |it| host::<T>(it.0.len(), Direction::InOut(bytes_mut(it.0)));
        }

        optional! {
            Input<[T]> [T: $bound, P] for Buffer<$stored, P> => |it: &Self| reads::<[T]>(it);
            Input<[T]> [T: $bound] for Slice<'_, $stored> => |it: &Self| reads::<[T]>(it);
            Input<[T]> [T: $bound] for SliceMut<'_, $stored> => |it: &Self| reads::<[T]>(it);
            Input<[T]> [T: $bound] for In<'_, $stored> => |it: &Self| reads::<[T]>(In(it.0));
            Input<Array<T, N>> [T: $bound, const N: usize] for View<'_, $stored, N> => |it: &Self| reads::<Array<T, N>>(*it);
            Output<[T]> [T: $bound, P] for Buffer<$stored, P> => |it: &mut Self| writes::<[T]>(it);
            Output<[T]> [T: $bound] for SliceMut<'_, $stored> => |it: &mut Self| writes::<[T]>(it);
            Output<[T]> [T: $bound] for Out<'_, $stored> => |it: &mut Self| writes::<[T]>(Out(it.0));
            Output<[T]> [T: $bound] for InOut<'_, $stored> => |it: &mut Self| writes::<[T]>(InOut(it.0));
            Output<Array<T, N>> [T: $bound, const N: usize] for ViewMut<'_, $stored, N>
                => |it: &mut Self| writes::<Array<T, N>>(it);
        }
    };
}
stored_as!(T, Pod);
stored_as!(Encoded<T>, Element);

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
