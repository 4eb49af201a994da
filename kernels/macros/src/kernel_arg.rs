//! `#[derive(KernelArg)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Fields, Generics, Result, parse_quote};

use crate::options::{Macro, Options};
use crate::types::Repr;

/// `generics`, where each type parameter must implement `bound`.
fn bounded(generics: &Generics, bound: TokenStream) -> Generics {
    let mut generics = generics.clone();
    for param in generics.type_params_mut() {
        param.bounds.push(parse_quote!(#bound));
    }
    generics
}

/// Implements `KernelArg`. The offsets follow C's rules for the fields as a device sees them, which
/// differ from the host's when a field is a slice.
pub fn kernel_arg(input: &DeriveInput) -> Result<TokenStream> {
    let mut options = Options::default();
    for attribute in input.attrs.iter().filter(|a| a.path().is_ident("kernarg")) {
        attribute.parse_nested_meta(|meta| options.set(meta, Macro::Derive))?;
    }
    let fields = struct_fields(input)?;
    let (name, krate, private) = (&input.ident, &options.krate, options.private());
    let least_align = Repr::of(&input.attrs)?.align;
    let generics = bounded(&input.generics, quote!(#krate::KernelArg));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let members = fields.members();
    let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
    let layout = quote!(#private::CLayout::new(#least_align) #(.field::<#types>())*);
    Ok(quote! {
        unsafe impl #parameters #krate::KernelArg for #name #arguments #bounds {
            const SIZE: ::core::primitive::usize = #layout.size();
            const ALIGN: ::core::primitive::usize = #layout.align();

            #[inline]
            fn pack<'__a>(&'__a self, at: ::core::primitive::usize, out: &mut #private::Packer<'__a>) {
                #private::CLayout::new(1) #(.pack(&self.#members, at, out))*;
            }
        }
    })
}

fn struct_fields(input: &DeriveInput) -> Result<&Fields> {
    match &input.data {
        Data::Struct(data) if !data.fields.is_empty() => Ok(&data.fields),
        Data::Struct(_) => Err(Error::new_spanned(
            &input.ident,
            "C has no struct without fields",
        )),
        _ => Err(Error::new_spanned(
            &input.ident,
            "only a struct can derive `KernelArg`",
        )),
    }
}
