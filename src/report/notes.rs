//! The words for each note on a solution. They start in lower case, to follow "note: ".

use super::asides::unread_lines;
use super::failure::crash_details;
use super::locale::{say, Locale};
use super::rules;
use crate::assess::Assessment;
use crate::judge::{Note, WhyOneByOne};
use crate::languages::{Advice, Crash};
use crate::support::text::visible;

pub fn of(assessment: &Assessment, locale: Locale) -> Vec<String> {
    assessment
        .notes
        .iter()
        .map(|each| note(each, locale))
        .collect()
}

pub fn note(note: &Note, locale: Locale) -> String {
    match note {
        Note::Advice(given) => advice(given, locale),
        Note::TooLongForBoj => say!(locale,
            "BOJ would refuse this file: it is longer than 512 KB",
            "파일이 512 KB보다 커서 BOJ에 제출할 수 없습니다"),
        Note::OnlyTheJudgeRefuses => say!(locale,
            "your compiler lets this pass, but LeetCode's makes an error of it",
            "이 컴퓨터의 컴파일러는 허용하지만, LeetCode에서는 컴파일 에러입니다"),
        Note::JudgeMayDiffer { problem, own, judges } => {
            let family = own.family;
            let version = &own.version;
            let judge = problem.rules().judge;
            let theirs = judges.description;
            say!(locale,
                "you have {family} version {version}, but {judge} is believed to use {theirs}. If \
                 that is the cause of this error, the judge may differ and accept the file",
                "이 컴퓨터의 {family} 버전({version})은 {judge}의 환경({theirs})과 다른 것 \
                 같습니다. 그 때문에 난 오류라면 채점기에서는 통과할 수도 있습니다")
        }
        Note::DoubtfulProblem(taken) => {
            let other = taken.other().title();
            let name = taken.other().name();
            let taken = taken.title();
            say!(locale,
                "this file could be for either problem, and was judged as {taken}. If it is for \
                 {other}, add --problem {name}",
                "어느 문제의 풀이인지 분명하지 않아 {taken}번으로 채점했습니다. {other}번 \
                 풀이라면 --problem {name} 옵션을 붙이세요")
        }
        Note::UnreadLines { source, lines } => unread_lines(source, lines, locale),
        Note::SkippedOtherProblem { case, problem } => {
            let title = problem.title();
            say!(locale, "skipped {case}: it is a board for {title}", "{case}: {title}번의 보드라서 건너뛰었습니다")
        }
        Note::IllegalBoard { case, violation } => {
            let rule = rules::violation(*violation, locale);
            say!(locale,
                "{case} is not legal, so it gets no verdict: {rule}",
                "{case}: 문제의 조건에 맞지 않아 판정하지 않습니다. {rule}")
        }
        Note::UnusedInput => say!(locale,
            "the file on standard input was not used. To run its boards, give it as --cases FILE, \
             or type: ladders run SOLUTION FILE",
            "표준 입력으로 준 파일은 쓰지 않았습니다. 그 보드를 실행하려면 --cases FILE 옵션이나 \
             ladders run SOLUTION FILE 명령을 쓰세요"),
        Note::RunsCold { reason } => {
            let reason = visible(reason);
            say!(locale,
                "running cold, a fresh process for each case: {reason}",
                "케이스마다 새 프로세스로 실행하므로 조금 느립니다. 이유: {reason}")
        }
        Note::OneByOne(why) => {
            let why = match why {
                WhyOneByOne::NoBatchesOnThisSystem => say!(locale,
                    "this system has no quicker way for this language",
                    "이 시스템에는 이 언어를 더 빨리 실행할 방법이 없습니다"),
                WhyOneByOne::Unsupported(reason) => visible(reason),
                WhyOneByOne::ActsOtherwiseInABatch => say!(locale,
                    "this file does not work the same when many copies share one build",
                    "여러 사본을 한꺼번에 빌드하면 이 파일이 다르게 동작합니다"),
            };
            say!(locale,
                "the edited copies were built and run one by one, which is slow: {why}",
                "고친 사본을 하나씩 빌드해서 실행하느라 느렸습니다. 이유: {why}")
        }
        Note::FailsOnlyAfter { boards } => say!(locale,
            "it fails once one process has answered over {boards} boards, which is more than the \
             judge gives it",
            "한 프로세스에서 보드를 {boards}개 넘게 풀면 틀리지만, 채점기는 그렇게 많이 주지 않습니다"),
        Note::PassesByLuck { case, fault, .. } => {
            let fault = checked_fault(fault, locale);
            say!(locale,
                "it passes here by luck, and may not on the judge.\nOn the case {case}, {fault}",
                "운 좋게 통과했을 뿐, 채점기에서는 틀릴 수 있습니다.\n{case} 케이스에서 {fault}")
        }
        Note::HiddenFault(fault) => {
            let fault = checked_fault(fault, locale);
            say!(locale, "on the failing board, {fault}", "틀린 보드에서 {fault}")
        }
        Note::NotUtf8 => say!(locale,
            "this file is not UTF-8, so its other bytes are U+FFFD in the repair's source and \
             diff; --apply and --patch keep them",
            "UTF-8 파일이 아니어서 JSON의 source와 diff에서는 일부 글자가 깨집니다. --apply와 \
             --patch는 그대로 보존합니다"),
        Note::LastCounterexampleFixed => say!(locale,
            "the last counterexample is fixed: it passes now", "지난 반례는 이제 통과합니다"),
        Note::LastCounterexampleStillFails => say!(locale,
            "the last counterexample is not fixed: it still fails", "지난 반례에서 아직도 틀립니다"),
    }
}

