//! The twins of `builtins::tiles`.
//!
//! Staging holds a `Tile` as a tuple of the item's own elements, and a `SharedTile` as a tuple with a reference to its
//! first element.
#![allow(non_camel_case_types, reason = "each type holds a function's twin")]

use bytemuck::Pod;
use kernarg_macros::library;

use super::intrinsics::{Applied, Intrinsic, intrinsics, natives, pun};
use crate::builtins::tiles::sealed::Held;
use crate::builtins::tiles::*;
use crate::builtins::{Array2, Number, Value};
use crate::data::Data;
use crate::stage::{Native, Node};
use crate::twin::{Called, Fact, Known, LayoutOf};

/// The rows and the columns.
type Shape = (usize, usize);

/// A factor, whether it is in registers, and whether it is transposed.
type Operand<F> = (F, bool, bool);

intrinsics! {
    fn tabulate[Out, F](shape: Shape, element: &F) -> Out = |stage| stage.tabulate(shape, element);
    /// `other` has the same shape, or one column.
    fn combine[Out, A, B, F](shape: Shape, tile: A, other: B, f: &F) -> Out = |stage| stage.zip_tiles(shape, tile, other, f);
    fn reduce[Out, A, F](shape: Shape, tile: A, f: &F) -> Out = |stage| stage.reduce_rows(shape, tile, f);
    fn load[Out, T](shape: Shape, from: &Array2<T>, at: [usize; 2]) -> Out = |stage| stage.load_tile(shape, from, at);
    fn store[A, T](shape: Shape, tile: A, to: &mut Array2<T>, at: [usize; 2]) -> () = |stage| stage.store_tile(shape, tile, to, at);
    fn fetch[Out, T](shape: Shape, from: &Array2<T>, at: [usize; 2]) -> Out = |stage| stage.fetch_tile(shape, from, at);
    fn fill[T: Data, Out, F](shape: Shape, element: &F) -> Out, knows LayoutOf<T> = |stage, layout| match layout {
        Fact::Layout(layout) => stage.fill_tile(shape, layout, element),
        _ => stage.lost(),
    };
    fn multiply[E: Data, A, L, R](shape: Shape, terms: usize, sums: A, left: Operand<L>, right: Operand<R>) -> A,
        knows LayoutOf<E> = |stage, layout| match layout {
        Fact::Layout(layout) => stage.multiply(shape, terms, sums, [left, right], layout),
        _ => stage.lost(),
    };
}

#[library]
fn operand<E, F: Held<E>>(factor: F) -> Operand<F> {
    (factor, F::IN_REGISTERS, F::IS_TRANSPOSED)
}

#[library]
impl<T: Copy, const ROWS: usize, const COLUMNS: usize> Tile<T, ROWS, COLUMNS> {
    pub fn splat(value: T) -> Self {
        tabulate((ROWS, COLUMNS), &|_: [usize; 2]| value)
    }
    pub fn from_fn(element: impl Fn([usize; 2]) -> T) -> Self {
        tabulate((ROWS, COLUMNS), &element)
    }
    pub fn map<U: Copy>(self, f: impl Fn(T) -> U) -> Tile<U, ROWS, COLUMNS> {
        combine((ROWS, COLUMNS), self, self, &|element: T, _: T| f(element))
    }
    pub fn zip_with<U: Copy, V: Copy>(
        self,
        other: Tile<U, ROWS, COLUMNS>,
        f: impl Fn(T, U) -> V,
    ) -> Tile<V, ROWS, COLUMNS> {
        combine((ROWS, COLUMNS), self, other, &f)
    }
    pub fn zip_rows<U: Copy, V: Copy>(
        self,
        rows: Tile<U, ROWS, 1>,
        f: impl Fn(T, U) -> V,
    ) -> Tile<V, ROWS, COLUMNS> {
        combine((ROWS, COLUMNS), self, rows, &f)
    }
}

#[library]
impl<T: Number, const ROWS: usize, const COLUMNS: usize> Tile<T, ROWS, COLUMNS> {
    pub fn load(from: &Array2<T>, at: [usize; 2]) -> Self {
        load((ROWS, COLUMNS), from, at)
    }
    pub fn store(self, to: &mut Array2<T>, at: [usize; 2]) {
        store((ROWS, COLUMNS), self, to, at)
    }
    pub fn reduce_rows(self, f: impl Fn(T, T) -> T) -> Tile<T, ROWS, 1> {
        reduce((ROWS, COLUMNS), self, &f)
    }
    pub fn add_product<E: Multiplicand<Sum = T>, const TERMS: usize>(
        &mut self,
        left: impl Factor<E, ROWS, TERMS>,
        right: impl Factor<E, TERMS, COLUMNS>,
    ) {
        *self =
            multiply::<E, _, _, _>((ROWS, COLUMNS), TERMS, *self, operand(left), operand(right));
    }
}

#[library]
impl<const ROWS: usize, const COLUMNS: usize> Tile<f32, ROWS, COLUMNS> {
    pub fn add_product_tf32<const TERMS: usize>(
        &mut self,
        left: impl Factor<f32, ROWS, TERMS>,
        right: impl Factor<f32, TERMS, COLUMNS>,
    ) {
        *self =
            multiply::<f32, _, _, _>((ROWS, COLUMNS), TERMS, *self, operand(left), operand(right));
    }
}

#[library]
impl<T: Number, const ROWS: usize, const COLUMNS: usize> SharedTile<T, ROWS, COLUMNS> {
    pub fn fetch(from: &Array2<T>, at: [usize; 2]) -> Self {
        fetch((ROWS, COLUMNS), from, at)
    }
    pub fn from_fn(element: impl Fn([usize; 2]) -> T) -> Self {
        fill::<T, _, _>((ROWS, COLUMNS), &element)
    }
    pub fn transposed(self) -> SharedTile<T, COLUMNS, ROWS, true> {
        pun(self)
    }
}

natives! {
    fn fetch_array[T: Value + Pod, const N: usize](from: &[T], start: usize) -> &'static [T; N], knows LayoutOf<[T; N]>
    = |stage, layout| match layout {
        Fact::Layout(layout) => stage.fetch_array(layout, from, start),
        _ => stage.lost(),
    };
}

impl pipeline {
    /// An opaque result makes the closures' types invariant, without which rustc would not infer their parameters.
    #[doc(hidden)]
    pub fn __twin<F: Fetched>(
        _: usize,
        _: impl Fn(usize) -> F,
        _: impl FnMut(usize, F),
    ) -> Called<(), impl Known> {
        Called::<(), Applied<Self, ()>>::NEW
    }
}

impl Intrinsic for pipeline {
    const RUN: Native = |stage, arguments, _| match arguments {
        [steps, fetch, work] => stage.pipeline(steps, fetch, work).map(|()| Node::unit()),
        _ => stage.lost(),
    };
}
