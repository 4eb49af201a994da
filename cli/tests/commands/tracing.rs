use std::fs;

use kernarg::{Runtime, TraceRange};
use kernarg_harness::{Child, Outcome, cases, roles};
use serde_json::{Value, json};

use crate::{fails, kernarg, scratch, stdout};

roles![traced];

cases![
    trace_of_a_program_is_summed_up,
    times_are_added_and_a_short_file_is_read,
    file_that_is_no_trace_is_an_error_that_says_why,
];

const START: &str = r#"[{"name":"process_name","ph":"M","args":{"name":"p","kernarg":"0.1.0"}}"#;

fn traced() -> Outcome {
    let queue = Runtime::Cpu.devices()?[0].queue()?;
    let _range = TraceRange::new("set\x1b[2Jup");
    (0..3).try_for_each(|_| queue.zeros::<u32>(1000).map(drop))?;
    Ok(())
}

fn trace_of_a_program_is_summed_up() -> Outcome {
    let folder = scratch()?;
    let path = folder.path().join("trace.json");
    Child::new("traced").env("KERNARG_TRACE", &path).run()?;
    let text = stdout(&mut kernarg(&[&"trace", &path]))?;
    for part in ["(cpu)\n", " 3 ", "12000  fill\n", "  set\u{FFFD}[2Jup\n"] {
        assert!(text.contains(part), "{text}");
    }
    Ok(())
}

fn times_are_added_and_a_short_file_is_read() -> Outcome {
    let events = r#",
        {"name":"thread_name","ph":"M","tid":1,"args":{"device":"card"}},
        {"name":"step","ph":"B","tid":2,"ts":10},
        {"name":"short","ph":"X","tid":1,"cat":"launch","ts":11,"dur":3},
        {"name":"long","ph":"X","tid":1,"cat":"launch","ts":20,"dur":2.5,"args":{"ranges":["step"]}},
        {"name":"long","ph":"X","tid":1,"cat":"launch","ts":28,"dur":2,"args":{"ranges":["step"]}},
        {"name":"lost","ph":"i","tid":1,"ts":29},
        {"name":"lo"#;
    let folder = scratch()?;
    let path = folder.path().join("trace.json");
    fs::write(&path, format!("{START}{events}"))?;
    let output = kernarg(&[&"trace", &path, &"--json"]).output()?;
    assert!(String::from_utf8(output.stderr)?.contains("cut short at line 8"));
    let sums: Value = serde_json::from_slice(&output.stdout)?;
    let (long, step) = (&sums["tables"]["card"][0], &sums["tables"]["ranges"][0]);
    assert_eq!(
        json!([long["name"], long["count"], long["time_us"]]),
        json!(["long", 2, 4.5])
    );
    assert_eq!(
        json!([step["time_us"], step["on_devices_us"]]),
        json!([20.0, 4.5])
    );
    assert_eq!(sums["untimed_commands"], 1);
    Ok(())
}

fn file_that_is_no_trace_is_an_error_that_says_why() -> Outcome {
    let folder = scratch()?;
    let path = folder.path().join("trace.json");
    fails(&mut kernarg(&[&"trace", &path]), "cannot read")?;
    fails(&mut kernarg(&[&"trace", &folder.path()]), "cannot read")?;
    for (text, cause) in [
        ("", "holds no event"),
        ("a,b\n1,2\n", "not plain JSON"),
        ("{}", "an array of events"),
        ("[1]", "kernarg's mark"),
        (&format!("{START},?]"), "damaged"),
        (
            &format!(r#"{START},{{"name":"a","ph":"X","tid":1,"ts":"1"}}]"#),
            "no valid `ts`",
        ),
    ] {
        fs::write(&path, text)?;
        fails(&mut kernarg(&[&"trace", &path]), cause)?;
    }
    Ok(())
}
