//! `closure!`, which gives a closure of the host's a twin.
//!
//! The twin is that of a function which takes the captures and returns the closure.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::visit_mut::VisitMut;
use syn::{Error, Expr, Ident, Item, Pat, Result, Token, parse_quote};

use crate::options::Options;
use crate::read::{self, Context};
use crate::syntax::{Expressions, ungroup};
use crate::twin::quiet;

pub fn expand(input: ParseStream) -> Result<TokenStream> {
    let options = Options {
        krate: input.parse()?,
        ..Options::default()
    };
    input.parse::<Token![,]>()?;
    let mut closure: Expr = input.parse()?;
    input.parse::<Option<Token![,]>>()?;
    Expressions(&mut ungroup).visit_expr_mut(&mut closure);
    Expressions(&mut crate::unroll::hide).visit_expr_mut(&mut closure);
    let mut whole: Item = parse_quote!(fn closure() { #closure });
    if !crate::cfg::configure(&mut whole, &[])?.is_empty() {
        let why = "`#[cfg]` cannot be used in here; move that code to a `#[device]` function";
        return Err(Error::new_spanned(closure, why));
    }
    let Expr::Closure(mut closure) = closure else {
        return Err(Error::new_spanned(
            closure,
            "this must be a closure, such as `|x: f32| 2.0 * x`",
        ));
    };
    if let Some(input) = closure
        .inputs
        .iter()
        .find(|input| !matches!(input, Pat::Type(_)))
    {
        return Err(Error::new_spanned(input, "write this parameter's type"));
    }
    closure.capture = Some(Default::default());

    let private = &options.private();
    let (context, body) = (Context::new(private), parse_quote!({ #closure }));
    let captures = read::free_variables(context, &body)?;
    let packed = (captures.iter()).rfold(quote!(()), |rest, first| quote!((#first, #rest)));
    let source = read::Source {
        name: &Ident::new("__closure", Span::call_site()),
        generics: None,
        inputs: &[(parse_quote!(#packed), false)],
        body: &body,
        first: None,
        check: None,
    };
    let (code, quiet) = (read::function(context, source)?, quiet());
    Ok(quote! {
        #private::closure(#packed, #closure, |__captures| {
            use #private::twin as __k;
            #quiet
            let __called = __k::Definer::of((__captures,)).define(#code);
            __called
        })
    })
}
