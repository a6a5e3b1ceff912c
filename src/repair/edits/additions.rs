//! What searches often lack: a mark, a set of seen squares, or the answer -1.

use super::edit::{Action, Kind};
use super::maker::Maker;
use crate::source::{BlockKind, Place, TokenKind, Tokens};

const SET_TESTS: [&str; 5] = ["has", "contains", "Contains", "count", "find"];
pub const SET_ADDITIONS: [&str; 3] = ["add", "insert", "Add"];
const NAMES_FOR_A_SET: [&str; 3] = ["seen", "queued", "already_seen"];
/// No game takes this many rolls, so such a number stands for "never reached".
const LEAST_FAR: f64 = 400.0;

pub fn add(maker: &mut Maker) {
    for condition in maker.code.conditions() {
        add_marks(maker, condition);
    }
    add_seen_sets(maker);
    add_minus_one(maker);
}

/// Fills in a template of the language's `SetSyntax`.
pub fn set_code(template: &str, name: &str, key: &str) -> String {
    template.replace("KEY", key).replace("NAME", name)
}

/// Marks a square in the table that a condition looks at.
fn add_marks(maker: &mut Maker, condition: Tokens) {
    let variables = maker.variables;
    for token in condition.clone() {
        let Some(key) = variables.plain_at(token) else {
            continue;
        };
        for new_key in [key]
            .into_iter()
            .chain(variables.alternatives(token).into_iter().take(3))
        {
            for mark in marks(maker, condition.clone(), key, new_key) {
                let line = maker.layout.statement(&mark);
                for place in maker.places_using(&[new_key], token) {
                    maker.insert(Kind::Mark, place, std::slice::from_ref(&line));
                }
            }
        }
    }
}

/// The ways to mark `new_key` in a table where the condition looks up `key`.
fn marks(maker: &Maker, condition: Tokens, key: &str, new_key: &str) -> Vec<String> {
    let code = maker.code;
    let variables = maker.variables;
    let is_table = |&token: &usize| {
        variables
            .at(token)
            .is_some_and(|name| !variables.is_plain(name))
    };
    let Some(table) = condition.clone().find(is_table) else {
        return Vec::new();
    };
    let start = code.start_with_owner(table);
    if code.token(table + 1) == "[" {
        let lookup = code.operand_from(start);
        Vec::from_iter(mark_by_index(maker, lookup, key, new_key))
    } else {
        marks_in_set(maker, start..table + 1, new_key)
    }
}

/// `seen[new_key] = true`, from the lookup `seen[key]`.
fn mark_by_index(maker: &Maker, lookup: Tokens, key: &str, new_key: &str) -> Option<String> {
    const SIGNS_OF_BOOLEANS: [&str; 6] = ["true", "false", "True", "False", "bool", "boolean"];
    let uses_key = maker.variables.within(lookup.clone()).contains(&key);
    if !uses_key || !maker.is_quotable(lookup.clone()) {
        return None;
    }
    let entry = maker.variables.renamed(lookup, key, new_key);
    let has_booleans = maker.code.source.has_any(&SIGNS_OF_BOOLEANS);
    let truth = maker.code.syntax.truth;
    let value = if has_booleans { truth } else { "1" };
    Some(format!("{entry} = {value}"))
}

/// `seen.add(new_key)`, with each method that the file or its language adds by.
fn marks_in_set(maker: &Maker, set: Tokens, new_key: &str) -> Vec<String> {
    let code = maker.code;
    let follows_in = code.source.token_before(set.start) == "in";
    let method_called = code.token(set.end + 1);
    if !follows_in && !SET_TESTS.contains(&method_called) {
        return Vec::new();
    }
    let name = code.text(set);
    let is_used = |method: &&str| {
        code.source.has(&format!(". {method} (")) || code.syntax.set.add.contains(method)
    };
    let methods = SET_ADDITIONS.into_iter().filter(is_used);
    methods
        .map(|method| format!("{name}.{method}({new_key})"))
        .collect()
}

