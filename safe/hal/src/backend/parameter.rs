//! What a kernel's parameter takes, from what its image or its driver says of it.

use kernarg_readers::{Param, ParamKind};

#[derive(Clone, Debug)]
pub struct Parameter {
    /// For messages: `global float *data`, or `.u64` where no more is known.
    pub declaration: String,
    pub size: Option<usize>,
    pub kind: ParameterKind,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum ParameterKind {
    Pointer,
    Integer,
    Float,
    /// Passed by value, and not known to be an integer or a float.
    Value,
    /// An integer or a pointer, as PTX's `.u64`.
    IntegerOrPointer,
    /// Only the size is known.
    Unknown,
    /// An object of the runtime's, such as an image or a pipe. Its declaration names its type.
    Opaque,
}

/// The language in which an image names its parameters' types.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum TypeNames {
    Ptx,
    OpenClC,
}

impl Parameter {
    /// The parameter that an image declares as `param`.
    pub fn of(param: &Param, names: TypeNames) -> Self {
        let (spelled, size) = (param.type_name.as_deref(), param.size as usize);
        let named_kind = spelled.and_then(|name| match names {
            TypeNames::Ptx => ptx_type(name),
            TypeNames::OpenClC => Some(opencl_type(name)?.1),
        });
        let kind = match param.kind {
            // Whether PTX marks a pointer depends on the compiler and the target, and a cubin never does.
            ParamKind::Pointer if names == TypeNames::Ptx => ParameterKind::IntegerOrPointer,
            ParamKind::Pointer => ParameterKind::Pointer,
            ParamKind::Value => named_kind.unwrap_or(ParameterKind::Value),
            ParamKind::Unknown => named_kind.unwrap_or(ParameterKind::Unknown),
            _ => ParameterKind::Opaque,
        };
        let declaration = match (spelled, names) {
            (Some(ty), TypeNames::Ptx) => format!(".{ty}"),
            (Some(ty), TypeNames::OpenClC) => ty.to_owned(),
            (None, _) if kind == ParameterKind::Pointer => "pointer".to_owned(),
            (None, _) if param.kind == ParamKind::Image => "image".to_owned(),
            (None, _) if param.kind == ParamKind::Sampler => "sampler_t".to_owned(),
            (None, _) if size == 0 => "?".to_owned(),
            (None, _) => Self::sized(size).declaration,
        };
        Self {
            // PTX numbers its parameters, so their names say nothing.
            declaration: match param.name.as_ref().filter(|_| names != TypeNames::Ptx) {
                Some(name) => format!("{declaration} {name}"),
                None => declaration,
            },
            size: Some(size),
            kind,
        }
    }

    /// Whether it is declared as an image of this many axes, or as one of which no more is known.
    pub fn is_image(&self, axes: u8) -> bool {
        let mut names = (1..).zip(["image1d_t", "image2d_t", "image3d_t"]);
        self.is_object("image") || names.any(|(own, name)| own == axes && self.is_object(name))
    }

    pub fn is_sampler(&self) -> bool {
        self.is_object("sampler_t")
    }

    fn is_object(&self, name: &str) -> bool {
        self.kind == ParameterKind::Opaque && self.declaration.split(' ').any(|word| word == name)
    }

    /// A parameter of which only the size is known.
    pub fn sized(size: usize) -> Self {
        Self {
            declaration: format!("{size} bytes"),
            size: Some(size),
            kind: ParameterKind::Unknown,
        }
    }
}

/// Newer compilers write `.b32` and `.b64` for integers and floats alike, so those tell nothing.
fn ptx_type(name: &str) -> Option<ParameterKind> {
    match name {
        "u64" | "s64" => Some(ParameterKind::IntegerOrPointer),
        "u8" | "s8" | "u16" | "s16" | "u32" | "s32" => Some(ParameterKind::Integer),
        "f16" | "f32" | "f64" => Some(ParameterKind::Float),
        _ => None,
    }
}

/// The size and kind of a scalar or vector type of OpenCL C.
pub fn opencl_type(type_name: &str) -> Option<(usize, ParameterKind)> {
    let scalar = type_name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (size, kind) = match scalar {
        "char" | "signed char" | "uchar" => (1, ParameterKind::Integer),
        "short" | "ushort" => (2, ParameterKind::Integer),
        "int" | "uint" => (4, ParameterKind::Integer),
        "long" | "ulong" => (8, ParameterKind::Integer),
        "half" => (2, ParameterKind::Float),
        "float" => (4, ParameterKind::Float),
        "double" => (8, ParameterKind::Float),
        _ => return None,
    };
    let lanes = match &type_name[scalar.len()..] {
        "" => return Some((size, kind)),
        "2" => 2,
        "3" | "4" => 4,
        "8" => 8,
        "16" => 16,
        // `int32` or `float64`, a typedef.
        _ => return None,
    };
    Some((size * lanes, ParameterKind::Value))
}
