//! Argument lists that are built at run time and used again.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use bytemuck::Pod;
use kernarg_hal::{Result, bail};

use super::{KernelArg, Packer};
use crate::{Slice, SliceMut};

/// A kernel's arguments, packed once with C's layout and zeroed padding, for any number of launches.
///
/// It holds the borrows of its buffers. Pass `&kernargs` to [`Queue::launch`](crate::Queue::launch).
/// It is `Send` and not `Sync`, since two threads could otherwise write through one `&mut` borrow.
///
/// ```
/// # let queue = kernarg::Device::best()?.queue()?;
/// let mut data = queue.zeros::<f32>(16)?;
/// let mut args = kernarg::Kernargs::new();
/// args.push(0.5f32).push(&mut data);
/// args.set(0, 2.0f32)?;
/// assert_eq!(args.bytes()[..8], [&2.0f32.to_ne_bytes()[..], &[0; 4]].concat());
/// # Ok::<(), kernarg::Error>(())
/// ```
pub struct Kernargs<'a>(Box<Packer<'a>>, PhantomData<Cell<()>>);

impl<'a> Kernargs<'a> {
    /// An empty list.
    pub fn new() -> Self {
        Self(Box::new(Packer::new()), PhantomData)
    }

    /// Appends an argument.
    pub fn push(&mut self, argument: impl KernelArg + 'a) -> &mut Self {
        pack(&argument, &mut self.0);
        self
    }

    /// Appends an argument whose type is known only at run time, as the bytes that the kernel takes.
    pub fn push_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.push_bytes(bytes);
        self
    }

    /// Replaces argument `index` by one of the same size.
    pub fn set(&mut self, index: usize, argument: impl KernelArg + 'a) -> Result<&mut Self> {
        let Some(old) = self.0.slots().get(index).map(|slot| slot.size) else {
            bail!(
                OutOfRange,
                "there is no argument {index} in a list of {}",
                self.len()
            );
        };
        let mut packed = Packer::new();
        pack(&argument, &mut packed);
        let new = packed.bytes().len();
        if new != old {
            bail!(
                InvalidArgument,
                "argument {index} takes {old} bytes, and cannot be replaced by {new}"
            );
        }
        self.0.replace(index, &packed);
        Ok(self)
    }

    /// Declares a buffer that the kernel reads through an address stored in memory, so that it is
    /// ordered and kept alive like an argument.
    pub fn uses<T: Pod>(&mut self, buffer: impl Into<Slice<'a, T>>) -> &mut Self {
        self.0.reaches(buffer.into().span());
        self
    }

    /// As [`Kernargs::uses`], for a buffer that the kernel writes.
    pub fn uses_mut<T: Pod>(&mut self, buffer: impl Into<SliceMut<'a, T>>) -> &mut Self {
        self.0.reaches(buffer.into().span());
        self
    }

    /// The number of arguments.
    pub fn len(&self) -> usize {
        self.0.slots().len()
    }

    /// Whether there is no argument.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The packed arguments, up to the end of the last.
    pub fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    pub(super) fn packer(&self) -> &Packer<'a> {
        &self.0
    }
}

/// Packs an argument that need not outlive `out`, as long as its borrows do.
fn pack<'a, A: KernelArg + 'a>(argument: &A, out: &mut Packer<'a>) {
    // SAFETY: `out` keeps only buffers that `A` borrows, by `KernelArg`'s contract, and `A: 'a`.
    // Nothing keeps the reference itself.
    out.push(unsafe { &*std::ptr::from_ref(argument) });
}

impl Default for Kernargs<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Kernargs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernargs").field(&self.0).finish()
    }
}
