//! A library that has no safe layer: cuDNN's raw convolution on kernarg's buffers, checked on the host.

use std::error::Error;
use std::ffi::c_void;
use std::ptr::{from_ref, null_mut};

use kernarg::Runtime;
use kernarg_cuda_libs_sys::cudnn::{self, *};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const SIDE: usize = 16;
const OUT: usize = SIDE - 2;
const FLOAT: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FLOAT;
const NCHW: cudnnTensorFormat_t = cudnnTensorFormat_t::CUDNN_TENSOR_NCHW;
const MODE: cudnnConvolutionMode_t = cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION;
/// The one that needs no workspace. Another's would be one more buffer, borrowed with `&mut`.
const ALGORITHM: cudnnConvolutionFwdAlgo_t =
    cudnnConvolutionFwdAlgo_t::CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;

fn ok(status: cudnnStatus_t) -> Result {
    match status {
        cudnnStatus_t::CUDNN_STATUS_SUCCESS => Ok(()),
        _ => Err(format!("cuDNN gave {status}").into()),
    }
}

#[rustfmt::skip]
fn main() -> Result {
    let (device, api) = (Runtime::Cuda.devices()?.remove(0), cudnn::load()?);
    let (queue, context) = (device.queue()?, device.as_cuda()?);
    let picture = Vec::from_iter((0..SIDE * SIDE).map(|at| (at % 23) as f32));
    let weights = [1.0f32, 0.0, -1.0, 2.0, 0.0, -2.0, 1.0, 0.5, -1.0];
    let (x, w, mut y) = (queue.upload(&picture)?, queue.upload(&weights)?, queue.zeros::<f32>(OUT * OUT)?);

    // These last as long as the program. A library would destroy them once their work has run.
    let (mut handle, mut input, mut filter, mut output, mut convolution) = (null_mut(), null_mut(), null_mut(), null_mut(), null_mut());
    // SAFETY: each object is made before it is set.
    context.with_current(|| unsafe {
        ok(api.cudnnCreate(&raw mut handle))?;
        for (tensor, side) in [(&mut input, SIDE as i32), (&mut output, OUT as i32)] {
            ok(api.cudnnCreateTensorDescriptor(tensor))?;
            ok(api.cudnnSetTensor4dDescriptor(*tensor, NCHW, FLOAT, 1, 1, side, side))?;
        }
        ok(api.cudnnCreateFilterDescriptor(&raw mut filter))?;
        ok(api.cudnnSetFilter4dDescriptor(filter, FLOAT, NCHW, 1, 1, 3, 3))?;
        ok(api.cudnnCreateConvolutionDescriptor(&raw mut convolution))?;
        ok(api.cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, MODE, FLOAT))
    })??;

    // SAFETY: the buffers have the descriptors' sizes.
    let convolve = |stream: *mut c_void, at: &[u64]| context.with_current(|| unsafe {
        let ([x, w, y], [one, zero]) = ([0, 1, 2].map(|nth| at[nth] as *mut c_void), [&1f32, &0.0].map(|it| from_ref(it).cast()));
        ok(api.cudnnSetStream(handle, stream.cast()))?;
        ok(api.cudnnConvolutionForward(handle, one, input, x, filter, w, convolution, ALGORITHM, null_mut(), 0, zero, output, y))
    });
    // SAFETY: all the work goes to that stream, and writes only `y`.
    unsafe { queue.external((&x, &w, &mut y), convolve) }???;

    let at = |nth: usize| (0..9).map(|tap| weights[tap] * picture[(nth / OUT + tap / 3) * SIDE + nth % OUT + tap % 3]).sum();
    assert_eq!(queue.download(&y)?, (0..OUT * OUT).map(at).collect::<Vec<f32>>());
    println!("cuDNN {} on {device} agrees with the host", api.version());
    Ok(())
}
