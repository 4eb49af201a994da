//! Signals, groups and pools.

use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

use kernarg::hsa::{
    Condition, LoadOrder, Signal, SignalGroup, SignalPool, StoreOrder, UpdateOrder,
};
use kernarg::{ErrorKind, Ownership};
use kernarg_tests::{Outcome, cases};

use crate::support::*;

cases![
    every_operation_works_in_every_order,
    each_condition_is_met_by_the_right_values,
    a_wait_lasts_its_whole_timeout,
    a_wait_outlasts_early_returns,
    a_group_tells_which_member_was_met,
    a_pool_reuses_only_signals_that_nobody_holds,
    a_borrowed_signal_is_left_to_its_owner,
];

fn signal(value: i64) -> Outcome<Signal> {
    Ok(Signal::new(gpu()?.runtime(), value)?)
}

fn every_operation_works_in_every_order() -> Outcome {
    use UpdateOrder::*;
    let signal = signal(0)?;
    for order in [Relaxed, Acquire, Release, AcqRel] {
        signal.store(1 << 40, StoreOrder::Relaxed)?;
        signal.add(15, order)?;
        signal.subtract(3, order)?;
        assert_eq!(signal.load(LoadOrder::Relaxed)?, (1 << 40) + 12);
        signal.and(0b0110, order)?;
        signal.or(0b0101, order)?;
        signal.xor(0b0011, order)?;
        assert_eq!(signal.exchange(-7, order)?, 0b0110);
        assert_eq!(signal.compare_exchange(0, 1, order)?, -7);
        assert_eq!(signal.compare_exchange(-7, 9, order)?, -7);
        assert_eq!(signal.load(LoadOrder::Acquire)?, 9);
    }
    Ok(())
}

fn each_condition_is_met_by_the_right_values() -> Outcome {
    use Condition::*;
    let signal = signal(5)?;
    for (met, unmet) in [
        (Equal(5), Equal(4)),
        (NotEqual(4), NotEqual(5)),
        (Less(6), Less(5)),
        (AtLeast(5), AtLeast(6)),
    ] {
        assert_eq!(signal.wait_timeout(met, Duration::MAX)?, Some(5));
        assert_eq!(signal.wait_timeout(unmet, Duration::ZERO)?, None);
    }
    Ok(())
}

fn a_wait_lasts_its_whole_timeout() -> Outcome {
    let start = Instant::now();
    assert_eq!(signal(1)?.wait_timeout(Condition::Equal(0), MOMENT)?, None);
    assert!(start.elapsed() >= MOMENT);
    Ok(())
}

fn a_wait_outlasts_early_returns() -> Outcome {
    let signal = signal(3)?;
    let other = signal.clone();
    let counter = thread::spawn(move || {
        (0..3).try_for_each(|_| {
            thread::sleep(2 * MOMENT);
            other.subtract(1, UpdateOrder::Release)
        })
    });
    assert_eq!(signal.wait(Condition::Less(1))?, 0);
    Ok(counter.join().unwrap()?)
}

fn a_group_tells_which_member_was_met() -> Outcome {
    let (first, second) = (signal(1)?, signal(1)?);
    let group = SignalGroup::new([
        (first, Condition::Equal(0)),
        (second.clone(), Condition::AtLeast(7)),
    ])?;
    assert_eq!(group.wait_any_timeout(MOMENT)?, None);
    let setter = thread::spawn(move || second.store(8, StoreOrder::Release));
    assert_eq!(group.wait_any()?, (1, 8));
    assert_error(
        SignalGroup::new([]),
        ErrorKind::InvalidArgument,
        &["0 members"],
    );
    Ok(setter.join().unwrap()?)
}

fn a_pool_reuses_only_signals_that_nobody_holds() -> Outcome {
    let pool = SignalPool::new(gpu()?.runtime());
    let held = (0..100)
        .map(|_| pool.take(-1))
        .collect::<Result<Vec<_>, _>>()?;
    let given_away = pool.take(-1)?.into_raw();
    let mut seen = HashSet::new();
    for value in 0..10_000 {
        let signal = pool.take(value)?;
        assert_eq!(signal.load(LoadOrder::Relaxed)?, value);
        seen.insert(signal.as_raw());
    }
    assert!(seen.len() < 50, "{} signals served one user", seen.len());
    assert!(!seen.contains(&given_away));
    assert!(held.iter().all(|signal| !seen.contains(&signal.as_raw())));
    // SAFETY: nothing else owns it now.
    drop(unsafe { Signal::from_raw(gpu()?.runtime(), given_away, Ownership::Owned) });
    Ok(())
}

fn a_borrowed_signal_is_left_to_its_owner() -> Outcome {
    let owner = signal(1)?;
    // SAFETY: the owner outlives it.
    let borrowed =
        unsafe { Signal::from_raw(gpu()?.runtime(), owner.as_raw(), Ownership::Borrowed) };
    borrowed.store(2, StoreOrder::Release)?;
    drop(borrowed);
    assert_ne!(signal(3)?.as_raw(), owner.as_raw());
    assert_eq!(owner.load(LoadOrder::Acquire)?, 2);
    Ok(())
}
