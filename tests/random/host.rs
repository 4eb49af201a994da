//! Runs a case on the engines of the `cpu` device.

use kernarg_compiler::Param;
use kernarg_compiler::testing::{Case, Fault, Launch, Outcome};
use kernarg_cpu::{Engine, Grid, Options, Program, Threads};

use crate::fenced::{Fenced, Side};

/// Tries each engine of this host with each number of lanes.
pub fn check(seed: u64, case: &Case) -> Result<(), String> {
    for &engine in Engine::available() {
        for lanes in [1, 8, 16, 32] {
            let options = Options {
                engine,
                lanes: Some(lanes),
                observer: None,
            };
            let program = Program::new(&case.kernel, case.index_width, options);
            let program = program.map_err(|error| error.to_string())?;
            for (turn, (launch, expected)) in (seed..).zip(&case.launches) {
                case.compare(expected, &run(&program, case, launch, turn))
                    .map_err(|how| format!("on {engine:?} with {lanes} lanes, {how}"))?;
            }
        }
    }
    Ok(())
}

/// `turn` picks the end at which the buffers are fenced, and the number of threads.
fn run(program: &Program, case: &Case, launch: &Launch, turn: u64) -> Outcome {
    let side = [Side::Start, Side::End][turn as usize % 2];
    let buffers = Vec::from_iter(launch.buffers.iter().map(|bytes| Fenced::new(bytes, side)));
    let mut arguments = Vec::new();
    for &param in program.params() {
        let bits = match param {
            Param::Pointer(n) => buffers[n].address(),
            _ => launch.bits(&case.kernel, param).unwrap(),
        };
        let size = param.ty().size() as usize;
        arguments.resize(arguments.len().next_multiple_of(size), 0);
        arguments.extend(&bits.to_le_bytes()[..size]);
    }
    let grid = Grid {
        items: launch.items,
        group: launch.group,
        first_group: launch.first_group,
    };
    let threads = Threads {
        cores: if turn.is_multiple_of(3) { 2 } else { 1 },
        share: |count, work| {
            std::thread::scope(|scope| {
                (1..count).for_each(|_| drop(scope.spawn(work)));
                work();
            });
        },
    };
    // SAFETY: the interpreter has run this launch, and found every access inside its buffer.
    let fault = unsafe { program.run(grid, &arguments, threads) }.err();
    Outcome {
        buffers: buffers.iter().map(Fenced::to_vec).collect(),
        faults: Vec::from_iter(fault.map(|fault| Fault {
            site: fault.site,
            index: fault.index,
            length: fault.length,
        })),
    }
}
