//! The decoder agrees with LLVM's.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use kernarg_harness::{Outcome, cases};
use kernarg_hsa_sim::disassemble;

use crate::{interpreter, tools};

cases![
    compiled_code_decodes_as_llvm_says,
    every_opcode_decodes_as_llvm_says_or_not_at_all,
];

/// A mnemonic and a size in bytes, and the words that they stand for.
type Line = ((String, u8), [u32; 2]);

fn objdump(path: &Path) -> Outcome<Vec<Line>> {
    let [text, _] = tools::output(
        Command::new("llvm-objdump-19")
            .args(["--disassemble", "--mcpu=gfx900"])
            .arg(path),
    )?;
    let parse = |line: &str| {
        let (instruction, comment) = line.strip_prefix('\t')?.split_once("//")?;
        let name = instruction
            .split_whitespace()
            .next()?
            .trim_end_matches("_e32")
            .trim_end_matches("_e64");
        let words: Vec<u32> = comment
            .split_whitespace()
            .skip(1)
            .map_while(|word| u32::from_str_radix(word, 16).ok())
            .collect();
        Some((
            (name.to_owned(), 4 * words.len() as u8),
            [*words.first()?, *words.last()?],
        ))
    };
    Ok(text
        .lines()
        .filter_map(parse)
        .filter(|((name, _), _)| !name.starts_with('.'))
        .collect())
}

fn compiled_code_decodes_as_llvm_says() -> Outcome {
    let mut names = BTreeSet::new();
    for path in interpreter::code_objects()? {
        for (expected, words) in objdump(&path)? {
            assert_eq!(disassemble(words).as_ref(), Some(&expected), "{words:08x?}");
            names.insert(expected.0);
        }
    }
    assert!(
        names.len() > 300,
        "only {} mnemonics were compared",
        names.len()
    );
    Ok(())
}

fn every_opcode_decodes_as_llvm_says_or_not_at_all() -> Outcome {
    /// An encoding's words with opcode 0, and the position and the number of its opcodes.
    const ENCODINGS: &[([u32; 2], u32, u32)] = &[
        ([0x8000_0000, 0], 23, 96),
        ([0x8000_00ff, 77], 23, 96),
        ([0xb000_0001, 0], 23, 29),
        ([0xbe80_0000, 0], 8, 256),
        ([0xbf00_0000, 0], 16, 128),
        ([0xbf80_0000, 0], 16, 128),
        ([0xc002_0000, 0], 18, 256),
        ([0x0000_0100, 77], 25, 62),
        ([0x0000_00f9, 0x0606_0600], 25, 62),
        ([0x0000_00fa, 0xff01_0100], 25, 62),
        ([0x7e00_0100, 0], 9, 256),
        ([0x7e00_00f9, 0x0006_0600], 9, 256),
        ([0x7c00_0100, 0], 17, 256),
        ([0x7c00_00f9, 0x0606_0000], 17, 256),
        ([0xd000_0000, 0x0000_0100], 16, 1024),
        ([0xd800_0000, 0], 17, 256),
        ([0xdc00_0000, 0], 18, 128),
        ([0xdc00_4000, 0x007f_0000], 18, 128),
        ([0xdc00_8000, 0x007f_0000], 18, 128),
        ([0xe000_0000, 0], 18, 128),
    ];
    // Each sample has a symbol, at which the disassembler starts afresh.
    let samples = ENCODINGS.iter().flat_map(|&([first, second], at, count)| {
        (0..count).map(move |code| [first | code << at, second])
    });
    let source: String = samples
        .enumerate()
        .map(|(index, [a, b])| format!("sample{index}: .long {a}, {b}\n"))
        .collect();
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("all.s"), source)?;
    tools::output(
        Command::new("clang-19")
            .current_dir(&folder)
            .args(tools::GFX900)
            .args(["-c", "all.s"]),
    )?;

    let mut names = BTreeSet::new();
    for (expected, words) in objdump(&folder.path().join("all.o"))? {
        if let Some(decoded) = disassemble(words) {
            assert_eq!(decoded, expected, "{words:08x?}");
            names.insert(decoded.0);
        }
    }
    assert!(
        names.len() > 1000,
        "only {} mnemonics were compared",
        names.len()
    );
    Ok(())
}
