//! The SDWA and DPP words, which modify a 32-bit vector instruction.

use super::Words;
use crate::gfx9::WAVE;
use crate::gfx9::instruction::{Dpp, Extension, Field, Rest, Vector};
use crate::gfx9::ops::Type;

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
        source.field = field(words.second(at, 3))?;
        if words.second(at + 3, 1) == 1 {
            source.extension = Extension::Sign;
        }
        source.neg = words.second(at + 4, 1) == 1;
        source.abs = words.second(at + 5, 1) == 1;
    }
    if vector.result != Type::Mask {
        vector.field = field(words.second(8, 3))?;
        vector.rest = *[Rest::Zero, Rest::Sign, Rest::Keep].get(words.second(11, 2) as usize)?;
        vector.scale = scale(words.second(14, 2));
    } else if words.second(15, 1) == 1 {
        vector.flags_to = Some(words.second(8, 7) as u8);
    }
    Some(vector)
}

pub fn dpp(words: &mut Words, mut vector: Vector) -> Option<Vector> {
    for (source, at) in vector.sources.iter_mut().zip([20, 22]) {
        source.neg = words.second(at, 1) == 1;
        source.abs = words.second(at + 1, 1) == 1;
    }
    let control = words.second(8, 9) as i32;
    let (banks, rows) = (words.second(24, 4), words.second(28, 4));
    let mut dpp = Dpp {
        from: [None; WAVE],
        enabled: 0,
        zero_fill: words.second(19, 1) == 1,
    };
    for lane in 0..WAVE {
        dpp.from[lane] = source_lane(control, lane as i32)?;
        dpp.enabled |= u64::from(rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1) << lane;
    }
    vector.dpp = Some(Box::new(dpp));
    Some(vector)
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
        _ => return None,
    };
    Some(within.contains(&from).then_some(from as u8))
}
