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
mod names;
mod numbers;
mod order;
mod printing;
mod sizes;
mod values;

#[global_allocator]
static HEAP: kernarg_tests::CountingHeap = kernarg_tests::CountingHeap;

fn main() -> std::process::ExitCode {
    let parts = [
        barriers::cases,
        conditions::cases,
        control::cases,
        derive::cases,
        drivers::cases,
        exports::cases,
        faults::cases,
        groups::cases,
        inference::cases,
        launches::cases,
        names::cases,
        numbers::cases,
        order::cases,
        printing::cases,
        sizes::cases,
        values::cases,
    ];
    kernarg_tests::main(&[("print", launches::print)], || {
        parts.iter().flat_map(|cases| cases()).collect()
    })
}
