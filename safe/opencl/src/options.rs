//! Checks on what goes to a driver's compiler.

use std::ffi::CString;
use std::path::{Component, Path};

use kernarg_hal::{Result, bail};

use super::call::c_string;

/// Source as drivers need it: terminated, since an empty one is read up to a NUL, and with no BOM.
pub(super) fn source(text: &str) -> Result<CString> {
    c_string("the source", text.strip_prefix('\u{feff}').unwrap_or(text))
}

pub(super) fn options(text: &str) -> Result<CString> {
    // PoCL reads past the last option for such a value, and crashes.
    if let Some(last @ ("-D" | "-I")) = text.split_whitespace().next_back() {
        bail!(Compile, "the option `{last}` has no value");
    }
    if !text.matches('"').count().is_multiple_of(2) {
        bail!(Compile, "a quote is not closed in the options `{text}`");
    }
    // PoCL expands these into a buffer that has room for a few, and aborts when it is full.
    let mut words: Vec<_> = text.split(' ').collect();
    for option in ["-g", "-cl-denorms-are-zero"] {
        let mut seen = false;
        words.retain(|&word| word != option || !std::mem::replace(&mut seen, true));
    }
    c_string("an option", &words.join(" "))
}

/// A header's name, which drivers use as a path inside a folder of their own.
pub(super) fn header_name(name: &str) -> Result<CString> {
    let plain = Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    if !plain || !(1..=200).contains(&name.len()) {
        bail!(
            InvalidArgument,
            "a header's name is a relative path of up to 200 bytes without `..`, not `{name}`"
        );
    }
    c_string("a header's name", name)
}
