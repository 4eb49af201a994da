//! What differs between releases of ROCm, and between the machines that they run on.

use kernarg::builtins::{global_id, subgroup_sum};
use kernarg::hsa::{Compiler, Dispatch, Executable, Queue, Scope};
use kernarg::{Code, Device, ErrorKind, Grid, Runtime, kernel};
use kernarg_tests::{Child, Outcome, cases, missing, roles, skip};

use crate::portable::device;
use crate::support::*;

cases![
    a_discrete_gpu_is_best_and_an_integrated_one_borrows_the_hosts_memory,
    without_pcie_atomics_faults_are_reported_and_printf_is_refused,
    an_upload_is_acquired_for_a_library_that_knows_nothing_of_it,
    code_to_ship_has_the_oldest_version_that_serves,
    a_compiler_that_is_found_can_build,
    subgroups_need_no_group_memory,
];
roles![integrated, no_atomics];

/// A child on a simulated machine that differs from the usual one.
fn with_quirk(role: &str, quirk: &str) -> Outcome<Child> {
    simulator()?;
    if std::env::var_os("KERNARG_SIM_KFD").is_none() {
        return Err(skip(
            "it needs the simulated kernel driver: use tests/with-hsa --rocm",
        ));
    }
    Ok(Child::new(role).env("KERNARG_SIM_QUIRKS", quirk))
}

#[kernel]
fn add_up(values: &mut [u32]) {
    values[global_id(0)] = subgroup_sum(values[global_id(0)]);
}

fn a_discrete_gpu_is_best_and_an_integrated_one_borrows_the_hosts_memory() -> Outcome {
    let child = with_quirk("integrated", "integrated")?;
    child.env("KERNARG_SIM_VRAM_MIB", "512").run().map(drop)
}

fn integrated() -> Outcome {
    let [small, discrete] = &Runtime::Hsa.devices()?[..] else {
        panic!("there are two GPUs")
    };
    assert!(small.properties().integrated && !discrete.properties().integrated);
    assert_eq!(&Device::best()?, discrete);
    assert_eq!(discrete.properties().max_buffer, 512 << 20);
    assert!(small.properties().max_buffer > 1 << 30);

    let (queue, len) = (small.queue()?, 1 << 28);
    // SAFETY: only what is filled is read.
    let mut large = unsafe { queue.uninit::<u32>(len) }?;
    queue.fill(large.slice_mut(len - 64..)?, 2)?;
    add_up::launch(&queue, Grid::groups(1, 64), large.slice_mut(len - 64..)?)?;
    assert_eq!(queue.download(large.slice(len - 64..)?)?, [64; 64]);
    Ok(())
}

fn without_pcie_atomics_faults_are_reported_and_printf_is_refused() -> Outcome {
    with_quirk("no_atomics", "no-atomics")?.run().map(drop)
}

fn no_atomics() -> Outcome {
    let queue = device()?.queue()?;
    let mut values = queue.zeros(32)?;
    add_up::launch(&queue, Grid::groups(1, 64), &mut values)?;
    assert_error(queue.wait(), ErrorKind::KernelFault, &["32"]);
    let module = device()?.load(&Code::opencl_c(
        r#"kernel void k(int n) { printf("%d", n); }"#,
    ))?;
    assert_error(
        module.kernel("k"),
        ErrorKind::Unsupported,
        &["PCIe atomics"],
    );
    Ok(())
}

/// HIP's dispatches acquire at agent scope. The simulator fails the run if that leaves the upload unseen.
fn an_upload_is_acquired_for_a_library_that_knows_nothing_of_it() -> Outcome {
    let (ours, theirs, add) = (device()?.queue()?, Queue::new(gpu()?)?, kernel("add")?);
    let data = ours.upload(&[1u32, 2])?;
    ours.wait()?;
    let arguments: [&[u8]; 2] = [&data.address()?.to_ne_bytes(), &5u32.to_ne_bytes()];
    let dispatch = Dispatch::new(&add, [2], [2]).arguments(&arguments);
    // SAFETY: the kernel adds to two words, which nothing else uses until it has ended.
    unsafe { theirs.dispatch(&dispatch.fences(Scope::Agent, Scope::System)) }?;
    theirs.wait_idle()?;
    assert_eq!(ours.download(&data)?, [6, 7]);
    Ok(())
}

fn version_of(code_object: &[u8]) -> u8 {
    code_object[8] + 2
}

fn code_to_ship_has_the_oldest_version_that_serves() -> Outcome {
    let (isa, text) = (gpu()?.isa()?, "kernel void k(void) {}");
    let compiler = Compiler::new(isa.target()).map_err(|error| missing("tools", error))?;
    let shipped = compiler.compile(&[source(text)], &[])?.code_object;
    assert!(version_of(&shipped) <= 5);
    Executable::load(gpu()?, &shipped)?;

    let own = version_of(
        device()?
            .load(&Code::opencl_c(text))?
            .as_hsa()?
            .code_object(),
    );
    let takes_6 = device()?.properties().driver_version.contains("extensions");
    assert_eq!(
        own == 6,
        takes_6 && compiler.name().starts_with("comgr 3"),
        "{own}"
    );
    Ok(())
}

/// Debian's comgr 3 knows generic targets, and has no device libraries for them.
fn a_compiler_that_is_found_can_build() -> Outcome {
    match Compiler::comgr("gfx11-generic") {
        Ok(comgr) => assert_eq!(
            version_of(&comgr.compile(&[source(KERNELS)], &[])?.code_object),
            6
        ),
        Err(error) if error.kind() == ErrorKind::NoRuntime => return Err(missing("tools", error)),
        Err(error) => assert!(
            error
                .to_string()
                .contains("cannot compile for gfx11-generic"),
            "{error}"
        ),
    }
    Ok(())
}

fn subgroups_need_no_group_memory() -> Outcome {
    let resources = add_up::definition().resources(&device()?, Grid::groups(1, 256))?;
    assert_eq!(resources.shared_bytes, 0);
    Ok(())
}
