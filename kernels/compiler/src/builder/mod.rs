//! Makes a kernel, one statement after another.

mod control;
mod log;
mod memory;
mod scalar;
mod subgroup;
mod undo;

pub use control::{Order, Range};
pub use memory::Contents;

use rustc_hash::FxHashMap;

use crate::inline::Role;
use crate::ir::{Op, Stmt};
use crate::visit::each_body;
use crate::{
    Architecture, Builtin, Error, Kernel, Label, Location, Memory, Param, Site, Type, Unroll,
    Value, Variable,
};

/// Makes a [`Kernel`], one statement after another.
///
/// No method fails: [`finish`](Self::finish) reports the first misuse. Statements may follow a
/// `break` or `return`, and are dropped.
#[derive(Debug)]
pub struct Builder {
    pub(crate) kernel: Kernel,
    /// The statements of the innermost open construct.
    pub(crate) body: Vec<Stmt>,
    /// The open constructs, each with the statements that came before it.
    open: Vec<(Open, Vec<Stmt>)>,
    buffers: usize,
    /// The number of each of the kernel's sites, which differs if only the host checks it.
    sites: FxHashMap<(Site, bool), u32>,
    /// The tables so far, by a hash of their bytes.
    tables: FxHashMap<u64, Memory>,
    error: Option<Error>,
}

#[derive(Debug)]
enum Open {
    /// With the first branch, once that has ended.
    If(Value, Location, Option<Vec<Stmt>>),
    Block(Label),
    /// A block to leave for `exit`, with `head` and then the loop, whose body is a block `next`.
    Loop {
        exit: Label,
        next: Label,
        head: Vec<Stmt>,
        counter: Option<Counter>,
    },
}

/// What makes a loop a `for`.
#[derive(Debug)]
struct Counter {
    turn: Value,
    last: Value,
    at: Location,
    unroll: Unroll,
}

impl Builder {
    /// Starts a kernel. Any `name` will do; the writers make an identifier of it.
    pub fn new(name: &str) -> Self {
        Self::resume(Kernel {
            name: name.to_owned(),
            ..Kernel::default()
        })
    }

    /// Starts a new body for `kernel`, in which its values and variables may appear.
    pub(crate) fn resume(kernel: Kernel) -> Self {
        let key = |(&site, n)| ((site, kernel.host_sites.binary_search(&n).is_ok()), n);
        Self {
            sites: kernel.sites.iter().zip(0..).map(key).collect(),
            tables: FxHashMap::default(),
            kernel,
            body: Vec::new(),
            open: Vec::new(),
            buffers: 0,
            error: None,
        }
    }

    /// Checks the kernel: its types, and that all items of a group reach each barrier.
    pub fn finish(mut self) -> Result<Kernel, Error> {
        self.require(self.open.is_empty(), "a branch, block or loop has no end");
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut kernel = self.into_kernel();
        crate::check::check(&mut kernel)?;
        let is_marker = |stmt: &Stmt| stmt.inline().is_some_and(|code| code.role == Role::Marker);
        each_body(&mut kernel.body, &mut |body| {
            body.retain(|stmt| !is_marker(stmt))
        });
        Ok(kernel)
    }

    pub(crate) fn into_kernel(self) -> Kernel {
        debug_assert_eq!(self.error, None);
        Kernel {
            body: self.body,
            ..self.kernel
        }
    }

    /// Lets multiplications and additions fuse.
    pub fn fast_math(&mut self) {
        self.kernel.fast_math = true;
    }

    /// Promises that every launch has this group size, which bounds the local ids.
    pub fn group_size(&mut self, size: [u32; 3]) {
        let items: u128 = size.iter().map(|&n| u128::from(n)).product();
        if !(1..=crate::MAX_GROUP_SIZE.into()).contains(&items) {
            self.fail(Error::Unsupported(format!(
                "a group has 1 to {} items, not {size:?}",
                crate::MAX_GROUP_SIZE
            )));
        }
        self.kernel.group_size = Some(size);
    }

    /// Asks the driver to use so few registers that this many groups fit a compute unit at once.
    pub fn resident_groups(&mut self, groups: u32) {
        self.kernel.resident_groups = Some(groups);
    }

    /// Notes that the kernel's inline PTX needs `architecture`.
    pub fn needs(&mut self, architecture: Architecture) {
        self.kernel.architecture = self.kernel.architecture.max(Some(architecture));
    }

    /// Declares the next scalar argument.
    pub fn scalar_param(&mut self, ty: Type) -> Value {
        self.next_scalar(ty, false)
    }

    /// Declares the next scalar argument as a `usize`, which counts towards [`Kernel::index_width`].
    pub fn size_param(&mut self) -> Value {
        self.next_scalar(Type::U64, true)
    }

    fn next_scalar(&mut self, ty: Type, is_size: bool) -> Value {
        let param = Param::Scalar(self.kernel.sizes.len(), ty);
        self.kernel.sizes.push(is_size);
        self.kernel.new_value(ty, Op::Param(param))
    }

    /// The constant whose representation is the low bits of `bits`.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.kernel.new_value(ty, Op::Constant(bits & ty.mask()))
    }

    /// How many values the kernel has so far, which measures its size.
    pub fn value_count(&self) -> usize {
        self.kernel.values.len()
    }

    /// The type of `value`.
    pub fn type_of(&self, value: Value) -> Type {
        self.kernel.ty(value)
    }

    /// An id or size along `axis`, a `U64` that need not be constant. Past axis 2, ids are 0 and
    /// sizes 1.
    pub fn builtin(&mut self, builtin: Builtin, axis: Value) -> Value {
        let is_id = matches!(
            builtin,
            Builtin::GlobalId | Builtin::LocalId | Builtin::GroupId
        );
        let mut result = self.constant(Type::U64, u64::from(!is_id));
        let known = self.kernel.constant(axis);
        for n in (0..3).filter(|&n| known.is_none_or(|known| known == n as u64)) {
            self.kernel.axes = self.kernel.axes.max(n + 1);
            let value = self.pure(Type::U64, Op::Builtin(builtin, n));
            let here = self.compare_with(crate::Compare::Eq, axis, n as u64);
            result = self.select(here, value, result);
        }
        result
    }

    /// Declares a variable.
    pub fn variable(&mut self, ty: Type) -> Variable {
        self.kernel.new_variable(ty)
    }

    /// What `variable` holds now.
    pub fn get(&mut self, variable: Variable) -> Value {
        let value = self.result(self.kernel.variables[variable.0]);
        self.body.push(Stmt::Get(value, variable));
        value
    }

    /// Assigns to `variable`.
    pub fn set(&mut self, variable: Variable, value: Value) {
        self.expect(value, self.kernel.variables[variable.0]);
        self.body.push(Stmt::Set(variable, value));
    }

    pub(crate) fn pure(&mut self, ty: Type, op: Op) -> Value {
        let value = self.kernel.new_value(ty, op);
        self.body.push(Stmt::Let(value));
        value
    }

    pub(crate) fn result(&mut self, ty: Type) -> Value {
        self.kernel.new_value(ty, Op::Effect)
    }

    fn expect(&mut self, value: Value, ty: Type) {
        let found = self.type_of(value);
        self.require(
            found == ty,
            format_args!("expected {ty:?}, found {found:?}"),
        );
    }

    pub(crate) fn require(&mut self, holds: bool, otherwise: impl std::fmt::Display) {
        if !holds {
            self.fail(Error::Malformed(otherwise.to_string()));
        }
    }

    pub(crate) fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }
}
