//! Runs a case on the engines of the `cpu` device.

use kernarg_compiler::Param;
use kernarg_compiler::testing::{Case, Fault, Launch, Outcome};
use kernarg_cpu::{Engine, Grid, Options, Program, Threads};

/// Tries each engine of this host with each number of lanes.
pub fn check(case: &Case) -> Result<(), String> {
    for &engine in Engine::available() {
        for lanes in [1, 8, 16, 32] {
            let options = Options {
                engine,
                lanes: Some(lanes),
                observer: None,
            };
            let program = Program::new(&case.kernel, case.index_width, options);
            let program = program.map_err(|error| error.to_string())?;
            for (launch, expected) in &case.launches {
                case.compare(expected, &run(&program, case, launch))
                    .map_err(|how| format!("on {engine:?} with {lanes} lanes, {how}"))?;
            }
        }
    }
    Ok(())
}

fn run(program: &Program, case: &Case, launch: &Launch) -> Outcome {
    let aligned = |bytes: &Vec<u8>| bytemuck::pod_collect_to_vec::<u8, u128>(bytes);
    let mut buffers = Vec::from_iter(launch.buffers.iter().map(aligned));
    let mut arguments = Vec::new();
    for &param in program.params() {
        let bits = match param {
            Param::Pointer(n) => buffers[n].as_mut_ptr().expose_provenance() as u64,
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
        cores: 1,
        share: |_, work| work(),
    };
    // SAFETY: the interpreter has run this launch, and found every access inside its buffer.
    let fault = unsafe { program.run(grid, &arguments, threads) }.err();
    let bytes = |(words, before): (&Vec<u128>, &Vec<u8>)| {
        bytemuck::cast_slice(words)[..before.len()].to_vec()
    };
    Outcome {
        buffers: buffers.iter().zip(&launch.buffers).map(bytes).collect(),
        faults: Vec::from_iter(fault.map(|fault| Fault {
            site: fault.site,
            index: fault.index,
            length: fault.length,
        })),
    }
}
