//! What runs have shown of a failure's cause. Guesses are in `advice.rs`.

use super::explain::marked_route;
use super::failure::{crash_details, labelled};
use super::locale::{say, Locale};
use super::method::wrong_method;
use super::mistakes::words_for;
use super::page::{Need, Page};
use super::rules::broken_rule;
use crate::assess::{Assessment, Counterexample, Insight, Silence};
use crate::judge::{Failure, Verdict};
use crate::mistakes::{FalseRoute, Mistake};
use crate::support::text::{last_number, whole_number, wrap};

pub fn add_false_route(page: &mut Page, route: &FalseRoute, locale: Locale) {
    let stops = marked_route(route, locale);
    let rule = broken_rule(&route.broken, locale);
    let yours = say!(locale, "probably {stops}", "아마도 {stops}");
    let fault = say!(
        locale,
        "The step in [ ] breaks a rule: {rule}.",
        "[ ] 부분이 규칙에 어긋납니다. {rule}."
    );
    let label = locale.pick("Your route:", "내 경로:");
    page.add(
        Need::Picture,
        labelled(label, &yours) + "\n" + &labelled("", &fault),
    );
}

pub fn add_findings(
    page: &mut Page,
    assessment: &Assessment,
    found: &Counterexample,
    locale: Locale,
) {
    let mut mistakes = found.diagnosis.mistakes.clone();
    // A repair can refute that the method is wrong, so that and its names come after the search.
    if wrong_method(found, locale).is_some() {
        mistakes.retain(|mistake| !mistake.can_come_from_the_method());
    }
    let name = mistakes_in_words(&mistakes, locale).map(|clause| as_a_sentence(&clause, locale));
    let insight = found.insight.as_ref();
    // That nothing is printed or returned says more than that the output never changes.
    let is_silent = insight
        .and_then(|insight| insight.silence)
        .is_some_and(|silence| silence != Silence::ReadsNothing);
    let sentences = [
        form_of_output(assessment, found, locale),
        name.filter(|_| !is_silent),
        insight.and_then(|insight| what_is_missing(insight, locale)),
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
        page.gap();
        page.add(Need::Always, paragraphs.join("\n"));
    }
}

/// One clause for each mistake, with its name after it. `None` if there is none.
pub fn mistakes_in_words(mistakes: &[&Mistake], locale: Locale) -> Option<String> {
    let clause = |mistake: &&Mistake| {
        format!(
            "{} ({})",
            words_for(mistake).rule.text(locale),
            mistake.name
        )
    };
    let clauses: Vec<String> = mistakes.iter().map(clause).collect();
    (!clauses.is_empty()).then(|| clauses.join(locale.pick(". Also, ", ". 또 ")))
}

fn as_a_sentence(clause: &str, locale: Locale) -> String {
    match locale {
        Locale::English => format!("{}{}.", clause[..1].to_uppercase(), &clause[1..]),
        Locale::Korean => format!("이 코드는 {clause}."),
    }
}

fn what_is_missing(insight: &Insight, locale: Locale) -> Option<String> {
    let silence = insight.silence.map(|silence| match silence {
        Silence::ReadsNothing => locale.pick(
            "It does not read standard input, where the judge gives the board.",
            "채점기는 보드를 표준 입력으로 주는데, 표준 입력을 읽지 않습니다.",
        ),
        Silence::PrintsNothing => locale.pick("It prints nothing.", "아무것도 출력하지 않습니다."),
        Silence::ReturnsNothing => {
            locale.pick("It returns nothing.", "아무 값도 반환하지 않습니다.")
        }
        Silence::PrintsWhatItShouldReturn => locale.pick(
            "It prints the answer and returns nothing, but LeetCode takes only what is returned.",
            "답을 출력만 하고 반환하지 않습니다. LeetCode는 반환값만 봅니다.",
        ),
    });
    let lack = if insight.source.has_a_loop() {
        locale.pick(
            "The code rolls no die, so the search may not be written yet.",
            "주사위를 굴리는 코드가 없습니다. 탐색을 아직 작성하지 않은 것 같습니다.",
        )
    } else {
        locale.pick(
            "The code has no loop, so the search may not be written yet.",
            "코드에 반복문이 없습니다. 탐색을 아직 작성하지 않은 것 같습니다.",
        )
    };
    let sentences = Vec::from_iter(
        silence
            .into_iter()
            .chain(insight.is_unfinished.then_some(lack)),
    );
    (!sentences.is_empty()).then(|| sentences.join(" "))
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
