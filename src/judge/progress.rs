//! What a run is doing, for someone who is waiting. No verdict travels this way.

use super::failure::Failure;
use super::limits::StartTimes;

/// What a run is doing now.
pub enum Progress<'a> {
    Step(&'a str),
    /// A slow board is about to be run under the real limits, which takes a while.
    Unconfirmed(&'a Failure, StartTimes),
}

/// Tells someone who is waiting.
pub type Show<'a> = &'a (dyn Fn(Progress) + Sync);
