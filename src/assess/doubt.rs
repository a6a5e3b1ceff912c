//! A file that reads standard input and has LeetCode's function too could be for either problem.

use super::assessment::{Assessment, Conclusion};

/// How far a file got, as a sign of whether it was taken for the right problem.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    NoAnswer,
    WrongNumber,
    PassesACase,
}

impl Fit {
    pub fn of(assessment: &Assessment) -> Fit {
        match &assessment.conclusion {
            Conclusion::Accepted => Fit::PassesACase,
            Conclusion::Failed(_) if assessment.tally.has_a_pass() => Fit::PassesACase,
            Conclusion::Failed(found) if found.failure.outcome.number().is_some() => {
                Fit::WrongNumber
            }
            _ => Fit::NoAnswer,
        }
    }
}
