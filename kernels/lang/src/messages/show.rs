//! Formats and prints the messages from a queue's log.

use std::panic::{AssertUnwindSafe, catch_unwind};

use kernarg_core::__internal::LogLayout;
use kernarg_hal::{Result, error};

use super::Stream;
use crate::definition::Staged;
use crate::limits::MOST_ELEMENTS;

/// Messages in a row are printed together up to about this many bytes, which saves a write for each.
const BATCH: usize = 32 << 10;

/// Prints the messages in `words`, and says how many more were `dropped`. One that cannot be formatted is
/// left out, and is the error.
pub(super) fn print(words: &[u64], dropped: u64) -> Result<()> {
    let mut outcome = Ok(());
    // `print!` panics if its stream is closed. The rest of the text then has nowhere to go.
    let _ = catch_unwind(AssertUnwindSafe(|| {
        let (mut batch, mut to) = (String::new(), Stream::Out);
        for text in texts(words) {
            let (stream, text) = match text {
                Ok(text) => text,
                Err(error) => {
                    outcome = outcome.clone().and(Err(error));
                    continue;
                }
            };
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
    }));
    outcome
}

fn texts(mut words: &[u64]) -> impl Iterator<Item = Result<(Stream, String)>> {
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
        let (kernel, at) = (staged.kernel.name(), message.at);
        Some(match message.format(values) {
            Ok(Some(text)) => Ok((*stream, text)),
            Ok(None) => Err(error!(
                KernelFault,
                "kernel `{kernel}` cannot print at {at}: a slice whose length is not constant may have at \
                 most {MOST_ELEMENTS} elements, and every value must be valid"
            )),
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text
                    .or(panic.downcast_ref().copied())
                    .unwrap_or("no message");
                Err(error!(
                    KernelFault,
                    "kernel `{kernel}` panicked: {text}, in formatting at {at}"
                ))
            }
        })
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
