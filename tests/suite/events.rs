//! Events, futures and callbacks.

use std::pin::pin;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::task::{Context, Wake, Waker};
use std::time::{Duration, Instant};

use kernarg::{Device, ErrorKind, Event, Priority, Queue, QueueOptions};
use kernarg_tests::{Case, Outcome, assert_error, device_cases};

use crate::ordering::{hold_up, keep_busy};

pub fn cases() -> Vec<Case> {
    device_cases![
        time_out_returns_before_the_work_is_done,
        pending_future_is_woken_once,
        callbacks_run_in_order_and_may_use_the_queue,
        panicking_callback_does_not_stop_the_next,
        times_lie_within_what_the_host_saw,
        queue_waits_for_an_event_of_any_device,
        every_priority_gives_a_working_queue,
    ]
}

/// Holds `queue` up for longer and longer, until `probe` catches the event after that pending.
fn catch_pending(queue: &Queue, probe: impl Fn(&Event) -> Outcome<bool>) -> Outcome {
    if queue.device().properties().kind == kernarg::DeviceKind::Simulator {
        return Err(kernarg_tests::skip("a simulator runs work as it is queued"));
    }
    for milliseconds in [50, 200, 800, 3000] {
        let _busy = hold_up(queue, milliseconds)?;
        if probe(&queue.record()?)? {
            return Ok(());
        }
    }
    Err(kernarg_tests::skip(
        "the runtime ran the work before it returned",
    ))
}

fn time_out_returns_before_the_work_is_done(device: &Device) -> Outcome {
    catch_pending(&device.queue()?, |event| {
        let pending = !event.is_complete()? && !event.wait_timeout(Duration::from_millis(1))?;
        assert!(event.wait_timeout(Duration::MAX)?);
        assert!(event.is_complete()? && event.wait_timeout(Duration::ZERO)?);
        Ok(pending)
    })
}

fn pending_future_is_woken_once(device: &Device) -> Outcome {
    struct Task(AtomicUsize, mpsc::Sender<()>);
    impl Wake for Task {
        fn wake(self: Arc<Self>) {
            self.0.fetch_add(1, Ordering::SeqCst);
            self.1.send(()).unwrap();
        }
    }
    catch_pending(&device.queue()?, |event| {
        let (sender, woken) = mpsc::channel();
        let task = Arc::new(Task(AtomicUsize::new(0), sender));
        let mut future = pin!(event.clone());
        let _ = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()));
        // Only the latest waker counts.
        if future
            .as_mut()
            .poll(&mut Context::from_waker(&task.clone().into()))
            .is_ready()
        {
            return Ok(false);
        }
        woken.recv_timeout(Duration::from_secs(120))?;
        assert!(event.is_complete()?);
        pollster::block_on(future)?;
        assert_eq!(task.0.load(Ordering::SeqCst), 1);
        Ok(true)
    })
}

fn callbacks_run_in_order_and_may_use_the_queue(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (sender, results) = mpsc::channel();
    let _busy = keep_busy(&queue)?;
    for step in 0..20u32 {
        let mut buffer = queue.zeros::<u32>(1)?;
        queue.fill(&mut buffer, step)?;
        let (sender, handle) = (sender.clone(), queue.clone());
        queue.record()?.on_complete(move |result| {
            let read = result.and_then(|()| handle.download(&buffer));
            drop((buffer, handle));
            sender.send(read).unwrap();
        })?;
    }
    drop(sender);
    assert_eq!(
        results.iter().collect::<Result<Vec<_>, _>>()?.concat(),
        (0..20).collect::<Vec<_>>()
    );
    Ok(())
}

fn panicking_callback_does_not_stop_the_next(device: &Device) -> Outcome {
    let event = device.queue()?.record()?;
    let (sender, results) = mpsc::channel();
    event.on_complete(|_| std::panic::resume_unwind(Box::new("a callback's own bug")))?;
    event.on_complete(move |result| sender.send(result).unwrap())?;
    Ok(results.recv_timeout(Duration::from_secs(120))??)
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

fn queue_waits_for_an_event_of_any_device(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for other in Device::all()? {
        let theirs = other.queue()?;
        let _busy = keep_busy(&theirs)?;
        let event = theirs.record()?;
        queue.wait_for(&event)?;
        queue.wait_for(&queue.record()?)?;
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
