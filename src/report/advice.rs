//! Guesses at a failure's cause. They are shown only where there is no verified edit.

use super::diagnosis::form_of_output;
use super::locale::{Locale, Phrase};
use super::method::{skills_that_it_has, skills_that_it_lacks, wrong_method};
use super::mistakes::{words_for, Cause, Fits};
use super::page::{Need, Page};
use crate::assess::{Assessment, Counterexample};
use crate::judge::Verdict;
use crate::mistakes::CONSTANT_OUTPUT;
use crate::process::Ending;
use crate::support::text::wrap;

const MOST_CAUSES: usize = 3;
/// The most frequent in real solutions comes first.
const OF_EXHAUSTION: &[Cause] = &[
    (
        Fits::Recursion,
        Phrase(
            "A recursive search tries too many routes. Search breadth first, with a queue.",
            "재귀 탐색이 경로를 너무 많이 시도합니다. 큐를 써서 BFS로 푸세요.",
        ),
    ),
    (
        Fits::Queue,
        Phrase(
            "The square landed on is tested, but the jump's end is used. Jump, then test.",
            "방문 검사는 밟은 칸에 하고, 큐에는 이동한 칸을 넣습니다. 이동한 뒤 검사하세요.",
        ),
    ),
    (
        Fits::Any,
        Phrase(
            "Squares are visited again: marks are missing, made too late, or taken back.",
            "같은 칸을 또 방문합니다. 방문 처리가 없거나, 늦거나, 도로 취소됩니다.",
        ),
    ),
    (
        Fits::Word(&["<=", ">="]),
        Phrase(
            "A square is visited again with the same number of rolls: check < against <=.",
            "횟수가 같아도 다시 방문합니다. <를 쓸 곳에 <=를 썼는지 확인하세요.",
        ),
    ),
];
const OF_A_LONG_ROUTE: &[Cause] = &[(
    Fits::FirstRoute,
    Phrase(
        "Recursion goes depth first, so a mark or a memo can hide a shorter route.",
        "재귀는 깊이 우선이라, 방문 처리나 메모이제이션이 더 짧은 경로를 막습니다.",
    ),
)];

pub fn add_guesses(
    page: &mut Page,
    assessment: &Assessment,
    found: &Counterexample,
    locale: Locale,
) {
    let why_it_is_wrong = wrong_method(found, locale);
    let has_nothing_better = found.diagnosis.mistakes.is_empty() || why_it_is_wrong.is_some();
    if let Some(skills) = found.diagnosis.skills.filter(|_| has_nothing_better) {
        page.gap();
        let had = skills_that_it_has(skills, locale);
        let need = if why_it_is_wrong.is_some() {
            Need::Extra
        } else {
            Need::Always
        };
        page.add_some(need, had.map(|had| wrap(&had, "")));
        page.add(
            Need::Always,
            wrap(&skills_that_it_lacks(skills, locale), ""),
        );
    }
    if let Some(why) = why_it_is_wrong {
        page.gap();
        return page.add(Need::Always, wrap(&why, ""));
    }
    let has_other_text = form_of_output(assessment, found, locale).is_some();
    let mut causes = likely_causes(found, has_other_text);
    causes.truncate(MOST_CAUSES);
    match causes.len() {
        0 => {}
        1 => page.add(Need::Always, locale.pick("Likely cause:", "의심되는 원인:")),
        _ => page.add(
            Need::Always,
            locale.pick("Likely causes:", "의심되는 원인:"),
        ),
    }
    for cause in causes {
        page.add(Need::Always, format!("- {}", cause.text(locale)));
    }
}

fn likely_causes(found: &Counterexample, has_other_text: bool) -> Vec<Phrase> {
    let fitting = |causes: &'static [Cause]| {
        let allowed = causes.iter().filter(|(fits, _)| fits.allows(found));
        allowed.map(|(_, phrase)| *phrase)
    };
    let outcome = &found.failure.outcome;
    let insight = found.insight.as_ref();
    let is_explained =
        insight.is_some_and(|insight| insight.is_unfinished || insight.silence.is_some());
    match found.diagnosis.mistakes[..] {
        _ if is_explained => Vec::new(),
        [] if outcome.verdict.is_exhaustion() && outcome.ending != Ending::Slept => {
            fitting(OF_EXHAUSTION).collect()
        }
        [] if misses_a_route(found) => fitting(OF_A_LONG_ROUTE).collect(),
        [] => Vec::new(),
        // With text around it, the output says little of the search.
        [only] if only.name == CONSTANT_OUTPUT.name && has_other_text => Vec::new(),
        [only] => fitting(words_for(only).causes).collect(),
        [first, second, ..] => {
            let of_first = fitting(words_for(first).causes).take(MOST_CAUSES - 1);
            of_first.chain(fitting(words_for(second).causes)).collect()
        }
    }
}

fn misses_a_route(found: &Counterexample) -> bool {
    let outcome = &found.failure.outcome;
    let right = found.failure.puzzle.answer();
    let is_longer = |rolls: i64| right >= 0 && (rolls > right || rolls == -1);
    outcome.verdict == Verdict::WrongAnswer && outcome.number().is_some_and(is_longer)
}
