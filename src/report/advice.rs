//! Guesses at a failure's cause. They are shown only where there is no verified edit.

use super::board::kind_of;
use super::diagnosis::{form_of_output, wrong_method};
use super::locale::{say, Locale, Phrase};
use super::mistakes::{words_for, Cause, Fits};
use super::screen::{Need, Screen};
use crate::assess::{Assessment, Counterexample};
use crate::judge::Verdict;
use crate::mistakes::CONSTANT_OUTPUT;
use crate::process::Ending;
use crate::source::Method;
use crate::stress::{Change, Twin};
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
            "밟은 칸의 방문 여부를 보고 타고 간 칸을 넣습니다. 먼저 타고 나서 검사하세요.",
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
        Fits::Any,
        Phrase(
            "A square is visited again with the same number of rolls: check < against <=.",
            "횟수가 같아도 다시 방문합니다. <를 쓸 곳에 <=를 썼는지 확인하세요.",
        ),
    ),
];
const OF_A_STUB: &[Cause] = &[(
    Fits::Any,
    Phrase(
        "The code has no loop, so the search may not be written yet.",
        "코드에 반복문이 없습니다. 탐색을 아직 작성하지 않은 것 같습니다.",
    ),
)];
const OF_A_LONG_ROUTE: &[Cause] = &[(
    Fits::Recursion,
    Phrase(
        "Recursion goes depth first, so a mark or a memo can hide a shorter route.",
        "재귀는 깊이 우선이라, 방문 처리나 메모이제이션이 더 짧은 경로를 막습니다.",
    ),
)];

pub fn add_guesses(
    screen: &mut Screen,
    assessment: &Assessment,
    found: &Counterexample,
    locale: Locale,
) {
    if let Some(why) = wrong_method(found, locale) {
        screen.gap();
        screen.add(Need::Always, wrap(&why, ""));
        return screen.add(
            Need::Always,
            locale.pick(
                "Search breadth first: it reaches every square by the fewest rolls.",
                "BFS로 푸세요. BFS는 모든 칸에 가장 적은 횟수로 먼저 도착합니다.",
            ),
        );
    }
    let has_other_text = form_of_output(assessment, found, locale).is_some();
    let mut causes = likely_causes(found, has_other_text);
    causes.truncate(MOST_CAUSES);
    match causes.len() {
        0 => {}
        1 => screen.add(Need::Always, locale.pick("Likely cause:", "의심되는 원인:")),
        _ => screen.add(
            Need::Always,
            locale.pick("Likely causes:", "의심되는 원인:"),
        ),
    }
    for cause in causes {
        screen.add(Need::Always, format!("- {}", cause.text(locale)));
    }
    if found.diagnosis.mistakes.is_empty() {
        let twin = found.diagnosis.twin.as_ref();
        screen.add_some(
            Need::Always,
            twin.map(|twin| wrap(&board_to_compare(twin, locale), "")),
        );
    }
}

fn likely_causes(found: &Counterexample, has_other_text: bool) -> Vec<Phrase> {
    let fitting = |causes: &'static [Cause]| {
        let allowed = causes.iter().filter(|(fits, _)| fits.allows(found.method));
        allowed.map(|(_, phrase)| *phrase)
    };
    let outcome = &found.failure.outcome;
    match found.diagnosis.mistakes[..] {
        _ if found.is_a_stub => fitting(OF_A_STUB).collect(),
        [] if outcome.verdict.is_exhaustion() && outcome.ending != Ending::Slept => {
            fitting(OF_EXHAUSTION).collect()
        }
        [] if found.method == Some(Method::Recursion) && misses_a_route(found) => {
            fitting(OF_A_LONG_ROUTE).collect()
        }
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

fn board_to_compare(twin: &Twin, locale: Locale) -> String {
    let difference = match twin.change {
        Change::Move { old, new } if old.from != new.from => {
            let (kind, old, new) = (kind_of(old, locale), old.from, new.from);
            say!(
                locale,
                "with the {kind} starting on {new}, not {old}",
                "{kind} 시작이 {old}번이 아닌 {new}번 칸인"
            )
        }
        Change::Move { old, new } => {
            let (kind, old, new) = (kind_of(old, locale), old.to, new.to);
            say!(
                locale,
                "with the {kind} ending on {new}, not {old}",
                "{kind} 끝이 {old}번이 아닌 {new}번 칸인"
            )
        }
        Change::Resize { side } => say!(
            locale,
            "at {side} x {side} with the same jumps",
            "크기만 {side} x {side}인"
        ),
    };
    let answer = twin.puzzle.answer();
    say!(
        locale,
        "A board to compare: {difference}, your answer is right ({answer}).",
        "비교해 볼 보드: {difference} 보드에서는 답({answer})을 맞힙니다."
    )
}
