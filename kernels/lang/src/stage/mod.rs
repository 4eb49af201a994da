//! What the staged copy of a function calls. Running that copy once builds the kernel's IR.
//!
//! A [`Val<T>`] is a number that stands for a `T`. Its type lets rustc infer and check what it does
//! for the function as written; what it holds is a `Node` in this thread's `Stage`.

mod builtins;
mod constants;
mod control;
mod memory;
mod node;
mod places;
mod scope;

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::marker::PhantomData;
use std::panic::Location;
use std::rc::Rc;

pub use constants::*;
pub use control::*;
use kernarg_compiler::{self as ir, Builder};
use kernarg_hal::{Error, Result, error};
pub(crate) use node::{Node, Owner, Place, Spot};
pub use places::*;
pub use scope::*;

use super::host::Needs;
use super::limits::{MAX_OPERATIONS, too_many_operations};
use super::messages::Messages;
pub use super::methods::stage as method;
pub use super::operators::stage::*;
use super::parameter::Declared;
use super::scalar::Scalar;
pub use super::{function, written};

/// A kernel that is being built.
pub(crate) struct Stage {
    pub(crate) ir: Builder,
    nodes: Vec<Node>,
    pub(crate) declared: Declared,
    pub(crate) messages: Messages,
    pub(crate) local_bytes: usize,
    pub(crate) shared_bytes: usize,
    /// How many calls are open, and the bytes of the values that they have copied.
    calls: usize,
    copied: usize,
    pub(crate) needs: Needs,
    /// The calls, branches and accesses so far, which need not make a value in the IR.
    steps: usize,
    /// How many scopes are open.
    depth: usize,
    arrays: scope::Arrays,
    /// The constants that have been staged, by their type, address and size.
    constants: HashMap<(TypeId, usize, usize), Node>,
    tables: HashSet<ir::Memory>,
    table_bytes: usize,
    /// The staged copies that have been compared with the functions that they stand for.
    callees: HashSet<(&'static str, &'static str)>,
    /// Whether an item can get to the code being staged, as far as its jumps tell.
    reachable: bool,
    /// The same for the end of each open block or loop, by way of a jump.
    exits: Vec<bool>,
    /// The line that called the library function being staged, which is blamed for its faults.
    caller: Option<ir::Location>,
    /// The line of the last step that named one.
    latest: ir::Location,
    /// The first thing met that rustc accepts but a device cannot do.
    refusal: Option<Error>,
}

thread_local! {
    static STAGE: Rc<RefCell<Stage>> = Rc::new(RefCell::new(Stage::new("")));
}

/// Not generic, since a thread-local's accessors would be compiled anew for each step of each kernel.
fn current() -> Rc<RefCell<Stage>> {
    STAGE.with(Rc::clone)
}

/// Lends this thread's stage. `step` must not run staged code.
pub(crate) fn with<R>(step: impl FnOnce(&mut Stage) -> R) -> R {
    step(&mut current().borrow_mut())
}

/// Runs the staged code `body` on a new stage, and gives that. With `share`, a local array may take
/// the memory of one that is out of scope.
pub(crate) fn run(name: &str, share: bool, body: impl FnOnce()) -> Result<Stage> {
    current().replace(Stage::new(name));
    with(|stage| stage.arrays.share = share);
    body();
    let mut stage = current().replace(Stage::new(""));
    stage.goes_on();
    stage.refusal.take().map_or(Ok(stage), Err)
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
        stage.steps += 1;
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
            if node == Node::Nothing {
                stage.lose();
            }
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
            _ => {
                stage.lose();
                // The builder needs an operand even for a statement that never runs.
                stage.ir.constant(T::TYPE, 0)
            }
        })
    }
}

impl Stage {
    fn new(name: &str) -> Self {
        Self {
            ir: Builder::new(name),
            nodes: Vec::new(),
            declared: Declared::default(),
            messages: Messages::default(),
            local_bytes: 0,
            shared_bytes: 0,
            copied: 0,
            calls: 0,
            needs: Needs::default(),
            steps: 0,
            depth: 0,
            arrays: Default::default(),
            constants: HashMap::new(),
            tables: HashSet::new(),
            table_bytes: 0,
            callees: HashSet::new(),
            reachable: true,
            exits: Vec::new(),
            caller: None,
            latest: ir::Location { file: "", line: 0 },
            refusal: None,
        }
    }

    fn node(&self, id: Id) -> Node {
        self.nodes[id.0].clone()
    }

    fn fail(&mut self, error: Error) {
        self.refusal.get_or_insert(error);
    }

    fn refuse(&mut self, why: &str) {
        if self.refusal.is_none() {
            self.fail(error!(Compile, "{}: {why}", self.latest));
        }
    }

    /// Notes that a value or a place is missing, which only code that never runs may meet.
    fn lose(&mut self) {
        if self.reachable {
            self.refuse(
                "an expression at or after this line has no value that a kernel can compute",
            );
        }
    }

    /// Whether the kernel is still within its size, and not refused.
    pub(crate) fn goes_on(&mut self) -> bool {
        if self.refusal.is_none() && self.steps + self.ir.value_count() > MAX_OPERATIONS {
            self.fail(too_many_operations());
        }
        self.refusal.is_none()
    }

    fn count_copy(&mut self, bytes: usize) {
        self.copied = self.copied.saturating_add(bytes);
        self.needs.copied = self.needs.copied.max(self.copied);
    }

    pub(crate) fn size(&mut self, size: usize) -> ir::Value {
        self.ir.constant(ir::Type::U64, size as u64)
    }
}
