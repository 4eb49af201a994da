//! Drivers that are not at hand, as their sources describe them.

use kernarg::ErrorKind::Unsupported;
use kernarg::{Grid, InOut, kernel};
use kernarg_tests::{Outcome, assert_error, cases};

use super::{Setting, StandIn, device, play, start};

cases![start, play =>
    a_platform_that_does_not_answer_hides_no_other,
    amd_s_own_limits_are_asked_for,
    a_device_without_64_bit_integers_is_refused_by_name,
];

fn a_platform_that_does_not_answer_hides_no_other(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::BrokenPlatform, 1);
    let queue = device()?.queue()?;
    assert_eq!(queue.download(&queue.upload(&[7u8])?)?, [7]);
    let driver = kernarg::__internal::driver(kernarg::Runtime::OpenCl).expect("it is built in");
    let passed_over = (driver.passed_over)();
    assert!(
        matches!(&passed_over[..], [why] if why.starts_with("platform 0: ")),
        "{passed_over:?}"
    );
    Ok(())
}

fn amd_s_own_limits_are_asked_for(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::SmallAmd, 1);
    let device = device()?;
    let properties = device.properties();
    assert_eq!(properties.max_group_items, 1024);
    assert!(properties.integrated && !properties.atomics_64);
    Ok(())
}

#[kernel]
fn triple(x: &mut [u64]) {
    x[0] *= 3;
}

fn a_device_without_64_bit_integers_is_refused_by_name(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::SmallAmd, 1);
    let launched = triple::launch(&device()?.queue()?, Grid::items(1), InOut(&mut [1]));
    assert_error(launched, Unsupported, &["integers of 64 bits"]);
    Ok(())
}
