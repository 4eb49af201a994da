//! What is particular to each library.

mod cuda;
mod cuda_libs;
mod hsa;
mod opencl;

use crate::headers::Package;
use crate::model::{Api, Signature};
use crate::outline::{Define, Outline};

pub static LIBRARIES: [&Library; 14] = [
    &cuda::DRIVER,
    &cuda::NVRTC,
    &cuda_libs::TYPES,
    &cuda_libs::CUBLAS,
    &cuda_libs::CUBLASLT,
    &cuda_libs::CUDNN,
    &cuda_libs::CUFFT,
    &cuda_libs::CURAND,
    &cuda_libs::CUSOLVER,
    &cuda_libs::CUSPARSE,
    &cuda_libs::NCCL,
    &hsa::RUNTIME,
    &hsa::COMGR,
    &opencl::OPENCL,
];

/// How to read one C library's headers and arrange its bindings.
#[derive(Debug)]
pub struct Library {
    pub name: &'static str,
    /// The Rust path of the bindings.
    pub module: &'static str,
    /// Where they are written.
    pub folder: &'static str,
    pub packages: &'static [Package],
    /// Earlier releases of the first package that the bindings must also serve.
    pub earlier: &'static [Package],
    /// A later one, whose names are added. Those that are there keep their meaning.
    pub later: Option<Package>,
    /// Changes to the API once it has those.
    pub adjust_later: fn(&mut Api),
    /// Whether an item or an enum's value is known to differ in any of them.
    pub differs: fn(&str) -> bool,
    /// The libraries whose types it uses. They are modules of the same crate.
    pub bases: &'static [&'static Library],
    pub headers: &'static [&'static str],
    /// C to put before the headers.
    pub prelude: &'static str,
    /// Sets of macros. The headers are read once with each, and later ones only add items. The
    /// ABI tests use the last.
    pub views: &'static [&'static [&'static str]],
    /// Whether some functions are declared for C++ alone, so that it is read as that too.
    pub has_cpp: bool,
    /// Patterns for the types, the functions and the values of nameless enums to bind.
    pub types: &'static str,
    pub functions: &'static str,
    pub nameless_values: &'static str,
    /// The calling convention of functions and callbacks.
    pub abi: &'static str,
    /// The type of a status code.
    pub status: &'static str,
    /// Each file, with the words that send an item there. The first match counts, letter case and
    /// underscores aside.
    pub subjects: &'static [(&'static str, &'static str)],
    /// The type of a macro with no cast, or `None` to leave the macro out.
    pub constant_type: fn(&Define, &Outline) -> Option<String>,
    /// Changes to the API as read.
    pub adjust: fn(&mut Api),
    /// The address of an item in the vendor's reference.
    pub link: fn(&str, &Outline) -> String,
    /// The table that holds a function.
    pub table: fn(&str, &Outline) -> Table,
    /// What an absent function that has no status gives, or `None` if it is required.
    pub absent: fn(&Signature) -> Option<&'static str>,
}

/// A struct that has a method for each of its functions.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub struct Table {
    pub name: &'static str,
    /// Whether the `link` feature also declares the functions.
    pub linked: bool,
}

const LINKED_API: Table = Table {
    name: "Api",
    linked: true,
};
const LOADED_API: Table = Table {
    name: "Api",
    linked: false,
};

impl Library {
    /// For the fields that most libraries leave as they are.
    const USUAL: Self = Self {
        name: "",
        module: "",
        folder: "",
        packages: &[],
        earlier: &[],
        later: None,
        adjust_later: |_| {},
        differs: |_| false,
        bases: &[],
        headers: &[],
        prelude: "",
        views: &[&[]],
        has_cpp: false,
        types: "",
        functions: "",
        nameless_values: "",
        abi: "C",
        status: "",
        subjects: &[],
        constant_type: |_, _| None,
        adjust: |_| {},
        link: |_, _| String::new(),
        table: |_, _| LOADED_API,
        absent: |_| None,
    };

    /// C that includes all the headers.
    pub fn includes(&self) -> String {
        let lines = self
            .headers
            .iter()
            .map(|header| format!("#include <{header}>\n"));
        std::iter::once(self.prelude.to_owned())
            .chain(lines)
            .collect()
    }

    /// The file for the item called `name`.
    pub fn subject(&self, name: &str) -> &'static str {
        let name = name.to_lowercase().replace('_', "");
        (self.subjects.iter())
            .find(|(_, words)| words.split(' ').any(|word| name.contains(word)))
            .map_or("general", |(subject, _)| subject)
    }
}

/// An address that scrolls `page` to the first mention of `name`.
fn mention(page: &str, name: &str) -> String {
    format!("{page}#:~:text={name}")
}
