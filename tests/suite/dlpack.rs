//! DLPack, against a tensor that is laid out here by hand.

use std::ffi::c_void;
use std::ptr::{NonNull, null};
use std::sync::Arc;

use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported, WrongDevice};
use kernarg::dlpack::Tensor;
use kernarg::{Buffer, Device, Pool, Runtime};
use kernarg_tests::{Case, Outcome, assert_error, cases, device_cases};

pub fn cases() -> Vec<Case> {
    let mut cases = device_cases![
        export_is_laid_out_as_c_reads_it,
        memory_lives_until_the_last_user_is_done,
        part_of_a_tensor_is_imported_by_its_offset,
        empty_buffer_makes_the_round_trip,
    ];
    cases.extend(cases![
        foreign_tensor_is_written_in_place_and_deleted_once,
        bad_tensors_are_refused_and_deleted
    ]);
    cases
}

/// `DLManagedTensorVersioned`, flattened.
#[derive(Clone, Copy)]
#[repr(C)]
struct Raw {
    version: [u32; 2],
    manager: *const c_void,
    deleter: Option<unsafe extern "C" fn(*mut Raw)>,
    flags: u64,
    data: *const c_void,
    device: [i32; 2],
    axes: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

fn export_is_laid_out_as_c_reads_it(device: &Device) -> Outcome {
    let buffer = device.queue()?.upload(&[0i16; 24])?;
    let address = buffer.address();
    let mut tensor = buffer.into_dlpack()?;
    assert_error(
        tensor.reshape(&[5, 5]),
        InvalidArgument,
        &["24 elements", "[5, 5]"],
    );
    assert_error(
        tensor.reshape(&[usize::MAX, 2]),
        InvalidArgument,
        &["24 elements"],
    );
    tensor.reshape(&[2, 3, 4])?;
    let pointer = tensor.into_raw().cast::<Raw>();
    // SAFETY: it is a tensor of three axes, which is deleted once, after its last use.
    unsafe {
        let raw = pointer.read();
        assert_eq!((raw.version[0], raw.flags, raw.axes), (1, 0, 3));
        assert_eq!((raw.code, raw.bits, raw.lanes), (0, 16, 1));
        assert_eq!(*raw.shape.cast::<[i64; 3]>(), [2, 3, 4]);
        assert_eq!(*raw.strides.cast::<[i64; 3]>(), [12, 4, 1]);
        let kinds = [
            (Runtime::Cpu, 1),
            (Runtime::Cuda, 2),
            (Runtime::OpenCl, 4),
            (Runtime::Hsa, 10),
        ];
        assert!(kinds.contains(&(device.runtime(), raw.device[0])));
        assert_eq!(device.runtime().devices()?[raw.device[1] as usize], *device);
        if device.runtime() == Runtime::OpenCl {
            let (context, borrowed) = (device.as_opencl()?, kernarg::Ownership::Borrowed);
            let memory = kernarg::opencl::Buffer::from_raw(context, raw.data as _, borrowed)?;
            assert!(memory.size() as u64 >= raw.byte_offset + 48);
        } else {
            assert_eq!((raw.data as u64, raw.byte_offset), (address?, 0));
        }
        raw.deleter.expect("a deleter")(pointer.as_ptr());
    }
    Ok(())
}

fn memory_lives_until_the_last_user_is_done(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let mut buffer = pool.zeros::<u32>(&queue, 1 << 18)?;
    queue.fill(&mut buffer, 7)?;
    // SAFETY: the tensor is ours, and the buffer is its memory's only user.
    let imported = unsafe {
        let tensor = Tensor::from_raw(buffer.into_dlpack()?.into_raw())?;
        assert_error(
            Buffer::<f32>::from_dlpack(device, &tensor),
            InvalidArgument,
            &["uint32, not float32"],
        );
        Buffer::<u32>::from_dlpack(device, &tensor)?
    };
    assert_eq!(pool.statistics()?.in_use, 1 << 20);
    assert_eq!(device.queue()?.download(&imported)?, vec![7; 1 << 18]);
    drop(imported);
    assert_eq!(pool.statistics()?.in_use, 0);
    Ok(())
}

fn part_of_a_tensor_is_imported_by_its_offset(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let raw = queue.upload(&[1u32, 2, 3, 4])?.into_dlpack()?.into_raw();
    // SAFETY: the tensor is ours, and is narrowed to its last three elements.
    let tail = unsafe {
        let fields = raw.cast::<Raw>().as_mut();
        fields.byte_offset += 4;
        fields.shape = &3;
        Buffer::<u32>::from_dlpack(device, &Tensor::from_raw(raw)?)?
    };
    assert_eq!(queue.download(&tail)?, [2, 3, 4]);
    Ok(())
}

fn empty_buffer_makes_the_round_trip(device: &Device) -> Outcome {
    let mut tensor = device.queue()?.zeros::<f64>(0)?.into_dlpack()?;
    tensor.reshape(&[3, 0])?;
    // SAFETY: the tensor is ours, and has no memory.
    let buffer =
        unsafe { Buffer::<f64>::from_dlpack(device, &Tensor::from_raw(tensor.into_raw())?)? };
    assert!(device.queue()?.download(&buffer)?.is_empty());
    Ok(())
}

/// Two rows of three `f32`s on the host. The tensor holds a share of `token` until it is deleted.
fn host_tensor(
    data: *mut [f32; 6],
    token: &Arc<()>,
    change: impl FnOnce(&mut Raw),
) -> kernarg::Result<Tensor> {
    unsafe extern "C" fn delete(raw: *mut Raw) {
        // SAFETY: both were leaked below.
        drop(unsafe { Arc::from_raw(Box::from_raw(raw).manager.cast::<()>()) });
    }
    let mut raw = Box::new(Raw {
        version: [1, 9],
        manager: Arc::into_raw(token.clone()).cast(),
        deleter: Some(delete),
        flags: 0,
        data: data.cast(),
        device: [1, 0],
        axes: 2,
        code: 2,
        bits: 32,
        lanes: 1,
        shape: [2, 3].as_ptr(),
        strides: null(),
        byte_offset: 0,
    });
    change(&mut raw);
    // SAFETY: every pointer in it is null or good, and it is given up.
    unsafe { Tensor::from_raw(NonNull::from(Box::leak(raw)).cast()) }
}

fn foreign_tensor_is_written_in_place_and_deleted_once() -> Outcome {
    let (cpu, token, mut data) = (Runtime::Cpu.devices()?.remove(0), Arc::new(()), [0.0; 6]);
    let tensor = host_tensor(&mut data, &token, |raw| {
        (raw.shape, raw.strides) = ([1, 6].as_ptr(), [99, 1].as_ptr())
    })?;
    assert!(tensor.shape() == [1, 6] && tensor.holds::<f32>() && !tensor.is_read_only());
    // SAFETY: `data` is left alone until the buffer is dropped.
    let mut buffer = unsafe { Buffer::<f32>::from_dlpack(&cpu, &tensor)? };
    drop(tensor);
    cpu.queue()?.fill(buffer.slice_mut(4..)?, 2.5)?;
    assert_eq!(Arc::strong_count(&token), 2);
    drop(buffer);
    assert_eq!(
        (Arc::strong_count(&token), data),
        (1, [0.0, 0.0, 0.0, 0.0, 2.5, 2.5])
    );

    let raw = host_tensor(&mut data, &token, |raw| raw.flags = 1)?.into_raw();
    // SAFETY: the tensor is ours.
    assert!(unsafe { Tensor::from_raw(raw)? }.is_read_only());
    Ok(())
}

fn bad_tensors_are_refused_and_deleted() -> Outcome {
    let (cpu, token, mut data) = (Runtime::Cpu.devices()?.remove(0), Arc::new(()), [0.0; 6]);
    let mut refused = |change: fn(&mut Raw), kind, words| {
        let tensor = host_tensor(&mut data, &token, change);
        // SAFETY: it is refused.
        let buffer = tensor.and_then(|tensor| unsafe { Buffer::<f32>::from_dlpack(&cpu, &tensor) });
        assert_error(buffer, kind, &[words]);
        assert_eq!(Arc::strong_count(&token), 1);
    };
    refused(|raw| raw.version = [2, 0], Unsupported, "DLPack 2.0");
    refused(|raw| raw.axes = -1, InvalidArgument, "-1 axes");
    refused(|raw| raw.shape = null(), InvalidArgument, "no shape");
    refused(
        |raw| raw.shape = [2, -3].as_ptr(),
        InvalidArgument,
        "no shape",
    );
    refused(
        |raw| raw.shape = [i64::MAX, 3].as_ptr(),
        InvalidArgument,
        "no shape",
    );
    refused(
        |raw| raw.shape = [i64::MAX, 1].as_ptr(),
        OutOfRange,
        "overflows",
    );
    refused(
        |raw| raw.strides = [1, 2].as_ptr(),
        Unsupported,
        "contiguous",
    );
    refused(|raw| raw.byte_offset = u64::MAX, OutOfRange, "overflows");
    refused(|raw| raw.byte_offset = 2, InvalidArgument, "aligned");
    refused(|raw| raw.data = null(), InvalidArgument, "null");
    refused(|raw| raw.lanes = 4, InvalidArgument, "float32x4");
    refused(|raw| raw.device = [2, 0], WrongDevice, "type 2");
    Ok(())
}
