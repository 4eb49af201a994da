//! Fused attention on tensor cores, or with loops where there are none.

mod kernel;

use std::error::Error;

use half::f16;
use kernarg::Device;

use kernel::{HEAD, attend};

/// One token's result, by the definition.
fn exact(query: &[f16], keys: &[f16], values: &[f16]) -> Vec<f64> {
    let dot = |key: &[f16]| -> f64 {
        query
            .iter()
            .zip(key)
            .map(|(q, k)| q.to_f64() * k.to_f64())
            .sum()
    };
    let weights = Vec::from_iter(
        keys.chunks(HEAD)
            .map(|key| (dot(key) / (HEAD as f64).sqrt()).exp()),
    );
    let total: f64 = weights.iter().sum();
    let mean = |n: usize| -> f64 {
        let terms = values.chunks(HEAD).zip(&weights);
        terms
            .map(|(value, weight)| value[n].to_f64() * weight / total)
            .sum()
    };
    (0..HEAD).map(mean).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let shape @ [_, tokens, heads] = [HEAD, 40, 2];
    let random = |_| f16::from_f32(4.0 * fastrand::f32() - 2.0);
    let [q, k, v] = [(); 3].map(|()| Vec::from_iter((0..HEAD * tokens * heads).map(random)));

    let device = Device::best()?;
    let queue = device.queue()?;
    let buffers = [queue.upload(&q)?, queue.upload(&k)?, queue.upload(&v)?];
    let inputs = [
        buffers[0].view(shape)?,
        buffers[1].view(shape)?,
        buffers[2].view(shape)?,
    ];
    let mut out = queue.zeros(q.len())?;
    match device.properties().max_shared_memory >> 10 {
        160.. => attend::<f16, 128, 128>(&queue, inputs, out.view_mut(shape)?)?,
        _ => attend::<f16, 32, 32>(&queue, inputs, out.view_mut(shape)?)?,
    }

    for (token, got) in queue.download(&out)?.chunks(HEAD).enumerate() {
        let head = token / tokens * tokens * HEAD..(token / tokens + 1) * tokens * HEAD;
        let expected = exact(&q[token * HEAD..][..HEAD], &k[head.clone()], &v[head]);
        if !got
            .iter()
            .zip(expected)
            .all(|(got, exact)| (got.to_f64() - exact).abs() < 4e-3)
        {
            return Err("the device and the host disagree".into());
        }
    }
    println!(
        "{heads} heads of {tokens} tokens on {}: correct",
        device.name()
    );
    Ok(())
}
