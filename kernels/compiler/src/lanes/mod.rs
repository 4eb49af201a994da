//! Lowers a kernel to the vector code that the `cpu` device runs.
//!
//! A *gang* is up to 32 items that run in step, each in a *lane* of the vectors. A mask says which
//! lanes are active. What is the same in all lanes is computed once, and what rises evenly from lane
//! to lane is kept as two scalars, so that most indices and checks need no vector at all.

mod ahead;
mod arithmetic;
mod code;
mod control;
mod emit;
mod exchange;
mod ids;
mod lifetimes;
mod likely;
mod memory;
mod place;
mod shape;
mod tallies;
mod variables;

pub use code::{Access, Class, Code, Input, Inst, Layout, MARGIN, MAX_LANES, Op, Reg, Rows};
pub use tallies::Tally;

use crate::interface::{Interface, padded};
use crate::ir::{self, Address, Space, Stmt};
use crate::visit::{any, each};
use crate::{Binary, Compare, Error, IndexWidth, Kernel, Param, Type, Value, passes};
use control::Control;
use emit::{Emitter, Scope};
use ids::Ids;
use lifetimes::Lifetimes;
use likely::{Likely, Test};
use shape::Shape;
use variables::Variables;

/// After this many tries, the lowering takes every variable and block to vary.
const TRIES: usize = 8;

/// An optimised kernel, which can be lowered for any [`Layout`].
#[derive(Debug)]
#[non_exhaustive]
pub struct HostKernel {
    kernel: Kernel,
    /// The scalars, pointers and lengths that it reads, and perhaps [`Param::KernelId`].
    pub params: Vec<Param>,
    /// The bytes of its constant tables, each at a multiple of 16.
    pub tables: Vec<u8>,
    /// The bytes of a group's shared arrays.
    pub shared_bytes: u64,
    /// See [`Kernel::needs_whole_groups`].
    pub needs_whole_groups: bool,
    /// Whether it has subgroup operations, which take gangs of [`MAX_LANES`].
    pub has_subgroups: bool,
    /// Whether it has a statement from [`Builder::observe`](crate::Builder::observe).
    pub is_observed: bool,
    /// How many statements it has.
    pub statements: usize,
    /// Both the pointer and the length of each are among the parameters.
    pub tallies: Vec<Tally>,
    /// Whether no item of a group can end ahead of the others.
    stays_together: bool,
    /// How often each value is read.
    uses: Vec<usize>,
    /// Where each table and shared array starts among its like.
    starts: Vec<u64>,
    /// For each memory, the size of all the scalars in it, unless they differ.
    cells: Vec<Option<u32>>,
}

impl Kernel {
    /// Optimises the kernel for the `cpu` device.
    pub fn for_host(&self, index_width: IndexWidth) -> Result<HostKernel, Error> {
        let passes = passes::for_host();
        passes::run(self, &passes, index_width, |_, _| Ok(())).map(HostKernel::new)
    }
}

impl HostKernel {
    fn new(mut kernel: Kernel) -> Self {
        let Interface {
            mut params,
            memories,
            ..
        } = Interface::of(&kernel, false);
        let uses = kernel.uses();
        let tallies = tallies::find(&kernel, &uses);
        params.extend(tallies.iter().map(|tally| Param::Length(tally.buffer)));
        let (mut tables, mut shared_bytes) = (Vec::new(), 0);
        let mut starts = vec![0; kernel.memories.len()];
        for memory in memories {
            if let Space::Shared { bytes } = kernel.space(memory)
                && kernel.sized_at_launch != Some(memory)
            {
                starts[memory.0] = shared_bytes;
                shared_bytes += padded(bytes).next_multiple_of(64);
            } else if let Space::Table(table) = kernel.space(memory) {
                starts[memory.0] = tables.len() as u64;
                tables.append(&mut kernel.tables[table]);
                tables.resize(padded(tables.len() as u64) as usize, 0);
            }
        }
        if let Some(memory) = kernel.sized_at_launch {
            starts[memory.0] = shared_bytes;
        }
        let (mut sizes, mut statements) = (vec![0; kernel.memories.len()], 0);
        each(&kernel.body, &mut |stmt| {
            statements += 1;
            if let Stmt::Load {
                results: values,
                from: at,
                ..
            }
            | Stmt::Store { values, to: at, .. } = stmt
            {
                sizes[at.memory.0] |= kernel.ty(values[0]).size();
            }
        });
        let reads = |param: &Param| *param != Param::FaultRecord;
        let cell = |sizes: u32| sizes.is_power_of_two().then_some(sizes);
        Self {
            params: params.into_iter().filter(reads).collect(),
            tables,
            shared_bytes,
            needs_whole_groups: kernel.needs_whole_groups(),
            has_subgroups: any(&kernel.body, &Stmt::exchanges),
            is_observed: any(&kernel.body, &|stmt| matches!(stmt, Stmt::Observe { .. })),
            statements,
            tallies,
            stays_together: kernel.synchronizes && !returns(&kernel.body),
            uses,
            starts,
            cells: sizes.into_iter().map(cell).collect(),
            kernel,
        }
    }

    /// Which of [`params`](Self::params) `param` is.
    pub fn place_of(&self, param: Param) -> usize {
        self.params.partition_point(|&other| other < param)
    }

