//! The MessagePack note that describes a code object's kernels.

use std::io;

use rmpv::ValueRef;
use rmpv::decode::value_ref::BorrowRead;

use crate::error::{ensure, malformed};
use crate::limits::{self, Budget, MAX_METADATA_FIELDS};
use crate::{Error, Gfx, Hidden, HiddenParam, Kernel, Param, ParamKind, Result};

/// The decoder counts two levels for each container, and real metadata nests five deep.
const MAX_DEPTH: usize = 32;
/// Far above any real kernel's, and small enough for a runtime to allocate.
const MAX_KERNARG_SIZE: u32 = 1 << 20;

pub(super) struct Note {
    pub(super) target: Gfx,
    pub(super) kernels: Vec<Kernel>,
    pub(super) printf_formats: Vec<Vec<u8>>,
}

pub(super) fn read(note: &[u8], budget: &mut Budget) -> Result<Note> {
    let mut note = Counted { note, fields: 0 };
    let root = rmpv::decode::read_value_ref_with_max_depth(&mut note, MAX_DEPTH);
    note.check()?;
    let root = root.map_err(|error| malformed(format_args!("the metadata is corrupt: {error}")))?;
    let root = Map(&root);
    let target = root
        .text("amdhsa.target")
        .ok_or_else(|| lacks("amdhsa.target"))?;
    let kernels = root
        .list("amdhsa.kernels")
        .iter()
        .map(|entry| kernel(Map(entry), budget));
    let formats = root
        .list("amdhsa.printf")
        .iter()
        .filter_map(|line| match line {
            ValueRef::String(line) => Some(line.as_bytes().to_vec()),
            _ => None,
        });
    Ok(Note {
        target: target.parse()?,
        kernels: kernels.collect::<Result<_>>()?,
        printf_formats: formats.collect(),
    })
}

/// Counts the decoder's reads, since a field of one byte may decode to over a hundred.
struct Counted<'a> {
    note: &'a [u8],
    fields: u64,
}

impl Counted<'_> {
    fn check(&self) -> Result<()> {
        let what = "the number of fields in the metadata";
        limits::within(what, self.fields, MAX_METADATA_FIELDS).map(drop)
    }
}

impl io::Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fields += 1;
        self.check().map_err(io::Error::other)?;
        self.note.read(buffer)
    }
}

impl<'a> BorrowRead<'a> for Counted<'a> {
    fn fill_buf(&self) -> &'a [u8] {
        self.note
    }

    fn consume(&mut self, bytes: usize) {
        self.note.consume(bytes);
    }
}

#[derive(Clone, Copy)]
struct Map<'a>(&'a ValueRef<'a>);

impl<'a> Map<'a> {
    fn get(self, key: &str) -> Option<&'a ValueRef<'a>> {
        let ValueRef::Map(pairs) = self.0 else {
            return None;
        };
        pairs
            .iter()
            .find(|(name, _)| text(name) == Some(key))
            .map(|(_, value)| value)
    }

    fn text(self, key: &str) -> Option<&'a str> {
        self.get(key).and_then(text)
    }

    fn number(self, key: &str) -> Option<u32> {
        self.get(key).and_then(number)
    }

    fn required(self, key: &str) -> Result<u32> {
        self.number(key).ok_or_else(|| lacks(key))
    }

    fn flag(self, key: &str) -> bool {
        self.get(key) == Some(&ValueRef::Boolean(true)) || self.number(key) == Some(1)
    }

    fn list(self, key: &str) -> &'a [ValueRef<'a>] {
        self.get(key)
            .and_then(ValueRef::as_array)
            .map_or(&[], Vec::as_slice)
    }
}

fn text<'a>(value: &'a ValueRef<'a>) -> Option<&'a str> {
    match value {
        ValueRef::String(text) => text.as_str(),
        _ => None,
    }
}

fn number(value: &ValueRef<'_>) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn lacks(key: &str) -> Error {
    malformed(format_args!("the metadata lacks `{key}`"))
}

