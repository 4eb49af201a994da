//! The IR: structured statements over immutable values and mutable scalar variables.

use std::fmt;

use crate::inline::Inline;
use crate::lines::{Line, Lines};
use crate::opt::Interval;
use crate::opt::premises::Fitting;
use crate::{
    Atomic, Binary, Builtin, Compare, FaultRecord, Fence, IndexWidth, Param, Shuffle, Type, Unary,
};

/// An immutable scalar. It can be used until the branch, block or loop that made it ends;
/// constants, arguments and lengths can be used anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub(crate) usize);

/// A mutable scalar, usable anywhere in the kernel. It starts as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variable(pub(crate) usize);

/// A buffer, a shared array or a local array: bytes that are addressed by offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Memory(pub(crate) usize);

/// Each of `numbers` once, lowest first. Values, variables and memories all sort through here, so
/// that one copy of the sort is compiled.
pub(crate) fn ascending(mut numbers: Vec<usize>) -> impl Iterator<Item = usize> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers.into_iter()
}

/// A block or loop that can be left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) usize);

/// A place in the user's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// As `file!()` gives it.
    pub file: &'static str,
    /// From 1.
    pub line: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// What went wrong when a check fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// The index is not below the length.
    Index,
    /// A range reaches the index, which is above the length.
    Range,
    /// An integer division or remainder by zero.
    DivisionByZero,
    /// The least integer divided by -1.
    DivisionOverflow,
    /// An assertion or panic with this message.
    Panic(&'static str),
}

/// A check in the user's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// What its failure means.
    pub fault: Fault,
    /// Where it is.
    pub at: Location,
}

/// How a value comes about. All but `Effect` depend on their operands alone.
///
/// An integer division by zero, or of the least number by -1, is undefined. A shift takes a `U32`,
/// and gives an unspecified value unless that is below the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Constant(u64),
    Param(Param),
    Builtin(Builtin, usize),
    Unary(Unary, Value),
    Binary(Binary, Value, Value),
    Compare(Compare, Value, Value),
    MulAdd(Value, Value, Value),
    Select(Value, Value, Value),
    Cast(Value),
    Bitcast(Value),
    /// The result of a statement other than `Let`.
    Effect,
}

/// The place `offset * scale + displacement` bytes into `memory`, modulo 2^64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    pub memory: Memory,
    /// A `U64`, or an `I32`, which may be negative.
    pub offset: Value,
    /// Other than 1 only for an `I32` offset into a buffer.
    pub scale: u32,
    pub displacement: i32,
    /// What the place is known to be a multiple of, as the hardware sees it.
    pub align: u64,
    pub line: Line,
}

impl Address {
    /// The bytes from the start of the memory, when the offset has these bits.
    pub fn position(self, kernel: &Kernel, bits: u64) -> u64 {
        (kernel.ty(self.offset).number(bits) as u64)
            .wrapping_mul(self.scale.into())
            .wrapping_add_signed(self.displacement.into())
    }

    /// The bytes from the start of the memory, if they are constant.
    pub fn constant(self, kernel: &Kernel) -> Option<u64> {
        Some(self.position(kernel, kernel.constant(self.offset)?))
    }
}

/// What the source asks for a loop that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unroll {
    /// Nothing, so the passes choose.
    #[default]
    Any,
    /// That it be unrolled whole, if its count is a constant.
    Whole,
    /// That each turn make this many of the source's.
    By(u32),
}

/// The NVIDIA GPUs that a kernel's inline PTX is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Architecture {
    /// One of [`architectures`](crate::architectures).
    pub sm: u32,
    /// Whether it has instructions that later GPUs lack.
    pub is_specific: bool,
}

/// What a fault records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Report {
    pub site: u32,
    pub index: Value,
    pub length: Value,
}

