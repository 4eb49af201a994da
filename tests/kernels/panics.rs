//! Where the standard library would panic, a kernel faults at the line that called it.

use kernarg::ErrorKind::KernelFault;
use kernarg::{Device, Grid, InOut, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    misuse_of_the_standard_library_faults_at_the_callers_line,
    fault_in_a_closure_is_at_its_own_line_and_ends_the_item,
];

const MISUSES: u32 = 16;
const MISUSE_LINE: u32 = line!() + 5;
/// `data` has 4 elements, and each line is sound if `n` is 2.
#[device]
fn misuse(which: u32, n: usize, data: &mut [u32]) {
    match which {
        0 => data[0] = *data.get(n).unwrap(),
        1 => data[0] = *data.iter().skip(n).max().expect("nothing is left"),
        2 => data[0] = u8::try_from(n * 100).unwrap().into(),
        3 => data[0] = data.chunks(5 - n).count() as u32,
        4 => data[0] = data.chunks_exact(5 - n).count() as u32,
        5 => data[0] = data.windows(5 - n).count() as u32,
        6 => data.chunks_mut(5 - n).for_each(|run| run[0] = 1),
        7 => data[..2].copy_from_slice(&[9; 5][..n]),
        8 => data[0] = data.split_at(n).1.len() as u32,
        9 => data.split_at_mut(n).0.fill(1),
        10 => data.swap(0, n),
        11 => data.rotate_left(n),
        12 => [data[0], data[1]] = data[n / 2 - 1..2].try_into().unwrap(),
        13 => data[0] = (u128::MAX / (5 - n as u128)) as u32,
        14 => data[0] = (5 - n).ilog2(),
        _ => data[0] = data.iter().step_by(5 - n).sum(),
    }
}

#[kernel]
fn misuses(which: u32, n: usize, data: &mut [u32]) {
    misuse(which, n, data);
}

fn misuse_of_the_standard_library_faults_at_the_callers_line(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for which in 0..MISUSES {
        let (mut data, mut expected) = ([5, 6, 7, 8], [5, 6, 7, 8]);
        let launched = misuses::launch(queue, Grid::items(1), which, 5, InOut(&mut data));
        let place = format!("panics.rs:{}:", MISUSE_LINE + which);
        let cause = match which {
            0 => "`None`",
            1 => "nothing is left",
            2 | 12 => "`Err`",
            _ => "`misuses`",
        };
        assert_error(launched, KernelFault, &[&place, cause]);

        misuses::launch(queue, Grid::items(1), which, 2, InOut(&mut data))?;
        misuse(which, 2, &mut expected);
        assert_eq!(data, expected, "at {place}");
    }
    Ok(())
}

const DIVIDE_LINE: u32 = line!() + 3;
#[kernel]
fn divide_all(values: &mut [u32]) {
    let divide = |value: &mut u32| *value = 60 / *value;
    values.iter_mut().for_each(divide);
}

fn fault_in_a_closure_is_at_its_own_line_and_ends_the_item(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut values = queue.upload(&[2u32, 3, 0, 5])?;
    let launched = divide_all::launch(queue, Grid::items(1), &mut values);
    let place = format!("panics.rs:{DIVIDE_LINE}:");
    assert_error(
        launched.and_then(|()| queue.wait()),
        KernelFault,
        &[&place, "by zero"],
    );
    assert_eq!(queue.download(&values)?, [30, 20, 0, 5]);
    Ok(())
}
