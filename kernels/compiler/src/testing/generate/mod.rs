//! Random kernels, built straight in the IR and aimed at the optimiser.
//!
//! Values come from a small pool and lie near the types' limits and the arrays' lengths, so that
//! conditions bear on each other and are often wrong by one. All that is computed flows into a hash.
//! Kernels are meant to have one right result; the interpreter drops those that turn out not to.

mod control;
mod gangs;
mod group;
mod idioms;
mod memory;
mod values;

use fastrand::Rng;

use super::{Case, Launch};
use crate::ir::SMALL;
use crate::{Binary, Builder, Builtin, IndexWidth, Label, Location, Memory, Type, Value, Variable};
use memory::Array;

const INTEGERS: [Type; 8] = {
    use Type::*;
    [I8, I16, I32, I64, U8, U16, U32, U64]
};

/// How many words each item has for its hash.
const TRACE: u64 = 4;

impl Case {
    /// The case for `seed`, which is the same on every machine.
    pub fn generate(seed: u64) -> Self {
        Self::first_valid(seed, Aim::Optimiser)
    }

    /// Another case for `seed`, whose launches fill the vectors of the `cpu` device.
    pub fn generate_wide(seed: u64) -> Self {
        Self::first_valid(seed, Aim::Gangs)
    }

    /// A third case for `seed`, whose groups have several subgroups that go their own ways.
    pub fn generate_apart(seed: u64) -> Self {
        Self::first_valid(seed, Aim::Subgroups)
    }

