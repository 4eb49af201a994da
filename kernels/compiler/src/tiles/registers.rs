//! Tiles in registers: which item has which element, and moving them to and from memory.
//!
//! The rows are dealt to the subgroups in turn, in *blocks* of 16. Lane `4 * g + t` has the rows `g` and `g + 8`
//! of a block, and in them the columns `2 * t` and `2 * t + 1` of every 8. That is how NVIDIA's instructions give
//! a product, and it keeps each row within four lanes. In a tile of one column, all four have the row's element.

use super::{Matrix, Shape, SharedTile, Tiles};
use crate::{Binary, Compare, Effect, Operand, Shuffle, Type, Value};

/// The rows of a block.
pub(super) const BLOCK: u64 = 16;

impl Tiles<'_> {
    /// What the number of rows must be a multiple of.
    pub fn row_step(&self) -> u64 {
        BLOCK * self.subgroups()
    }

    /// How far each of an item's elements is from its first, along x and y.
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
        self.require_all();
        if self.units.copies_ahead() && to.ty.size() == 2 && shape.columns > 1 {
            let (runs, is_aligned) = (self.longer_runs(values), self.has_aligned_rows(&to));
            let spare = self.b.binary_with(Binary::Rem, to.size[0], 4);
            let ends_with_run = self.b.compare_with(Compare::Eq, spare, 0);
            let is_in_runs = self.b.binary(Binary::Or, is_whole, ends_with_run);
            let is_fast = self.b.binary(Binary::And, is_in_runs, is_aligned);
            return self.either(
                is_fast,
                |this| this.store_longer_runs(&runs, shape, &to),
                clipped,
            );
        }
        let writers = if shape.columns == 1 { 1 } else { 4 };
        let writes = self.b.compare_with(Compare::Lt, t, writers);
        self.either(writes, |this| this.either(is_whole, whole, clipped), |_| ());
    }

    /// Two elements of 16 bits as a word, the first in its low half.
    pub(super) fn word(&mut self, pair: &[Value]) -> Value {
        self.pure(
            "mov.b32 %0, {%1, %2};",
            Type::U32,
            &[pair[0], pair[1]].map(Operand::Value),
        )
    }

    /// Trades pairs of 16 bits with the next lane, so that each has four neighbours in every 16 columns of a row. Memory
    /// is written in units of 32 bytes, which four lanes' pairs would only half fill.
    fn longer_runs(&mut self, values: &[Value]) -> Vec<[Value; 2]> {
        let (parity, one) = (self.digit(1, 2), self.number(1));
        let is_odd = self.b.compare(Compare::Eq, parity, one);
        let mut runs = Vec::new();
        for (part, row) in values.chunks(8).flat_map(|part| [(part, 0), (part, 2)]) {
            let [left, right] = [row, row + 4].map(|at| self.word(&part[at..]));
            let given = self.b.select(is_odd, left, right);
            let taken = self.b.shuffle(Shuffle::Xor, given, one, self.at);
            runs.push([
                self.b.select(is_odd, taken, left),
                self.b.select(is_odd, right, taken),
            ]);
        }
        runs
    }

    /// Each run is all inside `to`, or all outside.
    fn store_longer_runs(&mut self, runs: &[[Value; 2]], shape: Shape, to: &Matrix) {
        let ([_, y], parity, half) = (self.first(shape), self.digit(1, 2), self.digit(2, 2));
        let x = self.sum(&[(parity, 8), (half, 4)], 0);
        let (first, steps) = (self.element(to, [x, y]), self.steps(shape));
        let left = [(0, x, shape.columns), (1, y, shape.rows)].map(|(axis, own, len)| {
            let size = self.b.binary_with(Binary::Min, to.size[axis], len);
            let [size, own] = [size, own].map(|it| self.b.cast(it, Type::I32));
            Operand::Value(self.b.binary(Binary::Sub, size, own))
        });
        let starts = steps.chunks(8).flat_map(|part| [part[0], part[2]]);
        for (&[low, high], [x, y]) in runs.iter().zip(starts) {
            let place = Operand::Place(
                to.memory,
                self.sum(&[(first, 1), (to.stride, 2 * y)], 2 * x),
            );
            let operands = [
                place,
                Operand::Value(low),
                Operand::Value(high),
                left[0],
                left[1],
            ];
            self.b.inline(
                &format!(
                    ".reg .pred is_in; setp.gt.s32 is_in, %4, {y}; setp.gt.and.s32 is_in, %3, {x}, is_in; \
                     @is_in st.global.v2.b32 [%0], {{%1, %2}};"
                ),
                Effect::Item,
                &[],
                &operands,
                self.at,
            );
        }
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
