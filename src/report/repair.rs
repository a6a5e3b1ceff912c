//! How the report of `fix` ends: with the repair and how to take it, or with what else can be done.

use super::causes::add_likely_causes;
use super::changes::in_words;
use super::edits::drawn;
use super::locale::{say, Locale};
use super::page::{Need, Page};
use super::reasons::{reason_after_the_verdict, reason_with_its_board};
use super::skills::add_skills;
use super::text::Report;
use crate::assess::Counterexample;
use crate::repair::{Inability, Repair, SearchEnd};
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
    let mut text = say!(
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
    let follows_its_verdict =
        report.assessment.counterexample().is_some() && repair.edits.len() == 1;
    for (index, edit) in repair.edits.iter().enumerate() {
        // The heading is never broken, so that an editor can follow it.
        let change = in_words(edit, repair.lexicon, locale);
        text += &format!("{file}:{}: {change}.\n", edit.line());
        let reason = if follows_its_verdict {
            reason_after_the_verdict(edit, locale)
        } else {
            reason_with_its_board(edit, locale)
        };
        text.extend(reason.lines().map(|line| format!("{line}\n")));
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

pub fn without_a_repair(report: &Report, end: &SearchEnd) -> String {
    let locale = report.style.locale;
    let mut page = Page::default();
    page.gap();
    let why = why_no_repair(end, locale);
    page.add_some(Need::Always, why.map(|why| wrap(&why, "")));
    let found = report.assessment.counterexample();
    if let Some(found) = found {
        add_likely_causes(&mut page, found, locale);
    }
    if !found.is_some_and(Counterexample::needs_advice_first) {
        if let Some(found) = found {
            add_skills(&mut page, found, locale);
        }
        page.gap();
        page.add_some(Need::Always, report.search_to_read());
    }
    page.fitted()
}

pub fn why_no_repair(end: &SearchEnd, locale: Locale) -> Option<String> {
    Some(match end {
        SearchEnd::Repaired(_) => return None,
        SearchEnd::Exhausted => say!(
            locale,
            "No repair: none of the small edits that we try makes every case pass.",
            "작은 수정을 시도해 보았지만, 모든 케이스를 통과하는 것은 없었습니다."
        ),
        SearchEnd::OutOfTime => say!(
            locale,
            "No repair yet: the time ran out. A larger --budget tries more.",
            "고치는 방법을 찾기 전에 시간이 다 됐습니다. --budget을 늘리면 더 찾아봅니다."
        ),
        SearchEnd::Unable(Inability::Trouble) => say!(
            locale,
            "The search could not be finished, so a small edit may still mend this file.",
            "탐색을 끝내지 못했습니다. 작은 수정으로 고칠 수 있을지도 모릅니다."
        ),
        SearchEnd::Unable(Inability::Unsafe(risk)) => {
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
        SearchEnd::Unable(Inability::Unreadable(Unreadable::TooLong)) => say!(
            locale,
            "No edit was tried: the file is too long. Take out the code that it does not use.",
            "파일이 너무 길어서 수정을 시도하지 않았습니다. 쓰지 않는 코드를 지우세요."
        ),
        SearchEnd::Unable(Inability::Unreadable(Unreadable::Unclear { line })) => say!(locale,
            "No edit was tried: ladders cannot follow the brackets, strings or indentation of this \
             file from line {line} on.",
            "{line}번째 줄부터 괄호, 문자열, 들여쓰기를 해석하지 못해 수정을 시도하지 않았습니다."),
    })
}
