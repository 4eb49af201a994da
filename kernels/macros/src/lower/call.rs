//! Calls of functions and methods.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, ExprCall, ExprMethodCall, ExprPath, Ident, Path, Result};

use super::written::tied;
use super::{Lower, Target, helper, hidden, is_capitalised, refuse};
use crate::syntax::{self, bare, last_name};

pub(super) const ALLOCATES: &str =
    "a kernel cannot allocate; use a local array, a shared array or a buffer";

/// The functions in `method` that take a number.
const NUMBER_METHODS: &str = "abs abs_diff acos acosh asin asinh atan atan2 atanh cbrt ceil clamp \
    copysign cos cosh count_ones count_zeros div_ceil div_euclid exp exp2 exp_m1 floor fract hypot \
    ilog2 is_finite is_infinite is_multiple_of is_nan is_power_of_two is_sign_negative \
    is_sign_positive leading_zeros ln ln_1p log log10 log2 max min mul_add mul_high \
    next_multiple_of next_power_of_two overflowing_add overflowing_sub pow powf powi recip \
    rem_euclid reverse_bits rotate_left rotate_right round round_ties_even saturating_add \
    saturating_sub signum sin sin_cos sinh sqrt swap_bytes tan tanh to_bits to_degrees to_f32 \
    to_f64 to_radians trailing_zeros trunc unsigned_abs wrapping_abs wrapping_add wrapping_mul \
    wrapping_neg wrapping_shl wrapping_shr wrapping_sub";

/// The functions in `method` that make a number.
const CONSTRUCTORS: &str = "from_bits from_f32 from_f64";

/// The functions of the standard library that have copies.
const SIZE_QUERIES: &str = "align_of size_of";

const PRIMITIVES: &str = "bool f16 f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize";

const HEAP_TYPES: &str = "Arc BTreeMap BTreeSet Box HashMap HashSet Rc String Vec VecDeque";

fn is_among(name: &Ident, list: &str) -> bool {
    syntax::is_among(&name.unraw().to_string(), list)
}

/// What a method's name suggests. The witness has rustc confirm it.
pub(super) enum Method {
    Cast,
    Number,
    Size,
    Swap,
    Unchecked { mutable: bool },
}

impl Method {
    pub(super) fn named(name: &Ident) -> Option<Self> {
        Some(match name.unraw().to_string().as_str() {
            "cast" => Self::Cast,
            "len" | "is_empty" | "shape" | "width" | "height" | "depth" => Self::Size,
            "swap" => Self::Swap,
            "get_unchecked" => Self::Unchecked { mutable: false },
            "get_unchecked_mut" => Self::Unchecked { mutable: true },
            _ if is_among(name, NUMBER_METHODS) => Self::Number,
            _ => return None,
        })
    }
}

/// What a called path suggests. The witness has rustc confirm it.
pub(super) enum Callee<'a> {
    /// A function or a tuple struct, which rustc tells apart.
    Device(&'a Path),
    /// `From::from` of this type.
    From(TokenStream),
    /// A function of this type of number, with the trait if the path names one.
    Method(TokenStream, Option<&'a Ident>, &'a Ident),
}

impl<'a> Callee<'a> {
    pub(super) fn of(call: &'a ExprCall) -> Result<Self> {
        let written = tied(&call.func).map_or(&*call.func, |(_, written)| written);
        let Expr::Path(function) = bare(written) else {
            return refuse(written, "a kernel can only call a function by its name");
        };
        let names: Vec<_> = function.path.segments.iter().map(|s| &s.ident).collect();
        let (first, last) = (names[0], names[names.len() - 1]);
        let parent = names.iter().rev().nth(1).copied();
        if parent.is_some_and(|name| is_among(name, HEAP_TYPES)) {
            return refuse(function, ALLOCATES);
        } else if is_among(last, "Some Ok Err") {
            let why = "a kernel has no `Option` or `Result`; use a tuple with a `bool`";
            return refuse(function, why);
        } else if parent.is_some()
            && is_among(first, "std core alloc")
            && !is_among(last, SIZE_QUERIES)
        {
            let why = "a kernel cannot call the standard library, only `#[device]` functions, \
                       `kernarg::builtins` and the methods of numbers";
            return refuse(function, why);
        }
        match owner(function) {
            None => Ok(Self::Device(&function.path)),
            Some(_) if function.qself.is_none() && is_capitalised(last) => {
                Ok(Self::Device(&function.path))
            }
            Some(ty) if is_among(last, "from") => Ok(Self::From(ty)),
            Some(ty) if is_among(last, NUMBER_METHODS) || is_among(last, CONSTRUCTORS) => {
                let bound = parent.filter(|_| function.qself.is_some());
                Ok(Self::Method(ty, bound, last))
            }
            Some(_) => refuse(
                function,
                "a kernel cannot call this associated function; use a free `#[device]` function",
            ),
        }
    }
}

