//! The vendors' compilers accept what the writers make. No GPU is needed.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use kernarg::Definition;
use kernarg_tests::{Outcome, cuda_tools, missing};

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

/// Runs `tool` on each source, and requires that it has nothing to complain of. The `options` end
/// with what stands before the file.
fn accepts(
    tool: impl AsRef<Path>,
    options: &str,
    extension: &str,
    source: impl Fn(usize, Definition) -> kernarg::Result<String>,
) -> Outcome {
    let folder = tempfile::tempdir()?;
    for (number, definition) in definitions().into_iter().enumerate() {
        let file = format!("{}.{extension}", definition.name());
        std::fs::write(folder.path().join(&file), source(number, definition)?)?;
        let [said, log] = run(tool.as_ref(), &format!("{options} {file}"), folder.path())?;
        assert!(
            log.is_empty() && !said.contains("warning"),
            "{options} {file}: {said}{log}"
        );
    }
    Ok(())
}

/// The standard output and error of `tool`, which must succeed.
pub fn run(tool: &Path, options: &str, folder: &Path) -> Outcome<[String; 2]> {
    let mut command = Command::new(tool);
    let output = command
        .args(options.split(' '))
        .current_dir(folder)
        .output();
    let output =
        output.map_err(|cause| missing("tools", format!("{}: {cause}", tool.display())))?;
    let printed =
        [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
    assert!(output.status.success(), "{command:?}: {}", printed.concat());
    Ok(printed)
}

pub fn ptxas_accepts_the_ptx_for_older_gpus() -> Outcome {
    accepts("ptxas", "-arch sm_90 -O1", "ptx", |number, kernel| {
        kernel.ptx([90, 35, 60][number % 3])
    })
}

/// For the oldest and the newest architecture that it knows.
fn assembles(ptxas: &Path) -> Outcome {
    let [help, _] = run(ptxas, "--help", Path::new("."))?;
    let known = help
        .split('\'')
        .filter_map(|word| word.strip_prefix("sm_")?.parse().ok());
    let known: BTreeSet<u32> = known.collect();
    for sm in [known.first(), known.last()] {
        let sm = *sm.expect("ptxas lists its architectures");
        accepts(ptxas, &format!("-arch sm_{sm} -O1"), "ptx", |_, kernel| {
            kernel.ptx(sm)
        })?;
    }
    Ok(())
}

pub fn ptxas_11_accepts_all_the_ptx() -> Outcome {
    assembles(&cuda_tools(11)?.join("ptxas"))
}

pub fn ptxas_12_accepts_all_the_ptx() -> Outcome {
    assembles(&cuda_tools(12)?.join("ptxas"))
}

pub fn the_installed_ptxas_accepts_all_the_ptx() -> Outcome {
    assembles(Path::new("ptxas"))
}

/// Of those that it compiles for, this GPU has `f64`.
pub fn intel_s_compiler_accepts_all_the_opencl_c() -> Outcome {
    accepts("ocloc", "compile -device skl -file", "cl", |_, kernel| {
        kernel.opencl_c()
    })
}

pub fn clang_accepts_all_the_opencl_c_for_amd() -> Outcome {
    let options =
        "-target amdgcn-amd-amdhsa -mcpu=gfx900 -cl-std=CL1.2 -nogpulib -O0 -c -emit-llvm";
    accepts("clang-19", options, "cl", |_, kernel| kernel.opencl_c())
}
