//! Matrix products beside cuBLAS's.

use std::cell::RefCell;

use half::{bf16, f16};
use kernarg::Buffer;
use kernarg_algorithms::{Matmul, MatrixElement, matmul};
use kernarg_cuda_libs::{Blas, Float, Gemm, Matrix};

use super::Queues;
use crate::launches::on_device_clock;
use crate::report::{Effort, Report, Result};
use crate::tensor::{check, random};

const EFFORT: Effort = Effort {
    rounds: 11,
    operations: 4,
};

/// `[m, n, k]`, and whether `b` is transposed. The last one's rows are not aligned.
const SHAPES: [([usize; 3], bool); 4] = [
    ([4096; 3], false),
    ([4000, 3000, 2000], false),
    ([2048, 5120, 1280], true),
    ([1001, 1003, 1005], false),
];

pub fn run(report: &mut Report, queues: &Queues) -> Result {
    let cublas = Blas::new(queues[0].1.device())?;
    for shape in SHAPES {
        compare::<f16>(report, queues, &cublas, "f16", shape)?;
        compare::<bf16>(report, queues, &cublas, "bf16", shape)?;
        compare::<f32>(report, queues, &cublas, "f32", shape)?;
    }
    Ok(())
}

fn compare<T: MatrixElement + Float>(
    report: &mut Report,
    queues: &Queues,
    cublas: &Blas,
    element: &str,
    ([m, n, k], turns_b): ([usize; 3], bool),
) -> Result {
    let (left, right) = (random::<T>(m * k, 1), random::<T>(k * n, 2));
    let layout = if turns_b {
        Matrix::column_major
    } else {
        Matrix::row_major
    };
    let gemm = Gemm::new(
        Matrix::row_major(m, k),
        layout(k, n),
        Matrix::row_major(m, n),
    );
    let shape = Matmul::new(m, n, k).transposed_b(turns_b);

    let (mut contenders, mut results) = (Vec::new(), Vec::new());
    let own = queues.iter().map(|(name, queue)| (*name, queue, None));
    for (name, queue, cublas) in [("cuBLAS", &queues[0].1, Some(cublas))]
        .into_iter()
        .chain(own)
    {
        let a = queue.upload(&left)?;
        let b = queue.upload(&right)?;
        let mut c = queue.zeros(m * n)?;
        let multiply = move |c: &mut Buffer<T>| match cublas {
            Some(cublas) => cublas.gemm(queue, &gemm, &a, &b, c),
            None => matmul(queue, shape, &a, &b, c),
        };
        multiply(&mut c)?;
        results.push(queue.download(&c)?);
        check(name, &results[results.len() - 1], &results[0])?;
        let c = RefCell::new(c);
        contenders.push(on_device_clock(name, queue, EFFORT, move || {
            Ok(multiply(&mut c.borrow_mut())?)
        }));
    }
    let turned = if turns_b { ", bᵀ" } else { "" };
    report.compare(
        &format!("matmul, {element}, {m} × {n} × {k}{turned}"),
        EFFORT,
        contenders,
    )
}
