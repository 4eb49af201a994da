//! HSA's classic sample, with `kernarg::hsa` alone: find a GPU, load a code object, write a
//! dispatch packet, wait for its signal and check the result.
//!
//! It compiles the kernel below, or loads the code object that is given as its argument.

use std::error::Error;

use kernarg::hsa::{
    Compiler, Condition, Dispatch, Executable, Grain, Input, Queue, QueueOptions, Runtime, Signal,
};

const COUNT: u32 = 1 << 20;
const SOURCE: &str = "
    kernel void vector_copy(global const uint *from, global uint *to) {
        size_t i = get_global_id(0);
        to[i] = from[i];
    }";

fn main() -> Result<(), Box<dyn Error>> {
    let runtime = Runtime::new()?;
    let gpus = runtime.gpus()?;
    let gpu = gpus.first().ok_or("ROCr lists no GPU")?;
    let isa = gpu.isa()?;
    println!("agent: {} ({})", gpu.product_name()?, isa.name());

    let code_object = match std::env::args_os().nth(1) {
        Some(path) => std::fs::read(path)?,
        None => {
            let compiler = Compiler::new(isa.target())?;
            println!("compiler: {}", compiler.name());
            let source = Input::OpenClC {
                name: "vector_copy.cl",
                text: SOURCE,
            };
            compiler.compile(&[source], &[])?.code_object
        }
    };
    let kernel = Executable::load(gpu, &code_object)?.kernel("vector_copy")?;

    let input: Vec<u32> = (0..COUNT).map(|_| fastrand::u32(..)).collect();
    let pool = gpu.memory_pool(Grain::Coarse)?;
    let mut from = pool.allocate(size_of_val(&*input))?;
    let to = pool.allocate(from.len())?;
    from.write(0, &input)?;

    let done = Signal::new(&runtime, 1)?;
    let queue = Queue::with_options(gpu, QueueOptions::new().profiling(true))?;
    let arguments: [&[u8]; 2] = [&from.address().to_ne_bytes(), &to.address().to_ne_bytes()];
    let dispatch = Dispatch::new(&kernel, [COUNT], [256])
        .arguments(&arguments)
        .completion(&done);
    // SAFETY: the kernel copies COUNT words between two buffers of that size. The queue was made
    // last, so even on an early return it stops before anything that the packet names is dropped.
    unsafe { queue.dispatch(&dispatch) }?;
    done.wait(Condition::Equal(0))?;

    let mut output = vec![0u32; input.len()];
    to.read(0, &mut output)?;
    if output != input {
        return Err("the copy differs from its source".into());
    }
    let time = gpu.dispatch_time(&done)?;
    println!(
        "copied {COUNT} values in {:?}",
        time.end.saturating_sub(time.start)
    );
    Ok(())
}
