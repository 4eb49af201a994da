//! The procedural macros of kernarg. Use them through that crate, which documents them.

#![forbid(unsafe_code)]

mod cfg;
mod function;
mod kernel;
mod lower;
mod options;
mod structs;
mod syntax;

use options::Options;
use proc_macro::TokenStream;
use quote::quote;
use syn::visit_mut::VisitMut;
use syn::{Attribute, DeriveInput, Error, Item, Result, parse_macro_input, parse_quote};

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_attribute]
pub fn kernel(options: TokenStream, item: TokenStream) -> TokenStream {
    attribute(options, item, true)
}

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_attribute]
pub fn device(options: TokenStream, item: TokenStream) -> TokenStream {
    attribute(options, item, false)
}

/// The macro comes from the crate `kernarg-macros`.
#[proc_macro_derive(KernelArg, attributes(kernarg))]
pub fn derive_kernel_arg(item: TokenStream) -> TokenStream {
    let input = parse_macro_input!(item as DeriveInput);
    let output = structs::kernel_arg(&input);
    output.unwrap_or_else(Error::into_compile_error).into()
}

fn attribute(options: TokenStream, item: TokenStream, is_kernel: bool) -> TokenStream {
    let mut item = parse_macro_input!(item as Item);
    syntax::Expressions(&mut syntax::ungroup).visit_item_mut(&mut item);
    let output = expand(options.into(), &mut item, is_kernel).unwrap_or_else(|error| {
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
    is_kernel: bool,
) -> Result<proc_macro2::TokenStream> {
    let options = Options::parse(arguments.clone(), is_kernel)?;
    let is_function = matches!(item, Item::Fn(_));
    let is_ours = |a: &mut Attribute| cfg::is_answer(a) || a.path().is_ident(LAST);
    let attributes = attributes_of(item, is_kernel)?;
    let (last, answers): (Vec<_>, Vec<_>) =
        (attributes.extract_if(.., is_ours)).partition(|a| a.path().is_ident(LAST));
    // Another macro may change the function, and the copies must be made from the result.
    let waits = is_function && last.is_empty() && !attributes.iter().all(is_inert);

    let questions = cfg::configure(item, &answers)?;
    if waits || !questions.is_empty() {
        let (krate, last) = (&options.krate, quote::format_ident!("{LAST}"));
        let this = match is_kernel {
            true => parse_quote!(#[#krate::kernel(#arguments)]),
            false => parse_quote!(#[#krate::device(#arguments)]),
        };
        let attributes = attributes_of(item, is_kernel)?;
        // A derive must not see these, so on a struct they come first.
        let at = if is_function { attributes.len() } else { 0 };
        let again = [this, parse_quote!(#[#last])].into_iter().chain(questions);
        attributes.splice(at..at, again);
        return Ok(quote!(#item));
    }
    match &*item {
        Item::Fn(function) => Ok(function::expand(function, &options, is_kernel)),
        Item::Struct(data) => structs::value(data, &options).map(|traits| quote!(#item #traits)),
        _ => Err(misplaced()),
    }
}

fn attributes_of(item: &mut Item, is_kernel: bool) -> Result<&mut Vec<Attribute>> {
    match item {
        Item::Fn(function) => Ok(&mut function.attrs),
        Item::Struct(data) if !is_kernel => Ok(&mut data.attrs),
        _ => Err(misplaced()),
    }
}

fn misplaced() -> Error {
    Error::new(
        proc_macro2::Span::call_site(),
        "`#[kernel]` marks a free function, and `#[device]` a free function or a struct",
    )
}

/// Whether `attribute` is a common one that is surely no macro.
fn is_inert(attribute: &Attribute) -> bool {
    let name = attribute.path().get_ident().map(ToString::to_string);
    name.is_some_and(|name| syntax::is_among(&name, "allow cfg doc expect inline must_use"))
}
