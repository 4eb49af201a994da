//! `#[unroll]` on a `for` loop.
//!
//! rustc does not know the attribute, so it is put in a `cfg_attr` that never holds.

use kernarg_tree::Unroll;
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, LitInt, Meta, Result, Token, parse_quote};

use crate::syntax::attributes;

/// Hides the attribute from rustc, for [`Expressions`](crate::syntax::Expressions).
pub fn hide(expr: &mut Expr) -> bool {
    for attribute in attributes(expr).into_iter().flatten() {
        let meta = &attribute.meta;
        if meta.path().is_ident("unroll") {
            *attribute = parse_quote!(#[cfg_attr(any(), #meta)]);
        }
    }
    true
}

/// The attribute that [`hide`] has hidden among `attributes`.
pub fn find(attributes: &[Attribute]) -> Option<Meta> {
    attributes.iter().find_map(|attribute| {
        let parts = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
        let [Meta::List(never), meta] = <[_; 2]>::try_from(Vec::from_iter(parts.ok()?)).ok()?
        else {
            return None;
        };
        let is_never = never.path.is_ident("any") && never.tokens.is_empty();
        (is_never && meta.path().is_ident("unroll")).then_some(meta)
    })
}

pub fn read(attributes: &[Attribute]) -> Result<Option<Unroll>> {
    let Some(meta) = find(attributes) else {
        return Ok(None);
    };
    if let Meta::Path(_) = meta {
        return Ok(Some(Unroll::Whole));
    }
    let factor = meta.require_list()?.parse_args::<LitInt>()?;
    match factor.base10_parse()? {
        factor @ 1..=64 => Ok(Some(Unroll::By { factor })),
        _ => Err(Error::new_spanned(
            factor,
            "a loop is unrolled 1 to 64 times",
        )),
    }
}
