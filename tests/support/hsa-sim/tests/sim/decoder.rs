//! The decoders agree with LLVM's.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use kernarg_harness::{Case, Name, Outcome, cases};
use kernarg_hsa_sim::{Model, disassemble};

use crate::{interpreter, tools};

cases![each_model =>
    compiled_code_decodes_as_llvm_says,
    every_opcode_decodes_as_llvm_says_or_not_at_all,
];

fn each_model(Name { function, .. }: Name, run: fn(Model) -> Outcome) -> Vec<Case> {
    let case =
        |model: Model| Case::new(format!("{}::{function}", model.name()), move || run(model));
    Model::ALL.map(case).into()
}

/// A mnemonic and a size in bytes, and the words that they stand for.
type Line = ((String, u8), [u32; 3]);

fn objdump(model: Model, path: &Path) -> Outcome<Vec<Line>> {
    let [text, _] = tools::output(
        Command::new("llvm-objdump-19")
            .args(["--disassemble", &format!("--mcpu={}", model.name())])
            .arg(path),
    )?;
    let parse = |line: &str| {
        let (instruction, comment) = line.strip_prefix('\t')?.rsplit_once("// ")?;
        let names = instruction.split(" :: ").filter_map(|half| {
            let name = half.split_whitespace().next()?;
            Some(name.trim_end_matches("_e32").trim_end_matches("_e64"))
        });
        let words: Vec<u32> = comment
            .split_whitespace()
            .skip(1)
            .map_while(|word| u32::from_str_radix(word, 16).ok())
            .collect();
        Some((
            (Vec::from_iter(names).join(" :: "), 4 * words.len() as u8),
            std::array::from_fn(|index| words.get(index).copied().unwrap_or(0)),
        ))
    };
    // Padding follows the last kernel.
    let is_code = |((name, _), _): &Line| !name.starts_with('.') && name != "s_code_end";
    Ok(text.lines().filter_map(parse).filter(is_code).collect())
}

fn compiled_code_decodes_as_llvm_says(model: Model) -> Outcome {
    let (mut names, mut wrong) = (BTreeSet::new(), BTreeSet::new());
    for path in interpreter::code_objects(model)? {
        for (expected, words) in objdump(model, &path)? {
            let decoded = disassemble(model, words);
            if decoded.as_ref() != Some(&expected) {
                wrong.insert(format!("{words:08x?} is {expected:?}, not {decoded:?}"));
            }
            names.insert(expected.0);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(
        names.len() > 300,
        "only {} mnemonics were compared",
        names.len()
    );
    Ok(())
}

/// An encoding's words with opcode 0, and the position and the number of its opcodes.
type Encoding = ([u32; 3], u32, u32);

const COMMON: &[Encoding] = &[
    ([0x8000_0000, 0, 0], 23, 96),
    ([0x8000_00ff, 77, 0], 23, 96),
    ([0xb000_0001, 0, 0], 23, 29),
    ([0xbe80_0000, 0, 0], 8, 256),
    ([0xbf00_0000, 0, 0], 16, 128),
    ([0xbf80_0000, 0, 0], 16, 128),
    ([0x0000_0100, 77, 0], 25, 62),
    ([0x0000_00fa, 0xff01_0100, 0], 25, 62),
    ([0x7e00_0100, 0, 0], 9, 256),
    ([0x7c00_0100, 0, 0], 17, 256),
];

const VEGA: &[Encoding] = &[
    ([0xc002_0000, 0, 0], 18, 256),
    ([0x0000_00f9, 0x0606_0600, 0], 25, 62),
    ([0x7e00_00f9, 0x0006_0600, 0], 9, 256),
    ([0x7c00_00f9, 0x0606_0000, 0], 17, 256),
    ([0xd000_0000, 0x0000_0100, 0], 16, 1024),
    ([0xd380_4000, 0x1c02_0100, 0], 16, 128),
    ([0xd380_0000, 0x0402_0100, 0], 16, 128),
    ([0xd800_0000, 0, 0], 17, 256),
    ([0xdc00_0000, 0, 0], 18, 128),
    ([0xdc00_4000, 0x007f_0000, 0], 18, 128),
    ([0xdc00_8000, 0x007f_0000, 0], 18, 128),
    ([0xe000_0000, 0, 0], 18, 128),
];

const RDNA: &[Encoding] = &[
    ([0xf400_0000, 0xf800_0000, 0], 18, 256),
    ([0x0000_00e9, 0x0539_7700, 0], 25, 62),
    ([0x7c00_00fa, 0xff01_0100, 0], 17, 256),
    ([0xd400_0000, 0x0000_0100, 0], 16, 1024),
    ([0xd400_0000, 0x0000_00ff, 77], 16, 1024),
    ([0xd400_0000, 0x0002_00fa, 0xff01_0100], 16, 1024),
    ([0xcc00_4000, 0x1c02_0100, 0], 16, 128),
    ([0xc800_0100, 0x0000_0301, 77], 17, 448),
    ([0xd800_0000, 0, 0], 18, 256),
    ([0xdc00_4000, 0x007c_0000, 0], 18, 128),
    ([0xdc01_0000, 0x00fc_0000, 0], 18, 128),
    ([0xdc02_4000, 0x007c_0000, 0], 18, 128),
    ([0xe000_0000, 0, 0], 18, 256),
];

fn every_opcode_decodes_as_llvm_says_or_not_at_all(model: Model) -> Outcome {
    let own = if model == Model::Gfx1100 { RDNA } else { VEGA };
    let samples = COMMON
        .iter()
        .chain(own)
        .flat_map(|&([first, second, third], at, count)| {
            (0..count).map(move |code| [first | code << at, second, third])
        });
    // Each sample has a symbol, at which the disassembler starts afresh.
    let source: String = samples
        .enumerate()
        .map(|(index, [a, b, c])| format!("sample{index}: .long {a}, {b}, {c}\n"))
        .collect();
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("all.s"), source)?;
    tools::output(Command::new("clang-19").current_dir(&folder).args([
        "--target=amdgcn-amd-amdhsa",
        &format!("-mcpu={}", model.name()),
        "-c",
        "all.s",
    ]))?;

    let (mut names, mut wrong) = (BTreeSet::new(), BTreeSet::new());
    for (expected, words) in objdump(model, &folder.path().join("all.o"))? {
        match disassemble(model, words) {
            Some(decoded) if decoded == expected => names.insert(decoded.0),
            Some(decoded) => wrong.insert(format!("{words:08x?} is {expected:?}, not {decoded:?}")),
            None => false,
        };
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(
        names.len() > 1000,
        "only {} mnemonics were compared",
        names.len()
    );
    Ok(())
}
