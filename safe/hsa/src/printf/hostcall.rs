//! The buffer of `hidden_hostcall_buffer`, through which a running wave asks the host for a service.
//!
//! A wave takes a packet from one stack, fills in eight words for each lane, pushes it on another stack, rings a
//! signal, and waits until the packet's ready bit clears. AMD's device library fixes the layout.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Mutex, Weak};

use kernarg_hal::Result;
use kernarg_hal::sync::lock;

use super::format::{Arguments, format};
use super::{Listener, print, shared_memory};
use crate::{Agent, Allocation, Signal};

/// The words at the buffer's start.
const HEADERS: usize = 0;
const PAYLOADS: usize = 1;
const DOORBELL: usize = 2;
const FREE: usize = 3;
const READY: usize = 4;
const INDEX_MASK: usize = 5;
const FIRST_HEADER: usize = 8;

/// The next packet, the active lanes, and the service with the ready bit above it.
type Header = [AtomicU64; 3];
const READY_BIT: u64 = 1 << 32;
const PRINTF: u32 = 2;

/// A lane's words: which part of which message this is, and up to seven of that message.
type Slot = [AtomicU64; 8];
const LANES: usize = 64;
const BEGINS: u64 = 1;
const ENDS: u64 = 2;

/// One GPU's buffer, and the thread that serves it.
#[derive(Debug)]
pub(crate) struct Hostcalls {
    gpu: Agent,
    address: u64,
    _listener: Listener,
}

impl Hostcalls {
    /// The one that all of `gpu`'s kernels share.
    pub(crate) fn of(gpu: &Agent) -> Result<Arc<Self>> {
        static ALL: Mutex<Vec<Weak<Hostcalls>>> = Mutex::new(Vec::new());
        let mut all = lock(&ALL);
        all.retain(|known| known.strong_count() > 0);
        if let Some(known) = all
            .iter()
            .filter_map(Weak::upgrade)
            .find(|it| it.gpu == *gpu)
        {
            return Ok(known);
        }
        let doorbell = Signal::new(gpu.runtime(), 0)?;
        let mut server = Server::new(gpu, &doorbell)?;
        let new = Arc::new(Self {
            gpu: gpu.clone(),
            address: server.memory.address(),
            _listener: Listener::new(doorbell, move |rung| {
                server.serve();
                rung
            })?,
        });
        all.push(Arc::downgrade(&new));
        Ok(new)
    }

    pub(crate) fn address(&self) -> u64 {
        self.address
    }
}

struct Server {
    memory: Allocation,
    packets: usize,
    /// Those that have begun and not ended.
    messages: HashMap<u64, Vec<u64>>,
    last_message: u64,
}

/// The start of the buffer, its packets' headers, and their slots.
fn parts(memory: &Allocation, packets: usize) -> (&[AtomicU64], &[Header], &[Slot]) {
    // SAFETY: the host addresses this memory, which is zeroed and aligned, and only ever uses it so.
    let words = unsafe { std::slice::from_raw_parts(memory.as_raw().cast(), memory.len() / 8) };
    let (start, rest) = words.split_at(FIRST_HEADER);
    let (headers, slots) = rest.split_at(3 * packets);
    (start, headers.as_chunks().0, slots.as_chunks().0)
}

impl Server {
    fn new(gpu: &Agent, doorbell: &Signal) -> Result<Self> {
        // A wave does not look whether the stack is empty, so each that can run at once needs a packet.
        let packets = gpu.max_waves()?.max(2) as usize;
        let bytes = 8 * FIRST_HEADER + packets * (size_of::<Header>() + LANES * size_of::<Slot>());
        let memory = shared_memory(gpu, bytes)?;
        let (start, headers, slots) = parts(&memory, packets);
        // A packet is named by its index, with a tag above that keeps the name from being 0.
        let tag = packets.next_power_of_two() as u64;
        for (below, [next, ..]) in (tag..).zip(&headers[1..]) {
            next.store(below, Relaxed);
        }
        start[HEADERS].store(headers.as_ptr().expose_provenance() as u64, Relaxed);
        start[PAYLOADS].store(slots.as_ptr().expose_provenance() as u64, Relaxed);
        start[DOORBELL].store(doorbell.as_raw().handle, Relaxed);
        start[INDEX_MASK].store(tag - 1, Relaxed);
        start[FREE].store(tag + packets as u64 - 1, Release);
        Ok(Self {
            memory,
            packets,
            messages: HashMap::new(),
            last_message: 0,
        })
    }

    fn serve(&mut self) {
        let (start, headers, slots) = parts(&self.memory, self.packets);
        let mut packet = start[READY].swap(0, Acquire);
        for _ in 0..self.packets {
            let index = (packet & start[INDEX_MASK].load(Relaxed)) as usize;
            let Some([next, lanes, control]) = headers.get(index).filter(|_| packet != 0) else {
                return;
            };
            packet = next.load(Relaxed);
            let (lanes, service) = (lanes.load(Relaxed), control.load(Relaxed) as u32);
            for lane in (0..LANES).filter(|lane| lanes >> lane & 1 == 1) {
                let slot = &slots[index * LANES + lane];
                let answer = if service == PRINTF {
                    receive(&mut self.messages, &mut self.last_message, slot)
                } else {
                    tracing::error!(target: "kernarg::hsa", service, "a kernel asks the host for an unknown service");
                    0
                };
                slot[0].store(answer, Relaxed);
            }
            control.fetch_and(!READY_BIT, Release);
        }
    }
}

/// Takes a part of a message. Gives what its next part is to be sent as, or at its end the bytes printed.
fn receive(
    messages: &mut HashMap<u64, Vec<u64>>,
    last: &mut u64,
    [part, words @ ..]: &Slot,
) -> u64 {
    let mut part = part.load(Relaxed);
    if part & BEGINS != 0 {
        *last += 1;
        part = *last << 8 | part & 0xff & !BEGINS;
    }
    let mut message = messages.remove(&(part >> 8)).unwrap_or_default();
    message.extend(
        words[..part as usize >> 5 & 7]
            .iter()
            .map(|word| word.load(Relaxed)),
    );
    if part & ENDS == 0 {
        messages.insert(part >> 8, message);
        return part;
    }
    let Some((stream, rest)) = message.split_first() else {
        return 0;
    };
    let mut arguments = Arguments::Words(bytemuck::cast_slice(rest));
    let text = format(arguments.string().unwrap_or_default(), arguments);
    print(&text, stream & 1 == 1);
    text.len() as u64
}
