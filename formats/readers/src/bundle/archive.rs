//! Static libraries, in the GNU and BSD forms of `ar`.

use crate::Result;
use crate::bytes::{Reader, slice};
use crate::error::{ensure, malformed, unsupported};

const MAGIC: &[u8] = b"!<arch>\n";
const THIN: &[u8] = b"!<thin>\n";
/// A longer name is cut short.
const MAX_NAME: usize = 256;

pub(super) fn starts(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.starts_with(THIN)
}

/// Gives `visit` the name and content of each member.
pub(super) fn members<'a>(
    file: &'a [u8],
    mut visit: impl FnMut(&'a [u8], &'a [u8]) -> Result<()>,
) -> Result<()> {
    let mut rest = Reader::new(file, "an archive's member");
    if rest.take(MAGIC.len() as u64)? == THIN {
        return Err(unsupported(
            "this is a thin archive, which only names its members; give those instead",
        ));
    }
    let mut long_names: &[u8] = &[];
    while !rest.rest().is_empty() {
        let header = rest.take(60)?;
        ensure!(header.ends_with(b"`\n"), "a member's header is corrupt");
        let mut data = rest.take(number(&header[48..58])?)?;
        if data.len() % 2 == 1 && !rest.rest().is_empty() {
            rest.take(1)?;
        }
        let name = match header[..16].trim_ascii_end() {
            b"/" | b"/SYM64/" => continue,
            b"//" => {
                long_names = data;
                continue;
            }
            [b'/', offset @ ..] => {
                let before = slice(long_names, 0, number(offset)?, "a member's name")?;
                &long_names[before.len()..]
            }
            [b'#', b'1', b'/', size @ ..] => {
                let name = slice(data, 0, number(size)?, "a member's name")?;
                data = &data[name.len()..];
                name
            }
            name => name,
        };
        let letters = name.iter().take(MAX_NAME);
        let name = &name[..letters.take_while(|byte| !b"\n\0".contains(byte)).count()];
        let name = name.strip_suffix(b"/").unwrap_or(name);
        visit(name, data).map_err(|error| error.within(name.escape_ascii()))?;
    }
    Ok(())
}

fn number(field: &[u8]) -> Result<u64> {
    let text = str::from_utf8(field.trim_ascii()).ok();
    text.and_then(|text| text.parse().ok())
        .ok_or_else(|| malformed("a member's header is corrupt"))
}
