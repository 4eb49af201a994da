//! The packet processor of an AQL queue.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::mem::offset_of;
use std::ops::Range;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::kernargs::Claim;
use super::packet::{self, Header, Packet, Type};
use super::signal::Signal;
use super::{Engine, caches};
use crate::fault::{Result, violation};
use crate::isa::{ComputeUnit, Kernel, Model, WAVE};
use crate::space::{Mapped, Shared, Span, Use};
use crate::{Node, clock, control, event, machine};

const PROFILING: u32 = 1 << 3;
const USE_SCRATCH_ONCE: u32 = 1 << 4;
/// What the firmware of gfx942 claims, and ROCr asserts.
const RECLAIMS_SCRATCH: u64 = 1;
/// Requests to ROCr, made like queue errors.
const NEED_SCRATCH: u64 = 1;
const NEED_SCRATCH_FOR_32_LANES: u64 = 1024;
const RETURN_SCRATCH: u64 = 512;

/// `amd_queue_t`.
#[repr(C)]
#[derive(Debug)]
struct Descriptor {
    public: [AtomicU64; 5],
    capabilities: AtomicU64,
    unused: AtomicU64,
    write_index: AtomicU64,
    legacy: [AtomicU64; 8],
    read_index: AtomicU64,
    scratch: [AtomicU64; 5],
    /// As if each wave had 64 lanes.
    scratch_per_lane: AtomicU32,
    properties: AtomicU32,
    reserved: AtomicU64,
    inactive_signal: AtomicU64,
}

type Slot = [AtomicU32; 16];

impl Shared for Descriptor {}
impl Shared for Slot {}

/// A packet as it was when it was published.
struct Fetched {
    index: u64,
    slot: Mapped<Slot>,
    packet: Packet,
    /// A fault here is raised when the packet's turn comes.
    kernargs: Result<Option<Claim>>,
}

struct Processor {
    engine: &'static Engine,
    queue: Mapped<Descriptor>,
    ring: u64,
    slots: u64,
    /// The write index when the doorbell was last rung.
    announced: u64,
    /// The index of the next packet to fetch.
    next: u64,
    fetched: VecDeque<Fetched>,
    /// What the last dispatch touched, and `next` when it completed: hardware could have run the
    /// packets before that one beside it.
    previous: Option<(Vec<Span>, u64)>,
    unit: ComputeUnit,
}

/// What the driver knows of a queue.
pub struct Setup {
    queue: Mapped<Descriptor>,
    ring: Range<u64>,
    exceptions: Option<(Mapped<AtomicU64>, u32)>,
}

impl Setup {
    pub fn new(
        gpu: Node,
        ring: Range<u64>,
        read_index: u64,
        exceptions: Option<(Mapped<AtomicU64>, u32)>,
    ) -> Self {
        let address = read_index - offset_of!(Descriptor, read_index) as u64;
        let queue = Mapped::<Descriptor>::new(gpu, address).expect("ROCr maps its queues");
        if machine::model() == Model::Gfx942 {
            queue.capabilities.fetch_or(RECLAIMS_SCRATCH, SeqCst);
        }
        Self {
            queue,
            ring,
            exceptions,
        }
    }

    pub fn consume(self, engine: &'static Engine) {
        let mut processor = Processor {
            engine,
            queue: self.queue,
            ring: self.ring.start,
            slots: (self.ring.end - self.ring.start) / packet::SIZE,
            announced: 0,
            next: 0,
            fetched: VecDeque::new(),
            previous: None,
            unit: ComputeUnit::default(),
        };
        let Err(fault) = processor.run();
        processor.fetched.clear();
        match (engine.judge(&fault), self.exceptions) {
            (None, _) => {}
            (Some(error), Some((reasons, id))) => {
                reasons.fetch_or(error.exception(), SeqCst);
                event::set(id);
            }
            // The signal is gone only if the queue is being destroyed, and then nobody is listening.
            (Some(error), None) => drop(processor.tell_runtime(error as u64)),
        }
    }
}

fn load(slot: &Slot) -> Packet {
    Packet(std::array::from_fn(|index| slot[index].load(SeqCst)))
}

