//! The user's code on kernarg's threads: callbacks and wakers.

use std::pin::Pin;
use std::sync::{Arc, Barrier, Mutex, mpsc};
use std::task::{Context, Wake, Waker};
use std::time::Duration;

use kernarg::{Device, Event, Queue};
use kernarg_tests::{Outcome, cases, each_device, skip};

use crate::held::{self, Gate, store};
use crate::ordering::queues;

cases![held::start, held::play =>
    callbacks_run_in_order_and_may_use_the_queue,
    callback_and_waker_may_wait_in_any_way,
    blocked_callback_delays_no_future,
    callbacks_of_many_queues_may_wait_for_each_other,
    callback_may_drop_the_last_handles,
    futures_share_a_few_threads,
    future_is_woken_while_many_other_queues_are_held,
];

cases![each_device =>
    callback_may_add_the_next,
    panicking_callback_does_not_stop_the_next,
];

/// A task that is run by whoever wakes it.
struct Inline(Mutex<Option<Box<dyn FnOnce() + Send>>>);

impl Wake for Inline {
    fn wake(self: Arc<Self>) {
        let task = self.0.lock().unwrap().take();
        task.expect("a future is woken once")();
    }
}

fn on_wake(event: &mut Event, task: impl FnOnce() + Send + 'static) {
    let waker = Waker::from(Arc::new(Inline(Mutex::new(Some(Box::new(task))))));
    assert!(
        Pin::new(event)
            .poll(&mut Context::from_waker(&waker))
            .is_pending()
    );
}

fn callbacks_run_in_order_and_may_use_the_queue(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (sender, results) = mpsc::channel();
    let gate = Gate::hold(&queue)?;
    for step in 0..20u32 {
        let mut buffer = queue.zeros::<u32>(1)?;
        queue.fill(&mut buffer, step)?;
        let (sender, handle) = (sender.clone(), queue.clone());
        queue.record()?.on_complete(move |result| {
            // Long enough for another thread to start the next, if it were allowed to.
            std::thread::sleep(Duration::from_millis(if step == 3 { 30 } else { 0 }));
            let read = result.and_then(|()| handle.download(&buffer));
            drop((buffer, handle));
            sender.send(read).unwrap();
        })?;
    }
    drop(sender);
    let results = gate.open_during(move || results.iter().collect::<Result<Vec<_>, _>>())??;
    assert_eq!(results.concat(), Vec::from_iter(0..20));
    Ok(())
}

fn callback_and_waker_may_wait_in_any_way(device: &Device) -> Outcome {
    let ways: [fn(&Queue) -> kernarg::Result<()>; 5] = [
        Queue::wait,
        |queue| queue.record()?.wait(),
        |queue| queue.record()?.wait_timeout(Duration::MAX).map(drop),
        |queue| pollster::block_on(queue.record()?),
        |queue| pollster::block_on(queue.download_async(&queue.zeros::<u32>(1)?)?).map(drop),
    ];
    let queue = device.queue()?;
    for (wait, is_waker) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let (first, mut event) = (Gate::hold(&queue)?, queue.record()?);
        let second = Gate::hold(&queue)?;
        let (handle, (sender, progress)) = (queue.clone(), mpsc::channel());
        let task = move || {
            sender.send(Ok(())).unwrap();
            let outcome = wait(&handle);
            drop(handle);
            sender.send(outcome).unwrap();
        };
        match is_waker {
            true => on_wake(&mut event, task),
            false => event.on_complete(|_| task())?,
        }
        first.open()?;
        progress.recv()??;
        second.open_during(move || progress.recv())???;
    }
    Ok(())
}

fn blocked_callback_delays_no_future(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (gate, (sender, woken)) = (Gate::hold(&queue)?, mpsc::channel());
    let (done, ended) = mpsc::channel();
    queue
        .record()?
        .on_complete(move |_| done.send(woken.recv()).unwrap())?;
    let mut later = queue.record()?;
    on_wake(&mut later, move || sender.send(()).unwrap());
    gate.open()?;
    Ok(ended.recv()??)
}

