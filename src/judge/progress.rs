//! What a run is doing, for someone who is waiting. No verdict travels this way.

use crate::problems::Puzzle;
use std::time::Duration;

/// What a run is doing now.
pub enum Progress<'a> {
    Doing(Activity),
    /// A slow board is about to be run under the real limits, which takes a while.
    Unconfirmed(&'a Puzzle),
}

/// A part of the work. `report/progress.rs` has the words.
#[derive(Clone, Copy)]
pub enum Activity {
    Building,
    Precompiling,
    Cases {
        done: usize,
        all: usize,
    },
    Files {
        done: usize,
        all: usize,
    },
    Confirming,
    TryingOtherBoards,
    Shrinking,
    Naming,
    CheckingMemory,
    /// With what is left of the budget.
    Editing {
        left: Duration,
    },
    VerifyingAnEdit,
}

/// Tells someone who is waiting.
pub type Show<'a> = &'a (dyn Fn(Progress) + Sync);
