//! Does nothing without the feature `link`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "link")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") {
        println!("cargo::rustc-link-lib=framework=OpenCL");
    } else if let Err(error) = pkg_config::probe_library("OpenCL") {
        println!(
            "cargo::error=the feature `link` needs OpenCL.pc: install an ICD loader's development \
             files (Debian: ocl-icd-opencl-dev), or set PKG_CONFIG_PATH"
        );
        eprintln!("{error}");
    }
}
