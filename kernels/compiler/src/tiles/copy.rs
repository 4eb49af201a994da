//! Copies from a matrix to a tile in shared memory.

use super::layout::PIECE;
use super::{Matrix, SharedTile, Tiles};
use crate::{Binary, Compare, Effect, Operand, Type, Value};

impl Tiles<'_> {
    /// Starts to copy the part of `matrix` from `at` on, with zeros for what is outside it.
    /// [`end_batch`](Self::end_batch) and [`publish`](Self::publish) must follow before `tile` is read.
    pub fn fetch(&mut self, tile: &SharedTile, matrix: &Matrix, at: [Value; 2]) {
        self.require_all();
        let from = self.corner(matrix, at);
        if !self.units.copies_ahead() {
            return self.copy_elements(tile, &from);
        }
        let is_aligned = self.has_aligned_rows(&from);
        let by_pieces = |this: &mut Self| match this.swizzle(tile.ty, tile.shape) {
            Some(width) => {
                let is_whole = this.covers(&from, tile.shape);
                let whole = |this: &mut Self| this.copy_whole(tile, &from, width);
                this.either(is_whole, whole, |this| {
                    this.copy_clipped(tile, &from, PIECE)
                });
            }
            None => this.copy_clipped(tile, &from, PIECE),
        };
        self.either(is_aligned, by_pieces, |this| match tile.element_bytes() {
            size @ 4.. => this.copy_clipped(tile, &from, size),
            _ => this.copy_elements(tile, &from),
        });
    }

    /// Whether each row starts at a multiple of [`PIECE`]. A view can start anywhere.
    fn has_aligned_rows(&mut self, matrix: &Matrix) -> Value {
        let start = Operand::Place(matrix.memory, matrix.offset);
        let start = self.pure("cvt.u32.u64 %0, %1;", Type::U32, &[start]);
        let pitch = self.b.cast(matrix.stride, Type::U32);
        let pitch = self
            .b
            .binary_with(Binary::Mul, pitch, matrix.ty.size().into());
        let either = self.b.binary(Binary::Or, start, pitch);
        let low = self.b.binary_with(Binary::And, either, PIECE - 1);
        self.b.compare_with(Compare::Eq, low, 0)
    }

    /// The column and row of each unit of `per_unit` elements that falls to this item.
    fn each_unit(
        &mut self,
        tile: &SharedTile,
        per_unit: u64,
        body: impl FnOnce(&mut Self, [Value; 2]),
    ) {
        let across = tile.shape.columns.div_ceil(per_unit);
        let share = self.share_of(across * tile.shape.rows);
        self.rolled(share, |this, index| {
            let [unit, y] =
                [Binary::Rem, Binary::Div].map(|op| this.b.binary_with(op, index, across));
            let x = this.b.binary_with(Binary::Mul, unit, per_unit);
            body(this, [x, y]);
        });
    }

    fn copy_elements(&mut self, tile: &SharedTile, from: &Matrix) {
        self.each_unit(tile, 1, |this, at| {
            let element = this.element_or_zero(from, at);
            this.put(tile, at, element);
        });
    }

    /// `cp.async` of `bytes` at a time, which reads only the elements that are there.
    fn copy_clipped(&mut self, tile: &SharedTile, from: &Matrix, bytes: u64) {
        let per_unit = bytes / tile.element_bytes();
        self.each_unit(tile, per_unit, |this, at @ [x, y]| {
            let (inside, zero) = (this.inside(at, from.size), this.number(0));
            let left = this.b.binary(Binary::Sub, from.size[0], x);
            let count = this.b.binary_with(Binary::Min, left, per_unit);
            let count = this.b.select(inside, count, zero);
            let count = this.b.cast(count, Type::U32);
            let read = this.b.binary_with(Binary::Mul, count, tile.element_bytes());
            let at = at.map(|position| this.b.select(inside, position, zero));
            let operands = [
                Operand::Place(tile.memory, this.offset_of(tile, (x, 0), (y, 0))),
                Operand::Place(from.memory, this.element(from, at)),
                Operand::Value(read),
            ];
            // Only whole pieces can pass the first cache by.
            let cache = if bytes == PIECE { "cg" } else { "ca" };
            let text = format!("cp.async.{cache}.shared.global [%0], [%1], {bytes}, %2;");
            this.b.inline(&text, Effect::Item, &[], &operands, this.at);
        });
    }

    /// Unrolled, with neighbouring items on one row of a panel that is `width` bytes wide.
    fn copy_whole(&mut self, tile: &SharedTile, from: &Matrix, width: u64) {
        let (across, size) = (width / PIECE, tile.element_bytes());
        let (piece, down) = (self.digit(1, across), self.items / across);
        let (byte, row) = (
            self.b.binary_with(Binary::Mul, piece, PIECE),
            self.digit(across, down),
        );
        let x = self.b.binary_with(Binary::Mul, piece, PIECE / size);
        let first = self.element(from, [x, row]);
        for rows in (0..tile.shape.rows).step_by(down as usize) {
            let is_inside = self
                .b
                .compare_with(Compare::Lt, row, tile.shape.rows - rows);
            let panels = |this: &mut Self| {
                for bytes in (0..tile.row_bytes()).step_by(width as usize) {
                    let source = this.sum(&[(first, 1), (from.stride, rows * size)], bytes);
                    let operands = [
                        Operand::Place(
                            tile.memory,
                            this.offset_in(tile, (row, rows), (byte, bytes)),
                        ),
                        Operand::Place(from.memory, source),
                    ];
                    let text = "cp.async.cg.shared.global [%0], [%1], 16;";
                    this.b.inline(text, Effect::Item, &[], &operands, this.at);
                }
            };
            self.either(is_inside, panels, |_| ());
        }
    }
}
