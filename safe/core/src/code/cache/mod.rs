//! Compiled modules, kept on disk between runs.
//!
//! An entry is one file: a magic string, a checksum, the key's length, the whole key, and the
//! module. The key is compared in full, so a clash of file names is only a miss. Entries appear by
//! rename, and are neither locked nor synced: whatever a crash leaves fails the checksum.

#[cfg(test)]
mod tests;
mod turn;

use std::env;
use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use kernarg_hal::{Error, Result, error};

/// Raise the number when the code that was built for a key must no longer be used.
const MAGIC: &[u8; 16] = b"kernarg cache 2\n";
const HEADER_SIZE: usize = MAGIC.len() + 16;
const DEFAULT_LIMIT: u64 = 1 << 30;
const ENTRY: &str = "entry";
const PARTIAL: &str = "partial";
/// A partial file of this age was left by a process that died.
const ABANDONED: Duration = Duration::from_secs(600);

/// The disk cache that spares [`Device::load`](crate::Device::load) from compiling twice, and
/// keeps the winners of [`Queue::tune`](crate::Queue::tune).
///
/// Loading uses it unasked; this type is for looking at it and emptying it.
///
/// | Variable | Meaning |
/// |---|---|
/// | `KERNARG_CACHE=off` | Nothing is read or written. |
/// | `KERNARG_CACHE_DIR` | Where it lies, in place of `kernarg` in the user's cache folder. |
/// | `KERNARG_CACHE_SIZE` | The most it holds, such as `200M`. The default is `1G`. |
///
/// ```
/// if let Some(cache) = kernarg::Cache::from_env()? {
///     println!("{} may grow to {} bytes", cache.folder().display(), cache.limit());
/// }
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
    limit: u64,
}

/// What a [`Cache`] holds.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct CacheUsage {
    /// The number of modules and of winners.
    pub entries: usize,
    /// Their size on disk.
    pub bytes: u64,
}

impl Cache {
    /// The cache that the environment asks for: `None` if it is off, or the user has no home.
    ///
    /// A variable that cannot be understood is an error here. Loading then goes without a cache.
    pub fn from_env() -> Result<Option<Self>> {
        let text =
            |name| variable(name).map(|value| value.to_string_lossy().trim().to_ascii_lowercase());
        match text("KERNARG_CACHE").as_deref() {
            None | Some("on" | "1" | "true" | "yes") => {}
            Some("off" | "0" | "false" | "no") => return Ok(None),
            Some(other) => {
                return Err(error!(
                    InvalidArgument,
                    "KERNARG_CACHE is `{other}`; it takes `on` or `off`"
                ));
            }
        }
        let limit =
            text("KERNARG_CACHE_SIZE").map_or(Ok(DEFAULT_LIMIT), |size| parse_size(&size))?;
        let root = variable("KERNARG_CACHE_DIR")
            .map(PathBuf::from)
            .or_else(|| Some(user_folder()?.join("kernarg")));
        // A folder of our own making is private whatever its parent allows.
        Ok(root.map(|root| Self {
            folder: root.join("modules"),
            limit,
        }))
    }

    /// The folder that holds the entries. It is made when the first one is stored.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The size in bytes past which the entries that were used longest ago are removed.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Counts what is there now.
    pub fn usage(&self) -> Result<CacheUsage> {
        let files = self.files().map_err(|cause| self.failed("read", &cause))?;
        Ok(CacheUsage {
            entries: files.iter().filter(|file| !file.partial).count(),
            bytes: files.iter().map(|file| file.size).sum(),
        })
    }

    /// Removes every entry. Other processes may be using the cache meanwhile.
    pub fn clear(&self) -> Result<()> {
        let remove_all = |files: Vec<Listed>| files.iter().try_for_each(Listed::remove);
        self.files()
            .and_then(remove_all)
            .map_err(|cause| self.failed("clear", &cause))
    }

    fn failed(&self, verb: &str, cause: &io::Error) -> Error {
        error!(
            Io,
            "cannot {verb} the cache in {}: {cause}",
            self.folder.display()
        )
    }

    /// What this user stored under `key`, if it is whole.
    pub(crate) fn get(&self, key: &[u8]) -> Option<Vec<u8>> {
        let mut file = private::options().read(true).open(self.path(key)).ok()?;
        let metadata = file.metadata().ok()?;
        if !metadata.is_file() || !private::is_ours(&metadata) || metadata.len() > self.limit {
            return None;
        }
        let mut entry = Vec::new();
        file.read_to_end(&mut entry).ok()?;
        let (header, body) = entry.split_at_checked(HEADER_SIZE)?;
        let module = body.strip_prefix(key)?;
        if header != self::header(key, module) {
            return None;
        }
        // Only the order of eviction depends on this, and a read-only cache still serves.
        let _ = file.set_modified(SystemTime::now());
        entry.drain(..HEADER_SIZE + key.len());
        Some(entry)
    }

    /// Whether entries can be stored, which saves asking the driver for one that cannot be.
    pub(crate) fn prepare(&self) -> io::Result<()> {
        private::folder(DirBuilder::new().recursive(true)).create(&self.folder)?;
        if private::is_ours(&fs::metadata(&self.folder)?) {
            Ok(())
        } else {
            Err(io::Error::other("other users can write to the folder"))
        }
    }

