//! Compiling in this process, with comgr.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::Mutex;

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Explain, Result, bail, driver_error, error};
use kernarg_hsa_sys::comgr::{
    self, Api, amd_comgr_action_info_t, amd_comgr_action_kind_t as Action,
    amd_comgr_data_kind_t as Kind, amd_comgr_data_set_t, amd_comgr_data_t,
    amd_comgr_language_t as Language, amd_comgr_status_t as Status,
};
use kernarg_readers::{self as formats, Gfx};

use super::{Compiled, NO_HEADERS, OPENCL_FLAGS, Piece, TRIPLE, mentions_printf, version_option};
use crate::Source;
use crate::clang::{ASSERT, PRELUDE};
use crate::job::folder_text;

const OPENCL: Language = Language::AMD_COMGR_LANGUAGE_OPENCL_2_0;
const TO_BITCODE: Action = Action::AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC;

/// Each action resets LLVM's options, which are global.
static ALONE: Mutex<()> = Mutex::new(());

/// Calls a function of comgr and checks its status. It goes inside an `unsafe` block.
macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {
        check(stringify!($function), $api.$function($($argument),*))
    };
}

/// Calls a function whose last parameter receives a handle, and owns that handle. It goes
/// inside an `unsafe` block.
macro_rules! create {
    ($api:expr, $function:ident($($argument:expr),*), $destroy:ident) => {{
        let mut raw = MaybeUninit::zeroed();
        call!($api, $function($($argument,)* raw.as_mut_ptr())).map(|()| Owned {
            api: $api,
            raw: raw.assume_init(),
            destroy: Api::$destroy,
        })
    }};
}

fn check(call: &'static str, status: Status) -> Result<()> {
    tracing::trace!(target: "kernarg::hsa", call, ?status);
    let kind = match status {
        Status::AMD_COMGR_STATUS_SUCCESS => return Ok(()),
        Status::AMD_COMGR_STATUS_ERROR_OUT_OF_RESOURCES => ErrorKind::OutOfMemory,
        _ => ErrorKind::Driver,
    };
    Err(driver_error(kind, call, status, status.0.into()))
}

struct Owned<T: Copy> {
    api: &'static Api,
    raw: T,
    destroy: unsafe fn(&Api, T) -> Status,
}

impl<T: Copy> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: we own the handle, and this is the function that releases its type.
        unsafe { (self.destroy)(self.api, self.raw) };
    }
}

type Data = Owned<amd_comgr_data_t>;
type Set = Owned<amd_comgr_data_set_t>;
type Settings = Owned<amd_comgr_action_info_t>;

impl Set {
    fn new(api: &'static Api) -> Result<Self> {
        // SAFETY: it has no preconditions.
        unsafe { create!(api, amd_comgr_create_data_set(), amd_comgr_destroy_data_set) }
    }

    fn add(&self, kind: Kind, name: &str, bytes: &[u8]) -> Result<()> {
        let (api, name) = (self.api, terminated(name)?);
        // SAFETY: the handles are live, and comgr copies the name and the bytes.
        unsafe {
            let data = create!(api, amd_comgr_create_data(kind), amd_comgr_release_data)?;
            call!(
                api,
                amd_comgr_set_data(data.raw, bytes.len(), bytes.as_ptr().cast())
            )?;
            call!(api, amd_comgr_set_data_name(data.raw, name.as_ptr()))?;
            call!(api, amd_comgr_data_set_add(self.raw, data.raw))
        }
    }

