//! `#[device]` on a struct or an enum.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{
    Attribute, Data, DeriveInput, Error, Fields, Generics, Ident, LitInt, Path, Result, Token,
};
use syn::{parenthesized, parse_quote};

use crate::options::Options;
use crate::syntax::with_lifetimes;
use crate::syntax::{at, generic_names, is_capitalised, last_name, member_name, renamed, text};
use crate::twin::quiet;
use crate::{derives, kernel, known, read};

/// What `#[repr]` says.
pub struct Repr {
    pub align: usize,
    is_c: bool,
    /// The integer type of an enum's tag.
    tag: Option<Ident>,
}

impl Repr {
    /// A packed struct is an error.
    pub fn of(attributes: &[Attribute]) -> Result<Self> {
        let (align, is_c, tag) = (1, false, None);
        let mut repr = Self { align, is_c, tag };
        for attribute in attributes.iter().filter(|a| a.path().is_ident("repr")) {
            attribute.parse_nested_meta(|meta| {
                match last_name(&meta.path).as_str() {
                    "packed" => {
                        let why = "a device cannot read the misaligned fields of a packed struct";
                        return Err(meta.error(why));
                    }
                    "align" => {
                        let inside;
                        parenthesized!(inside in meta.input);
                        repr.align = repr.align.max(inside.parse::<LitInt>()?.base10_parse()?);
                    }
                    "C" => repr.is_c = true,
                    name if known::is_primitive(name) => repr.tag = meta.path.get_ident().cloned(),
                    _ => {}
                }
                Ok(())
            })?;
        }
        Ok(repr)
    }

    /// The integer that an enum with no fields is, if that is fixed. C's `int` has 32 bits on every device.
    pub fn tag_type(&self) -> Option<Ident> {
        (self.tag.clone()).or_else(|| self.is_c.then(|| quote::format_ident!("i32")))
    }
}

/// A struct, or an enum.
pub struct Type<'a> {
    pub input: &'a DeriveInput,
    pub private: TokenStream,
    /// The path and the fields of each variant. A struct has one.
    pub variants: Vec<(TokenStream, &'a Fields)>,
}

