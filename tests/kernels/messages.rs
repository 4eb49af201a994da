//! What kernels print, and the text of their assertions.
//!
//! A test cannot read its own output, so those that print have a child play a role.

use std::fmt;

use half::f16;
use kernarg::ErrorKind::{KernelFault, Unsupported};
use kernarg::builtins::{Number, barrier, global_id};
use kernarg::opencl::MemoryModel;
use kernarg::{Code, Device, DeviceKind, Grid, Queue, device, kernel};
use kernarg_tests::{
    CountingHeap, Outcome, arguments, assert_error, cases, child_on, each_device, on_threads,
    roles, skip,
};

cases![each_device =>
    values_are_printed_as_in_rust,
    text_appears_by_the_next_wait_of_any_kind,
    each_replay_prints,
    messages_are_whole_and_in_each_items_order,
    split_grid_prints_from_every_part,
    preloaded_kernel_prints,
    full_log_drops_messages_and_counts_them,
    log_is_reused_while_launches_are_pending,
    formatter_that_panics_loses_only_its_message,
    assertion_has_the_values_of_one_item,
    assertions_on_one_line_are_told_apart,
    each_launch_and_replay_keeps_its_own_text,
    assertion_among_barriers_is_formatted,
    formatter_that_panics_leaves_the_unformatted_text,
    formatter_may_wait_for_the_queue,
    assertions_allocate_nothing_in_a_launch,
    queue_gives_its_log_back,
    message_of_too_many_bytes_is_refused,
];

roles![play =>
    print_values,
    print_before_waits,
    print_in_a_graph,
    print_on_threads,
    print_in_a_tall_grid,
    print_preloaded,
    print_too_much,
    print_in_a_pipeline,
    print_a_bomb,
];

/// An OpenCL device in the form that has no pointers.
fn without_pointers(device: &Device) -> Outcome<Option<Device>> {
    let Some(context) = device
        .as_opencl()
        .ok()
        .filter(|_| device.properties().pointers)
    else {
        return Ok(None);
    };
    let plain = Device::from_opencl(context, &context.devices()[0], MemoryModel::Buffers)?;
    Ok(Some(plain))
}

/// A queue for each form of `device`.
fn queues(device: &Device) -> Outcome<Vec<Queue>> {
    let forms = [Some(device.clone()), without_pointers(device)?];
    let queues = forms.iter().flatten().map(Device::queue);
    Ok(queues.collect::<Result<_, _>>()?)
}

fn play(role: fn(&Queue) -> Outcome) -> Outcome {
    role(&queues(&Device::best()?)?[arguments()[0].parse::<usize>()?])
}

/// Gives `check` the standard output and error of `role`, for each form of `device`.
fn with_output(device: &Device, role: &str, check: impl Fn(&str, &str)) -> Outcome {
    for form in 0..queues(device)?.len() {
        let child = child_on(device, role)?.arg(form.to_string());
        let output = child.into_command().output()?;
        let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(output.status.success(), "{}: {err}", output.status);
        check(&out, &err);
    }
    Ok(())
}

fn needs_speed(device: &Device) -> Outcome {
    match device.properties().kind == DeviceKind::Simulator || device.name().contains("Simulated") {
        true => Err(skip("too many items for a simulator")),
        false => Ok(()),
    }
}

fn one() -> Grid {
    Grid::items(1)
}

#[kernel]
pub fn say(n: u32) {
    println!("said {n}");
}

#[kernel]
fn say_and_store(n: u32, data: &mut [u32]) {
    println!("said {n}");
    data[0] = n;
}

fn print_values(queue: &Queue) -> Outcome {
    #[kernel]
    fn show(a: i8, b: u64, c: bool, d: f32, e: i16, f: f16, h: [u8; 3]) {
        let g = a as i32 - 4;
        print!("none, ");
        println!("{a} {b:#x} {c} {d:?} {e} {f} {g:>4} {h:?}");
        eprintln!("aside {a}");
    }
    let half = f16::from_f32(1.5);
    show::launch(
        queue,
        one(),
        -3,
        u64::MAX - 1,
        true,
        -0.0,
        -300,
        half,
        [1, 2, 255],
    )?;
    Ok(queue.wait()?)
}

fn values_are_printed_as_in_rust(device: &Device) -> Outcome {
    with_output(device, "print_values", |out, err| {
        assert_eq!(
            out,
            "none, -3 0xfffffffffffffffe true -0.0 -300 1.5   -7 [1, 2, 255]\n"
        );
        assert!(err.contains("aside -3\n"), "{err}");
    })
}

