//! Small inputs that would cost far more than their size.

use kernarg_formats::ErrorKind::TooLarge;
use kernarg_formats::limits::{MAX_DECLARATIONS, MAX_PARAMETERS};
use kernarg_formats::source::Preprocessor;
use kernarg_formats::{Bundle, Entry, Image, Kind};

use crate::bundles::clang_bundle;
use crate::{refused, sample};

const PTX: &str = ".version 7.0 .target sm_70 ";

fn source(parameters: &str) -> kernarg_formats::Result<Image> {
    Image::new(
        Kind::OpenClC,
        format!("kernel void f({parameters}) {{}}").as_bytes(),
    )
}

fn ptx(text: &str) -> kernarg_formats::Result<Image> {
    Image::new(Kind::Ptx, format!("{PTX}{text}").as_bytes())
}

#[test]
fn kernel_may_have_parameters_up_to_the_limit() {
    let entry = |count| ptx(&format!(".entry f({}) {{}}", ".param .b8 a,".repeat(count)));
    for read in [|count| source(&"a,".repeat(count)), entry] {
        let image = read(MAX_PARAMETERS).unwrap();
        assert_eq!(image.kernels()[0].params.len(), MAX_PARAMETERS);
        refused(read(MAX_PARAMETERS + 1), TooLarge, "parameters is 65537");
    }
    refused(
        source(&"*".repeat(1 << 17)),
        TooLarge,
        "tokens in a parameter",
    );
}

#[test]
fn table_after_an_unclosed_parameter_list_is_no_parameter() {
    let head = "#if A\nkernel void f(int a,\n#else\nkernel void f(long a,\n#endif\nint b) {}";
    let text = format!(
        "{head} constant int table[] = {{{}}};",
        "1,".repeat(1 << 18)
    );
    assert!(Image::new(Kind::OpenClC, text.as_bytes()).is_ok());
}

#[test]
fn declarations_are_counted_over_all_the_images_of_a_file() {
    let image = ptx(&format!(".global .b8 {}a;", "a,".repeat((1 << 16) - 1))).unwrap();
    let fit = MAX_DECLARATIONS / image.globals().len();
    let words = "kernels, parameters and variables";
    refused(
        Bundle::parse(&clang_bundle("x", fit + 1, image.bytes())),
        TooLarge,
        words,
    );

    let (mut bundle, entry) = (Bundle::default(), Entry::new("x", image));
    refused(
        bundle.try_extend(std::iter::repeat(Ok(entry.clone()))),
        TooLarge,
        words,
    );
    assert_eq!(bundle.entries().len(), fit);
    bundle.push(entry);
    refused(bundle.to_bytes(), TooLarge, words);
}

#[test]
fn vast_token_is_neither_kept_nor_quoted() {
    let name = "a".repeat(2 << 20);
    refused(
        ptx(&format!(".entry {name}() {{}}")),
        TooLarge,
        "length of a token",
    );
    assert!(ptx(&format!(".entry f() {{ .pragma \"{name}\"; }}")).is_ok());
}

#[test]
fn includes_are_counted_over_all_the_headers() {
    let mut preprocessor = Preprocessor::default();
    preprocessor
        .header("a", "#include <b>\n".repeat(1 << 17))
        .header("b", "");
    let text = "#include <a>\n".repeat((1 << 17) + 1);
    refused(
        preprocessor.expand("main", &text, None),
        TooLarge,
        "number of includes",
    );
}

/// `elf` with `count` more sections of this name and type, which all hold the same `data`.
fn with_sections(elf: &[u8], name: &str, kind: u32, data: &[u8], count: u16) -> Vec<u8> {
    let field = |at: usize, size| {
        let bytes = elf[at..at + size].iter().rev();
        bytes.fold(0, |value, &byte| value << 8 | usize::from(byte))
    };
    let (table, sections) = (field(40, 8), field(60, 2));
    let names = field(table + 64 * field(62, 2) + 24, 8);
    let name = [name.as_bytes(), &[0]].concat();
    let name = elf[names..]
        .windows(name.len())
        .position(|text| text == name);
    let mut header = [0; 64];
    header[..4].copy_from_slice(&(name.unwrap() as u32).to_le_bytes());
    header[4..8].copy_from_slice(&kind.to_le_bytes());
    header[24..32].copy_from_slice(&(elf.len() as u64).to_le_bytes());
    header[32..40].copy_from_slice(&(data.len() as u64).to_le_bytes());
    let old = &elf[table..][..64 * sections];
    let mut file = [elf, data, old, &header.repeat(count.into())].concat();
    file[40..48].copy_from_slice(&((elf.len() + data.len()) as u64).to_le_bytes());
    file[60..62].copy_from_slice(&(sections as u16 + count).to_le_bytes());
    file
}

#[test]
fn overlapping_attributes_of_a_cubin_are_paid_for() {
    let attribute = [&[4, 0, 0xFC, 0xFF][..], &[0; 0xFFFC]].concat();
    let cubin = with_sections(sample!("sm_75.cubin"), ".nv.info", 1, &attribute, 20_000);
    refused(Image::parse(&cubin), TooLarge, "unpacked size");
}

#[test]
fn metadata_of_tiny_fields_is_refused() {
    const FIELDS: u32 = (1 << 23) + 3;
    let head = [7, FIELDS + 5, 32].map(u32::to_le_bytes).concat();
    let list = [
        &[0xDD][..],
        &FIELDS.to_be_bytes(),
        &vec![0; FIELDS as usize],
    ]
    .concat();
    let note = [&head[..], b"AMDGPU\0\0", &list].concat();
    let object = with_sections(sample!("gfx90a.v5.co"), ".note", 7, &note, 1);
    refused(Image::parse(&object), TooLarge, "fields in the metadata");
}
