use kernarg_formats::{Gfx, Image, Sm, Target};

use crate::sample;

#[test]
fn nvidia_code_runs_where_the_vendor_says() {
    for (code, (major, minor), cubin, ptx) in [
        ("sm_80", (8, 0), true, true),
        ("sm_80", (8, 6), true, true),
        ("sm_86", (8, 0), false, false),
        ("sm_80", (9, 0), false, true),
        ("sm_90a", (9, 0), true, true),
        ("sm_90a", (10, 0), false, false),
        ("sm_100a", (10, 3), false, false),
        ("sm_100f", (10, 3), true, true),
        ("sm_100f", (12, 0), false, false),
        ("compute_50", (12, 0), false, true),
    ] {
        let (sm, device) = (code.parse::<Sm>().unwrap(), Sm::new(major, minor));
        assert_eq!(
            (sm.cubin_runs_on(device), sm.ptx_runs_on(device)),
            (cubin, ptx),
            "{code} on {device}"
        );
    }
}

#[test]
fn amd_code_runs_where_processor_and_named_features_agree() {
    for (code, device, runs) in [
        ("gfx90a", "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-", true),
        ("gfx90a:xnack-", "gfx90a:sramecc+:xnack-", true),
        ("gfx90a:xnack-", "gfx90a:xnack+", false),
        ("gfx90a:xnack-", "gfx90a", false),
        ("gfx90a:sramecc-", "gfx90a:sramecc+:xnack-", false),
        ("gfx1100", "gfx1101", false),
        ("gfx11-generic", "gfx1101", true),
        ("gfx9-generic", "gfx906", true),
        ("gfx9-generic", "gfx90a", false),
    ] {
        let parse = |name: &str| name.parse::<Gfx>().unwrap();
        assert_eq!(
            parse(code).runs_on(&parse(device)),
            runs,
            "{code} on {device}"
        );
    }
}

#[test]
fn names_are_parsed_strictly_and_printed_canonically() {
    assert_eq!(
        " GFX90A:xnack-:sramecc+"
            .parse::<Target>()
            .unwrap()
            .to_string(),
        "gfx90a:sramecc+:xnack-"
    );
    for wrong in [
        "",
        "sm_",
        "sm_9",
        "sm_90x",
        "90",
        "gfx",
        "gfx90a:xnack",
        "gfx90a:xnack+:xnack-",
        "gfx9/../x",
    ] {
        assert!(wrong.parse::<Target>().is_err(), "{wrong}");
    }
}

#[test]
fn machine_code_beats_ptx_and_the_narrowest_target_wins() {
    let ptx = |target| Image::parse(format!(".version 8.0 .target {target}").as_bytes()).unwrap();
    let parse = |bytes| Image::parse(bytes).unwrap();
    let rising = [
        parse(sample!("sm_75.cubin")),
        ptx("sm_70"),
        ptx("sm_90"),
        ptx("sm_90a"),
        parse(sample!("lz4.fatbin")),
        parse(sample!("sm_90a.cubin")),
    ];
    let fitness = rising.map(|image| image.fitness(&Target::Sm(Sm::new(9, 0))));
    assert_eq!(fitness[0], None);
    assert!(fitness.is_sorted_by(|a, b| a < b), "{fitness:?}");
}
