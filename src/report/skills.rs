//! What a program can do and what it cannot yet, as the boards of the skills have shown.

use super::locale::{say, Locale, Phrase};
use super::page::{Need, Page};
use crate::assess::Counterexample;
use crate::generate::{Skill, BOARDS_FOR_A_SKILL};
use crate::stress::{Lack, Oddity, Skills};
use crate::support::text::wrap;

pub fn add_skills(page: &mut Page, found: &Counterexample, locale: Locale) {
    let Some(skills) = &found.diagnosis.skills else {
        return;
    };
    page.gap();
    let mut sentences = Vec::from_iter(what_it_has(&skills.had, locale));
    for &(skill, lack) in &skills.lacking {
        sentences.push(how_it_fails(skill, lack, locale));
        sentences.extend(rule_for(skill).map(|rule| rule.text(locale).into()));
    }
    if found.needs_advice_first() && found.diagnosis.has_named("one-pass-dp") {
        sentences.push(say!(
            locale,
            "A table that is filled in one pass cannot follow a snake back.",
            "DP 배열을 한 번만 훑으면 뱀을 타고 되돌아가는 경로를 반영할 수 없습니다."
        ));
    }
    sentences.extend(what_is_left(skills, locale));
    if found.lacks_a_queue {
        sentences.push(say!(
            locale,
            "A search that is breadth first reaches each square by the fewest rolls.",
            "너비 우선 탐색(BFS)은 모든 칸에 가장 적은 횟수로 먼저 도착합니다."
        ));
    }
    page.add(Need::Always, wrap(&sentences.join(" "), ""));
}

fn what_it_has(had: &[Skill], locale: Locale) -> Option<String> {
    if had == Skill::ALL {
        let all = Skill::ALL.len() * BOARDS_FOR_A_SKILL;
        return Some(say!(
            locale,
            "It is right on all {all} of our simple boards.",
            "간단한 보드 {all}개는 모두 맞힙니다."
        ));
    }
    let had = Vec::from_iter(had.iter().map(|&skill| boards_of(skill).text(locale)));
    let (last, others) = had.split_last()?;
    let others: String = others.iter().map(|other| format!("{other}, ")).collect();
    let and = if others.is_empty() { "" } else { "and " };
    Some(say!(
        locale,
        "It is right on our simple boards {others}{and}{last}.",
        "간단한 보드 중 {others}{last}는 맞힙니다."
    ))
}

fn how_it_fails(skill: Skill, lack: Lack, locale: Locale) -> String {
    let all = BOARDS_FOR_A_SKILL;
    let boards = boards_of(skill).text(locale);
    match lack {
        Lack::WrongOn(BOARDS_FOR_A_SKILL) => say!(
            locale,
            "It is wrong on all {all} boards {boards}.",
            "{boards}는 {all}개 모두 틀립니다."
        ),
        Lack::WrongOn(wrong) => say!(
            locale,
            "It is wrong on {wrong} of {all} boards {boards}.",
            "{boards}는 {all}개 중 {wrong}개를 틀립니다."
        ),
        Lack::Crashes => say!(
            locale,
            "It crashes on a board {boards}.",
            "{boards}에서 런타임 에러가 납니다."
        ),
        Lack::Hangs => say!(
            locale,
            "It hangs, or is very slow, on a board {boards}.",
            "{boards}에서 끝나지 않거나 매우 느립니다."
        ),
    }
}

pub fn boards_of(skill: Skill) -> Phrase {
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

/// The boards that a solution fails, in the few words that fit a folder's table.
pub fn name_in_a_table(skill: Skill) -> Phrase {
    match skill {
        Skill::WalkAPlainBoard => Phrase("fails: plain walk", "실패: 그냥 걷기"),
        Skill::TakeALadder => Phrase("fails: take a ladder", "실패: 사다리 타기"),
        Skill::StepRoundASnake => Phrase("fails: avoid a snake", "실패: 뱀 피하기"),
        Skill::PassUpALadder => Phrase("fails: skip a ladder", "실패: 사다리 지나치기"),
        Skill::TakeASnake => Phrase("fails: take a snake", "실패: 뱀 타기"),
    }
}

/// The rule of the game that makes these boards hard.
fn rule_for(skill: Skill) -> Option<Phrase> {
    Some(match skill {
        Skill::WalkAPlainBoard | Skill::TakeALadder => return None,
        Skill::StepRoundASnake => Phrase(
            "A snake must be taken by a roll that lands on it.",
            "뱀이 있는 칸에 도착하면 반드시 뱀을 타야 합니다.",
        ),
        Skill::PassUpALadder => Phrase(
            "The roll that looks best can lead past a better ladder.",
            "당장 좋아 보이는 눈이 더 좋은 사다리를 지나치기도 합니다.",
        ),
        Skill::TakeASnake => Phrase(
            "Such a route goes back to squares that were left behind.",
            "그런 경로는 이미 지나친 칸으로 되돌아갑니다.",
        ),
    })
}

fn what_is_left(skills: &Skills, locale: Locale) -> Option<String> {
    let sentence = match skills.oddity {
        Some(Oddity::NoRoute) => Phrase(
            "On the failing board, the last square cannot be reached.",
            "반례에서는 마지막 칸에 도착할 수 없습니다.",
        ),
        Some(Oddity::JumpOntoItself) => Phrase(
            "The failing board has a jump that ends on its own square.",
            "반례에는 제자리로 돌아오는 뱀이나 사다리가 있습니다.",
        ),
        Some(Oddity::JumpOntoAnother) => Phrase(
            "The failing board has a jump that ends on another's start.",
            "반례에는 다른 뱀이나 사다리의 시작 칸에서 끝나는 것이 있습니다.",
        ),
        None if skills.lacking.is_empty() => Phrase(
            "So look at what else the failing board has.",
            "반례에 그 밖의 어떤 특징이 있는지 살펴보세요.",
        ),
        None => return None,
    };
    Some(sentence.text(locale).into())
}