    /// The code for `layout`.
    ///
    /// It starts from the hope that no variable differs between lanes and that all lanes leave each
    /// block together, and starts again until it has met nothing that says otherwise.
    pub fn lower(&self, layout: Layout) -> Code {
        let lifetimes = Lifetimes::of(&self.kernel);
        let mut forms = vec![None; self.kernel.variables.len()];
        let mut parted = vec![false; self.kernel.labels];
        let mut tries = 0;
        loop {
            let mut emit = Emitter::new(layout);
            let (ids, items, row) = match self.needs_whole_groups {
                true => {
                    let (ids, items) = Ids::in_group(&mut emit, &self.kernel);
                    (ids, items, None)
                }
                false => {
                    let row = Row::begin(&mut emit);
                    (
                        Ids::in_row(&mut emit, &self.kernel, row.x),
                        row.items,
                        Some(row),
                    )
                }
            };
            let mut this = Lowering {
                host: self,
                kernel: &self.kernel,
                lifetimes: &lifetimes,
                values: vec![None; self.kernel.values.len()],
                likely: vec![None; self.kernel.values.len()],
                variables: Variables::new(forms),
                control: Control::new(&mut emit, parted),
                arrays: vec![None; self.kernel.memories.len()],
                private_bytes: 0,
                deferred: None,
                ids,
                is_settled: true,
                emit,
            };
            this.gang(items);
            match row {
                Some(row) => row.end(&mut this.emit),
                None => this.emit.effect(Op::Yield, &[]),
            }
            this.emit.effect(Op::Exit, &[]);
            if this.is_settled {
                return this.emit.finish(this.private_bytes, this.control.diverges);
            }
            (forms, parted) = (this.variables.forms, this.control.parted);
            tries += 1;
            if tries == TRIES {
                forms.fill(Some(variables::Form::Varying));
                parted.fill(true);
            }
        }
    }
}

/// Whether `body` has a `return` that is not for a fault.
fn returns(body: &[Stmt]) -> bool {
    let inside = |stmt: &Stmt| !stmt.is_rare_exit() && stmt.bodies().any(|body| returns(body));
    body.iter()
        .any(|stmt| *stmt == Stmt::Return || inside(stmt))
}

/// One try at lowering a kernel.
struct Lowering<'a> {
    host: &'a HostKernel,
    kernel: &'a Kernel,
    lifetimes: &'a Lifetimes,
    emit: Emitter,
    values: Vec<Option<Shape>>,
    /// For the values that are `Varying`.
    likely: Vec<Option<Likely>>,
    variables: Variables,
    control: Control<'a>,
    /// Where each local array starts in the gang's memory, and the bytes that are taken there.
    arrays: Vec<Option<u64>>,
    private_bytes: u64,
    /// The stores that are made together with the next.
    deferred: Option<(Address, Vec<Value>)>,
    ids: Ids,
    /// Whether all that this try has assumed of variables and blocks has held.
    is_settled: bool,
}

/// A loop over the gangs of a row.
struct Row {
    top: u32,
    /// Where the next gang starts, where this one does, and the items from there on.
    next: Reg,
    x: Reg,
    items: Reg,
}

impl Row {
    fn begin(e: &mut Emitter) -> Self {
        let (start, end, top) = (e.input(Input::Start(0)), e.input(Input::End), e.label());
        let next = e.mutable_copy(start);
        e.open(Scope::Loop);
        e.effect(Op::Label(top), &[]);
        let x = e.snapshot(next);
        let items = e.binary(Binary::Sub, Type::U64, end, x);
        Self {
            top,
            next,
            x,
            items,
        }
    }

    fn end(self, e: &mut Emitter) {
        let after = e.binary_with(Binary::Add, Type::U64, self.x, e.lanes().into());
        let end = e.input(Input::End);
        e.assign(self.next, after);
        e.branch(Test::new(Compare::Lt, Type::U64, self.next, end), self.top);
        e.close();
    }
}

impl Lowering<'_> {
    /// The kernel's body, for a gang that has the first of `items` items.
    fn gang(&mut self, items: Reg) {
        let (gang, e) = (self.emit.gang(), &mut self.emit);
        e.open(Scope::Plain);
        e.assign(self.control.active, gang);
        let lanes = e.constant(Type::U64, e.lanes().into());
        let is_full =
            e.lanes() == 1 || (self.host.needs_whole_groups && e.layout.rows == Rows::Whole);
        if !is_full
            && let Some(end) = e.rarely_unless(&[Test::new(Compare::Le, Type::U64, lanes, items)])
        {
            let present = e.first_lanes(items);
            e.assign(self.control.active, present);
            e.close_at(end);
        }
        self.zero_variables();
        self.body(&self.kernel.body);
        self.emit.close_at(self.control.end);
    }

    fn param(&mut self, param: Param) -> Reg {
        self.emit.input(Input::Param(self.host.place_of(param)))
    }

    fn value(&mut self, value: Value) -> Shape {
        let ty = self.kernel.ty(value);
        self.values[value.0].unwrap_or_else(|| {
            Shape::Uniform(match self.kernel.op(value) {
                ir::Op::Constant(bits) => self.emit.literal(ty, bits),
                ir::Op::Param(param) => {
                    let word = self.param(param);
                    self.emit.decode(ty, word)
                }
                op => unreachable!("{op:?} is used outside its scope"),
            })
        })
    }

    /// Defines the pure `value`, from its operands.
    fn compute(&mut self, value: Value) {
        let operands = self.kernel.op(value).operands();
        let args = Vec::from_iter(operands.map(|operand| self.value(operand)));
        let is_uniform =
            !args.is_empty() && args.iter().all(|arg| matches!(arg, Shape::Uniform(_)));
        let likely = if is_uniform {
            None
        } else {
            self.hope_for(value)
        };
        self.values[value.0] = Some(match &likely {
            Some(likely) if likely.tests.is_empty() => likely.shape,
            _ => self.emit.apply(self.kernel, &self.ids, value, &args),
        });
        self.likely[value.0] = likely;
    }
}
