//! Builds one candidate (an alternative of a `Code` that suits the device) into a back end's module,
//! by way of the disk cache.

use std::path::PathBuf;

use kernarg_hal::backend::{Build, Format, LoadSource};
use kernarg_hal::{Result, backend, bail, error};
use kernarg_readers::source::Expanded;
use kernarg_readers::{Kind, Settings};

use super::cache::Cache;
use super::choose::Candidate;
use super::piece::{Body, Piece};
use super::{Code, stamp};
use crate::device::{Description, builder};

/// The most bytes in all the sources of one module, each counted with its headers.
const MAX_SOURCES: usize = 256 << 20;

/// A candidate whose sources have been read.
struct Job<'a> {
    pieces: Vec<(&'a Piece, Format, Option<Expanded>)>,
    /// What the pieces ask for between them, since one call builds them all.
    settings: Settings,
    include_folders: Vec<PathBuf>,
}

/// Compiles and links `candidate`, or takes the result from the cache.
pub(super) fn build(
    candidate: &Candidate<'_>,
    device: &dyn backend::Device,
    description: &Description,
) -> Result<Box<dyn backend::Module>> {
    match candidate.modules {
        [] => Job::new(candidate)?.run(device, description),
        modules => super::modules::build(modules, device, description),
    }
}

impl<'a> Job<'a> {
    fn new(candidate: &Candidate<'a>) -> Result<Self> {
        let mut job = Self {
            pieces: Vec::new(),
            settings: Settings::default(),
            include_folders: Vec::new(),
        };
        let (mut flag_lists, mut size) = (Vec::new(), 0);
        for &(piece, format) in &candidate.pieces {
            let expanded = piece.expand()?;
            job.settings.unoptimized |= piece.settings.unoptimized;
            job.settings.line_info |= piece.settings.line_info;
            if let Some(expanded) = &expanded {
                let headers = expanded.files().iter().map(|(_, text)| text.len());
                size += expanded.text().len().max(headers.sum());
                if size > MAX_SOURCES {
                    bail!(
                        InvalidCode,
                        "the linked sources and their headers are past the limit of {MAX_SOURCES} bytes"
                    );
                }
                job.include_folders
                    .extend_from_slice(expanded.include_dirs());
                if !flag_lists.contains(&&piece.settings.flags) {
                    flag_lists.push(&piece.settings.flags);
                }
            }
            job.pieces.push((piece, format, expanded));
        }
        job.settings.flags = flag_lists.into_iter().flatten().cloned().collect();
        Ok(job)
    }

    fn run(
        &self,
        device: &dyn backend::Device,
        description: &Description,
    ) -> Result<Box<dyn backend::Module>> {
        let pieces = self.backend_pieces()?;
        let options = Build {
            include_folders: &self.include_folders,
            unoptimised: self.settings.unoptimized,
            line_info: self.settings.line_info,
            flags: &self.settings.flags,
            signatures: None,
        };
        let runtime = description.properties.runtime;
        let build =
            builder(runtime).ok_or_else(|| error!(NoRuntime, "{runtime} is not built in"))?;
        let load_source = || -> LoadSource {
            let description = description.clone();
            Box::new(move |device, text| Code::opencl_c(text).build(device, &description))
        };
        let compile = |options: Build<'_>| {
            for piece in &pieces {
                device.compiler(piece.format)?;
            }
            // SAFETY: each binary piece is an `Image`, which is checked, or the user vouched for it.
            unsafe { build(device, &pieces, &options, load_source()) }
        };
        let Some(cache) = self.cache() else {
            return compile(options);
        };

