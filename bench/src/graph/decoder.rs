//! A decoder of GPT-2's shape with random weights, whose operators make their own outputs.
//!
//! The same function runs directly, is recorded, and is captured by hand. For that, its operators are handed
//! buffers that were made beforehand, so that graph has nothing but kernels.

use std::cell::RefCell;
use std::sync::Arc;

use kernarg::builtins::{global_id, group_id, lane_id, subgroup_max, subgroup_sum};
use kernarg::{Buffer, Grid, Queue, Result, kernel};
use kernarg_cuda_libs::{Blas, Gemm, Matrix, Random};

use super::Captured;
use crate::cuda::Cuda;
use crate::report::{self, Contender, Effort, Report};

const LAYERS: usize = 12;
const WIDTH: usize = 768;
const HEADS: usize = 12;
const HEAD: usize = WIDTH / HEADS;
const WORDS: usize = 50257;
const POSITIONS: usize = 1024;
const REPLAYS: usize = 5;

#[kernel]
fn embed(tokens: &[u32], words: &[f32], positions: &[f32], out: &mut [f32]) {
    let i = global_id(0);
    out[i] = words[tokens[i / WIDTH] as usize * WIDTH + i % WIDTH] + positions[i];
}

#[kernel]
fn layer_norm(x: &[f32], gain: &[f32], bias: &[f32], out: &mut [f32]) {
    let first = group_id(0) * WIDTH;
    let own = || (lane_id()..WIDTH).step_by(32);
    let mean = subgroup_sum(own().map(|j| x[first + j]).sum::<f32>()) / WIDTH as f32;
    let squares = own().map(|j| (x[first + j] - mean).powi(2)).sum::<f32>();
    let scale = 1.0 / (subgroup_sum(squares) / WIDTH as f32 + 1e-5).sqrt();
    for j in own() {
        out[first + j] = (x[first + j] - mean) * scale * gain[j] + bias[j];
    }
}

#[kernel]
fn add_bias(bias: &[f32], x: &mut [f32]) {
    x[global_id(0)] += bias[global_id(0) % bias.len()];
}

/// Of each row's scores up to its own token.
#[kernel]
fn causal_softmax(tokens: usize, scores: &[f32], out: &mut [f32]) {
    let (first, seen) = (group_id(0) * tokens, group_id(0) % tokens + 1);
    let own = || (lane_id()..seen).step_by(32).map(|j| scores[first + j]);
    let most = subgroup_max(own().fold(f32::MIN, f32::max));
    let sum = subgroup_sum(own().map(|score| (score - most).exp()).sum::<f32>());
    for j in (lane_id()..tokens).step_by(32) {
        out[first + j] = if j < seen {
            (scores[first + j] - most).exp() / sum
        } else {
            0.0
        };
    }
}

#[kernel]
fn gelu(x: &[f32], out: &mut [f32]) {
    let v = x[global_id(0)];
    out[global_id(0)] = 0.5 * v * (1.0 + (0.797_884_6 * (v + 0.044715 * v * v * v)).tanh());
}

#[kernel]
fn add(a: &[f32], b: &[f32], out: &mut [f32]) {
    out[global_id(0)] = a[global_id(0)] + b[global_id(0)];
}

type Weight = Arc<Buffer<f32>>;
/// A matrix or a gain, and a bias.
type Pair = [Weight; 2];

struct Model {
    /// The embeddings of words and of positions.
    embeddings: Pair,
    /// A norm, attention's two products, a norm, and the perceptron's two.
    layers: Vec<[Pair; 6]>,
    norm: Pair,
    blas: Blas,
}

/// One run of the model. `output` gives each operator its buffer.
struct Pass<'a> {
    queue: &'a Queue,
    blas: &'a Blas,
    tokens: usize,
    output: &'a dyn Fn(&Queue, usize) -> Result<Buffer<f32>>,
}

