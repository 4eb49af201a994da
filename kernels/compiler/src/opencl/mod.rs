//! Writes OpenCL C 1.2.
//!
//! Each value is a constant of its own, so C's promotions and precedence never come into play.
//! An `f16` or a `bf16` is kept as its bits in a `ushort`, which needs no extension.

mod fence;
mod memory;
mod scalar;
mod tables;
mod waves;

use tables::Tables;

use crate::idle::{IDLE, IdleLoops};
use crate::inline::{Inline, fill};
use crate::interface::{Interface, emit};
use crate::ir::{Op, Reduction, Report, Space, Stmt};
use crate::visit::{any, escapes};
use crate::{
    Binary, Error, FaultRecord, Kernel, MAX_GROUP_SIZE, OpenCl, Param, Program, Type, Value,
};

/// Opens the lines that only NVIDIA's compiler reads.
const ON_NVIDIA: &str = "#ifdef cl_nv_pragma_unroll";

pub(crate) fn write(kernel: &Kernel, target: OpenCl) -> Result<Program, Error> {
    let uses = kernel.uses();
    let has_f64 = kernel
        .values
        .iter()
        .zip(uses)
        .any(|(&(ty, _), uses)| ty == Type::F64 && uses > 0);
    if has_f64 && !target.f64 {
        return Err(Error::Unsupported("the kernel computes in f64, which the device lacks. Use f32, and mind that an untyped literal such as 0.5 is an f64".into()));
    }
    if !target.atomics_64 && has_wide_atomic(kernel) {
        return Err(Error::Unsupported(
            "the kernel makes atomics on 64 bits, which the device lacks".into(),
        ));
    }
    if let Some(limit) = target
        .max_nesting
        .filter(|&limit| nesting(&kernel.body) > limit.into())
    {
        return Err(Error::Unsupported(format!(
            "the device's compiler gets branches wrong that nest more than {limit} deep. Each `else if`, \
             arm of a `match`, early exit and check counts as a level"
        )));
    }
    let mut interface = Interface::of(kernel, target.offsets);
    let tables = Tables::place(kernel, &mut interface);
    let mut writer = Writer {
        kernel,
        entry: &interface.entry,
        tables: &tables,
        mixed: memory::mixed(kernel),
        idle: kernel.idle_loops(),
        hides_counters: false,
        follows_inner_loop: None,
        guards_rounding: target.item_loops,
        mesa: target.mesa,
        hoisted: (target.item_loops && any(&kernel.body, &Stmt::synchronizes)).then(String::new),
        text: String::new(),
        depth: 0,
    };
    writer.preamble(&interface, has_f64);
    writer.signature(&interface);
    writer.braces("", |writer| {
        writer.memories(&interface);
        for &variable in &interface.variables {
            emit!(
                writer,
                "{} x{} = 0;",
                name(kernel.variables[variable.0]),
                variable.0
            );
        }
        let start = writer.text.len();
        writer.body(&kernel.body);
        if let Some(declarations) = &writer.hoisted {
            writer.text.insert_str(start, declarations);
        }
    });
    let source = writer.text;
    Ok(interface.into_program(source, tables.buffer))
}

struct Writer<'a> {
    kernel: &'a Kernel,
    /// The kernel's name, which starts every other name at file scope, so that programs can link.
    entry: &'a str,
    tables: &'a Tables,
    /// The memories that are accessed as several types.
    mixed: Vec<Vec<Type>>,
    idle: IdleLoops,
    /// Whether the statement in hand is in a loop that [`ends_by_comparison`].
    hides_counters: bool,
    /// In a loop, whether the statement in hand comes after a loop inside that one.
    ///
    /// AMD's LLVM 19 may compute the outer loop's exit in the inner one, and lose it for lanes that left that early.
    follows_inner_loop: Option<bool>,
    /// Whether a float is rounded only if it can have a fraction.
    ///
    /// PoCL rounds by way of an `int`. If LLVM sees that overflow, it deletes the code around it.
    guards_rounding: bool,
    mesa: bool,
    /// The declarations, if all of them go before the body, as they do in a state machine for PoCL.
    ///
    /// Clang leaves a scope that has variables through a `switch` whose default is unreachable, and
    /// PoCL would take that for a way around the barrier.
    hoisted: Option<String>,
    text: String,
    depth: usize,
}