        let key = self.key(device, description, &pieces)?;
        // PoCL removes a program from its cache before it writes it again, and aborts a process
        // that was reading it.
        let _turn = device.keeps_binaries().then(|| cache.turn(&key));
        if let Some(entry) = cache.get(&key)
            && let Some(bytes) = stamp::strip(&entry)
        {
            let native = backend::Piece {
                format: Format::Native,
                name: pieces[0].name,
                bytes,
            };
            let loaded = if device.keeps_binaries() {
                let signatures = Some(bytes);
                compile(Build {
                    signatures,
                    ..options
                })
            } else {
                // SAFETY: the entry is this user's, and its key and checksum show that it is all
                // that `Module::binary` gave on such a device and driver.
                unsafe { build(device, &[native], &options, load_source()) }
            };
            match loaded {
                Ok(module) => {
                    tracing::debug!(target: "kernarg::code", name = native.name, "found in the cache");
                    return Ok(module);
                }
                Err(error) => {
                    tracing::debug!(target: "kernarg::code", %error, "the driver refused a cached module")
                }
            }
        }
        let module = compile(options)?;
        if let Err(error) = self.store(device, &cache, &key, &*module) {
            tracing::warn!(target: "kernarg::code", %error, folder = %cache.folder().display(), "cannot store a module in the cache");
        }
        Ok(module)
    }

    fn backend_pieces(&self) -> Result<Vec<backend::Piece<'_>>> {
        let mut pieces = Vec::new();
        for (piece, format, expanded) in &self.pieces {
            let bytes = match expanded {
                Some(expanded) => expanded.text().as_bytes(),
                None => piece.bytes()?,
            };
            pieces.push(backend::Piece {
                format: *format,
                name: &piece.name,
                bytes,
            });
        }
        Ok(pieces)
    }

    fn sources(&self) -> impl Iterator<Item = (&Piece, &Expanded)> {
        self.pieces
            .iter()
            .filter_map(|(piece, _, expanded)| Some((*piece, expanded.as_ref()?)))
    }

    /// The cache, if there is something to compile and all that goes into it is known.
    fn cache(&self) -> Option<Cache> {
        let is_ready = |piece: &Piece| match &piece.body {
            Body::Image(image) => {
                matches!(image.kind(), Kind::Cubin | Kind::Fatbin | Kind::CodeObject)
                    && !image.is_relocatable()
            }
            _ => true,
        };
        if matches!(&self.pieces[..], [(piece, ..)] if is_ready(piece))
            || self.sources().any(|(_, expanded)| !expanded.is_tracked())
            || self
                .settings
                .flags
                .iter()
                .flat_map(|flags| flags.split_whitespace())
                .any(may_name_a_file)
        {
            return None;
        }
        Cache::from_env()
            .inspect_err(
                |error| tracing::warn!(target: "kernarg::code", %error, "the cache is off"),
            )
            .ok()?
    }

    fn key(
        &self,
        device: &dyn backend::Device,
        description: &Description,
        pieces: &[backend::Piece<'_>],
    ) -> Result<Vec<u8>> {
        let compiler = |piece: &backend::Piece<'_>| match device.compiler_variables(piece.format) {
            Some(names) => Ok(format!(
                "{:?}",
                names.iter().map(std::env::var_os).collect::<Vec<_>>()
            )),
            None => device.compiler(piece.format),
        };
        let compilers = pieces.iter().map(compiler).collect::<Result<Vec<_>>>()?;
        let mut key = Vec::new();
        let mut add = |part: &[u8]| {
            key.extend((part.len() as u64).to_le_bytes());
            key.extend_from_slice(part);
        };
        let device = &description.properties;
        let device = (
            device.runtime,
            &device.vendor,
            &device.name,
            &device.architecture,
            &device.driver_version,
        );
        let context = (
            env!("CARGO_PKG_VERSION"),
            device,
            &description.target,
            compilers,
            &self.settings,
            &self.include_folders,
        );
        add(format!("{context:?}").as_bytes());
        for piece in pieces {
            add(format!("{:?} {}", piece.format, piece.name).as_bytes());
            add(piece.bytes);
        }
        for (_, expanded) in self
            .sources()
            .filter(|(_, expanded)| !expanded.is_self_contained())
        {
            for (path, text) in expanded.files() {
                add(path.as_os_str().as_encoded_bytes());
                add(text.as_bytes());
            }
        }
        Ok(key)
    }

    fn store(
        &self,
        device: &dyn backend::Device,
        cache: &Cache,
        key: &[u8],
        module: &dyn backend::Module,
    ) -> Result<(), Box<dyn std::error::Error>> {
        // Headers that the compiler read by itself may have changed since the key was made.
        for (piece, expanded) in self
            .sources()
            .filter(|(_, expanded)| !expanded.is_self_contained())
        {
            if piece.expand()?.as_ref() != Some(expanded) {
                return Ok(());
            }
        }
        cache.prepare()?;
        let is_separate = self
            .pieces
            .iter()
            .any(|(_, format, _)| device.compiler_variables(*format).is_some());
        let compiler = is_separate.then(|| device.compiler_file()).flatten();
        if let Some(binary) = module.binary()? {
            cache.put(key, &stamp::prepend(compiler.as_deref(), &binary))?;
        }
        Ok(())
    }
}

/// Whether a compiler's flag might make it read a file that is not in the key.
fn may_name_a_file(flag: &str) -> bool {
    let is_define = flag.starts_with("-D");
    !is_define
        && (flag.contains(['/', '\\'])
            || flag.contains("include")
            || flag.contains("-file")
            || ["-I", "-i", "@"]
                .iter()
                .any(|start| flag.starts_with(start)))
}
