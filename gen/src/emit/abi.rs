//! Lists every type, member and constant for the ABI tests. The list holds names alone: the
//! numbers come from rustc on one side and from the C compiler on the other.

use super::{NOTICE, syntax};
use crate::headers::Package;
use crate::model::{Api, Item, Kind, Record, Value};
use crate::outline::Outline;
use crate::output::Files;
use crate::parse::BIT_FIELDS;
use crate::vendors::Library;

/// One list, and a second of what a later release adds.
pub fn abi_lists(library: &Library, api: &Api, outline: &Outline) -> Files {
    let list = |packages, is_listed| list(library, api, outline, packages, is_listed);
    let mut files = Files::from([(
        "mod.rs".to_owned(),
        list(library.packages, Item::is_in_header),
    )]);
    if let Some(later) = &library.later {
        files.insert(
            "later.rs".to_owned(),
            list(std::slice::from_ref(later), Item::is_in_later_header),
        );
    }
    files
}

fn list(
    library: &Library,
    api: &Api,
    outline: &Outline,
    packages: &[Package],
    is_listed: fn(&Item, &str) -> bool,
) -> String {
    let quoted = |words: Vec<String>| words.iter().map(|w| format!("{w:?}")).collect::<Vec<_>>();
    let folders = quoted(packages.iter().map(|p| p.pinned_include()).collect());
    let macros = library
        .views
        .last()
        .into_iter()
        .copied()
        .flatten()
        .map(|m| format!("#define {m}"));
    let listed = api.items.iter().filter(|item| is_listed(item, &item.name));
    let renamed = listed.filter_map(|item| {
        Some(format!(
            "typedef {} {};",
            item.first_form.as_ref()?,
            item.name
        ))
    });
    let source = quoted(
        macros
            .chain(library.includes().lines().map(str::to_owned))
            .chain(renamed)
            .collect(),
    );
    let mut text = format!("{NOTICE}\nuse {}::*;\n\nabi! {{\n", library.module);
    text += &syntax::list("folders [", &folders, "]", 4);
    text += &syntax::list("source [", &source, "]", 4);

    let (mut records, mut enums) = (String::new(), String::new());
    let (mut aliases, mut constants, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for item in &api.items {
        let name = &item.name;
        let has_listed_values =
            item.is_in_header(name) && item.added.iter().any(|value| is_listed(item, value));
        match &item.kind {
            _ if !is_listed(item, name) && !has_listed_values => {}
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
                    .filter(|v| is_listed(item, v))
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
    text + "}\n"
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
