//! What a run has to say beside its verdict. `report/notes.rs` has the words.

use super::copies::WhyOneByOne;
use super::failure::Failure;
use crate::languages::{Advice, Crash, JudgesTool, OwnTool};
use crate::paste::UnreadLines;
use crate::problems::{Problem, Violation};

/// Something that the user should know beside the verdict.
#[derive(Clone)]
pub enum Note {
    Advice(Advice),
    TooLongForBoj,
    /// The compile error is one that the compiler here lets pass.
    OnlyTheJudgeRefuses,
    /// The file does not build, or passes nothing, with a tool that is not the judge's equal.
    JudgeMayDiffer {
        problem: Problem,
        own: OwnTool,
        judges: JudgesTool,
    },
    /// The source could be for either problem, and was judged for this one.
    DoubtfulProblem(Problem),
    UnreadLines {
        source: String,
        lines: UnreadLines,
    },
    SkippedOtherProblem {
        case: String,
        problem: Problem,
    },
    IllegalBoard {
        case: String,
        violation: Violation,
    },
    /// Standard input is a file, which `test` and `stress` do not read.
    UnusedInput,
    RunsCold {
        reason: String,
    },
    /// `fix` has had to build each edited copy by itself.
    OneByOne(WhyOneByOne),
    /// State builds up, but only over more boards than the judge gives.
    FailsOnlyAfter {
        boards: usize,
    },
    /// The checked build finds a fault where the judged one passes.
    PassesByLuck {
        case: String,
        fault: Crash,
        /// Of the checked build.
        failure: Box<Failure>,
    },
    /// The checked build finds a fault where the judged one only answers wrongly.
    HiddenFault(Crash),
    /// JSON cannot hold the bytes of a repaired file that is not UTF-8.
    NotUtf8,
    LastCounterexampleFixed,
    LastCounterexampleStillFails,
}
