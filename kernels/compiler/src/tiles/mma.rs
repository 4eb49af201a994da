//! Products by `mma.sync`, with which a subgroup adds to 16 rows and 8 columns at a time.
//!
//! A factor is read in parts of 16 *outer* lines, which are the left one's rows or the right one's columns, and
//! [`DEPTH`] bytes along the sum. A lane gets a word from each quarter of such a part.

use super::product::{DEPTH, Product, Side};
use super::registers::BLOCK;
use super::{Left, SharedTile, Tiles, vector};
use crate::inline::Role;
use crate::{Binary, Operand, Type, Value};

impl Tiles<'_> {
    pub(super) fn mma(&mut self, product: &Product) -> Vec<Value> {
        let (terms, sum, factor) = product.ptx_types();
        let [d, a, b, c] = [(0, 4), (4, 4), (8, 2), (10, 4)].map(|(at, count)| vector(at, count));
        let text = format!(
            "mma.sync.aligned.m16n8k{terms}.row.col.{sum}.{factor}.{factor}.{sum} {d}, {a}, {b}, {c};"
        );
        let (mut sums, columns) = (product.sums.to_vec(), product.shape.columns);
        let (types, subgroup, zero) = (
            [self.b.type_of(sums[0]); 4],
            self.subgroup(),
            self.number(0),
        );
        let own_rows = self.b.binary_with(Binary::Mul, subgroup, BLOCK);
        for step in 0..product.depth_steps() {
            let blocks =
                (0..product.shape.rows / self.row_step()).map(|block| match product.left {
                    Left::Registers(values) => self.packed(product, values, block, step),
                    Left::Shared(tile) => {
                        self.words(&tile, Side::Left, (own_rows, block * self.row_step()), step)
                    }
                });
            let blocks = Vec::from_iter(blocks);
            for x in (0..columns).step_by(16) {
                let right = self.words(&product.right, Side::Right, (zero, x), step);
                for (left, sums) in blocks.iter().zip(sums.chunks_mut(columns as usize / 2)) {
                    for (right, sums) in right.chunks(2).zip(sums[x as usize / 2..].chunks_mut(4)) {
                        let operands = left.iter().chain(right).chain(&*sums);
                        let operands = Vec::from_iter(operands.map(|&value| Operand::Value(value)));
                        sums.copy_from_slice(&self.together(&text, Role::Plain, &types, &operands));
                    }
                }
            }
        }
        sums
    }

    /// A lane's words of the part that starts at the line `outer`. On the left the halves of the lines alternate,
    /// and on the right those of the depth.
    fn words(
        &mut self,
        tile: &SharedTile,
        side: Side,
        outer: (Value, u64),
        step: u64,
    ) -> [Value; 4] {
        let (size, along_rows) = (tile.element_bytes(), tile.sums_along_rows(side));
        if !along_rows && size != 2 {
            let (t, g) = (self.digit(1, 4), self.digit(4, 8));
            let (own_line, own_depth) =
                (self.sum(&[(outer.0, 1), (g, 1)], 0), self.sum(&[(t, 4)], 0));
            return [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(fast, slow)| {
                let (line, depth) = if side == Side::Left {
                    (fast, slow)
                } else {
                    (slow, fast)
                };
                self.word_of(
                    tile,
                    side,
                    (own_line, outer.1 + 8 * line),
                    (own_depth, step * DEPTH + 16 * depth),
                )
            });
        }
        // Each lane names one row of a quarter.
        let [row, fast, slow] =
            [(1, 8), (8, 2), (16, 2)].map(|(unit, count)| self.digit(unit, count));
        let (line, depth) = if side == Side::Left {
            (fast, slow)
        } else {
            (slow, fast)
        };
        let (row, byte, turned) = if along_rows {
            let row = self.sum(&[(outer.0, 1), (line, 8), (row, 1)], 0);
            (
                (row, outer.1),
                (self.sum(&[(depth, 16)], 0), step * DEPTH),
                "",
            )
        } else {
            let byte = self.sum(&[(outer.0, size), (line, 16)], 0);
            let row = self.sum(&[(depth, 8), (row, 1)], 0);
            ((row, step * DEPTH / size), (byte, outer.1 * size), ".trans")
        };
        let place = Operand::Place(tile.memory, self.offset_in(tile, row, byte));
        let text = format!(
            "ldmatrix.sync.aligned.m8n8.x4{turned}.shared.b16 {}, [%4];",
            vector(0, 4)
        );
        let words = self.together(&text, Role::Plain, &[Type::U32; 4], &[place]);
        [0, 1, 2, 3].map(|n| words[n])
    }
}
