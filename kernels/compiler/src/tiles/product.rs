//! Products of tiles, and the loops that make them where there is no instruction.

use super::registers::BLOCK;
use super::{Shape, SharedTile, Tiles, Units};
use crate::{Binary, Order, Range, Type, Value};

/// The bytes of each factor along the sum that one of NVIDIA's instructions takes.
pub(super) const DEPTH: u64 = 32;

/// The left factor of a product.
#[derive(Clone, Copy, Debug)]
pub enum Left<'a> {
    /// In shared memory.
    Shared(SharedTile),
    /// An item's part of a tile in registers, if [`Tiles::takes_registers`] allows it.
    Registers(&'a [Value]),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

impl SharedTile {
    /// Whether the sum runs along its rows in memory.
    pub(super) fn sums_along_rows(&self, side: Side) -> bool {
        self.is_transposed == (side == Side::Right)
    }
}

/// `sums + left * right`, where `sums` has this `shape`.
pub(super) struct Product<'a> {
    pub sums: &'a [Value],
    pub shape: Shape,
    pub left: Left<'a>,
    pub right: SharedTile,
    /// The number of terms in each sum.
    pub terms: u64,
}

impl Product<'_> {
    /// How many instructions it takes along the sum.
    pub fn depth_steps(&self) -> u64 {
        self.terms * self.right.element_bytes() / DEPTH
    }

    /// The terms of one instruction, and PTX's words for the types of its sums and its factors.
    pub fn ptx_types(&self) -> (u64, &'static str, &'static str) {
        let terms = DEPTH / self.right.element_bytes();
        match self.right.ty {
            Type::I8 => (terms, "s32", "s8"),
            Type::F16 => (terms, "f32", "f16"),
            Type::F32 => (terms, "f32", "tf32"),
            _ => (terms, "f32", "bf16"),
        }
    }
}

impl Tiles<'_> {
    /// Whether a left factor of this type can stay in registers.
    pub fn takes_registers(&self, ty: Type) -> bool {
        matches!(self.units, Units::Mma | Units::Wgmma) && ty.size() == 2
    }

    /// `sums + left * right`. The factors are of one type: `I8` for sums of `I32`, and otherwise a float, for sums
    /// of `F32`. Of an `F32`, only the upper 19 bits count.
    pub fn multiply(
        &mut self,
        sums: &[Value],
        shape: Shape,
        left: Left,
        right: SharedTile,
    ) -> Vec<Value> {
        self.require_all();
        let Shape { rows, columns } = right.shape;
        let terms = if right.is_transposed { columns } else { rows };
        let product = Product {
            sums,
            shape,
            left,
            right,
            terms,
        };
        match (self.units, left) {
            (Units::Wgmma, _) if self.suits_wgmma(&product) => self.wgmma(&product),
            (Units::Mma | Units::Wgmma, _) => self.mma(&product),
            (_, Left::Shared(left)) => match self.amd_instruction(left.ty) {
                Some(instruction) => self.amd(&product, &left, &instruction),
                None => self.by_loop(&product, &left),
            },
            (_, Left::Registers(_)) => {
                self.b
                    .require(false, "the device takes no factor in registers");
                sums.to_vec()
            }
        }
    }

    /// The four words of a left factor in registers that NVIDIA's instructions take for one block and one step.
    pub(super) fn packed(
        &mut self,
        product: &Product,
        values: &[Value],
        block: u64,
        step: u64,
    ) -> [Value; 4] {
        let first = (block * product.terms / 2 + step * BLOCK / 2) as usize;
        [0, 2, 4, 6].map(|pair| self.word(&values[first + pair..]))
    }

    /// Four bytes of a factor's `line`, from the byte `depth` along the sum on.
    pub(super) fn word_of(
        &mut self,
        tile: &SharedTile,
        side: Side,
        line: (Value, u64),
        depth: (Value, u64),
    ) -> Value {
        let size = tile.element_bytes();
        if tile.sums_along_rows(side) {
            let offset = self.offset_in(tile, line, depth);
            return self.b.load(Type::U32, tile.memory, offset);
        }
        let (row, byte) = (
            self.b.binary_with(Binary::Div, depth.0, size),
            self.sum(&[(line.0, size)], 0),
        );
        let mut word = self.b.constant(Type::U32, 0);
        for n in 0..4 / size {
            let offset = self.offset_in(tile, (row, depth.1 / size + n), (byte, line.1 * size));
            let bits = self.b.load(tile.ty.unsigned(), tile.memory, offset);
            let bits = self.b.cast(bits, Type::U32);
            let bits = self.b.binary_with(Binary::Shl, bits, 8 * size * n);
            word = self.b.binary(Binary::Or, word, bits);
        }
        word
    }

    fn by_loop(&mut self, product: &Product, left: &SharedTile) -> Vec<Value> {
        let ty = self.b.type_of(product.sums[0]);
        let sums = Vec::from_iter(product.sums.iter().map(|&value| {
            let sum = self.b.variable(ty);
            self.b.set(sum, value);
            sum
        }));
        let ([x, y], steps) = (self.first(product.shape), self.steps(product.shape));
        let (start, end) = (self.number(0), self.number(product.terms));
        let terms = Range {
            start,
            end,
            inclusive: false,
            step: None,
            order: Order::Up,
        };
        self.rolled(terms, |this, k| {
            let (mut rows, mut columns) = (
                vec![None; product.shape.rows as usize],
                vec![None; product.shape.columns as usize],
            );
            for (&sum, [dx, dy]) in sums.iter().zip(steps) {
                let a =
                    *rows[dy as usize].get_or_insert_with(|| this.term(left, (k, 0), (y, dy), ty));
                let b = *columns[dx as usize]
                    .get_or_insert_with(|| this.term(&product.right, (x, dx), (k, 0), ty));
                let before = this.b.get(sum);
                let after = if ty.is_float() {
                    this.b.mul_add(a, b, before)
                } else {
                    let term = this.b.binary(Binary::Mul, a, b);
                    this.b.binary(Binary::Add, before, term)
                };
                this.b.set(sum, after);
            }
        });
        sums.into_iter().map(|sum| self.b.get(sum)).collect()
    }

    /// An element of a factor, as a `ty`.
    fn term(&mut self, tile: &SharedTile, x: (Value, u64), y: (Value, u64), ty: Type) -> Value {
        let offset = self.offset_of(tile, x, y);
        let element = self.b.load(tile.ty, tile.memory, offset);
        if tile.ty != Type::F32 {
            return self.b.cast(element, ty);
        }
        let bits = self.b.bitcast(element, Type::U32);
        let upper = self.b.binary_with(Binary::And, bits, !0x1fff);
        self.b.bitcast(upper, ty)
    }
}
