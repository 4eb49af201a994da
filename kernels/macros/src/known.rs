//! The names that the macros know, because what they name in the standard library cannot be marked.
//!
//! A name only chooses where a twin is sought. rustc or staging then confirms that it is the twin of
//! what the user's code means.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Path;

use crate::syntax::{is_among, last_name, text};

/// The traits of the standard library that have a mirror of the same name, which holds their twins.
pub const MIRRORED: &str = "Add AddAssign AsMut AsRef BitAnd BitAndAssign BitOr BitOrAssign BitXor \
    BitXorAssign Clone Default Div DivAssign DoubleEndedIterator ExactSizeIterator From Index \
    IndexMut Into IntoIterator Iterator Mul MulAssign Neg Not Ord PartialEq PartialOrd Product Rem \
    RemAssign Shl ShlAssign Shr ShrAssign Sub SubAssign Sum TryFrom TryInto";

/// Traits whose implementations kernels never call, so they need no twins.
pub const HOST_ONLY: &str = "Binary Borrow BorrowMut Clone Copy Debug Deref DerefMut Display Drop Eq \
    Error Extend FromIterator FromStr FusedIterator Hash LowerExp LowerHex Octal Pod Send Sync Unpin \
    UpperExp UpperHex Zeroable";

/// The free functions of the standard library that have twins.
pub const FUNCTIONS: &str = "align_of drop empty from_fn identity max max_by max_by_key min min_by \
    min_by_key once repeat repeat_n repeat_with replace size_of successors swap take zip";

pub const OPERATORS: &str = "add bitand bitor bitxor div mul neg not rem shl shr sub";

pub const HEAP_TYPES: &str =
    "Arc BTreeMap BTreeSet BinaryHeap Box HashMap HashSet LinkedList Rc String Vec VecDeque";

pub const HEAP_METHODS: &str = "collect into_boxed_slice to_owned to_string to_vec";

pub const ALLOCATES: &str = "a kernel cannot allocate; use a local array (`array::from_fn` fills one), \
    a shared array or a buffer";

/// Each of the library's traits for numbers, the first letters of the types whose own methods they
/// are, with `h` for `f16` and `bf16`, and the methods.
const NUMBERS: &[(&str, &str, &str)] = &[
    ("Numbers", "h", "cast from_f32 from_f64"),
    ("Magnitudes", "fi", "abs"),
    ("Signs", "fhi", "signum"),
    ("Divisions", "fiu", "div_euclid midpoint rem_euclid"),
    (
        "Bytes",
        "fhiu",
        "from_be_bytes from_le_bytes from_ne_bytes to_be_bytes to_le_bytes to_ne_bytes",
    ),
    (
        "Integers",
        "iu",
        "abs_diff count_ones count_zeros leading_zeros mul_high overflowing_add overflowing_sub pow \
         reverse_bits rotate_left rotate_right saturating_add saturating_sub swap_bytes \
         trailing_zeros wrapping_add wrapping_mul wrapping_neg wrapping_shl wrapping_shr wrapping_sub",
    ),
    (
        "PrimitiveIntegers",
        "iu",
        "checked_add checked_div checked_div_euclid checked_ilog checked_ilog10 checked_ilog2 \
         checked_mul checked_neg checked_pow checked_rem checked_rem_euclid checked_shl checked_shr \
         checked_sub from_be from_le ilog ilog10 ilog2 isqrt leading_ones overflowing_div \
         overflowing_mul overflowing_neg overflowing_pow overflowing_rem overflowing_shl \
         overflowing_shr saturating_div saturating_mul saturating_pow to_be to_le trailing_ones \
         unbounded_shl unbounded_shr wrapping_div wrapping_div_euclid wrapping_pow wrapping_rem \
         wrapping_rem_euclid",
    ),
    (
        "SignedIntegers",
        "i",
        "cast_unsigned checked_abs checked_add_unsigned checked_sub_unsigned is_negative is_positive \
         overflowing_abs saturating_abs saturating_neg unsigned_abs wrapping_abs \
         wrapping_add_unsigned wrapping_sub_unsigned",
    ),
    (
        "UnsignedIntegers",
        "u",
        "cast_signed checked_add_signed checked_next_multiple_of checked_next_power_of_two div_ceil \
         is_multiple_of is_power_of_two next_multiple_of next_power_of_two overflowing_add_signed \
         saturating_add_signed wrapping_add_signed",
    ),
    (
        "Floats",
        "fh",
        "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh exp exp2 exp_m1 \
         floor fract from_bits hypot is_finite is_infinite is_nan is_sign_negative is_sign_positive \
         ln ln_1p log log10 log2 mul_add powf powi recip round round_ties_even sin sin_cos \
         sinh sqrt tan tanh to_bits to_degrees to_radians trunc",
    ),
    ("FloatBounds", "fh", "clamp max min"),
    ("PrimitiveFloats", "fh", "is_normal total_cmp"),
    ("WideFloats", "f", "is_subnormal next_down next_up"),
    ("Halves", "h", "to_f32 to_f64"),
];

