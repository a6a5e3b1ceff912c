//! Many solutions' assessments, one row for each file.

use super::board::in_short;
use super::invocation::Invocation;
use super::locale::{say, Locale};
use super::paths::{common_folder, shortened};
use super::skills::name_in_a_table;
use super::style::Style;
use crate::assess::{Assessment, Conclusion, Counterexample};
use crate::judge::{Program, Verdict};
use crate::process::{describe_exit, Ending};
use crate::support::text::{count, head, padded, visible, visible_path, width, wrap, COLUMNS};
use std::path::Path;

const PROBLEM_WIDTH: usize = "LeetCode".len();
const VERDICT_WIDTH: usize = "Verdict".len();
/// The last column gets this much, even where long paths have made the table too wide.
const LEAST_ROOM: usize = 15;

/// The assessments of many files.
pub struct Table<'a> {
    pub assessments: &'a [Assessment],
    pub passed_over: usize,
    /// For the flags of the commands that are offered. Its program is not used.
    pub invocation: Invocation,
    pub style: Style,
    /// Only there are paths cut.
    pub is_for_a_terminal: bool,
}

struct Widths {
    path: usize,
    cause: usize,
    board: usize,
}

impl Table<'_> {
    pub fn text(self) -> String {
        let files: Vec<&Path> = self
            .assessments
            .iter()
            .filter_map(|each| each.file.as_deref())
            .collect();
        let locale = self.style.locale;
        let folder = common_folder(&files);
        let paths: Vec<String> = files
            .iter()
            .map(|file| self.path_in(&folder, file))
            .collect();
        let widths = Widths::of(&paths, self.assessments, locale);
        let mut text = String::new();
        if !folder.as_os_str().is_empty() {
            let folder = visible_path(&folder);
            text += &say!(locale, "In {folder}:\n", "폴더 {folder}:\n");
        }
        text += &widths.line(
            locale.pick("File", "파일"),
            locale.pick("Problem", "문제"),
            &padded(locale.pick("Verdict", "결과"), VERDICT_WIDTH),
            &widths.in_two_columns(
                locale.pick("Cause", "원인"),
                locale.pick("Counterexample", "반례"),
            ),
        );
        for (assessment, path) in self.assessments.iter().zip(&paths) {
            let problem = assessment
                .problem
                .map_or("", |problem| problem.rules().judge);
            text += &widths.line(
                path,
                problem,
                &self.verdict(assessment),
                &details(assessment, &widths, locale),
            );
        }
        text += &format!("\n{}\n", wrap(&self.total(), ""));
        text + &self.next_commands()
    }

    fn path_in(&self, folder: &Path, file: &Path) -> String {
        let path = visible_path(file.strip_prefix(folder).unwrap_or(file));
        if self.is_for_a_terminal {
            shortened(&path)
        } else {
            path
        }
    }

    /// Padded here, because colour takes no room.
    fn verdict(&self, assessment: &Assessment) -> String {
        let Some(verdict) = assessment.verdict() else {
            return padded("-", VERDICT_WIDTH);
        };
        let star = if assessment.passes_by_luck() { "*" } else { "" };
        let code = self.style.code(verdict);
        format!(
            "{}{}",
            code.trim_end(),
            padded(star, VERDICT_WIDTH - verdict.code().len())
        )
    }

    fn total(&self) -> String {
        let locale = self.style.locale;
        let all: Vec<Option<Verdict>> = self.assessments.iter().map(Assessment::verdict).collect();
        let mut kinds = all.clone();
        kinds.sort_by(|one, other| other.cmp(one));
        kinds.dedup();
        let share = |kind: &Option<Verdict>| {
            let files = all.iter().filter(|verdict| *verdict == kind).count();
            let kind = kind.map_or(locale.pick("without a verdict", "판정 없음"), Verdict::code);
            say!(locale, "{files} {kind}", "{kind} {files}개")
        };
        let shares: Vec<String> = kinds.iter().map(share).collect();
        let number = all.len();
        let files = count(number, "file");
        let mut text = say!(locale, "{files}", "파일 {number}개");
        if let Some(seed) = self.assessments.iter().find_map(|each| each.seed) {
            text += &say!(locale, ", seed {seed}", ", 시드 {seed}");
        }
        text += &format!(": {}.", shares.join(", "));
        if self.passed_over > 0 {
            let number = self.passed_over;
            let others = count(number, "other");
            text += &say!(
                locale,
                " Left out {others}; the notes say why.",
                " 그 밖의 {number}개는 건너뛰었습니다. 이유는 참고를 보세요."
            );
        }
        text
    }

    /// Commands for the first file that has the most to show.
    fn next_commands(self) -> String {
        let interest = |each: &&Assessment| (each.counterexample().is_some(), each.exit_code());
        let Some(chosen) = self.assessments.iter().rev().max_by_key(interest) else {
            return String::new();
        };
        let invocation = Invocation {
            program: Program::File(chosen.file.clone().unwrap_or_default()),
            ..self.invocation
        };
        let report = match chosen.seed {
            Some(seed) => invocation.replay(seed),
            None => invocation.test(),
        };
        let mut text = say!(
            self.style.locale,
            "For one file's full report:\n  {report}\n",
            "파일 하나의 자세한 결과를 보려면:\n  {report}\n"
        );
        if let (Some(fix), Some(_)) = (invocation.fix(), chosen.counterexample()) {
            text += &say!(
                self.style.locale,
                "For the line to change:\n  {fix}\n",
                "고칠 줄을 보려면:\n  {fix}\n"
            );
        }
        text
    }
}

