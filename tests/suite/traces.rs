//! The timeline that `KERNARG_TRACE` writes, and the ranges that an NVTX tool is told of.

use std::fs;
use std::path::Path;

use kernarg::{Device, ErrorKind, Grid, Runtime, TraceRange};
use kernarg_tests::{
    Child, CountingHeap, Outcome, arguments, assert_error, cases, child_on, each_device, roles,
    stand_in,
};
use serde_json::{Value, json};

use crate::held::Gate;
use crate::model::mix;

roles![
    traced_tour,
    traced_ending,
    traced_soak,
    traced_parent,
    traced_ranges
];

cases![each_device =>
    every_kind_of_work_is_on_the_timeline,
    trace_is_whole_however_the_program_ends,
    memory_stays_flat_in_a_long_trace,
];

cases![
    child_process_gets_a_file_of_its_own,
    path_that_cannot_be_written_is_reported,
    ranges_nest_in_the_trace_and_for_an_nvtx_tool,
    range_is_not_formatted_when_nobody_looks,
];

const ODD_NAME: &str = "a \"b\" \\ \n\t\u{1}\u{7f} é 🙂 \"},{";

fn read(path: &Path) -> Outcome<Vec<Value>> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

/// What `child` printed, and the events of its trace.
fn trace_of(child: Child) -> Outcome<(String, Vec<Value>)> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("déjà vu.json");
    fs::write(&path, "an older and longer file ".repeat(1000))?;
    Ok((child.env("KERNARG_TRACE", &path).run()?, read(&path)?))
}

fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    Vec::from_iter(events.iter().filter(|event| event["name"] == name))
}

/// The start and end of a slice, in nanoseconds.
#[track_caller]
fn times(slice: &Value) -> (i64, i64) {
    let [start, duration] = ["ts", "dur"].map(|key| (slice[key].as_f64().unwrap() * 1e3).round());
    (start as i64, (start + duration) as i64)
}

fn traced_tour() -> Outcome {
    let device = Device::best()?;
    let (first, second) = (device.queue()?, device.queue()?);
    let (mut from, mut to) = (first.upload(&[1u32; 100])?, first.zeros::<u32>(100)?);
    {
        let _range = TraceRange::new(ODD_NAME);
        mix::launch(&first, Grid::items(64), 0, &from, &mut to)?;
    }
    first.wait()?;
    let gate = Gate::hold(&first)?;
    first.fill(from.slice_mut(..7)?, 0)?;
    second.copy(from.slice(..9)?, to.slice_mut(..9)?)?;
    gate.open_for(&second)?;
    let mut graph = second.graph(|queue| queue.fill(&mut from, 5))?;
    graph.replay((&mut from,))?;
    // SAFETY: it queues nothing.
    unsafe { second.external((), |_, _| ())? };
    assert_eq!(second.download(&from)?, [5; 100]);
    let since = first.record()?.since(&first.record()?);
    assert_error(since, ErrorKind::InvalidArgument, &["timing"]);
    Ok(())
}

fn every_kind_of_work_is_on_the_timeline(device: &Device) -> Outcome {
    let (_, events) = trace_of(child_on(device, "traced_tour")?)?;
    let row = |name: &str| {
        let is_it = |event: &&Value| event["args"]["name"] == format!("{name} on {device}");
        &events.iter().find(is_it).expect(name)["tid"]
    };
    let (first, second) = (row("queue 1"), row("queue 2"));
    let find = |row: &Value, name: &str, args: Value| {
        let is_it = |event: &&Value| event["tid"] == *row && event["args"] == args;
        let found = named(&events, name).into_iter().find(is_it);
        times(found.unwrap_or_else(|| panic!("no {name} with {args} in {events:?}")))
    };
    find(first, "copy to device", json!({ "bytes": 400 }));
    let sizes = json!({ "items": [64, 1, 1], "group": [32, 1, 1], "ranges": [ODD_NAME] });
    let launch = find(first, "mix", sizes);
    let fill = find(first, "fill", json!({ "bytes": 28 }));
    let wait = find(second, "wait for queue 1", json!({}));
    let copy = find(second, "copy on device", json!({ "bytes": 36 }));
    find(second, "graph replay", json!({ "commands": 1 }));
    find(second, "external work", json!({}));
    find(second, "copy to host", json!({ "bytes": 400 }));

    let [begin, _] = named(&events, ODD_NAME)[..] else {
        panic!("the range does not begin and end once: {events:?}");
    };
    find(&begin["tid"], "download", json!({ "bytes": 400 }));
    find(&begin["tid"], "wait for queue 1", json!({}));
    assert!(begin["ts"].as_f64().unwrap() * 1e3 <= launch.0 as f64);
    // The fill was queued at once, but the gate held it for 30 ms.
    assert!(fill.0 > launch.1 + 20_000_000, "{events:?}");
    assert!(wait.1 <= copy.0);
    for row in [first, second] {
        let slices = (events.iter()).filter(|event| event["tid"] == *row && event["ph"] != "M");
        let edges = Vec::from_iter(slices.flat_map(|slice| <[i64; 2]>::from(times(slice))));
        assert!(edges.is_sorted(), "{edges:?}");
    }
    Ok(())
}

