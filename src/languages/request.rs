//! What a language is asked to build.

use crate::problems::Problem;
use crate::process::Limits;
use crate::source::Source;

/// An edition, a standard or a set of headers other than the usual one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub name: &'static str,
    /// A file that compiles in this dialect is tried in that one too, which is then preferred.
    pub older: Option<&'static Dialect>,
}

impl Dialect {
    pub(super) const fn named(name: &'static str) -> Dialect {
        Dialect { name, older: None }
    }
}

/// A source, and the terms on which to build it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub source: &'a Source,
    pub problem: Problem,
    pub limits: Limits,
    pub dialect: Option<Dialect>,
    /// Whether to fill variables that are not initialised, so that no edit passes by luck.
    pub fills_variables: bool,
}

impl Request<'_> {
    pub(super) fn is_leetcode(&self) -> bool {
        self.problem == Problem::LeetCode
    }

    /// A runtime's heap may pass the memory limit, so that resident size is what decides.
    pub(super) fn heap_megabytes(&self) -> u64 {
        2 * self.limits.megabytes() + 64
    }
}
