//! A kernel's variants, and the choice among them.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use kernarg_compiler::lanes::{HostKernel, Layout, MAX_LANES, Rows};
use kernarg_compiler::{Error, IndexWidth, Kernel, Param};

use crate::engine::{Variant, lower};
use crate::frame::Line;
use crate::width::{MIN_LANES, suitable_lanes};
use crate::{Engine, Grid};

/// A kernel with more is not lowered just to choose its lanes.
const MANY_STATEMENTS: usize = 20_000;

/// One for each number of lanes up to the most, each of [`Rows`], and tallies or none.
const LAYOUTS: usize = 6 * 3 * 2;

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
    variants: [OnceLock<Variant>; LAYOUTS],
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
            Engine::Avx2 if kernel.has_subgroups => MAX_LANES,
            Engine::Avx2 if kernel.statements > MANY_STATEMENTS => MAX_LANES / 2,
            Engine::Avx2 => {
                let layout = Layout {
                    lanes: MIN_LANES,
                    rows: Rows::Whole,
                    tallies: false,
                };
                suitable_lanes(&lower(&kernel, layout))
            }
        };
        Ok(Self {
            tables: tables.chunks(size_of::<Line>()).map(line).collect(),
            kernel,
            options,
            widest,
            variants: [const { OnceLock::new() }; LAYOUTS],
            pace: f32::INFINITY.to_bits().into(),
        })
    }

    /// What [`run`](Self::run) takes, in order: scalars, pointers and lengths.
    pub fn params(&self) -> &[Param] {
        &self.kernel.params
    }

    /// The bits of each parameter.
    pub(crate) fn words(&self, arguments: &[u8]) -> impl Iterator<Item = u64> {
        self.params().iter().scan(0usize, |end, param| {
            let size = param.ty().size() as usize;
            *end = end.next_multiple_of(size) + size;
            let bytes = arguments[*end - size..*end].iter();
            Some(bytes.rfold(0, |word, &byte| word << 8 | u64::from(byte)))
        })
    }

    pub(crate) fn word(&self, arguments: &[u8], place: usize) -> u64 {
        self.words(arguments)
            .nth(place)
            .expect("the kernel has this parameter")
    }

    /// The shared memory of a group, with the array that the launch sizes.
    pub(crate) fn shared_bytes(&self, arguments: &[u8]) -> usize {
        let sized = self
            .params()
            .iter()
            .position(|&it| it == Param::SharedBytes);
        let sized = sized.map_or(0, |place| self.word(arguments, place));
        (self.kernel.shared_bytes + sized) as usize
    }

    fn slot(&self, layout: Layout) -> &OnceLock<Variant> {
        let index = 3 * layout.lanes.ilog2() as usize + layout.rows as usize;
        &self.variants[2 * index + usize::from(layout.tallies)]
    }

    pub(crate) fn has_variant(&self, layout: Layout) -> bool {
        self.slot(layout).get().is_some()
    }

    pub(crate) fn variant(&self, layout: Layout) -> &Variant {
        self.slot(layout)
            .get_or_init(|| Variant::new(&self.kernel, layout, self.options.engine))
    }

    pub(crate) fn layout(&self, grid: &Grid, arguments: &[u8], cores: u64) -> Layout {
        let ([x, y, z], items) = (grid.group, grid.items.iter().product::<u64>());
        let is_grouped = self.kernel.needs_whole_groups;
        let together = match is_grouped {
            true => (x * y * z).into(),
            // Few items are better spread over the cores than over the lanes.
            false => grid.items[0].min(items.div_ceil(cores)),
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
        let rows = |lanes| match x.is_multiple_of(lanes) {
            true => Rows::Whole,
            false if is_grouped && y * z > 1 => Rows::Crossed,
            false => Rows::Uneven,
        };
        while !self.kernel.has_subgroups
            && rows(lanes) == Rows::Crossed
            && x.is_multiple_of(MIN_LANES)
        {
            lanes /= 2;
        }
        if !is_grouped && !grid.first_item()[0].is_multiple_of(lanes.into()) {
            lanes = 1;
        }
        Layout {
            lanes,
            rows: rows(lanes),
            tallies: self.copies_tallies(arguments, items),
        }
    }
}
