//! What a test can ask of the simulator.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use kernarg_harness::{Outcome, cases};
use kernarg_hsa_sim_control::{Call, Expect, Live, Simulator};

use crate::rocr::{
    self, BARRIER_AND, Packet, Runtime, basic, call, eventually, get, must, signal, value, wait,
};
use crate::{lawful, play, violation};

const OUT_OF_RESOURCES: u32 = 0x1008;

cases![lawful, play =>
    an_expected_memory_fault_reaches_the_handler_and_stops_its_gpu,
    an_expected_queue_error_reaches_the_callback,
    a_trap_reaches_the_callback_unasked,
    live_objects_are_counted,
    the_chosen_calls_fail,
    a_failed_open_means_no_gpu,
    vram_is_finite_and_free_until_touched,
    a_pause_holds_packets_back,
];

cases![violation, play => expecting_one_kind_excuses_no_other("freed or unlocked")];

fn simulator() -> &'static Simulator {
    Simulator::find().expect("the simulator")
}

fn an_expected_memory_fault_reaches_the_handler_and_stops_its_gpu() -> Outcome {
    /// The event is its type, the agent, the address and the reason.
    extern "C" fn on_event(event: &[u64; 3], seen: &[AtomicU64; 2]) -> u32 {
        seen[0].store(event[1], SeqCst);
        seen[1].store(event[2], SeqCst);
        0
    }
    static SEEN: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];
    let (runtime, module, queue) = basic()?;
    simulator().expect(Expect::MemoryFault);
    must!(hsa_amd_register_system_event_handler(
        on_event as *const (),
        &raw const SEEN
    ));
    let done = signal(2);
    queue.submit(Packet {
        signal: done,
        ..module.packet("copy", 1, runtime.kernargs(&[runtime.vram(4), 0x7000]))
    });
    eventually(|| SEEN[1].load(SeqCst) == 0x7000);
    assert_eq!(SEEN[0].load(SeqCst), runtime.gpus[0]);

    runtime.queue(0).submit(Packet {
        signal: done,
        ..Packet::barrier(BARRIER_AND, [0, 0])
    });
    runtime.queue(1).run(Packet::barrier(BARRIER_AND, [0, 0]));
    must!(hsa_queue_destroy(queue.handle));
    assert_eq!((value(done), simulator().totals().faults), (2, 1));
    Ok(())
}

fn an_expected_queue_error_reaches_the_callback() -> Outcome {
    let (runtime, module, _) = basic()?;
    simulator().expect(Expect::QueueError);
    let good = module.packet("trap", 1, 0);
    let errors = [
        (Packet { header: 9, ..good }, 0x1009),
        (
            Packet {
                dimensions: 0,
                ..good
            },
            0x100d,
        ),
        (
            Packet {
                lds_size: 1 << 20,
                ..good
            },
            0x1003,
        ),
        (Packet { code: 0, ..good }, 0x1010),
        (
            Packet {
                group: [2048, 1, 1],
                ..good
            },
            0x1001,
        ),
        (
            Packet {
                private_size: 1 << 20,
                ..good
            },
            OUT_OF_RESOURCES,
        ),
    ];
    for (packet, status) in errors {
        let queue = runtime.queue(0);
        queue.submit(packet);
        eventually(|| queue.error.load(SeqCst) != 0);
        assert_eq!(queue.error.load(SeqCst), status);
        must!(hsa_queue_destroy(queue.handle));
    }
    Ok(())
}

fn a_trap_reaches_the_callback_unasked() -> Outcome {
    let (_runtime, module, queue) = basic()?;
    queue.submit(module.packet("trap", 1, 0));
    eventually(|| queue.error.load(SeqCst) != 0);
    assert_eq!(queue.error.load(SeqCst), 0x1016);
    Ok(())
}

