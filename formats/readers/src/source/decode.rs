//! From the bytes that an editor saved to the text that a compiler wants.

use super::tokens::Tokens;
use crate::Result;
use crate::error::{ensure, malformed};
use crate::limits::{self, MAX_SIZE};

const NO_BREAK_SPACE: &str = "\u{A0}";

/// Decodes source text into UTF-8 with `\n` line ends, a last newline, and no BOM or NUL.
///
/// It takes UTF-8, UTF-16 with or without a BOM, and UTF-32 with one. A byte that is not UTF-8 is
/// read as Latin-1. NULs at the end are dropped; one before the end is an error, since compilers
/// would silently stop there. A no-break space outside a literal becomes a space.
///
/// ```
/// let text = kernarg_formats::source::decode(b"\xEF\xBB\xBF// caf\xE9\r\nint x;\0")?;
/// assert_eq!(text, "// café\nint x;\n");
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    let mut text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?,
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes)?,
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, 1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8_or_latin1(bytes)?,
    };
    check_size(text.len())?;
    // Files that were joined have a BOM at each seam.
    if text.contains('\u{FEFF}') {
        text.retain(|c| c != '\u{FEFF}');
    }
    if text.contains('\r') {
        for line_end in ["\r\r\n", "\r\n", "\r"] {
            text = text.replace(line_end, "\n");
        }
    }
    if text.contains(NO_BREAK_SPACE) {
        text = with_plain_spaces(&text);
    }
    let end = text.trim_end_matches(['\0', '\x1A', '\n', ' ', '\t']).len();
    text.truncate(end);
    if let Some(at) = text.find('\0') {
        let line = text[..at].matches('\n').count() + 1;
        return Err(malformed(format_args!(
            "line {line} has a NUL byte, so this is not plain text"
        )));
    }
    text.push('\n');
    Ok(text)
}

/// Replaces the no-break spaces between tokens, which come with code that was copied from a page.
fn with_plain_spaces(text: &str) -> String {
    let (mut plain, mut copied) = (String::with_capacity(text.len()), 0);
    let mut tokens = Tokens::new(text);
    while tokens.any(|token| token == NO_BREAK_SPACE) {
        plain += &text[copied..tokens.position() - NO_BREAK_SPACE.len()];
        plain.push(' ');
        copied = tokens.position();
    }
    plain + &text[copied..]
}

fn check_size(bytes: usize) -> Result<usize> {
    limits::within("the size of the text in bytes", bytes as u64, MAX_SIZE)
}

fn utf8_or_latin1(bytes: &[u8]) -> Result<String> {
    let latin1: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let mut text = String::with_capacity(check_size(bytes.len() + latin1)? + 1);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    Ok(text)
}

fn units<const N: usize>(bytes: &[u8]) -> Result<impl Iterator<Item = [u8; N]>> {
    let (units, rest) = bytes.as_chunks::<N>();
    ensure!(
        rest.iter().all(|byte| matches!(byte, 0 | b'\n' | 0x1A)),
        "the UTF-{} text ends inside a character",
        N * 8
    );
    Ok(units.iter().copied())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let chars = char::decode_utf16(units(bytes)?.map(unit));
    Ok(chars
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect())
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<String> {
    let chars = units(bytes)?.map(unit).map(char::from_u32);
    Ok(chars
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect())
}
