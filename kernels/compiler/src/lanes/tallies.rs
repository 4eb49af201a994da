//! Finds the buffers in which a kernel only tallies, such as a histogram's bins.

use crate::ir::{Space, Stmt};
use crate::visit::each;
use crate::{Atomic, Kernel, Type};

/// A buffer that the kernel only changes with one atomic operation on integers, whose results it ignores.
/// The order of those does not matter, so each thread may gather its own and add them up at the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// The number of the buffer argument.
    pub buffer: usize,
    /// The bytes of an element, which are a multiple of the type's.
    pub element: u64,
    /// Not `Sub` or `Swap`.
    pub op: Atomic,
    /// What it works on.
    pub ty: Type,
}

impl Tally {
    /// The bits that the operation changes nothing with.
    pub fn neutral(self) -> u64 {
        let neutral = self.op.combination().map_or(0, |op| op.neutral(self.ty));
        neutral & self.ty.mask()
    }
}

/// `uses` says how often each value is read.
pub(super) fn find(kernel: &Kernel, uses: &[usize]) -> Vec<Tally> {
    let mut memories = vec![None; kernel.memories.len()];
    each(&kernel.body, &mut |stmt| {
        let Some(at) = stmt.address() else { return };
        let region = kernel.memories[at.memory.0];
        let tally = match (stmt, region.space) {
            (&Stmt::Atomic { result, op, .. }, Space::Buffer { index, element, .. }) => {
                let (ty, size) = (kernel.ty(result), kernel.ty(result).size().into());
                let fits = element.is_multiple_of(size) && region.align >= size;
                let commutes = ty.is_integer() && op.combination().is_some();
                (fits && commutes && uses[result.0] == 0).then_some(Tally {
                    buffer: index,
                    element,
                    op,
                    ty,
                })
            }
            _ => None,
        };
        let before = memories[at.memory.0].get_or_insert(tally);
        before.take_if(|before| Some(*before) != tally);
    });
    memories.into_iter().flatten().flatten().collect()
}
