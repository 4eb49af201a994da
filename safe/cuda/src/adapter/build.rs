//! From source and images to a loaded module.

use kernarg_hal::backend::{Build, Format, Piece};
use kernarg_hal::{ErrorKind, Explain, Result, bail, error};
use kernarg_readers::{Image, Kind, Sm};
use kernarg_toolchain::nvrtc::Library;
use kernarg_toolchain::{Built, Compiler, Goal, Job, Outcome, Source};

use super::device::Device;
use super::module::Module;
use crate::{Context, JitOptions, Linker, Version};

pub(super) fn compiler(context: &Context, format: Format) -> Result<String> {
    let driver = context.driver_version();
    match format {
        Format::Ptx | Format::Cubin | Format::Fatbin | Format::Native => {
            Ok(format!("CUDA {driver}"))
        }
        Format::CudaC | Format::Hip => match nvrtc(context).and_then(Library::version) {
            Ok(version) => Ok(format!("NVRTC {version} on CUDA {driver}")),
            Err(_) if has_nvcc(context) => Ok(format!("nvcc on CUDA {driver}")),
            Err(error) => Err(error),
        },
        Format::OpenClC | Format::SpirV | Format::Amdgpu => {
            bail!(
                Unsupported,
                "CUDA takes PTX, cubins, fatbins, CUDA C and HIP"
            )
        }
    }
}

fn gpu(context: &Context) -> Result<Sm> {
    let capability = context.device().compute_capability()?;
    Ok(Sm::new(capability.major, capability.minor))
}

/// The NVRTC that compiles for this context.
pub(super) fn nvrtc(context: &Context) -> Result<Library> {
    Library::suiting(gpu(context)?, Some(context.driver_version()))
}

/// Whether nvcc compiles for the device where there is no NVRTC. It may lack a host compiler.
fn has_nvcc(context: &Context) -> bool {
    let piece = Piece {
        format: Format::CudaC,
        name: "probe",
        bytes: b"__global__ void probe() {}",
    };
    cfg!(feature = "nvcc") && compile(context, &piece, &Build::default(), false).is_ok()
}

/// A piece as the driver takes it.
struct Part {
    image: Image,
    /// The PTX that it is, or was made from.
    ptx: Vec<Image>,
    log: String,
    /// nvcc reads the host's compiler and headers, which the cache's key does not cover.
    by_nvcc: bool,
}

fn jit_options(options: &Build<'_>) -> JitOptions {
    let jit = JitOptions::new().line_info(options.line_info);
    match options.unoptimised {
        true => jit.optimization_level(0),
        false => jit,
    }
}

/// Hands `image` to the driver as it is.
pub(super) fn load(device: &Device, image: &Image, options: &Build<'_>) -> Result<Module> {
    let module = crate::Module::from_image(&device.context, image, jit_options(options))?;
    let log = Some(module.log()).filter(|log| !log.trim().is_empty());
    Ok(Module {
        log: log.unwrap_or_default().to_owned(),
        module,
        image: image.clone(),
        ptx: Vec::new(),
        built: false,
        max_shared: device.max_shared,
    })
}

