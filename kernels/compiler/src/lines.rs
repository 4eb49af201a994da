//! Which line of the user's source each value and access comes from, for profilers.

use rustc_hash::FxHashMap;

use crate::ir::Stmt;
use crate::{Builder, Kernel, Location};

/// A position in [`Lines::all`], counted from 1. Zero stands for no line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line(u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    all: Vec<Location>,
    numbers: FxHashMap<Location, Line>,
    /// That of each value.
    pub values: Vec<Line>,
    /// What new values and accesses get.
    pub current: Line,
}

impl Lines {
    /// The line of `stmt`, which has none unless it makes a value or accesses memory.
    pub fn of(&self, stmt: &Stmt) -> Line {
        let made = || Some(self.values[stmt.results().first()?.0]);
        let accessed = stmt.address().map(|address| address.line);
        accessed.or_else(made).unwrap_or_default()
    }

    pub fn location(&self, Line(number): Line) -> Option<Location> {
        Some(self.all[number.checked_sub(1)? as usize])
    }
}

impl Kernel {
    /// Credits what is made from now on to the line of `stmt`.
    pub(crate) fn follow(&mut self, stmt: &Stmt) {
        self.lines.current = self.lines.of(stmt);
    }
}

impl Builder {
    /// Credits what is made from now on to this line.
    pub fn locate(&mut self, at: Location) {
        let lines = &mut self.kernel.lines;
        if at.line != 0 && lines.location(lines.current) != Some(at) {
            lines.current = *lines.numbers.entry(at).or_insert_with(|| {
                lines.all.push(at);
                Line(lines.all.len() as u32)
            });
        }
    }
}
