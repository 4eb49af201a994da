//! What a well-behaved client sees.

use std::time::Duration;

use kernarg_harness::{Outcome, cases};

use crate::rocr::{
    self, ACQUIRE_SYSTEM, BARRIER_AND, BARRIER_OR, DISPATCH, Packet, RELEASE_AGENT, Runtime, basic,
    call, get, host, must, signal, value, wait,
};
use crate::{lawful, play, tools};

cases![lawful, play =>
    two_gpus_are_listed_again_after_a_shutdown,
    a_million_items_are_copied_through_vram,
    a_peer_reads_memory_once_it_is_allowed,
    fills_and_copies_of_any_alignment_work,
    a_box_is_copied_by_the_copy_engine,
    a_copy_waits_for_its_dependency,
    bytes_between_a_kernels_buffers_need_no_fence,
    barriers_wait_for_all_or_any,
    dispatches_from_four_threads_keep_their_order,
    dispatches_have_timestamps,
    private_memory_too_large_to_keep_is_returned,
    destroying_a_queue_stops_an_endless_kernel,
];

fn two_gpus_are_listed_again_after_a_shutdown() -> Outcome {
    for _ in 0..2 {
        let runtime = Runtime::start()?;
        for (index, gpu) in runtime.gpus.into_iter().enumerate() {
            let text = |attribute: u32| {
                let mut name = [0u8; 64];
                must!(hsa_agent_get_info(gpu, attribute, &raw mut name));
                String::from_utf8_lossy(&name)
                    .trim_end_matches('\0')
                    .to_owned()
            };
            assert_eq!(text(0), tools::model().name());
            assert_eq!(text(0xa009), format!("Simulated GPU {index}"));
            assert_eq!(text(0xa011), format!("GPU-51d000000000000{}", index + 1));
        }
        assert_eq!(
            get!(hsa_amd_memory_pool_get_info(runtime.vram_pools[1], 2)),
            8 << 30
        );
        runtime.queue(0).run(Packet::barrier(BARRIER_AND, [0, 0]));
        must!(hsa_shut_down());
    }
    Ok(())
}

fn a_million_items_are_copied_through_vram() -> Outcome {
    let (runtime, module, queue) = basic()?;
    let input: Vec<u32> = (0..1_000_003).collect();
    let size = size_of_val(&input[..]);
    let (from, to, output) = (
        runtime.vram(size),
        runtime.vram(size),
        runtime.buffer(&vec![0u32; input.len()]),
    );
    must!(hsa_memory_copy(from, input.as_ptr(), size));
    queue.run(module.packet("copy", input.len() as u32, runtime.kernargs(&[to, from])));
    runtime.copy((output, runtime.cpu), (to, runtime.gpus[0]), size);
    assert!(host::<u32>(output, input.len()) == input);
    Ok(())
}

fn a_peer_reads_memory_once_it_is_allowed() -> Outcome {
    let (runtime, ..) = basic()?;
    let module = runtime.load(
        1,
        &tools::code_object(tools::model(), include_str!("basic.cl"), &[])?,
    )?;
    let (from, to) = (runtime.vram(256), runtime.buffer(&[0u32; 64]));
    must!(hsa_amd_memory_fill(from, 7, 64));
    must!(hsa_amd_agents_allow_access(
        2,
        runtime.gpus.as_ptr(),
        0,
        from
    ));
    runtime
        .queue(1)
        .run(module.packet("copy", 64, runtime.kernargs(&[to, from])));
    assert_eq!(host::<u32>(to, 64), [7; 64]);
    Ok(())
}

fn fills_and_copies_of_any_alignment_work() -> Outcome {
    const SIZE: usize = 200_000;
    let runtime = Runtime::start()?;
    let input: Vec<u8> = (0..SIZE).map(|index| (index % 251) as u8).collect();
    let (first, second) = (runtime.vram(SIZE), runtime.vram(SIZE));
    must!(hsa_memory_copy(first, input.as_ptr(), SIZE));
    for (from, to, length) in [(0, 0, SIZE), (1, 5, SIZE - 7), (3, 2, SIZE - 9), (8, 1, 1)] {
        must!(hsa_amd_memory_fill(second, 0x0403_0201, SIZE / 4));
        must!(hsa_memory_copy(
            second + to as u64,
            first + from as u64,
            length
        ));
        let (mut expected, mut output) = ([1u8, 2, 3, 4].repeat(SIZE / 4), vec![0u8; SIZE]);
        expected[to..][..length].copy_from_slice(&input[from..][..length]);
        must!(hsa_memory_copy(output.as_mut_ptr(), second, SIZE));
        assert!(output == expected, "from {from} to {to}");
    }
    Ok(())
}

fn a_box_is_copied_by_the_copy_engine() -> Outcome {
    let runtime = Runtime::start()?;
    let input: Vec<u8> = (0..=255).collect();
    let (from, to) = (
        [runtime.buffer(&input), 16, 64],
        [runtime.buffer(&[0u8; 256]), 8, 32],
    );
    let (from_origin, to_origin, size, done) =
        ([2u32, 1, 1], [0u32, 2, 3], [6u32, 2, 3], signal(1));
    must!(hsa_amd_memory_async_copy_rect(
        &raw const to,
        &raw const to_origin,
        &raw const from,
        &raw const from_origin,
        &raw const size,
        runtime.gpus[0],
        1,
        0,
        0,
        done
    ));
    wait(done);
    let mut expected = [0u8; 256];
    for (y, z) in (0..2).flat_map(|y| (0..3).map(move |z| (y, z))) {
        expected[(y + 2) * 8 + (z + 3) * 32..][..6]
            .copy_from_slice(&input[2 + (y + 1) * 16 + (z + 1) * 64..][..6]);
    }
    assert_eq!(host::<u8>(to[0], 256), expected);
    Ok(())
}

