//! What stands in the parentheses of an attribute.

use proc_macro2::TokenStream;
use quote::quote;
use syn::meta::ParseNestedMeta;
use syn::parse::Parser;
use syn::visit_mut::VisitMut;
use syn::{Expr, Path, Result, parse_quote};

use crate::syntax::{Expressions, ungroup};

/// The macro that the options are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Macro {
    Kernel,
    Device,
    Derive,
}

pub struct Options {
    /// The path of the `kernarg` crate.
    pub krate: Path,
    pub fast_math: bool,
    pub group_size: Option<Expr>,
    pub resident_groups: Option<Expr>,
    /// Whether a trait is for slices too, and so not for `dyn`.
    pub is_unsized: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            krate: parse_quote!(::kernarg),
            fast_math: false,
            group_size: None,
            resident_groups: None,
            is_unsized: false,
        }
    }
}

impl Options {
    pub fn parse(tokens: TokenStream, owner: Macro) -> Result<Self> {
        let mut options = Self::default();
        syn::meta::parser(|meta| options.set(meta, owner)).parse2(tokens)?;
        Ok(options)
    }

    pub fn set(&mut self, meta: ParseNestedMeta, owner: Macro) -> Result<()> {
        if meta.path.is_ident("crate") {
            self.krate = meta.value()?.parse()?;
        } else if owner == Macro::Device && meta.path.is_ident("unsized") {
            self.is_unsized = true;
        } else if owner != Macro::Kernel {
            return Err(meta.error("the options are `crate = path` and, on a trait, `unsized`"));
        } else if meta.path.is_ident("fast_math") {
            self.fast_math = true;
        } else if meta.path.is_ident("group_size") {
            Expressions(&mut ungroup)
                .visit_expr_mut(self.group_size.insert(meta.value()?.parse()?));
        } else if meta.path.is_ident("resident_groups") {
            Expressions(&mut ungroup)
                .visit_expr_mut(self.resident_groups.insert(meta.value()?.parse()?));
        } else {
            return Err(
                meta.error("the options are `group_size = size`, `resident_groups = count`, `fast_math` and `crate = path`")
            );
        }
        Ok(())
    }

    /// The module through which generated code reaches the crate.
    pub fn private(&self) -> TokenStream {
        let krate = &self.krate;
        quote!(#krate::__private)
    }
}
