//! What a finished kernel must satisfy.

mod lanes;
mod uniform;
mod verify;

pub(crate) use uniform::Uniformity;
pub(crate) use verify::verify;

use crate::ir::Stmt;
use crate::visit::each_body;
use crate::{Error, Kernel};

/// Drops what follows a `break` or `return`, and checks the rest.
pub(crate) fn check(kernel: &mut Kernel) -> Result<(), Error> {
    each_body(&mut kernel.body, &mut |body| {
        let leaves = |stmt: &Stmt| matches!(stmt, Stmt::Break(_) | Stmt::Return);
        if let Some(last) = body.iter().position(leaves) {
            body.truncate(last + 1);
        }
    });
    verify(kernel).map_err(Error::Malformed)?;
    if !kernel.synchronizes {
        return Ok(());
    }
    Uniformity::of(kernel).check(&kernel.body, "group", Stmt::needs_group)?;
    Uniformity::in_subgroups(kernel).check(&kernel.body, "subgroup", Stmt::synchronizes)
}
