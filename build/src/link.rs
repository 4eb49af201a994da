//! The check that NVIDIA's driver would make only as it links a module, at load.

use std::collections::HashMap;

use kernarg_formats::Bundle;

use crate::error::{Result, error};

/// Refuses linked images that define the same symbol. One that is defined nowhere passes, since
/// the program may link the bundle with more code.
pub(crate) fn check(bundle: &Bundle) -> Result<()> {
    for linked in bundle.alternatives() {
        let mut owners = HashMap::new();
        for (index, entry) in linked.iter().enumerate() {
            for symbol in entry.image.exports() {
                let first = *owners.entry(symbol).or_insert(index);
                if first != index {
                    return Err(error!(
                        "{} and {} are linked into one module, and both define `{}`\n  Declare it \
                         `static` or `inline`, or make a module of each file \
                         (`Build::module_per_file`, or `--module-per-file`).",
                        linked[first].name,
                        entry.name,
                        symbol.escape_debug()
                    ));
                }
            }
        }
    }
    Ok(())
}
