//! The interpreter of lane code. Registers are slots of the gang's frame.

mod arithmetic;
mod memory;
mod step;

use std::cmp::Ordering;
use std::mem::take;

use kernarg_compiler::lanes::{Class, Code, Op};
use kernarg_compiler::{Compare, Type};

use crate::engine::Routine;
use crate::frame::Header;
use crate::{Observer, live};
pub(crate) use step::Step;
use step::{Lanes, slot};

/// Steps that run one after another, and what follows them.
struct Block {
    steps: Vec<Step>,
    end: End,
}

/// Its numbers are slots, and labels. Unless it goes elsewhere, the next block follows.
enum End {
    Next,
    Observe {
        id: u32,
        count: usize,
        pointer: u32,
        mask: u32,
    },
    Jump(u32),
    Branch {
        compare: Compare,
        ty: Type,
        args: [u32; 2],
        label: u32,
    },
    Yield,
    Exit,
}

pub(crate) struct Interpreter {
    blocks: Vec<Block>,
    /// The block that each label starts.
    targets: Vec<usize>,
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
        let (spans, mut frame_bytes) = (
            live::spans(&code.insts, code.classes.len()),
            size_of::<Header>(),
        );
        let slots = live::slots(&spans, size, &mut frame_bytes);
        let (mut blocks, mut steps, mut targets) =
            (Vec::new(), Vec::new(), vec![0; code.labels as usize]);
        for inst in &code.insts {
            let arg = |n: usize| slots[inst.args[n].0 as usize];
            let end = match inst.op {
                Op::Label(label) => {
                    targets[label as usize] = blocks.len() + usize::from(!steps.is_empty());
                    if steps.is_empty() {
                        continue;
                    }
                    End::Next
                }
                Op::Observe { id, count } => End::Observe {
                    id,
                    count: count as usize,
                    pointer: arg(0),
                    mask: arg(1),
                },
                Op::Jump(label) => End::Jump(label),
                Op::Branch {
                    compare, ty, label, ..
                } => End::Branch {
                    compare,
                    ty,
                    args: [arg(0), arg(1)],
                    label,
                },
                Op::Yield => End::Yield,
                Op::Exit => End::Exit,
                _ => {
                    let to = inst.to.map_or(0, |to| slots[to.0 as usize]);
                    steps.push(Step::new(inst, &code.classes, lanes, to, arg));
                    continue;
                }
            };
            let steps = take(&mut steps);
            blocks.push(Block { steps, end });
        }
        Self {
            blocks,
            targets,
            frame_bytes,
        }
    }
}

/// # Safety
/// The slots `args` of `frame` hold integers of type `ty`.
#[inline(always)]
unsafe fn holds(compare: Compare, ty: Type, frame: *mut Header, [a, b]: [u32; 2]) -> bool {
    // Flipping the sign bit makes signed numbers compare as unsigned ones.
    let sign = u64::from(ty.is_signed()) << (8 * ty.size() - 1);
    // SAFETY: the caller's promise.
    let (a, b): (u64, u64) = unsafe {
        match ty.size() {
            4 => (
                (*slot::<u32>(frame, a)).into(),
                (*slot::<u32>(frame, b)).into(),
            ),
            _ => (*slot(frame, a), *slot(frame, b)),
        }
    };
    match (a ^ sign).cmp(&(b ^ sign)) {
        Ordering::Less => compare != Compare::Eq,
        Ordering::Equal => matches!(compare, Compare::Eq | Compare::Le),
        Ordering::Greater => compare == Compare::Ne,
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
        let (blocks, targets, mut next) = (&self.blocks[..], &self.targets[..], 0);
        loop {
            let Block { steps, end } = &blocks[next];
            next += 1;
            // SAFETY: the frames and the context are valid by the caller's promise, and each slot lies
            // in the frame and suits its register. An observation's pointer is to the gang's own memory.
            unsafe {
                for step in steps {
                    step.run(frame);
                }
                match *end {
                    End::Next => {}
                    End::Observe {
                        id,
                        count,
                        pointer,
                        mask,
                    } => {
                        let first = std::ptr::with_exposed_provenance::<u64>(*slot::<u64>(
                            frame, pointer,
                        )
                            as usize);
                        for lane in Lanes(*slot(frame, mask)) {
                            let values = std::slice::from_raw_parts(first.add(lane * count), count);
                            observer.inspect(|observer| observer(id, values));
                        }
                    }
                    End::Jump(label) => next = targets[label as usize],
                    End::Branch {
                        compare,
                        ty,
                        args,
                        label,
                    } => {
                        if holds(compare, ty, frame, args) {
                            next = targets[label as usize];
                        }
                    }
                    End::Yield => {
                        (*frame).resume = next;
                        frame = (*frame).next;
                        next = (*frame).resume;
                    }
                    End::Exit => return,
                }
            }
        }
    }
}
