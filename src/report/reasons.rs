//! Why an edit is needed: the mistake that it mends, and what a run does without it.

use super::board::in_short;
use super::diagnosis::mistakes_in_words;
use super::locale::{say, Locale, Phrase};
use crate::judge::Verdict;
use crate::repair::{Kind, ShownEdit, Witness};
use crate::support::text::{cut, visible, width, wrap, COLUMNS};

const LONGEST_ANSWER_SHOWN: usize = 20;

/// The board is never broken across lines.
pub fn reason_with_its_board(edit: &ShownEdit, locale: Locale) -> String {
    let mut lines = Vec::from_iter(cause(edit, locale).map(|cause| wrap(&cause, "")));
    if let Some(witness) = &edit.witness {
        let what = what_goes_wrong(witness, locale);
        let sentence = if edit.mistakes().is_empty() {
            say!(
                locale,
                "Without this edit, {what} on:",
                "이 수정이 없으면 {what}. 보드:"
            )
        } else {
            say!(locale, "Then {what} on:", "그러면 {what}. 보드:")
        };
        let board = in_short(&witness.failure.puzzle, COLUMNS - "  ".len(), locale);
        let fits_one_line = width(&sentence) + 1 + width(&board) <= COLUMNS;
        let between = if fits_one_line { " " } else { "\n  " };
        lines.push(format!("{sentence}{between}{board}"));
    }
    lines.join("\n")
}

/// For a script, which gets the board in a field of its own.
pub fn reason_in_one_sentence(edit: &ShownEdit) -> String {
    let locale = Locale::English;
    let from_the_run = |witness: &Witness| {
        let what = what_goes_wrong(witness, locale);
        format!("Without this edit, {what} on this edit's board.")
    };
    let reason = cause(edit, locale).or_else(|| edit.witness.as_ref().map(from_the_run));
    reason.unwrap_or_default()
}

/// The reason for a repair's only edit. The report has shown its board and its mistakes already.
pub fn reason_after_the_verdict(edit: &ShownEdit, locale: Locale) -> String {
    let names = Vec::from_iter(edit.mistakes().iter().map(|mistake| mistake.name)).join(", ");
    let from_the_run = |witness: &Witness| {
        if !names.is_empty() {
            return say!(
                locale,
                "That mends the mistake above ({names}).",
                "그러면 위의 실수({names})가 없어집니다."
            );
        }
        let what = what_goes_wrong(witness, locale);
        say!(
            locale,
            "Without this edit, {what} on the board above.",
            "이 수정이 없으면 위 보드에서 {what}."
        )
    };
    let mut sentences = Vec::from_iter(lesson(edit.kind).map(|lesson| lesson.text(locale).into()));
    sentences.extend(edit.witness.as_ref().map(from_the_run));
    wrap(&sentences.join(" "), "")
}

fn cause(edit: &ShownEdit, locale: Locale) -> Option<String> {
    let Some(mistakes) = mistakes_in_words(&edit.mistakes(), locale) else {
        return Some(lesson(edit.kind)?.text(locale).into());
    };
    Some(say!(
        locale,
        "Without this edit, {mistakes}.",
        "이 수정이 없으면 {mistakes}."
    ))
}

fn what_goes_wrong(witness: &Witness, locale: Locale) -> String {
    let failure = &witness.failure;
    let right = failure.puzzle.answer();
    let given = failure.outcome.answer().unwrap_or_default();
    let given = visible(&cut(&given, LONGEST_ANSWER_SHOWN));
    match failure.outcome.verdict {
        _ if witness.is_seen_only_with_checks => say!(
            locale,
            "the build with checks finds a fault",
            "검사를 켠 빌드에서 오류가 발견됩니다"
        ),
        _ if failure.needs_earlier_boards() => say!(
            locale,
            "it fails, after another board,",
            "다른 보드를 푼 뒤에 틀립니다"
        ),
        Verdict::TimeLimit => say!(locale, "it runs out of time", "시간 초과가 납니다"),
        Verdict::MemoryLimit => say!(locale, "it runs out of memory", "메모리 초과가 납니다"),
        Verdict::OutputLimit => say!(locale, "it writes too much", "출력 초과가 납니다"),
        Verdict::RuntimeError => say!(locale, "it has a runtime error", "런타임 에러가 납니다"),
        Verdict::PresentationError => say!(
            locale,
            "it prints white space first",
            "답 앞에 공백을 출력합니다"
        ),
        _ if given.is_empty() => say!(locale, "it prints nothing", "아무것도 출력하지 않습니다"),
        _ => say!(
            locale,
            "it answers {given}, not {right},",
            "정답 {right} 대신 {given} 값이 나옵니다"
        ),
    }
}

