//! What the judge needs to know of a language.

use super::batch::Batches;
use super::cause::Cause;
use super::effects::Effects;
use super::recipe::Recipe;
use super::request::{Dialect, Request};
use super::toolchain::Toolchains;
use crate::process::Limits;
use crate::source::{Source, Syntax};
use crate::support::error::Result;
use std::time::Duration;

/// BOJ's limits for a compiled program.
pub const BASE_LIMITS: Limits = Limits::new(1, 512);

/// The time for a search, where the compiler is not slow.
pub const USUAL_BUDGET: Duration = Duration::from_secs(30);

/// All that is known of one language.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    pub effects: Effects,
    /// With BOJ's allowance for the language.
    pub limits: Limits,
    pub toolchains: Toolchains,
    pub is_for_leetcode: fn(&Source) -> bool,
    /// The name by which LeetCode calls a solution.
    pub leetcode_function: &'static str,
    /// Whether that function must belong to `Solution`.
    pub leetcode_needs_a_class: bool,
    /// The ways to build a solution, from the one most like the judge's to the plainest.
    /// A later one is used only where the flag test of each earlier one fails.
    pub recipes: fn(&Request) -> Result<Vec<Recipe>>,
    /// `None` where this system cannot run them. Each edit is then built by `recipes`.
    pub batches: Option<Batches>,
    /// How long `fix` searches, unless the user says otherwise.
    pub budget: Duration,
    /// All that `other_dialect` can give.
    pub dialects: &'static [Dialect],
    /// Given a compile error, another dialect that the judge takes and that may mend it.
    pub other_dialect: fn(&Request, &str) -> Option<Dialect>,
    pub trivial: Trivial,
    /// The part of a crash's standard error that states the error.
    pub read_error: fn(&str) -> Option<&str>,
    /// How the runtime reports an allocation too large even to try.
    pub out_of_memory: &'static [&'static str],
    /// Given a compile error, or how a failing run ended, a cause outside the algorithm.
    pub outside_cause: fn(&Request, &str) -> Option<Cause>,
}

/// Programs that give the answer 1. They show whether the tools work.
pub struct Trivial {
    pub boj: &'static str,
    pub leetcode: &'static str,
}
