//! Why a command stops without a result. None of these is a verdict.

use super::text::visible_path;
use std::path::Path;
use std::{fmt, io};

#[derive(Debug)]
pub enum Error {
    Message(String),
    /// Whoever reads our output has stopped reading.
    ClosedPipe,
    /// Ctrl-C or the like, with the signal's number.
    #[cfg_attr(not(unix), allow(dead_code))]
    Interrupted(u8),
}

pub type Result<T> = std::result::Result<T, Error>;

pub fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Message(message.into()))
}

/// For `map_err`: "cannot read PATH: the cause".
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |cause| Error::Message(format!("cannot {verb} {}: {cause}", visible_path(path)))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Error::Message(message) => message,
            Error::ClosedPipe => "the output was closed",
            Error::Interrupted(_) => "interrupted",
        })
    }
}
