//! Staging: walks a kernel's tree, and builds its IR.
//!
//! rustc has checked the types, so values carry only what the IR needs. Calls are inlined, and structs,
//! enums, references and closures dissolve into scalars.

mod bytes;
mod call;
mod cell;
mod constants;
mod control;
mod expr;
mod inline;
mod loops;
mod memory;
mod message;
mod node;
mod numbers;
mod pattern;
mod pipeline;
mod place;
mod sequences;
mod shared;
mod tiles;

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use kernarg_compiler::{self as ir, Builder, Fault, Site, Type, Value};
use kernarg_hal::{Error, Result, error};
pub use node::Node;
pub(crate) use node::{Kind, Name, Owner, Place, Spot, numbered};
pub(crate) use pipeline::MAX_SLOTS;
pub(crate) use sequences::Check;

use crate::capabilities::Capabilities;
use crate::debug;
use crate::limits::{MAX_OPERATIONS, too_many_operations};
use crate::messages::Messages;
use crate::parameter::Declared;
use crate::twin::Fact;

/// A function that staging implements itself. The fact tells of its generic arguments.
pub type Native = fn(&mut Stage, &[Node], &Fact) -> Flow<Node>;

/// No item gets past the code that was staged, or the kernel is refused.
#[derive(Debug)]
pub struct Stop;

pub type Flow<T> = std::result::Result<T, Stop>;

/// A kernel that is being built.
#[allow(missing_debug_implementations, reason = "only natives see it")]
pub struct Stage {
    pub(crate) ir: Builder,
    pub(crate) declared: Declared,
    pub(crate) messages: Messages,
    /// The statements that a debugger can stop at, if it is to.
    pub(crate) stops: Option<Vec<debug::Site>>,
    pub(crate) arrays: cell::Arrays,
    pub(crate) shared: shared::Shared,
    pub(crate) pipelines: pipeline::Pipelines,
    capabilities: Capabilities,
    /// Whether the kernel depends on them.
    pub(crate) has_asked: bool,
    /// What the source asks for the `for` loop that is being opened.
    unroll: ir::Unroll,
    /// The line of the user's code that is being staged.
    pub(crate) at: ir::Location,
    /// The calls and the turns of staging so far, which need not make a value in the IR.
    steps: usize,
    /// How many calls of users' functions, and how many expressions, are open.
    calls: usize,
    depth: usize,
    growth: loops::Growth,
    /// The constants so far, by the addresses of their functions and layouts.
    constants: HashMap<(usize, usize), Node>,
    tables: HashSet<ir::Memory>,
    table_bytes: usize,
    /// The strings that messages hold, by their numbers.
    texts: Vec<&'static str>,
    /// The twins that have been compared with the functions that they stand for.
    checked: HashSet<(&'static str, &'static str)>,
    /// The first thing met that rustc accepts but a device cannot do.
    refusal: Option<Error>,
}

impl Stage {
    /// With `share`, a local array may take the memory of one that is out of scope. A pipeline keeps up to
    /// `slots` steps in shared memory.
    pub(crate) fn new(name: &str, share: bool, capabilities: Capabilities, slots: u64) -> Self {
        Self {
            ir: Builder::new(name),
            declared: Declared::default(),
            messages: Messages::default(),
            stops: debug::is_on().then(Vec::new),
            arrays: cell::Arrays::new(share),
            shared: Default::default(),
            pipelines: pipeline::Pipelines::new(slots),
            capabilities,
            has_asked: false,
            unroll: ir::Unroll::Any,
            at: ir::Location { file: "", line: 0 },
            steps: 0,
            calls: 0,
            depth: 0,
            growth: Default::default(),
            constants: HashMap::new(),
            tables: HashSet::new(),
            table_bytes: 0,
            texts: Vec::new(),
            checked: HashSet::new(),
            refusal: None,
        }
    }

    /// Stages the kernel that [`twin::kernel`](crate::twin::kernel) describes.
    pub(crate) fn kernel(mut self, kernel: &Fact) -> Result<Self> {
        if let Fact::Several([twin, parameters]) = kernel {
            // A kernel that never returns is not refused.
            let _ = (self.parameters(parameters)).and_then(|arguments| self.call(twin, arguments));
        }
        let _ = self.step();
        self.refusal.take().map_or(Ok(self), Err)
    }

    pub(crate) fn fail<T>(&mut self, error: Error) -> Flow<T> {
        self.refusal.get_or_insert(error);
        Err(Stop)
    }

    pub(crate) fn refuse<T>(&mut self, why: impl Display) -> Flow<T> {
        Err(self.stop(&why))
    }

    /// Not generic, so that users' crates do not compile it.
    fn stop(&mut self, why: &dyn Display) -> Stop {
        let Err(stop) =
            self.fail::<std::convert::Infallible>(error!(Compile, "{}: {why}", self.at));
        stop
    }

    /// Refuses a value of another form than its type has. Only what staging cannot see leads to that.
    pub(crate) fn lost<T>(&mut self) -> Flow<T> {
        self.refuse("a kernel cannot go through `Deref`, `dyn` or a raw pointer, as this line must")
    }

    /// Stops once the kernel is too large, or has been refused.
    pub(crate) fn step(&mut self) -> Flow<()> {
        match self.refusal {
            Some(_) => Err(Stop),
            None if self.steps + self.ir.value_count() > MAX_OPERATIONS => {
                self.fail(too_many_operations())
            }
            None => Ok(()),
        }
    }

    pub(crate) fn panic<T>(&mut self, text: &'static str) -> Flow<T> {
        let never = self.boolean(false);
        self.assert(never, text);
        Err(Stop)
    }

    pub(crate) fn assert(&mut self, holds: Value, text: &'static str) {
        let (fault, at) = (Fault::Panic(text), self.at);
        self.ir.assert(holds, Site { fault, at });
    }

    /// Ends code that reads what nothing has stored, which rustc has proved that no item does.
    fn unreachable<T>(&mut self) -> Flow<T> {
        self.panic("entered unreachable code")
    }

    pub(crate) fn size(&mut self, size: usize) -> Value {
        self.ir.constant(Type::U64, size as u64)
    }

    pub(crate) fn boolean(&mut self, value: bool) -> Value {
        self.ir.constant(Type::Bool, value.into())
    }

    /// The number of a variant, or of one of the places that a reference may point at.
    pub(crate) fn ordinal(&mut self, number: usize) -> Value {
        self.ir.constant(Type::U32, number as u64)
    }
}
