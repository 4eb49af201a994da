//! `#[derive(KernelArg)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Fields, Result, WherePredicate, parse_quote};

use crate::options::{Macro, Options};
use crate::types::Repr;

/// Implements `KernelArg`. The offsets follow C's rules for the fields as a device sees them, which
/// differ from the host's when a field is a slice.
pub fn kernel_arg(input: &DeriveInput) -> Result<TokenStream> {
    let mut options = Options::default();
    for attribute in input.attrs.iter().filter(|a| a.path().is_ident("kernarg")) {
        attribute.parse_nested_meta(|meta| options.set(meta, Macro::Derive))?;
    }
    let (name, krate, private) = (&input.ident, &options.krate, options.private());
    let (repr, mut generics) = (Repr::of(&input.attrs)?, input.generics.clone());
    let (layout, pack) = match &input.data {
        Data::Struct(data) => {
            let (members, least_align) = (data.fields.members(), repr.align);
            let types: Vec<_> = data.fields.iter().map(|field| &field.ty).collect();
            if generics.type_params().next().is_some() {
                let bounds = types
                    .iter()
                    .map(|ty| -> WherePredicate { parse_quote!(#ty: #krate::KernelArg) });
                generics.make_where_clause().predicates.extend(bounds);
            }
            let layout = quote!(#private::CLayout::new(#least_align) #(.field::<#types>())*);
            let layout = quote! {
                const SIZE: ::core::primitive::usize = #layout.size();
                const ALIGN: ::core::primitive::usize = #layout.align();
            };
            (
                layout,
                quote!(let _ = (at, &out); #private::CLayout::new(1) #(.pack(&self.#members, at, out))*;),
            )
        }
        Data::Enum(data) => {
            let is_plain = !data.variants.is_empty()
                && data
                    .variants
                    .iter()
                    .all(|it| matches!(it.fields, Fields::Unit));
            let Some(tag) = repr.tag_type().filter(|_| is_plain && repr.align == 1) else {
                let why = "an enum needs variants with no fields, and a `repr` that is `C` or an integer, to derive `KernelArg`";
                return Err(Error::new_spanned(name, why));
            };
            let tag = quote!(::core::primitive::#tag);
            let variants: Vec<_> = data.variants.iter().map(|it| &it.ident).collect();
            let layout = quote! {
                const SIZE: ::core::primitive::usize = <#tag as #krate::KernelArg>::SIZE;
                const ALIGN: ::core::primitive::usize = <#tag as #krate::KernelArg>::ALIGN;
                const CLASS: #private::Class = <#tag as #krate::KernelArg>::CLASS;
            };
            let tag = quote!(match self { #(Self::#variants => &(Self::#variants as #tag),)* });
            (layout, quote!(#krate::KernelArg::pack(#tag, at, out);))
        }
        Data::Union(_) => {
            return Err(Error::new_spanned(
                name,
                "a union cannot derive `KernelArg`; pass it in `ByValue`",
            ));
        }
    };
    let (parameters, arguments, bounds) = generics.split_for_impl();
    Ok(quote! {
        unsafe impl #parameters #krate::KernelArg for #name #arguments #bounds {
            #layout

            #[inline]
            fn pack<'__a>(&'__a self, at: ::core::primitive::usize, out: &mut #private::Packer<'__a>) {
                #pack
            }
        }
    })
}
