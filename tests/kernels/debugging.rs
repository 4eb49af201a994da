//! Breakpoints in a kernel, under gdb.

use std::process::Command;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, InOut, Runtime, device, kernel};
use kernarg_tests::{Outcome, cases, child_on, each_device_of, missing, roles, skip};

cases![each_device_of(&[Runtime::Cpu]) => gdb_stops_at_a_line_for_each_item];

roles![run_a_kernel];

const LINE: u32 = line!() + 4;
#[device]
fn triple(value: u32) -> u32 {
    let twice = 2 * value;
    twice + value
}

#[kernel]
fn triple_each(data: &mut [u32]) {
    data[global_id(0)] = triple(data[global_id(0)]);
}

fn run_a_kernel() -> Outcome {
    let mut data = [5, 8];
    triple_each::launch(&Device::best()?.queue()?, Grid::items(2), InOut(&mut data))?;
    println!("the result is {data:?}");
    Ok(())
}

fn gdb_stops_at_a_line_for_each_item(device: &Device) -> Outcome {
    if !cfg!(debug_assertions) {
        return Err(skip("only a debug build has breakpoints"));
    }
    let child = child_on(device, "run_a_kernel")?.into_command();
    let mut gdb = Command::new("gdb");
    gdb.args(["-batch", "-nx", "-iex", "set debuginfod enabled off"]);
    let stop = ["print twice", "continue"];
    let breakpoint = format!("break debugging.rs:{LINE}");
    for command in [&breakpoint, "run"].into_iter().chain(stop).chain(stop) {
        gdb.args(["-ex", command]);
    }
    gdb.arg("--args")
        .arg(child.get_program())
        .args(child.get_args());
    gdb.envs(
        child
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let output = gdb.env("KERNARG_DEBUG", "1").output();
    let output = output.map_err(|_| missing("tools", "gdb is not installed"))?;
    let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    if err.contains("No symbol table") || err.contains("No source file") {
        return Err(skip("the program has no debugging information"));
    }
    let place = format!("debugging.rs:{LINE}");
    let stops =
        (out.lines()).filter(|line| line.contains("hit Breakpoint 1") && line.ends_with(&place));
    assert_eq!(stops.count(), 2, "{out}{err}");
    assert!(out.contains("the result is [15, 24]"), "{out}{err}");
    // Line tables alone name no variables.
    if !err.contains("No symbol") {
        assert!(
            out.contains("Unsigned(10)") && out.contains("Unsigned(16)"),
            "{out}{err}"
        );
    }
    Ok(())
}
