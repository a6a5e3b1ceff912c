//! What is known of a wrong answer, in words: its name, or the facts that runs have shown.

use super::screen::{Need, Screen};
use crate::assess::Counterexample;
use crate::judge::{Failure, Verdict};
use crate::mistakes::Mistake;
use crate::problems::{Jump, Puzzle};
use crate::stress::{Change, Pattern, Twin};
use crate::support::text::{last_number, wrap};

pub fn add_diagnosis(screen: &mut Screen, counterexample: &Counterexample) {
    let failure = &counterexample.failure;
    let diagnosis = &counterexample.diagnosis;
    let is_named = !diagnosis.mistakes.is_empty();
    let bullet = |text: &str| wrap(&format!("- {text}"), "  ");
    if is_named {
        screen.gap();
        screen.add(Need::Always, wrap(&behaves_like(&diagnosis.mistakes), ""));
        let causes = diagnosis
            .mistakes
            .iter()
            .map(|mistake| mistake.causes.len())
            .sum::<usize>();
        screen.add(
            Need::Always,
            if causes == 1 {
                "Likely cause:"
            } else {
                "Likely causes:"
            },
        );
        for mistake in &diagnosis.mistakes {
            // Two mistakes share the room for three causes.
            let most = if diagnosis.mistakes.len() == 1 {
                3
            } else if mistake.name == diagnosis.mistakes[0].name {
                2
            } else {
                1
            };
            mistake
                .causes
                .iter()
                .take(most)
                .for_each(|cause| screen.add(Need::Always, bullet(cause)));
        }
    } else if failure.outcome.verdict == Verdict::WrongAnswer {
        let facts = [
            diagnosis.pattern.as_ref().map(pattern),
            near_miss(failure),
            diagnosis.twin.as_ref().map(twin),
            holds_for(failure),
        ];
        if facts.iter().any(Option::is_some) {
            screen.gap();
            screen.add(Need::Always, "What the runs show:");
        }
        facts
            .iter()
            .flatten()
            .for_each(|fact| screen.add(Need::Always, bullet(fact)));
        if diagnosis.pattern.is_some() {
            screen.add(Need::Extra, "No known mistake fits all of that.");
        }
    }
}

fn behaves_like(mistakes: &[&Mistake]) -> String {
    let parts: Vec<String> = mistakes
        .iter()
        .map(|mistake| format!("{}: {}.", mistake.name, mistake.rule))
        .collect();
    format!(
        "Your solution behaves like {}",
        parts.join(" It also behaves like ")
    )
}

fn pattern(pattern: &Pattern) -> String {
    let Pattern {
        boards,
        too_low,
        too_high,
        missed_route,
        false_route,
        not_a_number,
        ..
    } = *pattern;
    let by = pattern
        .offset
        .map_or(String::new(), |offset| format!(" by {offset}"));
    let kinds = [
        (too_low, format!("too low{by}")),
        (too_high, format!("too high{by}")),
        (missed_route, "-1 although there is a route".into()),
        (false_route, "not -1 although there is no route".into()),
        (not_a_number, "not one whole number".into()),
    ];
    let mut seen: Vec<String> = kinds
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, kind)| format!("{kind} on {count}"))
        .collect();
    let Some(first) = seen.first_mut() else {
        return format!(
            "The slip is a rare one: your answer is right on all of {boards} generated boards."
        );
    };
    *first += &format!(" of {boards} boards");
    match (too_low, too_high) {
        (0, 1..) => seen.push("never too low".into()),
        (1.., 0) => seen.push("never too high".into()),
        _ => {}
    }
    let condition = pattern.condition.as_ref().map_or(String::new(), |when| {
        format!(" It is wrong only when {when}.")
    });
    format!("Your answer is {}.{condition}", seen.join(", "))
}

/// For output that holds the right number, written in a way that the judge refuses.
fn near_miss(failure: &Failure) -> Option<String> {
    let output = failure.outcome.answer()?;
    let right = failure.puzzle.answer();
    let has_number = output.trim_matches(|c| c == '\'' || c == '"').parse() == Ok(right as f64)
        || last_number(&output).is_some_and(|(_, number)| number == right);
    has_number.then(|| {
        format!("The right number is there, but the judge wants exactly {right} and nothing else.")
    })
}

fn twin(twin: &Twin) -> String {
    let change = match twin.change {
        Change::Move(old, new) => {
            let is_start = old.from != new.from;
            let (from, to) = if is_start {
                (old.from, new.from)
            } else {
                (old.to, new.to)
            };
            let ends = match old.kind() {
                "ladder" => ["top", "foot"],
                "snake" => ["tail", "head"],
                _ => ["end", "start"],
            };
            format!(
                "Move the {}'s {} from {from} to {to}",
                old.kind(),
                ends[usize::from(is_start)]
            )
        }
        Change::Remove(jump) => format!("Remove the {jump}"),
        Change::Add(jump) => format!("Add a {jump}"),
        Change::Resize(side) => format!("Make the board {side} x {side}, with the same jumps,"),
    };
    format!(
        "{change} and your answer is right ({}).",
        twin.puzzle.answer()
    )
}

/// A simpler board for which the wrong answer would be the right one.
fn holds_for(failure: &Failure) -> Option<String> {
    let puzzle = &failure.puzzle;
    let given = failure.outcome.number()?;
    let fits = |board: Puzzle| board.answer() == given;
    let one: Vec<&Jump> = puzzle
        .jumps
        .iter()
        .filter(|&&jump| fits(puzzle.without_jump(jump)))
        .collect();
    let missing = match one[..] {
        [] if puzzle.jumps.len() > 1 && fits(puzzle.with_jumps(Vec::new())) => "any jumps".into(),
        [] => return None,
        [jump] => format!("the {jump}"),
        [jump, other] => format!("the {jump}, or without the {other}"),
        [jump, ..] => format!("the {jump}, or without one of {} others", one.len() - 1),
    };
    Some(format!(
        "Your answer is the right one for this board without {missing}."
    ))
}
