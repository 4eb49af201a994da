//! Events and futures, and the calls that must not wait.

use std::pin::pin;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::task::{Context, Wake, Waker};
use std::time::{Duration, Instant};

use kernarg::{Device, ErrorKind, Event, Priority, QueueOptions, Runtime};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::held::{self, Gate, store};
use crate::ordering::keep_busy;

cases![held::start, held::play =>
    time_out_returns_before_the_work_is_done,
    pending_future_is_woken_once,
    event_does_not_wait_for_later_work,
    host_access_does_not_wait_for_later_work,
    event_does_not_wait_for_a_thread_that_is_queueing,
    queueing_does_not_wait,
    write_async_is_one_command_to_the_driver,
    write_async_does_not_wait_for_room_in_the_pool,
    queue_waits_for_the_event_of_a_held_queue,
];

cases![each_device =>
    queue_waits_for_an_event_of_any_device,
    times_lie_within_what_the_host_saw,
    every_priority_gives_a_working_queue,
];

fn time_out_returns_before_the_work_is_done(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (gate, event) = (Gate::hold(&queue)?, queue.record()?);
    assert!(!event.is_complete()?);
    assert!(!event.wait_timeout(Duration::ZERO)?);
    assert!(!event.wait_timeout(Duration::from_millis(1))?);
    assert!(gate.open_during(|| event.wait_timeout(Duration::MAX))??);
    assert!(event.is_complete()? && event.wait_timeout(Duration::ZERO)?);
    Ok(())
}

fn pending_future_is_woken_once(device: &Device) -> Outcome {
    struct Task(AtomicUsize, mpsc::Sender<()>);
    impl Wake for Task {
        fn wake(self: Arc<Self>) {
            self.0.fetch_add(1, Ordering::SeqCst);
            self.1.send(()).unwrap();
        }
    }
    let queue = device.queue()?;
    let (gate, event) = (Gate::hold(&queue)?, queue.record()?);
    let (sender, woken) = mpsc::channel();
    let task = Arc::new(Task(AtomicUsize::new(0), sender));
    let mut future = pin!(event.clone());
    // Only the latest waker counts.
    for waker in [Waker::noop(), &task.clone().into()] {
        assert!(
            future
                .as_mut()
                .poll(&mut Context::from_waker(waker))
                .is_pending()
        );
    }
    gate.open()?;
    woken.recv()?;
    assert!(event.is_complete()?);
    pollster::block_on(future)?;
    assert_eq!(task.0.load(Ordering::SeqCst), 1);
    Ok(())
}

fn event_does_not_wait_for_later_work(device: &Device) -> Outcome {
    let ways: [fn(&Event, &Event) -> Outcome; 6] = [
        |_, event| Ok(event.wait()?),
        |_, event| Ok(event.wait_timeout(Duration::MAX).map(drop)?),
        |_, event| Ok(pollster::block_on(event.clone())?),
        |start, event| Ok(event.since(start).map(drop)?),
        |_, event| {
            while !event.is_complete()? {
                std::thread::yield_now();
            }
            Ok(())
        },
        |_, event| {
            let (sender, called) = mpsc::channel();
            event.on_complete(move |outcome| sender.send(outcome).unwrap())?;
            Ok(called.recv()??)
        },
    ];
    let queue = device.queue_with(QueueOptions::new().timing(true))?;
    let mut buffer = queue.zeros(1)?;
    let mut graph = queue.graph(|queue| store(queue, 0, &mut buffer))?;
    for wait in ways {
        let start = queue.record()?;
        store(&queue, 0, &mut buffer)?;
        graph.replay((&mut buffer,))?;
        let event = queue.record()?;
        let gate = Gate::hold(&queue)?;
        store(&queue, 0, &mut buffer)?;
        graph.replay((&mut buffer,))?;
        // A thread that sleeps on a later event must not be the one to watch this.
        queue.record()?.on_complete(drop)?;
        wait(&start, &event)?;
        gate.open()?;
    }
    Ok(())
}

fn host_access_does_not_wait_for_later_work(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut buffer, mut pinned) = (queue.zeros(1)?, queue.pinned::<u32>(1)?);
    let shares = device.properties().shared_buffers;
    let mut shared = shares.then(|| queue.shared(1)).transpose()?;
    // Both gates, so that the work is still pending while more events than are kept at hand follow.
    let first = Gate::hold(&queue)?;
    store(&queue, 0, &mut buffer)?;
    queue.copy(&buffer, &mut pinned)?;
    let (waited, awaited) = (
        queue.download_async(&buffer)?,
        queue.download_async(&buffer)?,
    );
    (shared.iter_mut()).try_for_each(|shared| store(&queue, 0, shared))?;
    let second = Gate::hold(&queue)?;
    for _ in 0..100 {
        store(&queue, 0, &mut buffer)?;
        queue.record()?;
    }
    first.open()?;
    assert_eq!(*pinned.host()?, [1]);
    assert_eq!(waited.wait()?, [1]);
    assert_eq!(pollster::block_on(awaited)?, [1]);
    if let Some(shared) = &mut shared {
        assert_eq!(*shared.host_mut()?, [1]);
    }
    second.open()
}