/// How the values of several items become one, which each of them gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reduction {
    /// Over the subgroup, in the order of [`Builder::subgroup_reduce`](crate::Builder::subgroup_reduce).
    Fold(Binary),
    /// The `U32` with a bit for each lane whose `Bool` holds.
    Ballot,
    /// Whether a `Bool` holds in any item of the whole group. Only [masks](crate::lower::masks) need it.
    AnyInGroup,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stmt {
    Let(Value),
    Get(Value, Variable),
    Set(Variable, Value),
    /// One value, or several adjacent ones of one type.
    Load {
        results: Vec<Value>,
        from: Address,
        volatile: bool,
    },
    Store {
        values: Vec<Value>,
        to: Address,
        volatile: bool,
    },
    Atomic {
        result: Value,
        op: Atomic,
        at: Address,
        value: Value,
    },
    CompareExchange {
        result: Value,
        at: Address,
        expected: Value,
        value: Value,
    },
    Fence(Fence),
    /// `n` is a `U32` of at most 32.
    Shuffle {
        result: Value,
        kind: Shuffle,
        value: Value,
        n: Value,
        at: Location,
    },
    Reduce {
        result: Value,
        op: Reduction,
        value: Value,
        at: Location,
    },
    Barrier(Location),
    Inline(Box<Inline>),
    /// Unless `ok`, records a fault and ends the item.
    Check {
        ok: Value,
        report: Report,
    },
    /// Records a fault and goes on.
    Report(Report),
    /// A condition that holds, for the optimiser to know.
    Assume(Value),
    /// Shows `values` to the host's observer.
    Observe {
        id: u32,
        values: Vec<Value>,
    },
    If {
        condition: Value,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
        at: Location,
    },
    Block(Label, Vec<Stmt>),
    /// Repeats until a block around it is left.
    Loop(Vec<Stmt>),
    /// Repeats with `turn` in `0..=last`.
    For {
        turn: Value,
        last: Value,
        body: Vec<Stmt>,
        at: Location,
        unroll: Unroll,
    },
    Break(Label),
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Buffer {
        index: usize,
        element: u64,
        writable: bool,
    },
    Shared {
        bytes: u64,
    },
    Local {
        bytes: u64,
    },
    /// An index into `Kernel::tables`.
    Table(usize),
}

impl Space {
    pub fn is_read_only(self) -> bool {
        matches!(
            self,
            Self::Buffer {
                writable: false,
                ..
            } | Self::Table(_)
        )
    }

