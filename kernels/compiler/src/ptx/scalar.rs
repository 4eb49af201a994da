//! Arithmetic. Floats name their rounding, which keeps ptxas from fusing them.

use super::{Writer, held, stored};
use crate::interface::emit;
use crate::ir::Op;
use crate::opt::eval;
use crate::{Binary, Builtin, Compare, Kernel, Type, Unary, Value};

pub(super) fn immediate(ty: Type, bits: u64) -> String {
    match ty {
        Type::F32 => format!("0f{bits:08X}"),
        Type::F64 => format!("0d{bits:016X}"),
        _ if ty.size() == 8 && ty.number(bits).abs() > u32::MAX.into() => format!("{bits:#X}"),
        _ => ty.number(bits).to_string(),
    }
}

/// The type of an instruction that does not care for signs.
fn untyped(ty: Type) -> String {
    if ty == Type::Bool {
        held(ty)
    } else {
        format!("b{}", ty.bits().max(32))
    }
}

impl Kernel {
    /// The `U32` that the 64-bit `value` is a cast of.
    pub(super) fn widened(&self, value: Value) -> Option<Value> {
        match self.values[value.0] {
            (Type::U64 | Type::I64, Op::Cast(narrow)) if self.ty(narrow) == Type::U32 => {
                Some(narrow)
            }
            _ => None,
        }
    }
}

impl Writer<'_> {
    pub(super) fn compute(&mut self, value: Value) {
        let ((ty, op), to) = (self.kernel.values[value.0], self.value(value));
        if let Some([a, b]) = narrow_factors(self.kernel, op) {
            return emit!(
                self,
                "mul.wide.u32 {to}, {}, {};",
                self.value(a),
                self.value(b)
            );
        }
        let operands = op
            .operands()
            .map(|operand| self.value(operand))
            .collect::<Vec<_>>()
            .join(", ");
        let opcode = match op {
            Op::Builtin(builtin, axis) => return self.builtin(&to, builtin, axis),
            Op::Cast(from) => return self.cast(&to, ty, from),
            Op::Select(condition, a, b) => return self.select(&to, ty, [condition, a, b]),
            Op::Binary(Binary::Div, a, b)
                if self
                    .kernel
                    .constant(a)
                    .and_then(|bits| eval::float(ty, bits))
                    == Some(1.0) =>
            {
                return emit!(self, "rcp.rn.{} {to}, {};", held(ty), self.value(b));
            }
            Op::Unary(op, a) => unary(op, self.kernel.ty(a)),
            Op::Binary(op, ..) => binary(op, ty),
            Op::Compare(op, a, _) => compare(op, self.kernel.ty(a)),
            Op::MulAdd(..) => format!("fma.rn.{}", held(ty)),
            Op::Bitcast(_) if ty.is_half() => "cvt.u16.u32".into(),
            Op::Bitcast(_) if ty.size() == 2 => format!("cvt.{}.{}", held(ty), stored(ty)),
            Op::Bitcast(_) => format!("mov.{}", untyped(ty)),
            Op::Constant(_) | Op::Param(_) | Op::Effect => {
                unreachable!("{op:?} needs no statement")
            }
        };
        emit!(self, "{opcode} {to}, {operands};");
        if let Op::Binary(Binary::Add | Binary::Sub | Binary::Mul | Binary::Shl, ..) = op
            && ty.size() < 4
        {
            emit!(self, "cvt.{}.{} {to}, {to};", held(ty), stored(ty));
        }
    }

    fn builtin(&mut self, to: &str, builtin: Builtin, axis: usize) {
        let name = match builtin {
            Builtin::LocalId => "tid",
            Builtin::LocalSize => "ntid",
            Builtin::GroupId => "ctaid",
            Builtin::GroupCount => "nctaid",
            Builtin::GlobalId | Builtin::GlobalSize => unreachable!("{builtin:?} was lowered"),
        };
        let narrow = self.temporary(Type::U32);
        emit!(self, "mov.u32 {narrow}, %{name}.{};", ['x', 'y', 'z'][axis]);
        emit!(self, "cvt.u64.u32 {to}, {narrow};");
    }

    fn select(&mut self, to: &str, ty: Type, operands: [Value; 3]) {
        let [condition, a, b] = operands.map(|operand| self.value(operand));
        if ty == Type::Bool {
            emit!(self, "mov.pred {to}, {b};");
            emit!(self, "@{condition} mov.pred {to}, {a};");
        } else {
            emit!(self, "selp.{} {to}, {a}, {b}, {condition};", held(ty));
        }
    }

    fn cast(&mut self, to: &str, ty: Type, from: Value) {
        let (source, a) = (self.kernel.ty(from), self.value(from));
        let float = |ty: Type| format!("f{}", ty.bits());
        match (source.is_float(), ty.is_float()) {
            _ if source == ty => emit!(self, "mov.{} {to}, {a};", held(ty)),
            _ if source == Type::Bool => emit!(self, "selp.{} {to}, 1, 0, {a};", held(ty)),
            _ if source == Type::BF16 => emit!(self, "mov.b32 {to}, {{0, {a}}};"),
            _ if ty == Type::BF16 => emit!(self, "cvt.rn.bf16.f32 {to}, {a};"),
            (true, true) if ty.size() > source.size() => {
                emit!(self, "cvt.{}.{} {to}, {a};", float(ty), float(source))
            }
            (true, true) => emit!(self, "cvt.rn.{}.{} {to}, {a};", float(ty), float(source)),
            // From a wider register, ptxas converts a part of a vector in the slow unit for special functions.
            (false, true) if matches!(source, Type::U8 | Type::U16) && ty == Type::F32 => {
                let short = self.temporary(Type::F16);
                emit!(self, "cvt.u16.u32 {short}, {a};");
                emit!(self, "cvt.rn.f32.u16 {to}, {short};");
            }
            (false, true) => emit!(self, "cvt.rn.{}.{} {to}, {a};", float(ty), held(source)),
            (true, false) => {
                emit!(self, "cvt.rzi.{}.{} {to}, {a};", held(ty), float(source));
                // Only from 32 bits to 32 does the hardware make zero of a NaN.
                if ty.size() == 8 || source.size() == 8 {
                    let nan = self.temporary(Type::Bool);
                    emit!(self, "setp.nan.{} {nan}, {a}, {a};", float(source));
                    emit!(self, "selp.{} {to}, 0, {to}, {nan};", held(ty));
                }
            }
            (false, false) if ty.size() < 4 => {
                emit!(self, "cvt.{}.{} {to}, {a};", held(ty), held(source));
                emit!(self, "cvt.{}.{} {to}, {to};", held(ty), stored(ty));
            }
            (false, false) => emit!(self, "cvt.{}.{} {to}, {a};", held(ty), held(source)),
        }
    }
}

