//! An explanation as text.

use super::drawing::{draw, rolls_table};
use super::explanation::{jump_of, Explanation};
use super::surprises::surprises;
use super::svg::MAX_SVG_SIDE;
use crate::mistakes::FalseRoute;
use crate::report::board::kind_of;
use crate::report::locale::{say, Locale};
use crate::report::style::{Colour, Style};
use crate::solver::route::{Roll, Route};
use crate::support::text::wrap;

/// A longer route is cut in the middle.
const MOST_ROLLS: usize = 30;
const MOST_ROLLS_IN_SHORT: usize = 19;

/// Shows each roll with its number, or the first and last few with `gap(how_many)` between.
fn cut_in_the_middle(
    rolls: &[Roll],
    most: usize,
    show: impl Fn(usize, &Roll) -> String,
    gap: impl Fn(usize) -> String,
) -> String {
    let part = |start: usize, end: usize| {
        (start..end)
            .map(|index| show(index + 1, &rolls[index]))
            .collect::<String>()
    };
    let all = rolls.len();
    let kept = most / 3;
    if all <= most {
        return part(0, all);
    }
    part(0, kept) + &gap(all - 2 * kept) + &part(all - kept, all)
}

/// The board, the rolls to each square, the route with what is surprising in it, and last, where
/// it cannot scroll away, the answer.
pub fn full(explanation: &Explanation<'_>, style: Style) -> String {
    let locale = style.locale;
    let rolls = explanation.route.rolls();
    let side = explanation.puzzle.side;
    let digits = rolls.len().to_string().len();
    let width = explanation.puzzle.last().to_string().len();
    let show = |number: usize, roll: &Roll| {
        let jump = jump_of(roll).map_or(String::new(), |jump| {
            let kind = kind_of(jump, locale);
            let to = jump.to;
            say!(locale, ", {kind} to {to}", ", {kind} 타고 {to}번 칸")
        });
        let Roll { from, landed, .. } = roll;
        let die = roll.die();
        say!(
            locale,
            "  {number:>digits$}. from {from:>width$}, roll {die}, land on {landed}{jump}\n",
            "  {number:>digits$}. {from:>width$}번 칸에서 주사위 {die}, {landed}번 칸 도착{jump}\n"
        )
    };
    let route = cut_in_the_middle(rolls, MOST_ROLLS, show, |hidden| {
        say!(
            locale,
            "  ... {hidden} more rolls; --json gives them all ...\n",
            "  ... {hidden}회 생략, 전체는 --json ...\n"
        )
    });
    let notes = surprises(explanation, locale)
        .iter()
        .map(|note| wrap(&format!("* {note}"), "  ") + "\n")
        .collect();
    let board = draw(explanation, style).unwrap_or_else(|| {
        let pointer = if side <= MAX_SVG_SIDE {
            locale.pick("; --svg gives a picture", ". --svg로 그림을 볼 수 있습니다")
        } else {
            ""
        };
        say!(
            locale,
            "A {side} x {side} board is too wide to draw here{pointer}.\n",
            "{side} x {side} 보드는 너무 넓어서 그릴 수 없습니다{pointer}.\n"
        )
    });
    let answer = style.paint(&explanation.headline(locale), Colour::Blue) + "\n";
    let sections = [
        board,
        rolls_table(explanation, locale),
        route,
        notes,
        answer,
    ];
    sections
        .into_iter()
        .filter(|section| !section.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// The route in a line or two, if there is one.
pub fn route_in_short(explanation: &Explanation<'_>, locale: Locale) -> Option<String> {
    let Route::Shortest(rolls) = &explanation.route else {
        return None;
    };
    let show = |_, roll: &Roll| format!(" -> {}", landing(roll, locale));
    let gap = |hidden| {
        say!(
            locale,
            " -> ... {hidden} more rolls ...",
            " -> ... {hidden}회 생략 ..."
        )
    };
    Some(format!(
        "1{}",
        cut_in_the_middle(rolls, MOST_ROLLS_IN_SHORT, show, gap)
    ))
}

/// With the forbidden stop in square brackets. A long route is shown only around that stop.
pub fn marked_route(route: &FalseRoute, locale: Locale) -> String {
    const STOPS_ON_EACH_SIDE: usize = 4;
    let mut stops = vec![route.start.to_string()];
    stops.extend(route.rolls.iter().map(|roll| landing(roll, locale)));
    stops[route.forbidden] = format!("[{}]", stops[route.forbidden]);
    for (index, stop) in stops.iter_mut().enumerate() {
        if index.abs_diff(route.forbidden) > STOPS_ON_EACH_SIDE {
            *stop = "...".into();
        }
    }
    stops.dedup();
    stops.join(" -> ")
}

/// "13 (ladder to 99)", or just the square.
fn landing(roll: &Roll, locale: Locale) -> String {
    let Roll { landed, to, .. } = roll;
    match jump_of(roll).map(|jump| kind_of(jump, locale)) {
        Some(kind) => say!(
            locale,
            "{landed} ({kind} to {to})",
            "{landed} ({kind} 타고 {to})"
        ),
        None => landed.to_string(),
    }
}

pub fn chief_surprise(explanation: &Explanation<'_>, locale: Locale) -> Option<String> {
    surprises(explanation, locale).into_iter().next()
}
