//! A counterexample in words: the board, both answers, and how the run ended.

use super::board::{drawn, is_too_large_to_show, packed, to_copy};
use super::explain::{self, Explanation};
use super::locale::{say, Locale};
use super::page::{Need, Page};
use crate::assess::{Assessment, Counterexample};
use crate::judge::{Outcome, Verdict};
use crate::languages::Crash;
use crate::problems::Puzzle;
use crate::process::{describe_exit, Ending, MOST_FOLDER_BYTES};
use crate::support::text::{cut, padded, visible, visible_lines, visible_path, wrap};

/// The width of "Your answer: ".
const LABEL: usize = 13;
const LONGEST_ANSWER_SHOWN: usize = 50;

pub fn labelled(label: &str, text: &str) -> String {
    wrap(&(padded(label, LABEL) + text), &" ".repeat(LABEL))
}

pub fn milliseconds(outcome: &Outcome) -> String {
    format!("{} ms", outcome.cpu.as_millis())
}

pub fn megabytes(outcome: &Outcome) -> String {
    format!("{:.1} MB", outcome.peak_bytes as f64 / f64::from(1 << 20))
}

pub fn add_board(page: &mut Page, counterexample: &Counterexample, locale: Locale) {
    let before = &counterexample.failure.before;
    let puzzle = &counterexample.failure.puzzle;
    let first = locale.pick(
        "First, in the same process:",
        "같은 프로세스에서 먼저 푼 보드:",
    );
    match &before[..] {
        [] => {}
        [board] => page.add(Need::Always, format!("{first}\n{}", to_copy(board, locale))),
        boards => {
            let number = boards.len();
            page.add(
                Need::Always,
                say!(
                    locale,
                    "{first} {number} other boards",
                    "{first} {number}개"
                ),
            );
        }
    }
    let input = to_copy(puzzle, locale);
    let on_few_rows = |pairs| {
        say!(
            locale,
            "Input: (each / is a line break)\n{pairs}",
            "입력: (/는 줄바꿈)\n{pairs}"
        )
    };
    page.add_packable(
        say!(locale, "Input:\n{input}", "입력:\n{input}"),
        packed(puzzle).map(on_few_rows),
    );
    page.add_some(Need::Picture, drawn(puzzle));
    let is_whole = before.len() < 2 && !before.iter().chain([puzzle]).any(is_too_large_to_show);
    if let Some(copy) = counterexample.copy.as_ref().filter(|_| !is_whole) {
        let path = visible_path(copy);
        page.add(
            Need::Always,
            say!(locale, "In full: {path}", "전체 입력: {path}"),
        );
    }
}

/// The two answers, and for a wrong one, the right route.
pub fn add_answers(
    page: &mut Page,
    puzzle: &Puzzle,
    outcome: &Outcome,
    assessment: &Assessment,
    locale: Locale,
) {
    let expected = locale.pick("Expected:", "정답:");
    page.add(
        Need::Always,
        labelled(expected, &puzzle.answer().to_string()),
    );
    let yours = locale.pick("Your answer:", "내 답:");
    page.add(
        Need::Always,
        labelled(yours, &answer(outcome, assessment, locale)),
    );
    if outcome.verdict == Verdict::WrongAnswer {
        add_route(page, puzzle, locale);
    }
}

fn add_route(page: &mut Page, puzzle: &Puzzle, locale: Locale) {
    let label = locale.pick("Route:", "최단 경로:");
    let explanation = Explanation::of(puzzle);
    let surprise = explain::chief_surprise(&explanation, locale);
    let Some(route) = explain::route_in_short(&explanation, locale) else {
        page.add_some(
            Need::Helpful,
            surprise.map(|blockage| labelled(label, &blockage)),
        );
        return;
    };
    let route = labelled(label, &route);
    let is_short = route.lines().count() == 1;
    page.add(
        if is_short {
            Need::Always
        } else {
            Need::Helpful
        },
        route,
    );
    page.add_some(
        Need::Extra,
        surprise.map(|surprise| labelled("", &surprise)),
    );
}

