//! The things about a route that make people doubt the answer.

use super::explanation::{jump_of, Explanation};
use crate::problems::Jump;
use crate::solver::board::DIE;
use crate::solver::route::{Roll, Route};
use crate::support::text::count;

/// Of each kind, so that a long game does not bury its reader.
const MOST: usize = 2;

pub fn surprises(explanation: &Explanation<'_>) -> Vec<String> {
    let rolls = match &explanation.route {
        Route::Shortest(rolls) => rolls,
        Route::Blocked { farthest } => return vec![blockage(explanation, *farthest)],
    };
    let mut found = Vec::from_iter(snake_on_purpose(explanation));
    let on_route = (1..)
        .zip(rolls)
        .filter_map(|(number, roll)| chain_not_taken(explanation, number, roll));
    let off_route = rolls
        .iter()
        .find_map(|roll| tempting_chain(explanation, roll));
    found.extend(on_route.chain(off_route).take(MOST));
    let pairs = (1..).zip(rolls.windows(2));
    let avoided =
        pairs.filter_map(|(number, pair)| jump_avoided(explanation, number, pair[0], pair[1]));
    found.extend(avoided.take(MOST));
    found
}

fn chain_not_taken(explanation: &Explanation<'_>, number: usize, roll: &Roll) -> Option<String> {
    let end = jump_of(roll)?.to;
    let next = explanation.jump_from(end)?;
    Some(format!(
        "Roll {number} ends on {end} and stops there: a roll takes only one jump, so the {next} is not taken."
    ))
}

/// A jump on a square to which a higher roll would otherwise have served at least as well.
fn jump_avoided(
    explanation: &Explanation<'_>,
    number: usize,
    roll: Roll,
    next: Roll,
) -> Option<String> {
    if jump_of(&roll).is_some() {
        return None;
    }
    let higher = roll.landed + 1..next.landed.min(roll.from + DIE + 1);
    let jump = higher
        .rev()
        .find_map(|square| explanation.jump_from(square))?;
    let die = roll.die();
    let square = jump.from;
    let higher_die = square - roll.from;
    Some(format!(
        "Roll {number} is a {die}, not a {higher_die}: landing on {square} would force the {jump}."
    ))
}

fn snake_on_purpose(explanation: &Explanation<'_>) -> Option<String> {
    let snake = explanation
        .route
        .rolls()
        .iter()
        .filter_map(jump_of)
        .find(|jump| jump.is_snake())?;
    let otherwise = match usize::try_from(explanation.answer_without_snakes?) {
        Ok(rolls) => format!("the game takes {}", count(rolls, "roll")),
        Err(_) => "the last square is out of reach".into(),
    };
    Some(format!(
        "The {snake} is taken on purpose: without any snake, {otherwise}."
    ))
}

/// Two jumps, in reach of the route, that would gain ground if they could be taken in one roll.
fn tempting_chain(explanation: &Explanation<'_>, roll: &Roll) -> Option<String> {
    let landings = explanation.puzzle.landings(roll.from);
    landings
        .filter(|&landed| landed != roll.landed)
        .find_map(|landed| {
            let first = explanation.jump_from(landed)?;
            let second = explanation
                .jump_from(first.to)
                .filter(|second| second.to > roll.to.max(first.to))?;
            Some(format!(
                "The {} would stop on {}: a roll takes only one jump, so the {} cannot follow it.",
                first, first.to, second
            ))
        })
}

fn blockage(explanation: &Explanation<'_>, farthest: usize) -> String {
    let landings = explanation.puzzle.landings(farthest);
    let snakes = landings.filter_map(|square| explanation.jump_from(square));
    let snakes: Vec<String> = snakes
        .map(|Jump { from, to }| format!("{from} -> {to}"))
        .collect();
    format!(
        "The farthest square one can stand on is {farthest}. Every roll from there lands on a \
         snake ({}), and no ladder in reach leads past it.",
        snakes.join(", ")
    )
}