fn event_does_not_wait_for_a_thread_that_is_queueing(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.zeros(1)?;
    store(&queue, 0, &mut buffer)?;
    let event = queue.record()?;
    let (launched, gate) = (AtomicUsize::new(0), Gate::hold(&queue)?);
    std::thread::scope(|scope| {
        // More launches than most drivers take without blocking.
        let launcher = scope.spawn(|| {
            (0..5000).try_for_each(|_| {
                launched.fetch_add(1, Ordering::Relaxed);
                store(&queue, 0, &mut buffer)
            })
        });
        let mut seen = 0;
        while seen == 0 || seen != launched.load(Ordering::Relaxed) {
            seen = launched.load(Ordering::Relaxed);
            std::thread::sleep(Duration::from_millis(20));
        }
        event.wait()?;
        gate.open()?;
        Ok(launcher.join().unwrap()?)
    })
}

fn queueing_does_not_wait(device: &Device) -> Outcome {
    // A GPU's driver blocks once about a thousand commands are pending.
    let rounds = if device.runtime() == Runtime::Cpu {
        2000
    } else {
        40
    };
    let queue = device.queue()?;
    let (mut buffer, mut pinned) = (queue.zeros(2)?, queue.pinned::<u32>(2)?);
    let mut graph = queue.graph(|queue| store(queue, 1, &mut buffer))?;
    let (mut downloads, gate) = (Vec::new(), Gate::hold(&queue)?);
    for round in 0..rounds {
        queue.write_async([round, 0], &mut buffer)?;
        store(&queue, 1, &mut buffer)?;
        graph.replay((&mut buffer,))?;
        queue.copy(&buffer, &mut pinned)?;
        drop(queue.zeros::<u32>(1)?);
        downloads.push(queue.download_async(&buffer)?);
    }
    gate.open()?;
    for (round, download) in (0..).zip(downloads) {
        assert_eq!(download.wait()?, [round, 1]);
    }
    Ok(())
}

fn write_async_is_one_command_to_the_driver(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.upload(&[0u32])?;
    queue.write_async([1], &mut buffer)?;
    let gate = Gate::hold(&queue)?;
    // Twice as many commands would fill the queue of NVIDIA's OpenCL.
    for round in 1..=700 {
        queue.write_async([round], &mut buffer)?;
    }
    gate.open()?;
    assert_eq!(queue.download(&buffer)?, [700]);
    Ok(())
}

fn times_lie_within_what_the_host_saw(device: &Device) -> Outcome {
    let queue = device.queue_with(QueueOptions::new().timing(true))?;
    let clock = Instant::now();
    let start = queue.record()?;
    let _busy = keep_busy(&queue)?;
    let end = queue.record()?;
    let took = end.since(&start)?;
    assert!(
        took > Duration::ZERO && took <= clock.elapsed().mul_f32(1.1),
        "{took:?} of {:?}",
        clock.elapsed()
    );
    assert_eq!(start.since(&end)?, Duration::ZERO);
    assert_error(
        device.queue()?.record()?.since(&start),
        ErrorKind::InvalidArgument,
        &["timing"],
    );
    Ok(())
}

fn write_async_does_not_wait_for_room_in_the_pool(device: &Device) -> Outcome {
    let (queue, data) = (device.queue()?, vec![1u8; 16 << 20]);
    let mut buffer = queue.zeros(data.len())?;
    let gate = Gate::hold(&queue)?;
    // More than a pool keeps.
    (0..10).try_for_each(|_| queue.write_async(&data, &mut buffer))?;
    gate.open()?;
    assert_eq!(queue.download(buffer.slice(..1)?)?, [1]);
    Ok(())
}

fn queue_waits_for_the_event_of_a_held_queue(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for other in [device.clone(), Runtime::Cpu.devices()?.remove(0)] {
        let theirs = other.queue()?;
        let (gate, event) = (Gate::hold(&theirs)?, theirs.record()?);
        gate.open_during(|| {
            queue.wait_for(&event)?;
            queue.wait_for(&queue.record()?)?;
            queue.wait()
        })??;
        assert!(event.is_complete()?, "{other}");
    }
    Ok(())
}

fn queue_waits_for_an_event_of_any_device(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for other in Device::all()? {
        let theirs = other.queue()?;
        let _busy = keep_busy(&theirs)?;
        let event = theirs.record()?;
        queue.wait_for(&event)?;
        queue.wait()?;
        assert!(event.is_complete()?, "{other}");
    }
    Ok(())
}

fn every_priority_gives_a_working_queue(device: &Device) -> Outcome {
    for priority in [Priority::Low, Priority::Normal, Priority::High] {
        let queue = device.queue_with(QueueOptions::new().priority(priority))?;
        assert_eq!(queue.download(&queue.upload(&[1u8, 2])?)?, [1, 2]);
    }
    Ok(())
}
