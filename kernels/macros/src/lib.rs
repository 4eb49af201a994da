//! The procedural macros of kernarg. Use them through that crate, which documents them.
//!
//! A marked item stays as it is written, and each function gets a *twin*. `docs/staging.md` tells how
//! twins work.

#![forbid(unsafe_code)]

mod bounds;
mod cfg;
mod closure;
mod derives;
mod items;
mod kernel;
mod kernel_arg;
mod known;
mod library;
mod options;
mod read;
mod syntax;
mod twin;
mod types;
mod unroll;

use options::{Macro, Options};
use proc_macro::TokenStream;
use quote::quote;
use syn::visit_mut::VisitMut;
use syn::{Attribute, DeriveInput, Error, Item, Result, parse_macro_input, parse_quote};

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_attribute]
pub fn kernel(options: TokenStream, item: TokenStream) -> TokenStream {
    attribute(item, |item| expand(options.into(), item, Macro::Kernel))
}

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_attribute]
pub fn device(options: TokenStream, item: TokenStream) -> TokenStream {
    attribute(item, |item| expand(options.into(), item, Macro::Device))
}

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_derive(KernelArg, attributes(kernarg))]
pub fn derive_kernel_arg(item: TokenStream) -> TokenStream {
    let input = parse_macro_input!(item as DeriveInput);
    let output = kernel_arg::kernel_arg(&input);
    output.unwrap_or_else(Error::into_compile_error).into()
}

/// `closure!`, with the path of the crate ahead of the closure.
#[doc(hidden)]
#[proc_macro]
pub fn closure(input: TokenStream) -> TokenStream {
    let output = syn::parse::Parser::parse(closure::expand, input);
    output.unwrap_or_else(Error::into_compile_error).into()
}

/// Writes only the twins of an item, for the language's own library.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn library(kind: TokenStream, item: TokenStream) -> TokenStream {
    attribute(item, |item| library::expand(&kind.to_string(), item))
}

/// Calls a macro with the names of the methods that have rivals.
#[doc(hidden)]
#[proc_macro]
pub fn with_known_methods(callback: TokenStream) -> TokenStream {
    known::call_with_methods(callback.into()).into()
}

fn attribute(
    item: TokenStream,
    expand: impl FnOnce(&mut Item) -> Result<proc_macro2::TokenStream>,
) -> TokenStream {
    let mut item = parse_macro_input!(item as Item);
    syntax::Expressions(&mut syntax::ungroup).visit_item_mut(&mut item);
    syntax::Expressions(&mut unroll::hide).visit_item_mut(&mut item);
    let output = expand(&mut item).unwrap_or_else(|error| {
        let error = error.into_compile_error();
        quote!(#item #error)
    });
    output.into()
}

/// Says that the macro has been called before, and has moved behind the item's other attributes.
const LAST: &str = "kernarg_last";

fn expand(
    arguments: proc_macro2::TokenStream,
    item: &mut Item,
    owner: Macro,
) -> Result<proc_macro2::TokenStream> {
    let options = Options::parse(arguments.clone(), owner)?;
    if let (Item::Mod(module), Macro::Device) = (&mut *item, owner) {
        return items::module(module, &options);
    }
    let has_code = !matches!(item, Item::Struct(_) | Item::Enum(_));
    let is_ours = |a: &mut Attribute| cfg::is_answer(a) || a.path().is_ident(LAST);
    let attributes = attributes_of(item, owner)?;
    let (last, answers): (Vec<_>, Vec<_>) =
        (attributes.extract_if(.., is_ours)).partition(|a| a.path().is_ident(LAST));
    // Another macro may change the code, and the twins must be made from the result.
    let waits = has_code && last.is_empty() && !attributes.iter().all(items::is_inert);

    let questions = cfg::configure(item, &answers)?;
    if waits || !questions.is_empty() {
        let (krate, last) = (&options.krate, quote::format_ident!("{LAST}"));
        let this = match owner {
            Macro::Kernel => parse_quote!(#[#krate::kernel(#arguments)]),
            _ => parse_quote!(#[#krate::device(#arguments)]),
        };
        let attributes = attributes_of(item, owner)?;
        // A derive must not see these, so on a type they come first.
        let at = if has_code { attributes.len() } else { 0 };
        let again = [this, parse_quote!(#[#last])].into_iter().chain(questions);
        attributes.splice(at..at, again);
        return Ok(quote!(#item));
    }
    match item {
        Item::Fn(function) => items::function(function, &options, owner == Macro::Kernel),
        Item::Impl(block) => items::block(block, &options),
        Item::Trait(declaration) => items::declaration(declaration, &options),
        _ => {
            let traits = types::expand(&parse_quote!(#item), &options)?;
            Ok(quote!(#item #traits))
        }
    }
}

fn attributes_of(item: &mut Item, owner: Macro) -> Result<&mut Vec<Attribute>> {
    match (item, owner) {
        (Item::Fn(function), _) => Ok(&mut function.attrs),
        (Item::Struct(data), Macro::Device) => Ok(&mut data.attrs),
        (Item::Enum(data), Macro::Device) => Ok(&mut data.attrs),
        (Item::Impl(block), Macro::Device) => Ok(&mut block.attrs),
        (Item::Trait(declaration), Macro::Device) => Ok(&mut declaration.attrs),
        _ => Err(Error::new(
            proc_macro2::Span::call_site(),
            "`#[kernel]` marks a free function, and `#[device]` a free function, a struct, an enum, \
             an `impl` block, a trait or an inline module",
        )),
    }
}
