//! The disk cache, as separate processes meet it.

use std::fs::{self, Permissions};
use std::hash::{DefaultHasher, Hasher};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use kernarg::{Code, Device, Runtime};
use kernarg_tests::{Child, Outcome, arguments, cases, each_device, roles, skip};

use crate::{dialects, result_of, source, supported, writing};

roles![load];

const SUM: &str = "BASE + VALUE";

cases![each_device =>
    second_process_hits_until_an_input_changes,
    damaged_entry_is_compiled_again,
    cache_that_is_off_or_unusable_only_costs_a_compile,
    racing_and_killed_processes_leave_a_sound_cache,
    pocl_is_neither_asked_for_a_binary_nor_given_one,
    compiler_is_not_run_for_a_hit_but_a_new_one_is,
];

/// Loads and runs a kernel that writes `BASE` from `base.h` plus each given value, and prints that.
fn load() -> Outcome {
    let device = Device::best()?;
    let [folder, values @ ..] = &arguments()[..] else {
        panic!("no folder")
    };
    let text = format!("#include \"base.h\"\n{}", writing(SUM));
    let code = dialects(Code::opencl_c(&text), Code::cuda_c(&text)).include_dir(folder);
    for value in values {
        println!(
            "{}",
            result_of(&device, &code.clone().define("VALUE", value))?
        );
    }
    Ok(())
}

struct Scene<'a> {
    device: &'a Device,
    root: tempfile::TempDir,
}

impl<'a> Scene<'a> {
    fn new(device: &'a Device) -> Outcome<Self> {
        supported(device, &source(""))?;
        let root = crate::tools::folder_with(&[("base.h", &"#define BASE 10")])?;
        Ok(Self { device, root })
    }

    fn folder(&self) -> PathBuf {
        self.root.path().join("cache/modules")
    }

    fn child(&self, values: &[i32]) -> Outcome<Child> {
        let child = kernarg_tests::child_on(self.device, "load")?.arg(self.root.path());
        let child = child
            .env("KERNARG_CACHE_DIR", self.root.path().join("cache"))
            .env_remove("KERNARG_CACHE")
            .env_remove("KERNARG_CACHE_SIZE");
        Ok(values
            .iter()
            .fold(child, |child, value| child.arg(value.to_string())))
    }

    /// The path and inode of each entry for our kernel, which leaves out those of a back end's own.
    /// One that is written again has another inode.
    fn entries(&self) -> Outcome<Vec<(PathBuf, u64)>> {
        let mut entries = Vec::new();
        for file in fs::read_dir(self.folder())? {
            let path = file?.path();
            if path
                .extension()
                .is_some_and(|extension| extension == "entry")
                && String::from_utf8_lossy(&fs::read(&path)?).contains(SUM)
            {
                entries.push((path.clone(), fs::metadata(path)?.ino()));
            }
        }
        entries.sort();
        Ok(entries)
    }
}

fn second_process_hits_until_an_input_changes(device: &Device) -> Outcome {
    let scene = Scene::new(device)?;
    assert_eq!(scene.child(&[1])?.run()?, "11\n");
    let first = scene.entries()?;
    assert_eq!(first.len(), 1);
    assert_eq!(
        [&scene.folder(), &first[0].0].map(|path| fs::metadata(path).unwrap().mode() & 0o777),
        [0o700, 0o600]
    );

    assert_eq!(scene.child(&[1, 2])?.run()?, "11\n12\n");
    assert!(scene.entries()?.contains(&first[0]));

    // The same size and the same time: only the content tells.
    let header = scene.root.path().join("base.h");
    let time = fs::metadata(&header)?.modified()?;
    fs::write(&header, "#define BASE 20")?;
    fs::File::open(&header)?.set_modified(time)?;
    assert_eq!(scene.child(&[1])?.run()?, "21\n");
    assert_eq!(scene.entries()?.len(), 3);
    Ok(())
}

fn damaged_entry_is_compiled_again(device: &Device) -> Outcome {
    let scene = Scene::new(device)?;
    scene.child(&[1, 2])?.run()?;
    let before = scene.entries()?;
    // One is cut, and the other becomes a whole entry for the wrong key.
    let whole = fs::read(&before[0].0)?;
    fs::write(&before[0].0, &whole[..whole.len() - 10])?;
    fs::write(&before[1].0, whole)?;
    assert_eq!(scene.child(&[1, 2])?.run()?, "11\n12\n");
    let after = scene.entries()?;
    assert!(after.len() == 2 && after.iter().zip(&before).all(|(new, old)| new.1 != old.1));
    Ok(())
}

