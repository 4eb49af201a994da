//! The kernel language, on every device present.

#![forbid(unsafe_op_in_unsafe_fn)]

#[macro_use]
mod support;

mod arguments;
mod atomics;
mod barriers;
mod bf16;
mod bytes;
mod closures;
mod conditions;
mod control;
mod crates;
mod debugging;
mod derive;
mod drivers;
mod enums;
mod exports;
mod faults;
mod floats;
mod groups;
mod inference;
mod integers;
mod iterators;
mod launches;
mod lists;
mod messages;
mod methods;
mod names;
mod narrow;
mod numbers;
mod operators;
mod order;
mod panics;
mod patterns;
mod premises;
mod printing;
mod references;
mod refusals;
mod resources;
mod shared;
mod sizes;
mod slices;
mod subgroups;
mod targets;
mod tiles;
mod traits;
mod values;

#[global_allocator]
static HEAP: kernarg_tests::CountingHeap = kernarg_tests::CountingHeap;

fn main() -> std::process::ExitCode {
    kernarg_tests::main()
}