/// Whether `stmt` is a loop that has no count, or can be left before its count is up.
fn ends_by_comparison(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Loop(_)) || matches!(stmt, Stmt::For { body, .. } if escapes(body))
}

/// How deep `body` nests for a compiler that has no jumps: what follows a jump that may be taken is a branch.
fn nesting(body: &[Stmt]) -> usize {
    let (mut jumps, mut deepest) = (0, 0);
    for stmt in body {
        let own = usize::from(!matches!(stmt, Stmt::Block(..)));
        for inner in stmt.bodies() {
            deepest = deepest.max(jumps + own + nesting(inner));
        }
        jumps += usize::from(escapes(std::slice::from_ref(stmt)));
    }
    deepest
}

fn has_wide_atomic(kernel: &Kernel) -> bool {
    any(&kernel.body, &|stmt| match *stmt {
        Stmt::Atomic { value, .. } | Stmt::CompareExchange { value, .. } => {
            kernel.ty(value).size() == 8
        }
        _ => false,
    })
}

fn name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "bool",
        Type::I8 => "char",
        Type::I16 => "short",
        Type::I32 => "int",
        Type::I64 => "long",
        Type::U8 => "uchar",
        Type::U16 | Type::F16 | Type::BF16 => "ushort",
        Type::U32 => "uint",
        Type::U64 => "ulong",
        Type::F32 => "float",
        Type::F64 => "double",
    }
}

