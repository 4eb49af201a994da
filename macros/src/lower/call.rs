//! Calls of functions and methods.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, ExprCall, ExprMethodCall, ExprPath, Ident, Path, Result};

use super::{Lower, Target, bare, helper, hidden, is_capitalised, refuse};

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

const PRIMITIVES: &str = "bool f16 f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize";

const HEAP_TYPES: &str = "Arc BTreeMap BTreeSet Box HashMap HashSet Rc String Vec VecDeque";

fn is_among(name: &Ident, list: &str) -> bool {
    list.split(' ').any(|known| name == known)
}

/// Whether `call` is `size_of::<T>()` or `align_of::<T>()`.
pub(super) fn is_size_query(call: &ExprCall) -> bool {
    let Expr::Path(function) = bare(&call.func) else {
        return false;
    };
    let last = function.path.segments.last();
    call.args.is_empty() && last.is_some_and(|last| is_among(&last.ident, "size_of align_of"))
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
        let Expr::Path(function) = bare(&call.func) else {
            return refuse(&call.func, "a kernel can only call a function by its name");
        };
        let names: Vec<_> = function.path.segments.iter().map(|s| &s.ident).collect();
        let (first, last) = (names[0], names[names.len() - 1]);
        if names
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|name| is_among(name, HEAP_TYPES))
        {
            return refuse(function, ALLOCATES);
        } else if is_among(last, "Some Ok Err") {
            return refuse(
                function,
                "a kernel has no `Option` or `Result`; use a tuple with a `bool`",
            );
        } else if names.len() > 1 && is_among(first, "std core alloc") {
            let why = "a kernel cannot call the standard library, only `#[device]` functions, \
                       `kernarg::builtins` and the methods of numbers";
            return refuse(function, why);
        } else if names == [self.function] {
            return refuse(
                function,
                "a kernel cannot recurse, since a GPU has no stack; use a loop",
            );
        }

        let (span, arguments) = (function.span(), self.exprs(&call.args)?);
        if is_capitalised(last) {
            return Ok(self.positional(span, arguments, function.to_token_stream()));
        }
        match owner(function) {
            None => Ok(self.device_call(&function.path, &arguments)),
            Some(ty) if last == "from" => {
                Ok(quote_spanned!(span=> __k::cast::<#ty>(#(#arguments),*)))
            }
            Some(ty) if is_among(last, NUMBER_METHODS) || is_among(last, CONSTRUCTORS) => {
                Ok(self.method(last, quote!(::<#ty>), quote!(#(#arguments),*)))
            }
            Some(_) => refuse(
                function,
                "a kernel cannot call this associated function; use a free `#[device]` function",
            ),
        }
    }

    /// Calls the `ir` or `host` of the type that shares a `#[device]` function's name.
    fn device_call(&mut self, path: &Path, arguments: &[TokenStream]) -> TokenStream {
        let (span, mut path) = (path.span(), path.clone());
        let generics = path
            .segments
            .last_mut()
            .map(|last| std::mem::take(&mut last.arguments));
        let copy = Ident::new(if self.staged() { "ir" } else { "host" }, span);
        // A plain function has no such type, so the outer import shows through and explains that.
        let callee = quote_spanned! {span=> ({
            use __k::PlainFunction as __f;
            { use #path as __f; __f::#copy #generics }
        })};
        match self.target {
            Target::Stage => quote_spanned!(span=> #callee(#(#arguments),*)),
            Target::Host => {
                let (item, site) = (hidden("item"), self.number());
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
        Ok(match name.to_string().as_str() {
            "cast" => {
                let (value, ty) = (self.receiver(receiver)?, &call.turbofish);
                quote_spanned!(span=> __k::cast #ty(#value))
            }
            name @ ("len" | "is_empty" | "shape" | "width" | "height" | "depth") => {
                helper(span, name, with(self.place(receiver)?))
            }
            "get_unchecked" | "get_unchecked_mut" => {
                let arguments = with(self.borrow(receiver)?);
                self.fallible(span, "index_unchecked", arguments)
            }
            "swap" => {
                let arguments = with(self.place(receiver)?);
                self.fallible(span, "swap", arguments)
            }
            _ if is_among(name, NUMBER_METHODS) => {
                let arguments = with(self.receiver(receiver)?);
                self.method(name, TokenStream::new(), arguments)
            }
            "to_vec" | "to_string" | "to_owned" | "collect" => refuse(name, ALLOCATES)?,
            _ => refuse(
                name,
                &format!(
                    "`{name}` is not a method of the kernel language, which has those of numbers \
                     and slices that `kernarg::builtins` lists; write a `#[device]` function"
                ),
            )?,
        })
    }
}
