//! Does nothing without the feature `link`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "link")]
    if let Err(error) = pkg_config::probe_library("hsa-runtime64") {
        // ROCm has a module for the thunk alone, which lies beside the runtime.
        if let Ok(folder) = pkg_config::get_variable("libhsakmt", "libdir") {
            println!("cargo::rustc-link-search=native={folder}");
            println!("cargo::rustc-link-lib=hsa-runtime64");
        } else {
            println!(
                "cargo::error=the feature `link` needs hsa-runtime64.pc or libhsakmt.pc: install ROCm \
                 (Debian: libhsa-runtime-dev and libhsakmt-dev), or set PKG_CONFIG_PATH"
            );
            eprintln!("{error}");
        }
    }
}
