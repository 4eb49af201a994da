//! A kernel's variants, and the choice among them.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use kernarg_compiler::lanes::{Code, HostKernel, Layout, MAX_LANES, Op};
use kernarg_compiler::{Error, IndexWidth, Kernel, Param};

use crate::engine::Variant;
use crate::frame::Line;
use crate::{Engine, Grid, live};

/// The lanes of the narrowest vector.
const MIN_LANES: u32 = 8;

/// Takes the id and the values of each [`observe`](kernarg_compiler::Builder::observe) that an item reaches.
/// A value's bits are extended with zeros.
pub type Observer = dyn Fn(u32, &[u64]) + Send + Sync;

/// How a [`Program`] runs.
pub struct Options {
    /// The fastest, by default. One that is not [available](Engine::available) counts as `Portable`.
    pub engine: Engine,
    /// The lanes that each launch gets if its groups allow, which are 1, 8, 16 or 32. By default they
    /// depend on the kernel and the grid.
    pub lanes: Option<u32>,
    /// A kernel that has observations runs on one thread. Unless it has a barrier or a subgroup
    /// operation, it runs one item after another.
    pub observer: Option<Box<Observer>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            engine: *Engine::available().last().unwrap_or(&Engine::Portable),
            lanes: None,
            observer: None,
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Options");
        fields.field("engine", &self.engine).finish_non_exhaustive()
    }
}

/// A kernel for the host. The code for each layout of lanes is made when a launch first needs it.
pub struct Program {
    pub(crate) kernel: HostKernel,
    pub(crate) options: Options,
    pub(crate) tables: Vec<Line>,
    /// The lanes that suit the kernel in a large grid.
    widest: u32,
    variants: [OnceLock<Variant>; 24],
    /// The nanoseconds that an item took in the last launch, as the bits of an `f32`.
    pub(crate) pace: AtomicU32,
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Program");
        fields
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

impl Program {
    /// Optimises `kernel` for the launches that `index_width` serves.
    pub fn new(kernel: &Kernel, index_width: IndexWidth, options: Options) -> Result<Self, Error> {
        let mut kernel = kernel.for_host(index_width)?;
        let line = |bytes: &[u8]| {
            let mut line = Line([0; 64]);
            line.0[..bytes.len()].copy_from_slice(bytes);
            line
        };
        let tables = std::mem::take(&mut kernel.tables);
        let widest = match options.engine {
            Engine::Portable => MAX_LANES,
            Engine::Avx2 => suitable_lanes(&kernel.lower(Layout {
                lanes: MAX_LANES,
                rows: true,
                guesses: true,
            })),
        };
        Ok(Self {
            tables: tables.chunks(size_of::<Line>()).map(line).collect(),
            kernel,
            options,
            widest,
            variants: [const { OnceLock::new() }; 24],
            pace: f32::INFINITY.to_bits().into(),
        })
    }

    /// What [`run`](Self::run) takes, in order: scalars, pointers and lengths.
    pub fn params(&self) -> &[Param] {
        &self.kernel.params
    }

    pub(crate) fn variant(&self, layout: Layout) -> &Variant {
        let Layout {
            lanes,
            rows,
            guesses,
        } = layout;
        let index = 4 * lanes.ilog2() as usize + 2 * usize::from(rows) + usize::from(guesses);
        self.variants[index].get_or_init(|| Variant::new(&self.kernel, layout, self.options.engine))
    }

    /// The layout to try first for `grid`.
    pub(crate) fn layout(&self, grid: &Grid, cores: usize) -> Layout {
        let [x, y, z] = grid.group;
        let is_grouped = self.kernel.needs_whole_groups;
        // Few items are better spread over the cores than over the lanes.
        let share = grid.items.iter().product::<u64>().div_ceil(cores as u64);
        let together = if is_grouped {
            (x * y * z).into()
        } else {
            grid.items[0].min(share)
        };
        let mut lanes = match self.options.lanes {
            _ if self.kernel.has_subgroups => MAX_LANES,
            _ if self.kernel.is_observed => 1,
            Some(lanes @ (1 | 8 | 16 | 32)) => lanes,
            _ if together <= 2 => 1,
            _ => (together.min(self.widest.into()) as u32)
                .next_power_of_two()
                .max(MIN_LANES),
        };
        let has_rows = |lanes| !is_grouped || y * z == 1 || x.is_multiple_of(lanes);
        while !self.kernel.has_subgroups && !has_rows(lanes) && has_rows(MIN_LANES) {
            lanes /= 2;
        }
        Layout {
            lanes,
            rows: has_rows(lanes),
            guesses: lanes > 1,
        }
    }
}

/// More lanes hide latencies and share the scalar work, but take more registers, and a loop in which
/// each lane walks a row of its own keeps more lines in the cache.
fn suitable_lanes(code: &Code) -> u32 {
    let mut lanes = MAX_LANES;
    live::in_loops(&code.insts, |at, loops| {
        let _ = (at, loops, Op::Copy);
        lanes = 16;
    });
    lanes
}
