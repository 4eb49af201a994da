//! Reads bindgen's output into the model.

use anyhow::{Context, Result, bail};
use syn::{Expr, ForeignItem, GenericArgument, Lit, PathArguments, ReturnType, UseTree};

use crate::model::{Enum, Field, Item, Kind, Record, Signature, Type, Value};

/// The member that stands for a run of C bit-fields.
pub const BIT_FIELDS: &str = "bit_fields";

/// The items in `source`, which bindgen wrote with enums as modules of constants.
pub fn items(source: &str) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for item in syn::parse_file(source)?.items {
        let (name, kind) = match &item {
            syn::Item::Const(c) => (&c.ident, constant(c)),
            syn::Item::Type(alias) => (&alias.ident, ty(&alias.ty).map(Kind::Alias)),
            syn::Item::Use(import) => enum_alias(&import.tree)?,
            syn::Item::Mod(module) => (&module.ident, enumeration(module)),
            syn::Item::Struct(s) if s.generics.params.is_empty() => {
                (&s.ident, record(false, &s.attrs, &s.fields))
            }
            syn::Item::Union(u) => (&u.ident, record(true, &u.attrs, &u.fields.named)),
            syn::Item::ForeignMod(block) => match block.items.as_slice() {
                [ForeignItem::Fn(f)] => (&f.sig.ident, function(&f.sig)),
                [ForeignItem::Static(s)] => bail!("`{}` has no constant value", s.ident),
                _ => bail!("an extern block holds something other than one function"),
            },
            _ => continue,
        };
        items.push(Item::new(
            name.to_string(),
            kind.with_context(|| format!("in `{name}`"))?,
        ));
    }
    Ok(items)
}

fn constant(constant: &syn::ItemConst) -> Result<Kind> {
    Ok(Kind::Constant(
        ty(&constant.ty)?,
        Value::Integer(integer(&constant.expr)?),
    ))
}

fn integer(expr: &Expr) -> Result<i128> {
    match expr {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Int(n), ..
        }) => Ok(n.base10_parse()?),
        Expr::Unary(negated) => Ok(-integer(&negated.expr)?),
        _ => bail!("the value is not an integer"),
    }
}

/// `use self::tag::Type as name;` or `use self::alias as name;`
fn enum_alias(tree: &UseTree) -> Result<(&syn::Ident, Result<Kind>)> {
    let UseTree::Path(path) = tree else {
        bail!("an import is not an enum's alias")
    };
    match &*path.tree {
        UseTree::Rename(alias) => {
            let target = if alias.ident == "Type" {
                &path.ident
            } else {
                &alias.ident
            };
            Ok((
                &alias.rename,
                Ok(Kind::Alias(Type::Named(target.to_string()))),
            ))
        }
        rest => enum_alias(rest),
    }
}

fn enumeration(module: &syn::ItemMod) -> Result<Kind> {
    let mut values = Vec::new();
    for item in module.content.iter().flat_map(|(_, items)| items) {
        if let syn::Item::Const(constant) = item {
            values.push((constant.ident.to_string(), integer(&constant.expr)?));
        }
    }
    // Compilers differ on an enum's sign, but all make it 32 bits wide if its values fit.
    let repr = if values
        .iter()
        .all(|(_, value)| u32::try_from(*value).is_ok())
    {
        "u32"
    } else if values
        .iter()
        .all(|(_, value)| i32::try_from(*value).is_ok())
    {
        "i32"
    } else {
        bail!("its width would differ between compilers")
    };
    Ok(Kind::Enum(Enum {
        repr: repr.to_owned(),
        flags: false,
        values,
    }))
}

