use std::fs;

use kernarg_formats::source::{Preprocessor, decode};
use kernarg_formats::{ErrorKind, Image};

use crate::{refused, sample};

#[test]
fn every_way_of_saving_text_gives_the_same_image() {
    for sample in [
        sample!("scale.cl"),
        sample!("scale.cu"),
        sample!("scale.ptx"),
    ] {
        let clean = format!("// déjà\n{}", str::from_utf8(sample).unwrap());
        let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 11] = [
            marked.clone().into(),
            clean.replace('\n', "\r").into(),
            clean.trim_end().into(),
            format!("{clean}\0\0").into(),
            format!("{clean}\x1A").into(),
            clean.chars().map(|c| c as u8).collect(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&format!("{clean}\0"), u16::to_le_bytes),
            utf16(&clean, u16::to_be_bytes),
            marked
                .chars()
                .flat_map(|c| u32::from(c).to_le_bytes())
                .collect(),
        ];
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(
                Image::parse(form).unwrap().text(),
                Image::parse(clean.as_bytes()).unwrap().text(),
                "form {index}"
            );
        }
    }
}

#[test]
fn no_break_spaces_become_spaces_except_in_literals() {
    assert_eq!(
        decode(b"\xA0int\xA0\xA0x\xA0=\xA0sizeof \"\xA0\";").unwrap(),
        " int  x = sizeof \"\u{A0}\";\n"
    );
}

#[test]
fn text_that_a_compiler_would_cut_short_is_refused() {
    refused(
        decode(b"int a;\nint b;\0int c;"),
        ErrorKind::Malformed,
        "line 2",
    );
    refused(
        decode(b"\xFF\xFEa\0b"),
        ErrorKind::Malformed,
        "inside a character",
    );
}

#[test]
fn headers_are_sought_in_memory_then_beside_the_file_then_in_the_folders() {
    let root = tempfile::tempdir().unwrap();
    let [own, other] = ["própria pasta", "other"].map(|name| root.path().join(name));
    for (folder, mark) in [(&own, "own"), (&other, "other")] {
        fs::create_dir(folder).unwrap();
        for name in ["a", "b", "c"] {
            fs::write(
                folder.join(format!("{name}.h")),
                format!("\u{FEFF}{mark}_{name}\r\n"),
            )
            .unwrap();
        }
    }
    let mut preprocessor = Preprocessor::default();
    preprocessor
        .include_dir(&other)
        .header("a.h", "#pragma GCC system_header\nmemory_a");
    let text = "#include \"a.h\"\n # include \"b.h\"\n#include <c.h>\n/*\n#include \"c.h\"\n*/\n#include <builtin.h>";
    let expanded = preprocessor.expand("main", text, Some(&own)).unwrap();

    let lines: Vec<_> = expanded
        .text()
        .lines()
        .filter(|line| !line.is_empty() && !line.contains("#line"))
        .collect();
    assert_eq!(
        lines,
        [
            "memory_a",
            "own_b",
            "other_c",
            "/*",
            "#include \"c.h\"",
            "*/",
            "#include <builtin.h>"
        ]
    );
    assert_eq!(
        expanded
            .files()
            .iter()
            .map(|(path, _)| path)
            .collect::<Vec<_>>(),
        [&own.join("b.h"), &other.join("c.h")]
    );
    assert!(expanded.is_self_contained() && expanded.include_dirs().is_empty());
}

#[test]
fn guarded_headers_that_all_include_one_another_are_copied_once() {
    let includes: String = (0..40)
        .map(|index| format!("#include \"{index}.h\"\n"))
        .collect();
    let mut preprocessor = Preprocessor::default();
    for index in 0..40 {
        let text = match index % 2 {
            0 => format!("#pragma once\n{includes}body;"),
            _ => {
                format!("// A guard.\n#ifndef H{index}\n#define H{index}\n{includes}body;\n#endif")
            }
        };
        preprocessor.header(format!("{index}.h"), text);
    }
    assert_eq!(
        preprocessor
            .expand("main", &includes, None)
            .unwrap()
            .text()
            .matches("body;")
            .count(),
        40
    );
}

#[test]
fn includes_that_cannot_be_folded_in_are_left_to_the_compiler() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("again.h"),
        "#if N < 3\n#include \"again.h\"\n#endif",
    )
    .unwrap();
    let expand = |text| {
        Preprocessor::default()
            .expand("main", text, Some(folder.path()))
            .unwrap()
    };

    let recursive = expand("#include \"again.h\"");
    assert!(recursive.is_tracked() && !recursive.is_self_contained());
    assert!(recursive.text().contains("#include \"again.h\""));
    assert_eq!(
        (recursive.files().len(), recursive.include_dirs()),
        (1, &[folder.path().to_owned()][..])
    );
    assert!(!expand("#include NAME").is_tracked());
}

#[test]
fn endless_includes_and_bad_defines_are_errors() {
    let expand =
        |preprocessor: &mut Preprocessor| preprocessor.expand("main", "#include \"a.h\"", None);
    refused(
        expand(Preprocessor::default().header("a.h", "#include \"a.h\"")),
        ErrorKind::TooLarge,
        "depth",
    );
    refused(
        expand(Preprocessor::default().define("A B", "1")),
        ErrorKind::Malformed,
        "`A B`",
    );
    refused(
        expand(Preprocessor::default().define("A", "1\n2")),
        ErrorKind::Malformed,
        "one line",
    );
    assert!(
        expand(Preprocessor::default().define("F(a, b)", "a + b"))
            .unwrap()
            .text()
            .starts_with("#define F(a, b) a + b\n")
    );
}
