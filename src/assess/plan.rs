//! What the user asks for.

use crate::judge::{Settings, Warmth};
use std::path::PathBuf;

/// What the user asks of a command that judges.
#[derive(Clone)]
pub struct Plan {
    pub mode: Mode,
    pub settings: Settings,
    /// A file or folder of the user's own cases.
    pub cases: Option<PathBuf>,
    pub jobs: usize,
}

/// Which command it is, with what only that one takes.
#[derive(Clone)]
pub enum Mode {
    /// Runs the fixed cases. A row of a table has no room for them, so it wants the cause instead.
    Test {
        wants_the_cause: bool,
    },
    Stress(StressPlan),
    /// Runs pasted boards, or else the last counterexample, and keeps all that the solution prints.
    Run(Option<Pasted>),
}

/// Which boards to generate, and how to run them.
#[derive(Clone)]
pub struct StressPlan {
    pub seed: u64,
    /// Generated cases, after the fixed ones.
    pub count: usize,
    pub warmth: Warmth,
    pub tries_last_failure: bool,
}

/// The user's text, in which boards are yet to be found.
#[derive(Clone)]
pub struct Pasted {
    /// Where it comes from.
    pub name: String,
    pub bytes: Vec<u8>,
}
