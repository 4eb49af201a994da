//! One instruction as a function over slots of a frame.

use kernarg_compiler::lanes::{Access, Class, Inst, Op};

use super::{arithmetic, memory};
use crate::frame::Header;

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
    /// With the class of the spread.
    Access(Access, Class),
    /// With whether the index and the length are vectors.
    Site(u32, [bool; 2]),
}

impl Step {
    /// `op` on the registers of `inst`, whose operands lie in the slots that `arg` gives. It is none that
    /// steers the gang, makes a constant, reads an input or observes.
    pub fn new(
        op: Op,
        inst: &Inst<Op>,
        classes: &[Class],
        lanes: u32,
        to: u32,
        arg: impl Fn(usize) -> u32,
    ) -> Self {
        let class = |n: usize| classes[inst.args[n].0 as usize];
        let result = inst.to.map(|to| classes[to.0 as usize]);
        let (function, detail) = match op {
            Op::Load(access)
            | Op::Store(access)
            | Op::Atomic(.., access)
            | Op::CompareExchange(access) => (
                memory::function(op, access.size),
                Detail::Access(access, class(1)),
            ),
            Op::Report(site) => (
                memory::report as Function,
                Detail::Site(site, [1, 2].map(|n| class(n).is_vector)),
            ),
            Op::FirstLanes => (arithmetic::function(op, class(0).ty), Detail::None),
            _ => (
                arithmetic::function(op, result.unwrap_or_else(|| class(0)).ty),
                Detail::None,
            ),
        };
        let mut all = (0..inst.args.len()).map(class).chain(result);
        Self {
            function,
            to,
            args: std::array::from_fn(|n| if n < inst.args.len() { arg(n) } else { 0 }),
            count: if all.any(|class| class.is_vector) {
                lanes as usize
            } else {
                1
            },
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
