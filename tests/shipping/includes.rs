//! Folding headers into a source, against a real preprocessor.

use std::fmt::Write;
use std::fs;

use kernarg_formats::source::Preprocessor;
use kernarg_tests::{Outcome, cases};

use crate::tools::{folder_with, run};

const HEADERS: usize = 5;

cases![folded_source_preprocesses_like_the_original];

/// Random lines that include the headers from `lowest` on, under nested conditions.
fn lines(
    random: &mut fastrand::Rng,
    lowest: usize,
    depth: usize,
    out: &mut String,
) -> std::fmt::Result {
    for _ in 0..random.usize(2..6) {
        let (switch, header) = (random.usize(..3), random.usize(lowest..=HEADERS));
        match random.usize(..12) {
            0..4 if header < HEADERS => {
                writeln!(out, "  #  include \"{header}.h\" /* two\nlines */")?
            }
            4 | 5 if depth < 2 => {
                match random.bool() {
                    true => writeln!(out, "#ifdef S{switch}")?,
                    false => writeln!(
                        out,
                        "#if __has_include(\"{header}.h\") && \\\n !defined(S{switch})"
                    )?,
                }
                lines(random, lowest, depth + 1, out)?;
                writeln!(out, "#else // other")?;
                lines(random, lowest, depth + 1, out)?;
                writeln!(out, "#endif")?;
            }
            6 => writeln!(out, "#define S{switch}")?,
            7 => writeln!(out, "#undef S{switch}")?,
            8 if random.usize(..4) == 0 => writeln!(out, "#undef G{header}")?,
            9 => writeln!(out, "/*\n#include \"0.h\"\n*/ \"/*\"")?,
            _ => {}
        }
        writeln!(out, "__FILE__ __LINE__")?;
    }
    Ok(())
}

fn folded_source_preprocesses_like_the_original() -> Outcome {
    let folder = folder_with(&[])?;
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text);
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        for index in 0..HEADERS {
            let (head, tail) = match random.usize(..4) {
                0 => ("#pragma once\n".to_owned(), ""),
                1 => ("#ifdef S0\n#pragma once\n#endif\n".to_owned(), ""),
                2 => (format!("#ifndef G{index}\n#define G{index}\n"), "#endif"),
                _ => (String::new(), ""),
            };
            // gcc takes files of equal content for one.
            let mut text = format!("// {index}\n{head}");
            lines(random, index + 1, 0, &mut text)?;
            write(&format!("{index}.h"), &(text + tail))?;
        }
        let mut main = String::new();
        (0..3).try_for_each(|_| lines(random, 0, 0, &mut main))?;
        let expanded = Preprocessor::default().expand("main.c", &main, Some(folder.path()))?;
        assert!(expanded.is_self_contained());
        write("main.c", &main)?;
        write(
            "folded.c",
            &expanded
                .text()
                .replace(&format!("{}/", folder.path().display()), ""),
        )?;

        let words = |name| -> Outcome<Vec<String>> {
            let text = run(folder.path(), &format!("cc -E -P {name}"))?.replace("./", "");
            Ok(text.split_whitespace().map(str::to_owned).collect())
        };
        assert_eq!(words("folded.c")?, words("main.c")?, "seed {seed}");
    }
    Ok(())
}
