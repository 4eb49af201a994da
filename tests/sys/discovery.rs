//! Which library is taken, and what is said of the others. The machine may have real runtimes too.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use kernarg_harness::{Outcome, cases, skip};

use crate::sandbox::{CUDA, Sandbox, driver, hsa_runtime};

const OVERRIDE: &str = "KERNARG_CUDA_LIBRARY";

/// Checks the reason given for `bad/libcuda.so.1`, and that a driver after it is still found.
fn passed_over(sandbox: &Sandbox, reason: &str) -> Outcome {
    sandbox.library("good/libcuda.so.1", &driver(0))?;
    let report = sandbox.search_path(&["bad", "good"])?;
    let line = format!("~/bad/libcuda.so.1 (LD_LIBRARY_PATH): {reason}");
    report.says(&[
        "found ~/good/libcuda.so.1",
        &line,
        "maps ~/good/libcuda.so.1",
    ]);
    report.never_says("maps ~/bad");

    // With nothing after it, the system's loader comes to the same file.
    sandbox.search_path(&["bad"])?.says(&[&line]);
    let report = sandbox.search("cuda", &[(OVERRIDE, &sandbox.path("bad/libcuda.so.1"))])?;
    report.says(&["no usable CUDA driver found", reason]);
    Ok(())
}

fn bad_file(bytes: impl FnOnce(Vec<u8>) -> Vec<u8>, reason: &str) -> Outcome {
    let sandbox = Sandbox::new()?;
    let whole = fs::read(sandbox.library(CUDA, &driver(0))?)?;
    sandbox.file("bad/libcuda.so.1", &bytes(whole))?;
    passed_over(&sandbox, reason)
}

fn bad_library(source: &str, reason: &str) -> Outcome {
    let sandbox = Sandbox::new()?;
    sandbox.library("bad/libcuda.so.1", source)?;
    passed_over(&sandbox, reason)
}

fn patched(offset: usize, byte: u8) -> impl FnOnce(Vec<u8>) -> Vec<u8> {
    move |mut bytes| {
        bytes[offset] = byte;
        bytes
    }
}

fn an_empty_file_is_passed_over() -> Outcome {
    bad_file(|_| Vec::new(), "an empty file")
}

fn a_linker_script_is_passed_over() -> Outcome {
    bad_file(|_| b"INPUT(libcuda.so.1)".to_vec(), "not a shared library")
}

fn a_truncated_library_is_passed_over_without_a_crash() -> Outcome {
    bad_file(|bytes| bytes[..2000].to_vec(), "truncated: 2000 bytes")?;
    bad_file(|bytes| bytes[..9].to_vec(), "file too short")
}

fn a_library_for_another_architecture_is_passed_over() -> Outcome {
    bad_file(patched(18, 243), "wrong architecture: built for riscv64")?;
    bad_file(patched(4, 1), "wrong architecture: built for 32 bits")
}

fn a_folder_a_pipe_and_a_dangling_link_are_passed_over() -> Outcome {
    let sandbox = Sandbox::new()?;
    let path = sandbox.path("bad/libcuda.so.1");
    fs::create_dir_all(&path)?;
    passed_over(&sandbox, "a folder")?;
    fs::remove_dir(&path)?;
    std::os::unix::fs::symlink("libcuda.so.470", &path)?;
    passed_over(&sandbox, "a link to libcuda.so.470, which does not exist")?;
    fs::remove_file(&path)?;
    assert!(Command::new("mkfifo").arg(&path).status()?.success());
    passed_over(&sandbox, "not a regular file")
}

fn a_missing_dependency_is_named() -> Outcome {
    let sandbox = Sandbox::new()?;
    let helper = sandbox.library("away/libhelper.so.7", "int helper(void) { return 0; }")?;
    let source = "int helper(void); int cuInit(unsigned flags) { return helper(); }";
    sandbox.library_needing("bad/libcuda.so.1", source, &[&helper])?;
    passed_over(&sandbox, "needs libhelper.so.7, which was not found")
}

fn an_unresolved_symbol_is_an_error_and_not_an_abort() -> Outcome {
    bad_library(
        "int gone(void); int cuInit(unsigned flags) { return gone(); }",
        "undefined symbol: gone",
    )
}

fn a_driver_that_cannot_start_is_closed_and_passed_over() -> Outcome {
    bad_library(
        &driver(34),
        "the toolkit's link-time stub, not a driver (cuInit gave CUDA_ERROR_STUB_LIBRARY)",
    )?;
    bad_library(&driver(803), "its version is not the kernel module's")?;
    bad_library(&driver(100), "it sees no GPU")?;
    bad_library(
        &driver(4321),
        "it cannot start: see whether `nvidia-smi` works (cuInit gave CUresult(4321))",
    )
}

