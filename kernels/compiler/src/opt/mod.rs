//! The optimiser's passes. [`passes`](crate::passes) has their order.
//!
//! The drivers' compilers schedule, allocate registers and hoist invariants well. They do not know that
//! sizes fit 32 bits, nor that a bounds check nearly never fails, so these passes use those two facts.

pub(crate) mod addresses;
pub(crate) mod alignment;
pub(crate) mod arrays;
pub(crate) mod dead;
pub(crate) mod defaults;
pub(crate) mod divisions;
pub(crate) mod eval;
pub(crate) mod fuse;
mod interval;
pub(crate) mod join;
mod needs;
pub(crate) mod premises;
mod ragged;
pub(crate) mod simplify;
pub(crate) mod sink;
pub(crate) mod surplus;
pub(crate) mod volatile;

pub(crate) use interval::Interval;
