//! Turns a submission into a solution, in the dialect in which it compiles.

use super::build::{self, build};
use super::cache;
use super::checked::CheckedBuild;
use super::note::Note;
use super::progress::Activity;
use super::progress::{Progress, Show};
use super::solution::Solution;
use super::submission::{Program, SourceFile, Submission};
use super::tool_check::{check_compiler, working_recipe};
use crate::languages::{Advice, Cause, Dialect, Objection, Recipe, Request};
use crate::source::readable;
use crate::support::encoding::SAVE_AS_UTF_8;
use crate::support::error::Error;
use crate::support::error::{fail, Result};
use crate::support::pool::NO_CANCEL;

/// A submission after its build.
pub enum Prepared<'a> {
    Ready(Solution<'a>, Box<CheckedBuild>),
    CompileError { message: String, notes: Vec<Note> },
}

/// # Errors
/// If the tools are missing or do not work, or the file may well compile on the judge.
pub fn prepare<'a>(submission: &'a Submission, show: Show) -> Result<Prepared<'a>> {
    match (&submission.program, &submission.file) {
        (_, Some(file)) => prepare_file(submission, file, show),
        (Program::Command(command), None) => {
            let solution = Solution::of_command(submission, command.clone());
            Ok(Prepared::Ready(solution, Box::default()))
        }
        (Program::File(_), None) => unreachable!("a file is read with its source"),
    }
}

fn prepare_file<'a>(
    submission: &'a Submission,
    file: &SourceFile,
    show: Show,
) -> Result<Prepared<'a>> {
    submission.check_name_of_function()?;
    let usual = recipe_in(None, submission, file)?;
    let topic = ("dialect", build::key(&usual));
    let known = cache::recall(&topic).and_then(|name| dialect_named(&name, file));
    let first = match known {
        Some(_) => recipe_in(known, submission, file)?,
        None => usual,
    };
    show(Progress::Doing(if build::will_precompile(&first) {
        Activity::Precompiling
    } else {
        Activity::Building
    }));
    let mut message = match attempt(submission, &first, known)? {
        Ok(ready) => return Ok(as_the_judge_would(ready, file, first.solution_name())),
        Err(message) => message,
    };
    let copy = first.solution_name();
    let request = submission.request(&file.source);
    let mut next = (file.language.other_dialect)(&request, &message);
    let mut prepared = None;
    while let Some(dialect) = next.take() {
        let retry = recipe_in(Some(dialect), submission, file)?;
        match attempt(submission, &retry, Some(dialect))? {
            Ok(ready) => {
                cache::remember(&topic, dialect.name);
                prepared = Some(ready);
                next = dialect.older.copied();
            }
            Err(other) if other.contains(copy) && errors_in(&other) < errors_in(&message) => {
                message = other
            }
            Err(_) => {}
        }
    }
    match prepared {
        Some(ready) => Ok(as_the_judge_would(ready, file, copy)),
        None => compile_error(submission, file, &message, copy),
    }
}

/// The judge's compiler may refuse what ours has built under the name `copy`.
fn as_the_judge_would<'a>(prepared: Prepared<'a>, file: &SourceFile, copy: &str) -> Prepared<'a> {
    let Prepared::Ready(solution, _) = &prepared else {
        return prepared;
    };
    let Some(Objection::Certain(refusal)) = solution.objection_to(&file.source) else {
        return prepared;
    };
    let message = readable(&refusal.message(copy, &file.source));
    Prepared::CompileError {
        message: solution.submission.with_own_name(&message, copy),
        notes: vec![Note::OnlyTheJudgeRefuses],
    }
}

fn dialect_named(name: &str, file: &SourceFile) -> Option<Dialect> {
    let mut dialects = file.language.dialects.iter().copied();
    dialects.find(|dialect| dialect.name == name)
}

fn recipe_in(
    dialect: Option<Dialect>,
    submission: &Submission,
    file: &SourceFile,
) -> Result<Recipe> {
    let request = Request {
        dialect,
        ..submission.request(&file.source)
    };
    let recipe = working_recipe(file.language, &request)?;
    // Most tries in another dialect follow a plain slip, and are not worth the time or the room.
    Ok(match dialect {
        Some(_) => recipe.without_precompiling(),
        None => recipe,
    })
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

/// The first error with the code that it quotes, and without the library's own declarations.
fn first_error(message: &str) -> String {
    let mut lines = message
        .split_inclusive('\n')
        .skip_while(|line| !line.contains("error: "));
    let error = lines.next().unwrap_or_default();
    let quoted = lines.take_while(|line| line.starts_with(' '));
    [error].into_iter().chain(quoted).collect()
}

fn errors_in(message: &str) -> usize {
    message.matches("error").count()
}

/// `copy` is the name under which the source was built.
fn compile_error<'a>(
    submission: &Submission,
    file: &SourceFile,
    message: &str,
    copy: &str,
) -> Result<Prepared<'a>> {
    check_compiler(submission, message, copy)?;
    if message.trim().is_empty() {
        return fail("the compiler failed, and gave no message");
    }
    if file.source.has_unreadable_names() {
        return fail(format!(
            "the file is not UTF-8, and the compiler cannot read its names, so there is no \
             verdict; {SAVE_AS_UTF_8}"
        ));
    }
    let mut message = submission.with_own_name(&readable(message), copy);
    let mut notes = Vec::new();
    match (file.language.outside_cause)(&submission.request(&file.source), &message) {
        Some(Cause::NoVerdict(obstacle)) => return Err(Error::NoVerdict(obstacle)),
        Some(Cause::Advice(advice @ Advice::ClashesWithTheLibrary(_))) => {
            notes.push(Note::Advice(advice));
            notes.extend(submission.note_on_tools(&message));
            message = first_error(&message);
        }
        Some(Cause::Advice(advice)) => notes.push(Note::Advice(advice)),
        None => notes.extend(submission.note_on_tools(&message)),
    }
    if let Some((line, character)) = file.source.stray_character() {
        notes.push(Note::Advice(Advice::StrayCharacter { line, character }));
    }
    if file.has_code_outside_markers() {
        notes.push(Note::Advice(Advice::OnlyMarkedPartIsBuilt));
    }
    Ok(Prepared::CompileError { message, notes })
}
