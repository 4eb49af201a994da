//! Moves bodies under their gravity. It shows structs as elements and as arguments.

use std::error::Error;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Pod, Zeroable, device, kernel};

#[device]
#[derive(Clone, Copy, Pod, Zeroable)]
#[bytemuck(crate = "kernarg::bytemuck")]
#[repr(C)]
struct Body {
    position: [f32; 3],
    velocity: [f32; 3],
    mass: f32,
}

#[device]
#[derive(Clone, Copy)]
struct Settings {
    time_step: f32,
    softening: f32,
}

#[device]
fn pull(on: &Body, by: &Body, softening: f32) -> [f32; 3] {
    let ([x, y, z], [to_x, to_y, to_z]) = (on.position, by.position);
    let (dx, dy, dz) = (to_x - x, to_y - y, to_z - z);
    let squared = dx * dx + dy * dy + dz * dz + softening;
    let scale = by.mass / (squared * squared.sqrt());
    [dx * scale, dy * scale, dz * scale]
}

#[kernel]
fn advance(settings: Settings, now: &[Body], next: &mut [Body]) {
    let mut body = now[global_id(0)];
    for other in 0..now.len() {
        let acceleration = pull(&body, &now[other], settings.softening);
        for axis in 0..3 {
            body.velocity[axis] += settings.time_step * acceleration[axis];
        }
    }
    for axis in 0..3 {
        body.position[axis] += settings.time_step * body.velocity[axis];
    }
    next[global_id(0)] = body;
}

/// The same step in plain Rust, where a `#[device]` function is an ordinary one.
fn advance_on_host(settings: Settings, now: &[Body]) -> Vec<Body> {
    let add =
        |to: [f32; 3], rate: [f32; 3]| [0, 1, 2].map(|k| to[k] + settings.time_step * rate[k]);
    let moved = now.iter().map(|body| {
        let pulls = now
            .iter()
            .map(|other| pull(body, other, settings.softening));
        let velocity = pulls.fold(body.velocity, add);
        Body {
            position: add(body.position, velocity),
            velocity,
            ..*body
        }
    });
    moved.collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (n, steps) = (300, 4);
    let settings = Settings {
        time_step: 0.01,
        softening: 0.01,
    };
    let scatter = |_| Body {
        position: [(); 3].map(|()| fastrand::f32()),
        velocity: [0.0; 3],
        mass: fastrand::f32() / n as f32,
    };
    let mut expected: Vec<Body> = (0..n).map(scatter).collect();

    let device = Device::best()?;
    let queue = device.queue()?;
    let (mut now, mut next) = (queue.upload(&expected)?, queue.zeros(n)?);
    for _ in 0..steps {
        advance::launch(&queue, Grid::items(n), settings, &now, &mut next)?;
        std::mem::swap(&mut now, &mut next);
        expected = advance_on_host(settings, &expected);
    }

    // Some OpenCL devices round a division or a root less exactly than the host.
    let close = |a: [f32; 3], b: [f32; 3]| (0..3).all(|axis| (a[axis] - b[axis]).abs() < 1e-6);
    let agree =
        |(a, b): (&Body, &Body)| close(a.position, b.position) && close(a.velocity, b.velocity);
    if !queue.download(&now)?.iter().zip(&expected).all(agree) {
        return Err("the device and the host disagree".into());
    }
    println!("{steps} steps of {n} bodies on {}: correct", device.name());
    Ok(())
}
