//! From machine words to instructions. Whatever is not simulated decodes to `None`.

mod memory;
mod modifiers;
mod opcode;
mod packed;
mod rdna;
mod scalar;
mod vector;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::instruction::{Action, DISCARD, Flag, Instruction, M0, Operand, Vgpr};
use super::ops::{Type, half};
use super::{LDS_APERTURE, Model, SCRATCH_APERTURE};
use crate::fault::{Kind, Result, violation};
use crate::memory::{Block, Flags};
use crate::{bits, machine};

/// A mnemonic and what it does.
type Decoded = Option<(String, Action)>;

/// RDNA's register that reads as zero.
const NULL: u32 = 124;
const LITERAL: u32 = 255;
const FIRST_VGPR: u32 = 256;

/// The words of one instruction.
struct Words {
    model: Model,
    words: [u32; 3],
    /// How many the encoding has of its own.
    own: usize,
    /// Whether a literal or a word of modifiers follows those.
    has_extra: bool,
}

impl Words {
    fn first(&self, at: u32, width: u32) -> u32 {
        bits(self.words[0], at, width)
    }

    fn second(&self, at: u32, width: u32) -> u32 {
        bits(self.words[1], at, width)
    }

    fn extra(&mut self, at: u32, width: u32) -> u32 {
        self.has_extra = true;
        bits(self.words[self.own], at, width)
    }

    /// The codes of the sources of VOP3 and VOP3P.
    fn long_sources(&self) -> [u32; 3] {
        [0, 9, 18].map(|at| self.second(at, 9))
    }

    /// The register that a scalar destination names.
    fn sgpr(&self, code: u32) -> u8 {
        match (self.model.is_rdna(), code) {
            (true, NULL) => DISCARD,
            (true, 125) => M0,
            _ => code as u8,
        }
    }

    fn operand(&mut self, code: u32, kind: Type) -> Option<Operand> {
        const FLOATS: [f64; 8] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0];
        /// The hardware's 1/2π, which is one step below the nearest f64.
        const INVERSE_TAU: f64 = f64::from_bits(0x3fc4_5f30_6dc9_c882);
        let float = |value: f64| match kind {
            Type::F16 => half::nearest(value).into(),
            _ if kind.bits() == 64 => value.to_bits(),
            _ => (value as f32).to_bits().into(),
        };
        Some(Operand::Constant(match code {
            NULL if self.model.is_rdna() => 0,
            0..=127 => return Some(Operand::Sgpr(self.sgpr(code))),
            128..=192 => u64::from(code - 128),
            193..=208 => u64::from(code - 192).wrapping_neg(),
            235 => LDS_APERTURE,
            237 => SCRATCH_APERTURE,
            240..=247 => float(FLOATS[code as usize - 240]),
            248 => float(INVERSE_TAU),
            251 => return Some(Operand::Flag(Flag::VccZero)),
            252 => return Some(Operand::Flag(Flag::ExecZero)),
            253 => return Some(Operand::Flag(Flag::Scc)),
            LITERAL => match (kind, self.extra(0, 32)) {
                (Type::F64, literal) => u64::from(literal) << 32,
                (Type::I64, literal) => literal as i32 as u64,
                (_, literal) => literal.into(),
            },
            FIRST_VGPR.. => return Some(Operand::Vgpr((code - FIRST_VGPR) as Vgpr)),
            _ => return None,
        }))
    }
}

type Decoder = fn(&mut Words) -> Decoded;

/// The decoder of the encoding that the top nine bits name, and how many words it has.
fn encoding(model: Model, top: u32) -> Option<(Decoder, usize)> {
    Some(match (model.is_rdna(), top) {
        (_, 0x000..0x0f8) => (vector::vop2, 1),
        (_, 0x0f8..0x0fc) => (vector::vopc, 1),
        (_, 0x0fc..0x100) => (vector::vop1, 1),
        (_, 0x100..0x160) => (scalar::sop2, 1),
        (_, 0x160..0x17d) => (scalar::sopk, 1),
        (_, 0x17d) => (scalar::sop1, 1),
        (_, 0x17e) => (scalar::sopc, 1),
        (_, 0x17f) => (scalar::sopp, 1),
        (false, 0x180..0x188) | (true, 0x1e8..0x1f0) => (scalar::smem, 2),
        (false, 0x1a0..0x1a7) | (true, 0x1a8..=0x1ae) => (vector::vop3, 2),
        (false, 0x1a7) | (true, 0x198) => (packed::vop3p, 2),
        (true, 0x190..0x198) => (packed::vopd, 2),
        (_, 0x1b0..0x1b8) => (memory::ds, 2),
        (_, 0x1b8..0x1c0) => (memory::flat, 2),
        (_, 0x1c0..0x1c8) => (memory::mubuf, 2),
        _ => return None,
    })
}