/// The methods that take a slice or an `Array` by `&`.
const READING: &str = "as_chunks as_flattened binary_search binary_search_by binary_search_by_key chunks \
    chunks_exact contains depth ends_with first first_chunk get get_unchecked height is_empty \
    is_sorted iter last last_chunk len partition_point rchunks shape split_at split_at_checked \
    split_first split_first_chunk split_last starts_with width windows";

/// Those that take one by `&mut`.
const WRITING: &str = "as_chunks_mut as_flattened_mut chunks_exact_mut chunks_mut clone_from_slice \
    copy_from_slice copy_within fill fill_with first_chunk_mut first_mut get_mut get_unchecked_mut \
    iter_mut last_mut reverse rotate_left rotate_right sort sort_by sort_by_key sort_unstable \
    sort_unstable_by sort_unstable_by_key split_at_mut split_first_mut split_last_mut swap \
    swap_with_slice";

/// The library's trait that has the method `name` of numbers.
pub fn trait_of(name: &str) -> Option<&'static str> {
    let row = NUMBERS.iter().find(|row| is_among(name, row.2));
    row.map(|row| row.0)
}

/// That trait, if the method is the primitive type's own.
pub fn inherent_trait_of(primitive: &str, name: &str) -> Option<&'static str> {
    let letter = if is_half(primitive) {
        "h"
    } else {
        &primitive[..1]
    };
    let row = NUMBERS.iter().find(|row| is_among(name, row.2))?;
    row.1.contains(letter).then_some(row.0)
}

pub fn is_of_sequences(name: &str, writes: bool) -> bool {
    is_among(name, if writes { WRITING } else { READING })
}

pub fn is_primitive(name: &str) -> bool {
    let all = "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";
    is_among(name, all) || is_half(name)
}

/// Whether this names one of the `half` crate's floats.
pub fn is_half(name: &str) -> bool {
    is_among(name, "bf16 f16")
}

/// The last name of `path`, if that is in `list` and the path does not lead into the user's crate.
pub fn standard(path: &Path, list: &str) -> Option<String> {
    let (first, last) = (text(&path.segments.first()?.ident), last_name(path));
    let modules = "bytemuck clone cmp convert core default error fmt hash iter kernarg ops std str";
    let is_standard = path.segments.len() == 1 || is_among(&first, modules);
    (is_standard && is_among(&last, list)).then_some(last)
}

/// Calls the macro `numbers`, `reading` or `writing` with those names, or any other with all of them.
pub fn call_with_methods(callback: TokenStream) -> TokenStream {
    let numbers = NUMBERS.iter().map(|row| row.2);
    let lists = match callback.to_string().as_str() {
        "numbers" => numbers.collect(),
        "reading" => vec![READING],
        "writing" => vec![WRITING],
        _ => Vec::from_iter(numbers.chain([READING, WRITING])),
    };
    let names =
        std::collections::BTreeSet::from_iter(lists.iter().flat_map(|list| list.split(' ')));
    let names = names.iter().map(|name| format_ident!("{name}"));
    quote!(#callback! { #(#names)* })
}
