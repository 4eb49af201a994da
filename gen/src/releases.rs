//! Makes one set of bindings serve several releases of a library.

use std::iter::successors;

use anyhow::{Result, bail};

use crate::model::{Api, Field, Item, Kind, Signature, Type};

/// When another release came, beside the one that the bindings are of.
#[derive(Clone, Copy)]
pub enum Age {
    Earlier,
    Later,
}

impl Age {
    fn names(self, item: &mut Item) -> &mut Vec<String> {
        match self {
            Self::Earlier => &mut item.dropped,
            Self::Later => &mut item.added,
        }
    }
}

/// The name for a later release's form of a record whose first form keeps its own.
fn second_version(name: &str) -> String {
    format!("{}_v2_t", name.trim_end_matches("_t"))
}

/// Adds to `api` what only `other` has. A record whose members a later release has changed is there in both forms.
///
/// # Errors
/// If a name means something else in `other`, unless it is one that `differs`. A program would then
/// work with one release and go wrong with the other.
pub fn merge(api: &mut Api, other: &Api, age: Age, differs: fn(&str) -> bool) -> Result<()> {
    let mut clashes = Vec::new();
    let parent = |item: &Item| match &item.kind {
        Kind::Record(record) => record.parent.clone(),
        _ => None,
    };
    let ancestors = |item: &Item| successors(parent(item), move |name| parent(other.get(name)?));
    let add = |api: &mut Api, mut item: Item| {
        let name = item.name.clone();
        age.names(&mut item).push(name);
        api.items.push(item);
    };
    for item in &other.items {
        let name = &item.name;
        match (api.get(name).map(|item| &item.kind), &item.kind) {
            (None, _) if ancestors(item).any(|name| differs(&name)) => {}
            (None, _) => add(api, item.clone()),
            (Some(Kind::Enum(_)), Kind::Enum(e)) => {
                let known = api.get_mut(name).expect("it was just found");
                clashes.extend(merge_values(known, &e.values, age));
            }
            (Some(new), kind) if abi(api, new) == abi(other, kind) => {}
            (_, Kind::Record(_)) if matches!(age, Age::Later) && differs(name) => {
                // Nameless members only regroup what was there.
                if !other
                    .items
                    .iter()
                    .any(|it| parent(it).as_ref() == Some(name))
                {
                    add(
                        api,
                        Item {
                            first_form: Some(name.clone()),
                            ..Item::new(second_version(name), item.kind.clone())
                        },
                    );
                }
            }
            _ => clashes.push(name.clone()),
        }
    }
    clashes.retain(|name| !differs(name));
    if !clashes.is_empty() {
        bail!("these differ from today's: {}", clashes.join(", "));
    }
    Ok(())
}

/// Adds to an enum those of `values` that it lacks, and gives the names of those that it has otherwise.
fn merge_values(item: &mut Item, values: &[(String, i128)], age: Age) -> Vec<String> {
    let mut clashes = Vec::new();
    let Kind::Enum(e) = &mut item.kind else {
        return clashes;
    };
    let mut added = Vec::new();
    for (name, value) in values {
        match e.values.iter().find(|(known, _)| known == name) {
            Some((_, known)) if known == value => {}
            Some(_) => clashes.push(name.clone()),
            None => {
                e.values.push((name.clone(), *value));
                added.push(name.clone());
            }
        }
    }
    age.names(item).extend(added);
    clashes
}

/// What a caller relies on, as text: no name of a parameter, no alias, and no `const`.
fn abi(api: &Api, kind: &Kind) -> String {
    match kind {
        Kind::Constant(_, value) => format!("{value:?}"),
        Kind::Alias(ty) => spell(api, ty),
        Kind::Opaque => "opaque".to_owned(),
        Kind::Enum(e) => format!("{:?}", e.values),
        Kind::Record(record) => list(api, &record.fields),
        Kind::Function(signature) => call(api, signature),
    }
}

fn spell(api: &Api, ty: &Type) -> String {
    match api.resolve(ty) {
        Type::Named(name) => name.clone(),
        Type::Pointer { to, .. } => format!("*{}", spell(api, to)),
        Type::Array(element, length) => format!("[{}; {length}]", spell(api, element)),
        Type::Callback(signature) => call(api, signature),
    }
}

fn list(api: &Api, fields: &[Field]) -> String {
    fields.iter().map(|f| spell(api, &f.ty) + ",").collect()
}

fn call(api: &Api, signature: &Signature) -> String {
    let result = signature.result.as_ref().map(|ty| spell(api, ty));
    format!("({}) {result:?}", list(api, &signature.parameters))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn api(source: &str) -> Api {
        let items = crate::parse::items(source).unwrap();
        Api { items }
    }

    #[test]
    fn what_only_the_earlier_release_has_is_added_and_marked() {
        let mut new = api("mod e { const A: T = 0; } extern { fn f(to: *const i32); }");
        let old = api("mod e { const A: T = 0; const B: T = 1; } type n = i32;
             extern { fn f(at: *mut n); } extern { fn g(); }");
        merge(&mut new, &old, Age::Earlier, |_| false).unwrap();
        let dropped: Vec<_> = new.items.iter().flat_map(|item| &item.dropped).collect();
        assert_eq!(dropped, ["B", "n", "g"]);
    }

    #[test]
    fn a_record_that_a_later_release_changes_is_there_twice() {
        let (mut first, later) = (
            api("struct s_t { x: i32 }"),
            api("struct s_t { x: i32, y: u8 } extern { fn g(); }"),
        );
        merge(&mut first, &later, Age::Later, |name| name == "s_t").unwrap();
        let added: Vec<_> = first.items.iter().flat_map(|item| &item.added).collect();
        assert_eq!(added, ["s_v2_t", "g"]);
        assert_eq!(abi(&first, &first.items[0].kind), "i32,");
    }

    #[test]
    fn a_name_with_another_meaning_is_refused_unless_it_is_known() {
        let source = |n, ty| {
            api(&format!(
                "mod e {{ const A: T = {n}; const END: T = {n}; }} const C: u32 = {n};
                 struct s {{ x: {ty} }} extern {{ fn f(x: *mut {ty}); }}"
            ))
        };
        let error = merge(
            &mut source(1, "i32"),
            &source(2, "i64"),
            Age::Earlier,
            |n| n == "END",
        )
        .unwrap_err();
        assert_eq!(error.to_string(), "these differ from today's: A, C, s, f");
    }
}
