//! Running a dispatch: one group after another, and a group's waves by turns.

mod lanes;
mod matrix;
mod memory;
mod scalar;
mod vector;
mod wave;

use std::sync::Arc;

use super::instruction::{Action, EXEC};
use super::ops::Alu;
use super::{Kernel, Launch, Model, Program, WAVE};
use crate::Node;
use crate::fault::Result;
use crate::memory::Block;
use crate::space::{self, Space, Span, Use};
use memory::Memories;
use wave::{State, Wave};

/// How many instructions a wave runs before another may, so that a spin lock makes progress.
const TURN: usize = 10_000;

/// The registers and LDS that a queue's dispatches run in. As on hardware, nothing clears them.
#[derive(Debug, Default)]
pub struct ComputeUnit {
    waves: Vec<Wave>,
    alus: [Alu; 2],
    lds: Vec<u128>,
}

impl ComputeUnit {
    /// Runs a kernel to its end, unless `keep_going` fails first. Returns what it touched.
    pub(crate) fn run(
        &mut self,
        gpu: Node,
        kernel: &Kernel,
        launch: &Launch,
        keep_going: &dyn Fn() -> Result,
    ) -> Result<Vec<Span>> {
        let Self { waves, alus, lds } = self;
        lds.resize(launch.lds_size.div_ceil(16) as usize, memory::JUNK);
        let mut memories = Memories {
            space: Space::new(gpu),
            lds,
        };
        let mut code = space::block(gpu, kernel.entry, 4, Use::Read)?;
        let user_registers = kernel.user_registers(launch);

        let [across, down, deep] =
            [0, 1, 2].map(|axis| launch.grid[axis].div_ceil(launch.group[axis]));
        for group in
            (0..deep).flat_map(|z| (0..down).flat_map(move |y| (0..across).map(move |x| [x, y, z])))
        {
            let waves = start_group(waves, kernel, launch, &user_registers, group)?;
            while waves.iter().any(|wave| wave.state != State::Ended) {
                keep_going()?;
                let all_arrived = waves.iter().all(|wave| wave.state != State::Running);
                for (index, wave) in waves.iter_mut().enumerate() {
                    if all_arrived && wave.state == State::AtBarrier {
                        wave.state = State::Running;
                    }
                    if wave.state == State::Running {
                        take_turn(gpu, wave, &mut code, alus, &mut memories).map_err(|fault| {
                            fault.within(format_args!("group {group:?}, wave {index}"))
                        })?;
                    }
                }
            }
        }
        Ok(memories.space.into_footprint())
    }
}

fn start_group<'a>(
    waves: &'a mut Vec<Wave>,
    kernel: &Kernel,
    launch: &Launch,
    user_registers: &[u32],
    group: [u32; 3],
) -> Result<&'a mut [Wave]> {
    // The last group along an axis has only the items that are left.
    let size = [0, 1, 2]
        .map(|axis| launch.group[axis].min(launch.grid[axis] - group[axis] * launch.group[axis]));
    let items = size.iter().product::<u32>() as usize;
    let count = items.div_ceil(kernel.lanes());
    if waves.len() < count {
        waves.resize_with(count, Wave::default);
    }
    let mut item = [0; 3];
    for (index, wave) in waves[..count].iter_mut().enumerate() {
        wave.start(kernel, launch.private_size)?;
        let values = user_registers
            .iter()
            .copied()
            .chain(kernel.system_registers(group, index, count));
        wave.sgprs
            .iter_mut()
            .zip(values)
            .for_each(|(register, value)| *register = value);
        let lanes = wave.lanes.min(items - index * wave.lanes);
        wave.set_pair(EXEC, u64::MAX >> (WAVE - lanes));
        for lane in 0..lanes {
            if wave.model == Model::Gfx900 {
                let axes = wave.vgprs[..kernel.item_dimensions()].iter_mut().zip(item);
                axes.for_each(|(register, position)| register[lane] = position);
            } else {
                let axes = item[..kernel.item_dimensions()].iter().rev();
                wave.vgprs[0][lane] = axes.fold(0, |packed, position| packed << 10 | position);
            }
            item = match item {
                [x, y, z] if x + 1 < size[0] => [x + 1, y, z],
                [_, y, z] if y + 1 < size[1] => [0, y + 1, z],
                [_, _, z] => [0, 0, z + 1],
            };
        }
    }
    Ok(&mut waves[..count])
}

/// Runs a wave until it stops, its turn is over, or it leaves the block `code`.
fn take_turn(
    gpu: Node,
    wave: &mut Wave,
    code: &mut Arc<Block>,
    alus: &mut [Alu; 2],
    memories: &mut Memories,
) -> Result {
    if !code.holds(wave.pc, 4) || !code.is_mapped(gpu) {
        *code = space::block(gpu, wave.pc, 4, Use::Read).map_err(|fault| fault.within("code"))?;
    }
    let program = Program::of(code)?;
    for _ in 0..TURN {
        if wave.state != State::Running || !code.holds(wave.pc, 4) {
            break;
        }
        let offset = wave.pc - code.address;
        let instruction = program
            .fetch(code, wave.pc)
            .map_err(|fault| fault.within(format_args!("at {offset:#x}")))?;
        wave.pc += u64::from(instruction.size);
        execute(&instruction.action, wave, alus, memories)
            .map_err(|fault| fault.within(format_args!("{} at {offset:#x}", instruction.name)))?;
    }
    Ok(())
}

#[inline]
fn execute(
    action: &Action,
    wave: &mut Wave,
    alus: &mut [Alu; 2],
    memories: &mut Memories,
) -> Result {
    match *action {
        Action::Scalar { op, sources, to } => scalar::compute(wave, op, sources, to),
        Action::SaveExec { op, source, to } => scalar::save_exec(wave, op, source, to),
        Action::IndexedMove {
            op,
            source,
            to,
            indexes_source,
        } => scalar::indexed_move(wave, op, source, to, indexes_source),
        Action::ScalarLoad {
            base,
            offset,
            more,
            to,
            words,
        } => {
            let address = wave
                .pair(base)
                .wrapping_add_signed(offset.into())
                .wrapping_add(wave.word(more).into());
            return memories.load_scalars(wave, address & !3, to, words);
        }
        Action::Control(ref control) => return scalar::control(wave, control),
        Action::Vector(ref vector) => vector::run(wave, std::slice::from_ref(vector), alus),
        Action::Both(ref parts) => vector::run(wave, &**parts, alus),
        Action::Matrix(ref product) => return matrix::run(wave, product),
        Action::CrossLane(ref action) => return lanes::run(wave, action),
        Action::Memory(ref access) => return memories.access(wave, access),
    }
    Ok(())
}
