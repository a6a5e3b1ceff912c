//! One operator or word for another.

use super::edit::Kind;
use super::maker::Maker;
use crate::source::TokenKind;

type Groups = &'static [&'static [&'static str]];

const BOUNDARIES: Groups = &[
    &["<", "<="],
    &[">", ">="],
    &["..", "..=", "..<"],
    &["..", "until"],
];
const TWINS: Groups = &[
    &["break", "continue"],
    &["min", "max"],
    &["if", "while"],
    &["byte", "char", "short", "bool", "int"],
];
const OPERATORS: Groups = &[
    &["&&", "||"],
    &["and", "or"],
    &["++", "--"],
    &["+=", "-=", "="],
];
const ARITHMETIC: Groups = &[&["+", "-"], &["/", "%", "*"], &["+", "*"]];
const TRUTHS: Groups = &[&["true", "false"], &["True", "False"]];
/// Words that make a variable outlive a call.
const LONG_LIVED: &str = "static";

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    for index in code.live_tokens() {
        if code.brackets.is_in_types(index) && code.source.is(index, TokenKind::Mark) {
            continue;
        }
        swap(maker, Kind::Boundary, BOUNDARIES, index);
        swap(maker, Kind::Twin, code.syntax.twins, index);
        swap(maker, Kind::Twin, TWINS, index);
        swap(maker, Kind::Operator, OPERATORS, index);
        swap(maker, Kind::NearNumber, TRUTHS, index);
        if code.is_arithmetic(index) {
            swap(maker, Kind::Operator, ARITHMETIC, index);
        }
        other_comparisons(maker, index);
        if code.token(index) == LONG_LIVED
            && code
                .statement_of(index)
                .is_some_and(|owner| !code.is_definition(owner))
        {
            maker.replace_token(Kind::Deletion, index, "");
        }
    }
}

/// If a phrase of some group starts at this token, each other phrase of the group for it.
fn swap(maker: &mut Maker, kind: Kind, groups: Groups, index: usize) {
    for group in groups {
        let Some(old) = group
            .iter()
            .find(|old| maker.code.source.has_at(index, old))
        else {
            continue;
        };
        let tokens = index..index + old.split(' ').count();
        for new in group.iter().filter(|new| *new != old) {
            if can_stand_for(maker, index, new) {
                maker.replace(kind, tokens.clone(), &spelled(new));
            }
        }
    }
}

/// Leaves out the swaps that could never be right, of which there would be many.
fn can_stand_for(maker: &Maker, index: usize, new: &str) -> bool {
    let code = maker.code;
    let is_after_for = || {
        let header = &code.blocks[code.block_of(index)].header;
        header.contains(&index) && code.token(header.start) == "for"
    };
    match (code.token(index), new) {
        // A narrow type is a slip, and a wide one is not.
        (_, "byte" | "char" | "short" | "bool") => false,
        ("=", "+=" | "-=") => code.statement_of(index).is_some_and(|owner| {
            let start = code.statements[owner].tokens.start;
            code.operand_from(start).end == index
                && !code.is_keyword(start)
                && !maker.variables.is_declaration(start)
        }),
        ("in", "not in" | "! in") => !is_after_for() && code.source.token_before(index) != "not",
        ("if", "while") => code.statement_of(index).is_some_and(|owner| {
            let statement = &code.statements[owner];
            statement.tokens.start == index && statement.bodies.len() == 1
        }),
        // Each language has only some of the ranges.
        (_, "..=" | "..<") => code.syntax.lexicon.own_marks.contains(&new),
        (_, "until") => code.syntax.lexicon.own_marks.contains(&"..<"),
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

fn other_comparisons(maker: &mut Maker, index: usize) {
    let code = maker.code;
    let syntax = code.syntax;
    if code.is_comparison(index) {
        for new in [syntax.equals, syntax.differs, "<", "<=", ">", ">="] {
            maker.replace_token(Kind::Operator, index, new);
        }
    }
    let test = &code.blocks[code.block_of(index)].test;
    let is_in_a_test = test.as_ref().is_some_and(|test| test.contains(&index));
    if code.token(index) == "=" && is_in_a_test {
        maker.replace_token(Kind::Operator, index, syntax.equals);
    }
    if code.token(index) == "==" && !is_in_a_test {
        maker.replace_token(Kind::Operator, index, "=");
    }
}
