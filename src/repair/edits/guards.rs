//! A test that is missing. Each is made of what the file tests, limits or stores elsewhere.

use super::additions::{set_code, SET_ADDITIONS};
use super::edit::Kind;
use super::maker::Maker;
use crate::source::{StatementId, TokenKind, Tokens, COMPARISONS};

const MOST_LIMITS: usize = 3;
const MOST_OTHER_VARIABLES: usize = 3;
/// A smaller number is no last square.
const LEAST_LIMIT: u32 = 99;

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    for condition in code.conditions() {
        if maker.is_quotable(condition.clone()) {
            repeat_test(maker, condition);
        }
    }
    let limits = limits(maker);
    for statement in code
        .steps()
        .filter(|&step| code.statements[step].bodies.is_empty())
    {
        bound_what_is_assigned(maker, statement, &limits);
        test_what_is_stored(maker, statement);
        compare_with_what_is_stored(maker, statement);
    }
}

/// Goes on to the next turn of the loop if the test holds, at each place that uses its variables.
fn skip_if(maker: &mut Maker, test: &str, names: &[&str], near: usize) {
    let lines = maker
        .layout
        .if_then(test, &[maker.layout.statement("continue")]);
    for place in maker.places_using(names, near) {
        maker.insert(Kind::Guard, place, &lines);
    }
}

/// A test of the file, or its opposite, again: later, or of another variable.
fn repeat_test(maker: &mut Maker, condition: Tokens) {
    let variables = maker.variables;
    for token in condition.clone() {
        let Some(name) = variables.plain_at(token) else {
            continue;
        };
        let others = variables
            .alternatives(token)
            .into_iter()
            .take(MOST_OTHER_VARIABLES);
        for new in [name]
            .into_iter()
            .chain(others)
            .chain(assigned_later(maker, token))
        {
            let spelled = |tokens: Tokens| variables.renamed(tokens, name, new);
            skip_if(maker, &spelled(condition.clone()), &[new], token);
            let opposite = opposite(maker, condition.clone(), &spelled);
            skip_if(maker, &opposite, &[new], token);
        }
    }
}

/// The variables that are declared after this token, within the same loop.
fn assigned_later<'a>(maker: &Maker<'a>, token: usize) -> Vec<&'a str> {
    let code = maker.code;
    let variables = maker.variables;
    let Some(around) = code.loops_around(code.block_of(token)).next() else {
        return Vec::new();
    };
    let later = (token..code.blocks[around].end).filter(|&later| variables.is_declaration(later));
    let names = later
        .map(|later| code.token(later))
        .filter(|name| variables.is_plain(name));
    names.take(MOST_OTHER_VARIABLES).collect()
}

fn opposite(maker: &Maker, condition: Tokens, spelled: &impl Fn(Tokens) -> String) -> String {
    let code = maker.code;
    let not = code.syntax.not;
    if code.token(condition.start) == not.trim() {
        return spelled(condition.start + 1..condition.end);
    }
    for index in code.brackets.outermost(condition.clone()) {
        let (new, length) = match COMPARISONS
            .iter()
            .find(|(old, _)| *old == code.token(index))
        {
            Some((_, new)) => (*new, 1),
            None if code.source.has_at(index, "not in") || code.source.has_at(index, "! in") => {
                ("in", 2)
            }
            None => continue,
        };
        let left = spelled(condition.start..index);
        return format!("{left} {new} {}", spelled(index + length..condition.end));
    }
    if code.operand_from(condition.start) == condition {
        return format!("{not}{}", spelled(condition));
    }
    format!("{not}({})", spelled(condition))
}

/// What the file compares squares with, such as `100` or `n * n`.
fn limits<'a>(maker: &Maker<'a>) -> Vec<&'a str> {
    let code = maker.code;
    let mut limits = Vec::new();
    for comparison in code
        .live_tokens()
        .filter(|&index| code.is_comparison(index))
    {
        let value = code.arithmetic_from(comparison + 1, |_| true);
        let text = code.text(value.clone());
        let is_fit = match text.parse::<u32>() {
            Ok(number) => number >= LEAST_LIMIT,
            Err(_) => {
                code.source.is(value.start, TokenKind::Name)
                    && !code.is_keyword(value.start)
                    && !code.token(comparison).starts_with('!')
            }
        };
        if is_fit && maker.is_quotable(value) && !limits.contains(&text) {
            limits.push(text);
        }
    }
    // The search comes after the reading of the input.
    limits.reverse();
    if limits.is_empty() {
        limits.extend(least_large_number(maker));
    }
    limits.truncate(MOST_LIMITS);
    limits
}

