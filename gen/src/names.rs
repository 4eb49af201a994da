//! Gives each type the name that a C programmer uses for it.

use crate::model::{Api, Item, Kind, Type};
use crate::outline::Outline;

/// What a member with no name is called, before its number.
pub const NAMELESS_MEMBER: &str = "anon";

pub fn tidy(api: &mut Api, outline: &Outline) {
    while let Some((tag, typedef)) = tag_with_typedef(api, outline) {
        api.items.retain(|item| item.name != typedef);
        api.rename(&tag, &typedef);
    }
    while let Some((nested, parent, member)) = nested_record(api, outline) {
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
    item.name.starts_with("_bindgen_ty_")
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

/// A record that bindgen has named, with the record and the member that hold it.
fn nested_record(api: &Api, outline: &Outline) -> Option<(String, String, String)> {
    let is_unnamed = |item: &Item| {
        // A tag that is declared inside a record gets that record's name in front.
        let nested_tag = item.name.ends_with("_st") && outline.place(&item.name).is_none();
        matches!(item.kind, Kind::Record(_)) && (nested_tag || item.name.contains("_bindgen_ty_"))
    };
    api.items
        .iter()
        .filter(|item| !is_unnamed(item))
        .find_map(|item| {
            let Kind::Record(record) = &item.kind else {
                return None;
            };
            record.fields.iter().find_map(|field| {
                let nested = api
                    .get(field.ty.name()?)
                    .filter(|nested| is_unnamed(nested))?;
                Some((nested.name.clone(), item.name.clone(), field.name.clone()))
            })
        })
}
