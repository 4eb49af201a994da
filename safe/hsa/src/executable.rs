//! Loaded code objects and their symbols.

use std::ffi::{CString, c_void};
use std::ptr;
use std::sync::Arc;

use kernarg_hal::{Explain, Result, bail, error};
use kernarg_readers::{Image, Kind, Target};

use super::status::{call, push, query, text};
use super::sys::{
    hsa_agent_t, hsa_code_object_reader_t, hsa_default_float_rounding_mode_t,
    hsa_executable_symbol_info_t as Info, hsa_executable_symbol_t, hsa_executable_t, hsa_status_t,
    hsa_symbol_kind_t,
};
use super::{Agent, Kernel, fault};

/// A code object that is loaded on one GPU. Clones share it.
///
/// It is unloaded when it, its clones and its kernels have gone, without waiting for the GPU.
#[doc(alias = "hsa_executable_t")]
#[derive(Clone, Debug)]
pub struct Executable(Arc<Loaded>);

#[derive(Debug)]
struct Loaded {
    raw: hsa_executable_t,
    /// The runtime reads the reader and its bytes for as long as the executable lives.
    reader: Reader,
}

#[derive(Debug)]
struct Reader {
    raw: hsa_code_object_reader_t,
    image: Image,
    agent: Agent,
}

impl Executable {
    /// Checks and loads a code object of version 4, 5 or 6, as far as this ROCr takes them.
    ///
    /// A damaged object is refused before the runtime sees it, and one for another GPU with an
    /// error that names both targets.
    #[doc(alias = "hsa_executable_load_agent_code_object")]
    pub fn load(agent: &Agent, code_object: &[u8]) -> Result<Self> {
        if is_hsail(code_object) {
            let state = match agent.has_finalizer()? {
                true => "kernarg does not drive this runtime's finalizer",
                false => "this runtime has no finalizer",
            };
            return Err(
                error!(Unsupported, "this is HSAIL or BRIG, and {state}").advice(format_args!(
                    "Compile the source to a code object: clang -target amdgcn-amd-amdhsa -mcpu={}",
                    agent.isa()?.target()
                )),
            );
        }
        Self::from_image(agent, Image::new(Kind::CodeObject, code_object)?)
    }

    pub(crate) fn from_image(agent: &Agent, image: Image) -> Result<Self> {
        // The upload runs on a queue of ROCr's, which would never end.
        fault::check()?;
        let target: Target = agent.isa()?.target().parse()?;
        if image.fitness(&target).is_none() {
            return Err(
                error!(InvalidCode, "this is {image}, but the GPU is {target}")
                    .advice(format_args!("Compile it with -mcpu={target}.")),
            );
        }
        if image.is_relocatable() {
            return Err(
                error!(InvalidCode, "this is {image}, which cannot be loaded")
                    .advice("Link it first, with `Compiler::compile` or `ld.lld -shared`."),
            );
        }
        let api = agent.runtime().api();
        let profile = agent.profile()?;
        let rounding = hsa_default_float_rounding_mode_t::HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT;
        let (start, size) = (image.bytes().as_ptr().cast(), image.bytes().len());
        // SAFETY: the image's sizes have been checked, and its bytes do not move and outlive the
        // reader. Each result has its field's type, and each handle is live when it is passed.
        unsafe {
            let reader = Reader {
                raw: query!(api, hsa_code_object_reader_create_from_memory(start, size))?,
                image,
                agent: agent.clone(),
            };
            let raw = query!(
                api,
                hsa_executable_create_alt(profile, rounding, ptr::null())
            )?;
            let loaded = Loaded { raw, reader };
            call!(
                api,
                hsa_executable_load_agent_code_object(
                    raw,
                    agent.as_raw(),
                    loaded.reader.raw,
                    ptr::null(),
                    ptr::null_mut(),
                )
            )
            .map_err(|error| error.context(format_args!("loading {}", loaded.reader.image)))?;
            call!(api, hsa_executable_freeze(raw, ptr::null()))?;
            Ok(Self(Arc::new(loaded)))
        }
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_executable_t {
        self.0.raw
    }

    /// The GPU that it is loaded on.
    pub fn agent(&self) -> &Agent {
        &self.0.reader.agent
    }

    /// The bytes that were loaded.
    pub fn code_object(&self) -> &[u8] {
        self.image().bytes()
    }

    pub(crate) fn image(&self) -> &Image {
        &self.0.reader.image
    }

    /// The kernels' names, as the source spells them.
    pub fn kernel_names(&self) -> impl Iterator<Item = &str> {
        self.image().kernels().iter().map(|kernel| &*kernel.name)
    }

    /// The kernel of this name, which is the source's and has no `.kd`.
    ///
    /// A kernel that needs a service of HIP's or OpenCL's runtime, such as `printf`, is refused.
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let Some(metadata) = self.image().kernel(name) else {
            let known: Vec<_> = self.kernel_names().collect();
            bail!(
                NotFound,
                "no kernel is called `{name}`; there are: {}",
                known.join(", ")
            );
        };
        let descriptor = (metadata.symbol.clone()).unwrap_or_else(|| format!("{name}.kd"));
        Kernel::new(self, metadata, self.symbol(&descriptor)?)
    }

