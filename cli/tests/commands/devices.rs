//! `kernarg info` and `kernarg doctor`.

use std::process::Command;

use kernarg::{Device, Runtime};
use kernarg_harness::{CLibrary, Outcome, cases, missing, skip};
use serde_json::Value;

use crate::{fails, kernarg, scratch, stdout};

/// The command with no steering variables, on a machine that seems to have no GPU runtime.
fn bare(arguments: &[&str]) -> Command {
    let mut command = kernarg(&[]);
    command
        .args(arguments)
        .env_remove("KERNARG_RUNTIME")
        .env_remove("KERNARG_DEVICE");
    for library in ["CUDA", "NVRTC", "HSA", "COMGR", "OPENCL"] {
        command.env(format!("KERNARG_{library}_LIBRARY"), "absent.so");
    }
    command
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let rest = parts
        .iter()
        .try_fold(text, |rest, part| Some(rest.split_once(part)?.1));
    assert!(rest.is_some(), "{parts:?} are not all in:\n{text}");
}

fn info_gives_what_the_library_sees_in_both_forms() -> Outcome {
    let json: Value = serde_json::from_str(&stdout(&mut kernarg(&[&"info", &"--json"]))?)?;
    let text = stdout(&mut kernarg(&[&"info"]))?;
    let (devices, best) = (Device::all()?, Device::best()?);
    assert_eq!(json.as_array().map(Vec::len), Some(devices.len()));
    for ((index, device), block) in devices.iter().enumerate().zip(text.split("\n\n")) {
        let (listed, properties) = (&json[index], device.properties());
        assert_eq!(listed["name"], device.name());
        assert_eq!(listed["default"], *device == best);
        assert_eq!(
            listed["max_shared_memory_bytes"],
            properties.max_shared_memory
        );
        let uuid = listed["uuid"]
            .as_str()
            .map(|uuid| u128::from_str_radix(&uuid.replace('-', ""), 16));
        assert_eq!(uuid.transpose()?, properties.uuid.map(u128::from_be_bytes));

        let [x, y, z] = properties.max_group_size;
        let heading = format!("{index}: {}", device.name());
        let group = format!("max group size     {x} x {y} x {z}\n");
        assert_in_order(block, &[&heading, device.runtime().name(), "iB\n", &group]);
        assert_eq!(block.contains("(default)"), *device == best);
    }
    Ok(())
}

fn with_no_runtime_the_cpu_is_listed_and_the_rest_explained() -> Outcome {
    let json: Value = serde_json::from_str(&stdout(&mut bare(&["info", "--json"]))?)?;
    assert_eq!(
        (&json[0]["runtime"], &json[1]),
        (&"cpu".into(), &Value::Null)
    );
    assert_in_order(
        &stdout(&mut bare(&["doctor"]))?,
        &[
            "cuda\n",
            "no CUDA driver found",
            "absent.so (KERNARG_CUDA_LIBRARY): not found",
            "Set KERNARG_CUDA_LIBRARY",
            "no NVRTC library found",
            "hsa\n",
            "no HSA runtime found",
            "comgr",
            "hsakmt",
            "ext64",
            "opencl\n",
            "no OpenCL library found",
            "cpu\n",
            "runs a kernel",
            "Programs will use",
            "through cpu.",
        ],
    );
    Ok(())
}

fn a_runtime_that_is_named_and_absent_is_an_error() -> Outcome {
    for command in ["info", "doctor"] {
        fails(
            bare(&[command]).env("KERNARG_RUNTIME", "CUDA"),
            "no CUDA driver found",
        )?;
        fails(
            bare(&[command]).env("KERNARG_RUNTIME", "metal"),
            "`metal` is not a runtime",
        )?;
    }
    Ok(())
}

fn verbose_lists_the_places_for_optional_libraries() -> Outcome {
    const PLACE: &str = "absent.so (KERNARG_NVRTC_LIBRARY)";
    assert!(!stdout(&mut bare(&["doctor"]))?.contains(PLACE));
    assert!(stdout(&mut bare(&["doctor", "--verbose"]))?.contains(PLACE));
    Ok(())
}

fn doctor_outlives_a_driver_that_crashes() -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err(skip("the stand-in driver is built as on Linux"));
    }
    let folder = scratch()?;
    let driver = folder.path().join("driver.so");
    let source = "int cuInit(unsigned flags) { __builtin_trap(); }";
    CLibrary::new(&[("driver.c", source)]).build_at(&driver)?;
    let mut doctor = bare(&["doctor"]);
    let report = stdout(
        doctor
            .env("KERNARG_CUDA_LIBRARY", driver)
            .env("KERNARG_RUNTIME", "cpu"),
    )?;
    assert_in_order(
        &report,
        &[
            "cuda\n",
            "it ended the process (signal",
            "cpu\n",
            "runs a kernel",
        ],
    );
    Ok(())
}

fn doctor_runs_a_kernel_on_each_opencl_device_or_says_that_there_is_no_platform() -> Outcome {
    let devices = Runtime::OpenCl
        .devices()
        .map_err(|error| missing("opencl", error))?;
    let mut doctor = bare(&["doctor"]);
    doctor.env_remove("KERNARG_OPENCL_LIBRARY");
    let report = stdout(&mut doctor)?;
    for device in devices {
        assert_in_order(
            &report,
            &[
                "opencl\n  library",
                device.name(),
                "runs a kernel",
                "\ncpu\n",
            ],
        );
    }
    if cfg!(target_os = "linux") {
        let empty = scratch()?;
        let report = stdout(
            doctor
                .env("OCL_ICD_VENDORS", empty.path())
                .env_remove("OCL_ICD_FILENAMES"),
        )?;
        assert_in_order(
            &report,
            &["opencl\n  library", "problem", "platform", "\ncpu\n"],
        );
    }
    Ok(())
}

cases![
    info_gives_what_the_library_sees_in_both_forms,
    with_no_runtime_the_cpu_is_listed_and_the_rest_explained,
    a_runtime_that_is_named_and_absent_is_an_error,
    verbose_lists_the_places_for_optional_libraries,
    doctor_outlives_a_driver_that_crashes,
    doctor_runs_a_kernel_on_each_opencl_device_or_says_that_there_is_no_platform,
];
