use kernarg_formats::limits::{MAX_ENTRIES, MAX_NESTING, MAX_SIZE};
use kernarg_formats::{Bundle, Entry, ErrorKind, Image};

use crate::{refused, sample};

fn described(bytes: &[u8]) -> Vec<String> {
    let bundle = Bundle::parse(bytes).unwrap();
    bundle
        .entries()
        .iter()
        .map(|entry| entry.image.to_string())
        .collect()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes
        .windows(old.len())
        .position(|window| window == old)
        .unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

/// A bundle of clang's in which `count` entries called `id` all point at one `image`.
pub fn clang_bundle(id: &str, count: usize, image: &[u8]) -> Vec<u8> {
    let numbers = [32 + count * (24 + id.len()), image.len(), id.len()]
        .map(|number| (number as u64).to_le_bytes());
    let table = [&numbers.concat(), id.as_bytes()].concat().repeat(count);
    [
        b"__CLANG_OFFLOAD_BUNDLE__",
        &(count as u64).to_le_bytes()[..],
        &table,
        image,
    ]
    .concat()
}

fn compressed(version: u8, plain: &[u8], stated_size: u64) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(plain, 1);
    let sizes = match version {
        1 => (stated_size as u32).to_le_bytes().to_vec(),
        _ => [packed.len() as u64 + 32, stated_size]
            .map(u64::to_le_bytes)
            .concat(),
    };
    [b"CCOB", &[version, 0, 0, 0][..], &sizes, &[0; 8], &packed].concat()
}

#[test]
fn bundle_stored_by_the_first_release_still_opens() {
    let bundle = Bundle::parse(sample!("format1.bundle")).unwrap();
    let found: Vec<_> = bundle
        .entries()
        .iter()
        .map(|entry| format!("{}: {}", entry.name, entry.image))
        .collect();
    assert_eq!(
        found,
        [
            "scale.ptx: PTX 6.3 for sm_75",
            "sm_90.cubin: cubin for sm_90",
            "gfx900.v4.co: AMDGPU code object v4 for gfx900",
            "scale.cl: OpenCL C",
            "scale.cu: CUDA C",
        ]
    );
    // What this release writes, the first can read.
    assert!(bundle.to_bytes().unwrap() == sample!("format1.bundle"));
}

#[test]
fn names_settings_and_links_survive_a_round_trip() {
    let mut bundle = Bundle::default();
    for bytes in [
        sample!("zstd.fatbin"),
        sample!("scale.spv"),
        sample!("scale.cl"),
    ] {
        bundle.push(Entry::new("déjà vu", Image::parse(bytes).unwrap()));
    }
    let mut helper = Entry::new(
        "",
        Image::new(kernarg_formats::Kind::OpenClC, b"int f() { return 1; }").unwrap(),
    );
    (
        helper.linked,
        helper.settings.unoptimized,
        helper.settings.line_info,
    ) = (true, true, true);
    helper.settings.flags = vec!["-cl-std=CL2.0".into(), "-cl-mad-enable".into()];
    bundle.push(helper);

    let file = bundle.to_bytes().unwrap();
    let read = Bundle::parse(&file).unwrap();
    assert_eq!(read, bundle);
    assert_eq!(
        read.alternatives().map(<[_]>::len).collect::<Vec<_>>(),
        [1, 1, 2]
    );
    // A file cannot make a compiler load a plug-in.
    refused(
        Bundle::parse(&replaced(&file, b"-cl-mad-enable", b"-fplugin=xy.so")),
        ErrorKind::Malformed,
        "-fplugin",
    );
}

#[test]
fn newer_format_asks_for_a_newer_release_and_unknown_keys_are_ignored() {
    let newer = replaced(
        sample!("format1.bundle"),
        b"kernarg.format\x001",
        b"kernarg.format\x003",
    );
    refused(
        Bundle::parse(&newer),
        ErrorKind::Unsupported,
        "newer kernarg",
    );
    assert_eq!(
        described(&replaced(
            sample!("format1.bundle"),
            b"kernarg.name",
            b"kernarg.next"
        ))
        .len(),
        5
    );
}

#[test]
fn changed_byte_in_an_image_is_caught() {
    let changed = replaced(sample!("format1.bundle"), b"fma.rn", b"fma.rz");
    refused(
        Bundle::parse(&changed),
        ErrorKind::Malformed,
        "`scale.ptx` is corrupt",
    );
}

