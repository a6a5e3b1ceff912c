//! A counterexample in words: the board, both answers, and how the run ended.

use super::board::{drawn, is_too_large_to_show, to_copy};
use super::explain::{self, Explanation};
use super::screen::{Need, Screen};
use crate::assess::{Assessment, Counterexample};
use crate::judge::{Outcome, Verdict};
use crate::mistakes::USUAL_CAUSE_OF_EXHAUSTION;
use crate::problems::Puzzle;
use crate::process::{describe_exit, Ending};
use crate::support::text::{cut, visible, visible_lines, visible_path, wrap};

/// The width of "Your answer: ".
const LABEL: usize = 13;

pub fn labelled(label: &str, text: &str) -> String {
    wrap(&format!("{label:<LABEL$}{text}"), &" ".repeat(LABEL))
}

pub fn usage(outcome: &Outcome) -> (String, String) {
    let megabytes = outcome.peak_bytes as f64 / f64::from(1 << 20);
    (
        format!("{} ms", outcome.cpu.as_millis()),
        format!("{megabytes:.1} MB"),
    )
}

pub fn add_board(screen: &mut Screen, counterexample: &Counterexample) {
    let before = &counterexample.failure.before;
    let puzzle = &counterexample.failure.puzzle;
    match &before[..] {
        [] => {}
        [board] => screen.add(
            Need::Always,
            format!("First, in the same process:\n{}", to_copy(board)),
        ),
        boards => screen.add(
            Need::Always,
            format!("First, in the same process: {} other boards", boards.len()),
        ),
    }
    screen.add(Need::Always, format!("Input:\n{}", to_copy(puzzle)));
    screen.add_some(Need::Always, drawn(puzzle));
    let is_whole = before.len() < 2 && !before.iter().chain([puzzle]).any(is_too_large_to_show);
    if let Some(copy) = counterexample.copy.as_ref().filter(|_| !is_whole) {
        screen.add(Need::Always, format!("In full: {}", visible_path(copy)));
    }
}

/// The two answers, and the right route where it helps to compare them.
pub fn add_answers(screen: &mut Screen, puzzle: &Puzzle, outcome: &Outcome, returns_answer: bool) {
    screen.add(
        Need::Always,
        labelled("Expected:", &puzzle.answer().to_string()),
    );
    screen.add(
        Need::Always,
        labelled("Your answer:", &answer(outcome, returns_answer)),
    );
    if outcome.verdict == Verdict::WrongAnswer
        && (outcome.number().is_some() || puzzle.answer() < 0)
    {
        let explanation = Explanation::of(puzzle);
        let route = explain::route_in_short(&explanation);
        let surprise = explain::chief_surprise(&explanation);
        // A walk with no jump in it or near it shows nothing.
        let route = route.filter(|route| route.contains('(') || surprise.is_some());
        let need = if route.is_some() {
            Need::Extra
        } else {
            Need::Helpful
        };
        screen.add_some(
            Need::Helpful,
            route.as_ref().map(|route| labelled("Route:", route)),
        );
        screen.add_some(
            need,
            surprise.map(|text| labelled(if route.is_some() { "" } else { "Route:" }, &text)),
        );
    }
}

/// A number or a returned value as it is. Other output is quoted, with invisible parts spelled out.
fn answer(outcome: &Outcome, returns_answer: bool) -> String {
    const SHOWN: usize = 50;
    let bytes = &outcome.output;
    let has_ended = outcome.verdict >= Verdict::WrongAnswer;
    let is_plain = returns_answer
        || outcome.number().is_some() && outcome.verdict != Verdict::PresentationError;
    match std::str::from_utf8(bytes) {
        Ok("") if has_ended => "nothing".into(),
        Ok("") => "none".into(),
        Ok(text) if is_plain => visible(&cut(text.trim_end(), SHOWN)),
        // The end is where the answer would be.
        Ok(text) => match text.char_indices().nth_back(SHOWN) {
            Some((start, _)) => format!("\"...{}\"", visible(&text[start..])),
            None => format!("\"{}\"", visible(text)),
        },
        Err(_) => format!(
            "\"{}\"",
            cut(
                &bytes[..bytes.len().min(SHOWN + 1)]
                    .escape_ascii()
                    .to_string(),
                SHOWN
            )
        ),
    }
}

/// For every verdict but WA.
pub fn ending(assessment: &Assessment, counterexample: &Counterexample) -> Option<String> {
    let outcome = &counterexample.failure.outcome;
    let crash = &counterexample.crash;
    let (time, memory) = usage(outcome);
    let is_narrow = assessment
        .setting
        .is_some_and(|(_, limits)| outcome.is_narrow(limits));
    let text = match (outcome.verdict, outcome.ending) {
        (Verdict::RuntimeError, ending) => {
            let how = match ending {
                Ending::Exited(status) if !status.success() => describe_exit(status),
                _ => "exit code 0, before it had returned an answer".into(),
            };
            let line = crash
                .line
                .iter()
                .map(|(number, text)| format!("line {number}: {text}"));
            let details = crash
                .error
                .iter()
                .cloned()
                .chain(line)
                .map(|line| wrap(&format!("  {}", visible_lines(&line)), "    "));
            return Some(
                [format!("It ended with {how}.")]
                    .into_iter()
                    .chain(details)
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
        (_, Ending::Slept) => {
            format!("It was stopped by the wall clock after using {time}: it waits or sleeps.")
        }
        (verdict, _) if verdict.is_exhaustion() && is_narrow => {
            format!(
                "It needed {time} and {memory}, only just over the limit, so another machine may \
                 pass it. {USUAL_CAUSE_OF_EXHAUSTION}"
            )
        }
        (verdict, _) if verdict.is_exhaustion() => format!(
            "It had used {time} and {memory}, and was not done. {USUAL_CAUSE_OF_EXHAUSTION}"
        ),
        (Verdict::OutputLimit, _) => "It wrote more than 1 MiB.".into(),
        (Verdict::PresentationError, _) => {
            "The number is right, but white space comes before it.".into()
        }
        _ => return None,
    };
    Some(wrap(&text, ""))
}
