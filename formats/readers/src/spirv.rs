//! The structure of a SPIR-V module, and the signatures of its kernels.

use std::collections::{HashMap, HashSet};

use crate::bytes::lossy;
use crate::error::{ensure, malformed, unsupported};
use crate::image::Contents;
use crate::kind::spirv_word_reader;
use crate::limits::{self, Budget, MAX_SOURCE_SIZE};
use crate::{Kernel, Param, ParamKind, Result, Version};

/// The specification's universal limit on ids.
const MAX_BOUND: u32 = 4_194_303;

const NAME: u32 = 5;
const MEMORY_MODEL: u32 = 14;
const ENTRY_POINT: u32 = 15;
const EXECUTION_MODE: u32 = 16;
const TYPE_INT: u32 = 21;
const TYPE_FLOAT: u32 = 22;
const TYPE_VECTOR: u32 = 23;
const TYPE_IMAGE: u32 = 25;
const TYPE_SAMPLER: u32 = 26;
const TYPE_POINTER: u32 = 32;
const FUNCTION: u32 = 54;
const FUNCTION_PARAMETER: u32 = 55;
const FUNCTION_END: u32 = 56;
const FUNCTION_CALL: u32 = 57;

const MODEL_KERNEL: u32 = 6;
const MODE_LOCAL_SIZE: u32 = 17;
const STORAGE_WORKGROUP: u32 = 4;
const STORAGE_FUNCTION: u32 = 7;

#[derive(Default)]
struct Module<'a> {
    pointer_size: Option<u32>,
    entries: Vec<(u32, &'a [u32])>,
    names: HashMap<u32, &'a [u32]>,
    local_sizes: HashMap<u32, [u32; 3]>,
    types: HashMap<u32, Param>,
    /// The type and id of each function's parameters.
    functions: HashMap<u32, Vec<(u32, u32)>>,
    open_function: Option<u32>,
    called: HashSet<u32>,
}

pub(crate) fn read(file: &[u8], budget: &mut Budget) -> Result<Contents> {
    let word = spirv_word_reader(file).ok_or_else(|| malformed("the magic number is wrong"))?;
    limits::within("the size in bytes", file.len() as u64, MAX_SOURCE_SIZE)?;
    let (words, rest) = file.as_chunks();
    ensure!(
        rest.is_empty(),
        "truncated or corrupt: {} bytes are not a whole number of words",
        file.len()
    );
    let words: Vec<u32> = words.iter().copied().map(word).collect();
    let [_, version, _, bound, _, ref instructions @ ..] = words[..] else {
        return Err(malformed("truncated inside the header"));
    };
    ensure!(bound <= MAX_BOUND, "the header claims {bound} ids");

    let mut module = Module::default();
    let mut rest = instructions;
    while let Some(&first) = rest.first() {
        let count = (first >> 16) as usize;
        let at = words.len() - rest.len();
        ensure!(
            (1..=rest.len()).contains(&count),
            "truncated or corrupt: the instruction at word {at} takes {count} words"
        );
        module.instruction(first & 0xFFFF, &rest[1..count])?;
        rest = &rest[count..];
    }
    ensure!(
        module.pointer_size.is_some(),
        "truncated or corrupt: there is no OpMemoryModel"
    );
    let whole = module.open_function.is_none()
        && !module.functions.is_empty()
        && module
            .called
            .iter()
            .all(|id| module.functions.contains_key(id));
    ensure!(
        whole,
        "truncated or corrupt: a function is missing or has no end"
    );
    let kernels = module
        .entries
        .iter()
        .map(|&(id, name)| module.kernel(id, name, budget));
    Ok(Contents {
        version: Some(Version {
            major: version >> 16 & 0xFF,
            minor: version >> 8 & 0xFF,
        }),
        kernels: kernels.collect::<Result<_>>()?,
        ..Contents::default()
    })
}

