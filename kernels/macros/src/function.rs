//! What `#[kernel]` and `#[device]` make of a function.
//!
//! The function stays as written, and only that copy is checked for mutability, borrows and
//! `unsafe`. An empty enum of the same name holds the other two copies, so `use` imports all three.

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit_mut::VisitMut;
use syn::{Attribute, Error, Item, ItemFn, Result, Signature};

use crate::lower::{self, Target};
use crate::{Options, kernel};

pub fn expand(function: &ItemFn, options: &Options, is_kernel: bool) -> TokenStream {
    let (name, vis, private) = (&function.sig.ident, &function.vis, options.private());
    let copies = |stub| -> Result<TokenStream> {
        check(&function.sig)?;
        let stage = lower::function(function, Target::Stage, &private, stub)?;
        let host = lower::function(function, Target::Host, &private, stub)?;
        let launch = is_kernel
            .then(|| kernel::expand(function, options))
            .transpose()?;
        Ok(quote!(#stage #host #launch))
    };
    // After an error, empty copies spare the callers errors of their own.
    let (copies, error) = match copies(false) {
        Ok(copies) => (copies, None),
        Err(error) => (
            copies(true).unwrap_or_default(),
            Some(error.into_compile_error()),
        ),
    };
    let (unused, doc) = if is_kernel {
        let text = format!("Launches the kernel [`{name}()`].");
        (quote!(#[allow(dead_code)]), quote!(#[doc = #text]))
    } else {
        (quote!(), quote!(#[doc(hidden)]))
    };
    let mut overflow = Overflow(None);
    overflow.visit_item_fn_mut(&mut function.clone());
    let overflow = overflow.0;
    quote! {
        #unused
        // These advise iterators and library calls, which the language lacks.
        #[allow(clippy::manual_memcpy, clippy::manual_range_contains, clippy::manual_swap)]
        #[allow(clippy::needless_range_loop)]
        #function

        #error

        #doc
        #[allow(dead_code, missing_copy_implementations, missing_debug_implementations)]
        #[allow(non_camel_case_types, unreachable_pub, clippy::empty_enums)]
        #[allow(unknown_lints)]
        #vis enum #name {}

        #[allow(warnings, unused, nonstandard_style, trivial_numeric_casts, unused_results)]
        #[allow(unused_qualifications)]
        #[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction)]
        // A field behind `Deref` would be taken for the struct's own, if that has one of the name.
        #[deny(dangerous_implicit_autorefs)]
        #overflow
        impl #name {
            #copies
        }
    }
}

/// Finds out whether the function allows a literal that is out of range, which its copies repeat.
struct Overflow(Option<TokenStream>);

impl VisitMut for Overflow {
    fn visit_attribute_mut(&mut self, attribute: &mut Attribute) {
        let lints = attribute.meta.require_list();
        if lints.is_ok_and(|lints| lints.tokens.to_string().contains("overflowing_literals")) {
            self.0 = Some(quote!(#[allow(overflowing_literals)]));
        }
    }

    fn visit_item_mut(&mut self, _: &mut Item) {}
}

fn check(signature: &Signature) -> Result<()> {
    if let Some(token) = &signature.asyncness {
        return Err(Error::new_spanned(token, "a kernel cannot be asynchronous"));
    }
    Ok(())
}