fn print_before_waits(queue: &Queue) -> Outcome {
    let mut data = queue.zeros::<u32>(1)?;
    let other = queue.device().queue()?;
    say::launch(queue, one(), 0)?;
    queue.wait()?;
    println!("waited");
    say::launch(queue, one(), 1)?;
    queue.download(&data)?;
    println!("waited");
    say::launch(queue, one(), 2)?;
    queue.record()?.wait()?;
    println!("waited");
    say::launch(queue, one(), 3)?;
    pollster::block_on(queue.download_async(&data)?)?;
    println!("waited");
    say_and_store::launch(queue, one(), 4, &mut data)?;
    assert_eq!(other.download(&data)?, [4]);
    println!("waited");
    say_and_store::launch(queue, one(), 5, data.slice_mut(..0)?)?;
    assert_error(queue.wait(), KernelFault, &["index 0"]);
    println!("waited");
    say::launch(&other, one(), 6)?;
    drop(other);
    println!("waited");
    Ok(())
}

fn text_appears_by_the_next_wait_of_any_kind(device: &Device) -> Outcome {
    let expected = String::from_iter((0..7).map(|n| format!("said {n}\nwaited\n")));
    with_output(device, "print_before_waits", |out, _| {
        assert_eq!(out, expected)
    })
}

fn print_in_a_graph(queue: &Queue) -> Outcome {
    let mut graph = queue.graph(|queue| say::launch(queue, one(), 1))?;
    queue.wait()?;
    println!("recorded");
    graph.replay(())?;
    say::launch(queue, one(), 2)?;
    graph.replay(())?;
    queue.wait()?;
    graph.update(|queue| say::launch(queue, one(), 3))?;
    graph.replay(())?;
    drop(graph);
    Ok(queue.wait()?)
}

fn each_replay_prints(device: &Device) -> Outcome {
    with_output(device, "print_in_a_graph", |out, _| {
        assert_eq!(out, "recorded\nsaid 1\nsaid 2\nsaid 1\nsaid 3\n");
    })
}

const THREADS: u32 = 4;
const ITEMS: usize = 64;
const TURNS: u32 = 12;

fn print_on_threads(common: &Queue) -> Outcome {
    #[kernel]
    fn count(thread: u32, first: u32) {
        let item = thread as usize * ITEMS + global_id(0);
        for turn in first..first + 3 {
            println!("{item} {turn} {}", item * 1000 + turn as usize);
            barrier();
        }
    }
    on_threads(THREADS, |thread| {
        let own = common.device().queue()?;
        let queue = if thread % 2 == 0 { common } else { &own };
        for first in (0..TURNS).step_by(3) {
            count::launch(queue, Grid::groups(2, ITEMS / 2), thread, first)?;
            queue.record()?.wait()?;
        }
        Ok(())
    })
}

fn messages_are_whole_and_in_each_items_order(device: &Device) -> Outcome {
    with_output(device, "print_on_threads", |out, _| {
        let mut turns = [0; THREADS as usize * ITEMS];
        for line in out.lines() {
            let item: usize = line.split(' ').next().unwrap().parse().unwrap();
            let turn = turns[item];
            assert_eq!(line, format!("{item} {turn} {}", item * 1000 + turn));
            turns[item] += 1;
        }
        assert_eq!(turns, turns.map(|_| TURNS as usize));
    })
}

fn print_in_a_tall_grid(queue: &Queue) -> Outcome {
    #[kernel]
    fn ends() {
        let y = global_id(1);
        if y == 0 || y == 69_999 {
            println!("{y}");
        }
    }
    ends::launch(queue, Grid::groups([1, 70_000], [1, 1]))?;
    Ok(queue.wait()?)
}

fn split_grid_prints_from_every_part(device: &Device) -> Outcome {
    needs_speed(device)?;
    with_output(device, "print_in_a_tall_grid", |out, _| {
        assert!(["0\n69999\n", "69999\n0\n"].contains(&out), "{out}");
    })
}

fn print_preloaded(queue: &Queue) -> Outcome {
    let kernel = say::definition();
    let code = Code::ptx(kernel.ptx(75)?).or(Code::opencl_c(kernel.opencl_c()?));
    // SAFETY: the code is the kernel's own export.
    unsafe { kernel.preload(queue.device(), &code)? };
    say::launch(queue, one(), 8)?;
    Ok(queue.wait()?)
}

fn preloaded_kernel_prints(device: &Device) -> Outcome {
    with_output(device, "print_preloaded", |out, _| {
        assert_eq!(out, "said 8\n")
    })
}

/// A message of 1,016 bytes of values and 8 of its own, which is quick to format.
#[device]
#[derive(Clone, Copy)]
struct Kibibyte {
    words: [u64; 127],
}

impl fmt::Display for Kibibyte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        assert_eq!(self.words, [self.words[0]; 127]);
        self.words[0].fmt(f)
    }
}

#[kernel]
fn say_much(n: u64) {
    println!("{}", Kibibyte { words: [n; 127] });
}

