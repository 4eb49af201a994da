//! A twin calls only twins, so each bound on a standard trait needs one on its mirror beside it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{AngleBracketedGenericArguments, Constraint, Expr, GenericArgument, Path, PathArguments};
use syn::{
    PredicateType, Token, TraitItemType, TypeImplTrait, TypeParam, TypeParamBound, parse_quote,
};

use crate::known::{MIRRORED, standard};
use crate::syntax::at;

/// The mirror of the standard trait `path`, with the same generic arguments.
pub fn mirror(path: &Path, private: &TokenStream) -> Option<Path> {
    let name = format_ident!("{}", standard(path, MIRRORED)?, span = at(path.span()));
    let arguments = match &path.segments.last()?.arguments {
        // The mirror has the associated types of the original, which is among the bounds too.
        PathArguments::AngleBracketed(AngleBracketedGenericArguments { args, .. }) => {
            let types = args
                .iter()
                .filter(|a| matches!(a, GenericArgument::Type(_)));
            quote!(::<#(#types),*>)
        }
        _ => TokenStream::new(),
    };
    Some(parse_quote!(#private::twins::#name #arguments))
}

/// Adds the mirrors to each list of bounds that it visits.
pub struct Mirrors<'a>(pub &'a TokenStream);

impl Mirrors<'_> {
    pub fn extend(&self, bounds: &mut Punctuated<TypeParamBound, Token![+]>) {
        let private = self.0;
        let more = Vec::from_iter(bounds.iter().filter_map(|bound| {
            let TypeParamBound::Trait(bound) = bound else {
                return None;
            };
            let path = match standard(&bound.path, "Clone Debug Display Eq").as_deref() {
                // Staging clones any value by itself.
                Some("Clone") => return None,
                Some("Eq") => parse_quote!(#private::twins::PartialEq),
                // The host formats a copy of the value.
                Some(_) => parse_quote!(#private::Data),
                None => mirror(&bound.path, private)?,
            };
            let lifetimes = &bound.lifetimes;
            Some::<TypeParamBound>(parse_quote!(#lifetimes #path))
        }));
        bounds.extend(more);
    }
}

macro_rules! visits {
    ($($visit:ident $owner:ident,)*) => {$(
        fn $visit(&mut self, owner: &mut $owner) {
            visit_mut::$visit(self, owner);
            self.extend(&mut owner.bounds);
        }
    )*};
}

impl VisitMut for Mirrors<'_> {
    visits! {
        visit_constraint_mut Constraint,
        visit_predicate_type_mut PredicateType,
        visit_trait_item_type_mut TraitItemType,
        visit_type_impl_trait_mut TypeImplTrait,
        visit_type_param_mut TypeParam,
    }

    fn visit_expr_mut(&mut self, _: &mut Expr) {}
}
