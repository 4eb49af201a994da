//! Compiling in this process, with comgr.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::Mutex;

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Explain, Result, bail, driver_error, error};
use kernarg_hsa_sys::comgr::{
    self, Api, amd_comgr_action_info_t, amd_comgr_action_kind_t as Action,
    amd_comgr_data_kind_t as Kind, amd_comgr_data_set_t, amd_comgr_data_t, amd_comgr_language_t,
    amd_comgr_status_t as Status,
};
use kernarg_readers::{self as formats, Gfx};

use super::{Compiled, OPENCL_FLAGS, Piece, TRIPLE};
use crate::job::folder_text;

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
    isa: CString,
}

impl Comgr {
    /// The library, and what to call it.
    pub(super) fn find(target: &Gfx) -> Result<(Self, String)> {
        let api = comgr::load().map_err(|error| Error::new(ErrorKind::NoRuntime, error))?;
        let (major, minor) = api.version();
        let name = format!("comgr {major}.{minor} ({})", api.library().path().display());
        let isa = terminated(&format!("{TRIPLE}--{target}"))?;
        let comgr = Self { api, isa };
        match comgr.trial_compile() {
            Ok(()) => Ok((comgr, name)),
            Err(error) => bail!(Unsupported, "{name} cannot compile for {target}: {error}"),
        }
    }

    /// Compiles one use of a standard macro. A library may not know the target, and conda-forge's
    /// cannot read its own headers.
    fn trial_compile(&self) -> Result<()> {
        let _alone = lock(&ALONE);
        let mut data = Set::new(self.api)?;
        let probe = b"constant float most = FLT_MAX;";
        data.add(Kind::AMD_COMGR_DATA_KIND_SOURCE, "probe.cl", probe)?;
        for action in [
            Action::AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS,
            Action::AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC,
        ] {
            data = self.act(action, &[], &data, &mut String::new())?;
        }
        Ok(())
    }

    fn settings(&self) -> Result<Settings> {
        let api = self.api;
        let language = (api.language(amd_comgr_language_t::AMD_COMGR_LANGUAGE_OPENCL_2_0))
            .ok_or_else(|| error!(Unsupported, "this comgr has no OpenCL C"))?;
        // SAFETY: the handle is live, and the name is terminated.
        unsafe {
            let settings = create!(
                api,
                amd_comgr_create_action_info(),
                amd_comgr_destroy_action_info
            )?;
            call!(
                api,
                amd_comgr_action_info_set_isa_name(settings.raw, self.isa.as_ptr())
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
            let mut options = [&OPENCL_FLAGS, flags].concat();
            for piece in sources {
                data.add(Kind::AMD_COMGR_DATA_KIND_SOURCE, &piece.file, &piece.bytes)?;
                for folder in piece.source.include_folders {
                    options.extend(["-I", folder_text(folder)?]);
                }
            }
            let codegen = codegen_flags(flags);
            let steps: [(Action, &[&str]); 4] = [
                (Action::AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS, &[]),
                (
                    Action::AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC,
                    &options,
                ),
                (Action::AMD_COMGR_ACTION_LINK_BC_TO_BC, &[]),
                (Action::AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE, &codegen),
            ];
            for (action, flags) in steps {
                data = self.act(action, flags, &data, &mut log)?;
            }
        }
        for piece in objects {
            data.add(
                Kind::AMD_COMGR_DATA_KIND_RELOCATABLE,
                &piece.file,
                &piece.bytes,
            )?;
        }
        let link = Action::AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE;
        let linked = self.act(link, &[], &data, &mut log)?;
        let code_object = linked.read(Kind::AMD_COMGR_DATA_KIND_EXECUTABLE)?;
        Ok(Compiled { code_object, log })
    }

    fn act(&self, action: Action, flags: &[&str], input: &Set, log: &mut String) -> Result<Set> {
        let api = self.api;
        let number = api.action(action);
        let number = number.ok_or_else(|| error!(Unsupported, "this comgr has no {action:?}"))?;
        let flags = flags
            .iter()
            .map(|flag| terminated(flag))
            .collect::<Result<Vec<_>>>()?;
        let mut list: Vec<*const c_char> = flags.iter().map(|flag| flag.as_ptr()).collect();
        let (settings, output) = (self.settings()?, Set::new(api)?);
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
