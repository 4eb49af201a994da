//! What kernels can index: slices, arrays, and 2D and 3D arrays.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::value::{Pointer, Ref, Resolve, resolve_to_self};

/// A kernel's parameter with `N` axes, x first, which is passed as a [`View`](kernarg_core::View) or
/// [`ViewMut`](kernarg_core::ViewMut). Each index is checked against its own axis.
///
/// ```
/// use kernarg::builtins::{Array2, global_id};
///
/// #[kernarg::kernel]
/// fn mirror(from: &Array2<f32>, to: &mut Array2<f32>) {
///     let (x, y) = (global_id(0), global_id(1));
///     to[[x, y]] = from[[from.width() - 1 - x, y]];
/// }
/// # mirror::definition().check()?;
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Debug)]
pub struct Array<T, const N: usize> {
    /// Only the copy of a function that never runs has references to this type.
    never: Infallible,
    element: PhantomData<T>,
}

/// A kernel's parameter with two axes, indexed by `[x, y]`.
pub type Array2<T> = Array<T, 2>;

/// A kernel's parameter with three axes, indexed by `[x, y, z]`.
pub type Array3<T> = Array<T, 3>;

impl<T, const N: usize> Array<T, N> {
    /// The length along each axis, x first.
    pub fn shape(&self) -> [usize; N] {
        match self.never {}
    }

    /// The length along x.
    pub fn width(&self) -> usize {
        match self.never {}
    }

    /// The length along y.
    pub fn height(&self) -> usize {
        match self.never {}
    }

    /// The length along z, which is 1 if there is no such axis.
    pub fn depth(&self) -> usize {
        match self.never {}
    }

    /// The element at `index`, with no check.
    ///
    /// # Safety
    /// `index` is inside the shape.
    pub unsafe fn get_unchecked(&self, index: [usize; N]) -> &T {
        &self[index]
    }

    /// The element at `index`, with no check.
    ///
    /// # Safety
    /// `index` is inside the shape.
    pub unsafe fn get_unchecked_mut(&mut self, index: [usize; N]) -> &mut T {
        &mut self[index]
    }
}

impl<T, const N: usize> Index<[usize; N]> for Array<T, N> {
    type Output = T;

    fn index(&self, _: [usize; N]) -> &T {
        match self.never {}
    }
}

impl<T, const N: usize> IndexMut<[usize; N]> for Array<T, N> {
    fn index_mut(&mut self, _: [usize; N]) -> &mut T {
        match self.never {}
    }
}

resolve_to_self!([T, const N: usize] Array<T, N>);

/// What the host version's `Ref<Array<T, N>>` points at.
#[derive(Debug)]
pub struct Strided<T, const N: usize> {
    pub(crate) first: *mut T,
    pub(crate) shape: [usize; N],
    /// In elements. That of x is 1.
    pub(crate) strides: [usize; N],
}

/// An index and the length that it is not below.
pub type Outside = (usize, usize);

/// What `[]` applies to.
#[diagnostic::on_unimplemented(message = "a kernel cannot index a `{Self}`")]
pub trait Indexed {
    type Index;
    type Element;

    /// # Safety
    /// `this` is valid.
    unsafe fn locate(this: Ref<Self>, index: Self::Index) -> Result<Ref<Self::Element>, Outside>;
}

/// A slice or an array.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a slice or an array")]
pub trait Sequence: Indexed<Index = usize> {
    fn as_slice(this: Ref<Self>) -> Ref<[Self::Element]>;
}

impl<T> Indexed for [T] {
    type Index = usize;
    type Element = T;

    #[inline(always)]
    unsafe fn locate(this: Ref<Self>, index: usize) -> Result<Ref<T>, Outside> {
        if index < this.0.len() {
            // SAFETY: `index` is inside the slice.
            Ok(Ref(unsafe { this.0.cast::<T>().add(index) }))
        } else {
            Err((index, this.0.len()))
        }
    }
}

impl<T> Sequence for [T] {
    #[inline(always)]
    fn as_slice(this: Ref<Self>) -> Ref<Self> {
        this
    }
}

impl<T, const N: usize> Indexed for [T; N] {
    type Index = usize;
    type Element = T;

    #[inline(always)]
    unsafe fn locate(this: Ref<Self>, index: usize) -> Result<Ref<T>, Outside> {
        // SAFETY: the slice is the array.
        unsafe { <[T]>::locate(Ref(this.0), index) }
    }
}

impl<T, const N: usize> Sequence for [T; N] {
    #[inline(always)]
    fn as_slice(this: Ref<Self>) -> Ref<[T]> {
        Ref(this.0)
    }
}

impl<T, const N: usize> Ref<Array<T, N>> {
    /// # Safety
    /// `self` is valid.
    #[inline(always)]
    pub(crate) unsafe fn strided<'a>(self) -> &'a Strided<T, N> {
        // SAFETY: a launch makes these references, from a `Strided` that outlives its items.
        unsafe { &*self.0.cast() }
    }
}

impl<T, const N: usize> Indexed for Array<T, N> {
    type Index = [usize; N];
    type Element = T;

    #[inline(always)]
    unsafe fn locate(this: Ref<Self>, index: [usize; N]) -> Result<Ref<T>, Outside> {
        // SAFETY: the caller's promise.
        let array = unsafe { this.strided() };
        let mut element = array.first;
        for (axis, index) in index.into_iter().enumerate() {
            if index >= array.shape[axis] {
                return Err((index, array.shape[axis]));
            }
            element = element.wrapping_add(index.wrapping_mul(array.strides[axis]));
        }
        Ok(Ref(element))
    }
}

/// What coerces to a reference to a slice.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a reference to a slice or an array")]
pub trait AsSlice {
    type Element;

    /// # Safety
    /// `self` is valid.
    unsafe fn coerce(self) -> Ref<[Self::Element]>;
}

impl<P: Pointer<Target: Resolve<Target: Sequence>>> AsSlice for P {
    type Element = ElementOf<P::Target>;

    #[inline(always)]
    unsafe fn coerce(self) -> Ref<[Self::Element]> {
        // SAFETY: the caller's promise.
        Sequence::as_slice(unsafe { Resolve::resolve(self.place()) })
    }
}

/// What indexing a `P` gives.
pub type ElementOf<P> = <<P as Resolve>::Target as Indexed>::Element;

/// What a `P` is indexed by.
pub type IndexOf<P> = <<P as Resolve>::Target as Indexed>::Index;
