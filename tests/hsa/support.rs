//! What the cases share.

use std::sync::OnceLock;
use std::time::Duration;

use kernarg::hsa::{
    Agent, Allocation, Compiler, Dispatch, Executable, Grain, Input, Kernel, Queue, Runtime,
};
use kernarg_hsa_sim_control::Simulator;
pub use kernarg_tests::assert_error;
use kernarg_tests::{Child, Outcome, missing, skip};

pub const KERNELS: &str = include_str!("kernels.cl");
const BUILT_VARIABLE: &str = "KERNARG_TEST_CODE_OBJECT";
/// Long enough for work that wrongly went ahead to show it.
pub const MOMENT: Duration = Duration::from_millis(30);

/// The GPUs, in a runtime that stays up for the other cases.
pub fn gpus() -> Outcome<&'static [Agent]> {
    static GPUS: OnceLock<kernarg::Result<Vec<Agent>>> = OnceLock::new();
    match GPUS.get_or_init(|| Runtime::new()?.gpus()) {
        Ok(gpus) if gpus.is_empty() => Err(missing("hsa", "ROCr lists no GPU")),
        Ok(gpus) => Ok(gpus),
        Err(error) => Err(missing("hsa", error)),
    }
}

pub fn gpu() -> Outcome<&'static Agent> {
    Ok(&gpus()?[0])
}

pub fn simulator() -> Outcome<&'static Simulator> {
    Simulator::find().ok_or_else(|| skip("it needs the simulator: use tests/with-hsa"))
}

/// Plays `role` in a process of its own, if there is a GPU.
pub fn alone(role: &str) -> Outcome {
    run_child(Child::new(role))
}

/// Runs `child`, which gets [`code_object`] without compiling it again.
pub fn run_child(child: Child) -> Outcome {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, code_object()?)?;
    child.env(BUILT_VARIABLE, file.path()).run().map(drop)
}

pub fn source(text: &str) -> Input<'_> {
    Input::OpenClC {
        name: "test.cl",
        text,
    }
}

pub fn compile(target: &str, text: &str, flags: &[&str]) -> Outcome<Vec<u8>> {
    let compiler = Compiler::new(target).map_err(|error| missing("tools", error))?;
    Ok(compiler.compile(&[source(text)], flags)?.code_object)
}

/// `kernels.cl`, built for the first GPU.
pub fn code_object() -> Outcome<&'static [u8]> {
    static BUILT: OnceLock<Vec<u8>> = OnceLock::new();
    if let Some(built) = BUILT.get() {
        return Ok(built);
    }
    let built = match std::env::var_os(BUILT_VARIABLE) {
        Some(path) => std::fs::read(path)?,
        None => compile(gpu()?.isa()?.target(), KERNELS, &[])?,
    };
    Ok(BUILT.get_or_init(|| built))
}

pub fn kernel(name: &str) -> Outcome<Kernel> {
    Ok(Executable::load(gpu()?, code_object()?)?.kernel(name)?)
}

pub fn upload(gpu: &Agent, words: &[u32]) -> kernarg::Result<Allocation> {
    let mut memory = gpu
        .memory_pool(Grain::Coarse)?
        .allocate(size_of_val(words))?;
    memory.write(0, words)?;
    Ok(memory)
}

pub fn download(memory: &Allocation) -> kernarg::Result<Vec<u32>> {
    let mut words = vec![0; memory.len() / 4];
    memory.read(0, &mut words)?;
    Ok(words)
}

pub fn pointer(memory: &Allocation) -> [u8; 8] {
    memory.address().to_ne_bytes()
}

/// Runs one dispatch to its end.
///
/// # Safety
/// The kernel is sound to run so.
pub unsafe fn run(dispatch: &Dispatch<'_>) -> Outcome {
    let queue = Queue::new(gpu()?)?;
    // SAFETY: the caller's promise, and the borrows outlive the wait.
    unsafe { queue.dispatch(dispatch) }?;
    Ok(queue.wait_idle()?)
}
