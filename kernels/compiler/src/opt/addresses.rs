//! Splits each address into the parts that an instruction takes: a 32-bit offset where that
//! suffices, a scale and a constant.
//!
//! Every access lies inside its memory, which bounds the offset even where no check does.

use crate::ir::{Address, MAX_DISPLACEMENT, Op, Space, Stmt};
use crate::lower::rebuild;
use crate::{Binary, Builder, Kernel, Type, Value};

pub(crate) fn split(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), mut stmt| {
            if let Some(address) = stmt.address_mut() {
                *address = parts(b, *address);
            } else if let Stmt::Inline(code) = &mut stmt {
                code.places_mut().for_each(|it| *it = parts(b, *it));
            }
            Some(stmt)
        },
    );
}

fn parts(b: &mut Builder, address: Address) -> Address {
    let (memory, bytes) = (address.memory, b.position(address));
    let (base, mut displacement) = (b.kernel.with_constant(Binary::Add, bytes))
        .filter(|&(_, c)| (c as i64).unsigned_abs() < MAX_DISPLACEMENT)
        .map_or((bytes, 0), |(base, c)| (base, c as i32));
    let (offset, scale) = match b.kernel.space(memory) {
        Space::Buffer { element, .. } => {
            let counts = b.kernel.small && element.is_power_of_two() && element < MAX_DISPLACEMENT;
            match counts.then(|| quotient(b, base, element, 4)).flatten() {
                Some((mut index, constant)) => {
                    let moved =
                        i64::from(constant as i32) * element as i64 + i64::from(displacement);
                    if moved.unsigned_abs() < MAX_DISPLACEMENT {
                        displacement = moved as i32;
                    } else {
                        index = b.binary_with(Binary::Add, index, constant.into());
                    }
                    (b.cast(index, Type::I32), element as u32)
                }
                None => (base, 1),
            }
        }
        Space::Shared { .. } | Space::Local { .. } | Space::Table(_) => {
            (b.cast(base, Type::I32), 1)
        }
    };
    Address {
        memory,
        offset,
        scale,
        displacement,
        align: alignment(&b.kernel, bytes, 6)
            .min(b.kernel.memories[memory.0].align)
            .max(address.align),
        line: address.line,
    }
}

/// The low 32 bits of `bytes` divided by `size`, as a value plus a constant, if it is plainly a multiple.
fn quotient(b: &mut Builder, bytes: Value, size: u64, depth: u32) -> Option<(Value, u32)> {
    let (value, factor) = match b.kernel.op(bytes) {
        _ if size == 1 => (bytes, 1),
        Op::Constant(bits) => (b.constant(Type::U32, 1), bits),
        Op::Binary(Binary::Add, x, y) if depth > 0 => {
            let (x, c) = quotient(b, x, size, depth - 1)?;
            let (y, d) = quotient(b, y, size, depth - 1)?;
            return Some((b.binary(Binary::Add, x, y), c.wrapping_add(d)));
        }
        _ => b.kernel.with_constant(Binary::Mul, bytes)?,
    };
    // A sum of 32 bits may wrap before it is widened, but not in the bits that are kept.
    let sum = match b.kernel.op(value) {
        Op::Cast(sum) if b.type_of(sum).size() == 4 => b.kernel.with_constant(Binary::Add, sum),
        _ => None,
    };
    let (value, constant) = sum.unwrap_or((value, 0));
    (factor % size == 0).then(|| {
        let value = b.cast(value, Type::U32);
        let constant = constant.wrapping_mul(factor / size) as u32;
        (b.binary_with(Binary::Mul, value, factor / size), constant)
    })
}

/// A power of two, up to 16, that divides `value`.
fn alignment(kernel: &Kernel, value: Value, depth: u32) -> u64 {
    let of = |operand| alignment(kernel, operand, depth - 1);
    match kernel.op(value) {
        Op::Constant(bits) => 1 << (bits | 16).trailing_zeros(),
        _ if depth == 0 => 1,
        Op::Binary(Binary::Add | Binary::Sub, a, b) => of(a).min(of(b)),
        Op::Binary(Binary::Mul, a, b) => (of(a) * of(b)).min(16),
        Op::Binary(Binary::Shl, a, by) => {
            (of(a) << kernel.constant(by).map_or(0, |by| by.min(4))).min(16)
        }
        Op::Cast(a) if kernel.ty(a).is_integer() => of(a),
        _ => 1,
    }
}
