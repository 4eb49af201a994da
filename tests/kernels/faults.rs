//! What a kernel's mistakes come to.

use kernarg::ErrorKind::KernelFault;
use kernarg::builtins::{Array2, barrier, global_id, local_id, shared};
use kernarg::{Device, Grid, InOut, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    index_out_of_range_is_reported_and_touches_nothing,
    each_fault_names_its_cause_and_line,
    first_fault_wins,
    array_index_is_checked_against_its_own_axis,
    loops_end_after_a_fault,
    fault_leaves_host_data_as_it_was,
    write_to_a_constant_changes_a_copy,
];

const FILL_LINE: u32 = line!() + 3;
#[kernel]
fn fill(data: &mut [u32], shift: usize) {
    data[global_id(0) + shift] = 1;
}

fn index_out_of_range_is_reported_and_touches_nothing(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = queue.zeros::<u32>(12)?;
    fill::launch(queue, Grid::items(5), data.slice_mut(4..8)?, 0)?;
    let place = format!("faults.rs:{FILL_LINE}");
    assert_error(
        queue.wait(),
        KernelFault,
        &["`fill`", &place, "index 4 ", "length 4"],
    );
    assert_eq!(queue.download(&data)?, [0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0]);

    // An index that would be in range if it were cut to 32 bits.
    fill::launch(queue, Grid::items(1), &mut data, 1 << 32)?;
    assert_error(
        queue.download(&data),
        KernelFault,
        &["index 4294967296 ", "length 12"],
    );
    fill::launch(queue, Grid::items(1), data.slice_mut(..0)?, 0)?;
    assert_error(queue.wait(), KernelFault, &["index 0 ", "length 0"]);
    assert_eq!(queue.download(&data)?[0], 0);
    Ok(())
}

const BLUNDER_LINE: u32 = line!() + 4;
#[device]
fn blunder(which: u32, zero: i32, data: &[i32]) -> i32 {
    match which {
        0 => 1 / zero,
        1 => 1 % zero,
        2 => (i32::MIN + zero) / (zero - 1),
        3 => [1, 2][zero as usize + 2],
        4 => data[..zero as usize + 9][0],
        5 => data[zero as usize + 3..2][0],
        6 => 5i32.rem_euclid(zero),
        7 => zero.clamp(zero + 1, zero),
        8 => panic!("no way out"),
        9 => unreachable!(),
        _ => {
            assert!(which != 10, "ten is too many");
            assert_ne!(which, 11);
            for _ in (0..3).step_by(zero as usize) {}
            0
        }
    }
}

#[kernel]
pub fn blunders(which: u32, zero: i32, data: &mut [i32]) {
    data[0] = blunder(which, zero, data);
}

fn each_fault_names_its_cause_and_line(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let causes = [
        "division by zero",
        "division by zero",
        "overflows",
        "index 2 is out of range for length 2",
        "bound 9 is above its limit 4",
        "bound 3 is above its limit 2",
        "division by zero",
        "clamp",
        "no way out",
        "unreachable",
        "ten is too many",
        "assertion failed",
        "step_by(0)",
    ];
    let mut data = queue.upload(&[7; 4])?;
    for (which, cause) in (0..).zip(causes) {
        blunders::launch(queue, Grid::items(1), which, 0, &mut data)?;
        let place = format!(
            "faults.rs:{}:",
            BLUNDER_LINE + which + u32::from(which >= 10)
        );
        assert_error(queue.wait(), KernelFault, &["`blunders`", &place, cause]);
    }
    assert_eq!(queue.download(&data)?, [7; 4]);
    Ok(())
}

fn first_fault_wins(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = queue.zeros::<u32>(4)?;
    for shift in [10, 20] {
        fill::launch(queue, Grid::items(1), &mut data, shift)?;
    }
    assert_error(queue.wait(), KernelFault, &["index 10 "]);
    Ok(queue.wait()?)
}

#[kernel]
fn mark(plane: &mut Array2<u8>, at: [usize; 2]) {
    plane[at] = 1;
}

fn array_index_is_checked_against_its_own_axis(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = queue.zeros::<u8>(12)?;
    for (at, text) in [
        ([4, 0], "index 4 is out of range for length 4"),
        ([0, 3], "length 3"),
    ] {
        mark::launch(queue, Grid::items(1), data.view_mut([4, 3])?, at)?;
        assert_error(queue.wait(), KernelFault, &[text]);
    }
    assert_eq!(queue.download(&data)?, [0; 12]);
    Ok(())
}

#[kernel]
fn seek<const TOGETHER: bool>(data: &mut [u32]) {
    let mut i = global_id(0);
    while data[i] != 5 {
        i += 1;
    }
    if TOGETHER {
        let tile = shared::<[usize; 4]>();
        tile[local_id(0)] = i;
        barrier();
    }
}

fn loops_end_after_a_fault(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = queue.upload(&[0, 5, 0, 0, 0, 0])?;
    seek::launch::<false>(queue, Grid::items(4), &mut data)?;
    assert_error(queue.wait(), KernelFault, &["index 6 "]);
    seek::launch::<true>(queue, Grid::groups(1, 4), &mut data)?;
    assert_error(queue.wait(), KernelFault, &["index 6 "]);
    Ok(())
}

fn fault_leaves_host_data_as_it_was(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = [9; 3];
    assert_error(
        fill::launch(queue, Grid::items(4), InOut(&mut data), 0),
        KernelFault,
        &["index 3 "],
    );
    assert_eq!(data, [9; 3]);
    Ok(())
}

fn write_to_a_constant_changes_a_copy(device: &Device) -> Outcome {
    const TABLE: [u32; 2] = [1, 2];

    #[kernel]
    #[allow(const_item_mutation)]
    fn scribble(out: &mut [u32]) {
        TABLE[global_id(0)] = 3;
        out[0] = TABLE[global_id(0)];
    }
    let mut out = [0];
    scribble::launch(&device.queue()?, Grid::items(1), InOut(&mut out))?;
    assert_eq!(out, [1]);
    Ok(())
}