/// Skips a square that has come by before, with a new set that is made before the outermost loop.
fn add_seen_sets(maker: &mut Maker) {
    let code = maker.code;
    let Some(name) = NAMES_FOR_A_SET
        .into_iter()
        .find(|name| !code.source.has(name))
    else {
        return;
    };
    for place in maker.places.clone() {
        let Some(outermost) = code.loops_around(place.block).last() else {
            continue;
        };
        let Some(owner) = code.blocks[outermost].owner else {
            continue;
        };
        let declaration = maker
            .layout
            .statement(&set_code(code.syntax.set.declare, name, ""));
        for key in squares_used_after(maker, place, code.statements[owner].tokens.start) {
            let skip = [maker.layout.statement("continue")];
            let mut lines = maker
                .layout
                .if_then(&set_code(code.syntax.set.contains, name, key), &skip);
            lines.push(
                maker
                    .layout
                    .statement(&set_code(code.syntax.set.add, name, key)),
            );
            let declaring = maker
                .layout
                .insertion(code.place_before(owner), std::slice::from_ref(&declaration));
            if let (Some(declaring), Some(using)) =
                (declaring, maker.layout.insertion(place, &lines))
            {
                maker.add(Kind::SeenSet, Action::Other, [declaring, using].concat());
            }
        }
    }
}

/// The values that the statement after `place` takes from variables of the loop at `loop_start`:
/// `next`, or `state[0]`, or `node.square`.
fn squares_used_after<'a>(maker: &Maker<'a>, place: Place, loop_start: usize) -> Vec<&'a str> {
    const MOST_SQUARES: usize = 3;
    const LONGEST: usize = 4;
    let code = maker.code;
    let Some(next) = code.statement_after(place) else {
        return Vec::new();
    };
    let mut squares = Vec::new();
    for token in code.statements[next].tokens.clone() {
        let Some(name) = maker.variables.at(token) else {
            continue;
        };
        let declaration = maker
            .variables
            .declaration(name, place.block, code.position(place));
        let value = code.operand_from(token);
        let is_of_the_loop = declaration.is_some_and(|declaration| declaration > loop_start);
        if is_of_the_loop && value.len() <= LONGEST && !squares.contains(&code.text(value.clone()))
        {
            squares.push(code.text(value));
        }
    }
    squares.truncate(MOST_SQUARES);
    squares
}

/// -1 at the end of a function: in place of what it returns, or if that was never reached.
fn add_minus_one(maker: &mut Maker) {
    let code = maker.code;
    let give_up = [maker.layout.statement("return -1")];
    let far_values = far_values(maker);
    for function in code
        .live_blocks()
        .filter(|&block| code.blocks[block].kind == BlockKind::Function)
    {
        let end = code.end_of(function);
        let Some(last) = code.statement_before(end) else {
            continue;
        };
        let Some(result) = returned_by(maker, code.statements[last].tokens.clone()) else {
            maker.insert(Kind::MinusOneForNoRoute, end, &give_up);
            continue;
        };
        maker.replace(Kind::MinusOneForNoRoute, result.clone(), "-1");
        let result = code.text(result);
        let mut tests = vec![format!("{result} {} 0", code.syntax.equals)];
        tests.extend(far_values.iter().map(|far| format!("{result} >= {far}")));
        for test in tests {
            let lines = maker.layout.if_then(&test, &give_up);
            maker.insert(Kind::MinusOneForNoRoute, code.place_before(last), &lines);
        }
    }
}

/// What follows `return`, or in Rust a last value with no semicolon.
fn returned_by(maker: &Maker, statement: Tokens) -> Option<Tokens> {
    let code = maker.code;
    let mut value = code.without_semicolon(statement.clone());
    let is_a_tail = value == statement
        && !code.syntax.semicolons_are_optional
        && code.token(value.end - 1) != "}";
    if code.token(value.start) == "return" {
        value.start += 1;
    } else if !is_a_tail {
        return None;
    }
    maker.is_quotable(value.clone()).then_some(value)
}

/// The values in the file that look as if they stand for "never reached".
fn far_values<'a>(maker: &Maker<'a>) -> Vec<&'a str> {
    const MOST_VALUES: usize = 4;
    let code = maker.code;
    let mut values = Vec::new();
    for token in code.live_tokens().filter(|&token| !code.is_member(token)) {
        let text = code.text(code.operand_from(token));
        let is_large = code.source.is(token, TokenKind::Number)
            && text.parse().is_ok_and(|value: f64| value >= LEAST_FAR);
        let is_named_so = code.source.is(token, TokenKind::Name)
            && text.len() < 20
            && ["inf", "Inf", "INF", "MAX", "MaxV"]
                .iter()
                .any(|word| text.contains(word));
        if (is_large || is_named_so) && !values.contains(&text) {
            values.push(text);
        }
    }
    values.truncate(MOST_VALUES);
    values
}
