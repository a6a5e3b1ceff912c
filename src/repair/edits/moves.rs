//! A statement moved to another place in its function.

use super::collector::{Collector, MOST_STATEMENTS_AWAY};
use super::edit::{Edit, Kind};
use super::statements::{can_leave, dependent_uses};
use crate::source::{BlockId, BlockKind, Outline, Place, StatementId, Tokens};

/// A move past this many statements is near, even if it leaves the outermost loop.
const NEAR: usize = 3;

struct Move {
    statement: StatementId,
    to: Place,
    distance: usize,
}

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let variables = collector.variables;
    let mut moves = Vec::new();
    for statement in outline.actions() {
        // These are the variables that the statement takes from the code around it.
        let mut needed = variables.within(outline.tokens_of(statement));
        needed.retain(|name| variables.is_known_at(name, outline.place_before(statement)));
        for &to in &collector.places {
            let distance = distance(outline, statement, to);
            if distance <= MOST_STATEMENTS_AWAY && can_stand_at(collector, statement, &needed, to) {
                moves.push(Move {
                    statement,
                    to,
                    distance,
                });
            }
        }
    }
    // Two statements can change places by a move of either, and both moves disturb as many. Of
    // those, the one that moves less code comes first, and then the one upward.
    moves.sort_by_key(|found| {
        let tokens = outline.tokens_of(found.statement);
        let is_downward = outline.position(found.to) > tokens.start;
        let disturbed = found.distance + statements_in(outline, tokens.clone());
        (
            disturbed,
            collector.layout.line_numbers(tokens).count(),
            is_downward,
        )
    });
    for found in moves {
        add_move(collector, &found);
    }
}

/// How many statements start between the statement and the place.
fn distance(outline: &Outline, statement: StatementId, place: Place) -> usize {
    let tokens = &outline.statements[statement].tokens;
    let position = outline.position(place);
    if position <= tokens.start {
        statements_in(outline, position..tokens.start)
    } else {
        statements_in(outline, tokens.end..position)
    }
}

/// How many start among these tokens, at any depth.
fn statements_in(outline: &Outline, tokens: Tokens) -> usize {
    let starting_before = |position: usize| {
        outline
            .statements
            .partition_point(|other| other.tokens.start < position)
    };
    starting_before(tokens.end).saturating_sub(starting_before(tokens.start))
}

fn can_stand_at(
    collector: &Collector,
    statement: StatementId,
    needed: &[&str],
    place: Place,
) -> bool {
    let outline = collector.outline;
    let here = outline.place_before(statement);
    let is_where_it_is =
        place.block == here.block && (place.index == here.index || place.index == here.index + 1);
    let is_inside_itself = outline
        .outward_from(place.block)
        .any(|around| outline.blocks[around].owner == Some(statement));
    let would_hide_code = outline.is_exit(statement) && outline.statement_after(place).is_some();
    let would_lose_its_loop =
        !outline.is_in_a_loop(place.block) && leaves_a_loop(outline, statement);
    outline.function_of(place.block) == outline.function_of(here.block)
        && !(is_where_it_is || is_inside_itself || would_hide_code || would_lose_its_loop)
        && !leaves_its_counter(collector, statement, needed, place)
        && needed
            .iter()
            .all(|name| collector.variables.is_known_at(name, place))
}

/// Python keeps a loop's variable after the loop, but no code that is right depends on that.
fn leaves_its_counter(
    collector: &Collector,
    statement: StatementId,
    needed: &[&str],
    place: Place,
) -> bool {
    let outline = collector.outline;
    let around = outline.loops_around(outline.statements[statement].block);
    let left = around.filter(|&old| !outline.loops_around(place.block).any(|new| new == old));
    let mut headers = left.flat_map(|block| outline.blocks[block].header.clone());
    headers.any(|token| {
        collector.variables.is_declaration(token) && needed.contains(&outline.token(token))
    })
}

/// Whether it holds a `continue` or a `break` of a loop around it.
fn leaves_a_loop(outline: &Outline, statement: StatementId) -> bool {
    let statement = &outline.statements[statement];
    let own_loop = outline.loops_around(statement.block).next();
    statement.tokens.clone().any(|token| {
        matches!(outline.token(token), "continue" | "break")
            && outline.loops_around(outline.block_of(token)).next() == own_loop
    })
}

fn add_move(collector: &mut Collector, found: &Move) {
    let outline = collector.outline;
    let position = outline.position(found.to);
    let still_sees_it = |&token: &usize| {
        let mut around = outline.outward_from(outline.block_of(token));
        token >= position
            && (outline.syntax.is_a_script || around.any(|block| block == found.to.block))
    };
    if !can_leave(collector, found.statement)
        || !dependent_uses(collector, found.statement)
            .iter()
            .all(still_sees_it)
    {
        return;
    }
    let outermost_loop = |block| outline.loops_around(block).last();
    let from = outline.statements[found.statement].block;
    let stays_in_its_loop =
        outermost_loop(from).is_some() && outermost_loop(from) == outermost_loop(found.to.block);
    // A repair seldom puts one loop inside another, and repeating a loop is plainer.
    let is_a_loop = |&body: &BlockId| outline.blocks[body].kind == BlockKind::Loop;
    let nests_a_loop = outline.statements[found.statement]
        .bodies
        .iter()
        .any(is_a_loop)
        && outline.loops_around(found.to.block).count() > outline.loops_around(from).count();
    let is_near = (found.distance <= NEAR || stays_in_its_loop) && !nests_a_loop;
    if is_near {
        collector.keep(moved(collector, Kind::Move, found.statement, found.to));
    }
}

pub fn moved(collector: &Collector, kind: Kind, statement: StatementId, to: Place) -> Option<Edit> {
    let layout = &collector.layout;
    let tokens = collector.outline.tokens_of(statement);
    let mut changes = layout.insertion(to, &layout.lines_to_move(tokens.clone())?)?;
    changes.push(layout.taking_out(tokens));
    collector.edit_of(kind, changes)
}
