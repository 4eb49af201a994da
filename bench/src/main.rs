//! Benchmarks of kernarg beside the raw drivers and its peers.

fn main() {}
