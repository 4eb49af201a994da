//! The order in which places are tried.

use std::path::{Path, PathBuf};

use crate::{Origin, Search, llvm, os, python};

const SDK_FOLDERS: &[&str] = if cfg!(windows) {
    &["bin", r"bin\x64", r"bin\x86_64", r"Library\bin"]
} else {
    &["lib", "lib64"]
};

/// An absolute path, or a bare name for the system's loader.
type Candidate = (PathBuf, Origin);

impl Search<'_> {
    /// The library's own variable and the file that it names, if it is set.
    pub(crate) fn exact_file(&self) -> Option<(&'static str, PathBuf)> {
        let name = self.variable?;
        Some((name, os::variable(name)?.into()))
    }

    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        if let Some((name, file)) = self.exact_file() {
            return vec![(absolute(&file), Origin::Variable(name))];
        }
        if let Some(file) = self.linked.and_then(os::file_of) {
            return vec![(absolute(&file), Origin::Linked)];
        }
        let bare = Vec::from_iter(self.names.iter().map(|name| (name.into(), Origin::System)));
        // Windows looks in its own folders before those of PATH.
        let mut places = match cfg!(windows) {
            true => [bare, self.on_path(), self.in_roots()],
            false => [self.on_path(), bare, self.in_roots()],
        };
        let is_ours = |file: &PathBuf| self.names.iter().any(|name| llvm::is_called(file, name));
        if self.prefers_roots && !places[2].is_empty() && !llvm::loaded().iter().any(is_ours) {
            places.swap(1, 2);
        }
        let mut candidates = places.concat();
        let usual = self.folders.iter().map(PathBuf::from);
        let usual = usual.filter(|folder| folder.is_absolute());
        candidates.extend(self.in_folders(usual.chain(os::system_folders()), Origin::UsualPlace));
        let packages = python::packages(self.wheels).into_iter();
        let folders = packages.flat_map(|root| SDK_FOLDERS.iter().map(move |sub| root.join(sub)));
        let folders = folders.filter(|folder| folder.is_dir());
        candidates.extend(self.in_folders(folders, Origin::PythonPackage));
        candidates
    }

    fn in_roots(&self) -> Vec<Candidate> {
        let roots = self
            .roots
            .iter()
            .filter_map(|&name| Some((name, os::variable(name)?)));
        let candidates = roots.flat_map(|(name, root)| {
            let folders = SDK_FOLDERS.iter().map(|sub| Path::new(&root).join(sub));
            self.in_folders(folders, Origin::Variable(name))
        });
        candidates.collect()
    }

    fn on_path(&self) -> Vec<Candidate> {
        let list = os::variable(os::PATH_VARIABLE).unwrap_or_default();
        // An empty entry is nearly always the slip `X=$X:folder`, not a wish for code from the
        // working directory.
        let folders = std::env::split_paths(&list).filter(|path| !path.as_os_str().is_empty());
        self.in_folders(folders, Origin::Variable(os::PATH_VARIABLE))
    }

    fn in_folders(&self, folders: impl Iterator<Item = PathBuf>, origin: Origin) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for folder in folders {
            // One name is enough to show that a folder is absent.
            let count = if folder.is_dir() { self.names.len() } else { 1 };
            let files = self.names.iter().take(count).map(|name| folder.join(name));
            candidates.extend(files.map(|file| (absolute(&file), origin)));
        }
        candidates
    }
}

/// `path` from the root, so that the system's loader never takes it for a name to search for.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| Path::new(".").join(path))
}