/// For a file that tests no square: the last one's number, or the size of a table.
fn least_large_number<'a>(maker: &Maker<'a>) -> Option<&'a str> {
    let code = maker.code;
    let numbers = code
        .live_tokens()
        .filter_map(|token| Some((code.token(token).parse::<u32>().ok()?, token)));
    let (_, token) = numbers.filter(|&(number, _)| number >= LEAST_LIMIT).min()?;
    Some(code.token(token))
}

fn bound_what_is_assigned(maker: &mut Maker, statement: StatementId, limits: &[&str]) {
    let code = maker.code;
    let tokens = code.statements[statement].tokens.clone();
    let Some(sign) = code
        .assignment_in(tokens.clone())
        .filter(|&sign| sign > tokens.start)
    else {
        return;
    };
    let Some(name) = maker.variables.at(sign - 1) else {
        return;
    };
    let is_a_sum = (sign..tokens.end).any(|token| code.token(token) == "+");
    if !is_a_sum {
        return;
    }
    for limit in limits {
        skip_if(maker, &format!("{name} > {limit}"), &[name], sign);
        skip_if(maker, &format!("{name} >= {limit}"), &[name], sign);
    }
}

/// For `table[key] = value` or `set.add(key)`: skips a square that has its entry already.
fn test_what_is_stored(maker: &mut Maker, statement: StatementId) {
    let code = maker.code;
    let tokens = code.without_semicolon(code.statements[statement].tokens.clone());
    if !maker.is_quotable(tokens.clone()) {
        return;
    }
    let target = code.operand_from(tokens.start);
    let mut keys = maker.variables.within(target.clone());
    keys.retain(|name| maker.variables.is_plain(name));
    for test in tests_of_entry(maker, target, tokens.clone()) {
        skip_if(maker, &test, &keys, tokens.start);
        if !code.is_in_a_loop(code.statements[statement].block) {
            let lines = maker
                .layout
                .if_then(&test, &[maker.layout.statement("return")]);
            maker.insert(Kind::Guard, code.place_before(statement), &lines);
        }
    }
}

/// For `table[key] = value`: where a test looks at that entry, it asks if the value is better.
fn compare_with_what_is_stored(maker: &mut Maker, statement: StatementId) {
    let code = maker.code;
    let tokens = code.without_semicolon(code.statements[statement].tokens.clone());
    let target = code.operand_from(tokens.start);
    let stores_an_entry = code.token(target.end) == "=" && code.token(target.end - 1) == "]";
    if !stores_an_entry
        || !maker.is_quotable(tokens.clone())
        || maker.variables.within(target.end..tokens.end).is_empty()
    {
        return;
    }
    let entry = code.text(target.clone());
    let value = code.text(target.end + 1..tokens.end);
    for condition in code.conditions() {
        if code.text(condition.clone()).contains(entry) && maker.is_copyable(condition.clone()) {
            maker.replace(
                Kind::Guard,
                condition.clone(),
                &format!("{entry} <= {value}"),
            );
            maker.replace(Kind::Guard, condition, &format!("{entry} > {value}"));
        }
    }
}

fn tests_of_entry(maker: &Maker, target: Tokens, statement: Tokens) -> Vec<String> {
    let code = maker.code;
    let syntax = code.syntax;
    if SET_ADDITIONS.contains(&code.token(target.start + 2)) && target.len() == 6 {
        let name = code.token(target.start);
        let key = code.token(target.start + 4);
        let templates = [syntax.set.contains, "NAME.contains(KEY)", "NAME.count(KEY)"];
        return templates
            .map(|template| set_code(template, name, key))
            .to_vec();
    }
    if code.token(target.end) != "=" || code.token(target.end - 1) != "]" {
        return Vec::new();
    }
    let entry = code.text(target.clone());
    let value = code.text(target.end + 1..statement.end);
    if value == syntax.truth {
        return vec![entry.into()];
    }
    let differs = syntax.differs;
    vec![
        format!("{entry} <= {value}"),
        format!("{entry} {differs} 0"),
        format!("{entry} {differs} -1"),
    ]
}
