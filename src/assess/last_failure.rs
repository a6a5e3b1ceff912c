//! Remembers each solution file's last counterexample, so that a rare bug cannot look mended.

use super::assessment::{Assessment, Conclusion};
use crate::judge::{cache, Note, Program, Settings, Submission};
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};
use crate::stress::Origin;
use crate::support::text;
use std::path::{Path, PathBuf};

const BOARDS: &str = "last counterexample";
/// The fingerprint of the source that failed, until the user has been told that it is fixed.
const STATE: &str = "state of the last counterexample";
const FIXED: &str = "fixed";

fn topic(
    subject: &'static str,
    submission: &Submission,
) -> Option<(&'static str, PathBuf, Problem)> {
    let Program::File(path) = &submission.program else {
        return None;
    };
    Some((subject, path.canonicalize().ok()?, submission.problem))
}

fn write(subject: &'static str, submission: &Submission, text: &str) {
    if let Some(topic) = topic(subject, submission) {
        cache::remember(topic, text);
    }
}

fn read(subject: &'static str, submission: &Submission) -> String {
    topic(subject, submission)
        .and_then(cache::recall)
        .unwrap_or_default()
}

pub fn remember(submission: &Submission, boards: &str) {
    write(BOARDS, submission, boards);
    write(STATE, submission, &fingerprint(submission));
}

fn fingerprint(submission: &Submission) -> String {
    let source = submission
        .file
        .as_ref()
        .map_or("", |file| &file.source.text);
    text::fingerprint(source).to_string()
}

/// The failing board, after any that the same process must answer first. Empty if there is none.
pub fn recall(submission: &Submission) -> Vec<Puzzle> {
    let Ok((mut boards, _)) = read_all(read(BOARDS, submission).into()) else {
        return Vec::new();
    };
    boards.retain(|board| board.problem == submission.problem && board.is_legal());
    boards
}

/// The last counterexample of a program, as `recall` gives it.
pub fn last_failure_of(program: &Program, settings: Settings) -> Vec<Puzzle> {
    Submission::read(program, settings).map_or(Vec::new(), |submission| recall(&submission))
}

/// The board on which a file failed last, for either problem.
pub fn last_failing_board(file: &Path) -> Option<Puzzle> {
    let program = Program::File(file.into());
    let guessed_first = [None, Some(Problem::Boj), Some(Problem::LeetCode)];
    guessed_first.into_iter().find_map(|problem| {
        let settings = Settings {
            problem,
            ..Settings::default()
        };
        last_failure_of(&program, settings).pop()
    })
}

/// What a run that began with the `remembered` boards has shown of them. That they are fixed is
/// told once.
pub fn news(
    submission: &Submission,
    remembered: &[Puzzle],
    assessment: &Assessment,
) -> Option<Note> {
    let remembered_board = remembered.last()?;
    match &assessment.conclusion {
        Conclusion::Accepted => {}
        Conclusion::Failed(found) => {
            let origin = found.original.as_ref().map(|original| &original.origin);
            if origin == Some(&Origin::Remembered) || found.failure.puzzle == *remembered_board {
                let is_edited = read(STATE, submission) != fingerprint(submission);
                return is_edited.then_some(Note::LastCounterexampleStillFails);
            }
        }
        Conclusion::CompileError(_) | Conclusion::NoVerdict(_) => return None,
    }
    if read(STATE, submission) == FIXED {
        return None;
    }
    write(STATE, submission, FIXED);
    Some(Note::LastCounterexampleFixed)
}
