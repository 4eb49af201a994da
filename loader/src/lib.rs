//! Finds and opens a GPU runtime's shared library, and says why it could not.
//!
//! This is the common part of `kernarg-cuda-sys` and the other raw crates of kernarg, which
//! re-export all that their users need: [`LoadError`] when a search fails, and [`Library`] when it
//! succeeds.
//!
//! A search tries, in order:
//!
//! 1. the file that the library's own variable names, such as `KERNARG_CUDA_LIBRARY`, and then
//!    nothing else;
//! 2. each folder in `LD_LIBRARY_PATH` (`DYLD_LIBRARY_PATH` on macOS);
//! 3. the system's loader, and after it on Windows each folder in `PATH`;
//! 4. the SDK that a variable such as `ROCM_PATH` names, and the vendor's usual folders;
//! 5. for NVIDIA's libraries, the packages that pip has installed.
//!
//! In each place, versioned names come first. A candidate that opens but is of no use is closed
//! again, since it would otherwise answer every later request for its soname.

mod elf;
mod inspect;
mod llvm;
#[doc(hidden)]
pub mod macros;
mod os;
mod places;
mod python;
mod report;
mod search;
mod table;

pub use report::{Attempt, Failure, Library, LoadError, Origin};

// For the -sys crates alone.
#[doc(hidden)]
pub use {
    bitflags::bitflags,
    llvm::{veto_comgr, veto_opencl},
    os::open_beside,
    search::Search,
    table::{Function, Symbols, Table, required},
};
