//! What searches often lack: a mark, a set of seen squares, a `pop`, or the answer -1.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{holds_one_of, BlockKind, Place, TokenKind, Tokens};

const NAMES_FOR_A_SET: [&str; 3] = ["seen", "queued", "already_seen"];
/// No game takes this many rolls, so such a number stands for "never reached".
const LEAST_FAR: f64 = 400.0;

pub fn add(collector: &mut Collector) {
    for condition in collector.outline.conditions() {
        add_marks(collector, condition);
    }
    add_seen_sets(collector);
    add_pop(collector);
    add_minus_one(collector);
}

/// A template of the language's `Syntax`, for one table and one key.
pub fn filled_in(template: &str, name: &str, key: &str) -> String {
    template.replace("KEY", key).replace("NAME", name)
}

/// Marks a square in the table that a condition looks at.
fn add_marks(collector: &mut Collector, condition: Tokens) {
    let variables = collector.variables;
    for token in condition.clone() {
        let Some(key) = variables.plain_at(token) else {
            continue;
        };
        for new_key in [key]
            .into_iter()
            .chain(variables.alternatives(token).into_iter().take(3))
        {
            if let Some(mark) = mark(collector, condition.clone(), key, new_key) {
                let line = collector.layout.statement(&mark);
                collector.insert_where_used(Kind::Mark, &[line], &[new_key], token);
            }
        }
    }
}

/// Marks `new_key` in a table where the condition looks up `key`.
fn mark(collector: &Collector, condition: Tokens, key: &str, new_key: &str) -> Option<String> {
    let outline = collector.outline;
    let variables = collector.variables;
    let is_table = |&token: &usize| {
        variables
            .at(token)
            .is_some_and(|name| !variables.is_plain(name))
    };
    let table = condition.clone().find(is_table)?;
    let start = outline.start_with_owner(table);
    if outline.token(table + 1) == "[" {
        let lookup = outline.operand_from(start);
        mark_by_index(collector, lookup, key, new_key)
    } else {
        mark_in_set(collector, start..table + 1, new_key)
    }
}

/// Makes `seen[new_key] = true` from the lookup `seen[key]`.
fn mark_by_index(
    collector: &Collector,
    lookup: Tokens,
    key: &str,
    new_key: &str,
) -> Option<String> {
    let outline = collector.outline;
    let variables = collector.variables;
    if !variables.within(lookup.clone()).contains(&key) || !collector.is_quotable(lookup.clone()) {
        return None;
    }
    let entry = variables.renamed(lookup, key, new_key);
    let has_booleans = outline.source.has_any(outline.syntax.words.signs_of_truths);
    let value = if has_booleans {
        outline.syntax.truth
    } else {
        "1"
    };
    Some(format!("{entry} = {value}"))
}

/// Makes `seen.add(new_key)`, if the condition asks this set.
fn mark_in_set(collector: &Collector, set: Tokens, new_key: &str) -> Option<String> {
    let outline = collector.outline;
    let words = &outline.syntax.words;
    let is_asked = outline.source.token_before(set.start) == "in"
        || outline.is_among(set.end + 1, words.ask_a_set);
    is_asked.then(|| format!("{}.{}({new_key})", outline.text(set), words.add_to_a_set))
}

/// Skips a square that has come by before, with a new set that is made before the outermost loop.
fn add_seen_sets(collector: &mut Collector) {
    let outline = collector.outline;
    let Some(name) = NAMES_FOR_A_SET
        .into_iter()
        .find(|name| !outline.source.has(name))
    else {
        return;
    };
    for place in collector.places.clone() {
        let Some(outermost) = outline.loops_around(place.block).last() else {
            continue;
        };
        let Some(owner) = outline.blocks[outermost].owner else {
            continue;
        };
        let set = &outline.syntax.set;
        let declaration = [collector
            .layout
            .statement(&filled_in(set.declare, name, ""))];
        for key in squares_used_after(collector, place, outline.tokens_of(owner).start) {
            let layout = &collector.layout;
            let mut lines = collector.only_if(&filled_in(set.contains, name, key), "continue");
            lines.push(layout.statement(&filled_in(set.add, name, key)));
            let declaring = layout.insertion(outline.place_before(owner), &declaration);
            if let Some((declaring, using)) = declaring.zip(layout.insertion(place, &lines)) {
                collector.add(Kind::SeenSet, [declaring, using].concat());
            }
        }
    }
}

