//! `kernarg info`.

use std::io::{self, Write};

use kernarg::{Device, DeviceKind};
use serde_json::{Value, json};

use crate::{Result, printable};

/// List the devices and their properties
#[derive(clap::Args)]
pub(crate) struct Info {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Info {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let devices = Device::all()?;
        let best = Device::best()?;
        let described = (0usize..).zip(&devices).map(|(index, device)| {
            let mut described = describe(device);
            described["index"] = Value::from(index);
            described["default"] = (*device == best).into();
            described
        });
        if self.json {
            return Ok(writeln!(out, "{:#}", described.collect::<Value>())?);
        }
        for device in described {
            print(&device, out)?;
        }
        Ok(())
    }
}

pub(crate) fn describe(device: &Device) -> Value {
    let p = device.properties();
    json!({
        "name": p.name,
        "runtime": p.runtime.name(),
        "kind": match p.kind {
            DeviceKind::Gpu => "gpu",
            DeviceKind::Cpu => "cpu",
            DeviceKind::Simulator => "simulator",
            _ => "accelerator",
        },
        "integrated": p.integrated,
        "vendor": p.vendor,
        "architecture": p.architecture,
        "driver_version": p.driver_version,
        "uuid": p.uuid.map(uuid),
        "pci_address": p.pci_address.map(|address| address.to_string()),
        "compute_units": p.compute_units,
        "subgroup_size": p.subgroup_size,
        "memory_bytes": p.memory,
        "max_buffer_bytes": p.max_buffer,
        "max_shared_memory_bytes": p.max_shared_memory,
        "max_group_items": p.max_group_items,
        "max_group_size": p.max_group_size,
        "max_groups": p.max_groups,
        "f64": p.f64,
        "atomics_64": p.atomics_64,
        "pointers": p.pointers,
        "shared_buffers": p.shared_buffers,
    })
}

/// Prints what [`describe`] gave, so that the two forms cannot differ.
fn print(device: &Value, out: &mut dyn Write) -> io::Result<()> {
    const HEADING: [&str; 3] = ["index", "name", "default"];
    let [index, name, default] = HEADING.map(|key| &device[key]);
    let gap = if index == 0 { "" } else { "\n" };
    let default = if default == true { " (default)" } else { "" };
    writeln!(out, "{gap}{index}: {}{default}", text(name))?;
    for (key, value) in device.as_object().into_iter().flatten() {
        if HEADING.contains(&key.as_str()) || value.is_null() {
            continue;
        }
        let (key, value) = match (key.strip_suffix("_bytes"), value.as_u64()) {
            (Some(key), Some(bytes)) => (key, size(bytes)),
            _ => (key.as_str(), text(value)),
        };
        writeln!(out, "  {:19}{value}", key.replace('_', " "))?;
    }
    Ok(())
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.to_owned(),
        Value::Array(axes) => axes.iter().map(text).collect::<Vec<_>>().join(" x "),
        other => other.to_string(),
    }
}

fn size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog2() / 10).min(4);
    let number = format!("{:.1}", bytes as f64 / 1024f64.powi(power as i32));
    let unit = ["B", "KiB", "MiB", "GiB", "TiB"][power as usize];
    format!("{} {unit}", number.trim_end_matches(".0"))
}

fn uuid(bytes: [u8; 16]) -> String {
    let hex = format!("{:032x}", u128::from_be_bytes(bytes));
    [
        &hex[..8],
        &hex[8..12],
        &hex[12..16],
        &hex[16..20],
        &hex[20..],
    ]
    .join("-")
}
