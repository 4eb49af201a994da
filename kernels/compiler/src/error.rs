//! Why a kernel is refused.

use crate::Location;

/// Why a kernel is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Only some items of a group may reach a barrier or a subgroup operation.
    #[error(
        "{at}: only some items of a group may reach this {operation}, because of the condition at \
         {condition}, which can differ between them. Move the {operation} out of that branch or \
         loop, and do not return, break or continue ahead of it"
    )]
    Divergent {
        /// `barrier` or `subgroup operation`.
        operation: &'static str,
        /// Where the operation is.
        at: Location,
        /// Where the items part ways.
        condition: Location,
    },
    /// The kernel needs something that the target lacks, or exceeds a limit.
    #[error("{0}")]
    Unsupported(String),
    /// The builder was misused.
    #[error("malformed kernel: {0}")]
    Malformed(String),
}
