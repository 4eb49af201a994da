//! Which alternative a device takes.

use kernarg::{Code, Device, ErrorKind, Grid, Runtime};
use kernarg_formats::{Bundle, Entry, Image};
use kernarg_tests::{Outcome, cases, each_device, skip};

use crate::{result_of, sample, source, supported, writing};

cases![each_device =>
    bundle_stored_by_the_first_release_runs,
    vendors_own_files_run,
    newest_ptx_that_the_driver_accepts_is_taken,
    machine_code_is_taken_before_source,
    first_alternative_that_compiles_is_taken,
    error_lists_every_refusal_when_all_fail,
    error_lists_what_the_bundle_has_and_the_device_needs,
    ptx_newer_than_the_driver_is_refused_with_both_versions,
    broken_text_troubles_only_the_device_that_wants_it,
    endless_nesting_is_an_error,
];

/// Runs the samples' kernel `scale`.
fn scales(device: &Device, code: &Code) -> Outcome {
    let queue = device.queue()?;
    let mut data = queue.upload(&[1.0f32, 2.0, 3.0, 4.0])?;
    // SAFETY: `scale` touches one element for each item.
    unsafe {
        queue.launch(
            &device.load(code)?.kernel("scale")?,
            Grid::groups(1, 4),
            (0.5f32, &mut data),
        )?
    };
    assert_eq!(queue.download(&data)?, [0.5, 1.0, 1.5, 2.0]);
    Ok(())
}

fn bundle_stored_by_the_first_release_runs(device: &Device) -> Outcome {
    let code = Code::from_bytes(sample!("format1.bundle"))?;
    assert_eq!(device.supports(&code), device.runtime() != Runtime::Cpu);
    supported(device, &code)?;
    scales(device, &code)
}

fn vendors_own_files_run(device: &Device) -> Outcome {
    let files = [
        sample!("lz4.fatbin"),
        sample!("zstd.fatbin"),
        sample!("sm_90a.cubin"),
        sample!("compressed.bundle"),
        sample!("scale.spv"),
    ];
    let mut codes = files
        .into_iter()
        .map(Code::from_bytes)
        .collect::<Result<Vec<_>, _>>()?;
    codes.retain(|code| device.supports(code));
    if codes.is_empty() {
        return Err(skip("no sample was built for this device"));
    }
    codes.iter().try_for_each(|code| scales(device, code))
}

fn ptx(version: &str, target: &str, value: &str) -> String {
    format!(
        ".version {version}\n.target {target}\n.address_size 64
        .visible .entry run(.param .u64 out) {{ .reg .b64 %p; ld.param.u64 %p, [out]; st.u32 [%p], {value}; ret; }}"
    )
}

pub fn bundle(images: &[&[u8]]) -> Outcome<Code> {
    let mut bundle = Bundle::default();
    for (index, image) in images.iter().enumerate() {
        bundle.push(Entry::new(format!("image{index}"), Image::parse(image)?));
    }
    Ok(Code::from_bytes(bundle.to_bytes()?)?)
}

fn newest_ptx_that_the_driver_accepts_is_taken(device: &Device) -> Outcome {
    let texts = [
        r#"extern "C" __global__ void run(int *out) { *out = 1; }"#.to_owned(),
        ptx("6.3", "sm_50", "2"),
        ptx("6.3", "sm_60", "3"),
        ptx("6.3", "sm_61", "%undeclared"),
        ptx("99.0", "sm_62", "5"),
        ptx("6.3", "sm_990", "6"),
    ];
    let code = bundle(&texts.each_ref().map(String::as_bytes))?;
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 3);
    Ok(())
}

fn machine_code_is_taken_before_source(device: &Device) -> Outcome {
    let images = [
        sample!("gfx90a.v5.co"),
        sample!("sm_75.cubin"),
        sample!("gfx900.v4.co"),
        sample!("sm_90a.cubin"),
    ];
    supported(device, &bundle(&images)?)?;
    let decoys = [
        b"kernel void scale(float factor, global float *data) {}",
        b".version 6.3 .target sm_75 .entry scale() {}".as_slice(),
    ];
    scales(device, &bundle(&[&decoys[..], &images].concat())?)
}

fn first_alternative_that_compiles_is_taken(device: &Device) -> Outcome {
    let code = source("#error not this one")
        .or(source(&writing("2")))
        .or(source(&writing("3")));
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 2);
    Ok(())
}

fn error_lists_every_refusal_when_all_fail(device: &Device) -> Outcome {
    let code = source("#error first reason")
        .named("one")
        .or(source("#error second reason").named("two"));
    supported(device, &code)?;
    let error = device.load(&code).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Compile);
    assert!(
        error.log().is_some_and(|log| log.contains("first reason")),
        "{error}"
    );
    assert!(
        ["\n  one (", "\n  two (", "second reason"]
            .iter()
            .all(|words| error.to_string().contains(words)),
        "{error}"
    );
    Ok(())
}

fn error_lists_what_the_bundle_has_and_the_device_needs(device: &Device) -> Outcome {
    let [first, second] = ["sm_990", "sm_991"].map(|target| ptx("6.3", target, "0"));
    let code = bundle(&[first.as_bytes(), second.as_bytes()])?;
    assert!(!device.supports(&code));
    let error = device.load(&code).unwrap_err();
    let needs = match device.runtime() {
        Runtime::OpenCl => "needs OpenCL C",
        Runtime::Cpu => "needs a `#[kernel]`",
        _ => &device.properties().architecture,
    };
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    for words in [
        device.name(),
        needs,
        "image0 (PTX 6.3 for sm_990)",
        "image1 (PTX 6.3 for sm_991): ",
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
    Ok(())
}

fn ptx_newer_than_the_driver_is_refused_with_both_versions(device: &Device) -> Outcome {
    supported(device, &Code::ptx(ptx("6.3", "sm_50", "0")))?;
    let error = device
        .load(&Code::ptx(ptx("99.1", "sm_50", "0")))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("the driver takes PTX ") && error.contains("not 99.1"),
        "{error}"
    );
    Ok(())
}

fn broken_text_troubles_only_the_device_that_wants_it(device: &Device) -> Outcome {
    let code =
        Code::ptx(".version 7.0 .target sm_50 .entry cut() {").or(Code::opencl_c("int a;\0int b;"));
    supported(device, &code)?;
    let error = device.load(&code).unwrap_err();
    let cause = if device.runtime() == Runtime::Cuda {
        "truncated"
    } else {
        "NUL"
    };
    assert!(
        error.kind() == ErrorKind::InvalidCode && error.to_string().contains(cause),
        "{error}"
    );
    Ok(())
}

fn endless_nesting_is_an_error(device: &Device) -> Outcome {
    let piece = Code::ptx("");
    let code = (0..1000).fold(piece.clone(), |code, _| {
        code.or(piece.clone()).link(piece.clone())
    });
    assert_eq!(
        device.load(&code).unwrap_err().kind(),
        ErrorKind::InvalidArgument
    );
    Ok(())
}
