//! comgr and clang, which must behave alike.

use kernarg::ErrorKind;
use kernarg::hsa::{Compiler, Dispatch, Executable, Input};
use kernarg_tests::{Case, Child, Name, Outcome, cases, missing, roles};

use crate::support::*;

type Find = fn(&str) -> kernarg::Result<Compiler>;

cases![
    clang_serves_without_comgr,
    with_neither_the_error_says_what_to_install,
];

cases![each_compiler =>
    sources_link_with_flags_and_includes,
    an_object_links_and_cannot_load_alone,
    errors_and_warnings_name_the_users_line,
    link_errors_name_the_symbol,
    bad_input_is_refused,
];

roles![without_comgr, without_compilers];

fn each_compiler(Name { module, function }: Name, check: fn(Find) -> Outcome) -> Vec<Case> {
    let case = |tool, find| Case::new(format!("{module}::{tool}::{function}"), move || check(find));
    vec![
        case("comgr", Compiler::comgr),
        case("clang", Compiler::clang),
    ]
}

const TARGET: &str = "gfx906";
const CALLER: &str = "uint twice(uint); kernel void k(global uint *out) { *out = twice(21); }";

fn found(find: Find, target: &str) -> Outcome<Compiler> {
    find(target).map_err(|error| missing("tools", error))
}

/// What the kernel `k` writes.
fn result_of(code_object: &[u8]) -> Outcome<u32> {
    let (kernel, out) = (
        Executable::load(gpu()?, code_object)?.kernel("k")?,
        upload(gpu()?, &[0])?,
    );
    // SAFETY: the kernel writes one word.
    unsafe { run(&Dispatch::new(&kernel, [1], [1]).arguments(&[&pointer(&out)])) }?;
    Ok(download(&out)?[0])
}

fn sources_link_with_flags_and_includes(find: Find) -> Outcome {
    let compiler = found(find, gpu()?.isa()?.target())?;
    let folder = tempfile::Builder::new().prefix("a café ").tempdir()?;
    std::fs::write(folder.path().join("base.h"), "#define BASE 100\n")?;
    let callee = "\u{feff}#include \"base.h\"\r\nuint twice(uint x) { return BASE + FACTOR * x; }";
    let include = format!("-I{}", folder.path().display());
    let flags = [
        "-DFACTOR=2",
        &include,
        "-cl-fp32-correctly-rounded-divide-sqrt",
        "-gline-tables-only",
    ];
    let compiled = compiler.compile(&[source(CALLER), source(callee), source("")], &flags)?;
    assert_eq!(compiled.log, "");
    assert_eq!(result_of(&compiled.code_object)?, 142);
    Ok(())
}

fn an_object_links_and_cannot_load_alone(find: Find) -> Outcome {
    let isa = gpu()?.isa()?;
    let compiler = found(find, isa.target())?;
    let clang = found(Compiler::clang, isa.target())?;
    let version = compiler.compile(&[source("")], &[])?.code_object[8] + 2;
    let flags = ["-c", &format!("-mcode-object-version={version}")];
    let object = clang
        .compile(&[source("global uint answer = 42;")], &flags)?
        .code_object;
    assert_error(
        Executable::load(gpu()?, &object),
        ErrorKind::InvalidCode,
        &["relocatable", "Link it"],
    );

    let user =
        source("extern global uint answer; kernel void k(global uint *out) { *out = answer; }");
    let linked = compiler
        .compile(&[user, Input::Object(&object)], &[])?
        .code_object;
    assert_eq!(result_of(&linked)?, 42);
    assert_error(
        compiler.compile(&[Input::Object(&linked)], &[]),
        ErrorKind::InvalidCode,
        &["already linked"],
    );
    Ok(())
}

fn errors_and_warnings_name_the_users_line(find: Find) -> Outcome {
    let compiler = found(find, TARGET)?;
    let error = compiler
        .compile(&[source("\nkernel void k(void) { nothing; }")], &[])
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Compile);
    assert!(error.log().unwrap().contains("test.cl:2:"), "{error}");
    let input = Input::OpenClC {
        name: "../\"odd\"\\name\n.cl",
        text: "#warning careful",
    };
    let log = compiler.compile(&[input], &[])?.log;
    assert!(
        log.contains("careful") && log.contains("name_.cl:1:"),
        "{log}"
    );
    Ok(())
}

fn link_errors_name_the_symbol(find: Find) -> Outcome {
    let compiler = found(find, TARGET)?;
    assert_error(
        compiler.compile(&[source(CALLER)], &[]),
        ErrorKind::Compile,
        &["twice"],
    );
    let callee = source("uint twice(uint x) { return 2 * x; }");
    assert_error(
        compiler.compile(&[source(CALLER), callee, callee], &[]),
        ErrorKind::Compile,
        &["twice"],
    );
    Ok(())
}

fn bad_input_is_refused(find: Find) -> Outcome {
    let compiler = found(find, TARGET)?;
    assert_error(find("sm_90"), ErrorKind::InvalidArgument, &["sm_90"]);
    assert!(find("gfx9999").unwrap_err().to_string().contains("gfx9999"));
    assert_error(
        compiler.compile(&[], &[]),
        ErrorKind::InvalidArgument,
        &["nothing"],
    );
    assert_error(
        compiler.compile(&[source("")], &["-D\0"]),
        ErrorKind::InvalidArgument,
        &["NUL"],
    );
    assert_error(
        compiler.compile(&[source("")], &["-fno-such-flag"]),
        ErrorKind::Compile,
        &["no-such-flag"],
    );
    assert_error(
        compiler.compile(&[Input::Object(b"\x7fELF")], &[]),
        ErrorKind::InvalidCode,
        &[],
    );
    Ok(())
}

fn lacking_comgr(role: &str) -> Child {
    Child::new(role).env("KERNARG_COMGR_LIBRARY", "/nowhere/libamd_comgr.so")
}

fn clang_serves_without_comgr() -> Outcome {
    found(Compiler::clang, TARGET)?;
    lacking_comgr("without_comgr").run().map(drop)
}

fn without_comgr() -> Outcome {
    let compiler = Compiler::new(TARGET)?;
    assert!(
        compiler.name().contains("clang version"),
        "{}",
        compiler.name()
    );
    Ok(())
}

fn with_neither_the_error_says_what_to_install() -> Outcome {
    lacking_comgr("without_compilers")
        .env("KERNARG_CLANG", "/nowhere/clang")
        .run()
        .map(drop)
}

fn without_compilers() -> Outcome {
    let words = [
        "/nowhere/libamd_comgr.so",
        "/nowhere/clang",
        "Install clang, lld",
    ];
    assert_error(Compiler::new(TARGET), ErrorKind::NoRuntime, &words);
    Ok(())
}
