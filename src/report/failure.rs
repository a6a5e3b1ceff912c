//! A counterexample in words: the board, both answers, and how the run ended.

use super::board::{drawn, is_too_large_to_show, packed, to_copy};
use super::diagnosis::bullet;
use super::explain::{self, Explanation};
use super::screen::{Need, Screen};
use crate::assess::{Assessment, Counterexample};
use crate::judge::{Outcome, Verdict};
use crate::languages::Crash;
use crate::problems::Puzzle;
use crate::process::{describe_exit, Ending, MOST_FOLDER_BYTES};
use crate::support::text::{cut, visible, visible_lines, visible_path, wrap};

/// The width of "Your answer: ".
const LABEL: usize = 13;
const LONGEST_ANSWER_SHOWN: usize = 50;
const RULE_FOR_MARKS: &str =
    "A slow search visits the same squares again and again. The square that \
    you test, mark as seen and go on from must be one and the same. Likely causes:";
/// The most frequent in real solutions comes first.
const CAUSES_OF_EXHAUSTION: [&str; 3] = [
    "The square landed on is tested, but the jump's end is used. Jump, then test.",
    "Marks are missing, made too late, or taken back when a recursive call ends.",
    "A square is visited again with the same number of rolls: check < against <=.",
];

pub fn labelled(label: &str, text: &str) -> String {
    wrap(&format!("{label:<LABEL$}{text}"), &" ".repeat(LABEL))
}

pub fn milliseconds(outcome: &Outcome) -> String {
    format!("{} ms", outcome.cpu.as_millis())
}

pub fn megabytes(outcome: &Outcome) -> String {
    format!("{:.1} MB", outcome.peak_bytes as f64 / f64::from(1 << 20))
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
    screen.add_packable(
        format!("Input:\n{}", to_copy(puzzle)),
        packed(puzzle).map(|pairs| format!("Input: (each / is a line break)\n{pairs}")),
    );
    screen.add_some(Need::Picture, drawn(puzzle));
    let is_whole = before.len() < 2 && !before.iter().chain([puzzle]).any(is_too_large_to_show);
    if let Some(copy) = counterexample.copy.as_ref().filter(|_| !is_whole) {
        screen.add(Need::Always, format!("In full: {}", visible_path(copy)));
    }
}

/// The two answers, and for a wrong one, the right route.
pub fn add_answers(
    screen: &mut Screen,
    puzzle: &Puzzle,
    outcome: &Outcome,
    assessment: &Assessment,
) {
    screen.add(
        Need::Always,
        labelled("Expected:", &puzzle.answer().to_string()),
    );
    screen.add(
        Need::Always,
        labelled("Your answer:", &answer(outcome, assessment)),
    );
    if outcome.verdict == Verdict::WrongAnswer {
        add_route(screen, puzzle);
    }
}

fn add_route(screen: &mut Screen, puzzle: &Puzzle) {
    let explanation = Explanation::of(puzzle);
    let surprise = explain::chief_surprise(&explanation);
    let Some(route) = explain::route_in_short(&explanation) else {
        screen.add_some(
            Need::Helpful,
            surprise.map(|blockage| labelled("Route:", &blockage)),
        );
        return;
    };
    let route = labelled("Route:", &route);
    let is_short = route.lines().count() == 1;
    screen.add(
        if is_short {
            Need::Always
        } else {
            Need::Helpful
        },
        route,
    );
    screen.add_some(
        Need::Extra,
        surprise.map(|surprise| labelled("", &surprise)),
    );
}

/// A number or a returned value as it is. Other output is quoted, with invisible parts spelled out.
fn answer(outcome: &Outcome, assessment: &Assessment) -> String {
    let is_returned = assessment
        .setting
        .is_some_and(|setting| setting.returns_answer);
    let is_a_number = outcome.number().is_some() && outcome.verdict != Verdict::PresentationError;
    match std::str::from_utf8(&outcome.output) {
        Ok("") if outcome.verdict.ended_normally() => "nothing".into(),
        Ok("") => "none".into(),
        Ok(text) if is_returned || is_a_number => {
            visible(&cut(text.trim_end(), LONGEST_ANSWER_SHOWN))
        }
        // The end is where the answer would be.
        Ok(text) => match text.char_indices().nth_back(LONGEST_ANSWER_SHOWN) {
            Some((start, _)) => format!("\"...{}\"", visible(&text[start..])),
            None => format!("\"{}\"", visible(text)),
        },
        Err(_) => {
            let escaped = outcome.output.escape_ascii().to_string();
            format!("\"{}\"", cut(&escaped, LONGEST_ANSWER_SHOWN))
        }
    }
}

/// For every verdict but WA.
pub fn ending(assessment: &Assessment, counterexample: &Counterexample) -> Option<String> {
    let outcome = &counterexample.failure.outcome;
    match outcome.verdict {
        Verdict::RuntimeError => Some(crash(outcome.ending, &counterexample.crash)),
        Verdict::TimeLimit | Verdict::MemoryLimit => Some(exhaustion(assessment, outcome)),
        Verdict::OutputLimit if outcome.ending == Ending::FilledItsFolder => Some(format!(
            "It wrote more than {} MiB to files.",
            MOST_FOLDER_BYTES >> 20
        )),
        Verdict::OutputLimit => Some("It wrote more than 1 MiB.".into()),
        Verdict::PresentationError => {
            Some("The number is right, but white space comes before it.".into())
        }
        _ => None,
    }
}

fn crash(ending: Ending, crash: &Crash) -> String {
    let how = match ending {
        Ending::Exited(status) if !status.success() => describe_exit(status),
        _ => "exit code 0, before it had returned an answer".into(),
    };
    let mut details = crash.error.clone();
    if let Some(line) = &crash.line {
        details.push(format!("line {}: {}", line.number, line.text));
    }
    let mut text = format!("It ended with {how}.");
    for detail in details {
        text.push('\n');
        text += &wrap(&format!("  {}", visible_lines(&detail)), "    ");
    }
    text
}

fn exhaustion(assessment: &Assessment, outcome: &Outcome) -> String {
    let time = milliseconds(outcome);
    let memory = megabytes(outcome);
    if outcome.ending == Ending::Slept {
        let text =
            format!("It was stopped by the wall clock after using {time}: it waits or sleeps.");
        return wrap(&text, "");
    }
    let is_narrow = assessment
        .setting
        .is_some_and(|setting| outcome.is_narrow(setting.limits));
    let usage = if is_narrow {
        format!(
            "It needed {time} and {memory}, only just over the limit, so another machine may pass \
             it."
        )
    } else {
        format!("It had used {time} and {memory}, and was not done.")
    };
    let mut lines = vec![wrap(&usage, ""), wrap(RULE_FOR_MARKS, "")];
    lines.extend(CAUSES_OF_EXHAUSTION.map(bullet));
    lines.join("\n")
}
