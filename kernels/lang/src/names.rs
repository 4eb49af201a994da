//! Reads the names of types, which are all that tells one function from another.
//!
//! A function and its twin are found apart, so a plain function can hide the one and leave the other.
//! The type of a function has no name that a bound could use, which leaves only their paths to compare.

/// The crates whose functions the library has twins of.
const STANDARD: [&str; 4] = ["core", "half", "std", env!("CARGO_CRATE_NAME")];

/// A name without its generic arguments, or parts such as `{{closure}}`. A function that is named by its
/// `impl` block gets the path of the block's trait, or else of its type.
pub(crate) fn path(name: &str) -> String {
    let name = name.replace("->", "");
    let name = match name.split_once("::<impl ") {
        Some((module, rest)) if !module.contains('<') => rest,
        _ => name.strip_prefix('<').unwrap_or(&name),
    };
    let mut depth = 0u32;
    let outside = String::from_iter(name.chars().filter(|&letter| {
        depth = (depth + u32::from(letter == '<')).saturating_sub(u32::from(letter == '>'));
        depth == 0 && letter != '>'
    }));
    let outside = outside.rsplit(" as ").next().unwrap_or_default();
    let outside = match outside.split_once(" for ") {
        Some((owner, rest)) => format!("{owner}::{}", last_name(rest)),
        None => outside.to_owned(),
    };
    Vec::from_iter(
        outside
            .split("::")
            .filter(|part| !part.is_empty() && !part.starts_with('{')),
    )
    .join("::")
}

pub(crate) fn last_name(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// Whether the function named `twin` is the twin of the one named `written`.
pub(crate) fn is_twin_of(twin: &str, written: &str) -> bool {
    let (twin, written) = (path(twin), path(written));
    let stands_for = (twin.strip_suffix("::__twin").map(str::to_owned))
        .unwrap_or(twin.replace("::__twin_", "::"));
    let stands_for = stands_for.replace("::__", "::");
    let written = written.replace("::__", "::");
    let home = |path: &str| path.split("::").next().unwrap_or_default().to_owned();
    if home(&twin) != env!("CARGO_CRATE_NAME") {
        return stands_for == written;
    }
    // A primitive type's function is named with no crate.
    let is_standard = STANDARD.contains(&&*home(&written)) || is_primitive(&home(&written));
    is_standard && last_name(&stands_for) == last_name(&written)
}

fn is_primitive(name: &str) -> bool {
    let bits = name.strip_prefix(['f', 'i', 'u']);
    name == "bool"
        || name.starts_with('[')
        || bits.is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn path_keeps_the_trait_or_the_type() {
        for (name, expected) in [
            ("a::f<fn(u8) -> b::T<u8>>::{{closure}}", "a::f"),
            (
                "<a::V<T> as a::Shape<<u8 as X>::Y>>::area<u8>",
                "a::Shape::area",
            ),
            ("<a::V<u8>>::new", "a::V::new"),
            ("std::f32::<impl f32>::sqrt", "f32::sqrt"),
            ("a::<impl b::Shape<u8> for c::V>::area", "b::Shape::area"),
        ] {
            assert_eq!(path(name), expected);
        }
    }
}
