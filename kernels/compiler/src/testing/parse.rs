//! Reads the text that a [`Kernel`] prints as. `//` starts a comment.

use std::collections::HashMap;
use std::fmt::Debug;
use std::str::FromStr;

use crate::check::verify;
use crate::inline::{Inline, Input, Role};
use crate::ir::{Address, Op, Reduction, Region, Report, Space, Stmt};
use crate::lower::GENERATED;
use crate::opt::Interval;
use crate::print::word;
use crate::{
    Atomic, Binary, Builtin, Compare, Effect, Fault, Fence, Kernel, Label, Location, Memory, Param,
    Shuffle, Site, Type, Unary, Unroll, Value, Variable,
};

const TYPES: &[Type] = {
    use Type::*;
    &[
        Bool, I8, I16, I32, I64, U8, U16, U32, U64, F16, BF16, F32, F64,
    ]
};
const UNARY: &[Unary] = {
    use Unary::*;
    &[
        Neg,
        Abs,
        Not,
        CountOnes,
        LeadingZeros,
        ReverseBits,
        Sqrt,
        Floor,
        Ceil,
        Trunc,
        RoundTiesEven,
    ]
};
const BINARY: &[Binary] = {
    use Binary::*;
    &[
        Add, Sub, Mul, MulHigh, Div, Rem, And, Or, Xor, Shl, Shr, Min, Max,
    ]
};
const COMPARE: &[Compare] = &[Compare::Eq, Compare::Ne, Compare::Lt, Compare::Le];
const ATOMIC: &[Atomic] = {
    use Atomic::*;
    &[Add, Min, Max, And, Or, Xor, Swap]
};
const BUILTIN: &[Builtin] = {
    use Builtin::*;
    &[
        GlobalId, GlobalSize, LocalId, LocalSize, GroupId, GroupCount,
    ]
};

/// The source of every statement that is not generated.
const TEXT: Location = Location {
    file: "<text>",
    line: 1,
};

type Result<T> = std::result::Result<T, String>;

impl FromStr for Kernel {
    type Err = String;

    fn from_str(text: &str) -> Result<Self> {
        let mut spaced = String::new();
        for line in text.lines() {
            for c in line.split("//").next().unwrap_or_default().chars() {
                match c {
                    ',' => spaced.push(' '),
                    ':' | '[' | ']' => spaced.extend([' ', c, ' ']),
                    _ => spaced.push(c),
                }
            }
            spaced += " ; ";
        }
        let mut parser = Parser {
            words: spaced.split_whitespace().rev().collect(),
            names: HashMap::new(),
            kernel: Self::default(),
        };
        parser.head()?;
        let body = parser.body()?;
        let kernel = Self {
            body,
            ..parser.kernel
        };
        verify(&kernel)?;
        Ok(kernel)
    }
}

struct Parser<'a> {
    /// What is left, the next word last. `;` ends a line.
    words: Vec<&'a str>,
    names: HashMap<&'a str, Value>,
    kernel: Kernel,
}

fn named<T: Copy + Debug>(all: &[T], name: &str) -> Option<T> {
    all.iter().copied().find(|&item| word(item) == name)
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| format!("`{text}` is no number"))
}

