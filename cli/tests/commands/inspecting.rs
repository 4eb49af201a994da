use std::fs;

use kernarg_harness::{Outcome, cases};
use serde_json::{Value, json};

use crate::{fails, kernarg, sample, scratch, stdout};

cases![
    table_shows_target_resources_and_arguments,
    json_shows_every_part_and_hidden_argument,
    archive_is_filtered_by_target_and_read_past_a_damaged_member,
    library_of_any_size_with_no_device_code_is_said_to_have_none,
    language_can_be_named,
    bad_file_is_an_error_that_names_it,
    cache_is_shown_and_cleared_without_touching_other_files,
];

fn table_shows_target_resources_and_arguments() -> Outcome {
    let table = stdout(&mut kernarg(&[&"inspect", &sample("gfx90a.v5.co")]))?;
    for line in [
        "AMDGPU code object v5 for gfx90a:xnack-",
        "kernel mixed",
        "128 bytes shared",
        "16    16  value    float3  v",
    ] {
        assert!(table.contains(line), "{table}");
    }
    Ok(())
}

fn json_shows_every_part_and_hidden_argument() -> Outcome {
    let inspect = |name| -> Outcome<Value> {
        Ok(serde_json::from_str(&stdout(&mut kernarg(&[
            &"inspect",
            &"--json",
            &sample(name),
        ]))?)?)
    };
    let cubin = &inspect("zstd.fatbin")?["images"][0]["parts"][2];
    assert_eq!(
        (&cubin["kind"], &cubin["targets"]),
        (&json!("cubin"), &json!(["sm_100f"]))
    );
    let scale = &inspect("compressed.bundle")?["images"][1]["kernels"][0];
    assert_eq!(
        scale["arguments"][1],
        json!({"name": "data", "type": "float*", "kind": "pointer", "offset": 8, "size": 8, "align": null})
    );
    assert_eq!(
        scale["hidden_arguments"][0],
        json!({"kind": "hidden_block_count_x", "offset": 16, "size": 4})
    );
    Ok(())
}

fn archive_is_filtered_by_target_and_read_past_a_damaged_member() -> Outcome {
    let folder = scratch()?;
    let path = folder.path().join("libk.a");
    let mut archive = b"!<arch>\n".to_vec();
    for (name, len) in [("sm_75.cubin", 2000), ("zstd.fatbin", usize::MAX)] {
        let mut data = fs::read(sample(name))?;
        data.truncate(len);
        archive.extend(
            format!("{name:48}{:<10}`\n", data.len())
                .bytes()
                .chain(data),
        );
    }
    fs::write(&path, archive)?;
    let mut command = kernarg(&[&"inspect", &"--json", &"-t", &"sm_90", &path]);
    fails(&mut command, "entry `sm_75.cubin`: cubin: truncated")?;
    let listed: Value = serde_json::from_slice(&command.output()?.stdout)?;
    let image = &listed["images"][0];
    assert_eq!(
        (&image["module"], &image["targets"]),
        (&json!("zstd.fatbin#2"), &json!(["sm_90"]))
    );
    Ok(())
}

fn library_of_any_size_with_no_device_code_is_said_to_have_none() -> Outcome {
    let folder = scratch()?;
    let path = folder.path().join("libhost.a");
    let size = 2 * kernarg_formats::limits::MAX_SIZE as u64;
    fs::write(&path, format!("!<arch>\n{:48}{size:<10}`\n", "zeros"))?;
    fs::File::options()
        .write(true)
        .open(&path)?
        .set_len(68 + size)?;
    let output = kernarg(&[&"inspect", &path]).output()?;
    assert!(output.status.success() && output.stderr.is_empty());
    assert!(output.stdout.ends_with(b"libhost.a: no device code\n"));
    Ok(())
}

fn language_can_be_named() -> Outcome {
    let table = stdout(&mut kernarg(&[
        &"inspect",
        &"-x",
        &"hip",
        &sample("scale.cu"),
    ]))?;
    assert!(table.contains("scale.cu: HIP"), "{table}");
    Ok(())
}

fn bad_file_is_an_error_that_names_it() -> Outcome {
    let folder = scratch()?;
    let path = folder.path().join("cut.cubin");
    fails(&mut kernarg(&[&"inspect", &path]), "cannot read")?;
    fs::write(&path, &fs::read(sample("sm_75.cubin"))?[..2000])?;
    fails(
        &mut kernarg(&[&"inspect", &path]),
        "cut.cubin: cubin: truncated",
    )?;
    fs::File::create(&path)?.set_len(kernarg_formats::limits::MAX_SIZE as u64 + 1)?;
    fails(&mut kernarg(&[&"inspect", &path]), "past the limit")
}

fn cache_is_shown_and_cleared_without_touching_other_files() -> Outcome {
    let root = scratch()?;
    let cache = |action: &str| {
        let mut command = kernarg(&[&"cache", &action, &"--json"]);
        command
            .env("KERNARG_CACHE_DIR", root.path())
            .env("KERNARG_CACHE_SIZE", "1.5 MiB")
            .env_remove("KERNARG_CACHE");
        command
    };
    let folder = root.path().join("modules");
    let holds = |action, entries: u32, bytes: u32| -> Outcome {
        let report: Value = serde_json::from_str(&stdout(&mut cache(action))?)?;
        assert_eq!(
            report,
            json!({"enabled": true, "folder": folder, "entries": entries, "bytes": bytes, "limit": 3 << 19})
        );
        Ok(())
    };
    holds("show", 0, 0)?;
    fs::create_dir(&folder)?;
    for name in ["0.entry", "0.1.partial", "notes.txt"] {
        fs::write(folder.join(name), "12345")?;
    }
    holds("show", 1, 10)?;
    holds("clear", 0, 0)?;
    assert!(folder.join("notes.txt").exists());
    fails(
        cache("show").env("KERNARG_CACHE_SIZE", "lots"),
        "KERNARG_CACHE_SIZE is `lots`",
    )?;
    assert!(stdout(cache("show").env("KERNARG_CACHE", "OFF"))?.contains("\"enabled\": false"));
    Ok(())
}