fn callbacks_of_many_queues_may_wait_for_each_other(device: &Device) -> Outcome {
    let queues = queues(device, 12)?;
    let all = Arc::new(Barrier::new(queues.len() + 1));
    for queue in &queues {
        let all = all.clone();
        queue.record()?.on_complete(move |_| _ = all.wait())?;
    }
    all.wait();
    Ok(())
}

fn callback_may_drop_the_last_handles(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = kernarg::Pool::new(device)?.zeros(&queue, 1)?;
    let event = queue.record()?;
    let gate = Gate::hold(&queue)?;
    store(&queue, 0, &mut buffer)?;
    let (sender, dropped) = mpsc::channel();
    gate.open_during(move || {
        event.on_complete(move |outcome| {
            drop((buffer, queue));
            sender.send(outcome).unwrap();
        })?;
        Ok(dropped.recv()??)
    })?
}

/// How many threads this process has.
fn threads() -> Outcome<usize> {
    let tasks = std::fs::read_dir("/proc/self/task");
    Ok(tasks
        .map_err(|_| skip("the system does not list threads"))?
        .count())
}

fn futures_share_a_few_threads(device: &Device) -> Outcome {
    for (count, each) in [(1, 300), (60, 5)] {
        let queues = queues(device, count)?;
        let (gate, held) = (Gate::hold(&queues[0])?, queues[0].record()?);
        let mut events = Vec::new();
        for queue in &queues {
            queue.wait_for(&held)?;
            for _ in 0..each {
                events.push(queue.record()?);
            }
        }
        let (before, (sender, woken)) = (threads()?, mpsc::channel());
        for event in events.iter_mut().rev() {
            let sender = sender.clone();
            on_wake(event, move || sender.send(()).unwrap());
        }
        let more = threads()?.saturating_sub(before);
        assert!(more <= 5, "{more} threads for {count} queues");
        gate.open()?;
        assert_eq!(woken.iter().take(events.len()).count(), events.len());
        events.into_iter().try_for_each(pollster::block_on)?;
    }
    Ok(())
}

fn future_is_woken_while_many_other_queues_are_held(device: &Device) -> Outcome {
    // These are of the cpu device, so that they share no hardware with the one that must get on.
    let others = queues(&kernarg::Runtime::Cpu.devices()?[0], 10)?;
    let (gate, held) = (Gate::hold(&others[0])?, others[0].record()?);
    for other in &others {
        other.wait_for(&held)?;
        other.record()?.on_complete(drop)?;
    }
    let queue = device.queue()?;
    let (own, event) = (Gate::hold(&queue)?, queue.record()?);
    own.open_during(|| pollster::block_on(event))??;
    gate.open()
}

fn callback_may_add_the_next(device: &Device) -> Outcome {
    fn count_down(queue: Queue, left: u32, sender: mpsc::Sender<u32>) -> kernarg::Result<()> {
        queue.record()?.on_complete(move |_| {
            match left {
                0 => drop(queue),
                _ => count_down(queue, left - 1, sender.clone()).unwrap(),
            }
            sender.send(left).unwrap();
        })
    }
    let (sender, counted) = mpsc::channel();
    count_down(device.queue()?, 20, sender)?;
    assert_eq!(Vec::from_iter(counted), Vec::from_iter((0..=20).rev()));
    Ok(())
}

fn panicking_callback_does_not_stop_the_next(device: &Device) -> Outcome {
    struct Bomb;
    impl Drop for Bomb {
        fn drop(&mut self) {
            std::panic::resume_unwind(Box::new("a bug in a panic's payload"));
        }
    }
    let event = device.queue()?.record()?;
    let (sender, results) = mpsc::channel();
    event.on_complete(|_| std::panic::resume_unwind(Box::new("a callback's own bug")))?;
    event.on_complete(|_| std::panic::resume_unwind(Box::new(Bomb)))?;
    event.on_complete(move |result| sender.send(result).unwrap())?;
    Ok(results.recv_timeout(Duration::from_secs(120))??)
}