fn stays_pending(signal: u64) {
    std::thread::sleep(Duration::from_millis(30));
    assert_eq!(value(signal), 1);
}

fn bytes_between_a_kernels_buffers_need_no_fence() -> Outcome {
    let (runtime, module, queue) = basic()?;
    let (slab, staging) = (runtime.vram(4096), runtime.buffer(&[7u32; 64]));
    let between = (slab + 256, runtime.gpus[0]);
    runtime.copy(between, (staging, runtime.cpu), 256);
    queue.run(Packet {
        header: DISPATCH | ACQUIRE_SYSTEM | RELEASE_AGENT,
        ..module.packet("mark_both", 64, runtime.kernargs(&[slab, slab + 512]))
    });
    let back = runtime.buffer(&[0u32; 64]);
    runtime.copy((back, runtime.cpu), between, 256);
    assert_eq!(host::<u32>(back, 64), [7; 64]);
    Ok(())
}

fn a_copy_waits_for_its_dependency() -> Outcome {
    let runtime = Runtime::start()?;
    let (from, to, gate, done) = (
        runtime.buffer(&[1u32]),
        runtime.vram(4),
        signal(1),
        signal(1),
    );
    must!(hsa_amd_memory_async_copy(
        to,
        runtime.gpus[0],
        from,
        runtime.cpu,
        4,
        1,
        &raw const gate,
        done
    ));
    stays_pending(done);
    host::<u32>(from, 1)[0] = 2;
    call!(hsa_signal_store_screlease(gate, 0));
    wait(done);
    let mut output = 0u32;
    must!(hsa_memory_copy(&raw mut output, to, 4));
    assert_eq!(output, 2);
    Ok(())
}

fn barriers_wait_for_all_or_any() -> Outcome {
    let queue = Runtime::start()?.queue(0);
    let [first, second, any, all] = [1; 4].map(signal);
    queue.submit(Packet {
        signal: any,
        ..Packet::barrier(BARRIER_OR, [first, second])
    });
    queue.submit(Packet {
        signal: all,
        ..Packet::barrier(BARRIER_AND, [first, second])
    });
    stays_pending(any);
    call!(hsa_signal_store_screlease(second, 0));
    wait(any);
    stays_pending(all);
    call!(hsa_signal_store_screlease(first, 0));
    wait(all);
    Ok(())
}

fn dispatches_from_four_threads_keep_their_order() -> Outcome {
    const EACH: u64 = 25_000;
    let (runtime, module, queue) = basic()?;
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let counter = runtime.buffer(&[0u64]);
                let kernargs = runtime.kernargs(
                    &(0..EACH)
                        .flat_map(|turn| [counter, turn])
                        .collect::<Vec<_>>(),
                );
                let packet = Packet {
                    signal: signal(EACH as i64),
                    ..module.packet("count", 1, 0)
                };
                (0..EACH).for_each(|turn| {
                    queue.submit(Packet {
                        kernargs: kernargs + 16 * turn,
                        ..packet
                    })
                });
                wait(packet.signal);
                assert_eq!(host::<u64>(counter, 1), [EACH]);
            });
        }
    });
    Ok(())
}

fn dispatches_have_timestamps() -> Outcome {
    let (runtime, module, queue) = basic()?;
    must!(hsa_amd_profiling_set_profiler_enabled(queue.handle, 1));
    let (done, mut times) = (signal(1), [0u64; 2]);
    let before = get!(hsa_system_get_info(2));
    queue.submit(Packet {
        signal: done,
        ..module.packet("count", 1, runtime.kernargs(&[runtime.buffer(&[0u64]), 0]))
    });
    wait(done);
    must!(hsa_amd_profiling_get_dispatch_time(
        runtime.gpus[0],
        done,
        &raw mut times
    ));
    assert!(
        [before, times[0], times[1], get!(hsa_system_get_info(2))].is_sorted()
            && times[0] < times[1]
    );
    Ok(())
}

fn private_memory_too_large_to_keep_is_returned() -> Outcome {
    let (runtime, module, queue) = basic()?;
    for private_size in [128, 100_000, 100_000, 128] {
        let out = runtime.buffer(&[0u32; 64]);
        queue.run(Packet {
            private_size,
            ..module.packet("use_private_memory", 64, runtime.kernargs(&[out, 15]))
        });
        assert!(host::<u32>(out, 64).iter().copied().eq(0..64));
    }
    Ok(())
}

fn destroying_a_queue_stops_an_endless_kernel() -> Outcome {
    let (runtime, module, queue) = basic()?;
    let (flags, done) = (runtime.buffer(&[0u32; 2]), signal(1));
    queue.submit(Packet {
        signal: done,
        ..module.packet("spin", 1, runtime.kernargs(&[flags]))
    });
    rocr::eventually(|| host::<u32>(flags, 1) == [1]);
    must!(hsa_queue_destroy(queue.handle));
    assert_eq!(value(done), 1);
    Ok(())
}
