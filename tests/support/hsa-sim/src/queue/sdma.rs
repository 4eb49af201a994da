//! The copy engine.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::signal::Signal;
use super::{Engine, caches};
use crate::fault::{Result, violation};
use crate::space::{self, Mapped, Space, Use};
use crate::{bits, clock, control, event, join, watch};

/// A kind of packet, by the opcode and sub-opcode in its low 16 bits.
struct Command {
    opcode: u32,
    words: usize,
    run: fn(&'static Engine, &[u32]) -> Result,
}

const COMMANDS: &[Command] = &[
    Command {
        opcode: 0x000,
        words: 1,
        run: |_, _| Ok(()),
    },
    Command {
        opcode: 0x001,
        words: 7,
        run: copy,
    },
    Command {
        opcode: 0x401,
        words: 13,
        run: copy_box,
    },
    Command {
        opcode: 0x005,
        words: 4,
        run: fence,
    },
    Command {
        opcode: 0x006,
        words: 2,
        run: trap,
    },
    Command {
        opcode: 0x008,
        words: 6,
        run: poll,
    },
    Command {
        opcode: 0x00a,
        words: 8,
        run: add,
    },
    // Writes back and invalidates RDNA's caches.
    Command {
        opcode: 0x111,
        words: 5,
        run: |_, _| Ok(()),
    },
    Command {
        opcode: 0x20d,
        words: 3,
        run: timestamp,
    },
];

pub fn consume(engine: &'static Engine, ring: &Range<u64>, advance: &dyn Fn(u64)) {
    let Err(fault) = run(engine, ring, advance);
    // A copy engine has no owner to tell, so a wild address is a page fault like any other.
    if engine.judge(&fault.within("copy engine")).is_some() {
        engine.page_fault(0);
    }
}

fn run(engine: &'static Engine, ring: &Range<u64>, advance: &dyn Fn(u64)) -> Result<Infallible> {
    let (mut read, mut written) = (0, 0);
    loop {
        engine.wait(move || !control::is_paused() && (read < written || engine.is_rung()))?;
        written = engine.answer().unwrap_or(written);
        let word = |index: usize| {
            let mut bytes = [0; 4];
            let offset = (read + 4 * index as u64) % (ring.end - ring.start);
            space::read(engine.gpu, ring.start + offset, &mut bytes)
                .map(|()| u32::from_le_bytes(bytes))
        };
        let header = word(0)?;
        let Some(command) = COMMANDS
            .iter()
            .find(|command| command.opcode == bits(header, 0, 16))
        else {
            return violation(format!("the SDMA packet {header:#010x} is not simulated"));
        };
        let words = (0..command.words).map(word).collect::<Result<Vec<_>>>()?;
        (command.run)(engine, &words)?;
        read += 4 * command.words as u64;
        advance(read);
    }
}

fn address(words: &[u32]) -> u64 {
    join(words[0], words[1])
}

/// Copies rows of `width` bytes, given as their source and destination.
fn copy_rows(engine: &Engine, width: u64, rows: impl Iterator<Item = (u64, u64)>) -> Result {
    let mut space = Space::new(engine.gpu);
    for (from, to) in rows {
        let from = space.resolve(from, width, Use::Read)?;
        let to = space.resolve(to, width, Use::Write)?;
        // SAFETY: `space` checked both ranges and keeps them alive.
        unsafe { from.copy_to(to, width as usize) };
    }
    control::count(|totals| totals.copies += 1);
    caches::record(None, &space.into_footprint())
}

fn copy(engine: &Engine, words: &[u32]) -> Result {
    let size = u64::from(bits(words[1], 0, 30)) + 1;
    copy_rows(
        engine,
        size,
        std::iter::once((address(&words[3..]), address(&words[5..]))),
    )
}

fn copy_box(engine: &Engine, words: &[u32]) -> Result {
    let field = |word, at, width| u64::from(bits(word, at, width));
    let element = words[0] >> 29;
    let row = |side: &[u32], y: u64, z: u64| {
        let (pitch, slice) = (field(side[3], 13, 19) + 1, field(side[4], 0, 28) + 1);
        let (x, y, z) = (
            field(side[2], 0, 14),
            field(side[2], 16, 14) + y,
            field(side[3], 0, 11) + z,
        );
        address(side).wrapping_add((x + y * pitch + z * slice) << element)
    };
    let width = (field(words[11], 0, 14) + 1) << element;
    let rows = (0..=field(words[12], 0, 11))
        .flat_map(|z| (0..=field(words[11], 16, 14)).map(move |y| (y, z)));
    copy_rows(
        engine,
        width,
        rows.map(|(y, z)| (row(&words[1..], y, z), row(&words[6..], y, z))),
    )
}

fn fence(engine: &Engine, words: &[u32]) -> Result {
    Mapped::<AtomicU32>::new(engine.gpu, address(&words[1..]))?.store(words[3], SeqCst);
    Ok(())
}

fn trap(_: &Engine, words: &[u32]) -> Result {
    event::set(bits(words[1], 0, 28));
    Ok(())
}

/// The signal whose value lies at `address`. ROCr polls and adds to nothing else.
fn signal_around(engine: &Engine, address: u64) -> Result<Mapped<Signal>> {
    Signal::open(engine.gpu, address & !(align_of::<Signal>() as u64 - 1))
}

fn poll(engine: &'static Engine, words: &[u32]) -> Result {
    const MEMORY_EQUALS: u32 = 0b1011;
    match words[0] >> 28 {
        MEMORY_EQUALS => {}
        // A register, which ROCr polls to flush the host's path to GPU memory.
        0 => return Ok(()),
        other => {
            return violation(format!(
                "the SDMA poll function {other:#x} is not simulated"
            ));
        }
    }
    let signal = signal_around(engine, address(&words[1..]))?;
    let half = Mapped::<AtomicU32>::new(engine.gpu, address(&words[1..]))?;
    let (watched, wanted, mask) = (signal.clone(), words[3], words[4]);
    engine.wait(move || half.load(SeqCst) & mask == wanted || !watched.is_alive())?;
    signal.check()
}

fn add(engine: &Engine, words: &[u32]) -> Result {
    const ADD_64: u32 = 47;
    if words[0] >> 25 != ADD_64 {
        return violation(format!(
            "the SDMA atomic {} is not simulated",
            words[0] >> 25
        ));
    }
    signal_around(engine, address(&words[1..]))?
        .value
        .fetch_add(join(words[3], words[4]), SeqCst);
    watch::poke();
    Ok(())
}

fn timestamp(engine: &Engine, words: &[u32]) -> Result {
    Mapped::<AtomicU64>::new(engine.gpu, address(&words[1..]))?.store(clock(), SeqCst);
    Ok(())
}
