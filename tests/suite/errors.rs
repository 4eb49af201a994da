//! The error type, as a crate that builds on kernarg uses it.

use std::error::Error as _;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use kernarg::{Error, ErrorKind};
use kernarg_tests::{Outcome, cases};

cases![
    own_error_has_its_kind_and_text,
    source_is_kept_by_clones_and_shown_by_debug,
];

fn own_error_has_its_kind_and_text() -> Outcome {
    let error = Error::new(ErrorKind::OutOfRange, format_args!("row {} of 2", 3));
    assert_eq!(error.kind(), ErrorKind::OutOfRange);
    assert_eq!(error.to_string(), "row 3 of 2");
    assert_eq!((error.vendor_code(), error.log()), (None, None));
    assert!(error.source().is_none());
    Ok(())
}

fn source_is_kept_by_clones_and_shown_by_debug() -> Outcome {
    fn copy<T: Clone + Send + Sync + UnwindSafe + RefUnwindSafe>(value: &T) -> T {
        value.clone()
    }
    let cause = io::Error::new(io::ErrorKind::NotFound, "no weights");
    let error = copy(&Error::new(ErrorKind::Io, "cannot load the model").with_source(cause));
    let source = error.source().and_then(|source| source.downcast_ref());
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::NotFound));
    assert_eq!(error.to_string(), "cannot load the model");
    assert_eq!(
        format!("{error:?}"),
        "Io: cannot load the model\n  caused by: no weights"
    );
    Ok(())
}
