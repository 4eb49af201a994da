//! Lane code: a list of instructions over scalar and vector registers, with jumps.

use crate::{Atomic, Binary, Compare, Type, Unary};

/// The most lanes of a vector, so that a mask is a `u32`.
pub const MAX_LANES: u32 = 32;

/// The bytes that are live before and after a group's shared arrays, and a gang's own memory. Lanes that
/// lie side by side there can then all be moved, if one of them is inside.
pub const MARGIN: usize = 8 * MAX_LANES as usize;

/// How a launch's items are dealt out to lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The lanes of a vector, a power of two. With one, the code has only scalars.
    pub lanes: u32,
    /// How the gangs lie in the groups.
    pub rows: Rows,
    /// Whether each thread has a copy of its own of each [`Tally`](super::Tally).
    pub tallies: bool,
}

/// How gangs lie in the rows of a group. Where they start along x is always a multiple of the lanes,
/// unless they cross rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// A group's size along x is a multiple of the lanes.
    Whole,
    /// The items of a gang are neighbours along x.
    Uneven,
    /// They may be of several rows. Only the gangs of [whole groups](crate::Kernel::needs_whole_groups) do so.
    Crossed,
}

/// A kernel in one [`Layout`].
///
/// If the kernel runs whole groups, the code is one gang's part in a group, and all the gangs of the
/// group take turns at it. Otherwise it loops over the gangs of a row, from [`Input::Start`] to
/// [`Input::End`].
#[derive(Clone, Debug)]
pub struct Code {
    /// A register that a loop carries from turn to turn is first written ahead of that loop.
    pub insts: Vec<Inst<Op>>,
    /// What each register holds.
    pub classes: Vec<Class>,
    /// The number of labels.
    pub labels: u32,
    /// The bytes at [`Input::Private`].
    pub private_bytes: u64,
    /// Whether lanes leave a loop or a block when their own data say so, and then wait for the others.
    pub diverges: bool,
}

/// An index into a list of [`Class`]es.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reg(pub u32);

/// What a register holds.
///
/// Integers of 8 and 16 bits are extended to a `U32`, and an `F16` is its bits. A *mask* is a scalar
/// `U32` with a bit for each lane, and any bits above those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    /// `U32`, `U64`, `F32` or `F64`.
    pub ty: Type,
    /// Whether there is a value for each lane.
    pub is_vector: bool,
}

/// One instruction.
#[derive(Clone, Debug)]
pub struct Inst<Op> {
    /// What it does.
    pub op: Op,
    /// The register that it writes.
    pub to: Option<Reg>,
    /// Those that it reads.
    pub args: Vec<Reg>,
}

/// What an instruction does. No arithmetic is undefined, as it also runs in idle lanes.
///
/// Arithmetic takes all scalars or all vectors, and names their type with its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// A scalar with these bits.
    Constant(u64),
    /// A scalar `U64`.
    Input(Input),
    /// The same bits, perhaps of another type.
    Copy,
    /// A scalar in every lane.
    Splat,
    /// The number of each lane.
    LaneNumbers,
    /// The mask of as many lanes, from the first on, as a scalar says.
    FirstLanes,
    /// The first lane of a vector.
    FirstLane,
    /// Each lane takes the one whose number differs from its own in this bit.
    Butterfly(u32),
    /// `[vector, numbers]`: each lane takes the one that it names with a `U32`, which exists.
    Permute,
    /// Of floats only.
    Unary(Unary, Type),
    /// Any but `Rem` and the rotations. Integers divide only if unsigned, and never by zero.
    Binary(Binary, Type),
    /// `Eq`, `Ne`, `Lt` or `Le`, as a mask. That of scalars is 0 or `u32::MAX`.
    Compare(Compare, Type),
    /// `a * b + c`, rounded once.
    MulAdd(Type),
    /// `[mask, a, b]`: `a` where the mask is set.
    Select,
    /// Rust's `as`, from the first type to the second. An `F16` comes from a float, or becomes an `F32`.
    Convert(Type, Type),
    /// `[pointer, spread, mask]`, extended with zeros. The other lanes get some value.
    Load(Access),
    /// `[pointer, spread, mask, value]`.
    Store(Access),
    /// `[pointer, spread, mask, value]`, lane after lane. It gives what was there.
    Atomic(Atomic, Type, Access),
    /// `[pointer, spread, mask, value, expected]`, as for `Atomic`.
    CompareExchange(Access),
    /// Orders the accesses on either side for other threads.
    Fence,
    /// `[mask, index, length]`: the first lane of the mask faults at this site.
    Report(u32),
    /// `[pointer, mask]`: each lane shows `count` `U64`s, which follow those of the lane before.
    #[allow(missing_docs)]
    Observe { id: u32, count: u32 },
    /// Where jumps to this label go.
    Label(u32),
    /// Goes to a label.
    Jump(u32),
    /// Goes to `label` if two scalar integers compare so. With `nearly_always`, that label lies ahead,
    /// and the code up to it is rarely run.
    #[allow(missing_docs)]
    Branch {
        compare: Compare,
        ty: Type,
        label: u32,
        nearly_always: bool,
    },
    /// Lets the group's next gang run, and goes on when all have had a turn.
    Yield,
    /// Ends the run of all gangs.
    Exit,
}

impl Op {
    /// Whether it does nothing but write its register.
    pub fn is_pure(self) -> bool {
        use Op::*;
        let acts = matches!(self, Store(_) | Atomic(..) | CompareExchange(_) | Fence);
        let steers = matches!(self, Label(_) | Jump(_) | Branch { .. } | Yield | Exit);
        !acts && !steers && !matches!(self, Report(_) | Observe { .. })
    }
}

/// Where the lanes of a load, store or atomic go. Its mask is never empty.
///
/// A lane is `displacement` bytes past `pointer + lane * spread` if the spread is a scalar `U64`, and
/// past `pointer + spread[lane] * scale` if it is a vector, whose 32-bit lanes are signed.
///
/// With a vector, the place for a spread of zero can be read too, and so can those of the loads that
/// continue this one. With a scalar, the mask is the constant
/// `u32::MAX`, except in a load or store whose spread is the constant `size`, of 4 or 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Access {
    /// The bytes that each lane moves. Its place is a multiple of them.
    pub size: u32,
    /// A power of two.
    pub scale: u32,
    pub displacement: i32,
    /// Whether other threads may write there meanwhile.
    pub is_racy: bool,
}

/// What the code is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// This one of [`HostKernel::params`](super::HostKernel::params), extended with zeros.
    Param(usize),
    /// The grid's items along an axis.
    Items(usize),
    /// A group's items along an axis.
    GroupSize(usize),
    /// The group's id along an axis, or else the global id of the row's first item.
    Start(usize),
    /// The x just past the last item to run of the row.
    End,
    /// The address of a copy of [`HostKernel::tables`](super::HostKernel::tables).
    Tables,
    /// The address of the group's shared arrays, which start as zero.
    Shared,
    /// The address of the gang's own memory.
    Private,
    /// The number of the gang's first item in its group.
    LocalIndex,
    /// The local id of the gang's first item along an axis.
    LocalId(usize),
}
