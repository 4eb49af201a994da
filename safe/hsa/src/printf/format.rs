//! C's formats, with OpenCL's vectors. Nothing about a format or its arguments is trusted.

/// No width or precision is larger.
const WIDEST: u32 = 1 << 16;

/// The bytes of a call's arguments.
pub(super) enum Arguments<'a> {
    /// HIP's: eight bytes each, and strings in full, padded to a multiple of eight.
    Words(&'a [u8]),
    /// OpenCL C's, whose sizes the code object lists.
    Sized {
        bytes: &'a [u8],
        sizes: &'a [usize],
        /// How many strings are still to come, and how many of them are a word shorter than listed.
        strings: usize,
        short: usize,
    },
}

/// What the words of OpenCL C's buffer hold until a kernel writes them.
pub(super) const UNWRITTEN: u32 = 0xb5e3_9d71;

impl<'a> Arguments<'a> {
    /// From version 16 on, LLVM leaves out the NUL of a string that fills whole words, and moves the later
    /// arguments up. That shows in the words at the end that nothing wrote.
    pub(super) fn sized(format: &[u8], bytes: &'a [u8], sizes: &'a [usize]) -> Self {
        let (mut rest, mut strings, mut lanes) = (format, 0, 1);
        while let Some(&byte) = rest.split_off_first() {
            let conversion =
                (byte == b'%').then(|| Conversion::read(&mut rest, &mut Self::Words(&[0; 16])));
            if let Some(conversion) = conversion.flatten().filter(|it| it.letter != b'%') {
                (strings, lanes) = (
                    strings + usize::from(conversion.letter == b's'),
                    conversion.lanes,
                );
            }
        }
        let unwritten = bytes
            .rchunks(4)
            .take_while(|word| *word == UNWRITTEN.to_le_bytes());
        let padding = sizes
            .last()
            .filter(|_| lanes == 3)
            .map_or(0, |size| size / 16);
        let short = unwritten.count().saturating_sub(padding);
        Self::Sized {
            bytes,
            sizes,
            strings,
            short,
        }
    }

    fn take(&mut self, is_string: bool) -> Option<&'a [u8]> {
        match self {
            Self::Words(bytes) if is_string => {
                let size = (until_nul(bytes).len() + 1).next_multiple_of(8);
                bytes.split_off(..size.min(bytes.len()))
            }
            Self::Words(bytes) => bytes.split_off(..8),
            Self::Sized {
                bytes,
                sizes,
                strings,
                short,
            } => {
                let size = *sizes.split_off_first()?;
                let last_word = bytes.get(size.checked_sub(4)?..size)?;
                let is_text = |byte: &u8| *byte >= b' ' || byte.is_ascii_whitespace();
                let ends_text = last_word[0] != 0
                    && last_word[3] == 0
                    && until_nul(last_word).iter().all(is_text);
                let is_short =
                    is_string && size > 4 && *short > 0 && (*short >= *strings || !ends_text);
                *strings = strings.saturating_sub(is_string.into());
                *short -= usize::from(is_short);
                bytes.split_off(..size - 4 * usize::from(is_short))
            }
        }
    }

    pub(super) fn string(&mut self) -> Option<&'a [u8]> {
        self.take(true).map(until_nul)
    }
}

fn until_nul(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or(bytes)
}

/// What `printf(format, arguments…)` prints. A conversion that is malformed, or lacks its argument, is kept as it is.
pub(super) fn format(mut format: &[u8], mut arguments: Arguments<'_>) -> Vec<u8> {
    let mut text = Vec::new();
    while let Some(&byte) = format.split_off_first() {
        let mut rest = format;
        let converted = match (byte, format) {
            (b'%', [b'%', after @ ..]) => {
                format = after;
                None
            }
            (b'%', _) => {
                Conversion::read(&mut rest, &mut arguments).and_then(|it| it.apply(&mut arguments))
            }
            _ => None,
        };
        match converted {
            Some(converted) => {
                text.extend(converted);
                format = rest;
            }
            None => text.push(byte),
        }
    }
    text
}

struct Conversion {
    flags: String,
    width: i32,
    /// Negative for none.
    precision: i32,
    lanes: usize,
    /// The bits of an integer.
    bits: u32,
    letter: u8,
}

fn take_while<'a>(format: &mut &'a [u8], set: &[u8]) -> &'a str {
    let count = format.iter().take_while(|byte| set.contains(byte)).count();
    str::from_utf8(format.split_off(..count).unwrap_or_default()).unwrap_or_default()
}

fn skip(format: &mut &[u8], byte: u8) -> bool {
    format.first() == Some(&byte) && format.split_off_first().is_some()
}

/// A width or a precision.
fn number(format: &mut &[u8], arguments: &mut Arguments<'_>) -> Option<i32> {
    let number: i32 = match skip(format, b'*') {
        true => i32::from_le_bytes(*arguments.take(false)?.first_chunk()?),
        false => format!("0{}", take_while(format, b"0123456789"))
            .parse()
            .ok()?,
    };
    (number.unsigned_abs() <= WIDEST).then_some(number)
}

