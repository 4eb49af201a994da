//! Vector arithmetic: gather the sources, compute every lane, and write back the active ones.

use super::wave::{Register, Wave, merge};
use crate::isa::WAVE;
use crate::isa::instruction::{Dpp, EXEC, Extension, Field, Operand, Rest, Source, Vector, Vgpr};
use crate::isa::ops::{Alu, Lanes, Type, flush, half};
use crate::join;

/// Runs the parts of one instruction. All of them read before any writes.
pub fn run(wave: &mut Wave, parts: &[Vector], alus: &mut [Alu; 2]) {
    let mut written = wave.exec();
    for (vector, alu) in parts.iter().zip(&mut *alus) {
        written = evaluate(wave, vector, alu);
    }
    for (vector, alu) in parts.iter().zip(alus) {
        write_back(wave, vector, alu, written);
    }
}

fn map(register: &mut Register, function: impl Fn(u32) -> u32) {
    register.iter_mut().for_each(|word| *word = function(*word));
}

fn flush_all(register: &mut Register) {
    map(register, |word| flush(f32::from_bits(word)).to_bits());
}

/// Returns the lanes to write.
fn evaluate(wave: &Wave, vector: &Vector, alu: &mut Alu) -> u64 {
    let mut written = wave.exec();
    for ((source, lanes), offset) in vector
        .sources
        .iter()
        .zip(&mut alu.sources)
        .zip(wave.vgpr_offsets)
    {
        gather(wave, source, offset, lanes);
        modify(wave, source, lanes);
    }
    if let Some(dpp) = &vector.dpp {
        let [low, high] = &mut alu.sources[0];
        shuffle(dpp, written, high);
        written = shuffle(dpp, written, low);
    }
    alu.lanes = WAVE - written.leading_zeros() as usize;
    (vector.compute)(alu);
    if vector.clamp || vector.scale != 1.0 {
        scale_and_clamp(vector, &mut alu.results.values);
    }
    if vector.result == Type::F32 && wave.flushes_outputs() {
        flush_all(&mut alu.results.values[0]);
    }
    written
}

fn gather(wave: &Wave, source: &Source, vgpr_offset: u8, lanes: &mut Lanes) {
    let wide = source.kind.bits() == 64;
    match source.operand {
        Operand::Vgpr(first) => {
            let first = usize::from(first + Vgpr::from(vgpr_offset));
            lanes[0] = wave.vgprs[first];
            if wide {
                lanes[1] = wave.vgprs[first + 1];
            }
        }
        Operand::Lane => lanes[0] = std::array::from_fn(|lane| lane as u32),
        operand if source.kind == Type::Mask => {
            let bytes = wave.scalar(operand).to_le_bytes();
            for (eight, byte) in lanes[0].chunks_exact_mut(8).zip(bytes) {
                eight.copy_from_slice(
                    &[1, 2, 4, 8, 16, 32, 64, 128].map(|bit| u32::from(byte) & bit),
                );
            }
        }
        operand => {
            let value = wave.scalar(operand);
            lanes[0].fill(value as u32);
            if wide {
                lanes[1].fill((value >> 32) as u32);
            }
        }
    }
}

fn modify(wave: &Wave, source: &Source, lanes: &mut Lanes) {
    let field = source.field;
    if field != Field::WHOLE {
        match source.extension {
            Extension::Zero => map(&mut lanes[0], |word| field.get(word)),
            Extension::Sign => map(&mut lanes[0], |word| field.get_signed(word)),
            Extension::HalfToSingle => map(&mut lanes[0], |word| {
                (half::to_f64(field.get(word) as u16) as f32).to_bits()
            }),
        }
    }
    if source.abs || source.neg {
        let sign = source.kind.bits() - 1;
        let [clear, flip] = [source.abs, source.neg].map(|set| u32::from(set) << (sign % 32));
        map(&mut lanes[sign as usize / 32], |word| word & !clear ^ flip);
    }
    if source.kind == Type::F32 && wave.flushes_inputs() {
        flush_all(&mut lanes[0]);
    }
}

/// Returns the lanes to write.
pub fn shuffle(dpp: &Dpp, exec: u64, register: &mut Register) -> u64 {
    let original = *register;
    let mut written = exec & dpp.enabled;
    for (lane, from) in dpp.from.iter().enumerate() {
        let from = from.filter(|from| dpp.reads_inactive || exec >> from & 1 == 1);
        register[lane] = from.map_or(0, |from| original[usize::from(from)]);
        if from.is_none() && !dpp.zero_fill {
            written &= !(1 << lane);
        }
    }
    written
}

fn scale_and_clamp(vector: &Vector, [low, high]: &mut Lanes) {
    let adjust = |value: f64| match value * vector.scale {
        scaled if !vector.clamp => scaled,
        scaled if scaled > 0.0 => scaled.min(1.0),
        _ => 0.0,
    };
    match vector.result {
        Type::F16 => map(low, |word| {
            half::nearest(adjust(half::to_f64(word as u16))).into()
        }),
        Type::F32 => map(low, |word| {
            (adjust(f32::from_bits(word).into()) as f32).to_bits()
        }),
        Type::F64 => {
            for (low, high) in low.iter_mut().zip(high) {
                let bits = adjust(f64::from_bits(join(*low, *high))).to_bits();
                (*low, *high) = (bits as u32, (bits >> 32) as u32);
            }
        }
        _ => {}
    }
}

fn write_back(wave: &mut Wave, vector: &Vector, alu: &mut Alu, written: u64) {
    for to in vector
        .flags_to
        .into_iter()
        .chain(vector.writes_exec.then_some(EXEC))
    {
        wave.set_mask(to, pack(&alu.results.flags) & written);
    }
    if vector.result == Type::Mask {
        return;
    }
    let to = usize::from(vector.to + Vgpr::from(wave.vgpr_offsets[3]));
    let [low, high] = &mut alu.results.values;
    let field = vector.field;
    if field != Field::WHOLE {
        match vector.rest {
            Rest::Zero => map(low, |word| field.set(0, word)),
            Rest::Sign => map(low, |word| {
                field.get_signed(word << field.shift) << field.shift
            }),
            Rest::Keep => low
                .iter_mut()
                .zip(wave.vgprs[to])
                .for_each(|(word, old)| *word = field.set(old, *word)),
        }
    }
    merge(&mut wave.vgprs[to], low, written);
    if vector.result.bits() == 64 {
        merge(&mut wave.vgprs[to + 1], high, written);
    }
}

fn pack(flags: &[bool; WAVE]) -> u64 {
    /// A product with this has the low bits of eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    flags
        .as_chunks::<8>()
        .0
        .iter()
        .rev()
        .fold(0, |mask, eight| {
            mask << 8 | u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56
        })
}