/// A kind has a sentence only if that is true of each of its edits, and adds to the edit itself.
fn lesson(kind: Kind) -> Option<Phrase> {
    Some(match kind {
        Kind::Reset => Phrase(
            "What is made outside the function keeps what the last call has left in it.",
            "함수 밖에서 만든 값에는 이전 호출이 남긴 내용이 그대로 있습니다.",
        ),
        Kind::Owner => Phrase(
            "A method or field of the object is reached only through the object.",
            "객체의 메서드나 필드는 그 객체를 통해서만 쓸 수 있습니다.",
        ),
        Kind::Answer => Phrase(
            "LeetCode takes only what is returned, and BOJ only what is printed.",
            "LeetCode는 반환값만, BOJ는 출력만 봅니다.",
        ),
        Kind::Output => Phrase(
            "The judge wants one number and nothing else.",
            "채점기는 숫자 하나만 받습니다.",
        ),
        Kind::ExitCode => Phrase(
            "The judge takes any exit code but 0 for a crash.",
            "채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다.",
        ),
        Kind::Boundary => Phrase(
            "Only the value at the bound itself is treated otherwise now.",
            "경계에 딱 걸치는 값의 처리만 달라집니다.",
        ),
        Kind::Conversion => Phrase(
            "Text and fractions do not work as whole numbers.",
            "문자열이나 소수는 정수처럼 쓸 수 없습니다.",
        ),
        Kind::Exit => Phrase(
            "What would come after this branch no longer runs as well.",
            "이 분기를 실행한 뒤에는 그다음 코드를 더 실행하지 않습니다.",
        ),
        Kind::Else => Phrase(
            "This code now runs only when the test above it fails, and not after it as well.",
            "이 코드를 위 조건이 거짓일 때만 실행합니다.",
        ),
        Kind::DroppedElse => Phrase(
            "This test is now made even when the one above it holds.",
            "위 조건이 참일 때도 이 조건을 검사합니다.",
        ),
        Kind::Pop => Phrase(
            "Reading the head of a queue does not remove it.",
            "큐의 맨 앞을 읽기만 해서는 빠지지 않습니다.",
        ),
        Kind::SplitTest => Phrase(
            "The else now runs only when the outer test fails, and not when the inner one does.",
            "바깥 조건이 거짓일 때만 else로 갑니다. 안쪽 조건이 거짓일 때는 가지 않습니다.",
        ),
        Kind::FixedBound => Phrase(
            "The bound is now read once, so what the loop changes cannot move its end.",
            "반복 범위를 처음에 한 번만 읽어서, 반복 중에 값이 바뀌어도 횟수가 바뀌지 않습니다.",
        ),
        Kind::SeenSet => Phrase(
            "A value that has come by here before is now skipped.",
            "이곳을 한 번 지나간 값은 이제 건너뜁니다.",
        ),
        Kind::RepeatedSweep => Phrase(
            "A snake leads back to squares that one sweep has left behind.",
            "뱀은 한 번 훑고 지나간 칸으로 되돌아갑니다.",
        ),
        Kind::Section => Phrase(
            "The judge runs the whole file, these lines too.",
            "채점기는 이 부분까지 파일 전체를 실행합니다.",
        ),
        _ => return None,
    })
}