impl Processor {
    fn run(&mut self) -> Result<Infallible> {
        let engine = self.engine;
        loop {
            self.wait(|| !control::is_paused())?;
            if let Some(fetched) = self.fetched.pop_front() {
                let index = fetched.index;
                self.process(fetched)
                    .map_err(|fault| fault.within(format_args!("packet {index}")))?;
            } else {
                let awaited = (self.next < self.announced)
                    .then(|| self.slot(self.next))
                    .transpose()?;
                let published = move || {
                    awaited
                        .as_ref()
                        .is_some_and(|slot| packet::is_published(slot[0].load(SeqCst)))
                };
                engine.wait(move || engine.is_rung() || published())?;
            }
        }
    }

    fn slot(&self, index: u64) -> Result<Mapped<Slot>> {
        Mapped::new(
            self.engine.gpu,
            self.ring + index % self.slots * packet::SIZE,
        )
    }

    /// Waits, and meanwhile takes note of new packets.
    fn wait(&mut self, ready: impl Fn() -> bool + Clone + Send + 'static) -> Result {
        let engine = self.engine;
        loop {
            engine.keep_going()?;
            self.fetch()?;
            if ready() {
                return Ok(());
            }
            let ready = ready.clone();
            engine.wait(move || ready() || engine.is_rung())?;
        }
    }

    /// Copies every published packet and its kernargs, so that a later change to them shows.
    fn fetch(&mut self) -> Result {
        let free_until = self.queue.read_index.load(SeqCst) + self.slots;
        if let Some(rung) = self.engine.answer() {
            // Producers may ring out of order, so the write index says how far to look.
            self.announced = self.queue.write_index.load(SeqCst);
            if rung >= self.announced {
                return violation(format!(
                    "the doorbell is rung for packet {rung}, but the write index is {}",
                    self.announced
                ));
            }
            if rung >= free_until {
                return violation(format!("packet {rung} is written while the ring is full"));
            }
            if rung >= self.next && !packet::is_published(self.slot(rung)?[0].load(SeqCst)) {
                return violation(format!(
                    "the doorbell is rung for packet {rung}, whose header is invalid"
                ));
            }
        }
        while self.next < self.announced.min(free_until) {
            let slot = self.slot(self.next)?;
            let packet = load(&slot);
            if !packet::is_published(packet.0[0]) {
                break;
            }
            let kernargs = self.claim_kernargs(&packet);
            self.fetched.push_back(Fetched {
                index: self.next,
                slot,
                packet,
                kernargs,
            });
            self.next += 1;
        }
        Ok(())
    }

    fn claim_kernargs(&self, packet: &Packet) -> Result<Option<Claim>> {
        if packet.header()?.kind != Type::Dispatch {
            return Ok(None);
        }
        let kernel = Kernel::read(self.engine.gpu, packet.kernel_object())?;
        Claim::new(self.engine.gpu, packet.kernargs(), kernel.kernarg_size)
    }

    fn process(&mut self, mut fetched: Fetched) -> Result {
        let gpu = self.engine.gpu;
        let header = fetched.packet.header()?;
        let kernargs = std::mem::replace(&mut fetched.kernargs, Ok(None))?;
        let completion = fetched
            .packet
            .completion_signal()
            .map(|handle| Signal::open(gpu, handle))
            .transpose()?;
        let start = clock();
        if header.kind == Type::Dispatch {
            self.dispatch(&fetched, header, kernargs)?;
            control::count(|totals| totals.dispatches += 1);
        } else {
            self.previous = None;
            if header.kind != Type::Pm4 {
                self.barrier(&fetched.packet, header.kind)?;
                control::count(|totals| totals.barriers += 1);
            }
            caches::acquire(gpu, header.acquire);
            self.free_slot(&fetched)?;
        }
        caches::release(gpu, header.release);

        if let Some(signal) = completion {
            signal.check()?;
            if self.queue.properties.load(SeqCst) & PROFILING != 0 {
                signal.start.store(start, SeqCst);
                signal.end.store(clock(), SeqCst);
            }
            signal.update(|value| _ = value.fetch_sub(1, SeqCst));
        }
        Ok(())
    }

