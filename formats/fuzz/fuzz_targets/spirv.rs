#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    kernarg_fuzz::image(kernarg_formats::Kind::SpirV, bytes);
});
