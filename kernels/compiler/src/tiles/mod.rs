//! Matrix tiles, which a whole group owns.
//!
//! They are spelt out as the kernel is built, in ordinary statements and inline code, so the passes know
//! nothing of them. A tile in registers is a list of values for each item, dealt out in one way on every
//! device: see [`Tiles::positions`]. A tile in shared memory lies as the device's matrix units want it.

mod amd;
mod copy;
pub(crate) mod invariants;
mod layout;
mod mma;
pub(crate) mod muster;
mod product;
mod registers;
mod wgmma;

pub use layout::SharedTile;
pub use product::Left;

use crate::inline::Role;
use crate::ir::Stmt;
use crate::{
    Architecture, Binary, Builder, Compare, Effect, Location, Memory, Operand, Order, Range,
    SUBGROUP_SIZE, Type, Value,
};

const LANES: u64 = SUBGROUP_SIZE as u64;

/// The instructions that a device has for tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// None, so products are loops.
    None,
    /// NVIDIA's `mma.sync`, `ldmatrix` and `cp.async`.
    Mma,
    /// Those, and `wgmma`.
    Wgmma,
    /// AMD's MFMA, as gfx90a has it.
    Cdna2,
    /// The same, as gfx942 has it.
    Cdna3,
    /// AMD's WMMA, as gfx11 has it.
    Rdna3,
}

impl Units {
    /// Those of an NVIDIA GPU.
    pub fn of_nvidia(architecture: Architecture) -> Self {
        match architecture.sm {
            90 if architecture.is_specific => Self::Wgmma,
            80.. => Self::Mma,
            _ => Self::None,
        }
    }

    /// Those of an AMD GPU, by a target ID such as `gfx90a:xnack-`.
    pub fn of_amd(id: &str) -> Self {
        match id.split(':').next().unwrap_or(id) {
            "gfx90a" => Self::Cdna2,
            "gfx942" | "gfx950" => Self::Cdna3,
            name if name.len() == 7 && name.starts_with("gfx11") => Self::Rdna3,
            _ => Self::None,
        }
    }

    /// Whether a copy to shared memory can go on while the items compute.
    pub fn copies_ahead(self) -> bool {
        matches!(self, Self::Mma | Self::Wgmma)
    }
}

/// The size of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Shape {
    pub rows: u64,
    pub columns: u64,
}

/// A 2D array of scalars in a buffer or a table. Its values are `U64`s.
#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    /// Where it lies.
    pub memory: Memory,
    /// The bytes ahead of its first element.
    pub offset: Value,
    /// The type of an element.
    pub ty: Type,
    /// The width and the height.
    pub size: [Value; 2],
    /// The elements from one row to the next.
    pub stride: Value,
}

/// Builds operations on tiles. All items of a group must reach each of them.
#[derive(Debug)]
pub struct Tiles<'a> {
    b: &'a mut Builder,
    units: Units,
    /// The size of every group.
    items: u64,
    at: Location,
}

impl Builder {
    /// `None` unless the kernel has a [`group_size`](Self::group_size) of whole subgroups.
    pub fn tiles(&mut self, units: Units, at: Location) -> Option<Tiles<'_>> {
        let size = self.kernel.group_size?;
        let items = size.iter().fold(1, |n: u64, &m| n.saturating_mul(m.into()));
        if items == 0 || !items.is_multiple_of(LANES) || items > crate::MAX_GROUP_SIZE.into() {
            return None;
        }
        if units.copies_ahead() {
            let (sm, is_specific) = (80, false);
            self.needs(Architecture { sm, is_specific });
        }
        Some(Tiles {
            b: self,
            units,
            items,
            at,
        })
    }
}

