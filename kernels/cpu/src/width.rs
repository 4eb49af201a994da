//! How many lanes suit a kernel's machine code.
//!
//! More lanes hide latencies and share the scalar work. But they take more registers, wait longer for
//! their slowest item, and keep more lines in the cache where each lane walks a row of its own.

use kernarg_compiler::lanes::{Code, MAX_LANES, Op};

use crate::live;

/// The lanes of the narrowest vector.
pub(crate) const MIN_LANES: u32 = 8;

/// About how many vectors of [`MIN_LANES`] words can be needed at once before those that do not fit the
/// registers cost more than the lanes gain.
const ROOM: f64 = 18.0;

/// The bytes of a first-level cache, which a gang's local arrays should not outgrow.
const CACHE: u64 = 32 << 10;

/// `code` is for [`MIN_LANES`].
pub(crate) fn suitable_lanes(code: &Code) -> u32 {
    let (insts, count) = (&code.insts, code.classes.len());
    let (writers, frequencies) = (live::writers(insts, count), live::frequencies(insts));
    let op_of = |reg: usize| insts[writers[reg][0]].op;
    let mut changes = vec![0.0; insts.len() + 1];
    for (reg, span) in live::spans(insts, count).into_iter().enumerate() {
        if let Some(span) = span.filter(|_| code.classes[reg].is_vector && op_of(reg) != Op::Splat)
        {
            let words = f64::from(code.classes[reg].ty.size() / 4);
            changes[span.first / 2] += words;
            changes[span.last / 2] -= words;
        }
    }
    let (mut words, mut pressure, mut walks, mut total) = (0.0, 0.0, 0.0, 0.0);
    for ((inst, frequency), change) in insts.iter().zip(frequencies).zip(changes) {
        words += change;
        pressure += frequency * words;
        total += frequency;
        if let Op::Load(_) | Op::Store(_) = inst.op {
            let spread = inst.args[1].0 as usize;
            let is_near = matches!(op_of(spread), Op::Constant(..64));
            walks += frequency * f64::from(!code.classes[spread].is_vector && !is_near);
        }
    }
    let fits = |&lanes: &u32| {
        let times = lanes / MIN_LANES;
        pressure / total * f64::from(times) <= ROOM
            && code.private_bytes * u64::from(times) <= CACHE
    };
    let widest = [MAX_LANES, MAX_LANES / 2]
        .into_iter()
        .skip(code.diverges.into())
        .find(fits);
    widest.filter(|_| walks < total / 50.0).unwrap_or(MIN_LANES)
}
