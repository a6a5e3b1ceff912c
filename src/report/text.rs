//! One solution's assessment as text. Notes and errors are not part of it.

use super::board::{in_short, size, to_copy};
use super::diagnosis::add_diagnosis;
use super::failure::{add_answers, add_board, ending, usage};
use super::invocation::Invocation;
use super::screen::{Need, Screen};
use super::style::Style;
use crate::assess::{Assessment, Counterexample, Mode, Row};
use crate::judge::cases::sample_number;
use crate::judge::Verdict;
use crate::problems::Puzzle;
use crate::stress::Origin;
use crate::support::error::Error;
use crate::support::text::{count, cut, padded, visible_lines, visible_path, width, wrap, COLUMNS};
use std::path::Path;

const MOST_COMPILER_LINES: usize = 40;

/// `saved` is the file to which `--save` wrote the counterexample.
pub fn report(
    assessment: &Assessment,
    mode: &Mode,
    invocation: &Invocation,
    saved: Option<&Path>,
    style: Style,
) -> String {
    if let Some(message) = &assessment.compile_error {
        return compile_error(message, style);
    }
    let is_interrupted = matches!(assessment.error, Some(Error::Interrupted(_)));
    let mut text = String::new();
    let mut screen = Screen::default();
    match mode {
        Mode::Stress { .. } if assessment.error.is_some() && !is_interrupted => return text,
        Mode::Stress { .. } => screen.add(Need::Always, setting(assessment)),
        _ if assessment.rows.is_empty() => return text,
        Mode::Test => {
            text = setting(assessment) + "\n" + &case_lines(&assessment.rows, style) + "\n"
        }
        Mode::Run { .. } => {
            text = assessment
                .rows
                .iter()
                .map(|row| printed(row, assessment))
                .collect()
        }
    }
    match (&assessment.counterexample, &assessment.error) {
        (None, None) => screen.add(Need::Always, passed(assessment, mode, invocation, style)),
        (Some(found), None | Some(Error::Interrupted(_))) => {
            screen.add(
                Need::Always,
                wrap(&headline(assessment, found, style), "    "),
            );
            let is_run = matches!(mode, Mode::Run { .. });
            if !is_run {
                screen.gap();
                add_board(&mut screen, found);
                screen.gap();
                add_answers(
                    &mut screen,
                    &found.failure.puzzle,
                    &found.failure.outcome,
                    assessment.returns_answer,
                );
            }
            if let Some(ending) = ending(assessment, found) {
                screen.gap();
                screen.add(Need::Always, ending);
            }
            add_diagnosis(&mut screen, found);
            if !is_run {
                screen.gap();
                add_next_steps(&mut screen, assessment, found, invocation, saved);
            }
        }
        _ => {}
    }
    if let (true, Some(seed)) = (is_interrupted, assessment.seed) {
        screen.add(
            Need::Always,
            format!(
                "Interrupted after {}, with seed {seed}.",
                count(assessment.cases, "case")
            ),
        );
    }
    text + &screen.fitted()
}

