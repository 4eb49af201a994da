//! Formats and prints the messages from a queue's log.

use std::panic::catch_unwind;

use kernarg_core::__internal::LogLayout;

use super::Stream;
use crate::definition::Staged;
use crate::limits::MOST_ELEMENTS;

/// Messages in a row are printed together up to about this many bytes, which saves a write for each.
const BATCH: usize = 32 << 10;

/// Prints the messages in `words`, and says how many more were `dropped`.
pub(super) fn print(words: &[u64], dropped: u64) {
    // `print!` panics if its stream is closed. The rest of the text then has nowhere to go.
    let _ = catch_unwind(|| {
        let (mut batch, mut to) = (String::new(), Stream::Out);
        for (stream, text) in texts(words) {
            if stream != to || batch.len() >= BATCH {
                write(to, &mut batch);
            }
            to = stream;
            batch += &text;
        }
        write(to, &mut batch);
        if dropped > 0 {
            eprintln!(
                "kernarg: dropped {dropped} of the messages that kernels printed, \
                 since a queue holds only {} MiB of them between waits",
                LogLayout::BYTES >> 20
            );
        }
    });
}

fn texts(mut words: &[u64]) -> impl Iterator<Item = (Stream, String)> {
    let mut known: Option<&Staged> = None;
    std::iter::from_fn(move || {
        let (&first, values) = words.split_first()?;
        let (id, number) = ((first >> 32) as u32, first as u32);
        known = known
            .filter(|staged| staged.id == id)
            .or_else(|| Staged::with_id(id));
        let staged = known?;
        let (stream, message) = staged.messages.prints.get(number as usize)?;
        words = values.get(message.packing.words..)?;
        Some(message.text(values).map_or_else(
            || {
                let (kernel, at) = (staged.kernel.name(), message.at);
                let text = format!(
                    "kernarg: formatting a message of kernel `{kernel}` at {at} panicked, or it has a \
                     slice of more than {MOST_ELEMENTS} elements\n"
                );
                (Stream::Err, text)
            },
            |text| (*stream, text),
        ))
    })
}

fn write(stream: Stream, text: &mut String) {
    match stream {
        _ if text.is_empty() => {}
        Stream::Out => print!("{text}"),
        Stream::Err => eprint!("{text}"),
    }
    text.clear();
}
