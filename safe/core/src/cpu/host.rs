//! What the operating system tells about the host.

pub(super) struct Identity {
    pub(super) name: String,
    pub(super) vendor: String,
}

/// The value of the first line `key: value` in a file of Linux's `/proc`.
fn entry(file: &str, key: &str) -> Option<String> {
    let text = std::fs::read_to_string(file).ok()?;
    let mut entries = text.lines().filter_map(|line| line.split_once(':'));
    let (_, value) = entries.find(|(known, _)| known.trim() == key)?;
    Some(value.trim().to_owned())
}

pub(super) fn identity() -> Identity {
    let about = |key, otherwise: &str| entry("/proc/cpuinfo", key).unwrap_or(otherwise.to_owned());
    Identity {
        name: about("model name", "host processor"),
        vendor: about("vendor_id", "unknown"),
    }
}

/// The host's memory in bytes, or where that is not known, the most that can be allocated.
pub(super) fn memory() -> u64 {
    #[cfg(unix)]
    {
        // SAFETY: `sysconf` takes any name.
        let ask = |name| u64::try_from(unsafe { libc::sysconf(name) });
        if let (Ok(pages), Ok(size)) = (ask(libc::_SC_PHYS_PAGES), ask(libc::_SC_PAGESIZE)) {
            return pages.saturating_mul(size);
        }
    }
    windows_memory().map_or(isize::MAX as u64, |[total, _]| total)
}

/// The total and the free bytes, if this is Windows.
fn windows_memory() -> Option<[u64; 2]> {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GlobalMemoryStatusEx(status: &mut [u64; 8]) -> i32;
        }
        let mut status = [64, 0, 0, 0, 0, 0, 0, 0];
        // SAFETY: a `MEMORYSTATUSEX` is eight such words, of which the first starts with its size.
        if unsafe { GlobalMemoryStatusEx(&mut status) } != 0 {
            return Some([status[1], status[2]]);
        }
    }
    None
}

pub(super) fn free_memory() -> Option<u64> {
    if let Some([_, free]) = windows_memory() {
        return Some(free);
    }
    let text = entry("/proc/meminfo", "MemAvailable")?;
    let kibibytes: u64 = text.strip_suffix(" kB")?.parse().ok()?;
    kibibytes.checked_mul(1024)
}
