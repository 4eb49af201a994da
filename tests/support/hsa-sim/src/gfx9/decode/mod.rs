//! From machine words to instructions. Whatever is not simulated decodes to `None`.

mod memory;
mod modifiers;
mod scalar;
mod vector;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::instruction::{Action, Flag, Instruction, Operand};
use super::ops::{Type, half};
use super::{LDS_APERTURE, SCRATCH_APERTURE};
use crate::bits;
use crate::fault::{Kind, Result, violation};
use crate::memory::{Block, Flags};

/// A mnemonic and what it does.
type Decoded = Option<(String, Action)>;

const LITERAL: u32 = 255;
const FIRST_VGPR: u32 = 256;

/// The words of one instruction.
struct Words {
    words: [u32; 2],
    uses_second: bool,
}

impl Words {
    fn first(&self, at: u32, width: u32) -> u32 {
        bits(self.words[0], at, width)
    }

    fn second(&mut self, at: u32, width: u32) -> u32 {
        self.uses_second = true;
        bits(self.words[1], at, width)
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
            0..=124 | 126 | 127 => return Some(Operand::Sgpr(code as u8)),
            128..=192 => u64::from(code - 128),
            193..=208 => u64::from(code - 192).wrapping_neg(),
            235 => LDS_APERTURE,
            237 => SCRATCH_APERTURE,
            240..=247 => float(FLOATS[code as usize - 240]),
            248 => float(INVERSE_TAU),
            251 => return Some(Operand::Flag(Flag::VccZero)),
            252 => return Some(Operand::Flag(Flag::ExecZero)),
            253 => return Some(Operand::Flag(Flag::Scc)),
            LITERAL => match (kind, self.second(0, 32)) {
                (Type::F64, literal) => u64::from(literal) << 32,
                (Type::I64, literal) => literal as i32 as u64,
                (_, literal) => literal.into(),
            },
            FIRST_VGPR.. => return Some(Operand::Vgpr(code as u8)),
            _ => return None,
        }))
    }
}

fn decode(words: [u32; 2]) -> Option<Instruction> {
    let mut words = Words {
        words,
        uses_second: false,
    };
    // The top nine bits tell every encoding apart.
    let encoding: fn(&mut Words) -> Decoded = match words.first(23, 9) {
        0x000..0x0f8 => vector::vop2,
        0x0f8..0x0fc => vector::vopc,
        0x0fc..0x100 => vector::vop1,
        0x100..0x160 => scalar::sop2,
        0x160..0x17d => scalar::sopk,
        0x17d => scalar::sop1,
        0x17e => scalar::sopc,
        0x17f => scalar::sopp,
        0x180..0x188 => scalar::smem,
        0x1a0..0x1a7 => vector::vop3,
        0x1a7 => vector::vop3p,
        0x1b0..0x1b8 => memory::ds,
        0x1b8..0x1c0 => memory::flat,
        0x1c0..0x1c8 => memory::mubuf,
        _ => return None,
    };
    let (name, action) = encoding(&mut words)?;
    Some(Instruction {
        name,
        size: if words.uses_second { 8 } else { 4 },
        action,
    })
}

/// The mnemonic and the size in bytes of the instruction that starts with these words, if it is
/// simulated.
pub fn disassemble(words: [u32; 2]) -> Option<(String, u8)> {
    decode(words).map(|instruction| (instruction.name, instruction.size))
}

/// LLVM's text for an instruction that is not simulated.
fn ask_llvm(words: [u32; 2]) -> Option<String> {
    let bytes: Vec<String> = words
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .map(|byte| byte.to_string())
        .collect();
    let mut child = ["llvm-mc-19", "llvm-mc"].into_iter().find_map(|program| {
        let mut command = Command::new(program);
        command.args(["--disassemble", "--triple=amdgcn", "--mcpu=gfx900"]);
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
    let words = [address, address + 4].map(|at| {
        if block.holds(at, 4) {
            // SAFETY: the block holds these four bytes.
            unsafe { block.pointer(at).cast::<u32>().read_unaligned() }
        } else {
            0
        }
    });
    match decode(words) {
        Some(instruction) => Ok(Box::new(instruction)),
        None => {
            let text = ask_llvm(words)
                .map(|text| format!("`{text}` "))
                .unwrap_or_default();
            violation(format!(
                "unknown instruction {text}({:08x} {:08x})",
                words[0], words[1]
            ))
        }
    }
}
