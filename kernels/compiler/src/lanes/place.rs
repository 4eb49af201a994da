//! Where the lanes of an access go, and the fastest way to get there.

use super::emit::Scope;
use super::likely::Likely;
use super::shape::Shape;
use super::{Access, Input, Lowering, Op, Reg};
use crate::interface::padded;
use crate::ir::{Address, Space};
use crate::{Binary, Param, Type};

/// For each lane, a row of scalars that starts `offset * access.scale + access.displacement` bytes past
/// `base`.
pub(super) struct Place {
    pub base: Reg,
    /// An `I32` or a `U64`.
    pub offset: Shape,
    pub likely: Option<Likely>,
    pub access: Access,
    /// The bytes from each scalar of a row to the next.
    pitch: i32,
}

/// What an access of one scalar for each lane has beside its place.
pub(super) struct Move {
    pub to: Option<Reg>,
    pub operands: Vec<Reg>,
}

/// Makes the instruction for each [`Move`].
pub(super) type Kind<'a> = &'a dyn Fn(Access) -> Op;

impl Lowering<'_> {
    /// Sets aside `bytes` for each lane in the gang's memory, and gives where they start.
    fn reserve(&mut self, bytes: u64) -> u64 {
        let start = self.private_bytes;
        self.private_bytes += (padded(bytes) * u64::from(self.emit.lanes())).next_multiple_of(64);
        start
    }

    fn pointer(&mut self, input: Input, start: u64) -> Reg {
        let base = self.emit.input(input);
        self.emit.binary_with(Binary::Add, Type::U64, base, start)
    }

    /// `lane * step`, as an `I32`.
    fn stepping(&mut self, step: u64) -> Shape {
        let step = if self.emit.lanes() > 1 { step } else { 0 };
        let [first, step] = [0, step].map(|bits| self.emit.constant(Type::I32, bits));
        self.emit.linear(first, step)
    }

    /// The scalars of `size` bytes from `address` on.
    pub(super) fn place(&mut self, address: Address, size: u32) -> Place {
        let memory = address.memory;
        let (space, start) = (self.kernel.space(memory), self.host.starts[memory.0]);
        let base = match space {
            Space::Buffer { index, .. } => self.param(Param::Pointer(index)),
            Space::Table(_) => self.pointer(Input::Tables, start),
            Space::Shared { .. } => self.pointer(Input::Shared, start),
            Space::Local { bytes } => {
                let start = self.arrays[memory.0].unwrap_or_else(|| self.reserve(bytes));
                self.arrays[memory.0] = Some(start);
                self.pointer(Input::Private, start)
            }
        };
        let is_own = |index| {
            self.emit.layout.tallies && self.host.tallies.iter().any(|tally| tally.buffer == index)
        };
        let access = Access {
            size,
            scale: address.scale,
            displacement: address.displacement,
            is_racy: matches!(space, Space::Buffer { index, writable: true, .. } if !is_own(index)),
        };
        let mut place = Place {
            base,
            offset: self.value(address.offset),
            likely: self.likely(address.offset),
            access,
            pitch: size as i32,
        };
        if let Space::Local { bytes } = space {
            // Where it can, a cell lies beside the same cell of the other lanes.
            let (stretch, apart) = match self.host.cells[memory.0] {
                Some(size) => (self.emit.lanes(), size.into()),
                None => (1, padded(bytes)),
            };
            let (own, e) = (self.stepping(apart), &mut self.emit);
            let factor = Shape::Uniform(e.constant(Type::I32, stretch.into()));
            let likely = place.likely.as_mut().map(|likely| &mut likely.shape);
            for offset in likely.into_iter().chain([&mut place.offset]) {
                *offset = e.conversion(self.kernel.ty(address.offset), Type::I32, *offset);
                *offset = e.arithmetic(Binary::Mul, Type::I32, *offset, factor);
                *offset = e.arithmetic(Binary::Add, Type::I32, *offset, own);
            }
            place.access.displacement = address.displacement.wrapping_mul(stretch as i32);
            place.pitch *= stretch as i32;
        }
        place
    }

    /// A new row of `bytes` for each lane in the gang's memory, whose scalars have `size`.
    pub(super) fn private(&mut self, bytes: u64, size: u32) -> Place {
        let (start, offset) = (self.reserve(bytes), self.stepping(bytes));
        Place {
            base: self.pointer(Input::Private, start),
            offset,
            likely: Some(Likely::certain(offset)),
            access: Access {
                size,
                scale: 1,
                displacement: 0,
                is_racy: false,
            },
            pitch: size as i32,
        }
    }

    /// The pointer to the first lane's place and the bytes between lanes, unless `offset` is irregular.
    pub(super) fn strided(&mut self, place: &Place, offset: Shape) -> Option<[Reg; 2]> {
        let e = &mut self.emit;
        let (first, step) = e.line(offset)?;
        let [first, step] = [first, step].map(|count| {
            let count = e.convert(e.class_of(count).ty.signed(), Type::U64, count);
            e.binary_with(Binary::Mul, Type::U64, count, place.access.scale.into())
        });
        Some([e.binary(Binary::Add, Type::U64, place.base, first), step])
    }

    /// Makes `moves` at a pointer and a scalar spread, for the lanes of `mask` or else for all.
    pub(super) fn regular(
        &mut self,
        (place, op): (&Place, Kind<'_>),
        moves: &[Move],
        strided: [Reg; 2],
        mask: Option<Reg>,
    ) {
        let mask = mask.unwrap_or_else(|| self.emit.constant(Type::U32, u64::MAX));
        let mut access = place.access;
        for Move { to, operands } in moves {
            self.emit.push(op(access), *to, &[&strided[..], &[mask], operands].concat());
            access.displacement += place.pitch;
        }
    }

    /// Makes `moves` with a vector of offsets, for the lanes of `mask`.
    pub(super) fn irregular(&mut self, (place, op): (&Place, Kind<'_>), moves: &[Move], mask: Reg) {
        let (e, scale) = (&mut self.emit, place.access.scale as i32);
        let offsets = e.vector(place.offset);
        for (n, Move { to, operands }) in moves.iter().enumerate() {
            // What stays of the displacement lies within the memory's first element.
            let bytes = place.access.displacement + n as i32 * place.pitch;
            let (elements, displacement) = (bytes.div_euclid(scale), bytes.rem_euclid(scale));
            let ty = e.class_of(offsets).ty;
            let offsets = e.binary_with(Binary::Add, ty, offsets, elements as u64);
            let op = op(Access {
                displacement,
                ..place.access
            });
            e.push(op, *to, &[&[place.base, offsets, mask], &operands[..]].concat());
        }
    }

    /// Makes `moves` of vectors for the active lanes, by the fastest way that their places allow.
    pub(super) fn transfer(&mut self, place: &Place, op: Kind<'_>, moves: &[Move]) {
        let (active, full, what) = (self.active(), self.fullness(), (place, op));
        if self.emit.is_rare() {
            return self.irregular(what, moves, active);
        }
        let (likely, end) = (place.likely.as_ref(), self.emit.label());
        let strided = likely.and_then(|likely| self.strided(place, likely.shape));
        let tests = likely.map_or(&[][..], |likely| &likely.tests);
        let has_masks = place.access.size >= 4 && matches!(op(place.access), Op::Load(_) | Op::Store(_));
        let row = strided.filter(|&[_, step]| {
            has_masks && self.emit.bits(step) == Some(place.access.size.into())
        });
        if let Some(usual) = self.emit.rarely_unless(&[tests, &[full]].concat()) {
            if row.is_none() || !tests.is_empty() {
                let partial = self.emit.label();
                self.emit.open(Scope::Plain);
                if row.is_some() {
                    self.emit.branch_if_all(tests, partial);
                }
                self.irregular(what, moves, active);
                self.emit.effect(Op::Jump(end), &[]);
                self.emit.close_at(partial);
            }
            if let Some(row) = row {
                self.regular(what, moves, row, Some(active));
                self.emit.effect(Op::Jump(end), &[]);
            }
            self.emit.close_at(usual);
        }
        self.emit.open(Scope::Plain);
        match strided {
            Some(strided) => self.regular(what, moves, strided, None),
            None => {
                let all = self.emit.constant(Type::U32, u64::MAX);
                self.irregular(what, moves, all);
            }
        }
        self.emit.close_at(end);
    }
}
