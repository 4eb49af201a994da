//! Whole programs, with each of their driver calls failing in turn.

use std::collections::BTreeSet;
use std::fs::File;

use kernarg::cuda::sys::CUresult;
use kernarg::cuda::*;
use kernarg::{Code, ErrorKind, Result, Runtime};
use kernarg_tests::{Outcome, cases};

use crate::stand_in::{assert_nothing_is_left, fail, on_stand_ins, victim};
use crate::wrappers::{add, contents, one_block};
use crate::{KERNELS, play, portable};

cases![on_stand_ins, play =>
    any_call_of_the_wrappers_may_fail,
    any_call_under_the_portable_api_may_fail,
    memory_may_run_out_at_any_call,
    the_device_may_be_lost_at_any_call,
    any_call_between_two_devices_may_fail,
];

/// The signatures of the tour's kernels, whose work the stand-in knows.
const TOUR: &str = "
    .version 6.0
    .target sm_50
    .address_size 64
    .visible .entry add(.param .u64 data, .param .u32 by) { ret; }
    .visible .entry follow(.param .u64 address) { ret; }";

/// Runs `program` with its first call failing, then its second, and so on to the last. Nothing may
/// leak, and an error must be the driver's. Gives the functions whose failure a run survived, other
/// than in a drop, which cannot tell.
fn fail_each_call(status: CUresult, program: impl Fn() -> Result<()>) -> BTreeSet<&'static str> {
    let mut survived = BTreeSet::new();
    for nth in 1.. {
        fail(nth, status, None);
        let result = program();
        let Some((function, in_drop)) = victim() else {
            fail(0, status, None);
            result.unwrap();
            assert!(nth > 20, "the program made only {nth} calls");
            break;
        };
        assert_nothing_is_left(&format!("the failure of call {nth}, {function}"));
        match result {
            Err(error) if error.vendor_code() == Some(status.0.into()) => {}
            // The pool adds its own figures to this.
            Err(error)
                if status == CUresult::CUDA_ERROR_OUT_OF_MEMORY
                    && error.kind() == ErrorKind::OutOfMemory => {}
            Err(error) => panic!("the failure of call {nth}, {function}, became {error:?}"),
            Ok(()) if in_drop => {}
            Ok(()) => drop(survived.insert(function)),
        }
    }
    survived
}

fn any_call_of_the_wrappers_may_fail() -> Outcome {
    let survived = fail_each_call(CUresult::CUDA_ERROR_UNKNOWN, || {
        let context = Context::primary(Device::new(0)?)?;
        compute(&context)?;
        describe_memory(&context)
    });
    assert_eq!(survived, BTreeSet::new());
    Ok(())
}

fn compute(context: &Context) -> Result<()> {
    let mut linker = Linker::new(context, JitOptions::new());
    linker.add("kernels", KERNELS.as_bytes())?;
    let module = Module::load(context, &linker.complete()?)?;
    let function = module.function("add")?;
    function.parameters()?;
    function.set_max_dynamic_shared(1 << 16)?;
    module.global("counter")?;
    let memory = DeviceMemory::from_slice(context, &[1u32, 2])?;
    let (pinned, managed) = (
        PinnedMemory::<u32>::zeroed(context, 2)?,
        ManagedMemory::<u32>::zeroed(context, 2)?,
    );
    let (start, end) = (
        Event::new(context, EventFlags::empty())?,
        Event::new(context, EventFlags::empty())?,
    );

    let arguments = [Arg::new(&10u32), memory.arg(), Arg::new(&2u32)];
    let kernel = Operation::Kernel(&function, one_block(), (&arguments).into());
    let copy = Operation::Copy {
        from: memory.as_raw(),
        to: pinned.device_pointer(),
        bytes: 8,
    };
    let mut graph = Graph::new(context)?;
    let first = unsafe { graph.add(&[], kernel)? };
    unsafe { graph.add(&[first], copy)? };
    let mut exec = graph.instantiate()?;

    // Made last and so dropped first, at which the stand-in runs what is left on it.
    let stream = Stream::new(context)?;
    managed.advise(0..2, Advice::ReadMostly(true))?;
    managed.prefetch(0..2, Location::Host, &stream)?;
    stream.record(&start)?;
    add(&stream, &function, 100, &memory)?;
    unsafe {
        stream.launch(&function, &one_block().cooperative(), &arguments)?;
        stream.memset(managed.as_raw(), Pattern::U32(7), 2)?;
        exec.update(first, kernel)?;
        exec.launch(&stream)?;
    }
    stream.record(&end)?;
    end.synchronize()?;
    end.elapsed_since(&start)?;
    assert_eq!(
        (&*pinned, &*contents(&managed)?),
        (&[121, 122][..], &[7, 7][..])
    );
    Ok(())
}

