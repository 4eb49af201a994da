//! A kernel, and the layout of its arguments.

use kernarg_hal::{Result, bail};
use kernarg_readers::{self as formats, Hidden, Param, ParamKind};

use super::ring::{SEGMENT_ALIGNMENT, SEGMENT_BYTES};
use super::services::Services;
use super::sys::hsa_executable_symbol_info_t as Info;
use super::{Agent, Executable, Header, Packet, Queue, Shape, Symbol, SymbolKind};

/// The stack that a work-item gets for recursion and indirect calls, beyond its fixed part.
const DYNAMIC_STACK_BYTES: u32 = 16 << 10;
/// The largest work-group of any AMD GPU.
const MAX_GROUP_ITEMS: u32 = 1024;

/// A kernel that can be dispatched. It keeps its executable loaded.
#[derive(Clone, Debug)]
pub struct Kernel {
    symbol: Symbol,
    metadata: formats::Kernel,
    kernarg_size: u32,
    group_bytes: u32,
    private_bytes: u32,
    /// The agent's limit on group memory.
    max_group_bytes: usize,
    pub(super) services: Services,
}

impl Kernel {
    pub(super) fn new(
        executable: &Executable,
        metadata: &formats::Kernel,
        symbol: Symbol,
    ) -> Result<Self> {
        let name = &metadata.name;
        if symbol.kind() != SymbolKind::Kernel {
            bail!(
                InvalidCode,
                "`{}` is not a kernel descriptor",
                symbol.name()
            );
        }
        // SAFETY: the three attributes are `u32`s.
        let size = |attribute| unsafe { symbol.info::<u32>(attribute) };
        let kernarg_size = size(Info::HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE)?
            .max(metadata.kernarg_size);
        if kernarg_size as usize > SEGMENT_BYTES
            || metadata.kernarg_align as usize > SEGMENT_ALIGNMENT
        {
            bail!(
                OutOfRange,
                "kernel `{name}` takes {kernarg_size} bytes of arguments aligned to {}; the limits \
                 are {SEGMENT_BYTES} and {SEGMENT_ALIGNMENT}",
                metadata.kernarg_align
            );
        }
        let stack = if metadata.uses_dynamic_stack {
            DYNAMIC_STACK_BYTES
        } else {
            0
        };
        Ok(Self {
            // Scalar loads fetch whole groups of words, which may end past the last argument.
            kernarg_size: kernarg_size.next_multiple_of(16),
            group_bytes: size(Info::HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE)?,
            private_bytes: size(Info::HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE)?
                .saturating_add(stack),
            max_group_bytes: executable.agent().group_memory()?,
            services: Services::of(executable, metadata)?,
            metadata: metadata.clone(),
            symbol,
        })
    }

    /// The name, as the source spells it.
    pub fn name(&self) -> &str {
        &self.metadata.name
    }

    /// Its descriptor's symbol, whose address is the kernel object.
    pub fn symbol(&self) -> &Symbol {
        &self.symbol
    }

    /// The GPU that it is loaded on.
    pub fn agent(&self) -> &Agent {
        self.symbol.executable().agent()
    }

    /// The bytes to set aside for its arguments, hidden ones included.
    #[inline]
    pub fn kernarg_size(&self) -> usize {
        self.kernarg_size as usize
    }

    /// The alignment of those bytes: the metadata's, and at least the specification's 16.
    #[inline]
    pub fn kernarg_alignment(&self) -> usize {
        self.metadata.kernarg_align.max(16) as usize
    }

    /// The bytes of group memory that it declares.
    pub fn group_segment_size(&self) -> u32 {
        self.group_bytes
    }

    /// The bytes of stack that each work-item gets.
    pub fn private_segment_size(&self) -> u32 {
        self.private_bytes
    }

    /// The most work-items in a work-group. OpenCL C has 256 unless the kernel asks for more.
    pub fn max_workgroup_size(&self) -> u32 {
        (self.metadata.max_group_size.unwrap_or(MAX_GROUP_ITEMS)).min(MAX_GROUP_ITEMS)
    }

    /// The one work-group size that it was built for, if any.
    pub fn required_workgroup_size(&self) -> Option<[u32; 3]> {
        self.metadata.required_group_size
    }

    /// Whether it was built on the promise that no work-group is partial, as HIP and OpenCL C 1.2
    /// are. Only code objects from version 5 on tell.
    #[inline]
    pub fn needs_whole_workgroups(&self) -> bool {
        self.metadata.uniform_groups
    }

