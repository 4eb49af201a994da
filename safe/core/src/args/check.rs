//! Checks arguments against what the runtime tells of a kernel's parameters.

use kernarg_hal::backend::{Parameter, ParameterKind, Slot, Value};
use kernarg_hal::{Error, Explain, Result, error};

use super::Packer;

impl Packer<'_> {
    #[inline]
    pub(crate) fn check(&self, kernel: &str, parameters: &[Parameter]) -> Result<()> {
        let slots = self.slots();
        if slots.len() != parameters.len() {
            return Err(wrong_count(kernel, parameters, slots.len()));
        }
        match slots
            .iter()
            .zip(parameters)
            .position(|(slot, parameter)| !fits(slot, parameter))
        {
            None => Ok(()),
            Some(index) => Err(mismatch(kernel, index, &slots[index], &parameters[index])),
        }
    }
}

#[inline]
fn fits(slot: &Slot, parameter: &Parameter) -> bool {
    (kind_fits(slot.value, parameter.kind) && parameter.size.is_none_or(|size| size == slot.size))
        || is_same_object(slot.value, parameter)
}

#[cold]
fn is_same_object(value: Value, parameter: &Parameter) -> bool {
    match value {
        Value::Image(axes) => parameter.is_image(axes),
        Value::Sampler(_) => parameter.is_sampler(),
        _ => false,
    }
}

#[inline]
fn kind_fits(value: Value, kind: ParameterKind) -> bool {
    use ParameterKind as Kind;
    // Sets of kinds, which makes this a look-up with no branch.
    const fn bit(kind: Kind) -> u32 {
        1 << kind as u32
    }
    let kinds = match value {
        Value::Image(_) | Value::Sampler(_) => bit(Kind::IntegerOrPointer) | bit(Kind::Unknown),
        Value::Local(_) => 0,
        Value::Buffer(..) | Value::Pointer => {
            bit(Kind::Pointer) | bit(Kind::IntegerOrPointer) | bit(Kind::Unknown)
        }
        Value::Integer => !(bit(Kind::Pointer) | bit(Kind::Float) | bit(Kind::Opaque)),
        Value::Float => bit(Kind::Float) | bit(Kind::Value) | bit(Kind::Unknown),
        // It may be a newtype of a number.
        Value::Aggregate => !(bit(Kind::Pointer) | bit(Kind::Opaque)),
    };
    kinds & bit(kind) != 0
}

#[cold]
fn wrong_count(kernel: &str, parameters: &[Parameter], given: usize) -> Error {
    let declarations: Vec<_> = parameters.iter().map(|p| p.declaration.as_str()).collect();
    let (count, list) = (parameters.len(), declarations.join(", "));
    let plural = if count == 1 { "" } else { "s" };
    let were = if given == 1 { "was" } else { "were" };
    error!(
        InvalidArgument,
        "kernel `{kernel}` takes {count} argument{plural}, but {given} {were} given: ({list})"
    )
}

#[cold]
fn mismatch(kernel: &str, index: usize, slot: &Slot, parameter: &Parameter) -> Error {
    let subject = format!(
        "argument {index} of kernel `{kernel}` is `{}`",
        parameter.declaration
    );
    let given = match slot.value {
        Value::Integer => "an integer",
        Value::Float => "a float",
        Value::Aggregate => "a struct or array",
        Value::Buffer(..) => "a buffer",
        Value::Pointer => "an address",
        Value::Image(1) => "an image of one axis",
        Value::Image(2) => "an image of two axes",
        Value::Image(_) => "an image of three axes",
        Value::Sampler(_) => "a sampler",
        Value::Local(_) => "local memory",
    };
    if parameter.kind == ParameterKind::Opaque {
        let is_portable = parameter.is_sampler() || (1..=3).any(|axes| parameter.is_image(axes));
        if !is_portable {
            return error!(
                Unsupported,
                "{subject}, which only the runtime's own wrappers can pass"
            );
        } else if !matches!(slot.value, Value::Image(_) | Value::Sampler(_)) {
            return error!(
                Unsupported,
                "{subject}, which cannot be {given}; see `kernarg::images`"
            );
        }
    }
    let Some(wanted) = parameter
        .size
        .filter(|_| kind_fits(slot.value, parameter.kind))
    else {
        return error!(InvalidArgument, "{subject}, but {given} was given");
    };
    let size = slot.size;
    let error = error!(
        InvalidArgument,
        "{subject}, of {wanted} bytes, but {given} of {size} bytes was given"
    );
    match slot.value {
        Value::Float | Value::Integer => {
            error.advice("A bare literal is an f64 or an i32: give it a type, as in `0.5f32`.")
        }
        Value::Aggregate => error.advice(
            "Compare the fields' alignment. In OpenCL C, a vector of 3 takes the room of 4.",
        ),
        _ => error,
    }
}