fn record<'a>(
    union: bool,
    attributes: &[syn::Attribute],
    members: impl IntoIterator<Item = &'a syn::Field>,
) -> Result<Kind> {
    let mut fields = Vec::new();
    for member in members {
        let name = member
            .ident
            .as_ref()
            .context("a member has no name")?
            .to_string();
        match name.as_str() {
            "_unused" => return Ok(Kind::Opaque),
            "_bitfield_align_1" => {}
            "_bitfield_1" => fields.push(Field {
                name: BIT_FIELDS.to_owned(),
                ty: ty(&member.ty)?,
            }),
            _ => fields.push(Field {
                name,
                ty: ty(&member.ty)?,
            }),
        }
    }
    let align = attributes.iter().find_map(|attribute| {
        let call: syn::ExprCall = attribute.parse_args().ok()?;
        integer(call.args.first()?).ok()?.try_into().ok()
    });
    Ok(Kind::Record(Record {
        union,
        align,
        fields,
        parent: None,
    }))
}

fn function(function: &syn::Signature) -> Result<Kind> {
    let parameters = function.inputs.iter().map(|input| match input {
        syn::FnArg::Typed(syn::PatType { pat, ty: t, .. }) => match &**pat {
            syn::Pat::Ident(name) => Ok(Field {
                name: name.ident.to_string(),
                ty: ty(t)?,
            }),
            _ => bail!("a parameter has no name"),
        },
        syn::FnArg::Receiver(_) => bail!("a C function has a receiver"),
    });
    signature(parameters, &function.output, function.variadic.is_some()).map(Kind::Function)
}

fn signature(
    parameters: impl Iterator<Item = Result<Field>>,
    result: &ReturnType,
    variadic: bool,
) -> Result<Signature> {
    if variadic {
        bail!("a method cannot forward variadic arguments");
    }
    let result = match result {
        ReturnType::Default => None,
        ReturnType::Type(_, result) => Some(ty(result)?),
    };
    Ok(Signature {
        parameters: parameters.collect::<Result<_>>()?,
        result,
    })
}

fn ty(source: &syn::Type) -> Result<Type> {
    Ok(match source {
        syn::Type::Ptr(pointer) => Type::Pointer {
            mutable: pointer.mutability.is_some(),
            to: Box::new(ty(&pointer.elem)?),
        },
        syn::Type::Array(array) => {
            Type::Array(Box::new(ty(&array.elem)?), integer(&array.len)?.try_into()?)
        }
        syn::Type::BareFn(f) => {
            let parameters = f.inputs.iter().map(|input| {
                let name = input
                    .name
                    .as_ref()
                    .map_or("_".to_owned(), |(name, _)| name.to_string());
                Ok(Field {
                    name,
                    ty: ty(&input.ty)?,
                })
            });
            Type::Callback(Box::new(signature(
                parameters,
                &f.output,
                f.variadic.is_some(),
            )?))
        }
        syn::Type::Path(path) => named(&path.path)?,
        _ => bail!("a type has a form that the generator does not know"),
    })
}

fn named(path: &syn::Path) -> Result<Type> {
    let last = path
        .segments
        .iter()
        .rfind(|segment| segment.ident != "Type")
        .context("empty path")?;
    let name = last.ident.to_string();
    let argument = match &last.arguments {
        PathArguments::AngleBracketed(list) => match list.args.first() {
            Some(GenericArgument::Type(argument)) => Some(ty(argument)?),
            _ => None,
        },
        _ => None,
    };
    Ok(match (name.as_str(), argument) {
        ("c_long" | "c_ulong", _) => bail!("`long` has another width on Windows"),
        ("Option", Some(callback)) => callback,
        ("__IncompleteArrayField", Some(element)) => Type::Array(Box::new(element), 0),
        ("__BindgenBitfieldUnit", Some(Type::Array(_, 4))) => Type::named("u32"),
        (_, None) => Type::Named(name),
        _ => bail!("the generator does not know `{name}`"),
    })
}

#[cfg(test)]
mod tests {
    use super::items;

    #[test]
    fn what_would_differ_between_targets_is_refused_by_name() {
        for (source, expected) in [
            (
                "pub type size = ::core::ffi::c_ulong;",
                "in `size`: `long` has another width",
            ),
            (
                "pub mod big { pub const A: Type = 4294967296; }",
                "in `big`: its width would differ",
            ),
        ] {
            let message = format!("{:#}", items(source).unwrap_err());
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
