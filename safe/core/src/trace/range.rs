//! The user's ranges.

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use kernarg_hal::sync::unique_id;

use super::file::{Phase, TraceFile};
use super::nvtx::Tool;
use super::{Label, write_on_thread};

/// Names what the calling thread does from now until this is dropped, for a profiler.
///
/// The range appears in the timeline that `KERNARG_TRACE=FILE` writes, where the commands that are
/// queued inside it carry its name. NVIDIA's Nsight tools see it as an NVTX range. With neither, it
/// does nothing, and its name is not even formatted.
///
/// ```
/// # let queue = kernarg::Device::best()?.queue()?;
/// let mut grid = queue.zeros::<u32>(1024)?;
/// for step in 0..3 {
///     let _range = kernarg::TraceRange::new(format_args!("step {step}"));
///     queue.fill(&mut grid, step)?;
/// }
/// # Ok::<(), kernarg::Error>(())
/// ```
///
/// A thread's ranges nest. One that outlasts the range around it is shown in two parts.
#[derive(Debug)]
#[must_use = "the range ends when this is dropped"]
pub struct TraceRange {
    /// `None` if no profiler looks on.
    id: Option<u64>,
    on_one_thread: PhantomData<*const ()>,
}

/// A thread's open ranges, outermost first. They end with the thread.
struct Stack(Vec<Open>);

struct Open {
    id: u64,
    name: Arc<str>,
}

thread_local!(static STACK: RefCell<Stack> = const { RefCell::new(Stack(Vec::new())) });

/// `None` while the thread ends.
fn with_stack<R>(work: impl FnOnce(&mut Stack) -> R) -> Option<R> {
    STACK.try_with(|stack| work(&mut stack.borrow_mut())).ok()
}

/// The names of the calling thread's open ranges, outermost first.
pub(super) fn open_names() -> Vec<Arc<str>> {
    with_stack(|stack| stack.0.iter().map(|open| open.name.clone()).collect()).unwrap_or_default()
}

impl TraceRange {
    /// Begins a range. `name` may be any text.
    #[inline]
    pub fn new(name: impl fmt::Display) -> Self {
        let is_watched = TraceFile::get().is_some() || Tool::get().is_some();
        Self {
            id: is_watched.then(|| begin(format_args!("{name}"))),
            on_one_thread: PhantomData,
        }
    }
}

impl Drop for TraceRange {
    #[inline]
    fn drop(&mut self) {
        if let Some(id) = self.id {
            end(id);
        }
    }
}

#[cold]
fn begin(name: fmt::Arguments<'_>) -> u64 {
    let mut text = String::new();
    // A `Display` that fails leaves what it wrote, where `to_string` would panic.
    let _ = fmt::write(&mut text, name);
    let (id, name) = (unique_id(), text.into());
    with_stack(|stack| stack.push(Open { id, name }));
    id
}

#[cold]
fn end(id: u64) {
    with_stack(|stack| {
        let popped = std::iter::from_fn(|| stack.pop());
        let inner: Vec<_> = popped.take_while(|open| open.id != id).collect();
        inner.into_iter().rev().for_each(|open| stack.push(open));
    });
}

impl Open {
    fn write(&self, phase: Phase) {
        if let Some(file) = TraceFile::get() {
            let label = Label::new("range", self.name.to_string());
            write_on_thread(file, phase, file.now(), &label);
        }
    }
}

impl Stack {
    fn push(&mut self, open: Open) {
        open.write(Phase::Begins);
        Tool::get().inspect(|tool| tool.push(&open.name));
        self.0.push(open);
    }

    fn pop(&mut self) -> Option<Open> {
        let open = self.0.pop()?;
        Tool::get().inspect(|tool| tool.pop());
        open.write(Phase::Ends);
        Some(open)
    }
}

impl Drop for Stack {
    /// A tool is not told, since what it keeps for this thread may be gone.
    fn drop(&mut self) {
        self.0.iter().rev().for_each(|open| open.write(Phase::Ends));
    }
}