fn another_library_under_the_name_is_passed_over() -> Outcome {
    bad_library("int other;", "has no cuInit: it is some other library")?;
    bad_library(
        "void cudaMalloc(void) {}",
        "has no cuInit: it is the CUDA runtime",
    )
}

fn each_failing_driver_is_named_in_order() -> Outcome {
    let sandbox = Sandbox::new()?;
    for (folder, status) in [("stubs", 34), ("compat", 803), ("wsl", 100)] {
        sandbox.library(format!("{folder}/{CUDA}"), &driver(status))?;
    }
    sandbox.search_path(&["stubs", "compat", "wsl"])?.says(&[
        "~/stubs/",
        "CUDA_ERROR_STUB_LIBRARY",
        "~/compat/",
        "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH",
        "~/wsl/",
        "CUDA_ERROR_NO_DEVICE",
    ]);
    Ok(())
}

fn an_absent_driver_lists_every_place_and_the_remedy() -> Outcome {
    let sandbox = Sandbox::new()?;
    fs::create_dir(sandbox.path("empty"))?;
    let report = sandbox.search_path(&["empty", "gone"])?;
    report.says(&[
        "~/empty/libcuda.so.1 (LD_LIBRARY_PATH): not found",
        "~/empty/libcuda.so (LD_LIBRARY_PATH): not found",
        "~/gone/libcuda.so.1 (LD_LIBRARY_PATH): not found",
    ]);
    if !report.has("no CUDA driver found") {
        return Err(skip("this machine has a CUDA driver"));
    }
    report.says(&[
        "libcuda.so.1 (system loader): not found",
        "/usr/lib/wsl/lib/libcuda.so.1 (usual place): not found",
        "/run/opengl-driver/lib/libcuda.so.1 (usual place): not found",
        "Install the NVIDIA driver",
        "LD_LIBRARY_PATH",
        OVERRIDE,
    ]);
    Ok(())
}

fn the_first_folder_on_the_path_wins() -> Outcome {
    let sandbox = Sandbox::new()?;
    sandbox.library("a/libcuda.so", &driver(0))?;
    sandbox.library("b/libcuda.so.1", &driver(0))?;
    sandbox
        .search_path(&["a", "b"])?
        .says(&["found ~/a/libcuda.so (LD_LIBRARY_PATH)"]);
    sandbox
        .search_path(&["b", "a"])?
        .says(&["found ~/b/libcuda.so.1 (LD_LIBRARY_PATH)"]);
    Ok(())
}

fn the_versioned_name_comes_first() -> Outcome {
    let sandbox = Sandbox::new()?;
    sandbox.library("a/libcuda.so", &driver(0))?;
    sandbox.library("a/libcuda.so.1", &driver(0))?;
    sandbox
        .search_path(&["a"])?
        .says(&["found ~/a/libcuda.so.1 "]);
    Ok(())
}

fn an_empty_entry_does_not_put_the_working_folder_first() -> Outcome {
    let sandbox = Sandbox::new()?;
    sandbox.library(CUDA, &driver(0))?;
    sandbox.library("a/libcuda.so.1", &driver(0))?;
    sandbox
        .search_path(&["", "", "a", ""])?
        .says(&["found ~/a/libcuda.so.1"]);
    Ok(())
}

fn a_folder_listed_twice_is_tried_once() -> Outcome {
    let report = Sandbox::new()?.search_path(&["a", "a/", "a"])?;
    assert_eq!(report.0.matches("~/a/libcuda.so.1").count(), 1);
    Ok(())
}

fn paths_may_be_relative_or_have_spaces_accents_and_any_bytes() -> Outcome {
    let sandbox = Sandbox::new()?;
    for folder in [" my drivers é ".as_bytes(), b"caf\xe9"].map(OsStr::from_bytes) {
        let file = sandbox.library(sandbox.path(folder).join(CUDA), &driver(0))?;
        let found = format!("found ~/{}/{CUDA}", folder.display());
        sandbox
            .search("cuda", &[("LD_LIBRARY_PATH", &folder)])?
            .says(&[&found]);
        sandbox
            .search("cuda", &[(OVERRIDE, &file)])?
            .says(&[&found]);
    }
    Ok(())
}

