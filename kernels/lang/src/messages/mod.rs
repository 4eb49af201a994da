//! What a kernel prints, and the text of its assertions.
//!
//! A kernel formats nothing. It packs a message's values into [`words`], and the host runs the
//! message's [`Formatter`] on them. What it prints goes to its queue's log. The values of a failed
//! assertion go with its fault: in the record's index and length if they fit, and otherwise as the
//! record's details. [`code`] writes the kernel's side, and [`show`] prints.

mod code;
mod show;
mod words;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use kernarg_compiler::{self as ir, Builder, Fault, FaultRecord, Param, Site, Type};
use kernarg_core::__internal::{Extras, LogLayout, Printer};

use self::code::{CLAIM, DETAILS, MAX_WORDS};
use self::words::Packing;

/// Makes a message's text from the bits of each of its values, zero-extended, if it can. It may panic.
pub(crate) type Formatter = Box<dyn Fn(&[u64]) -> Option<String> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Out,
    Err,
}

/// A kernel's messages. They are added after all of the user's parameters have been declared.
#[derive(Default)]
pub(crate) struct Messages {
    prints: Vec<(Stream, Message)>,
    /// By the number of their sites.
    failures: HashMap<u32, Message>,
    log: Option<Hidden>,
    details: Option<Hidden>,
}

struct Message {
    packing: Packing,
    format: Formatter,
    at: ir::Location,
}

/// A buffer of bytes that the queue passes, and not the user.
struct Hidden {
    index: usize,
    memory: ir::Memory,
    bytes: usize,
}

impl Messages {
    /// Prints what `format` makes of `values`.
    pub(crate) fn print(
        &mut self,
        ir: &mut Builder,
        stream: Stream,
        values: &[ir::Value],
        format: Formatter,
        at: ir::Location,
    ) {
        let (message, words) = Message::new(ir, values, format, at);
        let log = Hidden::declare(&mut self.log, ir, LogLayout::BYTES);
        code::append(ir, log, self.prints.len() as u32, &words, at);
        self.prints.push((stream, message));
    }

    /// Ends the item with a fault whose text is what `format` makes of `values`, or else `text`.
    pub(crate) fn fail(
        &mut self,
        ir: &mut Builder,
        text: &'static str,
        values: &[ir::Value],
        format: Formatter,
        at: ir::Location,
    ) {
        let (message, mut words) = Message::new(ir, values, format, at);
        let fault = Fault::Panic(text);
        let site = ir.distinct_site(Site { fault, at });
        if message.needs_details() {
            let details = Hidden::declare(&mut self.details, ir, DETAILS + 8 * words.len());
            code::leave_details(ir, details, site, &words, at);
            words.clear();
        }
        words.resize(2, ir.constant(Type::U64, 0));
        ir.fault(site, words[0], words[1]);
        self.failures.insert(site, message);
    }

    /// Whether a launch may need [`Self::extras`].
    #[inline(always)]
    pub(crate) fn has_buffers(&self) -> bool {
        self.log.is_some() || self.details.is_some()
    }

    /// The hidden buffers among the `parameters` of a compiled kernel.
    pub(crate) fn extras(&self, parameters: &[Param]) -> Extras {
        let find = |hidden: &Option<Hidden>| {
            let Hidden { index, bytes, .. } = *hidden.as_ref()?;
            let is_it = |&parameter| parameter == Param::Pointer(index);
            Some((parameters.iter().position(is_it)?, bytes))
        };
        Extras {
            log: find(&self.log).map(|(at, _)| (at, show::print as Printer)),
            details: find(&self.details),
        }
    }

    /// The length of the kernel's buffer `index`, which is hidden.
    #[cold]
    pub(crate) fn length(&self, index: usize) -> usize {
        let mut all = self.log.iter().chain(&self.details);
        all.find(|hidden| hidden.index == index)
            .map_or(0, |hidden| hidden.bytes)
    }

    /// The site to blame for `record`, and its text if that could be formatted. `bytes` is the
    /// record with its details.
    pub(crate) fn explain(&self, record: FaultRecord, bytes: &[u8]) -> (u32, Option<String>) {
        match self.failures.get(&record.site) {
            Some(message) if message.needs_details() => {
                self.explain_details(bytes).unwrap_or((record.site, None))
            }
            Some(message) => (record.site, message.text(&[record.index, record.length])),
            None => (record.site, None),
        }
    }

    /// Two items may have won the record and its details. Both failed in one launch, so the fault
    /// that is reported is that of the details, with its own site.
    fn explain_details(&self, bytes: &[u8]) -> Option<(u32, Option<String>)> {
        let site = u32::from_le_bytes(*bytes.get(CLAIM..)?.first_chunk()?).checked_sub(1)?;
        let (words, _) = bytes.get(DETAILS..)?.as_chunks();
        let words = Vec::from_iter(words.iter().copied().map(u64::from_le_bytes));
        Some((site, self.failures.get(&site)?.text(&words)))
    }
}

impl Message {
    /// Also gives the words that hold `values`.
    fn new(
        ir: &mut Builder,
        values: &[ir::Value],
        format: Formatter,
        at: ir::Location,
    ) -> (Self, Vec<ir::Value>) {
        let (packing, words) = Packing::pack(ir, values);
        if words.len() > MAX_WORDS {
            ir.unsupported(format!(
                "{at}: the values of this message take {} bytes, and the limit is {}",
                8 * words.len(),
                8 * MAX_WORDS
            ));
        }
        (
            Self {
                packing,
                format,
                at,
            },
            words,
        )
    }

    /// Whether the values are more than a fault's index and length hold.
    fn needs_details(&self) -> bool {
        self.packing.words > 2
    }

    /// The text for the values at the start of `words`, if they have one, or the formatter's panic.
    fn format(&self, words: &[u64]) -> std::thread::Result<Option<String>> {
        catch_unwind(AssertUnwindSafe(|| {
            (self.format)(&self.packing.unpack(words)?)
        }))
    }

    fn text(&self, words: &[u64]) -> Option<String> {
        self.format(words).ok()?
    }
}

impl Hidden {
    /// Declares the buffer at first need, and makes it at least `bytes` long.
    fn declare(this: &mut Option<Self>, ir: &mut Builder, bytes: usize) -> ir::Memory {
        let hidden = this.get_or_insert_with(|| Self {
            index: ir.next_buffer(),
            memory: ir.buffer_param(1, 8, true).0,
            bytes,
        });
        hidden.bytes = hidden.bytes.max(bytes);
        hidden.memory
    }
}
