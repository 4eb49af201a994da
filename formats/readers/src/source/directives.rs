//! The preprocessor lines that decide which files a source needs.

use std::ops::Range;

use super::tokens::Tokens;
use crate::Result;
use crate::limits::{self, MAX_DIRECTIVE_TOKENS, MAX_DIRECTIVES};

pub(super) struct Directive {
    pub(super) kind: Kind,
    /// The text that a replacement stands in for.
    pub(super) span: Range<usize>,
    /// The line on which `span` ends.
    pub(super) line: usize,
}

pub(super) enum Kind {
    Include(Header),
    /// `__has_include(..)` inside a condition.
    Probe(Header),
    /// An include whose file only the real preprocessor can tell.
    Computed,
    Once,
    /// A pragma that draws a warning anywhere but in a header.
    SystemHeader,
    If {
        unless_defined: Option<String>,
    },
    Else,
    EndIf,
    Define(String),
    Undefine(String),
}

pub(super) struct Header {
    pub(super) name: String,
    pub(super) quoted: bool,
    /// Its index among the files read, once it is found.
    pub(super) file: Option<usize>,
}

/// The directives of `text`, whose source has `earlier` ones in other files.
pub(super) fn scan(text: &str, earlier: usize) -> Result<Vec<Directive>> {
    let mut found = Vec::new();
    let mut tokens = Tokens::new(text);
    let (mut counted, mut line) = (0, 1);
    while let Some(token) = tokens.next() {
        if token != "#" || !tokens.starts_line() {
            continue;
        }
        let start = tokens.position() - 1;
        let mut words = Vec::new();
        while let Some(word) = tokens.next_on_line() {
            let what = "the number of tokens in a directive";
            limits::within(what, words.len() as u64 + 1, MAX_DIRECTIVE_TOKENS)?;
            words.push((word, tokens.position()));
        }
        let end = tokens.position();
        line += text[counted..end].matches('\n').count();
        counted = end;
        found.extend(probes(text, &words).map(|(kind, span)| Directive { kind, span, line }));
        found.extend(classify(text, &words).map(|kind| Directive {
            kind,
            span: start..end,
            line,
        }));
        let count = (earlier + found.len()) as u64;
        limits::within("the number of directives", count, MAX_DIRECTIVES)?;
    }
    Ok(found)
}

/// A token and the offset of its end.
type Word<'a> = (&'a str, usize);

fn classify(text: &str, words: &[Word<'_>]) -> Option<Kind> {
    let tokens: Vec<&str> = words.iter().take(7).map(|word| word.0).collect();
    Some(match tokens[..] {
        ["include", ..] => {
            header(text, &words[1..]).map_or(Kind::Computed, |(header, _)| Kind::Include(header))
        }
        ["include_next" | "import" | "embed", ..] => Kind::Computed,
        ["pragma", "once"] => Kind::Once,
        ["pragma", "GCC" | "clang", "system_header"] => Kind::SystemHeader,
        ["ifndef", name]
        | ["if", "!", "defined", name]
        | ["if", "!", "defined", "(", name, ")"] => Kind::If {
            unless_defined: Some(name.to_owned()),
        },
        ["if" | "ifdef" | "ifndef", ..] => Kind::If {
            unless_defined: None,
        },
        ["else" | "elif" | "elifdef" | "elifndef", ..] => Kind::Else,
        ["endif", ..] => Kind::EndIf,
        ["define", name, ..] => Kind::Define(name.to_owned()),
        ["undef", name] => Kind::Undefine(name.to_owned()),
        _ => return None,
    })
}

fn probes<'a>(text: &'a str, words: &'a [Word<'a>]) -> impl Iterator<Item = (Kind, Range<usize>)> {
    (0..words.len()).filter_map(move |at| {
        let [(word @ "__has_include", end), ("(", _), operand @ ..] = &words[at..] else {
            return None;
        };
        let start = end - word.len();
        Some(match header(text, operand) {
            Some((header, [(")", end), ..])) => (Kind::Probe(header), start..*end),
            _ => (Kind::Computed, start..*end),
        })
    })
}

/// Reads `"name"` or `<name>`, and gives the words after it.
fn header<'a>(text: &str, words: &'a [Word<'a>]) -> Option<(Header, &'a [Word<'a>])> {
    const MAX_WORDS: usize = 128;
    let (name, quoted, used) = match *words.first()? {
        ("<", start) => {
            let close = words
                .iter()
                .take(MAX_WORDS)
                .take_while(|word| word.0 != "__has_include")
                .position(|word| word.0 == ">")?;
            (&text[start..words[close].1 - 1], false, close + 1)
        }
        (word, _) => (word.strip_prefix('"')?.strip_suffix('"')?, true, 1),
    };
    Some((
        Header {
            name: name.replace('\\', "/"),
            quoted,
            file: None,
        },
        &words[used..],
    ))
}

/// The macro of an include guard that wraps all of `text`.
pub(super) fn guard<'a>(text: &str, directives: &'a [Directive]) -> Option<&'a str> {
    let [first, second, .., last] = directives else {
        return None;
    };
    let (
        Kind::If {
            unless_defined: Some(name),
        },
        Kind::Define(defined),
    ) = (&first.kind, &second.kind)
    else {
        return None;
    };
    let mut depth = 0usize;
    for directive in &directives[1..directives.len() - 1] {
        match directive.kind {
            Kind::If { .. } => depth += 1,
            Kind::EndIf => depth = depth.checked_sub(1)?,
            Kind::Else if depth == 0 => return None,
            _ => {}
        }
    }
    let is_blank = |text| Tokens::new(text).next().is_none();
    let wraps = matches!(last.kind, Kind::EndIf)
        && depth == 0
        && is_blank(&text[..first.span.start])
        && is_blank(&text[last.span.end..]);
    (wraps && name == defined).then_some(name)
}
