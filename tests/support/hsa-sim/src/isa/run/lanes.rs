//! Instructions that move data between lanes, or between registers that they pick.

use super::vector::shuffle;
use super::wave::{Wave, lanes_in, merge};
use crate::fault::{Result, violation};
use crate::isa::WAVE;
use crate::isa::instruction::{CrossLane, Dpp, Field, M0, Operand, Vgpr};
use crate::{bits, join};

pub fn run(wave: &mut Wave, action: &CrossLane) -> Result {
    let exec = wave.exec();
    match *action {
        CrossLane::Read { to, from, lane } => {
            let lane =
                lane.map_or(exec.trailing_zeros(), |lane| wave.word(lane)) as usize % wave.lanes;
            wave.sgprs[usize::from(to)] = wave.vgprs[usize::from(from)][lane];
        }
        CrossLane::Write { to, value, lane } => {
            let (value, lane) = (wave.word(value), wave.word(lane) as usize % wave.lanes);
            wave.vgprs[usize::from(to)][lane] = value;
        }
        CrossLane::Swap(a, b) => {
            let [a, b] =
                [a, b].map(|number| (usize::from(number), wave.vgprs[usize::from(number)]));
            merge(&mut wave.vgprs[a.0], &b.1, exec);
            merge(&mut wave.vgprs[b.0], &a.1, exec);
        }
        CrossLane::SwapHalves(a, b) => {
            let [a, b] =
                [a, b].map(|number| (usize::from(number & 127), Field::half(number > 127)));
            for lane in lanes_in(exec) {
                let [x, y] = [a, b].map(|(number, half)| half.get(wave.vgprs[number][lane]));
                for ((number, half), value) in [(a, y), (b, x)] {
                    wave.vgprs[number][lane] = half.set(wave.vgprs[number][lane], value);
                }
            }
        }
        CrossLane::Indexed {
            to,
            from,
            indexes_source,
        } => {
            let indexed =
                |first: Vgpr| first.wrapping_add(wave.sgprs[usize::from(M0)] as Vgpr) % 256;
            let (to, from) = match from {
                Operand::Vgpr(first) if indexes_source => (to, Operand::Vgpr(indexed(first))),
                _ => (indexed(to), from),
            };
            let values = std::array::from_fn(|lane| wave.value(from, lane) as u32);
            merge(&mut wave.vgprs[usize::from(to)], &values, exec);
        }
        CrossLane::Rows {
            to,
            from,
            selectors: [low, high],
            crosses,
            reads_inactive,
            zero_fill,
        } => {
            let selectors = join(wave.word(low), wave.word(high));
            let source = |lane: usize| {
                let row = lane & !15 ^ usize::from(crosses) << 4;
                Some(row as u8 | (selectors >> (4 * (lane % 16))) as u8 & 15)
            };
            let dpp = Dpp {
                from: std::array::from_fn(source),
                enabled: u64::MAX,
                zero_fill,
                reads_inactive,
            };
            let mut values = wave.vgprs[usize::from(from)];
            let written = shuffle(&dpp, exec, &mut values);
            merge(&mut wave.vgprs[usize::from(to)], &values, written);
        }
        CrossLane::Permute {
            to,
            from,
            index,
            offset,
            gathers,
        } => {
            // RDNA permutes each 32 lanes apart.
            let reach = if wave.model.is_rdna() { 32 } else { WAVE };
            let other: [usize; WAVE] = std::array::from_fn(|lane| {
                let address = wave.vgprs[usize::from(index)][lane].wrapping_add(offset);
                lane - lane % reach + address as usize / 4 % reach
            });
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
fn transfer(wave: &mut Wave, to: Vgpr, from: Vgpr, route: impl Fn(usize) -> (usize, usize)) {
    let exec = wave.exec();
    let mut received = [0; WAVE];
    for (receiver, sender) in lanes_in(exec).map(route) {
        if exec >> sender & 1 == 1 {
            received[receiver] = wave.vgprs[usize::from(from)][sender];
        }
    }
    merge(&mut wave.vgprs[usize::from(to)], &received, exec);
}