/// The type whose associated function `function` is.
fn owner(function: &ExprPath) -> Option<TokenStream> {
    if let Some(qself) = &function.qself {
        return Some(qself.ty.to_token_stream());
    }
    let mut owner = function.path.clone();
    owner.segments.pop();
    owner.segments.pop_punct();
    let name = &owner.segments.last()?.ident;
    (is_capitalised(name) || is_among(name, PRIMITIVES)).then(|| owner.to_token_stream())
}

impl Lower<'_> {
    pub(super) fn call(&mut self, call: &ExprCall) -> Result<TokenStream> {
        let (span, callee) = (call.func.span(), Callee::of(call)?);
        if let Callee::Device(path) = callee
            && path.get_ident() == Some(self.function)
        {
            let why = "a kernel cannot recurse, since a GPU has no stack; use a loop";
            return refuse(path, why);
        }
        let arguments = self.exprs(&call.args)?;
        Ok(match callee {
            Callee::Device(path) => {
                let slot = tied(&call.func).map(|(slot, _)| slot);
                self.device_call(path, slot, &arguments)
            }
            Callee::From(ty) => quote_spanned!(span=> __k::cast::<#ty>(#(#arguments),*)),
            Callee::Method(ty, _, name) => {
                self.method(name, quote!(::<#ty>), quote!(#(#arguments),*))
            }
        })
    }

    /// Calls the `__ir` or `__host` of the type that shares the callee's name.
    fn device_call(
        &mut self,
        path: &Path,
        slot: Option<&Expr>,
        arguments: &[TokenStream],
    ) -> TokenStream {
        let (span, mut path, name) = (path.span(), path.clone(), last_name(path));
        let generics = path
            .segments
            .last_mut()
            .map(|last| std::mem::take(&mut last.arguments));
        let copy = Ident::new(if self.staged() { "__ir" } else { "__host" }, span);
        // A plain function has no such type, so the outer import shows through and explains that.
        let plain = match syntax::is_among(&name, SIZE_QUERIES) {
            true => Ident::new(&name, span),
            false => Ident::new("PlainFunction", span),
        };
        // An import is ambiguous where the prelude has the name too, as it may have a struct's.
        let callee = match name.starts_with(char::is_uppercase) {
            true => quote_spanned!(span=> #path::#copy #generics),
            false => quote_spanned! {span=> ({
                use __k::function::#plain as __f;
                { use #path as __f; __f::#copy #generics }
            })},
        };
        match self.target {
            Target::Stage => {
                let call = quote_spanned!(span=> __k::callee(#slot, #callee)(#(#arguments),*));
                self.releasing(span, call)
            }
            Target::Host => {
                let (item, site) = (hidden("__item"), self.number());
                quote_spanned!(span=> #callee(#item.call(#site), #(#arguments),*).await?)
            }
        }
    }

    fn method(&self, name: &Ident, generics: TokenStream, arguments: TokenStream) -> TokenStream {
        let span = name.span();
        let call = quote_spanned!(span=> __k::method::#name #generics(#arguments));
        match self.target {
            Target::Stage => call,
            Target::Host => quote_spanned!(span=> #call?),
        }
    }

    /// The number that a method is called on, which a variable may hold by reference.
    fn receiver(&mut self, expr: &Expr) -> Result<TokenStream> {
        match bare(expr) {
            Expr::Path(path) if self.variable(&path.path).is_some() => {
                Ok(helper(expr.span(), "receiver", self.place(expr)?))
            }
            _ => self.expr(expr),
        }
    }

    pub(super) fn method_call(&mut self, call: &ExprMethodCall) -> Result<TokenStream> {
        let (name, receiver) = (&call.method, &*call.receiver);
        let (span, arguments) = (name.span(), self.exprs(&call.args)?);
        let with = |receiver: TokenStream| quote!(#receiver #(, #arguments)*);
        Ok(match Method::named(name) {
            Some(Method::Cast) => {
                let ty = call
                    .turbofish
                    .iter()
                    .flat_map(|turbofish| &turbofish.args)
                    .next();
                let ty = ty.map_or(quote!(_), ToTokens::to_token_stream);
                let value = self.receiver(receiver)?;
                self.method(name, quote!(::<#ty, _>), value)
            }
            Some(Method::Number) => {
                let arguments = with(self.receiver(receiver)?);
                self.method(name, TokenStream::new(), arguments)
            }
            Some(Method::Size) => {
                let arguments = with(self.place(receiver)?);
                helper(span, &name.unraw().to_string(), arguments)
            }
            Some(Method::Swap) => {
                let arguments = with(helper(span, "resolve", self.place(receiver)?));
                self.fallible(span, "swap", arguments)
            }
            Some(Method::Unchecked { .. }) => {
                let arguments = with(helper(span, "resolve", self.borrow(receiver)?));
                self.fallible(span, "index_unchecked", arguments)
            }
            None if is_among(name, "to_vec to_string to_owned collect") => refuse(name, ALLOCATES)?,
            None => refuse(
                name,
                &format!(
                    "`{name}` is not a method of the kernel language, which has those of numbers \
                     and slices that `kernarg::builtins` lists; write a `#[device]` function"
                ),
            )?,
        })
    }
}
