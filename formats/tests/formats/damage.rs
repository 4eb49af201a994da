use kernarg_formats::{Bundle, ErrorKind, Image};

use crate::{refused, sample};

const BINARIES: [&[u8]; 12] = [
    sample!("sm_75.cubin"),
    sample!("sm_90a.cubin"),
    sample!("lz4.fatbin"),
    sample!("zstd.fatbin"),
    sample!("concat.fatbin"),
    sample!("gfx900.v4.co"),
    sample!("gfx90a.v5.co"),
    sample!("gfx11-generic.v6.o"),
    sample!("scale.spv"),
    sample!("bundler.bundle"),
    sample!("compressed.bundle"),
    sample!("format1.bundle"),
];

#[test]
fn every_truncation_is_an_error() {
    for (index, whole) in BINARIES.iter().enumerate() {
        // Each cut of a bundle reads all the images before it.
        let step = if whole.len() > 10_000 { 8 } else { 1 };
        for length in (0..whole.len()).step_by(step).chain([whole.len() - 1]) {
            assert!(
                Bundle::parse(&whole[..length]).is_err(),
                "sample {index} cut to {length} bytes"
            );
        }
    }
}

#[test]
fn random_damage_never_panics() {
    let mut random = fastrand::Rng::with_seed(6);
    for whole in BINARIES
        .into_iter()
        .chain([sample!("scale.ptx"), sample!("scale.cu")])
    {
        let mut errors = 0;
        for _ in 0..150 {
            let mut bytes = whole.to_vec();
            for _ in 0..3 {
                let at = random.usize(..bytes.len() - 8);
                let value = [0, 0xFF, random.u8(..)][random.usize(..3)];
                bytes[at..at + random.usize(1..=8)].fill(value);
            }
            errors += usize::from(Bundle::parse(&bytes).is_err());
        }
        assert!(errors > 0);
    }
}

fn field(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize
}

fn patched(bytes: &[u8], at: usize, value: &[u8]) -> kernarg_formats::Result<Image> {
    let mut bytes = bytes.to_vec();
    bytes[at..at + value.len()].copy_from_slice(value);
    Image::parse(&bytes)
}

/// Where the header of the first section of type `kind` that has any bytes starts.
fn section(elf: &[u8], kind: usize) -> usize {
    (field(elf, 40)..)
        .step_by(64)
        .find(|at| field(elf, at + 4) == kind && field(elf, at + 32) > 0)
        .unwrap()
}

#[test]
fn offsets_and_indices_inside_an_elf_file_are_checked() {
    let far = &0x7FFF_FFF0_u32.to_le_bytes()[..];
    for elf in [sample!("sm_75.cubin"), sample!("gfx900.v4.co")] {
        let symbols = section(elf, 2);
        let second_symbol = field(elf, symbols + 24) + 24;
        for (at, value, words) in [
            (field(elf, 32) + 32, far, "a segment"),
            (symbols + 24, far, "a section takes"),
            (symbols + 32, &[0xFF; 8], "a section takes"),
            (symbols + 40, far, "links to"),
            (symbols + 56, &[0], "wrong size"),
            (second_symbol, far, "has no end"),
            (second_symbol + 6, &[0xFF, 0x70], "does not exist"),
            (62, &[0xFF, 0x70], "section names"),
        ] {
            refused(patched(elf, at, value), ErrorKind::Malformed, words);
        }
    }
    let object = sample!("gfx11-generic.v6.o");
    let relocation = field(object, section(object, 4) + 24);
    refused(
        patched(object, relocation, far),
        ErrorKind::Malformed,
        "outside its section",
    );
    refused(
        patched(object, relocation + 12, far),
        ErrorKind::Malformed,
        "names symbol",
    );
}

#[test]
fn code_object_whose_parts_disagree_is_refused() {
    let object = sample!("gfx900.v4.co");
    let first_load = field(object, 32) + 56;
    refused(
        patched(object, first_load + 40, &[8, 0, 0]),
        ErrorKind::Malformed,
        "impossible size",
    );
    let descriptors = field(object, section(object, 1) + 24);
    refused(
        patched(object, descriptors + 8, &[8]),
        ErrorKind::Malformed,
        "descriptor of `scale`",
    );
    let key = b".kernarg_segment_size";
    let size = object
        .windows(key.len())
        .position(|window| window == key)
        .unwrap()
        + key.len();
    refused(
        patched(object, size, &[8]),
        ErrorKind::Malformed,
        "outside its kernarg segment",
    );
}

#[test]
fn sizes_inside_a_fatbin_are_checked() {
    for fatbin in [sample!("lz4.fatbin"), sample!("zstd.fatbin")] {
        let entry = 16;
        refused(
            patched(fatbin, entry + 4, &[0; 4]),
            ErrorKind::Malformed,
            "only 0 bytes",
        );
        refused(
            patched(fatbin, entry + 8, &[0xFF; 8]),
            ErrorKind::Malformed,
            "truncated or corrupt",
        );
        refused(
            patched(fatbin, entry + 16, &[0xFF; 4]),
            ErrorKind::Malformed,
            "compressed data",
        );
        refused(
            patched(fatbin, entry + 56, &[1, 0]),
            ErrorKind::Malformed,
            "compressed data",
        );
        refused(
            patched(fatbin, entry + 56, &[0xFF; 8]),
            ErrorKind::TooLarge,
            "unpacked size",
        );
    }
}
