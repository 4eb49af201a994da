//! The search for NVIDIA's libraries: where pip and conda put them, and which versions serve.

use kernarg_harness::{Outcome, cases, skip};

use crate::sandbox::{CUDA, Sandbox, driver};

/// The source of a library whose function `name` gives `version`.
fn library(name: &str, version: [u32; 3]) -> String {
    let [major, minor, patch] = version;
    format!(
        "int {name}(int part, int *value) {{
             *value = part == 0 ? {major} : part == 1 ? {minor} : {patch};
             return 0;
         }}"
    )
}

fn the_places_of_pip_and_conda_are_searched() -> Outcome {
    if Sandbox::new()?.search("cufft", &[])?.has("found /") {
        return Err(skip("this machine has cuFFT, which may come first"));
    }
    let site = "env/lib/python3.12/site-packages/nvidia";
    let debian = "env/.local/lib/python3.9/dist-packages/nvidia";
    for (variable, value, folder, origin) in [
        ("VIRTUAL_ENV", "env", &*format!("{site}/cufft"), "Python"),
        ("CONDA_PREFIX", "env", &format!("{site}/cu13"), "Python"),
        ("PATH", "env/bin", &format!("{site}/cufft"), "Python"),
        ("HOME", "env", &format!("{debian}/cufft"), "Python"),
        ("PYTHONPATH", "env", "env/nvidia/cufft", "Python"),
        ("CONDA_PREFIX", "env", "env", "CONDA_PREFIX"),
    ] {
        let sandbox = Sandbox::new()?;
        let file = format!("{folder}/lib/libcufft.so.11");
        sandbox.library(&file, &library("cufftGetProperty", [11, 2, 0]))?;
        sandbox.file("env/bin/python3", b"")?;
        let report = sandbox.search("cufft", &[(variable, &sandbox.path(value))])?;
        report.says(&[&format!("found ~/{file} ({origin}")]);
    }
    Ok(())
}

fn a_library_that_needs_a_newer_driver_is_passed_over() -> Outcome {
    for (cuda, found) in [(12_080, 11), (13_000, 12)] {
        let sandbox = Sandbox::new()?;
        let version = format!("int cuDriverGetVersion(int *v) {{ *v = {cuda}; return 0; }}");
        sandbox.library(format!("a/{CUDA}"), &(driver(0) + &version))?;
        for major in [11, 12] {
            let source = library("cufftGetProperty", [major, 1, 0]);
            sandbox.library(format!("a/libcufft.so.{major}"), &source)?;
        }
        let report = sandbox.search("cufft", &[("LD_LIBRARY_PATH", &"a")])?;
        report.says(&[&format!("found ~/a/libcufft.so.{found}")]);
        let reason = "version 12.1.0 is for CUDA 13, but the driver is for 12";
        assert_eq!(report.has(reason), found == 11, "{}", report.0);
    }
    Ok(())
}

fn a_stub_and_a_library_of_cuda_11_are_refused() -> Outcome {
    for (version, reason) in [
        ([0, 0, 0], "like the toolkit's link-time stub"),
        ([10, 2, 10], "is for CUDA 11, and 12 is the oldest served"),
    ] {
        let sandbox = Sandbox::new()?;
        let file = sandbox.library("old.so", &library("curandGetProperty", version))?;
        let report = sandbox.search("curand", &[("KERNARG_CURAND_LIBRARY", &file)])?;
        report.says(&["no usable cuRAND library found", reason]);
    }
    Ok(())
}

cases![
    the_places_of_pip_and_conda_are_searched,
    a_library_that_needs_a_newer_driver_is_passed_over,
    a_stub_and_a_library_of_cuda_11_are_refused,
];