    /// The parameters that a caller passes.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = &Param> {
        let params = self.metadata.params.iter();
        params.filter(|param| !matches!(param.kind, ParamKind::Shared { .. }))
    }

    /// The place of each `local` pointer among its parameters.
    pub(crate) fn local_pointers(&self) -> Vec<usize> {
        let is_local =
            |index: &usize| matches!(self.metadata.params[*index].kind, ParamKind::Shared { .. });
        (0..self.metadata.params.len()).filter(is_local).collect()
    }

    /// Checks what the portable API checks for itself.
    pub(super) fn check(&self, shape: &Shape, arguments: &[&[u8]]) -> Result<()> {
        let (name, group) = (self.name(), shape.group);
        let items: u128 = group.iter().map(|&size| u128::from(size)).product();
        let most = self.max_workgroup_size();
        if items == 0 || items > most.into() {
            bail!(
                OutOfRange,
                "kernel `{name}` takes work-groups of 1 to {most} items, not {group:?}"
            );
        }
        if let Some(required) = self.required_workgroup_size().filter(|size| *size != group) {
            bail!(
                InvalidArgument,
                "kernel `{name}` needs work-groups of {required:?}, not {group:?}"
            );
        }
        let (wanted, given) = (self.parameters().count(), arguments.len());
        if wanted != given {
            bail!(
                InvalidArgument,
                "kernel `{name}` takes {wanted} arguments, but {given} were given"
            );
        }
        Ok(())
    }

    /// Lays out the arguments in `kernargs`, which is zeroed and [`Self::kernarg_size`] long, and
    /// makes the packet. The shape is not empty, and would pass [`Self::check`].
    #[inline]
    pub(crate) fn encode<'a>(
        &self,
        header: Header,
        shape: &Shape,
        arguments: impl Iterator<Item = &'a [u8]>,
        kernargs: &mut [u8],
    ) -> Result<Packet> {
        let locals = std::iter::repeat(shape.group_bytes);
        self.encode_with(header, shape, [0; 3], locals, arguments, kernargs)
    }

    /// As [`Self::encode`], with the first item's global id, and the bytes of each `local` pointer.
    #[inline]
    pub(crate) fn encode_with<'a>(
        &self,
        header: Header,
        shape: &Shape,
        offset: [u64; 3],
        locals: impl Iterator<Item = u32>,
        arguments: impl Iterator<Item = &'a [u8]>,
        kernargs: &mut [u8],
    ) -> Result<Packet> {
        let Shape { grid, group, .. } = *shape;
        if self.needs_whole_workgroups() && (0..3).any(|axis| grid[axis] % group[axis] != 0) {
            let name = self.name();
            bail!(
                InvalidArgument,
                "kernel `{name}` needs whole work-groups, and {group:?} does not divide {grid:?}"
            );
        }
        for (index, (param, bytes)) in self.parameters().zip(arguments).enumerate() {
            if bytes.len() != param.size as usize {
                bail!(
                    InvalidArgument,
                    "argument {index} of kernel `{}` takes {} bytes, but {} were given",
                    self.name(),
                    param.size,
                    bytes.len()
                );
            }
            kernargs[param.offset as usize..][..bytes.len()].copy_from_slice(bytes);
        }
        let group_bytes = self.place_group_memory(shape.group_bytes, locals, kernargs)?;
        for hidden in &self.metadata.hidden {
            let value = match hidden.kind {
                Hidden::BlockCount(axis) => grid[axis] / group[axis],
                Hidden::GroupSize(axis) => group[axis],
                Hidden::Remainder(axis) => grid[axis] % group[axis],
                Hidden::GlobalOffset(axis) => {
                    put(kernargs, hidden.offset, hidden.size, offset[axis]);
                    continue;
                }
                Hidden::GridDims => shape.axes.into(),
                Hidden::DynamicSharedSize => group_bytes - self.group_bytes,
                _ => continue,
            };
            put(kernargs, hidden.offset, hidden.size, value.into());
        }
        let object = self.symbol.address();
        Ok(Packet::dispatch(
            header,
            shape,
            object,
            self.private_bytes,
            group_bytes,
        ))
    }

    /// Gives each `local` pointer its bytes after the declared ones, and returns the total. With no such
    /// pointer, `dynamic` bytes follow.
    #[inline]
    fn place_group_memory(
        &self,
        dynamic: u32,
        mut locals: impl Iterator<Item = u32>,
        kernargs: &mut [u8],
    ) -> Result<u32> {
        let mut end = None;
        for param in &self.metadata.params {
            if let ParamKind::Shared { align } = param.kind {
                let after = end.unwrap_or(u64::from(self.group_bytes));
                let start = after.next_multiple_of(align.max(1).into());
                put(kernargs, param.offset, param.size, start);
                end = Some(start + u64::from(locals.next().unwrap_or(dynamic)));
            }
        }
        let total = end.unwrap_or(u64::from(self.group_bytes) + u64::from(dynamic));
        match u32::try_from(total) {
            Ok(total) if total as usize <= self.max_group_bytes => Ok(total),
            _ => bail!(
                OutOfRange,
                "kernel `{}` would use {total} bytes of group memory, and the GPU has {}",
                self.name(),
                self.max_group_bytes
            ),
        }
    }

    /// Fills in the hidden arguments that are the same for each of its packets on `queue`.
    #[inline]
    pub(super) fn name_services(&self, kernargs: &mut [u8], queue: &Queue) {
        if let Some(offset) = self.services.queue {
            put(
                kernargs,
                offset,
                8,
                queue.as_raw().expose_provenance() as u64,
            );
        }
        if let Some((offset, hostcalls)) = &self.services.hostcalls {
            put(kernargs, *offset, 8, hostcalls.address());
        }
    }
}

/// Stores the low bytes of `value` in a field.
#[inline]
pub(super) fn put(kernargs: &mut [u8], offset: u32, size: u32, value: u64) {
    let field = &mut kernargs[offset as usize..][..size as usize];
    for (byte, part) in field.iter_mut().zip(value.to_le_bytes()) {
        *byte = part;
    }
}
