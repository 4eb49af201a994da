//! AQL packets: what users describe, and the 64 bytes that a packet processor reads.

use super::sys::{hsa_fence_scope_t, hsa_packet_header_t, hsa_packet_type_t};
use super::{Kernel, Signal};

/// How far a packet's fence reaches.
#[doc(alias = "hsa_fence_scope_t")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Scope {
    /// There is no fence.
    None,
    /// To the other packets of this GPU.
    Agent,
    /// To the host, other GPUs and copies too.
    System,
}

/// The parts of a packet's header that order it against others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub(crate) barrier: bool,
    pub(crate) acquire: Scope,
    pub(crate) release: Scope,
}

impl Header {
    /// After all earlier packets, and coherent with the whole system.
    pub(crate) const STRICT: Self = Self {
        barrier: true,
        acquire: Scope::System,
        release: Scope::System,
    };

    #[inline]
    fn bits(self, kind: hsa_packet_type_t) -> u64 {
        use hsa_packet_header_t as At;
        let scope = |scope| match scope {
            Scope::None => hsa_fence_scope_t::HSA_FENCE_SCOPE_NONE.0 as u64,
            Scope::Agent => hsa_fence_scope_t::HSA_FENCE_SCOPE_AGENT.0 as u64,
            Scope::System => hsa_fence_scope_t::HSA_FENCE_SCOPE_SYSTEM.0 as u64,
        };
        (kind.0 as u64) << At::HSA_PACKET_HEADER_TYPE.0
            | u64::from(self.barrier) << At::HSA_PACKET_HEADER_BARRIER.0
            | scope(self.acquire) << At::HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE.0
            | scope(self.release) << At::HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE.0
    }
}

/// The work-items of a dispatch. Unused axes hold 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) axes: u8,
    pub(crate) grid: [u32; 3],
    pub(crate) group: [u32; 3],
    /// Dynamic group memory, for each `local` pointer if there are any.
    pub(crate) group_bytes: u32,
}

/// A packet's 64 bytes, as little-endian words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packet(pub(super) [u64; 8]);

impl Packet {
    /// The dependencies that one barrier packet holds.
    pub(crate) const DEPENDENCIES: usize = 5;
    pub(super) const KERNARG: usize = 5;
    const COMPLETION: usize = 7;

    /// An `hsa_kernel_dispatch_packet_t` without its kernarg address and completion signal.
    /// The group's sizes fit in 16 bits.
    #[inline]
    pub(super) fn dispatch(
        header: Header,
        shape: &Shape,
        object: u64,
        private_bytes: u32,
        group_bytes: u32,
    ) -> Self {
        let header = header.bits(hsa_packet_type_t::HSA_PACKET_TYPE_KERNEL_DISPATCH);
        let (grid, group) = (shape.grid.map(u64::from), shape.group.map(u64::from));
        Self([
            header | u64::from(shape.axes) << 16 | group[0] << 32 | group[1] << 48,
            group[2] | grid[0] << 32,
            grid[1] | grid[2] << 32,
            u64::from(private_bytes) | u64::from(group_bytes) << 32,
            object,
            0,
            0,
            0,
        ])
    }

    /// An `hsa_barrier_and_packet_t`, or with `any` an `hsa_barrier_or_packet_t`.
    pub(super) fn barrier<'a>(
        header: Header,
        any: bool,
        dependencies: impl IntoIterator<Item = &'a Signal>,
    ) -> Self {
        let mut words = [0; 8];
        words[0] = header.bits(match any {
            true => hsa_packet_type_t::HSA_PACKET_TYPE_BARRIER_OR,
            false => hsa_packet_type_t::HSA_PACKET_TYPE_BARRIER_AND,
        });
        for (word, signal) in words[1..=Self::DEPENDENCIES].iter_mut().zip(dependencies) {
            *word = signal.as_raw().handle;
        }
        Self(words)
    }

    pub(super) fn completing(mut self, signal: Option<&Signal>) -> Self {
        self.0[Self::COMPLETION] = signal.map_or(0, |signal| signal.as_raw().handle);
        self
    }
}

/// Defines the settings that all packets have.
macro_rules! settings {
    () => {
        /// Subtracts 1 from `signal` when the packet is done.
        pub fn completion(mut self, signal: &'a Signal) -> Self {
            self.completion = Some(signal);
            self
        }

        /// Clears the barrier bit, so that the packet may start before earlier ones have ended.
        pub fn overlap(mut self) -> Self {
            self.header.barrier = false;
            self
        }

        /// Sets the scopes of the two fences, which are [`Scope::System`] by default.
        pub fn fences(mut self, acquire: Scope, release: Scope) -> Self {
            self.header.acquire = acquire;
            self.header.release = release;
            self
        }
    };
}

/// One run of a kernel, for [`Queue::dispatch`](super::Queue::dispatch).
#[doc(alias = "hsa_kernel_dispatch_packet_t")]
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Dispatch<'a> {
    pub(super) kernel: &'a Kernel,
    pub(super) shape: Shape,
    pub(super) arguments: &'a [&'a [u8]],
    pub(super) header: Header,
    pub(super) completion: Option<&'a Signal>,
}

impl<'a> Dispatch<'a> {
    /// Runs `grid` work-items in work-groups of `group`, along one to three axes, x first.
    /// The last group along an axis may be partial, unless the kernel
    /// [needs whole ones](Kernel::needs_whole_workgroups). An empty grid runs nothing, and completes.
    pub fn new<const AXES: usize>(
        kernel: &'a Kernel,
        grid: [u32; AXES],
        group: [u32; AXES],
    ) -> Self {
        const { assert!(AXES >= 1 && AXES <= 3, "a grid has one to three axes") };
        let pad = |sizes: [u32; AXES]| [0, 1, 2].map(|axis| sizes.get(axis).copied().unwrap_or(1));
        Self {
            kernel,
            shape: Shape {
                axes: AXES as u8,
                grid: pad(grid),
                group: pad(group),
                group_bytes: 0,
            },
            arguments: &[],
            header: Header::STRICT,
            completion: None,
        }
    }

    /// The bytes of each argument, in order, without `local` pointers and hidden arguments.
    /// They are checked and placed as the code object's metadata says.
    pub fn arguments(mut self, arguments: &'a [&'a [u8]]) -> Self {
        self.arguments = arguments;
        self
    }

    /// Adds dynamic group memory. Each `local` pointer parameter gets this many bytes.
    pub fn group_memory(mut self, bytes: u32) -> Self {
        self.shape.group_bytes = bytes;
        self
    }

    settings!();
}

/// A packet that holds back all later ones until signals reach 0, for
/// [`Queue::barrier`](super::Queue::barrier).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Barrier<'a> {
    pub(super) dependencies: &'a [&'a Signal],
    pub(super) any: bool,
    pub(super) header: Header,
    pub(super) completion: Option<&'a Signal>,
}

impl<'a> Barrier<'a> {
    /// Waits for all of any number of signals. With none, it marks the end of earlier packets.
    #[doc(alias = "hsa_barrier_and_packet_t")]
    pub fn all(dependencies: &'a [&'a Signal]) -> Self {
        Self {
            dependencies,
            any: false,
            header: Header::STRICT,
            completion: None,
        }
    }

    /// Waits for any one of one to five signals.
    #[doc(alias = "hsa_barrier_or_packet_t")]
    pub fn any(dependencies: &'a [&'a Signal]) -> Self {
        Self {
            any: true,
            ..Self::all(dependencies)
        }
    }

    settings!();
}
