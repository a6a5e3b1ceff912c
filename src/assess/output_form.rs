//! What is wrong with an output apart from its number.

use crate::judge::{Failure, Verdict};
use crate::stress::Diagnosis;
use crate::support::text::{last_number, whole_number};

/// What Python and JavaScript give for a function that returns no value.
const NO_VALUE: [&str; 2] = ["None", "undefined"];

/// An output that the judge would refuse, whatever the search has found.
#[derive(Clone, Copy, PartialEq)]
pub enum OutputForm {
    PrintsNothing,
    ReturnsNothing,
    PrintsWhatItShouldReturn,
    /// It is one control character, which has this code.
    Character(u8),
    RightNumberAmongText,
    OtherText,
}

impl OutputForm {
    /// `is_returned` says whether the answer is a returned value, and not the output.
    pub fn of(failure: &Failure, diagnosis: &Diagnosis, is_returned: bool) -> Option<OutputForm> {
        if diagnosis.has_named("extra-output") {
            None
        } else if let Some(code) = lone_character(failure) {
            Some(OutputForm::Character(code))
        } else if has_the_right_number(failure) {
            Some(OutputForm::RightNumberAmongText)
        } else if !is_returned && has_other_text(failure) {
            Some(OutputForm::OtherText)
        } else {
            silence(failure, is_returned).filter(|_| diagnosis.is_constant)
        }
    }

    pub fn is_silence(self) -> bool {
        use OutputForm::{PrintsNothing, PrintsWhatItShouldReturn, ReturnsNothing};
        matches!(
            self,
            PrintsNothing | ReturnsNothing | PrintsWhatItShouldReturn
        )
    }
}

/// A line break may follow it.
fn lone_character(failure: &Failure) -> Option<u8> {
    let ([code] | [code, b'\n'] | [code, b'\r', b'\n']) = failure.outcome.output[..] else {
        return None;
    };
    let is_unprintable = code.is_ascii_control() && !code.is_ascii_whitespace();
    is_unprintable.then_some(code)
}

fn has_the_right_number(failure: &Failure) -> bool {
    const QUOTES: &[char] = &['\'', '"'];
    let is_wrong = failure.outcome.verdict == Verdict::WrongAnswer;
    let Some(output) = failure.outcome.answer().filter(|_| is_wrong) else {
        return false;
    };
    let right = failure.puzzle.answer();
    let is_written_otherwise = output.trim_matches(QUOTES).parse() == Ok(right as f64);
    is_written_otherwise || last_number(&output).is_some_and(|(_, number)| number == right)
}

/// A lone value, such as "None" or "inf", is a wrong answer with nothing around it.
fn has_other_text(failure: &Failure) -> bool {
    let output = String::from_utf8_lossy(&failure.outcome.output);
    let output = output.trim();
    if output.is_empty() || whole_number(output).is_some() || output.parse::<f64>().is_ok() {
        return false;
    }
    let is_a_lone_word = output.chars().all(char::is_alphabetic);
    !is_a_lone_word || !failure.outcome.verdict.ended_normally()
}

fn silence(failure: &Failure, is_returned: bool) -> Option<OutputForm> {
    let answer = failure.outcome.answer()?;
    if !is_returned {
        return answer.is_empty().then_some(OutputForm::PrintsNothing);
    }
    let printed = String::from_utf8_lossy(&failure.outcome.printed);
    let form = match last_number(&printed) {
        Some((_, number)) if number == failure.puzzle.answer() => {
            OutputForm::PrintsWhatItShouldReturn
        }
        _ => OutputForm::ReturnsNothing,
    };
    NO_VALUE.contains(&&*answer).then_some(form)
}
