//! Products by `wgmma`, with which four subgroups add to 64 rows at a time, straight from shared memory.
//!
//! The instructions are only started here. The PTX writer decides where to wait for them.

use std::fmt::Write;

use super::layout::PIECE;
use super::product::{DEPTH, Product, Side};
use super::registers::BLOCK;
use super::{LANES, Left, SharedTile, Tiles, vector};
use crate::inline::Role;
use crate::{Binary, Operand, Type, Value};

/// The subgroups that run one instruction.
const TEAM: u64 = 4;

/// The most columns of one instruction.
const MAX_COLUMNS: u64 = 256;

impl Tiles<'_> {
    pub(super) fn suits_wgmma(&self, product: &Product) -> bool {
        // Only elements of 16 bits can be turned on their way.
        let is_readable =
            |tile: &SharedTile, side| tile.sums_along_rows(side) || tile.ty.size() == 2;
        let left = match product.left {
            Left::Shared(tile) => is_readable(&tile, Side::Left),
            Left::Registers(_) => true,
        };
        left && is_readable(&product.right, Side::Right)
            && self.subgroups().is_multiple_of(TEAM)
            && product.shape.columns <= MAX_COLUMNS
    }

    pub(super) fn wgmma(&mut self, product: &Product) -> Vec<Value> {
        self.needs_wgmma();
        let ((terms, sum, factor), columns) = (product.ptx_types(), product.shape.columns);
        let (count, right) = (product.sums.len(), &product.right);
        let mut operands = product.sums.to_vec();
        // The placeholder of the operand that is added next.
        let next = |operands: &Vec<Value>| count + operands.len();

        let (team, zero) = (
            self.digit(TEAM * LANES, self.subgroups() / TEAM),
            self.number(0),
        );
        let own_rows = self.b.binary_with(Binary::Mul, team, TEAM * BLOCK);
        let mut text = String::from("wgmma.fence.sync.aligned;");
        for step in 0..product.depth_steps() {
            for block in 0..product.shape.rows / self.row_step() {
                let per_block = columns as usize / 2;
                let d = vector(block as usize * per_block, per_block);
                let (a, turns_left) = match product.left {
                    Left::Registers(values) => {
                        let a = vector(next(&operands), 4);
                        operands.extend(self.packed(product, values, block, step));
                        (a, None)
                    }
                    Left::Shared(tile) => {
                        let a = format!("%{}", next(&operands));
                        let rows = block * self.row_step();
                        operands.push(self.descriptor(&tile, Side::Left, (own_rows, rows), step));
                        (a, Some(!tile.sums_along_rows(Side::Left)))
                    }
                };
                let (b, adds) = (
                    next(&operands),
                    if step == 0 { Role::KEEPS_SUMS } else { "1" },
                );
                operands.push(self.descriptor(right, Side::Right, (zero, 0), step));
                _ = write!(
                    text,
                    "\n      wgmma.mma_async.sync.aligned.m64n{columns}k{terms}.{sum}.{factor}.{factor} {d}, {a}, %{b}, {adds}"
                );
                if right.ty.is_float() {
                    // The signs of the factors.
                    text += ", 1, 1";
                }
                if right.ty.size() == 2 {
                    for is_turned in turns_left
                        .into_iter()
                        .chain([!right.sums_along_rows(Side::Right)])
                    {
                        _ = write!(text, ", {}", u8::from(is_turned));
                    }
                }
                text.push(';');
            }
        }
        text += "\n      wgmma.commit_group.sync.aligned;";
        let role = Role::Product {
            reads_registers: matches!(product.left, Left::Registers(_)),
        };
        let operands = Vec::from_iter(operands.into_iter().map(Operand::Value));
        self.together(
            &text,
            role,
            &vec![self.b.type_of(product.sums[0]); count],
            &operands,
        )
    }

    /// What tells `wgmma` where one step of a factor lies, from the line `outer` on, a multiple of 64.
    ///
    /// It has the address, the distance between panels and that between sets of eight rows, each in pieces, at the
    /// bits 0, 16 and 32. The top two bits name the panels' width.
    fn descriptor(
        &mut self,
        tile: &SharedTile,
        side: Side,
        outer: (Value, u64),
        step: u64,
    ) -> Value {
        let width = self.swizzle(tile.ty, tile.shape).unwrap_or(DEPTH);
        let (panel, size, depth) = (tile.shape.rows * width, tile.element_bytes(), step * DEPTH);
        // The hardware swizzles the addresses that it works out from this one.
        let (per_line, along_sum) = match tile.sums_along_rows(side) {
            true => (width, depth / width * panel + depth % width),
            false => (size * tile.shape.rows, depth / size * width),
        };
        let start = Operand::Place(
            tile.memory,
            self.sum(&[(tile.offset, 1), (outer.0, per_line)], 0),
        );
        let start = self.pure("bfe.u32 %0, %1, 4, 14;", Type::U32, &[start]);
        let further = (outer.1 * per_line + along_sum) / PIECE;
        let low = self
            .b
            .binary_with(Binary::Add, start, further + ((panel / PIECE) << 16));
        let mode = u64::from(8 - width.ilog2());
        let high = self.b.constant(Type::U32, 8 * width / PIECE + (mode << 30));
        self.pure(
            "mov.b64 %0, {%1, %2};",
            Type::U64,
            &[low, high].map(Operand::Value),
        )
    }
}
