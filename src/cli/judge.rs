//! `test`, `stress` and `run`: from a plan to its result on the terminal.

use super::args::Args;
use super::input::Input;
use super::judging::{print_with_notes, save, supervised, unused_input};
use super::{group, options, terminal};
use crate::assess::{assess, last_failure_of, Mode, Pasted, Plan};
use crate::judge::Program;
use crate::report::json;
use crate::report::text::Report;
use crate::support::error::{fail, Result};

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const NO_SOLUTION: &str = "give either a SOLUTION file or -- COMMAND..., as in";

pub fn test(args: &Args) -> Result<u8> {
    let wants_the_cause = is_for_a_group(args);
    judge(args, Mode::Test { wants_the_cause })
}

pub fn stress(args: &Args) -> Result<u8> {
    judge(args, Mode::Stress(options::stress_plan(args)?))
}

pub fn run(args: &Args) -> Result<u8> {
    let (program, file) = match (options::command(args), &args.operands[..]) {
        (Some(command), [] | [_]) => (command, args.operands.first()),
        (None, [solution, rest @ ..]) => (Program::File(solution.into()), rest.first()),
        _ => return fail(format!("{NO_SOLUTION}: ladders run my.py board.in")),
    };
    let has_no_input = file.is_none() && io::stdin().is_terminal();
    let pasted = if has_no_input && !last_failure_of(&program, options::settings(args)?).is_empty()
    {
        None
    } else {
        let Input { name, bytes } = Input::read(file.map(|file| file.as_os_str()))?;
        Some(Pasted { name, bytes })
    };
    judge_one(args, program, &options::plan(args, Mode::Run(pasted))?)
}

fn judge(args: &Args, mode: Mode) -> Result<u8> {
    let plan = options::plan(args, mode)?;
    let paths: Vec<PathBuf> = args.operands.iter().map(PathBuf::from).collect();
    match (options::command(args), &paths[..]) {
        (Some(command), []) => judge_one(args, command, &plan),
        (None, _) if is_for_a_group(args) => group::judge_all(args, &paths, &plan),
        (None, [path]) => judge_one(args, Program::File(path.clone()), &plan),
        _ => fail(format!("{NO_SOLUTION}: ladders test my.py")),
    }
}

/// Whether a folder is given, or several files.
fn is_for_a_group(args: &Args) -> bool {
    let is_a_folder = |operand| Path::new(operand).is_dir();
    args.operands.len() > 1 || args.operands.iter().any(is_a_folder)
}

fn judge_one(args: &Args, program: Program, plan: &Plan) -> Result<u8> {
    let mut assessment = supervised(|| assess(&program, plan, &terminal::show_progress));
    assessment.notes.extend(unused_input(plan));
    let saved = save(args, &mut assessment);
    let report = Report {
        assessment: &assessment,
        mode: &plan.mode,
        invocation: &options::invocation(args, program),
        saved: saved.as_deref(),
        style: terminal::style(),
        is_for_fix: false,
    };
    let text = if args.has("--json") {
        json::assessment(&assessment)
    } else {
        report.text()
    };
    print_with_notes(&text, &assessment)?;
    Ok(assessment.exit_code())
}
