//! A test that is missing. Each is made of what the file tests, limits or stores elsewhere.

use super::additions::filled_in;
use super::collector::Collector;
use super::edit::Kind;
use crate::problems::Problem;
use crate::source::{Block, BlockKind, Outline, StatementId, TokenKind, Tokens, COMPARISONS};

const MOST_LIMITS: usize = 3;
const MOST_OTHER_VARIABLES: usize = 3;
/// A smaller number is no last square.
const LEAST_LIMIT: u32 = 99;
const LAST_ON_BOJ: &str = "100";

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for condition in outline.conditions() {
        if collector.is_quotable(condition.clone()) {
            repeat_test(collector, condition);
        }
    }
    let limits = limits(collector);
    for block in outline.live_blocks() {
        bound_the_loops_variable(collector, &outline.blocks[block], &limits);
    }
    for token in outline.live_tokens() {
        bound_the_sum_in_an_index(collector, token, &limits);
    }
    for statement in outline
        .actions()
        .filter(|&action| outline.statements[action].bodies.is_empty())
    {
        bound_what_is_assigned(collector, statement, &limits);
        let tokens = outline.without_semicolon(outline.tokens_of(statement));
        if collector.is_quotable(tokens.clone()) {
            test_what_is_stored(collector, statement, tokens.clone());
            compare_with_what_is_stored(collector, tokens);
        }
    }
}

/// Adds a `continue` under this test, at each place that uses its variables.
fn skip_if(collector: &mut Collector, kind: Kind, test: &str, names: &[&str], near: usize) {
    let lines = collector.only_if(test, "continue");
    collector.insert_where_used(kind, &lines, names, near);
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
            let opposite = opposite(collector, condition.clone(), &spelled);
            for test in [spelled(condition.clone()), opposite] {
                skip_if(collector, Kind::Guard, &test, &[new], token);
            }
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
    if collector.problem == Problem::Boj && !limits.contains(&LAST_ON_BOJ) {
        limits.insert(0, LAST_ON_BOJ);
    }
    limits.truncate(MOST_LIMITS);
    limits
}

fn bound_what_is_assigned(collector: &mut Collector, statement: StatementId, limits: &[&str]) {
    let outline = collector.outline;
    let tokens = outline.tokens_of(statement);
    let Some(sign) = outline
        .assignment_in(tokens.clone())
        .filter(|&sign| sign > tokens.start)
    else {
        return;
    };
    let is_a_sum = (sign..tokens.end).any(|token| outline.token(token) == "+");
    if is_a_sum && collector.variables.at(sign - 1).is_some() {
        skip_past_limits(collector, sign - 1..sign, limits);
    }
}

/// A loop over the squares in reach, such as `range(square + 1, square + 7)`, can pass the goal.
fn bound_the_loops_variable(collector: &mut Collector, block: &Block, limits: &[&str]) {
    let mut header = block.header.clone();
    let has_a_sum = header
        .clone()
        .any(|token| collector.outline.token(token) == "+");
    let variable = header.find(|&token| collector.variables.is_declaration(token));
    if let Some(token) = variable.filter(|_| block.kind == BlockKind::Loop && has_a_sum) {
        skip_past_limits(collector, token..token + 1, limits);
    }
}

/// Guards `table[square + roll]`, if its bracket is at this token.
fn bound_the_sum_in_an_index(collector: &mut Collector, open: usize, limits: &[&str]) {
    let outline = collector.outline;
    let sum = open + 1..outline.brackets.partner(open);
    let adds_a_variable =
        |token| outline.token(token) == "+" && collector.variables.at(token + 1).is_some();
    let is_a_sum = outline.brackets.outermost(sum.clone()).any(adds_a_variable);
    if outline.token(open) == "[" && is_a_sum && collector.is_quotable(sum.clone()) {
        skip_past_limits(collector, sum, limits);
    }
}

fn skip_past_limits(collector: &mut Collector, square: Tokens, limits: &[&str]) {
    let text = collector.outline.text(square.clone());
    let names = collector.variables.within(square.clone());
    for limit in limits {
        for comparison in [">", ">="] {
            let test = format!("{text} {comparison} {limit}");
            skip_if(collector, Kind::TestOfALimit, &test, &names, square.start);
        }
    }
}

/// Skips a square that `table[key] = value` or `set.add(key)` has given its entry already.
fn test_what_is_stored(collector: &mut Collector, statement: StatementId, mark: Tokens) {
    let outline = collector.outline;
    let keys = collector
        .variables
        .plain_within(outline.operand_from(mark.start));
    // A mark that stores a count is only right where it stands.
    let can_stand_elsewhere = collector.variables.plain_within(mark.clone()) == keys;
    for test in tests_of_entry(collector, mark.clone()) {
        skip_if(collector, Kind::TestOfAMark, &test, &keys, mark.start);
        if can_stand_elsewhere {
            let mut lines = collector.only_if(&test, "continue");
            lines.push(collector.layout.statement(outline.text(mark.clone())));
            collector.insert_where_used(Kind::GuardAndMark, &lines, &keys, mark.start);
        }
        if !outline.is_in_a_loop(outline.statements[statement].block) {
            let lines = collector.only_if(&test, "return");
            collector.insert(Kind::TestOfAMark, outline.place_before(statement), &lines);
        }
    }
}

/// The two sides of `table[key] = value`.
fn entry_and_value(outline: &Outline, statement: Tokens) -> Option<[Tokens; 2]> {
    let entry = outline.operand_from(statement.start);
    let value = entry.end + 1..statement.end;
    outline
        .source
        .has_at(entry.end - 1, "] =")
        .then_some([entry, value])
}

/// A test that looks at the entry of `table[key] = value` now asks if the value is better.
fn compare_with_what_is_stored(collector: &mut Collector, statement: Tokens) {
    let outline = collector.outline;
    let stores_a_count =
        |[_, value]: &[Tokens; 2]| !collector.variables.within(value.clone()).is_empty();
    let Some(sides) = entry_and_value(outline, statement).filter(stores_a_count) else {
        return;
    };
    let [entry, value] = sides.map(|side| outline.text(side));
    for condition in outline.conditions() {
        if outline.text(condition.clone()).contains(entry)
            && collector.is_copyable(condition.clone())
        {
            for test in [format!("{entry} <= {value}"), format!("{entry} > {value}")] {
                collector.replace(Kind::TestOfACount, condition.clone(), &test);
            }
        }
    }
}

fn tests_of_entry(collector: &Collector, statement: Tokens) -> Vec<String> {
    let outline = collector.outline;
    let syntax = outline.syntax;
    let target = outline.operand_from(statement.start);
    let open = target.start + 3;
    let adds_to_a_set = outline.is_among(open - 1, syntax.words.add_to_a_set);
    if adds_to_a_set && outline.brackets.after(open) == target.end {
        let name = outline.token(target.start);
        let key = outline.text(open + 1..target.end - 1);
        let test = |template: &&str| filled_in(template, name, key);
        return syntax.words.tests_of_a_set.iter().map(test).collect();
    }
    let Some(sides) = entry_and_value(outline, statement) else {
        return Vec::new();
    };
    let [entry, value] = sides.map(|side| outline.text(side));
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