fn the_override_is_the_only_file_tried() -> Outcome {
    let sandbox = Sandbox::new()?;
    sandbox.library("a/libcuda.so.1", &driver(0))?;
    sandbox.library("mine.so", &driver(0))?;
    let path = sandbox.library_path(&["a"]);
    let search =
        |file: &str| sandbox.search("cuda", &[(OVERRIDE, &file), ("LD_LIBRARY_PATH", &path)]);
    search("mine.so")?.says(&["found ~/mine.so (KERNARG_CUDA_LIBRARY)"]);
    search(CUDA)?.says(&[
        "no CUDA driver found\n  ~/libcuda.so.1 (KERNARG_CUDA_LIBRARY): not found\n  Set KERNARG_CUDA_LIBRARY",
    ]);
    search("")?.says(&["found ~/a/libcuda.so.1"]);
    Ok(())
}

fn every_library_has_an_override() -> Outcome {
    let sandbox = Sandbox::new()?;
    for library in ["cuda", "nvrtc", "hsa", "comgr", "opencl"] {
        let variable = format!("KERNARG_{}_LIBRARY", library.to_uppercase());
        let report = sandbox.search(library, &[(&variable, &"gone.so")])?;
        report.says(&[&format!("~/gone.so ({variable}): not found")]);
    }
    Ok(())
}

fn the_system_loader_s_choice_is_reported_by_its_file() -> Outcome {
    let sandbox = Sandbox::new()?;
    let file = sandbox.library("a/libcuda.so.1", &driver(0))?;
    let report = sandbox.search("cuda", &[("LD_PRELOAD", &file)])?;
    report.says(&["found ~/a/libcuda.so.1 (system loader)"]);
    Ok(())
}

fn rocm_path_is_searched_in_lib_and_lib64() -> Outcome {
    for folder in ["lib", "lib64"] {
        let sandbox = Sandbox::new()?;
        // These hide the machine's own runtime from the system's loader.
        sandbox.file("a/libhsa-runtime64.so.1", b"")?;
        sandbox.file("a/libhsa-runtime64.so", b"")?;
        sandbox.library(
            format!("rocm/{folder}/libhsa-runtime64.so.1"),
            &hsa_runtime(),
        )?;
        let report = sandbox.search("hsa", &[("ROCM_PATH", &"rocm"), ("LD_LIBRARY_PATH", &"a")])?;
        report.says(&[&format!(
            "found ~/rocm/{folder}/libhsa-runtime64.so.1 (ROCM_PATH)"
        )]);
    }
    Ok(())
}

/// A second copy of ROCr in a process could not start.
fn rocm_path_comes_before_the_system_s_runtime_unless_that_is_loaded() -> Outcome {
    let sandbox = Sandbox::new()?;
    let other = sandbox.library("a/libhsa-runtime64.so.1", &hsa_runtime())?;
    sandbox.library("rocm/lib/libhsa-runtime64.so.1", &hsa_runtime())?;
    let report = sandbox.search("hsa", &[("ROCM_PATH", &"rocm")])?;
    report.says(&["found ~/rocm/lib/libhsa-runtime64.so.1 (ROCM_PATH)"]);
    let report = sandbox.search("hsa", &[("ROCM_PATH", &"rocm"), ("LD_PRELOAD", &other)])?;
    report.says(&["found ~/a/libhsa-runtime64.so.1"]);
    Ok(())
}

fn hsa_without_a_signal_function_is_refused() -> Outcome {
    let sandbox = Sandbox::new()?;
    let source = hsa_runtime().replace("hsa_signal_wait_scacquire", "other");
    let file = sandbox.library("old.so", &source)?;
    let report = sandbox.search("hsa", &[("KERNARG_HSA_LIBRARY", &file)])?;
    report.says(&["has no hsa_signal_wait_scacquire, which is required"]);
    Ok(())
}

fn the_libraries_beside_the_hsa_runtime_are_reported() -> Outcome {
    let sandbox = Sandbox::new()?;
    let path: [(_, &dyn AsRef<OsStr>); 1] = [("LD_LIBRARY_PATH", &"a")];
    sandbox.library("a/libhsa-runtime64.so.1", &hsa_runtime())?;
    sandbox.library("a/libhsakmt.so.1", "void hsaKmtOpenKFD(void) {}")?;
    sandbox
        .search("thunk", &path)?
        .says(&["found ~/a/libhsakmt.so.1"]);
    sandbox
        .search("extensions", &path)?
        .says(&["~/a/libhsa-runtime-ext64.so.1 (LD_LIBRARY_PATH): not found"]);
    sandbox.library(
        "a/libhsa-runtime-ext64.so.1",
        "void hsa_ext_program_create(void) {}",
    )?;
    sandbox
        .search("extensions", &path)?
        .says(&["found ~/a/libhsa-runtime-ext64.so.1"]);
    Ok(())
}

