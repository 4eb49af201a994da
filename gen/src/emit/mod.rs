//! Writes the model as Rust, with the macros of `kernarg-loader`.

mod abi;
mod functions;
mod syntax;
mod types;

use std::collections::BTreeMap;

use crate::model::{Api, Item, Kind, Record};
use crate::outline::Outline;
use crate::output::Files;
use crate::vendors::Library;

pub use abi::abi_lists;

const NOTICE: &str = "// Written by `cargo gen`. Do not edit.\n";

const DROPPED: &str = "/// Only earlier releases have it.\n";
const ADDED: &str = "/// Only later releases have it.\n";

const ALLOWANCES: &str = "\
#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
";

/// All that the writers need to know.
#[derive(Debug)]
struct Writer<'a> {
    library: &'a Library,
    api: &'a Api,
    outline: &'a Outline,
}

impl<'a> Writer<'a> {
    /// The item that stands for `item` in the reference and in the choice of file.
    fn owner(&self, item: &'a Item) -> &'a Item {
        let owner = match &item.kind {
            Kind::Record(Record {
                parent: Some(parent),
                ..
            }) => self.api.get(parent),
            _ => None,
        };
        owner.map_or(item, |owner| self.owner(owner))
    }

    fn subject(&self, item: &'a Item) -> &'static str {
        let subject = |name| self.library.subject(name);
        match &item.kind {
            // A constant stands with its type, if that has a subject.
            Kind::Constant(ty, _) => match ty.name().map(subject) {
                Some("general") | None => subject(&item.name),
                Some(subject) => subject,
            },
            _ => subject(&self.owner(item).name),
        }
    }

    fn doc(&self, item: &'a Item) -> String {
        if item.dropped.contains(&item.name) {
            return DROPPED.to_owned();
        }
        if let Some(first) = &item.first_form {
            return format!("/// [`{first}`], as later releases have it.\n");
        }
        if item.added.contains(&item.name) {
            return ADDED.to_owned();
        }
        format!(
            "/// <{}>\n",
            (self.library.link)(&self.owner(item).name, self.outline)
        )
    }
}

/// The files of one library's `generated` folder.
pub fn bindings(library: &Library, api: &Api, outline: &Outline) -> Files {
    let writer = Writer {
        library,
        api,
        outline,
    };
    let mut subjects = BTreeMap::<_, Vec<_>>::new();
    for item in &api.items {
        subjects.entry(writer.subject(item)).or_default().push(item);
    }

    let mut files = Files::new();
    let (mut modules, mut exports) = (String::new(), String::new());
    for (subject, items) in &subjects {
        let text = [writer.types(items), writer.functions(items)].concat();
        files.insert(
            format!("{subject}.rs"),
            format!("{NOTICE}\nuse super::*;\n{text}"),
        );
        modules += &format!("mod {subject};\n");
        exports += &format!("pub use {subject}::*;\n");
    }

    let versions: String = library
        .packages
        .iter()
        .map(|p| format!("// Pinned to {} {}.\n", p.name, p.version))
        .collect();
    let tables: Vec<_> = writer
        .tables()
        .into_keys()
        .map(|table| table.name)
        .collect();
    let mut imports: String = (library.bases.iter())
        .filter_map(|base| base.module.split_once("::"))
        .map(|(_, module)| format!("use crate::{module}::*;\n"))
        .collect();
    if !tables.is_empty() {
        let symbols = format!("{NOTICE}{}", writer.symbols());
        files.insert("symbols.rs".to_owned(), symbols);
        modules += "pub(crate) mod symbols;\n";
        imports += &format!("use super::{{{}, NOT_SUPPORTED}};\n", tables.join(", "));
    }
    files.insert(
        "mod.rs".to_owned(),
        format!(
            "{NOTICE}{versions}\n{ALLOWANCES}\
             // A file of functions has nothing to export without the `link` feature.\n\
             #![allow(unused_imports)]\n\n\
             {modules}\n\
             use core::ffi::*;\n\
             use kernarg_loader::{{c_enum, c_flags, c_functions, c_struct, c_union}};\n\n\
             {imports}\n{exports}"
        ),
    );
    files
}
