//! The words for each note. They start in lower case, to follow "note: ".

use super::invocation::quoted;
use crate::assess::{Assessment, LeftOut};
use crate::judge::Note;
use crate::languages::{Advice, Crash, Risk};
use crate::paste::UnreadLines;
use crate::support::text::{count, visible, visible_path};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub fn of(assessment: &Assessment) -> Vec<String> {
    assessment.notes.iter().map(note).collect()
}

pub fn note(note: &Note) -> String {
    match note {
        Note::Advice(given) => advice(given),
        Note::TooLongForBoj => "BOJ would refuse this file: it is longer than 512 KB".into(),
        Note::JudgeMayDiffer {
            problem,
            own,
            judges,
        } => format!(
            "you have {} version {}, but {} is believed to use {}. If that is the cause of this \
             error, the judge may differ and accept the file",
            own.family,
            own.version,
            problem.rules().judge,
            judges.description
        ),
        Note::DoubtfulProblem(taken) => format!(
            "this file could be for either problem, and was judged as {}. If it is for {}, add \
             --problem {}",
            taken.title(),
            taken.other().title(),
            taken.other().name()
        ),
        Note::UnreadLines { source, lines } => unread_lines(source, lines),
        Note::SkippedOtherProblem { case, problem } => {
            format!("skipped {case}: it is a board for {}", problem.title())
        }
        Note::SkippedIllegal { case, violation } => {
            format!("skipped {case}, which is not legal: {violation}")
        }
        Note::UnusedInput => "the file on standard input was not used. To run its boards, give it \
                              as --cases FILE, or type: ladders run SOLUTION FILE"
            .into(),
        Note::RunsCold { reason } => format!(
            "running cold, a fresh process for each case: {}",
            visible(reason)
        ),
        Note::FailsOnlyAfter { boards } => format!(
            "it fails once one process has answered over {boards} boards, which is more than the \
             judge gives it"
        ),
        Note::PassesByLuck { case, fault, .. } => format!(
            "it passes here by luck, and may not on the judge.\nOn the case {case}, {}",
            checked_fault(fault)
        ),
        Note::HiddenFault(fault) => format!("on the failing board, {}", checked_fault(fault)),
        Note::NotUtf8 => "this file is not UTF-8, so its other bytes are U+FFFD in the repair's \
                          source and diff; --patch keeps them"
            .into(),
        Note::LastCounterexampleFixed => "the last counterexample is fixed: it passes now".into(),
        Note::LastCounterexampleStillFails => {
            "the last counterexample is not fixed: it still fails".into()
        }
    }
}

fn advice(advice: &Advice) -> String {
    match advice {
        Advice::NeedsMain => {
            "a BOJ solution needs a main; if this one is for LeetCode, add --problem leetcode"
                .into()
        }
        Advice::NeedsUsualMain => {
            "the judge cannot start it: write public static void main(String[] args)".into()
        }
        Advice::NeedsMainPackage => {
            "BOJ would refuse this file: it must start with package main".into()
        }
        Advice::NeedsSolutionClass => {
            "LeetCode wants the function inside a class named Solution".into()
        }
        Advice::NeedsCpp20 => {
            "this file needs C++20, so choose that language when you submit".into()
        }
        Advice::NeedsNewerJava => {
            "BOJ may refuse this file: it does not compile as Java 15, which is BOJ's last known \
             Java"
                .into()
        }
        Advice::ImportsPackage(name) => format!(
            "BOJ may refuse this file: it imports {}, which is not in Python's standard library",
            visible(name)
        ),
        Advice::NeedsCommonJs => {
            "the judge runs JavaScript as CommonJS: use require, not import or export".into()
        }
        Advice::HasPackageLine(problem) => {
            let judge = problem.rules().judge;
            format!("{judge} may refuse the package line; remove it before you submit")
        }
        Advice::WrongClassName {
            problem,
            found,
            wanted,
        } => {
            let judge = problem.rules().judge;
            let found = visible(found);
            format!("{judge} would refuse the class name {found}; it must be {wanted}")
        }
        Advice::OpensFile(file) => {
            let file = visible(file);
            format!("it opens {file}, which the judge does not have either; read standard input")
        }
        Advice::PrintsToFile(file) => {
            let file = visible(file);
            format!("it prints its answer to the file {file}, but the judge reads standard output")
        }
        Advice::WritesOutsideItsFolder => "it writes to a file outside its own folder, which is \
            refused so that your files stay as they are. Take that out before you submit"
            .into(),
        Advice::IsPython2 => "this looks like Python 2, and it is run as Python 3".into(),
        Advice::RunsWithoutSanitizers => "the sanitizers do not work here, so LeetCode may catch \
                                          a fault that this run misses"
            .into(),
    }
}

fn checked_fault(fault: &Crash) -> String {
    let error = visible(&fault.error.join(" "));
    let mut text = format!("a build with extra checks finds this:\n  {error}");
    if let Some(line) = &fault.line {
        text += &format!("\n  line {}: {}", line.number, visible(&line.text));
    }
    text
}

pub fn patch_applies_elsewhere(file: &Path) -> String {
    let folder = quoted(file.parent().unwrap_or(file).as_os_str());
    format!("git applies no patch outside its current folder, so pipe this one to: git -C {folder} apply")
}

pub fn passed_over(files: &[PathBuf]) -> String {
    let names: Vec<String> = files.iter().map(|file| visible_path(file)).collect();
    format!(
        "left out {} with no sign of solving the problem: {}",
        count(files.len(), "source file"),
        names.join(", ")
    )
}

pub fn left_out(path: &Path, reason: &LeftOut) -> String {
    let why = match reason {
        LeftOut::Unreadable => "it cannot be read",
        LeftOut::LinkedFolder => "it is a link to a folder; give its path to search it",
        LeftOut::OtherLanguage => "its language is not supported; give its path to see what to do",
        LeftOut::OddEnding => {
            "it looks like a solution, but its ending names no language; rename it"
        }
        LeftOut::UnlikeASolution => {
            "it does not look like a solution; give its path to judge it anyway"
        }
        LeftOut::Unsafe(Risk { word, line }) => {
            return format!(
                "left out {}: with {} on line {line} it could change your files, and this system \
                 cannot prevent that; give its path to judge it anyway",
                visible_path(path),
                visible(word)
            )
        }
        LeftOut::NotReached => "the run was stopped before it was judged",
    };
    format!("left out {}: {why}", visible_path(path))
}

pub fn unread_lines(source: &str, lines: &UnreadLines) -> String {
    const MOST_PLACES: usize = 5;
    let named: Vec<String> = lines.iter().take(MOST_PLACES).map(line_range).collect();
    let mut places = named.join(", ");
    if lines.len() > MOST_PLACES {
        places += &format!(" and {}", count(lines.len() - MOST_PLACES, "more place"));
    }
    format!("{source}, {places}: numbers there were not read as a board")
}

fn line_range(lines: &RangeInclusive<usize>) -> String {
    if lines.start() == lines.end() {
        format!("line {}", lines.start())
    } else {
        format!("line {} to line {}", lines.start(), lines.end())
    }
}
