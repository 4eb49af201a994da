//! `kernarg inspect`.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use kernarg_formats::limits::MAX_SIZE;
use kernarg_formats::{Bundle, Entry, Image, Kernel, Param, ParamKind, Scan, Target};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::compile::NamedLanguage;
use crate::{Result, printable, progress, report};

/// Print a file's targets, kernels, arguments and resource use
#[derive(clap::Args)]
pub(crate) struct Inspect {
    /// A bundle, PTX, cubin, fatbin, code object, SPIR-V, source, or a program, library or archive
    /// that embeds some
    file: PathBuf,
    /// Only the images built for these, such as sm_90 (which covers sm_90a) or gfx90a
    #[arg(
        short,
        long = "target",
        visible_alias = "arch",
        value_name = "TARGET",
        value_delimiter = ','
    )]
    targets: Vec<Target>,
    #[command(flatten)]
    language: NamedLanguage,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let bytes = content(&self.file)
            .map_err(|cause| format!("cannot read {}: {cause}", self.file.display()))?;
        let mut scan = Scan::new((*bytes).as_ref(), &self.file)?;
        if let Some(language) = self.language.named {
            scan = scan.language(language);
        }
        if !self.targets.is_empty() {
            scan = scan.built_for(&self.targets);
        }
        let size = scan.remaining();
        let (bar, mut damaged) = (progress::bar("reading", size)?, 0);
        let first = scan.next();
        if let (Some(Err(error)), 0) = (&first, scan.remaining()) {
            return Err(error.clone().into());
        }
        // One damaged piece of a library does not hide the others.
        let rest = std::iter::from_fn(|| {
            bar.set_position(size.saturating_sub(scan.remaining()));
            scan.next()
        });
        let mut pieces = first.into_iter().chain(rest).filter_map(|piece| {
            damaged += usize::from(piece.is_err());
            piece
                .map_err(|error| bar.suspend(|| report("error", error)))
                .ok()
        });
        let out = &mut io::BufWriter::with_capacity(1 << 16, progress::Beside(&bar, out));
        self.print(&mut pieces, out)?;
        out.flush()?;
        match damaged {
            0 => Ok(()),
            count => Err(format!("{count} of the file's pieces cannot be read").into()),
        }
    }

    fn print(
        &self,
        pieces: &mut dyn Iterator<Item = Bundle>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.json {
            let pieces = Pieces {
                pieces: RefCell::new(pieces),
                others: RefCell::default(),
            };
            serde_json::to_writer_pretty(&mut *out, &pieces)?;
            return writeln!(out);
        }
        let mut is_empty = true;
        for piece in pieces {
            is_empty &= piece.entries().is_empty() && piece.others().is_empty();
            print_bundle(&piece, out)?;
        }
        if is_empty {
            let targets: Vec<_> = self.targets.iter().map(|it| format!(" for {it}")).collect();
            let (file, targets) = (self.file.to_string_lossy(), targets.join(" or"));
            writeln!(out, "{}: no device code{targets}", printable(&file))?;
        }
        Ok(())
    }
}

/// Maps a file, which may so be of any size, or reads a pipe.
fn content(path: &Path) -> io::Result<Box<dyn AsRef<[u8]>>> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        // SAFETY: the map is only read. As for any linker, the file must not change meanwhile.
        return Ok(Box::new(unsafe { memmap2::Mmap::map(&file)? }));
    }
    let mut bytes = Vec::new();
    file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    match bytes.len() {
        ..=MAX_SIZE => Ok(Box::new(bytes)),
        _ => Err(io::Error::other(format!(
            "a pipe is past the limit of {MAX_SIZE} bytes"
        ))),
    }
}

