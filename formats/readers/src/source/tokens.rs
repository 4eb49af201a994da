//! A tokenizer that knows just enough of C and of PTX to step over comments and strings.

/// Yields words, quoted literals and single other characters. A word may start with a dot, as
/// PTX's directives do, and a number may hold dots.
#[derive(Clone, Debug)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    position: usize,
    starts_line: bool,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            position: 0,
            starts_line: true,
        }
    }

    /// The offset at which the last token ended.
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// Whether the last token was the first on its line.
    pub(crate) fn starts_line(&self) -> bool {
        self.starts_line
    }

    /// Takes the next token unless it starts another line.
    pub(crate) fn next_on_line(&mut self) -> Option<&'a str> {
        let mut ahead = self.clone();
        let token = ahead.next().filter(|_| !ahead.starts_line)?;
        *self = ahead;
        Some(token)
    }

    /// The line, from 1, on which the last token ended.
    pub(crate) fn line(&self) -> usize {
        self.text[..self.position].matches('\n').count() + 1
    }

    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// Takes the next token if it is `token`.
    pub(crate) fn eat(&mut self, token: &str) -> bool {
        self.peek() == Some(token) && self.next().is_some()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.starts_line = self.position == 0;
        loop {
            let rest = &self.text[self.position..];
            let (size, is_token) = match rest.as_bytes() {
                [] => return None,
                [b' ' | b'\t'..=b'\r', ..] => (1, false),
                [b'\\', b'\n', ..] => (2, false),
                [b'/', b'/', ..] => (rest.find('\n').unwrap_or(rest.len()), false),
                [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |at| at + 4), false),
                [b'"' | b'\'', ..] => (literal(rest.as_bytes()), true),
                [b'R', b'"', b'(', ..] => (rest.find(")\"").map_or(rest.len(), |at| at + 2), true),
                [b'0'..=b'9', ..] => (
                    run(rest, |byte| is_word(byte) || b".'".contains(&byte)),
                    true,
                ),
                [first, ..] if is_word(*first) || *first == b'.' => (run(rest, is_word), true),
                _ => (rest.chars().next()?.len_utf8(), true),
            };
            self.position += size;
            self.starts_line |= rest.starts_with('\n');
            if is_token {
                return Some(&rest[..size]);
            }
        }
    }
}

pub(crate) fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'%')
}

/// The length of the first byte and of those after it that `belongs` accepts.
fn run(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    1 + text
        .bytes()
        .skip(1)
        .take_while(|byte| belongs(*byte))
        .count()
}

/// The length of the quoted literal that starts `bytes`. One left open ends with its line.
fn literal(bytes: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' => return at,
            b'\\' => at += 2,
            _ if byte == bytes[0] => return at + 1,
            _ => at += 1,
        }
    }
    bytes.len()
}
