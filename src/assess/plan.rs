//! What the user asks for.

use crate::judge::{Settings, Warmth};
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
    Stress(StressPlan),
    /// Runs pasted boards, or else the last counterexample, and keeps all that the solution prints.
    Run(Option<Pasted>),
}

#[derive(Clone)]
pub struct StressPlan {
    pub seed: u64,
    /// Generated cases, after the fixed ones.
    pub count: usize,
    pub warmth: Warmth,
    pub tries_last_failure: bool,
}

#[derive(Clone)]
pub struct Pasted {
    /// Where it comes from.
    pub name: String,
    pub bytes: Vec<u8>,
}
