//! Rewrites a function's body into calls to `kernarg::__private::{stage, host}`.
//!
//! Calls to `stage` make the *staged copy*, which builds the kernel's IR when it runs. Calls to `host`
//! make the *host version*, which the `cpu` device runs.
//!
//! The two modules have functions of the same names, so most expressions lower alike. They differ
//! in literals, locals and control flow, which the host version keeps as plain Rust.

mod apart;
mod branch;
mod call;
mod control;
mod expr;
mod macros;
mod pattern;
mod place;
mod types;
mod usage;
mod witness;
mod written;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Block, Error, Ident, ItemFn, Local, Pat, Path, Result};
use syn::{ReturnType, Stmt, Type};

pub use expr::member_name;
pub use types::{is_slice, parameters, with_static_lifetimes};

/// Which copy of the function is being written.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The copy that builds the IR.
    Stage,
    /// The copy that the `cpu` device runs.
    Host,
}

/// Whether an expression's value is used. A staged expression that diverges has any type, so
/// where nothing uses it, nothing would tell rustc which.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Value,
    Effect,
}

/// A variable in scope. A macro cannot see hygiene, so of two with one name a use may mean either,
/// and what is lowered from this must be right for both, or fail to compile.
struct Variable {
    name: Ident,
    mutable: bool,
    /// Whether a closure may borrow it: it has a value, and no pointer to it is put at risk.
    can_be_captured: bool,
}

struct Lower<'a> {
    target: Target,
    private: &'a TokenStream,
    function: &'a Ident,
    variables: Vec<Variable>,
    exits: Vec<control::Exit>,
    returns_early: bool,
    /// Whether the function has constant parameters, which may be the sizes of arrays.
    has_sizes: bool,
    aparts: Vec<apart::Apart>,
    /// Whether variables and values must be part of the host version's state.
    weighs: bool,
    counter: u32,
}

