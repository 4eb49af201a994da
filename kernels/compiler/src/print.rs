//! The IR as text, for logs and for the tests of the passes.
//!
//! `v0` is a value, `x0` a variable, `m0` a memory and `l0` a label.

use std::collections::HashMap;
use std::fmt::{self, Write};

use crate::inline::Input;
use crate::ir::{Address, Op, Reduction, Report, Space, Stmt};
use crate::lower::GENERATED;
use crate::opt::Interval;
use crate::{Kernel, Param, Type, Unroll, Value};

/// The word for a type, operation or parameter: its name in lower case.
pub(crate) fn word(item: impl fmt::Debug) -> String {
    format!("{item:?}").to_lowercase()
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "kernel {} axes {}", self.name, self.axes)?;
        if let Some([x, y, z]) = self.group_size {
            write!(f, " group {x} {y} {z}")?;
        }
        let flags = [
            ("synchronizes", self.synchronizes),
            ("fast_math", self.fast_math),
            ("small", self.small),
            ("whole", self.whole),
            ("placed", self.placed),
        ];
        for (flag, _) in flags.into_iter().filter(|&(_, set)| set) {
            write!(f, " {flag}")?;
        }
        writeln!(f)?;
        for n in (0..self.sizes.len()).filter(|&n| self.sizes[n]) {
            writeln!(f, "  size {n}")?;
        }
        for site in &self.host_sites {
            writeln!(f, "  host_site {site}")?;
        }
        for (n, region) in self.memories.iter().enumerate() {
            write!(f, "  m{n} = ")?;
            match region.space {
                Space::Buffer {
                    index,
                    element,
                    writable,
                } => {
                    let (align, rights) = (region.align, if writable { " writable" } else { "" });
                    writeln!(f, "buffer {index} element {element} align {align}{rights}")?;
                }
                Space::Shared { bytes } => {
                    let is_sized = self.sized_at_launch.is_some_and(|it| it.0 == n);
                    let sized = if is_sized { " at_most" } else { "" };
                    let unzeroed = if region.is_unzeroed { " unzeroed" } else { "" };
                    writeln!(f, "shared {bytes}{sized}{unzeroed}")?;
                }
                Space::Local { bytes } => writeln!(f, "local {bytes}")?,
                Space::Table(table) => {
                    write!(f, "table 0x")?;
                    let bytes = &self.tables[table];
                    bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
                    writeln!(f)?;
                }
            }
        }
        let used = crate::interface::Interface::of(self, false).variables;
        for n in used.into_iter().map(|variable| variable.0) {
            let ty = self.variables[n];
            write!(f, "  x{n} = variable {}", word(ty))?;
            match self.bounds.get(n) {
                Some(&range) if range != Interval::full(ty) => {
                    writeln!(f, " from {} to {}", range.lo, range.hi)?
                }
                _ => writeln!(f)?,
            }
        }
        let mut printer = Printer::new(self);
        printer.body(&self.body, 0);
        writeln!(f, "{}", printer.text)
    }
}

impl Kernel {
    /// `stmt` without the statements inside it.
    pub(crate) fn head(&self, stmt: &Stmt) -> String {
        Printer::new(self).head(stmt)
    }
}

struct Printer<'a> {
    kernel: &'a Kernel,
    /// Values are numbered as they appear, so that the text does not depend on how they were made.
    numbers: HashMap<Value, usize>,
    text: String,
}

impl<'a> Printer<'a> {
    fn new(kernel: &'a Kernel) -> Self {
        Self {
            kernel,
            numbers: HashMap::new(),
            text: String::new(),
        }
    }

    fn body(&mut self, body: &[Stmt], depth: usize) {
        let indent = "  ".repeat(depth);
        self.text += "{\n";
        for stmt in body {
            let head = self.head(stmt);
            _ = write!(self.text, "{indent}  {head}");
            for (n, inner) in stmt.bodies().enumerate() {
                if n == 0 || !inner.is_empty() {
                    self.text += if n == 0 { " " } else { " else " };
                    self.body(inner, depth + 1);
                }
            }
            self.text += "\n";
        }
        _ = write!(self.text, "{indent}}}");
    }

