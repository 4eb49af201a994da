//! A Python module with one operator, `a * x + y`, on any arrays that speak DLPack. Nothing is copied.
//!
//! `check.py` shows its use from PyTorch, CuPy, JAX and NumPy.

mod capsule;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use kernarg::builtins::global_id;
use kernarg::dlpack::Tensor;
use kernarg::{Buffer, Error, ErrorKind, Grid, Ownership, Queue, Runtime, cuda, kernel};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

#[kernel]
fn scale_and_add(a: f32, x: &[f32], y: &[f32], out: &mut [f32]) {
    let i = global_id(0);
    out[i] = a * x[i] + y[i];
}

fn raise(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::InvalidArgument | ErrorKind::WrongDevice | ErrorKind::Unsupported => {
            PyValueError::new_err(error.to_string())
        }
        _ => PyRuntimeError::new_err(error.to_string()),
    }
}

/// DLPack's type and index of a device, and the caller's stream on it if one is named.
type Place = ((i32, i32), Option<usize>);

/// They are kept, since dropping a queue waits for it.
static QUEUES: Mutex<BTreeMap<Place, Queue>> = Mutex::new(BTreeMap::new());

fn queue_at(place @ ((kind, index), stream): Place) -> kernarg::Result<Queue> {
    let mut queues = QUEUES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(queue) = queues.get(&place) {
        return Ok(queue.clone());
    }
    let runtime = if kind == 2 {
        Runtime::Cuda
    } else {
        Runtime::Cpu
    };
    let device = (runtime.devices()?.into_iter().nth(index as usize)).ok_or_else(|| {
        Error::new(
            ErrorKind::NoDevice,
            format_args!("{runtime} has no device {index}"),
        )
    })?;
    let queue = match stream {
        None => device.queue()?,
        // SAFETY: the caller names a stream of its arrays' device, and keeps it.
        Some(raw) => Queue::from_cuda(&device, unsafe {
            cuda::Stream::from_raw(device.as_cuda()?, raw as _, Ownership::Borrowed)
        })?,
    };
    Ok(queues.entry(place).or_insert(queue).clone())
}

/// A result that kernarg owns. Each library's `from_dlpack` takes it.
#[pyclass(frozen)]
struct Array(Tensor);

#[pymethods]
impl Array {
    #[pyo3(signature = (*, stream = None, max_version = None, dl_device = None, copy = None))]
    fn __dlpack__<'py>(
        &self,
        py: Python<'py>,
        stream: Option<isize>,
        max_version: Option<(u32, u32)>,
        dl_device: Option<(i32, i32)>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(true) || dl_device.is_some_and(|device| device != self.0.device()) {
            return Err(pyo3::exceptions::PyBufferError::new_err(
                "this array is never copied",
            ));
        }
        // SAFETY: by the protocol, that is one of the consumer's streams on this device.
        py.detach(|| unsafe { self.0.order_before(stream) })
            .map_err(raise)?;
        capsule::wrap(
            py,
            self.0.clone(),
            max_version.is_some_and(|(major, _)| major >= 1),
        )
    }

    fn __dlpack_device__(&self) -> (i32, i32) {
        self.0.device()
    }
}

/// Computes `a * x + y` for contiguous arrays of `float32`, into `out` or else into a new array.
///
/// `stream` is the current CUDA stream of a library that allocates in stream order, as PyTorch and CuPy do.
/// The call then only queues its work there, and with `out` it can be captured in a graph. The arrays may also
/// be capsules then. Without `stream`, the call returns once it is done with its inputs.
#[pyfunction]
#[pyo3(name = "axpy", signature = (a, x, y, out = None, stream = None))]
fn operator(
    a: f32,
    x: &Bound<'_, PyAny>,
    y: &Bound<'_, PyAny>,
    out: Option<&Bound<'_, PyAny>>,
    stream: Option<usize>,
) -> PyResult<Option<Array>> {
    // On the caller's own stream, the work is in order already.
    let order = match stream {
        Some(_) => Some(-1),
        None => {
            let device = x.call_method0("__dlpack_device__")?.extract()?;
            queue_at((device, None)).map_err(raise)?.dlpack_stream()
        }
    };
    let (py, x, y) = (
        x.py(),
        capsule::import(x, order)?,
        capsule::import(y, order)?,
    );
    let out = out.map(|out| capsule::import(out, order)).transpose()?;
    // The tensors are dropped here, where their deleters find the interpreter's lock held.
    py.detach(|| run(a, &x, &y, out.as_ref(), stream))
        .map_err(raise)
}

fn run(
    a: f32,
    x: &Tensor,
    y: &Tensor,
    out: Option<&Tensor>,
    stream: Option<usize>,
) -> kernarg::Result<Option<Array>> {
    let refuse = |why| Err(Error::new(ErrorKind::InvalidArgument, why));
    if [y]
        .into_iter()
        .chain(out)
        .any(|other| other.shape() != x.shape())
    {
        return refuse("the arrays differ in shape");
    }
    let queue = queue_at((x.device(), stream))?;
    // SAFETY: the producer's work comes first, by the handshake or by the stream, in whose order the caller
    // allocates. Only `out` is written, after the checks below.
    let view = |tensor| unsafe {
        let buffer = Buffer::<f32>::from_dlpack(queue.device(), tensor)?;
        if stream.is_some() {
            buffer.drop_in_order(&queue)
        } else {
            Ok(buffer)
        }
    };
    let (shape, x, y) = (x.shape(), view(x)?, view(y)?);
    let mut result = out.map_or_else(|| queue.zeros(x.len()), view)?;
    let (start, bytes) = (result.address()?, 4 * x.len() as u64);
    let overlaps = |input: u64| input.abs_diff(start) < bytes;
    if out.is_some_and(Tensor::is_read_only) || overlaps(x.address()?) || overlaps(y.address()?) {
        return refuse("`out` is read-only, or overlaps an input");
    }
    scale_and_add::launch(&queue, Grid::items(x.len()), a, &x, &y, &mut result)?;
    if out.is_some() {
        return Ok(None);
    }
    let mut tensor = result.into_dlpack_pending()?;
    tensor.reshape(shape)?;
    Ok(Some(Array(tensor)))
}

#[pymodule]
fn axpy(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(operator, module)?)
}
