//! Machine instructions over virtual registers.
//!
//! An integer of 32 bits is always extended with zeros, be it in a register or in a slot. A scalar
//! float fills all lanes of a vector register.

use kernarg_compiler::lanes::{Inst, MAX_LANES, Reg};
use kernarg_compiler::{Compare, Type};

use super::opcodes::Vex;
use crate::frame::Header;
use crate::live::{Operation, Role};
use crate::portable::Step;

/// The bytes of a vector register.
pub(super) const VECTOR: usize = 32;

/// The offset in the frame of the `n`th of six places in which any lane register can be laid out, to be
/// handed to a [`Step`] or read lane by lane.
pub(super) const fn exchange(n: usize) -> usize {
    size_of::<Header>() + n * 8 * MAX_LANES as usize
}

/// Where the frame's slots start.
pub(super) const SLOTS: usize = exchange(6);

pub(super) struct Function {
    pub insts: Vec<Inst<Machine>>,
    pub registers: Vec<Register>,
    pub labels: u32,
    /// The constant vectors.
    pub pool: Vec<[u8; VECTOR]>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bank {
    Integer,
    Vector,
}

impl Bank {
    pub fn bytes(self) -> usize {
        match self {
            Self::Integer => 8,
            Self::Vector => VECTOR,
        }
    }
}

/// What a [`Reg`] stands for. Only a `Virtual` one is ever written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Register {
    Virtual(Bank),
    /// The address of the gang's frame.
    Frame,
    Immediate(u64),
    /// An index into [`Function::pool`].
    Pooled(usize),
}

impl Register {
    pub fn bank(self) -> Bank {
        match self {
            Self::Virtual(bank) => bank,
            Self::Frame | Self::Immediate(_) => Bank::Integer,
            Self::Pooled(_) => Bank::Vector,
        }
    }
}

/// The bits that an integer instruction works on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    W32,
    W64,
}

impl Width {
    pub fn of(ty: Type) -> Self {
        if ty.size() == 8 { Self::W64 } else { Self::W32 }
    }
}

/// Each has the number that the encoding gives it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alu {
    Add = 0,
    Or = 1,
    And = 4,
    Sub = 5,
    Xor = 6,
    Cmp = 7,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shift {
    Left,
    Right,
    SignedRight,
}

/// A comparison of two integers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Condition {
    /// The low bits of the opcode of a conditional jump or move.
    pub code: u8,
    pub width: Width,
}

impl Condition {
    pub fn new(compare: Compare, ty: Type) -> Self {
        let [unsigned, signed] = match compare {
            Compare::Eq => [0x4, 0x4],
            Compare::Ne => [0x5, 0x5],
            Compare::Lt => [0x2, 0xc],
            Compare::Ge => [0x3, 0xd],
            Compare::Le => [0x6, 0xe],
            Compare::Gt => [0x7, 0xf],
        };
        let code = if ty.is_signed() { signed } else { unsigned };
        let width = Width::of(ty);
        Self { code, width }
    }

    pub fn negated(mut self) -> Self {
        self.code ^= 1;
        self
    }
}

/// How an instruction's first operand, and its second if there is a `shift`, make an address.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mode {
    /// At most 3.
    pub shift: Option<u8>,
    pub displacement: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Machine {
    Copy,
    Alu(Alu, Width),
    Multiply(Width),
    /// The upper half of the product of two integers of 64 bits.
    MultiplyHigh {
        is_signed: bool,
    },
    /// Of unsigned integers.
    Divide(Width),
    Shift(Shift, Width),
    /// As many low bits as the operand says, which is at most 32.
    LowBits,
    /// Of 32 bits.
    TrailingZeros,
    /// Extends the low 32 bits.
    Extend {
        is_signed: bool,
    },
    /// `[x, y, a, b]`: `a` if `x` and `y` compare so, and otherwise `b`.
    Choose(Condition),
    /// The address itself.
    Lea(Mode),
    /// Of this many bytes, which are extended with zeros.
    Load(u32, Mode),
    /// Of 4 bytes, which are extended with their sign.
    LoadSigned(Mode),
    Store(u32, Mode),
    /// An integer in all lanes of this many bytes.
    Broadcast(u32),
    /// The first lane.
    FirstLane(Width),
    /// The top bits of a vector's lanes, as an integer.
    Signs(Vex),
    /// With one source, two, or three of which the immediate names the last.
    Vector(Vex),
    /// One whose `r/m` field names its result.
    Extract(Vex),
    /// Of lanes of `size` bytes, by a constant.
    ShiftLanes {
        shift: Shift,
        size: u32,
        count: u8,
    },
    /// `a * b + c`, of floats of this many bytes.
    MulAdd(u32),
    /// A further vector may follow the address.
    VectorLoad(Vex, Mode),
    /// The value follows the address, and a mask may follow that.
    VectorStore(Vex, Mode),
    /// Runs this one of [`Function::steps`], and keeps all registers.
    Call(usize),
    Label(u32),
    Jump(u32),
    /// As that of lane code.
    Branch {
        condition: Condition,
        label: u32,
        nearly_always: bool,
    },
    Yield,
    Exit,
}

impl Operation for Machine {
    fn role(&self) -> Role {
        match *self {
            Self::Copy => Role::Copy,
            Self::Label(label) => Role::Label(label),
            Self::Branch {
                label,
                nearly_always: true,
                ..
            } => Role::Skip(label),
            Self::Jump(label) | Self::Branch { label, .. } => Role::Jump(label),
            Self::Store(..) | Self::VectorStore(..) | Self::Call(_) | Self::Yield | Self::Exit => {
                Role::Effect
            }
            _ => Role::Pure,
        }
    }
}

/// A place in memory.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub base: Reg,
    /// With the number of bits that it is shifted by.
    pub index: Option<(Reg, u8)>,
    pub displacement: i32,
}

impl Address {
    pub fn new(base: Reg) -> Self {
        Self {
            base,
            index: None,
            displacement: 0,
        }
    }

    pub fn plus(mut self, bytes: usize) -> Self {
        self.displacement += bytes as i32;
        self
    }

    pub fn indexed(mut self, index: Reg, shift: u32) -> Self {
        self.index = Some((index, shift as u8));
        self
    }

    pub fn mode(self) -> Mode {
        Mode {
            shift: self.index.map(|(_, shift)| shift),
            displacement: self.displacement,
        }
    }

    /// The operands of an instruction that has this address, and then `others`.
    pub fn and(self, others: &[Reg]) -> Vec<Reg> {
        let index = self.index.map(|(index, _)| index);
        [&[self.base], index.as_slice(), others].concat()
    }
}