impl Tiles<'_> {
    /// The number of items in a group.
    pub fn items(&self) -> u64 {
        self.items
    }

    /// Has the kernel refused unless all items get here, as it is where a device needs that.
    pub fn require_all(&mut self) {
        self.together("", Role::Marker, &[], &[]);
    }

    /// Ends a batch of the copies that [`fetch`](Self::fetch) has started.
    pub fn end_batch(&mut self) {
        if self.units.copies_ahead() {
            self.together("cp.async.commit_group;", Role::EndOfBatch, &[], &[]);
        }
    }

    /// A barrier, after which all that the items have written to tiles can be read, but for the last `pending`
    /// batches of copies.
    ///
    /// If it is `lazy`, the last product ahead of it may still be reading its tiles.
    pub fn publish(&mut self, pending: u64, lazy: bool) {
        if !self.units.copies_ahead() {
            return self.b.barrier(self.at);
        }
        let mut text = format!("cp.async.wait_group {pending};");
        if self.units == Units::Wgmma {
            // `wgmma` reads shared memory by another path than stores and copies write it.
            self.needs_wgmma();
            text += " fence.proxy.async.shared::cta;";
        }
        let role = if lazy { Role::LazyBarrier } else { Role::Plain };
        self.together(&(text + " bar.sync 0;"), role, &[], &[]);
    }

    fn needs_wgmma(&mut self) {
        let (sm, is_specific) = (90, true);
        self.b.needs(Architecture { sm, is_specific });
    }

    /// Inline code that the whole group runs.
    fn together(
        &mut self,
        text: &str,
        role: Role,
        results: &[Type],
        operands: &[Operand],
    ) -> Vec<Value> {
        let results = self
            .b
            .inline(text, Effect::Group, results, operands, self.at);
        if let Some(Stmt::Inline(code)) = self.b.body.last_mut() {
            code.role = role;
        }
        results
    }

    fn pure(&mut self, text: &str, ty: Type, operands: &[Operand]) -> Value {
        self.b.inline(text, Effect::Pure, &[ty], operands, self.at)[0]
    }

    fn number(&mut self, number: u64) -> Value {
        self.b.constant(Type::U64, number)
    }

    /// `constant` plus each value times its factor.
    fn sum(&mut self, terms: &[(Value, u64)], constant: u64) -> Value {
        let mut sum = self.number(0);
        for &(value, factor) in terms {
            let term = self.b.binary_with(Binary::Mul, value, factor);
            sum = self.b.binary(Binary::Add, sum, term);
        }
        self.b.binary_with(Binary::Add, sum, constant)
    }

    /// `local_index / unit % count`.
    fn digit(&mut self, unit: u64, count: u64) -> Value {
        let index = self.b.local_index();
        let index = self.b.binary_with(Binary::Div, index, unit);
        self.b.binary_with(Binary::Rem, index, count)
    }

    fn subgroups(&self) -> u64 {
        self.items / LANES
    }

    fn subgroup(&mut self) -> Value {
        self.digit(LANES, self.subgroups())
    }

    /// Whether each of `at` is below its `limit`.
    fn inside(&mut self, at: [Value; 2], limit: [Value; 2]) -> Value {
        let [x, y] = [0, 1].map(|axis| self.b.compare(Compare::Lt, at[axis], limit[axis]));
        self.b.binary(Binary::And, x, y)
    }

    /// The part of `matrix` from `at` on, which may be empty. Its offset means nothing then.
    fn corner(&mut self, matrix: &Matrix, at: [Value; 2]) -> Matrix {
        let at = [0, 1].map(|axis| self.b.binary(Binary::Min, at[axis], matrix.size[axis]));
        Matrix {
            offset: self.element(matrix, at),
            size: [0, 1].map(|axis| self.b.binary(Binary::Sub, matrix.size[axis], at[axis])),
            ..*matrix
        }
    }

    /// The offset of an element of `matrix`.
    fn element(&mut self, matrix: &Matrix, [x, y]: [Value; 2]) -> Value {
        let row = self.b.binary(Binary::Mul, y, matrix.stride);
        let index = self.b.binary(Binary::Add, row, x);
        self.sum(&[(matrix.offset, 1), (index, matrix.ty.size().into())], 0)
    }

    /// Whether all of a tile of this shape is inside `matrix`.
    fn covers(&mut self, matrix: &Matrix, shape: Shape) -> Value {
        let last = [shape.columns, shape.rows].map(|len| self.number(len - 1));
        self.inside(last, matrix.size)
    }

    /// The element of `matrix` at `at`, or zero if there is none.
    fn element_or_zero(&mut self, matrix: &Matrix, at: [Value; 2]) -> Value {
        let (value, zero) = (self.b.variable(matrix.ty), self.b.constant(matrix.ty, 0));
        self.b.set(value, zero);
        let inside = self.inside(at, matrix.size);
        self.either(
            inside,
            |this| {
                let offset = this.element(matrix, at);
                let element = this.b.load(matrix.ty, matrix.memory, offset);
                this.b.set(value, element);
            },
            |_| (),
        );
        self.b.get(value)
    }

    fn either(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        self.b.begin_if(condition, self.at);
        then(self);
        self.b.begin_else();
        otherwise(self);
        self.b.end();
    }

    /// The numbers below `count` that fall to this item.
    pub fn share_of(&mut self, count: u64) -> Range {
        Range {
            start: self.b.local_index(),
            end: self.number(count),
            inclusive: false,
            step: Some(self.number(self.items)),
            order: Order::Up,
        }
    }

    /// A loop over `range` that is never unrolled.
    fn rolled(&mut self, range: Range, body: impl FnOnce(&mut Self, Value)) {
        let (_, index) = self.b.begin_for(range, self.at);
        self.b.unroll(crate::Unroll::By(1));
        body(self, index);
        self.b.end();
    }
}

/// `{%first, …}`, with `count` placeholders.
fn vector(first: usize, count: usize) -> String {
    let names = Vec::from_iter((first..first + count).map(|n| format!("%{n}")));
    format!("{{{}}}", names.join(", "))
}
