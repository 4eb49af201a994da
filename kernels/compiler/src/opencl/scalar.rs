//! Arithmetic. Integers wrap in unsigned types, since C leaves signed overflow undefined.

use super::{Writer, name};
use crate::interface::emit;
use crate::ir::Op;
use crate::{Binary, Builtin, Compare, Type, Unary, Value};

/// Defines what hides a variable's value, and a condition's origin, from the compiler, where that is needed.
pub(super) const OPAQUE: &str = "#ifdef __AMDGCN__
#define OPAQUE(x) __asm(\"\" : \"+v\"(x))
#define APART(c) ({ int apart = c; OPAQUE(apart); apart; })
#else
#define OPAQUE(x)
#define APART(c) c
#endif";

/// Defines, for NVIDIA and then for the others, what keeps a comparison from showing a loop's count.
///
/// ptxas counts turns as if no counter could wrap, and NVIDIA's OpenCL does not always tell it of
/// `#pragma unroll 1`. No launch has an offset, which neither of them knows.
pub(super) const HIDDEN: &str = "#define HIDDEN(x) (x ^ (int)get_global_offset(0))
#else
#define HIDDEN(x) x
#endif";

/// An expression of exactly the type `ty`, that binds tighter than any operator.
pub(super) fn literal(ty: Type, bits: u64) -> String {
    match ty {
        Type::Bool => (bits != 0).to_string(),
        Type::U32 => format!("{bits}u"),
        Type::U64 => format!("{bits}ul"),
        Type::F32 => format!(
            "as_float({bits:#010x}u /* {:?} */)",
            f32::from_bits(bits as u32)
        ),
        Type::F64 => format!("as_double({bits:#018x}ul /* {:?} */)", f64::from_bits(bits)),
        Type::I64 if bits == 1 << 63 => "LONG_MIN".into(),
        _ => format!("(({}){}l)", name(ty), ty.number(bits)),
    }
}

impl Writer<'_> {
    pub(super) fn compute(&mut self, value: Value) {
        let (ty, op) = self.kernel.values[value.0];
        let expression = match op {
            Op::Builtin(builtin, axis) => format!("{}({axis})", self::builtin(builtin)),
            Op::Unary(
                op @ (Unary::Floor | Unary::Ceil | Unary::Trunc | Unary::RoundTiesEven),
                a,
            ) if self.guards_rounding => {
                let whole = if ty == Type::F64 { "0x1p52" } else { "0x1p23f" };
                let a = self.value(a);
                format!("fabs({a}) < {whole} ? {} : {a}", unary(op, &a))
            }
            Op::Unary(op, a) => unary(op, &self.value(a)),
            Op::Binary(op @ (Binary::Div | Binary::Rem), a, b) if ty.is_integer() => {
                // LLVM's AMDGPU back end divides in floats what it knows to be small, and takes a
                // sign-extended number for small even when the division is unsigned.
                let wide = match ty {
                    Type::I8 | Type::I16 => Type::I32,
                    Type::U8 | Type::U16 => Type::U32,
                    _ => ty,
                };
                let dividend = format!("d{}", value.0);
                self.assign(name(wide), &dividend, &self.value(a));
                emit!(self, "OPAQUE({dividend});");
                binary(op, ty, &dividend, &self.value(b))
            }
            Op::Binary(op, a, b) => binary(op, ty, &self.value(a), &self.value(b)),
            Op::Compare(op, a, b) => {
                let [a, b] = [a, b].map(|side| {
                    let may_count =
                        self.kernel.ty(side).is_integer() && !self.kernel.op(side).is_global();
                    match self.hides_counters && may_count {
                        true => format!("HIDDEN({})", self.value(side)),
                        false => self.value(side),
                    }
                });
                format!("{a} {} {b}", comparison(op))
            }
            // AMD's LLVM drops a product with zero from `fma`, even if the other factor is not finite.
            Op::MulAdd(a, b, c)
                if [a, b].into_iter().any(|it| {
                    self.kernel
                        .constant(it)
                        .is_some_and(|bits| bits & ty.mask() >> 1 == 0)
                }) =>
            {
                format!("{} * {} + {}", self.value(a), self.value(b), self.value(c))
            }
            // Mesa's gives a zero product as it is, and adding 0 to -0 must give +0.
            Op::MulAdd(a, b, c) if self.mesa => {
                let [a, b, c] = [a, b, c].map(|it| self.value(it));
                format!("{a} == 0 || {b} == 0 ? {a} * {b} + {c} : fma({a}, {b}, {c})")
            }
            Op::MulAdd(a, b, c) => format!(
                "fma({}, {}, {})",
                self.value(a),
                self.value(b),
                self.value(c)
            ),
            Op::Select(condition, a, b) => format!(
                "{} ? {} : {}",
                self.value(condition),
                self.value(a),
                self.value(b)
            ),
            Op::Cast(a) if ty == Type::F16 && self.kernel.ty(a) != ty => {
                let declaration = self.declare("ushort", &format!("h{}", value.0));
                if self.hoisted.is_none() {
                    emit!(self, "{declaration};");
                }
                // AMD's LLVM joins a product with this rounding in an instruction that adds 0, and so loses -0.
                let wide = format!("w{}", value.0);
                self.assign(name(self.kernel.ty(a)), &wide, &self.value(a));
                emit!(self, "OPAQUE({wide});");
                emit!(
                    self,
                    "vstore_half_rte({wide}, 0, (private half *)&h{});",
                    value.0
                );
                // Mesa drops a rounding to `half` whose result it sees widened. No launch has an offset.
                let hidden = if self.mesa {
                    " ^ get_global_offset(0)"
                } else {
                    ""
                };
                format!("h{}{hidden}", value.0)
            }
            Op::Cast(a) if self.kernel.ty(a) == Type::F16 && ty != Type::F16 => {
                self.assign("ushort", &format!("h{}", value.0), &self.value(a));
                format!("vload_half(0, (const private half *)&h{})", value.0)
            }
            Op::Cast(a) => cast(self.kernel.ty(a), ty, &self.value(a)),
            Op::Bitcast(a) => format!("as_{}({})", name(ty), self.value(a)),
            Op::Constant(_) | Op::Param(_) | Op::Effect => {
                unreachable!("{op:?} needs no statement")
            }
        };
        self.define(value, &expression);
    }
}

