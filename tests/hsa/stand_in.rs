//! Whole programs over `support/stand-ins/hsa`, which makes each call into ROCr fail in turn.

use std::ffi::{CStr, CString, c_char, c_int, c_long};
use std::path::Path;

use kernarg::hsa::sys::{self, hsa_status_t};
use kernarg::hsa::{
    Condition, Dispatch, Executable, LockedMemory, Pitch, Queue, QueueOptions, Runtime, Signal,
    copy_rect_async,
};
use kernarg::{Code, ErrorKind, Priority};
use kernarg_tests::{Child, Outcome, cases, roles, stand_in, tour};

use crate::support::*;

cases![
    each_failed_call_of_the_wrappers_is_an_error_and_leaks_nothing,
    each_failed_call_of_the_portable_api_is_an_error_and_leaks_nothing,
    a_runtime_without_the_newer_functions_still_serves,
];

roles![wrappers, portable, old];

/// Plays `role` with the stand-in as its runtime.
fn over_stand_in(role: &str, flags: &[&str]) -> Outcome {
    let real = gpu()?.runtime().api().library().path();
    let folder = real.parent().unwrap_or(Path::new(""));
    let library = stand_in!("hsa": "library.c")
        .flags(flags)
        .flags(["-Wl,--no-as-needed,--allow-shlib-undefined,-rpath"])
        .flags([format!("-Wl,{}", folder.display())])
        .flags([real])
        .flags(["-ldl"]);
    run_child(Child::new(role).env("KERNARG_HSA_LIBRARY", library.build()?))
}

/// The stand-in's own functions.
struct StandIn {
    fail: extern "C" fn(c_long, c_int),
    failed: extern "C" fn() -> *const c_char,
    live: extern "C" fn(&mut [c_long; 7]),
}

impl StandIn {
    fn find() -> Outcome<Self> {
        let path = CString::new(sys::load()?.library().path().as_os_str().as_encoded_bytes())?;
        // SAFETY: the library is the stand-in, whose functions have these types.
        unsafe {
            let library = libc::dlopen(path.as_ptr(), libc::RTLD_NOW);
            unsafe fn function<T>(library: *mut libc::c_void, name: &CStr) -> T {
                // SAFETY: the caller names a function of type `T`.
                unsafe { std::mem::transmute_copy(&libc::dlsym(library, name.as_ptr())) }
            }
            Ok(Self {
                fail: function(library, c"stand_in_fail"),
                failed: function(library, c"stand_in_failed"),
                live: function(library, c"stand_in_live"),
            })
        }
    }

    fn live(&self) -> [c_long; 7] {
        let mut counts = [0; 7];
        (self.live)(&mut counts);
        counts
    }

    /// Runs `program` with its first call failing, then its second, and so on until it has no
    /// more. Returns how many that was.
    fn sweep(&self, status: hsa_status_t, program: impl Fn() -> kernarg::Result<()>) -> c_long {
        let baseline = self.live();
        for nth in 1.. {
            (self.fail)(nth, status.0 as c_int);
            let outcome = program();
            let failed = (self.failed)();
            (self.fail)(0, 0);
            if failed.is_null() {
                outcome.unwrap();
                return nth - 1;
            }
            // SAFETY: the name is a literal of the stand-in's.
            let failed = unsafe { CStr::from_ptr(failed) }.to_string_lossy();
            match outcome {
                Err(error) => assert!(
                    error.to_string().contains(&*failed),
                    "call {nth}, {failed}: {error}"
                ),
                // Nobody hears of a failure in a drop, a queue can be waited for without a new
                // signal, and running out is met by trying again.
                Ok(()) => assert!(
                    ["a release", "hsa_signal_create"].contains(&&*failed)
                        || status == hsa_status_t::HSA_STATUS_ERROR_OUT_OF_RESOURCES,
                    "call {nth}, {failed}, failed unseen"
                ),
            }
            assert_eq!(self.live(), baseline, "after call {nth}, {failed}");
        }
        unreachable!()
    }
}

fn each_failed_call_of_the_wrappers_is_an_error_and_leaks_nothing() -> Outcome {
    over_stand_in("wrappers", &[])
}

