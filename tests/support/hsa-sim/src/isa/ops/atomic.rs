//! Atomic updates. Each gets the old value and two operands, zero-extended to 64 bits.

pub type Update = fn(u64, u64, u64) -> u64;

/// The update with this name in LDS instructions, such as `min` and `i32`.
pub fn update(name: &str, kind: &str) -> Option<Update> {
    Some(match (name, kind) {
        ("add", "f32") => |old, a, _| {
            (f32::from_bits(old as u32) + f32::from_bits(a as u32))
                .to_bits()
                .into()
        },
        ("add", "f64") => |old, a, _| (f64::from_bits(old) + f64::from_bits(a)).to_bits(),
        ("min", "f32") => |old, a, _| {
            f32::from_bits(old as u32)
                .min(f32::from_bits(a as u32))
                .to_bits()
                .into()
        },
        ("max", "f32") => |old, a, _| {
            f32::from_bits(old as u32)
                .max(f32::from_bits(a as u32))
                .to_bits()
                .into()
        },
        ("min", "f64") => |old, a, _| f64::from_bits(old).min(f64::from_bits(a)).to_bits(),
        ("max", "f64") => |old, a, _| f64::from_bits(old).max(f64::from_bits(a)).to_bits(),
        ("min", "i32") => |old, a, _| (old as i32).min(a as i32) as u64,
        ("max", "i32") => |old, a, _| (old as i32).max(a as i32) as u64,
        ("min", "i64") => |old, a, _| (old as i64).min(a as i64) as u64,
        ("max", "i64") => |old, a, _| (old as i64).max(a as i64) as u64,
        ("min", _) => |old, a, _| old.min(a),
        ("max", _) => |old, a, _| old.max(a),
        ("add", _) => |old, a, _| old.wrapping_add(a),
        ("sub", _) => |old, a, _| old.wrapping_sub(a),
        ("rsub", _) => |old, a, _| a.wrapping_sub(old),
        ("inc", _) => |old, limit, _| if old >= limit { 0 } else { old + 1 },
        ("dec", _) => |old, limit, _| {
            if old == 0 || old > limit {
                limit
            } else {
                old - 1
            }
        },
        ("and", _) => |old, a, _| old & a,
        ("or", _) => |old, a, _| old | a,
        ("xor", _) => |old, a, _| old ^ a,
        ("mskor", _) => |old, mask, bits| old & !mask | bits,
        ("wrxchg", _) => |_, new, _| new,
        ("cmpst", _) => |old, expected, new| if old == expected { new } else { old },
        _ => return None,
    })
}