impl Conversion {
    fn read(format: &mut &[u8], arguments: &mut Arguments<'_>) -> Option<Self> {
        Some(Self {
            flags: take_while(format, b"-+ #0").to_owned(),
            width: number(format, arguments)?,
            precision: if skip(format, b'.') {
                number(format, arguments)?
            } else {
                -1
            },
            lanes: if skip(format, b'v') {
                take_while(format, b"0123456789").parse().ok()?
            } else {
                1
            },
            bits: match take_while(format, b"hljztL") {
                "hh" => 8,
                "h" => 16,
                "" | "hl" => 32,
                _ => 64,
            },
            letter: *format.split_off_first()?,
        })
    }

    fn apply(&self, arguments: &mut Arguments<'_>) -> Option<Vec<u8>> {
        if self.letter == b's' {
            let text = arguments.string()?;
            return Some(self.pad(text.get(..self.precision as usize).unwrap_or(text)));
        }
        if !b"cdiouxXpfFeEgGaA".contains(&self.letter) {
            return None;
        }
        let bytes = arguments.take(false)?;
        // A vector of three takes the room of four.
        let size = bytes
            .len()
            .checked_div(if self.lanes == 3 { 4 } else { self.lanes })?;
        let lanes = bytes
            .chunks((1..=8).contains(&size).then_some(size)?)
            .take(self.lanes);
        Some(
            lanes
                .map(|lane| self.scalar(lane))
                .collect::<Option<Vec<_>>>()?
                .join(&b','),
        )
    }

    fn scalar(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let word = bytes
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let unused = 64 - self.bits.min(8 * bytes.len() as u32);
        match self.letter {
            b'c' => Some(self.pad(&[word as u8])),
            b'p' => Some(self.pad(format!("{word:#x}").as_bytes())),
            b'd' | b'i' => self.in_c(Number::Integer((word << unused) as i64 >> unused)),
            b'o' | b'u' | b'x' | b'X' => {
                self.in_c(Number::Integer((word << unused >> unused) as i64))
            }
            _ => self.in_c(Number::Float(match bytes.len() {
                2 => half(word as u16),
                4 => f32::from_bits(word as u32).into(),
                _ => f64::from_bits(word),
            })),
        }
    }

    fn pad(&self, text: &[u8]) -> Vec<u8> {
        let spaces = vec![b' '; (self.width.unsigned_abs() as usize).saturating_sub(text.len())];
        match self.width < 0 || self.flags.contains('-') {
            true => [text, &spaces].concat(),
            false => [&spaces, text].concat(),
        }
    }

    #[cfg(unix)]
    fn in_c(&self, number: Number) -> Option<Vec<u8>> {
        let Self {
            flags,
            width,
            precision,
            ..
        } = self;
        let length = if matches!(number, Number::Integer(_)) {
            "ll"
        } else {
            ""
        };
        let format = format!("%{flags}*.*{length}{}\0", char::from(self.letter));
        // The largest `f64` has 309 digits.
        let mut text = vec![0u8; (width.unsigned_abs() + precision.unsigned_abs() + 400) as usize];
        let (to, room, format) = (text.as_mut_ptr().cast(), text.len(), format.as_ptr().cast());
        // SAFETY: the format is terminated, and is one conversion of two `int`s and a number of this kind.
        let length = unsafe {
            match number {
                Number::Integer(value) => {
                    libc::snprintf(to, room, format, *width, *precision, value)
                }
                Number::Float(value) => libc::snprintf(to, room, format, *width, *precision, value),
            }
        };
        text.truncate(length.try_into().ok()?);
        Some(text)
    }

    /// ROCr is for Linux.
    #[cfg(not(unix))]
    fn in_c(&self, number: Number) -> Option<Vec<u8>> {
        Some(
            self.pad(
                match number {
                    Number::Integer(value) => value.to_string(),
                    Number::Float(value) => value.to_string(),
                }
                .as_bytes(),
            ),
        )
    }
}

#[derive(Clone, Copy)]
enum Number {
    Integer(i64),
    Float(f64),
}

fn half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 0x3ff));
    let magnitude = match exponent {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 {
        -magnitude
    } else {
        magnitude
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn words(text: &str, words: &[u64]) -> String {
        let arguments = Arguments::Words(bytemuck::cast_slice(words));
        String::from_utf8(format(text.as_bytes(), arguments)).unwrap()
    }

    #[test]
    fn conversions_follow_c() {
        let text = u64::from_le_bytes(*b"seven c\0");
        let arguments = [
            u32::MAX.into(),
            !0,
            0x1ff,
            6,
            2,
            1.5f64.to_bits(),
            text,
            text,
            65,
            16,
        ];
        assert_eq!(
            words("%d %lu %#hhx [%*.*f] %-8s|%.3s %3c %p 100%%", &arguments),
            "-1 18446744073709551615 0xff [  1.50] seven c |sev   A 0x10 100%"
        );
    }

    #[test]
    fn what_is_malformed_is_kept_as_it_is() {
        for text in [
            "%",
            "%n",
            "%y",
            "%99999999999d",
            "%.70000f",
            "%v0d",
            "%v99d",
            "%ll",
        ] {
            assert_eq!(words(text, &[1]), text);
        }
        assert_eq!(words("%d %d", &[1]), "1 %d");
        assert_eq!(words("%s", &[u64::from_le_bytes(*b"unending")]), "unending");
    }
}