impl Widths {
    fn of(paths: &[String], assessments: &[Assessment], locale: Locale) -> Widths {
        const GAPS: usize = 4;
        let path = paths
            .iter()
            .map(|path| width(path))
            .fold("File".len(), usize::max);
        let failures = assessments.iter().filter_map(Assessment::counterexample);
        let cause = failures
            .map(|found| width(&cause(found, locale)))
            .fold("Cause".len(), usize::max);
        let taken = path + PROBLEM_WIDTH + VERDICT_WIDTH + cause + GAPS;
        Widths {
            path,
            cause,
            board: COLUMNS.saturating_sub(taken).max(LEAST_ROOM),
        }
    }

    fn line(&self, path: &str, problem: &str, verdict: &str, details: &str) -> String {
        let line = format!(
            "{} {} {verdict} {details}",
            padded(path, self.path),
            padded(problem, PROBLEM_WIDTH)
        );
        format!("{}\n", line.trim_end())
    }

    fn in_two_columns(&self, cause: &str, board: &str) -> String {
        format!("{} {board}", padded(cause, self.cause))
    }

    /// For a reason, which takes the place of the board too.
    fn across_two_columns(&self, reason: &str) -> String {
        const CUT: &str = "...";
        let room = self.cause + 1 + self.board;
        let reason = visible(reason.trim());
        if width(&reason) <= room {
            return reason;
        }
        format!("{}{CUT}", head(&reason, room - CUT.len()))
    }
}

fn details(assessment: &Assessment, widths: &Widths, locale: Locale) -> String {
    match &assessment.conclusion {
        Conclusion::Accepted if assessment.passes_by_luck() => say!(
            locale,
            "by luck; see its note",
            "운으로 통과, 참고를 보세요"
        ),
        Conclusion::Accepted => String::new(),
        Conclusion::NoVerdict(_) => say!(locale, "no verdict", "판정 없음"),
        Conclusion::CompileError(message) => {
            let line = assessment
                .file
                .as_ref()
                .and_then(|file| first_line_named(message, file));
            widths.across_two_columns(&on_line(line, first_error(message), locale))
        }
        Conclusion::Failed(found) => match crash_reason(found) {
            Some(reason) => widths.across_two_columns(&on_line(crash_line(found), &reason, locale)),
            None => widths.in_two_columns(
                &cause(found, locale),
                &in_short(&found.failure.puzzle, widths.board, locale),
            ),
        },
    }
}

/// The second of two names would not fit beside the board.
fn cause(found: &Counterexample, locale: Locale) -> String {
    let skills = found.diagnosis.skills.as_ref();
    let first_lacking =
        skills.and_then(|skills| skills.lacking.iter().map(|(skill, _)| *skill).min());
    match (
        &found.diagnosis.mistakes[..],
        first_lacking,
        crash_line(found),
    ) {
        ([one], ..) => one.name.into(),
        ([first, ..], ..) => format!("{} +1", first.name),
        ([], Some(skill), _) => name_in_a_table(skill).text(locale).into(),
        ([], None, Some(line)) => say!(locale, "crash on line {line}", "{line}번째 줄 에러"),
        ([], None, None) => String::new(),
    }
}

fn crash_line(found: &Counterexample) -> Option<usize> {
    found.crash.line.as_ref().map(|line| line.number)
}

fn on_line(line: Option<usize>, words: &str, locale: Locale) -> String {
    match line {
        Some(line) => say!(locale, "line {line}: {words}", "{line}번째 줄: {words}"),
        None => words.into(),
    }
}

/// The first line of the user's file that a compiler's message names.
fn first_line_named(message: &str, file: &Path) -> Option<usize> {
    let name = file.file_name()?.to_string_lossy();
    message.split(&*name).skip(1).find_map(|after| {
        let before_a_line = [":", "(", "\", line "];
        let place = before_a_line
            .iter()
            .find_map(|start| after.strip_prefix(start))?;
        place
            .split(|character: char| !character.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

/// A compiler's first complaint, without the place.
fn first_error(message: &str) -> &str {
    let states_an_error =
        |line: &&str| line.contains(": ") && line.to_lowercase().contains("error");
    let last_with_words = || message.lines().rfind(|line| line.contains(": "));
    let line = message
        .lines()
        .find(states_an_error)
        .or_else(last_with_words)
        .unwrap_or(message);
    let from_label = line
        .to_ascii_lowercase()
        .find("error")
        .map_or(line, |label| &line[label..]);
    from_label
        .split_once(": ")
        .map_or(from_label, |(_, words)| words)
}

/// `None` unless the run has crashed.
fn crash_reason(found: &Counterexample) -> Option<String> {
    let outcome = &found.failure.outcome;
    if outcome.verdict != Verdict::RuntimeError {
        return None;
    }
    match (found.crash.error.last(), outcome.ending) {
        (Some(error), _) => Some(without_package(error).into()),
        (None, Ending::Exited(status)) => Some(describe_exit(status)),
        (None, _) => None,
    }
}

/// "java.lang.StackOverflowError" loses "java.lang.".
fn without_package(error: &str) -> &str {
    let first_word = error.split([' ', ':']).next().unwrap_or_default();
    first_word.rfind('.').map_or(error, |dot| &error[dot + 1..])
}

#[test]
fn a_compile_error_is_shortened_to_its_first_complaint() {
    for (message, expected) in [
        (
            "a.c: In function 'main':\na.c:3:12: error: 'zero' undeclared\n",
            "'zero' undeclared",
        ),
        ("a.cs(3,9): error CS0103: No such name\n", "No such name"),
        (
            "  File \"a.py\", line 3\nSyntaxError: invalid syntax\n",
            "invalid syntax",
        ),
        (
            "# command-line-arguments\n./a.go:3:2: undefined: zero\n",
            "undefined: zero",
        ),
    ] {
        assert_eq!(first_error(message), expected);
    }
}
