//! Matrix instructions, with the layouts that AMD's matrix instruction calculator gives.

use super::wave::Wave;
use crate::fault::{Result, violation};
use crate::isa::instruction::{Element, Matrix, Operand, Vgpr};
use crate::isa::ops::half;

const SIDE: usize = 16;

/// The `index`th element that `lane` has in the registers from `first` on.
fn element(wave: &Wave, (first, kind): (Vgpr, Element), lane: usize, index: usize) -> f64 {
    let bit = index * if kind.is_integer() { 8 } else { 16 };
    let bits = wave.vgprs[usize::from(first) + bit / 32][lane] >> (bit % 32);
    match kind {
        Element::F16 => half::to_f64(bits as u16),
        Element::Bf16 => f32::from_bits(bits << 16).into(),
        Element::I8 => (bits as i8).into(),
        Element::U8 => (bits as u8).into(),
    }
}

/// The terms of a row of the first factor, or of a column of the second.
fn line(wave: &Wave, factor: (Vgpr, Element), terms: usize, line: usize) -> Result<Vec<f64>> {
    if !wave.model.is_rdna() {
        // Each quarter of the wave has a quarter of the terms.
        let each = terms / 4;
        let term = |k| element(wave, factor, SIDE * (k / each) + line, k % each);
        return Ok((0..terms).map(term).collect());
    }
    let of_lane = |lane| (0..terms).map(move |k| element(wave, factor, lane, k));
    let mut others = (line + SIDE..wave.lanes).step_by(SIDE);
    match others
        .find(|&lane| !(of_lane(lane).map(f64::to_bits)).eq(of_lane(line).map(f64::to_bits)))
    {
        Some(lane) => violation(format!("lanes {line} and {lane} must give the same terms")),
        None => Ok(of_lane(line).collect()),
    }
}

/// The sums are rounded once. Hardware rounds more often, in an order that is not published.
pub fn run(wave: &mut Wave, matrix: &Matrix) -> Result {
    if wave.exec().count_ones() as usize != wave.lanes {
        return violation("only some lanes of the wave take part");
    }
    let [rows, columns] = matrix.factors.map(|factor| {
        let lines = (0..SIDE).map(|index| line(wave, factor, matrix.terms, index));
        lines.collect::<Result<Vec<_>>>()
    });
    let (rows, columns, parts) = (rows?, columns?, wave.lanes / SIDE);
    let mut results = Vec::new();
    for register in 0..SIDE / parts {
        let addend = match matrix.addend {
            Operand::Vgpr(first) => Operand::Vgpr(first + register as Vgpr),
            constant => constant,
        };
        let result = |lane: usize| {
            let row = match wave.model.is_rdna() {
                true => parts * register + lane / SIDE,
                false => 4 * (lane / SIDE) + register,
            };
            let terms = rows[row].iter().zip(&columns[lane % SIDE]);
            let sum: f64 = terms.map(|(a, b)| a * b).sum();
            let addend = wave.value(addend, lane) as u32;
            match matrix.factors[0].1.is_integer() {
                true => addend.wrapping_add_signed(sum as i32),
                false => ((sum + f64::from(f32::from_bits(addend))) as f32).to_bits(),
            }
        };
        results.push(Vec::from_iter((0..wave.lanes).map(result)));
    }
    for (register, values) in wave.vgprs[usize::from(matrix.to)..].iter_mut().zip(results) {
        register[..values.len()].copy_from_slice(&values);
    }
    Ok(())
}
