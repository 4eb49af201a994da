//! One client for each rule, which breaks it.

use kernarg_harness::{Outcome, cases};

use crate::rocr::{
    self, ACQUIRE_AGENT, ACQUIRE_SYSTEM, BARRIER_AND, DISPATCH, FENCED, IN_ORDER, Packet,
    RELEASE_AGENT, RELEASE_SYSTEM, Runtime, basic, call, get, host, must, signal, wait,
};
use crate::{play, violation};

cases![violation, play =>
    an_unknown_packet_type_fails("no such packet type"),
    an_unknown_fence_scope_fails("no fence scope 3"),
    reserved_header_bits_fail("reserved bits"),
    ringing_before_publishing_fails("whose header is invalid"),
    ringing_beyond_the_write_index_fails("but the write index is 0"),
    overrunning_the_ring_fails("while the ring is full"),
    changing_a_published_packet_fails("changed after it was published"),
    an_empty_grid_fails("does not have 1 dimensions"),
    an_oversized_group_fails("is too large"),
    too_much_group_memory_fails("are too many"),
    a_null_kernel_fails("is not a kernel object"),
    a_short_private_segment_fails("the private segment has 0 bytes"),
    misaligned_kernargs_fail("not aligned to 16 bytes"),
    kernargs_from_another_pool_fail("not from the kernarg pool"),
    reusing_kernargs_in_flight_fails("are reused before"),
    changing_kernargs_after_the_read_index_moves_fails("changed before their dispatch completed"),
    reading_freed_memory_fails("freed or unlocked"),
    freeing_memory_under_a_kernel_fails("freed or unlocked"),
    copying_to_freed_memory_fails("copy engine: writes 4 bytes"),
    reading_another_gpus_memory_fails("not mapped for this GPU"),
    reading_host_memory_without_access_fails("not mapped for this GPU"),
    reading_the_heap_fails("the driver does not know"),
    reading_locked_memory_by_its_host_address_fails("the host's address of locked memory"),
    running_past_an_allocation_fails("past the end of the 4096 bytes"),
    running_past_group_memory_fails("outside the 64 bytes of group memory"),
    running_past_private_memory_fails("bytes of private memory"),
    running_destroyed_code_fails("kernel object: reads"),
    destroying_an_awaited_signal_fails("a signal was destroyed"),
    a_dependent_dispatch_without_the_barrier_bit_fails("the barrier bit is clear"),
    reading_an_upload_without_a_system_acquire_fails("no acquire fence of System scope"),
    downloading_without_a_system_release_fails("no release fence of System scope"),
    an_unknown_instruction_fails_by_name("unknown instruction `v_cubeid_f32"),
];

/// Runs a correct copy of 64 words after `spoil` has changed its packet.
fn spoiled(spoil: impl FnOnce(&Runtime, &mut Packet)) -> Outcome {
    let (runtime, module, queue) = basic()?;
    let mut packet = module.packet(
        "copy",
        64,
        runtime.kernargs(&[runtime.vram(4096), runtime.vram(4096)]),
    );
    spoil(&runtime, &mut packet);
    queue.run(packet);
    Ok(())
}

fn copy_from(source: impl FnOnce(&Runtime) -> u64) -> Outcome {
    spoiled(|runtime, packet| host::<u64>(packet.kernargs, 2)[1] = source(runtime))
}

fn run(kernel: &str, kernargs: impl FnOnce(&Runtime) -> [u64; 2]) -> Outcome {
    let (runtime, module, queue) = basic()?;
    queue.run(module.packet(kernel, 1, runtime.kernargs(&kernargs(&runtime))));
    Ok(())
}

/// Starts a kernel that runs until `interfere`, which gets its flags and its packet, is done.
fn under_a_kernel(interfere: impl FnOnce(&rocr::Queue, u64, Packet)) -> Outcome {
    let (runtime, module, queue) = basic()?;
    let flags = runtime.buffer(&[0u32; 2]);
    let packet = Packet {
        signal: signal(1),
        ..module.packet("spin", 1, runtime.kernargs(&[flags]))
    };
    queue.submit(packet);
    rocr::eventually(|| host::<u32>(flags, 1) == [1]);
    interfere(&queue, flags, packet);
    wait(packet.signal);
    Ok(())
}

