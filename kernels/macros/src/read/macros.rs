//! The macros of the standard library that kernels may use.

use kernarg_tree::{self as tree, Kind};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Ident, Lit, LitStr, Macro, Result, parse_quote, parse_quote_spanned};

use super::path::variable_name;
use super::{Read, Reader, refuse};
use crate::known::ALLOCATES;
use crate::syntax::{at, bare, is_among, last_name, list_arguments, matches_arguments};
use crate::twin::argument;

/// Those that expand to a constant.
const CONSTANT: &str = "cfg column concat env file line module_path stringify";

/// What a failed `assert_eq!` or `assert_ne!` is rewritten to. Its arguments are the text for both sides
/// and then the user's message.
const MISMATCH: &str = "__mismatch";

fn literal(expr: &Expr) -> Option<&LitStr> {
    match bare(expr) {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text),
        _ => None,
    }
}

/// The names that a format string takes from its surroundings.
fn captures(format: &str) -> Vec<String> {
    let (mut names, mut rest) = (Vec::new(), format);
    while let Some((_, after)) = rest.split_once('{') {
        if let Some(after) = after.strip_prefix('{') {
            rest = after;
            continue;
        }
        let (inside, after) = after.split_once('}').unwrap_or((after, ""));
        let (name, style) = inside.split_once(':').unwrap_or((inside, ""));
        // A width or a precision is a name before `$`, after any fill, alignment and flags.
        let sizes = style.split('$').rev().skip(1).filter_map(|before| {
            let word = before
                .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
                .next()?;
            Some(word.trim_start_matches(|c: char| c.is_ascii_digit()))
        });
        let found = sizes.chain([name.trim()]);
        names.extend(
            found
                .filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'))
                .map(str::to_owned),
        );
        rest = after;
    }
    names.sort();
    names.dedup();
    names
}

