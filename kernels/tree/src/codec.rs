//! A tree as bytes. One release writes and reads them, so the format has no version.

/// What can be part of a tree.
pub trait Codec: Sized {
    /// Appends `self` to `bytes`.
    fn write(&self, bytes: &mut Vec<u8>);

    /// Takes what [`write`](Self::write) appended off the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

/// Seven bits to a byte, lowest first.
impl Codec for usize {
    fn write(&self, bytes: &mut Vec<u8>) {
        let mut rest = *self;
        while rest > 0x7f {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let digits = bytes.split_off(..=bytes.iter().position(|&byte| byte < 0x80)?)?;
        Some((digits.iter()).rfold(0, |high, &byte| high << 7 | usize::from(byte & 0x7f)))
    }
}

impl Codec for bool {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(*self));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(*bytes.split_off_first()? != 0)
    }
}

impl Codec for String {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let len = usize::read(bytes)?;
        Some(str::from_utf8(bytes.split_off(..len)?).ok()?.to_owned())
    }
}

impl<T: Codec> Codec for Box<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        T::write(self, bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Box::new(T::read(bytes)?))
    }
}

impl<T: Codec> Codec for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_some().write(bytes);
        if let Some(value) = self {
            value.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(match bool::read(bytes)? {
            true => Some(T::read(bytes)?),
            false => None,
        })
    }
}

impl<T: Codec> Codec for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        for element in self {
            element.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut all = Vec::new();
        for _ in 0..usize::read(bytes)? {
            all.push(T::read(bytes)?);
        }
        Some(all)
    }
}

/// Declares structs and enums together with their [`Codec`]s.
macro_rules! tree {
    () => {};
    (
        $(#[$attribute:meta])*
        struct $name:ident { $($(#[$doc:meta])* $field:ident: $ty:ty,)* }
        $($rest:tt)*
    ) => {
        $(#[$attribute])*
        #[derive(Debug)]
        pub struct $name { $($(#[$doc])* pub $field: $ty,)* }

        impl Codec for $name {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Codec::read(bytes)?,)* })
            }
        }

        tree!($($rest)*);
    };
    (
        $(#[$attribute:meta])*
        enum $name:ident { $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $ty:ty),* })?,)* }
        $($rest:tt)*
    ) => {
        $(#[$attribute])*
        #[derive(Debug)]
        pub enum $name { $($(#[$doc])* $variant $({ $($field: $ty),* })?,)* }

        const _: () = {
            enum Tag { $($variant),* }

            impl Codec for $name {
                fn write(&self, bytes: &mut Vec<u8>) {
                    match self {$(
                        Self::$variant $({ $($field),* })? => {
                            bytes.push(Tag::$variant as u8);
                            $($($field.write(bytes);)*)?
                        }
                    )*}
                }

                fn read(bytes: &mut &[u8]) -> Option<Self> {
                    let tag = *bytes.split_off_first()?;
                    $(if tag == Tag::$variant as u8 {
                        return Some(Self::$variant $({ $($field: Codec::read(bytes)?),* })?);
                    })*
                    None
                }
            }
        };

        tree!($($rest)*);
    };
}
pub(crate) use tree;
