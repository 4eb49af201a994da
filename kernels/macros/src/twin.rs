//! Writes the twin of one function.
//!
//! A twin has its function's parameters, so rustc finds it as it finds the function. It is never
//! called: its return type leads to the function's tree and to the facts that the tree needs.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::visit_mut::VisitMut;
use syn::{Block, Error, FnArg, Ident, Pat, Result, ReturnType, Signature, Type, parse_quote};

use crate::bounds::Mirrors;
use crate::known::is_primitive;
use crate::read::{self, Context};
use crate::syntax::{at, bare_type, generic_names, mentions, text};

/// Silences the lints on generated code, but for one: a field behind `Deref` would be taken for the
/// struct's own, if that has one of the name.
pub fn quiet() -> TokenStream {
    quote! {
        #[allow(warnings, unused, unknown_lints, nonstandard_style, trivial_numeric_casts)]
        #[allow(unused_results, unused_qualifications, overflowing_literals)]
        #[allow(arithmetic_overflow, unconditional_panic)]
        #[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction)]
        #[deny(dangerous_implicit_autorefs)]
    }
}

/// The name of the twin of the method or associated function `name`.
pub fn name_of(name: &Ident) -> Ident {
    format_ident!("__twin_{}", text(name), span = name.span())
}

/// The name of the type that holds the twin of the free function `name`. It must not hide a primitive one.
pub fn holder_of(name: &Ident) -> Ident {
    match is_primitive(&text(name)) || name == "f128" {
        true => format_ident!("__{name}"),
        false => name.clone(),
    }
}

/// The name of a twin's parameter.
pub fn argument(position: usize) -> Ident {
    format_ident!("__{position}")
}

pub struct Twin<'a> {
    context: Context<'a>,
    written: &'a Signature,
    pub name: Ident,
    /// The function's signature, with mirrors among its bounds.
    pub signature: Signature,
    /// What calls of it must check, from the module `rivals`.
    pub class: Option<TokenStream>,
}

impl<'a> Twin<'a> {
    pub fn new(context: Context<'a>, written: &'a Signature) -> Result<Self> {
        if let Some(token) = &written.asyncness {
            return Err(Error::new_spanned(token, "a kernel cannot be asynchronous"));
        }
        let mut signature = written.clone();
        Mirrors(context.private).visit_signature_mut(&mut signature);
        let name = match context.is_associated {
            true => name_of(&written.ident),
            false => Ident::new("__twin", written.ident.span()),
        };
        Ok(Self {
            context,
            written,
            name,
            signature,
            class: None,
        })
    }

    /// Keeps a twin in a trait out of the way of `dyn`, or with `for_slices` asks only what it needs.
    pub fn in_trait(mut self, for_slices: bool) -> Self {
        let borrows = (self.written.receiver()).is_some_and(mentions_reference);
        if !(for_slices && borrows) {
            let bounds = self.signature.generics.make_where_clause();
            bounds.predicates.push(parse_quote!(Self: Sized));
        }
        self
    }

    /// Whether the function returns an `impl Trait`, which is another type than the twin's.
    fn is_opaque(&self) -> bool {
        mentions(&self.written.output, &|word| word == "impl")
    }

