//! From source and images to a loaded module.

use kernarg_formats::{Image, Kind};
use kernarg_hal::backend::{Build, Format, Piece};
use kernarg_hal::{ErrorKind, Explain, Result, bail, error};

use super::device::Device;
use super::module::Module;
use crate::{Context, JitOptions, Linker, Version, nvrtc};

/// Headers that sources written for nvcc include, and whose device parts NVRTC has built in.
const BUILT_IN: &[(&str, &str)] = &[("math.h", ""), ("cuda_runtime.h", "")];

pub(super) fn compiler(context: &Context, format: Format) -> Result<String> {
    let driver = context.driver_version();
    match format {
        Format::Ptx | Format::Cubin | Format::Fatbin | Format::Native => {
            Ok(format!("CUDA {driver}"))
        }
        Format::CudaC => Ok(format!("NVRTC {} on CUDA {driver}", nvrtc::version()?)),
        Format::OpenClC | Format::SpirV | Format::Amdgpu => {
            bail!(Unsupported, "CUDA takes PTX, cubins, fatbins and CUDA C")
        }
    }
}

/// A piece as the driver takes it.
struct Compiled {
    image: Image,
    /// The PTX that it is, or was made from.
    ptx: Vec<Image>,
    log: String,
}

pub(super) fn build(device: &Device, pieces: &[Piece<'_>], options: &Build<'_>) -> Result<Module> {
    let context = &device.context;
    let mut jit = JitOptions::new().line_info(options.line_info);
    if options.unoptimised {
        jit = jit.optimization_level(0);
    }
    let parts = pieces
        .iter()
        .map(|piece| prepare(context, piece, options, pieces.len() > 1));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let from_source = pieces.iter().any(|piece| piece.format == Format::CudaC);
    let mut logs: Vec<_> = parts.iter().map(|part| part.log.clone()).collect();

    // Only the linker gives the cubin for PTX, which the cache wants for a source.
    let stands_alone =
        |image: &Image| !(image.is_relocatable() || from_source && image.kind() == Kind::Ptx);
    let (image, built) = match &parts[..] {
        [only] if stands_alone(&only.image) => (only.image.clone(), from_source),
        _ => {
            let mut linker = Linker::new(context, jit);
            for (piece, part) in pieces.iter().zip(&parts) {
                linker.add_image(piece.name, part.image.clone())?;
            }
            let (cubin, log) = linker.complete_with_log()?;
            logs.push(log);
            (Image::new(Kind::Cubin, &cubin)?, true)
        }
    };
    let module =
        crate::Module::from_image(context, &image, jit).map_err(|error| match from_source {
            true => blame_nvrtc(error, context.driver_version()),
            false => error,
        })?;
    logs.push(module.log().to_owned());
    logs.retain(|log| !log.trim().is_empty());
    Ok(Module {
        module,
        image,
        ptx: parts.into_iter().flat_map(|part| part.ptx).collect(),
        built,
        log: logs.join("\n"),
        max_shared: device.max_shared,
    })
}

fn prepare(
    context: &Context,
    piece: &Piece<'_>,
    options: &Build<'_>,
    linked: bool,
) -> Result<Compiled> {
    let kind = match piece.format {
        Format::CudaC => return compile(context, piece, options, linked),
        Format::Native => return from_native(piece.bytes),
        Format::Ptx => Kind::Ptx,
        Format::Cubin => Kind::Cubin,
        Format::Fatbin => Kind::Fatbin,
        other => bail!(Unsupported, "CUDA does not take {other:?}"),
    };
    let image = Image::new(kind, piece.bytes)?;
    let ptx = Vec::from_iter((kind == Kind::Ptx).then(|| image.clone()));
    Ok(Compiled {
        image,
        ptx,
        log: String::new(),
    })
}

/// Asks for a cubin where NVRTC knows the device, since a driver refuses a newer NVRTC's PTX.
fn compile(
    context: &Context,
    piece: &Piece<'_>,
    options: &Build<'_>,
    linked: bool,
) -> Result<Compiled> {
    let mut flags = Vec::new();
    let names_architecture =
        |flag: &String| flag.starts_with("-arch") || flag.starts_with("--gpu-architecture");
    if !options.flags.iter().any(names_architecture) {
        flags.push(format!("--gpu-architecture={}", architecture(context)?));
    }
    let switches = [
        (linked, "--relocatable-device-code=true"),
        (options.unoptimised, "--device-debug"),
        (
            options.line_info && !options.unoptimised,
            "--generate-line-info",
        ),
    ];
    flags.extend(
        switches
            .iter()
            .filter(|(on, _)| *on)
            .map(|(_, flag)| flag.to_string()),
    );
    for folder in options
        .include_folders
        .iter()
        .chain(&nvrtc::include_folder()?)
    {
        flags.push(format!("--include-path={}", folder.display()));
    }
    let flags: Vec<_> = flags
        .iter()
        .chain(options.flags)
        .map(String::as_str)
        .collect();

    let source = String::from_utf8_lossy(piece.bytes);
    let program = nvrtc::Program::compile(piece.name, &source, BUILT_IN, &flags)?;
    let ptx = Image::new(Kind::Ptx, program.ptx()?.as_bytes())?;
    let image = match program.cubin()? {
        Some(cubin) => Image::new(Kind::Cubin, &cubin)?,
        None => ptx.clone(),
    };
    Ok(Compiled {
        image,
        ptx: vec![ptx],
        log: program.log()?,
    })
}

fn architecture(context: &Context) -> Result<String> {
    let capability = context.device().compute_capability()?;
    let (device, version) = (capability.major * 10 + capability.minor, nvrtc::version()?);
    match nvrtc::architectures()?
        .into_iter()
        .filter(|known| *known <= device)
        .max()
    {
        Some(known) if known == device && version >= Version::new(11, 1) => {
            Ok(format!("sm_{known}"))
        }
        Some(known) => Ok(format!("compute_{known}")),
        None => bail!(
            Unsupported,
            "NVRTC {version} no longer compiles for sm_{device}\n  Name an older one in \
             KERNARG_NVRTC_LIBRARY."
        ),
    }
}

fn blame_nvrtc(error: kernarg_hal::Error, driver: Version) -> kernarg_hal::Error {
    match nvrtc::version() {
        Ok(version) if version.major > driver.major && error.kind() != ErrorKind::OutOfMemory => {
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

fn from_native(mut bytes: &[u8]) -> Result<Compiled> {
    let mut sections = std::iter::from_fn(|| {
        let (length, rest) = bytes.split_first_chunk()?;
        let section;
        (section, bytes) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        Some(section)
    });
    let cubin = sections
        .next()
        .ok_or_else(|| error!(InvalidCode, "the cached module is cut short"))?;
    Ok(Compiled {
        image: Image::new(Kind::Cubin, cubin)?,
        ptx: sections
            .map(|text| Image::new(Kind::Ptx, text))
            .collect::<Result<_, _>>()?,
        log: String::new(),
    })
}
