//! cuBLAS and cuBLASLt.

use half::{bf16, f16};
use kernarg::ErrorKind::{InvalidArgument, Unsupported};
use kernarg::{Buffer, Queue, Slice};
use kernarg_cuda_libs::{Activation, Blas, Epilogue, Float, Gemm, Gemv, Matmul, Matrix};
use kernarg_tests::{Outcome, assert_error, cases, on_threads};

use super::{assert_close, found, numbers};
use crate::{device, on_gpu};

cases![on_gpu =>
    products_match_the_host_in_each_type_and_layout,
    lists_of_matrices_match_the_host,
    vectors_match_the_host,
    epilogues_match_the_host,
    a_batch_may_be_longer_than_a_grid,
    shapes_that_do_not_fit_their_buffers_are_refused,
    threads_and_queues_share_one_handle,
    a_graph_keeps_the_handle_and_the_plan,
];

trait Element: Float + Into<f64> {
    const TOLERANCE: f64;
    const OF: fn(f64) -> Self;
}

macro_rules! elements {
    ($($element:ty: $tolerance:literal, $of:expr;)*) => {
        $(impl Element for $element {
            const TOLERANCE: f64 = $tolerance;
            const OF: fn(f64) -> Self = $of;
        })*

        /// Calls a generic function for each of them.
        macro_rules! each_type {
            ($function:ident $arguments:tt) => {{ $($function::<$element> $arguments?;)* Ok(()) }};
        }
    };
}

elements! {
    f16: 2e-3, f16::from_f64;
    bf16: 2e-2, bf16::from_f64;
    f32: 1e-5, |x| x as f32;
    f64: 1e-13, |x| x;
}

fn upload<T: Element>(queue: &Queue, values: &[f64]) -> kernarg::Result<Buffer<T>> {
    queue.upload(&Vec::from_iter(values.iter().copied().map(T::OF)))
}

#[track_caller]
fn assert_holds<T: Element>(queue: &Queue, buffer: Slice<'_, T>, wanted: &[f64]) -> Outcome {
    let seen = Vec::from_iter(queue.download(buffer)?.into_iter().map(T::into));
    assert_close(&seen, wanted, T::TOLERANCE);
    Ok(())
}

/// A matrix's description, and the distances between its batch's matrices, its rows and its columns.
type Laid = (Matrix, [usize; 3]);

fn lay_out(is_row_major: bool, rows: usize, columns: usize, padding: usize) -> Laid {
    let stride = (rows + padding) * (columns + padding);
    let (matrix, steps) = match is_row_major {
        true => (
            Matrix::row_major(rows, columns),
            [stride, columns + padding, 1],
        ),
        false => (
            Matrix::column_major(rows, columns),
            [stride, 1, rows + padding],
        ),
    };
    (
        matrix
            .pitch(if is_row_major { steps[1] } else { steps[2] })
            .stride(stride),
        steps,
    )
}

/// `c = 0.5 · a · b - 2 · c`.
fn multiply(
    [batch, m, n, k]: [usize; 4],
    steps: [[usize; 3]; 3],
    a: &[f64],
    b: &[f64],
    c: &mut [f64],
) {
    for (nth, i, j) in (0..batch * m * n).map(|at| (at / (m * n), at / n % m, at % n)) {
        let at = |which: usize, row, column| {
            nth * steps[which][0] + row * steps[which][1] + column * steps[which][2]
        };
        let sum: f64 = (0..k).map(|p| a[at(0, i, p)] * b[at(1, p, j)]).sum();
        c[at(2, i, j)] = 0.5 * sum - 2.0 * c[at(2, i, j)];
    }
}

fn set_up() -> Outcome<(Queue, Blas)> {
    let device = device()?;
    Ok((device.queue()?, found(Blas::new(&device))?))
}

