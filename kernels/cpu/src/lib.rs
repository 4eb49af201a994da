//! Runs kernarg's kernels on the host, vectorised and on all cores.
//!
//! This crate is a private part of `kernarg`, which pins its exact version. The compiler lowers a
//! kernel to [lane code](kernarg_compiler::lanes), in which a *gang* of items runs in step. An
//! [`Engine`] runs that code, and a [`Program`] deals a launch's gangs and groups out to threads.
//!
//! Where it can, the crate writes machine code. That is what makes a kernel as fast as a compiled loop
//! whatever the profile that this crate was built in, and the code is so regular that it needs no
//! compiler library.

#[cfg(all(target_arch = "x86_64", any(unix, windows), not(miri)))]
mod avx2;
mod engine;
mod frame;
mod launch;
mod live;
mod portable;
mod program;
mod sink;
mod tally;
mod width;
mod worker;

pub use engine::Engine;
pub use launch::{Grid, Threads};
pub use program::{Observer, Options, Program};