impl Writer<'_> {
    fn indent(&self) -> usize {
        self.depth * 2
    }

    fn braces(&mut self, head: &str, write: impl FnOnce(&mut Self)) {
        emit!(self, "{head}{{");
        self.depth += 1;
        write(self);
        self.depth -= 1;
        emit!(self, "}}");
    }

    fn preamble(&mut self, interface: &Interface, has_f64: bool) {
        emit!(self, "#pragma OPENCL FP_CONTRACT OFF");
        if has_f64 {
            emit!(self, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
        }
        let kernel = self.kernel;
        if has_wide_atomic(kernel) {
            emit!(
                self,
                "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable"
            );
        }
        let hides = |stmt: &Stmt| match *stmt {
            Stmt::Let(value) => matches!(
                kernel.values[value.0],
                (_, Op::Binary(Binary::Div | Binary::Rem, ..)) | (Type::F16, Op::Cast(_))
            ),
            Stmt::Loop(ref body) | Stmt::For { ref body, .. } => any(body, &|inner| {
                matches!(inner, Stmt::Loop(_) | Stmt::For { .. })
            }),
            _ => false,
        };
        if any(&kernel.body, &hides) {
            emit!(self, "{}", scalar::OPAQUE);
        }
        if any(&kernel.body, &Stmt::exchanges) {
            self.define_exchanges();
        }
        if any(&kernel.body, &ends_by_comparison) {
            emit!(self, "{ON_NVIDIA}\n{}", scalar::HIDDEN);
        }
        self.tables(interface);
        if interface.params.contains(&Param::FaultRecord) {
            let word = |offset| format!("words[{}]", offset / 4);
            let long = |offset| format!("((volatile global ulong *)record)[{}]", offset / 8);
            emit!(
                self,
                "\nvoid {}_fault(global uchar *record, uint id, uint site, ulong index, ulong limit)",
                self.entry
            );
            self.braces("", |this| {
                emit!(
                    this,
                    "volatile global uint *words = (volatile global uint *)record;"
                );
                // A million items may get here, and an atomic across a bus is slow. Oclgrind, which
                // targets SPIR, would call the read a race.
                let claim = word(FaultRecord::CLAIM);
                emit!(
                    this,
                    "#ifndef __SPIR__\n  if ({claim} != 0) return;\n  #endif"
                );
                emit!(this, "if (atomic_cmpxchg(&{claim}, 0u, 1u) != 0) return;");
                emit!(this, "{} = id;", word(FaultRecord::KERNEL));
                emit!(this, "{} = site;", word(FaultRecord::SITE));
                emit!(this, "{} = index;", long(FaultRecord::INDEX));
                emit!(this, "{} = limit;", long(FaultRecord::LENGTH));
                emit!(this, "mem_fence(CLK_GLOBAL_MEM_FENCE);");
                emit!(this, "{} = 1;", word(FaultRecord::SET));
            });
        }
    }

    fn signature(&mut self, interface: &Interface) {
        match self.kernel.group_size {
            Some([x, y, z]) => emit!(
                self,
                "\n__attribute__((reqd_work_group_size({x}, {y}, {z})))"
            ),
            None => emit!(
                self,
                "\n#ifdef __AMDGCN__\n__attribute__((amdgpu_flat_work_group_size(1, {MAX_GROUP_SIZE})))\n#endif"
            ),
        }
        if let (Some(size), Some(groups)) = (self.kernel.group_size, self.kernel.resident_groups) {
            // A compute unit has four execution units, and a wave at most 64 items.
            let waves = (size.iter().product::<u32>().div_ceil(64) * groups).div_ceil(4);
            emit!(
                self,
                "#ifdef __AMDGCN__\n__attribute__((amdgpu_waves_per_eu({waves})))\n#endif"
            );
        }
        let is_written = |buffer| {
            let is_it = |space| matches!(space, Space::Buffer { index, writable: true, .. } if index == buffer);
            self.kernel
                .memories
                .iter()
                .any(|region| is_it(region.space))
        };
        // NVIDIA's compiler may join a load through a `restrict` pointer with one from another
        // buffer, and then takes both to read memory that never changes.
        let loads_written = any(&self.kernel.body, &|stmt| {
            matches!(stmt, Stmt::Load { from, .. }
                if matches!(self.kernel.space(from.memory), Space::Buffer { writable: true, .. }))
        });
        let read_only = match loads_written {
            true => format!("const global uchar *\n{ON_NVIDIA}\n#else\n    restrict\n#endif\n   "),
            false => "const global uchar *restrict".into(),
        };
        let declare = |&param: &Param| {
            let ty = match param {
                Param::Pointer(buffer) if !is_written(buffer) => &read_only,
                Param::Tables => &read_only,
                Param::Pointer(_) | Param::FaultRecord => "global uchar *",
                Param::Scalar(_, Type::Bool) => "uchar",
                _ => name(param.ty()),
            };
            format!("\n    {ty} {}", param.name())
        };
        let sized = (self.kernel.sized_at_launch).filter(|it| interface.memories.contains(it));
        let sized = sized.map(|_| "\n    local uint4 *p_shared".into());
        let params = Vec::from_iter(interface.params.iter().map(declare).chain(sized)).join(",");
        emit!(self, "kernel void {}({params})", interface.entry);
    }

    fn value(&self, value: Value) -> String {
        match self.kernel.values[value.0] {
            (ty, Op::Constant(bits)) => scalar::literal(ty, bits),
            (Type::Bool, Op::Param(param)) => format!("({} != 0)", param.name()),
            (_, Op::Param(param)) => param.name(),
            _ => format!("v{}", value.0),
        }
    }

    /// Declares `variable`, and returns what its first assignment starts with.
    fn declare(&mut self, ty: &str, variable: &str) -> String {
        let Some(declarations) = &mut self.hoisted else {
            return format!("{ty} {variable}");
        };
        *declarations += &format!("  {ty} {variable};\n");
        variable.into()
    }

    fn assign(&mut self, ty: &str, variable: &str, expression: &str) {
        let start = self.declare(ty, variable);
        emit!(self, "{start} = {expression};");
    }

    fn define(&mut self, value: Value, expression: &str) {
        self.assign(
            name(self.kernel.ty(value)),
            &format!("v{}", value.0),
            expression,
        );
    }

    fn body(&mut self, body: &[Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    /// The `body` of the loop `stmt`.
    fn turn(&mut self, stmt: &Stmt, body: &[Stmt]) {
        let outer = self.hides_counters;
        self.hides_counters |= ends_by_comparison(stmt);
        let was_in_loop = self.follows_inner_loop.replace(false).is_some();
        self.body(body);
        self.hides_counters = outer;
        self.follows_inner_loop = was_in_loop.then_some(true);
    }

    fn statement(&mut self, stmt: &Stmt) {
        match *stmt {
            Stmt::Let(value) => self.compute(value),
            Stmt::Get(value, variable) => self.define(value, &format!("x{}", variable.0)),
            Stmt::Set(variable, value) => emit!(self, "x{} = {};", variable.0, self.value(value)),
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => self.load(results, from, volatile),
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => self.store(values, to, volatile),
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => self.atomic(result, Some(op), at, &[value]),
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => self.atomic(result, None, at, &[expected, value]),
            Stmt::Barrier(_) => emit!(self, "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);"),
            Stmt::Fence(fence) => self.fence(fence),
            Stmt::Inline(ref code) => self.inline(code),
            Stmt::Check { ok, report } => emit!(
                self,
                "if (!{}) {{ {} return; }}",
                self.value(ok),
                self.report(report)
            ),
            Stmt::Report(report) => emit!(self, "{}", self.report(report)),
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => {
                let mut condition = self.value(condition);
                if self.follows_inner_loop == Some(true) && (escapes(then) || escapes(otherwise)) {
                    condition = format!("APART({condition})");
                }
                self.braces(&format!("if ({condition}) "), |this| this.body(then));
                if !otherwise.is_empty() {
                    self.braces("else ", |this| this.body(otherwise));
                }
            }
            Stmt::Block(label, ref body) => {
                self.body(body);
                emit!(self, "l{}:;", label.0);
            }
            Stmt::Loop(ref body) => self.braces("for (;;) ", |this| {
                if this.idle.contains(stmt) {
                    emit!(this, "{ON_NVIDIA}\n__asm volatile(\"{IDLE}\");\n#endif");
                }
                this.turn(stmt, body);
            }),
            Stmt::For {
                turn,
                last,
                ref body,
                ..
            } => {
                let (ty, turn, last) = (
                    name(self.kernel.ty(turn)),
                    self.value(turn),
                    self.value(last),
                );
                let start = self.declare(ty, &turn);
                self.braces(&format!("for ({start} = 0;; {turn}++) "), |this| {
                    this.turn(stmt, body);
                    emit!(this, "if ({turn} == {last}) break;");
                });
            }
            Stmt::Break(label) => emit!(self, "goto l{};", label.0),
            Stmt::Return => emit!(self, "return;"),
            Stmt::Shuffle {
                result,
                kind,
                value,
                n,
                ..
            } => self.shuffle(result, kind, value, n),
            Stmt::Reduce {
                result,
                op: Reduction::Ballot,
                value,
                ..
            } => self.ballot(result, value),
            Stmt::Assume(_) | Stmt::Observe { .. } | Stmt::Reduce { .. } => {
                unreachable!("{stmt:?} was lowered")
            }
        }
    }

    fn inline(&mut self, code: &Inline) {
        for &result in &code.results {
            self.define(result, "0");
        }
        let inputs = code.inputs.iter().map(|input| input.value());
        let values = code.results.iter().copied().chain(inputs);
        let names = Vec::from_iter(values.map(|value| self.value(value)));
        emit!(self, "{}", fill(&code.text, &names).unwrap_or_default());
    }

    fn report(
        &self,
        Report {
            site,
            index,
            length,
        }: Report,
    ) -> String {
        let [record, id] = [Param::FaultRecord, Param::KernelId].map(Param::name);
        format!(
            "{}_fault({record}, {id}, {site}, {}, {});",
            self.entry,
            self.value(index),
            self.value(length)
        )
    }
}