    fn head(&mut self, stmt: &Stmt) -> String {
        let results = match stmt.results() {
            [] => String::new(),
            results => format!("{}: {} = ", self.list(results), self.ty(results[0])),
        };
        let flag = |volatile| if volatile { "volatile " } else { "" };
        let rest = match *stmt {
            Stmt::Let(value) => self.op(self.kernel.op(value)),
            Stmt::Get(_, variable) => format!("get x{}", variable.0),
            Stmt::Set(variable, value) => format!("set x{}, {}", variable.0, self.value(value)),
            Stmt::Load { from, volatile, .. } => {
                format!("load {}{}", flag(volatile), self.address(from))
            }
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => {
                let (to, values) = (self.address(to), self.list(values));
                format!("store {}{to}, {values}", flag(volatile))
            }
            Stmt::Atomic { op, at, value, .. } => {
                let (at, value) = (self.address(at), self.value(value));
                format!("atomic {} {at}, {value}", word(op))
            }
            Stmt::CompareExchange {
                at,
                expected,
                value,
                ..
            } => {
                let (at, values) = (self.address(at), self.list(&[expected, value]));
                format!("compare_exchange {at}, {values}")
            }
            Stmt::Shuffle { kind, value, n, .. } => {
                format!("shuffle {} {}", word(kind), self.list(&[value, n]))
            }
            Stmt::Reduce { op, value, .. } => match op {
                Reduction::Fold(op) => format!("reduce {} {}", word(op), self.value(value)),
                _ => format!("reduce {} {}", word(op), self.value(value)),
            },
            Stmt::Fence(fence) => {
                let scope = if fence.is_device_wide { " device" } else { "" };
                let order = if fence.is_sequential {
                    " sequential"
                } else {
                    ""
                };
                format!("fence{scope}{order}")
            }
            Stmt::Barrier(_) => "barrier".into(),
            Stmt::Inline(ref code) => {
                let inputs = code.inputs.iter().map(|&input| match input {
                    Input::Value(value) => format!(", {}", self.value(value)),
                    Input::Place(address) => format!(", {}", self.address(address)),
                });
                let inputs = String::from_iter(inputs);
                format!("inline {} {:?}{inputs}", word(code.effect), code.text)
            }
            Stmt::Check { ok, report } => {
                format!("check {} else {}", self.value(ok), self.report(report))
            }
            Stmt::Report(report) => self.report(report),
            Stmt::Assume(condition) => format!("assume {}", self.value(condition)),
            Stmt::Observe { id, ref values } => format!("observe {id}, {}", self.list(values)),
            Stmt::If { condition, at, .. } => {
                let origin = if at == GENERATED { " generated" } else { "" };
                format!("if {}{origin}", self.value(condition))
            }
            Stmt::Block(label, _) => format!("block l{}", label.0),
            Stmt::Loop(_) => "loop".into(),
            Stmt::For {
                turn, last, unroll, ..
            } => {
                let unroll = match unroll {
                    Unroll::Any => String::new(),
                    Unroll::Whole => " unroll".into(),
                    Unroll::By(factor) => format!(" unroll_by {factor}"),
                };
                let (ty, last) = (self.ty(turn), self.value(last));
                format!("for {}: {ty} through {last}{unroll}", self.value(turn))
            }
            Stmt::Break(label) => format!("break l{}", label.0),
            Stmt::Return => "return".into(),
        };
        results + &rest
    }

    fn op(&mut self, op: Op) -> String {
        let name = match op {
            Op::Builtin(builtin, axis) => return format!("{} {axis}", word(builtin)),
            Op::Unary(op, _) => word(op),
            Op::Binary(op, ..) => word(op),
            Op::Compare(op, ..) => word(op),
            Op::MulAdd(..) => "muladd".into(),
            Op::Select(..) => "select".into(),
            Op::Cast(_) => "cast".into(),
            Op::Bitcast(_) => "bitcast".into(),
            Op::Constant(_) | Op::Param(_) | Op::Effect => return word(op),
        };
        format!("{name} {}", self.list(&Vec::from_iter(op.operands())))
    }

    fn address(&mut self, address: Address) -> String {
        let mut text = format!("m{}[{}", address.memory.0, self.value(address.offset));
        if address.scale != 1 {
            _ = write!(text, " * {}", address.scale);
        }
        if address.displacement != 0 {
            _ = write!(text, " + {}", address.displacement);
        }
        if address.align != 1 {
            _ = write!(text, " align {}", address.align);
        }
        text + "]"
    }

    fn report(&mut self, report: Report) -> String {
        let values = self.list(&[report.index, report.length]);
        format!("report {}, {values}", report.site)
    }

    fn list(&mut self, values: &[Value]) -> String {
        Vec::from_iter(values.iter().map(|&value| self.value(value))).join(", ")
    }

    fn ty(&self, value: Value) -> String {
        word(self.kernel.ty(value))
    }

    fn value(&mut self, value: Value) -> String {
        match self.kernel.values[value.0] {
            (Type::Bool, Op::Constant(bits)) => (bits != 0).to_string(),
            (ty, Op::Constant(bits)) if ty.is_float() => format!("{bits:#x}_{}", word(ty)),
            // The greatest unsigned numbers mostly stand for small negative ones.
            (ty, Op::Constant(bits)) if ty.size() >= 4 && ty.mask() - bits < 1 << 16 => {
                format!("{}_{}", ty.signed().number(bits), word(ty))
            }
            (ty, Op::Constant(bits)) => format!("{}_{}", ty.number(bits), word(ty)),
            (ty, Op::Param(Param::Scalar(n, _))) => format!("scalar({n})_{}", word(ty)),
            (_, Op::Param(param)) => word(param),
            _ => {
                let next = self.numbers.len();
                format!("v{}", self.numbers.entry(value).or_insert(next))
            }
        }
    }
}
