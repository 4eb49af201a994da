//! The portable API, on every device present.

mod arguments;
mod boxes;
mod buffers;
mod devices;
mod dlpack;
mod events;
mod foreign;
mod graphs;
mod launches;
mod lifetimes;
mod model;
mod ordering;
mod pools;
mod spans;

use std::process::ExitCode;

use kernarg_tests::CountingHeap;

#[global_allocator]
static HEAP: CountingHeap = CountingHeap;

fn main() -> ExitCode {
    let roles = [
        devices::ROLES,
        lifetimes::ROLES,
        model::ROLES,
        dlpack::ROLES,
        pools::ROLES,
        spans::ROLES,
    ]
    .concat();
    kernarg_tests::main(&roles, || {
        let modules = [
            arguments::cases,
            boxes::cases,
            buffers::cases,
            devices::cases,
            dlpack::cases,
            events::cases,
            graphs::cases,
            launches::cases,
            lifetimes::cases,
            model::cases,
            ordering::cases,
            pools::cases,
            spans::cases,
        ];
        modules.into_iter().flat_map(|cases| cases()).collect()
    })
}
