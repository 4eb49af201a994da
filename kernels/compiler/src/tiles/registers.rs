//! Tiles in registers: which item has which element, and moving them to and from memory.
//!
//! The rows are dealt to the subgroups in turn, in *blocks* of 16. Lane `4 * g + t` has the rows `g` and `g + 8`
//! of a block, and in them the columns `2 * t` and `2 * t + 1` of every 8. That is how NVIDIA's instructions give
//! a product, and it keeps each row within four lanes. In a tile of one column, all four have the row's element.

use super::{Matrix, Shape, SharedTile, Tiles};
use crate::{Binary, Compare, Value};

/// The rows of a block.
pub(super) const BLOCK: u64 = 16;

impl Tiles<'_> {
    /// What the number of rows must be a multiple of.
    pub fn row_step(&self) -> u64 {
        BLOCK * self.subgroups()
    }

    /// How far each of an item's elements is from its [first](Self::first), along x and y.
    pub fn steps(&self, shape: Shape) -> Vec<[u64; 2]> {
        let pair = if shape.columns == 1 { 0..1 } else { 0..2 };
        let mut steps = Vec::new();
        for block in (0..shape.rows).step_by(self.row_step() as usize) {
            for x in (0..shape.columns).step_by(8) {
                for y in [block, block + 8] {
                    steps.extend(pair.clone().map(|next| [x + next, y]));
                }
            }
        }
        steps
    }

    /// The column and row of an item's first element.
    pub(super) fn first(&mut self, shape: Shape) -> [Value; 2] {
        let (t, g, subgroup) = (self.digit(1, 4), self.digit(4, 8), self.subgroup());
        let x = self.sum(&[(t, if shape.columns == 1 { 0 } else { 2 })], 0);
        [x, self.sum(&[(subgroup, BLOCK), (g, 1)], 0)]
    }

    /// The column and row of each of an item's elements.
    pub fn positions(&mut self, shape: Shape) -> Vec<[Value; 2]> {
        let (first, steps) = (self.first(shape), self.steps(shape));
        let position =
            |step: [u64; 2]| [0, 1].map(|n| self.b.binary_with(Binary::Add, first[n], step[n]));
        steps.into_iter().map(position).collect()
    }

    /// The offsets in `matrix` of each run of an item's elements that lie side by side, and their length.
    fn runs(&mut self, matrix: &Matrix, shape: Shape) -> (Vec<Value>, usize) {
        let (first, size) = (self.first(shape), u64::from(matrix.ty.size()));
        let (first, len) = (self.element(matrix, first), shape.columns.min(2) as usize);
        let steps = self.steps(shape).into_iter().step_by(len);
        let offset =
            |[x, y]: [u64; 2]| self.sum(&[(first, 1), (matrix.stride, y * size)], x * size);
        (steps.map(offset).collect(), len)
    }

    /// The tile of `matrix` from `at` on, with zeros for what is outside it.
    pub fn load(&mut self, shape: Shape, matrix: &Matrix, at: [Value; 2]) -> Vec<Value> {
        let (from, positions) = (self.corner(matrix, at), self.positions(shape));
        let kept = Vec::from_iter(positions.iter().map(|_| self.b.variable(from.ty)));
        let is_whole = self.covers(&from, shape);
        let whole = |this: &mut Self| {
            let (offsets, len) = this.runs(&from, shape);
            for (offset, kept) in offsets.into_iter().zip(kept.chunks(len)) {
                let run = this.b.load_vector(from.ty, len, from.memory, offset);
                kept.iter()
                    .zip(run)
                    .for_each(|(&to, value)| this.b.set(to, value));
            }
        };
        self.either(is_whole, whole, |this| {
            for (&to, &at) in kept.iter().zip(&positions) {
                let value = this.element_or_zero(&from, at);
                this.b.set(to, value);
            }
        });
        kept.into_iter().map(|from| self.b.get(from)).collect()
    }

    /// Writes a tile to `matrix` from `at` on, but for what is outside it.
    pub fn store(&mut self, values: &[Value], shape: Shape, matrix: &Matrix, at: [Value; 2]) {
        let (to, positions) = (self.corner(matrix, at), self.positions(shape));
        let whole = |this: &mut Self| {
            let (offsets, len) = this.runs(&to, shape);
            for (offset, run) in offsets.into_iter().zip(values.chunks(len)) {
                this.b.store_vector(to.memory, offset, run);
            }
        };
        let clipped = |this: &mut Self| {
            for (&value, &at) in values.iter().zip(&positions) {
                let (inside, offset) = (this.inside(at, to.size), this.element(&to, at));
                this.either(
                    inside,
                    |this| this.b.store(to.memory, offset, value),
                    |_| (),
                );
            }
        };
        let (is_whole, t) = (self.covers(&to, shape), self.digit(1, 4));
        let writers = if shape.columns == 1 { 1 } else { 4 };
        let writes = self.b.compare_with(Compare::Lt, t, writers);
        self.either(writes, |this| this.either(is_whole, whole, clipped), |_| ());
    }

    /// Writes a tile to `tile`, which has its shape. [`publish`](Self::publish) must follow before that is read.
    pub fn share(&mut self, values: &[Value], tile: &SharedTile) {
        let [x, y] = self.first(tile.shape);
        for (run, [dx, dy]) in values
            .chunks(2)
            .zip(self.steps(tile.shape).into_iter().step_by(2))
        {
            let offset = self.offset_of(tile, (x, dx), (y, dy));
            self.b.store_vector(tile.memory, offset, run);
        }
    }
}