fn print_bundle(bundle: &Bundle, out: &mut dyn Write) -> io::Result<()> {
    for Entry {
        name,
        image,
        linked,
        module,
        ..
    } in bundle.entries()
    {
        let linked = if *linked {
            ", linked with the one above"
        } else {
            ""
        };
        let module = module.as_ref().map(|it| format!(", in module {it}"));
        writeln!(
            out,
            "{}: {image}, {} bytes{}{linked}",
            printable(name),
            image.bytes().len(),
            printable(&module.unwrap_or_default())
        )?;
        if image.parts().is_empty() {
            print_image(image, "  ", out)?;
        }
        for part in image.parts() {
            writeln!(out, "  {part}, {} bytes", part.bytes().len())?;
            print_image(part, "    ", out)?;
        }
    }
    for other in bundle.others() {
        writeln!(
            out,
            "{}",
            printable(&format!(
                "{}: {} bytes; {}",
                other.name,
                other.bytes.len(),
                other.reason
            ))
        )?;
    }
    Ok(())
}

fn print_image(image: &Image, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    for kernel in image.kernels() {
        writeln!(out, "{indent}kernel {}", printable(&kernel.name))?;
        let resources = resources(kernel);
        if !resources.is_empty() {
            writeln!(out, "{indent}  {}", resources.join(", "))?;
        }
        if kernel.params.is_empty() {
            continue;
        }
        let sized = has_layout(kernel);
        let rows = kernel.params.iter().map(|param| {
            let [offset, size] = [param.offset, param.size].map(|number| {
                if sized {
                    number.to_string()
                } else {
                    "-".to_owned()
                }
            });
            let [type_name, name] = [&param.type_name, &param.name]
                .map(|text| printable(text.as_deref().unwrap_or("-")));
            [
                offset,
                size,
                kind_name(param.kind).unwrap_or("-").to_owned(),
                type_name,
                name,
            ]
        });
        let rows: Vec<_> = [["offset", "size", "kind", "type", "name"].map(str::to_owned)]
            .into_iter()
            .chain(rows)
            .collect();
        let width = |column: usize| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
                .min(40)
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(width);
        for [offset, size, kind, type_name, name] in &rows {
            writeln!(
                out,
                "{indent}  {offset:>a$}  {size:>b$}  {kind:c$}  {type_name:d$}  {name}"
            )?;
        }
    }
    for global in image.globals() {
        let class = if global.constant {
            "constant"
        } else {
            "global"
        };
        let size = global
            .size
            .map(|size| format!(", {size} bytes"))
            .unwrap_or_default();
        writeln!(out, "{indent}{class} {}{size}", printable(&global.name))?;
    }
    Ok(())
}

fn has_layout(kernel: &Kernel) -> bool {
    kernel.params.iter().all(|param| param.size > 0)
}

fn resources(kernel: &Kernel) -> Vec<String> {
    let hidden = u32::try_from(kernel.hidden.len())
        .ok()
        .filter(|count| *count > 0);
    let counts = [
        (kernel.registers, "registers"),
        (kernel.scalar_registers, "scalar registers"),
        (kernel.shared_size, "bytes shared"),
        (
            kernel.private_size,
            if kernel.uses_dynamic_stack {
                "or more bytes of stack"
            } else {
                "bytes of stack"
            },
        ),
        (kernel.max_group_size, "items a group at most"),
        (hidden, "hidden arguments"),
    ];
    let counts = counts
        .into_iter()
        .filter_map(|(count, unit)| Some(format!("{} {unit}", count?)));
    counts
        .chain(
            kernel
                .required_group_size
                .map(|[x, y, z]| format!("groups of {x} × {y} × {z}")),
        )
        .collect()
}

fn kind_name(kind: ParamKind) -> Option<&'static str> {
    Some(match kind {
        ParamKind::Unknown => return None,
        ParamKind::Value => "value",
        ParamKind::Pointer => "pointer",
        ParamKind::Shared { .. } => "shared",
        ParamKind::Image => "image",
        ParamKind::Sampler => "sampler",
        _ => "opaque",
    })
}

fn list<T>(items: &[T], each: impl Fn(&T) -> Value) -> Value {
    items.iter().map(each).collect()
}

