//! The portable API, on every device present.

mod argument_kinds;
mod arguments;
mod boxes;
mod buffers;
mod callbacks;
mod devices;
mod dlpack;
mod errors;
mod events;
mod faults;
mod foreign;
mod graph_memory;
mod graph_order;
mod graphs;
mod held;
mod images;
mod launches;
mod libraries;
mod lifetimes;
mod model;
mod ordering;
mod pools;
mod spans;
mod streams;
mod traces;
mod tuning;
mod workers;

use std::process::ExitCode;

use kernarg_tests::CountingHeap;

#[global_allocator]
static HEAP: CountingHeap = CountingHeap;

fn main() -> ExitCode {
    kernarg_tests::main()
}
