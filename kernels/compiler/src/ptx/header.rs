//! What stands around a kernel's body: the architecture, the parameters and the source files.

use super::{Writer, stored};
use crate::interface::{Interface, emit};
use crate::ir::Stmt;
use crate::{Kernel, Param, Type};

/// The architectures that PTX is written for, from the newest, each with the version of PTX that has
/// the instructions that kernarg uses on it. Version 6.0 is the first with `shfl.sync`.
const ARCHITECTURES: [(u32, (u32, u32)); 11] = [
    (120, (8, 7)),
    (100, (8, 6)),
    (90, (8, 0)),
    (89, (8, 1)),
    (86, (7, 1)),
    (80, (7, 0)),
    (75, (7, 0)),
    (70, (6, 0)),
    (61, (6, 0)),
    (60, (6, 0)),
    (35, (6, 0)),
];

/// Those whose code runs on a GPU of compute capability `sm`, with a driver that takes PTX of this
/// `version`. The newest comes first, and there is at least one.
pub fn architectures(sm: u32, version: (u32, u32)) -> impl Iterator<Item = u32> {
    let [newer @ .., (oldest, _)] = ARCHITECTURES;
    let runs = move |&(known, needs): &_| known <= sm && needs <= version;
    let newer = newer.into_iter().filter(runs).map(|(known, _)| known);
    newer.chain([oldest])
}

/// The oldest architecture that serves a kernel without inline code as well as `sm` does. The newer
/// ones bring threads that are scheduled apart, and atomic addition of `f64`, and 80 rounds to `bf16`.
pub(super) fn plain(kernel: &Kernel, sm: u32) -> u32 {
    let has_bf16 = kernel.values.iter().any(|&(ty, _)| ty == Type::BF16);
    let mut useful = has_bf16.then_some(80).into_iter().chain([70, 60]);
    useful.find(|&n| sm >= n).unwrap_or(35)
}

impl Writer<'_> {
    pub(super) fn module(&mut self, interface: &Interface, sm: u32) -> String {
        let needed = self.kernel.architecture.map_or(0, |it| it.sm);
        let target = plain(self.kernel, sm).max(needed);
        let known = ARCHITECTURES.iter().find(|(known, _)| *known <= target);
        let (major, minor) = known.map_or((6, 0), |&(_, version)| version);
        let is_specific = self.kernel.architecture.is_some_and(|it| it.is_specific);
        let suffix = if is_specific { "a" } else { "" };
        let mut text =
            format!(".version {major}.{minor}\n.target sm_{target}{suffix}\n.address_size 64\n\n");
        for (number, file) in (1..).zip(&self.files) {
            text += &format!(".file {number} \"{}\"\n", escaped(file));
        }
        text += &self.globals(interface);
        let declare =
            |&param: &Param| format!("    .param .{} {}", stored(param.ty()), param.name());
        let params = Vec::from_iter(interface.params.iter().map(declare)).join(",\n");
        text += &format!(".visible .entry {}(\n{params}\n)\n", interface.entry);
        if let Some([x, y, z]) = self.kernel.group_size {
            text += &format!(".maxntid {x}, {y}, {z}\n");
        }
        if let Some(groups) = self.kernel.resident_groups {
            text += &format!(".minnctapersm {groups}\n");
        }
        let count = self.registers + 1;
        text + &format!(
            "{{\n    .reg .pred %p<{count}>;\n    .reg .b16 %h<{count}>;\n    .reg .b32 %r<{count}>, %site;\n    \
             .reg .b64 %d<{count}>, %index, %length;\n{}}}\n",
            self.text
        )
    }

    /// Credits the instructions that follow to the line of `stmt`.
    pub(super) fn locate(&mut self, stmt: &Stmt) {
        let lines = &self.kernel.lines;
        let Some(at) = stmt.location().or(lines.location(lines.of(stmt))) else {
            return;
        };
        if at.line == 0 || self.line.replace(at) == Some(at) {
            return;
        }
        if !self.files.contains(&at.file) {
            self.files.push(at.file);
        }
        let file = self.files.iter().take_while(|&&it| it != at.file).count() + 1;
        emit!(self, ".loc {file} {} 0", at.line);
    }
}

/// `text` inside a string of PTX, which is ASCII.
fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.bytes().map(escape).collect()
}
