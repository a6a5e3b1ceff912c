//! A statement moved to another place in its function, or copied there.

use super::edit::{Action, Kind};
use super::maker::{Maker, MOST_STATEMENTS_AWAY};
use super::statements::{can_leave, dependent_uses};
use crate::source::{Outline, Place, StatementId};

/// A move past this many statements is near, even if it leaves the outermost loop.
const NEAR: usize = 3;
const MOST_STATEMENTS_AWAY_FOR_A_COPY: usize = 8;

struct Move {
    statement: StatementId,
    to: Place,
    distance: usize,
}

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    let mut moves = Vec::new();
    for statement in code.steps() {
        let needed = needed_variables(maker, statement);
        for &to in &maker.places {
            let distance = distance(code, statement, to);
            if distance <= MOST_STATEMENTS_AWAY && can_stand_at(maker, statement, &needed, to) {
                moves.push(Move {
                    statement,
                    to,
                    distance,
                });
            }
        }
    }
    // Of two moves with the same result, the one that moves less code, and then the one upward.
    moves.sort_by_key(|found| {
        let tokens = code.statements[found.statement].tokens.clone();
        let is_downward = code.position(found.to) > tokens.start;
        (
            found.distance,
            maker.layout.line_numbers(tokens).count(),
            is_downward,
        )
    });
    for found in moves {
        add_move(maker, &found);
        add_copy(maker, &found);
    }
}

/// How many statements start between the statement and the place.
fn distance(code: &Outline, statement: StatementId, place: Place) -> usize {
    let starting_before = |position: usize| {
        code.statements
            .partition_point(|other| other.tokens.start < position)
    };
    let tokens = &code.statements[statement].tokens;
    let position = code.position(place);
    if position <= tokens.start {
        statement - starting_before(position)
    } else {
        starting_before(position).saturating_sub(starting_before(tokens.end))
    }
}

/// The variables that the statement takes from the code around it.
fn needed_variables<'a>(maker: &Maker<'a>, statement: StatementId) -> Vec<&'a str> {
    let here = maker.code.place_before(statement);
    let mut names = maker
        .variables
        .within(maker.code.statements[statement].tokens.clone());
    names.retain(|name| maker.variables.is_known_at(name, here));
    names
}

fn can_stand_at(maker: &Maker, statement: StatementId, needed: &[&str], place: Place) -> bool {
    let code = maker.code;
    let here = code.place_before(statement);
    let is_where_it_is =
        place.block == here.block && (place.index == here.index || place.index == here.index + 1);
    let is_inside_itself = code
        .outward_from(place.block)
        .any(|around| code.blocks[around].owner == Some(statement));
    let would_hide_code = code.is_exit(statement) && code.statement_after(place).is_some();
    let would_lose_its_loop = !code.is_in_a_loop(place.block) && leaves_a_loop(code, statement);
    code.function_of(place.block) == code.function_of(here.block)
        && !(is_where_it_is || is_inside_itself || would_hide_code || would_lose_its_loop)
        && needed
            .iter()
            .all(|name| maker.variables.is_known_at(name, place))
}

/// Whether it holds a `continue` or a `break` of a loop around it.
fn leaves_a_loop(code: &Outline, statement: StatementId) -> bool {
    let statement = &code.statements[statement];
    let own_loop = code.loops_around(statement.block).next();
    statement.tokens.clone().any(|token| {
        matches!(code.token(token), "continue" | "break")
            && code.loops_around(code.block_of(token)).next() == own_loop
    })
}

fn add_move(maker: &mut Maker, found: &Move) {
    let code = maker.code;
    let tokens = code.statements[found.statement].tokens.clone();
    let position = code.position(found.to);
    let still_sees_it = |&token: &usize| {
        let mut around = code.outward_from(code.block_of(token));
        token >= position
            && (code.syntax.is_a_script || around.any(|block| block == found.to.block))
    };
    if !can_leave(maker, found.statement)
        || !dependent_uses(maker, found.statement)
            .iter()
            .all(still_sees_it)
    {
        return;
    }
    let Some(lines) = maker.layout.lines_to_move(tokens.clone()) else {
        return;
    };
    let Some(mut changes) = maker.layout.insertion(found.to, &lines) else {
        return;
    };
    changes.push(maker.layout.taking_out(tokens));
    let outermost_loop = |block| code.loops_around(block).last();
    let from = outermost_loop(code.statements[found.statement].block);
    let is_near =
        found.distance <= NEAR || (from.is_some() && from == outermost_loop(found.to.block));
    let kind = if is_near { Kind::Move } else { Kind::FarMove };
    maker.add(kind, action(maker, found.statement, found.to), changes);
}

/// A move of whole lines to between other lines can be told by their numbers.
pub fn action(maker: &Maker, statement: StatementId, to: Place) -> Action {
    let code = maker.code;
    let tokens = code.statements[statement].tokens.clone();
    let position = code.position(to);
    let neighbour = code.statement_after(to).or(code.statement_before(to));
    let starts_line = |neighbour: StatementId| {
        code.brackets
            .starts_line(code.statements[neighbour].tokens.start)
    };
    // With no line passed, only the indentation changes.
    let passes_a_line = position < tokens.start || position > tokens.end;
    if !maker.layout.has_lines_to_itself(tokens.clone())
        || !neighbour.is_some_and(starts_line)
        || !passes_a_line
    {
        return Action::Other;
    }
    let moved = maker.layout.line_numbers(tokens.clone());
    if position < tokens.start {
        Action::MoveAbove {
            moved,
            line: code.brackets.line_of(position),
        }
    } else {
        Action::MoveBelow {
            moved,
            line: code.brackets.line_of(position - 1),
        }
    }
}

fn add_copy(maker: &mut Maker, found: &Move) {
    let code = maker.code;
    let tokens = code.statements[found.statement].tokens.clone();
    let declares = tokens
        .clone()
        .any(|token| maker.variables.is_declaration(token));
    if found.distance > MOST_STATEMENTS_AWAY_FOR_A_COPY
        || declares
        || maker.has_comment(tokens.clone())
    {
        return;
    }
    if let Some(lines) = maker.layout.lines_of(tokens) {
        maker.insert(Kind::Copy, found.to, &lines);
    }
}
