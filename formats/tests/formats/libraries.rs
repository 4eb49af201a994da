//! Host libraries and archives.

use kernarg_formats::limits::MAX_ENTRIES;
use kernarg_formats::{Bundle, ErrorKind, Image, Scan, Target};

use crate::{refused, sample};

/// A shared library for x86-64 with only these sections, whose count is in the first section.
fn library(sections: &[(&str, &[u8])]) -> Vec<u8> {
    let names: String = sections.iter().map(|it| format!("\0{}\0", it.0)).collect();
    let mut file = [&b"\x7fELF\x02\x01\x01"[..], &[0; 57], names.as_bytes()].concat();
    let mut table = vec![[0, 0, 0, 0, sections.len() + 2, 0, 0, 0]];
    table.push([3 << 32, 0, 0, 64, names.len(), 0, 0, 0]);
    let mut name = 1;
    for (label, data) in sections {
        table.push([1 << 32 | name, 0, 0, file.len(), data.len(), 0, 0, 0]);
        name += label.len() + 2;
        file.extend(*data);
    }
    let offset = file.len().to_le_bytes();
    file[40..48].copy_from_slice(&offset);
    (file[16], file[18], file[58], file[62]) = (3, 62, 64, 1);
    file.extend(
        table
            .as_flattened()
            .iter()
            .flat_map(|word| word.to_le_bytes()),
    );
    file
}

fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = b"!<arch>\n".to_vec();
    for (name, data) in members {
        file.extend(format!("{name:48}{:<10}`\n", data.len()).bytes());
        file.extend(*data);
        file.resize(file.len().next_multiple_of(2), b'\n');
    }
    file
}

fn modules(bundle: &Bundle) -> Vec<&str> {
    let entries = bundle.entries().iter();
    entries
        .map(|it| it.module.as_deref().unwrap_or("-"))
        .collect()
}

fn scanned(file: &[u8], targets: &[&str]) -> Vec<Image> {
    let targets: Vec<Target> = targets.iter().map(|it| it.parse().unwrap()).collect();
    let mut scan = Scan::new(file, "file".as_ref()).unwrap();
    if !targets.is_empty() {
        scan = scan.built_for(&targets);
    }
    let entries = scan.flat_map(|piece| piece.unwrap().entries().to_vec());
    entries.map(|entry| entry.image).collect()
}

#[test]
fn each_source_of_a_library_is_a_module_and_stays_one_in_a_bundle() {
    let (fatbin, hip) = (sample!("lz4.fatbin"), sample!("compressed.bundle"));
    let read = |sections: &[_]| Bundle::parse(&library(sections)).unwrap();
    assert_eq!(modules(&read(&[(".nv_fatbin", fatbin)])), ["-"]);
    let (fatbins, hips) = ([fatbin, &[0; 8], fatbin].concat(), hip.repeat(2));
    let bundle = read(&[
        ("__nv_relfatbin", &fatbins),
        (".nv_fatbin", &fatbins),
        (".hip_fatbin", &hips),
    ]);
    assert_eq!(
        modules(&bundle),
        ["#1", "#2", "#3", "#3", "#4", "#4", "-", "-"]
    );
    assert_eq!(bundle.alternatives().last().unwrap().len(), 2);
    assert_eq!(Bundle::parse(&bundle.to_bytes().unwrap()).unwrap(), bundle);
}

#[test]
fn archives_are_read_with_each_form_of_name_and_never_past_a_cut() {
    let object = library(&[(".nv_fatbin", sample!("lz4.fatbin"))]);
    let file = archive(&[
        ("/", b"odd"),
        ("//", b"unused/\na_name_that_is_long.o/\n"),
        ("short.o/", &object),
        ("/8", &object),
        ("notes.txt/", b"__global__ void k() {}"),
        ("#1/8", &[b"bsd.o\0\0\0", &object[..]].concat()),
        ("k.cubin/", sample!("sm_75.cubin")),
    ]);
    let names = [
        "short.o#1",
        "a_name_that_is_long.o#2",
        "bsd.o#3",
        "k.cubin#4",
    ];
    assert_eq!(modules(&Bundle::parse(&file).unwrap()), names);
    // Only a cut between two members leaves an archive.
    let cuts = (8..file.len()).filter(|len| Scan::new(&file[..*len], "cut".as_ref()).is_ok());
    assert_eq!(cuts.count(), 9);
    refused(
        Bundle::parse(b"!<thin>\n"),
        ErrorKind::Unsupported,
        "thin archive",
    );
}

#[test]
fn scan_reads_what_is_too_much_at_once() {
    let ptx = b".version 7.0 .target sm_70 .entry k() {}";
    let entry = |kind: u64, unpacked: u64| {
        let header = [
            64 << 32 | kind,
            ptx.len() as u64,
            0,
            70 << 32,
            0,
            0,
            0,
            unpacked,
        ];
        [header.map(u64::to_le_bytes).as_flattened(), ptx].concat()
    };
    let fatbin = |entries: &[u8]| {
        let size = entries.len().to_le_bytes();
        [&sample!("lz4.fatbin")[..8], &size, entries].concat()
    };
    let many = library(&[(".nv_fatbin", &fatbin(&entry(1, 0)).repeat(MAX_ENTRIES + 1))]);
    refused(Bundle::parse(&many), ErrorKind::TooLarge, "entries");
    assert_eq!(scanned(&many, &[]).len(), MAX_ENTRIES + 1);

    for (unpacked, pieces) in [(1 << 20, 1), (1 << 30, 2)] {
        let file = fatbin(&[entry(1, 0), entry(8, unpacked), entry(1, 0)].concat());
        assert_eq!(scanned(&file, &[]).len(), pieces);
    }
}

#[test]
fn only_the_wanted_targets_are_kept() {
    let file = library(&[
        (".nv_fatbin", sample!("zstd.fatbin")),
        (".hip_fatbin", sample!("bundler.bundle")),
    ]);
    let kept = |targets| Vec::from_iter(scanned(&file, targets).iter().map(Image::to_string));
    assert_eq!(kept(&["sm_100", "sm_75"]), ["fatbin for sm_75, sm_100f"]);
    assert_eq!(
        kept(&["gfx90a"]),
        ["AMDGPU code object v5 for gfx90a:xnack-"]
    );
    assert_eq!(kept(&["sm_90a", "sm_80", "gfx90a:xnack+"]), [""; 0]);

    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, &file).unwrap();
    let bundle = Bundle::open_for(&path, &"sm_103".parse().unwrap()).unwrap();
    let images = bundle.entries().iter().map(|entry| entry.image.to_string());
    assert_eq!(Vec::from_iter(images), ["fatbin for sm_75, sm_100f"]);
}

#[test]
fn damaged_library_is_refused_or_has_no_more_images_than_before() {
    let whole = archive(&[("k.o/", &library(&[(".nv_fatbin", sample!("lz4.fatbin"))]))]);
    // The headers of the archive, the library and the fatbin, and the table of sections.
    for at in (0..256).chain(whole.len() - 192..whole.len()) {
        for value in [0, 1, b'9', 0xFF] {
            let mut file = whole.clone();
            file[at] = value;
            let pieces = Scan::new(&file, "file".as_ref()).into_iter().flatten();
            assert!(pieces.flatten().map(|it| it.entries().len()).sum::<usize>() <= 1);
        }
    }
}
