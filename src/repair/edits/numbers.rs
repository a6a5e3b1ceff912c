//! One number for another, and values that are one off.

use super::edit::Kind;
use super::maker::Maker;
use crate::solver::board::DIE;
use crate::source::{Outline, TokenKind, Tokens};
use std::collections::BTreeSet;

/// A value that stands after one of these may be one off.
const BEFORE_A_VALUE: [&str; 20] = [
    "(", "[", "{", ",", "=", ":=", "?", ":", "<<", "..", "..=", "return", "else", "<", "<=", ">",
    ">=", "==", "===", "!=",
];
const MOST_OTHER_NUMBERS: usize = 8;
/// From here on a number may be the size of a table, or stand for "far".
const LEAST_SIZE: i64 = 10;

struct Number {
    /// With its sign.
    tokens: Tokens,
    value: i64,
}

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    let numbers: Vec<Number> = code
        .live_tokens()
        .filter_map(|index| number_at(code, index))
        .collect();
    let in_file: BTreeSet<i64> = numbers.iter().map(|number| number.value).collect();
    for number in &numbers {
        let value = number.value;
        for near in [value + 1, value - 1] {
            replace(maker, Kind::NearNumber, number, near);
        }
        if value >= LEAST_SIZE {
            for larger in [
                value + DIE as i64,
                value + DIE as i64 + 1,
                value * 10,
                value * 100,
            ] {
                replace(maker, Kind::OtherNumber, number, larger);
            }
        }
        for other in in_file
            .iter()
            .copied()
            .take(MOST_OTHER_NUMBERS)
            .chain([-value, value + 2])
        {
            replace(maker, Kind::OtherNumber, number, other);
        }
    }
    for index in code.live_tokens() {
        one_more_or_less(maker, index);
    }
}

fn number_at(code: &Outline, index: usize) -> Option<Number> {
    if !code.source.is(index, TokenKind::Number) {
        return None;
    }
    let size = i64::from(code.token(index).parse::<i32>().ok()?);
    if code.source.token_before(index) == "-" && !code.is_arithmetic(index - 1) {
        return Some(Number {
            tokens: index - 1..index + 1,
            value: -size,
        });
    }
    Some(Number {
        tokens: index..index + 1,
        value: size,
    })
}

fn replace(maker: &mut Maker, kind: Kind, number: &Number, new: i64) {
    let follows_operator =
        number.tokens.start > 0 && maker.code.is_arithmetic(number.tokens.start - 1);
    if new >= 0 || !follows_operator {
        maker.replace(kind, number.tokens.clone(), &new.to_string());
    }
}

/// For the value that starts at this token, if one does.
fn one_more_or_less(maker: &mut Maker, start: usize) {
    let code = maker.code;
    let is_a_name = code.source.is(start, TokenKind::Name)
        && !code.is_keyword(start)
        && !code.brackets.is_in_types(start);
    if !BEFORE_A_VALUE.contains(&code.source.token_before(start))
        || !(is_a_name || code.token(start) == "(")
    {
        return;
    }
    let operand = code.operand_from(start);
    let value = code.arithmetic_from(start, |_| true);
    if !may_be_a_number(maker, value.clone()) || !maker.is_quotable(value.clone()) {
        return;
    }
    // What ends in an added number is changed with that number.
    let last = value.end - 1;
    let ends_in_number =
        code.source.is(last, TokenKind::Number) && matches!(code.token(last - 1), "+" | "-");
    let is_divided = matches!(code.token(operand.end), "/" | "//" | "%");
    for step in ["+ 1", "- 1"] {
        if !ends_in_number {
            let text = format!("{} {step}", code.text(value.clone()));
            maker.replace(Kind::OneMoreOrLess, value.clone(), &text);
        }
        if is_divided {
            let text = format!("({} {step})", code.text(operand.clone()));
            maker.replace(Kind::OneMoreOrLess, operand.clone(), &text);
        }
    }
}

/// Not a whole table, a test, or something that is being declared or assigned to.
fn may_be_a_number(maker: &Maker, value: Tokens) -> bool {
    let code = maker.code;
    let is_one_name = value.len() == 1;
    if is_one_name {
        let is_plain = maker.variables.plain_at(value.start).is_some();
        if !is_plain || maker.variables.is_declaration(value.start) {
            return false;
        }
    }
    let is_a_test = code.blocks[code.block_of(value.start)].test == Some(value.clone());
    let is_assigned = matches!(
        code.token(value.end),
        "=" | ":=" | "+=" | "-=" | "++" | "--"
    );
    !is_a_test && !is_assigned && !code.is_connective(value.end)
}
