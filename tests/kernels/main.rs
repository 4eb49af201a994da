//! The kernel language, on every device present.

#![forbid(unsafe_op_in_unsafe_fn)]

#[macro_use]
mod support;

mod barriers;
mod control;
mod derive;
mod drivers;
mod exports;
mod faults;
mod groups;
mod launches;
mod numbers;
mod printing;
mod values;

#[global_allocator]
static HEAP: kernarg_tests::CountingHeap = kernarg_tests::CountingHeap;

fn main() -> std::process::ExitCode {
    let parts = [
        barriers::cases,
        control::cases,
        derive::cases,
        drivers::cases,
        exports::cases,
        faults::cases,
        groups::cases,
        launches::cases,
        numbers::cases,
        printing::cases,
        values::cases,
    ];
    kernarg_tests::main(&[("print", launches::print)], || {
        parts.iter().flat_map(|cases| cases()).collect()
    })
}
