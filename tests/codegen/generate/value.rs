//! Random options, results, users' types, slices and 128-bit integers, and numbers made from them.
//!
//! Like every expression, each is one line, changes nothing, and does not read `hash`.

use super::expression::{INTEGERS, is_float};
use super::{Generator, Kind};

impl Generator {
    /// What `write` gives while a new variable of type `ty` is in scope, after that variable's name.
    pub fn binding(
        &mut self,
        ty: &'static str,
        write: impl FnOnce(&mut Self) -> String,
    ) -> (String, String) {
        let (name, visible) = (self.name("x"), self.variables.len());
        self.declare(&name, ty, false);
        let text = write(self);
        self.variables.truncate(visible);
        (name, text)
    }

    /// A name for a `from`, and a `to` that depends on it.
    pub fn mapping(&mut self, from: &'static str, to: &'static str) -> (String, String) {
        let (x, other) = self.binding(from, |this| this.expression(to, 1));
        let body = format!("({x} as {to} {} {other})", self.pick(&["+", "-", "*"]));
        (x, body)
    }

    /// A name for a `ty`, and a condition that depends on it.
    pub fn predicate(&mut self, ty: &'static str) -> (String, String) {
        let (x, other) = (self.name("x"), self.expression(ty, 0));
        let test = match self.random.usize(..3) {
            0 => format!("({x} {} {other})", self.pick(&["<", ">=", "!="])),
            _ => format!("({x} as u8 % 3 != {})", self.random.u8(..3)),
        };
        (x, test)
    }

    /// A number that comes by way of some other kind of value.
    pub fn unwrapped(&mut self, ty: &'static str, depth: u32) -> String {
        let other = self.expression(ty, 0);
        match self.random.usize(..13) {
            0 | 1 if self.kind == Kind::Risky => format!("{}.unwrap()", self.option(ty, depth)),
            0 | 1 => format!("{}.unwrap_or({other})", self.option(ty, depth)),
            2 => {
                let from = self.number_type();
                let (x, body) = self.mapping(from, ty);
                format!("{}.map_or({other}, |{x}| {body})", self.option(from, depth))
            }
            3 => format!(
                "{}.unwrap_or_else(|failure| failure.digest() as {ty})",
                self.result(ty, depth)
            ),
            4 => format!("{}[{}]", self.pair(ty, depth), self.index(0)),
            5 => format!("{}.dot(&{other}.into())", self.pair(ty, depth)),
            6 => format!("({}.digest() as {ty})", self.shape(ty, depth)),
            7 => {
                let (x, body) = self.mapping(ty, ty);
                format!("twice(|{x}: {ty}| {body}, {other})")
            }
            8 | 9 => {
                let wide = self.pick(&["u128", "i128"]);
                let shift = self.pick(&[0, 0, 40, 64]);
                format!(
                    "(({} >> {shift}) as {ty})",
                    self.wide(wide, depth.min(1) + 1)
                )
            }
            10 => {
                let (from, order) = (self.pick(&INTEGERS), self.pick(&["le", "be"]));
                let (value, index) = (self.expression(from, depth), self.index(0));
                format!("({value}.to_{order}_bytes()[{index} % size_of::<{from}>()] as {ty})")
            }
            _ => {
                let make = self.pick(&[
                    Self::pair as fn(&mut Self, _, _) -> _,
                    Self::shape,
                    Self::option,
                ]);
                let (a, b) = (make(self, ty, depth), make(self, ty, 0));
                match self.pick(&["==", "<", ">=", "partial_cmp"]) {
                    "partial_cmp" => {
                        format!("({a}.partial_cmp(&{b}).map_or(2, |order| order as i8) as {ty})")
                    }
                    operator => format!("(({a} {operator} {b}) as u8 as {ty})"),
                }
            }
        }
    }