fn setting(assessment: &Assessment) -> String {
    let problem = assessment.problem.map(|problem| problem.title());
    let limits = assessment.setting.map(|(language, limits)| {
        format!(
            "{language}, limits {} s and {} MB",
            limits.cpu.as_secs_f64(),
            limits.memory_bytes >> 20
        )
    });
    let seed = assessment.seed.map(|seed| format!("seed {seed}"));
    [problem, limits, seed]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn compile_error(message: &str, style: Style) -> String {
    let mut lines: Vec<String> = message
        .lines()
        .take(MOST_COMPILER_LINES + 1)
        .map(|line| cut(line, 300))
        .collect();
    if let Some(line) = lines.get_mut(MOST_COMPILER_LINES) {
        *line = "...".into();
    }
    format!(
        "{}\n\n{}\n",
        style.verdict(Verdict::CompileError),
        visible_lines(&lines.join("\n"))
    )
}

fn case_lines(rows: &[Row], style: Style) -> String {
    let columns = rows
        .iter()
        .map(|row| width(&row.case.name))
        .max()
        .unwrap_or(0);
    let line = |Row { case, outcome }: &Row| {
        let (time, memory) = usage(outcome);
        format!(
            "{} {} {time:>8} {memory:>10}\n",
            style.code(outcome.verdict),
            padded(&case.name, columns)
        )
    };
    rows.iter().map(line).collect()
}

/// For `run`: all that the solution printed on one board, and then both answers.
fn printed(Row { case, outcome }: &Row, assessment: &Assessment) -> String {
    let board = in_short(&case.puzzle, COLUMNS.saturating_sub(width(&case.name) + 5));
    let mut text = format!("== {}: {board}\n", case.name);
    for (stream, bytes) in [
        ("standard output", &outcome.printed),
        ("standard error", &outcome.stderr),
    ] {
        if !bytes.is_empty() {
            text += &format!(
                "-- {stream}\n{}\n",
                visible_lines(&String::from_utf8_lossy(bytes))
            );
        }
    }
    let mut answers = Screen::default();
    answers.add(Need::Always, "--");
    add_answers(
        &mut answers,
        &case.puzzle,
        outcome,
        assessment.returns_answer,
    );
    text + &answers.fitted() + "\n"
}

fn tally(assessment: &Assessment) -> String {
    let passed = assessment
        .rows
        .iter()
        .filter(|row| row.outcome.verdict == Verdict::Accepted)
        .count();
    format!("{passed} of {} passed", count(assessment.planned, "case"))
}

fn passed(assessment: &Assessment, mode: &Mode, invocation: &Invocation, style: Style) -> String {
    let verdict = style.verdict(Verdict::Accepted);
    match mode {
        Mode::Run { .. } => format!("{verdict}; {}", tally(assessment)),
        Mode::Test => format!(
            "{verdict}; {}\nTo try a thousand more boards: {}",
            tally(assessment),
            invocation.stress(None)
        ),
        Mode::Stress { .. } => format!(
            "{verdict}; {} passed\n\
             That is evidence, not proof: another seed or a larger --count tries more.",
            count(assessment.cases, "case")
        ),
    }
}

fn headline(assessment: &Assessment, found: &Counterexample, style: Style) -> String {
    let puzzle = &found.failure.puzzle;
    let verdict = style.verdict(found.failure.outcome.verdict);
    let sample = |board| sample_number(board).map(|number| format!("official sample {number}"));
    let Some((origin, original)) = &found.origin else {
        let on_sample = sample(puzzle).map_or(String::new(), |sample| format!(" on {sample}"));
        return if assessment.rows.is_empty() {
            verdict + &on_sample
        } else {
            format!("{verdict}{on_sample}; {}", tally(assessment))
        };
    };
    let source = sample(original).unwrap_or(match origin {
        Origin::Remembered => "the last counterexample".into(),
        Origin::Own(name) => format!("your case {name}"),
        Origin::BuiltIn => "built-in".into(),
        Origin::Family(name) => name.to_string(),
    });
    let is_shrunk = puzzle.side < original.side || puzzle.jumps.len() < original.jumps.len();
    let shrunk = if is_shrunk {
        format!(", shrunk from {}", size(original))
    } else {
        String::new()
    };
    format!("{verdict} on case {} ({source}){shrunk}", assessment.cases)
}

fn add_next_steps(
    screen: &mut Screen,
    assessment: &Assessment,
    found: &Counterexample,
    invocation: &Invocation,
    saved: Option<&Path>,
) {
    const LABEL: usize = "Replay: ".len();
    screen.add_some(
        Need::Always,
        saved.map(|path| format!("Saved:  {} and its .out", visible_path(path))),
    );
    match (assessment.seed, &found.origin) {
        (None, _) => screen.add(
            Need::Always,
            format!(
                "For a smaller board and the mistake: {}",
                invocation.stress(None)
            ),
        ),
        // A run with a seed would not try this board.
        (_, Some((Origin::Remembered, _))) => {}
        (seed, _) => screen.add(Need::Always, format!("Replay: {}", invocation.stress(seed))),
    }
    screen.add(
        Need::Always,
        format!("Debug:  {}", invocation.run(found, COLUMNS - LABEL)),
    );
}

/// For a terminal, while a slow board runs under the real limits.
pub fn suspect(puzzle: &Puzzle) -> String {
    let board = to_copy(puzzle).replace(
        '\n',
        if puzzle.listed_ladders.is_some() {
            " / "
        } else {
            ""
        },
    );
    wrap(&format!("Slow, not yet confirmed: {board}"), "  ")
}
