//! One number for another, and values that are one off.

use super::collector::Collector;
use super::edit::Kind;
use crate::solver::board::DIE;
use crate::source::{Outline, TokenKind, Tokens};
use std::collections::BTreeSet;

/// A value that stands after one of these may be one off.
const BEFORE_A_VALUE: [&str; 20] = [
    "(", "[", "{", ",", "=", ":=", "?", ":", "<<", "..", "..=", "return", "else", "<", "<=", ">",
    ">=", "==", "===", "!=",
];
const MOST_OTHER_NUMBERS: usize = 8;
/// A table with a slot for each square may need this many more, for a roll past the goal.
const MOST_SPARE_SLOTS: i64 = DIE as i64 + 1;
const MORE_THAN_ANY_GAME: i64 = 1_000_000;

struct Number {
    /// These include the number's sign.
    tokens: Tokens,
    value: i64,
}

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let mut numbers: Vec<Number> = outline
        .live_tokens()
        .filter_map(|index| number_at(outline, index))
        .collect();
    // Another index in `rolls[1] = 1` may pass only because the value then goes where none reads it.
    numbers.sort_by_key(|number| outline.source.has_at(number.tokens.end, "] ="));
    let in_file: BTreeSet<i64> = numbers.iter().map(|number| number.value).collect();
    for number in &numbers {
        let value = number.value;
        for near in [value + 1, value - 1] {
            replace(collector, Kind::NearValue, number, near);
        }
        if value == 1 && is_compared(outline, number) {
            replace(collector, Kind::NearValue, number, -1);
        }
        let squares = collector.most_squares();
        if value < squares && starts_a_minimum(collector, number) {
            replace(collector, Kind::FirstValue, number, MORE_THAN_ANY_GAME);
        }
        if value >= squares {
            for with_room_for_a_roll in [value + MOST_SPARE_SLOTS - 1, value + MOST_SPARE_SLOTS] {
                replace(collector, Kind::OtherNumber, number, with_room_for_a_roll);
            }
        }
        for other in in_file
            .iter()
            .copied()
            .take(MOST_OTHER_NUMBERS)
            .chain([-value, value + 2])
        {
            replace(collector, Kind::OtherNumber, number, other);
        }
    }
    for index in outline.live_tokens() {
        one_more_or_less(collector, index);
    }
}

/// Whether the number is the first value of a variable that keeps the least of several values.
fn starts_a_minimum(collector: &Collector, number: &Number) -> bool {
    let outline = collector.outline;
    let name = number.tokens.start.saturating_sub(2);
    let mut later_uses = collector.variables.uses(outline.token(name)).to_vec();
    later_uses.retain(|&token| token > name);
    outline.is_assigned(name)
        && later_uses.iter().any(|&token| outline.is_assigned(token))
        && later_uses.iter().any(|&token| is_chosen(outline, token))
}

/// Whether the variable is compared, or given to a function such as `min`.
fn is_chosen(outline: &Outline, token: usize) -> bool {
    let Some(statement) = outline.statement_of(token) else {
        return false;
    };
    let mut before = outline.statements[statement].tokens.start..token;
    outline.is_comparison(token - 1)
        || outline.is_comparison(token + 1)
        || before.any(|word| outline.is_among(word, outline.syntax.words.choices))
}

fn number_at(outline: &Outline, index: usize) -> Option<Number> {
    // In C, `= {0}` clears a whole table, but `= {1}` would set only its first entry.
    let clears_a_table = outline.source.has_before(index + 1, "{ 0")
        && matches!(outline.source.token_before(index - 1), "=" | "]")
        && outline.syntax.leaves_locals_unset;
    if !outline.source.is(index, TokenKind::Number) || clears_a_table {
        return None;
    }
    let size = i64::from(outline.token(index).parse::<i32>().ok()?);
    let before = outline.source.token_before(index);
    if matches!(before, "-" | "+") && !outline.is_arithmetic(index - 1) {
        return Some(Number {
            tokens: index - 1..index + 1,
            value: if before == "-" { -size } else { size },
        });
    }
    Some(Number {
        tokens: index..index + 1,
        value: size,
    })
}

fn is_compared(outline: &Outline, number: &Number) -> bool {
    let before = number.tokens.start.checked_sub(1);
    before.is_some_and(|before| outline.is_comparison(before))
}

fn replace(collector: &mut Collector, kind: Kind, number: &Number, new: i64) {
    let follows_operator =
        number.tokens.start > 0 && collector.outline.is_arithmetic(number.tokens.start - 1);
    let squares = collector.most_squares();
    // What needs more than a slot for each square has no bound that we know to be safe.
    let outgrows_the_board = number.value >= squares && new > number.value + MOST_SPARE_SLOTS;
    if (new < 0 && follows_operator) || outgrows_the_board {
        return;
    }
    collector.replace(kind, number.tokens.clone(), &new.to_string());
}

/// Adds 1 to the value that starts at this token, or takes 1 from it.
fn one_more_or_less(collector: &mut Collector, start: usize) {
    let outline = collector.outline;
    let is_a_name = outline.source.is(start, TokenKind::Name)
        && !outline.is_keyword(start)
        && !outline.brackets.is_in_types(start);
    if !BEFORE_A_VALUE.contains(&outline.source.token_before(start))
        || !(is_a_name || outline.token(start) == "(")
    {
        return;
    }
    let operand = outline.operand_from(start);
    let value = outline.arithmetic_from(start, |_| true);
    if !may_be_a_number(collector, value.clone()) || !collector.is_quotable(value.clone()) {
        return;
    }
    // What ends in an added number is changed with that number.
    let last = value.end - 1;
    let ends_in_number =
        outline.source.is(last, TokenKind::Number) && matches!(outline.token(last - 1), "+" | "-");
    let is_divided = matches!(outline.token(operand.end), "/" | "//" | "%");
    for offset in ["+ 1", "- 1"] {
        if !ends_in_number {
            let text = format!("{} {offset}", outline.text(value.clone()));
            collector.replace(Kind::OneMoreOrLess, value.clone(), &text);
        }
        if is_divided {
            let text = format!("({} {offset})", outline.text(operand.clone()));
            collector.replace(Kind::OneMoreOrLess, operand.clone(), &text);
        }
    }
}

/// A whole table is no number. Nor is a test, or what is being declared or assigned to.
fn may_be_a_number(collector: &Collector, value: Tokens) -> bool {
    let outline = collector.outline;
    let is_one_name = value.len() == 1;
    if is_one_name {
        let name = outline.token(value.start);
        let variables = collector.variables;
        let is_used = variables.at(value.start).is_some() && !variables.is_declaration(value.start);
        // A constant may come from a header, so that this file names it only once.
        let is_a_constant = !name.contains(char::is_lowercase);
        if !variables.is_plain(name) || !(is_used || is_a_constant) {
            return false;
        }
    }
    let is_a_test = outline.is_a_test(&value);
    let is_assigned = matches!(
        outline.token(value.end),
        "=" | ":=" | "+=" | "-=" | "++" | "--"
    );
    !is_a_test && !is_assigned && !outline.is_connective(value.end)
}
