//! What runs have shown of a failure's cause.

use super::explain::marked_route;
use super::failure::{crash_details, labelled};
use super::locale::{say, Locale};
use super::mistakes::words_for;
use super::page::{Need, Page};
use super::rules::broken_rule;
use crate::assess::{Counterexample, OutputForm};
use crate::mistakes::{FalseRoute, Mistake};
use crate::support::text::wrap;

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

pub fn add_findings(page: &mut Page, found: &Counterexample, locale: Locale) {
    let form = found.output_form;
    // That nothing is printed or returned says more than that the output never changes.
    let name = mistakes_in_words(&found.diagnosis.mistakes, locale)
        .filter(|_| !form.is_some_and(OutputForm::is_silence));
    let sentences = [
        form.map(|form| form_of_output(form, found.failure.puzzle.answer(), locale)),
        name.map(|clause| as_a_sentence(&clause, locale)),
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

fn form_of_output(form: OutputForm, right: i64, locale: Locale) -> String {
    match form {
        OutputForm::PrintsNothing => {
            say!(locale, "It prints nothing.", "아무것도 출력하지 않습니다.")
        }
        OutputForm::ReturnsNothing => {
            say!(
                locale,
                "It returns nothing.",
                "아무 값도 반환하지 않습니다."
            )
        }
        OutputForm::PrintsWhatItShouldReturn => say!(
            locale,
            "It prints the answer and returns nothing, but LeetCode takes only what is returned.",
            "답을 출력만 하고 반환하지 않습니다. LeetCode는 반환값만 봅니다."
        ),
        OutputForm::Character(code) => say!(
            locale,
            "It wrote the character with the code {code}, and not the number {code}.",
            "숫자 {code} 대신 코드가 {code}인 문자를 출력했습니다."
        ),
        OutputForm::RightNumberAmongText => say!(
            locale,
            "The right number is there, but the judge wants exactly {right} and nothing else.",
            "정답은 들어 있지만, 채점기는 다른 글자 없이 {right}만 출력해야 맞다고 봅니다."
        ),
        OutputForm::OtherText => say!(
            locale,
            "It prints text besides the answer. The judge wants one number and nothing else: no \
             prompt, label or debug output.",
            "답 말고 다른 내용도 출력합니다. 입력 안내 문구나 디버그 출력 없이 숫자 하나만 \
             출력해야 합니다."
        ),
    }
}
