//! What the attributes make of a function, an `impl` block, a trait and a module.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::visit_mut::VisitMut;
use syn::{
    Attribute, Error, ImplItem, Item, ItemFn, ItemImpl, ItemMod, ItemTrait, Result, TraitItem,
};
use syn::{FnArg, GenericParam, Generics, parse_quote};

use crate::bounds::{Mirrors, mirror};
use crate::kernel;
use crate::known::{HOST_ONLY, standard};
use crate::options::Options;
use crate::read::Context;
use crate::syntax::{generic_names, is_among, is_capitalised, last_name, mentions, word};
use crate::twin::{Twin, holder_of, quiet};

/// Whether `attribute` is a common one that is surely no macro.
pub fn is_inert(attribute: &Attribute) -> bool {
    let all = "allow cfg clippy cold deny deprecated diagnostic doc expect forbid inline must_use \
               rustfmt track_caller warn";
    let first = attribute.path().segments.first();
    first.is_some_and(|first| is_among(&first.ident.to_string(), all))
}

fn is_named(attribute: &Attribute, names: &str) -> bool {
    is_among(&last_name(attribute.path()), names)
}

/// A kernel's indices often say more than an iterator would, so these lints are off.
fn allowed() -> TokenStream {
    quote!(#[allow(clippy::manual_memcpy, clippy::manual_range_contains, clippy::manual_swap)]
           #[allow(clippy::needless_range_loop)])
}

/// A type of the function's name holds its twin, so that `use` imports both.
pub fn function(function: &ItemFn, options: &Options, is_kernel: bool) -> Result<TokenStream> {
    let (name, vis, private) = (&function.sig.ident, &function.vis, &options.private());
    if let Some(this) = function.sig.receiver() {
        let why = "put `#[device]` on the method's `impl` block, which may hold it alone";
        return Err(Error::new_spanned(this, why));
    }
    let twin = Twin::new(Context::new(private), &function.sig)?;
    let launch = is_kernel.then(|| kernel::expand(function, options));
    let launch = launch.map(|launch| launch.unwrap_or_else(Error::into_compile_error));
    let (unused, doc) = if is_kernel {
        let text = format!("Launches the kernel [`{name}()`].");
        (quote!(#[allow(dead_code)]), quote!(#[doc = #text]))
    } else {
        (quote!(), quote!(#[doc(hidden)]))
    };
    let (holder, block) = match is_capitalised(name) && !is_kernel {
        true => capitalised(function, &twin.signature.generics, private)?,
        false => {
            let members = with_check(&twin, function);
            let name = holder_of(name);
            (
                quote!(enum #name {}),
                quote!(impl #name { #members #launch }),
            )
        }
    };
    let (quiet, allowed) = (quiet(), allowed());
    Ok(quote! {
        #unused #allowed
        #function

        #doc
        #[allow(dead_code, missing_copy_implementations, missing_debug_implementations)]
        #[allow(non_camel_case_types, unreachable_pub, clippy::empty_enums)]
        #[allow(unknown_lints)]
        #vis #holder

        #quiet
        #block
    })
}

fn with_check(twin: &Twin, function: &ItemFn) -> TokenStream {
    let code = twin.define(quote!(pub), &function.block, None, Some(quote!(Self)));
    TokenStream::from_iter([code, twin.check(Some(&function.block))])
}

/// The type that holds the twin of a capitalised function, and its `impl` block.
///
/// A call of such a function looks like one of a tuple struct or a variant. A pattern can name the type
/// behind all three, so this one is a struct, with the function's generic parameters. The call finds
/// its method `__called`, where a constructor has a trait's.
fn capitalised(
    function: &ItemFn,
    generics: &Generics,
    private: &TokenStream,
) -> Result<(TokenStream, TokenStream)> {
    let (name, names) = (&function.sig.ident, generic_names(generics));
    let declared = generics.params.iter().filter_map(|param| match param {
        GenericParam::Type(param) => Some(param.ident.to_token_stream()),
        GenericParam::Const(param) => Some(param.to_token_stream()),
        GenericParam::Lifetime(_) => None,
    });
    let held = generics.type_params().map(|param| &param.ident);
    let held = quote!(::core::marker::PhantomData<(#(*mut #held,)*)>);

    let mut signature = function.sig.clone();
    signature.generics = Generics::default();
    let twin = Twin::new(Context::new(private).within(generics), &signature)?;
    let types = twin
        .signature
        .inputs
        .iter()
        .filter_map(|input| match input {
            FnArg::Typed(typed) => Some(&typed.ty),
            FnArg::Receiver(_) => None,
        });
    let (arguments, members) = (twin.arguments(), with_check(&twin, function));
    let (parameters, _, bounds) = generics.split_for_impl();
    let block = quote! {
        impl #parameters #name<#(#names),*> #bounds {
            #members

            pub fn __called(self, written: impl Sized, (#(#arguments,)*): (#(#types,)*), _: impl Sized)
                -> #private::twin::Called<(), impl #private::twin::Known>
            {
                let twin = Self::__twin;
                let names = #private::twin::names(written, twin);
                #private::twin::checked(names, twin(#(#arguments),*)).retype()
            }
        }
    };
    Ok((quote!(struct #name<#(#declared),*> { types: #held }), block))
}

/// Drops a mark that the block makes needless, and refuses an attribute that might change the code.
fn own_attributes(attributes: &mut Vec<Attribute>) -> Result<()> {
    attributes.retain(|attribute| !is_named(attribute, "device"));
    match attributes
        .iter()
        .find(|a| !is_inert(a) && !is_named(a, "cfg_attr"))
    {
        None => Ok(()),
        Some(attribute) => Err(Error::new_spanned(
            attribute,
            "a kernel cannot see what this attribute makes of a method; move the code to a free \
             `#[device]` function",
        )),
    }
}

/// An `impl` block.
pub fn block(block: &mut ItemImpl, options: &Options) -> Result<TokenStream> {
    let private = &options.private();
    let implemented = block.trait_.as_ref().map(|(path, _)| path.clone());
    if (implemented.as_ref()).is_some_and(|path| standard(path, HOST_ONLY).is_some()) {
        return Ok(block.to_token_stream());
    }
    let mirrored = implemented.as_ref().and_then(|path| mirror(path, private));
    let (own_type, ty) = (word(&block.self_ty), block.self_ty.clone());
    let mut generics = block.generics.clone();
    let context = Context::associated(private, own_type.as_deref()).within(&generics);
    let mut twins = TokenStream::new();
    for item in &mut block.items {
        match item {
            ImplItem::Fn(method) => {
                own_attributes(&mut method.attrs)?;
                let twin = Twin::new(context, &method.sig)?;
                let owner = match mirrored.as_ref().or(implemented.as_ref()) {
                    Some(path) => quote!(<Self as #path>),
                    None => quote!(Self),
                };
                twins.extend(twin.define(&method.vis, &method.block, None, Some(owner)));
                twins.extend(twin.check(Some(&method.block)));
            }
            ImplItem::Macro(call) => return Err(hides_methods(call)),
            _ => {}
        }
    }
    let allowed = allowed();
    Mirrors(private).visit_generics_mut(&mut generics);
    if implemented.is_some() && mirrored.is_none() {
        // The twins belong to the same trait, so the block itself needs their bounds.
        block.generics = generics;
        twins.extend(mark(private, quote!(marked), false));
        block.items.push(ImplItem::Verbatim(twins));
        return Ok(quote!(#allowed #block));
    }
    let (parameters, _, bounds) = generics.split_for_impl();
    let (mirrored, quiet) = (mirrored.iter(), quiet());
    Ok(quote! {
        #allowed #block
        #quiet impl #parameters #(#mirrored for)* #ty #bounds { #twins }
    })
}

fn hides_methods(call: impl ToTokens) -> Error {
    let why = "`#[device]` cannot see inside this macro; let the macro write the whole block";
    Error::new_spanned(call, why)
}

/// What tells a provided method's twin whether the implementation is marked. One that is not may have
/// replaced the method and left the twin.
fn mark(private: &TokenStream, answer: TokenStream, for_dyn: bool) -> TokenStream {
    let (quiet, bounds) = (quiet(), for_dyn.then(|| quote!(where Self: Sized)));
    quote! {
        #[doc(hidden)] #[inline] #quiet
        fn __mark() -> #private::twin::Called<(), impl #private::twin::Known> #bounds {
            #private::twin::#answer()
        }
    }
}

/// A trait.
pub fn declaration(declaration: &mut ItemTrait, options: &Options) -> Result<TokenStream> {
    let private = &options.private();
    let (name, generics) = (declaration.ident.clone(), declaration.generics.clone());
    let (_, arguments, _) = generics.split_for_impl();
    let context = Context::associated(private, None).within(&generics);
    let mut twins = mark(private, quote!(unmarked), !options.is_unsized);
    let first = quote!(<Self as #name #arguments>::__mark());
    let mut constants = Vec::new();
    for item in &mut declaration.items {
        match item {
            TraitItem::Fn(method) => {
                own_attributes(&mut method.attrs)?;
                let twin = Twin::new(context, &method.sig)?.in_trait(options.is_unsized);
                twins.extend(match &method.default {
                    Some(body) => twin.define(quote!(), body, Some(first.clone()), None),
                    None => twin.unmarked(quote!()),
                });
                twins.extend(twin.check(None));
            }
            TraitItem::Type(ty) => Mirrors(private).visit_trait_item_type_mut(ty),
            TraitItem::Const(constant) => constants.push(constant.ty.to_token_stream()),
            TraitItem::Macro(call) => return Err(hides_methods(call)),
            _ => {}
        }
    }
    Mirrors(private).extend(&mut declaration.supertraits);
    Mirrors(private).visit_generics_mut(&mut declaration.generics);

    // Generic code can read a constant only if it knows the layout.
    let constants = TokenStream::from_iter(constants);
    if constants
        .to_string()
        .replace("Self ::", "")
        .contains("Self")
    {
        declaration.supertraits.push(parse_quote!(#private::Data));
    }
    for item in &mut declaration.items {
        if let TraitItem::Type(ty) = item
            && mentions(&constants, &|word| *word == ty.ident)
        {
            ty.bounds.push(parse_quote!(#private::Data));
        }
    }
    declaration.items.push(TraitItem::Verbatim(twins));
    let allowed = allowed();
    Ok(quote!(#allowed #declaration))
}

/// Marks each item of an inline module that has no mark of its own, but for tests.
pub fn module(module: &mut ItemMod, options: &Options) -> Result<TokenStream> {
    let Some((_, items)) = &mut module.content else {
        let why = "`#[device]` can only mark a module whose items are written here";
        return Err(Error::new_spanned(&module.ident, why));
    };
    let krate = &options.krate;
    for item in items {
        let attributes = match item {
            Item::Fn(function) => &mut function.attrs,
            Item::Struct(data) => &mut data.attrs,
            Item::Enum(data) => &mut data.attrs,
            Item::Impl(block) => &mut block.attrs,
            Item::Trait(declaration) => &mut declaration.attrs,
            Item::Mod(inner) if inner.content.is_some() => &mut inner.attrs,
            _ => continue,
        };
        let is_for_tests = |a: &Attribute| {
            let list = a.meta.require_list();
            is_named(a, "cfg") && list.is_ok_and(|list| list.tokens.to_string() == "test")
        };
        if !(attributes.iter()).any(|a| is_named(a, "device kernel test") || is_for_tests(a)) {
            attributes.insert(0, parse_quote!(#[#krate::device(crate = #krate)]));
        }
    }
    Ok(module.to_token_stream())
}
