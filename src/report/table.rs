//! Many solutions' assessments, one row a file.

use super::board::in_short;
use super::invocation::Invocation;
use super::style::Style;
use crate::assess::Assessment;
use crate::judge::{Program, Verdict};
use crate::support::text::{count, padded, visible_path, width, wrap, COLUMNS};
use std::path::{Path, PathBuf};

const WIDEST_PATH: usize = 28;

/// `invocation` gives the flags for the command that is offered; its program is not used.
pub fn table(
    assessments: &[Assessment],
    passed_over: usize,
    invocation: Invocation,
    style: Style,
) -> String {
    let files: Vec<&Path> = assessments
        .iter()
        .filter_map(|each| each.file.as_deref())
        .collect();
    let folder = common_folder(&files);
    let path =
        |file: &&Path| without_middle(&visible_path(file.strip_prefix(&folder).unwrap_or(file)));
    let paths: Vec<String> = files.iter().map(path).collect();
    let mistakes: Vec<String> = assessments.iter().map(mistake).collect();
    let widest = |heading: &str, cells: &[String]| {
        cells
            .iter()
            .map(|cell| width(cell))
            .fold(heading.len(), usize::max)
    };
    let path_width = widest("File", &paths);
    let mistake_width = widest("Mistake", &mistakes);
    let room = COLUMNS - path_width - mistake_width - " LeetCode TLE   ".len();
    let row = |[path, problem, verdict, mistake, board]: [&str; 5]| {
        let path = padded(path, path_width);
        let mistake = padded(mistake, mistake_width);
        format!("{path} {problem:<8} {verdict} {mistake} {board}")
            .trim_end()
            .to_string()
            + "\n"
    };
    let mut text = if folder.as_os_str().is_empty() {
        String::new()
    } else {
        format!("In {}:\n", visible_path(&folder))
    };
    text += &row(["File", "Problem", "   ", "Mistake", "Counterexample"]);
    for ((assessment, path), mistake) in assessments.iter().zip(&paths).zip(&mistakes) {
        let problem = assessment
            .problem
            .map_or("", |problem| problem.rules().judge);
        let verdict = assessment
            .verdict()
            .map_or("-  ".into(), |verdict| style.code(verdict));
        let board = match assessment.counterexample() {
            Some(found) => in_short(&found.failure.puzzle, room),
            None if assessment.error().is_some() => "no verdict".into(),
            None => String::new(),
        };
        text += &row([path, problem, &verdict, mistake, &board]);
    }
    text += &format!("\n{}\n", wrap(&total(assessments, passed_over), ""));
    let most_telling = assessments
        .iter()
        .rev()
        .max_by_key(|each| (each.counterexample().is_some(), each.exit_code()));
    let has_failed = most_telling.is_some_and(|each| each.counterexample().is_some());
    if let Some(Assessment {
        file: Some(file),
        seed,
        ..
    }) = most_telling
    {
        let one = Invocation {
            program: Program::File(file.clone()),
            ..invocation
        };
        text += &format!(
            "For one file's full report:\n  {}\n",
            seed.map_or_else(|| one.test(), |seed| one.replay(seed))
        );
        if let Some(fix) = one.fix().filter(|_| has_failed) {
            text += &format!("For the line to change:\n  {fix}\n");
        }
    }
    text
}

/// The second of two names would not fit beside the board.
fn mistake(assessment: &Assessment) -> String {
    match assessment
        .counterexample()
        .map_or(&[][..], |found| &found.diagnosis.mistakes)
    {
        [] => String::new(),
        [one] => one.name.into(),
        [first, ..] => format!("{} +1", first.name),
    }
}

fn total(assessments: &[Assessment], passed_over: usize) -> String {
    let mut verdicts: Vec<Option<Verdict>> = assessments.iter().map(Assessment::verdict).collect();
    verdicts.sort_by(|a, b| b.cmp(a));
    let share = |verdict: &Option<Verdict>| {
        let files = assessments
            .iter()
            .filter(|each| each.verdict() == *verdict)
            .count();
        format!(
            "{files} {}",
            verdict.map_or("without a verdict", Verdict::code)
        )
    };
    verdicts.dedup();
    let shares: Vec<String> = verdicts.iter().map(share).collect();
    let seed = assessments
        .iter()
        .find_map(|each| each.seed)
        .map_or(String::new(), |seed| format!(", seed {seed}"));
    let others = match passed_over {
        0 => String::new(),
        _ => format!(
            " Passed over {} with no sign of these two problems.",
            count(passed_over, "source file")
        ),
    };
    format!(
        "{}{seed}: {}.{others}",
        count(assessments.len(), "file"),
        shares.join(", ")
    )
}

fn common_folder(files: &[&Path]) -> PathBuf {
    let mut folders = files
        .first()
        .into_iter()
        .flat_map(|first| first.ancestors().skip(1));
    folders
        .find(|folder| files.iter().all(|file| file.starts_with(folder)))
        .map_or(PathBuf::new(), Into::into)
}

/// Keeps the start, which names the member, and the end, which names the file.
fn without_middle(path: &str) -> String {
    let fits = |part: &&str, columns: usize| width(part) <= columns;
    if fits(&path, WIDEST_PATH) {
        return path.into();
    }
    let cuts = || path.char_indices().map(|(at, _)| at);
    let start = cuts()
        .rev()
        .map(|at| &path[..at])
        .find(|part| fits(part, WIDEST_PATH / 2 - 2))
        .unwrap_or("");
    let end = cuts()
        .map(|at| &path[at..])
        .find(|part| fits(part, WIDEST_PATH - 2 - width(start)))
        .unwrap_or("");
    format!("{start}..{end}")
}
