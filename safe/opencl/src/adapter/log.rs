//! Compilers' logs that ignore `#line`, put in terms of the user's files.

use std::cell::LazyCell;

use kernarg_hal::{Explain, Result};

/// What NVIDIA's compiler and Oclgrind call any source, whose lines they count from its top.
const UNNAMED: [&str; 2] = ["<kernel>:", "input.cl:"];

/// `log` with each place in `source` named as its `#line` directives say.
pub(super) fn relocate(log: &str, source: &str) -> String {
    let directives = LazyCell::new(|| directives(source));
    let moved = |line: &str| {
        let place = UNNAMED.iter().find_map(|name| line.strip_prefix(name))?;
        let (number, rest) = place.split_once(':')?;
        let (file, number) = locate(&directives, number.parse().ok()?)?;
        Some(format!("{file}:{number}:{rest}"))
    };
    let lines: Vec<_> = log
        .lines()
        .map(|line| moved(line).unwrap_or_else(|| line.into()))
        .collect();
    lines.join("\n")
}

/// `built`, with an error's log put through `change`.
pub(super) fn in_error<T>(built: Result<T>, change: impl FnOnce(&str) -> String) -> Result<T> {
    built.map_err(|error| match error.log().map(change) {
        Some(log) => error.with_log(log),
        None => error,
    })
}

/// The line that a `#line` stands on, and the file and line that it names.
type Directive<'a> = (usize, &'a str, usize);

fn directives(source: &str) -> Vec<Directive<'_>> {
    let found = (1..).zip(source.lines()).filter_map(|(at, line)| {
        let (first, file) = line.strip_prefix("#line ")?.split_once(' ')?;
        Some((at, file.trim().trim_matches('"'), first.parse().ok()?))
    });
    found.collect()
}

/// The file and line of the source's line `number`, by the nearest directive above it.
fn locate<'a>(directives: &[Directive<'a>], number: usize) -> Option<(&'a str, usize)> {
    let above = directives.partition_point(|&(at, ..)| at < number);
    let &(at, file, first) = directives[..above].last()?;
    Some((file, first.checked_add(number - at - 1)?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn places_follow_the_nearest_line_directive() {
        let source = "a\n#line 1 \"main.cl\"\nb\n#line 7 \"a b.h\"\nc\nd";
        let log =
            "<kernel>:1:1: x\ninput.cl:3:2: y\n<kernel>:6:3: z\n<kernel>:0:1: w\nother.h:6:1: v";
        let expected =
            "<kernel>:1:1: x\nmain.cl:1:2: y\na b.h:8:3: z\n<kernel>:0:1: w\nother.h:6:1: v";
        assert_eq!(super::relocate(log, source), expected);
    }
}
