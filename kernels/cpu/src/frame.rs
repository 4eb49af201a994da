//! The memory that lane code runs on: a frame for each gang, and a context that they share.

use std::mem::offset_of;

use kernarg_compiler::lanes::Input;

/// The start of a gang's frame. Its registers follow.
#[repr(C, align(64))]
#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub context: *mut Context,
    /// The gang that runs when this one yields. They form a ring.
    pub next: *mut Header,
    /// Where this gang goes on, in its engine's terms.
    pub resume: usize,
    pub private: u64,
    pub local_index: u64,
    pub local_id: [u64; 3],
}

/// What the gangs on one thread share. A `u64` for each parameter follows it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    pub items: [u64; 3],
    pub group_size: [u64; 3],
    pub start: [u64; 3],
    pub end: u64,
    pub tables: u64,
    pub shared: u64,
    /// The first on this thread.
    pub fault: Option<Fault>,
}

impl Context {
    pub fn params(this: *mut Self) -> *mut u64 {
        this.wrapping_add(1).cast()
    }
}

/// As in a [`FaultRecord`](kernarg_compiler::FaultRecord).
#[derive(Clone, Copy)]
pub(crate) struct Fault {
    pub site: u32,
    pub index: u64,
    pub length: u64,
}

/// Where a `u64` lies, in bytes from the start of the struct.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    Header(usize),
    Context(usize),
}

impl Word {
    pub fn of(input: Input) -> Self {
        match input {
            Input::Param(n) => Self::Context(size_of::<Context>() + 8 * n),
            Input::Items(axis) => Self::Context(offset_of!(Context, items) + 8 * axis),
            Input::GroupSize(axis) => Self::Context(offset_of!(Context, group_size) + 8 * axis),
            Input::Start(axis) => Self::Context(offset_of!(Context, start) + 8 * axis),
            Input::End => Self::Context(offset_of!(Context, end)),
            Input::Tables => Self::Context(offset_of!(Context, tables)),
            Input::Shared => Self::Context(offset_of!(Context, shared)),
            Input::Private => Self::Header(offset_of!(Header, private)),
            Input::LocalIndex => Self::Header(offset_of!(Header, local_index)),
            Input::LocalId(axis) => Self::Header(offset_of!(Header, local_id) + 8 * axis),
        }
    }
}

/// The unit in which memory is set aside, so that no vector straddles two cache lines.
#[repr(C, align(64))]
#[derive(Clone, Copy)]
pub(crate) struct Line(pub [u8; 64]);

impl Line {
    /// How many hold `bytes`.
    pub fn count(bytes: usize) -> usize {
        bytes.div_ceil(size_of::<Self>())
    }
}
