//! Copies from a matrix to a tile in shared memory.

use std::fmt::Write;

use super::layout::PIECE;
use super::{Matrix, SharedTile, Tiles};
use crate::{Binary, Compare, Effect, Operand, Order, Range, Type, Value};

impl Tiles<'_> {
    /// Starts to copy the part of `matrix` from `at` on, with zeros for what is outside it.
    /// [`end_batch`](Self::end_batch) and [`publish`](Self::publish) must follow before `tile` is read.
    pub fn fetch(&mut self, tile: &SharedTile, matrix: &Matrix, at: [Value; 2]) {
        self.require_all();
        let clipped = |this: &mut Self| this.copy_clipped(tile, matrix, at);
        // Each pass of the items must cover whole sets of eight rows.
        let suits =
            |width: &u64| self.units.copies_ahead() && self.items.is_multiple_of(8 * width / PIECE);
        let Some(width) = self.swizzle(tile.ty, tile.shape).filter(suits) else {
            return clipped(self);
        };
        // This runs at each step of a pipeline, so all that is the same for each is tested apart from `at`.
        let limits = [(0, tile.shape.columns), (1, tile.shape.rows)].map(|(axis, len)| {
            let least = self.b.binary_with(Binary::Max, matrix.size[axis], len - 1);
            self.b.binary_with(Binary::Sub, least, len - 1)
        });
        let mut is_aligned = self.has_aligned_rows(matrix);
        let ahead = self
            .b
            .binary_with(Binary::Rem, at[0], PIECE / tile.element_bytes());
        for holds in [
            self.b.compare_with(
                Compare::Le,
                matrix.stride,
                u64::from(u32::MAX) / tile.element_bytes(),
            ),
            self.b.compare_with(Compare::Eq, ahead, 0),
        ] {
            is_aligned = self.b.binary(Binary::And, is_aligned, holds);
        }
        let is_inside = self.inside(at, limits);
        let is_whole = self.b.binary(Binary::And, is_aligned, is_inside);
        let whole = |this: &mut Self| this.copy_pieces(tile, matrix, at, width, None);
        self.either(is_whole, whole, |this| {
            let size = this.corner(matrix, at).size;
            let size = [(0, tile.shape.columns), (1, tile.shape.rows)]
                .map(|(axis, len)| this.b.binary_with(Binary::Min, size[axis], len));
            let spare = this
                .b
                .binary_with(Binary::Rem, size[0], PIECE / tile.element_bytes());
            let ends_with_piece = this.b.compare_with(Compare::Eq, spare, 0);
            let has_any = this.inside(at, matrix.size);
            let is_in_pieces = this.b.binary(Binary::And, is_aligned, ends_with_piece);
            let is_in_pieces = this.b.binary(Binary::And, is_in_pieces, has_any);
            this.either(
                is_in_pieces,
                |this| this.copy_pieces(tile, matrix, at, width, Some(size)),
                clipped,
            );
        });
    }

    /// Copies any tile, in the largest units that its rows are aligned to.
    fn copy_clipped(&mut self, tile: &SharedTile, matrix: &Matrix, at: [Value; 2]) {
        let from = self.corner(matrix, at);
        if !self.units.copies_ahead() {
            return self.copy_elements(tile, &from);
        }
        let is_aligned = self.has_aligned_rows(&from);
        let by_pieces = |this: &mut Self| this.copy_units(tile, &from, PIECE);
        self.either(is_aligned, by_pieces, |this| match tile.element_bytes() {
            size @ 4.. => this.copy_units(tile, &from, size),
            _ => this.copy_elements(tile, &from),
        });
    }

    /// Whether each row starts at a multiple of [`PIECE`]. A view can start anywhere.
    pub(super) fn has_aligned_rows(&mut self, matrix: &Matrix) -> Value {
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

    /// `cp.async` of `bytes` at a time. It could also fill the end of a unit with zeros, but compute-sanitizer
    /// takes that for a read of the whole unit.
    fn copy_units(&mut self, tile: &SharedTile, from: &Matrix, bytes: u64) {
        let per_unit = bytes / tile.element_bytes();
        // Only whole pieces can pass the first cache by.
        let (cache, zeros) = match bytes {
            PIECE => ("cg", "v2.b64 [%0], {0, 0}".to_owned()),
            _ => ("ca", format!("b{} [%0], 0", 8 * bytes)),
        };
        let text = format!(
            "@%2 cp.async.{cache}.shared.global [%0], [%1], {bytes}; @!%2 st.shared.{zeros};"
        );
        self.each_unit(tile, per_unit, |this, at @ [x, y]| {
            let (inside, zero) = (this.inside(at, from.size), this.number(0));
            let left = this.b.binary(Binary::Sub, from.size[0], x);
            let count = this.b.select(inside, left, zero);
            let is_whole = this.b.compare_with(Compare::Ge, count, per_unit);
            let at = at.map(|position| this.b.select(is_whole, position, zero));
            let operands = [
                Operand::Place(tile.memory, this.offset_of(tile, (x, 0), (y, 0))),
                Operand::Place(from.memory, this.element(from, at)),
                Operand::Value(is_whole),
            ];
            this.b.inline(&text, Effect::Item, &[], &operands, this.at);
            if per_unit == 1 {
                return;
            }
            let rest = Range {
                start: zero,
                end: this.b.select(is_whole, zero, count),
                inclusive: false,
                step: None,
                order: Order::Up,
            };
            this.rolled(rest, |this, n| {
                let at = [this.b.binary(Binary::Add, x, n), y];
                let offset = this.element(from, at);
                let element = this.b.load(from.ty, from.memory, offset);
                this.put(tile, at, element);
            });
        });
    }

    /// Copies an aligned tile, with neighbouring items on one row of a panel that is `width` bytes wide. It is all inside
    /// `matrix`, or else the `part` of it is, which is not empty and whose rows are whole pieces.
    fn copy_pieces(
        &mut self,
        tile: &SharedTile,
        matrix: &Matrix,
        at: [Value; 2],
        width: u64,
        part: Option<[Value; 2]>,
    ) {
        let (across, size, rows) = (width / PIECE, tile.element_bytes(), tile.shape.rows);
        let (piece, down) = (self.digit(1, across), self.items / across);
        let (byte, row) = (self.sum(&[(piece, PIECE)], 0), self.digit(across, down));
        let (pitch, mut own) = (
            self.sum(&[(matrix.stride, size)], 0),
            [self.sum(&[(piece, PIECE / size)], 0), row],
        );
        // How many columns and rows are inside from the item's first piece on. With none, it names the part's first.
        let mut left = Vec::new();
        if let Some(part) = part {
            let (has_any, zero) = (self.inside(own, part), self.number(0));
            for axis in 0..2 {
                let count = self.b.binary(Binary::Sub, part[axis], own[axis]);
                let count = self.b.select(has_any, count, zero);
                left.push(Operand::Value(self.b.cast(count, Type::U32)));
            }
            own = own.map(|it| self.b.select(has_any, it, zero));
        }
        let offset = self.element(matrix, own);
        let first = self.element(&Matrix { offset, ..*matrix }, at);
        let mut operands = vec![
            Operand::Place(tile.memory, self.offset_in(tile, (row, 0), (byte, 0))),
            Operand::Place(matrix.memory, first),
            Operand::Value(self.b.cast(pitch, Type::U32)),
            Operand::Value(self.b.compare_with(Compare::Lt, row, rows % down)),
        ];
        operands.extend(left);
        let mut text =
            String::from(".reg .b64 from, source; .reg .b32 bytes; .reg .pred is_row, is_in;");
        for y in (0..rows).step_by(down as usize) {
            _ = write!(text, "\n      mad.wide.u32 from, %2, {y}, %1;");
            let guard = if y + down > rows { "@%3 " } else { "" };
            for x in (0..tile.row_bytes()).step_by(width as usize) {
                let copy = format!(
                    "{guard}cp.async.cg.shared.global [%0+{}]",
                    x * rows + y * width
                );
                // A piece that is outside names one that is inside, and reads none of its bytes. A guard would be a branch.
                _ = match part {
                    None => write!(text, " {copy}, [from+{x}], {PIECE};"),
                    Some(_) => write!(
                        text,
                        " setp.gt.u32 is_row, %5, {y}; setp.gt.and.u32 is_in, %4, {}, is_row; add.u64 source, from, {x}; \
                         selp.b64 source, source, %1, is_in; selp.b32 bytes, {PIECE}, 0, is_in; {copy}, [source], {PIECE}, bytes;",
                        x / size,
                    ),
                };
            }
        }
        self.b.inline(&text, Effect::Item, &[], &operands, self.at);
    }
}