/// JSON whose lists are made as they are written, since a `Value` takes many times its text's size.
enum Json<'a> {
    Value(Value),
    Object(Vec<(&'static str, Self)>),
    List(usize, Box<dyn Fn(usize) -> Self + 'a>),
}

impl<'a> Json<'a> {
    fn list<T>(items: &'a [T], each: fn(&'a T) -> Self) -> Self {
        Self::List(items.len(), Box::new(move |index| each(&items[index])))
    }

    fn of(value: impl Into<Value>) -> Self {
        Self::Value(value.into())
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => value.serialize(out),
            Self::Object(fields) => out.collect_map(fields.iter().map(|(key, value)| (key, value))),
            Self::List(len, item) => out.collect_seq((0..*len).map(item)),
        }
    }
}

/// The JSON of a whole file, whose pieces are read as it is written.
struct Pieces<'a> {
    pieces: RefCell<&'a mut dyn Iterator<Item = Bundle>>,
    others: RefCell<Vec<Value>>,
}

/// The list of their images. Writing it also collects the other entries.
struct Images<'a, 'b>(&'a Pieces<'b>);

impl Serialize for Pieces<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("images", &Images(self))?;
        map.serialize_entry("others", &self.others)?;
        map.end()
    }
}

impl Serialize for Images<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let mut list = out.serialize_seq(None)?;
        for piece in &mut **self.0.pieces.borrow_mut() {
            for entry in piece.entries() {
                let mut fields = image_fields(&entry.image);
                fields.push(("name", Json::of(entry.name.as_str())));
                fields.push(("linked", Json::of(entry.linked)));
                fields.push(("module", Json::of(entry.module.as_deref())));
                list.serialize_element(&Json::Object(fields))?;
            }
            self.0
                .others
                .borrow_mut()
                .extend(piece.others().iter().map(|other| {
                    let reason = other.reason.to_string();
                    json!({ "name": other.name, "size": other.bytes.len(), "reason": reason })
                }));
        }
        list.end()
    }
}

fn image_fields(image: &Image) -> Vec<(&'static str, Json<'_>)> {
    let targets = list(image.targets(), |target| json!(target.to_string()));
    let version = image.version().map(|version| version.to_string());
    let kernels = Json::list(image.kernels(), |kernel| Json::of(kernel_json(kernel)));
    let globals = Json::list(image.globals(), |global| {
        Json::of(json!({ "name": global.name, "size": global.size, "constant": global.constant }))
    });
    let parts = Json::list(image.parts(), |part| Json::Object(image_fields(part)));
    vec![
        ("kind", Json::of(image.kind().to_string())),
        ("targets", Json::of(targets)),
        ("version", Json::of(version)),
        ("size", Json::of(image.bytes().len())),
        ("relocatable", Json::of(image.is_relocatable())),
        ("kernels", kernels),
        ("globals", globals),
        ("parts", parts),
    ]
}

fn kernel_json(kernel: &Kernel) -> Value {
    let sized = has_layout(kernel);
    let argument = |param: &Param| {
        json!({
            "name": param.name,
            "type": param.type_name,
            "kind": kind_name(param.kind),
            "offset": sized.then_some(param.offset),
            "size": sized.then_some(param.size),
            "align": param.align,
        })
    };
    json!({
        "name": kernel.name,
        "arguments": list(&kernel.params, argument),
        "hidden_arguments": list(&kernel.hidden, |param| json!({ "kind": param.kind.to_string(), "offset": param.offset, "size": param.size })),
        "kernarg_size": sized.then_some(kernel.kernarg_size),
        "registers": kernel.registers,
        "scalar_registers": kernel.scalar_registers,
        "shared_size": kernel.shared_size,
        "private_size": kernel.private_size,
        "uses_dynamic_stack": kernel.uses_dynamic_stack,
        "wavefront_size": kernel.wavefront_size,
        "max_group_size": kernel.max_group_size,
        "required_group_size": kernel.required_group_size,
    })
}
