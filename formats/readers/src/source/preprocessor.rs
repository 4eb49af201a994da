//! Finding and reading every file that a source includes.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::directives::{self, Directive, Header, Kind};
use super::{decode, inline};
use crate::error::ensure;
use crate::limits::{self, MAX_INCLUDES, MAX_SOURCE_SIZE};
use crate::{ErrorKind, Result, bytes};

/// Folds defines and headers into a source, so that every compiler sees the same single text.
///
/// It follows each `#include` whether or not a condition guards it, and leaves conditions and
/// macros to the compiler. `#line` keeps the compiler's messages pointing at the right file.
///
/// ```
/// use kernarg_formats::source::Preprocessor;
///
/// let mut preprocessor = Preprocessor::default();
/// preprocessor.define("N", "4").header("real.h", "typedef float real;");
/// let expanded = preprocessor.expand("main.cl", "#include \"real.h\"\nreal x[N];", None)?;
/// assert!(expanded.text().contains("typedef float real;"));
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Preprocessor {
    /// In the order given. Only the last of each name counts.
    defines: Vec<(String, String)>,
    folders: Vec<PathBuf>,
    headers: HashMap<String, String>,
}

/// A source with its defines and headers folded in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expanded {
    text: String,
    files: Vec<(PathBuf, String)>,
    folders: Vec<PathBuf>,
    inlined: bool,
    tracked: bool,
    changed: bool,
}

impl Expanded {
    /// What to compile.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether any define or header was folded in. If not, the source serves as it is.
    pub fn is_changed(&self) -> bool {
        self.changed
    }

    /// The path and text of each header that was read from disk.
    pub fn files(&self) -> &[(PathBuf, String)] {
        &self.files
    }

    /// Whether [`files`](Self::files) lists all that a compiler may read besides its own headers.
    /// It does not when a macro names an include.
    pub fn is_tracked(&self) -> bool {
        self.tracked
    }

    /// Whether the text needs no other file. A very large tree of headers is not folded in.
    pub fn is_self_contained(&self) -> bool {
        self.tracked && self.inlined
    }

    /// Where the compiler must look for the rest, if the text is not self-contained.
    pub fn include_dirs(&self) -> &[PathBuf] {
        if self.is_self_contained() {
            &[]
        } else {
            &self.folders
        }
    }
}

pub(super) struct File {
    pub(super) name: String,
    pub(super) on_disk: bool,
    pub(super) text: String,
    pub(super) directives: Vec<Directive>,
}

impl Preprocessor {
    /// Defines a macro, in place of any earlier one of that name. `name` may have parameters.
    pub fn define(&mut self, name: impl Into<String>, value: impl Into<String>) -> &mut Self {
        self.defines.push((name.into(), value.into()));
        self
    }

    /// Adds a folder to search for headers, after the earlier ones.
    pub fn include_dir(&mut self, folder: impl Into<PathBuf>) -> &mut Self {
        self.folders.push(folder.into());
        self
    }

    /// Adds a header that is in no file. It hides a file of the same name.
    pub fn header(&mut self, name: impl Into<String>, text: impl Into<String>) -> &mut Self {
        self.headers.insert(name.into(), text.into());
        self
    }

    /// Expands `text`, which messages call `name`. A quoted include is sought in `folder` first.
    pub fn expand(&self, name: &str, text: &str, folder: Option<&Path>) -> Result<Expanded> {
        let prelude = self.prelude()?;
        let mut search = Search {
            preprocessor: self,
            files: Vec::new(),
            folders: Vec::new(),
            known: HashMap::new(),
            on_disk: Vec::new(),
            size: 0,
            directives: 0,
            includes: 0,
            tracked: true,
        };
        search.add(
            name.to_owned(),
            text.as_bytes(),
            folder.map(Path::to_owned),
            false,
        )?;
        let mut next = 0;
        while next < search.files.len() {
            search.follow(next)?;
            next += 1;
        }
        let Search {
            mut files,
            on_disk,
            tracked,
            ..
        } = search;
        let (text, inlined) = match inline::all(&prelude, &files) {
            Err(error) if error.kind() == ErrorKind::TooLarge => {
                (inline::in_memory(&prelude, &files)?, false)
            }
            other => (other?, true),
        };
        Ok(Expanded {
            text,
            changed: !prelude.is_empty() || files.len() > 1,
            files: on_disk
                .into_iter()
                .map(|(index, path)| (path, std::mem::take(&mut files[index].text)))
                .collect(),
            folders: (folder
                .into_iter()
                .chain(self.folders.iter().map(PathBuf::as_path)))
            .filter_map(|folder| std::path::absolute(Path::new(".").join(folder)).ok())
            .collect(),
            inlined,
            tracked,
        })
    }