    pub fn output(&self) -> TokenStream {
        let private = self.context.private;
        match &self.signature.output {
            ReturnType::Default => quote!(()),
            ReturnType::Type(_, ty) if matches!(bare_type(ty), Type::Never(_)) => {
                quote!(#private::twin::Never)
            }
            ReturnType::Type(_, ty) => ty.to_token_stream(),
        }
    }

    /// The parameters, under the names that [`Self::arguments`] gives.
    pub fn inputs(&self) -> Vec<TokenStream> {
        let inputs = self.signature.inputs.iter().enumerate();
        Vec::from_iter(inputs.map(|(position, input)| match input {
            FnArg::Receiver(this) => this.to_token_stream(),
            FnArg::Typed(typed) => {
                let (name, ty) = (argument(position), &typed.ty);
                quote!(#name: #ty)
            }
        }))
    }

    pub fn arguments(&self) -> Vec<TokenStream> {
        let inputs = self.signature.inputs.iter().enumerate();
        Vec::from_iter(inputs.map(|(position, input)| match input {
            FnArg::Receiver(this) => this.self_token.to_token_stream(),
            FnArg::Typed(_) => argument(position).into_token_stream(),
        }))
    }

    /// Everything up to the body.
    pub fn head(&self, vis: impl ToTokens) -> TokenStream {
        let (private, name, quiet) = (self.context.private, &self.name, quiet());
        let (generics, inputs, output) = (&self.signature.generics, self.inputs(), self.output());
        let bounds = &generics.where_clause;
        let class = match self.is_opaque() {
            true => Some(quote!(#private::twin::Opaque)),
            false => self.class.clone(),
        };
        quote_spanned! {at(name.span())=>
            #[doc(hidden)] #quiet
            #vis fn #name #generics(#(#inputs),*)
                -> #private::twin::Called<#output, impl #private::twin::Known, #class> #bounds
        }
    }

    /// A twin for which there is no code, so that staging refuses a call.
    pub fn unmarked(&self, vis: impl ToTokens) -> TokenStream {
        let (head, private) = (self.head(vis), self.context.private);
        match self.is_opaque() {
            // No type is known that has the bounds.
            true => quote!(#head;),
            false => quote!(#head { #private::twin::unmarked() }),
        }
    }

    /// The twin. `first` is a call that staging makes ahead of the body, and `check` the path of the
    /// function that [`Self::check`] writes. An error in the body takes the place of its code, so that
    /// callers have none of their own.
    pub fn define(
        &self,
        vis: impl ToTokens,
        body: &Block,
        first: Option<TokenStream>,
        check: Option<TokenStream>,
    ) -> TokenStream {
        let check = check.filter(|_| !self.is_opaque()).map(|path| {
            let (name, generics) = (self.check_name(), generic_names(&self.written.generics));
            quote!(#path::#name::<#(#generics),*>)
        });
        let inputs = Vec::from_iter(self.written.inputs.iter().map(|input| match input {
            FnArg::Receiver(this) => {
                let (mutable, name) =
                    (read::is_mutable(this), read::own_self(this.self_token.span));
                let mutable = mutable.then(<syn::Token![mut]>::default);
                (parse_quote!(#mutable #name), true)
            }
            FnArg::Typed(typed) => {
                let is_reference = matches!(bare_type(&typed.ty), Type::Reference(_));
                (Pat::clone(&typed.pat), is_reference)
            }
        }));
        let source = read::Source {
            name: &self.written.ident,
            generics: Some(&self.written.generics),
            inputs: &inputs,
            body,
            first,
            check,
        };
        let (head, private, arguments) = (self.head(vis), self.context.private, self.arguments());
        let code = refuse_types(self.written).and_then(|()| read::function(self.context, source));
        let code = code.unwrap_or_else(|error| {
            let error = error.into_compile_error();
            quote!(|_| { #error })
        });
        // The first `return` gives the ghost the result's type and bounds before rustc reads it.
        quote! {
            #[inline]
            #head {
                use #private::twin as __k;
                let __twin = __k::Definer::of((#(#arguments,)*));
                if false { return __twin.called(); }
                __twin.define(#code)
            }
        }
    }

    fn check_name(&self) -> Ident {
        format_ident!("__check_{}", text(&self.written.ident))
    }

    /// A function whose return type tells the twin whether `body` has a type error. The twin then
    /// keeps quiet, and the errors here are the function's own to the letter, which rustc shows once.
    /// The last parameter gives that type a lifetime, without which rustc would not look into it.
    pub fn check(&self, body: Option<&Block>) -> TokenStream {
        let (name, quiet, generics) = (self.check_name(), quiet(), &self.signature.generics);
        let bounds = &generics.where_clause;
        let (inputs, body) = match body.filter(|_| !self.is_opaque()) {
            Some(body) => {
                let output = match &self.written.output {
                    ReturnType::Default => quote!(-> ()),
                    output => output.to_token_stream(),
                };
                let inputs = self.written.inputs.iter().map(ToTokens::to_token_stream);
                (
                    inputs.collect(),
                    quote!(|| #output { loop {}; unsafe { #body } };),
                )
            }
            None => (self.inputs(), TokenStream::new()),
        };
        quote! {
            #[doc(hidden)] #[inline] #quiet
            fn #name #generics(#(#inputs,)* _: &()) -> impl Sized #bounds {
                return ::core::ptr::null::<()>();
                #body
            }
        }
    }
}

fn mentions_reference(this: &syn::Receiver) -> bool {
    this.to_token_stream().to_string().contains('&')
}

/// Refuses a signature with a type that no kernel can have.
fn refuse_types(signature: &Signature) -> Result<()> {
    let types = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(&typed.ty),
        FnArg::Receiver(_) => None,
    });
    let output = match &signature.output {
        ReturnType::Type(_, ty) => Some(ty),
        ReturnType::Default => None,
    };
    types.chain(output).try_for_each(|ty| read::refuse_type(ty))
}
