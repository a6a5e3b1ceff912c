//! What the commands that run a solution share.

use super::args::Args;
use super::{save, terminal};
use crate::assess::{Assessment, Mode, Plan};
use crate::judge::Note;
use crate::process::Supervisor;
use crate::report::{errors, notes};
use crate::support::error::Result;
use std::path::{Path, PathBuf};

/// Does work that runs solutions, and then ends whatever they left behind.
pub fn supervised<T>(work: impl FnOnce() -> T) -> T {
    let _supervisor = Supervisor::start();
    let result = work();
    terminal::progress("");
    result
}

pub fn unused_input(plan: &Plan) -> Option<Note> {
    let reads_input = matches!(plan.mode, Mode::Run(_));
    (!reads_input && terminal::stdin_is_a_file_with_content()).then_some(Note::UnusedInput)
}

/// Does what `--save` asks, and returns the path of the `.in` file.
pub fn save(args: &Args, assessment: &mut Assessment) -> Option<PathBuf> {
    let folder = Path::new(args.value("--save")?);
    let boards = assessment.counterexample()?.failure.boards();
    match save::counterexample(folder, &boards) {
        Ok(path) => Some(path),
        Err(error) => {
            assessment.record(error);
            None
        }
    }
}

/// A failure's report ends with a command to copy. Any other ends with its notes.
pub fn print_with_notes(report: &str, assessment: &Assessment) -> Result<()> {
    if assessment.counterexample().is_some() {
        tell_notes(assessment);
        terminal::print_to_whoever_reads(report)?;
    } else {
        terminal::print_to_whoever_reads(report)?;
        tell_notes(assessment);
    }
    tell_errors(assessment);
    Ok(())
}

pub fn tell_notes(assessment: &Assessment) {
    for note in notes::of(assessment, terminal::locale()) {
        terminal::note(&note);
    }
}

pub fn tell_errors(assessment: &Assessment) {
    let locale = terminal::locale();
    for error in errors::of(assessment, locale) {
        terminal::tell("error", &error);
    }
    for trouble in errors::trouble_of(assessment, locale) {
        terminal::tell("warning", &trouble);
    }
}
