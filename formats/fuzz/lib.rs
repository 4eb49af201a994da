//! What must hold for any input, beyond the absence of a panic.

use kernarg_formats::source::{Preprocessor, decode};
use kernarg_formats::{Bundle, Image, Kind, Scan};

/// An accepted image keeps the promises on which launches rely, and reads the same again.
pub fn image(kind: Kind, bytes: &[u8]) {
    let Ok(image) = Image::new(kind, bytes) else {
        return;
    };
    for kernel in image.kernels() {
        assert!(kernel.kernarg_align.is_power_of_two());
        let explicit = kernel.params.iter().map(|param| param.offset + param.size);
        let hidden = kernel.hidden.iter().map(|param| param.offset + param.size);
        assert!(explicit.chain(hidden).all(|end| end <= kernel.kernarg_size));
    }
    assert_eq!(
        Image::new(kind, image.bytes()).unwrap().kernels(),
        image.kernels()
    );
}

/// A bundle that is read, and can be written, comes back the same.
pub fn bundle(bytes: &[u8]) {
    let targets = ["sm_90".parse().unwrap()];
    if let Ok(scan) = Scan::new(bytes, "file".as_ref()) {
        scan.built_for(&targets).for_each(drop);
    }
    let Ok(bundle) = Bundle::parse(bytes) else {
        return;
    };
    if let Ok(written) = bundle.to_bytes() {
        assert_eq!(Bundle::parse(&written).unwrap().entries(), bundle.entries());
    }
}

/// The input is a source and, after form feeds, the headers `1`, `2` and so on.
pub fn source(bytes: &[u8]) {
    let _ = Kind::detect(bytes, None);
    image(Kind::OpenClC, bytes);
    image(Kind::CudaC, bytes);
    let Ok(text) = decode(bytes) else { return };
    assert!(text.ends_with('\n') && !text.contains(['\0', '\r']));
    // An absolute include would read this machine's files.
    if ["\"/", "</", "\"\\", "<\\"]
        .iter()
        .any(|start| text.contains(start))
    {
        return;
    }
    let mut files = text.split('\x0C');
    let main = files.next().unwrap_or_default();
    let mut preprocessor = Preprocessor::default();
    for (index, header) in files.enumerate() {
        preprocessor.header((index + 1).to_string(), header);
    }
    let _ = preprocessor.expand("main", main, None);
}