pub(super) fn build(device: &Device, pieces: &[Piece<'_>], options: &Build<'_>) -> Result<Module> {
    let (context, jit) = (&device.context, jit_options(options));
    let parts = pieces
        .iter()
        .map(|piece| prepare(context, piece, options, pieces.len() > 1));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let from_source =
        (pieces.iter()).any(|piece| matches!(piece.format, Format::CudaC | Format::Hip));
    let by_nvcc = parts.iter().any(|part| part.by_nvcc);
    let mut logs: Vec<_> = parts.iter().map(|part| part.log.clone()).collect();
    let blame = |is_linking| {
        move |error| match from_source && !by_nvcc {
            true => blame_nvrtc(error, context, is_linking),
            false => error,
        }
    };

    // Only the linker gives the cubin for PTX, which the cache wants for a source.
    let stands_alone =
        |image: &Image| !(image.is_relocatable() || from_source && image.kind() == Kind::Ptx);
    let (image, built) = match &parts[..] {
        [only] if stands_alone(&only.image) => (only.image.clone(), from_source),
        _ => {
            let mut linker = Linker::new(context, jit);
            for (piece, part) in pieces.iter().zip(&parts) {
                linker
                    .add_image(piece.name, part.image.clone())
                    .map_err(blame(true))?;
            }
            let (cubin, log) = linker.complete_with_log().map_err(blame(true))?;
            logs.push(log);
            (Image::new(Kind::Cubin, &cubin)?, true)
        }
    };
    let module = crate::Module::from_image(context, &image, jit).map_err(blame(false))?;
    logs.push(module.log().to_owned());
    logs.retain(|log| !log.trim().is_empty());
    Ok(Module {
        module,
        image,
        ptx: parts.into_iter().flat_map(|part| part.ptx).collect(),
        built: built && !by_nvcc,
        log: logs.join("\n"),
        max_shared: device.max_shared,
    })
}

fn prepare(
    context: &Context,
    piece: &Piece<'_>,
    options: &Build<'_>,
    linked: bool,
) -> Result<Part> {
    let kind = match piece.format {
        Format::CudaC | Format::Hip => return compile(context, piece, options, linked),
        Format::Native => return from_native(piece.bytes),
        Format::Ptx => Kind::Ptx,
        Format::Cubin => Kind::Cubin,
        Format::Fatbin => Kind::Fatbin,
        other => bail!(Unsupported, "CUDA does not take {other:?}"),
    };
    let image = Image::new(kind, piece.bytes)?;
    let ptx = Vec::from_iter((kind == Kind::Ptx).then(|| image.clone()));
    Ok(Part {
        image,
        ptx,
        log: String::new(),
        by_nvcc: false,
    })
}

fn compile(
    context: &Context,
    piece: &Piece<'_>,
    options: &Build<'_>,
    linked: bool,
) -> Result<Part> {
    let device = gpu(context)?;
    let compilers = [(Compiler::Nvrtc, options.flags), (Compiler::Nvcc, &[])];
    // The flags are NVRTC's, and nvcc must not compile the source without them.
    let may_use_nvcc = cfg!(feature = "nvcc") && options.flags.is_empty();
    let compilers = &compilers[..1 + usize::from(may_use_nvcc)];
    let goal = nvrtc(context).and_then(|library| nvrtc_goal(library, device));
    let job = Job {
        goal: match &goal {
            Ok(goal) => goal.clone(),
            Err(_) if may_use_nvcc => Goal::Cubin(device),
            Err(error) => return Err(error.clone()),
        },
        sources: &[Source {
            name: piece.name,
            kind: match piece.format {
                Format::Hip => Kind::Hip,
                _ => Kind::CudaC,
            },
            bytes: piece.bytes,
            include_folders: options.include_folders,
        }],
        relocatable: linked,
        driver: Some(context.driver_version()),
        unoptimized: options.unoptimised,
        line_info: options.line_info,
    };
    match job.run(compilers)? {
        Outcome::Built(Built {
            mut images,
            ptx,
            log,
            is_fallback,
            ..
        }) => Ok(Part {
            image: (images.pop()).ok_or_else(|| error!(Compile, "the compiler gave no image"))?,
            ptx,
            log,
            by_nvcc: is_fallback,
        }),
        Outcome::NoCompiler(why) => {
            goal?;
            bail!(NoRuntime, "nothing can compile for {device}{why}")
        }
    }
}

/// A cubin where NVRTC knows the device, since a driver refuses a newer NVRTC's PTX.
fn nvrtc_goal(library: Library, device: Sm) -> Result<Goal> {
    let version = library.version()?;
    match library
        .architectures()?
        .into_iter()
        .filter(|known| *known <= device.number())
        .max()
    {
        Some(known) if known == device.number() && version >= Version::new(11, 1) => {
            Ok(Goal::Cubin(device))
        }
        Some(known) => Ok(Goal::Ptx(Sm::new(known / 10, known % 10))),
        None => bail!(
            Unsupported,
            "NVRTC {version} no longer compiles for {device}\n  Install an older one beside it, or name \
             one in KERNARG_NVRTC_LIBRARY."
        ),
    }
}

/// A driver loads the cubins of its major version, but links nothing newer than itself.
fn blame_nvrtc(
    error: kernarg_hal::Error,
    context: &Context,
    is_linking: bool,
) -> kernarg_hal::Error {
    let driver = context.driver_version();
    let is_too_new =
        |version: Version| version.major > driver.major || (is_linking && version > driver);
    match nvrtc(context).and_then(Library::version) {
        Ok(version) if is_too_new(version) && error.kind() != ErrorKind::OutOfMemory => {
            error.advice(format_args!(
                "NVRTC {version} is newer than this CUDA {driver} driver. Update the driver, or name \
                 an older NVRTC in KERNARG_NVRTC_LIBRARY."
            ))
        }
        _ => error,
    }
}

/// The cubin and then each PTX, each after its length.
pub(super) fn to_native(cubin: &Image, ptx: &[Image]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for image in [cubin].into_iter().chain(ptx) {
        bytes.extend((image.bytes().len() as u64).to_le_bytes());
        bytes.extend_from_slice(image.bytes());
    }
    bytes
}

fn from_native(mut bytes: &[u8]) -> Result<Part> {
    let mut sections = std::iter::from_fn(|| {
        let (length, rest) = bytes.split_first_chunk()?;
        let section;
        (section, bytes) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        Some(section)
    });
    let cubin = sections
        .next()
        .ok_or_else(|| error!(InvalidCode, "the cached module is cut short"))?;
    Ok(Part {
        image: Image::new(Kind::Cubin, cubin)?,
        ptx: sections
            .map(|text| Image::new(Kind::Ptx, text))
            .collect::<Result<_, _>>()?,
        log: String::new(),
        by_nvcc: false,
    })
}