#[test]
fn second_version_of_the_offload_binary_is_read() {
    let image = sample!("sm_75.cubin");
    let size = 32 + 2 * 40 + 24 + 16 + image.len() as u64;
    let (with_image, without) = (
        [3, 112, 1, 152, image.len() as u64],
        [1 << 32, 112, 0, 0, 0],
    );
    let words = [
        &[0x2_AD10_FF10, size, 32, 2][..],
        &with_image,
        &without,
        &[136, 141, 6],
    ]
    .concat();
    let mut file: Vec<u8> = words.into_iter().flat_map(u64::to_le_bytes).collect();
    file.extend([b"arch\0sm_75fXXXXX", image].concat());
    assert_eq!(described(&file), ["cubin for sm_75f"]);
}

#[test]
fn clang_bundles_are_read_plain_compressed_and_joined() {
    let plain = sample!("bundler.bundle");
    let both = [
        "AMDGPU code object v4 for gfx900",
        "AMDGPU code object v5 for gfx90a:xnack-",
    ];
    let zlib = [1, 3].map(|version| compressed(version, plain, plain.len() as u64));
    for file in [plain, sample!("compressed.bundle"), &zlib[0], &zlib[1]] {
        assert_eq!(described(file), both);
    }
    assert_eq!(
        described(&[plain, &[0; 5], sample!("compressed.bundle"), plain].concat()),
        both.repeat(3)
    );
    assert_eq!(described(&sample!("format1.bundle").repeat(2)).len(), 10);
}

#[test]
fn header_of_an_image_outranks_its_label() {
    assert_eq!(
        described(&clang_bundle(
            "hip-amdgcn-amd-amdhsa--gfx1100",
            1,
            sample!("gfx900.v4.co")
        )),
        ["AMDGPU code object v4 for gfx900"]
    );
    for label in ["sm_90", "sm_80a"] {
        assert_eq!(
            described(&clang_bundle(label, 1, sample!("sm_90a.cubin"))),
            ["cubin for sm_90a"]
        );
    }
}

#[test]
fn foreign_member_is_set_aside_but_a_damaged_one_spoils_the_bundle() {
    let bundle = Bundle::parse(&clang_bundle("openmp", 1, b"BC\xC0\xDE")).unwrap();
    assert_eq!(
        (bundle.entries().len(), &*bundle.others()[0].name),
        (0, "openmp")
    );
    let cut = clang_bundle("hip", 1, &sample!("gfx900.v4.co")[..999]);
    refused(Bundle::parse(&cut), ErrorKind::Malformed, "entry `hip`");
}

#[test]
fn limits_are_enforced_before_the_work_is_done() {
    refused(
        Bundle::parse(&clang_bundle("", MAX_ENTRIES + 1, b"")),
        ErrorKind::TooLarge,
        "number of entries",
    );
    let squared = clang_bundle("", 100, &clang_bundle("", 100, b""));
    refused(
        Bundle::parse(&squared),
        ErrorKind::TooLarge,
        "number of entries",
    );

    let nest = |depth| {
        (0..depth).fold(sample!("scale.ptx").to_vec(), |inner, _| {
            clang_bundle("", 1, &inner)
        })
    };
    assert_eq!(described(&nest(MAX_NESTING)).len(), 1);
    refused(
        Bundle::parse(&nest(MAX_NESTING + 1)),
        ErrorKind::TooLarge,
        "nesting",
    );

    refused(
        Bundle::parse(&compressed(3, b"x", MAX_SIZE as u64 + 1)),
        ErrorKind::TooLarge,
        "unpacked size",
    );
    refused(
        Bundle::parse(&compressed(3, &[0; 10_000], 100)),
        ErrorKind::Malformed,
        "compressed data",
    );
}

#[test]
fn zstd_with_a_vast_window_stops_at_the_stated_size() {
    // A 64 MiB window, then blocks that each repeat one byte 128 Ki times: 12 GiB in all.
    let frame = [
        &[0x28, 0xB5, 0x2F, 0xFD, 0, 16 << 3][..],
        &[2, 0, 16, 7].repeat(100_000),
    ]
    .concat();
    let file = [
        &b"CCOB\x01\0\x01\0"[..],
        &100u32.to_le_bytes(),
        &[0; 8],
        &frame,
    ]
    .concat();
    refused(
        Bundle::parse(&file),
        ErrorKind::Malformed,
        "more than the 100 bytes",
    );
}

#[test]
fn empty_bundle_is_not_written() {
    refused(
        Bundle::default().to_bytes(),
        ErrorKind::Malformed,
        "at least one",
    );
}
