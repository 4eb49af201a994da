//! A kernel's parameters: how each is declared to the IR, and read by the host version.

use std::ptr;

use bytemuck::Pod;
use kernarg_compiler::{self as ir, Param};

use super::host::Work;
use super::sequence::{Array, Strided};
use super::stage::{Node, Owner, Place, Spot, Stage, Val};
use super::value::{Layout, Leaf, Ref, Value};

/// The shape and then the strides of an array argument, which it passes as scalars.
pub(crate) type Extents = [usize; 6];

/// Where a launch finds the IR's parameters among the user's arguments.
#[derive(Debug, Default)]
pub(crate) struct Declared {
    pub(crate) scalars: Vec<Source>,
    /// The argument that each buffer is.
    pub(crate) buffers: Vec<usize>,
    /// Every parameter, in the order that the host version reads them.
    pub(crate) order: Vec<Param>,
    arguments: usize,
}

/// A scalar inside an argument's value or [`Extents`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    pub(crate) argument: usize,
    pub(crate) offset: usize,
    pub(crate) leaf: Leaf,
}

impl Stage {
    pub(crate) fn scalar_parameter(&mut self, offset: usize, leaf: Leaf) -> ir::Value {
        let declared = &mut self.declared;
        let argument = declared.arguments;
        declared
            .order
            .push(Param::Scalar(declared.scalars.len(), leaf.ty));
        declared.scalars.push(Source {
            argument,
            offset,
            leaf,
        });
        match leaf.is_usize {
            true => self.ir.size_param(),
            false => self.ir.scalar_param(leaf.ty),
        }
    }

    fn value_parameter(&mut self, layout: &'static Layout, offset: usize) -> Node {
        use super::value::Shape;
        match layout.shape {
            _ if !self.goes_on() => Node::Nothing,
            Shape::Scalar(leaf) => Node::Scalar(self.scalar_parameter(offset, leaf)),
            Shape::Struct(fields) => Node::Fields(Vec::from_iter(fields.iter().map(|field| {
                (
                    field.name,
                    self.value_parameter(field.layout, offset + field.offset),
                )
            }))),
            Shape::Array(..) if layout.size == 0 => Node::List(layout, Vec::new()),
            Shape::Array(element, len) => {
                let elements = (0..len).map_while(|index| {
                    let at = offset + index * element.size;
                    self.goes_on().then(|| self.value_parameter(element, at))
                });
                Node::List(layout, elements.collect())
            }
        }
    }

    fn buffer_parameter<T>(&mut self, writable: bool) -> (Spot, ir::Value) {
        let declared = &mut self.declared;
        let index = declared.buffers.len();
        declared
            .order
            .extend([Param::Pointer(index), Param::Length(index)]);
        declared.buffers.push(declared.arguments);
        let (size, align) = (size_of::<T>() as u64, align_of::<T>() as u64);
        let (memory, len) = self.ir.buffer_param(size, align, writable);
        (self.start_of(memory, Owner::Everyone), len)
    }
}

/// The type of a kernel's parameter, with `'static` for any lifetime.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot take a parameter of type `{Self}`",
    note = "it takes numbers, `bool`, arrays, tuples and `#[device]` structs by value, and `[T]`, \
            `Array2<T>` and `Array3<T>` by reference, where `T` is also `Pod`"
)]
pub trait Parameter {
    /// Its type in the staged and host copies.
    type Inner;
    /// What the host version keeps while its items run.
    type Kept;

    fn declare() -> Val<Self::Inner>;

    /// # Safety
    /// This parameter is the next of `work`.
    unsafe fn read(work: &mut Work<'_>) -> Self::Kept;

    fn pass(kept: &Self::Kept) -> Self::Inner;
}

/// Declares the next parameter.
pub fn declare<P: Parameter>() -> Val<P::Inner> {
    let value = P::declare();
    super::stage::with(|stage| stage.declared.arguments += 1);
    value
}

#[inline(always)]
pub fn pass<P: Parameter>(kept: &P::Kept) -> P::Inner {
    P::pass(kept)
}

#[diagnostic::do_not_recommend]
impl<T: Value> Parameter for T {
    type Inner = T;
    type Kept = T;

