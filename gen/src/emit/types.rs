//! Writes types and constants.

use super::{ADDED, DROPPED, Writer, syntax};
use crate::model::{Enum, Item, Kind, Record, Type, Value};

impl<'a> Writer<'a> {
    /// All of `items` but the functions, the short ones first.
    pub(super) fn types(&self, items: &[&'a Item]) -> String {
        let (mut aliases, mut constants, mut blocks) =
            (String::new(), String::new(), String::new());
        for item in items {
            let (name, doc) = (&item.name, self.doc(item));
            match &item.kind {
                Kind::Alias(ty) => aliases += &format!("{doc}pub type {name} = {};\n", self.ty(ty)),
                Kind::Opaque => {
                    aliases +=
                        &format!("{doc}#[repr(C)] #[derive(Debug)] pub struct {name}([u8; 0]);\n");
                }
                Kind::Constant(ty, value) => {
                    let value = self.value(name, ty, value);
                    constants += &format!("{doc}pub const {name}: {} = {value};\n", self.ty(ty));
                }
                Kind::Enum(e) => blocks += &enumeration(item, e, &doc),
                Kind::Record(record) => blocks += &self.record(name, record, &doc),
                Kind::Function(_) => {}
            }
        }
        let short = [aliases, constants].map(|text| {
            if text.is_empty() {
                text
            } else {
                format!("\n{text}")
            }
        });
        short.concat() + &blocks
    }

    fn ty(&self, ty: &Type) -> String {
        syntax::ty(ty, self.library.abi)
    }

    fn value(&self, name: &str, ty: &Type, value: &Value) -> String {
        let value = match value {
            Value::Text(text) => return format!("{text:?}"),
            Value::Real(value) => return format!("{value:?}"),
            Value::Integer(value) => *value,
        };
        let Type::Named(base) = self.api.resolve(ty) else {
            return format!("core::ptr::without_provenance_mut({value})");
        };
        match self.api.get(base).map(|item| &item.kind) {
            Some(Kind::Enum(e)) if e.values.iter().any(|(known, _)| known == name) => {
                format!("{base}::{name}")
            }
            Some(Kind::Enum(_)) => format!("{base}({value})"),
            // clang gave the value as a signed 64-bit number.
            _ if value < 0 && base == "u32" => syntax::integer(value & 0xffff_ffff, true),
            _ if value < 0 && base.starts_with('u') => format!("!{}", !value),
            _ => syntax::integer(value, false),
        }
    }

    fn record(&self, name: &str, record: &Record, doc: &str) -> String {
        let keyword = if record.union { "union" } else { "struct" };
        let mut text = format!("\nc_{keyword}! {{\n    {doc}");
        if let Some(align) = record.align {
            text += &format!("    #[repr(align({align}))]\n");
        }
        if matches!(record.fields.as_slice(), [only] if only.name == "handle") {
            text += "    #[derive(Eq, Hash, PartialEq)]\n";
        }
        text += &format!("    pub {keyword} {name} {{\n");
        for field in &record.fields {
            text += &format!("        pub {}: {},\n", field.name, self.ty(&field.ty));
        }
        text + "    }\n}\n"
    }
}

fn enumeration(item: &Item, e: &Enum, doc: &str) -> String {
    let form = if e.flags { "c_flags" } else { "c_enum" };
    let mut text = format!(
        "\n{form}! {{\n    {doc}    pub struct {}({}) {{\n",
        item.name, e.repr
    );
    for (name, value) in &e.values {
        if item.added.contains(name) {
            text += &format!("        {ADDED}");
        } else if item.ours.contains(name) {
            text +=
                "        /// Not in the header: what a function gives that the library lacks.\n";
        }
        if item.dropped.contains(name) {
            text += &format!("        {DROPPED}");
        }
        text += &format!("        {name} = {},\n", syntax::integer(*value, e.flags));
    }
    text + "    }\n}\n"
}