fn an_icd_given_as_the_opencl_library_is_called_one() -> Outcome {
    let sandbox = Sandbox::new()?;
    let file = sandbox.library(
        "libvendor.so",
        "void clGetExtensionFunctionAddress(void) {}",
    )?;
    let report = sandbox.search("opencl", &[("KERNARG_OPENCL_LIBRARY", &file)])?;
    report.says(&["it is an ICD", "OCL_ICD_VENDORS"]);
    Ok(())
}

fn the_newest_nvrtc_that_works_is_taken() -> Outcome {
    let sandbox = Sandbox::new()?;
    for (version, major) in [("13", 0), ("12", 12), ("11.2", 11)] {
        let source = format!(
            "int nvrtcVersion(int *a, int *b) {{ *a = {major}; return 0; }} void nvrtcGetErrorString() {{}}"
        );
        sandbox.library(format!("a/libnvrtc.so.{version}"), &source)?;
    }
    let report = sandbox.search("nvrtc", &[("LD_LIBRARY_PATH", &"a")])?;
    report.says(&["found ~/a/libnvrtc.so.12", "~/a/libnvrtc.so.13", "stub"]);
    Ok(())
}

fn comgr_of_an_unknown_version_is_refused() -> Outcome {
    let sandbox = Sandbox::new()?;
    let file = sandbox.library(
        "new.so",
        "void amd_comgr_get_version(long *a, long *b) { *a = 4; *b = 1; }",
    )?;
    sandbox
        .search("comgr", &[("KERNARG_COMGR_LIBRARY", &file)])?
        .says(&["version 4.1, but"]);
    Ok(())
}

fn only_a_comgr_that_would_clash_with_a_loaded_clang_is_refused() -> Outcome {
    const COMGR: &str = "void amd_comgr_get_version(long *a, long *b) { *a = 2; }";
    let sandbox = Sandbox::new()?;
    let llvm = sandbox.library("a/libLLVM-1.so", "int llvm;")?;
    let other = sandbox.library("a/libLLVM-2.so", "int llvm;")?;
    let clang = sandbox.library_needing("a/libclang-cpp.so.1", "int clang;", &[&llvm])?;
    for (needs, expected) in [
        (vec![&*llvm], "would abort this process"),
        (vec![], "found ~/comgr.so"),
        (vec![&*other], "found ~/comgr.so"),
        (vec![&*llvm, &*clang], "found ~/comgr.so"),
    ] {
        let comgr = sandbox.library_needing("comgr.so", COMGR, &needs)?;
        let variables: [(_, &dyn AsRef<OsStr>); 3] = [
            ("KERNARG_COMGR_LIBRARY", &comgr),
            ("LD_LIBRARY_PATH", &"a"),
            ("LD_PRELOAD", &clang),
        ];
        sandbox.search("comgr", &variables)?.says(&[expected]);
    }
    Ok(())
}

cases![
    an_empty_file_is_passed_over,
    a_linker_script_is_passed_over,
    a_truncated_library_is_passed_over_without_a_crash,
    a_library_for_another_architecture_is_passed_over,
    a_folder_a_pipe_and_a_dangling_link_are_passed_over,
    a_missing_dependency_is_named,
    an_unresolved_symbol_is_an_error_and_not_an_abort,
    a_driver_that_cannot_start_is_closed_and_passed_over,
    another_library_under_the_name_is_passed_over,
    each_failing_driver_is_named_in_order,
    an_absent_driver_lists_every_place_and_the_remedy,
    the_first_folder_on_the_path_wins,
    the_versioned_name_comes_first,
    an_empty_entry_does_not_put_the_working_folder_first,
    a_folder_listed_twice_is_tried_once,
    paths_may_be_relative_or_have_spaces_accents_and_any_bytes,
    the_override_is_the_only_file_tried,
    every_library_has_an_override,
    the_system_loader_s_choice_is_reported_by_its_file,
    rocm_path_is_searched_in_lib_and_lib64,
    rocm_path_comes_before_the_system_s_runtime_unless_that_is_loaded,
    hsa_without_a_signal_function_is_refused,
    the_libraries_beside_the_hsa_runtime_are_reported,
    an_icd_given_as_the_opencl_library_is_called_one,
    the_newest_nvrtc_that_works_is_taken,
    comgr_of_an_unknown_version_is_refused,
    only_a_comgr_that_would_clash_with_a_loaded_clang_is_refused,
];
