//! The defines that a compiler must see before the headers that it includes by itself.
//!
//! Defines are folded into the start of a source's text, which comes after those headers. That
//! suits most: `-DT=float` would break each of their templates that has a `T`. Only the macros
//! that configure the headers, such as `NDEBUG`, are also given as options.

use crate::Source;

/// The line with which `Preprocessor::expand` ends the defines.
const END: &str = "// End of the defines.";

/// The `-D` options for `source`.
pub(crate) fn options(source: &Source<'_>) -> Vec<String> {
    let (mut options, mut folded) = (Vec::new(), 0);
    // An embedded source is expanded again as it is loaded, and may so have several lists.
    for line in source.bytes.split(|byte| *byte == b'\n') {
        let line = str::from_utf8(line).unwrap_or_default();
        if let Some(define) = line.strip_prefix("#define ") {
            options.extend(option(define));
        } else if line == END {
            folded = options.len();
        } else if !line.starts_with("#line 1 ") {
            break;
        }
    }
    options.truncate(folded);
    options
}

fn option(define: &str) -> Option<String> {
    let (name, value) = define.split_once(' ')?;
    let configures = (name == "NDEBUG" || ["_", "CU", "HIP"].iter().any(|it| name.starts_with(it)))
        && name.len() > 2
        && !name.contains(|c: char| c.is_ascii_lowercase() || c == '(');
    // nvcc splits an option at commas, and hands the parts to a shell.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_.+-() ".contains(c);
    (configures && value.chars().all(is_plain)).then(|| format!("-D{name}={value}"))
}
