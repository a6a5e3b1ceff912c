//! A test that is missing. Each is made of what the file tests, limits or stores elsewhere.

use super::additions::{set_code, SET_ADDITIONS};
use super::collector::Collector;
use super::edit::Kind;
use crate::source::{StatementId, TokenKind, Tokens, COMPARISONS};

const MOST_LIMITS: usize = 3;
const MOST_OTHER_VARIABLES: usize = 3;
/// A smaller number is no last square.
const LEAST_LIMIT: u32 = 99;

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for condition in outline.conditions() {
        if collector.is_quotable(condition.clone()) {
            repeat_test(collector, condition);
        }
    }
    let limits = limits(collector);
    for statement in outline
        .steps()
        .filter(|&step| outline.statements[step].bodies.is_empty())
    {
        bound_what_is_assigned(collector, statement, &limits);
        test_what_is_stored(collector, statement);
        compare_with_what_is_stored(collector, statement);
    }
}

/// Goes on to the next turn of the loop if the test holds, at each place that uses its variables.
fn skip_if(collector: &mut Collector, test: &str, names: &[&str], near: usize) {
    let lines = collector
        .layout
        .if_then(test, &[collector.layout.statement("continue")]);
    for place in collector.places_using(names, near) {
        collector.insert(Kind::Guard, place, &lines);
    }
}

/// A test of the file, or its opposite, again: later, or of another variable.
fn repeat_test(collector: &mut Collector, condition: Tokens) {
    let variables = collector.variables;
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
            .chain(assigned_later(collector, token))
        {
            let spelled = |tokens: Tokens| variables.renamed(tokens, name, new);
            skip_if(collector, &spelled(condition.clone()), &[new], token);
            let opposite = opposite(collector, condition.clone(), &spelled);
            skip_if(collector, &opposite, &[new], token);
        }
    }
}

/// The variables that are declared after this token, within the same loop.
fn assigned_later<'a>(collector: &Collector<'a>, token: usize) -> Vec<&'a str> {
    let outline = collector.outline;
    let variables = collector.variables;
    let Some(around) = outline.loops_around(outline.block_of(token)).next() else {
        return Vec::new();
    };
    let later =
        (token..outline.blocks[around].end).filter(|&later| variables.is_declaration(later));
    let names = later
        .map(|later| outline.token(later))
        .filter(|name| variables.is_plain(name));
    names.take(MOST_OTHER_VARIABLES).collect()
}

fn opposite(
    collector: &Collector,
    condition: Tokens,
    spelled: &impl Fn(Tokens) -> String,
) -> String {
    let outline = collector.outline;
    let not = outline.syntax.not;
    if outline.token(condition.start) == not.trim() {
        return spelled(condition.start + 1..condition.end);
    }
    for index in outline.brackets.outermost(condition.clone()) {
        let (new, length) = match COMPARISONS
            .iter()
            .find(|(old, _)| *old == outline.token(index))
        {
            Some((_, new)) => (*new, 1),
            None if outline.source.has_at(index, "not in")
                || outline.source.has_at(index, "! in") =>
            {
                ("in", 2)
            }
            None => continue,
        };
        let left = spelled(condition.start..index);
        return format!("{left} {new} {}", spelled(index + length..condition.end));
    }
    if outline.operand_from(condition.start) == condition {
        return format!("{not}{}", spelled(condition));
    }
    format!("{not}({})", spelled(condition))
}

/// What the file compares squares with, such as `100` or `n * n`.
fn limits<'a>(collector: &Collector<'a>) -> Vec<&'a str> {
    let outline = collector.outline;
    let mut limits = Vec::new();
    for comparison in outline
        .live_tokens()
        .filter(|&index| outline.is_comparison(index))
    {
        let value = outline.arithmetic_from(comparison + 1, |_| true);
        let text = outline.text(value.clone());
        let is_fit = match text.parse::<u32>() {
            Ok(number) => number >= LEAST_LIMIT,
            Err(_) => {
                outline.source.is(value.start, TokenKind::Name)
                    && !outline.is_keyword(value.start)
                    && !outline.token(comparison).starts_with('!')
            }
        };
        if is_fit && collector.is_quotable(value) && !limits.contains(&text) {
            limits.push(text);
        }
    }
    // The search comes after the reading of the input.
    limits.reverse();
    if limits.is_empty() {
        limits.extend(least_large_number(collector));
    }
    limits.truncate(MOST_LIMITS);
    limits
}