impl Model {
    fn new(queue: &Queue) -> Result<Self> {
        let random = Random::new(queue.device(), 1)?;
        let weight = |len, mean| {
            let mut weight = queue.zeros(len)?;
            random.normal(queue, mean, 0.02, &mut weight)?;
            Result::<_>::Ok(Arc::new(weight))
        };
        let norm = || Result::<_>::Ok([weight(WIDTH, 1.0)?, weight(WIDTH, 0.0)?]);
        let linear = |from: usize, to: usize| {
            Result::<_>::Ok([
                weight(from * to * WIDTH * WIDTH, 0.0)?,
                weight(to * WIDTH, 0.0)?,
            ])
        };
        let layer = |_| {
            Ok([
                norm()?,
                linear(1, 3)?,
                linear(1, 1)?,
                norm()?,
                linear(1, 4)?,
                linear(4, 1)?,
            ])
        };
        Ok(Self {
            embeddings: [weight(WORDS * WIDTH, 0.0)?, weight(POSITIONS * WIDTH, 0.0)?],
            layers: (0..LAYERS).map(layer).collect::<Result<_>>()?,
            norm: norm()?,
            blas: Blas::new(queue.device())?,
        })
    }

    fn weights(&self) -> impl Iterator<Item = &Weight> {
        (self
            .layers
            .iter()
            .flatten()
            .chain([&self.embeddings, &self.norm]))
        .flatten()
    }

    /// The logits of the word that follows `tokens`.
    fn forward(
        &self,
        queue: &Queue,
        tokens: &Buffer<u32>,
        output: &dyn Fn(&Queue, usize) -> Result<Buffer<f32>>,
    ) -> Result<Buffer<f32>> {
        let (blas, [words, positions]) = (&self.blas, &self.embeddings);
        let pass = Pass {
            queue,
            blas,
            tokens: tokens.len(),
            output,
        };
        let mut x = pass.each(pass.tokens * WIDTH, |grid, out| {
            embed::launch(queue, grid, tokens, &**words, &**positions, out)
        })?;
        for [first_norm, qkv, project, second_norm, widen, narrow] in &self.layers {
            let mixed = pass.attend(&pass.linear(&pass.norm(&x, first_norm)?, qkv)?)?;
            x = pass.add(&x, &pass.linear(&mixed, project)?)?;
            let wide = pass.linear(&pass.norm(&x, second_norm)?, widen)?;
            let wide = pass.each(wide.len(), |grid, out| {
                gelu::launch(queue, grid, &wide, out)
            })?;
            x = pass.add(&x, &pass.linear(&wide, narrow)?)?;
        }
        let (x, mut logits) = (pass.norm(&x, &self.norm)?, output(queue, WORDS)?);
        let gemm = Gemm::row_major(WORDS, 1, WIDTH);
        blas.gemm(
            queue,
            &gemm,
            &**words,
            x.slice(x.len() - WIDTH..)?,
            &mut logits,
        )?;
        Ok(logits)
    }
}

impl Pass<'_> {
    /// An operator with an item for each element of its output.
    fn each(
        &self,
        len: usize,
        launch: impl FnOnce(Grid, &mut Buffer<f32>) -> Result<()>,
    ) -> Result<Buffer<f32>> {
        let mut out = (self.output)(self.queue, len)?;
        launch(Grid::items(len), &mut out).map(|()| out)
    }

    fn add(&self, a: &Buffer<f32>, b: &Buffer<f32>) -> Result<Buffer<f32>> {
        self.each(a.len(), |grid, out| {
            add::launch(self.queue, grid, a, b, out)
        })
    }

    fn norm(&self, x: &Buffer<f32>, [gain, bias]: &Pair) -> Result<Buffer<f32>> {
        let rows = Grid::groups(self.tokens, 32);
        self.each(x.len(), |_, out| {
            layer_norm::launch(self.queue, rows, x, &**gain, &**bias, out)
        })
    }

    fn linear(&self, x: &Buffer<f32>, [matrix, bias]: &Pair) -> Result<Buffer<f32>> {
        let gemm = Gemm::row_major(self.tokens, bias.len(), x.len() / self.tokens);
        self.each(self.tokens * bias.len(), |grid, out| {
            self.blas.gemm(self.queue, &gemm, x, &**matrix, &mut *out)?;
            add_bias::launch(self.queue, grid, &**bias, out)
        })
    }

    fn attend(&self, qkv: &Buffer<f32>) -> Result<Buffer<f32>> {
        let (queue, tokens) = (self.queue, self.tokens);
        let heads = |pitch| Matrix::row_major(tokens, HEAD).pitch(pitch).stride(HEAD);
        let (part, square) = (heads(3 * WIDTH), Matrix::row_major(tokens, tokens));
        let compare = Gemm::new(part, part.transposed(), square)
            .batch(HEADS)
            .scale(0.125, 0.0);
        let (keys, values, len) = (
            qkv.slice(WIDTH..)?,
            qkv.slice(2 * WIDTH..)?,
            HEADS * tokens * tokens,
        );
        let scores = self.each(len, |_, out| {
            self.blas.gemm(queue, &compare, qkv, keys, out)
        })?;
        let rows = Grid::groups(HEADS * tokens, 32);
        let shares = self.each(len, |_, out| {
            causal_softmax::launch(queue, rows, tokens, &scores, out)
        })?;
        let mix = Gemm::new(square, part, heads(WIDTH)).batch(HEADS);
        self.each(tokens * WIDTH, |_, out| {
            self.blas.gemm(queue, &mix, &shares, values, out)
        })
    }
}