fn advice(advice: &Advice, locale: Locale) -> String {
    match advice {
        Advice::NeedsMain => say!(locale,
            "a BOJ solution needs a main; if this one is for LeetCode, add --problem leetcode",
            "BOJ 풀이에는 main이 있어야 합니다. LeetCode 풀이라면 --problem leetcode를 붙이세요"),
        Advice::NeedsUsualMain => say!(locale,
            "the judge cannot start it: write public static void main(String[] args)",
            "채점기가 실행할 수 없습니다. public static void main(String[] args)로 쓰세요"),
        Advice::NeedsMainPackage => say!(locale,
            "BOJ would refuse this file: it must start with package main",
            "BOJ에 제출하려면 파일이 package main으로 시작해야 합니다"),
        Advice::NeedsSolutionClass => say!(locale,
            "LeetCode wants the function inside a class named Solution",
            "LeetCode에서는 함수가 Solution 클래스 안에 있어야 합니다"),
        Advice::NeedsStandard(standard) => say!(locale,
            "this file needs {standard}, so choose that language when you submit",
            "{standard} 표준이 필요한 코드입니다. 제출할 때 그 언어를 고르세요"),
        Advice::OnlyClangRefusesTheArray => say!(locale,
            "Clang refuses an array of variable size that has a first value, but BOJ is believed to \
             use GCC, which takes it. So the judge may differ and accept the file",
            "Clang은 크기가 변수인 배열에 초깃값을 허용하지 않지만, BOJ가 쓰는 것으로 알려진 GCC는 \
             허용합니다. 채점기에서는 통과할 수도 있습니다"),
        Advice::MayLackAReturn { line } => say!(locale,
            "LeetCode may refuse this file: the compiler warns that the function at line {line} can \
             end without returning a value. Put a return at its end",
            "LeetCode에서는 컴파일 에러가 날 수 있습니다. {line}번째 줄의 함수가 값을 반환하지 않고 \
             끝날 수 있다는 경고가 있습니다. 함수 끝에 return을 넣으세요"),
        Advice::MayFillASizedArray { line } => say!(locale,
            "line {line} declares an array of variable size. If it has a first value, LeetCode \
             refuses this file",
            "{line}번째 줄에 크기가 변수인 배열이 있습니다. 초깃값을 주었다면 LeetCode에서는 컴파일 \
             에러가 납니다"),
        Advice::NewerCompilerMayRefuse { line, words } => {
            let words = visible(words);
            say!(locale,
                "the judge's compiler may refuse this file, since GCC 14 makes an error of this \
                 warning. Line {line}: {words}",
                "채점기에서는 컴파일 에러가 날 수 있습니다. GCC 14는 다음 경고를 오류로 봅니다. \
                 {line}번째 줄: {words}")
        }
        Advice::OnlyMarkedPartIsBuilt => say!(locale,
            "only the marked part of this file is built, since your editor submits only that. Code \
             that it needs must stand between the markers",
            "에디터는 표시된 구간만 제출하므로 그 부분만 빌드합니다. 필요한 코드는 시작 표시와 끝 \
             표시 사이에 두세요"),
        Advice::StrayCharacter { line, character } => {
            let code = u32::from(*character);
            let what = stray_character(*character, locale);
            say!(locale,
                "line {line} holds {what} (U+{code:04X}) in its code. Type that line again",
                "{line}번째 줄의 코드에 {what}(U+{code:04X}) 문자가 있습니다. 그 줄을 다시 입력하세요")
        }
        Advice::AnswersThroughFile(file) => {
            let file = visible(file);
            say!(locale,
                "it answers through the file {file}, and ends before its function returns. Only a \
                 returned value counts here, so the judge may differ",
                "함수가 값을 반환하기 전에 {file} 파일에 답을 쓰고 종료합니다. 여기서는 반환값만 \
                 채점하므로, 채점기의 결과와 다를 수 있습니다")
        }
        Advice::NeedsNewerJava => say!(locale,
            "BOJ may refuse this file: it does not compile as Java 15, which is BOJ's last known Java",
            "마지막으로 알려진 BOJ의 Java 15로는 컴파일되지 않아서, BOJ에서는 컴파일 에러가 날 수 있습니다"),
        Advice::NeedsNewerNode(function) => say!(locale,
            "it may crash on BOJ: Node.js 16, which is BOJ's last known version, has no {function}",
            "BOJ에서는 런타임 에러가 날 수 있습니다. 마지막으로 알려진 BOJ의 Node.js 16에는 {function} 함수가 없습니다"),
        Advice::ImportsPackage(name) => {
            let name = visible(name);
            say!(locale,
                "BOJ may refuse this file: it imports {name}, which is not in Python's standard library",
                "{name} 모듈은 Python 표준 라이브러리가 아니어서, BOJ에서는 실행되지 않을 수 있습니다")
        }
        Advice::ClashesWithTheLibrary(name) => {
            let name = visible(name);
            say!(locale,
                "the standard library has a {name} too, so the compiler cannot tell which is meant. Rename yours",
                "표준 라이브러리에도 {name} 이름이 있어서 컴파일러가 구별하지 못합니다. 내 코드의 {name} 이름을 바꾸세요")
        }
        Advice::NeedsCommonJs => say!(locale,
            "the judge runs JavaScript as CommonJS: use require, not import or export",
            "채점기는 JavaScript를 CommonJS로 실행합니다. import나 export 대신 require를 쓰세요"),
        Advice::HasPackageLine(problem) => {
            let judge = problem.rules().judge;
            say!(locale,
                "{judge} may refuse the package line; remove it before you submit",
                "package 줄이 있으면 {judge}에서 오류가 날 수 있습니다. 제출하기 전에 지우세요")
        }
        Advice::WrongClassName { problem, found, wanted } => {
            let judge = problem.rules().judge;
            let found = visible(found);
            say!(locale,
                "{judge} would refuse the class name {found}; it must be {wanted}",
                "{judge}에서는 클래스 이름이 {wanted}이어야 하는데, 지금은 {found}입니다")
        }
        Advice::OpensFile(file) => {
            let file = visible(file);
            say!(locale,
                "it opens {file}, which the judge does not have either; read standard input",
                "{file} 파일을 여는데, 채점기에도 그 파일은 없습니다. 표준 입력에서 읽으세요")
        }
        Advice::PrintsToFile(file) => {
            let file = visible(file);
            say!(locale,
                "it prints its answer to the file {file}, but the judge reads standard output",
                "답을 {file} 파일에 쓰는데, 채점기는 표준 출력만 읽습니다")
        }
        Advice::WritesOutsideItsFolder => say!(locale,
            "it writes to a file outside its own folder, which is refused so that your files stay \
             as they are. Take that out before you submit",
            "실행 폴더 밖의 파일에 쓰려고 해서, 파일을 보호하려고 막았습니다. 제출하기 전에 그 \
             코드를 지우세요"),
        Advice::IsPython2 => say!(locale,
            "this looks like Python 2, and it is run as Python 3",
            "Python 2 코드로 보이지만 Python 3으로 실행했습니다"),
        Advice::RunsWithoutSanitizers => say!(locale,
            "the sanitizers do not work here, so LeetCode may catch a fault that this run misses",
            "여기서는 sanitizer가 동작하지 않아, LeetCode라면 잡을 오류를 놓칠 수 있습니다"),
    }
}

fn stray_character(character: char, locale: Locale) -> String {
    match character {
        '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}' => {
            say!(locale, "a zero-width space", "폭이 없는 공백")
        }
        _ if character.is_whitespace() || character == '\u{3164}' => {
            say!(locale, "an unusual space", "특수한 공백")
        }
        _ => {
            let character = visible(&character.to_string());
            say!(locale, "the character {character}", "{character}")
        }
    }
}

fn checked_fault(fault: &Crash, locale: Locale) -> String {
    let details = crash_details(fault, locale);
    say!(
        locale,
        "a build with extra checks finds this:{details}",
        "검사를 켜고 실행하면 다음 오류가 납니다:{details}"
    )
}
