//! A kernel's code, with no device.

use std::process::Command;

use kernarg::Definition;
use kernarg_tests::{Outcome, cases, missing};

use crate::{faults, groups, messages, values};

cases![
    each_instance_is_exported_under_its_own_name,
    ptxas_accepts_the_printed_ptx,
];

fn each_instance_is_exported_under_its_own_name() -> Outcome {
    let entry = |kernel: Definition| -> Outcome<String> {
        let text = kernel.opencl_c()?;
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        Ok(words
            .find(|word| word.contains(kernel.name()))
            .expect("an entry point")
            .to_owned())
    };
    let first = entry(values::spread::definition::<u8, 2, false>())?;
    assert_eq!(first, entry(values::spread::definition::<u8, 2, false>())?);
    assert_ne!(first, entry(values::spread::definition::<u8, 2, true>())?);
    Ok(())
}

fn ptxas_accepts_the_printed_ptx() -> Outcome {
    let kernels = [
        faults::blunders::definition(),
        groups::contend::definition::<i64, f64>(),
        groups::lanes::definition(),
        groups::reverse_fours::definition(),
        messages::either::definition(),
        messages::say::definition(),
        values::push_all::definition(),
        values::rework_rows::definition(),
    ];
    let folder = tempfile::tempdir()?;
    for kernel in kernels {
        std::fs::write(folder.path().join("kernel.ptx"), kernel.ptx(80)?)?;
        let mut ptxas = Command::new("ptxas");
        ptxas
            .args(["-arch=sm_80", "kernel.ptx"])
            .current_dir(&folder);
        let output = ptxas
            .output()
            .map_err(|cause| missing("tools", format_args!("ptxas: {cause}")))?;
        assert!(
            output.status.success(),
            "{kernel:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
    Ok(())
}