fn products_match_the_host_in_each_type_and_layout() -> Outcome {
    fn check<T: Element>(queue: &Queue, blas: &Blas) -> Outcome {
        let sizes = [
            [1, 33, 17, 50],
            [3, 16, 24, 64],
            [2, 1, 5, 1],
            [1, 4, 3, 0],
            [2, 0, 3, 2],
            [0, 2, 2, 2],
        ];
        for (size @ [batch, m, n, k], case) in sizes
            .into_iter()
            .flat_map(|size| (0..16).map(move |case| (size, case)))
        {
            // The last bit pads each line, and starts the slices at an odd element.
            let (bit, odd) = (|which: usize| case >> which & 1 == 1, case >> 3);
            let laid = [(0, m, k), (1, k, n), (2, m, n)]
                .map(|(which, rows, columns)| lay_out(bit(which), rows, columns, 3 * odd));
            let [a, b, mut c] =
                [0, 1, 2].map(|which| numbers(which as u64, odd + batch * laid[which].1[0]));
            let (x, y, mut z) = (
                upload::<T>(queue, &a)?,
                upload::<T>(queue, &b)?,
                upload::<T>(queue, &c)?,
            );
            let gemm = Gemm::new(laid[0].0, laid[1].0, laid[2].0)
                .batch(batch)
                .scale(0.5, -2.0);
            blas.gemm(
                queue,
                &gemm,
                x.slice(odd..)?,
                y.slice(odd..)?,
                z.slice_mut(odd..)?,
            )?;
            multiply(
                size,
                laid.map(|(_, steps)| steps),
                &a[odd..],
                &b[odd..],
                &mut c[odd..],
            );
            assert_holds(queue, z.as_slice(), &c)?;
        }
        Ok(())
    }
    let (queue, blas) = set_up()?;
    each_type!(check(&queue, &blas))
}

fn lists_of_matrices_match_the_host() -> Outcome {
    fn check<T: Element>(queue: &Queue, blas: &Blas) -> Outcome {
        for k in [16, 6, 5] {
            let (m, n) = (8, 12);
            let laid =
                [(m, k), (k, n), (m, n)].map(|(rows, columns)| lay_out(true, rows, columns, 0));
            let (a, b, c) = (
                numbers(0, 2 * m * k + 1),
                numbers(1, k * n),
                numbers(2, m * n),
            );
            let (x, y) = (upload::<T>(queue, &a)?, upload::<T>(queue, &b)?);
            let mut results = [upload::<T>(queue, &c)?, upload::<T>(queue, &c)?];
            let gemm = Gemm::row_major(m, n, k).scale(0.5, -2.0);
            let mut run = |second| {
                let (firsts, mut results) = (
                    [x.slice(second..)?, x.as_slice()],
                    results.each_mut().map(Buffer::as_mut_slice),
                );
                blas.gemm_batched(queue, &gemm, &firsts, &[y.as_slice(); 2], &mut results)
            };
            let second = m * k + k % 2;
            if k == 16 {
                assert_error(run(1), InvalidArgument, &["matrix 0 of `a`", "16 bytes"]);
            }
            run(second)?;
            for (result, first) in results.iter().zip([second, 0]) {
                let mut wanted = c.clone();
                multiply(
                    [1, m, n, k],
                    laid.map(|(_, steps)| steps),
                    &a[first..],
                    &b,
                    &mut wanted,
                );
                assert_holds(queue, result.as_slice(), &wanted)?;
            }
        }
        Ok(blas.gemm_batched::<T>(queue, &Gemm::row_major(2, 2, 2), &[], &[], &mut [])?)
    }
    let (queue, blas) = set_up()?;
    each_type!(check(&queue, &blas))
}

fn vectors_match_the_host() -> Outcome {
    fn check<T: Element>(queue: &Queue, blas: &Blas) -> Outcome {
        for (is_row_major, m, k) in [(true, 37, 20), (false, 37, 20), (true, 5, 0), (false, 0, 5)] {
            let (matrix, steps) = lay_out(is_row_major, m, k, 1);
            let (a, x, mut y) = (numbers(0, steps[0]), numbers(1, k), numbers(2, m));
            let mut result = upload::<T>(queue, &y)?;
            let gemv = Gemv::new(matrix).scale(0.5, -2.0);
            blas.gemv(
                queue,
                &gemv,
                &upload(queue, &a)?,
                &upload(queue, &x)?,
                &mut result,
            )?;
            multiply([1, m, 1, k], [steps, [0, 1, 0], [0, 1, 0]], &a, &x, &mut y);
            assert_holds(queue, result.as_slice(), &y)?;
        }
        Ok(())
    }
    let (queue, blas) = set_up()?;
    each_type!(check(&queue, &blas))
}