    fn prelude(&self) -> Result<String> {
        let mut prelude = String::new();
        let mut names = HashSet::new();
        let latest = self.defines.iter().rev();
        let latest: Vec<_> = latest.filter(|(name, _)| names.insert(name)).collect();
        for (name, value) in latest.into_iter().rev() {
            let (word, parameters) = name.split_at(name.find('(').unwrap_or(name.len()));
            let is_name = word.starts_with(|c: char| !c.is_ascii_digit())
                && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
                && (parameters.is_empty() || parameters.ends_with(')'));
            ensure!(
                is_name,
                "`{}` is not a name for a macro",
                name.escape_debug()
            );
            let line = format!("#define {name} {value}");
            ensure!(
                !line.contains(['\n', '\r', '\0']) && !line.trim_end().ends_with('\\'),
                "the definition of `{word}` must be one line"
            );
            prelude += &line;
            prelude.push('\n');
        }
        if !prelude.is_empty() {
            // `kernarg-toolchain` tells these from the source's own defines by this line.
            prelude += "// End of the defines.\n";
        }
        Ok(prelude)
    }
}

struct Search<'a> {
    preprocessor: &'a Preprocessor,
    files: Vec<File>,
    /// The folder that each of `files` lies in.
    folders: Vec<Option<PathBuf>>,
    /// Indices into `files`, by whether a file is on disk and its canonical path or its name.
    known: HashMap<(bool, PathBuf), usize>,
    on_disk: Vec<(usize, PathBuf)>,
    size: u64,
    directives: usize,
    includes: u64,
    tracked: bool,
}

impl Search<'_> {
    fn add(
        &mut self,
        name: String,
        bytes: &[u8],
        folder: Option<PathBuf>,
        on_disk: bool,
    ) -> Result<usize> {
        self.size += bytes.len() as u64;
        limits::within(
            "the size of the source and its headers in bytes",
            self.size,
            MAX_SOURCE_SIZE,
        )?;
        let text = decode(bytes).map_err(|error| error.within(&name))?;
        let directives = directives::scan(&text, self.directives)?;
        self.directives += directives.len();
        self.files.push(File {
            name,
            on_disk,
            directives,
            text,
        });
        self.folders.push(folder);
        Ok(self.files.len() - 1)
    }

    fn follow(&mut self, from: usize) -> Result<()> {
        let mut directives = std::mem::take(&mut self.files[from].directives);
        for directive in &mut directives {
            match &mut directive.kind {
                Kind::Include(header) | Kind::Probe(header) => {
                    limits::add(
                        "the number of includes",
                        &mut self.includes,
                        1,
                        MAX_INCLUDES,
                    )?;
                    header.file = self.find(header, from)?
                }
                Kind::Computed => self.tracked = false,
                _ => {}
            }
        }
        self.files[from].directives = directives;
        Ok(())
    }

    fn find(&mut self, header: &Header, from: usize) -> Result<Option<usize>> {
        let Preprocessor {
            headers, folders, ..
        } = self.preprocessor;
        let sibling = self.files[from]
            .name
            .rsplit_once('/')
            .map(|(folder, _)| format!("{folder}/{}", header.name));
        let mut names = sibling
            .iter()
            .filter(|_| header.quoted)
            .chain([&header.name]);
        if let Some((name, text)) =
            names.find_map(|name| headers.get_key_value(name.trim_start_matches("./")))
        {
            return self.once((false, name.into()), |search| {
                search.add(
                    name.clone(),
                    text.as_bytes(),
                    search.folders[0].clone(),
                    false,
                )
            });
        }
        let own = self.folders[from].iter().filter(|_| header.quoted);
        let absolute = Some(PathBuf::from(&header.name)).filter(|path| path.is_absolute());
        let mut candidates = absolute
            .into_iter()
            .chain(own.chain(folders).map(|folder| folder.join(&header.name)));
        let Some(path) = candidates.find(|path| path.is_file()) else {
            // Some compilers look in the working folder by themselves.
            self.tracked &= !Path::new(&header.name).is_file();
            return Ok(None);
        };
        self.once(
            (
                true,
                fs::canonicalize(&path).unwrap_or_else(|_| path.clone()),
            ),
            |search| {
                let bytes = bytes::read_file(&path, MAX_SOURCE_SIZE)?;
                let index = search.add(
                    path.display().to_string(),
                    &bytes,
                    path.parent().map(Path::to_owned),
                    true,
                )?;
                search.on_disk.push((index, path));
                Ok(index)
            },
        )
    }

    fn once(
        &mut self,
        key: (bool, PathBuf),
        add: impl FnOnce(&mut Self) -> Result<usize>,
    ) -> Result<Option<usize>> {
        if !self.known.contains_key(&key) {
            let index = add(self)?;
            self.known.insert(key.clone(), index);
        }
        Ok(self.known.get(&key).copied())
    }
}
