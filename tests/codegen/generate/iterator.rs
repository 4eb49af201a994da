//! Random chains of iterators.
//!
//! The standard library leaves open which items some adaptors compute, such as the last of the
//! longer side of a `zip`. So the closures within a chain neither fault nor change anything, and
//! effects come at its end.

use super::expression::is_float;
use super::statement::mix;
use super::{Generator, Kind};

/// An iterator of a few numbers.
pub struct Chain {
    pub text: String,
    pub item: &'static str,
    double_ended: bool,
    exact_size: bool,
}

impl Generator {
    pub fn chain(&mut self) -> Chain {
        let kind = self.kind;
        if kind == Kind::Risky {
            self.kind = Kind::Alone;
        }
        let mut chain = self.source();
        for _ in 0..self.random.usize(1..=3) {
            self.adapt(&mut chain);
        }
        self.kind = kind;
        chain
    }

    fn source(&mut self) -> Chain {
        let (form, size) = (self.random.usize(..7), self.pick(&["2", "3", "id % 3 + 1"]));
        let (text, item) = match form {
            0 => (format!("Hops({})", self.slice()), "u64"),
            1 => (format!("(id % 4..{} % 11)", self.index(1)), "usize"),
            2 => {
                let ty = self.number_type();
                let items = [0, 1, 0].map(|depth| self.expression(ty, depth));
                (format!("[{}].into_iter()", items.join(", ")), ty)
            }
            3 | 4 => {
                let (slice, method) = (
                    self.slice(),
                    self.pick(&["chunks", "chunks_exact", "windows"]),
                );
                let sum = "|run| run.iter().copied().map(Wrapping).sum::<Wrapping<u64>>().0";
                (format!("{slice}.{method}({size}).map({sum})"), "u64")
            }
            _ => (format!("{}.iter().copied()", self.slice()), "u64"),
        };
        Chain {
            text,
            item,
            double_ended: form != 0,
            exact_size: form != 0,
        }
    }

    fn adapt(&mut self, chain: &mut Chain) {
        let (item, count) = (chain.item, self.pick(&["1", "2", "5", "id % 4", "m"]));
        // These can run backwards only if they know their length.
        let counts_items = |chain: &mut Chain| chain.double_ended &= chain.exact_size;
        let call = match self.random.usize(..12) {
            0 | 1 if chain.double_ended => "rev()".to_owned(),
            2 => {
                counts_items(chain);
                format!("{}{count})", self.pick(&["skip(", "take(", "step_by(1 + "]))
            }
            3 => {
                counts_items(chain);
                format!("enumerate().map(|(at, item)| item * at as {item})")
            }
            4 | 5 => {
                let other = self.source();
                chain.exact_size &= other.exact_size;
                counts_items(chain);
                format!("zip({}).map(|(a, b)| a - b as {item})", other.text)
            }
            6 => {
                let other = self.source();
                chain.exact_size = false;
                chain.double_ended &= other.double_ended;
                format!("chain({}.map(|item| item as {item}))", other.text)
            }
            7 | 8 => {
                let method = self.pick(&["filter", "filter", "take_while", "skip_while"]);
                let (x, test) = self.predicate(item);
                chain.exact_size = false;
                chain.double_ended &= method == "filter";
                format!("{method}(|&{x}| {test})")
            }
            9 => {
                let method = self.pick(&["filter_map", "flat_map", "map_while"]);
                let (x, option) = self.binding(item, |this| this.option(item, 0));
                (chain.exact_size, chain.double_ended) = (false, false);
                format!("{method}(|{x}| {option})")
            }
            _ => {
                chain.item = self.number_type();
                let (x, body) = self.mapping(item, chain.item);
                format!("map(|{x}| {body})")
            }
        };
        chain.text += &format!(".{call}");
    }

    /// A statement that runs a chain to get a number.
    pub fn consumption(&mut self) -> String {
        let Chain { mut text, item, .. } = self.chain();
        if self.one_in(2) {
            text += &format!(".inspect(|&item| {{ {} }})", mix("item", item).trim_end());
        }
        let (other, (x, test)) = (self.expression(item, 0), self.predicate(item));
        let (call, ty) = match self.random.usize(..9) {
            // Whether the host's `sum` checks for overflow depends on the crate that compiled it first.
            0 => match (self.pick(&["sum", "product"]), is_float(item)) {
                (total, true) => (format!("{total}()"), item),
                (total, false) => (format!("map(Wrapping).{total}::<Wrapping<_>>().0"), item),
            },
            1 if !is_float(item) => (
                format!("{}().unwrap_or({other})", self.pick(&["min", "max"])),
                item,
            ),
            1 | 2 => {
                let method = self.pick(&["min_by_key", "max_by_key"]);
                (
                    format!("{method}(|&item| item as u8 % 4).unwrap_or({other})"),
                    item,
                )
            }
            3 => (
                format!("{}(|{x}| {test}) as u8", self.pick(&["any", "all"])),
                "u8",
            ),
            4 => (format!("position(|{x}| {test}).unwrap_or(99)"), "usize"),
            5 => (format!("find(|&{x}| {test}).unwrap_or({other})"), item),
            6 => {
                let call = self.pick(&["last()", "nth(id % 3)", "reduce(|a, b| b - a)"]);
                (format!("{call}.unwrap_or({other})"), item)
            }
            7 => (format!("filter(|&{x}| {test}).count()"), "usize"),
            _ => {
                let (x, body) = self.mapping(item, item);
                (format!("fold({other}, |all, {x}| {body} - all)"), item)
            }
        };
        self.definition(ty, &format!("{text}.{call}"))
    }
}
