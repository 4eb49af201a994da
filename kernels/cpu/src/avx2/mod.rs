//! Turns lane code into machine code for x86-64 with AVX2.
//!
//! [`select`] chooses instructions over virtual registers, [`allocate`] gives each of those a real one
//! or a slot in the frame, and [`encode`] writes the bytes. What has no short sequence of instructions
//! calls the interpreter's [`Step`].

mod allocate;
mod assembler;
mod coalesce;
mod encode;
mod machine;
mod opcodes;
mod pages;
mod select;

use kernarg_compiler::lanes::Code;

use crate::engine::Routine;
use crate::frame::Header;
use crate::portable::Step;
use crate::{Observer, live};
use pages::Pages;

/// Whether the processor has every instruction that is used here.
pub(crate) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("f16c")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

pub(crate) struct Native {
    pages: Pages,
    /// The offsets of the function to call, and of a gang's first instruction.
    entry: usize,
    start: usize,
    frame_bytes: usize,
    /// The code holds their addresses.
    _steps: Vec<Step>,
}

impl Native {
    /// `None` if the code is huge, or the system refuses to run it.
    pub fn new(code: &Code, lanes: u32) -> Option<Self> {
        let mut function = select::function(code, lanes)?;
        live::remove_dead(&mut function.insts, function.registers.len());
        let banks = Vec::from_iter(function.registers.iter().map(|register| register.bank()));
        live::forward_copies(&mut function.insts, &banks);
        coalesce::merge_copies(&mut function.insts, banks.len());
        let allocation = allocate::registers(&function);
        let image = encode::function(&function, &allocation);
        Some(Self {
            pages: Pages::new(&image.bytes)?,
            entry: image.entry,
            start: image.start,
            frame_bytes: allocation.frame_bytes,
            _steps: function.steps,
        })
    }
}

impl Routine for Native {
    fn frame_bytes(&self) -> usize {
        self.frame_bytes
    }

    fn start(&self) -> usize {
        self.pages.at(self.start).expose_provenance()
    }

    unsafe fn run(&self, first: *mut Header, _: Option<&Observer>) {
        type Entry = unsafe extern "sysv64" fn(*mut Header);
        // SAFETY: `encode` has put a function of this type there, for a processor like this one. It does
        // what the lane code does, for which the caller vouches.
        unsafe { std::mem::transmute::<*const u8, Entry>(self.pages.at(self.entry))(first) }
    }
}