/// The factors of a 64-bit product, if both have 32 bits.
fn narrow_factors(kernel: &Kernel, op: Op) -> Option<[Value; 2]> {
    let Op::Binary(Binary::Mul, a, b) = op else {
        return None;
    };
    let small = kernel
        .constant(b)
        .is_some_and(|bits| bits <= u32::MAX.into());
    Some([
        kernel.widened(a)?,
        kernel.widened(b).or(small.then_some(b))?,
    ])
}

fn unary(op: Unary, ty: Type) -> String {
    let (name, float) = (untyped(ty), held(ty));
    match op {
        Unary::Not => format!("not.{name}"),
        Unary::CountOnes => format!("popc.{name}"),
        Unary::LeadingZeros => format!("clz.{name}"),
        Unary::ReverseBits => format!("brev.{name}"),
        Unary::Neg => format!("neg.{float}"),
        Unary::Abs => format!("abs.{float}"),
        Unary::Sqrt => format!("sqrt.rn.{float}"),
        Unary::Floor => format!("cvt.rmi.{float}.{float}"),
        Unary::Ceil => format!("cvt.rpi.{float}.{float}"),
        Unary::Trunc => format!("cvt.rzi.{float}.{float}"),
        Unary::RoundTiesEven => format!("cvt.rni.{float}.{float}"),
        Unary::TrailingZeros | Unary::SwapBytes => unreachable!("the builder spells out {op:?}"),
    }
}

fn binary(op: Binary, ty: Type) -> String {
    let (typed, bits) = (held(ty), untyped(ty));
    let rounding = if ty.is_float() { ".rn" } else { "" };
    match op {
        Binary::Add => format!("add{rounding}.{typed}"),
        Binary::Sub => format!("sub{rounding}.{typed}"),
        Binary::Div => format!("div{rounding}.{typed}"),
        Binary::Mul if ty.is_float() => format!("mul.rn.{typed}"),
        Binary::Mul => format!("mul.lo.{typed}"),
        Binary::MulHigh => format!("mul.hi.{typed}"),
        Binary::Rem => format!("rem.{typed}"),
        Binary::Min => format!("min.{typed}"),
        Binary::Max => format!("max.{typed}"),
        Binary::Shr => format!("shr.{typed}"),
        Binary::Shl => format!("shl.{bits}"),
        Binary::And => format!("and.{bits}"),
        Binary::Or => format!("or.{bits}"),
        Binary::Xor => format!("xor.{bits}"),
        Binary::RotateLeft | Binary::RotateRight => unreachable!("the builder spells out {op:?}"),
    }
}

fn compare(op: Compare, ty: Type) -> String {
    let name = match op {
        Compare::Eq => "eq",
        Compare::Ne if ty.is_float() => "neu",
        Compare::Ne => "ne",
        Compare::Lt => "lt",
        Compare::Le => "le",
        Compare::Gt => "gt",
        Compare::Ge => "ge",
    };
    format!("setp.{name}.{}", held(ty))
}
