//! The words for notes on a command's files and input. They follow "note: ".

use super::invocation::quoted;
use super::locale::{say, Locale};
use crate::assess::LeftOut;
use crate::languages::Risk;
use crate::paste::UnreadLines;
use crate::support::encoding::SAVE_AS_UTF_8;
use crate::support::text::{count, visible, visible_path};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Something that a command says on standard error, beside its result.
pub enum Aside<'a> {
    PassedOver(&'a [PathBuf]),
    LeftOut(&'a [&'a Path], &'a LeftOut),
    SavedAs { file: &'a Path, case: &'a Path },
    PatchAppliesElsewhere(&'a Path),
    PatchOfUtf16,
    NothingToFix,
    DoesNotCompile,
    ExplainsLastCounterexample(&'a str),
    ExplainsTheSource(&'a str),
}

pub fn in_words(aside: Aside, locale: Locale) -> String {
    match aside {
        Aside::PassedOver(paths) => {
            let names = Vec::from_iter(paths.iter().map(|path| visible_path(path))).join(", ");
            let files = count(paths.len(), "source file");
            say!(
                locale,
                "left out {files} whose code does not look like a solution to the problem: {names}",
                "이 문제의 풀이로 보이지 않아 건너뛴 소스 파일: {names}"
            )
        }
        Aside::LeftOut(paths, reason) => {
            let names = Vec::from_iter(paths.iter().map(|path| visible_path(path))).join(", ");
            let why = why_left_out(reason, locale);
            match paths {
                [_] => say!(locale, "left out {names}: {why}", "{names} 제외: {why}"),
                _ => say!(
                    locale,
                    "left out each of {names}: {why}",
                    "{names} 제외: {why}"
                ),
            }
        }
        Aside::SavedAs { file, case } => {
            let [file, case] = [file, case].map(visible_path);
            say!(
                locale,
                "{file}: saved as {case}",
                "{file}: 반례를 {case} 파일에 저장했습니다"
            )
        }
        Aside::PatchAppliesElsewhere(file) => {
            let folder = quoted(file.parent().unwrap_or(file).as_os_str());
            say!(locale,
                "git applies no patch outside its current folder, so pipe this one to: git -C {folder} apply",
                "git은 현재 폴더 밖에는 패치를 적용하지 않습니다. 이 명령으로 넘기세요: git -C {folder} apply")
        }
        Aside::PatchOfUtf16 => say!(
            locale,
            "a patch cannot apply to a file in UTF-16; use --apply, or {SAVE_AS_UTF_8}",
            "UTF-16 파일에는 패치를 적용할 수 없습니다. --apply를 쓰거나 UTF-8로 저장하세요"
        ),
        Aside::NothingToFix => say!(
            locale,
            "every case passes, so there is nothing to fix",
            "모든 케이스를 통과해서 고칠 것이 없습니다"
        ),
        Aside::DoesNotCompile => say!(
            locale,
            "the file does not compile; ladders test shows why",
            "컴파일되지 않습니다. 이유는 ladders test로 볼 수 있습니다"
        ),
        Aside::ExplainsLastCounterexample(name) => say!(
            locale,
            "this is the last counterexample of {name}",
            "{name}의 지난 반례입니다"
        ),
        Aside::ExplainsTheSource(name) => say!(
            locale,
            "{name} has no counterexample yet, so this explains what is written in it",
            "{name}의 반례가 아직 없어서, 파일에 적힌 보드를 설명합니다"
        ),
    }
}

fn why_left_out(reason: &LeftOut, locale: Locale) -> String {
    match reason {
        LeftOut::Unreadable => say!(locale, "it cannot be read", "읽을 수 없습니다"),
        LeftOut::LinkedFolder => say!(
            locale,
            "it is a link to a folder; give its path to search it",
            "폴더로 가는 링크입니다. 경로를 직접 주면 찾아봅니다"
        ),
        LeftOut::OtherLanguage => say!(
            locale,
            "its language is not supported; give its path to see what to do",
            "지원하지 않는 언어입니다. 경로를 직접 주면 방법을 알려 줍니다"
        ),
        LeftOut::OddEnding => say!(
            locale,
            "it looks like a solution, but its ending names no language; rename it",
            "풀이로 보이지만 확장자로 언어를 알 수 없습니다. 이름을 바꾸세요"
        ),
        LeftOut::UnlikeASolution => say!(
            locale,
            "it does not look like a solution; give its path to judge it anyway",
            "풀이로 보이지 않습니다. 경로를 직접 주면 채점합니다"
        ),
        LeftOut::NotShownToBeOurs => say!(
            locale,
            "neither its name nor its answers show that it is for BOJ 16928; if it is, give its \
             path, or add --problem boj",
            "이름이나 출력한 답으로는 BOJ 16928번 풀이인지 알 수 없습니다. 맞다면 경로를 직접 \
             주거나 --problem boj를 붙이세요"
        ),
        LeftOut::Unsafe(Risk { word, line, .. }) => {
            let word = visible(word);
            say!(
                locale,
                "with {word} on line {line} it could change your files, and this system cannot \
                 prevent that; give its path to judge it anyway",
                "{line}번째 줄의 {word} 때문에 내 파일이 바뀔 수 있는데, 이 시스템에서는 막을 수 \
                 없습니다. 경로를 직접 주면 채점합니다"
            )
        }
        LeftOut::NotReached => say!(
            locale,
            "the run was stopped before it was judged",
            "채점하기 전에 중단되었습니다"
        ),
    }
}

pub fn unread_lines(source: &str, lines: &UnreadLines, locale: Locale) -> String {
    const MOST_PLACES: usize = 5;
    let named = lines
        .iter()
        .take(MOST_PLACES)
        .map(|range| line_range(range, locale));
    let mut places = Vec::from_iter(named).join(", ");
    if lines.len() > MOST_PLACES {
        let number = lines.len() - MOST_PLACES;
        let more = count(number, "more place");
        places += &say!(locale, " and {more}", " 외 {number}곳");
    }
    say!(
        locale,
        "{source}, {places}: numbers there were not read as a board",
        "{source}, {places}: 이 부분의 숫자는 보드로 읽지 않았습니다"
    )
}

fn line_range(lines: &RangeInclusive<usize>, locale: Locale) -> String {
    let first = lines.start();
    let last = lines.end();
    if first == last {
        say!(locale, "line {first}", "{first}번째 줄")
    } else {
        say!(
            locale,
            "line {first} to line {last}",
            "{first}~{last}번째 줄"
        )
    }
}

/// Of `boards` boards, `illegal` break a rule. The first of those breaks `rule`, on `line`.
pub fn illegal_boards(
    illegal: usize,
    boards: usize,
    line: usize,
    rule: &str,
    locale: Locale,
) -> String {
    let which = match boards {
        1 => say!(locale, "this board", "이 보드는"),
        _ => say!(
            locale,
            "{illegal} of these {boards} boards",
            "보드 {boards}개 중 {illegal}개는"
        ),
    };
    say!(locale,
        "the judge would never give {which} (line {line}: {rule}); see ladders validate",
        "{which} 채점기가 주지 않는 입력입니다({line}번째 줄: {rule}). ladders validate로 확인하세요")
}
