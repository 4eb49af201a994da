//! A kernel with inputs, and the comparison of what it does with what it should.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::interpret::{PARTED, Rules, run};
use crate::ir::{Op, Space};
use crate::{Error, IndexWidth, Kernel, Param, Premises, Quantity, Target, passes};

/// A kernel, and launches for which its results are the same on every device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// As the builder left it.
    pub kernel: Kernel,
    /// What to compile it for.
    pub index_width: IndexWidth,
    /// Each with what the interpreter made of it. Never empty.
    pub launches: Vec<(Launch, Outcome)>,
}

/// A grid, or a part of a split one, and the arguments.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The items of the whole grid.
    pub items: [u64; 3],
    /// The items of a group.
    pub group: [u32; 3],
    /// The groups that lie before this part, which goes on to the grid's end.
    pub first_group: [u64; 3],
    /// The bits of each scalar argument.
    pub scalars: Vec<u64>,
    /// The bytes of each buffer.
    pub buffers: Vec<Vec<u8>>,
}

impl Launch {
    /// The groups of this part.
    pub fn groups(&self) -> [u64; 3] {
        [0, 1, 2].map(|n| self.items[n].div_ceil(self.group[n].into()) - self.first_group[n])
    }

    /// Whether a program of `kernel` with these premises serves this launch.
    pub fn meets(&self, kernel: &Kernel, premises: &Premises) -> bool {
        premises.hold(&|quantity| self.quantity(kernel, quantity))
    }

    /// Every buffer is aligned.
    fn quantity(&self, kernel: &Kernel, quantity: Quantity) -> u64 {
        match quantity {
            Quantity::Argument(param) => self.bits(kernel, param).unwrap_or(0),
            Quantity::Items(axis) => self.items[axis],
            Quantity::GroupSize(axis) => self.group[axis].into(),
        }
    }

    /// The bits to pass for `param`, unless it says where something lies.
    pub fn bits(&self, kernel: &Kernel, param: Param) -> Option<u64> {
        match param {
            Param::Scalar(n, _) => Some(self.scalars[n]),
            Param::Items(axis) => Some(self.items[axis]),
            Param::FirstGroup(axis) => Some(self.first_group[axis]),
            Param::KernelId => Some(0),
            Param::Length(n) => kernel
                .memories
                .iter()
                .find_map(|memory| match memory.space {
                    Space::Buffer { index, element, .. } if index == n => {
                        Some(self.buffers[n].len() as u64 / element)
                    }
                    _ => None,
                }),
            _ => None,
        }
    }
}

/// A failed check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub site: u32,
    pub index: u64,
    pub length: u64,
}

/// What a launch leaves behind.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The bytes of each buffer.
    pub buffers: Vec<Vec<u8>>,
    /// In the order in which they came. A device keeps only the first.
    pub faults: Vec<Fault>,
}

/// Why the passes did not come to their end.
struct Difference(String);

impl From<Error> for Difference {
    fn from(error: Error) -> Self {
        Self(error.to_string())
    }
}

impl Case {
    /// Keeps those of `launches` that have only one right result.
    pub(super) fn new(
        kernel: Kernel,
        index_width: IndexWidth,
        launches: impl IntoIterator<Item = Launch>,
    ) -> Option<Self> {
        let expect = |launch| {
            let outcome = run(&kernel, &launch, Rules::REFERENCE);
            if let Err(how) = &outcome {
                assert!(
                    !how.starts_with(PARTED),
                    "the checks let pass that {how}\n{kernel}"
                );
            }
            Some((launch, outcome.ok()?))
        };
        let launches: Vec<_> = launches.into_iter().filter_map(expect).collect();
        (!launches.is_empty()).then_some(Self {
            kernel,
            index_width,
            launches,
        })
    }

