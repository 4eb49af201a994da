//! Decoded instructions. Many encodings share each form.

use super::WAVE;
use super::ops::{Compute, ScalarOp, Type};
use crate::space::Use;

pub const VCC: u8 = 106;
pub const M0: u8 = 124;
pub const EXEC: u8 = 126;
/// Takes what RDNA writes to its null register.
pub const DISCARD: u8 = 240;

/// The number of a vector register. CDNA's accumulation registers follow the ordinary ones.
pub type Vgpr = u16;
pub const FIRST_AGPR: Vgpr = 256;

#[derive(Debug)]
pub struct Instruction {
    pub name: String,
    /// In bytes.
    pub size: u8,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Scalar {
        op: &'static ScalarOp,
        sources: [Operand; 2],
        to: u8,
    },
    /// `op(source, exec)` becomes the new mask, and `to` gets the old one.
    SaveExec {
        op: &'static ScalarOp,
        source: Operand,
        to: u8,
    },
    /// A move whose source, or else whose destination, lies M0 registers further on.
    IndexedMove {
        op: &'static ScalarOp,
        source: Operand,
        to: u8,
        indexes_source: bool,
    },
    ScalarLoad {
        base: u8,
        offset: i32,
        more: Operand,
        to: u8,
        words: u8,
    },
    Control(Control),
    Vector(Vector),
    /// The two parts of a packed or a dual instruction.
    Both(Box<[Vector; 2]>),
    Matrix(Matrix),
    CrossLane(CrossLane),
    Memory(Memory),
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Sgpr(u8),
    Vgpr(Vgpr),
    Constant(u64),
    Flag(Flag),
    /// Each lane's own number.
    Lane,
}

