//! Drops the statements that only the `cpu` device runs.

use crate::Kernel;
use crate::ir::Stmt;
use crate::visit::each_body;

pub(crate) fn remove(kernel: &mut Kernel) {
    let sites = &kernel.host_sites;
    each_body(&mut kernel.body, &mut |body| {
        body.retain(|stmt| match stmt {
            Stmt::Check { report, .. } => sites.binary_search(&report.site).is_err(),
            stmt => !matches!(stmt, Stmt::Observe { .. }),
        });
    });
}