fn an_unknown_packet_type_fails() -> Outcome {
    spoiled(|_, packet| packet.header = 9)
}

fn an_unknown_fence_scope_fails() -> Outcome {
    spoiled(|_, packet| packet.header |= ACQUIRE_AGENT)
}

fn reserved_header_bits_fail() -> Outcome {
    spoiled(|_, packet| packet.header |= 1 << 15)
}

fn ringing_before_publishing_fails() -> Outcome {
    spoiled(|_, packet| packet.header = 1)
}

fn ringing_beyond_the_write_index_fails() -> Outcome {
    Runtime::start()?.queue(0).ring(0);
    wait(signal(1));
    Ok(())
}

fn overrunning_the_ring_fails() -> Outcome {
    let queue = Runtime::start()?.queue(0);
    let gate = queue.gate();
    for _ in 0..64 {
        let index = queue.reserve();
        queue.write(index, Packet::barrier(BARRIER_AND, [gate, 0]));
        queue.ring(index);
    }
    wait(gate);
    Ok(())
}

fn changing_a_published_packet_fails() -> Outcome {
    let queue = Runtime::start()?.queue(0);
    let [gate, first_done, done] = [1; 3].map(signal);
    let packet = Packet {
        signal: done,
        ..Packet::barrier(BARRIER_AND, [gate, 0])
    };
    queue.write(
        queue.reserve(),
        Packet {
            signal: first_done,
            ..Packet::barrier(BARRIER_AND, [0, 0])
        },
    );
    queue.submit(packet);
    wait(first_done);
    queue.write(1, Packet { spare: 1, ..packet });
    call!(hsa_signal_store_screlease(gate, 0));
    wait(done);
    Ok(())
}

fn an_empty_grid_fails() -> Outcome {
    spoiled(|_, packet| packet.grid[0] = 0)
}

fn an_oversized_group_fails() -> Outcome {
    spoiled(|_, packet| packet.group[0] = 1025)
}

fn too_much_group_memory_fails() -> Outcome {
    spoiled(|_, packet| packet.lds_size = 65537)
}

fn a_null_kernel_fails() -> Outcome {
    spoiled(|_, packet| packet.code = 0)
}

fn a_short_private_segment_fails() -> Outcome {
    let (runtime, module, queue) = basic()?;
    queue.run(Packet {
        private_size: 0,
        ..module.packet(
            "use_private_memory",
            1,
            runtime.kernargs(&[runtime.vram(4), 0]),
        )
    });
    Ok(())
}

fn misaligned_kernargs_fail() -> Outcome {
    spoiled(|_, packet| packet.kernargs += 8)
}

fn kernargs_from_another_pool_fail() -> Outcome {
    spoiled(|runtime, packet| packet.kernargs = runtime.buffer(host::<u64>(packet.kernargs, 2)))
}

fn reusing_kernargs_in_flight_fails() -> Outcome {
    under_a_kernel(|queue, flags, packet| {
        queue.submit(packet);
        host::<u32>(flags, 2)[1] = 1;
        wait(signal(1));
    })
}

fn changing_kernargs_after_the_read_index_moves_fails() -> Outcome {
    under_a_kernel(|queue, flags, packet| {
        assert_eq!(queue.read_index(), 1);
        host::<u64>(packet.kernargs, 1)[0] = 0;
        host::<u32>(flags, 2)[1] = 1;
    })
}

fn freed(runtime: &Runtime) -> u64 {
    let [address, _next] = [4096; 2].map(|size| runtime.vram(size));
    must!(hsa_amd_memory_pool_free(address));
    runtime.vram(4096);
    address
}

fn reading_freed_memory_fails() -> Outcome {
    crate::tools::needs_own_thunk()?;
    copy_from(freed)
}