impl Operand {
    /// The upper half of the 64 bits that start here.
    pub fn next_word(self) -> Self {
        match self {
            Self::Sgpr(first) => Self::Sgpr(first + 1),
            Self::Vgpr(first) => Self::Vgpr(first + 1),
            Self::Constant(value) => Self::Constant(value >> 32),
            Self::Flag(_) | Self::Lane => Self::Constant(0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Flag {
    Scc,
    VccZero,
    ExecZero,
}

#[derive(Debug)]
pub enum Control {
    Nothing,
    End,
    Barrier,
    Sleep,
    Trap,
    /// Sets the driver's event whose number is in M0.
    Interrupt,
    /// Jumps by `offset` bytes, always or when the flag has that value.
    Branch {
        offset: i32,
        when: Option<(Flag, bool)>,
    },
    /// Saves the address of the next instruction in `link`, and jumps to `target`.
    Call {
        link: Option<u8>,
        target: Option<Operand>,
    },
    GetRegister {
        register: u32,
        field: Field,
        to: u8,
    },
    SetMode {
        field: Field,
        value: Operand,
    },
    /// Adds `index` to the VGPR numbers that the bits of `operands` choose: three sources, then
    /// the destination.
    IndexVgprs {
        index: Operand,
        operands: u32,
    },
    Time {
        to: u8,
    },
}

/// Some bits of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub shift: u32,
    pub width: u32,
}

impl Field {
    pub const WHOLE: Self = Self {
        shift: 0,
        width: 32,
    };

    pub fn half(high: bool) -> Self {
        Self {
            shift: 16 * u32::from(high),
            width: 16,
        }
    }

    pub fn mask(self) -> u32 {
        u32::MAX >> (32 - self.width) << self.shift
    }

    pub fn get(self, word: u32) -> u32 {
        (word & self.mask()) >> self.shift
    }

    pub fn get_signed(self, word: u32) -> u32 {
        ((word << (32 - self.width - self.shift)) as i32 >> (32 - self.width)) as u32
    }

    pub fn set(self, word: u32, value: u32) -> u32 {
        word & !self.mask() | value << self.shift & self.mask()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub operand: Operand,
    pub kind: Type,
    pub field: Field,
    pub extension: Extension,
    pub abs: bool,
    pub neg: bool,
}

/// How a field becomes a whole operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Zero,
    Sign,
    HalfToSingle,
}

/// What becomes of the bits of a destination outside its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Zero,
    Sign,
    Keep,
}

#[derive(Clone, Debug)]
pub struct Vector {
    pub compute: Compute,
    pub sources: Vec<Source>,
    /// `Type::Mask` when the only result is in `flags_to`.
    pub result: Type,
    pub to: Vgpr,
    pub field: Field,
    pub rest: Rest,
    /// Where the mask goes, for a comparison or a carry.
    pub flags_to: Option<u8>,
    pub writes_exec: bool,
    /// A floating-point result is multiplied by this, and then perhaps clamped to 0..=1.
    pub scale: f64,
    pub clamp: bool,
    pub dpp: Option<Box<Dpp>>,
}

/// The first source comes from another lane.
#[derive(Clone, Debug)]
pub struct Dpp {
    pub from: [Option<u8>; WAVE],
    /// The lanes that may be written.
    pub enabled: u64,
    /// A lane with no source reads zero, and is otherwise not written.
    pub zero_fill: bool,
    /// An inactive lane is a source too.
    pub reads_inactive: bool,
}

/// `to = factors[0] * factors[1] + addend`, for 16 rows and 16 columns.
#[derive(Debug)]
pub struct Matrix {
    pub factors: [(Vgpr, Element); 2],
    pub terms: usize,
    pub addend: Operand,
    pub to: Vgpr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    F16,
    Bf16,
    I8,
    U8,
}

impl Element {
    pub fn is_integer(self) -> bool {
        matches!(self, Self::I8 | Self::U8)
    }
}

#[derive(Debug)]
pub enum CrossLane {
    /// `None` is the first active lane.
    Read {
        to: u8,
        from: Vgpr,
        lane: Option<Operand>,
    },
    Write {
        to: Vgpr,
        value: Operand,
        lane: Operand,
    },
    Swap(Vgpr, Vgpr),
    /// The top bit of each number picks the half.
    SwapHalves(Vgpr, Vgpr),
    /// A move whose source, or else whose destination, lies M0 registers further on.
    Indexed {
        to: Vgpr,
        from: Operand,
        indexes_source: bool,
    },
    /// Four bits of `selectors` for each lane of a row of 16 name a lane of that row, or of its neighbour.
    Rows {
        to: Vgpr,
        from: Vgpr,
        selectors: [Operand; 2],
        crosses: bool,
        reads_inactive: bool,
        zero_fill: bool,
    },
    /// Each lane gathers from, or scatters to, the lane at the byte address in `index`.
    Permute {
        to: Vgpr,
        from: Vgpr,
        index: Vgpr,
        offset: u32,
        gathers: bool,
    },
    Swizzle {
        to: Vgpr,
        from: Vgpr,
        pattern: u32,
    },
}

#[derive(Debug)]
pub struct Memory {
    pub address: Address,
    /// Some LDS instructions make two.
    pub transfers: Vec<Transfer>,
}

#[derive(Clone, Copy, Debug)]
pub enum Address {
    Flat(Vgpr),
    Global(Vgpr),
    /// A base in SGPRs and a 32-bit offset in a VGPR.
    Based {
        base: u8,
        offset: Vgpr,
    },
    Lds(Vgpr),
    /// The sum of a scalar and a vector.
    Private([Operand; 2]),
    /// Private memory, through a descriptor and an offset for the whole wave.
    Buffer {
        descriptor: u8,
        wave_offset: Operand,
        offset: Operand,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub offset: i32,
    pub size: u8,
    pub kind: Move,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Load {
        to: Vgpr,
        field: Field,
        signed: bool,
    },
    Store {
        from: Vgpr,
        shift: u32,
    },
    Atomic {
        update: fn(u64, u64, u64) -> u64,
        operands: [Vgpr; 2],
        to: Option<Vgpr>,
    },
}

impl Move {
    pub fn usage(self) -> Use {
        match self {
            Self::Load { .. } => Use::Read,
            Self::Store { .. } => Use::Write,
            Self::Atomic { .. } => Use::Atomic,
        }
    }
}
