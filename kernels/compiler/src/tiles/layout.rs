//! How a tile lies in shared memory.
//!
//! For matrix units it is cut into *panels* of whole columns, which follow one another. A row of a panel has
//! 128, 64 or 32 bytes, in pieces of 16 that are swizzled: their numbers are xor'ed with that of the 128 bytes
//! that they lie in. Eight rows' pieces of one column then fall in different banks. This is the layout that
//! `wgmma` names by the same three widths. Without such units a tile is one panel, with no swizzle.

use super::{Shape, Tiles, Units};
use crate::{Binary, Memory, Type, Value};

/// The bytes of a piece.
pub(super) const PIECE: u64 = 16;

/// A tile in shared memory.
#[derive(Clone, Copy, Debug)]
pub struct SharedTile {
    /// The array that holds it, which is aligned as [`Tiles::alignment`] says.
    pub memory: Memory,
    /// The bytes ahead of it, a `U64` and a multiple of that alignment.
    pub offset: Value,
    /// The type of an element.
    pub ty: Type,
    /// As it lies in memory.
    pub shape: Shape,
    /// Whether a product takes its columns for rows.
    pub is_transposed: bool,
}

impl SharedTile {
    pub(super) fn element_bytes(&self) -> u64 {
        self.ty.size().into()
    }

    pub(super) fn row_bytes(&self) -> u64 {
        self.shape.columns * self.element_bytes()
    }
}

impl Tiles<'_> {
    /// The bytes of a row of a swizzled panel, or `None` if the tile has plain rows, as a single row has.
    pub(super) fn swizzle(&self, ty: Type, shape: Shape) -> Option<u64> {
        let row = shape.columns * u64::from(ty.size());
        let wanted = self.units != Units::None && shape.rows > 1;
        [128, 64, 32]
            .into_iter()
            .find(|&width| wanted && row.is_multiple_of(width))
    }

    /// What the start of such a tile must be a multiple of. The swizzle repeats after it.
    pub fn alignment(&self, ty: Type, shape: Shape) -> u64 {
        self.swizzle(ty, shape).map_or(PIECE, |width| 8 * width)
    }

    /// The offset of the byte `byte.0 + byte.1` in the row `row.0 + row.1`. As much of the constants as can
    /// is added last, so that accesses near each other share their arithmetic.
    pub(super) fn offset_in(
        &mut self,
        tile: &SharedTile,
        row: (Value, u64),
        byte: (Value, u64),
    ) -> Value {
        let Some(width) = self.swizzle(tile.ty, tile.shape) else {
            let terms = [(tile.offset, 1), (row.0, tile.row_bytes()), (byte.0, 1)];
            return self.sum(&terms, row.1 * tile.row_bytes() + byte.1);
        };
        let panel_bytes = tile.shape.rows * width;
        let constant = row.1 / 8 * 8 * width + byte.1 / width * panel_bytes;
        let row = self.b.binary_with(Binary::Add, row.0, row.1 % 8);
        let byte = self.b.binary_with(Binary::Add, byte.0, byte.1 % width);
        let [panel, within] =
            [Binary::Div, Binary::Rem].map(|op| self.b.binary_with(op, byte, width));
        let line = self.b.binary_with(Binary::Div, row, 128 / width);
        let twist = self.b.binary_with(Binary::Rem, line, width / PIECE);
        let twist = self.b.binary_with(Binary::Mul, twist, PIECE);
        let within = self.b.binary(Binary::Xor, within, twist);
        self.sum(
            &[
                (panel, panel_bytes),
                (row, width),
                (within, 1),
                (tile.offset, 1),
            ],
            constant,
        )
    }

    /// The offset of the element at `x.0 + x.1` and `y.0 + y.1`, as a product sees the tile.
    pub(super) fn offset_of(
        &mut self,
        tile: &SharedTile,
        x: (Value, u64),
        y: (Value, u64),
    ) -> Value {
        let (column, row) = if tile.is_transposed { (y, x) } else { (x, y) };
        let size = tile.element_bytes();
        let byte = (
            self.b.binary_with(Binary::Mul, column.0, size),
            column.1 * size,
        );
        self.offset_in(tile, row, byte)
    }

    /// Writes the element at `[x, y]`, which is inside the tile.
    pub fn put(&mut self, tile: &SharedTile, [x, y]: [Value; 2], value: Value) {
        let offset = self.offset_of(tile, (x, 0), (y, 0));
        self.b.store(tile.memory, offset, value);
    }
}
