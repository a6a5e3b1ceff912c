//! What is known of a wrong answer, in words: its name, or the facts that runs have shown.

use super::screen::{Need, Screen};
use crate::assess::Counterexample;
use crate::judge::{Failure, Verdict};
use crate::mistakes::Mistake;
use crate::problems::Jump;
use crate::stress::{Change, Twin};
use crate::support::text::{last_number, wrap};

pub fn add_diagnosis(screen: &mut Screen, counterexample: &Counterexample) {
    let mistakes = &counterexample.diagnosis.mistakes;
    if !mistakes.is_empty() {
        screen.gap();
        screen.add(Need::Always, wrap(&behaves_like(mistakes), ""));
        add_causes(screen, &likeliest_causes(mistakes));
    } else if counterexample.failure.outcome.verdict == Verdict::WrongAnswer {
        add_facts(screen, counterexample);
    }
}

fn behaves_like(mistakes: &[&Mistake]) -> String {
    let describe = |mistake: &&Mistake| format!("{}: {}.", mistake.name, mistake.rule);
    let parts: Vec<String> = mistakes.iter().map(describe).collect();
    format!(
        "Your solution behaves like {}",
        parts.join(" It also behaves like ")
    )
}

/// Two mistakes share the room for three causes.
fn likeliest_causes(mistakes: &[&Mistake]) -> Vec<&'static str> {
    match mistakes {
        [first, second] => {
            let shared = first.causes.iter().take(2).chain(second.causes.first());
            shared.copied().collect()
        }
        _ => mistakes[0].causes.to_vec(),
    }
}

fn add_causes(screen: &mut Screen, causes: &[&str]) {
    let heading = if causes.len() == 1 {
        "Likely cause:"
    } else {
        "Likely causes:"
    };
    screen.add(Need::Always, heading);
    for cause in causes {
        screen.add(Need::Always, bullet(cause));
    }
}

pub fn bullet(text: &str) -> String {
    wrap(&format!("- {text}"), "  ")
}

fn add_facts(screen: &mut Screen, counterexample: &Counterexample) {
    let diagnosis = &counterexample.diagnosis;
    let sentences = [
        near_miss(&counterexample.failure),
        diagnosis.twin.as_ref().map(twin),
    ];
    if sentences.iter().any(Option::is_some) {
        screen.gap();
        screen.add(Need::Always, "What the runs show:");
    }
    for sentence in sentences.iter().flatten() {
        screen.add(Need::Always, bullet(sentence));
    }
}

/// For output that holds the right number, written in a way that the judge refuses.
fn near_miss(failure: &Failure) -> Option<String> {
    const QUOTES: &[char] = &['\'', '"'];
    let output = failure.outcome.answer()?;
    let right = failure.puzzle.answer();
    let is_written_otherwise = output.trim_matches(QUOTES).parse() == Ok(right as f64);
    let follows_other_text = last_number(&output).is_some_and(|(_, number)| number == right);
    (is_written_otherwise || follows_other_text).then(|| {
        format!("The right number is there, but the judge wants exactly {right} and nothing else.")
    })
}

fn twin(twin: &Twin) -> String {
    let change = match twin.change {
        Change::Move { old, new } => moved_end(old, new),
        Change::Resize { side } => format!("Make the board {side} x {side}, with the same jumps,"),
    };
    format!(
        "{change} and your answer is right ({}).",
        twin.puzzle.answer()
    )
}

fn moved_end(old: Jump, new: Jump) -> String {
    let kind = old.kind();
    if old.from != new.from {
        format!("Move the {kind}'s start from {} to {}", old.from, new.from)
    } else {
        format!("Move the {kind}'s end from {} to {}", old.to, new.to)
    }
}
