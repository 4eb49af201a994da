//! What the tests share.

use std::fmt::Debug;

use kernarg::Device;
use kernarg_tests::{Outcome, skip};

/// Runs the `#[device]` function `$function` on each input, and gives the results.
macro_rules! map {
    ($queue:expr, $function:path: $input:ty => $output:ty, $inputs:expr) => {{
        #[kernarg::kernel]
        fn each(inputs: &[$input], outputs: &mut [$output]) {
            let i = kernarg::builtins::global_id(0);
            outputs[i] = $function(inputs[i]);
        }
        let inputs: &[$input] = &$inputs;
        let mut outputs = vec![<$output as kernarg::Zeroable>::zeroed(); inputs.len()];
        let grid = kernarg::Grid::items(inputs.len());
        each::launch(
            $queue,
            grid,
            kernarg::In(inputs),
            kernarg::Out(&mut outputs),
        )?;
        outputs
    }};
}

/// Checks that a `#[device]` function gives on the device what it gives as plain Rust.
macro_rules! assert_as_in_rust {
    ($queue:expr, $function:path: $input:ty => $output:ty, $inputs:expr) => {{
        let inputs: Vec<$input> = Vec::from_iter($inputs);
        let outputs = map!($queue, $function: $input => $output, inputs);
        $crate::support::assert_each(&inputs, &outputs, $function);
    }};
}

/// Compares by `Debug`, which tells the zeros apart and takes all NaNs as equal.
#[track_caller]
pub fn assert_each<I: Copy + Debug, O: Debug>(
    inputs: &[I],
    outputs: &[O],
    expect: impl Fn(I) -> O,
) {
    assert!(!inputs.is_empty() && inputs.len() == outputs.len());
    for (&input, output) in inputs.iter().zip(outputs) {
        assert_eq!(
            format!("{output:?}"),
            format!("{:?}", expect(input)),
            "for {input:?}"
        );
    }
}

/// Every ordered pair of `values`.
pub fn pairs<T: Copy>(values: &[T]) -> Vec<[T; 2]> {
    Vec::from_iter(
        values
            .iter()
            .flat_map(|&a| values.iter().map(move |&b| [a, b])),
    )
}

pub fn needs_subnormals(device: &Device) -> Outcome {
    use kernarg::opencl::sys::{CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_DENORM};
    if device.runtime() == kernarg::Runtime::OpenCl {
        let config: u64 = device.as_opencl()?.devices()[0].info(CL_DEVICE_SINGLE_FP_CONFIG)?;
        if config & CL_FP_DENORM.bits() == 0 {
            return Err(skip("the device may flush subnormal floats"));
        }
    }
    Ok(())
}

pub fn is_llvmpipe(device: &Device) -> bool {
    device.name().starts_with("llvmpipe")
}

pub fn needs_quick_compiler(device: &Device) -> Outcome {
    match is_llvmpipe(device) {
        true => Err(skip("llvmpipe takes minutes to compile it")),
        false => Ok(()),
    }
}

pub fn needs_f64(device: &Device) -> Outcome {
    let has = device.properties().f64;
    has.then_some(())
        .ok_or_else(|| skip("the device has no f64"))
}
