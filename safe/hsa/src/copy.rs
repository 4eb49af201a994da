//! Copies on the DMA engines, which run outside every queue.

use std::ffi::c_void;
use std::ptr;

use kernarg_hal::{Result, bail};
use smallvec::SmallVec;

use super::status::call;
use super::sys::{hsa_amd_copy_direction_t, hsa_dim3_t, hsa_pitched_ptr_t, hsa_signal_t};
use super::{Agent, AgentKind, Condition, Signal, UpdateOrder, fault};

/// One end of a copy: an address as GPUs know it, and the agent whose memory that is.
#[derive(Clone, Copy, Debug)]
pub struct Location<'a> {
    pub(crate) agent: &'a Agent,
    address: u64,
}

impl<'a> Location<'a> {
    /// `address` in the memory of `agent`.
    pub fn new(agent: &'a Agent, address: u64) -> Self {
        Self { agent, address }
    }

    /// The place `bytes` further on.
    #[must_use]
    #[allow(clippy::should_implement_trait, reason = "named as on pointers")]
    pub fn add(self, bytes: usize) -> Self {
        Self::new(self.agent, self.address.wrapping_add(bytes as u64))
    }

    fn pointer(self) -> *mut c_void {
        ptr::with_exposed_provenance_mut(self.address as usize)
    }
}

/// How a box is laid out at one end of a copy.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Pitch {
    /// The bytes from one row to the next.
    pub row: usize,
    /// The bytes from one plane to the next. It is not used if there is one plane.
    pub plane: usize,
}

/// Copies `bytes` once every one of `dependencies` is 0, and then subtracts 1 from `completion`.
///
/// The source's GPU does the work, or the target's if the source is the host's. A copy knows
/// nothing of queues: the packet before it must release, and the one after it acquire, at
/// [system scope](super::Scope::System). An empty copy waits for its dependencies in this call.
/// Give each copy in flight a signal of its own: without PCIe atomics the engine cannot subtract,
/// and stores a value that was worked out at this call.
///
/// # Safety
/// The ranges do not overlap, and the GPU that copies can use both. Until the copy is done they
/// and the signals stay alive, the source is not written, and the target is not used.
#[doc(alias = "hsa_amd_memory_async_copy")]
pub unsafe fn copy_async(
    to: Location<'_>,
    from: Location<'_>,
    bytes: usize,
    dependencies: &[&Signal],
    completion: &Signal,
) -> Result<()> {
    fault::check()?;
    if bytes == 0 {
        return copy_nothing(dependencies, completion);
    }
    let after = Dependencies::new(dependencies)?;
    // SAFETY: the caller's promise; the count is the list's.
    unsafe {
        call!(
            to.agent.runtime().api(),
            hsa_amd_memory_async_copy(
                to.pointer(),
                to.agent.as_raw(),
                from.pointer(),
                from.agent.as_raw(),
                bytes,
                after.count,
                after.as_ptr(),
                completion.as_raw(),
            )
        )
    }
}

/// As [`copy_async`], for a box whose `extent` is the bytes in a row, the rows and the planes.
///
/// Addresses and pitches must be multiples of 4, and one end must be a GPU's. It needs gfx9 or
/// later, and fails if `HSA_ENABLE_SDMA` is 0.
///
/// # Safety
/// As for [`copy_async`], for every row.
#[doc(alias = "hsa_amd_memory_async_copy_rect")]
pub unsafe fn copy_rect_async(
    to: (Location<'_>, Pitch),
    from: (Location<'_>, Pitch),
    extent: [u32; 3],
    dependencies: &[&Signal],
    completion: &Signal,
) -> Result<()> {
    use hsa_amd_copy_direction_t as Direction;

    fault::check()?;
    if extent.contains(&0) {
        return copy_nothing(dependencies, completion);
    }
    let (gpu, direction) = match (from.0.agent.kind(), to.0.agent.kind()) {
        (AgentKind::Gpu, AgentKind::Gpu) => (from.0.agent, Direction::hsaDeviceToDevice),
        (AgentKind::Gpu, _) => (from.0.agent, Direction::hsaDeviceToHost),
        (_, AgentKind::Gpu) => (to.0.agent, Direction::hsaHostToDevice),
        _ => bail!(
            InvalidArgument,
            "one end of a rectangle copy must be a GPU's memory"
        ),
    };
    let (target, source) = (pitched(to, extent)?, pitched(from, extent)?);
    let [x, y, z] = extent;
    let origin = hsa_dim3_t { x: 0, y: 0, z: 0 };
    let after = Dependencies::new(dependencies)?;
    // SAFETY: the caller's promise; the count is the list's.
    unsafe {
        call!(
            gpu.runtime().api(),
            hsa_amd_memory_async_copy_rect(
                &target,
                &origin,
                &source,
                &origin,
                &hsa_dim3_t { x, y, z },
                gpu.as_raw(),
                direction,
                after.count,
                after.as_ptr(),
                completion.as_raw(),
            )
        )
    }
}

fn pitched((place, pitch): (Location<'_>, Pitch), extent: [u32; 3]) -> Result<hsa_pitched_ptr_t> {
    let [bytes, rows, planes] = extent.map(|count| count as usize);
    let slice = if planes > 1 { pitch.plane } else { 0 };
    if !(place.address as usize | pitch.row | slice).is_multiple_of(4) {
        bail!(
            InvalidArgument,
            "a rectangle copy needs its address ({:#x}) and pitches ({pitch:?}) in multiples of 4",
            place.address
        );
    }
    if pitch.row < bytes || (planes > 1 && slice / pitch.row < rows) {
        bail!(
            InvalidArgument,
            "a box of {extent:?} does not fit in {pitch:?}"
        );
    }
    Ok(hsa_pitched_ptr_t {
        base: place.pointer(),
        pitch: pitch.row,
        slice,
    })
}

/// The runtime accepts an empty copy, and then never signals.
fn copy_nothing(dependencies: &[&Signal], completion: &Signal) -> Result<()> {
    for signal in dependencies {
        signal.wait(Condition::Equal(0))?;
    }
    completion.subtract(1, UpdateOrder::Release)
}

struct Dependencies {
    signals: SmallVec<[hsa_signal_t; 4]>,
    count: u32,
}

impl Dependencies {
    /// ROCr's copy queues are short, and a copy that does not fit in one would hang or assert.
    const LIMIT: usize = 128;

    fn new(signals: &[&Signal]) -> Result<Self> {
        let count = signals.len();
        if count > Self::LIMIT {
            bail!(
                OutOfRange,
                "a copy takes at most {} dependencies, not {count}",
                Self::LIMIT
            );
        }
        Ok(Self {
            signals: signals.iter().map(|signal| signal.as_raw()).collect(),
            count: count as u32,
        })
    }

    /// The runtime refuses an empty list that is not null.
    fn as_ptr(&self) -> *const hsa_signal_t {
        match self.count {
            0 => ptr::null(),
            _ => self.signals.as_ptr(),
        }
    }
}