fn describe_memory(context: &Context) -> Result<()> {
    let mut growable = GrowableMemory::<u32>::reserve(context, 1 << 20)?;
    growable.grow(10)?;
    growable.grow(20_000)?;
    let memory = DeviceMemory::<f32>::zeroed(context, 4)?;
    Texture::from_memory(&memory, Sampling::new())?;
    Texture::from_array(
        &Array::from_slice(context, &[2, 2], &[0f32; 4])?,
        Sampling::new(),
    )?;
    let file = || File::open("/dev/null").unwrap().into();
    let descriptors = || std::fs::read_dir("/proc/self/fd").unwrap().count();
    let before = descriptors();
    let imports = (|| unsafe {
        DeviceMemory::<f32>::open_ipc(context, memory.ipc_handle()?, 4)?;
        ExternalSemaphore::import(context, ExternalSemaphoreKind::Binary, file())?;
        let mut buffer =
            ExternalMemory::import(context, ExternalMemoryKind::Opaque, file(), 64)?.map(16, 2)?;
        buffer.write(0, &[1u32, 2])
    })();
    assert_eq!(descriptors(), before);
    imports
}

/// Devices are listed once, so that must fail by itself, before the program that uses them.
fn fail_each_call_of_listing(status: CUresult) {
    for nth in 1.. {
        fail(nth, status, None);
        let listed = Runtime::Cuda.devices();
        assert_eq!(listed.is_err(), victim().is_some(), "call {nth}");
        if listed.is_ok() {
            return fail(0, status, None);
        }
    }
}

fn tour(status: CUresult) -> BTreeSet<&'static str> {
    fail_each_call_of_listing(status);
    fail_each_call(status, || {
        kernarg_tests::tour::run(&Runtime::Cuda.devices()?[0], &Code::ptx(TOUR))
    })
}

/// Asserts that only failures which the portable layer has another way around went unreported:
/// an event that can be recorded later, a wait in a drop, and a graph that can be made anew.
#[track_caller]
fn assert_worked_around(survived: BTreeSet<&str>, also: &[&str]) {
    let families = [
        "cuEvent",
        "cuStreamSynchronize",
        "cuCtxGetCurrent",
        "cuCtxPushCurrent",
        "NodeSetParams",
    ];
    let is_expected = |name: &&str| {
        families
            .iter()
            .chain(also)
            .any(|family| name.contains(family))
    };
    assert!(survived.iter().all(is_expected), "{survived:?}");
}

fn any_call_under_the_portable_api_may_fail() -> Outcome {
    assert_worked_around(tour(CUresult::CUDA_ERROR_UNKNOWN), &[]);
    Ok(())
}

fn memory_may_run_out_at_any_call() -> Outcome {
    let survived = tour(CUresult::CUDA_ERROR_OUT_OF_MEMORY);
    assert!(
        survived.contains("cuMemAlloc_v2"),
        "the pool did not try again"
    );
    // A staged copy that runs out of memory is made again without staging.
    assert_worked_around(survived, &["Alloc", "cuMemcpyAsync", "cuStreamWaitEvent"]);
    Ok(())
}

fn the_device_may_be_lost_at_any_call() -> Outcome {
    assert_worked_around(tour(CUresult::CUDA_ERROR_ILLEGAL_ADDRESS), &[]);
    Ok(())
}

fn any_call_between_two_devices_may_fail() -> Outcome {
    Runtime::Cuda.devices()?;
    let survived = fail_each_call(CUresult::CUDA_ERROR_UNKNOWN, || {
        let devices = Runtime::Cuda.devices()?;
        let (first, second) = (devices[0].queue()?, devices[1].queue()?);
        let (mut from, mut to) = (first.upload(&[1u32, 2])?, second.zeros::<u32>(2)?);
        portable::add(&first, &portable::load(&devices[0], "add")?, 1, &mut from)?;
        second.copy_across(&from, &mut to)?;
        drop(from);
        assert_eq!(second.download(&to)?, [2, 3]);
        Ok(())
    });
    assert_worked_around(survived, &[]);
    Ok(())
}