fn epilogues_match_the_host() -> Outcome {
    type Function = fn(f64) -> f64;
    fn check<T: Element>(queue: &Queue) -> Outcome {
        let gelu: Function =
            |x| 0.5 * x * (1.0 + (0.797_884_560_802_865_4 * (x + 0.044715 * x.powi(3))).tanh());
        let activations = [
            (None, (|x| x) as Function),
            (Some(Activation::Relu), |x| x.max(0.0)),
            (Some(Activation::Gelu), gelu),
        ];
        for ((activation, apply), case) in activations
            .into_iter()
            .flat_map(|each| (0..16).map(move |case| (each, case)))
        {
            let (has_bias, is_row_major, odd) = (case & 1 == 1, case & 2 == 2, case >> 2 & 1);
            let size @ [batch, m, n, k] = [1 + (case >> 3), 24, 40, 32];
            let laid = [(true, m, k), (false, k, n), (is_row_major, m, n)]
                .map(|(order, rows, columns)| lay_out(order, rows, columns, 0));
            let line = if is_row_major { n } else { m };
            let [a, b, mut c] =
                [0, 1, 2].map(|which| numbers(which as u64, odd + batch * laid[which].1[0]));
            let bias = numbers(3, odd + if has_bias { line } else { 0 });
            let epilogue = if has_bias {
                Epilogue::new().bias()
            } else {
                Epilogue::new()
            };
            let epilogue =
                activation.map_or(epilogue, |activation| epilogue.activation(activation));
            let gemm = Gemm::new(laid[0].0, laid[1].0, laid[2].0)
                .batch(batch)
                .scale(0.5, -2.0);
            let plan = found(Matmul::<T>::new(queue.device(), &gemm, epilogue))?;
            let (x, y, w, mut z) = (
                upload(queue, &a)?,
                upload(queue, &b)?,
                upload(queue, &bias)?,
                upload(queue, &c)?,
            );
            match plan.run_with_bias(
                queue,
                x.slice(odd..)?,
                y.slice(odd..)?,
                w.slice(odd..)?,
                z.slice_mut(odd..)?,
            ) {
                Err(error) if odd == 1 && error.kind() == Unsupported => continue,
                outcome => outcome?,
            }
            multiply(
                size,
                laid.map(|(_, steps)| steps),
                &a[odd..],
                &b[odd..],
                &mut c[odd..],
            );
            for (at, value) in c[odd..].iter_mut().enumerate() {
                *value = apply(*value + if has_bias { bias[odd + at % line] } else { 0.0 });
            }
            let seen = Vec::from_iter(queue.download(&z)?.into_iter().map(T::into));
            // The hardware's `tanh` is good to about 11 bits.
            assert_close(
                &seen,
                &c,
                T::TOLERANCE.max(if activation == Some(Activation::Gelu) {
                    1e-3
                } else {
                    0.0
                }),
            );
        }
        Ok(())
    }
    let queue = device()?.queue()?;
    each_type!(check(&queue))
}

fn a_batch_may_be_longer_than_a_grid() -> Outcome {
    let ((queue, blas), batch) = (set_up()?, 70_001);
    let (values, mut squares) = (numbers(0, batch), queue.zeros::<f32>(batch)?);
    let a = upload::<f32>(&queue, &values)?;
    blas.gemm(
        &queue,
        &Gemm::row_major(1, 1, 1).batch(batch),
        &a,
        &a,
        &mut squares,
    )?;
    assert_holds(
        &queue,
        squares.as_slice(),
        &Vec::from_iter(values.iter().map(|x| x * x)),
    )
}

