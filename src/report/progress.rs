//! What is said to someone who is waiting.

use super::board::to_copy;
use super::locale::{say, Locale};
use crate::judge::Activity;
use crate::problems::{Problem, Puzzle};
use crate::support::text::wrap;

pub fn activity(activity: Activity, locale: Locale) -> String {
    match activity {
        Activity::Building => say!(locale, "compiling", "컴파일하는 중"),
        Activity::Precompiling => say!(
            locale,
            "preparing bits/stdc++.h; this happens once, and later runs are quicker",
            "bits/stdc++.h 준비 중 (처음 한 번만 하며, 다음부터는 빨라집니다)"
        ),
        Activity::Cases { done, all } => say!(
            locale,
            "{done} of {all} cases",
            "케이스 {all}개 중 {done}개"
        ),
        Activity::Files { done, all } => {
            say!(locale, "{done} of {all} files", "파일 {all}개 중 {done}개")
        }
        Activity::Confirming => say!(
            locale,
            "running it again, to be sure",
            "확실한지 다시 실행해 보는 중"
        ),
        Activity::TryingOtherBoards => {
            say!(locale, "trying other boards", "다른 보드도 넣어 보는 중")
        }
        Activity::Shrinking => say!(
            locale,
            "looking for a smaller board",
            "더 작은 반례를 찾는 중"
        ),
        Activity::Naming => say!(locale, "looking for the mistake", "어떤 실수인지 찾는 중"),
        Activity::CheckingMemory => {
            say!(locale, "looking for hidden errors", "숨은 오류를 찾는 중")
        }
        Activity::Editing { left } => {
            let seconds = left.as_secs_f64().ceil();
            say!(
                locale,
                "looking for a fix: {seconds} s left",
                "고칠 방법을 찾는 중: {seconds}초 남음"
            )
        }
        Activity::VerifyingAnEdit => say!(
            locale,
            "testing a fix on every case",
            "고친 코드를 모든 케이스로 확인하는 중"
        ),
    }
}

/// While a slow board runs under the real limits.
pub fn unconfirmed(puzzle: &Puzzle, locale: Locale) -> String {
    let between_lines = match puzzle.problem {
        Problem::Boj => " / ",
        Problem::LeetCode => "",
    };
    let board = to_copy(puzzle, locale).replace('\n', between_lines);
    let text = say!(
        locale,
        "Slow, not yet confirmed: {board}",
        "느린 보드 발견, 확인하는 중: {board}"
    );
    wrap(&text, "  ")
}
