//! Why a kernel is refused.

use std::fmt;

use crate::Location;

/// Why a kernel is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Only some items of a group may reach a barrier, or only some of a subgroup a subgroup operation.
    Divergent {
        /// `group` or `subgroup`.
        whole: &'static str,
        /// `barrier`, `subgroup operation` or `tile operation`.
        operation: &'static str,
        /// Where the operation is.
        at: Location,
        /// Where the items part ways.
        condition: Location,
    },
    /// The kernel needs something that the target lacks, or exceeds a limit.
    Unsupported(String),
    /// The builder was misused.
    Malformed(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Divergent {
                whole,
                operation,
                at,
                condition,
            } => write!(
                f,
                "{at}: only some items of a {whole} may reach this {operation}, because of the \
                 condition at {condition}, which can differ between them. Move the {operation} out \
                 of that branch or loop, and do not return, break or continue ahead of it"
            ),
            Self::Unsupported(why) => f.write_str(why),
            Self::Malformed(why) => write!(f, "malformed kernel: {why}"),
        }
    }
}

impl std::error::Error for Error {}
