//! The kernel language, on every device present.

#![forbid(unsafe_op_in_unsafe_fn)]

#[macro_use]
mod support;

mod barriers;
mod conditions;
mod control;
mod derive;
mod drivers;
mod exports;
mod faults;
mod groups;
mod inference;
mod launches;
mod messages;
mod names;
mod numbers;
mod order;
mod printing;
mod sizes;
mod values;

#[global_allocator]
static HEAP: kernarg_tests::CountingHeap = kernarg_tests::CountingHeap;

fn main() -> std::process::ExitCode {
    kernarg_tests::main()
}