    /// Whether other items can write to it.
    pub fn is_racy(self) -> bool {
        matches!(
            self,
            Self::Buffer { writable: true, .. } | Self::Shared { .. }
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub space: Space,
    pub align: u64,
    /// Whether a shared array may start with anything in it.
    pub is_unzeroed: bool,
}

/// A checked kernel, ready to be compiled for any target.
#[derive(Clone, Debug, Default)]
pub struct Kernel {
    pub(crate) name: String,
    pub(crate) values: Vec<(Type, Op)>,
    pub(crate) variables: Vec<Type>,
    /// The numbers that each variable can hold, for as many variables as the optimiser has seen.
    pub(crate) bounds: Vec<Interval>,
    pub(crate) memories: Vec<Region>,
    /// The shared array that has [`Param::SharedBytes`]. Its own size is only a bound.
    pub(crate) sized_at_launch: Option<Memory>,
    pub(crate) tables: Vec<Vec<u8>>,
    pub(crate) labels: usize,
    pub(crate) sites: Vec<Site>,
    /// The sites whose checks only the host makes, in ascending order.
    pub(crate) host_sites: Vec<u32>,
    pub(crate) body: Vec<Stmt>,
    pub(crate) lines: Lines,
    /// For each scalar argument, whether it is a `usize`.
    pub(crate) sizes: Vec<bool>,
    /// How many axes, from x on, the kernel asks about.
    pub(crate) axes: usize,
    pub(crate) synchronizes: bool,
    pub(crate) group_size: Option<[u32; 3]>,
    /// How many groups should fit a compute unit at once.
    pub(crate) resident_groups: Option<u32>,
    pub(crate) architecture: Option<Architecture>,
    pub(crate) fast_math: bool,
    pub(crate) fitting: Fitting,
    /// Whether it is being compiled for [`IndexWidth::Small`] or less.
    pub(crate) small: bool,
    /// Whether it is being compiled for [`IndexWidth::Whole`].
    pub(crate) whole: bool,
    /// Whether it runs as the hardware starts it: in whole groups, with the ids of one launch, and
    /// with anything in its shared arrays.
    pub(crate) placed: bool,
}

/// The greatest size, length or number of items under [`IndexWidth::Small`].
/// Such a number plus a displacement is still an `i32`.
pub(crate) const SMALL: u64 = (1 << 31) - 2 * MAX_DISPLACEMENT;

/// The greatest constant part of an offset that moves into the access itself.
pub(crate) const MAX_DISPLACEMENT: u64 = 1 << 23;

/// The most groups along y and along z under [`IndexWidth::Small`], as in one CUDA launch.
pub(crate) const SMALL_GROUPS: u64 = 65535;

impl Kernel {
    /// The name given to the builder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The check that a fault record's `site` stands for.
    pub fn site(&self, site: u32) -> Option<Site> {
        let fault = Fault::Panic(match site {
            FaultRecord::NO_MEMORY => "the host has no memory for the kernel's arrays",
            FaultRecord::PANICKED => "the cpu device panicked",
            _ => return self.sites.get(site as usize).copied(),
        });
        let at = crate::lower::GENERATED;
        Some(Site { fault, at })
    }

    /// Whether the kernel has a barrier or a subgroup operation.
    pub fn synchronizes(&self) -> bool {
        self.synchronizes
    }

    /// Whether the group size must divide the grid: the kernel synchronizes or has shared arrays.
    pub fn needs_whole_groups(&self) -> bool {
        let shared = |region: &Region| matches!(region.space, Space::Shared { .. });
        self.synchronizes || self.memories.iter().any(shared)
    }

    /// Whether each launch gives the size of a shared array.
    pub fn is_sized_at_launch(&self) -> bool {
        self.sized_at_launch.is_some()
    }

    /// The only group size that the kernel may be launched with, if it names one.
    pub fn group_size(&self) -> Option<[u32; 3]> {
        self.group_size
    }

    /// Whether [`IndexWidth::Whole`] is worth a program of its own. Along one axis it saves too little.
    pub fn gains_from_whole_groups(&self) -> bool {
        self.axes > 1 && !self.needs_whole_groups()
    }

    /// Which of [`IndexWidth::Small`] and [`IndexWidth::Any`] serves a launch of `items` in groups of `group`.
    ///
    /// `largest` is the greatest of the buffers' lengths and the `usize` arguments, and `split`
    /// says that the grid takes several launches.
    #[inline]
    pub fn index_width(
        &self,
        items: [u64; 3],
        group: [u32; 3],
        largest: u64,
        split: bool,
    ) -> IndexWidth {
        let fits = |axis: usize| {
            let most = if axis == 0 {
                SMALL
            } else {
                SMALL_GROUPS * u64::from(group[axis])
            };
            let whole = || group[axis] <= 1 || items[axis].is_multiple_of(group[axis].into());
            items[axis] <= most && (axis < self.axes || whole())
        };
        if !split && largest <= SMALL && (0..3).all(fits) {
            IndexWidth::Small
        } else {
            IndexWidth::Any
        }
    }

    pub(crate) fn ty(&self, value: Value) -> Type {
        self.values[value.0].0
    }

    pub(crate) fn op(&self, value: Value) -> Op {
        self.values[value.0].1
    }

    pub(crate) fn space(&self, memory: Memory) -> Space {
        self.memories[memory.0].space
    }

    pub(crate) fn constant(&self, value: Value) -> Option<u64> {
        match self.op(value) {
            Op::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    /// Reads `value` as `op` of some value and a constant.
    pub(crate) fn with_constant(&self, op: Binary, value: Value) -> Option<(Value, u64)> {
        match self.values[value.0] {
            (ty, Op::Binary(found, a, b)) if found == op && ty.is_integer() => {
                Some((a, self.constant(b)?))
            }
            _ => None,
        }
    }

    pub(crate) fn new_value(&mut self, ty: Type, op: Op) -> Value {
        self.values.push((ty, op));
        self.lines.values.push(self.lines.current);
        Value(self.values.len() - 1)
    }

    pub(crate) fn new_variable(&mut self, ty: Type) -> Variable {
        self.variables.push(ty);
        Variable(self.variables.len() - 1)
    }

    pub(crate) fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }
}
