//! The names of exported kernels, and finding a kernel's export among them.
//!
//! An export is called `ENTRY_CODE_RELEASE`. `CODE` is a hash of the program, so an image is run
//! only if this release writes the very same program. `RELEASE` is a hash of the compiler, which
//! the build script makes. It tells an image that another release made of what may be the same
//! source from one that this release made of other source. The first release wrote no `RELEASE`.

mod hash;

use kernarg_compiler::Program;

const RELEASE: &str = env!("KERNARG_RELEASE");

/// The name under which this release exports `program`.
pub(super) fn name(program: &Program) -> String {
    format!("{}_{}_{RELEASE}", program.entry, code(program))
}

/// The source of `program`, with the [`name`] of its export in every identifier of its own.
pub(super) fn text(program: &Program) -> String {
    let name = name(program);
    let words = (program.source).split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let renamed = words.flat_map(|word| match word.strip_prefix(&program.entry) {
        Some(rest) => [&name, rest],
        None => ["", word],
    });
    renamed.collect()
}

/// The one of `names` that any release gave to `program`.
pub(super) fn find<'a>(program: &Program, names: &'a [String]) -> Option<&'a String> {
    let code = code(program);
    let is_it = |name: &&String| matches!(hashes(program, name)[..], [found, _] if found == code);
    names.iter().find(is_it)
}

/// Whether another release gave `name` to a kernel that is called as `program` is.
pub(super) fn is_of_another_release(program: &Program, name: &str) -> bool {
    match hashes(program, name)[..] {
        [_] => true,
        [_, release] => release != RELEASE,
        _ => false,
    }
}

fn code(program: &Program) -> String {
    hash::hash(&[program.source.as_bytes(), &program.tables].concat())
}

/// The hashes in `name`, if it holds nothing else after the entry of `program`.
fn hashes<'a>(program: &Program, name: &'a str) -> Vec<&'a str> {
    let rest = name.strip_prefix(&program.entry);
    let rest = rest.and_then(|rest| rest.strip_prefix('_'));
    let is_hash = |part: &&str| part.len() == 16 && part.bytes().all(|c| c.is_ascii_hexdigit());
    let parts = rest.map(|rest| Vec::from_iter(rest.split('_')));
    let parts = parts.filter(|parts| parts.iter().all(is_hash));
    parts.unwrap_or_default()
}
