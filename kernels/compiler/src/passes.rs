//! Every pass, in the order in which it runs. Each may assume that its input passes the verifier.

use crate::check::verify;
use crate::opt::simplify::{Job, walk};
use crate::{Atomic, Error, IndexWidth, Kernel, OpenCl, Target, Type, lower, opt, tiles};

pub(crate) struct Pass {
    pub name: &'static str,
    pub run: Box<dyn Fn(&mut Kernel)>,
}

fn pass(name: &'static str, run: impl Fn(&mut Kernel) + 'static) -> Pass {
    let run = Box::new(run);
    Pass { name, run }
}

/// Takes `kernel` through `passes`, and shows it to `watch` after each.
pub(crate) fn run<E: From<Error>>(
    kernel: &Kernel,
    passes: &[Pass],
    index_width: IndexWidth,
    mut watch: impl FnMut(&Pass, &Kernel) -> Result<(), E>,
) -> Result<Kernel, E> {
    let mut kernel = Kernel {
        small: index_width != IndexWidth::Any,
        whole: index_width == IndexWidth::Whole,
        ..kernel.clone()
    };
    if !kernel.small {
        kernel.fitting = Default::default();
    }
    for (n, pass) in passes.iter().enumerate() {
        (pass.run)(&mut kernel);
        if cfg!(feature = "testing") || n + 1 == passes.len() {
            let blame = |rule| Error::Malformed(format!("after the pass {}, {rule}", pass.name));
            verify(&kernel).map_err(blame)?;
        }
        watch(pass, &kernel)?;
    }
    Ok(kernel)
}

pub(crate) fn list(target: Target, synchronizes: bool) -> Vec<Pass> {
    let mut passes = vec![
        pass("host_only", lower::host_only::remove),
        pass("private_atomics", lower::atomics::lower_private),
    ];
    match target {
        Target::Ptx { sm } => for_ptx(&mut passes, sm),
        Target::OpenCl(target) => for_opencl(&mut passes, target, synchronizes),
    }
    passes
}

/// The passes for the `cpu` device, whose lowering places the items itself.
pub(crate) fn for_host() -> Vec<Pass> {
    let mut passes = vec![
        pass("private_atomics", lower::atomics::lower_private),
        pass("reverse_bits", lower::bits::lower),
        pass("bf16", lower::bf16::lower),
        pass("name_lanes", lower::subgroup::name_lanes),
    ];
    // The lanes of a gang would start what is left over of a ragged loop at different turns.
    optimize(
        &mut passes,
        Unrolling {
            ragged: false,
            ..Unrolling::ALL
        },
    );
    passes.push(pass("defaults", opt::defaults::hoist));
    passes
}

fn for_ptx(passes: &mut Vec<Pass>, sm: u32) {
    let is_native = move |op, ty| sm >= 60 || (op, ty) != (Atomic::Add, Type::F64);
    passes.extend([
        pass("grid", |kernel| lower::grid::lower(kernel, Type::U32)),
        pass("subgroups_as_shuffles", move |k| {
            lower::subgroup::to_shuffles(k, sm)
        }),
        pass("atomics", move |k| lower::atomics::lower(k, is_native)),
    ]);
    passes.extend((sm < 80).then(|| pass("bf16", lower::bf16::lower)));
    optimize(passes, Unrolling::ALL);
    passes.extend([
        pass("join", opt::join::narrow_accesses),
        pass("divisions", opt::divisions::shorten),
        pass("tile_invariants", tiles::invariants::hoist),
        pass("muster", tiles::muster::insert),
    ]);
}

fn for_opencl(passes: &mut Vec<Pass>, target: OpenCl, synchronizes: bool) {
    let is_native = |op, ty: Type| {
        ty.is_integer() && (ty.size() == 4 || matches!(op, Atomic::Add | Atomic::Swap))
    };
    // Bytes may alias whatever the arrays hold.
    passes.push(pass("grid", |kernel| lower::grid::lower(kernel, Type::U8)));
    if synchronizes {
        passes.extend([
            pass("tidy", |kernel| walk(kernel, Job::Tidy)),
            pass("dead_code", opt::dead::remove),
        ]);
        let faults = pass("faults", lower::faults::lower);
        passes.extend(match target.waves {
            true => vec![
                faults,
                pass("subgroups_in_waves", lower::subgroup::to_waves),
            ],
            false => vec![
                pass("masks", lower::masks::lower),
                faults,
                pass("subgroups_in_memory", lower::subgroup::to_shared_memory),
            ],
        });
    }
    passes.extend([
        pass("atomic_accesses", lower::atomics::lower_accesses),
        pass("reverse_bits", lower::bits::lower),
        pass("bf16", lower::bf16::lower),
        pass("atomics", move |k| lower::atomics::lower(k, is_native)),
    ]);
    optimize(
        passes,
        Unrolling {
            barriers: target.waves,
            ..Unrolling::ALL
        },
    );
    if target.item_loops {
        passes.push(pass("state_machine", lower::states::lower));
    }
}

/// Which loops may be unrolled, beside the plain ones.
struct Unrolling {
    /// Those around barriers.
    barriers: bool,
    /// Those whose count differs between neighbouring items.
    ragged: bool,
}

impl Unrolling {
    const ALL: Self = Self {
        barriers: true,
        ragged: true,
    };
}

fn optimize(passes: &mut Vec<Pass>, Unrolling { barriers, ragged }: Unrolling) {
    let walk = |name, job| pass(name, move |kernel| walk(kernel, job));
    let scalarize = || pass("scalarize", opt::arrays::scalarize);
    let dead_code = || pass("dead_code", opt::dead::remove);
    let presume = || walk("presume", Job::Presume);
    passes.extend([
        walk("simplify", Job::Simplify),
        scalarize(),
        dead_code(),
        pass("defer_surplus", opt::surplus::defer),
        presume(),
    ]);
    // An array that has become variables can make the turns of another loop constant.
    for _ in 0..2 {
        let unroll = walk("unroll", Job::Unroll { barriers });
        passes.extend([unroll, scalarize(), dead_code()]);
    }
    passes.extend([
        presume(),
        walk("guard_loops", Job::GuardLoops),
        dead_code(),
        walk("unroll_partly", Job::UnrollPartly { ragged }),
        dead_code(),
        walk("guard_runs", Job::GuardRuns),
        pass("alignment", opt::alignment::presume),
        pass("split_addresses", opt::addresses::split),
        dead_code(),
        walk("narrow", Job::Narrow),
        scalarize(),
        dead_code(),
        pass("fuse", opt::fuse::multiply_adds),
        dead_code(),
        pass("sink", opt::sink::into_exits),
        pass("volatile", opt::volatile::mark),
    ]);
}