fn decode(model: Model, words: [u32; 3]) -> Option<Instruction> {
    let (decoder, own) = encoding(model, words[0] >> 23)?;
    let mut words = Words {
        model,
        words,
        own,
        has_extra: false,
    };
    let (name, action) = decoder(&mut words)?;
    let size = 4 * (own as u8 + u8::from(words.has_extra));
    // Only RDNA has instructions of three words.
    (size < 12 || model.is_rdna()).then_some(Instruction { name, size, action })
}

/// The mnemonic and the size in bytes of the instruction that starts with these words, if it is
/// simulated.
pub fn disassemble(model: Model, words: [u32; 3]) -> Option<(String, u8)> {
    decode(model, words).map(|instruction| (instruction.name, instruction.size))
}

/// LLVM's text for an instruction that is not simulated.
fn ask_llvm(model: Model, words: [u32; 3]) -> Option<String> {
    let bytes: Vec<String> = words
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .map(|byte| byte.to_string())
        .collect();
    let mut child = ["llvm-mc-19", "llvm-mc"].into_iter().find_map(|program| {
        let mut command = Command::new(program);
        command.args([
            "--disassemble",
            "--triple=amdgcn",
            &format!("--mcpu={}", model.name()),
        ]);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .ok()
    })?;
    child
        .stdin
        .take()?
        .write_all(bytes.join(" ").as_bytes())
        .ok()?;
    let output = child.wait_with_output().ok()?;
    if String::from_utf8_lossy(&output.stderr).contains("<stdin>:1:1:") {
        return None;
    }
    let text = String::from_utf8(output.stdout).ok()?;
    text.lines()
        .map(str::trim)
        .find(|line| !line.starts_with('.'))
        .map(str::to_owned)
}

/// The instructions of an executable block, each decoded when it is first reached. ROCr writes
/// code before its first launch and never after.
#[derive(Debug)]
pub struct Program(Box<[OnceLock<Box<Instruction>>]>);

impl Program {
    pub(super) fn of(block: &Block) -> Result<&Self> {
        if !block.flags.contains(Flags::EXECUTABLE) {
            return Kind::Memory(block.address).because("jumps to memory that is not executable");
        }
        Ok(block
            .program
            .get_or_init(|| Self((0..block.size / 4).map(|_| OnceLock::new()).collect())))
    }

    /// The instruction at an address that `block`, whose program this is, holds.
    #[inline]
    pub(super) fn fetch(&self, block: &Block, address: u64) -> Result<&Instruction> {
        let slot = &self.0[(address - block.address) as usize / 4];
        match slot.get() {
            Some(instruction) => Ok(instruction),
            None => {
                decode_at(block, address).map(|instruction| &**slot.get_or_init(|| instruction))
            }
        }
    }
}

#[cold]
fn decode_at(block: &Block, address: u64) -> Result<Box<Instruction>> {
    let words = [address, address + 4, address + 8].map(|at| {
        if block.holds(at, 4) {
            // SAFETY: the block holds these four bytes.
            unsafe { block.pointer(at).cast::<u32>().read_unaligned() }
        } else {
            0
        }
    });
    let model = machine::model();
    match decode(model, words) {
        Some(instruction) => Ok(Box::new(instruction)),
        None => {
            let text = ask_llvm(model, words)
                .map(|text| format!("`{text}` "))
                .unwrap_or_default();
            violation(format!(
                "unknown instruction {text}({:08x} {:08x})",
                words[0], words[1]
            ))
        }
    }
}
