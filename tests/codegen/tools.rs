//! The vendors' compilers accept what the writers make. No GPU is needed.

use std::process::Command;

use kernarg::Definition;
use kernarg_tests::{Outcome, missing};

use crate::{maths, memory, samples};

fn definitions() -> Vec<Definition> {
    let random = samples::SAMPLES.iter().map(|sample| (sample.definition)());
    let maths = [
        maths::all_functions::definition::<f32>(),
        maths::all_functions::definition::<f64>(),
    ];
    random
        .chain(maths)
        .chain(memory::memory_kernels())
        .collect()
}

/// Runs `tool` on each source, and requires that it has nothing to say.
fn accepts(
    tool: &str,
    options: &str,
    extension: &str,
    source: impl Fn(usize, Definition) -> kernarg::Result<String>,
) -> Outcome {
    let folder = tempfile::tempdir()?;
    for (number, definition) in definitions().into_iter().enumerate() {
        let path = folder
            .path()
            .join(definition.name())
            .with_extension(extension);
        std::fs::write(&path, source(number, definition)?)?;
        let mut command = Command::new(tool);
        command
            .args(options.split(' '))
            .arg(&path)
            .arg("-o")
            .arg(folder.path().join("out"));
        let output = command
            .output()
            .map_err(|cause| missing("tools", format!("{tool}: {cause}")))?;
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && log.is_empty(), "{log}");
    }
    Ok(())
}

pub fn ptxas_accepts_all_the_ptx() -> Outcome {
    accepts("ptxas", "-arch sm_90 -O1", "ptx", |number, kernel| {
        kernel.ptx([90, 35, 60][number % 3])
    })
}

pub fn clang_accepts_all_the_opencl_c_for_amd() -> Outcome {
    let options =
        "-target amdgcn-amd-amdhsa -mcpu=gfx900 -cl-std=CL1.2 -nogpulib -O0 -c -emit-llvm";
    accepts("clang-19", options, "cl", |_, kernel| kernel.opencl_c())
}
