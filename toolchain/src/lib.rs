//! Finds and drives the compilers of CUDA C, HIP and OpenCL C.
//!
//! This crate is a private part of `kernarg-build` and of kernarg's wrapper crates, which pin its
//! exact version and re-export what their users need. Its own API may change in any release.
//!
//! A build script and a running program both describe their work as a [`Job`]. They therefore find
//! the same compilers, and give them the same headers and flags.
//!
//! | Feature | Compilers |
//! |---|---|
//! | `nvrtc` | NVRTC |
//! | `programs` | nvcc and clang |
//! | `comgr` | comgr, and the programs |

// With no compiler, nothing reads a job.
#![cfg_attr(
    not(any(feature = "nvrtc", feature = "programs")),
    allow(dead_code, unused_variables)
)]

#[cfg(feature = "programs")]
pub mod amdgpu;
#[cfg(feature = "nvrtc")]
pub mod nvrtc;
pub mod variables;

#[cfg(feature = "programs")]
mod clang;
mod defines;
mod job;
#[cfg(feature = "programs")]
mod nvcc;
mod nvidia;
#[cfg(feature = "programs")]
mod program;
mod version;

pub use job::{Built, Compiler, Goal, Job, Outcome, Source};
pub use version::Version;
