//! What the staged copy of a function calls. Running that copy once builds the kernel's IR.
//!
//! A [`Val<T>`] is a number that stands for a `T`. Its type lets rustc infer and check what it does
//! for the function as written; what it holds is a `Node` in this thread's `Stage`.

mod builtins;
mod control;
mod memory;
mod node;
mod places;

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::panic::Location;

use kernarg_compiler::{self as ir, Builder};

pub use super::function::PlainFunction;
pub use super::methods::stage as method;
pub use super::operators::stage::*;
pub use control::*;
pub(crate) use node::{Node, Owner, Place, Spot};
pub use places::*;

use super::parameter::Signature;
use super::scalar::Scalar;

/// A kernel that is being built.
pub(crate) struct Stage {
    pub(crate) ir: Builder,
    nodes: Vec<Node>,
    pub(crate) signature: Signature,
    pub(crate) local_bytes: usize,
    pub(crate) shared_bytes: usize,
    /// The line that called the library function being staged, which is blamed for its faults.
    caller: Option<ir::Location>,
    /// The line of the last step that named one.
    latest: ir::Location,
    /// The first thing met that rustc accepts but a device cannot do.
    pub(crate) refusal: Option<String>,
}

thread_local! {
    static STAGE: RefCell<Stage> = RefCell::new(Stage::new(""));
}

/// Lends this thread's stage. `step` must not run staged code.
pub(crate) fn with<R>(step: impl FnOnce(&mut Stage) -> R) -> R {
    STAGE.with_borrow_mut(step)
}

/// Runs the staged code `body` on a new stage, and gives that.
pub(crate) fn run(name: &str, body: impl FnOnce()) -> Stage {
    STAGE.set(Stage::new(name));
    body();
    STAGE.replace(Stage::new(""))
}

/// Runs the staged code `body`, and blames its faults on the caller's line.
#[track_caller]
pub(crate) fn as_caller<R>(body: impl FnOnce() -> R) -> R {
    let at = here();
    let outer = with(|stage| stage.caller.replace(at));
    let result = body();
    with(|stage| stage.caller = outer);
    result
}

/// The line of the user's code that is being staged.
#[track_caller]
pub(crate) fn here() -> ir::Location {
    let (file, line) = (Location::caller().file(), Location::caller().line());
    with(|stage| {
        stage.latest = stage.caller.unwrap_or(ir::Location { file, line });
        stage.latest
    })
}

/// A `T` that the kernel will compute.
pub struct Val<T>(Id, PhantomData<fn() -> T>);

/// A [`Val`] without its type.
#[derive(Clone, Copy, Debug)]
pub struct Id(usize);

impl<T> Clone for Val<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Val<T> {}

impl<T> fmt::Debug for Val<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Val<T> {
    pub fn id(self) -> Id {
        self.0
    }

    /// Gives rustc the type, in a closure that is never called.
    pub fn ghost(self) -> T {
        unreachable!("a staged value has no contents")
    }

    /// The value that `make` gives.
    pub(crate) fn new(make: impl FnOnce(&mut Stage) -> Node) -> Self {
        let id = with(|stage| {
            let node = make(stage);
            stage.nodes.push(node);
            Id(stage.nodes.len() - 1)
        });
        Self(id, PhantomData)
    }

    pub(crate) fn retype<U>(self) -> Val<U> {
        Val(self.0, PhantomData)
    }
}

impl<T: Scalar> Val<T> {
    /// The scalar that `make` gives.
    pub(crate) fn scalar(make: impl FnOnce(&mut Builder) -> ir::Value) -> Self {
        Self::new(|stage| Node::Scalar(make(&mut stage.ir)))
    }

    pub(crate) fn value(self) -> ir::Value {
        with(|stage| match stage.node(self.0) {
            Node::Scalar(value) => value,
            _ => stage.ir.constant(T::TYPE, 0),
        })
    }
}

impl Stage {
    fn new(name: &str) -> Self {
        Self {
            ir: Builder::new(name),
            nodes: Vec::new(),
            signature: Signature::default(),
            local_bytes: 0,
            shared_bytes: 0,
            caller: None,
            latest: ir::Location { file: "", line: 0 },
            refusal: None,
        }
    }

    fn node(&self, id: Id) -> Node {
        self.nodes.get(id.0).cloned().unwrap_or(Node::Nothing)
    }

    fn refuse(&mut self, why: &str) {
        let at = self.latest;
        self.refusal.get_or_insert_with(|| format!("{at}: {why}"));
    }

    pub(crate) fn size(&mut self, size: usize) -> ir::Value {
        self.ir.constant(ir::Type::U64, size as u64)
    }
}
