//! Turns a submission into a solution: finds the dialect that compiles, and the recipe that works
//! on this machine.

use super::build::{self, build};
use super::cache;
use super::checked::CheckedBuild;
use super::solution::Solution;
use super::submission::{Program, Submission};
use super::tool_check::check_compiler;
use crate::languages::{Cause, Language, Source};
use crate::problems::Problem;
use crate::process::inherited_limits;
use crate::support::error::{fail, Error, Result};
use crate::support::pool::NO_CANCEL;

pub struct CompileError {
    pub message: String,
    pub note: Option<String>,
}

type Compiled<T> = std::result::Result<T, CompileError>;

/// Builds the submission and hands it to `work`. If either ends in `Error::BrokenTools`, both are
/// done again with a plainer recipe, and the one that worked is remembered.
pub fn with_solution<T>(
    submission: &Submission,
    work: impl Fn(&Solution, CheckedBuild) -> Result<T>,
) -> Result<Compiled<T>> {
    let (language, source) = match (&submission.code, &submission.program) {
        (Some((language, source)), _) => (*language, source),
        (None, Program::Command(command)) => {
            return work(
                &Solution::of_command(submission, command.clone()),
                CheckedBuild::default(),
            )
            .map(Ok);
        }
        (None, Program::File(_)) => unreachable!("a file is read with its code"),
    };
    let recipes = (language.recipes)(&submission.request(source, ""))?;
    let setting = (
        &recipes[0].steps,
        &recipes[0].tool_version,
        submission.limits,
        inherited_limits(),
    );
    let topic = ("first recipe that works", setting);
    let known = cache::recall(&topic).and_then(|index| index.parse().ok());
    let first = known.filter(|&index| index < recipes.len()).unwrap_or(0);
    let mut index = first;
    loop {
        let result =
            prepare(submission, language, source, index).and_then(|compiled| match compiled {
                Ok((solution, checked)) => work(&solution, checked).map(Ok),
                Err(error) => Ok(Err(error)),
            });
        match result {
            Err(Error::BrokenTools(_)) if index + 1 < recipes.len() => index += 1,
            Ok(_) if index > first => {
                cache::remember(&topic, &index.to_string());
                return result;
            }
            _ => return result,
        }
    }
}

fn prepare<'a>(
    submission: &'a Submission,
    language: &Language,
    source: &Source,
    index: usize,
) -> Result<Compiled<(Solution<'a>, CheckedBuild)>> {
    let request = submission.request(source, "");
    let usual = (language.recipes)(&request)?.swap_remove(index);
    let in_dialect = |dialect: &str| {
        let recipes = (language.recipes)(&submission.request(source, dialect))?;
        let Some(recipe) = recipes.get(index) else {
            return Ok(Err(String::new()));
        };
        let checked = CheckedBuild::of(recipe);
        Ok(build(recipe, NO_CANCEL)?.map(|build| {
            let mut solution = Solution::of_build(submission, recipe, index, build);
            if submission.problem == Problem::Boj && source.raw.len() > 512 << 10 {
                solution
                    .notes
                    .push("BOJ would refuse this file: it is longer than 512 KB".into());
            }
            (solution, checked)
        }))
    };
    let topic = ("dialect", build::key(&usual));
    let mut message = match in_dialect(&cache::recall(&topic).unwrap_or_default())? {
        Ok(prepared) => return Ok(Ok(prepared)),
        Err(message) => message,
    };
    let copy = usual.solution_name();
    if let Some(dialect) = (language.other_dialect)(&request, &message) {
        let errors = |message: &str| message.matches("error").count();
        match in_dialect(dialect)? {
            Ok(prepared) => {
                cache::remember(&topic, dialect);
                return Ok(Ok(prepared));
            }
            Err(other) if other.contains(copy) && errors(&other) < errors(&message) => {
                message = other
            }
            Err(_) => {}
        }
    }
    // A compiler that finds fault with the solution names it.
    check_compiler(submission, index, !message.contains(copy))?;
    let message = submission.with_own_name(&message, copy);
    match (language.outside_cause)(&request, &message) {
        Some(Cause::NoVerdict(reason)) => fail(reason),
        _ if message.trim().is_empty() => fail("the compiler failed, and gave no message"),
        Some(Cause::Note(note)) => Ok(Err(CompileError {
            message,
            note: Some(note),
        })),
        None => Ok(Err(CompileError {
            message,
            note: None,
        })),
    }
}
