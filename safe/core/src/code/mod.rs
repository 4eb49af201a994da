//! Device code that is not a `#[kernel]`: what it is, which part a device takes, and how that is
//! built.

mod build;
mod bundle;
mod cache;
mod choose;
mod device;
mod load;
mod modules;
mod piece;
mod stamp;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use kernarg_hal::{Error, Explain, Result, bail, error};
use kernarg_readers::{self as formats, Image, Kind, Language};
use piece::{Body, Join, Node, Piece};

pub(crate) mod exports {
    pub use super::Code;
    pub use super::bundle::Bundle;
    pub use super::cache::{Cache, CacheUsage};
    pub use kernarg_readers::Language;
}

/// How deeply `or` and `link` may alternate. The tree is walked by recursion.
const MAX_DEPTH: usize = 64;

/// Kernels in another language or already compiled, for [`Device::load`](crate::Device::load).
///
/// | | CUDA | HSA | OpenCL |
/// |---|---|---|---|
/// | PTX, cubin, fatbin | yes | | |
/// | CUDA C | with NVRTC or nvcc | | |
/// | HIP | with NVRTC or nvcc | with clang | |
/// | AMDGPU code object | | yes | |
/// | OpenCL C | | with comgr or clang | yes |
/// | SPIR-V | | | where the driver takes it |
///
/// One `Code` can hold alternatives for several devices. An option applies to all that the `Code`
/// holds when the option is set.
///
/// ```
/// use kernarg::{Code, Device};
///
/// let code = Code::opencl_c("kernel void fill(global int *x) { x[get_global_id(0)] = N; }")
///     .or(Code::cuda_c(r#"extern "C" __global__ void fill(int *x) { x[threadIdx.x] = N; }"#))
///     .define("N", 7);
/// let device = Device::best()?;
/// if device.supports(&code) {
///     let fill = device.load(&code)?.kernel("fill")?;
/// }
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Code {
    root: Node,
    depth: usize,
    /// What compiles and links, unless each alternative is one PTX. Only the functions
    /// that may need it name it, so a program that calls none of them is spared its size.
    builder: Option<load::Builder>,
}

impl Code {
    /// OpenCL C source.
    #[doc(alias = "clCreateProgramWithSource")]
    pub fn opencl_c(source: impl AsRef<str>) -> Self {
        Self::text(Kind::OpenClC, source.as_ref()).with_builder()
    }

    /// CUDA C++ source. Declare kernels `extern "C"` to keep their names unmangled.
    #[doc(alias = "nvrtc")]
    pub fn cuda_c(source: impl AsRef<str>) -> Self {
        Self::text(Kind::CudaC, source.as_ref()).with_builder()
    }

    /// HIP source, for AMD's GPUs and NVIDIA's.
    #[doc(alias = "hiprtc")]
    pub fn hip(source: impl AsRef<str>) -> Self {
        Self::text(Kind::Hip, source.as_ref()).with_builder()
    }

    /// PTX text.
    pub fn ptx(text: impl AsRef<str>) -> Self {
        Self::text(Kind::Ptx, text.as_ref())
    }

