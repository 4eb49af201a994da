//! `#[kernel]`s beside the same algorithms in CUDA C, which NVRTC compiles with full optimisation.

mod rust;

use kernarg::{Code, Grid, Module, Queue, QueueOptions, Runtime};

use crate::launches::{self, Launch};
use crate::report::{Report, Result};
use rust::{GROUP, ROWS, TILE};

struct Bench<'a> {
    report: &'a mut Report,
    queue: &'a Queue,
    reference: Module,
}

impl Bench<'_> {
    /// Requires that all write the same `outputs` floats, and then times them on one buffer.
    fn compare(&mut self, work: &str, outputs: usize, launches: [Launch<'_>; 3]) -> Result {
        let names = ["CUDA C", "#[kernel], checked", "#[kernel], unchecked"];
        let (queue, mut expected) = (self.queue, None);
        for (name, launch) in names.iter().zip(launches) {
            let mut out = queue.zeros(outputs)?;
            launch(&mut out)?;
            let found: Vec<f32> = queue.download(&out)?;
            let bytes: &[u8] = bytemuck::cast_slice(&found);
            if found.iter().all(|&x| x == 0.0)
                || expected.get_or_insert_with(|| bytes.to_vec()) != bytes
            {
                return Err(format!("{work}: the result of {name} is wrong").into());
            }
        }
        let named = names.into_iter().zip(launches);
        launches::time(self.report, queue, work, outputs, named)
    }
}

pub fn run(report: &mut Report) -> Result {
    // Both sides fuse where the source says so, and nowhere else.
    let code = Code::cuda_c(include_str!("reference.cu")).flag("--fmad=false");
    let devices = Runtime::Cuda.devices().unwrap_or_default();
    let Some(device) = devices.iter().find(|device| device.supports(&code)) else {
        report.note("kernels: skipped, for want of a CUDA device or of NVRTC");
        return Ok(());
    };
    report.note(format!("kernels: {}", device.name()));
    let queue = &device.queue_with(QueueOptions::new().timing(true))?;
    let mut bench = Bench {
        report,
        queue,
        reference: device.load(&code)?,
    };

    let mut random = fastrand::Rng::with_seed(1);
    let period: Vec<f32> = (0..1_048_583).map(|_| random.f32()).collect();
    let floats = &period.repeat(128)[..1 << 27];
    let (x, bodies) = (
        &queue.upload(floats)?,
        &queue.upload(bytemuck::cast_slice::<f32, [f32; 4]>(&floats[..1 << 18]))?,
    );

    /// The kernels of both languages take `n`, then the inputs, then the output.
    macro_rules! compare {
        ($kernel:ident, $size:literal, $n:expr, $grid:expr, [$($input:expr),*], $outputs:expr) => {{
            let (reference, n, grid) = (bench.reference.kernel(stringify!($kernel))?, $n, $grid);
            // SAFETY: the arguments match the kernels, and each buffer covers the grid.
            let launches: [Launch<'_>; 3] = unsafe {[
                &|out| queue.launch(&reference, grid, (n as i32, $($input,)* out)),
                &|out| rust::$kernel::launch::<true>(queue, grid, n, $($input,)* out),
                &|out| rust::$kernel::launch::<false>(queue, grid, n, $($input,)* out),
            ]};
            bench.compare(concat!(stringify!($kernel), ", ", $size), $outputs, launches)?;
        }};
    }
    let n = x.len();
    compare!(
        saxpy,
        "2^27 floats",
        n,
        Grid::groups(n / GROUP, GROUP),
        [2.5f32, x],
        n
    );
    let groups = 8 * device.properties().compute_units;
    compare!(
        reduce,
        "2^27 floats",
        n,
        Grid::groups(groups, GROUP),
        [x],
        groups
    );
    let n = 8192;
    compare!(
        transpose,
        "8192²",
        n,
        Grid::groups([n / TILE; 2], [TILE, ROWS]),
        [x],
        n * n
    );
    let n = 512;
    compare!(
        stencil,
        "7 points, 512³",
        n,
        Grid::groups([n / 64, n / 4, n], [64, 4, 1]),
        [x],
        n * n * n
    );
    let n = 2048;
    compare!(
        matmul,
        "2048², tiled",
        n,
        Grid::groups([n / TILE; 2], [TILE; 2]),
        [x, x],
        n * n
    );
    let n = bodies.len();
    compare!(
        nbody,
        "65536 bodies",
        n,
        Grid::groups(n / GROUP, GROUP),
        [bodies],
        3 * n
    );
    Ok(())
}
