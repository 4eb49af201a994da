//! Values and labels are used only where they exist.

use crate::ir::Stmt;
use crate::{Error, Kernel, Label};

pub(super) fn check(kernel: &Kernel) -> Result<(), Error> {
    let defined = kernel.values.iter().map(|(_, op)| op.is_global()).collect();
    Scope {
        kernel,
        defined,
        labels: Vec::new(),
    }
    .body(&kernel.body)
}

struct Scope<'a> {
    kernel: &'a Kernel,
    defined: Vec<bool>,
    labels: Vec<Label>,
}

impl Scope<'_> {
    fn body(&mut self, body: &[Stmt]) -> Result<(), Error> {
        for stmt in body {
            if stmt
                .operands(self.kernel)
                .iter()
                .any(|value| !self.defined[value.0])
            {
                return Err(Error::Malformed(format!(
                    "{stmt:?} uses a value outside its scope"
                )));
            }
            match stmt {
                Stmt::Break(label) if !self.labels.contains(label) => {
                    return Err(Error::Malformed("a break is outside its block".into()));
                }
                Stmt::Block(label, body) => {
                    self.labels.push(*label);
                    self.body(body)?;
                    self.labels.pop();
                }
                Stmt::For { turn, body, .. } => {
                    self.defined[turn.0] = true;
                    self.body(body)?;
                    self.defined[turn.0] = false;
                }
                _ => stmt.bodies().try_for_each(|body| self.body(body))?,
            }
            stmt.results()
                .iter()
                .for_each(|value| self.defined[value.0] = true);
        }
        body.iter()
            .flat_map(Stmt::results)
            .for_each(|value| self.defined[value.0] = false);
        Ok(())
    }
}
