//! Decoded instructions. Many encodings share each form.

use super::WAVE;
use super::ops::{Compute, ScalarOp, Type};
use crate::space::Use;

pub const VCC: u8 = 106;
pub const M0: u8 = 124;
pub const EXEC: u8 = 126;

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
    /// The low and the high half of a packed instruction.
    Packed(Box<[Vector; 2]>),
    CrossLane(CrossLane),
    Memory(Memory),
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Sgpr(u8),
    Vgpr(u8),
    Constant(u64),
    Flag(Flag),
    /// Each lane's own number.
    Lane,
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
    pub to: u8,
    pub field: Field,
    pub rest: Rest,
    /// The SGPR pair for a comparison or a carry.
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
}

#[derive(Debug)]
pub enum CrossLane {
    /// `None` is the first active lane.
    Read {
        to: u8,
        from: u8,
        lane: Option<Operand>,
    },
    Write {
        to: u8,
        value: Operand,
        lane: Operand,
    },
    Swap(u8, u8),
    /// Each lane gathers from, or scatters to, the lane at the byte address in `index`.
    Permute {
        to: u8,
        from: u8,
        index: u8,
        offset: u32,
        gathers: bool,
    },
    Swizzle {
        to: u8,
        from: u8,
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
    Flat(u8),
    Global(u8),
    /// A base in SGPRs and a 32-bit offset in a VGPR.
    Based {
        base: u8,
        offset: u8,
    },
    Lds(u8),
    Private(Operand),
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
        to: u8,
        field: Field,
        signed: bool,
    },
    Store {
        from: u8,
        shift: u32,
    },
    Atomic {
        update: fn(u64, u64, u64) -> u64,
        operands: [u8; 2],
        to: Option<u8>,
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
