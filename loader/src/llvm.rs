//! Keeps two copies of clang from meeting in one LLVM.
//!
//! Debian and others build comgr with clang inside it and LLVM as a shared library. PoCL and Mesa
//! take clang from `libclang-cpp`, on the same LLVM. Whichever loads second registers clang's
//! options again, and LLVM aborts the process. So the second is refused.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::elf::Elf;

const COMGR: &str = "libamd_comgr";
const CLANG: &str = "libclang-cpp";

/// Why the comgr at `path`, which may be a bare name, must not be opened.
pub fn veto_comgr(path: &Path) -> Option<String> {
    let loaded = loaded();
    if loaded.iter().any(|file| is_called(file, COMGR)) {
        return None;
    }
    let clang = loaded.iter().find(|file| is_called(file, CLANG))?;
    if path.is_relative() {
        return Some(format!(
            "not asked, since its choice might clash with {}",
            clang.display()
        ));
    }
    let llvm = llvm_under_own_clang(path)?;
    needs(clang).contains(&llvm).then(|| {
        format!(
            "would abort this process, where {} (as of PoCL or Mesa) already uses {llvm}",
            clang.display()
        )
    })
}

/// Why no OpenCL platform may be started.
pub fn veto_opencl(_: &Path) -> Option<String> {
    let loaded = loaded();
    let comgr = loaded.iter().find(|file| is_called(file, COMGR))?;
    let llvm = llvm_under_own_clang(comgr)?;
    let mut neighbours = fs::read_dir(comgr.parent()?)
        .ok()?
        .flatten()
        .map(|entry| entry.path());
    neighbours.any(|file| is_called(&file, CLANG) && needs(&file).contains(&llvm)).then(|| {
        format!(
            "PoCL or Mesa would abort this process, where {} already uses {llvm}: start OpenCL first",
            comgr.display()
        )
    })
}

/// The shared LLVM of a library that does not use the shared clang.
fn llvm_under_own_clang(library: &Path) -> Option<String> {
    let needs = needs(library);
    let own_clang = needs.iter().all(|name| !name.starts_with(CLANG));
    needs
        .into_iter()
        .find(|name| own_clang && name.starts_with("libLLVM"))
}

fn needs(library: &Path) -> Vec<String> {
    let elf = library.is_file().then(|| Elf::open(library).ok()).flatten();
    elf.and_then(|elf| elf.needs()).unwrap_or_default()
}

pub(crate) fn is_called(file: &Path, prefix: &str) -> bool {
    file.file_name()
        .and_then(OsStr::to_str)
        .is_some_and(|name| name.starts_with(prefix))
}

/// The files that this process maps, where the system tells.
pub(crate) fn loaded() -> Vec<PathBuf> {
    let maps = fs::read("/proc/self/maps").unwrap_or_default();
    let maps = String::from_utf8_lossy(&maps);
    maps.lines()
        .filter_map(|line| Some(line[line.find('/')?..].into()))
        .collect()
}
