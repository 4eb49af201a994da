//! Loads and stores.
//!
//! Lanes that are not side by side are moved one by one. AVX2's gathers are no faster on the best
//! processors, and several times slower on others.

use kernarg_compiler::lanes::{Access, Op, Reg};
use kernarg_compiler::{Binary, Type};

use super::{Parts, Selector};
use crate::avx2::machine::{Address, Machine, Shift, VECTOR, Width};
use crate::avx2::opcodes::*;

/// Hands out the addresses of a gang's lanes, in order.
pub(super) enum Walk {
    /// The next lane's address, and the bytes to the one after.
    Constant(Address, i32),
    /// The address of a lane with an even number, the bytes between lanes, and the lanes so far.
    Strided(Address, Reg, usize),
    /// The access's start, where the next lane's offset lies, and that offset's type and scale.
    Indexed(Address, Address, Type, u32),
}

impl Selector<'_> {
    /// The address that the lane register `pointer` holds, with as much of its computation as fits.
    fn address(&self, pointer: Reg, displacement: i32) -> Address {
        let address = match self.nearby(pointer) {
            Some((Op::Binary(Binary::Add, _), &[base, offset])) => {
                let (index, shift) = match self.nearby(offset) {
                    Some((Op::Binary(Binary::Shl, _), &[index, count]))
                        if self.bits(count).is_some_and(|count| count <= 3) =>
                    {
                        (index, self.bits(count).unwrap_or(0) as u32)
                    }
                    _ => (offset, 0),
                };
                Address::new(self.scalar(base)).indexed(self.scalar(index), shift)
            }
            _ => Address::new(self.scalar(pointer)),
        };
        Address {
            displacement,
            ..address
        }
    }

    /// A walk over the lanes of an access whose spread is a scalar.
    pub(super) fn stride(&mut self, access: Access, args: &[Reg]) -> Walk {
        let start = self.start(access, args[0]);
        match self.bits(args[1]).map(|bits| bits as i64) {
            Some(bytes) if bytes.unsigned_abs() < 1 << 24 => Walk::Constant(start, bytes as i32),
            _ => Walk::Strided(start, self.scalar(args[1]), 0),
        }
    }

    /// A walk over the lanes of an access whose spread has these parts.
    pub(super) fn indexed(
        &mut self,
        access: Access,
        pointer: Reg,
        ty: Type,
        offsets: &[Reg],
    ) -> Walk {
        Walk::Indexed(
            self.start(access, pointer),
            self.lay_out(0, offsets),
            ty,
            access.scale,
        )
    }

    /// Whether the lane register `mask` is known to have all lanes.
    pub(super) fn is_full(&self, mask: Reg) -> bool {
        self.bits(mask)
            .is_some_and(|bits| bits.trailing_ones() as usize >= self.lanes)
    }

    pub(super) fn next_lane(&mut self, walk: &mut Walk) -> Address {
        match walk {
            Walk::Constant(next, bytes) => {
                let address = *next;
                next.displacement += *bytes;
                address
            }
            Walk::Strided(even, bytes, lanes) => {
                *lanes += 1;
                if *lanes % 2 == 0 {
                    return even.indexed(*bytes, 0);
                } else if *lanes > 1 {
                    let next = Address::new(even.base).indexed(*bytes, 1);
                    even.base = self.integer(Machine::Lea(next.mode()), &next.and(&[]));
                }
                *even
            }
            Walk::Indexed(start, offset, ty, scale) => {
                let address = self.offset_by(*start, *offset, *ty, *scale);
                *offset = offset.plus(ty.size() as usize);
                address
            }
        }
    }

    /// `start`, plus `scale` times the signed number at `offset`.
    pub(super) fn offset_by(
        &mut self,
        start: Address,
        offset: Address,
        ty: Type,
        scale: u32,
    ) -> Address {
        let index = match ty {
            Type::U32 => self.integer(Machine::LoadSigned(offset.mode()), &offset.and(&[])),
            _ => self.load_scalar(ty, 8, offset),
        };
        match scale.ilog2() {
            shift @ ..4 => start.indexed(index, shift),
            shift => {
                let raise = Machine::Shift(Shift::Left, Width::W64);
                start.indexed(self.integer_with(raise, index, shift.into()), 0)
            }
        }
    }

    /// Whether the lanes of an access lie side by side.
    fn is_dense(&self, access: Access, args: &[Reg]) -> bool {
        !self.class(args[1]).is_vector && self.bits(args[1]) == Some(access.size.into())
    }

    fn start(&self, access: Access, pointer: Reg) -> Address {
        Address {
            displacement: access.displacement,
            ..Address::new(self.scalar(pointer))
        }
    }

    pub(super) fn load(&mut self, access: Access, to: Reg, args: &[Reg]) -> Option<Parts> {
        let (class, size) = (self.class(to), access.size);
        let (count, first) = (
            self.count(class),
            self.address(args[0], access.displacement),
        );
        if !class.is_vector {
            return Some(vec![self.load_scalar(class.ty, size, first)]);
        } else if self.is_dense(access, args) {
            let (op, masks) = match size {
                1 => (PMOVZXBD, Vec::new()),
                2 => (PMOVZXWD, Vec::new()),
                _ if self.is_full(args[2]) => (MOVUPS_LOAD, Vec::new()),
                _ => (MASKMOV_LOAD.of(size), self.spread(args[2], size)),
            };
            let part = |n: usize| {
                let from = first.plus(n * 8 * size.min(4) as usize);
                self.load_vector(op, from, masks.get(n).copied().as_slice())
            };
            return Some((0..count).map(part).collect());
        } else if self.is_doomed[self.at] {
            return None;
        }
        let mut walk = if self.class(args[1]).is_vector {
            let (ty, mut offsets) = (self.class(args[1]).ty, self.parts(args[1]));
            if !self.is_full(args[2]) {
                // An idle lane reads the place for an offset of zero.
                let (zero, masks) = (self.filled(8, 0), self.spread(args[2], ty.size()));
                for (part, mask) in offsets.iter_mut().zip(masks) {
                    *part = self.vector(BLENDV.of(ty.size()), &[zero, *part, mask]);
                }
            }
            self.indexed(access, args[0], ty, &offsets)
        } else {
            self.stride(access, args)
        };
        if let Some(parts) = self.load_rows(access, &mut walk) {
            return Some(parts);
        }
        Some(Vec::from_iter(
            (0..count).map(|_| self.gather(size, &mut walk)),
        ))
    }

    /// One part, from the next lanes of `walk`.
    pub(super) fn gather(&mut self, size: u32, walk: &mut Walk) -> Reg {
        let mut part = self.filled(8, 0);
        if size < 4 {
            let (insert, extend) = if size == 1 {
                (PINSRB, PMOVZXBD)
            } else {
                (PINSRW, PMOVZXWD)
            };
            for lane in 0..8 {
                let from = self.next_lane(walk);
                part = self.load_vector(insert.with(lane), from, &[part]);
            }
            return self.vector(extend, &[part]);
        }
        let words = size as u8 / 4;
        for word in (0..8).step_by(words.into()) {
            let from = self.next_lane(walk);
            let all = self.load_vector(BROADCAST.of(size), from, &[]);
            part = match word {
                0 => all,
                _ => self.vector(PBLENDD.with((2 * words - 1) << word), &[part, all]),
            };
        }
        part
    }

    /// Stores the `size` bytes that are `nth` in the low half of `part`.
    pub(super) fn store_lane(&mut self, size: u32, to: Address, part: Reg, nth: u32) {
        let op = match (size, nth) {
            (1, _) => PEXTRB.with(nth as u8),
            (2, _) => PEXTRW.with(nth as u8),
            (_, 0) => MOVD_TO_INTEGER.w(size == 8),
            _ => PEXTRD.w(size == 8).with(nth as u8),
        };
        self.store_vector(op, to, &[part]);
    }

    /// `None` if it takes a call.
    pub(super) fn store(&mut self, access: Access, args: &[Reg]) -> Option<()> {
        let (parts, size) = (self.parts(args[3]), access.size);
        let first = self.address(args[0], access.displacement);
        if !self.class(args[3]).is_vector {
            self.store_scalar(size, first, parts[0]);
        } else if self.is_dense(access, args) {
            self.store_dense(size, first, &parts, args[2]);
        } else if self.is_doomed[self.at] {
            return None;
        } else if self.class(args[1]).is_vector {
            self.scatter(access, args);
        } else if self.store_rows(access, args).is_none() {
            let (mut walk, lane_size) = (self.stride(access, args), size.max(4));
            for part in parts {
                for half in [part, self.upper_half(part)] {
                    for byte in (0..16).step_by(lane_size as usize) {
                        let to = self.next_lane(&mut walk);
                        self.store_lane(size, to, half, byte / size);
                    }
                }
            }
        }
        Some(())
    }

    fn store_dense(&mut self, size: u32, first: Address, parts: &[Reg], mask: Reg) {
        let masks = (!self.is_full(mask)).then(|| self.spread(mask, size));
        for (n, &part) in parts.iter().enumerate() {
            let to = first.plus(n * VECTOR.min(8 * size as usize));
            match (size, &masks) {
                (1, _) => {
                    let packed = self.pack(size, part);
                    self.store_lane(8, to, packed, 0);
                }
                (2, _) => {
                    let packed = self.pack(size, part);
                    self.store_vector(MOVUPS_STORE.l0(), to, &[packed]);
                }
                (_, None) => self.store_vector(MOVUPS_STORE, to, &[part]),
                (_, Some(masks)) => {
                    self.store_vector(MASKMOV_STORE.of(size), to, &[part, masks[n]])
                }
            }
        }
    }
}