    /// An `Option<ty>`.
    pub fn option(&mut self, ty: &'static str, depth: u32) -> String {
        let lesser = depth.saturating_sub(1);
        match self.random.usize(if depth == 0 { 0..5 } else { 0..10 }) {
            0 | 1 if !is_float(ty) => {
                let operation = self.pick(&["add", "sub", "mul", "div", "rem"]);
                let (a, b) = (self.expression(ty, depth), self.expression(ty, 0));
                format!("{a}.checked_{operation}({b})")
            }
            2 if !is_float(ty) => {
                let from = self.pick(&INTEGERS);
                format!("{ty}::try_from({}).ok()", self.expression(from, depth))
            }
            3 => format!(
                "{}.get({} % 6).map(|&word| word as {ty})",
                self.slice(),
                self.index(0)
            ),
            0..=4 => format!("{}.then(|| {})", self.truth(), self.expression(ty, depth)),
            5 => {
                let (x, test) = self.predicate(ty);
                format!("{}.filter(|&{x}| {test})", self.option(ty, lesser))
            }
            6 => {
                let (x, next) = self.binding(ty, |this| this.option(ty, 0));
                format!("{}.and_then(|{x}| {next})", self.option(ty, lesser))
            }
            7 => {
                let (a, b) = (self.option(ty, lesser), self.option(ty, 0));
                format!(
                    "{a}.{}{b})",
                    self.pick(&["or(", "xor(", "and(", "or_else(|| "])
                )
            }
            8 => format!("{}.ok()", self.result(ty, lesser)),
            _ => format!(
                "(|| Some({}? - {}?))()",
                self.option(ty, lesser),
                self.option(ty, 0)
            ),
        }
    }

    /// A `Result<ty, Failure>`.
    pub fn result(&mut self, ty: &'static str, depth: u32) -> String {
        let (option, code) = (self.option(ty, depth), self.expression("u8", 0));
        let (narrow, wide) = (self.pick(&["u8", "i16", "u32"]), self.expression("i64", 0));
        format!(
            "(|| -> Result<{ty}, Failure> {{ Ok({option}.ok_or(Failure::Absent({code}))? + {narrow}::try_from({wide})? as {ty}) }})()"
        )
    }

    /// A `Pair<ty>`.
    pub fn pair(&mut self, ty: &'static str, depth: u32) -> String {
        let a = self.expression(ty, 0);
        match self.random.usize(if depth == 0 { 0..3 } else { 0..6 }) {
            0 => format!("Pair::<{ty}>::from({a})"),
            1 | 2 => format!("Pair({a}, {})", self.expression(ty, depth)),
            3 => format!("({} * {a})", self.pair(ty, depth - 1)),
            _ => format!("({} + {})", self.pair(ty, depth - 1), self.pair(ty, 0)),
        }
    }

    /// A `Shape<ty>`, of one of two variants.
    pub fn shape(&mut self, ty: &'static str, depth: u32) -> String {
        let [a, b] = [depth, 0].map(|depth| match self.random.usize(..4) {
            0 => format!("Shape::<{ty}>::default()"),
            1 => format!("Shape::One({})", self.expression(ty, depth)),
            2 => format!(
                "Shape::Two {{ pair: {}, flag: {} }}",
                self.pair(ty, depth),
                self.truth()
            ),
            _ => format!(
                "Shape::Maybe({}, {})",
                self.expression("u8", 0),
                self.option(ty, depth)
            ),
        });
        format!("(if {} {{ {a} }} else {{ {b} }})", self.truth())
    }

    /// A condition that items often disagree on.
    pub fn truth(&mut self) -> String {
        match self.random.usize(..2) {
            0 => self.condition(0),
            _ => format!("((id + {}) % 3 != 0)", self.index(0)),
        }
    }

    /// A `&[u64]` of at most 8 elements.
    pub fn slice(&mut self) -> String {
        let (a, b) = (self.index(1), self.index(0));
        let part = format!("&input[{a} % 100..][..{b} % 9]");
        match self.random.usize(..6) {
            0 => format!("(&cells[{a} % 5..])"),
            1 if self.kind == Kind::Risky => format!("input[..8].split_at({a} % 10).1"),
            // The results of an item that exchanges values are not settled until the host's last round.
            2 if self.kind != Kind::Together => format!(
                "(if {} {{ {part} }} else {{ &out[id * SLOTS..][..SLOTS] }})",
                self.truth()
            ),
            _ => format!("({part})"),
        }
    }

    /// A `u128` or an `i128`.
    fn wide(&mut self, ty: &'static str, depth: u32) -> String {
        if depth == 0 {
            let from = self.number_type();
            let low = format!("({} as {ty})", self.expression(from, 0));
            return match self.random.usize(..2) {
                0 => low,
                _ => format!("(({} as {ty}) << 64 ^ {low})", self.element(0)),
            };
        }
        let (a, b) = (self.wide(ty, depth - 1), self.wide(ty, 0));
        match self.random.usize(..8) {
            0 => format!("({a} {} ({b} & !2 | 1))", self.pick(&["/", "%"])),
            1 => format!(
                "{a}.{}({b})",
                self.pick(&["min", "saturating_add", "saturating_sub"])
            ),
            2 => format!("{a}.checked_mul({b}).unwrap_or(1)"),
            _ => format!(
                "({a} {} {b})",
                self.pick(&["+", "-", "*", "*", "^", "<<", ">>"])
            ),
        }
    }
}
