//! Packs a launch's arguments as the compiled kernel takes them.

use kernarg_compiler::{Param, Type};
use kernarg_core::__internal::{Packer, Span, Template, check_owns, pointer_to};
use kernarg_core::{Device, Result};
use kernarg_hal::backend::{Address, Value};

use super::argument::{Argument, Form};
use super::definition::Staged;
use super::parameter::Source;

/// What a compiled kernel takes.
pub(super) struct Parameters {
    pub(super) list: Vec<Param>,
    template: Template,
    /// Where the kernel's tables lie, and their bytes, if it takes them as a parameter.
    pub(super) tables: (Address, usize),
}

impl Parameters {
    pub(super) fn new(list: Vec<Param>, device: &Device) -> Self {
        let scalars = list.iter().map(|param| match param.ty() {
            ty @ (Type::F32 | Type::F64) => (ty.size() as usize, Value::Float),
            ty => (ty.size() as usize, Value::Integer),
        });
        Self {
            template: Template::new(scalars, device),
            list,
            tables: Default::default(),
        }
    }
}

/// What a launch passes beside the user's arguments.
pub(super) struct Part {
    pub(super) items: [u64; 3],
    pub(super) first: [u64; 3],
    pub(super) slice_bytes: u32,
}

/// A kernel's arguments, none of them host data.
///
/// # Safety
/// Each `unsafe` method asks that they be of the types of the kernel's parameters.
pub(super) struct Arguments<'a> {
    pub(super) staged: &'a Staged,
    pub(super) all: &'a [Argument<'a>],
}

impl<'a> Arguments<'a> {
    #[inline(always)]
    unsafe fn scalar<const SIZE: usize>(&self, source: &Source) -> [u8; SIZE] {
        let start = match &self.all[source.argument].0 {
            Form::Value(value, _) => *value,
            Form::Device(_, _, extents) => extents.as_ptr().cast(),
            _ => return [0; SIZE],
        };
        // SAFETY: the source comes from the layout of this argument's type, and has this size.
        unsafe {
            match &source.route {
                None => *start.add(source.offset).cast(),
                Some(route) => std::array::from_fn({
                    let bytes = route.follow(start, source).to_le_bytes();
                    move |position| bytes[position]
                }),
            }
        }
    }

    /// `None` for one that is absent, or is one of the hidden buffers that follow the user's.
    #[inline(always)]
    fn buffer(&self, index: usize) -> Option<(Span<'a>, usize)> {
        match self.all[*self.staged.declared.buffers.get(index)?].0 {
            Form::Device(span, len, _) => Some((span, len)),
            _ => None,
        }
    }

    /// What [`Quantity::Argument`](kernarg_compiler::Quantity::Argument) says of one of the user's arguments.
    #[inline(always)]
    pub(super) unsafe fn quantity(&self, param: Param) -> u64 {
        match param {
            Param::Scalar(index, ty) => {
                let source = &self.staged.declared.scalars[index];
                // SAFETY: the caller's promise.
                unsafe {
                    match ty.size() {
                        1 => u8::from_ne_bytes(self.scalar(source)).into(),
                        2 => u16::from_ne_bytes(self.scalar(source)).into(),
                        4 => u32::from_ne_bytes(self.scalar(source)).into(),
                        _ => u64::from_ne_bytes(self.scalar(source)),
                    }
                }
            }
            Param::Length(index) => self.buffer(index).map_or(0, |(_, len)| len as u64),
            Param::Pointer(index) => self
                .buffer(index)
                .map_or(0, |(span, _)| pointer_to(span) % 16),
            _ => unreachable!("no sample has {param:?}"),
        }
    }

    /// Checks that every buffer, used or not, is of `device`, and gives the greatest length or size.
    #[inline]
    pub(super) unsafe fn check(&self, device: &Device) -> Result<u64> {
        let mut largest = 0;
        for argument in self.all {
            if let Form::Device(span, len, _) = argument.0 {
                check_owns(device, span)?;
                largest = largest.max(len as u64);
            }
        }
        for source in self
            .staged
            .declared
            .scalars
            .iter()
            .filter(|source| source.leaf.is_usize)
        {
            // SAFETY: the caller's promise.
            largest = largest.max(u64::from_ne_bytes(unsafe { self.scalar(source) }));
        }
        Ok(largest)
    }

    #[inline]
    pub(super) unsafe fn pack(
        &self,
        packer: &mut Packer<'a>,
        parameters: &Parameters,
        part: &Part,
    ) {
        let mut blanks = parameters.template.lay_out(packer);
        for (at, &param) in parameters.list.iter().enumerate() {
            match param {
                Param::Scalar(index, ty) => {
                    let source = &self.staged.declared.scalars[index];
                    // SAFETY: the caller's promise.
                    unsafe {
                        match ty.size() {
                            1 => blanks.set(at, self.scalar::<1>(source)),
                            2 => blanks.set(at, self.scalar::<2>(source)),
                            4 => blanks.set(at, self.scalar::<4>(source)),
                            _ => blanks.set(at, self.scalar::<8>(source)),
                        }
                    }
                }
                Param::Pointer(index) => {
                    if let Some((span, _)) = self.buffer(index) {
                        blanks.set_buffer(at, span, self.staged.declared.buffers[index]);
                    } else if index < self.staged.declared.buffers.len() {
                        blanks.set_address(at, Address::default(), 0);
                    }
                }
                Param::Offset(index) => {
                    let offset = |(span, _)| parameters.template.offset_of(span);
                    blanks.set(at, self.buffer(index).map_or(0, offset).to_ne_bytes());
                }
                Param::Length(index) => {
                    let hidden = || self.staged.messages.length(index);
                    let len = self.buffer(index).map_or_else(hidden, |(_, len)| len);
                    blanks.set(at, len.to_ne_bytes());
                }
                Param::Items(axis) => blanks.set(at, part.items[axis].to_ne_bytes()),
                Param::FirstGroup(axis) => blanks.set(at, part.first[axis].to_ne_bytes()),
                Param::SharedBytes => blanks.set(at, part.slice_bytes.to_ne_bytes()),
                Param::FaultRecord => blanks.leave_for_fault_record(at),
                Param::KernelId => blanks.set(at, self.staged.id.to_ne_bytes()),
                Param::Tables => blanks.set_address(at, parameters.tables.0, parameters.tables.1),
            }
        }
    }
}
