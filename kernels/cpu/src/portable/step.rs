//! One instruction as a function over slots of a frame.

use std::sync::atomic::{Ordering, fence};

use kernarg_compiler::lanes::{Access, Class, Inst, Op};

use super::{arithmetic, memory};
use crate::frame::{Header, Word};

/// # Safety
/// As for [`Step::run`].
pub(super) type Function = unsafe fn(&Step, *mut Header);

pub(crate) struct Step {
    function: Function,
    /// The slots of the result and of the operands.
    pub(super) to: u32,
    pub(super) args: [u32; 5],
    /// The number of values in each slot that is no mask, pointer or scalar spread.
    pub(super) count: usize,
    pub(super) detail: Detail,
}

/// What only some functions need.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    None,
    Constant(u64),
    Input(Word),
    /// With the class of the spread.
    Access(Access, Class),
    /// With whether the index and the length are vectors.
    Site(u32, [bool; 2]),
}

impl Step {
    /// `inst`, whose operands lie in the slots that `arg` gives. It neither steers the gang nor observes.
    pub fn new(
        inst: &Inst<Op>,
        classes: &[Class],
        lanes: u32,
        to: u32,
        arg: impl Fn(usize) -> u32,
    ) -> Self {
        let op = inst.op;
        let class = |n: usize| classes[inst.args[n].0 as usize];
        let result = inst.to.map(|to| classes[to.0 as usize]);
        let mut all = (0..inst.args.len()).map(class).chain(result);
        let (count, arithmetic): (_, fn(_, _) -> _) = match all.any(|class| class.is_vector) {
            true => (lanes as usize, arithmetic::function::<8>),
            false => (1, arithmetic::function::<1>),
        };
        let (function, detail) = match op {
            Op::Load(access)
            | Op::Store(access)
            | Op::Atomic(.., access)
            | Op::CompareExchange(access) => (
                memory::function(op, access.size, count == 1),
                Detail::Access(access, class(1)),
            ),
            Op::Constant(bits) if result.is_some_and(|class| class.ty.size() == 4) => {
                (leaf::<true> as Function, Detail::Constant(bits))
            }
            Op::Constant(bits) => (leaf::<false> as Function, Detail::Constant(bits)),
            Op::Input(input) => (leaf::<false> as Function, Detail::Input(Word::of(input))),
            Op::Report(site) => (
                memory::report as Function,
                Detail::Site(site, [1, 2].map(|n| class(n).is_vector)),
            ),
            Op::Fence => ((|_, _| fence(Ordering::SeqCst)) as Function, Detail::None),
            Op::FirstLanes => (arithmetic(op, class(0).ty), Detail::None),
            _ => (
                arithmetic(op, result.unwrap_or_else(|| class(0)).ty),
                Detail::None,
            ),
        };
        Self {
            function,
            to,
            args: std::array::from_fn(|n| if n < inst.args.len() { arg(n) } else { 0 }),
            count,
            detail,
        }
    }

    /// # Safety
    /// The step's slots lie in `frame`, and hold what the lane code of a sound launch has there.
    #[inline(always)]
    pub unsafe fn run(&self, frame: *mut Header) {
        // SAFETY: the caller's promise.
        unsafe { (self.function)(self, frame) }
    }
}

/// Makes a constant or reads an input, of 32 bits if `SHORT`.
unsafe fn leaf<const SHORT: bool>(step: &Step, frame: *mut Header) {
    // SAFETY: the slot lies in the frame, whose header points to its context.
    unsafe {
        let bits = match step.detail {
            Detail::Constant(bits) => bits,
            Detail::Input(Word::Header(at)) => *frame.byte_add(at).cast(),
            Detail::Input(Word::Context(at)) => *(*frame).context.byte_add(at).cast(),
            _ => unreachable!("a step without operands has a constant or an input"),
        };
        match SHORT {
            true => *slot(frame, step.to) = bits as u32,
            false => *slot(frame, step.to) = bits,
        }
    }
}

#[inline(always)]
pub(super) fn slot<T>(frame: *mut Header, slot: u32) -> *mut T {
    (frame as *mut u8).wrapping_add(slot as usize) as *mut T
}

/// The lanes of a mask, from the first.
#[derive(Clone, Copy)]
pub(super) struct Lanes(pub u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lane = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}