fn builtin(builtin: Builtin) -> &'static str {
    match builtin {
        Builtin::GlobalId => "get_global_id",
        Builtin::GlobalSize => "get_global_size",
        Builtin::LocalId => "get_local_id",
        Builtin::LocalSize => "get_local_size",
        Builtin::GroupId => "get_group_id",
        Builtin::GroupCount => "get_num_groups",
    }
}

fn unary(op: Unary, a: &str) -> String {
    let function = match op {
        Unary::Not => "!",
        Unary::Neg => "-",
        Unary::Abs => "fabs",
        Unary::CountOnes => "popcount",
        Unary::LeadingZeros => "clz",
        Unary::Sqrt => "sqrt",
        Unary::Floor => "floor",
        Unary::Ceil => "ceil",
        Unary::Trunc => "trunc",
        Unary::RoundTiesEven => "rint",
        Unary::ReverseBits | Unary::TrailingZeros | Unary::SwapBytes => {
            unreachable!("{op:?} was lowered")
        }
    };
    format!("{function}({a})")
}

fn binary(op: Binary, ty: Type, a: &str, b: &str) -> String {
    let sign = match op {
        Binary::Add => "+",
        Binary::Sub => "-",
        Binary::Mul => "*",
        Binary::Div => "/",
        Binary::Rem => "%",
        Binary::And => "&",
        Binary::Or => "|",
        Binary::Xor => "^",
        Binary::Shl => "<<",
        Binary::Shr => ">>",
        Binary::MulHigh => return format!("mul_hi({a}, {b})"),
        Binary::Min => return format!("{}min({a}, {b})", if ty.is_float() { "f" } else { "" }),
        Binary::Max => return format!("{}max({a}, {b})", if ty.is_float() { "f" } else { "" }),
        Binary::RotateLeft | Binary::RotateRight => unreachable!("the builder spells out {op:?}"),
    };
    let wraps = matches!(op, Binary::Add | Binary::Sub | Binary::Mul | Binary::Shl);
    match ty {
        Type::I64 if wraps => format!("(ulong){a} {sign} (ulong){b}"),
        Type::I8 | Type::I16 | Type::I32 | Type::U8 | Type::U16 if wraps => {
            format!("(uint){a} {sign} (uint){b}")
        }
        _ => format!("{a} {sign} {b}"),
    }
}

fn comparison(op: Compare) -> &'static str {
    match op {
        Compare::Eq => "==",
        Compare::Ne => "!=",
        Compare::Lt => "<",
        Compare::Le => "<=",
        Compare::Gt => ">",
        Compare::Ge => ">=",
    }
}

/// A float saturates by comparisons, since the runtimes' `convert_T_sat` disagree at the edges.
fn cast(from: Type, to: Type, a: &str) -> String {
    let plain = format!("({}){a}", name(to));
    if !from.is_float() || to.is_float() {
        return plain;
    }
    let [least, most] = [to.least(), to.greatest()].map(|number| literal(to, number as u64));
    let suffix = if from == Type::F32 { "f" } else { "" };
    let (floor, ceiling) = (to.least(), to.greatest() + 1);
    format!(
        "{a} >= {ceiling}.0{suffix} ? {most} : {a} > {floor}.0{suffix} ? {plain} : {a} == {a} ? {least} : 0"
    )
}
