//! Random expressions.

use super::{Generator, Kind};

pub const INTEGERS: [&str; 10] = [
    "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize",
];
pub const FLOATS: [&str; 2] = ["f32", "f64"];

pub fn is_float(ty: &str) -> bool {
    FLOATS.contains(&ty)
}

impl Generator {
    pub fn number_type(&mut self) -> &'static str {
        match self.random.usize(..10) {
            0..=2 => self.pick(&FLOATS),
            3 => "usize",
            _ => self.pick(&INTEGERS),
        }
    }

    fn variable(&mut self, ty: &str) -> Option<String> {
        let fitting: Vec<_> = self
            .variables
            .iter()
            .filter(|variable| variable.ty == ty)
            .collect();
        self.random
            .choice(fitting)
            .map(|variable| variable.name.clone())
    }

    fn literal(&mut self, ty: &str) -> String {
        match self.random.usize(..8) {
            0 => format!("{ty}::{}", self.pick(&["MIN", "MAX"])),
            _ if is_float(ty) => format!(
                "{}{ty}",
                self.pick(&[
                    "0.0", "1.0", "0.5", "4.0", "3.0", "0.1", "1e-40", "3e9", "255.5"
                ])
            ),
            1 if ty.starts_with('i') => format!("(-{}{ty})", self.pick(&[1, 2, 7, 64])),
            2 => format!("({:#x}u64 as {ty})", self.random.u64(..)),
            _ => format!(
                "{}{ty}",
                self.pick(&[0, 1, 1, 2, 3, 4, 7, 8, 15, 31, 32, 63, 100, 127])
            ),
        }
    }

    pub fn expression(&mut self, ty: &'static str, depth: u32) -> String {
        if depth == 0 {
            return match self.variable(ty) {
                _ if self.one_in(5) => self.literal(ty),
                Some(name) => name,
                None => {
                    let chosen = self.random.usize(..self.variables.len());
                    format!("({} as {ty})", self.variables[chosen].name)
                }
            };
        }
        let depth = depth - 1;
        match self.random.usize(..14) {
            0 | 1 => {
                let from = self.number_type();
                format!("({} as {ty})", self.expression(from, depth))
            }
            2 if self.one_in(3) => {
                let from = self.number_type();
                format!(
                    "{}.cast::<f16>().cast::<{ty}>()",
                    self.expression(from, depth)
                )
            }
            2 => format!(
                "(if {} {{ {} }} else {{ {} }})",
                self.condition(depth),
                self.expression(ty, depth),
                self.expression(ty, 0)
            ),
            3 => format!("({} as {ty})", self.element(depth)),
            4 | 5 => self.unwrapped(ty, depth),
            _ if is_float(ty) => self.float(ty, depth),
            6 => format!("({} as {ty})", self.index(depth + 1)),
            _ => self.integer(ty, depth),
        }
    }

    fn operands(&mut self, ty: &'static str, depth: u32) -> (String, String) {
        let lesser = self.random.u32(..=depth);
        let (a, b) = (self.expression(ty, depth), self.expression(ty, lesser));
        if self.one_in(4) { (b, a) } else { (a, b) }
    }

    fn integer(&mut self, ty: &'static str, depth: u32) -> String {
        let (a, b) = self.operands(ty, depth);
        match self.random.usize(..15) {
            0 => format!("(!{a})"),
            1 => format!(
                "{a}.{}()",
                self.pick(&["reverse_bits", "swap_bytes", "wrapping_neg"])
            ),
            2 => format!(
                "({a}.{}() as {ty})",
                self.pick(&["count_ones", "leading_zeros", "trailing_zeros"])
            ),
            3 => format!(
                "{a}.{}({b} as u32)",
                self.pick(&["rotate_left", "rotate_right"])
            ),
            4 | 5 => format!(
                "{a}.{}({b})",
                self.pick(&[
                    "min",
                    "max",
                    "mul_high",
                    "saturating_add",
                    "saturating_sub",
                    "saturating_mul"
                ])
            ),
            8 => format!(
                "({{ let (value, over) = {a}.overflowing_{}({b}); value ^ over as {ty} }})",
                self.pick(&["add", "sub", "mul"])
            ),
            6 | 7 => {
                let divisor = match self.random.usize(..3) {
                    0 => format!("{}{ty}", self.pick(&[1, 2, 3, 8, 10])),
                    1 if self.kind == Kind::Risky => b,
                    _ => format!("({b} & !2 | 1)"),
                };
                format!("({a} {} {divisor})", self.pick(&["/", "%"]))
            }
            _ => format!(
                "({a} {} {b})",
                self.pick(&["+", "+", "-", "-", "*", "&", "|", "^", "<<", ">>"])
            ),
        }
    }

    fn float(&mut self, ty: &'static str, depth: u32) -> String {
        let (a, b) = self.operands(ty, depth);
        match self.random.usize(..10) {
            0 => format!("(-{a})"),
            1 | 2 => format!(
                "{a}.{}()",
                self.pick(&["abs", "sqrt", "floor", "ceil", "trunc", "round_ties_even"])
            ),
            3 => format!("{a}.mul_add({b}, {})", self.expression(ty, 0)),
            // Adding zero hides which of two zeros was chosen.
            4 => format!("({a}.{}({b}) + 0.0)", self.pick(&["min", "max"])),
            5 => format!("f16::from_f32({a} as f32).cast::<{ty}>()"),
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/"])),
        }
    }

    /// A `usize` as indices are made, which range analysis has much to say about.
    pub fn index(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.variable("usize").unwrap_or_default();
        }
        let (a, b, c) = (
            self.index(depth - 1),
            self.index(0),
            self.pick(&[1, 1, 2, 3, 4, 7, 16]),
        );
        match self.random.usize(..10) {
            0..=2 => format!("({a} {} {c})", self.pick(&["+", "-"])),
            3 | 4 => format!("({a} {} {c})", self.pick(&["*", "/", "%", "&", ">>"])),
            5 => format!("{a}.{}({b})", self.pick(&["min", "max"])),
            6 => {
                let narrow = self.pick(&["u8", "i16", "i32", "u32"]);
                format!(
                    "(({a} as {narrow} {} {c}) as usize)",
                    self.pick(&["+", "-"])
                )
            }
            _ => format!("({a} {} {b})", self.pick(&["+", "+", "-", "*"])),
        }
    }

    /// A `u64` from memory.
    pub fn element(&mut self, depth: u32) -> String {
        let index = self.index(depth + 1);
        match self.random.usize(..5) {
            0 => format!("cells[{index} % 4]"),
            1 => format!("(TABLE[{index} % 5] as u64)"),
            2 | 3 if self.kind == Kind::Risky => format!("input[{index}]"),
            2 => format!("input[{index} % input.len()]"),
            _ => format!("(if {index} < input.len() {{ input[{index}] }} else {{ 1 }})"),
        }
    }

    pub fn condition(&mut self, depth: u32) -> String {
        let comparison = self.pick(&["<", "<", "<=", ">", ">=", "==", "!="]);
        let (a, b) = match self.random.usize(..6) {
            0 if depth > 0 => {
                let (a, b) = (self.condition(depth - 1), self.condition(depth - 1));
                return format!(
                    "{}({a} {} {b})",
                    self.pick(&["", "!"]),
                    self.pick(&["&&", "||", "^"])
                );
            }
            1..=3 => (self.index(depth), self.index(1)),
            _ => {
                let ty = self.number_type();
                self.operands(ty, depth)
            }
        };
        format!("({a} {comparison} {b})")
    }
}
