//! `test`, `stress` and `run`: from a plan to its result on the terminal.

use super::args::Args;
use super::input::Input;
use super::{options, save, terminal};
use crate::assess::{
    assess, assess_all, discover, last_failure_of, Assessment, Discovery, Mode, Pasted, Plan,
};
use crate::judge::{Note, Program};
use crate::process::Supervisor;
use crate::report::text::Report;
use crate::report::{json, notes, table};
use crate::support::error::{fail, Error, Result};
use crate::support::text::{count, visible_path};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const NO_SOLUTION: &str = "give either a SOLUTION file or -- COMMAND..., as in";

pub fn test(args: &Args) -> Result<u8> {
    judge(args, Mode::Test)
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
        (None, [path]) if !path.is_dir() => judge_one(args, Program::File(path.clone()), &plan),
        (None, [_, ..]) => judge_many(args, &paths, &plan),
        _ => fail(format!("{NO_SOLUTION}: ladders test my.py")),
    }
}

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
fn save(args: &Args, assessment: &mut Assessment) -> Option<PathBuf> {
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

/// A failure's report ends with a command to copy. Any other ends with its notes.
pub fn print_with_notes(report: &str, assessment: &Assessment) -> Result<()> {
    if assessment.counterexample().is_some() {
        tell_notes(assessment, "");
        terminal::print_to_whoever_reads(report)?;
    } else {
        terminal::print_to_whoever_reads(report)?;
        tell_notes(assessment, "");
    }
    tell_errors(assessment, "");
    Ok(())
}

pub fn tell_notes(assessment: &Assessment, prefix: &str) {
    for note in notes::of(assessment) {
        terminal::note(&format!("{prefix}{note}"));
    }
}

/// Ctrl-C needs no message.
pub fn tell_errors(assessment: &Assessment, prefix: &str) {
    if let Some(Error::Message(message)) = assessment.error() {
        terminal::tell("error", &format!("{prefix}{message}"));
    }
    for trouble in &assessment.trouble {
        if let Error::Message(message) = trouble {
            terminal::tell("warning", &format!("{prefix}{message}"));
        }
    }
}

fn judge_many(args: &Args, paths: &[PathBuf], plan: &Plan) -> Result<u8> {
    let found = find_solutions(paths)?;
    if let Some(note) = unused_input(plan) {
        terminal::note(&notes::note(&note));
    }
    let mut assessments = supervised(|| assess_all(&found.files, plan, &terminal::show_progress));
    for (file, assessment) in found.files.iter().zip(&mut assessments) {
        let prefix = format!("{}: ", visible_path(file));
        tell_notes(assessment, &prefix);
        if let Some(path) = save(args, assessment) {
            terminal::note(&format!("{prefix}saved as {}", visible_path(&path)));
        }
        tell_errors(assessment, &prefix);
    }
    if args.has("--json") {
        let lines: String = assessments.iter().map(json::assessment).collect();
        terminal::print_to_whoever_reads(&lines)?;
        if found.passed_over > 0 {
            terminal::note(&format!(
                "passed over {}",
                count(found.passed_over, "source file")
            ));
        }
    } else {
        let invocation = options::invocation(args, Program::File(found.files[0].clone()));
        let table = table::table(
            &assessments,
            found.passed_over,
            invocation,
            terminal::style(),
        );
        terminal::print_to_whoever_reads(&table)?;
    }
    Ok(assessments
        .iter()
        .map(Assessment::exit_code)
        .max()
        .unwrap_or(0))
}

/// Fails if there is none.
fn find_solutions(paths: &[PathBuf]) -> Result<Discovery> {
    let found = discover(paths)?;
    for (path, why) in &found.left_out {
        terminal::note(&format!("left out {}: {why}", visible_path(path)));
    }
    if found.files.is_empty() {
        return fail(format!(
            "no file there shows, by its path or its source, that it solves BOJ 16928 or \
             LeetCode 909 ({} passed over). You can list the files instead: \
             ladders stress a.py b.cpp",
            count(found.passed_over, "source file")
        ));
    }
    Ok(found)
}
