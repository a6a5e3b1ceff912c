//! What runs have shown of a failure's cause. Guesses are in `advice.rs`.

use super::explain::marked_route;
use super::failure::{crash_details, labelled};
use super::locale::{say, Locale};
use super::mistakes::words_for;
use super::rules::broken_rule;
use super::screen::{Need, Screen};
use crate::assess::{Assessment, Counterexample};
use crate::judge::{Failure, Verdict};
use crate::mistakes::{FalseRoute, Mistake};
use crate::source::Method;
use crate::support::text::{last_number, whole_number, wrap};

pub fn add_false_route(screen: &mut Screen, route: &FalseRoute, locale: Locale) {
    let steps = marked_route(route, locale);
    let rule = broken_rule(&route.broken, locale);
    let yours = say!(locale, "probably {steps}", "아마도 {steps}");
    let fault = say!(
        locale,
        "The step in [ ] breaks a rule: {rule}.",
        "[ ] 부분이 규칙에 어긋납니다. {rule}."
    );
    let label = locale.pick("Your route:", "내 경로:");
    screen.add(
        Need::Picture,
        labelled(label, &yours) + "\n" + &labelled("", &fault),
    );
}

pub fn add_findings(
    screen: &mut Screen,
    assessment: &Assessment,
    found: &Counterexample,
    locale: Locale,
) {
    // A repair would refute that the method is wrong, so that is left to the guesses.
    let name = behaves_like(&found.diagnosis.mistakes, locale);
    let sentences = [
        form_of_output(assessment, found, locale),
        name.filter(|_| wrong_method(found, locale).is_none()),
    ];
    let mut paragraphs = Vec::from_iter(sentences.iter().flatten().map(|text| wrap(text, "")));
    if found.diagnosis.other_crash.is_some() {
        let heading = say!(
            locale,
            "On some other boards it crashes:",
            "다른 보드에서는 런타임 에러도 납니다:"
        );
        paragraphs.push(heading + &crash_details(&found.crash, locale));
    }
    if !paragraphs.is_empty() {
        screen.gap();
        screen.add(Need::Always, paragraphs.join("\n"));
    }
}

fn behaves_like(mistakes: &[&Mistake], locale: Locale) -> Option<String> {
    let (first, others) = mistakes.split_first()?;
    let (name, rule) = (first.name, words_for(first).rule.text(locale));
    let mut text = say!(
        locale,
        "Your solution behaves like {name}: {rule}.",
        "이 풀이는 {name} 실수처럼 동작합니다. {rule}."
    );
    for other in others {
        let (name, rule) = (other.name, words_for(other).rule.text(locale));
        text += &say!(
            locale,
            " It also behaves like {name}: {rule}.",
            " {name} 실수도 보입니다. {rule}."
        );
    }
    Some(text)
}

/// Only where the behaviour and the source agree on it.
pub fn wrong_method(found: &Counterexample, locale: Locale) -> Option<String> {
    let [mistake] = found.diagnosis.mistakes[..] else {
        return None;
    };
    let name = mistake.name;
    let why = match (name, found.method?) {
        ("one-pass-dp", Method::Loops) => locale.pick(
            "It behaves like a table that is filled in one pass from square 1 up. A snake leads \
             back to squares that the pass has left, and the table lets a player stay where a \
             jump starts.",
            "DP 배열을 1번 칸부터 한 번만 훑는 풀이처럼 동작합니다. 뱀은 이미 지나간 칸으로 돌아가므로 \
             반영되지 않고, 뱀이나 사다리 칸에 머무르는 경우까지 세게 됩니다."),
        ("greedy", Method::Loops | Method::Recursion) => locale.pick(
            "It is greedy: it always moves to the highest square in reach, which can pass a better ladder.",
            "항상 갈 수 있는 가장 높은 칸으로 가는 그리디라서, 더 좋은 사다리를 지나치기도 합니다."),
        ("stack-for-queue", Method::Recursion) => locale.pick(
            "A depth-first search with marks keeps the first route to each square, which need not \
             be the shortest.",
            "방문 처리를 하는 DFS는 각 칸에 처음 도착한 경로만 남기는데, 그 경로가 최단이라는 \
             보장이 없습니다."),
        _ => return None,
    };
    Some(say!(
        locale,
        "The method is wrong ({name}). {why}",
        "접근 방법이 틀렸습니다({name}). {why}"
    ))
}

/// For output that the judge would refuse, whatever its number.
pub fn form_of_output(
    assessment: &Assessment,
    found: &Counterexample,
    locale: Locale,
) -> Option<String> {
    let is_named = found
        .diagnosis
        .mistakes
        .iter()
        .any(|mistake| mistake.name == "extra-output");
    let is_returned = assessment
        .setting
        .is_some_and(|setting| setting.returns_answer);
    let right = found.failure.puzzle.answer();
    if is_named {
        None
    } else if has_the_right_number(&found.failure) {
        Some(say!(
            locale,
            "The right number is there, but the judge wants exactly {right} and nothing else.",
            "정답은 들어 있지만, 채점기는 다른 글자 없이 {right}만 출력해야 맞다고 봅니다."
        ))
    } else if !is_returned && has_other_text(&found.failure) {
        Some(say!(
            locale,
            "It prints text besides the answer. The judge wants one number and nothing else: no \
             prompt, label or debug output.",
            "답 말고 다른 내용도 출력합니다. 입력 안내 문구나 디버그 출력 없이 숫자 하나만 \
             출력해야 합니다."
        ))
    } else {
        None
    }
}

fn has_the_right_number(failure: &Failure) -> bool {
    const QUOTES: &[char] = &['\'', '"'];
    let is_wrong = failure.outcome.verdict == Verdict::WrongAnswer;
    let Some(output) = failure.outcome.answer().filter(|_| is_wrong) else {
        return false;
    };
    let right = failure.puzzle.answer();
    let is_written_otherwise = output.trim_matches(QUOTES).parse() == Ok(right as f64);
    is_written_otherwise || last_number(&output).is_some_and(|(_, number)| number == right)
}

/// A lone value, such as "None" or "inf", is a wrong answer with nothing around it.
fn has_other_text(failure: &Failure) -> bool {
    let output = String::from_utf8_lossy(&failure.outcome.output);
    let output = output.trim();
    if output.is_empty() || whole_number(output).is_some() || output.parse::<f64>().is_ok() {
        return false;
    }
    let is_a_lone_word = output.chars().all(char::is_alphabetic);
    !is_a_lone_word || !failure.outcome.verdict.ended_normally()
}