fn freeing_memory_under_a_kernel_fails() -> Outcome {
    crate::tools::needs_own_thunk()?;
    under_a_kernel(|_, flags, _| must!(hsa_amd_memory_pool_free(flags)))
}

fn copying_to_freed_memory_fails() -> Outcome {
    crate::tools::needs_own_thunk()?;
    let runtime = Runtime::start()?;
    runtime.copy(
        (freed(&runtime), runtime.gpus[0]),
        (runtime.buffer(&[0u32]), runtime.cpu),
        4,
    );
    Ok(())
}

fn reading_another_gpus_memory_fails() -> Outcome {
    copy_from(|runtime| runtime.allocate(runtime.vram_pools[1], 256))
}

fn reading_host_memory_without_access_fails() -> Outcome {
    copy_from(|runtime| runtime.allocate(runtime.fine_pool, 256))
}

fn reading_the_heap_fails() -> Outcome {
    copy_from(|_| vec![0u32; 64].leak().as_ptr() as u64)
}

fn reading_locked_memory_by_its_host_address_fails() -> Outcome {
    copy_from(|_| {
        let pointer = vec![0u32; 64].leak().as_ptr() as u64;
        assert_ne!(get!(hsa_amd_memory_lock(pointer, 256, 0, 0)), pointer);
        pointer
    })
}

fn running_past_an_allocation_fails() -> Outcome {
    spoiled(|_, packet| packet.grid[0] = 1025)
}

fn running_past_group_memory_fails() -> Outcome {
    run("use_group_memory", |_| [16, 0])
}

fn running_past_private_memory_fails() -> Outcome {
    run("use_private_memory", |runtime| [runtime.vram(4), 32])
}

fn running_destroyed_code_fails() -> Outcome {
    let (runtime, module, queue) = basic()?;
    let packet = module.packet("use_group_memory", 1, runtime.kernargs(&[0]));
    queue.run(packet);
    must!(hsa_executable_destroy(module.executable));
    queue.run(packet);
    Ok(())
}

fn destroying_an_awaited_signal_fails() -> Outcome {
    let queue = Runtime::start()?.queue(0);
    let never = signal(1);
    must!(hsa_signal_destroy(queue.gate()));
    wait(never);
    Ok(())
}

fn a_dependent_dispatch_without_the_barrier_bit_fails() -> Outcome {
    let (runtime, module, queue) = basic()?;
    let [a, b, c] = [256; 3].map(|size| runtime.vram(size));
    queue.write(
        queue.reserve(),
        module.packet("copy", 64, runtime.kernargs(&[b, a])),
    );
    queue.run(Packet {
        header: DISPATCH | FENCED & !IN_ORDER,
        ..module.packet("copy", 64, runtime.kernargs(&[c, b]))
    });
    Ok(())
}

/// An upload, a dispatch with these fences, and a download.
fn round_trip(fences: u16) -> Outcome {
    let (runtime, module, queue) = basic()?;
    let (staging, from, to) = (
        (runtime.buffer(&[0u32; 64]), runtime.cpu),
        runtime.vram(256),
        runtime.vram(256),
    );
    runtime.copy((from, runtime.gpus[0]), staging, 256);
    queue.run(Packet {
        header: DISPATCH | fences,
        ..module.packet("copy", 64, runtime.kernargs(&[to, from]))
    });
    runtime.copy(staging, (to, runtime.gpus[0]), 256);
    Ok(())
}

fn reading_an_upload_without_a_system_acquire_fails() -> Outcome {
    round_trip(ACQUIRE_AGENT | RELEASE_SYSTEM)
}

fn downloading_without_a_system_release_fails() -> Outcome {
    round_trip(ACQUIRE_SYSTEM | RELEASE_AGENT)
}

fn an_unknown_instruction_fails_by_name() -> Outcome {
    crate::tools::output(std::process::Command::new("llvm-mc-19").arg("--version"))?;
    run("unknown", |_| [0, 0])
}
