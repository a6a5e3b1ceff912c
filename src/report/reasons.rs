//! Why an edit is needed: the mistake that it mends or else what it does, and a board that fails
//! without it.

use super::board::in_short;
use super::diagnosis::mistakes_in_words;
use super::locale::{say, Locale, Phrase};
use crate::judge::{Failure, Verdict};
use crate::repair::{Kind, ShownEdit};
use crate::support::text::{cut, visible, width, COLUMNS};

const LONGEST_ANSWER_SHOWN: usize = 20;

pub fn reason(edit: &ShownEdit, locale: Locale) -> String {
    match mistakes_in_words(&edit.mistakes(), locale) {
        Some(mistakes) => say!(
            locale,
            "Without this edit, {mistakes}.",
            "이 수정이 없으면 {mistakes}."
        ),
        None => what_it_does(edit.kind).text(locale).into(),
    }
}

/// What the program does on a board if only this edit is left out. The board is never broken
/// across lines.
pub fn failure_without(edit: &ShownEdit, locale: Locale) -> Option<String> {
    let failure = &edit.evidence.as_ref()?.failure;
    let what = what_goes_wrong(failure, locale);
    let sentence = if edit.mistakes().is_empty() {
        say!(
            locale,
            "Without this edit, it {what} on:",
            "이 수정이 없으면 {what}. 보드:"
        )
    } else {
        say!(locale, "Then it {what} on:", "그러면 {what}. 보드:")
    };
    let board = in_short(&failure.puzzle, COLUMNS - "  ".len(), locale);
    let fits_one_line = width(&sentence) + 1 + width(&board) <= COLUMNS;
    let between = if fits_one_line { " " } else { "\n  " };
    Some(format!("{sentence}{between}{board}"))
}

/// The reason for a repair's only edit. The report has shown its board and its mistakes already.
pub fn reason_after_the_verdict(edit: &ShownEdit, locale: Locale) -> String {
    let change = what_it_does(edit.kind).text(locale);
    let names = Vec::from_iter(edit.mistakes().iter().map(|mistake| mistake.name)).join(", ");
    match &edit.evidence {
        Some(evidence) if names.is_empty() => {
            let what = what_goes_wrong(&evidence.failure, locale);
            say!(
                locale,
                "{change} Without this edit, it {what} on the board above.",
                "{change} 이 수정이 없으면 위 보드에서 {what}."
            )
        }
        Some(_) => say!(
            locale,
            "{change} That mends the mistake above ({names}).",
            "{change} 그러면 위의 실수({names})가 없어집니다."
        ),
        None => change.into(),
    }
}

fn what_goes_wrong(failure: &Failure, locale: Locale) -> String {
    let right = failure.puzzle.answer();
    let given = failure.outcome.answer().unwrap_or_default();
    let given = visible(&cut(&given, LONGEST_ANSWER_SHOWN));
    match failure.outcome.verdict {
        _ if failure.needs_earlier_boards() => say!(
            locale,
            "fails, after another board,",
            "다른 보드를 푼 뒤에 틀립니다"
        ),
        Verdict::TimeLimit => say!(locale, "runs out of time", "시간 초과가 납니다"),
        Verdict::MemoryLimit => say!(locale, "runs out of memory", "메모리 초과가 납니다"),
        Verdict::OutputLimit => say!(locale, "writes too much", "출력 초과가 납니다"),
        Verdict::RuntimeError => say!(locale, "has a runtime error", "런타임 에러가 납니다"),
        Verdict::PresentationError => say!(
            locale,
            "prints white space first",
            "답 앞에 공백을 출력합니다"
        ),
        _ if given.is_empty() => say!(locale, "prints nothing", "아무것도 출력하지 않습니다"),
        _ => say!(
            locale,
            "answers {given}, not {right},",
            "정답 {right} 대신 {given} 값이 나옵니다"
        ),
    }
}

