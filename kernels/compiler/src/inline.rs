//! Inline code: text for one writer, which stands for what the IR has no statement for.

use std::sync::Arc;

use crate::ir::{Address, Space, Stmt};
use crate::{Builder, Error, Location, Memory, Type, Value};

/// What inline code does beside giving its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Nothing, and its results follow from its inputs. It may be dropped, repeated or run in vain.
    Pure,
    /// Anything that an item does alone. It keeps its place among the item's accesses.
    Item,
    /// The lanes of a subgroup run it together, as they do a shuffle.
    Subgroup,
    /// The items of a group run it together, as they do a barrier.
    Group,
}

/// What the compiler must know of some of the code for [tiles](crate::tiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// It has no text, and is dropped once all items are known to reach it.
    Marker,
    /// It ends a batch of copies.
    EndOfBatch,
    /// A barrier that need not wait for the product ahead of it.
    LazyBarrier,
    /// It starts `wgmma` on its results, which begin as its first inputs.
    Product {
        reads_registers: bool,
    },
}

impl Role {
    /// Stands in a product's text for whether it adds to its results, or ignores what they held.
    pub const KEEPS_SUMS: &str = "$keeps";
}

/// What a [`Builder`] hands to inline code.
#[derive(Clone, Copy, Debug)]
pub enum Operand {
    /// A register, or a literal.
    Value(Value),
    /// The address of the byte at this offset, in the memory's own state space. Only PTX has these.
    Place(Memory, Value),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Value(Value),
    Place(Address),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inline {
    /// `%0`, `%1` and so on stand for the results, and then the inputs. `%%` is a `%`.
    pub text: Arc<str>,
    pub effect: Effect,
    pub role: Role,
    pub results: Vec<Value>,
    pub inputs: Vec<Input>,
    pub at: Location,
}

impl Inline {
    pub fn places(&self) -> impl Iterator<Item = Address> {
        self.inputs.iter().filter_map(|input| match *input {
            Input::Place(address) => Some(address),
            Input::Value(_) => None,
        })
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Address> {
        self.inputs.iter_mut().filter_map(|input| match input {
            Input::Place(address) => Some(address),
            Input::Value(_) => None,
        })
    }
}

impl Input {
    /// The value, or the place's offset.
    pub fn value(mut self) -> Value {
        *self.value_mut()
    }

    pub fn value_mut(&mut self) -> &mut Value {
        match self {
            Self::Value(value) | Self::Place(Address { offset: value, .. }) => value,
        }
    }
}

/// `text` with one of `names` for each placeholder, or else the first that has none.
pub(crate) fn fill<'a>(mut text: &'a str, names: &[String]) -> Result<String, &'a str> {
    let mut filled = String::new();
    while let Some((before, after)) = text.split_once('%') {
        filled += before;
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = after.split_at(digits);
        if number.is_empty() {
            filled.push('%');
            text = rest.strip_prefix('%').unwrap_or(rest);
        } else {
            let name = number.parse().ok().and_then(|n: usize| names.get(n));
            filled += name.ok_or(number)?;
            text = rest;
        }
    }
    Ok(filled + text)
}

impl Builder {
    /// Statements in the language of the one writer that the kernel is for, and their results.
    ///
    /// In `text`, `%0`, `%1` and so on stand for the results, and then for the operands. In PTX an
    /// integer below 32 bits has a register of 32, in which a result must be extended as its type says.
    pub fn inline(
        &mut self,
        text: &str,
        effect: Effect,
        results: &[Type],
        operands: &[Operand],
        at: Location,
    ) -> Vec<Value> {
        let count = results.len() + operands.len();
        if let Err(number) = fill(text, &vec![String::new(); count]) {
            let why = format!("{at}: the inline code names %{number}, but has {count} operands");
            self.fail(Error::Malformed(why));
        }
        let inputs = operands.iter().map(|&operand| match operand {
            Operand::Value(value) => Input::Value(value),
            Operand::Place(memory, offset) => {
                let is_local = matches!(self.kernel.space(memory), Space::Local { .. });
                self.require(!is_local, "inline code cannot reach a local array");
                Input::Place(self.address(memory, offset, false))
            }
        });
        let inputs = inputs.collect();
        let results = Vec::from_iter(results.iter().map(|&ty| self.result(ty)));
        self.kernel.synchronizes |= effect >= Effect::Subgroup;
        self.body.push(Stmt::Inline(Box::new(Inline {
            text: text.into(),
            effect,
            role: Role::Plain,
            results: results.clone(),
            inputs,
            at,
        })));
        results
    }
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn only_numbers_are_placeholders() {
        let names = ["a", "b"].map(String::from);
        let filled = fill("mov %0, %laneid; add %1, %%1, %%clock; %", &names);
        assert_eq!(
            filled.as_deref(),
            Ok("mov a, %laneid; add b, %1, %clock; %")
        );
        assert_eq!(fill("mov %0, %10;", &names), Err("10"));
    }
}
