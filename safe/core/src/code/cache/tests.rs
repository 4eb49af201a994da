use super::*;

fn cache(limit: u64) -> (tempfile::TempDir, Cache) {
    let root = tempfile::tempdir().unwrap();
    let cache = Cache {
        folder: root.path().join("modules"),
        limit,
    };
    cache.prepare().unwrap();
    (root, cache)
}

fn age(path: &Path, seconds: u64) {
    let file = File::options()
        .append(true)
        .create(true)
        .open(path)
        .unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(seconds))
        .unwrap();
}

#[test]
fn entry_that_is_cut_or_changed_anywhere_is_a_miss() {
    let (_root, cache) = cache(1000);
    cache.put(b"key", b"module").unwrap();
    assert_eq!(cache.get(b"key").unwrap(), b"module");
    let path = cache.path(b"key");
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for damaged in [&whole[..at], &changed] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(cache.get(b"key"), None, "at {at}");
        }
    }
}

#[test]
fn entry_of_another_key_under_the_same_name_is_a_miss() {
    let (_root, cache) = cache(1000);
    cache.put(b"key", b"module").unwrap();
    for other in [&b"ke"[..], b"keym", b"kez"] {
        fs::copy(cache.path(b"key"), cache.path(other)).unwrap();
        assert_eq!(cache.get(other), None);
    }
}

#[test]
fn entries_used_longest_ago_and_abandoned_files_go_first() {
    let size = (HEADER_SIZE + 1 + 100) as u64;
    let (_root, cache) = cache(3 * size);
    for (key, seconds) in [(b"a", 30), (b"b", 20), (b"c", 10)] {
        cache.put(key, &[0; 100]).unwrap();
        age(&cache.path(key), seconds);
    }
    let [live, abandoned] = ["1.partial", "2.partial"].map(|name| cache.folder.join(name));
    age(&live, 1);
    assert!(cache.get(b"a").is_some());
    cache.put(b"d", &[0; 100]).unwrap();
    age(&abandoned, 3600);
    cache.put(b"too large", &[0; 1000]).unwrap();

    assert_eq!(
        [b"a", b"b", b"c", b"d"].map(|key| cache.get(key).is_some()),
        [true, false, true, true]
    );
    assert_eq!(
        cache.usage().unwrap(),
        CacheUsage {
            entries: 3,
            bytes: 3 * size
        }
    );
    assert!(live.exists() && !abandoned.exists());
}

#[test]
fn readers_see_whole_entries_while_others_write_evict_and_clear() {
    let (_root, cache) = cache(30_000);
    let work = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut hits = 0;
        for _ in 0..200 {
            let key = random.u8(..4);
            match (cache.get(&[key]), random.u8(..30)) {
                (_, 0) => cache.clear().unwrap(),
                // A write may lose its file to another thread's `clear`.
                (None, _) => _ = cache.put(&[key], &[key; 9000]),
                (Some(module), _) => {
                    assert!(module == [key; 9000]);
                    hits += 1;
                }
            }
        }
        assert!(hits > 0);
    };
    std::thread::scope(|scope| (0..4).for_each(|seed| _ = scope.spawn(move || work(seed))));
}

#[test]
#[cfg(unix)]
fn entry_that_others_can_write_is_not_trusted() {
    use std::os::unix::fs::PermissionsExt;

    let (_root, cache) = cache(1000);
    cache.put(b"key", b"module").unwrap();
    fs::set_permissions(cache.path(b"key"), fs::Permissions::from_mode(0o660)).unwrap();
    assert_eq!(cache.get(b"key"), None);
}

#[test]
fn sizes_are_read_with_any_usual_suffix() {
    for (text, size) in [
        ("0", 0),
        ("4096", 4096),
        ("2k", 2048),
        ("1.5 mib", 3 << 19),
        ("2gb", 2 << 30),
    ] {
        assert_eq!(parse_size(text).unwrap(), size);
    }
    for wrong in ["-1", "g", "1,5m", "3 parsecs"] {
        assert!(parse_size(wrong).is_err(), "{wrong}");
    }
}