/// Each sentence is true of every edit of its kind, and claims no cause.
fn what_it_does(kind: Kind) -> Phrase {
    match kind {
        Kind::Reset => Phrase(
            "Each call now starts with fresh data, and not with what the last call left.",
            "이전 호출이 남긴 값 대신, 호출할 때마다 새 값으로 시작합니다.",
        ),
        Kind::Name => Phrase(
            "The name becomes a similar one that this file or the library has.",
            "이 파일이나 라이브러리에 있는 비슷한 이름으로 바꿉니다.",
        ),
        Kind::Owner => Phrase(
            "A method or field of the object is reached only through the object.",
            "객체의 메서드나 필드는 그 객체를 통해서만 쓸 수 있습니다.",
        ),
        Kind::Answer => Phrase(
            "The value now reaches the judge: LeetCode takes only what is returned, and BOJ only what is printed.",
            "이제 값이 채점기에 전달됩니다. LeetCode는 반환값만, BOJ는 출력만 봅니다.",
        ),
        Kind::Output => Phrase(
            "Less is printed. The judge wants one number and nothing else.",
            "출력을 줄입니다. 채점기는 숫자 하나만 받습니다.",
        ),
        Kind::ExitCode => Phrase(
            "The program now exits with 0. The judge takes any other code for a crash.",
            "종료 코드를 0으로 합니다. 채점기는 다른 종료 코드를 런타임 에러로 봅니다.",
        ),
        Kind::Die => Phrase(
            "The loop now runs from 1 to 6, as a die does, and not from 0 to 5.",
            "반복문이 0~5가 아니라 주사위처럼 1~6을 돕니다.",
        ),
        Kind::SafeBound => Phrase(
            "The bound now grows to the number of squares, which no route or level exceeds.",
            "한도를 칸 수만큼 늘립니다. 경로도 한 레벨의 칸도 이보다 많을 수 없습니다.",
        ),
        Kind::Boundary => Phrase(
            "This changes what happens when the two sides are equal.",
            "양쪽 값이 같을 때의 동작을 바꿉니다.",
        ),
        Kind::HigherBound | Kind::NearValue | Kind::OtherNumber => Phrase(
            "The code now works with another fixed value here.",
            "이 자리의 상수를 다른 값으로 바꿉니다.",
        ),
        Kind::Deletion => Phrase(
            "This code is taken out, and nothing is needed in its place.",
            "이 부분은 지우기만 하면 되고, 대신 넣을 코드는 없습니다.",
        ),
        Kind::LookAlike => Phrase(
            "The two are easily written for each other, but do different things.",
            "둘은 헷갈리기 쉽지만 하는 일이 다릅니다.",
        ),
        Kind::UnreadVariable => Phrase(
            "This uses a variable that was set, and then never read.",
            "값을 넣어 놓고 한 번도 읽지 않던 변수를 씁니다.",
        ),
        Kind::Conversion => Phrase(
            "The value becomes a whole number. Text and fractions do not work as squares.",
            "값을 정수로 바꿉니다. 문자열이나 소수는 칸 번호로 쓸 수 없습니다.",
        ),
        Kind::FirstValue => Phrase(
            "The variable now starts at 0. A local variable with no first value can hold anything.",
            "변수를 0으로 초기화합니다. 초기화하지 않은 지역 변수에는 어떤 값이든 들어 있을 수 있습니다.",
        ),
        Kind::DroppedTerm => Phrase(
            "The value is now worked out without that part.",
            "그 부분을 빼고 값을 계산합니다.",
        ),
        Kind::DroppedChoice => Phrase(
            "The value is now used as it is, with nothing chosen or cut from it.",
            "값을 고르거나 자르지 않고 그대로 씁니다.",
        ),
        Kind::Operator | Kind::Ordering => Phrase(
            "The same values now go through another test or operation.",
            "같은 값에 다른 조건이나 연산을 적용합니다.",
        ),
        Kind::Parity => Phrase(
            "Odd and even are now counted from the other end. The bottom row runs left to right, whatever n is.",
            "홀짝을 반대쪽 끝에서부터 셉니다. n이 얼마든 맨 아래 행은 왼쪽부터입니다.",
        ),
        Kind::Exit => Phrase(
            "After this branch, the code below it no longer runs as well.",
            "이 분기를 실행한 뒤에는 아래 코드를 더 실행하지 않습니다.",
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
            "Reading the head of a queue does not remove it, so this takes it off.",
            "큐의 맨 앞을 읽기만 해서는 빠지지 않으므로 직접 꺼냅니다.",
        ),
        Kind::SplitTest => Phrase(
            "The else now runs only when the first test fails, and not when the second does.",
            "첫 번째 조건이 거짓일 때만 else로 갑니다. 두 번째 조건이 거짓일 때는 가지 않습니다.",
        ),
        Kind::Move => Phrase(
            "The code is the same, but its place decides when it runs, and on which values.",
            "같은 코드라도 위치에 따라 언제, 어떤 값으로 실행되는지가 달라집니다.",
        ),
        Kind::RelatedVariable | Kind::NearVariable | Kind::OtherVariable => Phrase(
            "The code now works with another value here. Compare what the two hold at this point.",
            "이 자리에 다른 값을 씁니다. 이 시점에 두 값이 각각 무엇인지 비교해 보세요.",
        ),
        Kind::Lookup => Phrase(
            "A square is not the same as what a table holds for it, such as its jump's end.",
            "칸 번호와, 배열에서 그 칸에 든 값(예: 타고 간 칸)은 서로 다릅니다.",
        ),
        Kind::MinusOneForNoRoute => Phrase(
            "The function now gives -1 here, which is the answer when there is no route.",
            "여기서 -1을 반환합니다. 도착할 수 없을 때의 답은 -1입니다.",
        ),
        Kind::Update => Phrase(
            "The variable only ever got a fixed value. Now the loop changes it.",
            "고정된 값만 넣던 변수를 이제 반복문에서 바꿉니다.",
        ),
        Kind::FixedBound => Phrase(
            "The size is now read once, so what the loop adds or takes cannot move its end.",
            "크기를 처음에 한 번만 읽어서, 반복 중에 넣고 꺼내도 반복 횟수가 바뀌지 않습니다.",
        ),
        Kind::WiderBound => Phrase("The bound now reaches further.", "범위를 더 넓힙니다."),
        Kind::Swap => Phrase("The two values change places.", "두 값의 자리를 서로 바꿉니다."),
        Kind::Bracket => Phrase(
            "The brackets change which part is worked out first.",
            "괄호로 계산 순서를 바꿉니다.",
        ),
        Kind::Mark => Phrase(
            "The square is now marked here, so the file's own test knows that it has been seen.",
            "여기서 방문 처리를 해서, 방문 검사가 이미 본 칸임을 알 수 있게 합니다.",
        ),
        Kind::OneMoreOrLess => Phrase(
            "The value moves by one. Check what counts from 0 here, and what counts from 1.",
            "값을 1만큼 바꿉니다. 0부터 세는 값과 1부터 세는 값을 구별해 보세요.",
        ),
        Kind::TestOfAMark => Phrase(
            "A square that has its mark or its count already is now skipped, and not taken up again.",
            "이미 방문 처리를 했거나 횟수를 적어 둔 칸은 다시 처리하지 않고 건너뜁니다.",
        ),
        Kind::TestOfALimit => Phrase(
            "A value beyond this limit is now skipped before it is used.",
            "이 범위를 벗어난 값은 쓰기 전에 건너뜁니다.",
        ),
        Kind::TestOfACount => Phrase(
            "The test now asks whether this route is shorter than the one stored for the square.",
            "이 경로가 그 칸에 적어 둔 경로보다 짧은지를 검사합니다.",
        ),
        Kind::Guard => Phrase(
            "A test like one that the file makes elsewhere now skips the code below it.",
            "다른 곳에 있는 것과 같은 검사로 아래 코드를 건너뜁니다.",
        ),
        Kind::GuardAndMark | Kind::SeenSet => Phrase(
            "Each square is now marked here, and is skipped if it comes by again.",
            "여기서 방문 처리를 하고, 같은 칸이 다시 오면 건너뜁니다.",
        ),
        Kind::RepeatedSweep => Phrase(
            "The loop now runs once for each square. A snake leads back to squares that one sweep has left.",
            "반복문을 칸 수만큼 되풀이합니다. 뱀은 한 번 훑고 지나간 칸으로 되돌아가기 때문입니다.",
        ),
        Kind::OtherEnd => Phrase(
            "This now counts from the other end. Square 1 is bottom left, and the rows alternate.",
            "반대쪽 끝에서부터 셉니다. 1번 칸은 왼쪽 아래이고, 행마다 방향이 바뀝니다.",
        ),
        Kind::Section => Phrase(
            "The judge runs the whole file, these lines too, so they are taken out.",
            "채점기는 이 부분까지 파일 전체를 실행하므로, 이 부분을 지웁니다.",
        ),
    }
}
