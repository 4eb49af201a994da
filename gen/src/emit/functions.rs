//! Writes functions, and the lists of their names.

use std::collections::BTreeMap;

use super::{Writer, syntax};
use crate::model::{Item, Kind, Signature, Type};
use crate::vendors::Table;

type Function<'a> = (&'a Item, &'a Signature);

impl<'a> Writer<'a> {
    /// Every function, by table.
    pub(super) fn tables(&self) -> BTreeMap<Table, Vec<Function<'a>>> {
        self.by_table(&self.api.items)
    }

    fn by_table(
        &self,
        items: impl IntoIterator<Item = &'a Item>,
    ) -> BTreeMap<Table, Vec<Function<'a>>> {
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for item in items {
            if let Kind::Function(signature) = &item.kind {
                let table = (self.library.table)(&item.name, self.outline);
                tables.entry(table).or_default().push((item, signature));
            }
        }
        for functions in tables.values_mut() {
            functions.sort_by_key(|(item, _)| &item.name);
        }
        tables
    }

    /// What a call gives when the library lacks the function, or `None` if it is required.
    fn absent(&self, signature: &Signature) -> Option<&'static str> {
        match signature.result.as_ref().and_then(Type::name) {
            Some(result) if result == self.library.status => Some("NOT_SUPPORTED"),
            _ => (self.library.absent)(signature),
        }
    }

    /// The functions among `items`.
    pub(super) fn functions(&self, items: &[&'a Item]) -> String {
        let abi = self.library.abi;
        let mut text = String::new();
        for (Table { name, linked }, functions) in self.by_table(items.iter().copied()) {
            let link = if linked { " if feature = \"link\"" } else { "" };
            text += &format!("\nc_functions! {{\n    impl {name}, extern {abi:?}{link};\n\n");
            for (item, signature) in functions {
                let absent = self
                    .absent(signature)
                    .unwrap_or("kernarg_loader::required()");
                let open = format!("fn {}(", item.name);
                let close = format!("){}, else {absent};", syntax::result(signature, abi));
                text += &format!("    {}", self.doc(item));
                text += &syntax::list(&open, &syntax::parameters(signature, abi), &close, 4);
            }
            text += "}\n";
        }
        text
    }

    /// For each table, its functions in sorted order, and those that a library must have.
    pub(super) fn symbols(&self) -> String {
        let mut text = String::new();
        for (Table { name, .. }, functions) in self.tables() {
            let names = |only_required: bool| {
                let wanted = functions
                    .iter()
                    .filter(|(_, s)| !only_required || self.absent(s).is_none());
                syntax::fill(
                    &wanted
                        .map(|(item, _)| item.name.clone())
                        .collect::<Vec<_>>(),
                    8,
                )
            };
            text += &format!(
                "\nkernarg_loader::c_symbols! {{\n    enum {name} {{\n{}    }}\n    required {{\n{}    }}\n}}\n",
                names(false),
                names(true),
            );
        }
        text
    }
}
