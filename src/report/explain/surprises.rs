//! The things about a route that make people doubt the answer.

use super::explanation::{jump_of, Explanation};
use crate::problems::Jump;
use crate::report::board::jump_as_object;
use crate::report::locale::{say, Locale};
use crate::solver::board::DIE;
use crate::solver::route::{Roll, Route};
use crate::support::text::count;

/// Of each kind, so that a long game does not bury its reader.
const MOST: usize = 2;

pub fn surprises(explanation: &Explanation<'_>, locale: Locale) -> Vec<String> {
    let rolls = match &explanation.route {
        Route::Shortest(rolls) => rolls,
        Route::Blocked { farthest } => return vec![blockage(explanation, locale, *farthest)],
    };
    let mut found = Vec::from_iter(snake_on_purpose(explanation, locale));
    let on_route = (1..)
        .zip(rolls)
        .filter_map(|(number, roll)| chain_not_taken(explanation, locale, number, roll));
    let off_route = rolls
        .iter()
        .find_map(|roll| tempting_chain(explanation, locale, roll));
    found.extend(on_route.chain(off_route).take(MOST));
    let pairs = (1..).zip(rolls.windows(2));
    let avoided = pairs
        .filter_map(|(number, pair)| jump_avoided(explanation, locale, number, pair[0], pair[1]));
    found.extend(avoided.take(MOST));
    found
}

fn chain_not_taken(
    explanation: &Explanation<'_>,
    locale: Locale,
    number: usize,
    roll: &Roll,
) -> Option<String> {
    let end = jump_of(roll)?.to;
    let nth = ordinal(number, locale);
    let next = jump_as_object(explanation.jump_from(end)?, locale);
    Some(say!(
        locale,
        "Roll {nth} ends on {end} and stops there: a roll takes only one jump, so the {next} is \
         not taken.",
        "{nth} 이동은 {end}번 칸에서 멈춥니다. 한 번에 하나만 타므로 {next} 타지 않습니다."
    ))
}

/// A jump on a square to which a higher roll would otherwise have served at least as well.
fn jump_avoided(
    explanation: &Explanation<'_>,
    locale: Locale,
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
    let nth = ordinal(number, locale);
    let die = roll.die();
    let square = jump.from;
    let higher_die = square - roll.from;
    // In Korean, the words for 3 and 6 end in a consonant.
    let particle = if matches!(higher_die, 3 | 6) {
        "이"
    } else {
        "가"
    };
    let jump = jump_as_object(jump, locale);
    Some(say!(locale,
        "Roll {nth} is a {die}, not a {higher_die}: landing on {square} would force the {jump}.",
        "{nth} 주사위는 {higher_die}{particle} 아니라 {die}입니다. {square}번 칸을 밟으면 {jump} 타야 하기 때문입니다."))
}

/// Korean spells out the first few, and English gives the plain number.
fn ordinal(number: usize, locale: Locale) -> String {
    let spelled = ["첫", "두", "세", "네", "다섯"].get(number - 1);
    match spelled {
        Some(word) if locale == Locale::Korean => format!("{word} 번째"),
        _ => say!(locale, "{number}", "{number}번째"),
    }
}

fn snake_on_purpose(explanation: &Explanation<'_>, locale: Locale) -> Option<String> {
    let snake = explanation
        .route
        .rolls()
        .iter()
        .filter_map(jump_of)
        .find(|jump| jump.is_snake())?;
    let otherwise = match usize::try_from(explanation.answer_without_snakes?) {
        Ok(number) => {
            let rolls = count(number, "roll");
            say!(locale, "the game takes {rolls}", "{number}회 굴려야 합니다")
        }
        Err(_) => say!(
            locale,
            "the last square is out of reach",
            "마지막 칸에 갈 수 없습니다"
        ),
    };
    let snake = jump_as_object(snake, locale);
    Some(say!(
        locale,
        "The {snake} is taken on purpose: without any snake, {otherwise}.",
        "{snake} 일부러 탑니다. 뱀을 타지 않으면 {otherwise}."
    ))
}

/// Two jumps, in reach of the route, that would gain ground if they could be taken in one roll.
fn tempting_chain(explanation: &Explanation<'_>, locale: Locale, roll: &Roll) -> Option<String> {
    let landings = explanation.puzzle.landings(roll.from);
    landings
        .filter(|&landed| landed != roll.landed)
        .find_map(|landed| {
            let first = explanation.jump_from(landed)?;
            let second = explanation
                .jump_from(first.to)
                .filter(|second| second.to > roll.to.max(first.to))?;
            let stop = first.to;
            let [first, second] = [first, second].map(|jump| jump_as_object(jump, locale));
            Some(say!(
                locale,
                "The {first} would stop on {stop}: a roll takes only one jump, so the {second} \
                 cannot follow it.",
                "{first} 타면 {stop}번 칸에서 멈춥니다. 한 번에 하나만 타므로 {second} 이어서 탈 수 없습니다."
            ))
        })
}

fn blockage(explanation: &Explanation<'_>, locale: Locale, farthest: usize) -> String {
    let landings = explanation.puzzle.landings(farthest);
    let snakes = landings.filter_map(|square| explanation.jump_from(square));
    let snakes: Vec<String> = snakes
        .map(|Jump { from, to }| format!("{from} -> {to}"))
        .collect();
    let snakes = snakes.join(", ");
    say!(locale,
        "The farthest square one can stand on is {farthest}. Every roll from there lands on a \
         snake ({snakes}), and no ladder in reach leads past it.",
        "멈출 수 있는 가장 먼 칸은 {farthest}번입니다. 거기서는 무엇이 나와도 뱀({snakes})을 밟고, \
         그 너머로 가는 사다리에도 닿을 수 없습니다.")
}
