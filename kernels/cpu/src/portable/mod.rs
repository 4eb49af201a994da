//! The interpreter of lane code. Registers are slots of the gang's frame.

mod arithmetic;
mod memory;
mod step;

use kernarg_compiler::lanes::{Class, Code, Inst, Op};

use crate::engine::Routine;
use crate::frame::{Header, Word};
use crate::{Observer, live};
pub(crate) use step::Step;

/// The slot that takes the outcome of a branch's comparison.
const OUTCOME: u32 = size_of::<Header>() as u32;

/// What the interpreter does for an instruction. Its numbers are slots, or places among the actions.
enum Action {
    Compute(Step),
    Constant {
        to: u32,
        bits: u64,
    },
    Input {
        to: u32,
        from: Word,
    },
    Observe {
        id: u32,
        count: u32,
        pointer: u32,
        mask: u32,
    },
    Jump(usize),
    Branch(Step, usize),
    Yield,
    Exit,
}

pub(crate) struct Interpreter {
    actions: Vec<Action>,
    frame_bytes: usize,
}

impl Interpreter {
    pub fn new(mut code: Code, lanes: u32) -> Self {
        live::forward_copies(&mut code.insts, &code.classes);
        let size = |reg: usize| match code.classes[reg] {
            Class {
                ty,
                is_vector: true,
            } => (ty.size() * lanes) as usize,
            _ => 8,
        };
        let mut frame_bytes = OUTCOME as usize + 8;
        let slots = live::slots(
            &live::spans(&code.insts, code.classes.len()),
            size,
            &mut frame_bytes,
        );
        let (mut targets, mut count) = (vec![0; code.labels as usize], 0);
        for inst in &code.insts {
            match inst.op {
                Op::Label(label) => targets[label as usize] = count,
                _ => count += 1,
            }
        }
        let action = |inst: &Inst<Op>| {
            let to = inst.to.map_or(OUTCOME, |to| slots[to.0 as usize]);
            let arg = |n: usize| slots[inst.args[n].0 as usize];
            let step = |op| Step::new(op, inst, &code.classes, lanes, to, arg);
            Some(match inst.op {
                Op::Label(_) => return None,
                Op::Constant(bits) => Action::Constant { to, bits },
                Op::Input(input) => Action::Input {
                    to,
                    from: Word::of(input),
                },
                Op::Observe { id, count } => Action::Observe {
                    id,
                    count,
                    pointer: arg(0),
                    mask: arg(1),
                },
                Op::Jump(label) => Action::Jump(targets[label as usize]),
                Op::Branch {
                    compare, ty, label, ..
                } => Action::Branch(step(Op::Compare(compare, ty)), targets[label as usize]),
                Op::Yield => Action::Yield,
                Op::Exit => Action::Exit,
                op => Action::Compute(step(op)),
            })
        };
        let actions = code.insts.iter().filter_map(action).collect();
        Self {
            actions,
            frame_bytes,
        }
    }
}

impl Routine for Interpreter {
    fn frame_bytes(&self) -> usize {
        self.frame_bytes
    }

    fn start(&self) -> usize {
        0
    }

    unsafe fn run(&self, mut frame: *mut Header, observer: Option<&Observer>) {
        let (actions, mut next) = (&self.actions[..], 0);
        loop {
            next += 1;
            // SAFETY: the frames and the context are valid by the caller's promise, and each slot lies
            // in the frame and suits its register. An observation's pointer is to the gang's own memory.
            unsafe {
                match actions[next - 1] {
                    Action::Compute(ref step) => step.run(frame),
                    Action::Constant { to, bits } => *step::slot(frame, to) = bits,
                    Action::Input { to, from } => {
                        *step::slot::<u64>(frame, to) = match from {
                            Word::Header(at) => *frame.byte_add(at).cast(),
                            Word::Context(at) => *(*frame).context.byte_add(at).cast(),
                        }
                    }
                    Action::Observe {
                        id,
                        count,
                        pointer,
                        mask,
                    } => {
                        let first =
                            std::ptr::with_exposed_provenance::<u64>(*step::slot(frame, pointer));
                        for lane in step::Lanes(*step::slot(frame, mask)) {
                            let values = std::slice::from_raw_parts(
                                first.add(lane * count as usize),
                                count as usize,
                            );
                            observer.inspect(|observer| observer(id, values));
                        }
                    }
                    Action::Jump(target) => next = target,
                    Action::Branch(ref compare, target) => {
                        compare.run(frame);
                        if *step::slot::<u32>(frame, OUTCOME) != 0 {
                            next = target;
                        }
                    }
                    Action::Yield => {
                        (*frame).resume = next;
                        frame = (*frame).next;
                        next = (*frame).resume;
                    }
                    Action::Exit => return,
                }
            }
        }
    }
}