fn traced_ending() -> Outcome {
    let queue = Device::best()?.queue()?;
    let (from, mut to) = (queue.zeros::<u32>(32)?, queue.zeros::<u32>(32)?);
    let _range = TraceRange::new("to the end");
    for _ in 0..3 {
        mix::launch(&queue, Grid::items(32), 0, &from, &mut to)?;
    }
    match &*arguments()[0] {
        "leak" => std::mem::forget((queue, from, to)),
        "exit" => std::process::exit(0),
        "exit on a thread" => _ = std::thread::spawn(|| std::process::exit(0)).join(),
        _ => {
            queue.wait()?;
            // SAFETY: it ends the process as a crash does, with no handler and no core file.
            unsafe { libc::_exit(0) }
        }
    }
    Ok(())
}

fn trace_is_whole_however_the_program_ends(device: &Device) -> Outcome {
    // Windows writes nothing more at exit, as `docs/profiling.md` says.
    let endings = ["crash", "leak", "exit", "exit on a thread"];
    for ending in &endings[..if cfg!(windows) { 1 } else { 4 }] {
        let (_, events) = trace_of(child_on(device, "traced_ending")?.arg(ending))?;
        assert_eq!(named(&events, "mix").len(), 3, "{ending}: {events:?}");
        assert_eq!(named(&events, "to the end")[0]["ph"], "B", "{ending}");
    }
    Ok(())
}

fn traced_soak() -> Outcome {
    let device = Device::best()?;
    let round = || -> Outcome {
        let queue = device.queue()?;
        let mut buffer = queue.zeros::<u32>(4)?;
        for step in 0..49 {
            let _range = TraceRange::new(step);
            queue.fill(&mut buffer, step)?;
        }
        Ok(())
    };
    (0..10).try_for_each(|_| round())?;
    let before = CountingHeap::growth();
    (0..40).try_for_each(|_| round())?;
    let grown = CountingHeap::growth() - before;
    assert!(grown < 16 << 10, "the heap grew by {grown} bytes");
    Ok(())
}

fn memory_stays_flat_in_a_long_trace(device: &Device) -> Outcome {
    let (_, events) = trace_of(child_on(device, "traced_soak")?)?;
    assert_eq!(named(&events, "fill").len(), 50 * 50);
    Ok(())
}

fn traced_parent() -> Outcome {
    let _range = TraceRange::new("parent");
    Child::new("traced_ranges").run().map(drop)
}

fn child_process_gets_a_file_of_its_own() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("trace.json");
    (Child::new("traced_parent").env("KERNARG_TRACE", &path)).run()?;
    let count = |events: &[Value]| ["parent", "outer"].map(|name| named(events, name).len());
    assert_eq!(count(&read(&path)?), [2, 0]);
    fs::remove_file(path)?;
    let other = fs::read_dir(&folder)?.next().expect("the child's")?.path();
    let events = read(&other)?;
    assert!(other.ends_with(format!("trace.{}.json", events[0]["pid"])));
    assert_eq!(count(&events), [0, 2]);
    Ok(())
}

fn path_that_cannot_be_written_is_reported() -> Outcome {
    let folder = tempfile::tempdir()?;
    let absent = folder.path().join("absent/trace.json");
    for (path, cause) in [
        (&*absent, "os error"),
        (folder.path(), "not a regular file"),
    ] {
        let child = child_on(&Runtime::Cpu.devices()?[0], "traced_tour")?;
        let output = child.env("KERNARG_TRACE", path).into_command().output()?;
        let error = String::from_utf8(output.stderr)?;
        assert!(
            output.status.success() && error.lines().count() == 1,
            "{error}"
        );
        for part in ["KERNARG_TRACE", &path.to_string_lossy(), cause] {
            assert!(error.contains(part), "{error}");
        }
    }
    Ok(())
}

fn traced_ranges() -> Outcome {
    let outer = TraceRange::new("outer");
    let _inner = TraceRange::new("in\0ner");
    drop(outer);
    Ok(())
}

fn ranges_nest_in_the_trace_and_for_an_nvtx_tool() -> Outcome {
    let tool = stand_in!("nvtx": "tool.c").build()?;
    let child = || Child::new("traced_ranges").env("NVTX_INJECTION64_PATH", &tool);
    let told = "push outer\npush in\u{FFFD}ner\npop\npop\npush in\u{FFFD}ner\npop\n";
    assert_eq!(child().run()?, told);
    let (printed, events) = trace_of(child())?;
    assert_eq!(printed, told);
    let edges = events.iter().filter(|event| event["cat"] == "range");
    let edges = Value::from_iter(edges.map(|edge| json!([edge["ph"], edge["name"]])));
    let inner = |phase| json!([phase, "in\0ner"]);
    let outer = |phase| json!([phase, "outer"]);
    let expected = [
        outer("B"),
        inner("B"),
        inner("E"),
        outer("E"),
        inner("B"),
        inner("E"),
    ];
    assert_eq!(edges, json!(expected));
    Ok(())
}

fn range_is_not_formatted_when_nobody_looks() -> Outcome {
    let looks = ["KERNARG_TRACE", "NVTX_INJECTION64_PATH"];
    if looks.iter().any(|name| std::env::var_os(name).is_some()) {
        return Err(kernarg_tests::skip("a profiler looks on"));
    }
    let range = || drop(TraceRange::new(format_args!("step {}", looks.len())));
    range();
    assert_eq!(CountingHeap::allocations_in(range), 0);
    Ok(())
}
