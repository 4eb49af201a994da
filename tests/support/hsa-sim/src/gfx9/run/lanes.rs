//! Instructions that move data between lanes.

use super::wave::{Wave, lanes_in, merge};
use crate::bits;
use crate::fault::{Result, violation};
use crate::gfx9::WAVE;
use crate::gfx9::instruction::CrossLane;

pub fn run(wave: &mut Wave, action: &CrossLane) -> Result {
    let exec = wave.exec();
    match *action {
        CrossLane::Read { to, from, lane } => {
            let lane = lane.map_or(exec.trailing_zeros(), |lane| wave.word(lane)) as usize % WAVE;
            wave.sgprs[usize::from(to)] = wave.vgprs[usize::from(from)][lane];
        }
        CrossLane::Write { to, value, lane } => {
            let (value, lane) = (wave.word(value), wave.word(lane) as usize % WAVE);
            wave.vgprs[usize::from(to)][lane] = value;
        }
        CrossLane::Swap(a, b) => {
            let [a, b] =
                [a, b].map(|number| (usize::from(number), wave.vgprs[usize::from(number)]));
            merge(&mut wave.vgprs[a.0], &b.1, exec);
            merge(&mut wave.vgprs[b.0], &a.1, exec);
        }
        CrossLane::Permute {
            to,
            from,
            index,
            offset,
            gathers,
        } => {
            let other = wave.vgprs[usize::from(index)]
                .map(|address| address.wrapping_add(offset) as usize / 4 % WAVE);
            transfer(wave, to, from, |lane| {
                if gathers {
                    (lane, other[lane])
                } else {
                    (other[lane], lane)
                }
            });
        }
        CrossLane::Swizzle { to, from, pattern } => match pattern {
            ..0x8000 => {
                let [and, or, xor] = [0, 5, 10].map(|at| bits(pattern, at, 5) as usize);
                transfer(wave, to, from, |lane| {
                    (lane, lane & 32 | (lane & and | or) ^ xor)
                });
            }
            0x8000..0xc000 => transfer(wave, to, from, |lane| {
                (lane, lane & !3 | pattern as usize >> (2 * (lane & 3)) & 3)
            }),
            _ => return violation(format!("the swizzle {pattern:#x} is not simulated")),
        },
    }
    Ok(())
}

/// Each active lane names a destination and a source lane. What no active lane sends is zero.
fn transfer(wave: &mut Wave, to: u8, from: u8, route: impl Fn(usize) -> (usize, usize)) {
    let exec = wave.exec();
    let mut received = [0; WAVE];
    for (receiver, sender) in lanes_in(exec).map(route) {
        if exec >> sender & 1 == 1 {
            received[receiver] = wave.vgprs[usize::from(from)][sender];
        }
    }
    merge(&mut wave.vgprs[usize::from(to)], &received, exec);
}