    /// The same case, with the kernel fitted to its first launch.
    pub fn fitted(&self) -> Self {
        let (kernel, (launch, _)) = (&self.kernel, &self.launches[0]);
        let scalars = kernel.values.iter().filter_map(|&(_, op)| match op {
            Op::Param(param @ Param::Scalar(_, ty)) if ty.is_integer() => Some(param),
            _ => None,
        });
        let buffers = (0..launch.buffers.len()).flat_map(|n| [Param::Length(n), Param::Pointer(n)]);
        let grid = (0..3).flat_map(|axis| [Quantity::Items(axis), Quantity::GroupSize(axis)]);
        let all = scalars.chain(buffers).map(Quantity::Argument).chain(grid);
        let kernel = kernel.fitted_to(all.map(|it| (it, launch.quantity(kernel, it))).collect());
        Self {
            kernel,
            ..self.clone()
        }
    }

    /// Says how `found` is no right result of the launch for which the interpreter gave `expected`.
    pub fn compare(&self, expected: &Outcome, found: &Outcome) -> Result<(), String> {
        match (found.faults.first(), &expected.faults[..]) {
            (None, []) => {}
            (Some(fault), possible) if possible.contains(fault) => {
                // What a faulting group writes afterwards is unspecified.
                if self.kernel.synchronizes {
                    return Ok(());
                }
            }
            (fault, possible) => {
                let possible = &possible[..possible.len().min(4)];
                return Err(format!("the fault is {fault:?}, not one of {possible:?}"));
            }
        }
        for (n, (expected, found)) in expected.buffers.iter().zip(&found.buffers).enumerate() {
            if let Some(at) = (0..expected.len()).find(|&at| found.get(at) != Some(&expected[at])) {
                let (found, expected) = (found.get(at), expected[at]);
                return Err(format!(
                    "byte {at} of buffer {n} is {found:?}, not {expected}"
                ));
            }
        }
        Ok(())
    }

    /// Interprets the kernel after each pass for `target`, and names the first that changes its
    /// meaning, with the IR on either side.
    pub fn check_passes(&self, target: Target) -> Result<(), String> {
        let last = self.after(
            &passes::list(target, self.kernel.synchronizes),
            Rules::on_the_way_to(target),
        )?;
        self.interpret(&last, Rules::of(target))
            .map_err(|how| format!("at the writer, {how}\n{last}"))
    }

    /// As [`check_passes`](Self::check_passes), for the `cpu` device.
    pub fn check_host_passes(&self) -> Result<(), String> {
        self.after(&passes::for_host(), Rules::BETWEEN_PASSES)
            .map(drop)
    }

    fn after(&self, passes: &[passes::Pass], rules: Rules) -> Result<Kernel, String> {
        let mut before = self.kernel.clone();
        let watch = |pass: &passes::Pass, after: &Kernel| {
            if after.body != before.body || after.values != before.values {
                self.interpret(after, rules).map_err(|how| {
                    let name = pass.name;
                    Difference(format!("after the pass {name}, {how}\n{before}\n{after}"))
                })?;
                before = after.clone();
            }
            Ok(())
        };
        let compile = || passes::run(&self.kernel, passes, self.index_width, watch);
        catch_unwind(AssertUnwindSafe(compile))
            .map_err(|_| "a pass panicked")?
            .map_err(|Difference(how)| how)
    }

    fn interpret(&self, kernel: &Kernel, rules: Rules) -> Result<(), String> {
        self.launches.iter().try_for_each(|(launch, expected)| {
            if !launch.meets(kernel, &kernel.fitting.premises) {
                return Ok(());
            }
            let mut rules = rules;
            rules.no_races &= expected.faults.is_empty();
            let found = run(kernel, launch, rules)?;
            self.compare(expected, &found)?;
            if !self.kernel.synchronizes && found.faults != expected.faults {
                return Err("the items' faults differ after the first".into());
            }
            Ok(())
        })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kernel)?;
        writeln!(f, "for {:?}", self.index_width)?;
        self.launches.iter().try_for_each(|(launch, _)| {
            let (items, group, first) = (launch.items, launch.group, launch.first_group);
            let sizes = Vec::from_iter(launch.buffers.iter().map(Vec::len));
            writeln!(
                f,
                "{items:?} in groups of {group:?} from {first:?}; scalars {:?}; buffers of {sizes:?} bytes",
                launch.scalars
            )
        })
    }
}
