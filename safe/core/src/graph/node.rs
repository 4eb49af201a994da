//! A recorded step, which owns its data.

use std::sync::Arc;

use kernarg_hal::backend::{Action, Address, Captured, Command, Geometry, Launch, Place, Slot};

use super::claim::Claimant;
use crate::module::Function;

pub(super) enum Node {
    Launch {
        function: Arc<Function>,
        geometry: Geometry,
        bytes: Vec<u8>,
        slots: Vec<Slot>,
        indirect: Vec<u64>,
    },
    Copy {
        from: Place,
        to: Place,
        bytes: usize,
    },
    Fill {
        to: Address,
        pattern: Vec<u8>,
        bytes: usize,
    },
    Foreign(Box<dyn Captured>),
}

impl Node {
    /// `None` for a launch that comes without its `function`.
    pub(super) fn of(command: &Command<'_>, function: Option<&Arc<Function>>) -> Option<Self> {
        Some(match *command {
            Command::Launch(launch) => Self::Launch {
                function: function?.clone(),
                geometry: launch.geometry,
                bytes: launch.bytes.to_vec(),
                slots: launch.slots.to_vec(),
                indirect: launch.indirect.to_vec(),
            },
            Command::Copy { from, to, bytes } => Self::Copy { from, to, bytes },
            Command::Fill { to, pattern, bytes } => Self::Fill {
                to,
                pattern: pattern.to_vec(),
                bytes,
            },
        })
    }

    pub(super) fn action(&self) -> Action<'_> {
        Action::Command(match self {
            Self::Launch {
                function,
                geometry,
                bytes,
                slots,
                indirect,
            } => Command::Launch(Launch {
                kernel: &*function.raw,
                geometry: *geometry,
                bytes,
                slots,
                indirect,
            }),
            &Self::Copy { from, to, bytes } => Command::Copy { from, to, bytes },
            &Self::Fill {
                to,
                ref pattern,
                bytes,
            } => Command::Fill { to, pattern, bytes },
            Self::Foreign(work) => return Action::Foreign(&**work),
        })
    }

    pub(super) fn function(&self) -> Option<&Arc<Function>> {
        match self {
            Self::Launch { function, .. } => Some(function),
            _ => None,
        }
    }

    pub(super) fn geometry(&self) -> Option<&Geometry> {
        match self {
            Self::Launch { geometry, .. } => Some(geometry),
            _ => None,
        }
    }

    /// Whether a native graph may turn this node into `other`.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let kernel = |node: &Self| node.function().map(|f| Arc::as_ptr(&f.raw).addr());
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && kernel(self) == kernel(other)
    }

    /// Whether it is known to do just what `other` does, which it resembles.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        match (self.action().command(), other.action().command()) {
            (Some(Command::Launch(a)), Some(Command::Launch(b))) => {
                (a.geometry, a.bytes, a.slots, a.indirect)
                    == (b.geometry, b.bytes, b.slots, b.indirect)
            }
            (
                Some(Command::Copy { from, to, bytes }),
                Some(Command::Copy {
                    from: f,
                    to: t,
                    bytes: b,
                }),
            ) => (from, to, bytes) == (f, t, b),
            (
                Some(Command::Fill { to, pattern, bytes }),
                Some(Command::Fill {
                    to: t,
                    pattern: p,
                    bytes: b,
                }),
            ) => (to, pattern, bytes) == (t, p, b),
            _ => false,
        }
    }

    /// Names one of this step's buffers in a message, as in "argument 1 of step 4, kernel `scale`".
    pub(super) fn name(&self, claimant: Claimant) -> String {
        let Claimant { step, argument } = claimant;
        let (part, what) = match (self, argument) {
            (Self::Copy { .. }, Some(0)) => ("the source".to_owned(), "a copy".to_owned()),
            (Self::Copy { .. }, _) => ("the destination".to_owned(), "a copy".to_owned()),
            (Self::Fill { .. }, _) => ("the destination".to_owned(), "a fill".to_owned()),
            _ => (
                argument.map_or("a buffer".to_owned(), |n| format!("argument {n}")),
                (self.function()).map_or("foreign work".to_owned(), |f| {
                    format!("kernel `{}`", f.name)
                }),
            ),
        };
        format!("{part} of step {step} ({what})")
    }
}
