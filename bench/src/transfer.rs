//! Copies between host and device. Each is timed until the data has arrived.

use std::cell::RefCell;

use cudarc::driver::CudaContext;

use crate::cuda::{Cuda, check};
use crate::report::{Contender, Effort, Report, Result, size_name};

const SIZES: [usize; 15] = [
    4,
    4 << 10,
    64 << 10,
    128 << 10,
    256 << 10,
    512 << 10,
    1 << 20,
    2 << 20,
    4 << 20,
    8 << 20,
    9 << 20,
    13 << 20,
    16 << 20,
    25 << 20,
    256 << 20,
];

type Download<'a> = &'a dyn Fn(&mut [u8]) -> Result;

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = Cuda::open(report, "transfer")? else {
        return Ok(());
    };
    SIZES
        .into_iter()
        .try_for_each(|bytes| pageable(report, &cuda, bytes))?;
    pinned(report, &cuda, 256 << 20)
}

fn effort(bytes: usize) -> Effort {
    Effort {
        rounds: if bytes > 16 << 20 { 7 } else { 21 },
        operations: ((8 << 20) / bytes).clamp(1, 100),
    }
}

fn pageable(report: &mut Report, cuda: &Cuda, bytes: usize) -> Result {
    let (effort, api) = (effort(bytes), cuda.api);
    let (stream, queue, peer) = (
        cuda.stream()?,
        cuda.device.queue()?,
        CudaContext::new(0)?.default_stream(),
    );
    let mut data = vec![0; bytes];
    fastrand::Rng::with_seed(1).fill(&mut data);
    let (mut ours, mut theirs) = (queue.zeros::<u8>(bytes)?, peer.alloc_zeros::<u8>(bytes)?);
    let by_hand = cuda.device.queue()?.zeros::<u8>(bytes)?;
    let (address, raw) = (by_hand.address()?, stream.as_raw());

    let up = vec![
        Contender::repeated("cuMemcpyHtoDAsync", effort, || {
            // SAFETY: both sides have that many bytes, and the copy is awaited.
            check(unsafe { api.cuMemcpyHtoDAsync_v2(address, data.as_ptr().cast(), bytes, raw) })?;
            cuda.finish(&stream)
        }),
        Contender::repeated("kernarg", effort, || {
            Ok(queue.write(&data, &mut ours).and_then(|()| queue.wait())?)
        }),
        Contender::repeated("cudarc", effort, || {
            Ok(peer
                .memcpy_htod(&data, &mut theirs)
                .and_then(|()| peer.synchronize())?)
        }),
    ];
    report.compare(
        &format!("upload {} from a Vec", size_name(bytes)),
        effort,
        up,
    )?;

    // All write to one `Vec`, since its place in memory changes the time by a quarter.
    let host = &RefCell::new(vec![0u8; bytes]);
    let downloads: [(&str, Download<'_>); 3] = [
        ("cuMemcpyDtoHAsync", &|host| {
            // SAFETY: both sides have that many bytes, and the copy is awaited.
            check(unsafe {
                api.cuMemcpyDtoHAsync_v2(host.as_mut_ptr().cast(), address, bytes, raw)
            })?;
            cuda.finish(&stream)
        }),
        ("kernarg", &|host| Ok(queue.read(&ours, host)?)),
        ("cudarc", &|host| {
            Ok(peer
                .memcpy_dtoh(&theirs, host)
                .and_then(|()| peer.synchronize())?)
        }),
    ];
    for (name, download) in downloads {
        let mut host = host.borrow_mut();
        host.fill(1);
        download(&mut host)?;
        if *host != data {
            return Err(format!("the data came back changed from {name}").into());
        }
    }
    let down = downloads.map(|(name, download)| {
        Contender::repeated(name, effort, move || download(&mut host.borrow_mut()))
    });
    report.compare(
        &format!("download {} to a Vec", size_name(bytes)),
        effort,
        down.into(),
    )
}

fn pinned(report: &mut Report, cuda: &Cuda, bytes: usize) -> Result {
    let (effort, api) = (effort(bytes), cuda.api);
    let (stream, queue) = (cuda.stream()?, cuda.device.queue()?);
    let (mut host, device) = (queue.pinned::<u8>(bytes)?, queue.zeros::<u8>(bytes)?);
    let (pointer, address, raw) = (
        host.host_mut()?.as_mut_ptr(),
        device.address()?,
        stream.as_raw(),
    );
    queue.wait()?;
    let buffers = RefCell::new((host, device));
    for up in [true, false] {
        let contenders = vec![
            Contender::new("the driver's call", || {
                // SAFETY: both sides have that many bytes and are idle, and the copy is awaited.
                check(unsafe {
                    match up {
                        true => api.cuMemcpyHtoDAsync_v2(address, pointer.cast(), bytes, raw),
                        false => api.cuMemcpyDtoHAsync_v2(pointer.cast(), address, bytes, raw),
                    }
                })?;
                cuda.finish(&stream)
            }),
            Contender::new("kernarg", || {
                let (host, device) = &mut *buffers.borrow_mut();
                if up {
                    queue.copy(&*host, device)
                } else {
                    queue.copy(&*device, host)
                }?;
                Ok(queue.wait()?)
            }),
        ];
        let direction = if up { "upload" } else { "download" };
        report.compare(
            &format!("{direction} {}, pinned", size_name(bytes)),
            effort,
            contenders,
        )?;
    }
    Ok(())
}
