//! The portable API, on every device present.

mod arguments;
mod boxes;
mod buffers;
mod callbacks;
mod devices;
mod dlpack;
mod events;
mod faults;
mod foreign;
mod graphs;
mod held;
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
        callbacks::ROLES,
        devices::ROLES,
        events::ROLES,
        faults::ROLES,
        graphs::ROLES,
        lifetimes::ROLES,
        model::ROLES,
        dlpack::ROLES,
        ordering::ROLES,
        pools::ROLES,
        spans::ROLES,
    ]
    .concat();
    kernarg_tests::main(&roles, || {
        let modules = [
            arguments::cases,
            boxes::cases,
            buffers::cases,
            callbacks::cases,
            devices::cases,
            dlpack::cases,
            events::cases,
            faults::cases,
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
