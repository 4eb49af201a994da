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
    /// Whether it is in memory of this thread alone, which has a [`MARGIN`](super::MARGIN).
    has_margin: bool,
}

/// What an access of one scalar for each lane has beside its place.
pub(super) struct Move {
    pub to: Option<Reg>,
    pub operands: Vec<Reg>,
}

impl Move {
    pub fn loads(results: &[Reg]) -> Vec<Self> {
        let load = |&result| Self {
            to: Some(result),
            operands: Vec::new(),
        };
        results.iter().map(load).collect()
    }

    pub fn store(value: Reg) -> Self {
        Self {
            to: None,
            operands: vec![value],
        }
    }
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
            has_margin: matches!(space, Space::Shared { .. } | Space::Local { .. }),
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
            has_margin: true,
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
        let args = [strided[0], strided[1], mask];
        self.push_moves((place, op), moves, args, place.access.displacement);
    }

    /// Makes `moves` with a vector of offsets, for the lanes of `mask`.
    pub(super) fn irregular(&mut self, (place, op): (&Place, Kind<'_>), moves: &[Move], mask: Reg) {
        let (e, scale) = (&mut self.emit, place.access.scale as i32);
        // What stays of the displacement lies within the memory's first element.
        let (offsets, bytes) = (e.vector(place.offset), place.access.displacement);
        let elements = bytes.div_euclid(scale) as u64;
        let offsets = e.binary_with(Binary::Add, e.class_of(offsets).ty, offsets, elements);
        self.push_moves(
            (place, op),
            moves,
            [place.base, offsets, mask],
            bytes.rem_euclid(scale),
        );
    }

    fn push_moves(
        &mut self,
        (place, op): (&Place, Kind<'_>),
        moves: &[Move],
        args: [Reg; 3],
        mut displacement: i32,
    ) {
        for Move { to, operands } in moves {
            let access = Access {
                displacement,
                ..place.access
            };
            self.emit
                .push(op(access), *to, &[&args[..], operands].concat());
            displacement += place.pitch;
        }
    }

    /// Stores in the active lanes of a row that has a margin, and writes the others back as they were.
    fn blend_into(&mut self, place: &Place, moves: &[Move], row: [Reg; 2]) {
        let (active, e, mut access) = (self.active(), &mut self.emit, place.access);
        let all = e.constant(Type::U32, u64::MAX);
        for store in moves {
            let old = e.result(e.class_of(store.operands[0]));
            e.push(Op::Load(access), Some(old), &[row[0], row[1], all]);
            let blended = e.select(active, store.operands[0], old);
            e.effect(Op::Store(access), &[row[0], row[1], all, blended]);
            access.displacement += place.pitch;
        }
    }

    /// Makes `moves` of vectors for the active lanes, by the fastest way that their places allow.
    pub(super) fn transfer(&mut self, place: &Place, op: Kind<'_>, moves: &[Move]) {
        let (active, full, what) = (self.active(), self.fullness(), (place, op));
        if self.emit.is_rare() || (place.likely.is_none() && !self.control.is_regular()) {
            return self.irregular(what, moves, active);
        }
        let (likely, end) = (place.likely.as_ref(), self.emit.label());
        let strided = likely.and_then(|likely| self.strided(place, likely.shape));
        let tests = likely.map_or(&[][..], |likely| &likely.tests);
        let (kind, size) = (op(place.access), place.access.size);
        let has_masks =
            (size >= 4 || place.has_margin) && matches!(kind, Op::Load(_) | Op::Store(_));
        let row =
            strided.filter(|&[_, step]| has_masks && self.emit.bits(step) == Some(size.into()));
        let reads_all = row.is_some() && place.has_margin && matches!(kind, Op::Load(_));
        let (row, full) = (row.filter(|_| !reads_all), (!reads_all).then_some(full));
        if let Some(usual) = self.emit.rarely_unless(&[tests, full.as_slice()].concat()) {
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
                self.emit.open(Scope::Plain);
                match place.has_margin {
                    true => self.blend_into(place, moves, row),
                    false => self.regular(what, moves, row, Some(active)),
                }
                self.emit.close();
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