#[kernel]
fn insist(limit: usize, scale: u64) {
    let i = global_id(0);
    let (twice, scaled) = (2 * i, i as u64 * scale);
    assert!(i < limit, "{i} {twice} {scaled}");
}

fn print_too_much(queue: &Queue) -> Outcome {
    say_much::launch(queue, Grid::items(20_000), 1)?;
    say::launch(queue, one(), 0)?;
    insist::launch(queue, Grid::items(6), 5, 3)?;
    assert_error(queue.wait(), KernelFault, &[": 5 10 15"]);
    say::launch(queue, one(), 2)?;
    Ok(queue.wait()?)
}

fn full_log_drops_messages_and_counts_them(device: &Device) -> Outcome {
    needs_speed(device)?;
    with_output(device, "print_too_much", |out, err| {
        assert!(
            out == "1\n".repeat(16_384) + "said 2\n",
            "{} bytes",
            out.len()
        );
        assert_eq!(err.matches("dropped").count(), 1, "{err}");
        assert!(err.contains("dropped 3617 of"), "{err}");
    })
}

fn print_in_a_pipeline(queue: &Queue) -> Outcome {
    // The ring's end then falls inside a message.
    say::launch(queue, one(), 0)?;
    let mut earlier = queue.record()?;
    for n in 0..10 {
        say_much::launch(queue, Grid::items(5_000), n)?;
        std::mem::replace(&mut earlier, queue.record()?).wait()?;
    }
    Ok(earlier.wait()?)
}

fn log_is_reused_while_launches_are_pending(device: &Device) -> Outcome {
    needs_speed(device)?;
    let expected = String::from_iter((0..10).map(|n| format!("{n}\n").repeat(5_000)));
    with_output(device, "print_in_a_pipeline", |out, err| {
        assert!(out.strip_prefix("said 0\n") == Some(&expected), "{err}");
    })
}

/// Its `Display` panics unless it is zero.
#[device]
#[derive(Clone, Copy)]
struct Bomb(u32);

impl fmt::Display for Bomb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        assert_eq!(self.0, 0);
        f.write_str("dud")
    }
}

fn print_a_bomb(queue: &Queue) -> Outcome {
    #[kernel]
    fn bombard() {
        for n in 0..3 {
            println!("{n} {}", Bomb(n % 2));
        }
    }
    bombard::launch(queue, one())?;
    assert_error(
        queue.wait(),
        KernelFault,
        &["`bombard` panicked", "messages.rs:"],
    );
    say::launch(queue, one(), 1)?;
    Ok(queue.wait()?)
}

fn formatter_that_panics_loses_only_its_message(device: &Device) -> Outcome {
    with_output(device, "print_a_bomb", |out, _| {
        assert_eq!(out, "0 dud\n2 dud\nsaid 1\n");
    })
}

const EITHER_LINE: u32 = line!() + 4;
#[kernel]
pub fn either(scale: usize) {
    let (i, kind) = (global_id(0), global_id(0) % 3);
    assert!(kind > 0, "{i} {}", i * scale);
    assert!(kind > 1, "{i} {} {}", i * scale, i + 1);
    panic!("{i} {} {} {}", i * scale, i + 1, i + 2);
}

fn assertion_has_the_values_of_one_item(device: &Device) -> Outcome {
    let items = needs_speed(device).map_or(200, |()| 1 << 20);
    for queue in queues(device)? {
        for _ in 0..8 {
            either::launch(&queue, Grid::items(items), 7)?;
            let text = assert_error(queue.wait(), KernelFault, &[]).to_string();
            let (_, values) = text.rsplit_once(": ").expect("a message");
            let i: usize = values.split(' ').next().expect("a value").parse()?;
            let values = [i, 7 * i, i + 1, i + 2].map(|value| value.to_string());
            let (line, values) = (EITHER_LINE as usize + i % 3, values[..2 + i % 3].join(" "));
            let file = file!();
            assert_eq!(
                text,
                format!("kernel `either` faulted at {file}:{line}: {values}")
            );
        }
    }
    Ok(())
}

#[device]
fn nonzero<T: Number + fmt::Debug>(value: T, is_checked: bool) {
    assert!(!is_checked, "found {value:?}");
}

fn assertions_on_one_line_are_told_apart(device: &Device) -> Outcome {
    #[kernel]
    fn both(which: u32, a: i32, b: f32) {
        nonzero(a, which == 0);
        nonzero(b, which == 1);
    }
    let queue = &device.queue()?;
    for (which, text) in [(0, "found -1"), (1, "found 0.5")] {
        both::launch(queue, one(), which, -1, 0.5)?;
        assert_error(queue.wait(), KernelFault, &[text]);
    }
    Ok(())
}

#[kernel]
fn reject(data: &mut [u32], n: u64) {
    data[0] = 1;
    assert!(n == 0, "{}", Kibibyte { words: [n; 127] });
}