    fn declare() -> Val<T> {
        Val::new(|stage| stage.value_parameter(&T::LAYOUT, 0))
    }

    unsafe fn read(work: &mut Work<'_>) -> T {
        let mut value = std::mem::MaybeUninit::<T>::uninit();
        T::LAYOUT.leaves(0, &mut |offset, leaf| {
            let bytes = work.next(leaf.ty.size() as usize);
            let scalar = value.as_mut_ptr().cast::<u8>().wrapping_add(offset);
            // SAFETY: the scalar is inside the value.
            unsafe { scalar.copy_from(bytes.as_ptr(), bytes.len()) };
        });
        // SAFETY: every scalar has been copied from a `T`.
        unsafe { value.assume_init() }
    }

    #[inline(always)]
    fn pass(kept: &T) -> T {
        *kept
    }
}

macro_rules! references {
    ($($writable:literal $($mutable:ident)?),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Value + Pod> Parameter for &'static $($mutable)? [T] {
            type Inner = Ref<[T]>;
            type Kept = Ref<[T]>;

            fn declare() -> Val<Self::Inner> {
                Val::new(|stage| {
                    let (first, len) = stage.buffer_parameter::<T>($writable);
                    Place::Slice { element: &T::LAYOUT, first, len }.reference()
                })
            }

            #[inline]
            unsafe fn read(work: &mut Work<'_>) -> Self::Kept {
                read_slice(work)
            }

            #[inline(always)]
            fn pass(kept: &Self::Kept) -> Self::Inner {
                *kept
            }
        }

        #[diagnostic::do_not_recommend]
        impl<T: Value + Pod, const N: usize> Parameter for &'static $($mutable)? Array<T, N> {
            type Inner = Ref<Array<T, N>>;
            type Kept = Strided<T, N>;

            fn declare() -> Val<Self::Inner> {
                Val::new(|stage| declare_array::<T>(stage, N, $writable).reference())
            }

            #[inline]
            unsafe fn read(work: &mut Work<'_>) -> Self::Kept {
                read_array(work)
            }

            #[inline(always)]
            fn pass(kept: &Self::Kept) -> Self::Inner {
                Ref(ptr::from_ref(kept).cast_mut().cast())
            }
        }
    )*};
}
references!(false, true mut);

fn declare_array<T: Value>(stage: &mut Stage, axes: usize, writable: bool) -> Place {
    let (first, _) = stage.buffer_parameter::<T>(writable);
    let extent = |stage: &mut Stage, index: usize| {
        stage.scalar_parameter(index * size_of::<usize>(), Leaf::USIZE)
    };
    let axes = (0..axes).map(|axis| match axis {
        0 => (extent(stage, 0), stage.size(1)),
        _ => (extent(stage, axis), extent(stage, 3 + axis)),
    });
    Place::Strided {
        element: &T::LAYOUT,
        first,
        axes: axes.collect(),
    }
}

#[inline]
fn read_slice<T>(work: &mut Work<'_>) -> Ref<[T]> {
    // An empty buffer has no address, but an element of no size is still read.
    let first = ptr::with_exposed_provenance_mut(work.next_size().max(align_of::<T>()));
    Ref(ptr::slice_from_raw_parts_mut(first, work.next_size()))
}

#[inline]
fn read_array<T, const N: usize>(work: &mut Work<'_>) -> Strided<T, N> {
    let first = read_slice::<T>(work).0.cast();
    let (mut shape, mut strides) = ([0; N], [1; N]);
    for axis in 0..N {
        shape[axis] = work.next_size();
        if axis > 0 {
            strides[axis] = work.next_size();
        }
    }
    Strided {
        first,
        shape,
        strides,
    }
}
