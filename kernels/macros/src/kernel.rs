//! The `definition` and `launch` functions of a kernel.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Error, GenericParam, ItemFn, Pat, Result, ReturnType, Type};

use crate::Options;
use crate::lower::{self, hidden};

pub fn expand(function: &ItemFn, options: &Options) -> Result<TokenStream> {
    let ItemFn { vis, sig, .. } = function;
    if let ReturnType::Type(_, ty) = &sig.output {
        let why = "a kernel returns nothing; write its result to a `&mut [T]` parameter";
        return Err(Error::new_spanned(ty, why));
    }
    let (krate, private) = (&options.krate, options.private());
    let (mut names, mut types, mut inputs, mut lent) = (vec![], vec![], vec![], vec![]);
    for (position, (pattern, ty)) in lower::parameters(sig)?.into_iter().enumerate() {
        let name = match pattern {
            Pat::Ident(binding) => binding.ident.clone(),
            _ => format_ident!("argument{position}", span = Span::mixed_site()),
        };
        let span = ty.span();
        let (input, lend) = match ty {
            Type::Reference(reference) => {
                let target = &reference.elem;
                let (bound, lend) = match reference.mutability {
                    None => (quote!(#krate::Reads<#target>), quote!(reads)),
                    Some(_) => (quote!(#krate::Writes<#target>), quote!(writes)),
                };
                (
                    quote!(impl #bound),
                    quote_spanned!(span=> #private::#lend::<#target>(#name)),
                )
            }
            Type::ImplTrait(_) => {
                return Err(Error::new_spanned(
                    ty,
                    "a kernel needs a named type parameter here",
                ));
            }
            _ => (
                quote!(#ty),
                quote_spanned!(span=> #private::by_value(&#name)),
            ),
        };
        names.push(name);
        types.push(lower::with_static_lifetimes(ty));
        inputs.push(input);
        lent.push(lend);
    }

    let mut generics = sig.generics.clone();
    generics.params = (generics.params.into_iter())
        .filter(|param| !matches!(param, GenericParam::Lifetime(_)))
        .collect();
    let (_, arguments, bounds) = generics.split_for_impl();
    let turbofish = arguments.as_turbofish();
    let (safety, title) = (&sig.safety, sig.ident.unraw().to_string());
    let fast_math = options.fast_math.then(|| quote!(.fast_math()));
    let group_size = options.group_size.iter();
    let [queue, grid, work, item] = ["queue", "grid", "__work", "__item"].map(hidden);
    Ok(quote! {
        /// The kernel apart from any device: its PTX, its OpenCL C and its checks.
        #[inline]
        #vis fn definition #generics() -> #krate::Definition #bounds {
            let #work = |#work: &mut #private::host::Work<'_>| unsafe {
                #(let #names = #work.argument::<#types>();)*
                #work.run(|#item| Self::__host #turbofish(#item, #(#private::pass::<#types>(&#names)),*));
            };
            let #item = || {
                #private::stage::measure_host(|#work, #item| unsafe {
                    Self::__host #turbofish(#item, #(#private::pass::<#types>(&#work.argument::<#types>())),*)
                });
                Self::__ir #turbofish(#(#private::declare::<#types>()),*);
            };
            unsafe { #private::Define::new(|| (), #title, #item, #work) }
                #fast_math #(.group_size(#group_size))* .finish()
        }

        /// Queues the kernel, to run once for each item of the grid.
        #[inline]
        #vis #safety fn launch #generics(
            #queue: &#krate::Queue,
            #grid: #krate::Grid,
            #(#names: #inputs),*
        ) -> #krate::Result<()> #bounds {
            unsafe { #private::launch(&Self::definition #turbofish(), #queue, #grid, &mut [#(#lent),*]) }
        }
    })
}
