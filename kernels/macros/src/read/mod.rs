//! Reads a function's body into a tree, and writes its *ghost*.
//!
//! The ghost is a copy of the body that rustc type-checks and that never runs. Wherever the tree needs
//! a fact, the ghost has a probe, which makes that fact the type of a slot.

mod call;
mod control;
mod expr;
mod macros;
mod path;
mod pattern;
mod scope;
mod slots;

use std::collections::{BTreeSet, HashMap};

use kernarg_tree::{self as tree, Codec, Fact, Kind};
use proc_macro2::{Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Block, Error, Generics, Ident, Pat, Receiver, Result, Type};

use self::scope::Scope;
use self::slots::{Slots, Table};
use crate::known::{ALLOCATES, HEAP_TYPES};
use crate::syntax::{is_among, text};
use crate::twin::argument;

/// Where a function stands.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub private: &'a TokenStream,
    pub is_associated: bool,
    /// What `Self` is, if that is one word.
    own_type: Option<&'a str>,
    /// Those of the block or trait around it.
    generics: Option<&'a Generics>,
    /// Whether the code is kernarg's own. Then its names need no proof, and it has no lines.
    is_library: bool,
}

impl<'a> Context<'a> {
    pub fn new(private: &'a TokenStream) -> Self {
        Self {
            private,
            is_associated: false,
            own_type: None,
            generics: None,
            is_library: false,
        }
    }

    pub fn associated(private: &'a TokenStream, own_type: Option<&'a str>) -> Self {
        Self {
            is_associated: true,
            own_type,
            ..Self::new(private)
        }
    }

    pub fn within(self, generics: &'a Generics) -> Self {
        let generics = Some(generics);
        Self { generics, ..self }
    }

    pub fn for_library(self) -> Self {
        Self {
            is_library: true,
            ..self
        }
    }
}

/// The function to read.
pub struct Source<'a> {
    pub name: &'a Ident,
    pub generics: Option<&'a Generics>,
    /// Each with whether staging needs its type.
    pub inputs: &'a [(Pat, bool)],
    pub body: &'a Block,
    /// A twin's call that staging makes ahead of the body.
    pub first: Option<TokenStream>,
    /// The function that tells whether the body has a type error.
    pub check: Option<TokenStream>,
}

/// An expression of the tree, and its ghost.
type Read = (tree::Expr, TokenStream);

struct Reader<'a> {
    context: Context<'a>,
    function: &'a Ident,
    /// The constant parameters, which `use` cannot name.
    constants: Vec<String>,
    files: Vec<String>,
    slots: Slots,
    scope: Scope,
    /// The loops around the code being read, and the labelled blocks.
    exits: Vec<control::Exit>,
    returns_early: bool,
    /// The names of the twins that methods and associated functions need.
    twins: BTreeSet<String>,
    /// The type that a literal is cast to, by its address.
    hints: HashMap<*const syn::Lit, TokenStream>,
    /// Where each statement starts.
    stops: Vec<Span>,
}

