//! Why there is no result, in words. Errors of usage, input and tools are in English only.

use super::locale::{say, Locale};
use crate::assess::Assessment;
use crate::support::error::{Error, Obstacle};
use crate::support::text::visible;

/// Why there is no verdict, if there is none and that needs telling.
pub fn of(assessment: &Assessment, locale: Locale) -> Vec<String> {
    to_tell(assessment.error(), locale)
}

/// What has gone wrong after the verdict was reached.
pub fn trouble_of(assessment: &Assessment, locale: Locale) -> Vec<String> {
    to_tell(&assessment.trouble, locale)
}

fn to_tell<'a>(errors: impl IntoIterator<Item = &'a Error>, locale: Locale) -> Vec<String> {
    let to_be_told = errors.into_iter().filter(|error| error.needs_telling());
    to_be_told.map(|error| in_words(error, locale)).collect()
}

pub fn in_words(error: &Error, locale: Locale) -> String {
    match error {
        Error::Message(message) | Error::MustRunCold(message) => message.clone(),
        Error::NoVerdict(obstacle) => no_verdict(obstacle, locale),
        Error::OwnFault {
            input,
            by_search,
            by_sweeps,
        } => own_fault(input.trim_end(), *by_search, *by_sweeps, locale),
        Error::ClosedPipe => say!(locale, "the output was closed", "출력이 닫혔습니다"),
        Error::Interrupted(_) | Error::Cancelled => say!(locale, "interrupted", "중단되었습니다"),
    }
}

pub fn search_stopped(error: &Error, locale: Locale) -> String {
    let cause = in_words(error, locale);
    say!(
        locale,
        "the search for a repair has stopped: {cause}",
        "고칠 방법을 찾다가 멈췄습니다: {cause}"
    )
}

fn own_fault(input: &str, by_search: Option<i64>, by_sweeps: i64, locale: Locale) -> String {
    let by_search = match by_search {
        Some(answer) => answer.to_string(),
        None => say!(locale, "no answer", "답 없음"),
    };
    say!(
        locale,
        "the fault is in ladders itself, so there is no verdict: its two solvers disagree.\n\
         Input:\n{input}\n\
         The search (src/solver/search.rs): {by_search}\n\
         The second solver (src/solver/sweeps.rs): {by_sweeps}",
        "ladders 자체의 오류라서 판정하지 않습니다. 두 풀이의 답이 서로 다릅니다.\n\
         입력:\n{input}\n\
         BFS(src/solver/search.rs): {by_search}\n\
         두 번째 풀이(src/solver/sweeps.rs): {by_sweeps}"
    )
}

fn no_verdict(obstacle: &Obstacle, locale: Locale) -> String {
    match obstacle {
        Obstacle::Unsteady { verdict, input } => {
            let input = input.trim_end();
            say!(locale,
                "the solution is unsteady: on the input below it got {verdict} in one run and AC in\n\
                 another. Look for uninitialised memory, randomness, or a dependence on hash order.\n{input}",
                "실행할 때마다 결과가 다릅니다. 아래 입력에서 한 번은 {verdict}, 한 번은 AC였습니다.\n\
                 초기화하지 않은 변수, 난수, 해시 순서에 의존하는 코드가 있는지 확인하세요.\n{input}")
        }
        Obstacle::MissingLibrary(name) => {
            let name = visible(name);
            say!(
                locale,
                "the solution needs {name}, which is not installed here. LeetCode may have it, so \
                 there is no verdict",
                "풀이에 필요한 {name} 라이브러리가 이 컴퓨터에 없습니다. LeetCode에는 있을 수 \
                 있으므로 판정하지 않습니다"
            )
        }
        Obstacle::IncludesOwnHeader(header) => {
            let header = visible(header);
            say!(locale,
                "the solution includes \"{header}\", but only the one file is built, here as on \
                 LeetCode, so there is no verdict. Take that line out",
                "\"{header}\" 파일을 include하지만, LeetCode처럼 파일 하나만 컴파일하므로 판정할 수 \
                 없습니다. 그 줄을 지우세요")
        }
        Obstacle::OutOfStack => {
            say!(locale,
            "the solution ran out of stack, which is smaller here than on the judge, so there is \
             no verdict. Check first that its recursion ends",
            "스택이 넘쳤지만, 이 컴퓨터의 스택이 채점기보다 작아서 판정하지 않습니다. 재귀가 \
             끝나는지부터 확인하세요")
        }
        Obstacle::NoFunctionToCall => say!(
            locale,
            "the function to call was not found, so there is no verdict. Put main at the top \
             level, or snakesAndLadders in a class named Solution",
            "호출할 함수를 찾지 못해 판정할 수 없습니다. main은 최상위에, snakesAndLadders는 \
             Solution 클래스 안에 두세요"
        ),
        Obstacle::WrongName {
            found,
            line,
            wanted,
            is_in_a_class,
        } => {
            let found = visible(found);
            let place = if *is_in_a_class {
                locale.pick(", in a class named Solution", "Solution 클래스의 ")
            } else {
                ""
            };
            say!(locale,
                "LeetCode calls a function named {wanted}{place}, and this file has none, so there is \
                 no verdict. Give {found} on line {line} that name",
                "LeetCode는 {place}{wanted} 함수를 호출하는데, 이 파일에는 없어서 판정하지 않습니다. \
                 {line}번째 줄의 {found} 함수를 그 이름으로 바꾸세요")
        }
        Obstacle::IsPython2 => say!(locale,
            "this looks like Python 2, which LeetCode offers and ladders does not run, so there is \
             no verdict. In Python 3, write range for xrange, // for / and print(x)",
            "Python 2 코드로 보입니다. LeetCode는 지원하지만 ladders는 실행하지 못해 판정하지 \
             않습니다. Python 3에서는 xrange 대신 range, / 대신 //, 그리고 print(x)를 쓰세요"),
        Obstacle::NeedsPyPy => {
            say!(locale,
            "this file is for PyPy, which BOJ offers too, so there is no verdict. To run it, \
             install PyPy and set the environment variable PYTHON to pypy3",
            "BOJ도 지원하는 PyPy용 코드라서 판정하지 않습니다. PyPy를 설치하고 환경 변수 PYTHON을 \
             pypy3로 지정하면 실행할 수 있습니다")
        }
        Obstacle::NeedsResourceModule => say!(
            locale,
            "Windows lacks the module resource, so there is no verdict",
            "Windows에는 resource 모듈이 없어서 판정하지 않습니다"
        ),
        Obstacle::NoLegalBoard => say!(
            locale,
            "no board is legal, so there is no verdict",
            "문제의 조건에 맞는 보드가 없어서 판정하지 않습니다"
        ),
    }
}