fn zeroed(queue: &Queue, len: usize) -> Result<Buffer<f32>> {
    queue.zeros(len)
}

fn unwritten(queue: &Queue, len: usize) -> Result<Buffer<f32>> {
    // SAFETY: each operator writes all of its output.
    unsafe { queue.uninit(len) }
}

pub fn compare(report: &mut Report, cuda: &Cuda) -> report::Result {
    let queue = cuda.device.queue()?;
    let model = Model::new(&queue)?;
    for len in [1, 16, 256] {
        let words =
            |seed: u32| Vec::from_iter((0..len).map(|at| (at * 7919 + seed) % WORDS as u32));
        let mut tokens = queue.upload(&words(0))?;
        // A direct run tells the sizes of the outputs. The capture gets views, whose drop frees nothing.
        let outputs = RefCell::new(Vec::new());
        drop(model.forward(&queue, &tokens, &|queue, len| {
            outputs.borrow_mut().push(zeroed(queue, len)?);
            zeroed(queue, len)
        })?);
        queue.wait()?;
        let (outputs, context) = (outputs.into_inner(), cuda.device.as_cuda()?);
        let unused = RefCell::new(outputs.iter());
        let view = |_: &Queue, len| {
            let address = unused
                .borrow_mut()
                .next()
                .expect("a run of the same shape")
                .address()?;
            // SAFETY: that buffer is this long, and outlives the view.
            let memory = unsafe {
                kernarg::cuda::DeviceMemory::from_raw(
                    context,
                    address,
                    len,
                    kernarg::Ownership::Borrowed,
                )
            };
            Buffer::from_cuda(&cuda.device, memory)
        };
        // SAFETY: the model, the tokens and the outputs outlive it.
        let captured = unsafe {
            Captured::new(cuda, |queue| {
                Ok(model.forward(queue, &tokens, &view).map(drop)?)
            })
        }?;

        let mut graphs = Vec::new();
        for (name, output) in [
            ("outputs unwritten", unwritten as fn(&_, _) -> _),
            ("outputs zeroed", zeroed),
        ] {
            let mut logits = None;
            let mut graph = queue.graph(|queue| {
                model
                    .forward(queue, &tokens, &output)
                    .map(|out| logits = Some(out))
            })?;
            model
                .weights()
                .try_for_each(|weight| graph.hold(weight.clone()))?;
            graphs.push((name, graph, logits.ok_or("no logits")?));
        }

        // Other tokens than were recorded.
        queue.write(&words(11), &mut tokens)?;
        let wanted = queue.download(&model.forward(&queue, &tokens, &zeroed)?)?;
        captured.run(1)?;
        let mut results = vec![queue.download(outputs.last().ok_or("no logits")?)?];
        for (_, graph, logits) in &mut graphs {
            graph.replay((&tokens, &mut *logits))?;
            results.push(queue.download(&*logits)?);
        }
        if results.iter().any(|logits| *logits != wanted)
            || wanted.iter().all(|logit| logit.abs() < 0.1)
        {
            return Err(format!("the logits of {len} tokens differ").into());
        }

        let (queue, tokens) = (&queue, &tokens);
        let mut contenders = vec![captured.contender(REPLAYS)];
        contenders.extend(graphs.into_iter().map(|(name, mut graph, mut logits)| {
            Contender::new(format!("recorded, {name}"), move || {
                (0..REPLAYS).try_for_each(|_| graph.replay((tokens, &mut logits)))?;
                Ok(queue.wait()?)
            })
        }));
        contenders.push(Contender::new("with no graph", || {
            (0..REPLAYS).try_for_each(|_| model.forward(queue, tokens, &unwritten).map(drop))?;
            Ok(queue.wait()?)
        }));
        let effort = Effort {
            rounds: 15,
            operations: REPLAYS,
        };
        report.compare(&format!("GPT-2 on {len} tokens"), effort, contenders)?;
    }
    Ok(())
}
