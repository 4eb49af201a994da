//! What lets a front end decide as it goes: looking at a constant, and going back on an open construct.

use super::Builder;
use crate::ir::{Space, Stmt};
use crate::{Memory, Value, Variable};

impl Builder {
    /// The bits of `value`, if it is a [constant](Self::constant).
    pub fn as_constant(&self, value: Value) -> Option<u64> {
        self.kernel.constant(value)
    }

    /// Whether `memory` is a buffer or a table.
    pub fn is_global(&self, memory: Memory) -> bool {
        matches!(
            self.kernel.space(memory),
            Space::Buffer { .. } | Space::Table(_)
        )
    }

    /// Sets `variable` to zero just ahead of the innermost open construct.
    pub fn clear_ahead(&mut self, variable: Variable) {
        let zero = self.constant(self.kernel.variables[variable.0], 0);
        match self.open.last_mut() {
            Some((_, outer)) => outer.push(Stmt::Set(variable, zero)),
            None => self.require(false, "nothing is open"),
        }
    }

    /// Drops the innermost open construct, with all that is in it.
    pub fn abandon(&mut self) {
        match self.open.pop() {
            Some((_, outer)) => self.body = outer,
            None => self.require(false, "nothing is open"),
        }
    }
}
