//! The rules that a board or a route breaks, in words.

use super::board::jump_as_object;
use super::locale::{say, Locale};
use crate::mistakes::BrokenRule;
use crate::problems::{Jump, Violation};
use std::ops::RangeInclusive;

pub fn violation(violation: Violation, locale: Locale) -> String {
    let beside_limit = |fact: String, judge: &str, range: &RangeInclusive<usize>| {
        let least = range.start();
        let most = range.end();
        say!(
            locale,
            "{fact}; {judge} gives {least} to {most}",
            "{fact}, {judge}의 범위는 {least}~{most}입니다"
        )
    };
    match violation {
        Violation::Side(rules, side) => {
            let fact = say!(locale, "n is {side}", "n = {side}인데");
            beside_limit(fact, rules.judge, &rules.sides)
        }
        Violation::LadderCount(rules, count) => {
            let fact = say!(
                locale,
                "there are {count} ladders",
                "사다리가 {count}개인데"
            );
            beside_limit(fact, rules.judge, &rules.jumps_of_a_kind)
        }
        Violation::SnakeCount(rules, count) => {
            let fact = say!(locale, "there are {count} snakes", "뱀이 {count}개인데");
            beside_limit(fact, rules.judge, &rules.jumps_of_a_kind)
        }
        Violation::LadderNotUp(Jump { from, to }) => say!(
            locale,
            "the ladder {from} -> {to} does not go up",
            "사다리({from} -> {to})가 위로 가지 않습니다"
        ),
        Violation::SnakeNotDown(Jump { from, to }) => say!(
            locale,
            "the snake {from} -> {to} does not go down",
            "뱀({from} -> {to})이 아래로 가지 않습니다"
        ),
        Violation::StartOnCorner(Jump { from, to }) => say!(
            locale,
            "the jump {from} -> {to} starts on the first or last square",
            "{from} -> {to} 이동이 첫 칸이나 마지막 칸에서 시작합니다"
        ),
        Violation::EndOnCorner {
            jump: Jump { from, to },
            last,
        } => {
            let highest = last - 1;
            say!(
                locale,
                "the jump {from} -> {to} has an end outside 2..{highest}",
                "{from} -> {to} 이동의 한쪽 끝이 2~{highest}번 칸을 벗어납니다"
            )
        }
        Violation::SharedSquare(square) => say!(
            locale,
            "square {square} is used by more than one end; all ends must differ",
            "{square}번 칸에 뱀이나 사다리의 끝이 둘 이상 겹칩니다. 모든 끝은 서로 다른 칸이어야 합니다"
        ),
        Violation::Unreachable { last } => say!(
            locale,
            "square {last} cannot be reached",
            "{last}번 칸에 도착할 수 없습니다"
        ),
    }
}

pub fn broken_rule(rule: &BrokenRule, locale: Locale) -> String {
    match *rule {
        BrokenRule::StartsElsewhere => say!(
            locale,
            "the game starts on square 1",
            "게임은 1번 칸에서 시작합니다"
        ),
        BrokenRule::NoSuchFace(face) => say!(
            locale,
            "a die has no {face}",
            "주사위에 {face} 눈은 없습니다"
        ),
        BrokenRule::SkipsJump(jump) => {
            let jump = jump_as_object(jump, locale);
            say!(
                locale,
                "the {jump} must be taken",
                "{jump} 반드시 타야 합니다"
            )
        }
        BrokenRule::EndsJumpElsewhere(Jump { from, to }) => say!(
            locale,
            "a roll that lands on {from} ends on {to}",
            "{from}번 칸을 밟으면 {to}번 칸에서 멈춥니다"
        ),
        BrokenRule::NoJumpOn(square) => say!(
            locale,
            "no ladder or snake starts on {square}",
            "{square}번 칸에서 시작하는 뱀이나 사다리는 없습니다"
        ),
        BrokenRule::StopsShortOf(last) => say!(
            locale,
            "the game ends only on {last}",
            "{last}번 칸에 도착해야 끝납니다"
        ),
    }
}
