//! Why an input cannot be read, and where.

use crate::support::error::Error;
use std::fmt;

/// Input that is broken or ambiguous. Its text names the line, the value and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl ParseError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ParseError {}

/// For `map_err`: "NAME, line N: the cause".
pub fn unreadable(name: &str) -> impl Fn(ParseError) -> Error + '_ {
    move |error| Error::Message(format!("{name}, {error}"))
}

/// An error at a byte offset. Lines are counted only for the one that is reported.
pub(super) struct Flaw {
    pub at: usize,
    pub cause: String,
}

pub(super) fn flaw<T>(at: usize, cause: impl Into<String>) -> Result<T, Flaw> {
    let cause = cause.into();
    Err(Flaw { at, cause })
}
