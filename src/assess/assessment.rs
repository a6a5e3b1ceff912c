//! All that was found out about one solution. Text and JSON are two renderings of it.

use super::output_form::OutputForm;
use crate::judge::cases::Case;
use crate::judge::{Failure, Note, Outcome, StartTimes, Submission, Verdict};
use crate::languages::Crash;
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::source::Source;
use crate::stress::{Diagnosis, Origin};
use crate::support::error::Error;
use std::path::PathBuf;

/// All that was found out about one solution.
pub struct Assessment {
    /// `None` for a command.
    pub file: Option<PathBuf>,
    /// This and the setting are `None` if an error came before they were known.
    pub problem: Option<Problem>,
    pub setting: Option<Setting>,
    pub seed: Option<u64>,
    pub tally: Tally,
    pub conclusion: Conclusion,
    pub notes: Vec<Note>,
    /// What went wrong after the verdict was certain. It does not change the verdict.
    pub trouble: Vec<Error>,
}

/// The verdict with what bears it out, or why there is none.
pub enum Conclusion {
    /// Every case ran, and passed.
    Accepted,
    /// With the compiler's message.
    CompileError(String),
    Failed(Box<Counterexample>),
    NoVerdict(Error),
}

/// What a solution was judged as, and under which limits.
#[derive(Clone, Copy)]
pub struct Setting {
    pub language: &'static str,
    /// The language's usual file ending. `None` for a command.
    pub ending: Option<&'static str>,
    pub limits: Limits,
    /// Whether the answer is a returned value, and not the output.
    pub returns_answer: bool,
}

/// How many cases have run.
#[derive(Default)]
pub struct Tally {
    pub planned: usize,
    /// For `stress`, up to and including the case that failed.
    pub run: usize,
    /// For `test` and `run`: each case that ran.
    pub rows: Vec<Row>,
    /// For `run`: each board that is not legal, and so does not count.
    pub unjudged: Vec<Row>,
}

/// One case, and what the solution did with it.
pub struct Row {
    pub case: Case,
    pub outcome: Outcome,
}

/// A confirmed failure, with all that is known of its cause.
pub struct Counterexample {
    pub failure: Failure,
    /// For `stress`: the case that failed first, before shrinking.
    pub original: Option<Original>,
    /// Of the failure, or else of the diagnosis's other crash.
    pub crash: Crash,
    /// This is `None` for a command. It only chooses between sentences that are all true.
    pub source: Option<Source>,
    pub lacks_a_queue: bool,
    pub output_form: Option<OutputForm>,
    pub diagnosis: Diagnosis,
    /// A file in the cache that holds `input()`.
    pub copy: Option<PathBuf>,
    pub starts: StartTimes,
}

/// The case that failed first, before shrinking.
pub struct Original {
    pub origin: Origin,
    pub puzzle: Puzzle,
}

impl Setting {
    pub fn of(submission: &Submission) -> Setting {
        Setting {
            language: submission.language_name(),
            ending: submission
                .file
                .as_ref()
                .map(|file| file.language.extensions[0]),
            limits: submission.limits,
            returns_answer: submission.has_driver(),
        }
    }
}

impl Tally {
    /// For a run that has ended at a failure.
    pub fn has_a_pass(&self) -> bool {
        if self.rows.is_empty() {
            return self.run > 1;
        }
        self.rows.iter().any(|row| row.outcome.passed())
    }
}

impl Counterexample {
    pub fn of(failure: Failure) -> Counterexample {
        Counterexample {
            diagnosis: Diagnosis::of(&failure),
            failure,
            original: None,
            crash: Crash::default(),
            source: None,
            lacks_a_queue: false,
            output_form: None,
            copy: None,
            starts: StartTimes::default(),
        }
    }

    /// Whether its skills, and the advice to search breadth first, come before any search for a repair.
    pub fn needs_advice_first(&self) -> bool {
        let skills = self.diagnosis.skills.as_ref();
        self.lacks_a_queue && skills.is_some_and(|skills| !skills.lacking.is_empty())
    }

    /// `Failure::boards` in the judge's text.
    pub fn input(&self) -> String {
        Puzzle::text_of(&self.failure.boards())
    }
}

impl Assessment {
    /// With nothing known but the conclusion.
    pub fn of(conclusion: Conclusion) -> Assessment {
        Assessment {
            file: None,
            problem: None,
            setting: None,
            seed: None,
            tally: Tally::default(),
            conclusion,
            notes: Vec::new(),
            trouble: Vec::new(),
        }
    }

    /// A failure that has been confirmed stands, whatever goes wrong later. An acceptance does
    /// not, as the error may have cut a check short.
    pub fn record(&mut self, error: Error) {
        match self.conclusion {
            Conclusion::Failed(_) => self.trouble.push(error),
            _ => self.conclusion = Conclusion::NoVerdict(error),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.conclusion {
            Conclusion::Accepted => Some(Verdict::Accepted),
            Conclusion::CompileError(_) => Some(Verdict::CompileError),
            Conclusion::Failed(found) => Some(found.failure.outcome.verdict),
            Conclusion::NoVerdict(_) => None,
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.conclusion {
            Conclusion::Failed(found) => Some(found),
            _ => None,
        }
    }

    pub fn passes_by_luck(&self) -> bool {
        let says_so = |note: &Note| matches!(note, Note::PassesByLuck { .. });
        self.verdict() == Some(Verdict::Accepted) && self.notes.iter().any(says_so)
    }

    /// Why there is no verdict.
    pub fn error(&self) -> Option<&Error> {
        match &self.conclusion {
            Conclusion::NoVerdict(error) => Some(error),
            _ => None,
        }
    }

    /// Ctrl-C or the like, before the verdict or after it.
    pub fn interruption(&self) -> Option<&Error> {
        let mut errors = self.error().into_iter().chain(&self.trouble);
        errors.find(|error| matches!(error, Error::Interrupted(_)))
    }

    pub fn exit_code(&self) -> u8 {
        if let Some(interruption) = self.interruption() {
            return interruption.exit_code();
        }
        match &self.conclusion {
            Conclusion::Accepted => 0,
            Conclusion::CompileError(_) | Conclusion::Failed(_) => 1,
            Conclusion::NoVerdict(error) => error.exit_code(),
        }
    }
}
