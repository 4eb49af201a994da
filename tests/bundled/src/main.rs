//! A program that ships its kernels through a build script.

fn main() {}
