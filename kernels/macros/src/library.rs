//! `#[library]`: the twins of the standard library's functions, with no functions beside them.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::visit_mut::VisitMut;
use syn::{
    Error, Ident, ImplItem, Item, ItemEnum, ItemImpl, ItemStruct, ItemTrait, Result, TraitItem,
};

use crate::bounds::{Mirrors, mirror};
use crate::options::Options;
use crate::read::Context;
use crate::syntax::{generic_names, renamed, text};
use crate::twin::{Twin, quiet};
use crate::{known, types};

/// What the attribute does depends on the item and on `kind`:
///
/// | Item | `kind` | Result |
/// |---|---|---|
/// | `fn` | | A type of its name, with the twin |
/// | `enum`, `struct` | A path | What `#[device]` adds to the standard type at that path, which this one repeats |
/// | `trait` | | A trait of twins |
/// | `impl` | | The twins. A standard trait stands for its mirror. |
/// | `impl` | `extension` | Also declares the trait |
/// | `impl` | `sequences`, `numbers` | The same, for methods that have rivals |
pub fn expand(kind: &str, item: &mut Item) -> Result<TokenStream> {
    let options = Options::default();
    let private = &options.private();
    let (context, quiet) = (Context::associated(private, None).for_library(), quiet());
    match item {
        Item::Fn(function) => {
            let (name, vis) = (&function.sig.ident, &function.vis);
            let twin = Twin::new(Context::new(private).for_library(), &function.sig)?;
            let code = twin.define(quote!(pub), &function.block, None, None);
            Ok(quote! {
                #[allow(missing_debug_implementations, non_camel_case_types)]
                #vis enum #name {}
                #quiet impl #name { #code }
            })
        }
        Item::Enum(ItemEnum { ident, .. }) | Item::Struct(ItemStruct { ident, .. }) => {
            let (path, name) = (kind.parse::<TokenStream>()?, ident.clone());
            let traits = types::expand(&syn::parse_quote!(#item), &options)?;
            Ok(quote!(const _: () = { use #path::#name; #traits };))
        }
        Item::Trait(item) => declaration(item, context),
        Item::Impl(item) => block(item, kind, context),
        _ => Err(Error::new(Span::call_site(), "this item has no twins")),
    }
}

fn declaration(item: &mut ItemTrait, context: Context) -> Result<TokenStream> {
    // A user's block that implements a mirror has a check for each of its methods.
    let has_checks = crate::syntax::is_among(&text(&item.ident), known::MIRRORED);
    for member in &mut item.items {
        if let TraitItem::Fn(method) = member {
            let twin = Twin::new(context, &method.sig)?.in_trait(true);
            let check = has_checks.then(|| twin.check(None));
            let code = match &method.default {
                Some(body) => twin.define(quote!(), body, None, None),
                None => TokenStream::from_iter([twin.head(quote!()), quote!(;)]),
            };
            *member = TraitItem::Verbatim(quote!(#code #check));
        }
    }
    Ok(item.to_token_stream())
}

pub fn block(item: &mut ItemImpl, kind: &str, context: Context) -> Result<TokenStream> {
    let private = context.private;
    Mirrors(private).visit_generics_mut(&mut item.generics);
    let (mut heads, mut forwarders) = (Vec::new(), Vec::new());
    let path = item.trait_.as_ref().map(|(path, _)| path.clone());
    let owner = path
        .as_ref()
        .map(crate::syntax::last_name)
        .unwrap_or_default();
    for member in &mut item.items {
        let ImplItem::Fn(method) = member else {
            continue;
        };
        let (mut twin, name) = (Twin::new(context, &method.sig)?, text(&method.sig.ident));
        let writes = method
            .sig
            .receiver()
            .to_token_stream()
            .to_string()
            .contains("mut self");
        let is_known = match kind {
            "numbers" => known::trait_of(&name) == Some(&owner),
            "sequences" => known::is_of_sequences(&name, writes),
            _ => true,
        };
        if !is_known {
            let why = "list this method in the macros' module `known`";
            return Err(Error::new_spanned(&method.sig.ident, why));
        }
        if kind == "sequences" {
            twin.class = Some(quote!(#private::rivals::Sequence<#writes>));
        } else if kind == "numbers" && method.sig.receiver().is_some() {
            forwarders.push(forwarder(&twin, &owner, private));
        }
        let code = twin.define(&method.vis, &method.block, None, None);
        heads.push(twin.in_trait(true).head(quote!()));
        *member = ImplItem::Verbatim(code);
    }
    let quiet = quiet();
    if let (Some((path, _)), "") = (&mut item.trait_, kind) {
        *path = mirror(path, private).unwrap_or_else(|| path.clone());
    }
    let declared = match (kind, path) {
        ("", _) | (_, None) => TokenStream::new(),
        ("numbers", Some(name)) => {
            let bounds = item.generics.type_params().map(|param| &param.bounds);
            let forward = format_ident!("{owner}OfReceiver");
            let shapes = [
                "",
                "&",
                "&mut",
                "& &",
                "& &mut",
                "&mut &",
                "&mut &mut",
                "& & &",
            ];
            let shapes = shapes.iter().flat_map(|shape| shape.parse::<TokenStream>());
            quote! {
                pub trait #name: #(#bounds)+* { #(#heads;)* }
                #quiet pub trait #forward<T: #name>: Sized { #(#forwarders)* }
                #(impl<T: #name> #forward<T> for #private::rivals::Receiver<#shapes T> {})*
            }
        }
        (_, Some(_)) => {
            let (name, generics) = (format_ident!("{owner}"), &item.generics);
            quote!(pub trait #name #generics { #(#heads;)* })
        }
    };
    Ok(quote!(#declared #quiet #item))
}

/// The method of `Receiver` that gives a number's own twin precedence over those of users' traits.
fn forwarder(twin: &Twin, owner: &str, private: &TokenStream) -> TokenStream {
    let (name, generics, owner) = (
        &twin.name,
        &twin.signature.generics,
        format_ident!("{owner}"),
    );
    let (inputs, arguments, output) = (&twin.inputs()[1..], &twin.arguments()[1..], twin.output());
    let names = generic_names(generics);
    let of_number = |tokens: TokenStream| {
        renamed(tokens, &|word, _| {
            (word == "Self").then(|| Ident::new("T", word.span()))
        })
    };
    let (inputs, output) = (of_number(quote!(#(#inputs),*)), of_number(output));
    quote! {
        #[inline]
        fn #name #generics(self, #inputs)
            -> #private::twin::Called<#output, impl #private::twin::Known, #private::rivals::Number<T>>
        {
            <T as #owner>::#name::<#(#names),*>(#private::twin::any(), #(#arguments),*).retype()
        }
    }
}