fn wrappers() -> Outcome {
    let (stand_in, code) = (StandIn::find()?, code_object()?);
    let status = hsa_status_t::HSA_STATUS_ERROR;
    assert!(stand_in.sweep(status, || Runtime::new().map(drop)) >= 4);
    let runtime = Runtime::new()?;
    let calls = stand_in.sweep(status, || use_every_wrapper(&runtime, code));
    assert!(calls > 100, "{calls}");
    drop(runtime);
    assert_eq!(stand_in.live(), [0; 7]);
    Ok(())
}

fn use_every_wrapper(runtime: &Runtime, code: &[u8]) -> kernarg::Result<()> {
    let gpu = runtime.gpus()?.remove(0);
    let executable = Executable::load(&gpu, code)?;
    let add = executable.kernel("add")?;
    assert_eq!(executable.symbol("table")?.size(), 16);
    gpu.regions()?[0].allocate(4)?;
    let (data, done) = (upload(&gpu, &[1, 2])?, Signal::new(runtime, 1)?);
    let queue = Queue::with_options(
        &gpu,
        QueueOptions::new().profiling(true).priority(Priority::Low),
    )?;
    let arguments: [&[u8]; 2] = [&pointer(&data), &5u32.to_ne_bytes()];
    // SAFETY: the kernel adds to two words, and the queue is dropped before all that it names.
    unsafe {
        queue.dispatch(
            &Dispatch::new(&add, [2], [2])
                .arguments(&arguments)
                .completion(&done),
        )
    }?;
    done.wait(Condition::Equal(0))?;
    gpu.dispatch_time(&done)?;

    let mut host = [0u32; 2];
    let (locked, done) = (
        LockedMemory::new(&mut host, &[&gpu])?,
        Signal::new(runtime, 1)?,
    );
    let pitch = Pitch { row: 4, plane: 8 };
    // SAFETY: both hold two words, and outlive the wait.
    unsafe {
        copy_rect_async(
            (locked.location(), pitch),
            (data.location(), pitch),
            [4, 2, 1],
            &[],
            &done,
        )
    }?;
    done.wait(Condition::Equal(0))?;
    assert_eq!(*locked, [6, 7]);
    Ok(())
}

fn each_failed_call_of_the_portable_api_is_an_error_and_leaks_nothing() -> Outcome {
    over_stand_in("portable", &[])
}

fn tour_code() -> Outcome<Code> {
    Ok(Code::from_bytes(compile(
        gpu()?.isa()?.target(),
        tour::OPENCL_C,
        &[],
    )?)?)
}

fn portable() -> Outcome {
    let (stand_in, code) = (StandIn::find()?, tour_code()?);
    let list = || kernarg::Runtime::Hsa.devices();
    assert!(stand_in.sweep(hsa_status_t::HSA_STATUS_ERROR, || list().map(drop)) > 20);
    let program = || {
        let device = list()?.remove(0);
        tour::run(&device, &code)?;
        // A fill of several copies can fail between them.
        let queue = device.queue()?;
        assert_eq!(
            queue.download(queue.zeros::<u8>(200_000)?.slice(199_999..)?)?,
            [0]
        );
        Ok(())
    };
    for status in [
        hsa_status_t::HSA_STATUS_ERROR,
        hsa_status_t::HSA_STATUS_ERROR_OUT_OF_RESOURCES,
    ] {
        let calls = stand_in.sweep(status, program);
        assert!(calls > 100, "{calls}");
    }
    Ok(())
}

fn a_runtime_without_the_newer_functions_still_serves() -> Outcome {
    over_stand_in("old", &["-DOLD"])
}

fn old() -> Outcome {
    let gpu = gpu()?;
    assert!(!gpu.runtime().api().has("hsa_amd_queue_set_priority"));
    let outcome = use_every_wrapper(gpu.runtime(), code_object()?);
    assert_error(
        outcome,
        ErrorKind::Unsupported,
        &["hsa_amd_memory_async_copy_rect", "Update ROCm"],
    );

    let device = kernarg::Device::from_hsa(gpu)?;
    let queue = device.queue_with(kernarg::QueueOptions::new().priority(Priority::High))?;
    crate::portable::copy_a_box_without_the_vendors_call(&queue)?;
    Ok(tour::run(&device, &tour_code()?)?)
}