/// For a file that tests no square: the last one's number, or the size of a table.
fn least_large_number<'a>(collector: &Collector<'a>) -> Option<&'a str> {
    let outline = collector.outline;
    let numbers = outline
        .live_tokens()
        .filter_map(|token| Some((outline.token(token).parse::<u32>().ok()?, token)));
    let (_, token) = numbers.filter(|&(number, _)| number >= LEAST_LIMIT).min()?;
    Some(outline.token(token))
}

fn bound_what_is_assigned(collector: &mut Collector, statement: StatementId, limits: &[&str]) {
    let outline = collector.outline;
    let tokens = outline.statements[statement].tokens.clone();
    let Some(sign) = outline
        .assignment_in(tokens.clone())
        .filter(|&sign| sign > tokens.start)
    else {
        return;
    };
    let Some(name) = collector.variables.at(sign - 1) else {
        return;
    };
    let is_a_sum = (sign..tokens.end).any(|token| outline.token(token) == "+");
    if !is_a_sum {
        return;
    }
    for limit in limits {
        skip_if(collector, &format!("{name} > {limit}"), &[name], sign);
        skip_if(collector, &format!("{name} >= {limit}"), &[name], sign);
    }
}

/// For `table[key] = value` or `set.add(key)`: skips a square that has its entry already.
fn test_what_is_stored(collector: &mut Collector, statement: StatementId) {
    let outline = collector.outline;
    let tokens = outline.without_semicolon(outline.statements[statement].tokens.clone());
    if !collector.is_quotable(tokens.clone()) {
        return;
    }
    let target = outline.operand_from(tokens.start);
    let mut keys = collector.variables.within(target.clone());
    keys.retain(|name| collector.variables.is_plain(name));
    for test in tests_of_entry(collector, target, tokens.clone()) {
        skip_if(collector, &test, &keys, tokens.start);
        if !outline.is_in_a_loop(outline.statements[statement].block) {
            let lines = collector
                .layout
                .if_then(&test, &[collector.layout.statement("return")]);
            collector.insert(Kind::Guard, outline.place_before(statement), &lines);
        }
    }
}

/// For `table[key] = value`: where a test looks at that entry, it asks if the value is better.
fn compare_with_what_is_stored(collector: &mut Collector, statement: StatementId) {
    let outline = collector.outline;
    let tokens = outline.without_semicolon(outline.statements[statement].tokens.clone());
    let target = outline.operand_from(tokens.start);
    let stores_an_entry = outline.token(target.end) == "=" && outline.token(target.end - 1) == "]";
    if !stores_an_entry
        || !collector.is_quotable(tokens.clone())
        || collector
            .variables
            .within(target.end..tokens.end)
            .is_empty()
    {
        return;
    }
    let entry = outline.text(target.clone());
    let value = outline.text(target.end + 1..tokens.end);
    for condition in outline.conditions() {
        if outline.text(condition.clone()).contains(entry)
            && collector.is_copyable(condition.clone())
        {
            collector.replace(
                Kind::Guard,
                condition.clone(),
                &format!("{entry} <= {value}"),
            );
            collector.replace(Kind::Guard, condition, &format!("{entry} > {value}"));
        }
    }
}

fn tests_of_entry(collector: &Collector, target: Tokens, statement: Tokens) -> Vec<String> {
    let outline = collector.outline;
    let syntax = outline.syntax;
    if SET_ADDITIONS.contains(&outline.token(target.start + 2)) && target.len() == 6 {
        let name = outline.token(target.start);
        let key = outline.token(target.start + 4);
        let templates = [syntax.set.contains, "NAME.contains(KEY)", "NAME.count(KEY)"];
        return templates
            .map(|template| set_code(template, name, key))
            .to_vec();
    }
    if outline.token(target.end) != "=" || outline.token(target.end - 1) != "]" {
        return Vec::new();
    }
    let entry = outline.text(target.clone());
    let value = outline.text(target.end + 1..statement.end);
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
