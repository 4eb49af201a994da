//! The slots of a ghost, and the table that they make.
//!
//! rustc looks at every slot that is not yet inferred again and again, so declaring them all at once would
//! take time by their square. A long block declares each statement's slots just ahead of it, and is itself
//! one slot of the code around it. Flattened, the table is still in the order of the facts.

use kernarg_tree::Fact;
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;

use crate::syntax::at;

/// The most slots in one tuple.
const PAGE: usize = 16;

#[derive(Default)]
pub struct Slots {
    facts: usize,
    pages: usize,
    /// The pages of each open group, with the number of slots in each.
    groups: Vec<Vec<(Ident, usize)>>,
}

impl Slots {
    /// A new fact, and its slot.
    pub fn fact(&mut self, span: Span) -> (Fact, TokenStream) {
        self.facts += 1;
        (self.facts - 1, self.slot(span))
    }

    /// A slot in the innermost group.
    pub fn slot(&mut self, span: Span) -> TokenStream {
        if self.groups.is_empty() {
            self.open();
        }
        let (last, span) = (self.groups.len() - 1, at(span));
        let group = &mut self.groups[last];
        if group.last().is_none_or(|(_, count)| *count == PAGE) {
            self.pages += 1;
            group.push((format_ident!("__page{}", self.pages), 0));
        }
        let last = group.len() - 1;
        let (page, count) = &mut group[last];
        let (mut page, index) = (page.clone(), *count as u32);
        page.set_span(span);
        *count += 1;
        let index = syn::Index { index, span };
        quote_spanned!(span=> (#page.#index))
    }

    pub fn open(&mut self) {
        self.groups.push(Vec::new());
    }

    /// Ends a group. It adds the group's pages to `table`, and gives their declarations.
    pub fn close(&mut self, table: &mut Table) -> TokenStream {
        let pages = self.groups.pop().into_iter().flatten();
        TokenStream::from_iter(pages.map(|(page, count)| {
            let slots = (0..count).map(|_| quote!(__k::Slot::NEW));
            table.0.push(quote!(__k::Page(#page)));
            quote!(let #page = __gate.pass((#(#slots,)*));)
        }))
    }
}

#[derive(Default)]
pub struct Table(Vec<TokenStream>);

impl Table {
    /// The statement that gives `slot` all the pages, as one tree of tuples.
    pub fn put_in(self, slot: TokenStream) -> TokenStream {
        let mut level = self.0;
        while level.len() > PAGE {
            level = Vec::from_iter(
                level
                    .chunks(PAGE)
                    .map(|parts| quote!(__k::Page((#(#parts,)*)))),
            );
        }
        quote!(#slot.holds(__k::Page((#(#level,)*)));)
    }
}
