//! Breakpoints in kernels.
//!
//! In a debug build each twin has a function with the user's name, variables and lines, which computes
//! nothing. With `KERNARG_DEBUG=1`, the `cpu` device calls it before each statement of each item.

use kernarg_compiler::Type;

/// That function. It takes the statement's number, and a value for each name of a variable.
pub type Stop = Option<fn(usize, &[Shown])>;

/// What a debugger prints for a variable.
#[derive(Clone, Copy, Debug)]
pub enum Shown {
    /// It is out of scope, or no scalar.
    Unknown,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    F32(f32),
    F64(f64),
}

pub fn shown(values: &[Shown], position: usize) -> Shown {
    values.get(position).copied().unwrap_or(Shown::Unknown)
}

/// Gives a line an instruction to stop at.
#[inline(never)]
pub fn here() {
    std::hint::black_box(());
}

pub(crate) fn is_on() -> bool {
    std::env::var_os("KERNARG_DEBUG").is_some_and(|value| value == "1")
}

/// A statement at which the kernel observes its scalar variables.
pub(crate) struct Site {
    pub(crate) stop: fn(usize, &[Shown]),
    pub(crate) statement: usize,
    /// For each value, the position of its name and its type.
    pub(crate) variables: Vec<(usize, Type)>,
}

impl Site {
    pub(crate) fn visit(&self, bits: &[u64]) {
        let count = self.variables.iter().map(|&(name, _)| name + 1).max();
        let mut values = vec![Shown::Unknown; count.unwrap_or(0)];
        for (&(name, ty), &bits) in self.variables.iter().zip(bits) {
            let spare = 64 - 8 * ty.size();
            values[name] = match ty {
                Type::Bool => Shown::Bool(bits != 0),
                Type::F32 => Shown::F32(f32::from_bits(bits as u32)),
                Type::F64 => Shown::F64(f64::from_bits(bits)),
                _ if ty.is_signed() => Shown::Signed((bits << spare) as i64 >> spare),
                _ => Shown::Unsigned(bits),
            };
        }
        (self.stop)(self.statement, &values);
    }
}