/// A number or a returned value as it is. Other output is quoted, with invisible parts spelled out.
fn answer(outcome: &Outcome, assessment: &Assessment, locale: Locale) -> String {
    let is_returned = assessment
        .setting
        .is_some_and(|setting| setting.returns_answer);
    let is_a_number = outcome.number().is_some() && outcome.verdict != Verdict::PresentationError;
    match std::str::from_utf8(&outcome.output) {
        Ok("") if outcome.verdict.ended_normally() => say!(locale, "nothing", "없음"),
        Ok("") => say!(locale, "none", "없음"),
        Ok(text) if is_returned || is_a_number => {
            visible(&cut(text.trim_end(), LONGEST_ANSWER_SHOWN))
        }
        // The end is where the answer would be.
        Ok(text) => match text.char_indices().nth_back(LONGEST_ANSWER_SHOWN) {
            Some((start, _)) => format!("\"...{}\"", visible(&text[start..])),
            None => format!("\"{}\"", visible(text)),
        },
        Err(_) => {
            let escaped = outcome.output.escape_ascii().to_string();
            format!("\"{}\"", cut(&escaped, LONGEST_ANSWER_SHOWN))
        }
    }
}

/// For every verdict but WA.
pub fn ending(
    assessment: &Assessment,
    counterexample: &Counterexample,
    locale: Locale,
) -> Option<String> {
    let outcome = &counterexample.failure.outcome;
    let most = MOST_FOLDER_BYTES >> 20;
    Some(match outcome.verdict {
        Verdict::RuntimeError => {
            how_it_crashed(outcome.ending, locale) + &crash_details(&counterexample.crash, locale)
        }
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            wrap(&exhaustion(assessment, outcome, locale), "")
        }
        Verdict::OutputLimit if outcome.ending == Ending::FilledItsFolder => say!(
            locale,
            "It wrote more than {most} MiB to files.",
            "파일에 {most} MiB 넘게 썼습니다."
        ),
        Verdict::OutputLimit => say!(
            locale,
            "It wrote more than 1 MiB.",
            "1 MiB 넘게 출력했습니다."
        ),
        Verdict::PresentationError => say!(
            locale,
            "The number is right, but white space comes before it.",
            "숫자는 맞지만, 그 앞에 공백이나 빈 줄이 있습니다."
        ),
        _ => return None,
    })
}

fn how_it_crashed(ending: Ending, locale: Locale) -> String {
    match ending {
        Ending::Exited(status) if !status.success() => {
            let how = describe_exit(status);
            say!(
                locale,
                "It ended with {how}.",
                "비정상 종료되었습니다({how})."
            )
        }
        _ => say!(
            locale,
            "It ended with exit code 0, before it had returned an answer.",
            "답을 반환하기 전에 종료되었습니다(exit code 0)."
        ),
    }
}

/// The error and the user's line, each after a line break.
pub fn crash_details(crash: &Crash, locale: Locale) -> String {
    let mut details = crash.error.clone();
    if let Some(line) = &crash.line {
        let number = line.number;
        let code = &line.text;
        details.push(say!(
            locale,
            "line {number}: {code}",
            "{number}번째 줄: {code}"
        ));
    }
    let mut text = String::new();
    for detail in details {
        text.push('\n');
        text += &wrap(&format!("  {}", visible_lines(&detail)), "    ");
    }
    text
}

fn exhaustion(assessment: &Assessment, outcome: &Outcome, locale: Locale) -> String {
    let time = milliseconds(outcome);
    let memory = megabytes(outcome);
    let is_narrow = assessment
        .setting
        .is_some_and(|setting| outcome.is_narrow(setting.limits));
    if outcome.ending == Ending::Slept {
        say!(
            locale,
            "It was stopped by the wall clock after using {time}: it waits or sleeps.",
            "CPU는 {time}만 썼는데 끝나지 않았습니다. 무언가를 기다리거나 sleep 중입니다."
        )
    } else if is_narrow {
        say!(locale,
            "It needed {time} and {memory}, only just over the limit, so another machine may pass it.",
            "시간 {time}, 메모리 {memory}로 제한을 살짝 넘었습니다. 다른 컴퓨터에서는 통과할 수도 있습니다.")
    } else {
        say!(
            locale,
            "It had used {time} and {memory}, and was not done.",
            "시간 {time}, 메모리 {memory}를 쓰고도 끝나지 않았습니다."
        )
    }
}