fn kernel(map: Map<'_>, budget: &mut Budget) -> Result<Kernel> {
    budget.declare(1)?;
    let group: Vec<u32> = map
        .list(".reqd_workgroup_size")
        .iter()
        .filter_map(number)
        .collect();
    let mut kernel = Kernel {
        symbol: map.text(".symbol").map(str::to_owned),
        kernarg_size: map.required(".kernarg_segment_size")?,
        kernarg_align: map.required(".kernarg_segment_align")?,
        shared_size: Some(map.required(".group_segment_fixed_size")?),
        private_size: Some(map.required(".private_segment_fixed_size")?),
        uses_dynamic_stack: map.flag(".uses_dynamic_stack"),
        registers: map.number(".vgpr_count"),
        scalar_registers: map.number(".sgpr_count"),
        wavefront_size: map.number(".wavefront_size"),
        max_group_size: map.number(".max_flat_workgroup_size"),
        required_group_size: group.try_into().ok().filter(|group| *group != [0; 3]),
        uniform_groups: map.flag(".uniform_work_group_size"),
        ..Kernel::named(map.text(".name").ok_or_else(|| lacks(".name"))?)
    };
    ensure!(
        kernel.kernarg_align.is_power_of_two()
            && kernel.kernarg_size.max(kernel.kernarg_align) <= MAX_KERNARG_SIZE,
        "the arguments of `{}` have an impossible size or alignment",
        kernel.name
    );
    for (index, entry) in map.list(".args").iter().enumerate() {
        budget.declare_parameter(index)?;
        argument(Map(entry), &mut kernel)?;
    }
    Ok(kernel)
}

fn argument(map: Map<'_>, kernel: &mut Kernel) -> Result<()> {
    let (offset, size) = (map.required(".offset")?, map.required(".size")?);
    ensure!(
        offset.saturating_add(size) <= kernel.kernarg_size,
        "an argument of `{}` lies outside its kernarg segment",
        kernel.name
    );
    let kind = match map
        .text(".value_kind")
        .ok_or_else(|| lacks(".value_kind"))?
    {
        "by_value" => ParamKind::Value,
        "global_buffer" => ParamKind::Pointer,
        "dynamic_shared_pointer" => {
            let align = map.number(".pointee_align").unwrap_or(1);
            ensure!(
                align.is_power_of_two(),
                "an argument of `{}` has the alignment {align}",
                kernel.name
            );
            ParamKind::Shared { align }
        }
        "image" => ParamKind::Image,
        "sampler" => ParamKind::Sampler,
        name if name.starts_with("hidden_") => {
            kernel.hidden.push(HiddenParam {
                offset,
                size,
                kind: hidden(name),
            });
            return Ok(());
        }
        _ => ParamKind::Opaque,
    };
    kernel.params.push(Param {
        offset,
        size,
        align: None,
        kind,
        name: map.text(".name").map(str::to_owned),
        type_name: map.text(".type_name").map(str::to_owned),
    });
    Ok(())
}

fn hidden(name: &str) -> Hidden {
    let along_axis = ["_x", "_y", "_z"]
        .iter()
        .enumerate()
        .find_map(|(axis, suffix)| Some((name.strip_suffix(suffix)?, axis)));
    match (name, along_axis) {
        (_, Some(("hidden_block_count", axis))) => Hidden::BlockCount(axis),
        (_, Some(("hidden_group_size", axis))) => Hidden::GroupSize(axis),
        (_, Some(("hidden_remainder", axis))) => Hidden::Remainder(axis),
        (_, Some(("hidden_global_offset", axis))) => Hidden::GlobalOffset(axis),
        ("hidden_grid_dims", _) => Hidden::GridDims,
        ("hidden_dynamic_lds_size", _) => Hidden::DynamicSharedSize,
        ("hidden_none", _) => Hidden::None,
        _ => Hidden::Other(name.to_owned()),
    }
}
