//! Small C libraries in a temporary folder, and child processes that search for them.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use kernarg_harness::{CLibrary, Child, Outcome, Stop, arguments, roles};
use kernarg_loader::{Library, LoadError};

roles![search];

/// The name under which the CUDA driver is sought first.
pub const CUDA: &str = "libcuda.so.1";

/// Prints the outcome of one library's search, and then the files that the process still maps.
fn search() -> Outcome {
    let arguments = arguments();
    let outcome: Result<Library, LoadError> = match arguments[0].as_str() {
        "cuda" => kernarg_cuda_sys::load().map(|api| api.library().clone()),
        "nvrtc" => kernarg_cuda_sys::nvrtc::load().map(|api| api.library().clone()),
        "curand" => kernarg_cuda_libs_sys::curand::load().map(|api| api.library().clone()),
        "cufft" => kernarg_cuda_libs_sys::cufft::load().map(|api| api.library().clone()),
        "hsa" => kernarg_hsa_sys::load().map(|api| api.library().clone()),
        "comgr" => kernarg_hsa_sys::comgr::load().map(|api| api.library().clone()),
        "opencl" => kernarg_opencl_sys::load().map(|api| api.library().clone()),
        "thunk" => kernarg_hsa_sys::Companion::Thunk.find(),
        "extensions" => kernarg_hsa_sys::Companion::Extensions.find(),
        other => return Err(Stop::Failed(format!("no library is called {other}"))),
    };
    match outcome {
        Ok(library) => {
            println!("found {} ({})", library.path().display(), library.origin());
            library
                .attempts()
                .iter()
                .for_each(|attempt| println!("  {attempt}"));
        }
        Err(error) => println!("{error}"),
    }
    let maps = fs::read("/proc/self/maps")?;
    let maps = String::from_utf8_lossy(&maps);
    for file in maps
        .lines()
        .filter_map(|line| Some(&line[line.find('/')?..]))
    {
        println!("maps {file}");
    }
    Ok(())
}

/// The source of a driver whose `cuInit` gives `status`.
pub fn driver(status: u32) -> String {
    format!("int cuInit(unsigned flags) {{ return {status}; }}")
}

/// The source of a library that has the HSA functions that are required, and no others.
pub fn hsa_runtime() -> String {
    let symbols = include_str!("../../hsa-sys/src/generated/symbols.rs");
    let (_, required) = symbols
        .split_once("required {")
        .expect("a list of required functions");
    let names = required
        .split([',', ' ', '\n'])
        .filter(|word| word.starts_with("hsa_"));
    names
        .chain(["hsa_init"])
        .map(|name| format!("int {name}(void) {{ return 0; }}\n"))
        .collect()
}

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Outcome<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Outcome<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("inside the sandbox"))?;
        fs::write(&path, bytes)?;
        Ok(path)
    }

    /// Compiles `source` to a library whose soname is its file name.
    pub fn library(&self, name: impl AsRef<Path>, source: &str) -> Outcome<PathBuf> {
        self.library_needing(name, source, &[])
    }

    pub fn library_needing(
        &self,
        name: impl AsRef<Path>,
        source: &str,
        needs: &[&Path],
    ) -> Outcome<PathBuf> {
        let path = self.file(name, b"")?;
        CLibrary::new(&[("source.c", source)])
            .flags(["-nostdlib", "-Wl,--no-as-needed"])
            .flags(["-Xlinker", "-soname", "-Xlinker"])
            .flags([path.file_name().expect("a file")])
            .flags(needs)
            .build_at(&path)?;
        Ok(path)
    }

    /// `LD_LIBRARY_PATH` for `folders` of the sandbox. An empty name gives an empty entry.
    pub fn library_path(&self, folders: &[&str]) -> String {
        let entry = |name: &&str| {
            if name.is_empty() {
                String::new()
            } else {
                self.path(name).display().to_string()
            }
        };
        folders.iter().map(entry).collect::<Vec<_>>().join(":")
    }

    /// Searches for `library` with `variables` alone set, of those that steer a search.
    pub fn search(
        &self,
        library: &str,
        variables: &[(&str, &dyn AsRef<OsStr>)],
    ) -> Outcome<Report> {
        let mut command = Child::new("search").arg(library).into_command();
        let own = format!("KERNARG_{}_LIBRARY", library.to_uppercase());
        for name in [
            &own,
            "LD_LIBRARY_PATH",
            "LD_PRELOAD",
            "ROCM_PATH",
            "HIP_PATH",
            "CUDA_HOME",
            "CONDA_PREFIX",
            "VIRTUAL_ENV",
            "PYTHONPATH",
        ] {
            command.env_remove(name);
        }
        command.envs(variables.iter().map(|(name, value)| (name, value.as_ref())));
        let output = command.current_dir(self.0.path()).output()?;
        assert!(
            output.status.success(),
            "the search ended with {}",
            output.status
        );
        let text = String::from_utf8_lossy(&output.stdout);
        Ok(Report(
            text.replace(&format!("{}/", self.0.path().display()), "~/"),
        ))
    }

    /// Searches for the CUDA driver with `folders` on `LD_LIBRARY_PATH`.
    pub fn search_path(&self, folders: &[&str]) -> Outcome<Report> {
        self.search("cuda", &[("LD_LIBRARY_PATH", &self.library_path(folders))])
    }
}

/// What a search printed, with `~` for the sandbox.
pub struct Report(pub String);

impl Report {
    pub fn has(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// Asserts that the report has each of `parts`, in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) {
        let mut rest = self.0.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(part) else {
                panic!("`{part}` is absent or out of order in:\n{}", self.0);
            };
            rest = after;
        }
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) {
        assert!(!self.has(part), "`{part}` is in:\n{}", self.0);
    }
}
