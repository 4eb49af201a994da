//! Each algorithm against the standard library, on every device present.

mod collectives;
mod contract;
mod elements;
mod huge;
mod products;
mod random;
mod reductions;
mod scans;
mod selections;
mod sorts;
mod support;

fn main() -> std::process::ExitCode {
    kernarg_tests::main()
}
