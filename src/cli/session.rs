//! What `test` and `stress` share: getting the solution ready, and ending with one result.

use super::args::{self, Args};
use super::json::Summary;
use super::{crash, report, terminal, Status};
use crate::judge::{Failure, Settings, Solution, SolutionFile, Verdict};
use crate::problems::Problem;
use crate::process::{check_interrupt, Supervisor, HAS_FULL_SUPPORT};
use crate::support::error::{fail, Error, Result};
use std::path::Path;

/// Gathers the result as it becomes known, so that an error can still report the rest.
pub struct Session<'a> {
    args: &'a Args,
    pub problem: Option<Problem>,
    pub seed: Option<u64>,
    pub cases: usize,
    pub mistake: Option<&'static str>,
    verdict: Verdict,
    failure: Option<Failure>,
    message: Option<String>,
}

impl Session<'_> {
    pub fn run(args: &Args, body: impl FnOnce(&mut Session<'_>) -> Result<()>) -> Result<Status> {
        let mut session = Session {
            args,
            problem: None,
            seed: None,
            cases: 0,
            mistake: None,
            verdict: Verdict::Accepted,
            failure: None,
            message: None,
        };
        let supervisor = Supervisor::start();
        let outcome = body(&mut session).and_then(|()| check_interrupt());
        drop(supervisor);
        terminal::progress("");
        if args.has("--json") {
            terminal::print_to_whoever_reads(&session.summary(outcome.as_ref().err()).line())?;
        }
        outcome.map(|()| {
            if session.verdict == Verdict::Accepted {
                Status::Success
            } else {
                Status::Rejected
            }
        })
    }

    fn summary<'a>(&'a self, error: Option<&'a Error>) -> Summary<'a> {
        Summary {
            problem: self.problem,
            verdict: error.is_none().then_some(self.verdict),
            cases: self.cases,
            seed: self.seed,
            failure: self.failure.as_ref(),
            mistake: self.mistake,
            message: self.message.as_deref(),
            error,
        }
    }

    /// Prints a result for people, unless JSON is wanted instead.
    pub fn say(&self, text: &str) -> Result<()> {
        terminal::progress("");
        if self.args.has("--json") {
            Ok(())
        } else {
            terminal::print_to_whoever_reads(text)
        }
    }

    /// Builds the solution, after `before_build` has had its problem. `None` is a compile error,
    /// which has then been reported.
    pub fn prepare<T>(
        &mut self,
        before_build: impl FnOnce(Problem) -> Result<T>,
    ) -> Result<Option<(Solution, T)>> {
        let args = self.args;
        self.problem = args.value("--problem").map(|name| args::problem(Some(name))).transpose()?;
        let settings = Settings {
            problem: self.problem,
            seconds: args.number("--time-limit", 0.01..=3600.0)?,
            megabytes: args.number("--memory-limit", 1..=1 << 20)?,
        };
        let file = match (&args.operand, args.program.is_empty()) {
            (Some(path), true) => Some(SolutionFile::read(Path::new(path), settings)?),
            (None, false) => None,
            _ => {
                return fail(
                    "give either a SOLUTION file or -- COMMAND..., as in: ladders test my.py",
                )
            }
        };
        let problem =
            file.as_ref().map_or(settings.problem.unwrap_or(Problem::Boj), |file| file.problem);
        self.problem = Some(problem);
        let early = before_build(problem)?;
        terminal::progress("building");
        let solution = match file.map(SolutionFile::build).transpose()? {
            None => Solution::command(args.program.clone(), problem, settings),
            Some(Ok(solution)) => solution,
            Some(Err(error)) => {
                self.say(&report::compile_error(&error.message))?;
                error.hint.iter().for_each(|hint| terminal::note(hint));
                (self.verdict, self.message) = (Verdict::CompileError, Some(error.message));
                return Ok(None);
            }
        };
        solution.notes.iter().for_each(|note| terminal::note(note));
        if !HAS_FULL_SUPPORT {
            terminal::note(
                "this platform judges by the wall clock alone, and does not measure memory",
            );
        }
        Ok(Some((solution, early)))
    }

    /// Records the failure, and notes any cause that lies outside the algorithm.
    pub fn reject(&mut self, solution: &Solution, failure: Failure) {
        solution.hint(&failure.outcome).iter().for_each(|hint| terminal::note(hint));
        self.message = Some(crash::end_of_stderr(&solution.stderr_of(&failure.outcome)).join("\n"));
        (self.verdict, self.failure) = (failure.outcome.verdict, Some(failure));
    }
}
