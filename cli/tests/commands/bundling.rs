use std::fs;

use kernarg_formats::{Bundle, Entry, Image};
use kernarg_harness::{Outcome, Stop, cases, missing};

use crate::{fails, kernarg, sample, scratch, stdout};

cases![
    unbundle_gives_back_what_bundle_was_given,
    names_in_a_bundle_choose_no_path_and_reach_no_terminal,
    bundled_source_carries_its_headers_and_defines,
    failed_bundle_leaves_the_old_output_alone,
    compile_writes_a_bundle_or_one_bare_image,
    compile_without_a_compiler_says_what_to_install,
];

fn unbundle_gives_back_what_bundle_was_given() -> Outcome {
    let folder = scratch()?;
    let (bundle, parts) = (
        folder.path().join("all.bundle"),
        folder.path().join("new/parts"),
    );
    let names = [
        ("scale.ptx", "00-sm_75.ptx"),
        ("sm_90a.cubin", "01-sm_90a.cubin"),
        ("gfx90a.v5.co", "02-gfx90a_xnack-.co"),
        ("zstd.fatbin", "03.fatbin"),
        ("scale.spv", "04.spv"),
        ("scale.cl", "05.cl"),
    ];
    stdout(kernarg(&[&"bundle", &"-o", &bundle]).args(names.map(|(name, _)| sample(name))))?;
    let listed = stdout(&mut kernarg(&[&"unbundle", &"-o", &parts, &bundle]))?;
    assert_eq!(listed.lines().count(), names.len());
    for (original, part) in names {
        assert!(
            fs::read(parts.join(part))? == fs::read(sample(original))?,
            "{part}"
        );
    }
    Ok(())
}

fn names_in_a_bundle_choose_no_path_and_reach_no_terminal() -> Outcome {
    let folder = scratch()?;
    let [file, parts, outside] =
        ["names.bundle", "parts", "outside"].map(|name| folder.path().join(name));
    let mut bundle = Bundle::default();
    for name in ["../outside", &outside.to_string_lossy(), "\x1B[2J"] {
        bundle.push(Entry::new(name, Image::parse(b"kernel void k() {}")?));
    }
    fs::write(&file, bundle.to_bytes()?)?;
    fs::create_dir(&parts)?;
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, parts.join("00.cl"))?;

    stdout(&mut kernarg(&[&"unbundle", &"-o", &parts, &file]))?;
    assert_eq!(
        (
            fs::read_dir(&parts)?.count(),
            fs::read_dir(folder.path())?.count()
        ),
        (3, 2)
    );
    assert!(!stdout(&mut kernarg(&[&"inspect", &file]))?.contains('\x1B'));
    Ok(())
}

fn bundled_source_carries_its_headers_and_defines() -> Outcome {
    let folder = scratch()?;
    let [source, header, bundle] =
        ["k.CL", "real.h", "k.bundle"].map(|name| folder.path().join(name));
    fs::write(&source, "#include \"real.h\"\r\nkernel void k(real x) {}")?;
    fs::write(header, "typedef REAL real;")?;
    stdout(&mut kernarg(&[
        &"bundle",
        &"-DREAL=float",
        &"-o",
        &bundle,
        &source,
    ]))?;
    let bundle = Bundle::open(bundle)?;
    let text = bundle.entries()[0].image.text().unwrap();
    assert!(
        text.contains("#define REAL float\n")
            && text.contains("typedef REAL real;")
            && !text.contains("#include"),
        "{text}"
    );
    Ok(())
}

fn failed_bundle_leaves_the_old_output_alone() -> Outcome {
    let folder = scratch()?;
    let output = folder.path().join("old.bundle");
    fs::write(&output, "old")?;
    fails(
        &mut kernarg(&[
            &"bundle",
            &"-o",
            &output,
            &sample("scale.ptx"),
            &sample("make"),
        ]),
        "make: this is not",
    )?;
    assert_eq!(fs::read(output)?, b"old");
    Ok(())
}

fn compile_writes_a_bundle_or_one_bare_image() -> Outcome {
    let folder = scratch()?;
    let compile = |name, targets: &str| {
        kernarg(&[
            &"compile",
            &sample("scale.cl"),
            &"-t",
            &targets,
            &"-o",
            &folder.path().join(name),
        ])
    };
    stdout(&mut compile("k.HSACO", "gfx900")).map_err(|stop| match stop {
        Stop::Failed(error) if error.contains("no compiler can build") => missing("tools", error),
        other => other,
    })?;
    assert_eq!(
        Image::parse(&fs::read(folder.path().join("k.HSACO"))?)?.to_string(),
        "AMDGPU code object v5 for gfx900"
    );
    stdout(&mut compile("k.bundle", "gfx900,gfx90a"))?;
    assert_eq!(
        Bundle::open(folder.path().join("k.bundle"))?
            .entries()
            .len(),
        3
    );
    fails(&mut compile("k.co", "gfx900,gfx90a"), "name it .bundle")
}

fn compile_without_a_compiler_says_what_to_install() -> Outcome {
    let folder = scratch()?;
    let mut command = kernarg(&[
        &"compile",
        &sample("scale.cl"),
        &"-t",
        &"gfx900",
        &"-o",
        &folder.path().join("k.co"),
    ]);
    command
        .env("PATH", "")
        .env("ROCM_PATH", folder.path())
        .env_remove("KERNARG_CLANG");
    fails(
        &mut command,
        "clang: not found; install it, or set KERNARG_CLANG",
    )
}
