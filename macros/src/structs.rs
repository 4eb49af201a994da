//! `#[device]` on a struct, and `#[derive(KernelArg)]`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{
    Attribute, Data, DeriveInput, Error, Fields, Generics, ItemStruct, LitInt, Result, Type,
};
use syn::{parenthesized, parse_quote};

use crate::Options;
use crate::lower::member_name;

/// The `n` of `#[repr(align(n))]`. A packed struct is an error.
fn least_alignment(attributes: &[Attribute]) -> Result<usize> {
    let mut align = 1;
    for attribute in attributes.iter().filter(|a| a.path().is_ident("repr")) {
        attribute.parse_nested_meta(|meta| {
            if meta.path.is_ident("packed") {
                return Err(
                    meta.error("a device cannot read the misaligned fields of a packed struct")
                );
            } else if meta.path.is_ident("align") {
                let inside;
                parenthesized!(inside in meta.input);
                align = align.max(inside.parse::<LitInt>()?.base10_parse()?);
            }
            Ok(())
        })?;
    }
    Ok(align)
}

/// `generics`, where each type parameter must implement `bound`.
fn bounded(generics: &Generics, bound: TokenStream) -> Generics {
    let mut generics = generics.clone();
    for param in generics.type_params_mut() {
        param.bounds.push(parse_quote!(#bound));
    }
    generics
}

/// Implements `Value` and the traits behind it.
pub fn value(item: &ItemStruct, options: &Options) -> Result<TokenStream> {
    least_alignment(&item.attrs)?;
    let borrowed = item
        .fields
        .iter()
        .find(|field| matches!(field.ty, Type::Reference(_)));
    if let Some(field) = borrowed {
        let why = "a `#[device]` struct cannot hold a reference; pass the slice beside it";
        return Err(Error::new_spanned(&field.ty, why));
    }
    let (name, private) = (&item.ident, options.private());
    let generics = bounded(&item.generics, quote!(#private::Value));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let members: Vec<_> = item.fields.members().collect();
    let fields = members.iter().zip(&item.fields).map(|(member, field)| {
        let (name, ty) = (member_name(member), &field.ty);
        let offset = quote!(::core::mem::offset_of!(Self, #member));
        quote_spanned!(ty.span()=> #private::Field::new::<#ty>(#name, #offset))
    });
    Ok(quote! {
        unsafe impl #parameters #private::Value for #name #arguments #bounds {
            const LAYOUT: #private::Layout = #private::Layout::of_struct::<Self>(&[#(#fields),*]);
        }

        #[allow(unused)]
        unsafe impl #parameters #private::Access for #name #arguments #bounds {
            #[inline]
            unsafe fn load(from: *const Self) -> Self {
                unsafe { Self { #(#members: #private::Access::load(&raw const (*from).#members)),* } }
            }

            #[inline]
            unsafe fn store(self, to: *mut Self) {
                unsafe { #(#private::Access::store(self.#members, &raw mut (*to).#members);)* }
            }
        }

        unsafe impl #parameters #private::Resolve for #name #arguments #bounds {
            type Target = Self;

            #[inline]
            unsafe fn resolve(place: #private::Ref<Self>) -> #private::Ref<Self> {
                place
            }
        }
    })
}

/// Implements `KernelArg`. The offsets follow C's rules for the fields as a device sees them, which
/// differ from the host's when a field is a slice.
pub fn kernel_arg(input: &DeriveInput) -> Result<TokenStream> {
    let mut options = Options::default();
    for attribute in input.attrs.iter().filter(|a| a.path().is_ident("kernarg")) {
        attribute.parse_nested_meta(|meta| options.set(meta, false))?;
    }
    let fields = struct_fields(input)?;
    let (name, krate, private) = (&input.ident, &options.krate, options.private());
    let least_align = least_alignment(&input.attrs)?;
    let generics = bounded(&input.generics, quote!(#krate::KernelArg));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let members = fields.members();
    let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
    let layout = quote!(#private::CLayout::new(#least_align) #(.field::<#types>())*);
    Ok(quote! {
        unsafe impl #parameters #krate::KernelArg for #name #arguments #bounds {
            const SIZE: usize = #layout.size();
            const ALIGN: usize = #layout.align();

            #[inline]
            fn pack<'__a>(&'__a self, at: usize, out: &mut #private::Packer<'__a>) {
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
