//! The twins of derived traits, written as the derives write their functions.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, Result, parse_quote};

use crate::library;
use crate::read::Context;
use crate::syntax::last_name;
use crate::types::{Type, bindings};

pub fn expand(ty: &Type, derived: &[String]) -> Result<TokenStream> {
    let private = &ty.private;
    let (ordering, option) = (
        quote!(::core::cmp::Ordering),
        quote!(::core::option::Option),
    );
    let mut output = TokenStream::new();
    for name in derived {
        let (name, needs, method) = match name.as_str() {
            "Default" => (quote!(Default), None, default(ty)),
            "PartialEq" => (quote!(PartialEq), None, equality(ty)),
            "PartialOrd" => {
                let (result, equal) = (
                    quote!(#option<#ordering>),
                    quote!(#option::Some(#ordering::Equal)),
                );
                let method = order(ty, quote!(PartialOrd), quote!(partial_cmp), result, equal);
                (quote!(PartialOrd), Some(quote!(PartialEq)), method)
            }
            "Ord" => {
                let equal = quote!(#ordering::Equal);
                let method = order(ty, quote!(Ord), quote!(cmp), ordering.clone(), equal);
                (quote!(Ord), Some(quote!(PartialOrd)), method)
            }
            _ => continue,
        };
        let path = match name.to_string().as_str() {
            "Default" => quote!(::core::default::Default),
            _ => quote!(::core::cmp::#name),
        };
        // An enum's default is a variant with no fields.
        let mut generics = match (&ty.input.data, name.to_string().as_str()) {
            (Data::Enum(_), "Default") => ty.input.generics.clone(),
            _ => ty.where_fields(path.clone()),
        };
        let bounds = &mut generics.make_where_clause().predicates;
        bounds.extend(needs.map::<syn::WherePredicate, _>(
            |needs| parse_quote!(for<'__any> Self: #private::twins::#needs + ::core::cmp::#needs),
        ));
        let header = ty.header(&generics, path);
        let context = Context::associated(private, None).for_library();
        output.extend(library::block(
            &mut parse_quote!(#header { #method }),
            "",
            context,
        )?);
    }
    Ok(output)
}

fn default(ty: &Type) -> TokenStream {
    let position = match &ty.input.data {
        Data::Enum(data) => (data.variants.iter()).position(|variant| {
            variant
                .attrs
                .iter()
                .any(|a| last_name(a.path()) == "default")
        }),
        _ => Some(0),
    };
    // The derive reports an enum that has no default.
    let value = position.map_or(quote!(loop {}), |position| {
        let (path, fields) = &ty.variants[position];
        let members = fields.members();
        quote!(#path { #(#members: ::core::default::Default::default()),* })
    });
    quote!(fn default() -> Self { #value })
}

/// The arms for two values of one variant, each with what `body` makes of their fields.
fn arms(ty: &Type, body: impl Fn(&[syn::Ident], &[syn::Ident]) -> TokenStream) -> TokenStream {
    let with_fields = ty.variants.iter().filter(|(_, fields)| !fields.is_empty());
    TokenStream::from_iter(with_fields.map(|(path, fields)| {
        let (members, ours, theirs) = (
            Vec::from_iter(fields.members()),
            bindings(fields, "a"),
            bindings(fields, "b"),
        );
        let body = body(&ours, &theirs);
        quote!((#path { #(#members: #ours),* }, #path { #(#members: #theirs),* }) => #body,)
    }))
}

fn equality(ty: &Type) -> TokenStream {
    let (private, arms) = (&ty.private, arms(ty, |a, b| quote!(#(*#a == *#b)&&*)));
    let tag = quote!(#private::intrinsics::rank);
    quote! {
        fn eq(&self, other: &Self) -> bool {
            match (self, other) { #arms _ => #tag(self) == #tag(other) }
        }
    }
}

fn order(
    ty: &Type,
    name: TokenStream,
    method: TokenStream,
    result: TokenStream,
    equal: TokenStream,
) -> TokenStream {
    let (private, compare) = (&ty.private, quote!(::core::cmp::#name::#method));
    let arms = arms(ty, |a, b| {
        quote!('fields: {
            #(match #compare(#a, #b) { #equal => {} unequal => break 'fields unequal })*
            #equal
        })
    });
    let tag = quote!(#private::intrinsics::rank);
    quote! {
        fn #method(&self, other: &Self) -> #result {
            match (self, other) { #arms _ => #compare(&#tag(self), &#tag(other)) }
        }
    }
}