impl Type<'_> {
    /// The type's generics, with `bounds` on each field's type. `for<'_>` puts off the proof until a
    /// kernel needs it, so that a type with other fields is no error.
    pub fn where_fields(&self, bounds: TokenStream) -> Generics {
        let mut generics = self.input.generics.clone();
        let fields = self.variants.iter().flat_map(|(_, fields)| *fields);
        let mut seen = std::collections::HashSet::new();
        for ty in fields.map(|field| with_lifetimes(&field.ty, "__any")) {
            if seen.insert(ty.to_string()) {
                let bound = parse_quote!(for<'__any> #ty: #bounds);
                generics.make_where_clause().predicates.push(bound);
            }
        }
        generics
    }

    /// `impl<..> name for Type<..> where ..`
    pub fn header(&self, generics: &Generics, name: TokenStream) -> TokenStream {
        let (parameters, arguments, bounds) = generics.split_for_impl();
        let ty = &self.input.ident;
        quote!(impl #parameters #name for #ty #arguments #bounds)
    }
}

/// The names of a variant's fields in a pattern.
pub fn bindings(fields: &Fields, prefix: &str) -> Vec<Ident> {
    Vec::from_iter((0..fields.len()).map(|position| format_ident!("__{prefix}{position}")))
}

pub fn expand(input: &DeriveInput, options: &Options) -> Result<TokenStream> {
    let (repr, private) = (Repr::of(&input.attrs)?, &options.private());
    let variants = match &input.data {
        Data::Struct(data) => vec![(quote!(Self), &data.fields)],
        Data::Enum(data) => Vec::from_iter(data.variants.iter().map(|variant| {
            let name = &variant.ident;
            (quote!(Self::#name), &variant.fields)
        })),
        Data::Union(data) => {
            return Err(Error::new(data.union_token.span, "a kernel has no unions"));
        }
    };
    let fields = variants.iter().flat_map(|(_, fields)| *fields);
    fields
        .into_iter()
        .try_for_each(|field| read::refuse_type(&field.ty))?;
    let ty = Type {
        input,
        private: private.clone(),
        variants,
    };
    let mut derived = Vec::new();
    for attribute in input
        .attrs
        .iter()
        .filter(|a| last_name(a.path()) == "derive")
    {
        let paths = attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?;
        derived.extend(paths.iter().map(last_name));
    }

    let (borrows, quiet) = (input.generics.lifetimes().next().is_some(), quiet());
    let derives_clone = derived.iter().any(|name| name == "Clone");
    let (described, methods, layout) = match &input.data {
        Data::Enum(data) => of_enum(&ty, data, &repr),
        _ => {
            let fields = layouts(ty.variants[0].1, true, private);
            (quote!(&[]), quote!(), quote!(of_struct::<Self>(#fields)))
        }
    };
    let [record, peel, from] = [
        quote!(Record),
        quote!(twin::Peel),
        quote!(twins::From<Self>),
    ]
    .map(|name| ty.header(&input.generics, quote!(#private::#name)));
    let data = ty.header(
        &ty.where_fields(quote!(#private::Data)),
        quote!(#private::Data),
    );
    let derived = derives::expand(&ty, &derived)?;
    let is_called =
        matches!(&input.data, Data::Struct(data) if matches!(data.fields, Fields::Unnamed(_)));
    let constructor = (is_called && !is_capitalised(&input.ident)).then(|| constructor(&ty));
    let passed = match (borrows, &input.data) {
        (false, _) => passed_by_value(&ty),
        (true, Data::Struct(data)) => kernel::passed_in_parts(&ty, &data.fields, options),
        (true, _) => TokenStream::new(),
    };
    Ok(quote! {
        #quiet
        const _: () = {
            use #private::NoDrop as _;

            unsafe #record {
                const TYPE: &'static #private::Type =
                    &#private::Type::new::<Self>(#described, #derives_clone, <#private::Dropping<Self>>::HAS_DROP, #borrows);
            }
            #peel { type Peeled = Self; }
            #from {
                #[inline]
                fn __twin_from(_: Self) -> #private::twin::Called<Self, impl #private::twin::Known> {
                    #private::twin::identity()
                }
            }
            unsafe #data { const LAYOUT: #private::Layout = #private::Layout::#layout; }
            #methods #derived #passed #constructor
        };
    })
}

/// The twin of a tuple struct whose name is spelt as a function's.
fn constructor(ty: &Type) -> TokenStream {
    let (name, private, generics) = (&ty.input.ident, &ty.private, &ty.input.generics);
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let (bounds, own) = (
        bounds.map(|bounds| &bounds.predicates),
        generic_names(generics),
    );
    let (fields, turbofish) = (ty.variants[0].1, arguments.as_turbofish());
    let types = fields.iter().map(|field| &field.ty);
    // A call gives its generic arguments to the twin, so the block needs other names for its own.
    let header = renamed(
        quote!(impl #parameters #name #arguments where #bounds),
        &|word, is_lifetime| {
            (own.contains(&word) || is_lifetime && word != "static")
                .then(|| format_ident!("__{word}"))
        },
    );
    quote! {
        #header {
            #[doc(hidden)]
            pub fn __twin #parameters(#(_: #types),*)
                -> #private::twin::Called<#name #arguments, impl #private::twin::Known>
            where
                #private::twin::Plain: #private::twin::Agrees<Self, #name #arguments>, #bounds
            {
                #private::twin::constructed(#name #turbofish, #private::twin::any())
            }
        }
    }
}

/// Implements `Value`, and `Element` for a type that is not generic and could not be `Pod`.
fn passed_by_value(ty: &Type) -> TokenStream {
    let private = &ty.private;
    let mut generics = ty.where_fields(quote!(#private::Value));
    let bound = parse_quote!(for<'__any> Self: Copy + Send + Sync + 'static);
    generics.make_where_clause().predicates.push(bound);
    let value = ty.header(&generics, quote!(#private::Value));
    let element = generics.params.is_empty().then(|| {
        let (name, mut generics) = (&ty.input.ident, ty.input.generics.clone());
        let needed = quote!(#private::Holds<{ <#private::Encoding<#name>>::IS_NEEDED }>);
        // Rust 1.88 fails to evaluate the constant beside a bound on a field such as `&'static str`.
        let predicates = &mut generics.make_where_clause().predicates;
        predicates.push(parse_quote!(for<'__any> Self: #private::Value));
        predicates.push(parse_quote!(for<'__any> #needed: #private::True));
        let header = ty.header(&generics, quote!(#private::Element));
        quote! {
            use #private::NoEncoding as _;
            unsafe #header { type Bytes = [u8; ::core::mem::size_of::<#name>()]; }
        }
    });
    quote!(unsafe #value {} #element)
}

fn layouts(fields: &Fields, has_offsets: bool, private: &TokenStream) -> TokenStream {
    let fields = fields.members().zip(fields).map(|(member, field)| {
        let (name, ty) = (member_name(&member), &field.ty);
        let offset = match has_offsets {
            true => quote!(::core::mem::offset_of!(Self, #member)),
            false => quote!(0),
        };
        quote_spanned!(at(ty.span())=> #private::Field::new::<#ty>(#name, #offset))
    });
    quote!(&[#(#fields),*])
}

/// The description of the variants, the implementation of `Enum`, and the layout.
fn of_enum(
    ty: &Type,
    data: &syn::DataEnum,
    repr: &Repr,
) -> (TokenStream, TokenStream, TokenStream) {
    let private = &ty.private;
    let integer = repr
        .tag
        .as_ref()
        .map_or(quote!(isize), Ident::to_token_stream);
    let (mut base, mut distance) = (quote!(0), 0i128);
    let described = Vec::from_iter(data.variants.iter().map(|variant| {
        if let Some((_, value)) = &variant.discriminant {
            (base, distance) = (quote!({ let value: #integer = #value; value as i128 }), 0);
        }
        let (name, offset) = (text(&variant.ident), distance);
        distance += 1;
        quote!(#private::Variant { name: #name, discriminant: #base + #offset })
    }));

    let (mut variants, mut fields, mut built) = (Vec::new(), Vec::new(), Vec::new());
    for (number, (path, list)) in ty.variants.iter().enumerate() {
        let (members, names) = (Vec::from_iter(list.members()), bindings(list, "field"));
        let positions = 0..names.len();
        variants.push(quote!(#path { .. } => #number));
        fields.push(quote! {
            #path { #(#members: ref #names),* } => #private::nth(&[#(#private::address(#names)),*], position)
        });
        built.push(quote!(#number => #path { #(#members: #private::read(parts, #positions)),* }));
    }
    let header = ty.header(&ty.input.generics, quote!(#private::Enum));
    let methods = quote! {
        unsafe #header {
            #[inline]
            fn variant(&self) -> usize { match *self { #(#variants,)* } }
            #[inline]
            fn field(&self, position: usize) -> *const u8 { match *self { #(#fields,)* } }
            #[inline]
            unsafe fn build(variant: usize, parts: &[*const u8]) -> ::core::option::Option<Self> {
                ::core::option::Option::Some(unsafe {
                    match variant { #(#built,)* _ => return ::core::option::Option::None }
                })
            }
        }
    };
    let lists = ty
        .variants
        .iter()
        .map(|(_, fields)| layouts(fields, false, private));
    let is_c = repr.is_c;
    let tag = repr.tag.as_ref().map(Ident::to_token_stream);
    let tag = match tag.or(is_c.then(|| quote!(::core::ffi::c_int))) {
        Some(tag) => quote!(Some(&<#tag as #private::Data>::LAYOUT)),
        None => quote!(None),
    };
    let layout = quote!(of_enum::<Self>(&[#(#lists),*], ::core::option::Option::#tag, #is_c));
    (quote!(const { &[#(#described),*] }), methods, layout)
}
