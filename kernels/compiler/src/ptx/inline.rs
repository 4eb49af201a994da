//! Inline PTX.

use super::Writer;
use crate::inline::{Inline, Input, Role, fill};
use crate::interface::emit;
use crate::ir::Space;

impl Writer<'_> {
    pub(super) fn inline(&mut self, code: &Inline) {
        match code.role {
            Role::Product { .. } => self.product(code),
            _ => self.inline_text(code, &code.text),
        }
    }

    /// Braces keep the registers and labels of each copy apart.
    pub(super) fn inline_text(&mut self, code: &Inline, text: &str) {
        let mut names = Vec::from_iter(code.results.iter().map(|&result| self.value(result)));
        names.extend(code.inputs.iter().map(|&input| self.input(input)));
        let text = fill(text, &names).unwrap_or_default();
        emit!(self, "{{ {text}\n    }}");
    }

    fn input(&mut self, input: Input) -> String {
        let address = match input {
            Input::Value(value) => return self.value(value),
            Input::Place(address) => address,
        };
        let is_shared = matches!(self.kernel.space(address.memory), Space::Shared { .. });
        let (pointer, bits) = (self.pointer(address), if is_shared { 32 } else { 64 });
        if address.displacement != 0 {
            emit!(
                self,
                "add.s{bits} {pointer}, {pointer}, {};",
                address.displacement
            );
        }
        pointer
    }
}
