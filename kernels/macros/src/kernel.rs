//! The `definition` and `launch` functions of a kernel, and what they take for each parameter.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{Error, Fields, FnArg, GenericArgument, GenericParam, Generics, Ident, ItemFn, Pat};
use syn::{PathArguments, Result, ReturnType, Type, TypeReference, WherePredicate, parse_quote};

use crate::bounds::Mirrors;
use crate::known::is_primitive;
use crate::options::Options;
use crate::syntax::{at, bare_type, generic_names, is_among, last_name, mentions, text};
use crate::syntax::{with_lifetimes, word};
use crate::{read, types};

/// How the host passes a parameter.
enum Passing<'a> {
    Borrowed(&'a TypeReference),
    Optional(&'a TypeReference),
    Value,
    /// A value or a struct with references, which only its `Parameter` can tell.
    Either,
    Closure,
}

impl<'a> Passing<'a> {
    fn of(ty: &'a Type, generics: &Generics) -> Self {
        let path = match bare_type(ty) {
            Type::Reference(reference) => return Self::Borrowed(reference),
            Type::Path(ty) if ty.qself.is_none() => &ty.path,
            _ => return Self::Value,
        };
        let arguments = match path.segments.last().map(|last| &last.arguments) {
            Some(PathArguments::AngleBracketed(list)) => Vec::from_iter(&list.args),
            _ => Vec::new(),
        };
        let names = generic_names(generics);
        match arguments[..] {
            [GenericArgument::Type(inner)] if last_name(path) == "Option" => match bare_type(inner)
            {
                Type::Reference(reference) => Self::Optional(reference),
                _ => Self::Value,
            },
            [GenericArgument::Lifetime(_), ..] => Self::Either,
            _ if word(ty).is_some_and(|name| is_callable(&name, generics)) => Self::Closure,
            // A launch infers its generic arguments from a plain value, and not through a trait.
            _ if mentions(ty, &|word| names.contains(&word)) => Self::Value,
            _ if word(ty).is_some_and(|name| is_primitive(&name)) => Self::Value,
            _ => Self::Either,
        }
    }

    /// The type of the argument, which borrows for `'__launch`. With `keeps`, it must last that long.
    fn input(&self, ty: &Type, options: &Options, keeps: bool) -> TokenStream {
        let lasts = keeps.then(|| quote!(+ '__launch));
        let (krate, private, span) = (&options.krate, options.private(), at(ty.span()));
        match self {
            Self::Borrowed(TypeReference {
                mutability, elem, ..
            }) => match mutability {
                None => quote!(impl #krate::Reads<#elem> #lasts),
                Some(_) => quote!(impl #krate::Writes<#elem> #lasts),
            },
            Self::Optional(TypeReference {
                mutability, elem, ..
            }) => {
                let lender = format_ident!(
                    "{}",
                    if mutability.is_some() {
                        "Output"
                    } else {
                        "Input"
                    }
                );
                quote!(::core::option::Option<&'__launch #mutability (dyn #private::#lender<#elem> + '_)>)
            }
            Self::Value => ty.to_token_stream(),
            Self::Either => {
                quote_spanned!(span=> <#ty as #private::Parameter>::Argument<'__launch>)
            }
            Self::Closure => quote!(impl #private::Portable<#ty>),
        }
    }

    /// The `Argument` for `name`. With `keeps`, it holds a value, and does not borrow it.
    fn lend(&self, name: &Ident, ty: &Type, private: &TokenStream, keeps: bool) -> TokenStream {
        let (span, ty) = (at(ty.span()), with_lifetimes(ty, "_"));
        match self {
            Self::Borrowed(TypeReference {
                mutability, elem, ..
            }) => match mutability {
                None => quote_spanned!(span=> #private::reads::<#elem>(#name)),
                Some(_) => quote_spanned!(span=> #private::writes::<#elem>(#name)),
            },
            Self::Optional(TypeReference { mutability, .. }) => match mutability {
                None => quote_spanned!(span=> #private::may_read(#name)),
                Some(_) => quote_spanned!(span=> #private::may_write(#name)),
            },
            Self::Value if keeps => quote_spanned!(span=> #private::kept(#name)),
            Self::Value => quote_spanned!(span=> #private::by_value(&#name)),
            Self::Either if keeps => {
                quote_spanned!(span=> <#ty as #private::Parameter>::keep(#name))
            }
            Self::Either => quote_spanned!(span=> <#ty as #private::Parameter>::lend(&mut #name)),
            Self::Closure => quote_spanned!(span=> #private::Portable::captures(&#name)),
        }
    }
}

/// Whether the generic parameter `name` has a bound such as `Fn(f32) -> f32`.
fn is_callable(name: &str, generics: &Generics) -> bool {
    let inline = generics.type_params().filter(|param| param.ident == name);
    let clauses = generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    let clauses = clauses.filter_map(|predicate| match predicate {
        WherePredicate::Type(it) if word(&it.bounded_ty).as_deref() == Some(name) => {
            Some(&it.bounds)
        }
        _ => None,
    });
    let mut bounds = inline.map(|param| &param.bounds).chain(clauses).flatten();
    bounds.any(|bound| match bound {
        syn::TypeParamBound::Trait(bound) => is_among(&last_name(&bound.path), "Fn FnMut FnOnce"),
        _ => false,
    })
}

pub fn expand(function: &ItemFn, options: &Options) -> Result<TokenStream> {
    let ItemFn { vis, sig, .. } = function;
    if let ReturnType::Type(_, ty) = &sig.output {
        let why = "a kernel returns nothing; write its result to a `&mut [T]` parameter";
        return Err(Error::new_spanned(ty, why));
    }
    let (krate, private) = (&options.krate, &options.private());
    let mut generics = sig.generics.clone();
    generics.params = (generics.params.into_iter())
        .filter(|param| !matches!(param, GenericParam::Lifetime(_)))
        .collect();
    let named = Vec::from_iter(generic_names(&sig.generics).into_iter().cloned());

    let (mut names, mut types) = (Vec::new(), Vec::new());
    for (position, input) in sig.inputs.iter().enumerate() {
        let FnArg::Typed(typed) = input else { continue };
        if read::refuse_type(&typed.ty).is_err() {
            // The twin reports it.
            return Ok(TokenStream::new());
        }
        names.push(match &*typed.pat {
            Pat::Ident(binding) => binding.ident.clone(),
            _ => format_ident!("argument{position}", span = Span::mixed_site()),
        });
        let ty = with_lifetimes(&typed.ty, "_");
        types.push(match bare_type(&typed.ty) {
            Type::ImplTrait(syn::TypeImplTrait { bounds, .. }) => {
                let name = format_ident!("F{position}");
                generics.params.push(parse_quote!(#name: #bounds));
                if !is_callable(&name.to_string(), &generics) {
                    return Err(Error::new_spanned(
                        ty,
                        "a kernel needs a named type parameter here",
                    ));
                }
                parse_quote!(#name)
            }
            _ => parse_quote!(#ty),
        });
    }
    let passings = Vec::from_iter(types.iter().map(|ty| Passing::of(ty, &generics)));

    let (mut inputs, mut lent, mut closures, mut declared) = (vec![], vec![], vec![], vec![]);
    for ((name, ty), passing) in names.iter().zip(&types).zip(&passings) {
        let (input, span) = (passing.input(ty, options, false), at(ty.span()));
        inputs.push(with_lifetimes(&input, "_"));
        lent.push(passing.lend(name, ty, private, false));
        declared.push(match passing {
            Passing::Closure => {
                closures.push((name, input));
                let bounds = &mut generics.make_where_clause().predicates;
                bounds.push(parse_quote!(#ty: 'static));
                quote_spanned!(span=> __k::closure_parameter::<#ty, _>(#name))
            }
            _ => quote_spanned!(span=> __k::parameter::<#ty>()),
        });
    }
    let declared = (declared.iter()).rfold(quote!(()), |rest, first| quote!((#first, #rest)));
    let (closures, closure_types): (Vec<_>, Vec<_>) = closures.into_iter().unzip();

    Mirrors(private).visit_generics_mut(&mut generics);
    let (all, bounds) = (generic_names(&generics), &generics.where_clause);
    let (safety, title) = (&sig.safety, text(&sig.ident));
    let fast_math = options.fast_math.then(|| quote!(.fast_math()));
    let (group_size, resident) = (options.group_size.iter(), options.resident_groups.iter());
    let [queue, grid] = ["queue", "grid"].map(|name| Ident::new(name, Span::mixed_site()));
    Ok(quote! {
        /// The kernel apart from any device: its PTX, its OpenCL C and its checks.
        #[inline]
        #vis fn definition #generics(#(#closures: &(#closure_types + 'static)),*) -> #krate::Definition #bounds {
            use #private::twin as __k;
            let __kernel = __k::Slot::NEW;
            if false {
                loop {};
                __kernel.note(__k::kernel(Self::__twin::<#(#named),*>(#(__k::any::<#types>()),*), #declared));
            }
            unsafe { #private::Define::new(|| (), #title, __kernel) }
                #fast_math #(.group_size(#group_size))* #(.resident_groups(#resident))* .finish()
        }

        /// Queues the kernel, to run once for each item of the grid.
        #[inline]
        #vis #safety fn launch #generics(
            #queue: &#krate::Queue,
            #grid: #krate::Grid,
            #(mut #names: #inputs),*
        ) -> #krate::Result<()> #bounds {
            let __definition = Self::definition::<#(#all),*>(#(&#closures),*);
            unsafe { #private::launch(&__definition, #queue, #grid, &mut [#(#lent),*]) }
        }
    })
}

/// Lets a struct that holds references be a parameter, whose argument `Struct::argument` makes.
pub fn passed_in_parts(ty: &types::Type, fields: &Fields, options: &Options) -> TokenStream {
    let (private, input) = (&ty.private, ty.input);
    let names = Vec::from_iter(fields.members().map(|member| match member {
        syn::Member::Named(name) => name,
        syn::Member::Unnamed(index) => format_ident!("field{}", index),
    }));
    let (mut inputs, mut lent, mut needs) = (vec![], vec![], vec![]);
    for (name, field) in names.iter().zip(fields) {
        let (passing, any) = (
            Passing::of(&field.ty, &input.generics),
            with_lifetimes(&field.ty, "__any"),
        );
        let passing = match passing {
            Passing::Closure => Passing::Value,
            other => other,
        };
        inputs.push(passing.input(&field.ty, options, true));
        lent.push(passing.lend(name, &field.ty, private, true));
        needs.extend(match passing {
            Passing::Value => Some(quote!(for<'__any> #any: #private::Value)),
            Passing::Either => Some(quote!(for<'__any> #any: #private::Parameter)),
            _ => None,
        });
    }
    // It sets every field, so it is as private as they are.
    let all = std::collections::HashSet::<_>::from_iter(
        fields.iter().map(|f| f.vis.to_token_stream().to_string()),
    );
    let vis = fields
        .iter()
        .next()
        .filter(|_| all.len() == 1)
        .map(|field| &field.vis);
    let (name, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    let parameter = ty.header(
        &ty.where_fields(quote!(#private::Data)),
        quote!(#private::Parameter),
    );
    quote! {
        impl #parameters #name #arguments #bounds {
            /// The argument for a kernel's parameter of this type, from one for each field.
            #vis fn argument<'__launch>(#(#names: #inputs),*) -> #private::Parts<'__launch, Self>
            where #(#needs),*
            {
                unsafe { #private::Parts::new([#(#lent.into()),*]) }
            }
        }

        unsafe #parameter {
            type Argument<'__launch> = #private::Parts<'__launch, Self>;

            fn lend<'__short>(parts: &'__short mut Self::Argument<'_>) -> #private::Argument<'__short> {
                parts.lend()
            }

            fn keep<'__launch>(parts: Self::Argument<'__launch>) -> #private::Loose<'__launch> {
                parts.keep()
            }
        }
    }
}
