//! Runs of loads or stores in which each lane moves neighbouring scalars, such as the fields of a struct
//! or a piece of its own row. A lane's bytes are moved at once, and transposed in registers.

use kernarg_compiler::lanes::{Access, Inst, Op, Reg};

use super::memory::Walk;
use super::{Parts, Selector};
use crate::avx2::machine::Shift;
use crate::avx2::opcodes::*;

impl<'a> Selector<'a> {
    /// The instruction at hand and those that continue it, up to the greatest power of two of bytes
    /// that is at most 16.
    fn run(&self, access: Access, op: fn(Access) -> Op) -> &'a [Inst<Op>] {
        let insts = &self.code.insts[self.at..];
        let continues = |&(n, inst): &(usize, &Inst<Op>)| {
            let displacement = access.displacement + n as i32 * access.size as i32;
            inst.op
                == op(Access {
                    displacement,
                    ..access
                })
                && inst.args[..3] == insts[0].args[..3]
        };
        let most = insts.iter().take(16 / access.size as usize);
        &insts[..1 << most.enumerate().take_while(continues).count().ilog2()]
    }

    /// If a run starts here, defines the results of all its loads but the first, and gives that one's.
    pub(super) fn load_rows(&mut self, access: Access, walk: &mut Walk) -> Option<Parts> {
        let (run, size) = (self.run(access, Op::Load), access.size);
        let bytes = run.len() as u32 * size;
        if run.len() == 1 || bytes < 4 {
            return None;
        }
        let mut results = vec![Vec::new(); run.len()];
        for _ in 0..self.lanes / if size == 8 { 4 } else { 8 } {
            let columns = self.columns(size.max(4), bytes, walk);
            for (n, result) in results.iter_mut().enumerate() {
                let first = n as u32 * size;
                let column = columns[(first / size.max(4)) as usize];
                result.push(self.field(column, first % 4, size));
            }
        }
        let first = results.remove(0);
        for (inst, parts) in run[1..].iter().zip(results) {
            self.define(inst.to?, parts);
        }
        self.at += run.len() - 1;
        Some(first)
    }

    /// The `size` bytes from byte `first` on of each lane.
    fn field(&mut self, mut column: Reg, first: u32, size: u32) -> Reg {
        if first > 0 {
            column = self.shift_lanes(Shift::Right, 4, column, 8 * first as u8);
        }
        if first + size < 4 {
            column = self.vector_with(PAND, column, 4, (1 << (8 * size)) - 1);
        }
        column
    }

    /// Loads `bytes` for each of the next lanes of `walk`, as parts whose lanes have `size` bytes.
    fn columns(&mut self, size: u32, bytes: u32, walk: &mut Walk) -> Parts {
        match bytes {
            4 => vec![self.gather(4, walk)],
            8 => {
                let pairs = [(); 2].map(|()| self.gather(8, walk));
                [false, true]
                    .map(|high| self.halves(&pairs, high)[0])
                    .to_vec()
            }
            _ => {
                let mut rows = Vec::new();
                for _ in 0..16 / size {
                    let from = self.next_lane(walk);
                    rows.push(self.load_vector(MOVUPS_LOAD.l0(), from, &[]));
                }
                for row in &mut rows {
                    let from = self.next_lane(walk);
                    *row = self.load_vector(INSERTF128, from, &[*row]);
                }
                self.transpose(&rows)
            }
        }
    }

    /// Transposes the square in the low halves of two or four `rows`, and that in their high halves.
    fn transpose(&mut self, rows: &[Reg]) -> Parts {
        let mut mix = |size, a, b| [UNPCKL, UNPCKH].map(|op| self.vector(op.of(size), &[a, b]));
        if let &[a, b, c, d] = rows {
            let [ab, cd] = [mix(4, a, b), mix(4, c, d)];
            return [mix(8, ab[0], cd[0]), mix(8, ab[1], cd[1])].concat();
        }
        mix(8, rows[0], rows[1]).to_vec()
    }

    /// If a run of 16 bytes starts here, makes all its stores.
    pub(super) fn store_rows(&mut self, access: Access, args: &[Reg]) -> Option<()> {
        let run = self.run(access, Op::Store);
        if access.size < 4 || run.len() as u32 * access.size < 16 {
            return None;
        }
        let mut walk = self.stride(access, args);
        for n in 0..self.count(self.class(args[3])) {
            let columns = Vec::from_iter(run.iter().map(|inst| self.parts(inst.args[3])[n]));
            let rows = self.transpose(&columns);
            for op in [MOVUPS_STORE.l0(), EXTRACTF128] {
                for &row in &rows {
                    let to = self.next_lane(&mut walk);
                    self.store_vector(op, to, &[row]);
                }
            }
        }
        self.at += run.len() - 1;
        Some(())
    }
}