    /// The symbol of exactly this name.
    #[doc(alias = "hsa_executable_get_symbol_by_name")]
    pub fn symbol(&self, name: &str) -> Result<Symbol> {
        let Ok(terminated) = CString::new(name) else {
            bail!(
                NotFound,
                "no symbol has a NUL in its name, as {name:?} does"
            );
        };
        let (api, agent) = (self.agent().runtime().api(), self.agent().as_raw());
        // SAFETY: the handles are live, the name is terminated, and the result is a symbol.
        let raw = unsafe {
            query!(
                api,
                hsa_executable_get_symbol_by_name(self.0.raw, terminated.as_ptr(), &agent)
            )
        };
        Symbol::new(
            self,
            raw.map_err(|error| error.context(format_args!("symbol `{name}`")))?,
        )
    }

    /// Every kernel descriptor and variable, by name.
    #[doc(alias = "hsa_executable_iterate_agent_symbols")]
    pub fn symbols(&self) -> Result<Vec<Symbol>> {
        unsafe extern "C" fn visit(
            _: hsa_executable_t,
            _: hsa_agent_t,
            symbol: hsa_executable_symbol_t,
            symbols: *mut c_void,
        ) -> hsa_status_t {
            // SAFETY: `symbols` is the vector below.
            unsafe { push(symbol, symbols) }
        }
        let mut raw = Vec::<hsa_executable_symbol_t>::new();
        let (api, agent) = (self.agent().runtime().api(), self.agent().as_raw());
        // SAFETY: the handles are live, and the callback is given the vector that it expects.
        unsafe {
            call!(
                api,
                hsa_executable_iterate_agent_symbols(
                    self.0.raw,
                    agent,
                    Some(visit),
                    (&raw mut raw).cast()
                )
            )
        }?;
        let symbols = raw.into_iter().map(|raw| Symbol::new(self, raw));
        let mut symbols = symbols.collect::<Result<Vec<_>>>()?;
        symbols.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(symbols)
    }
}

/// Whether this is BRIG, or HSAIL text that starts with its `module` statement.
fn is_hsail(bytes: &[u8]) -> bool {
    let lines = bytes
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_start);
    let is_text = !bytes.starts_with(b"\x7fELF");
    bytes.starts_with(b"HSA BRIG")
        || (is_text && lines.take(256).any(|line| line.starts_with(b"module &")))
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let api = self.reader.agent.runtime().api();
        // SAFETY: we own it, and whoever dispatched its kernels promised that they are done.
        let _ = unsafe { call!(api, hsa_executable_destroy(self.raw)) };
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // SAFETY: we own it, and its executable has gone.
        let _ = unsafe {
            call!(
                self.agent.runtime().api(),
                hsa_code_object_reader_destroy(self.raw)
            )
        };
    }
}

/// What a [`Symbol`] names.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A kernel's descriptor.
    Kernel,
    /// A variable in the GPU's memory.
    Variable,
    /// Anything else.
    Other,
}

/// A kernel descriptor or a variable. It keeps its executable loaded.
#[doc(alias = "hsa_executable_symbol_t")]
#[derive(Clone, Debug)]
pub struct Symbol {
    raw: hsa_executable_symbol_t,
    name: String,
    kind: SymbolKind,
    address: u64,
    size: u32,
    executable: Executable,
}

impl Symbol {
    fn new(executable: &Executable, raw: hsa_executable_symbol_t) -> Result<Self> {
        let mut symbol = Self {
            raw,
            name: String::new(),
            kind: SymbolKind::Other,
            address: 0,
            size: 0,
            executable: executable.clone(),
        };
        let api = executable.agent().runtime().api();
        // SAFETY: each attribute is read as its own type, and the name has room.
        unsafe {
            let length: u32 = symbol.info(Info::HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH)?;
            let mut name = vec![0u8; length as usize + 1];
            let attribute = Info::HSA_EXECUTABLE_SYMBOL_INFO_NAME;
            call!(
                api,
                hsa_executable_symbol_get_info(raw, attribute, name.as_mut_ptr().cast())
            )?;
            symbol.name = text(&name);
            match symbol.info(Info::HSA_EXECUTABLE_SYMBOL_INFO_TYPE)? {
                hsa_symbol_kind_t::HSA_SYMBOL_KIND_KERNEL => {
                    symbol.kind = SymbolKind::Kernel;
                    symbol.address = symbol.info(Info::HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT)?;
                }
                hsa_symbol_kind_t::HSA_SYMBOL_KIND_VARIABLE => {
                    symbol.kind = SymbolKind::Variable;
                    symbol.address =
                        symbol.info(Info::HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS)?;
                    symbol.size = symbol.info(Info::HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE)?;
                }
                _ => {}
            }
        }
        Ok(symbol)
    }

    /// # Safety
    /// The attribute is a `T`.
    pub(super) unsafe fn info<T>(&self, attribute: Info) -> Result<T> {
        let api = self.executable.agent().runtime().api();
        // SAFETY: the executable keeps the symbol alive, and the caller vouches for the type.
        unsafe { query!(api, hsa_executable_symbol_get_info(self.raw, attribute)) }
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_executable_symbol_t {
        self.raw
    }

    /// The name. A kernel descriptor's ends in `.kd`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it names.
    pub fn kind(&self) -> SymbolKind {
        self.kind
    }

    /// Where the GPU finds it. A descriptor's address is what a packet calls the kernel object.
    pub fn address(&self) -> u64 {
        self.address
    }

    /// A variable's size in bytes, and otherwise 0.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// The executable that it is part of.
    pub fn executable(&self) -> &Executable {
        &self.executable
    }
}
