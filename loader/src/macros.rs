//! The forms in which the generator writes bindings.

use std::fmt;

/// The name of `value`, where `names` has a word for each of `values`.
pub fn name_of(value: i64, values: &[i64], names: &'static str) -> Option<&'static str> {
    names
        .split(' ')
        .nth(values.iter().position(|&known| known == value)?)
}

/// Prints an enum's value by name, or as `type(number)` if it has none.
pub fn write_enum(
    f: &mut fmt::Formatter<'_>,
    name: Option<&str>,
    ty: &str,
    value: i64,
) -> fmt::Result {
    match name {
        Some(name) => f.pad(name),
        None => write!(f, "{ty}({value})"),
    }
}

/// Prints flags as `A | B | 0x40`, where `names` has a word for each of `values`.
pub fn write_flags(
    f: &mut fmt::Formatter<'_>,
    bits: u64,
    values: &[u64],
    names: &str,
) -> fmt::Result {
    let flags = || values.iter().copied().zip(names.split(' '));
    if let Some((_, name)) = flags().find(|(value, _)| *value == bits) {
        return f.write_str(name);
    }
    let (mut rest, mut separator) = (bits, "");
    for (value, name) in flags() {
        if value != 0 && rest & value == value {
            write!(f, "{separator}{name}")?;
            (rest, separator) = (rest & !value, " | ");
        }
    }
    if rest != 0 || bits == 0 {
        write!(f, "{separator}{rest:#x}")?;
    }
    Ok(())
}

/// A C enum: a newtype, since a library may give values newer than any header.
#[doc(hidden)]
#[macro_export]
macro_rules! c_enum {
    ($(#[$meta:meta])* pub struct $name:ident($repr:ty) {
        $($(#[$doc:meta])* $constant:ident = $value:literal,)*
    }) => {
        $(#[$meta])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
        pub struct $name(pub $repr);

        impl $name {
            $($(#[$doc])* pub const $constant: Self = Self($value);)*

            /// The first name that the header has for this value.
            #[inline]
            pub fn name(self) -> Option<&'static str> {
                let names = concat!($(stringify!($constant), " "),*);
                $crate::macros::name_of(self.0 as i64, &[$($value),*], names)
            }
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::macros::write_enum(f, self.name(), stringify!($name), self.0 as i64)
            }
        }
    };
}

/// A set of flags, which keeps bits that it has no name for.
#[doc(hidden)]
#[macro_export]
macro_rules! c_flags {
    ($(#[$meta:meta])* pub struct $name:ident($repr:ty) { $($(#[doc = $doc:literal])* $constant:ident = $value:literal,)* }) => {
        $(#[$meta])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
        pub struct $name(pub $repr);

        $crate::bitflags! {
            impl $name: $repr {
                $($(#[doc = $doc])* const $constant = $value;)*
                const _ = !0;
            }
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let names = concat!($(stringify!($constant), " "),*);
                $crate::macros::write_flags(f, self.0 as u64, &[$($value),*], names)
            }
        }
    };
}

/// A C struct, whose default is all zeros.
#[doc(hidden)]
#[macro_export]
macro_rules! c_struct {
    ($(#[$meta:meta])* pub struct $name:ident $fields:tt) => {
        $(#[$meta])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug)]
        pub struct $name $fields

        $crate::c_zeroed!($name);
    };
}

/// A C union, whose default is all zeros.
#[doc(hidden)]
#[macro_export]
macro_rules! c_union {
    ($(#[$meta:meta])* pub union $name:ident $fields:tt) => {
        $(#[$meta])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub union $name $fields

        $crate::c_zeroed!($name);

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! c_zeroed {
    ($name:ident) => {
        impl Default for $name {
            #[inline]
            fn default() -> Self {
                // SAFETY: the members are numbers, raw pointers, optional functions, and records
                // and arrays of those, for all of which zero is valid.
                unsafe { core::mem::zeroed() }
            }
        }
    };
}

/// An enum whose variants number the functions of a table, and the table's `Symbols`.
#[doc(hidden)]
#[macro_export]
macro_rules! c_symbols {
    (enum $table:ident { $($name:ident,)* } required { $($required:ident,)* }) => {
        #[allow(clippy::enum_variant_names, reason = "they are the C functions' names")]
        pub(crate) enum $table { $($name,)* }

        impl $table {
            pub(crate) const SYMBOLS: $crate::Symbols = $crate::Symbols {
                all: concat!($(stringify!($name), " "),*),
                required: concat!($(stringify!($required), " "),*),
            };
        }
    };
}

/// Methods that call through the field `table`, which was made from the `Symbols` of the same
/// name, and under a condition the same functions as linked symbols.
#[doc(hidden)]
#[macro_export]
macro_rules! c_functions {
    (impl $table:ident, extern $abi:literal; $($functions:tt)*) => {
        $crate::c_functions!(impl $table, extern $abi if any(); $($functions)*);
    };
    (impl $table:ident, extern $abi:literal if $link:meta; $(
        $(#[$meta:meta])*
        fn $name:ident($($parameter:ident: $ty:ty),* $(,)?) $(-> $result:ty)?, else $absent:expr;
    )*) => {
        #[allow(clippy::missing_safety_doc, reason = "the contract is the C function's")]
        #[allow(clippy::useless_transmute, reason = "one function may have the table's own type")]
        impl $table {$(
            $(#[$meta])*
            #[inline]
            pub unsafe fn $name(&self, $($parameter: $ty),*) $(-> $result)? {
                // SAFETY: the index is this function's place in the table, the type is the one
                // in its header, and the caller keeps its contract.
                unsafe {
                    match core::mem::transmute::<
                        Option<$crate::Function>,
                        Option<unsafe extern $abi fn($($ty),*) $(-> $result)?>,
                    >(self.table.get(symbols::$table::$name as usize)) {
                        Some(function) => function($($parameter),*),
                        None => $absent,
                    }
                }
            }
        )*}

        #[cfg($link)]
        unsafe extern $abi {$(
            $(#[$meta])*
            pub fn $name($($parameter: $ty),*) $(-> $result)?;
        )*}
    };
}

/// A library's `Api` struct, and `Display` for its status code if that is its own.
#[doc(hidden)]
#[macro_export]
macro_rules! c_api {
    ($(#[$meta:meta])* pub struct Api $(, status $status:ty)? $(; $field:ident: $ty:ty)?) => {
        $(#[$meta])*
        ///
        /// Each C function is an `unsafe` method under its exported name, with the C function's
        /// contract. One that the library lacks gives [`NOT_SUPPORTED`].
        #[derive(Debug)]
        pub struct Api {
            table: $crate::Table,
            library: $crate::Library,
            $($field: $ty,)?
        }

        impl Api {
            /// Whether the library exports the function `name`, and it is bound here.
            pub fn has(&self, name: &str) -> bool {
                self.table.has(name)
            }

            /// The functions that are bound here, but which the library lacks.
            pub fn missing(&self) -> impl Iterator<Item = &'static str> {
                self.table.missing()
            }

            /// Which file was opened, and which were passed over.
            pub fn library(&self) -> &$crate::Library {
                &self.library
            }
        }

        $(impl core::fmt::Display for $status {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Debug::fmt(self, f)
            }
        })?
    };
}