impl<'a> Module<'a> {
    fn instruction(&mut self, opcode: u32, operands: &'a [u32]) -> Result<()> {
        match (opcode, operands) {
            (NAME, [id, name @ ..]) => {
                ensure!(name.iter().any(|word| word >> 24 == 0), "a name has no end");
                self.names.insert(*id, name);
            }
            (MEMORY_MODEL, [addressing @ (1 | 2), _]) => self.pointer_size = Some(addressing * 4),
            (ENTRY_POINT, [MODEL_KERNEL, id, name @ ..]) => {
                self.entries.push((*id, name));
                self.called.insert(*id);
            }
            (MEMORY_MODEL | ENTRY_POINT, _) => {
                return Err(unsupported(
                    "this module is for a graphics API; OpenCL needs the Kernel execution model",
                ));
            }
            (EXECUTION_MODE, &[id, MODE_LOCAL_SIZE, x, y, z]) => {
                self.local_sizes.insert(id, [x, y, z]);
            }
            (FUNCTION, &[_, id, _, _]) => {
                ensure!(
                    self.open_function.replace(id).is_none(),
                    "a function starts inside another"
                );
                self.functions.insert(id, Vec::new());
            }
            (FUNCTION_PARAMETER, &[type_id, id]) => {
                let function = self
                    .open_function
                    .ok_or_else(|| malformed("a parameter lies outside any function"))?;
                self.functions
                    .entry(function)
                    .or_default()
                    .push((type_id, id));
            }
            (FUNCTION_END, []) => {
                ensure!(self.open_function.take().is_some(), "a function ends twice")
            }
            (FUNCTION_CALL, &[_, _, callee, ..]) => {
                self.called.insert(callee);
            }
            (_, [id, operands @ ..]) => {
                if let Some(param) = self.param_type(opcode, operands) {
                    ensure!(*id <= MAX_BOUND, "a type has the id {id}");
                    self.types.insert(*id, param);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What a parameter of the type that this instruction declares looks like.
    fn param_type(&self, opcode: u32, operands: &[u32]) -> Option<Param> {
        let pointer = self.pointer_size.unwrap_or(8);
        let (kind, size, type_name) = match (opcode, operands) {
            (TYPE_INT, &[bits @ (8 | 16 | 32 | 64), ..]) => {
                (ParamKind::Value, bits / 8, Some(format!("i{bits}")))
            }
            (TYPE_FLOAT, &[bits @ (16 | 32 | 64), ..]) => {
                (ParamKind::Value, bits / 8, Some(format!("f{bits}")))
            }
            (TYPE_VECTOR, &[element, lanes @ 2..=16]) => {
                let element = self.types.get(&element)?;
                let name = element
                    .type_name
                    .as_ref()
                    .filter(|name| !name.contains('x'))?;
                (
                    ParamKind::Value,
                    element.size * lanes.next_power_of_two(),
                    Some(format!("{name}x{lanes}")),
                )
            }
            (TYPE_IMAGE, _) => (ParamKind::Image, pointer, None),
            (TYPE_SAMPLER, _) => (ParamKind::Sampler, pointer, None),
            // A struct that is passed by value appears as a pointer to private memory.
            (TYPE_POINTER, [STORAGE_FUNCTION, _]) => (ParamKind::Value, 0, None),
            (TYPE_POINTER, [STORAGE_WORKGROUP, pointee]) => {
                let align = self
                    .types
                    .get(pointee)
                    .and_then(|pointee| pointee.align)
                    .unwrap_or(1);
                (ParamKind::Shared { align }, pointer, None)
            }
            (TYPE_POINTER, _) => (ParamKind::Pointer, pointer, None),
            _ => return None,
        };
        Some(Param {
            size,
            align: (size != 0).then_some(size),
            kind,
            type_name,
            ..Param::default()
        })
    }

    fn kernel(&self, id: u32, name: &[u32], budget: &mut Budget) -> Result<Kernel> {
        budget.declare(1)?;
        let mut kernel = Kernel::named(string(name)?);
        kernel.required_group_size = self.local_sizes.get(&id).copied();
        for (type_id, id) in self.functions.get(&id).into_iter().flatten() {
            let mut param = self.types.get(type_id).cloned().unwrap_or_default();
            param.name = self.names.get(id).map(|name| string(name)).transpose()?;
            // Many entry points can share one long list of parameters.
            budget.spend(param.name.as_ref().map_or(0, String::len) as u64)?;
            budget.declare_parameter(kernel.params.len())?;
            ensure!(
                kernel.append(param).is_some(),
                "the parameters of `{}` are too large",
                kernel.name
            );
        }
        Ok(kernel)
    }
}

fn string(words: &[u32]) -> Result<String> {
    let bytes: Vec<u8> = words
        .iter()
        .flat_map(|word| word.to_le_bytes())
        .take_while(|byte| *byte != 0)
        .collect();
    ensure!(bytes.len() < words.len() * 4, "a name has no end");
    Ok(lossy(&bytes))
}