/// The closure that `Definer::define` takes.
pub fn function(context: Context, source: Source) -> Result<TokenStream> {
    let mut reader = Reader::new(context, source.name);
    let generics = context.generics.into_iter().chain(source.generics);
    reader.constants.extend(
        generics
            .flat_map(Generics::const_params)
            .map(|it| text(&it.ident)),
    );
    let (mut parameters, mut ghost) = (Vec::new(), TokenStream::new());
    for (position, (pattern, needs_type)) in source.inputs.iter().enumerate() {
        let name = argument(position);
        let ty = needs_type.then(|| {
            let (fact, slot) = reader.slot(pattern.span());
            ghost.extend(quote!(#slot.note(__k::name(&#name));));
            fact
        });
        let (read, pattern) = reader.irrefutable(pattern)?;
        ghost.extend(quote!(let #pattern = #name;));
        parameters.push(tree::Parameter { pattern: read, ty });
    }
    let mut statements = Vec::new();
    if let Some(first) = &source.first {
        let (callee, slot) = reader.slot(source.name.span());
        ghost.extend(quote!(#slot.note(#first);));
        let arguments = Vec::new();
        let expr = reader.node(source.name.span(), Kind::Call { callee, arguments });
        statements.push(tree::Statement::Expr { expr });
    }
    let (mut body, body_ghost) = reader.block(source.body, None)?;
    if let Kind::Block {
        statements: rest, ..
    } = &mut body.kind
    {
        rest.splice(..0, statements);
    }

    let arguments = Vec::from_iter((0..source.inputs.len()).map(argument));
    let gate = match &source.check {
        Some(check) => quote! {{
            let (#(#arguments,)*) = __signature.arguments();
            __k::Gate(#check(#(#arguments,)* &())).open()
        }},
        None => quote!(__k::Open),
    };
    let mut table = Table::default();
    let (pages, table) = (
        reader.slots.close(&mut table),
        table.put_in(quote!(__table)),
    );
    let (uses, fallback) = (reader.scope.table(), reader.fallback());
    let (shown, stop) = reader.stop();
    let function = tree::Function {
        files: reader.files,
        shown,
        code: tree::Code {
            parameters,
            body,
            returns_early: reader.returns_early,
        },
    };
    let mut bytes = Vec::new();
    function.write(&mut bytes);
    let bytes = Literal::byte_string(&bytes);
    Ok(quote! {
        |__signature| {
            let __table = __k::Slot::NEW;
            if false {
                loop {};
                __signature.returning(|| unsafe {
                    loop {};
                    use __k::prelude::*;
                    #fallback
                    let __gate = #gate;
                    #pages
                    #table
                    let (#(#arguments,)*) = __gate.pass(__signature.arguments());
                    #ghost
                    #body_ghost
                });
            }
            use __k::NoBody as _;
            __table.body(#bytes, #uses, #stop)
        }
    })
}

/// The names in `body` that may be variables from outside it.
pub fn free_variables(context: Context, body: &Block) -> Result<Vec<Ident>> {
    let name = format_ident!("__closure");
    let mut reader = Reader::new(context, &name);
    reader.block(body, None)?;
    Ok(reader.scope.free)
}

/// What stands for `self` in a ghost, which is inside a closure.
pub fn own_self(span: Span) -> Ident {
    Ident::new("__self", span)
}

/// Whether `this` is `mut self`.
pub fn is_mutable(this: &Receiver) -> bool {
    let first = this.to_token_stream().into_iter().next();
    matches!(first, Some(TokenTree::Ident(word)) if word == "mut")
}

/// Refuses a type that is written with `dyn`, or as one that allocates.
pub fn refuse_type(ty: &Type) -> Result<()> {
    fn search(tokens: TokenStream) -> Result<()> {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let is_generic =
                matches!(tokens.peek(), Some(TokenTree::Punct(p)) if p.as_char() == '<');
            match token {
                TokenTree::Group(group) => search(group.stream())?,
                TokenTree::Ident(word) if word == "dyn" => {
                    let why = "a kernel cannot use `dyn`; use a generic parameter, or an enum of the types";
                    return refuse(word, why);
                }
                // `Box` and the like may be the user's own types, but hardly with a slice or `dyn`.
                TokenTree::Ident(word) if word == "String" || (word == "Vec" && is_generic) => {
                    let inside = tokens.clone().nth(1).map(|token| token.to_string());
                    let is_own = tokens.clone().any(|token| token.to_string() == ",")
                        || inside.is_some_and(|first| first.starts_with(char::is_numeric));
                    if !is_own {
                        return refuse(word, ALLOCATES);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
    search(ty.to_token_stream())
}

/// Whether `name` is that of a standard type that allocates.
fn is_heap_type(name: &Ident) -> bool {
    is_among(&text(name), HEAP_TYPES)
}

/// The error for something that kernels cannot do.
fn refuse<T>(what: impl ToTokens, why: &str) -> Result<T> {
    Err(Error::new_spanned(what, why))
}

impl<'a> Reader<'a> {
    fn new(context: Context<'a>, function: &'a Ident) -> Self {
        Self {
            context,
            function,
            constants: Vec::new(),
            files: Vec::new(),
            slots: Slots::default(),
            scope: Scope::default(),
            exits: Vec::new(),
            returns_early: false,
            twins: BTreeSet::new(),
            hints: HashMap::new(),
            stops: Vec::new(),
        }
    }

    fn slot(&mut self, span: Span) -> (Fact, TokenStream) {
        self.slots.fact(span)
    }

    fn line(&mut self, span: Span) -> tree::Line {
        if self.context.is_library {
            return tree::Line { file: 0, line: 0 };
        }
        let (span, files) = (span.unwrap(), &mut self.files);
        let name = span.file();
        let file = files
            .iter()
            .position(|file| *file == name)
            .unwrap_or_else(|| {
                files.push(name);
                files.len() - 1
            });
        let line = span.line();
        tree::Line { file, line }
    }

    fn node(&mut self, span: Span, kind: Kind) -> tree::Expr {
        let at = self.line(span);
        tree::Expr { at, kind }
    }

    /// A trait with each twin that is needed, which nothing implements. rustc gives its message where
    /// it finds no other.
    fn fallback(&self) -> Option<TokenStream> {
        let names = self.twins.iter().map(|name| format_ident!("{name}"));
        (!self.twins.is_empty() && !self.context.is_library).then(|| {
            quote! {
                trait NeedsTheDeviceAttribute { #(fn #names(&self) {})* }
                impl<__T: __k::HasThisMethodMarkedDevice + ?Sized> NeedsTheDeviceAttribute for __T {}
            }
        })
    }

    /// The variables that a debugger shows, and a function with the user's name, variables and lines,
    /// which the `cpu` device can call at each statement.
    fn stop(&self) -> (Vec<tree::Shown>, TokenStream) {
        if self.context.is_library {
            return (Vec::new(), quote!(::core::option::Option::None));
        }
        let (shown, names) = self.scope.shown();
        let arms = self.stops.iter().enumerate().map(|(number, &span)| {
            let here = Ident::new("__here", span);
            quote_spanned!(span=> #number => #here(),)
        });
        let (name, positions) = (format_ident!("r#{}", text(self.function)), 0..names.len());
        let function = quote! {{
            #[cfg(debug_assertions)]
            let __stop: __k::Stop = {
                use __k::here as __here;
                fn #name(__number: usize, __values: &[__k::Shown]) {
                    #(let #names = __k::shown(__values, #positions);)*
                    match __number { #(#arms)* _ => {} }
                }
                ::core::option::Option::Some(#name)
            };
            #[cfg(not(debug_assertions))]
            let __stop = ::core::option::Option::None;
            __stop
        }};
        (shown, function)
    }
}
