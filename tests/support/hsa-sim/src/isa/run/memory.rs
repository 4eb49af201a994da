//! Loads, stores and atomics, on global memory, LDS and private memory.

use std::ptr::null_mut;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::wave::{Wave, lanes_in};
use crate::fault::{Result, violation};
use crate::isa::instruction::{Address, Field, Memory, Move, Operand, Transfer};
use crate::isa::kernel::SWIZZLED;
use crate::isa::{LDS_APERTURE, SCRATCH_APERTURE, WAVE};
use crate::space::{Space, Use};

/// What registers, LDS and private memory hold before they are written.
pub const JUNK: u128 = u128::from_ne_bytes([0xa5; 16]);

type Pointers = [*mut u8; WAVE];

pub struct Memories<'a> {
    pub space: Space,
    pub lds: &'a mut [u128],
}

/// The LDS of a group or the private memory of a wave, as `parts` equal parts.
struct Local {
    name: &'static str,
    start: *mut u8,
    size: usize,
}

impl Local {
    fn new(name: &'static str, memory: &mut [u128], parts: usize) -> Self {
        Self {
            name,
            size: size_of_val(memory) / parts,
            start: memory.as_mut_ptr().cast(),
        }
    }

    fn resolve(&self, part: usize, address: u64, length: u8) -> Result<*mut u8> {
        let offset = address as u32 as usize;
        if offset + usize::from(length) > self.size {
            return violation(format!(
                "uses {length} bytes at {offset:#x}, outside the {} bytes of {}",
                self.size, self.name
            ));
        }
        Ok(self.start.wrapping_add(part * self.size + offset))
    }
}

impl Memories<'_> {
    pub fn load_scalars(&mut self, wave: &mut Wave, address: u64, to: u8, words: u8) -> Result {
        let registers = &mut wave.sgprs[usize::from(to)..][..usize::from(words)];
        let size = size_of_val(registers);
        let from = self.space.resolve(address, size as u64, Use::Read)?;
        // SAFETY: `space` checked the source and keeps it alive.
        unsafe { from.copy_to_nonoverlapping(registers.as_mut_ptr().cast(), size) };
        Ok(())
    }

    pub fn access(&mut self, wave: &mut Wave, memory: &Memory) -> Result {
        // A load may overwrite the register that the next transfer's address came from.
        let addresses = addresses(wave, memory.address)?;
        for transfer in &memory.transfers {
            let pointers = self.resolve(wave, memory.address, &addresses, transfer)?;
            // SAFETY: each active lane's pointer was checked for `transfer.size` bytes, in memory
            // that `self` or `wave` keeps alive and to which no reference is in use.
            unsafe { move_data(wave, transfer, &pointers)? };
        }
        Ok(())
    }

    fn resolve(
        &mut self,
        wave: &mut Wave,
        kind: Address,
        addresses: &[u64; WAVE],
        transfer: &Transfer,
    ) -> Result<Pointers> {
        let (size, usage) = (transfer.size, transfer.kind.usage());
        let active = || lanes_in(wave.exec());
        let address = |lane: usize| addresses[lane].wrapping_add_signed(transfer.offset.into());
        if matches!(
            kind,
            Address::Flat(_) | Address::Global(_) | Address::Based { .. }
        ) {
            // Usually every lane is in one block, and one check serves for all.
            let (low, high) = active()
                .map(address)
                .fold((u64::MAX, 0), |(low, high), at| (low.min(at), high.max(at)));
            let length = high.saturating_sub(low).saturating_add(size.into());
            if let Some(start) = self.space.resolve_seen(low, length, usage) {
                return Ok(std::array::from_fn(|lane| {
                    start.wrapping_add(address(lane).wrapping_sub(low) as usize)
                }));
            }
        }
        let active = active();
        let lds = Local::new("group memory", self.lds, 1);
        let private = Local::new("private memory", &mut wave.private, wave.lanes);
        let mut pointers = [null_mut(); WAVE];
        for lane in active {
            let address = address(lane);
            pointers[lane] = match (kind, address & !u64::from(u32::MAX)) {
                (Address::Lds(_), _) | (Address::Flat(_), LDS_APERTURE) => {
                    lds.resolve(0, address, size)
                }
                (Address::Private(_) | Address::Buffer { .. }, _)
                | (Address::Flat(_), SCRATCH_APERTURE) => private.resolve(lane, address, size),
                _ => self.space.resolve(address, size.into(), usage),
            }?;
        }
        Ok(pointers)
    }
}

