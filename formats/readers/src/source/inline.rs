//! Writing a source and its headers as one text.

use std::collections::{HashMap, HashSet};

use super::directives::{self, Header, Kind};
use super::preprocessor::File;
use crate::Result;
use crate::limits::{self, MAX_INCLUDE_DEPTH, MAX_SOURCE_SIZE};

/// How far headers that are copied many times may swell the text before the compiler had better
/// read them itself.
const MAX_GROWTH: usize = 2 << 20;

/// Replaces every include that was found.
pub(super) fn all(prelude: &str, files: &[File]) -> Result<String> {
    let size: usize = files.iter().map(|file| file.text.len()).sum();
    Writer::run(prelude, files, true, prelude.len() + size + MAX_GROWTH)
}

/// Replaces only the includes of headers that are in no file.
pub(super) fn in_memory(prelude: &str, files: &[File]) -> Result<String> {
    Writer::run(prelude, files, false, MAX_SOURCE_SIZE)
}

struct Writer<'a> {
    files: &'a [File],
    /// Whether each file is wrapped in an include guard that nothing else touches.
    guarded: Vec<bool>,
    from_disk: bool,
    limit: usize,
    out: String,
    /// For each open conditional branch, the files read in it that a second include would skip.
    branches: Vec<Vec<usize>>,
    /// All the files in `branches`.
    spent: HashSet<usize>,
}

impl<'a> Writer<'a> {
    fn run(prelude: &str, files: &'a [File], from_disk: bool, limit: usize) -> Result<String> {
        let mut changes: HashMap<&str, usize> = HashMap::new();
        let defined = directives::scan(prelude, 0)?;
        for directive in files
            .iter()
            .flat_map(|file| &file.directives)
            .chain(&defined)
        {
            if let Kind::Define(name) | Kind::Undefine(name) = &directive.kind {
                *changes.entry(name).or_default() += 1;
            }
        }
        let is_guarded = |file: &File| {
            directives::guard(&file.text, &file.directives).is_some_and(|name| changes[name] == 1)
        };
        let mut writer = Self {
            files,
            guarded: files.iter().map(is_guarded).collect(),
            from_disk,
            limit,
            out: prelude.to_owned(),
            branches: vec![Vec::new()],
            spent: HashSet::new(),
        };
        writer.file(0, 0)?;
        Ok(writer.out)
    }

    fn file(&mut self, index: usize, depth: usize) -> Result<()> {
        limits::within("the depth of includes", depth as u64, MAX_INCLUDE_DEPTH)?;
        let file = &self.files[index];
        let has_pragma = file
            .directives
            .iter()
            .any(|directive| matches!(directive.kind, Kind::Once));
        if has_pragma {
            self.write(&format!("#ifndef KERNARG_ONCE_{index}\n"))?;
        }
        self.line(file, 1)?;
        let guarded = self.guarded[index];
        if guarded {
            self.spend(index);
        }
        let floor = self.branches.len();
        let mut copied = 0;
        for (position, directive) in file.directives.iter().enumerate() {
            let span = directive.span.clone();
            let is_guard = guarded && (position == 0 || position + 1 == file.directives.len());
            match &directive.kind {
                Kind::Include(header) => {
                    let Some(target) = self.target(header).filter(|_| copied <= span.start) else {
                        continue;
                    };
                    self.write(&file.text[copied..span.start])?;
                    if !self.spent.contains(&target) {
                        self.file(target, depth + 1)?;
                    }
                }
                Kind::Probe(header) if self.target(header).is_some() => {
                    self.write(&file.text[copied..span.start])?;
                    self.write("1")?;
                    copied = span.end;
                    continue;
                }
                Kind::Once => {
                    self.write(&file.text[copied..span.start])?;
                    self.write(&format!("#define KERNARG_ONCE_{index}\n"))?;
                    self.spend(index);
                }
                Kind::SystemHeader => self.write(&file.text[copied..span.start])?,
                Kind::If { .. } if !is_guard => {
                    self.branches.push(Vec::new());
                    continue;
                }
                Kind::Else | Kind::EndIf => {
                    if !is_guard && self.branches.len() > floor {
                        self.end_branch(matches!(directive.kind, Kind::Else));
                    }
                    // A branch that is not taken counts the lines put into it, and ignores `#line`.
                    if copied == 0 {
                        continue;
                    }
                    self.write(&file.text[copied..span.end])?;
                    self.write("\n")?;
                }
                _ => continue,
            }
            copied = span.end;
            self.line(file, directive.line)?;
        }
        self.write(&file.text[copied..])?;
        // A last line that is continued, or a comment, must not swallow what follows.
        self.write(if has_pragma { "\n#endif\n" } else { "\n" })
    }

    fn target(&self, header: &Header) -> Option<usize> {
        header
            .file
            .filter(|&index| self.from_disk || !self.files[index].on_disk)
    }

    fn spend(&mut self, index: usize) {
        if let Some(branch) = self.branches.last_mut()
            && self.spent.insert(index)
        {
            branch.push(index);
        }
    }

    fn end_branch(&mut self, another_follows: bool) {
        for index in self.branches.pop().into_iter().flatten() {
            self.spent.remove(&index);
        }
        if another_follows {
            self.branches.push(Vec::new());
        }
    }

    fn line(&mut self, file: &File, line: usize) -> Result<()> {
        let name = file
            .name
            .replace('\\', "/")
            .replace(|c: char| c == '"' || c.is_control(), "_");
        self.write(&format!("#line {line} \"{name}\"\n"))
    }

    fn write(&mut self, text: &str) -> Result<()> {
        limits::within(
            "the size of the expanded source in bytes",
            (self.out.len() + text.len()) as u64,
            self.limit,
        )?;
        self.out += text;
        Ok(())
    }
}
