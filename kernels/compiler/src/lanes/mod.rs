//! Lowers a kernel to the vector code that the `cpu` device runs.
//!
//! A *gang* is up to 32 items that run in step, each in a *lane* of the vectors. A mask says which
//! lanes are active. What is the same in all lanes is computed once, and what rises evenly from lane
//! to lane is kept as two scalars, so that most indices and checks need no vector at all.

mod arithmetic;
mod code;
mod control;
mod emit;
mod lifetimes;
mod memory;
mod shape;
mod variables;

pub use code::{Access, Class, Code, Input, Inst, Layout, MAX_LANES, Op, Reg};

use crate::interface::{Interface, padded};
use crate::ir::{self, Space, Stmt};
use crate::visit::{any, each};
use crate::{Binary, Builtin, Compare, Error, IndexWidth, Kernel, Param, Type, Value, passes};
use control::Control;
use emit::{Emitter, Scope};
use lifetimes::Lifetimes;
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
            params, memories, ..
        } = Interface::of(&kernel, false);
        let (mut tables, mut shared_bytes) = (Vec::new(), 0);
        let mut starts = vec![0; kernel.memories.len()];
        for memory in memories {
            if let Space::Shared { bytes } = kernel.space(memory) {
                starts[memory.0] = shared_bytes;
                shared_bytes += padded(bytes).next_multiple_of(64);
            } else if let Space::Table(table) = kernel.space(memory) {
                starts[memory.0] = tables.len() as u64;
                tables.append(&mut kernel.tables[table]);
                tables.resize(padded(tables.len() as u64) as usize, 0);
            }
        }
        let mut sizes = vec![0; kernel.memories.len()];
        each(&kernel.body, &mut |stmt| {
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
        let exchanges = |stmt: &Stmt| matches!(stmt, Stmt::Shuffle { .. } | Stmt::Reduce { .. });
        let cell = |sizes: u32| sizes.is_power_of_two().then_some(sizes);
        Self {
            params: params.into_iter().filter(reads).collect(),
            tables,
            shared_bytes,
            needs_whole_groups: kernel.needs_whole_groups(),
            has_subgroups: any(&kernel.body, &exchanges),
            is_observed: any(&kernel.body, &|stmt| matches!(stmt, Stmt::Observe { .. })),
            starts,
            cells: sizes.into_iter().map(cell).collect(),
            kernel,
        }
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
            let mut this = Lowering {
                host: self,
                kernel: &self.kernel,
                lifetimes: &lifetimes,
                values: vec![None; self.kernel.values.len()],
                variables: Variables::new(forms),
                control: Control::new(&mut emit, parted),
                arrays: vec![None; self.kernel.memories.len()],
                private_bytes: 0,
                exchange: None,
                ids: [None; 3],
                is_settled: true,
                emit,
            };
            match self.needs_whole_groups {
                true => this.group(),
                false => this.row(),
            }
            if this.is_settled {
                return this.emit.finish(this.private_bytes);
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

/// One try at lowering a kernel.
struct Lowering<'a> {
    host: &'a HostKernel,
    kernel: &'a Kernel,
    lifetimes: &'a Lifetimes,
    emit: Emitter,
    values: Vec<Option<Shape>>,
    variables: Variables,
    control: Control<'a>,
    /// Where each local array starts in the gang's memory, and the bytes that are taken there.
    arrays: Vec<Option<u64>>,
    private_bytes: u64,
    /// Where the lanes hand each other values in the gang's memory.
    exchange: Option<u64>,
    /// The local ids in a kernel of whole groups, and otherwise the global ones.
    ids: [Option<Shape>; 3],
    /// Whether all that this try has assumed of variables and blocks has held.
    is_settled: bool,
}

impl Lowering<'_> {
    /// A loop over the gangs of a row.
    fn row(&mut self) {
        let e = &mut self.emit;
        let [start, y, z] = [0, 1, 2].map(|axis| e.input(Input::Start(axis)));
        let (next, end) = (e.mutable_copy(start), e.input(Input::End));
        let [top, stop] = [e.label(), e.label()];
        e.open(Scope::Loop);
        e.effect(Op::Label(top), &[]);
        let x = e.snapshot(next);
        let left = e.binary(Binary::Sub, Type::U64, end, x);
        self.ids = [e.rising(x), Shape::Uniform(y), Shape::Uniform(z)].map(Some);

        let body = self.gang(left);
        let e = &mut self.emit;
        if let Some(holds) = e.guesses() {
            e.branch_if_empty(holds, stop);
        }
        e.append(body);
        let after = e.binary_with(Binary::Add, Type::U64, x, e.lanes().into());
        e.assign(next, after);
        e.branch(Compare::Lt, Type::U64, [next, end], top);
        e.assign(next, end);
        e.effect(Op::Label(stop), &[]);
        e.effect(Op::Exit, &[next]);
        e.close();
    }

    /// One gang's part in a group.
    fn group(&mut self) {
        self.emit.open(Scope::Plain);
        let sizes = [0, 1, 2].map(|axis| self.group_size(axis));
        let e = &mut self.emit;
        let index = e.input(Input::LocalIndex);
        let plane = e.binary(Binary::Mul, Type::U64, sizes[0], sizes[1]);
        let items = e.binary(Binary::Mul, Type::U64, plane, sizes[2]);
        let left = e.binary(Binary::Sub, Type::U64, items, index);
        let ids = if e.layout.rows {
            let [x, y, z] = [0, 1, 2].map(|axis| e.input(Input::LocalId(axis)));
            [e.rising(x), Shape::Uniform(y), Shape::Uniform(z)]
        } else {
            let index = e.rising(index);
            let index = e.vector(index);
            let mut rest = e.convert(Type::U64, Type::U32, index);
            sizes.map(|size| {
                let size = e.convert(Type::U64, Type::U32, size);
                let id = e.divide(Binary::Rem, Type::U32, rest, size);
                rest = e.divide(Binary::Div, Type::U32, rest, size);
                Shape::Varying(e.convert(Type::U32, Type::U64, id))
            })
        };
        self.ids = ids.map(Some);

        let body = self.gang(left);
        let e = &mut self.emit;
        if let Some(holds) = e.guesses() {
            let (zero, retry) = (e.constant(Type::U32, 0), e.constant(Type::U64, Code::RETRY));
            let go_on = e.rarely_unless(Compare::Ne, [holds, zero]);
            e.effect(Op::Exit, &[retry]);
            e.close_at(go_on);
            e.effect(Op::Yield, &[]);
        }
        e.append(body);
        let done = e.constant(Type::U64, 0);
        e.effect(Op::Yield, &[]);
        e.effect(Op::Exit, &[done]);
        e.close();
    }

    /// The kernel's body, for a gang that has the first of `items` items.
    fn gang(&mut self, items: Reg) -> Vec<Inst<Op>> {
        let e = &mut self.emit;
        let items = e.binary_with(Binary::Min, Type::U64, items, e.lanes().into());
        let present = e.first_lanes(items);
        e.open(Scope::Plain);
        e.assign(self.control.active, present);
        self.zero_variables();
        self.body(&self.kernel.body);
        self.emit.effect(Op::Label(self.control.end), &[]);
        self.emit.detach()
    }

    fn group_size(&mut self, axis: usize) -> Reg {
        match self.kernel.group_size {
            Some(size) => self.emit.constant(Type::U64, size[axis].into()),
            None => self.emit.input(Input::GroupSize(axis)),
        }
    }

    fn builtin(&mut self, builtin: Builtin, axis: usize) -> Shape {
        use {Binary::*, Builtin::*};
        let (size, ty) = (self.group_size(axis), Type::U64);
        let id = self.ids[axis].expect("the prologue sets the ids");
        let e = &mut self.emit;
        let (start, items) = (e.input(Input::Start(axis)), e.input(Input::Items(axis)));
        match (builtin, self.host.needs_whole_groups) {
            (GlobalId, false) | (LocalId, true) => id,
            (LocalId, false) => e.arithmetic(Rem, ty, id, Shape::Uniform(size)),
            (GroupId, false) => e.arithmetic(Div, ty, id, Shape::Uniform(size)),
            (GroupId, true) => Shape::Uniform(start),
            (GlobalId, true) => {
                let first = e.binary(Mul, ty, start, size);
                e.arithmetic(Add, ty, id, Shape::Uniform(first))
            }
            (GlobalSize, _) => Shape::Uniform(items),
            (LocalSize, _) => Shape::Uniform(size),
            (GroupCount, _) => {
                let last = e.binary_with(Sub, ty, items, 1);
                let last_group = e.divide(Div, ty, last, size);
                Shape::Uniform(e.binary_with(Add, ty, last_group, 1))
            }
        }
    }

    fn param(&mut self, param: Param) -> Reg {
        let (Ok(place) | Err(place)) = self.host.params.binary_search(&param);
        self.emit.input(Input::Param(place))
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

    /// The pure `value`, from its operands.
    fn compute(&mut self, value: Value) -> Shape {
        use ir::Op::*;
        let (kernel, op) = (self.kernel, self.kernel.op(value));
        let args = Vec::from_iter(op.operands().map(|operand| self.value(operand)));
        let (e, ty) = (&mut self.emit, kernel.ty(value));
        match op {
            Builtin(builtin, axis) => self.builtin(builtin, axis),
            Unary(op, a) => e.lanewise(&args, |e, r| e.unary(op, kernel.ty(a), r[0])),
            Binary(op, ..) => e.arithmetic(op, ty, args[0], args[1]),
            Compare(op, a, _) => e.comparison(op, kernel.ty(a), args[0], args[1]),
            MulAdd(..) => e.lanewise(&args, |e, r| e.alike(Op::MulAdd(ty), ty, r)),
            Select(..) => e.choice(ty, args[0], args[1], args[2]),
            Cast(a) => e.conversion(kernel.ty(a), ty, args[0]),
            Bitcast(_) => e.lanewise(&args, |e, r| e.reinterpret(ty, r[0])),
            Constant(_) | Param(_) | Effect => self.value(value),
        }
    }
}