    /// The bytes of all its data of one kind.
    fn read(&self, kind: Kind) -> Result<Vec<u8>> {
        let (api, mut count, mut all) = (self.api, 0, Vec::new());
        // SAFETY: the handles are live, and each buffer has the size that is passed with it.
        unsafe {
            call!(api, amd_comgr_action_data_count(self.raw, kind, &mut count))?;
            for index in 0..count {
                let data: Data = create!(
                    api,
                    amd_comgr_action_data_get_data(self.raw, kind, index),
                    amd_comgr_release_data
                )?;
                let mut size = 0;
                // comgr refuses to measure data that is empty.
                if call!(
                    api,
                    amd_comgr_get_data(data.raw, &mut size, ptr::null_mut())
                )
                .is_ok()
                {
                    let mut bytes = vec![0u8; size];
                    call!(
                        api,
                        amd_comgr_get_data(data.raw, &mut size, bytes.as_mut_ptr().cast())
                    )?;
                    all.append(&mut bytes);
                }
            }
        }
        Ok(all)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Comgr {
    pub(super) api: &'static Api,
    target: Gfx,
    pub(super) may_write_version_6: bool,
}

impl Comgr {
    /// The library, and what to call it.
    pub(super) fn find(target: &Gfx) -> Result<(Self, String)> {
        let api = comgr::load().map_err(|error| Error::new(ErrorKind::NoRuntime, error))?;
        let (major, minor) = api.version();
        let name = format!("comgr {major}.{minor} ({})", api.library().path().display());
        let comgr = Self {
            api,
            target: target.clone(),
            may_write_version_6: false,
        };
        match comgr.trial_compile() {
            Ok(()) => Ok((comgr, name)),
            Err(error) => bail!(Unsupported, "{name} cannot compile for {target}: {error}"),
        }
    }

    /// Compiles one use of a standard macro. A library or its device libraries may not know the target, and
    /// conda-forge's cannot read its own headers.
    fn trial_compile(&self) -> Result<()> {
        let _alone = lock(&ALONE);
        let data = Set::new(self.api)?;
        data.add(
            Kind::AMD_COMGR_DATA_KIND_SOURCE,
            "probe.cl",
            b"constant float most = FLT_MAX;",
        )?;
        let version = self.version_option(&[]);
        let mut log = String::new();
        self.opencl_to_bitcode(&data, &Vec::from_iter(version.as_deref()), &mut log)?;
        // Where it lacks device libraries, comgr 3 says so and goes on.
        if log.contains("error:") {
            Err(rejected(log))
        } else {
            Ok(())
        }
    }

    /// Whether clang would do better. It has HIP's own headers, and LLVM 15's comgr drops calls of `printf`.
    pub(super) fn is_second_best(&self, sources: &[Source<'_>]) -> bool {
        let drops_printf = self.api.version() < (2, 6);
        (sources.iter()).any(|source| is_hip(source) || (drops_printf && mentions_printf(source)))
    }

    /// Left to itself, comgr 2.8 may link the device libraries of one version into code of another.
    /// `None` leaves one before 2.6 its own, which is 4.
    fn version_option(&self, pieces: &[Piece<'_>]) -> Option<String> {
        let is_bound =
            self.target.is_generic() || pieces.iter().any(|piece| piece.version.is_some());
        match self.api.version() {
            version if !is_bound && version < (2, 6) => None,
            (3.., _) if !is_bound && self.may_write_version_6 => {
                Some("-mcode-object-version=6".into())
            }
            _ => Some(version_option(&self.target, pieces)),
        }
    }

    fn opencl_to_bitcode(&self, sources: &Set, options: &[&str], log: &mut String) -> Result<Set> {
        let sources = self.act(
            OPENCL,
            Action::AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS,
            &[],
            sources,
            log,
        )?;
        self.act(
            OPENCL,
            TO_BITCODE,
            &[&OPENCL_FLAGS, options].concat(),
            &sources,
            log,
        )
    }

    /// Gives the source the header of HIP's own run-time compiler, or without that the core of the language.
    fn hip_to_bitcode(
        &self,
        data: &Set,
        source: &Source<'_>,
        options: &[&str],
        log: &mut String,
    ) -> Result<Set> {
        let (header, include) = (self.hiprtc_header(), Kind::AMD_COMGR_DATA_KIND_INCLUDE);
        data.add(include, "kernarg_hip.h", header.unwrap_or(PRELUDE))?;
        for name in ["hip/hip_runtime.h", "stdio.h", "cstdio"] {
            data.add(include, name, b"\n")?;
        }
        for name in [ASSERT.0, "assert.h", "cassert"] {
            data.add(include, name, ASSERT.1)?;
        }
        let defines = crate::defines::options(source);
        let mut all = vec![
            "-nogpuinc",
            "-std=c++17",
            "-include",
            "kernarg_hip.h",
            "-include",
            ASSERT.0,
        ];
        if header.is_some() {
            all.extend(["-D__HIPCC_RTC__", "-Wno-gnu-line-marker"]);
        }
        all.extend(defines.iter().map(String::as_str));
        all.extend(options.iter().filter(|flag| !flag.starts_with("-cl-")));
        let bitcode = self.act(
            Language::AMD_COMGR_LANGUAGE_HIP,
            TO_BITCODE,
            &all,
            data,
            log,
        );
        bitcode.map_err(|error| {
            if header.is_none() {
                error.context(NO_HEADERS)
            } else {
                error
            }
        })
    }

    /// The text that `libhiprtc-builtins` holds, if that lies beside comgr.
    fn hiprtc_header(&self) -> Option<&'static [u8]> {
        ["7", "6", "5"].into_iter().find_map(|release| {
            let name = format!("libhiprtc-builtins.so.{release}");
            // SAFETY: that library holds only an array and, as an `unsigned`, its length, and is never closed.
            unsafe {
                let symbol =
                    |symbol| kernarg_loader::open_beside(self.api.library(), &name, symbol);
                let length = *symbol("__hipRTC_header_size")?.cast::<u32>();
                Some(std::slice::from_raw_parts(
                    symbol("__hipRTC_header")?.cast(),
                    length as usize,
                ))
            }
        })
    }

    fn settings(&self, language: Language) -> Result<Settings> {
        let (api, isa) = (self.api, terminated(&format!("{TRIPLE}--{}", self.target))?);
        let language = (api.language(language))
            .ok_or_else(|| error!(Unsupported, "this comgr has no {language:?}"))?;
        // SAFETY: the handle is live, and the name is terminated.
        unsafe {
            let settings = create!(
                api,
                amd_comgr_create_action_info(),
                amd_comgr_destroy_action_info
            )?;
            call!(
                api,
                amd_comgr_action_info_set_isa_name(settings.raw, isa.as_ptr())
            )?;
            call!(
                api,
                amd_comgr_action_info_set_language(settings.raw, language)
            )?;
            call!(api, amd_comgr_action_info_set_logging(settings.raw, true))?;
            Ok(settings)
        }
    }

    pub(super) fn run(&self, pieces: &[Piece<'_>], flags: &[&str]) -> Result<Compiled> {
        let _alone = lock(&ALONE);
        let mut log = String::new();
        let mut data = Set::new(self.api)?;
        let (objects, sources): (Vec<_>, Vec<_>) = pieces
            .iter()
            .partition(|piece| piece.source.kind == formats::Kind::CodeObject);
        if !sources.is_empty() {
            let version = self.version_option(pieces);
            let flags = Vec::from_iter(version.as_deref().into_iter().chain(flags.iter().copied()));
            let mut options = flags.clone();
            for piece in &sources {
                data.add(Kind::AMD_COMGR_DATA_KIND_SOURCE, &piece.file, &piece.bytes)?;
                for folder in piece.source.include_folders {
                    options.extend(["-I", folder_text(folder)?]);
                }
            }
            data = match sources[..] {
                [only] if is_hip(&only.source) => {
                    self.hip_to_bitcode(&data, &only.source, &options, &mut log)
                }
                _ => self.opencl_to_bitcode(&data, &options, &mut log),
            }?;
            data = self.act(
                OPENCL,
                Action::AMD_COMGR_ACTION_LINK_BC_TO_BC,
                &[],
                &data,
                &mut log,
            )?;
            let generate = Action::AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE;
            data = self.act(OPENCL, generate, &codegen_flags(&flags), &data, &mut log)?;
        }
        for piece in objects {
            data.add(
                Kind::AMD_COMGR_DATA_KIND_RELOCATABLE,
                &piece.file,
                &piece.bytes,
            )?;
        }
        let link = Action::AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE;
        let linked = self.act(OPENCL, link, &[], &data, &mut log)?;
        let code_object = linked.read(Kind::AMD_COMGR_DATA_KIND_EXECUTABLE)?;
        Ok(Compiled { code_object, log })
    }

    fn act(
        &self,
        language: Language,
        action: Action,
        flags: &[&str],
        input: &Set,
        log: &mut String,
    ) -> Result<Set> {
        let api = self.api;
        let number = api.action(action);
        let number = number.ok_or_else(|| error!(Unsupported, "this comgr has no {action:?}"))?;
        let flags = flags
            .iter()
            .map(|flag| terminated(flag))
            .collect::<Result<Vec<_>>>()?;
        let mut list: Vec<*const c_char> = flags.iter().map(|flag| flag.as_ptr()).collect();
        let (settings, output) = (self.settings(language)?, Set::new(api)?);
        // SAFETY: the handles are live, and the list holds that many terminated strings.
        let outcome = unsafe {
            call!(
                api,
                amd_comgr_action_info_set_option_list(settings.raw, list.as_mut_ptr(), list.len())
            )?;
            call!(
                api,
                amd_comgr_do_action(number, settings.raw, input.raw, output.raw)
            )
        };
        let said = output.read(Kind::AMD_COMGR_DATA_KIND_LOG)?;
        log.push_str(String::from_utf8_lossy(&said).trim_end_matches('\0'));
        match outcome {
            Ok(()) => Ok(output),
            Err(error) if log.trim().is_empty() => Err(rejected(error.to_string())),
            Err(_) => Err(rejected(log.clone())),
        }
    }
}

fn is_hip(source: &Source<'_>) -> bool {
    matches!(source.kind, formats::Kind::Hip | formats::Kind::CudaC)
}

fn rejected(log: String) -> Error {
    error!(Compile, "comgr could not build the code").with_log(log)
}

/// The flags that still matter once the source is bitcode. The others would draw warnings.
fn codegen_flags<'a>(flags: &[&'a str]) -> Vec<&'a str> {
    let mut previous = "";
    let mut kept = flags.to_vec();
    kept.retain(|flag| {
        let keep = previous == "-mllvm" || flag.starts_with("-O") || flag.starts_with("-m");
        previous = flag;
        keep
    });
    kept
}

fn terminated(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| error!(InvalidArgument, "{text:?} holds a NUL"))
}
