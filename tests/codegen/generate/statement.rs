//! Random statements. Each value that one makes is mixed into `hash`, so none is optimised away.

use super::expression::{INTEGERS, is_float};
use super::{Generator, Kind, SLOTS};

pub fn mix(value: &str, ty: &str) -> String {
    let bits = if is_float(ty) {
        format!("bits_of({value} as f64)")
    } else {
        format!("{value} as u64")
    };
    format!("hash = mix(hash, {bits});\n")
}

impl Generator {
    pub fn kernel(&mut self) -> String {
        let mut text = String::from(
            "let id = global_id(0) + first;\nlet mut hash = 0u64;\nlet mut cells = [0u64; 4];\n",
        );
        ["id", "id", "n", "m"]
            .iter()
            .for_each(|name| self.declare(name, "usize", false));
        let (a, b) = (self.pick(&INTEGERS), self.pick(&INTEGERS));
        for (n, ty) in [a, b, "f32", "f64"].into_iter().enumerate() {
            let (name, word) = (
                self.name("v"),
                format!("input[(id * {} + id / 16) % input.len()]", 2 * n + 1),
            );
            text += &match ty {
                "f32" => format!("let mut {name} = f32::from_bits(({word} >> 32) as u32);\n"),
                "f64" => format!("let mut {name} = f64::from_bits({word});\n"),
                _ => format!("let mut {name} = {word} as {ty};\n"),
            };
            self.declare(&name, ty, true);
        }
        for slot in 0..SLOTS {
            text += &self.statement(2);
            if self.kind == Kind::Together && slot % 4 == 1 {
                text += &self.exchange();
            }
            text += &format!("out[id * SLOTS + {slot}] = hash;\n");
        }
        text
    }

    /// Declares a variable with `value`.
    pub fn definition(&mut self, ty: &'static str, value: &str) -> String {
        let name = self.name("v");
        self.declare(&name, ty, true);
        format!("let mut {name}: {ty} = {value};\n{}", mix(&name, ty))
    }

    pub fn block(&mut self, depth: u32) -> String {
        let visible = self.variables.len();
        let statements: String = (0..self.random.usize(1..=2))
            .map(|_| self.statement(depth))
            .collect();
        self.variables.truncate(visible);
        format!("{{\n{statements}}}")
    }

    /// Accesses whose checks can be merged, or moved out of their loop.
    fn accesses(&mut self) -> String {
        let (base, stride, other) = (
            self.index(1),
            self.index(0),
            self.pick(&["m", "n", "(m * m)", "3"]),
        );
        match self.random.usize(..3) {
            0 => {
                let count = self.pick(&["n", "id", "m + m", "37"]);
                let index = format!(
                    "{base} {} k * {}",
                    self.pick(&["+", "+", "-"]),
                    self.pick(&["1", "2", "m", "n"])
                );
                let store = self.pick(&["", "out[(first + 80) * SLOTS + k % 8] = hash;\n"]);
                format!(
                    "for k in 0..({count}).min(50) {{\n{}{store}}}\n",
                    mix(&format!("input[{index}]"), "u64")
                )
            }
            _ => {
                let mut steps = [
                    "- 1",
                    "+ 0",
                    "+ 2",
                    &format!("- {stride}"),
                    &format!("+ {other}"),
                    &format!("- {other}"),
                ]
                .map(str::to_owned);
                self.random.shuffle(&mut steps);
                let loads: String = steps[..4]
                    .iter()
                    .map(|step| mix(&format!("input[{base} {step}]"), "u64"))
                    .collect();
                format!("if m > 0 && {} {{\n{loads}}}\n", self.condition(0))
            }
        }
    }

