use kernarg_formats::{ErrorKind, Image, Kind, ParamKind, Result};

use crate::{layout, refused};

fn module(body: &str) -> Result<Image> {
    let text =
        format!("/* .entry no() */ .version 8.3\n.target sm_90a, debug\n.address_size 64\n{body}");
    Image::new(Kind::Ptx, text.as_bytes())
}

#[test]
fn parameters_are_laid_out_by_their_own_alignment() {
    let image = module(
        ".visible .entry k(.param .u8 a, .param .align 16 .b8 b[0x18], .param .f16 c,
            .param .u64 .ptr.global.align 128 d, .param .v2 .f32 e, .param .b8 f[2][3], .param .f64 g)
        .maxntid 16, 8 .minnctapersm 2 { { ret; } }",
    )
    .unwrap();
    assert_eq!(
        layout(&image, "k"),
        [
            (0, 1),
            (16, 24),
            (40, 2),
            (48, 8),
            (56, 8),
            (64, 6),
            (72, 8)
        ]
    );
    let kernel = image.kernel("k").unwrap();
    assert_eq!(
        (
            kernel.kernarg_size,
            kernel.kernarg_align,
            kernel.max_group_size
        ),
        (80, 16, Some(128))
    );
    assert_eq!(
        (kernel.params[3].kind, kernel.params[6].kind),
        (ParamKind::Pointer, ParamKind::Value)
    );
}

#[test]
fn only_defined_kernels_and_variables_are_listed() {
    let image = module(
        r#".file 1 "a/{b//c.cu"
        .extern .entry declared(.param .u32 a);
        .extern .global .u32 elsewhere;
        .extern .shared .align 16 .b8 dynamic[];
        .global .attribute(.managed) .align 4 .u32 one = 1, many[3] = {1, 2, 3};
        .const .u64 open[] = {generic(one), 0};
        .func (.param .b32 r) helper(.param .b32 x) { ld.global.u32 %r, [one]; }
        .entry bare .reqntid 4, 2 .pragma "nounroll"; { ret; } // .entry comment() {}
        .section .debug_str { .b8 0 }"#,
    )
    .unwrap();
    let kernels: Vec<_> = image
        .kernels()
        .iter()
        .map(|kernel| (&*kernel.name, kernel.required_group_size))
        .collect();
    assert_eq!(kernels, [("bare", Some([4, 2, 1]))]);
    let globals: Vec<_> = image
        .globals()
        .iter()
        .map(|global| (&*global.name, global.size))
        .collect();
    assert_eq!(
        globals,
        [("one", Some(4)), ("many", Some(12)), ("open", None)]
    );
}

#[test]
fn comments_are_made_ascii_for_the_assembler() {
    assert!(
        module("// café\n")
            .unwrap()
            .text()
            .unwrap()
            .ends_with("// caf?\n")
    );
}

#[test]
fn broken_declarations_are_errors_with_a_line() {
    for (body, words) in [
        (".entry k() {\nret;", "truncated"),
        (
            ".entry k(.param .align 3 .b8 a[4]) {}",
            "line 4: the alignment 3",
        ),
        (".entry k(.param .b8 a[4294967296]) {}", "no usable size"),
        (
            ".entry k(.param .b8 a[4294967295], .param .u64 b) {}",
            "too large",
        ),
        (".entry k(.param a) {}", "no type"),
    ] {
        refused(module(body), ErrorKind::Malformed, words);
    }
    refused(
        Image::new(Kind::Ptx, b".entry k() {}"),
        ErrorKind::Malformed,
        "`.version`",
    );
}

#[test]
fn exports_are_the_visible_definitions() {
    let text = b".version 8.0 .target sm_80
        .visible .func (.param .b32 out) declared(.param .b32 x);
        .visible .func (.param .b32 out) defined(.param .b32 x) { ret; }
        .visible .func stops() .noreturn { trap; }
        .extern .func other(); .weak .func inlined() {} .func own() {}
        .visible .global .b32 first, second; .global .b32 third; .extern .global .b32 fourth;
        .visible .entry k() {} .weak .entry template() {}";
    let image = Image::parse(text).unwrap();
    assert_eq!(
        image.exports(),
        ["defined", "stops", "first", "second", "k"]
    );
}
