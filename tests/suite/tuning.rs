//! Choosing the fastest candidate, and remembering it.

use std::fs;
use std::time::Duration;

use kernarg::{Buffer, Candidate, Device, Error, ErrorKind, Grid, Queue, Runtime};
use kernarg_tests::{Child, Outcome, arguments, assert_error, cases, child_on, each_device, roles};

use crate::model::mix;

roles![tune_once, tune_in_one_process, tune_badly];

cases![each_device => winner_is_found_once_and_can_be_recorded];

cases![
    stored_winner_serves_only_the_same_question,
    mistakes_are_errors_and_leave_no_winner,
];

/// A child on `device`, whose cache lies in `folder`.
fn child(device: &Device, role: &str, folder: &tempfile::TempDir) -> Outcome<Child> {
    let child = child_on(device, role)?.env_remove("KERNARG_CACHE");
    Ok(child.env("KERNARG_CACHE_DIR", folder.path()))
}

/// A buffer, and how many times candidates have run.
type State = (Buffer<u32>, u32);

fn fast(queue: &Queue, (buffer, runs): &mut State) -> kernarg::Result<()> {
    *runs += 1;
    queue.fill(buffer, 1)
}

/// So much slower that no load on the machine changes the winner.
fn slow(queue: &Queue, (buffer, runs): &mut State) -> kernarg::Result<()> {
    *runs += 1;
    std::thread::sleep(Duration::from_millis(40));
    queue.fill(buffer, 2)
}

fn failing(kind: ErrorKind) -> impl Fn(&Queue, &mut State) -> kernarg::Result<()> {
    move |_, _| Err(Error::new(kind, "not here"))
}

fn winner_is_found_once_and_can_be_recorded(device: &Device) -> Outcome {
    let folder = tempfile::tempdir()?;
    let child = child(device, "tune_in_one_process", &folder)?;
    child.env("KERNARG_CACHE", "off").run()?;
    assert_eq!(fs::read_dir(&folder)?.count(), 0);
    Ok(())
}

fn tune_in_one_process() -> Outcome {
    let queue = Device::best()?.queue()?;
    let (from, mut state) = (queue.zeros::<u32>(4)?, (queue.zeros(4)?, 0));
    let faulty = |queue: &Queue, state: &mut State| {
        mix::launch(queue, Grid::items(32), 0, &from, &mut state.0)
    };
    let faulted = queue.tune(
        "fill",
        4,
        &mut state,
        &[("fast", &fast), ("faulty", &faulty)],
    );
    assert_error(faulted, ErrorKind::KernelFault, &["`fill`", "`faulty`"]);

    let refused = failing(ErrorKind::Unsupported);
    let list: [Candidate<'_, State>; 3] = [("refused", &refused), ("fast", &fast), ("slow", &slow)];
    let record = |state: &mut State| queue.graph(|q| q.tune("fill", 4, state, &list).map(drop));
    assert_error(
        record(&mut state),
        ErrorKind::InvalidArgument,
        &["before recording"],
    );
    assert_eq!(queue.tune("fill", 4, &mut state, &list)?, 1);
    assert_eq!(queue.download(&state.0)?, [1; 4]);

    state = (queue.zeros(4)?, 0);
    record(&mut state)?.replay((&mut state.0,))?;
    assert_eq!((queue.download(&state.0)?, state.1), (vec![1; 4], 1));
    assert_eq!((queue.tune("fill", 4, &mut state, &list)?, state.1), (1, 2));
    Ok(())
}

/// Takes a key and candidates, and prints the winner and whether it had to be found.
fn tune_once() -> Outcome {
    let (queue, arguments) = (Device::best()?.queue()?, arguments());
    let (mut state, no_room) = ((queue.zeros(4)?, 0), failing(ErrorKind::OutOfMemory));
    let list = Vec::from_iter(arguments[1..].iter().map(|name| -> Candidate<'_, State> {
        match &**name {
            "slow" => (name, &slow),
            "no room" => (name, &no_room),
            _ => (name, &fast),
        }
    }));
    let winner = queue.tune("fill", &arguments[0], &mut state, &list)?;
    print!("{winner} {}", if state.1 > 1 { "timed" } else { "known" });
    Ok(())
}

fn stored_winner_serves_only_the_same_question() -> Outcome {
    let (device, folder) = (&Runtime::Cpu.devices()?[0], tempfile::tempdir()?);
    let tune = |arguments: &[&str]| {
        let child = child(device, "tune_once", &folder)?;
        arguments.iter().fold(child, Child::arg).run()
    };
    assert_eq!(tune(&["key", "slow", "fast"])?, "1 timed");
    assert_eq!(tune(&["key", "slow", "fast"])?, "1 known");
    for entry in fs::read_dir(folder.path().join("modules"))? {
        let path = entry?.path();
        let bytes = fs::read(&path)?;
        fs::write(
            path,
            [bytes.strip_suffix(b"fast").unwrap(), b"slow"].concat(),
        )?;
    }
    assert_eq!(tune(&["key", "slow", "fast"])?, "1 timed");
    assert_eq!(tune(&["other key", "slow", "fast"])?, "1 timed");
    assert_eq!(tune(&["key", "fast", "slow"])?, "0 timed");
    for _ in 0..2 {
        assert_eq!(tune(&["key", "no room", "fast"])?, "1 timed");
    }
    Ok(())
}

fn mistakes_are_errors_and_leave_no_winner() -> Outcome {
    let folder = tempfile::tempdir()?;
    child(&Runtime::Cpu.devices()?[0], "tune_badly", &folder)?.run()?;
    assert_eq!(fs::read_dir(folder.path().join("modules"))?.count(), 0);
    Ok(())
}

fn tune_badly() -> Outcome {
    use ErrorKind::{InvalidArgument, Io, OutOfRange, Unsupported};
    let queue = Device::best()?.queue()?;
    let mut state = (queue.zeros(4)?, 0);
    let mut tune = |list: &[Candidate<'_, State>]| queue.tune("fill", (), &mut state, list);
    assert_error(tune(&[]), InvalidArgument, &["no candidate"]);
    assert_error(
        tune(&[("a", &fast), ("a", &slow)]),
        InvalidArgument,
        &["`a`"],
    );
    let refused = tune(&[("a", &failing(OutOfRange)), ("b", &failing(Unsupported))]);
    assert_error(refused, Unsupported, &["`a`: not here", "`b`: not here"]);
    assert_error(tune(&[("a", &fast), ("b", &failing(Io))]), Io, &["`b`"]);
    Ok(())
}
