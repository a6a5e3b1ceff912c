//! What the flags of the commands that judge a solution ask for.

use super::args::{self, Args};
use super::generate::MOST_CASES;
use crate::assess::{Mode, Plan, StressPlan};
use crate::generate::fresh_seed;
use crate::judge::{Program, Settings, Warmth};
use crate::process::CommandLine;
use crate::report::{Invocation, REPEATED_FLAGS};
use crate::support::error::Result;
use crate::support::pool::cores;
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: usize = 1000;
const MOST_JOBS: usize = 256;

pub fn settings(args: &Args) -> Result<Settings> {
    let problem = args
        .value("--problem")
        .map(|name| args::problem(Some(name)));
    Ok(Settings {
        problem: problem.transpose()?,
        seconds: args.number("--time-limit", 0.01..=3600.0)?,
        megabytes: args.number("--memory-limit", 1..=1 << 20)?,
    })
}

pub fn plan(args: &Args, mode: Mode) -> Result<Plan> {
    Ok(Plan {
        mode,
        jobs: args.number("--jobs", 1..=MOST_JOBS)?.unwrap_or_else(cores),
        settings: settings(args)?,
        cases: args.value("--cases").map(PathBuf::from),
    })
}

pub fn stress_plan(args: &Args) -> Result<StressPlan> {
    let given_seed = args.number("--seed", 0..=u64::MAX)?;
    Ok(StressPlan {
        seed: given_seed.unwrap_or_else(fresh_seed),
        count: args
            .number("--count", 0..=MOST_CASES)?
            .unwrap_or(DEFAULT_COUNT),
        warmth: if args.has("--cold") {
            Warmth::Cold
        } else {
            Warmth::Warm
        },
        tries_last_failure: given_seed.is_none(),
    })
}

/// What follows `--`, if anything does.
pub fn command(args: &Args) -> Option<Program> {
    let (program, arguments) = args.program.split_first()?;
    // Windows users expect the current folder to be searched first, and std does not search it.
    let here = Path::new(".").join(program);
    let is_here = cfg!(windows) && (here.is_file() || here.with_extension("exe").is_file());
    let program = if is_here { here.as_os_str() } else { program };
    Some(Program::Command(CommandLine::new(program).with(arguments)))
}

pub fn invocation(args: &Args, program: Program) -> Invocation {
    let with_value = |flag| Some((flag, args.value(flag)?.into()));
    let flags = REPEATED_FLAGS.into_iter().filter_map(with_value).collect();
    Invocation { program, flags }
}
