//! The trace's file: a JSON array in Chrome's trace event format, with one event on each line.
//!
//! Nothing is buffered. Each write replaces the array's closing bracket and ends with a new one, so
//! the file is valid JSON however the process ends.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, process};

use kernarg_hal::sync::lock;

use super::{Detail, Label};

const VARIABLE: &str = "KERNARG_TRACE";
const END: &str = "\n]\n";

pub(super) struct TraceFile {
    path: PathBuf,
    /// The process that writes it. A forked child leaves it alone.
    process: u32,
    /// The time that the trace calls zero.
    origin: Instant,
    next_row: AtomicU64,
    /// The file, and where its closing bracket starts. `None` once a write has failed.
    output: Mutex<Option<(File, u64)>>,
}

/// How an event lies in time.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Lasts(Duration),
    Begins,
    Ends,
    /// It has no known duration.
    Instant,
}

/// Events that are written together.
pub(super) struct Batch<'a> {
    file: &'a TraceFile,
    text: String,
}

impl TraceFile {
    /// The file that the environment asks for, which the first call creates.
    #[inline]
    pub(super) fn get() -> Option<&'static Self> {
        static FILE: OnceLock<Option<TraceFile>> = OnceLock::new();
        FILE.get_or_init(Self::from_env).as_ref()
    }

    fn from_env() -> Option<Self> {
        let mut path = PathBuf::from(env::var_os(VARIABLE).filter(|path| !path.is_empty())?);
        let mut created = create(&path);
        if (created.as_ref()).is_err_and(|cause| cause.kind() == io::ErrorKind::WouldBlock) {
            path = own_path(&path);
            created = create(&path);
        }
        let (mut file, start) = (
            created.map_err(|cause| report(&path, &cause)).ok()?,
            start(),
        );
        let written = file.write_all(format!("{start}{END}").as_bytes());
        written.map_err(|cause| report(&path, &cause)).ok()?;
        Some(Self {
            path,
            process: process::id(),
            origin: Instant::now(),
            next_row: AtomicU64::new(1),
            output: Mutex::new(Some((file, start.len() as u64))),
        })
    }

    pub(super) fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    pub(super) fn batch(&self) -> Batch<'_> {
        Batch {
            file: self,
            text: String::new(),
        }
    }
}

impl Batch<'_> {
    /// Starts a row, and gives its number. A queue's row names its `device`.
    pub(super) fn add_row(&mut self, name: &str, device: Option<&str>) -> u64 {
        let row = self.file.next_row.fetch_add(1, Ordering::Relaxed);
        let mut event = self.event(row, "M", "thread_name");
        let mut args = event.object("args");
        match device {
            Some(device) => args
                .string("name", &format!("{name} on {device}"))
                .string("device", device),
            None => args.string("name", name),
        };
        row
    }

    pub(super) fn add(&mut self, row: u64, phase: Phase, at: Duration, label: &Label) {
        let letter = match phase {
            Phase::Lasts(_) => "X",
            Phase::Begins => "B",
            Phase::Ends => "E",
            Phase::Instant => "i",
        };
        let micros = |time: Duration| time.as_nanos() as f64 / 1e3;
        let mut event = self.event(row, letter, &label.name);
        event.string("cat", label.category).number("ts", micros(at));
        if let Phase::Lasts(duration) = phase {
            event.number("dur", micros(duration));
        }
        let mut args = event.object("args");
        for (key, detail) in &label.details {
            match detail {
                Detail::Count(count) => _ = args.number(key, *count as f64),
                Detail::Names(names) => {
                    let mut list = args.array(key);
                    names.iter().for_each(|name| _ = list.string(name));
                }
                Detail::Sizes(sizes) => {
                    let mut list = args.array(key);
                    sizes.iter().for_each(|&size| _ = list.number(size as f64));
                }
            }
        }
    }

    fn event(&mut self, row: u64, phase: &str, name: &str) -> write_json::Object<'_> {
        self.text.push_str(",\n");
        let mut event = write_json::object(&mut self.text);
        event.string("name", name).string("ph", phase);
        event.number("pid", self.file.process.into());
        event.number("tid", row as f64);
        event
    }

    /// Adds the events to the file. After a failure it keeps what it had, and takes no more.
    pub(super) fn write(mut self) {
        if self.text.is_empty() || process::id() != self.file.process {
            return;
        }
        let mut output = lock(&self.file.output);
        let Some((file, end)) = &mut *output else {
            return;
        };
        let added = self.text.len() as u64;
        self.text.push_str(END);
        match write_at(file, *end, &self.text) {
            Ok(()) => *end += added,
            Err(cause) => {
                report(&self.file.path, &cause);
                let _ = file.set_len(*end).and_then(|()| write_at(file, *end, END));
                // The lock is kept, so that no child replaces what was written.
                std::mem::forget(output.take());
            }
        }
    }
}

fn write_at(file: &mut File, offset: u64, text: &str) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(text.as_bytes())
}

/// The opening bracket and the first event, which names the program and marks the file as kernarg's.
fn start() -> String {
    let program = env::current_exe().unwrap_or_default();
    let program = program.file_name().unwrap_or_default().to_string_lossy();
    let mut text = "[\n".to_owned();
    write_json::object(&mut text)
        .string("name", "process_name")
        .string("ph", "M")
        .number("pid", process::id().into())
        .object("args")
        .string("name", &program)
        .string("kernarg", env!("CARGO_PKG_VERSION"));
    text
}

/// No call of the program's is at fault, so this goes to the standard error.
fn report(path: &Path, cause: &io::Error) {
    let path = path.display();
    let _ = writeln!(
        io::stderr(),
        "kernarg: cannot write the trace to {path}, as {VARIABLE} asks: {cause}"
    );
}

/// `path` with this process's id before its extension.
fn own_path(path: &Path) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{}", process::id()));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Makes an empty file that is this process's alone. `WouldBlock` means that another writes it.
fn create(path: &Path) -> io::Result<File> {
    // Opening a pipe would block, and nothing but a file can be written in place.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let file = open_alone(OpenOptions::new().write(true).create(true), path)?;
    file.set_len(0)?;
    Ok(file)
}

#[cfg(unix)]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    use std::os::fd::AsRawFd;
    let file = options.open(path)?;
    // SAFETY: the descriptor is open.
    let status = unsafe { libc::flock(file.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) };
    match io::Error::last_os_error() {
        cause if status != 0 && cause.kind() == io::ErrorKind::WouldBlock => Err(cause),
        // Some network file systems have no locks, and are written all the same.
        _ => Ok(file),
    }
}

#[cfg(windows)]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = options.share_mode(FILE_SHARE_READ).open(path);
    opened.map_err(|cause| match cause.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => io::ErrorKind::WouldBlock.into(),
        _ => cause,
    })
}