fn each_launch_and_replay_keeps_its_own_text(device: &Device) -> Outcome {
    for queue in &queues(device)? {
        let [mut a, mut b, mut c] = [queue.zeros(1)?, queue.zeros(1)?, queue.zeros(1)?];
        // Each of these needs a wider record than the one before.
        insist::launch(queue, one(), 1, 0)?;
        reject::launch(queue, one(), &mut a, 11)?;
        reject::launch(queue, one(), &mut b, 22)?;
        let mut graph = queue.graph(|queue| reject::launch(queue, one(), &mut c, 33))?;
        graph.replay((&mut c,))?;
        assert_error(queue.wait(), KernelFault, &["`reject`", ": 11"]);
        for (buffer, text) in [(&c, ": 33"), (&b, ": 22"), (&a, ": 11")] {
            assert_error(
                queue.device().queue()?.download(buffer),
                KernelFault,
                &[text],
            );
        }
        graph.update(|queue| reject::launch(queue, one(), &mut c, 44))?;
        graph.replay((&mut c,))?;
        assert_error(queue.wait(), KernelFault, &[": 44"]);
        graph.update(|queue| reject::launch(queue, one(), &mut c, 0))?;
        graph.replay((&mut c,))?;
        queue.wait()?;
    }
    Ok(())
}

fn assertion_among_barriers_is_formatted(device: &Device) -> Outcome {
    #[kernel]
    fn in_step(bad: usize) {
        let i = global_id(0);
        for turn in 0..4usize {
            assert!(i + turn != bad || turn < 3, "{i} {turn} {bad}");
            barrier();
        }
    }
    let queue = &device.queue()?;
    in_step::launch(queue, Grid::groups(2, 32), 40)?;
    assert_error(queue.wait(), KernelFault, &[": 37 3 40"]);
    Ok(())
}

fn formatter_that_panics_leaves_the_unformatted_text(device: &Device) -> Outcome {
    #[kernel]
    fn explode(n: u32) {
        panic!("it was a {}", Bomb(n));
    }
    let queue = &device.queue()?;
    for (n, text) in [(1, "it was a {}"), (0, "it was a dud")] {
        explode::launch(queue, one(), n)?;
        assert_error(queue.wait(), KernelFault, &[text]);
    }
    Ok(())
}

thread_local!(static WAITED_FOR: std::cell::Cell<Option<Queue>> = const { std::cell::Cell::new(None) });

/// Its `Display` takes a queue from `WAITED_FOR` and waits for it.
#[device]
#[derive(Clone, Copy)]
struct Waiter(u32);

impl fmt::Display for Waiter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = WAITED_FOR.take().map(|queue| queue.wait().is_ok());
        match self.0 {
            0 => Ok(()),
            _ => write!(f, "{outcome:?}"),
        }
    }
}

fn formatter_may_wait_for_the_queue(device: &Device) -> Outcome {
    #[kernel]
    fn reenter(n: u32) {
        assert!(n == 0, "{}", Waiter(n));
        print!("{}", Waiter(n));
    }
    let queue = &device.queue()?;
    WAITED_FOR.set(Some(queue.clone()));
    reenter::launch(queue, one(), 0)?;
    queue.wait()?;
    assert!(WAITED_FOR.replace(Some(queue.clone())).is_none());
    reenter::launch(queue, one(), 1)?;
    assert_error(queue.wait(), KernelFault, &["Some(true)"]);
    Ok(())
}

fn assertions_allocate_nothing_in_a_launch(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let launch = || (0..100).try_for_each(|_| insist::launch(queue, one(), 1, 0));
    launch()?;
    queue.wait()?;
    let mut result = Ok(());
    assert_eq!(CountingHeap::allocations_in(|| result = launch()), 0);
    result?;
    Ok(queue.wait()?)
}

fn queue_gives_its_log_back(device: &Device) -> Outcome {
    child_on(device, "print_and_drop")?.run().map(drop)
}

roles![print_and_drop];

fn print_and_drop() -> Outcome {
    let device = Device::best()?;
    let queue = device.queue()?;
    let in_use = || device.pool().statistics().map(|pool| pool.in_use);
    let mut data = queue.zeros(1)?;
    let before = in_use()?;
    say_and_store::launch(&queue, one(), 1, &mut data)?;
    assert!(in_use()? >= before + (16 << 20));
    drop(queue);
    assert_eq!(in_use()?, before);
    Ok(())
}

fn message_of_too_many_bytes_is_refused(device: &Device) -> Outcome {
    #[kernel]
    fn flood(n: u64) {
        println!("{:?}", [n; 4097]);
    }
    let result = flood::launch(&device.queue()?, one(), 0);
    assert_error(result, Unsupported, &["messages.rs:", "32776 bytes"]);
    Ok(())
}
