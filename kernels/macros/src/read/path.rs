//! Paths: variables, constants, and the way from a function to its twin.

use kernarg_tree::Kind;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ExprPath, Ident, Path, PathSegment, Result};

use super::{Read, Reader, is_heap_type, own_self, refuse};
use crate::bounds::mirror;
use crate::known::{self, ALLOCATES, FUNCTIONS, is_primitive};
use crate::syntax::{at, is_among, is_capitalised, last_name, text, word};
use crate::twin::{holder_of, name_of};

/// The name before the last, if it is spelt as a type's or a trait's.
pub fn owner(path: &Path) -> Option<&Ident> {
    let name = &path.segments.iter().rev().nth(1)?.ident;
    (is_capitalised(name) || is_primitive(&text(name))).then_some(name)
}

/// The path without its last segment.
fn parent(path: &Path) -> Path {
    let mut parent = path.clone();
    parent.segments.pop();
    parent.segments.pop_punct();
    parent
}

/// The variable's name that `path` may be.
pub fn variable_name(path: &ExprPath) -> Option<Ident> {
    let name = path.path.get_ident().filter(|_| path.qself.is_none())?;
    Some(if name == "self" {
        own_self(name.span())
    } else {
        name.clone()
    })
}

impl Reader<'_> {
    /// With `may_be_function` false, a misspelt name gets no error of the twin's beside rustc's own.
    pub(super) fn path(&mut self, path: &ExprPath, may_be_function: bool) -> Result<Read> {
        let (span, name) = (path.span(), last_name(&path.path));
        if let Some(local) = variable_name(path) {
            if let Some(variable) = self.scope.find(&local) {
                return Ok((
                    self.node(span, Kind::Local { variable }),
                    local.to_token_stream(),
                ));
            } else if !is_capitalised(&local) && !self.scope.free.contains(&local) {
                self.scope.free.push(local);
            }
        }
        let is_value = name.starts_with(char::is_uppercase) || self.constants.contains(&name);
        let twin = match may_be_function && !is_value {
            true => self.twin_of(path, "PlainValue")?,
            false => quote!(__k::Constructor),
        };
        let (value, slot) = self.slot(span);
        let meaning = meaning(path, twin);
        Ok(self.read(
            span,
            Kind::Constant { value },
            quote_spanned!(at(span)=> #slot.take(#meaning).0),
        ))
    }

    /// Code that is evaluated on the host, and so may be any Rust.
    pub(super) fn constant(&mut self, code: impl ToTokens, span: Span) -> Read {
        let (value, slot) = self.slot(span);
        let ghost =
            quote_spanned!(at(span)=> #slot.take(__k::constant(|__out| __out.take(&#code))).0);
        self.read(span, Kind::Constant { value }, ghost)
    }

    /// The twin of the function `path`. `fallback` stands in for a free function that has none.
    pub(super) fn twin_of(&mut self, path: &ExprPath, fallback: &str) -> Result<TokenStream> {
        let Some(PathSegment { ident, arguments }) = path.path.segments.last() else {
            return refuse(path, "a path needs a name");
        };
        let (span, name, generics) = (at(ident.span()), text(ident), arguments);
        if path.qself.is_some() || owner(&path.path).is_some() {
            let (twin, holder) = (name_of(ident), self.holder(path, &name)?);
            self.twins.insert(twin.to_string());
            return Ok(quote_spanned!(span=> ({ use __k::by_path::*; #holder::#twin #generics })));
        }
        let mut function = path.path.clone();
        function
            .segments
            .iter_mut()
            .for_each(|part| part.arguments = Default::default());
        function
            .segments
            .last_mut()
            .into_iter()
            .for_each(|last| last.ident = holder_of(ident));
        if self.context.is_library {
            return Ok(quote_spanned!(span=> #function::__twin #generics));
        }
        let fallback = match (name.as_str(), last_name(&parent(&function)).as_str()) {
            ("from_fn", "iter") => quote!(functions::iter::from_fn),
            _ if is_among(&name, FUNCTIONS) => {
                let name = format_ident!("{name}");
                quote!(functions::#name)
            }
            _ => format_ident!("{fallback}").into_token_stream(),
        };
        // A plain function has no type of its name, so the outer import shows through.
        Ok(quote_spanned! {span=> ({
            use __k::#fallback as __function;
            { use #function as __function; __function::__twin #generics }
        })})
    }

    /// The type or trait that has the twin of the associated function `path`.
    fn holder(&self, path: &ExprPath, name: &str) -> Result<TokenStream> {
        let (written, private) = (parent(&path.path), self.context.private);
        let is_of_numbers = is_among(&last_name(&written), "Float Integer Number")
            && known::trait_of(name).is_some();
        let ty = match &path.qself {
            Some(qself) if qself.position > 0 && !is_of_numbers => {
                let (ty, written) = (&qself.ty, mirror(&written, private).unwrap_or(written));
                return Ok(quote!(<#ty as #written>));
            }
            Some(qself) => (*qself.ty).clone(),
            None if is_of_numbers => return Ok(quote!(<_>)),
            None if owner(&path.path).is_some_and(is_heap_type)
                && is_among(name, "from new with_capacity") =>
            {
                // The user's own type of that name can be written as `<Box>::new`.
                return refuse(path, ALLOCATES);
            }
            None => match mirror(&written, private) {
                Some(mirror) => return Ok(mirror.into_token_stream()),
                None if written.segments.len() > 1 && !known::is_half(&last_name(&written)) => {
                    return Ok(written.into_token_stream());
                }
                None => syn::parse_quote!(#written),
            },
        };
        // A primitive type's own function comes before that of any trait.
        let spelt = match word(&ty).unwrap_or_else(|| last_name(&written)) {
            own if own == "Self" => self.context.own_type.unwrap_or_default().to_owned(),
            other => other,
        };
        let inherent = is_primitive(&spelt).then(|| known::inherent_trait_of(&spelt, name));
        Ok(match (inherent.flatten(), &path.qself) {
            (Some(owner), _) => {
                let owner = format_ident!("{owner}");
                quote!(<#ty as __k::numbers::#owner>)
            }
            (None, Some(_)) => quote!(<#ty>),
            (None, None) => written.into_token_stream(),
        })
    }
}

/// The probe for what `path` is: a unit variant or struct, another constant, or a function whose twin
/// is `twin`.
pub fn meaning(path: &ExprPath, twin: TokenStream) -> TokenStream {
    // Whether `Option<_>` has a layout cannot be known yet, so the spelling says what to try first.
    let name = last_name(&path.path);
    let is_variant = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    quote_spanned! {at(path.span())=>
        (&&&&__k::Named::of(|__out| __out.take(&#path)).spelt::<#is_variant>()).__meaning(#twin)
    }
}
