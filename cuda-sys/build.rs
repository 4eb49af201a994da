//! Does nothing without the feature `link`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "link")]
    if let Err(error) = pkg_config::probe_library("cuda") {
        // The toolkit names its modules by version.
        let mut versions = (110..140)
            .rev()
            .map(|n| format!("cuda-{}.{}", n / 10, n % 10));
        if !versions.any(|module| pkg_config::probe_library(&module).is_ok()) {
            println!(
                "cargo::error=the feature `link` needs cuda.pc or cuda-VERSION.pc: install the CUDA \
                 toolkit (the package cuda-driver-dev), or set PKG_CONFIG_PATH"
            );
            eprintln!("{error}");
        }
    }
}
