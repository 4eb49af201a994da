//! Runs a case on a device, as foreign code.

use std::time::Duration;

use kernarg::{Buffer, Code, Device, DeviceKind, Grid, Kernargs, Kernel, Runtime};
use kernarg_compiler::testing::{Case, Fault, Launch, Outcome};
use kernarg_compiler::{FaultRecord, OpenCl, Param, Program, Target, Type};

/// The interpreter ends each launch within milliseconds, but some drivers compile when they launch.
const PATIENCE: Duration = Duration::from_secs(300);

pub fn check(device: &Device, seed: u64, case: &Case) -> Result<(), String> {
    let properties = device.properties();
    let target = match device.runtime() {
        // A GPU also runs what is written for older ones.
        Runtime::Cuda => {
            let own = properties
                .architecture
                .trim_start_matches("sm_")
                .parse::<u32>();
            let sm = own
                .map_err(|error| error.to_string())?
                .min([u32::MAX, u32::MAX, 60, 35][seed as usize % 4]);
            Target::Ptx { sm }
        }
        _ => Target::OpenCl(OpenCl {
            offsets: !properties.pointers,
            f64: properties.f64,
            item_loops: properties.architecture.to_lowercase().contains("pocl"),
        }),
    };
    let program = case
        .kernel
        .compile(target, case.index_width)
        .map_err(|error| error.to_string())?;
    let code = match target {
        Target::Ptx { .. } => Code::ptx(&program.source),
        Target::OpenCl(_) => Code::opencl_c(&program.source).flag(Program::EXACT_DIVISION),
    };
    let module = device.load(&code.optimize(properties.kind != DeviceKind::Simulator));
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
    })
}

fn run(
    kernel: &Kernel,
    program: &Program,
    case: &Case,
    launch: &Launch,
) -> kernarg::Result<Outcome> {
    let queue = kernel.device().queue()?;
    let upload = |bytes: &Vec<u8>| queue.upload(bytes);
    let mut buffers = launch
        .buffers
        .iter()
        .map(upload)
        .collect::<kernarg::Result<Vec<Buffer<u8>>>>()?;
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
            .collect::<kernarg::Result<_>>()?,
        faults: Vec::from_iter(fault),
    })
}
