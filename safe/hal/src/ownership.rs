//! Who releases a raw handle that comes in.

/// What becomes of a raw handle when the value that wraps it is dropped.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Ownership {
    /// It is left alone. Its owner keeps it alive for as long as kernarg uses it.
    Borrowed,
    /// It is released.
    Owned,
}