/// Sets `list[n]`, after lengthening the list with `filler`.
fn put<T: Clone>(list: &mut Vec<T>, n: usize, filler: T, item: T) {
    list.resize(list.len().max(n + 1), filler);
    list[n] = item;
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Result<&'a str> {
        Ok(self.words.pop().ok_or("the text ends early")?)
    }

    fn take(&mut self, word: &str) -> bool {
        self.words.pop_if(|next| *next == word).is_some()
    }

    fn expect(&mut self, word: &str) -> Result<&mut Self> {
        match self.next()? {
            found if found == word => Ok(self),
            found => Err(format!("expected `{word}`, found `{found}`")),
        }
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        number(self.next()?)
    }

    /// The number after `word`, if that comes next.
    fn after<T: FromStr>(&mut self, word: &str) -> Result<Option<T>> {
        self.take(word).then(|| self.number()).transpose()
    }

    fn one_of<T: Copy + Debug>(&mut self, all: &[T]) -> Result<T> {
        let name = self.next()?;
        named(all, name).ok_or_else(|| format!("`{name}` is none of {all:?}"))
    }

    /// The number in a name such as `m2`, which must be below `count`.
    fn numbered(&mut self, prefix: char, count: usize) -> Result<usize> {
        let name = self.next()?;
        let n = number(name.strip_prefix(prefix).unwrap_or(name))?;
        (n < count)
            .then_some(n)
            .ok_or(format!("`{name}` is not declared"))
    }

    fn head(&mut self) -> Result<()> {
        while self.take(";") {}
        self.kernel.name = self.expect("kernel")?.next()?.into();
        while self.words.last() != Some(&"{") {
            match self.next()? {
                ";" => {}
                "axes" => self.kernel.axes = self.number()?,
                "group" => {
                    self.kernel.group_size = Some([self.number()?, self.number()?, self.number()?])
                }
                "synchronizes" => self.kernel.synchronizes = true,
                "fast_math" => self.kernel.fast_math = true,
                "small" => self.kernel.small = true,
                "whole" => self.kernel.whole = true,
                "placed" => self.kernel.placed = true,
                "host_site" => {
                    let site = self.number()?;
                    self.kernel.host_sites.push(site);
                }
                "size" => {
                    let n = self.number()?;
                    put(&mut self.kernel.sizes, n, false, true);
                }
                name => self.declaration(name)?,
            }
        }
        Ok(())
    }

    fn declaration(&mut self, name: &str) -> Result<()> {
        let (n, mut align) = (number(&name[1..])?, 16);
        let space = match self.expect("=")?.next()? {
            "variable" => {
                let ty = self.one_of(TYPES)?;
                let bounds = match self.after("from")? {
                    Some(lo) => Interval::new(lo, self.expect("to")?.number()?),
                    None => Interval::full(ty),
                };
                put(&mut self.kernel.variables, n, Type::Bool, ty);
                put(&mut self.kernel.bounds, n, Interval::point(0), bounds);
                return Ok(());
            }
            "buffer" => {
                let (index, element) = (self.number()?, self.expect("element")?.number()?);
                align = self.expect("align")?.number()?;
                let writable = self.take("writable");
                Space::Buffer {
                    index,
                    element,
                    writable,
                }
            }
            "shared" => Space::Shared {
                bytes: self.number()?,
            },
            "local" => Space::Local {
                bytes: self.number()?,
            },
            "table" => {
                let digits = self.next()?;
                let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
                let bytes: Option<_> = (2..digits.len()).step_by(2).map(byte).collect();
                self.kernel
                    .tables
                    .push(bytes.ok_or("a table is hexadecimal")?);
                Space::Table(self.kernel.tables.len() - 1)
            }
            other => return Err(format!("`{other}` cannot be declared")),
        };
        let region = Region {
            space,
            align,
            is_unzeroed: self.take("unzeroed"),
        };
        put(&mut self.kernel.memories, n, region, region);
        Ok(())
    }

    fn body(&mut self) -> Result<Vec<Stmt>> {
        let mut body = Vec::new();
        self.expect("{")?;
        while !self.take("}") {
            if !self.take(";") {
                body.push(self.statement()?);
            }
        }
        Ok(body)
    }

    fn statement(&mut self) -> Result<Stmt> {
        let at = TEXT;
        Ok(match self.next()? {
            "set" => Stmt::Set(self.variable()?, self.value()?),
            "store" => Stmt::Store {
                volatile: self.take("volatile"),
                to: self.address()?,
                values: self.values()?,
            },
            "barrier" => Stmt::Barrier(at),
            "inline" => self.inline(Vec::new())?,
            "fence" => Stmt::Fence(Fence {
                is_device_wide: self.take("device"),
                is_sequential: self.take("sequential"),
            }),
            "check" => Stmt::Check {
                ok: self.value()?,
                report: self.expect("else")?.expect("report")?.report()?,
            },
            "report" => Stmt::Report(self.report()?),
            "assume" => Stmt::Assume(self.value()?),
            "observe" => Stmt::Observe {
                id: self.number()?,
                values: self.values()?,
            },
            "if" => Stmt::If {
                condition: self.value()?,
                at: if self.take("generated") {
                    GENERATED
                } else {
                    at
                },
                then: self.body()?,
                otherwise: if self.take("else") {
                    self.body()?
                } else {
                    Vec::new()
                },
            },
            "block" => Stmt::Block(self.label()?, self.body()?),
            "loop" => Stmt::Loop(self.body()?),
            "for" => {
                let (name, ty) = (self.next()?, self.expect(":")?.one_of(TYPES)?);
                let (turn, last) = (self.define(name, ty), self.expect("through")?.value()?);
                Stmt::For {
                    turn,
                    last,
                    unroll: match self.after("unroll_by")? {
                        Some(factor) => Unroll::By(factor),
                        None if self.take("unroll") => Unroll::Whole,
                        None => Unroll::Any,
                    },
                    body: self.body()?,
                    at,
                }
            }
            "break" => Stmt::Break(self.label()?),
            "return" => Stmt::Return,
            first => self.definition(first)?,
        })
    }

    /// A statement with results, after the name of the first.
    fn definition(&mut self, first: &'a str) -> Result<Stmt> {
        let mut names = vec![first];
        while !self.take(":") {
            names.push(self.next()?);
        }
        let ty = self.one_of(TYPES)?;
        let results = Vec::from_iter(names.into_iter().map(|name| self.define(name, ty)));
        let result = results[0];
        Ok(match self.expect("=")?.next()? {
            "inline" => self.inline(results)?,
            "get" => Stmt::Get(result, self.variable()?),
            "load" => Stmt::Load {
                results,
                volatile: self.take("volatile"),
                from: self.address()?,
            },
            "atomic" => Stmt::Atomic {
                result,
                op: self.one_of(ATOMIC)?,
                at: self.address()?,
                value: self.value()?,
            },
            "compare_exchange" => Stmt::CompareExchange {
                result,
                at: self.address()?,
                expected: self.value()?,
                value: self.value()?,
            },
            "shuffle" => Stmt::Shuffle {
                result,
                kind: self.one_of(&[Shuffle::Index, Shuffle::Up, Shuffle::Down, Shuffle::Xor])?,
                value: self.value()?,
                n: self.value()?,
                at: TEXT,
            },
            "reduce" => Stmt::Reduce {
                result,
                op: match self.next()? {
                    "ballot" => Reduction::Ballot,
                    "anyingroup" => Reduction::AnyInGroup,
                    name => Reduction::Fold(named(BINARY, name).ok_or("no such reduction")?),
                },
                value: self.value()?,
                at: TEXT,
            },
            name => {
                self.kernel.values[result.0].1 = self.op(name)?;
                Stmt::Let(result)
            }
        })
    }

    /// Its text is one word, and its inputs are values.
    fn inline(&mut self, results: Vec<Value>) -> Result<Stmt> {
        Ok(Stmt::Inline(Box::new(Inline {
            effect: self.one_of(&[Effect::Pure, Effect::Item, Effect::Subgroup, Effect::Group])?,
            text: self.next()?.trim_matches('"').into(),
            role: Role::Plain,
            results,
            inputs: self.values()?.into_iter().map(Input::Value).collect(),
            at: TEXT,
        })))
    }

    fn op(&mut self, name: &str) -> Result<Op> {
        if let Some(builtin) = named(BUILTIN, name) {
            return Ok(Op::Builtin(builtin, self.number()?));
        }
        let op = match (name, &self.values()?[..]) {
            ("cast", &[a]) => Some(Op::Cast(a)),
            ("bitcast", &[a]) => Some(Op::Bitcast(a)),
            ("muladd", &[a, b, c]) => Some(Op::MulAdd(a, b, c)),
            ("select", &[a, b, c]) => Some(Op::Select(a, b, c)),
            (_, &[a]) => named(UNARY, name).map(|op| Op::Unary(op, a)),
            (_, &[a, b]) => (named(BINARY, name).map(|op| Op::Binary(op, a, b)))
                .or(named(COMPARE, name).map(|op| Op::Compare(op, a, b))),
            _ => None,
        };
        op.ok_or(format!("`{name}` is no operation on so many values"))
    }

    fn define(&mut self, name: &'a str, ty: Type) -> Value {
        let new = || self.kernel.new_value(ty, Op::Effect);
        *self.names.entry(name).or_insert_with(new)
    }

    fn variable(&mut self) -> Result<Variable> {
        self.numbered('x', self.kernel.variables.len())
            .map(Variable)
    }

    fn label(&mut self) -> Result<Label> {
        let n = self.numbered('l', usize::MAX)?;
        self.kernel.labels = self.kernel.labels.max(n + 1);
        Ok(Label(n))
    }

    fn address(&mut self) -> Result<Address> {
        let address = Address {
            memory: Memory(self.numbered('m', self.kernel.memories.len())?),
            offset: self.expect("[")?.value()?,
            scale: self.after("*")?.unwrap_or(1),
            displacement: self.after("+")?.unwrap_or(0),
            align: self.after("align")?.unwrap_or(1),
            line: Default::default(),
        };
        self.expect("]")?;
        Ok(address)
    }

    fn report(&mut self) -> Result<Report> {
        let (site, index, length) = (self.number()?, self.value()?, self.value()?);
        let any = Site {
            fault: Fault::Index,
            at: TEXT,
        };
        put(&mut self.kernel.sites, site as usize, any, any);
        Ok(Report {
            site,
            index,
            length,
        })
    }

    /// The values up to the end of the line.
    fn values(&mut self) -> Result<Vec<Value>> {
        std::iter::from_fn(|| (!self.take(";")).then(|| self.value())).collect()
    }

    fn value(&mut self) -> Result<Value> {
        let name = self.next()?;
        if !self.names.contains_key(name) {
            let (ty, op) = global(name).ok_or(format!("`{name}` is no value"))?;
            if let Op::Param(Param::Scalar(n, _)) = op {
                self.kernel
                    .sizes
                    .resize(self.kernel.sizes.len().max(n + 1), false);
            }
            self.names.insert(name, self.kernel.new_value(ty, op));
        }
        Ok(self.names[name])
    }
}

/// A constant or a parameter.
fn global(text: &str) -> Option<(Type, Op)> {
    if let Ok(truth) = text.parse::<bool>() {
        return Some((Type::Bool, Op::Constant(truth.into())));
    }
    let (text, ty) = match text.split_once('_') {
        Some((text, ty)) => (text, named(TYPES, ty)?),
        None => (text, Type::U64),
    };
    let op = if let Some((name, n)) = text.split_once('(') {
        let n = n.strip_suffix(')')?.parse().ok()?;
        let others = [Param::Length(n), Param::Items(n), Param::FirstGroup(n)];
        Op::Param(if name == "scalar" {
            Param::Scalar(n, ty)
        } else {
            named(&others, text)?
        })
    } else if let Some(digits) = text.strip_prefix("0x") {
        Op::Constant(u64::from_str_radix(digits, 16).ok()?)
    } else {
        Op::Constant(text.parse::<i128>().ok()? as u64 & ty.mask())
    };
    Some((ty, op))
}