    fn statement(&mut self, depth: u32) -> String {
        if self.kind == Kind::Risky && self.one_in(12) {
            return self.accesses();
        }
        if depth > 0 && self.one_in(2) {
            return self.binding_statement(depth - 1);
        }
        match self.random.usize(if depth == 0 { 5..12 } else { 0..9 }) {
            0 => format!(
                "if {} {} else {}\n",
                self.condition(1),
                self.block(depth - 1),
                self.block(0)
            ),
            1 => format!("if {} {}\n", self.condition(2), self.block(depth - 1)),
            2 | 3 => self.repetition(depth - 1),
            4 => {
                let ty = self.pick(&INTEGERS);
                format!(
                    "match {} & 7 {{\n0 => {}\n1 | 4..=5 => {}\n_ => {{}}\n}}\n",
                    self.expression(ty, 1),
                    self.block(depth - 1),
                    self.block(0)
                )
            }
            5 => {
                let mutable: Vec<_> = self
                    .variables
                    .iter()
                    .filter(|variable| variable.mutable)
                    .map(|variable| (variable.name.clone(), variable.ty))
                    .collect();
                let (name, ty) = &mutable[self.random.usize(..mutable.len())];
                format!(
                    "{name} {} {};\n{}",
                    self.pick(&["=", "+="]),
                    self.expression(ty, 2),
                    mix(name, ty)
                )
            }
            9 if !self.loops.is_empty() => {
                let label = self.random.choice(self.loops.clone()).unwrap_or_default();
                format!(
                    "if {} {{ {} {label}; }}\n",
                    self.condition(1),
                    self.pick(&["break", "continue"])
                )
            }
            10 if self.kind != Kind::Together && self.one_in(4) => {
                format!("if {} && id % 8 == 3 {{ return; }}\n", self.condition(1))
            }
            10 => format!("cells[{} % 4] ^= hash;\n", self.index(1)),
            11 => mix(
                &format!("({} ^ {})", self.element(0), self.element(1)),
                "u64",
            ),
            _ => {
                let ty = self.number_type();
                let value = self.expression(ty, 3);
                self.definition(ty, &value)
            }
        }
    }

    /// A loop of at most about 40 turns.
    fn repetition(&mut self, depth: u32) -> String {
        let (label, turn) = (self.name("'l"), self.name("i"));
        let ty = if self.one_in(2) {
            "usize"
        } else {
            self.pick(&INTEGERS)
        };
        let (start, count) = match self.random.usize(..3) {
            0 => (
                format!("{}{ty}", self.random.u8(..3)),
                self.pick(&["0", "1", "3", "5", "37"]).to_owned(),
            ),
            1 => (
                format!("0{ty}"),
                format!("({} & 15) as {ty}", self.index(1)),
            ),
            _ => (
                self.expression(ty, 1),
                format!("({} % 21) as {ty}", self.index(1)),
            ),
        };
        let step = format!("step_by({})", self.pick(&["2", "3", "300", "id % 3 + 1"]));
        let range = format!(
            "({start}{}{start} + {count})",
            self.pick(&["..", "..", "..="])
        );
        let head = match self.random.usize(..8) {
            0 => format!(
                "let mut left = {count};\n{label}: while left > 0 {{\nlet {turn}: {ty} = left;\nleft {};\n",
                self.pick(&["-= 1", "/= 2"])
            ),
            form => {
                let adapters = match form {
                    1 => ".rev()".to_owned(),
                    2 => format!(".{step}"),
                    3 => format!(".rev().{step}"),
                    4 if !ty.ends_with("64") && !range.contains("..=") => format!(".{step}.rev()"),
                    _ => String::new(),
                };
                format!("{label}: for {turn} in {range}{adapters} {{\n")
            }
        };
        self.declare(&turn, ty, false);
        self.loops.push(label);
        let body = self.block(depth);
        self.loops.pop();
        self.variables.pop();
        format!("{head}{}{body}\n}}\n", mix(&turn, ty))
    }

    /// Takes a value from other items of the group.
    fn exchange(&mut self) -> String {
        let ty = self.number_type();
        let (value, other) = (self.expression(ty, 1), self.index(1));
        let taken = match self.random.usize(..4) {
            0 => format!(
                "{}({value}, {other} % 36)",
                self.pick(&["shuffle", "shuffle_up", "shuffle_down", "shuffle_xor"])
            ),
            1 if is_float(ty) => format!("subgroup_sum({value})"),
            1 => format!(
                "subgroup_{}({value})",
                self.pick(&["sum", "product", "min", "max", "xor"])
            ),
            _ => {
                let turns = self.pick(&["1", "3", "m % 4"]);
                let body = self.block(0);
                format!(
                    "{{\nlet tile = shared::<[{ty}; GROUP + 1]>();\nlet mut taken = {value};\nfor _ in 0..{turns} {{\n\
                     taken += trade(tile, taken, {other} % (GROUP + 1));\n{body}\nbarrier();\n}}\ntaken\n}}"
                )
            }
        };
        self.definition(ty, &taken)
    }
}