/// Writes the associated function `__ir` or `__host` for `function`. With `stub`, its body is empty.
pub fn function(
    function: &ItemFn,
    target: Target,
    private: &TokenStream,
    stub: bool,
) -> Result<TokenStream> {
    let mut function = function.clone();
    if target == Target::Host {
        usage::share_mutability(&mut function);
    }
    let types = match stub {
        true => TokenStream::new(),
        false => written::tie(&mut function, target)?,
    };
    let mut lower = Lower {
        target,
        private,
        function: &function.sig.ident,
        variables: Vec::new(),
        exits: Vec::new(),
        returns_early: false,
        has_sizes: function.sig.generics.const_params().next().is_some(),
        aparts: Vec::new(),
        weighs: false,
        counter: 0,
    };
    let mut inputs = Vec::new();
    let mut bindings = Vec::new();
    for (position, (pattern, ty)) in parameters(&function.sig)?.into_iter().enumerate() {
        let name = argument(position);
        let ty_tokens = lower.parameter_type(ty);
        inputs.push(quote!(#name: #ty_tokens));
        if !stub {
            // Only a slice needs its type again, to coerce.
            let ty = is_slice(ty).then(|| written::nameable(ty).0);
            bindings.push(lower.bind(pattern, ty.as_ref(), Some(quote!(#name)))?);
        }
    }
    let (output, want) = match &function.sig.output {
        ReturnType::Default => (quote!(()), Want::Effect),
        ReturnType::Type(_, ty) => (lower.ty(ty).into_token_stream(), Want::Value),
    };
    let body = match stub {
        true => quote!(loop {}),
        false => lower.block(&function.block, want)?,
    };

    let generics = &function.sig.generics;
    let bounds = &generics.where_clause;
    let [item, frame, call] = ["__item", "__frame", "__call"].map(hidden);
    let body = match target {
        Target::Stage if lower.returns_early => quote! {{
            let #frame = __k::begin_block();
            __k::end_block(#frame, #body)
        }},
        _ => body,
    };
    Ok(match target {
        Target::Stage => quote! {
            #[doc(hidden)]
            pub fn __ir #generics(#(#inputs),*) -> #private::stage::Val<#output> #bounds {
                use #private::stage as __k;
                #types
                let ::core::option::Option::Some(#call) = __k::begin_call() else {
                    return __k::nothing();
                };
                #(#bindings)*
                __k::end_call(#call, #body)
            }
        },
        Target::Host => quote! {
            #[doc(hidden)]
            #[inline]
            pub async unsafe fn __host #generics(#item: #private::host::Item, #(#inputs),*)
                -> #private::host::Step<#output> #bounds
            {
                use #private::host as __k;
                #types
                unsafe {
                    #(#bindings)*
                    __k::Ok(#body)
                }
            }
        },
    })
}

/// A local name that the user's code can neither see nor shadow.
pub fn hidden(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

/// The hidden name of an argument.
pub fn argument(position: usize) -> Ident {
    hidden(&format!("__argument{position}"))
}

/// The error for something that kernels cannot do.
fn refuse<T>(what: impl ToTokens, why: &str) -> Result<T> {
    Err(Error::new_spanned(what, why))
}

/// Calls the helper `name`, so that rustc, a debugger and a fault all point at `span`.
fn helper(span: Span, name: &str, arguments: TokenStream) -> TokenStream {
    let name = Ident::new(name, span);
    quote_spanned!(span=> __k::#name(#arguments))
}

/// Whether `name` is spelt as types and constants are.
fn is_capitalised(name: &Ident) -> bool {
    name.unraw().to_string().starts_with(char::is_uppercase)
}

impl Lower<'_> {
    fn staged(&self) -> bool {
        self.target == Target::Stage
    }

    fn number(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }

    fn temporary(&mut self) -> Ident {
        format_ident!("__{}", self.number(), span = Span::mixed_site())
    }

    /// The local variable that `path` names, if any.
    fn variable(&self, path: &Path) -> Option<&Variable> {
        self.variable_named(path.get_ident()?)
    }

    fn variable_named(&self, name: &Ident) -> Option<&Variable> {
        let name = name.unraw();
        self.variables.iter().rev().find(|v| v.name.unraw() == name)
    }

    /// `value`, after which staged code may use the memory of its local arrays again.
    fn releasing(&self, span: Span, value: TokenStream) -> TokenStream {
        match self.target {
            Target::Stage => helper(span, "end_scope", quote!(__k::begin_scope(), #value)),
            Target::Host => value,
        }
    }

    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outside = self.variables.len();
        let result = inside(self);
        self.variables.truncate(outside);
        result
    }

    /// Like [`helper`], for one that can fault, which on the host ends the item.
    fn fallible(&self, span: Span, name: &str, arguments: TokenStream) -> TokenStream {
        let call = helper(span, name, arguments);
        match self.target {
            Target::Stage => call,
            Target::Host => quote_spanned!(span=> #call?),
        }
    }

    fn block(&mut self, block: &Block, want: Want) -> Result<TokenStream> {
        self.scoped(|this| {
            let mut output = TokenStream::new();
            let mut tail = None;
            for (index, statement) in block.stmts.iter().enumerate() {
                let gives_value = want == Want::Value && index + 1 == block.stmts.len();
                match statement {
                    Stmt::Expr(expr, None) if gives_value => tail = Some(this.expr(expr)?),
                    Stmt::Macro(call) if gives_value && call.semi_token.is_none() => {
                        tail = Some(this.macro_call(&call.mac, want)?);
                    }
                    _ => output.extend(this.statement(statement)?),
                }
            }
            let span = block.brace_token.span.join();
            let tail = tail.or_else(|| this.staged().then(|| no_value(span, want)));
            Ok(quote_spanned!(span=> { #output #tail }))
        })
    }

    fn statement(&mut self, statement: &Stmt) -> Result<TokenStream> {
        let lowered = match statement {
            Stmt::Item(item) => return Ok(item.to_token_stream()),
            Stmt::Local(local) => return self.local(local),
            Stmt::Expr(expr, _) => self.lower(expr, Want::Effect)?,
            Stmt::Macro(call) => self.macro_call(&call.mac, Want::Effect)?,
        };
        let lowered = self.releasing(Span::call_site(), lowered);
        Ok(quote!({ #lowered; };))
    }

    fn local(&mut self, local: &Local) -> Result<TokenStream> {
        let (pattern, ty) = match &local.pat {
            Pat::Type(typed) => (&*typed.pat, Some(&*typed.ty)),
            pattern => (pattern, None),
        };
        let Some(init) = &local.init else {
            return self.bind(pattern, ty, None);
        };
        if init.diverge.is_some() {
            let why = "a kernel cannot use `let`-`else`; use `if` or `match`";
            return refuse(local, why);
        }
        let value = self.expr(&init.expr)?;
        let value = self.releasing(local.let_token.span, value);
        self.bind(pattern, ty, Some(value))
    }

    /// One `let` statement, whose variables come into scope.
    fn bind(
        &mut self,
        pattern: &Pat,
        ty: Option<&Type>,
        value: Option<TokenStream>,
    ) -> Result<TokenStream> {
        let span = pattern.span();
        let value = match ty {
            Some(ty) if is_slice(ty) => value.map(|value| helper(span, "as_slice", value)),
            _ => value,
        };
        let ty = ty.map_or(quote!(_), |ty| self.ty(ty).into_token_stream());
        let whole = self.temporary();
        let outside = self.variables.len();
        let bindings = self.pattern(pattern, &whole, false)?.bindings;
        for variable in &mut self.variables[outside..] {
            variable.can_be_captured = value.is_some();
        }
        Ok(match (self.target, value) {
            (Target::Host, Some(value)) => {
                let weighed = self.variables[outside..].iter().filter(|_| self.weighs);
                let weighed = weighed.map(|variable| &variable.name);
                quote_spanned! {span=>
                    let #pattern: #ty = #value;
                    #(__k::weigh(&raw const #weighed).await;)*
                }
            }
            (Target::Host, None) => quote_spanned!(span=> let #pattern: #ty;),
            (Target::Stage, Some(value)) if is_name(pattern) => {
                let (name, mutable) = self.variables.last().map(|v| (&v.name, v.mutable)).unzip();
                let keep = Ident::new(if mutable == Some(true) { "var" } else { "hold" }, span);
                quote_spanned!(span=> let #name = __k::#keep::<#ty>(#value);)
            }
            (Target::Stage, Some(value)) => {
                let (names, parts): (Vec<_>, Vec<_>) = bindings.into_iter().unzip();
                quote_spanned! {span=>
                    let (#(#names,)*) = { let #whole = __k::hold::<#ty>(#value); (#(#parts,)*) };
                }
            }
            (Target::Stage, None) => match pattern {
                Pat::Ident(syn::PatIdent { ident, .. }) => {
                    quote_spanned!(span=> let #ident = __k::declare::<#ty>();)
                }
                _ => refuse(pattern, "in a kernel, a `let` with no value takes one name")?,
            },
        })
    }
}

/// Whether `pattern` is `x` or `mut x`.
fn is_name(pattern: &Pat) -> bool {
    matches!(pattern, Pat::Ident(binding) if binding.subpat.is_none())
}

/// The staged value of an expression that has none, since it is `()` or diverges.
fn no_value(span: Span, want: Want) -> TokenStream {
    match want {
        Want::Value => quote_spanned!(span=> __k::nothing()),
        Want::Effect => quote_spanned!(span=> __k::unit()),
    }
}
