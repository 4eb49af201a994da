//! Types in signatures and annotations. Both copies replace each reference by `Ref`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::visit_mut::VisitMut;
use syn::{FnArg, Lifetime, Pat, Result, Signature, Type, parse_quote};

use super::{Lower, Target, refuse};
use crate::syntax::Types;

/// The pattern and type of each parameter.
pub fn parameters(signature: &Signature) -> Result<Vec<(&Pat, &Type)>> {
    let parameters = signature.inputs.iter().map(|input| match input {
        FnArg::Typed(typed) => Ok((&*typed.pat, bare(&typed.ty))),
        FnArg::Receiver(_) => refuse(input, "device code has no methods; use a free function"),
    });
    parameters.collect()
}

fn bare(mut ty: &Type) -> &Type {
    loop {
        match ty {
            Type::Paren(inner) => ty = &inner.elem,
            Type::Group(inner) => ty = &inner.elem,
            _ => return ty,
        }
    }
}

/// The `T` of `&[T]` or `&mut [T]`.
fn slice_element(ty: &Type) -> Option<&Type> {
    let Type::Reference(reference) = bare(ty) else {
        return None;
    };
    match bare(&reference.elem) {
        Type::Slice(slice) => Some(&slice.elem),
        _ => None,
    }
}

/// Whether `ty` is `&[T]` or `&mut [T]`, to which a reference to an array coerces.
pub fn is_slice(ty: &Type) -> bool {
    slice_element(ty).is_some()
}

/// `ty`, where every reference is `'static`.
pub fn with_static_lifetimes(ty: &Type) -> Type {
    let mut ty = ty.clone();
    Types(&mut |ty| {
        if let Type::Reference(reference) = ty {
            reference.lifetime = Some(Lifetime::new("'static", Span::call_site()));
        }
    })
    .visit_type_mut(&mut ty);
    ty
}

impl Lower<'_> {
    pub(super) fn ty(&self, ty: &Type) -> Type {
        let mut ty = ty.clone();
        Types(&mut |ty| {
            if let Type::Reference(reference) = ty {
                let (private, target) = (self.private, &reference.elem);
                *ty = parse_quote!(#private::Ref<#target>);
            }
        })
        .visit_type_mut(&mut ty);
        ty
    }

    pub(super) fn parameter_type(&self, ty: &Type) -> TokenStream {
        let private = self.private;
        let ty = match slice_element(ty).map(|element| self.ty(element)) {
            Some(element) => quote!(impl #private::AsSlice<Element = #element>),
            None => self.ty(ty).into_token_stream(),
        };
        match self.target {
            Target::Stage => quote!(#private::stage::Val<#ty>),
            Target::Host => ty,
        }
    }
}
