//! Writes the -sys crates' bindings from the vendors' headers.

fn main() {}
