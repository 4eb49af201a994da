//! `#[device]` on a struct, and `#[derive(KernelArg)]`.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Error, Fields, GenericParam, Generics, Ident, ItemStruct};
use syn::{LitInt, Result, Type, parenthesized, parse_quote};

use crate::Options;
use crate::lower::{argument, member_name};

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
    let constructor = matches!(item.fields, Fields::Unnamed(_));
    let constructor = constructor.then(|| constructor_copies(item, &generics, &private));
    Ok(quote! {
        #constructor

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

/// Gives a tuple struct the two copies that a function has, since a call may name either.
fn constructor_copies(
    item: &ItemStruct,
    generics: &Generics,
    private: &TokenStream,
) -> TokenStream {
    let (name, (parameters, arguments, bounds)) = (&item.ident, generics.split_for_impl());
    let bounds = bounds.map(|bounds| &bounds.predicates);
    let types = Vec::from_iter(item.fields.iter().map(|field| &field.ty));
    let values = Vec::from_iter((0..types.len()).map(argument));
    let names = (0..types.len()).map(|index| index.to_string());
    // A call gives its generic arguments to the copy, so the `impl` needs other names for its own.
    let own = Vec::from_iter(generics.params.iter().filter_map(|param| match param {
        GenericParam::Type(param) => Some(&param.ident),
        GenericParam::Const(param) => Some(&param.ident),
        GenericParam::Lifetime(_) => None,
    }));
    let header = renamed(
        quote!(impl #parameters #name #arguments where #bounds),
        &own,
    );
    let bounds = quote!(where Self: #private::stage::written::Same<#name #arguments>, #bounds);
    quote! {
        #[allow(warnings, unused, nonstandard_style, clippy::all, clippy::pedantic)]
        #header {
            #[doc(hidden)]
            pub fn __ir #parameters(#(#values: #private::stage::Val<#types>),*)
                -> #private::stage::Val<#name #arguments> #bounds
            {
                #private::stage::aggregate(&[#((#names, #values.id())),*], || #name(#(#values.ghost()),*))
            }

            #[doc(hidden)]
            #[inline(always)]
            pub fn __host #parameters(_: #private::host::Item, #(#values: #types),*)
                -> ::core::future::Ready<#private::host::Step<#name #arguments>> #bounds
            {
                ::core::future::ready(#private::host::Ok(#name(#(#values),*)))
            }
        }
    }
}

/// `tokens`, with a prefix on each of `names`.
fn renamed(tokens: TokenStream, names: &[&Ident]) -> TokenStream {
    let rename = |token| match token {
        TokenTree::Ident(name) if names.contains(&&name) => format_ident!("__{}", name).into(),
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), renamed(group.stream(), names)).into()
        }
        token => token,
    };
    tokens.into_iter().map::<TokenTree, _>(rename).collect()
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
