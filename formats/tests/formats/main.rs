//! The readers against samples that real compilers made, and against damaged copies of them.

mod bundles;
mod damage;
mod images;
mod libraries;
mod limits;
mod ptx;
mod sources;
mod targets;

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../samples/", $name)).as_slice()
    };
}
use sample;

/// The offset and size of each parameter of the kernel `name`.
fn layout(image: &kernarg_formats::Image, name: &str) -> Vec<(u32, u32)> {
    let params = &image.kernel(name).unwrap().params;
    params
        .iter()
        .map(|param| (param.offset, param.size))
        .collect()
}

/// Asserts that `result` is an error of this kind whose text has `words` in it.
#[track_caller]
fn refused<T: std::fmt::Debug>(
    result: kernarg_formats::Result<T>,
    kind: kernarg_formats::ErrorKind,
    words: &str,
) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}
