//! Handing one target and its sources to the toolchain.

use std::path::Path;

use kernarg_formats::source::Expanded;
use kernarg_formats::{Entry, Image, Kind};
use kernarg_toolchain::{self as toolchain, Goal, Outcome};

use crate::Build;
use crate::error::{Result, error};

/// Source or PTX.
pub(crate) struct Source {
    pub(crate) name: String,
    /// The module's name, if each file is one.
    pub(crate) module: Option<String>,
    pub(crate) image: Image,
    /// `None` for PTX, which has no preprocessor.
    pub(crate) expanded: Option<Expanded>,
}

impl Source {
    pub(crate) fn new(
        name: &str,
        image: Image,
        build: &Build,
        folder: Option<&Path>,
    ) -> Result<Self> {
        let text = image.text().filter(|_| image.kind().is_source());
        let expanded = text
            .map(|text| build.preprocessor.expand(name, text, folder))
            .transpose()?;
        Ok(Self {
            name: name.to_owned(),
            module: module_name(build, name.as_ref()),
            image,
            expanded,
        })
    }

    pub(crate) fn kind(&self) -> Kind {
        self.image.kind()
    }

    pub(crate) fn text(&self) -> &str {
        (self.expanded.as_ref().map(Expanded::text))
            .or(self.image.text())
            .unwrap_or_default()
    }
}

/// The module of `file`, if each file is one.
pub(crate) fn module_name(build: &Build, file: &Path) -> Option<String> {
    let name = file.file_stem().unwrap_or(file.as_os_str());
    (build.module_per_file).then(|| name.to_string_lossy().into_owned())
}

pub(crate) struct Job<'a> {
    pub(crate) build: &'a Build,
    pub(crate) goal: Goal,
    /// At least one, all of one language.
    pub(crate) sources: &'a [&'a Source],
}

impl Job<'_> {
    pub(crate) fn run(&self) -> Result<Outcome> {
        let sources = self.sources.iter().map(|source| toolchain::Source {
            name: &source.name,
            kind: source.kind(),
            bytes: source.text().as_bytes(),
            include_folders: source.expanded.as_ref().map_or(&[], Expanded::include_dirs),
        });
        let job = toolchain::Job {
            driver: None,
            goal: self.goal.clone(),
            sources: &sources.collect::<Vec<_>>(),
            relocatable: self.sources.len() > 1,
            unoptimized: self.build.settings.unoptimized,
            line_info: self.build.settings.line_info,
        };
        // An exported `#[kernel]` arrives as plain OpenCL C, and needs exact division.
        let exact = (self.sources[0].kind() == Kind::OpenClC)
            .then(|| "-cl-fp32-correctly-rounded-divide-sqrt".to_owned());
        let flags: Vec<(_, Vec<_>)> = (self.build.compilers.iter())
            .map(|&compiler| {
                let flags = exact.iter().chain(self.build.flags_for(compiler));
                (compiler, flags.cloned().collect())
            })
            .collect();
        let compilers = flags
            .iter()
            .map(|(compiler, flags)| (*compiler, &flags[..]));
        job.run(&compilers.collect::<Vec<_>>())
            .map_err(|cause| error!("{cause}"))
    }

    /// The bundle's entries for the `images` that the job made.
    pub(crate) fn entries(&self, images: Vec<Image>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (image, source) in images.into_iter().zip(self.sources) {
            let mut entry = Entry::new(&source.name, image);
            entry.module.clone_from(&source.module);
            entry.linked = !entries.is_empty();
            entries.push(entry);
        }
        entries
    }
}