fn shapes_that_do_not_fit_their_buffers_are_refused() -> Outcome {
    let (queue, blas) = set_up()?;
    let (a, mut c) = (queue.zeros::<f32>(6)?, queue.upload(&[7f32; 4])?);
    let (gemm, gemv) = (Gemm::row_major(2, 2, 3), Gemv::new(Matrix::row_major(2, 3)));
    let plan = found(Matmul::new(queue.device(), &gemm, Epilogue::new().bias()))?;
    for (refused, text) in [
        (
            blas.gemm(&queue, &gemm, a.slice(1..)?, &a, &mut c),
            "`a` has 5 elements, but its shape takes 6",
        ),
        (
            blas.gemm(&queue, &gemm.batch(2), &a, &a, &mut c),
            "takes 12",
        ),
        (
            blas.gemm(&queue, &gemm, &a, &a, c.slice_mut(1..)?),
            "`c` has 3",
        ),
        (
            blas.gemv(&queue, &gemv, &a, &a, c.slice_mut(..2)?),
            "`x` has 6 elements, but must have 3",
        ),
        (
            blas.gemm_batched(&queue, &gemm, &[a.as_slice()], &[], &mut [c.as_mut_slice()]),
            "lists of 1, 0 and 1",
        ),
        (
            plan.run(&queue, &a, &a, &mut c),
            "`bias` has 0 elements, but must have 2",
        ),
    ] {
        assert_error(refused, InvalidArgument, &[text]);
    }
    let cpu = kernarg::Runtime::Cpu.devices()?.remove(0).queue()?;
    assert_error(
        blas.gemm(&cpu, &gemm, &a, &a, &mut c),
        kernarg::ErrorKind::WrongDevice,
        &[],
    );
    assert_eq!(queue.download(&c)?, [7.0; 4]);
    Ok(())
}

fn threads_and_queues_share_one_handle() -> Outcome {
    // A long `k` makes cuBLAS split the sums, which takes the workspace.
    let ((queue, blas), k) = (set_up()?, 1 << 16);
    on_threads(4, |thread| {
        let (own, other) = (queue.device().queue()?, queue.device().queue()?);
        let (mut a, mut c) = (own.zeros::<f32>(8 * k)?, own.zeros::<f32>(64)?);
        for value in (0..10).map(|round| (thread + round) as f32) {
            other.fill(&mut a, value)?;
            blas.gemm(&own, &Gemm::row_major(8, 8, k), &a, &a, &mut c)?;
            assert_eq!(other.download(&c)?, [value * value * k as f32; 64]);
        }
        Ok(())
    })
}

fn a_graph_keeps_the_handle_and_the_plan() -> Outcome {
    let ((queue, blas), gemm) = (set_up()?, Gemm::row_major(64, 64, 64));
    let (mut a, mut out) = (queue.zeros::<f32>(4096)?, queue.zeros::<f32>(4096)?);
    let plan = found(Matmul::new(
        queue.device(),
        &gemm,
        Epilogue::new().activation(Activation::Relu),
    ))?;
    let mut record = |queue: &Queue, alpha| {
        let (mut square, mut cube) = (queue.zeros(4096)?, queue.zeros(4096)?);
        blas.gemm(queue, &gemm.scale(alpha, 0.0), &a, &a, &mut square)?;
        blas.gemm_batched(
            queue,
            &gemm,
            &[square.as_slice()],
            &[a.as_slice()],
            &mut [cube.as_mut_slice()],
        )?;
        plan.run(queue, &cube, &a, &mut out)
    };
    let mut graph = queue.graph(|queue| record(queue, 1.0))?;
    graph.update(|queue| record(queue, 0.25))?;
    drop((blas, plan));
    for value in [0.5, 0.25] {
        queue.fill(&mut a, value)?;
        graph.replay((&a, &mut out))?;
        assert_eq!(queue.download(&out)?, [value.powi(4) * 65536.0; 4096]);
    }
    Ok(())
}
