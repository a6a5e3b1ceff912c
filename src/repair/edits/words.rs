//! One operator or word for another.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::TokenKind;

type Groups = &'static [&'static [&'static str]];

const BOUNDARIES: Groups = &[&["<", "<="], &[">", ">="]];
const LOOK_ALIKES: Groups = &[&["break", "continue"], &["min", "max"], &["if", "while"]];
const OPERATORS: Groups = &[
    &["&&", "||"],
    &["and", "or"],
    &["++", "--"],
    &["+=", "-=", "="],
];
const ARITHMETIC: Groups = &[&["+", "-"], &["/", "%", "*"], &["+", "*"]];
/// Words that make a variable outlive a call.
const LONG_LIVED: &str = "static";

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let words = &outline.syntax.words;
    for index in outline.live_tokens() {
        if outline.brackets.is_in_types(index) && outline.source.is(index, TokenKind::Symbol) {
            continue;
        }
        for (kind, groups) in [
            (Kind::Boundary, [BOUNDARIES, words.ranges]),
            (Kind::LookAlike, [outline.syntax.look_alikes, LOOK_ALIKES]),
        ] {
            swap(collector, kind, &groups.concat(), index);
        }
        if outline.is_among(index, words.narrow_types) {
            collector.replace_token(Kind::LookAlike, index, "int");
        }
        swap(collector, Kind::Operator, OPERATORS, index);
        swap(collector, Kind::NearValue, &[words.truths], index);
        if outline.is_arithmetic(index) {
            swap(collector, Kind::Operator, ARITHMETIC, index);
        }
        other_comparisons(collector, index);
        if outline.token(index) == LONG_LIVED
            && outline
                .statement_of(index)
                .is_some_and(|owner| !outline.is_definition(owner))
        {
            collector.replace_token(Kind::Deletion, index, "");
        }
    }
}

/// If a phrase of some group starts at this token, each other phrase of the group for it.
fn swap(collector: &mut Collector, kind: Kind, groups: &[&[&str]], index: usize) {
    for group in groups {
        let Some(old) = group
            .iter()
            .find(|old| collector.outline.source.has_at(index, old))
        else {
            continue;
        };
        let tokens = index..index + old.split(' ').count();
        for new in group.iter().filter(|new| *new != old) {
            if can_stand_for(collector, index, new) {
                // A shortest route seldom wants a larger value, so `max` may only disguise a deletion.
                let rank = if new.to_lowercase().starts_with("max") {
                    Kind::Operator
                } else {
                    kind
                };
                let edit = collector.replacement(kind, tokens.clone(), &spelled(new));
                collector.keep(edit.map(|edit| edit.no_earlier_than(rank)));
            }
        }
    }
}

/// Leaves out the swaps that could never be right, of which there would be many.
fn can_stand_for(collector: &Collector, index: usize, new: &str) -> bool {
    let outline = collector.outline;
    let is_after_for = || {
        let header = &outline.blocks[outline.block_of(index)].header;
        header.contains(&index) && outline.token(header.start) == "for"
    };
    match (outline.token(index), new) {
        ("=", "+=" | "-=") => outline.statement_of(index).is_some_and(|owner| {
            let start = outline.statements[owner].tokens.start;
            outline.operand_from(start).end == index
                && !outline.is_keyword(start)
                && !collector.variables.is_declaration(start)
        }),
        ("in", "not in" | "! in") => !is_after_for() && outline.source.token_before(index) != "not",
        ("if", "while") => outline.statement_of(index).is_some_and(|owner| {
            let statement = &outline.statements[owner];
            statement.tokens.start == index && statement.bodies.len() == 1
        }),
        _ => true,
    }
}

/// A phrase as it is written: with spaces only between words.
fn spelled(phrase: &str) -> String {
    let is_all_words = phrase
        .chars()
        .all(|character| character.is_alphabetic() || character == ' ');
    if is_all_words {
        phrase.into()
    } else {
        phrase.replace(' ', "")
    }
}

fn other_comparisons(collector: &mut Collector, index: usize) {
    let outline = collector.outline;
    let syntax = outline.syntax;
    if outline.is_comparison(index) {
        for new in [syntax.equals, syntax.differs] {
            collector.replace_token(Kind::Operator, index, new);
        }
        let is_an_equality = matches!(outline.token(index), "==" | "===");
        let kind = if is_an_equality {
            Kind::Ordering
        } else {
            Kind::Operator
        };
        for new in ["<", "<=", ">", ">="] {
            collector.replace_token(kind, index, new);
        }
    }
    let test = &outline.blocks[outline.block_of(index)].test;
    let is_in_a_test = test.as_ref().is_some_and(|test| test.contains(&index));
    if outline.token(index) == "=" && is_in_a_test {
        collector.replace_token(Kind::Operator, index, syntax.equals);
    }
    if outline.token(index) == "==" && !is_in_a_test {
        collector.replace_token(Kind::Operator, index, "=");
    }
}