/// The values that the statement after `place` takes from variables of the loop at `loop_start`:
/// `next`, or `state[0]`, or `node.square`.
fn squares_used_after<'a>(
    collector: &Collector<'a>,
    place: Place,
    loop_start: usize,
) -> Vec<&'a str> {
    const MOST_SQUARES: usize = 3;
    const LONGEST: usize = 4;
    let outline = collector.outline;
    let variables = collector.variables;
    let Some(next) = outline.statement_after(place) else {
        return Vec::new();
    };
    let mut squares = Vec::new();
    for token in outline.tokens_of(next) {
        let Some(name) = collector.variables.at(token) else {
            continue;
        };
        let declaration = variables.declaration(name, place.block, outline.position(place));
        let value = outline.operand_from(token);
        let is_set_there =
            |&at: &usize| (loop_start..token).contains(&at) && variables.is_written(at);
        let is_set_in_the_loop =
            variables.is_plain(name) && variables.uses(name).iter().any(is_set_there);
        let is_of_the_loop =
            declaration.is_some() && (declaration > Some(loop_start) || is_set_in_the_loop);
        if is_of_the_loop
            && value.len() <= LONGEST
            && !squares.contains(&outline.text(value.clone()))
        {
            squares.push(outline.text(value));
        }
    }
    squares.truncate(MOST_SQUARES);
    squares
}

/// C++ reads the head of a queue with one call, and takes it off with another.
fn add_pop(collector: &mut Collector) -> Option<()> {
    let outline = collector.outline;
    let reads_a_head = |&token: &usize| {
        outline.source.has_at(token + 1, ". front (") || outline.source.has_at(token + 1, ". top (")
    };
    let last_read = outline.live_tokens().filter(reads_a_head).last()?;
    let queue = collector.variables.at(last_read)?;
    let is_a_deque = outline.source.has(&format!("{queue} . push_back"));
    let method = if is_a_deque { "pop_front" } else { "pop" };
    if outline.source.has(&format!("{queue} . {method}")) {
        return None;
    }
    let after = outline.place_after(outline.statement_of(last_read)?);
    let line = collector.layout.statement(&format!("{queue}.{method}()"));
    collector.insert(Kind::Pop, after, &[line]);
    Some(())
}

/// -1 at the end of a function: in place of what it returns, or if that was never reached.
fn add_minus_one(collector: &mut Collector) {
    let outline = collector.outline;
    let give_up = [collector.layout.statement("return -1")];
    let far_values = far_values(collector);
    for function in outline
        .live_blocks()
        .filter(|&block| outline.blocks[block].kind == BlockKind::Function)
    {
        let end = outline.end_of(function);
        let Some(last) = outline.statement_before(end) else {
            continue;
        };
        let Some(result) = returned_by(collector, outline.tokens_of(last)) else {
            collector.insert(Kind::MinusOneForNoRoute, end, &give_up);
            continue;
        };
        collector.replace(Kind::MinusOneForNoRoute, result.clone(), "-1");
        minus_one_for_a_missing_entry(collector, result.clone());
        let result = outline.text(result);
        let mut tests = vec![format!("{result} {} 0", outline.syntax.equals)];
        tests.extend(far_values.iter().map(|far| format!("{result} >= {far}")));
        for test in tests {
            let lines = collector.layout.if_then(&test, &give_up);
            collector.insert(Kind::MinusOneForNoRoute, outline.place_before(last), &lines);
        }
    }
}

/// A result such as `rolls[goal]` or `rolls.get(goal)` gets -1 as its default.
fn minus_one_for_a_missing_entry(collector: &mut Collector, result: Tokens) {
    let outline = collector.outline;
    let open = outline.brackets.partner(result.end - 1);
    let map = result.start;
    let is_indexed = open == map + 1 && outline.token(open) == "[";
    let is_asked = open == map + 3 && outline.source.has_at(map + 1, ". get (");
    if is_indexed || is_asked {
        let key = outline.text(open + 1..result.end - 1);
        for template in outline.syntax.entry_or_minus_one {
            let lookup = filled_in(template, outline.token(map), key);
            collector.replace(Kind::MinusOneForNoRoute, result.clone(), &lookup);
        }
    }
}

/// What follows `return`, or in Rust a last value with no semicolon.
fn returned_by(collector: &Collector, statement: Tokens) -> Option<Tokens> {
    let outline = collector.outline;
    let mut value = outline.without_semicolon(statement.clone());
    let is_a_tail = value == statement
        && !outline.syntax.semicolons_are_optional
        && outline.token(value.end - 1) != "}";
    if outline.token(value.start) == "return" {
        value.start += 1;
    } else if !is_a_tail {
        return None;
    }
    collector.is_quotable(value.clone()).then_some(value)
}

/// The values in the file that look as if they stand for "never reached".
fn far_values<'a>(collector: &Collector<'a>) -> Vec<&'a str> {
    const MOST_VALUES: usize = 4;
    let outline = collector.outline;
    let mut values = Vec::new();
    for token in outline
        .live_tokens()
        .filter(|&token| !outline.is_member(token))
    {
        let text = outline.text(outline.operand_from(token));
        let is_large = outline.source.is(token, TokenKind::Number)
            && text.parse().is_ok_and(|value: f64| value >= LEAST_FAR);
        let is_named_so = outline.source.is(token, TokenKind::Name)
            && text.len() < 20
            && holds_one_of(text, outline.syntax.words.far_values);
        if (is_large || is_named_so) && !values.contains(&text) {
            values.push(text);
        }
    }
    values.truncate(MOST_VALUES);
    values
}
