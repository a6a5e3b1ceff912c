//! `test`.

use super::args::Args;
use super::session::Session;
use super::{report, terminal, Status};
use crate::judge::{self, cases, Verdict};
use crate::support::error::Result;
use crate::support::text::count;
use std::path::Path;

/// Of a failing input. A legal BOJ board is always shorter.
const INPUT_SHOWN: usize = 400;

pub fn test(args: &Args) -> Result<Status> {
    Session::run(args, |session| {
        let prepared = session.prepare(|problem| match args.value("--cases") {
            Some(folder) => cases::in_folder(Path::new(folder), problem, terminal::note),
            None => cases::built_in(problem),
        })?;
        let Some((solution, cases)) = prepared else { return Ok(()) };
        session.say(&format!("{}\n", report::setting(&solution)))?;
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let mut passed = 0;
        let failure = judge::test(&solution, &cases, |case, outcome| {
            session.cases += 1;
            passed += usize::from(outcome.verdict == Verdict::Accepted);
            session.say(&report::case_line(&case.name, width, outcome))
        })?;
        let tally = format!("{passed} of {} passed", count(cases.len(), "case"));
        let Some(failure) = failure else {
            return session.say(&format!("\n{}; {tally}\n", report::verdict(Verdict::Accepted)));
        };
        let details = report::failure(&solution, &failure, INPUT_SHOWN);
        session.say(&format!(
            "\n{}; {tally}\n\n{details}",
            report::verdict(failure.outcome.verdict)
        ))?;
        session.reject(&solution, failure);
        Ok(())
    })
}
