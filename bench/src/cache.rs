//! Loading source in a fresh process, with an empty cache and with a full one.
//!
//! The drivers' own caches are off. A child opens its device, times `load` and the kernel's look-up,
//! and then runs the kernel to check it.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use kernarg::{Code, Device, Grid, Runtime};

use crate::report::{Contender, Effort, Report, Result};

/// Holds the name of the source that a child is to load.
const CHILD: &str = "KERNARG_BENCH_LOAD";

const ONE_LINE: &str = "KERNEL void run(GLOBAL float *data) { data[0] = 1.0f; }";
/// Eight kernels of the size and kind that a small solver has.
const SOLVER: &str = "
#define FORCES(name, ORDER) KERNEL void name(GLOBAL float *x, GLOBAL float *force, int n, float dt) { \\
    int i = ITEM; \\
    float sum = 0.0f; \\
    for (int j = 0; j < n; j++) { \\
        float d = x[j] - x[i], r = sqrt(d * d + 1e-6f), term = exp(-r) * sin(d * dt); \\
        for (int k = 0; k < ORDER; k++) term = term * log(r + 1.0f + k) + cos(term); \\
        sum += term * pow(r, -1.5f); \\
    } \\
    force[i] = sum; \\
}
FORCES(order1, 1) FORCES(order2, 2) FORCES(order3, 3) FORCES(order4, 4)
FORCES(order5, 5) FORCES(order6, 6) FORCES(order7, 7)
KERNEL void run(GLOBAL float *data) { data[0] = exp(data[0]); }";
const SOURCES: [(&str, &str); 2] = [("1 line", ONE_LINE), ("8 kernels", SOLVER)];

pub fn run(report: &mut Report) -> Result {
    if let Some(wanted) = std::env::var_os(CHILD) {
        let (_, source) = SOURCES
            .iter()
            .find(|(name, _)| wanted == *name)
            .ok_or("no such source")?;
        report.note(load(source)?.as_nanos().to_string());
        return Ok(());
    }
    // Every runtime is opened before any compiler, since Debian's comgr shuts PoCL out.
    let listed =
        [Runtime::Cuda, Runtime::Hsa, Runtime::OpenCl].map(|runtime| (runtime, runtime.devices()));
    for (runtime, devices) in listed {
        let mut usable: Vec<_> = devices
            .unwrap_or_default()
            .into_iter()
            .enumerate()
            .collect();
        usable.retain(|(_, device)| device.supports(&code(ONE_LINE)));
        usable.dedup_by_key(|(_, device)| device.properties().architecture.clone());
        if usable.is_empty() {
            report.note(format!(
                "cache: skipped {runtime}, which has no device or no compiler"
            ));
        }
        for (index, device) in usable {
            report.note(format!("cache: {runtime} {index} is {}", device.name()));
            for (name, _) in SOURCES {
                let full = tempfile::tempdir()?;
                let child = |cache: &Path| in_child(runtime, index, name, cache);
                child(full.path())?;
                let contenders = vec![
                    Contender::timed("from the cache", || child(full.path())),
                    Contender::timed("compiled", || child(tempfile::tempdir()?.path())),
                ];
                report.compare(
                    &format!("load {name}, {runtime} {index}"),
                    Effort {
                        rounds: 3,
                        operations: 1,
                    },
                    contenders,
                )?;
            }
        }
    }
    Ok(())
}

fn code(source: &str) -> Code {
    let opencl_c = Code::opencl_c(source)
        .define("KERNEL", "kernel")
        .define("GLOBAL", "global")
        .define("ITEM", "get_global_id(0)");
    let cuda_c = Code::cuda_c(source)
        .define("KERNEL", "extern \"C\" __global__")
        .define("GLOBAL", "")
        .define("ITEM", "blockIdx.x * blockDim.x + threadIdx.x");
    opencl_c.or(cuda_c)
}

fn in_child(runtime: Runtime, index: usize, source: &str, cache: &Path) -> Result<Duration> {
    let output = Command::new(std::env::current_exe()?)
        .args(["--json", "cache"])
        .envs([
            (CHILD, source),
            ("KERNARG_RUNTIME", runtime.name()),
            ("KERNARG_DEVICE", &index.to_string()),
            ("KERNARG_CACHE", "on"),
        ])
        .envs([
            ("CUDA_CACHE_DISABLE", "1"),
            ("POCL_KERNEL_CACHE", "0"),
            ("AMD_COMGR_CACHE", "0"),
        ])
        .env("KERNARG_CACHE_DIR", cache)
        .env("POCL_CACHE_DIR", cache.join("pocl"))
        .output()?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let note = report["notes"][0]
        .as_str()
        .unwrap_or("the child reported nothing");
    Ok(Duration::from_nanos(note.parse().map_err(|_| note)?))
}

fn load(source: &str) -> Result<Duration> {
    let device = Device::best()?;
    let queue = device.queue()?;
    let mut data = queue.zeros::<f32>(1)?;
    queue.wait()?;

    let start = Instant::now();
    let kernel = device.load(&code(source))?.kernel("run")?;
    let time = start.elapsed();

    // SAFETY: `run` touches one float.
    unsafe { queue.launch(&kernel, Grid::groups(1, 1), (&mut data,))? };
    if queue.download(&data)? != [1.0] {
        return Err("the kernel gave a wrong result".into());
    }
    Ok(time)
}
