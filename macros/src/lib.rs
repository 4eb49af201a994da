//! The procedural macros of kernarg. Use them through that crate, which documents them.

#![forbid(unsafe_code)]

mod function;
mod kernel;
mod lower;
mod options;
mod structs;

use proc_macro::TokenStream;
use quote::quote;
use syn::{DeriveInput, Error, Item, parse_macro_input};

use options::Options;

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
    let item = parse_macro_input!(item as Item);
    let output = Options::parse(options.into(), is_kernel).and_then(|options| match &item {
        Item::Fn(function) => Ok(function::expand(function, &options, is_kernel)),
        Item::Struct(data) if !is_kernel => {
            structs::value(data, &options).map(|traits| quote!(#item #traits))
        }
        _ => Err(Error::new(
            proc_macro2::Span::call_site(),
            "`#[kernel]` marks a free function, and `#[device]` a free function or a struct",
        )),
    });
    let output = output.unwrap_or_else(|error| {
        let error = error.into_compile_error();
        quote!(#item #error)
    });
    output.into()
}
