//! The SDWA and DPP words, which modify a vector instruction.

use super::{FIRST_VGPR, Words};
use crate::isa::WAVE;
use crate::isa::instruction::{Dpp, Extension, Field, Rest, Vector};
use crate::isa::ops::Type;

/// The code of a first source that a word of DPP names.
pub const DPP: u32 = 250;

pub fn scale(code: u32) -> f64 {
    [1.0, 2.0, 4.0, 0.5][code as usize]
}

fn field(select: u32) -> Option<Field> {
    match select {
        0..4 => Some(Field {
            shift: 8 * select,
            width: 8,
        }),
        4..6 => Some(Field::half(select == 5)),
        6 => Some(Field::WHOLE),
        _ => None,
    }
}

pub fn sdwa(words: &mut Words, mut vector: Vector) -> Option<Vector> {
    for (source, at) in vector.sources.iter_mut().zip([16, 24]) {
        source.field = field(words.extra(at, 3))?;
        if words.extra(at + 3, 1) == 1 {
            source.extension = Extension::Sign;
        }
        source.neg = words.extra(at + 4, 1) == 1;
        source.abs = words.extra(at + 5, 1) == 1;
    }
    if vector.result != Type::Mask {
        vector.field = field(words.extra(8, 3))?;
        vector.rest = *[Rest::Zero, Rest::Sign, Rest::Keep].get(words.extra(11, 2) as usize)?;
        vector.scale = scale(words.extra(14, 2));
    } else if words.extra(15, 1) == 1 {
        vector.flags_to = Some(words.extra(8, 7) as u8);
    }
    Some(vector)
}

/// Given the code of the first source, gives that of the real one, and which lanes it comes from.
pub fn dpp(words: &mut Words, code: u32) -> Option<(u32, Option<Box<Dpp>>)> {
    let mut dpp = Dpp {
        from: [None; WAVE],
        enabled: 0,
        zero_fill: true,
        reads_inactive: code == 234,
    };
    match code {
        DPP => {
            let control = words.extra(8, 9) as i32;
            let (banks, rows) = (words.extra(24, 4), words.extra(28, 4));
            (dpp.reads_inactive, dpp.zero_fill) =
                (words.extra(18, 1) == 1, words.extra(19, 1) == 1);
            for lane in 0..WAVE {
                dpp.from[lane] = source_lane(control, lane as i32)?;
                dpp.enabled |= u64::from(rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1) << lane;
            }
        }
        // Any permutation of each eight lanes.
        233 | 234 if words.model.is_rdna() => {
            let from =
                |lane: usize| lane as u8 & !7 | words.extra(8 + 3 * (lane as u32 % 8), 3) as u8;
            (dpp.from, dpp.enabled) = (std::array::from_fn(from).map(Some), u64::MAX);
        }
        _ => return Some((code, None)),
    }
    Some((FIRST_VGPR + words.extra(0, 8), Some(Box::new(dpp))))
}

/// The lane, if any, that `lane` reads. The outer `None` is a control code with no meaning.
fn source_lane(control: i32, lane: i32) -> Option<Option<u8>> {
    let (row, by) = (lane & !15, control & 15);
    let (from, within) = match control {
        0x000..=0x0ff => (lane & !3 | control >> (2 * (lane & 3)) & 3, 0..64),
        0x101..=0x10f => (lane + by, row..row + 16),
        0x111..=0x11f => (lane - by, row..row + 16),
        0x121..=0x12f => (row | (lane - by) & 15, 0..64),
        0x130 => (lane + 1, 0..64),
        0x134 => ((lane + 1) & 63, 0..64),
        0x138 => (lane - 1, 0..64),
        0x13c => ((lane - 1) & 63, 0..64),
        0x140 => (lane ^ 15, 0..64),
        0x141 => (lane ^ 7, 0..64),
        0x142 => (row - 1, 0..64),
        0x143 => ((lane & 32) - 1, 0..64),
        0x150..=0x15f => (row | by, 0..64),
        0x160..=0x16f => (lane ^ by, 0..64),
        _ => return None,
    };
    Some(within.contains(&from).then_some(from as u8))
}
