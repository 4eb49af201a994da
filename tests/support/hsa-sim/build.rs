//! Names the library as ROCr asks for it, and keeps it loaded under its own threads.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libhsakmt.so.1,-z,nodelete");
        // The tests link it for its decoder, and that copy must not stand in front of the C library.
        println!("cargo::rustc-link-arg-tests=-Wl,--exclude-libs,ALL");
    }
}
