//! What a solution's source and its runs say together, beyond the name of a mistake.

use crate::generate::Skill;
use crate::judge::{Failure, SourceFile};
use crate::problems::Problem;
use crate::source::{Method, Source, BOUNDS_OF_A_DIE};
use crate::stress::Diagnosis;
use crate::support::text::last_number;

/// What Python and JavaScript give for a function that returns no value.
const NO_VALUE: [&str; 2] = ["None", "undefined"];

/// What is known of a failing program whose source we have.
pub struct Insight {
    pub source: Source,
    pub method: Method,
    /// Whether the runs show the weakness that this method has.
    pub has_a_wrong_method: bool,
    /// Whether it gives one output on every board, and has no loop or no die.
    pub is_unfinished: bool,
    pub silence: Option<Silence>,
}

/// Why no board, or no answer, gets through.
#[derive(Clone, Copy, PartialEq)]
pub enum Silence {
    ReadsNothing,
    PrintsNothing,
    ReturnsNothing,
    PrintsWhatItShouldReturn,
}

impl Insight {
    pub fn of(file: &SourceFile, failure: &Failure, diagnosis: &Diagnosis) -> Insight {
        let source = &file.source;
        let method = Method::of(source, &file.language.syntax);
        let repeats = source.has_a_loop() || method.is_recursive();
        let has_a_search = repeats && source.has_any(&BOUNDS_OF_A_DIE);
        Insight {
            source: source.clone(),
            method,
            has_a_wrong_method: shows_its_weakness(method, diagnosis),
            is_unfinished: diagnosis.is_constant && !has_a_search,
            silence: silence_of(file, failure).filter(|_| diagnosis.is_constant),
        }
    }

    /// Whether more than one small edit would be wasted on it.
    pub fn needs_rewriting(&self) -> bool {
        self.has_a_wrong_method || self.is_unfinished
    }
}

/// There are no skills for a program whose outputs a slip in a right search explains.
fn shows_its_weakness(method: Method, diagnosis: &Diagnosis) -> bool {
    let Some(skills) = diagnosis.skills else {
        return false;
    };
    let lacks = |skill| skills.mostly_lacks(skill);
    match method {
        Method::OnePass | Method::Memo => lacks(Skill::TakeASnake),
        Method::Greedy => lacks(Skill::PassUpALadder) || lacks(Skill::TakeASnake),
        Method::FirstRoute => skills.first_lacking().is_some(),
        Method::Queue | Method::OtherRecursion | Method::Unknown => false,
    }
}

fn silence_of(file: &SourceFile, failure: &Failure) -> Option<Silence> {
    let answer = failure.outcome.answer()?;
    if failure.puzzle.problem == Problem::Boj {
        if answer.is_empty() {
            return Some(Silence::PrintsNothing);
        }
        return (!file.reads_input()).then_some(Silence::ReadsNothing);
    }
    if !NO_VALUE.contains(&&*answer) {
        return None;
    }
    let printed = String::from_utf8_lossy(&failure.outcome.printed);
    Some(match last_number(&printed) {
        Some((_, number)) if number == failure.puzzle.answer() => Silence::PrintsWhatItShouldReturn,
        _ => Silence::ReturnsNothing,
    })
}
