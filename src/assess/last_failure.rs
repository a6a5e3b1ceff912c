//! Remembers each solution file's last counterexample, so that a rare bug cannot look mended.

use crate::judge::{cache, Program, Settings, Submission};
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};
use std::path::PathBuf;

fn topic(submission: &Submission) -> Option<(&'static str, PathBuf, Problem)> {
    let Program::File(path) = &submission.program else {
        return None;
    };
    Some((
        "last counterexample",
        path.canonicalize().ok()?,
        submission.problem,
    ))
}

pub fn remember(submission: &Submission, boards: &str) {
    if let Some(topic) = topic(submission) {
        cache::remember(topic, boards);
    }
}

/// The failing board, after any that the same process must answer first. Empty if there is none.
pub fn recall(submission: &Submission) -> Vec<Puzzle> {
    let text = topic(submission)
        .and_then(cache::recall)
        .unwrap_or_default();
    let mut boards = read_all(text.into()).map_or(Vec::new(), |(boards, _)| boards);
    boards.retain(|board| board.problem == submission.problem && board.is_legal());
    boards
}

pub fn has_last_failure(program: &Program, settings: Settings) -> bool {
    Submission::read(program, settings).is_ok_and(|submission| !recall(&submission).is_empty())
}
