//! Products by AMD's matrix instructions, each of which a wave runs for 16 rows and 16 columns.
//!
//! They are given the factors transposed and swapped, so that a lane's results are of one row. Which row and columns
//! those are is chosen to suit [the items](super::registers), which fetch their sums from the lanes once all terms
//! are in.

use super::product::{Product, Side};
use super::registers::BLOCK;
use super::{LANES, SharedTile, Tiles, Units};
use crate::inline::Role;
use crate::{Binary, Compare, Operand, Type, Value};

/// One of clang's builtins.
pub(super) struct Instruction {
    /// The call, in which `A` and `B` are the words of the factors and `C` the sums.
    call: &'static str,
    /// The lanes of a wave.
    wave: u64,
    /// The words of a factor that a lane gives.
    words: u64,
}

impl Instruction {
    /// The bytes along the sum that it takes. In a wave of 64 each 16 lanes give their own, and in one of 32 all give all.
    fn depth(&self) -> u64 {
        4 * self.words * if self.wave == 64 { 4 } else { 1 }
    }
}

impl Tiles<'_> {
    /// `None` if the device has none for this type, or a group is not whole waves.
    pub(super) fn amd_instruction(&self, ty: Type) -> Option<Instruction> {
        use Units::*;
        let (call, wave, words) = match (self.units, ty) {
            (Cdna2 | Cdna3, Type::F16) => (
                "mfma_f32_16x16x16f16(as_half4(A), as_half4(B), C, 0, 0, 0)",
                64,
                2,
            ),
            (Cdna2 | Cdna3, Type::BF16) => (
                "mfma_f32_16x16x16bf16_1k(as_short4(A), as_short4(B), C, 0, 0, 0)",
                64,
                2,
            ),
            (Cdna2, Type::I8) => (
                "mfma_i32_16x16x16i8(as_int(A), as_int(B), C, 0, 0, 0)",
                64,
                1,
            ),
            (Cdna3, Type::I8) => (
                "mfma_i32_16x16x32_i8(as_long(A), as_long(B), C, 0, 0, 0)",
                64,
                2,
            ),
            (Rdna3, Type::F16) => (
                "wmma_f32_16x16x16_f16_w32(as_half16(A), as_half16(B), C)",
                32,
                8,
            ),
            (Rdna3, Type::BF16) => (
                "wmma_f32_16x16x16_bf16_w32(as_short16(A), as_short16(B), C)",
                32,
                8,
            ),
            (Rdna3, Type::I8) => (
                "wmma_i32_16x16x16_iu8_w32(1, as_int4(A), 1, as_int4(B), C, 0)",
                32,
                4,
            ),
            _ => return Option::None,
        };
        self.items
            .is_multiple_of(wave)
            .then_some(Instruction { call, wave, words })
    }

    pub(super) fn amd(
        &mut self,
        product: &Product,
        left: &SharedTile,
        with: &Instruction,
    ) -> Vec<Value> {
        let (mut sums, columns) = (product.sums.to_vec(), product.shape.columns);
        let wave = self.digit(with.wave, self.items / with.wave);
        // The row and the column whose terms this lane gives.
        let (row, column) = if with.wave == 64 {
            let [g, subgroup, c, a, t] = [(1, 8), (8, 2), (1, 2), (2, 2), (4, 4)]
                .map(|(unit, count)| self.digit(unit, count));
            (
                self.sum(&[(wave, 2 * BLOCK), (subgroup, BLOCK), (g, 1)], 0),
                self.sum(&[(a, 8), (t, 2), (c, 1)], 0),
            )
        } else {
            let [row, low, c, high] =
                [(1, 16), (1, 2), (2, 2), (4, 4)].map(|(unit, count)| self.digit(unit, count));
            (
                self.sum(&[(wave, BLOCK), (row, 1)], 0),
                self.sum(&[(high, 4), (low, 2), (c, 1)], 0),
            )
        };
        for (block, sums) in (0..).zip(sums.chunks_mut(columns as usize / 2)) {
            for (part, sums) in (0..).zip(sums.chunks_mut(8)) {
                let mut chain = |this: &mut Self, rows: u64| {
                    let lines = [(row, block * this.row_step() + rows), (column, 16 * part)];
                    this.chain(product, [left, &product.right], lines, with)
                };
                let added = match with.wave {
                    64 => self.sums_in_wave_of_64(&mut chain),
                    _ => self.sums_in_wave_of_32(&mut chain),
                };
                for (sum, added) in sums.iter_mut().zip(added) {
                    *sum = self.b.binary(Binary::Add, *sum, added);
                }
            }
        }
        sums
    }

    /// The lane's results for all terms, when it gives these `lines` of the left and the right factor.
    fn chain(
        &mut self,
        product: &Product,
        factors: [&SharedTile; 2],
        lines: [(Value, u64); 2],
        with: &Instruction,
    ) -> Vec<Value> {
        let (ty, count) = (self.b.type_of(product.sums[0]), (256 / with.wave) as usize);
        let (words, scalar) = (
            with.words as usize,
            if ty.is_float() { "float" } else { "int" },
        );
        let list = |ty: &str, first: usize, len: usize| {
            let names = Vec::from_iter((first..first + len).map(|n| format!("%{n}")));
            let len = if len == 1 {
                String::new()
            } else {
                len.to_string()
            };
            format!("({ty}{len})({})", names.join(", "))
        };
        let call = (with.call.replace('C', &list(scalar, count, count)))
            .replace('B', &list("uint", 2 * count, words))
            .replace('A', &list("uint", 2 * count + words, words));
        let results = String::from_iter((0..count).map(|n| format!(" %{n} = d.s{n};")));
        let text = format!(
            "\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{{ {scalar}{count} d = __builtin_amdgcn_{call};{results} }}"
        );
        let quarter = self.digit(16, with.depth() / (4 * with.words));
        let own = self.sum(&[(quarter, 4 * with.words)], 0);
        let mut sums = vec![self.b.constant(ty, 0); count];
        for depth in
            (0..product.terms * product.right.element_bytes()).step_by(with.depth() as usize)
        {
            for (n, side) in [Side::Left, Side::Right].into_iter().enumerate() {
                for word in 0..with.words {
                    sums.push(self.word_of(factors[n], side, lines[n], (own, depth + 4 * word)));
                }
            }
            let operands = Vec::from_iter(sums.into_iter().map(Operand::Value));
            sums = self.together(&text, Role::Plain, &vec![ty; count], &operands);
        }
        sums
    }

    /// An item's eight sums of 16 columns. Lane `16 * t + n` has four of them for item `4 * n + t`, for each of its rows.
    fn sums_in_wave_of_64(
        &mut self,
        chain: &mut dyn FnMut(&mut Self, u64) -> Vec<Value>,
    ) -> Vec<Value> {
        let (t, n) = (self.digit(1, 4), self.digit(4, 16));
        let (lane, rows) = (
            self.sum(&[(t, 16), (n, 1)], 0),
            [0, 8].map(|rows| chain(self, rows)),
        );
        (0..8)
            .map(|n| self.of_lane(rows[n / 2 % 2][n / 4 * 2 + n % 2], lane))
            .collect()
    }

    /// The same. Lane `16 * (t % 2) + row` has those of the items `t % 2` and `t % 2 + 2` of a row, by turns in pairs.
    fn sums_in_wave_of_32(
        &mut self,
        chain: &mut dyn FnMut(&mut Self, u64) -> Vec<Value>,
    ) -> Vec<Value> {
        let (results, [low, high, g]) = (
            chain(self, 0),
            [(1, 2), (2, 2), (4, LANES / 4)].map(|(unit, count)| self.digit(unit, count)),
        );
        let is_first = self.b.compare_with(Compare::Eq, high, 0);
        let sum = |n: usize| {
            let lane = self.sum(&[(low, 16), (g, 1)], 8 * (n as u64 / 2 % 2));
            let [first, second] =
                [0, 2].map(|pair| self.of_lane(results[n / 4 * 4 + pair + n % 2], lane));
            self.b.select(is_first, first, second)
        };
        (0..8).map(sum).collect()
    }

    /// `value` as a lane of the wave has it.
    fn of_lane(&mut self, value: Value, lane: Value) -> Value {
        let (ty, bits) = (self.b.type_of(value), self.b.bitcast(value, Type::I32));
        let operands = [self.b.cast(lane, Type::I32), bits].map(Operand::Value);
        let text = "%0 = __builtin_amdgcn_ds_bpermute(4 * %1, %2);";
        let bits = self.together(text, Role::Plain, &[Type::I32], &operands)[0];
        self.b.bitcast(bits, ty)
    }
}
