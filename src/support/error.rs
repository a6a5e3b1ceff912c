//! Why a command stops without a result. None of these is a verdict.

use super::text::visible_path;
use std::io;
use std::path::Path;

/// Why a command stops without a result.
#[derive(Debug)]
pub enum Error {
    /// Bad usage, or a fault of the machine or its tools.
    Message(String),
    NoVerdict(Obstacle),
    /// Our two solvers disagree on this input. The search has no answer if it crashes or hangs.
    OwnFault {
        input: String,
        by_search: Option<i64>,
        by_sweeps: i64,
    },
    /// A warm process cannot stand in for a fresh one, for this reason. The executor catches this,
    /// and does the work again cold.
    MustRunCold(String),
    /// The work was stopped, because its result was no longer wanted.
    Cancelled,
    /// Whoever reads our output has stopped reading.
    ClosedPipe,
    /// Ctrl-C or the like, with the signal's number.
    Interrupted(u8),
}

/// Why a solution can be given no verdict. `report/errors.rs` has the words.
#[derive(Debug)]
pub enum Obstacle {
    /// It has both passed this input, and got this verdict on it.
    Unsteady {
        verdict: &'static str,
        input: String,
    },
    MissingLibrary(String),
    IncludesOwnHeader(String),
    OutOfStack,
    NoFunctionToCall,
    /// The function on this line takes LeetCode's grid, but not under the name that is wanted.
    WrongName {
        found: String,
        line: usize,
        wanted: &'static str,
        is_in_a_class: bool,
    },

    IsPython2,
    NeedsPyPy,
    NeedsResourceModule,
    NoLegalBoard,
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
    /// Ctrl-C and a closed pipe need no message, and a board that is not legal has its note.
    pub fn needs_telling(&self) -> bool {
        !matches!(
            self,
            Error::ClosedPipe | Error::Interrupted(_) | Error::NoVerdict(Obstacle::NoLegalBoard)
        )
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Error::ClosedPipe => 0,
            Error::Interrupted(signal) => 128 + signal,
            _ => 2,
        }
    }
}
