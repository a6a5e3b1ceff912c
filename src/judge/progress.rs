//! What a run is doing, for someone who is waiting. No result travels this way.

use crate::problems::Puzzle;

/// What a run is doing now.
pub enum Progress<'a> {
    Step(&'a str),
    /// A board that is about to be run under the real limits, which takes a while.
    Unconfirmed(&'a Puzzle),
}

/// Tells someone who is waiting.
pub type Show<'a> = &'a (dyn Fn(Progress) + Sync);
