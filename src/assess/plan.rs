//! What the user asks for.

use crate::judge::Settings;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Plan {
    pub mode: Mode,
    pub settings: Settings,
    /// A file or folder of the user's own cases.
    pub cases: Option<PathBuf>,
    pub jobs: usize,
}

#[derive(Clone)]
pub enum Mode {
    /// Runs the fixed cases.
    Test,
    Stress {
        seed: u64,
        /// Generated cases, after the fixed ones.
        count: usize,
        may_be_warm: bool,
        tries_last_failure: bool,
    },
    /// Runs pasted boards, and keeps all that the solution prints. The input has a name and its
    /// bytes; without one, the last counterexample is run.
    Run { input: Option<(String, Vec<u8>)> },
}
