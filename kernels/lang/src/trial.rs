//! Holds a device to what the interpreter gives for a random kernel. It serves the tests and `kernarg check`.

use std::time::Duration;

use kernarg_compiler::testing::{Case, Fault, Launch, Outcome};
use kernarg_compiler::{Error, FaultRecord, Param, Program, Target, Type};
use kernarg_core::{Buffer, Device, Grid, Kernargs, Kernel};

use crate::capabilities::target;
use crate::variants::code_of;

/// The interpreter ends each launch within milliseconds, but some drivers compile when they launch.
const PATIENCE: Duration = Duration::from_secs(300);

/// Runs `case` as foreign code, written for no later GPU of NVIDIA's than `newest_sm`. Says whether the device
/// has all that it needs. The `cpu` device never has.
///
/// # Errors
/// How the device's result differs, or why it gave none, and then the source.
pub fn check(device: &Device, case: &Case, newest_sm: u32) -> Result<bool, String> {
    let target = match target(device) {
        Some(Target::Ptx { sm }) => Target::Ptx {
            sm: sm.min(newest_sm),
        },
        Some(target) => target,
        None => return Ok(false),
    };
    let program = match case.kernel.compile(target, case.index_width) {
        Err(Error::Unsupported(_))
            if !(device.properties().f64 && device.properties().atomics_64) =>
        {
            return Ok(false);
        }
        program => program.map_err(|error| error.to_string())?,
    };
    let module = code_of(&program, target, device).and_then(|code| device.load(&code));
    let kernel = module.and_then(|module| module.kernel(&program.entry));
    let with_source = |how: String| format!("{how}\n{}", program.source);
    let kernel = kernel.map_err(|error| with_source(error.to_string()))?;
    case.launches.iter().try_for_each(|(launch, expected)| {
        if !launch.meets(&case.kernel, &program.premises) {
            return Ok(());
        }
        let found = run(&kernel, &program, case, launch).map_err(|error| error.to_string());
        found
            .and_then(|found| case.compare(expected, &found))
            .map_err(with_source)
    })?;
    Ok(true)
}

fn run(
    kernel: &Kernel,
    program: &Program,
    case: &Case,
    launch: &Launch,
) -> kernarg_core::Result<Outcome> {
    let queue = kernel.device().queue()?;
    let upload = |bytes: &Vec<u8>| queue.upload(bytes);
    let mut buffers = launch
        .buffers
        .iter()
        .map(upload)
        .collect::<kernarg_core::Result<Vec<Buffer<u8>>>>()?;
    let mut record = queue.zeros::<u8>(FaultRecord::SIZE)?;
    let tables = queue.upload(&program.tables)?;
    {
        let mut unused: Vec<_> = buffers.iter_mut().chain([&mut record]).map(Some).collect();
        let mut args = Kernargs::new();
        for &param in &program.params {
            let bits = launch.bits(&case.kernel, param);
            match (param, bits) {
                (Param::Pointer(n), _) => args.push(unused[n].take().unwrap()),
                (Param::FaultRecord, _) => args.push(unused[launch.buffers.len()].take().unwrap()),
                (Param::Tables, _) => args.push(&tables),
                (Param::Offset(_), _) => args.push(0u64),
                (Param::KernelId, _) => args.push(0u32),
                (Param::Scalar(_, Type::F32), Some(bits)) => args.push(f32::from_bits(bits as u32)),
                (Param::Scalar(_, Type::F64), Some(bits)) => args.push(f64::from_bits(bits)),
                (Param::Scalar(_, ty), Some(bits)) if ty.size() == 1 => args.push(bits as u8),
                (Param::Scalar(_, ty), Some(bits)) if ty.size() == 2 => args.push(bits as u16),
                (Param::Scalar(_, ty), Some(bits)) if ty.size() == 4 => args.push(bits as u32),
                _ => args.push(bits.unwrap_or_else(|| panic!("no case has {param:?}"))),
            };
        }
        let grid = Grid::groups(
            launch.groups().map(|n| n as usize),
            launch.group.map(|n| n as usize),
        );
        // SAFETY: the interpreter has run this launch, and found every access inside its buffer.
        unsafe { queue.launch(kernel, grid, &args)? };
    }
    if !queue.record()?.wait_timeout(PATIENCE)? {
        // Dropping the queue would wait for it.
        eprintln!("{} does not end\n{}", program.entry, program.source);
        std::process::abort();
    }
    let fault = FaultRecord::read(queue.download(&record)?[..].try_into().unwrap());
    let fault = fault.map(
        |FaultRecord {
             site,
             index,
             length,
             ..
         }| Fault {
            site,
            index,
            length,
        },
    );
    Ok(Outcome {
        buffers: buffers
            .iter()
            .map(|buffer| queue.download(buffer))
            .collect::<kernarg_core::Result<_>>()?,
        faults: Vec::from_iter(fault),
    })
}