fn cache_that_is_off_or_unusable_only_costs_a_compile(device: &Device) -> Outcome {
    let scene = Scene::new(device)?;
    assert_eq!(
        scene.child(&[1])?.env("KERNARG_CACHE", "off").run()?,
        "11\n"
    );
    assert!(!scene.folder().exists());
    // Not even root can make a folder inside a file.
    assert_eq!(
        scene
            .child(&[1])?
            .env("KERNARG_CACHE_DIR", scene.root.path().join("base.h"))
            .run()?,
        "11\n"
    );

    fs::create_dir_all(scene.folder())?;
    fs::set_permissions(scene.folder(), Permissions::from_mode(0o777))?;
    assert_eq!(scene.child(&[1])?.run()?, "11\n");
    assert_eq!(scene.entries()?, []);
    Ok(())
}

fn racing_and_killed_processes_leave_a_sound_cache(device: &Device) -> Outcome {
    let scene = Scene::new(device)?;
    let spawn = || -> Outcome<_> {
        Ok(scene
            .child(&[1, 2])?
            .into_command()
            .stdout(Stdio::null())
            .spawn()?)
    };
    let racers = [spawn()?, spawn()?, spawn()?];
    // The victim dies as the first file appears: an entry half written, or the mark of a turn.
    let start = Instant::now();
    let has_file = || fs::read_dir(scene.folder()).is_ok_and(|mut files| files.next().is_some());
    while !has_file() && start.elapsed() < Duration::from_secs(120) {
        std::thread::sleep(Duration::from_micros(200));
    }
    let [mut victim, survivors @ ..] = racers;
    victim.kill()?;
    victim.wait()?;
    for mut survivor in survivors {
        assert!(survivor.wait()?.success());
    }
    let entries = scene.entries()?;
    assert_eq!(scene.child(&[1, 2])?.run()?, "11\n12\n");
    assert_eq!((entries.len(), scene.entries()?), (2, entries));
    Ok(())
}

fn pocl_is_neither_asked_for_a_binary_nor_given_one(device: &Device) -> Outcome {
    if !(device.as_opencl()).is_ok_and(|context| context.platform().name().starts_with("Portable"))
    {
        return Err(skip("it is not PoCL"));
    }
    let scene = Scene::new(device)?;
    assert_eq!(scene.child(&[1])?.run()?, "11\n");
    let (path, _) = scene.entries()?.remove(0);
    let mut entry = fs::read(&path)?;
    assert!(!String::from_utf8_lossy(&entry).contains("poclbin"));

    // An earlier release stored the driver's binary after the signatures. This one has a hole
    // where its first file should be, as when another process was replacing that.
    let source = "kernel void run(global int *out) { *out = 0; }";
    let context = device.as_opencl()?;
    let program = kernarg::opencl::Program::from_source(context, source, "")?;
    let mut binary = program.binary(&context.devices()[0])?;
    let name = binary.windows(11).position(|text| text == b"/program.bc");
    let name = name.expect("the program's bitcode");
    binary[name - 12..name - 4].fill(0);
    entry.extend(binary);
    let key = u64::from_le_bytes(entry[24..32].try_into()?) as usize;
    let mut checksum = DefaultHasher::new();
    checksum.write(&entry[32 + key..]);
    entry[16..24].copy_from_slice(&checksum.finish().to_le_bytes());
    fs::write(&path, &entry)?;

    assert_eq!(scene.child(&[1])?.run()?, "11\n");
    assert!(fs::read(&path)? == entry, "the entry was not a hit");
    Ok(())
}

fn compiler_is_not_run_for_a_hit_but_a_new_one_is(device: &Device) -> Outcome {
    if device.runtime() != Runtime::Hsa {
        return Err(skip("only HSA's compiler can be a script"));
    }
    let scene = Scene::new(device)?;
    crate::tools::run(scene.root.path(), "clang-19 --version")?;
    let [clang, ran] = ["clang", "clang.ran"].map(|name| scene.root.path().join(name));
    let mut installed = "";
    for (version, compiles) in [("1", true), ("1", false), ("1.1", true)] {
        if std::mem::replace(&mut installed, version) != version {
            fs::write(
                &clang,
                format!("#!/bin/sh\n# {version}\n: > \"$0.ran\"\nexec clang-19 \"$@\"\n"),
            )?;
            fs::set_permissions(&clang, Permissions::from_mode(0o755))?;
        }
        let child = scene.child(&[1])?.env("KERNARG_CLANG", &clang);
        assert_eq!(
            child
                .env("KERNARG_COMGR_LIBRARY", ran.with_extension("absent"))
                .run()?,
            "11\n"
        );
        assert_eq!(fs::remove_file(&ran).is_ok(), compiles);
    }
    Ok(())
}
