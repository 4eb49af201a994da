//! Which variable or label a name means.
//!
//! A macro cannot see hygiene. Where several in scope have one name, it writes a constant with the same
//! declarations and scopes, and lets rustc resolve the name there.

use std::collections::{BTreeMap, HashMap, HashSet};

use kernarg_tree::{Shown, Use, Variable};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, Lifetime};

use crate::syntax::{is_capitalised, text};

#[derive(Default)]
pub struct Scope {
    /// Every variable, by its number.
    all: Vec<Ident>,
    /// Those in scope, by their names.
    visible: HashMap<String, Vec<Variable>>,
    /// Those in scope, in order.
    open: Vec<Variable>,
    events: Vec<Event>,
    asked: usize,
    /// Every mention so far.
    pub uses: Vec<Use>,
    /// The lower-case names that were read as values, and mean nothing in here.
    pub free: Vec<Ident>,
}

enum Event {
    Open,
    Close,
    Declare(Variable),
    Ask(Ident),
}

/// A label has the hygiene of a variable.
pub fn label_name(label: &Lifetime) -> Ident {
    format_ident!("__label_{}", text(&label.ident), span = label.ident.span())
}

impl Scope {
    /// The number of the next variable.
    pub fn count(&self) -> Variable {
        self.all.len()
    }

    /// Numbers a variable, which is not in scope yet.
    pub fn number(&mut self, name: &Ident) -> Variable {
        self.all.push(name.clone());
        self.all.len() - 1
    }

    pub fn declare(&mut self, variable: Variable) {
        let name = text(&self.all[variable]);
        self.visible.entry(name).or_default().push(variable);
        self.open.push(variable);
        self.events.push(Event::Declare(variable));
    }

    /// Opens a scope, and gives what [`Self::close`] takes.
    pub fn open(&mut self) -> usize {
        self.events.push(Event::Open);
        self.open.len()
    }

    pub fn close(&mut self, outside: usize) {
        for variable in self.open.drain(outside..) {
            self.visible
                .get_mut(&text(&self.all[variable]))
                .and_then(Vec::pop);
        }
        self.events.push(Event::Close);
    }

    pub fn has(&self, name: &Ident) -> bool {
        self.visible
            .get(&text(name))
            .is_some_and(|all| !all.is_empty())
    }

    /// Whether a call of `name` is one of a variable. A macro may have a variable of the name of a function
    /// that it is given. Only the way in which spans are printed tells those apart, and if that changes,
    /// the call is taken for the variable's.
    pub fn is_callable(&self, name: &Ident) -> bool {
        let context = |name: &Ident| {
            let printed = format!("{:?}", name.span());
            Some(printed.strip_prefix('#')?.split(' ').next()?.to_owned())
        };
        let mut all = self.visible.get(&text(name)).into_iter().flatten();
        all.any(|&variable| context(&self.all[variable]) == context(name))
    }

    pub fn find(&mut self, name: &Ident) -> Option<Use> {
        let found = match self.visible.get(&text(name))?[..] {
            [] => return None,
            [variable] => Use::Only { variable },
            _ => {
                self.events.push(Event::Ask(name.clone()));
                self.asked += 1;
                let position = self.asked - 1;
                Use::Asked { position }
            }
        };
        self.uses.push(found);
        Some(found)
    }

    /// The table of the variables that were asked for.
    pub fn table(&self) -> TokenStream {
        let asked = HashSet::<_>::from_iter(self.events.iter().filter_map(|event| match event {
            Event::Ask(name) => Some(text(name)),
            _ => None,
        }));
        let (mut blocks, mut position) = (vec![TokenStream::new()], 0usize);
        for event in &self.events {
            let statement = match event {
                Event::Open => {
                    blocks.push(TokenStream::new());
                    continue;
                }
                Event::Close => blocks
                    .pop()
                    .filter(|b| !b.is_empty())
                    .map(|inner| quote!({ #inner })),
                &Event::Declare(variable) => {
                    let name = &self.all[variable];
                    asked
                        .contains(&text(name))
                        .then(|| quote!(let #name = #variable;))
                }
                Event::Ask(name) => {
                    let (index, _) = (position, position += 1);
                    Some(quote!(__uses[#index] = #name;))
                }
            };
            if let Some(block) = blocks.last_mut() {
                block.extend(statement);
            }
        }
        match self.asked {
            0 => quote!(&[]),
            count => quote! {{
                const __USES: &[usize] = &{ let mut __uses = [0; #count]; #(#blocks)* __uses };
                __USES
            }},
        }
    }

    /// Each variable that a debugger can show, and the names that they have.
    pub fn shown(&self) -> (Vec<Shown>, Vec<Ident>) {
        let (mut shown, mut positions, mut names) = (Vec::new(), BTreeMap::new(), Vec::new());
        for (variable, name) in self.all.iter().enumerate() {
            if !is_capitalised(name) && !text(name).starts_with("__") {
                let name = *positions.entry(text(name)).or_insert_with(|| {
                    names.push(name.clone());
                    names.len() - 1
                });
                shown.push(Shown { variable, name });
            }
        }
        (shown, names)
    }
}
