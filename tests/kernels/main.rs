//! The kernel language, on every device present.

#![forbid(unsafe_op_in_unsafe_fn)]

#[macro_use]
mod support;

mod control;
mod faults;
mod groups;
mod launches;
mod numbers;
mod values;

fn main() -> std::process::ExitCode {
    let parts = [
        control::cases,
        faults::cases,
        groups::cases,
        launches::cases,
        numbers::cases,
        values::cases,
    ];
    kernarg_tests::main(&[], || parts.iter().flat_map(|cases| cases()).collect())
}