    pub(crate) fn put(&self, key: &[u8], module: &[u8]) -> io::Result<()> {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        if (HEADER_SIZE + key.len() + module.len()) as u64 > self.limit {
            return self.evict();
        }
        let path = self.path(key);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let nanos = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .subsec_nanos();
        let partial =
            path.with_extension(format!("{}-{serial}-{nanos}.{PARTIAL}", std::process::id()));
        let file = private::options()
            .write(true)
            .create_new(true)
            .open(&partial)?;
        let write = |mut file: File| {
            [&header(key, module), key, module]
                .iter()
                .try_for_each(|part| file.write_all(part))
        };
        if let Err(cause) = write(file).and_then(|()| fs::rename(&partial, &path)) {
            let _ = fs::remove_file(&partial);
            return Err(cause);
        }
        self.evict()
    }

    fn evict(&self) -> io::Result<()> {
        let mut files = self.files()?;
        files.sort_unstable_by_key(|file| std::cmp::Reverse(file.used));
        let mut total = 0u64;
        for file in files {
            total = total.saturating_add(file.size);
            if total > self.limit
                || file.partial && file.used.elapsed().is_ok_and(|age| age > ABANDONED)
            {
                file.remove()?;
            }
        }
        Ok(())
    }

    fn path(&self, key: &[u8]) -> PathBuf {
        self.folder.join(format!("{:016x}.{ENTRY}", hash(key)))
    }

    /// The files that the cache made, and no others.
    fn files(&self) -> io::Result<Vec<Listed>> {
        let listing = match fs::read_dir(&self.folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing?,
        };
        let describe = |entry: fs::DirEntry| {
            let (path, metadata) = (
                entry.path(),
                entry.metadata().ok().filter(Metadata::is_file)?,
            );
            let extension = path
                .extension()
                .filter(|found| *found == ENTRY || *found == PARTIAL)?;
            Some(Listed {
                partial: extension == PARTIAL,
                size: metadata.len(),
                used: metadata.modified().ok()?,
                path,
            })
        };
        Ok(listing.flatten().filter_map(describe).collect())
    }
}

struct Listed {
    path: PathBuf,
    size: u64,
    used: SystemTime,
    partial: bool,
}

impl Listed {
    fn remove(&self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

fn header(key: &[u8], module: &[u8]) -> Vec<u8> {
    [
        &MAGIC[..],
        &hash(module).to_le_bytes(),
        &(key.len() as u64).to_le_bytes(),
    ]
    .concat()
}

/// Should another release of Rust change this function, old entries merely miss.
fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn user_folder() -> Option<PathBuf> {
    let absolute = |name| {
        variable(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    if cfg!(windows) {
        return absolute("LOCALAPPDATA");
    }
    let in_home = if cfg!(target_os = "macos") {
        "Library/Caches"
    } else {
        ".cache"
    };
    absolute("XDG_CACHE_HOME").or_else(|| {
        Some(
            env::home_dir()
                .filter(|home| home.is_absolute())?
                .join(in_home),
        )
    })
}

fn parse_size(text: &str) -> Result<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('b').trim_end_matches('i');
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|known| *known == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * (1u64 << (10 * power)) as f64) as u64)
        }
        _ => Err(error!(
            InvalidArgument,
            "KERNARG_CACHE_SIZE is `{text}`; it takes a size such as 500M or 2G"
        )),
    }
}

/// An entry is machine code that this process will run, so only this user may have written it.
#[cfg(unix)]
mod private {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};

    use super::{DirBuilder, File, Metadata, OpenOptions, io};

    pub(super) fn options() -> OpenOptions {
        let mut options = OpenOptions::new();
        options
            .mode(0o600)
            .custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK);
        options
    }

    pub(super) fn folder(builder: &mut DirBuilder) -> &mut DirBuilder {
        builder.mode(0o700)
    }

    pub(super) fn is_ours(metadata: &Metadata) -> bool {
        // SAFETY: `geteuid` has no preconditions.
        metadata.uid() == unsafe { libc::geteuid() } && metadata.mode() & 0o022 == 0
    }

    /// Whether `file` could be locked, and was not removed by the last to lock it.
    pub(super) fn try_lock(file: &File) -> io::Result<bool> {
        // SAFETY: the descriptor is open.
        if unsafe { libc::flock(file.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) } == 0 {
            return Ok(file.metadata()?.nlink() > 0);
        }
        match io::Error::last_os_error() {
            error if error.kind() == io::ErrorKind::WouldBlock => Ok(false),
            error => Err(error),
        }
    }
}

/// Files inherit the access list of the user's own folder.
#[cfg(not(unix))]
mod private {
    use super::{DirBuilder, File, Metadata, OpenOptions, io};

    pub(super) fn options() -> OpenOptions {
        OpenOptions::new()
    }

    pub(super) fn folder(builder: &mut DirBuilder) -> &mut DirBuilder {
        builder
    }

    pub(super) fn is_ours(_: &Metadata) -> bool {
        true
    }

    /// Processes take no turns here.
    pub(super) fn try_lock(_: &File) -> io::Result<bool> {
        Ok(true)
    }
}
