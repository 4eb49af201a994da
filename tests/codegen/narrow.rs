//! The instructions that narrow numbers become, read from the machine code. No GPU is needed.

use half::{bf16, f16};
use kernarg::builtins::narrow::*;
use kernarg::builtins::*;
use kernarg::kernel;
use kernarg_tests::{Outcome, cases};

use crate::machine::{loops, machine_code};

cases![
    loop_over_pairs_neither_packs_nor_unpacks,
    matvec_of_bytes_loads_whole_words,
    conversions_use_each_instruction_from_its_architecture_on,
];

fn has(code: &[String], word: &str) -> bool {
    code.iter().any(|line| line.contains(word))
}

#[kernel]
fn over_pairs<T: Half>(a: Pair<T>, x: &[Pair<T>], y: &mut [Pair<T>]) {
    for (&x, y) in x.iter().zip(y) {
        let sum = a.mul_add(x, -*y) * x.abs() + *y - x;
        *y = sum.max(Pair::default()).min(a);
    }
}

fn loop_over_pairs_neither_packs_nor_unpacks() -> Outcome {
    for kernel in [
        over_pairs::definition::<f16>(),
        over_pairs::definition::<bf16>(),
    ] {
        for sm in [61, 70, 75] {
            machine_code(kernel, sm)?;
        }
        for sm in [80, 90] {
            let code = machine_code(kernel, sm)?;
            let bodies = loops(&code)
                .into_iter()
                .map(|(start, end)| &code[start..end]);
            let code = Vec::from_iter(bodies).concat();
            assert!(has(&code, "HFMA2") && has(&code, "HMNMX2"), "{code:#?}");
            let unpacks = ["PRMT", "F2F", ".F32", ".U16", "FADD", "FMUL", "FFMA"];
            assert!(!unpacks.iter().any(|word| has(&code, word)), "{code:#?}");
        }
    }
    Ok(())
}

#[kernel]
fn matvec(matrix: &[[Quad<i8>; 8]], x: &[[Quad<u8>; 8]], y: &mut [i32]) {
    let (row, mut total) = (&matrix[global_id(0) * x.len()..], 0);
    for (a, b) in row.iter().zip(x) {
        total = (0..8).fold(total, |total, n| a[n].dot(b[n], total));
    }
    y[global_id(0)] = total;
}

fn matvec_of_bytes_loads_whole_words() -> Outcome {
    for sm in [61, 90] {
        let code = machine_code(matvec::definition(), sm)?;
        assert!(has(&code, "IDP.4A.S8.U8"), "{code:#?}");
        let mut loads = code.iter().filter(|line| line.contains("LDG"));
        let is_narrow = |line: &String| line.contains(".U8") || line.contains(".S8");
        assert!(!loads.any(is_narrow) && !has(&code, "PRMT"), "{code:#?}");
    }
    Ok(())
}

#[kernel]
fn conversions(x: &mut [[f32; 2]]) {
    let [a, b] = Pair::<bf16>::from_f32s(x[0]).to_f32s();
    x[1] = Pair::<f16>::from_f32s([a, 1.0]).to_f32s();
    x[2] = [F8E4M3::from_f32(a).to_f32(), F8E5M2::from_f32(b).to_f32()];
    x[3] = [F8E4M3::from_f32(3.0).to_f32(), F8E5M2::MAX.to_f32()];
}

fn conversions_use_each_instruction_from_its_architecture_on() -> Outcome {
    for sm in [75, 80, 86, 89, 90] {
        let code = machine_code(conversions::definition(), sm)?;
        let found = ["F2FP.BF16", "E4M3", "E5M2"].map(|word| has(&code, word));
        assert_eq!(found, [sm >= 80, sm >= 89, sm >= 89], "{code:#?}");
    }
    Ok(())
}
