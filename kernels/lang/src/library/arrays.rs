//! The methods of arrays, and of 2D and 3D arrays.

use kernarg_macros::library;

use super::intrinsics::{self, Applied, element, extent, generate, index_unchecked, part, read};
use super::twins;
use crate::sequence::Array;
use crate::twin::{Called, Peel};

impl<T, const N: usize> Peel for [T; N] {
    type Peeled = Self;
}

#[library(extension)]
impl<T, const N: usize> ArrayMethods<T, N> for [T; N] {
    fn map<F: FnMut(T) -> U, U>(self, mut f: F) -> [U; N] {
        generate(&mut |at| f(read(element(&self, at))))
    }
    fn each_ref(&self) -> [&T; N] {
        generate(&mut |at| element(self, at))
    }
    fn each_mut(&mut self) -> [&mut T; N] {
        generate(&mut |at| element(self, at))
    }
    fn as_slice(&self) -> &[T] {
        part(self, 0, N)
    }
    fn as_mut_slice(&mut self) -> &mut [T] {
        part(self, 0, N)
    }
}

#[library(sequences)]
impl<T, const N: usize> GridMethods<T, N> for Array<T, N> {
    fn width(&self) -> usize {
        extent::<T, N, 0>(self)
    }
    fn height(&self) -> usize {
        extent::<T, N, 1>(self)
    }
    fn depth(&self) -> usize {
        extent::<T, N, 2>(self)
    }
    fn get_unchecked(&self, index: [usize; N]) -> &T {
        index_unchecked(self, index)
    }
    fn get_unchecked_mut(&mut self, index: [usize; N]) -> &mut T {
        intrinsics::pun(self.get_unchecked(index))
    }

    fn shape(&self) -> [usize; N] {
        generate(&mut |axis| match axis {
            0 => self.width(),
            1 => self.height(),
            _ => self.depth(),
        })
    }
}

#[library]
impl<T> Array<T, 3> {
    pub fn plane(&self, z: usize) -> &Array<T, 2> {
        intrinsics::plane(self, z)
    }
    pub fn plane_mut(&mut self, z: usize) -> &mut Array<T, 2> {
        intrinsics::plane(self, z)
    }
}

impl<T, const N: usize> twins::Index<[usize; N]> for Array<T, N> {
    fn __twin_index(&self, _: [usize; N]) -> Called<&T, Applied<intrinsics::index, ()>> {
        Called::NEW
    }
}

impl<T, const N: usize> twins::IndexMut<[usize; N]> for Array<T, N> {
    fn __twin_index_mut(
        &mut self,
        _: [usize; N],
    ) -> Called<&mut T, Applied<intrinsics::index, ()>> {
        Called::NEW
    }
}