fn expecting_one_kind_excuses_no_other() -> Outcome {
    crate::tools::needs_own_thunk()?;
    let (runtime, module, queue) = basic()?;
    simulator().expect(Expect::QueueError);
    let freed = runtime.vram(4);
    must!(hsa_amd_memory_pool_free(freed));
    queue.run(module.packet("copy", 1, runtime.kernargs(&[freed, freed])));
    Ok(())
}

fn live_objects_are_counted() -> Outcome {
    crate::tools::needs_own_thunk()?;
    let (runtime, ..) = basic()?;
    let before = simulator().live();
    let bytes = [0u8; 100];
    let (memory, signal) = (runtime.vram(8192), signal(0));
    get!(hsa_amd_memory_lock(bytes.as_ptr(), bytes.len(), 0, 0));
    let more = Live {
        allocations: before.allocations + 1,
        vram_bytes: before.vram_bytes + 8192,
        locks: before.locks + 1,
        signals: before.signals + 1,
        events: before.events + 1,
        ..before
    };
    assert_eq!(simulator().live(), more);
    let queue = runtime.queue(0);
    assert_eq!(simulator().live().queues, before.queues + 1);

    must!(hsa_queue_destroy(queue.handle));
    must!(hsa_amd_memory_unlock(bytes.as_ptr()));
    must!(hsa_signal_destroy(signal));
    must!(hsa_amd_memory_pool_free(memory));
    assert_eq!(
        simulator().live(),
        Live {
            events: more.events,
            ..before
        }
    );
    Ok(())
}

fn try_allocate(runtime: &Runtime, size: u64) -> Result<u64, u32> {
    let mut address = 0u64;
    match call!(hsa_amd_memory_pool_allocate(
        runtime.vram_pools[0],
        size,
        0,
        &raw mut address
    )) as u32
    {
        0 => Ok(address),
        status => Err(status),
    }
}

fn the_chosen_calls_fail() -> Outcome {
    let runtime = Runtime::start()?;
    simulator().fail(Call::Allocate, 1, 2);
    assert_eq!(
        [4; 3].map(|size| try_allocate(&runtime, size).err()),
        [None, Some(OUT_OF_RESOURCES), None]
    );
    assert_eq!(simulator().totals().failed_calls, 2);
    Ok(())
}

fn a_failed_open_means_no_gpu() -> Outcome {
    rocr::require()?;
    simulator().fail(Call::Open, 0, 1);
    assert_eq!(call!(hsa_init()) as u32, OUT_OF_RESOURCES);
    Ok(())
}

fn vram_is_finite_and_free_until_touched() -> Outcome {
    let runtime = Runtime::start()?;
    let large = try_allocate(&runtime, 6 << 30).unwrap();
    assert_eq!(try_allocate(&runtime, 3 << 30), Err(OUT_OF_RESOURCES));
    let (far, mut word) = (large + (5 << 30), 0u32);
    must!(hsa_amd_memory_fill(far, 7, 1));
    must!(hsa_memory_copy(&raw mut word, far, 4));
    assert_eq!(word, 7);
    let resident_pages: u64 = std::fs::read_to_string("/proc/self/statm")?
        .split(' ')
        .nth(1)
        .unwrap()
        .parse()?;
    assert!(resident_pages < 1 << 16);
    must!(hsa_amd_memory_pool_free(large));
    assert!(try_allocate(&runtime, 3 << 30).is_ok());
    Ok(())
}

fn a_pause_holds_packets_back() -> Outcome {
    let queue = Runtime::start()?.queue(0);
    let (paused, done) = (simulator().pause(), signal(1));
    queue.submit(Packet {
        signal: done,
        ..Packet::barrier(BARRIER_AND, [0, 0])
    });
    std::thread::sleep(std::time::Duration::from_millis(30));
    assert_eq!(simulator().totals().barriers, 0);
    drop(paused);
    wait(done);
    assert_eq!(simulator().totals().barriers, 1);
    Ok(())
}
