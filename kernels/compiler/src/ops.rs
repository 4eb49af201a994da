//! Operations. Each means what it means in a release build of Rust.

/// An operation on one value. The counts give a `U32`; the others keep the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Unary {
    /// Integers (wrapping) and floats.
    Neg,
    /// Integers (wrapping) and floats.
    Abs,
    /// Integers and `Bool`.
    Not,
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    ReverseBits,
    SwapBytes,
    Sqrt,
    Floor,
    Ceil,
    Trunc,
    RoundTiesEven,
}

/// An operation on two values of one type. A shift or rotation takes any integer on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    /// The upper half of the full product of two integers.
    MulHigh,
    /// On integers it wraps, and the divisor must not be zero: see [`Builder::divide`](crate::Builder::divide).
    Div,
    /// Integers only, and as for `Div`.
    Rem,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    RotateLeft,
    RotateRight,
    /// Of a NaN and a number, the number. Of two zeros, either.
    Min,
    /// As for `Min`.
    Max,
}

/// A comparison of two values of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Compare {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

/// A relaxed read-modify-write of a 32- or 64-bit integer. Floats have all but `And`, `Or` and `Xor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Atomic {
    Add,
    Sub,
    Min,
    Max,
    And,
    Or,
    Xor,
    Swap,
}

/// Orders an item's accesses, as a fence of Rust's does that both acquires and releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fence {
    /// Whether it does so for all items, and not only for those of the group.
    pub is_device_wide: bool,
    /// Whether it is also sequentially consistent.
    pub is_sequential: bool,
}

/// Which lane a shuffle reads, given its operand `n`. If there is no such lane, it reads its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shuffle {
    /// Lane `n`.
    Index,
    /// Its own lane minus `n`.
    Up,
    /// Its own lane plus `n`.
    Down,
    /// Its own lane xor `n`.
    Xor,
}

/// An item's place in the grid along one axis, as a `U64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Builtin {
    GlobalId,
    GlobalSize,
    LocalId,
    LocalSize,
    GroupId,
    GroupCount,
}
