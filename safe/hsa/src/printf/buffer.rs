//! The buffer of `hidden_printf_buffer`: the bytes that are used and the bytes that there are, and then records.
//!
//! Nothing marks a record as complete, so the buffer can be read only between kernels. Two barrier packets follow
//! each kernel that may print. The first lowers a signal from 0, and the second waits until we have put it back.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use kernarg_hal::{Explain, Result, error};

use super::format::{Arguments, UNWRITTEN, format};
use super::{Listener, print, shared_memory};
use crate::{Agent, Signal, StoreOrder};

const BYTES: usize = 4 << 20;
const HEADER: usize = 8;

/// The formats of a code object.
#[derive(Debug, Default)]
pub(crate) struct Formats {
    /// OpenCL C's, by number, each with the sizes of its arguments.
    numbered: HashMap<u32, (Vec<usize>, Vec<u8>)>,
    /// Those of HIP with `-mprintf-kind=buffered`, by hash.
    hashed: HashMap<u64, Vec<u8>>,
}

impl Formats {
    /// Reads the lines of `amdhsa.printf`.
    pub(crate) fn new(lines: &[Vec<u8>]) -> Result<Self> {
        let mut formats = Self::default();
        for line in lines {
            let line_text = || String::from_utf8_lossy(line);
            match formats.add(line) {
                Some(true) => {}
                Some(false) => {
                    let error = error!(
                        Unsupported,
                        "two formats of printf have the number of `{}`",
                        line_text()
                    );
                    return Err(error.advice(
                        "Of OpenCL C sources that are linked together, only one can print.",
                    ));
                }
                None => {
                    return Err(error!(
                        InvalidCode,
                        "`{}` is no format of printf",
                        line_text()
                    ));
                }
            }
        }
        Ok(formats)
    }

    /// Says whether its number means nothing else.
    fn add(&mut self, mut line: &[u8]) -> Option<bool> {
        let mut field = |end: u8, radix| {
            let field = line.split_off(..=line.iter().position(|&byte| byte == end)?)?;
            u64::from_str_radix(str::from_utf8(field.split_last()?.1).ok()?, radix).ok()
        };
        let (number, count) = (field(b':', 10)?.try_into().ok()?, field(b':', 10)?);
        if number == 0 {
            let hash = field(b',', 16)?;
            return Some(self.hashed.entry(hash).or_insert_with(|| line.to_vec()) == line);
        }
        let sizes = (0..count).map(|_| Some(u32::try_from(field(b':', 10)?).ok()? as usize));
        let new = (sizes.collect::<Option<_>>()?, unescape(line));
        Some(*self.numbered.entry(number).or_insert_with(|| new.clone()) == new)
    }

    /// Takes the first record off `records`. Gives its text, and whether that is for standard error.
    fn next(&self, records: &mut &[u8]) -> Option<(Vec<u8>, bool)> {
        let first = u32::from_le_bytes(records.split_off(..4)?.try_into().ok()?);
        if self.hashed.is_empty() {
            let (sizes, text) = self.numbered.get(&first)?;
            let bytes = records.split_off(..sizes.iter().sum())?;
            return Some((format(text, Arguments::sized(text, bytes, sizes)), false));
        }
        let (size, is_hashed, is_error) = (first as usize >> 2, first & 2 != 0, first & 1 != 0);
        let bytes = records.split_off(..size.checked_sub(4)?)?;
        let (text, arguments) = if is_hashed {
            let (hash, rest) = bytes.split_first_chunk()?;
            (
                &**self.hashed.get(&u64::from_le_bytes(*hash))?,
                Arguments::Words(rest),
            )
        } else {
            let mut arguments = Arguments::Words(bytes);
            (arguments.string()?, arguments)
        };
        Some((format(text, arguments), is_error))
    }
}

/// Undoes LLVM's escapes. It leaves a backslash as it is, so one before these letters is misread.
fn unescape(mut text: &[u8]) -> Vec<u8> {
    const ESCAPES: [(&[u8], u8); 7] = [
        (b"\\a", 7),
        (b"\\b", 8),
        (b"\\n", 10),
        (b"\\v", 11),
        (b"\\f", 12),
        (b"\\r", 13),
        (b"\\72", b':'),
    ];
    let mut plain = Vec::new();
    while let Some(&first) = text.first() {
        let escape = ESCAPES.iter().find(|(escape, _)| text.starts_with(escape));
        let (length, byte) = escape.map_or((1, first), |(escape, byte)| (escape.len(), *byte));
        plain.push(byte);
        text = &text[length..];
    }
    plain
}

/// One queue's buffer, and the thread that empties it.
#[derive(Debug)]
pub(crate) struct Printer {
    address: u64,
    /// The formats of each kernel that is queued, in order.
    expected: Sender<Arc<Formats>>,
    listener: Listener,
}

impl Printer {
    pub(crate) fn new(gpu: &Agent) -> Result<Self> {
        let mut memory = shared_memory(gpu, BYTES)?;
        memory.fill(UNWRITTEN)?;
        memory.write(0, &[0, (BYTES - HEADER) as u32])?;
        let (address, gate) = (memory.address(), Signal::new(gpu.runtime(), 0)?);
        let (expected, queued) = channel::<Arc<Formats>>();
        let listener = Listener::new(gate.clone(), move |_| {
            // SAFETY: the host addresses this memory, and no kernel has it until the gate opens.
            let bytes =
                unsafe { std::slice::from_raw_parts_mut(memory.as_raw().cast::<u8>(), BYTES) };
            let (header, records) = bytes.split_at_mut(HEADER);
            let used = std::mem::take(&mut bytemuck::cast_slice_mut::<u8, u32>(header)[0]);
            let records = &mut records[..(used as usize & !3).min(BYTES - HEADER)];
            let (formats, mut rest) = (queued.try_recv().unwrap_or_default(), &*records);
            while let Some((text, is_error)) = formats.next(&mut rest) {
                print(&text, is_error);
            }
            bytemuck::cast_slice_mut(records).fill(UNWRITTEN);
            // It fails only in a forked child, which has no such thread.
            let _ = gate.store(0, StoreOrder::Release);
            0
        })?;
        Ok(Self {
            address,
            expected,
            listener,
        })
    }

    pub(crate) fn address(&self) -> u64 {
        self.address
    }

    /// The signal for the two barriers, which the caller now puts behind a kernel with these formats.
    pub(crate) fn gate_for(&self, formats: &Arc<Formats>) -> Signal {
        // The thread lives as long as this.
        let _ = self.expected.send(formats.clone());
        self.listener.signal.clone()
    }
}
