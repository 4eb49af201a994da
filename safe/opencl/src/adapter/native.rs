//! A driver's binary with its kernels' signatures before it, since a driver need not keep those.
//!
//! After [`MAGIC`] come lines of text, a NUL, and the binary. A line is `kernel NAME`, `local`, or
//! `KIND SIZE DECLARATION`, where the size is `?` if it is not known. On PoCL the binary is empty.

use kernarg_hal::backend::{Parameter, ParameterKind};
use kernarg_hal::{Result, error};

use super::signature::{Declared, Prototype};

const MAGIC: &str = "kernarg OpenCL binary 1\n";

const KINDS: [(&str, ParameterKind); 6] = [
    ("pointer", ParameterKind::Pointer),
    ("integer", ParameterKind::Integer),
    ("float", ParameterKind::Float),
    ("value", ParameterKind::Value),
    ("opaque", ParameterKind::Opaque),
    ("unknown", ParameterKind::Unknown),
];

/// `None` if a name, as SPIR-V allows, would break a line.
pub(super) fn write(entries: &[Prototype], binary: &[u8]) -> Option<Vec<u8>> {
    let mut lines = Vec::new();
    for entry in entries {
        lines.push(format!("kernel {}", entry.name));
        for declared in &entry.parameters {
            lines.push(match declared {
                Declared::Local => "local".into(),
                Declared::Passed(Parameter {
                    declaration,
                    size,
                    kind,
                }) => {
                    let (kind, _) = KINDS.iter().find(|(_, known)| known == kind)?;
                    let size = size.map_or("?".into(), |size| size.to_string());
                    format!("{kind} {size} {declaration}")
                }
            });
        }
    }
    let breaks = lines.iter().any(|line| line.contains(['\0', '\n', '\r']));
    (!breaks).then(|| [MAGIC.as_bytes(), lines.join("\n").as_bytes(), &[0], binary].concat())
}

/// The signatures, unless `bytes` are a driver's binary alone, and the binary.
pub(super) fn read(bytes: &[u8]) -> Result<(Option<Vec<Prototype>>, &[u8])> {
    let Some(rest) = bytes.strip_prefix(MAGIC.as_bytes()) else {
        return Ok((None, bytes));
    };
    let parts = rest.iter().position(|&byte| byte == 0).and_then(|end| {
        let entries = read_entries(str::from_utf8(&rest[..end]).ok()?)?;
        Some((Some(entries), &rest[end + 1..]))
    });
    parts.ok_or_else(|| {
        error!(
            InvalidCode,
            "the OpenCL binary's list of kernels is damaged"
        )
    })
}

fn read_entries(text: &str) -> Option<Vec<Prototype>> {
    let mut entries: Vec<Prototype> = Vec::new();
    for line in text.lines() {
        let declared = match line.split_once(' ') {
            Some(("kernel", name)) => {
                entries.push(Prototype {
                    name: name.into(),
                    parameters: Vec::new(),
                });
                continue;
            }
            Some((kind, rest)) => {
                let (size, declaration) = rest.split_once(' ')?;
                let &(_, kind) = KINDS.iter().find(|(known, _)| *known == kind)?;
                let (declaration, size) = (declaration.into(), size.parse().ok());
                Declared::Passed(Parameter {
                    declaration,
                    size,
                    kind,
                })
            }
            None if line == "local" => Declared::Local,
            None => return None,
        };
        entries.last_mut()?.parameters.push(declared);
    }
    Some(entries)
}