    /// A bundle, host library, cubin, fatbin, AMDGPU code object, SPIR-V module, PTX or source,
    /// recognised by its content. A truncated or corrupt image is an error here, before any driver sees it.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::bundle(&formats::Bundle::parse(bytes.as_ref())?)
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does. Its extension names the language of
    /// a source, and its quoted includes are sought beside it.
    ///
    /// # Errors
    /// - `Io`: the file cannot be read.
    /// - `InvalidCode`: it is damaged, is not device code, or is past a limit on its size. For a
    ///   large library, use [`from_file_for`](Self::from_file_for).
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        let bundle = formats::Bundle::open(&path).map_err(|error| match error.kind() {
            formats::ErrorKind::TooLarge => Error::from(error)
                .advice("Of a library, `Code::from_file_for` unpacks only what one device runs."),
            _ => error.into(),
        });
        Self::file(path.as_ref(), &bundle?)
    }

    /// As [`from_file`](Self::from_file), where a source is in `language` whatever its extension.
    pub fn from_file_as(path: impl AsRef<Path>, language: Language) -> Result<Self> {
        Self::file(path.as_ref(), &formats::Bundle::open_as(&path, language)?)
    }

    /// As [`from_file`](Self::from_file), but unpacks only the images that `device` can run. That
    /// takes a fraction of the time and memory for a library with code for many GPUs.
    ///
    /// # Errors
    /// - `Unsupported`: no image is for `device`.
    /// - Those of `from_file`.
    pub fn from_file_for(path: impl AsRef<Path>, device: &crate::Device) -> Result<Self> {
        let Some(target) = choose::architecture(&device.description().target) else {
            return Self::from_file(path);
        };
        let (path, bundle) = (path.as_ref(), formats::Bundle::open_for(&path, &target)?);
        if bundle.entries().is_empty() && bundle.others().is_empty() {
            bail!(Unsupported, "{} has no code for {target}", path.display());
        }
        Self::file(path, &bundle)
    }

    fn file(path: &Path, bundle: &formats::Bundle) -> Result<Self> {
        let code = Self::bundle(bundle).map_err(|error| error.context(path.display()))?;
        let folder = std::path::absolute(path)
            .ok()
            .and_then(|path| Some(path.parent()?.to_owned()));
        Ok(code.edit(|piece| piece.folder.clone_from(&folder)))
    }

    /// A program binary in an OpenCL driver's own format, which kernarg cannot check.
    ///
    /// # Safety
    /// `bytes` must be the whole of a binary that a driver or its offline compiler wrote, and the
    /// code may be loaded only on devices of that driver. Drivers crash on anything else.
    #[doc(alias = "clCreateProgramWithBinary")]
    pub unsafe fn opencl_binary(bytes: impl AsRef<[u8]>) -> Self {
        Self::piece(Piece::new(
            "code.bin".to_owned(),
            Body::Vendor(bytes.as_ref().into()),
        ))
        .with_builder()
    }

    /// Adds an alternative, for a device that cannot load what is here so far.
    pub fn or(self, alternative: Self) -> Self {
        self.join(Join::First, alternative)
    }

    /// Links `other` into the same module, so that each can call the other's functions.
    ///
    /// Either may have alternatives, of which the device takes one from each. The sources of one
    /// module are compiled with the flags of them all.
    #[doc(alias = "cuLinkAddData", alias = "clLinkProgram")]
    pub fn link(self, other: Self) -> Self {
        self.join(Join::Link, other).with_builder()
    }

    /// Keeps only the module `name` of a host library, or of a bundle with a module for each file.
    /// It is a `NotFound` error if there is none. `kernarg inspect` shows their names.
    pub fn module(mut self, name: &str) -> Result<Self> {
        if !self.root.keep_module(name) {
            bail!(NotFound, "the code has no module `{}`", name.escape_debug());
        }
        Ok(self)
    }

    /// Sets the file name that the compiler's messages show.
    pub fn named(self, name: impl AsRef<str>) -> Self {
        let name = name.as_ref().replace(char::is_control, "_");
        self.edit(|piece| piece.name.clone_from(&name))
    }

    /// Defines a macro, in place of any earlier one of that name.
    pub fn define(self, name: impl AsRef<str>, value: impl ToString) -> Self {
        let value = value.to_string();
        self.edit(|piece| _ = piece.preprocessor.define(name.as_ref(), &value))
    }

    /// Adds a folder to search for headers. They are read when the code is loaded.
    pub fn include_dir(self, folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        self.edit(|piece| _ = piece.preprocessor.include_dir(&folder))
    }

    /// Adds a header that is in no file, for `#include "name"`.
    pub fn header(self, name: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        self.edit(|piece| _ = piece.preprocessor.header(name.as_ref(), text.as_ref()))
    }

    /// Turns optimisation on or off. It is on by default.
    pub fn optimize(self, on: bool) -> Self {
        self.edit(|piece| piece.settings.unoptimized = !on)
    }

    /// Records source lines for profilers and debuggers. It is off by default.
    pub fn line_info(self, on: bool) -> Self {
        self.edit(|piece| piece.settings.line_info = on)
    }

    /// Passes a flag to the source's compiler as it is, such as `-cl-fast-relaxed-math` or
    /// `--use_fast_math`. Code with a flag that names a file or folder is not cached.
    pub fn flag(self, flag: impl AsRef<str>) -> Self {
        self.edit(|piece| {
            if piece.kind().is_some_and(Kind::is_source) {
                piece.settings.flags.push(flag.as_ref().to_owned());
            }
        })
    }

    fn with_builder(self) -> Self {
        Self {
            builder: Some(build::build),
            ..self
        }
    }

    /// Inlined, so that only the reader of `kind` is named.
    #[inline(always)]
    fn text(kind: Kind, text: &str) -> Self {
        let body = Image::new(kind, text.as_bytes())
            .map_or_else(|error| Body::Broken(kind, error.into()), Body::Image);
        Self::piece(Piece::new(format!("code.{}", kind.extension()), body))
    }

    fn piece(piece: Piece) -> Self {
        Self {
            root: Node::Piece(Box::new(piece)),
            depth: 0,
            builder: None,
        }
    }

    fn bundle(bundle: &formats::Bundle) -> Result<Self> {
        if bundle.entries().is_empty() {
            let empty = error!(
                InvalidCode,
                "the bundle has no image that a device can load"
            );
            let others = bundle.others().iter();
            return Err(others.fold(empty, |error, other| {
                error.advice(format_args!(
                    "{}: {}",
                    other.name.escape_debug(),
                    other.reason
                ))
            }));
        }
        let mut by_module = BTreeMap::<_, Vec<_>>::new();
        for entries in bundle.alternatives() {
            let module = entries[0].module.as_ref();
            by_module.entry(module).or_default().push(entries);
        }
        let unnamed = Node::best_of(&by_module.remove(&None).unwrap_or_default());
        // nvcc leaves a fatbin for each source, and one for the link, even if it declares nothing.
        let is_void = |image: &&Image| {
            !image.kind().is_source() && image.kernels().is_empty() && image.globals().is_empty()
        };
        let mut modules: Vec<_> = (by_module.into_iter())
            .filter_map(|(name, alternatives)| Some((name?.clone(), Node::best_of(&alternatives))))
            .collect();
        if !modules
            .iter()
            .all(|(_, it)| it.images().iter().all(is_void))
        {
            modules.retain(|(_, it)| !it.images().iter().all(is_void));
        }
        let (root, depth) = match modules.is_empty() {
            true => (unnamed, 2),
            false => (
                Node::Group(Join::First, vec![Node::Modules(modules), unnamed]),
                4,
            ),
        };
        Ok(Self {
            root,
            depth,
            builder: None,
        }
        .with_builder())
    }

    fn join(self, join: Join, other: Self) -> Self {
        let builder = self.builder.or(other.builder);
        let members = |code: Self| match code.root {
            Node::Group(same, members) if same == join => (members, code.depth),
            root => (vec![root], code.depth + 1),
        };
        let ((mut all, depth), (more, other_depth)) = (members(self), members(other));
        let depth = depth.max(other_depth);
        if depth > MAX_DEPTH {
            let error = error!(
                InvalidArgument,
                "`or` and `link` alternate more than {MAX_DEPTH} times"
            );
            return Self {
                root: Node::Failed(error),
                depth: 0,
                builder,
            };
        }
        all.extend(more);
        Self {
            root: Node::Group(join, all),
            depth,
            builder,
        }
    }

    fn edit(mut self, mut change: impl FnMut(&mut Piece)) -> Self {
        self.root.edit(&mut change);
        self
    }
}
