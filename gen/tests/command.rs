//! `cargo gen` as its user runs it, on a small header of our own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use kernarg_harness::{Outcome, cases, missing};

const HEADER: &str = "
#include <stddef.h>
/** A vendor's words. */
typedef enum nvrtcResult_e { NVRTC_SUCCESS, NVRTC_ERROR_LATE = 7 } nvrtcResult;
typedef struct nvrtcPair_st { char tag; union { size_t size; struct { int x; } at; } value; } nvrtcPair;
nvrtcResult nvrtcGetPTX(const nvrtcPair *pair, char *ptx);
int nvrtcCount(void);
";
const BINDINGS: &str = "out/cuda-sys/src/nvrtc/generated";

struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Outcome<Self> {
        let project = Self(tempfile::tempdir()?);
        fs::create_dir_all(project.path("my sdk/include"))?;
        fs::write(project.path("my sdk/include/nvrtc.h"), HEADER)?;
        Ok(project)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs the generator, and gives its error message if it fails.
    fn run(&self, arguments: &[&str], variables: &[(&str, &Path)]) -> Outcome<Result<(), String>> {
        let output = Command::new(env!("CARGO_BIN_EXE_kernarg-gen"))
            .current_dir(self.0.path())
            .args(["--out", "out"])
            .args(arguments)
            .envs(variables.iter().copied())
            .output()?;
        let message = String::from_utf8_lossy(&output.stderr).into_owned();
        if message.contains("install libclang") && variables.iter().all(|v| v.0 != "LIBCLANG_PATH")
        {
            return Err(missing("tools", message));
        }
        assert!(matches!(output.status.code(), Some(0 | 1)), "{message}");
        Ok(if output.status.success() {
            Ok(())
        } else {
            Err(message)
        })
    }

    fn generate(&self, more: &[&str]) -> Outcome<Result<(), String>> {
        self.run(&[&["--headers", "my sdk", "nvrtc"], more].concat(), &[])
    }

    fn binding(&self, name: &str) -> PathBuf {
        self.path(BINDINGS).join(name)
    }
}

#[track_caller]
fn assert_fails(result: Result<(), String>, parts: &[&str]) {
    let message = result.expect_err("the generator succeeded");
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

fn items_go_by_subject_under_their_typedef_names_with_a_link() -> Outcome {
    let project = Project::new()?;
    assert_eq!(project.generate(&[])?, Ok(()));
    for (file, text) in [
        ("status.rs", "pub struct nvrtcResult(u32) {"),
        ("status.rs", "NVRTC_ERROR_LATE = 7,"),
        (
            "general.rs",
            "pub tag: c_char,\n        pub value: nvrtcPair_value,",
        ),
        (
            "general.rs",
            "pub size: usize,\n        pub at: nvrtcPair_value_at,",
        ),
        (
            "program.rs",
            "nvrtcGetPTX>\n    fn nvrtcGetPTX(pair: *const nvrtcPair, ptx: *mut c_char)",
        ),
        ("symbols.rs", "required {\n        nvrtcCount,\n"),
    ] {
        let written = fs::read_to_string(project.binding(file))?;
        assert!(
            written.contains(text) && !written.contains("vendor's words"),
            "{written}"
        );
    }
    Ok(())
}

fn check_names_each_edited_absent_or_stray_file_and_writes_nothing() -> Outcome {
    let project = Project::new()?;
    assert_eq!(project.generate(&[])?, Ok(()));
    assert_eq!(project.generate(&["--check"])?, Ok(()));

    fs::write(project.binding("status.rs"), "edited")?;
    fs::write(project.binding("stray.rs"), "")?;
    fs::remove_file(project.binding("program.rs"))?;
    assert_fails(
        project.generate(&["--check"])?,
        &["status.rs", "stray.rs", "program.rs", "cargo gen"],
    );
    assert_eq!(fs::read_to_string(project.binding("status.rs"))?, "edited");

    assert_eq!(project.generate(&[])?, Ok(()));
    assert_eq!(project.generate(&["--check"])?, Ok(()));
    Ok(())
}

fn an_installed_sdk_gives_the_same_bytes_as_a_folder() -> Outcome {
    Command::new("pkg-config")
        .arg("--version")
        .output()
        .map_err(|_| missing("tools", "no pkg-config"))?;
    let project = Project::new()?;
    assert_eq!(project.generate(&[])?, Ok(()));
    fs::rename(project.path("my sdk"), project.path("sdk"))?;
    let variables = [
        ("PKG_CONFIG_LIBDIR", project.0.path()),
        ("PKG_CONFIG_PATH", project.0.path()),
    ];
    let check = || project.run(&["--installed", "--check", "nvrtc"], &variables);
    assert_fails(check()?, &["pkg-config has no nvrtc.h", "cuda-nvrtc-dev"]);

    let include = project.path("sdk/include");
    let module = format!(
        "Cflags: -I{}\nName: cuda\nDescription:\nVersion: 13\n",
        include.display()
    );
    fs::write(project.path("cuda-13.0.pc"), module)?;
    assert_eq!(check()?, Ok(()));
    Ok(())
}

fn what_is_missing_comes_with_what_to_install() -> Outcome {
    let project = Project::new()?;
    assert_fails(
        project.generate(&["opencl"])?,
        &["no CL/cl.h is under my sdk", "opencl-headers"],
    );
    let nowhere = [("LIBCLANG_PATH", project.0.path())];
    assert_fails(
        project.run(&["--headers", "my sdk", "nvrtc"], &nowhere)?,
        &["libclang-19-dev"],
    );
    assert_fails(
        project.generate(&["vulkan"])?,
        &["unknown argument `vulkan`", "Usage"],
    );
    assert_fails(
        project.generate(&["--headers"])?,
        &["--headers needs a folder"],
    );
    assert!(!project.path("out").exists());
    Ok(())
}

fn a_header_that_cannot_be_bound_is_an_error_and_writes_nothing() -> Outcome {
    let project = Project::new()?;
    for (header, message) in [
        ("#include <gone.h>", "gone.h"),
        (
            "int nvrtcSize(long size);",
            "in `nvrtcSize`: `long` has another width",
        ),
        ("int nvrtcPrint(const char *format, ...);", "variadic"),
    ] {
        fs::write(project.path("my sdk/include/nvrtc.h"), header)?;
        assert_fails(project.generate(&[])?, &[message]);
    }
    assert!(!project.path("out").exists());
    Ok(())
}

cases![
    items_go_by_subject_under_their_typedef_names_with_a_link,
    check_names_each_edited_absent_or_stray_file_and_writes_nothing,
    an_installed_sdk_gives_the_same_bytes_as_a_folder,
    what_is_missing_comes_with_what_to_install,
    a_header_that_cannot_be_bound_is_an_error_and_writes_nothing,
];

fn main() -> ExitCode {
    kernarg_harness::main()
}
