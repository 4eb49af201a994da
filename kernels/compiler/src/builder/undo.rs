//! What lets a front end decide as it goes: looking at a constant, and starting a loop anew.

use super::Builder;
use crate::Value;

impl Builder {
    /// The bits of `value`, if it is a [constant](Self::constant).
    pub fn as_constant(&self, value: Value) -> Option<u64> {
        self.kernel.constant(value)
    }

    /// Drops the innermost open construct, with all that is in it.
    pub fn abandon(&mut self) {
        match self.open.pop() {
            Some((_, outer)) => self.body = outer,
            None => self.require(false, "nothing is open"),
        }
    }
}
