//! Lists every type, member and constant for the ABI tests. The list holds names alone: the
//! numbers come from rustc on one side and from the C compiler on the other.

use super::{NOTICE, syntax};
use crate::model::{Api, Kind, Record, Value};
use crate::outline::Outline;
use crate::output::Files;
use crate::parse::BIT_FIELDS;
use crate::vendors::Library;

pub fn abi_list(library: &Library, api: &Api, outline: &Outline) -> Files {
    let quoted = |words: Vec<String>| words.iter().map(|w| format!("{w:?}")).collect::<Vec<_>>();
    let folders = quoted(
        library
            .packages
            .iter()
            .map(|p| p.pinned_include())
            .collect(),
    );
    let macros = library
        .views
        .last()
        .into_iter()
        .copied()
        .flatten()
        .map(|m| format!("#define {m}"));
    let source = quoted(
        macros
            .chain(library.includes().lines().map(str::to_owned))
            .collect(),
    );
    let mut text = format!("{NOTICE}\nuse {}::*;\n\nabi! {{\n", library.module);
    text += &syntax::list("folders [", &folders, "]", 4);
    text += &syntax::list("source [", &source, "]", 4);

    let (mut records, mut enums) = (String::new(), String::new());
    let (mut aliases, mut constants, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for item in &api.items {
        let name = &item.name;
        match &item.kind {
            _ if !item.is_in_header(name) => {}
            Kind::Record(record) if record.parent.is_none() => {
                let keyword = if outline.is_tag(name) { "struct " } else { "" };
                let open = format!("{name} {keyword:?} [");
                records += &syntax::list(&open, &members(api, record), "]", 8);
            }
            Kind::Enum(e) => {
                let keyword = if outline.is_tag(name) { "enum " } else { "" };
                let values: Vec<_> = e
                    .values
                    .iter()
                    .map(|v| v.0.clone())
                    .filter(|v| item.is_in_header(v))
                    .collect();
                enums += &syntax::list(&format!("{name} {keyword:?} ["), &values, "]", 8);
            }
            Kind::Alias(_) => aliases.push(name.clone()),
            Kind::Constant(_, Value::Integer(_)) => constants.push(name.clone()),
            Kind::Constant(_, Value::Text(_)) => texts.push(name.clone()),
            _ => {}
        }
    }
    text += &format!("    records {{\n{records}    }}\n    enums {{\n{enums}    }}\n");
    for (label, names) in [
        ("aliases", aliases),
        ("constants", constants),
        ("texts", texts),
    ] {
        text += &syntax::list(&format!("{label} ["), &names, "]", 4);
    }
    Files::from([("mod.rs".to_owned(), text + "}\n")])
}

/// The path of each member of `record`, with those of the nameless records inside it.
fn members(api: &Api, record: &Record) -> Vec<String> {
    let mut paths = Vec::new();
    for field in record
        .fields
        .iter()
        .filter(|field| field.name != BIT_FIELDS)
    {
        paths.push(field.name.clone());
        if let Some(Kind::Record(inner)) =
            field.ty.name().and_then(|name| Some(&api.get(name)?.kind))
            && inner.parent.is_some()
        {
            paths.extend(
                members(api, inner)
                    .iter()
                    .map(|path| format!("{}.{path}", field.name)),
            );
        }
    }
    paths
}