    fn first_valid(seed: u64, aim: Aim) -> Self {
        let mut rng = Rng::with_seed(seed);
        loop {
            if let Some(case) = Generator::new(rng.fork(), seed, aim).case(aim) {
                return case;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Optimiser,
    Gangs,
    Subgroups,
}

/// Something of the kernel, and whether all items of a group have the same.
#[derive(Clone, Copy)]
struct Known<T> {
    it: T,
    ty: Type,
    uniform: bool,
}

/// A block or loop around the statement that is being made.
#[derive(Clone, Copy)]
struct Exit {
    label: Label,
    is_loop: bool,
    /// The items of a group must leave it together.
    together: bool,
}

/// How to make a buffer's content.
struct Content {
    ty: Type,
    /// The scalars in an element.
    lanes: u64,
    /// The elements, where any number will not do.
    length: Option<u64>,
}

struct Generator {
    b: Builder,
    rng: Rng,
    /// The grid, with no arguments yet.
    grid: Launch,
    /// Whether the kernel is for sizes below [`SMALL`].
    small: bool,
    /// Whether it aims at the `cpu` device's [`gangs`].
    wide: bool,
    /// The integer types that it mostly uses.
    types: [Type; 2],
    floats: bool,
    fast_math: bool,
    /// In a hundred indices, how many nothing keeps in range.
    daring: u8,
    /// The type of each scalar argument, and whether it is a size.
    scalars: Vec<(Type, bool)>,
    buffers: Vec<Content>,
    /// The values in scope, the newest last.
    pool: Vec<Known<Value>>,
    variables: Vec<Known<Variable>>,
    arrays: Vec<Array>,
    exits: Vec<Exit>,
    /// Whether the kernel may synchronize at all.
    cooperates: bool,
    /// Whether it may do so here: all items of the group get this far.
    together: bool,
    /// Whether subgroups may have parted ways here. What is together or uniform is then so only in each.
    by_subgroup: bool,
    /// Whether the value that is being made has to be uniform.
    uniform: bool,
    /// How many more statements to make.
    budget: u32,
    line: u32,
    hash: Variable,
    trace: Memory,
    /// The item's number in the launch.
    slot: Value,
}

impl Generator {
    fn new(mut rng: Rng, seed: u64, aim: Aim) -> Self {
        let mut b = Builder::new(&format!("random_{seed}"));
        let (together, small) = (rng.u8(..100) < 30, rng.u8(..100) < 75);
        let (together, wide) = (together || aim == Aim::Subgroups, aim == Aim::Gangs);
        let mut grid = grid(&mut rng, together, small);
        if aim == Aim::Subgroups {
            grid.group = group::SHAPES[rng.usize(..group::SHAPES.len())];
            (grid.items, grid.first_group) = (grid.group.map(u64::from), [0; 3]);
        } else if wide {
            (grid.items, grid.group) = gangs::grid(&mut rng, together);
            // Such a launch crosses a power of two, as the other kind does.
            let first = grid.first_group.iter().sum::<u64>().next_power_of_two() & !1;
            grid.first_group = [first.saturating_sub(32) / u64::from(grid.group[0]), 0, 0];
            grid.items[0] += grid.first_group[0] * u64::from(grid.group[0]);
        }
        let (trace, _) = b.buffer_param(8, 8, true);
        let mut ty = || INTEGERS[rng.usize(..INTEGERS.len())];
        Self {
            types: [ty(), ty()],
            floats: rng.u8(..100) < 25,
            fast_math: rng.u8(..100) < 10,
            daring: [0, 0, 3, 15][rng.usize(..4)],
            budget: rng.u32(2..24),
            hash: b.variable(Type::U64),
            slot: b.constant(Type::U64, 0),
            scalars: Vec::new(),
            buffers: Vec::new(),
            pool: Vec::new(),
            variables: Vec::new(),
            arrays: Vec::new(),
            exits: Vec::new(),
            cooperates: together,
            by_subgroup: false,
            uniform: false,
            line: 0,
            b,
            rng,
            grid,
            small,
            wide,
            together,
            trace,
        }
    }

    fn case(mut self, aim: Aim) -> Option<Case> {
        self.prologue();
        match !self.cooperates && !self.wide && self.chance(15) {
            true => self.within_own_limits(|this| this.body(aim)),
            false => self.body(aim),
        }

        let launches: Vec<_> = (0..3).map(|_| self.launch()).collect();
        let kernel = self.b.finish().ok()?;
        let Launch { items, group, .. } = self.grid;
        let whole = (0..3).all(|n| items[n].is_multiple_of(group[n].into()));
        let index_width = match kernel.index_width(items, group, 0, !self.small) {
            IndexWidth::Small if whole && !self.cooperates && self.rng.bool() => IndexWidth::Whole,
            index_width => index_width,
        };
        Case::new(kernel, index_width, launches)
    }

    fn body(&mut self, aim: Aim) {
        while self.budget > 0 {
            self.statement(0);
            if aim == Aim::Subgroups && (self.budget == 0 || self.chance(30)) {
                self.part_subgroups(0);
            }
        }
        for n in 0..self.variables.len() {
            let value = self.b.get(self.variables[n].it);
            self.observe(value);
        }
        self.record();
    }

    fn prologue(&mut self) {
        if self.fast_math {
            self.b.fast_math();
        }
        if self.chance(40) {
            self.b.group_size(self.grid.group);
        }
        self.buffers.push(Content {
            ty: Type::U64,
            lanes: 1,
            length: Some(self.slots() * TRACE),
        });
        for axis in (0..3).rev() {
            let (size, first) = (
                u64::from(self.grid.group[axis]),
                self.grid.first_group[axis],
            );
            let width = self.grid.groups()[axis] * size;
            if width > 1 {
                let id = self.builtin(Builtin::GlobalId, axis);
                let own = self.b.binary_with(Binary::Sub, id, first * size);
                let before = self.b.binary_with(Binary::Mul, self.slot, width);
                self.slot = self.b.binary(Binary::Add, before, own);
            }
        }
        for n in 0..self.rng.usize(2..6) {
            let is_size = n == 0 || self.chance(25);
            let ty = if is_size { Type::U64 } else { self.any_type() };
            let it = match is_size {
                true => self.b.size_param(),
                false => self.b.scalar_param(ty),
            };
            self.scalars.push((ty, is_size));
            let uniform = true;
            self.pool.push(Known { it, ty, uniform });
        }
        for _ in 0..self.rng.usize(1..4) {
            let (ty, uniform) = (self.any_type(), self.together && self.chance(40));
            let it = self.b.variable(ty);
            self.variables.push(Known { it, ty, uniform });
        }
        self.declare_buffers();
    }

    /// The items that a launch starts, surplus ones too.
    fn slots(&self) -> u64 {
        let items = self.grid.group.map(u64::from);
        self.grid.groups().iter().chain(&items).product()
    }

    fn launch(&mut self) -> Launch {
        let mut launch = self.grid.clone();
        for n in 0..self.scalars.len() {
            let (ty, is_size) = self.scalars[n];
            let bits = self.input(ty);
            launch
                .scalars
                .push(match is_size && self.small && bits > SMALL {
                    true => SMALL - self.rng.u64(..3),
                    false => bits,
                });
        }
        for n in 0..self.buffers.len() {
            let Content { ty, lanes, length } = self.buffers[n];
            let length = length.unwrap_or_else(|| match self.chance(12) {
                true => self.rng.u64(..4),
                false if self.wide => self.rng.u64(40..400),
                false => self.rng.u64(4..40),
            });
            launch.buffers.push(self.bytes(ty, length * lanes));
        }
        launch
    }

    fn bytes(&mut self, ty: Type, count: u64) -> Vec<u8> {
        let scalar = |_| {
            self.input(ty)
                .to_le_bytes()
                .into_iter()
                .take(ty.size() as usize)
        };
        (0..count).flat_map(scalar).collect()
    }

    /// Mixes `value` into the hash.
    fn observe(&mut self, value: Value) {
        let bits = self.bits_of(value);
        let (bits, hash) = (self.b.cast(bits, Type::U64), self.b.get(self.hash));
        let spread = self.b.binary_with(Binary::Mul, hash, 0x9e37_79b9_7f4a_7c15);
        let mixed = self.b.binary(Binary::Add, spread, bits);
        self.b.set(self.hash, mixed);
    }

    /// Stores the hash, which a fault or a `return` would lose.
    fn record(&mut self) {
        let first = self.b.binary_with(Binary::Mul, self.slot, TRACE);
        let word = self
            .b
            .binary_with(Binary::Add, first, self.rng.u64(..TRACE));
        let (offset, hash) = (
            self.b.binary_with(Binary::Mul, word, 8),
            self.b.get(self.hash),
        );
        self.b.store(self.trace, offset, hash);
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// A line of its own, so that each check is told apart.
    fn here(&mut self) -> Location {
        self.line += 1;
        let (file, line) = ("random", self.line);
        Location { file, line }
    }
}

fn grid(rng: &mut Rng, whole: bool, small: bool) -> Launch {
    let groups: &[[u32; 3]] = match whole {
        true => &[
            [1, 1, 1],
            [2, 1, 1],
            [3, 1, 1],
            [8, 1, 1],
            [2, 2, 2],
            [5, 3, 1],
            [32, 1, 1],
            [35, 1, 1],
            [8, 8, 1],
        ],
        false => &[
            [1, 1, 1],
            [1, 1, 1],
            [1, 1, 1],
            [4, 1, 1],
            [7, 1, 1],
            [2, 3, 1],
            [2, 1, 2],
        ],
    };
    let group = groups[rng.usize(..groups.len())];
    let (mut items, mut first_group) = (group.map(u64::from), [0; 3]);
    let (axis, size) = (
        rng.usize(..5).saturating_sub(2),
        group.iter().product::<u32>(),
    );
    let along = items[axis];
    if size < 32 && rng.u8(..100) < 35 {
        items[axis] *= 2;
    }
    if !small && rng.bool() {
        first_group[axis] = ((1 << [31, 32, 40][rng.usize(..3)]) - 1) / along;
        items[axis] += first_group[axis] * along;
    }
    if !whole {
        items[axis] -= rng.u64(..along);
    }
    Launch {
        items,
        group,
        first_group,
        scalars: Vec::new(),
        buffers: Vec::new(),
    }
}
