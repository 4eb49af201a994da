//! Gives each type the name that a C programmer uses for it.

use crate::model::{Api, Item, Kind, Type};
use crate::outline::Outline;

/// What a member with no name is called, before its number.
pub const NAMELESS_MEMBER: &str = "anon";
const NAMELESS_TYPE: &str = "_bindgen_ty_";

pub fn tidy(api: &mut Api, outline: &Outline) {
    while let Some((tag, typedef)) = tag_with_typedef(api, outline) {
        api.items.retain(|item| item.name != typedef);
        api.rename(&tag, &typedef);
    }
    while let Some((nested, parent, member)) = nested_record(api) {
        if let Some(Item {
            kind: Kind::Record(record),
            ..
        }) = api.get_mut(&nested)
        {
            record.parent = Some(parent.clone());
        }
        api.rename(&nested, &format!("{parent}_{member}"));
    }
}

/// Whether `item` is an enum that C gives no name.
pub fn is_nameless(item: &Item) -> bool {
    item.name.starts_with(NAMELESS_TYPE)
}

/// The tag and the name in some `typedef struct tag { .. } name`.
fn tag_with_typedef(api: &Api, outline: &Outline) -> Option<(String, String)> {
    api.items.iter().find_map(|item| match &item.kind {
        Kind::Alias(Type::Named(tag)) if outline.is_tag(tag) => {
            Some((tag.clone(), item.name.clone()))
        }
        _ => None,
    })
}

/// A nameless record, with the named record and the member that hold it.
fn nested_record(api: &Api) -> Option<(String, String, String)> {
    let mut named = api
        .items
        .iter()
        .filter(|item| !item.name.contains(NAMELESS_TYPE));
    named.find_map(|item| {
        let Kind::Record(record) = &item.kind else {
            return None;
        };
        record.fields.iter().find_map(|field| {
            let nested = field
                .ty
                .name()
                .filter(|name| name.contains(NAMELESS_TYPE))?;
            Some((nested.to_owned(), item.name.clone(), field.name.clone()))
        })
    })
}
