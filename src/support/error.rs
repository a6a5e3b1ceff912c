//! Why a command stops without a result. None of these is a verdict.

use super::text::visible_path;
use std::path::Path;
use std::{fmt, io};

/// Why a command stops without a result.
#[derive(Debug)]
pub enum Error {
    /// Bad usage, or a fault of the machine or its tools.
    Message(String),
    /// The solution can be given no verdict, as when it is unsteady.
    NoVerdict(String),
    /// A warm process cannot stand in for a fresh one, for this reason. The executor catches this,
    /// and does the work again cold.
    MustRunCold(String),
    /// Whoever reads our output has stopped reading.
    ClosedPipe,
    /// Ctrl-C or the like, with the signal's number.
    Interrupted(u8),
}

/// A value, or why the command stops.
pub type Result<T> = std::result::Result<T, Error>;

pub fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Message(message.into()))
}

/// For `map_err`: "cannot read PATH: the cause".
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |cause| Error::Message(format!("cannot {verb} {}: {cause}", visible_path(path)))
}

impl Error {
    /// Ctrl-C and a closed pipe need no message.
    pub fn needs_telling(&self) -> bool {
        !matches!(self, Error::ClosedPipe | Error::Interrupted(_))
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Error::Message(_) | Error::NoVerdict(_) | Error::MustRunCold(_) => 2,
            Error::ClosedPipe => 0,
            Error::Interrupted(signal) => 128 + signal,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Error::Message(message) | Error::NoVerdict(message) | Error::MustRunCold(message) => {
                message
            }
            Error::ClosedPipe => "the output was closed",
            Error::Interrupted(_) => "interrupted",
        })
    }
}