/// Code that compiles only if `call` means the standard library's macro. A name is ambiguous where a
/// `*` import gives it another meaning than it has outside.
fn proof(call: &Macro, name: &str) -> TokenStream {
    let (path, span) = (&call.path, at(call.path.span()));
    let arguments = match name {
        // `core` and `std` each have their own, so this shows only that it never returns or jumps.
        "panic" => return quote_spanned!(span=> || -> __k::Panic { #path!() };),
        "assert" | "debug_assert" => quote!(true),
        "matches" => quote!((), _),
        _ if name.contains("assert") => quote!((), ()),
        _ => quote!(""),
    };
    let name = Ident::new(name, span);
    match path.get_ident() {
        Some(_) => quote_spanned!(span=> || { use __k::macros::*; #path!(#arguments); };),
        None => quote_spanned! {span=> || {
            use #path as __macro;
            { use __k::renamed::#name::*; __macro!(#arguments); }
        };},
    }
}

impl Reader<'_> {
    pub(super) fn macro_call(&mut self, call: &Macro) -> Result<Read> {
        let (span, name) = (call.path.span(), last_name(&call.path));
        let arguments = || list_arguments(call).map(Vec::from_iter);
        let (read, ghost) = match name.as_str() {
            _ if is_among(&name, CONSTANT) => {
                return Ok(self.constant(quote!(const { #call }), span));
            }
            MISMATCH => return self.mismatch(span, &arguments()?),
            "print" | "println" | "eprint" | "eprintln" => {
                let end = if name.ends_with("ln") { "\n" } else { "" };
                let (message, ghost) =
                    self.message(span, &arguments()?, ("", &[]), quote!("{}{}", __text, #end))?;
                let to_stderr = name.starts_with('e');
                self.read(
                    span,
                    Kind::Print { to_stderr, message },
                    quote!({ #ghost; }),
                )
            }
            "panic" => self.panic(span, "explicit panic", &arguments()?)?,
            "unreachable" => self.panic(span, "entered unreachable code", &arguments()?)?,
            "todo" | "unimplemented" => self.panic(span, "not implemented", &arguments()?)?,
            "assert" | "assert_eq" | "assert_ne" => {
                self.expr(&assertion(call, &name, &arguments()?)?)?
            }
            "debug_assert" | "debug_assert_eq" | "debug_assert_ne" => {
                let check = assertion(call, &name, &arguments()?)?;
                self.expr(
                    &parse_quote_spanned!(span=> if ::core::cfg!(debug_assertions) { #check }),
                )?
            }
            "matches" => {
                let (subject, pattern) = matches_arguments(call)?;
                self.expr(
                    &parse_quote_spanned!(span=> match (#subject) { #pattern => true, _ => false }),
                )?
            }
            "vec" | "format" => return refuse(call, ALLOCATES),
            _ => {
                let why = "a kernel cannot see inside this macro; write a `#[device]` function, or let \
                           the macro write the whole kernel";
                return refuse(&call.path, why);
            }
        };
        let proof = (!self.context.is_library).then(|| proof(call, &name));
        Ok((read, quote!(({ #proof #ghost }))))
    }

    fn panic(&mut self, span: Span, default: &str, arguments: &[Expr]) -> Result<Read> {
        let text = arguments.first().and_then(literal).map(LitStr::value);
        let is_plain =
            arguments.is_empty() || text.as_ref().is_some_and(|text| !text.contains(['{', '}']));
        let message =
            (!is_plain).then(|| self.message(span, arguments, ("", &[]), quote!("{}", __text)));
        Ok(self.fail(
            span,
            text.unwrap_or_else(|| default.to_owned()),
            message.transpose()?,
        ))
    }

    fn mismatch(&mut self, span: Span, arguments: &[Expr]) -> Result<Read> {
        let [text, left, right, message @ ..] = arguments else {
            return refuse(&arguments[0], "this assertion lacks an argument");
        };
        let text = message
            .first()
            .and_then(literal)
            .or(literal(text))
            .map_or(String::new(), LitStr::value);
        let sides = [left.clone(), right.clone()];
        let format = quote!("{} (left: {:?}, right: {:?})", __text, __left, __right);
        let message = self.message(span, message, (&text, &sides), format)?;
        Ok(self.fail(span, text, Some(message)))
    }

    fn fail(
        &mut self,
        span: Span,
        text: String,
        message: Option<(tree::Message, TokenStream)>,
    ) -> Read {
        let (message, ghost) = message.unzip();
        self.read(
            span,
            Kind::Panic { text, message },
            quote!({ #ghost; loop {} }),
        )
    }

    /// A message whose text is what `whole` formats. That names the user's message, or else `default`, as
    /// `__text`, and any `sides` as `__left` and `__right`.
    fn message(
        &mut self,
        span: Span,
        written: &[Expr],
        (default, sides): (&str, &[Expr]),
        whole: TokenStream,
    ) -> Result<(tree::Message, TokenStream)> {
        let (format, given) = match written {
            [] => (quote!("{}", #default), written),
            [format, given @ ..] => (format.to_token_stream(), given),
        };
        let mut given = Vec::from_iter(given.iter().map(|argument| match argument {
            Expr::Assign(named) => (Some(named.left.to_token_stream()), (*named.right).clone()),
            _ => (None, argument.clone()),
        }));
        if let Some(text) = written.first().and_then(literal) {
            for name in captures(&text.value()) {
                let local = format_ident!("{name}", span = text.span());
                if !given.iter().any(|(known, _)| {
                    known
                        .as_ref()
                        .is_some_and(|known| known.to_string() == name)
                }) {
                    given.push((Some(local.to_token_stream()), parse_quote!(#local)));
                }
            }
        }

        let (mut values, mut names) = (
            sides.to_vec(),
            vec![format_ident!("__left"), format_ident!("__right")],
        );
        names.truncate(sides.len());
        let mut list = Vec::new();
        for (name, value) in given {
            let is_constant = match bare(&value) {
                Expr::Path(path) => !variable_name(path).is_some_and(|name| self.scope.has(&name)),
                Expr::Macro(call) => is_among(&last_name(&call.mac.path), CONSTANT),
                other => literal(other).is_some(),
            };
            let name = name.iter();
            if is_constant {
                self.scope.free.extend(match bare(&value) {
                    Expr::Path(path) => variable_name(path).filter(|name| {
                        !crate::syntax::is_capitalised(name) && !self.scope.free.contains(name)
                    }),
                    _ => None,
                });
                list.push(quote!(#(#name =)* #value));
            } else {
                let parameter = argument(values.len());
                list.push(quote!(#(#name =)* *#parameter));
                values.push(parse_quote_spanned!(span=> &(#value)));
                names.push(parameter);
            }
        }
        let ((arguments, ghosts), (format_fact, slot)) = (self.exprs(&values)?, self.slot(span));
        let nest = |all: &[TokenStream]| {
            all.iter()
                .rfold(quote!(()), |rest, first| quote!((#first, #rest)))
        };
        let names = nest(&Vec::from_iter(names.iter().map(Ident::to_token_stream)));
        let ghosts = nest(&ghosts);
        let ghost = quote_spanned! {at(span)=>
            #slot.note(__k::format(#ghosts, |&#names| {
                let __text = __k::format!(#format #(, #list)*);
                __k::format!(#whole)
            }))
        };
        Ok((
            tree::Message {
                format: format_fact,
                arguments,
            },
            ghost,
        ))
    }
}

/// The `if` that an assertion is.
fn assertion(call: &Macro, name: &str, arguments: &[Expr]) -> Result<Expr> {
    let (span, mismatch) = (
        call.path.span(),
        format_ident!("{MISMATCH}", span = call.path.span()),
    );
    let (sign, a, b, message) = match (name.rsplit('_').next(), arguments) {
        (Some("eq"), [a, b, message @ ..]) => (quote_spanned!(span=> ==), a, b, message),
        (Some("ne"), [a, b, message @ ..]) => (quote_spanned!(span=> !=), a, b, message),
        (Some("assert"), [condition, message @ ..]) => {
            let text = format!("assertion failed: {}", condition.to_token_stream());
            let text = (message.is_empty()).then(|| text.replace('{', "{{").replace('}', "}}"));
            return Ok(
                parse_quote_spanned!(span=> if (#condition) {} else { ::core::panic!(#text #(#message),*) }),
            );
        }
        _ => return refuse(call, "this assertion lacks an argument"),
    };
    let text = format!(
        "assertion failed: {} {sign} {}",
        a.to_token_stream(),
        b.to_token_stream()
    );
    let [left, right] = ["__left_side", "__right_side"].map(|name| Ident::new(name, at(span)));
    Ok(parse_quote_spanned! {span=>
        match (&(#a), &(#b)) {
            (#left, #right) => if *#left #sign *#right {} else { #mismatch!(#text, #left, #right #(, #message)*) },
        }
    })
}
