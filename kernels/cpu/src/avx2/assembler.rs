//! The formats of x86-64 instructions, and jumps to labels.

use super::machine::{Condition, Width};
use super::opcodes::{Map, Vex};

/// The number of a register, in the bank that the instruction implies.
pub(super) type Number = u8;

pub(super) const RAX: Number = 0;
pub(super) const RCX: Number = 1;
pub(super) const RDX: Number = 2;
pub(super) const RBX: Number = 3;
pub(super) const RSP: Number = 4;
pub(super) const RBP: Number = 5;
pub(super) const RSI: Number = 6;
pub(super) const RDI: Number = 7;

/// What an `r/m` field names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operand {
    Register(Number),
    Memory {
        base: Number,
        /// With its shift. It is not `RSP`.
        index: Option<(Number, u8)>,
        displacement: i32,
    },
    /// The bytes at this offset in the code.
    Code(usize),
}

impl Operand {
    pub fn at(base: Number, offset: usize) -> Self {
        Self::Memory {
            base,
            index: None,
            displacement: offset as i32,
        }
    }

    /// The `X` and `B` bits of a prefix.
    fn extension(self) -> u8 {
        match self {
            Self::Register(number) => number >> 3,
            Self::Memory { base, index, .. } => {
                index.map_or(0, |(index, _)| index >> 3 << 1) | base >> 3
            }
            Self::Code(_) => 0,
        }
    }
}

pub(super) struct Assembler {
    bytes: Vec<u8>,
    /// The offset of each label.
    labels: Vec<usize>,
    /// The offset just after each jump, and its label.
    jumps: Vec<(usize, u32)>,
}

impl Assembler {
    pub fn new(labels: u32) -> Self {
        Self {
            bytes: Vec::new(),
            labels: vec![0; labels as usize],
            jumps: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        for (end, label) in self.jumps {
            let distance = self.labels[label as usize].wrapping_sub(end) as u32;
            self.bytes[end - 4..end].copy_from_slice(&distance.to_le_bytes());
        }
        self.bytes
    }

    pub fn offset(&self) -> usize {
        self.bytes.len()
    }

    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Does nothing up to the next multiple of `bytes`.
    pub fn align(&mut self, bytes: usize) {
        const NOPS: [&[u8]; 4] = [
            &[0x90],
            &[0x66, 0x90],
            &[0x0f, 0x1f, 0x40, 0],
            &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
        ];
        while !self.offset().is_multiple_of(bytes) {
            self.put(NOPS[self.offset().trailing_zeros().min(3) as usize]);
        }
    }

    pub fn new_label(&mut self) -> u32 {
        self.labels.push(0);
        self.labels.len() as u32 - 1
    }

    pub fn bind(&mut self, label: u32) {
        self.labels[label as usize] = self.offset();
    }

    /// An instruction that ends with the distance to `label`.
    fn relative(&mut self, opcode: &[u8], label: u32) {
        self.put(opcode);
        self.put(&[0; 4]);
        self.jumps.push((self.offset(), label));
    }

    pub fn jump(&mut self, label: u32) {
        self.relative(&[0xe9], label);
    }

    pub fn jump_if(&mut self, condition: Condition, label: u32) {
        self.relative(&[0x0f, 0x80 | condition.code], label);
    }

    pub fn call(&mut self, label: u32) {
        self.relative(&[0xe8], label);
    }

    /// Puts the address of `label` in `RAX`.
    pub fn address_of(&mut self, label: u32) {
        self.relative(&[0x48, 0x8d, 0x05], label);
    }

    /// An instruction that has its register in the opcode.
    fn short(&mut self, width: Width, opcode: u8, register: Number) {
        self.rex(width, register >> 3, false);
        self.put(&[opcode | register & 7]);
    }

    pub fn push(&mut self, register: Number) {
        self.short(Width::W32, 0x50, register);
    }

    pub fn pop(&mut self, register: Number) {
        self.short(Width::W32, 0x58, register);
    }

    /// It leaves the flags alone.
    pub fn constant(&mut self, to: Number, bits: u64) {
        let (width, bytes) = match u32::try_from(bits) {
            Ok(_) => (Width::W32, 4),
            Err(_) => (Width::W64, 8),
        };
        self.short(width, 0xb8, to);
        self.put(&bits.to_le_bytes()[..bytes]);
    }

    fn rex(&mut self, width: Width, extensions: u8, is_needed: bool) {
        let bits = u8::from(width == Width::W64) << 3 | extensions;
        if bits != 0 || is_needed {
            self.put(&[0x40 | bits]);
        }
    }

    /// An instruction without a VEX prefix. `reg` may be a part of the opcode.
    pub fn plain(&mut self, width: Width, opcode: &[u8], reg: Number, rm: Operand) {
        // Without a REX prefix, the store of a byte would take the second byte of another register.
        self.rex(width, reg >> 3 << 2 | rm.extension(), opcode == [0x88]);
        self.put(opcode);
        self.operands(reg, rm, 0);
    }

    /// `vvvv` is zero if the instruction has no use for it.
    pub fn vex(&mut self, op: Vex, reg: Number, vvvv: Number, rm: Operand) {
        let inverted = !(reg >> 3 << 2 | rm.extension()) << 5;
        let last = (!vvvv & 15) << 3 | u8::from(op.l) << 2 | op.prefix as u8;
        if op.map == Map::M0F && !op.w && rm.extension() == 0 {
            self.put(&[0xc5, inverted & 0x80 | last, op.opcode]);
        } else {
            let last = u8::from(op.w) << 7 | last;
            self.put(&[0xc4, inverted | op.map as u8, last, op.opcode]);
        }
        self.operands(reg, rm, op.immediate.as_slice().len());
        self.put(op.immediate.as_slice());
    }

    /// The ModR/M byte and what belongs to it. The instruction has `trailing` bytes more.
    fn operands(&mut self, reg: Number, rm: Operand, trailing: usize) {
        let fields = |top: u8, middle: u8, low: u8| top << 6 | (middle & 7) << 3 | low & 7;
        match rm {
            Operand::Register(number) => self.put(&[fields(3, reg, number)]),
            Operand::Code(offset) => {
                self.put(&[fields(0, reg, RBP)]);
                let distance = offset.wrapping_sub(self.offset() + 4 + trailing) as u32;
                self.put(&distance.to_le_bytes());
            }
            Operand::Memory {
                base,
                index,
                displacement,
            } => {
                let (mode, bytes) = match displacement {
                    0 if base & 7 != RBP => (0, 0),
                    -128..128 => (1, 1),
                    _ => (2, 4),
                };
                match index.or((base & 7 == RSP).then_some((RSP, 0))) {
                    Some((index, shift)) => {
                        self.put(&[fields(mode, reg, RSP), fields(shift, index, base)]);
                    }
                    None => self.put(&[fields(mode, reg, base)]),
                }
                self.put(&displacement.to_le_bytes()[..bytes]);
            }
        }
    }
}
