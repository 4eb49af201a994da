//! What ptxas makes of the PTX, read from the machine code. No GPU is needed.

use kernarg::builtins::*;
use kernarg::{Definition, kernel};
use kernarg_tests::{Outcome, cuda_tools};

use crate::tools::run;

/// The labels and instructions that ptxas 12, the last to know `sm_61`, makes of `kernel`.
pub(crate) fn machine_code(kernel: Definition, sm: u32) -> Outcome<Vec<String>> {
    let tools = cuda_tools(12)?;
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("k.ptx"), kernel.ptx(sm)?)?;
    run(
        &tools.join("ptxas"),
        &format!("-arch sm_{sm} k.ptx -o k.cubin"),
        folder.path(),
    )?;
    let [listing, _] = run(&tools.join("nvdisasm"), "-c k.cubin", folder.path())?;
    let lines = listing
        .lines()
        .filter_map(|line| match line.split_once("*/") {
            Some((_, instruction)) => Some(instruction.trim_matches([' ', '{', '}', ';'])),
            None => line.starts_with(".L_").then_some(line),
        });
    Ok(lines.map(String::from).collect())
}

/// Where the label that `instruction` names stands in `code`.
fn target(code: &[String], instruction: &str) -> Option<usize> {
    let (_, label) = instruction.split_once("`(")?;
    let label = format!("{}:", label.split_once(')')?.0);
    code.iter().position(|line| *line == label)
}

/// The first and last line of each loop. The one after the last instruction is never reached.
pub(crate) fn loops(code: &[String]) -> Vec<(usize, usize)> {
    let jumps = code
        .iter()
        .enumerate()
        .filter(|(_, line)| line.contains("BRA"));
    let jumps = jumps.filter_map(|(at, line)| Some((target(code, line)?, at)));
    let is_padding = |start: usize, end: usize| start + 1 == end && code[end].starts_with("BRA");
    jumps
        .filter(|&(start, end)| start < end && !is_padding(start, end))
        .collect()
}

#[kernel]
fn sum_of_rows(starts: &[u32], x: &[f32], y: &mut [f32]) {
    let (row, mut sum) = (global_id(0), 0.0f32);
    for at in starts[row]..starts[row + 1] {
        sum += x[at as usize];
    }
    y[row] = subgroup_sum(sum);
}

#[kernel]
fn walk_then_meet(next: &[u32], y: &mut [u32]) {
    let mut at = global_id(0);
    while next[at] != 0 {
        at = next[at] as usize;
    }
    y[global_id(0)] = at as u32;
    barrier();
    y[global_id(0)] += y[0];
}

#[kernel]
fn search_in_a_branch(x: &[u32], y: &mut [u32]) {
    let (id, mut found) = (global_id(0), 0);
    if x[id] > 3 {
        for at in 0..x[id] {
            if x[at as usize] / x[id + 1] == 7 {
                found = at;
                break;
            }
        }
    }
    y[id] = subgroup_max(found);
}

/// Threads that part stay apart, unless `SSY` or `PBK` has named the place where they join.
pub fn threads_join_ahead_of_barriers_and_shuffles_on_sm_61() -> Outcome {
    for kernel in [
        sum_of_rows::definition(),
        walk_then_meet::definition(),
        search_in_a_branch::definition(),
    ] {
        let code = machine_code(kernel, 61)?;
        let meets = |line: &String| line.contains("SHFL") || line.starts_with("BAR.");
        let meeting = code.iter().position(meets).expect("the threads meet");
        let ahead = Vec::from_iter(loops(&code).into_iter().filter(|&(_, end)| end < meeting));
        assert!(!ahead.is_empty(), "{code:#?}");
        for (start, end) in ahead {
            let joins = |line: &String| {
                (line.starts_with("SSY") || line.starts_with("PBK"))
                    && target(&code, line).is_some_and(|join| end < join && join < meeting)
            };
            assert!(code[..start].iter().any(joins), "{kernel:?}: {code:#?}");
        }
    }
    Ok(())
}

#[kernel]
fn in_threes(most: u32, y: &mut [u32]) {
    let mut i = 0;
    while i < u32::MAX - 1 {
        if i > most {
            break;
        }
        y[i as usize % 4] += 1;
        i += 3;
    }
}

/// Its condition stands in for the check of the index.
#[kernel]
fn wait_for_ever(i: usize, y: &mut [u32]) {
    while i >= y.len() {}
    y[i] = 1;
}

pub fn ptxas_deletes_no_loop() -> Outcome {
    for kernel in [in_threes::definition(), wait_for_ever::definition()] {
        for sm in [61, 90] {
            let code = machine_code(kernel, sm)?;
            assert!(!loops(&code).is_empty(), "{kernel:?}: {code:#?}");
        }
    }
    Ok(())
}
