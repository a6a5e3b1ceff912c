//! How the report of `fix` ends: with the repair and how to take it, or with what else can be done.

use super::advice::add_guesses;
use super::changes::in_words;
use super::edits::drawn;
use super::locale::{say, Locale};
use super::method::wrong_method;
use super::page::{Need, Page};
use super::reasons::{failure_without, reason, reason_after_the_verdict};
use super::text::Report;
use crate::assess::Insight;
use crate::repair::{Ending, Inability, Kind, Repair};
use crate::source::Unreadable;
use crate::support::text::{visible, visible_path, wrap};
use std::path::Path;

pub fn repaired(repair: &Repair, report: &Report) -> String {
    let locale = report.style.locale;
    let cases = repair.cases;
    let edits = match repair.edits.len() {
        1 => locale.pick("this edit", "다음과 같이"),
        2 => locale.pick("these two edits", "다음 두 곳을"),
        _ => locale.pick("these three edits", "다음 세 곳을"),
    };
    let found = report.assessment.counterexample();
    // Any other repair shows that the method could be kept.
    let changes_the_method = repair
        .edits
        .iter()
        .any(|edit| edit.kind == Kind::RepeatedSweep);
    let why_it_was_wrong = found
        .filter(|_| changes_the_method)
        .and_then(|found| wrong_method(found, locale));
    let mut text = why_it_was_wrong.map_or(String::new(), |why| format!("\n{}\n", wrap(&why, "")));
    text += &say!(
        locale,
        "\nWith {edits}, all {cases} cases pass.\n\n",
        "\n{edits} 고치면 케이스 {cases}개를 모두 통과합니다.\n\n"
    );
    let file = report
        .assessment
        .file
        .as_deref()
        .map(visible_path)
        .unwrap_or_default();
    // The names of a wrong method are kept out of the verdict.
    let has_told_all = found.is_some_and(|found| wrong_method(found, locale).is_none());
    let follows_its_verdict = has_told_all && repair.edits.len() == 1;
    for (index, edit) in repair.edits.iter().enumerate() {
        // The heading is never broken, so that an editor can follow it.
        let change = in_words(edit, repair.lexicon, locale);
        text += &format!("{file}:{}: {change}.\n", edit.line());
        if follows_its_verdict {
            text += &(wrap(&reason_after_the_verdict(edit, locale), "") + "\n");
        } else {
            text += &(wrap(&reason(edit, locale), "") + "\n");
            text.extend(failure_without(edit, locale).map(|failure| failure + "\n"));
        }
        text += &(drawn(edit, &repair.edits[..index], report.style) + "\n");
    }
    text
}

/// For Ctrl-C during the search.
pub fn interrupted(report: &Report) -> String {
    let stopped = report.style.locale.pick(
        "The search for a repair was stopped.",
        "고칠 방법을 찾다가 중단했습니다.",
    );
    let again = report.how_to_start_again(report.assessment.seed.unwrap_or_default());
    format!("\n{stopped}\n{again}\n")
}

pub fn how_to_apply(report: &Report) -> String {
    let apply = report.invocation.apply();
    say!(report.style.locale,
        "Passing is evidence, not proof. Your file is unchanged.\nTo change it: {apply}\n",
        "통과했다고 정답이 증명된 것은 아닙니다. 파일은 아직 그대로입니다.\n파일에 적용하려면: {apply}\n")
}

pub fn applied(file: &Path, backup: &Path, locale: Locale) -> String {
    let [file, backup] = [file, backup].map(visible_path);
    say!(
        locale,
        "{file} is changed. The old file is kept as {backup}",
        "{file} 파일을 고쳤습니다. 원래 파일: {backup}"
    )
}

pub fn without_a_repair(report: &Report, ending: &Ending) -> String {
    let locale = report.style.locale;
    let mut page = Page::default();
    page.gap();
    let found = report.assessment.counterexample();
    // More time would not mend a method, or finish a program.
    let insight = found.and_then(|found| found.insight.as_ref());
    let needs_rewriting = insight.is_some_and(Insight::needs_rewriting);
    let why = match ending {
        Ending::OutOfTime if needs_rewriting => Some(say!(
            locale,
            "No repair was found in the time.",
            "시간 안에 고치는 방법을 찾지 못했습니다."
        )),
        _ => why_no_repair(ending, locale),
    };
    page.add_some(Need::Always, why.map(|why| wrap(&why, "")));
    if let Some(found) = found {
        add_guesses(&mut page, report.assessment, found, locale);
    }
    page.gap();
    page.add_some(Need::Always, report.search_to_read());
    page.fitted()
}

pub fn why_no_repair(ending: &Ending, locale: Locale) -> Option<String> {
    Some(match ending {
        Ending::Repaired(_) => return None,
        Ending::Exhausted => say!(
            locale,
            "No repair: none of the small edits that we try makes every case pass.",
            "작은 수정을 시도해 보았지만, 모든 케이스를 통과하는 것은 없었습니다."
        ),
        Ending::OutOfTime => say!(
            locale,
            "No repair yet: the time ran out. A larger --budget tries more.",
            "고치는 방법을 찾기 전에 시간이 다 됐습니다. --budget을 늘리면 더 찾아봅니다."
        ),
        Ending::Unable(Inability::Trouble) => say!(
            locale,
            "The search could not be finished, so a small edit may still mend this file.",
            "탐색을 끝내지 못했습니다. 작은 수정으로 고칠 수 있을지도 모릅니다."
        ),
        Ending::Unable(Inability::Unsafe(risk)) => {
            let word = visible(&risk.word);
            let line = risk.line;
            let header = risk.header.as_deref().map(visible_path);
            let header = header.map_or(String::new(), |path| say!(locale, " of {path}", "{path} "));
            say!(locale,
                "No edit was tried: with {word} on line {line}{header}, an edited copy could change your \
                 files, and this system cannot prevent that. Take it out, and run fix again.",
                "수정을 시도하지 않았습니다. {header}{line}번째 줄의 {word} 때문에 고친 코드가 내 파일을 \
                 바꿀 수 있는데, 이 시스템에서는 막을 수 없습니다. 그 부분을 지우고 다시 실행하세요.")
        }
        Ending::Unable(Inability::Unreadable(Unreadable::TooLong)) => say!(
            locale,
            "No edit was tried: the file is too long. Take out the code that it does not use.",
            "파일이 너무 길어서 수정을 시도하지 않았습니다. 쓰지 않는 코드를 지우세요."
        ),
        Ending::Unable(Inability::Unreadable(Unreadable::Unclear { line })) => say!(locale,
            "No edit was tried: ladders cannot follow the brackets, strings or indentation of this \
             file from line {line} on.",
            "{line}번째 줄부터 괄호, 문자열, 들여쓰기를 해석하지 못해 수정을 시도하지 않았습니다."),
    })
}
