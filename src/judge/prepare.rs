//! Turns a submission into a solution, in the dialect in which it compiles.

use super::build::{self, build};
use super::cache;
use super::checked::CheckedBuild;
use super::note::Note;
use super::solution::Solution;
use super::submission::{Code, Program, Submission};
use super::tool_check::{check_compiler, working_recipe};
use crate::languages::{Cause, Dialect, Recipe, Request};
use crate::support::error::{fail, Result};
use crate::support::pool::NO_CANCEL;

pub enum Prepared<'a> {
    Ready(Solution<'a>, Box<CheckedBuild>),
    CompileError { message: String, notes: Vec<Note> },
}

/// # Errors
/// If the tools are missing or do not work, or the file may well compile on the judge.
pub fn prepare(submission: &Submission) -> Result<Prepared<'_>> {
    match (&submission.program, &submission.code) {
        (_, Some(code)) => prepare_code(submission, code),
        (Program::Command(command), None) => {
            let solution = Solution::of_command(submission, command.clone());
            Ok(Prepared::Ready(solution, Box::default()))
        }
        (Program::File(_), None) => unreachable!("a file is read with its code"),
    }
}

fn prepare_code<'a>(submission: &'a Submission, code: &Code) -> Result<Prepared<'a>> {
    let language = code.language;
    let request = submission.request(&code.source);
    let usual = working_recipe(language, &request)?;
    let in_dialect = |dialect: Dialect| {
        working_recipe(
            language,
            &Request {
                dialect: Some(dialect),
                ..request
            },
        )
    };
    let topic = ("dialect", build::key(&usual));
    let known_name = cache::recall(&topic);
    let known = language
        .dialects
        .iter()
        .find(|dialect| Some(dialect.name) == known_name.as_deref());
    let first = match known {
        Some(&dialect) => in_dialect(dialect)?,
        None => usual,
    };
    let mut message = match attempt(submission, &first, known.copied())? {
        Ok(ready) => return Ok(ready),
        Err(message) => message,
    };
    let copy = first.solution_name();
    if let Some(dialect) = (language.other_dialect)(&request, &message) {
        match attempt(submission, &in_dialect(dialect)?, Some(dialect))? {
            Ok(ready) => {
                cache::remember(&topic, dialect.name);
                return Ok(ready);
            }
            Err(other) if other.contains(copy) && errors_in(&other) < errors_in(&message) => {
                message = other
            }
            Err(_) => {}
        }
    }
    compile_error(submission, code, &message, copy)
}

/// The inner error is the compiler's message.
fn attempt<'a>(
    submission: &'a Submission,
    recipe: &Recipe,
    dialect: Option<Dialect>,
) -> Result<std::result::Result<Prepared<'a>, String>> {
    let checked = Box::new(CheckedBuild::of(recipe, build));
    let mut solution = match build(recipe, NO_CANCEL)? {
        Ok(build) => Solution::of_build(submission, recipe, build),
        Err(message) => return Ok(Err(message)),
    };
    solution.dialect = dialect;
    Ok(Ok(Prepared::Ready(solution, checked)))
}

fn errors_in(message: &str) -> usize {
    message.matches("error").count()
}

/// `copy` is the name under which the source was built.
fn compile_error<'a>(
    submission: &Submission,
    code: &Code,
    message: &str,
    copy: &str,
) -> Result<Prepared<'a>> {
    check_compiler(submission, message, copy)?;
    if message.trim().is_empty() {
        return fail("the compiler failed, and gave no message");
    }
    let message = submission.with_own_name(message, copy);
    let mut notes = Vec::new();
    match (code.language.outside_cause)(&submission.request(&code.source), &message) {
        Some(Cause::NoVerdict(reason)) => return fail(reason),
        Some(Cause::Advice(advice)) => notes.push(Note::Advice(advice)),
        None => {}
    }
    Ok(Prepared::CompileError { message, notes })
}
