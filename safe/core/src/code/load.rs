//! Tries each alternative that suits a device in turn, and explains the failure if none builds.

use std::fmt::Write;

use kernarg_hal::backend::Build;
use kernarg_hal::exit::Compiling;
use kernarg_hal::{Error, ErrorKind, Explain, Result, backend, bail};

use super::Code;
use super::choose::{Candidate, Chooser};
use super::piece::Node;
use crate::device::Description;
use crate::trace::{HostSlice, Label};

/// See [`Code::builder`].
pub(super) type Builder =
    fn(&Candidate<'_>, &dyn backend::Device, &Description) -> Result<Box<dyn backend::Module>>;

impl Code {
    /// Builds the first candidate that the device accepts.
    pub(crate) fn build(
        &self,
        device: &dyn backend::Device,
        description: &Description,
    ) -> Result<Box<dyn backend::Module>> {
        let _span = tracing::debug_span!(target: "kernarg::code", "load", device = description.properties.name).entered();
        let _slice = HostSlice::begin(Label::load);
        let _compiling = Compiling::start();
        first_that_builds(&self.root, self.builder, device, description)
    }
}

pub(super) fn first_that_builds(
    node: &Node,
    builder: Option<Builder>,
    device: &dyn backend::Device,
    description: &Description,
) -> Result<Box<dyn backend::Module>> {
    let mut chooser = Chooser::new(device, &description.target);
    let mut failed = Vec::new();
    for candidate in chooser.candidates(node, false)? {
        let error = match try_one(&candidate, builder, device, description) {
            Ok(module) => return Ok(module),
            Err(error) => error,
        };
        tracing::debug!(target: "kernarg::code", code = candidate.describe(), %error, "refused");
        match error.kind() {
            ErrorKind::DeviceLost | ErrorKind::Forked | ErrorKind::OutOfMemory => {
                return Err(error);
            }
            ErrorKind::Unsupported | ErrorKind::NoRuntime => {
                chooser.rejected.push((candidate.describe(), error))
            }
            _ => failed.push((candidate.describe(), error)),
        }
    }
    Err(explain(failed, &chooser, description))
}

fn try_one(
    candidate: &Candidate<'_>,
    builder: Option<Builder>,
    device: &dyn backend::Device,
    description: &Description,
) -> Result<Box<dyn backend::Module>> {
    if let [(piece, _)] = candidate.pieces[..]
        && let Some(image) = piece.image()?.filter(|image| !image.kind().is_source())
    {
        let options = Build {
            unoptimised: piece.settings.unoptimized,
            line_info: piece.settings.line_info,
            ..Build::default()
        };
        if let Some(module) = device.load(image, &options)? {
            return Ok(module);
        }
    }
    match builder {
        Some(build) => build(candidate, device, description),
        None => bail!(Unsupported, "the driver does not load it as it is"),
    }
}

/// An error in code that was meant for the device matters more than the code that was not.
fn explain(
    mut failed: Vec<(String, Error)>,
    chooser: &Chooser<'_>,
    description: &Description,
) -> Error {
    if failed.len() == 1
        && let Some((_, error)) = failed.pop()
    {
        return error;
    }
    let device = &description.properties;
    let mut message = format!(
        "no code suits {} ({}), which needs {}",
        device.name,
        device.runtime,
        chooser.needs()
    );
    let mut kind = ErrorKind::Unsupported;
    let mut log = None;
    for (name, error) in failed.iter().chain(&chooser.rejected) {
        let text = error.to_string();
        // The first log goes at the end, where an error's log belongs.
        let mut text = text.as_str();
        if log.is_none()
            && let Some(own) = error.log()
        {
            log = Some(own);
            text = text.strip_suffix(own.trim_end()).unwrap_or(text);
        }
        let _ = write!(
            message,
            "\n  {name}: {}",
            text.trim_end().replace('\n', "\n    ")
        );
        if kind == ErrorKind::Unsupported || error.kind() == ErrorKind::Compile {
            kind = error.kind();
        }
    }
    let error = Error::new(kind, message);
    match log {
        Some(log) => error.with_log(log),
        None => error,
    }
}