fn addresses(wave: &Wave, address: Address) -> Result<[u64; WAVE]> {
    let offset_by = |base: u64, offset| {
        std::array::from_fn(|lane| base.wrapping_add(wave.value(offset, lane) & 0xffff_ffff))
    };
    Ok(match address {
        Address::Flat(pair) | Address::Global(pair) => {
            std::array::from_fn(|lane| wave.value(Operand::Vgpr(pair), lane))
        }
        Address::Based { base, offset } => offset_by(wave.pair(base), Operand::Vgpr(offset)),
        Address::Lds(offset) => offset_by(0, Operand::Vgpr(offset)),
        Address::Private([base, offset]) => offset_by(wave.word(base).into(), offset),
        Address::Buffer {
            descriptor,
            wave_offset,
            offset,
        } => {
            if wave.pair(descriptor) != u64::from(SWIZZLED) << 32 {
                return violation("buffers other than private memory are not simulated");
            }
            // The wave's offset counts the bytes of all its lanes.
            offset_by(u64::from(wave.word(wave_offset)) / WAVE as u64, offset)
        }
    })
}

/// # Safety
/// Each active lane's pointer is valid for `transfer.size` bytes.
unsafe fn move_data(wave: &mut Wave, transfer: &Transfer, pointers: &Pointers) -> Result {
    let exec = wave.exec();
    let size = usize::from(transfer.size);
    match transfer.kind {
        Move::Load { to, field, signed } if size < 4 => {
            let loaded = Field {
                shift: 0,
                width: 8 * size as u32,
            };
            let register = &mut wave.vgprs[usize::from(to)];
            for lane in lanes_in(exec) {
                let from = pointers[lane];
                // SAFETY: the caller's promise.
                let value = unsafe {
                    if size == 1 {
                        from.read().into()
                    } else {
                        from.cast::<u16>().read_unaligned().into()
                    }
                };
                register[lane] = field.set(
                    register[lane],
                    if signed {
                        loaded.get_signed(value)
                    } else {
                        value
                    },
                );
            }
        }
        Move::Load { to, .. } => {
            for (index, register) in wave.vgprs[usize::from(to)..][..size / 4]
                .iter_mut()
                .enumerate()
            {
                for lane in lanes_in(exec) {
                    // SAFETY: the caller's promise.
                    register[lane] =
                        unsafe { pointers[lane].cast::<u32>().add(index).read_unaligned() };
                }
            }
        }
        Move::Store { from, shift } => {
            for (index, register) in wave.vgprs[usize::from(from)..][..size.div_ceil(4)]
                .iter()
                .enumerate()
            {
                for lane in lanes_in(exec) {
                    let (to, value) = (pointers[lane], register[lane] >> shift);
                    // SAFETY: the caller's promise.
                    unsafe {
                        match size {
                            1 => to.write(value as u8),
                            2 => to.cast::<u16>().write_unaligned(value as u16),
                            _ => to.cast::<u32>().add(index).write_unaligned(value),
                        }
                    }
                }
            }
        }
        Move::Atomic {
            update,
            operands,
            to,
        } => {
            for lane in lanes_in(exec) {
                let [a, b] = operands.map(|first| {
                    wave.value(Operand::Vgpr(first), lane) & u64::MAX >> (64 - 8 * size)
                });
                // SAFETY: the caller's promise.
                let old = unsafe { atomic(pointers[lane], size, |old| update(old, a, b))? };
                if let Some(to) = to {
                    for index in 0..size / 4 {
                        wave.vgprs[usize::from(to) + index][lane] = (old >> (32 * index)) as u32;
                    }
                }
            }
        }
    }
    Ok(())
}

/// Returns the old value.
///
/// # Safety
/// The pointer is valid for `size` bytes, which is 4 or 8.
unsafe fn atomic(pointer: *mut u8, size: usize, update: impl Fn(u64) -> u64) -> Result<u64> {
    if !pointer.addr().is_multiple_of(size) {
        return violation(format!("an atomic is not aligned to {size} bytes"));
    }
    let (Ok(old) | Err(old)) = if size == 4 {
        // SAFETY: the pointer is valid and aligned.
        let word = unsafe { AtomicU32::from_ptr(pointer.cast()) };
        word.fetch_update(SeqCst, SeqCst, |old| Some(update(old.into()) as u32))
            .map(u64::from)
            .map_err(u64::from)
    } else {
        // SAFETY: the pointer is valid and aligned.
        let word = unsafe { AtomicU64::from_ptr(pointer.cast()) };
        word.fetch_update(SeqCst, SeqCst, |old| Some(update(old)))
    };
    Ok(old)
}
