//! What is said of a program that no edit and no name explains: its skills, and a wrong method.

use super::locale::{say, Locale, Phrase};
use crate::assess::Counterexample;
use crate::generate::{Skill, BOARDS_FOR_A_SKILL};
use crate::source::Method;
use crate::stress::Skills;

/// Names the skills before the first that is lacking. `None` if that is the very first.
pub fn skills_that_it_has(skills: Skills, locale: Locale) -> Option<String> {
    let lacking = skills.first_lacking();
    let had = Skill::ALL
        .into_iter()
        .take_while(|&skill| Some(skill) != lacking);
    let had: Vec<&str> = had.map(|skill| boards_of(skill).text(locale)).collect();
    let (last, others) = had.split_last()?;
    let others: String = others.iter().map(|other| format!("{other}, ")).collect();
    let and = if others.is_empty() { "" } else { "and " };
    Some(say!(
        locale,
        "It is right on our simple boards {others}{and}{last}.",
        "간단한 보드 중 {others}{last}는 맞힙니다."
    ))
}

pub fn skills_that_it_lacks(skills: Skills, locale: Locale) -> String {
    let Some(first) = skills.first_lacking() else {
        return say!(
            locale,
            "So look at what else the failing board has.",
            "반례에 그 밖의 어떤 특징이 있는지 살펴보세요."
        );
    };
    let mut sentences = vec![how_often_wrong(skills, first, locale)];
    // A rare slip in an early skill must not hide a later one that is missing altogether.
    let mostly_lacking = Skill::ALL
        .into_iter()
        .find(|&skill| skills.mostly_lacks(skill));
    let later = mostly_lacking.filter(|&skill| skill != first);
    sentences.extend(later.map(|skill| how_often_wrong(skills, skill, locale)));
    sentences.join(" ")
}

fn how_often_wrong(skills: Skills, skill: Skill, locale: Locale) -> String {
    let all = BOARDS_FOR_A_SKILL;
    let boards = boards_of(skill).text(locale);
    match skills.wrong_boards(skill) {
        BOARDS_FOR_A_SKILL => say!(
            locale,
            "It is wrong on all {all} boards {boards}.",
            "{boards}는 {all}개 모두 틀립니다."
        ),
        wrong => say!(
            locale,
            "It is wrong on {wrong} of {all} boards {boards}.",
            "{boards}는 {all}개 중 {wrong}개를 틀립니다."
        ),
    }
}

fn boards_of(skill: Skill) -> Phrase {
    match skill {
        Skill::WalkAPlainBoard => Phrase("where no jump matters", "뱀과 사다리가 상관없는 보드"),
        Skill::TakeALadder => Phrase("where a ladder helps", "사다리를 타야 하는 보드"),
        Skill::StepRoundASnake => Phrase("where a snake is in the way", "뱀을 피해야 하는 보드"),
        Skill::PassUpALadder => Phrase(
            "where the best route passes up a ladder",
            "사다리 하나를 지나쳐야 하는 보드",
        ),
        Skill::TakeASnake => Phrase(
            "where the best route takes a snake on purpose",
            "일부러 뱀을 타야 하는 보드",
        ),
    }
}

/// `None` unless the skills and the source agree that the method is wrong.
pub fn wrong_method(found: &Counterexample, locale: Locale) -> Option<String> {
    let insight = found
        .insight
        .as_ref()
        .filter(|insight| insight.has_a_wrong_method)?;
    let why = match insight.method {
        Method::OnePass => locale.pick(
            "A table that is filled in one pass cannot follow a snake back to squares that it has left",
            "DP 배열을 한 번만 훑으면, 뱀을 타고 이미 지나온 칸으로 돌아가는 경로를 반영할 수 없습니다"),
        Method::Memo => locale.pick(
            "A recursion that works out each square from the ones ahead cannot follow a snake back, since that leads in a circle",
            "앞쪽 칸의 답으로 지금 칸의 답을 구하는 재귀는, 뱀을 따라 뒤로 가면 순환이 생겨서 그 경로를 다룰 수 없습니다"),
        Method::Greedy => locale.pick(
            "A greedy walk follows one roll at a time, and the roll that looks best can pass a better ladder",
            "그리디는 매번 눈 하나만 따라가는데, 당장 좋아 보이는 눈이 더 좋은 사다리를 지나치기도 합니다"),
        Method::FirstRoute => locale.pick(
            "A depth-first search with marks keeps the first route to each square, which need not be the shortest",
            "방문 처리를 하는 DFS는 각 칸에 처음 도착한 경로만 남기는데, 그 경로가 최단이라는 보장이 없습니다"),
        Method::Queue | Method::OtherRecursion | Method::Unknown => return None,
    };
    let named = found.diagnosis.mistakes.iter();
    let of_the_method = named.filter(|mistake| mistake.can_come_from_the_method());
    let names = Vec::from_iter(of_the_method.map(|mistake| mistake.name));
    let name = if names.is_empty() {
        String::new()
    } else {
        format!(" ({})", names.join(", "))
    };
    Some(say!(
        locale,
        "The method is wrong. {why}{name}. Search breadth first: that reaches every square by the fewest rolls.",
        "접근 방법이 틀렸습니다. {why}{name}. BFS로 푸세요. BFS는 모든 칸에 가장 적은 횟수로 먼저 도착합니다."
    ))
}
