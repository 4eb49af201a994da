//! Compiles the kernels with whichever compilers this machine has.

fn main() -> Result<(), kernarg_build::Error> {
    kernarg_build::Build::new()
        .files(["kernels/scale.cu", "kernels/scale.cl"])
        .targets(["sm_80", "sm_90", "gfx900", "gfx1100"])
        .define("OFFSET", "1.0f")
        .compile("kernels")
}
