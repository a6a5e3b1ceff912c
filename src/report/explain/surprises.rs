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
    let numbered = || (1..).zip(rolls);
    let mut found = Vec::from_iter(snake_on_purpose(explanation));
    let on_route = numbered().filter_map(|(number, roll)| {
        let next = explanation.jump_from(jump_of(roll)?.to)?;
        Some(format!(
            "Roll {number} ends on {} and stops there: one jump a roll, so the {} is not taken.",
            roll.to, next
        ))
    });
    let off_route = rolls
        .iter()
        .find_map(|roll| tempting_chain(explanation, roll));
    found.extend(on_route.chain(off_route).take(MOST));
    let avoided = numbered()
        .zip(rolls.iter().skip(1))
        .filter_map(|((number, roll), next)| {
            // Had it been a plain square, a higher roll would have served at least as well.
            let higher = roll.landed + 1..next.landed.min(roll.from + DIE + 1);
            let jump = higher
                .rev()
                .find_map(|square| explanation.jump_from(square))
                .filter(|_| jump_of(roll).is_none())?;
            let die = roll.die();
            let better = jump.from - roll.from;
            Some(format!(
                "Roll {number} is a {die}, not a {better}: landing on {} would force the {}.",
                jump.from, jump
            ))
        });
    found.extend(avoided.take(MOST));
    found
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
                "The {} would stop on {}: one jump a roll, so the {} cannot follow it.",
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