    fn free_slot(&self, fetched: &Fetched) -> Result {
        if load(&fetched.slot) != fetched.packet {
            return violation("the packet changed after it was published");
        }
        fetched.slot[0].store(packet::INVALID, SeqCst);
        self.queue.read_index.store(fetched.index + 1, SeqCst);
        Ok(())
    }

    fn barrier(&mut self, packet: &Packet, kind: Type) -> Result {
        let open = |handle| Signal::open(self.engine.gpu, handle);
        let signals = packet
            .dependencies()
            .map(open)
            .collect::<Result<Vec<_>>>()?;
        if kind == Type::BarrierOr && signals.is_empty() {
            return violation("a barrier-OR packet with no dependency never completes");
        }
        let together = if kind == Type::BarrierOr {
            signals.len()
        } else {
            1
        };
        for any in signals.chunks(together) {
            let watched = any.to_vec();
            self.wait(move || {
                watched
                    .iter()
                    .any(|signal| signal.value.load(SeqCst) == 0 || !signal.is_alive())
            })?;
        }
        signals.iter().try_for_each(|signal| signal.check())
    }

    fn dispatch(&mut self, fetched: &Fetched, header: Header, kernargs: Option<Claim>) -> Result {
        let engine = self.engine;
        let launch =
            fetched
                .packet
                .launch(self.queue.address(), fetched.index, fetched.slot.address())?;
        let kernel = Kernel::read(engine.gpu, fetched.packet.kernel_object())?;
        kernel.check(&launch)?;
        let per_lane = self.queue.scratch_per_lane.load(SeqCst) as usize * WAVE / kernel.lanes();
        if launch.private_size as usize > per_lane {
            self.ask_runtime(if kernel.lanes() == WAVE {
                NEED_SCRATCH
            } else {
                NEED_SCRATCH_FOR_32_LANES
            })?;
        }
        // The read index does not mean completion, so it moves as early as it can. ROCr's own
        // kernels, which declare no kernargs, count on it moving late.
        let frees_early = kernargs.is_some() && !kernel.reads_packet();
        if frees_early {
            self.free_slot(fetched)?;
        }

        let check_kernargs = || kernargs.as_ref().map_or(Ok(()), Claim::check);
        check_kernargs()?;
        let unacquired = caches::acquire(engine.gpu, header.acquire);
        let footprint = self
            .unit
            .run(engine.gpu, &kernel, &launch, &|| engine.keep_going())?;
        self.fetch()?;
        check_kernargs()?;
        if !header.barrier {
            self.check_independent(fetched.index, &footprint)?;
        }
        caches::check_reads(&footprint, &unacquired)?;
        caches::record(Some(engine.gpu), &footprint)?;
        self.previous = Some((footprint, self.next));

        if !frees_early {
            self.free_slot(fetched)?;
        }
        if self.queue.properties.load(SeqCst) & USE_SCRATCH_ONCE != 0 {
            self.ask_runtime(RETURN_SCRATCH)?;
            let queue = self.queue.clone();
            self.wait(move || queue.properties.load(SeqCst) & USE_SCRATCH_ONCE == 0)?;
        }
        Ok(())
    }

    fn check_independent(&self, index: u64, footprint: &[Span]) -> Result {
        let Some((previous, _)) = self.previous.as_ref().filter(|(_, beside)| index < *beside)
        else {
            return Ok(());
        };
        for span in footprint {
            let mut rivals = previous
                .iter()
                .filter(|other| [span.usage, other.usage].contains(&Use::Write));
            if let Some(address) = rivals.find_map(|other| span.meets(&other.range)) {
                return violation(format!(
                    "races with the dispatch before it for {address:#x}: the barrier bit is clear"
                ));
            }
        }
        Ok(())
    }

    fn tell_runtime(&self, code: u64) -> Result<Mapped<Signal>> {
        let signal = Signal::open(self.engine.gpu, self.queue.inactive_signal.load(SeqCst))?;
        signal.update(|value| _ = value.compare_exchange(0, code, SeqCst, SeqCst));
        Ok(signal)
    }

    /// Waits until ROCr has granted a request. If it cannot, it reports that itself.
    fn ask_runtime(&mut self, request: u64) -> Result {
        let signal = self.tell_runtime(request)?;
        self.wait(move || signal.value.load(SeqCst) == 0)
    }
}
