//! `test`, `stress` and `run`: arguments to a plan, and assessments to the terminal.

use super::args::{self, Args};
use super::generate::MOST_CASES;
use super::input::Input;
use super::{save, terminal};
use crate::assess::{assess, assess_all, discover, has_last_failure, Assessment, Mode, Plan};
use crate::generate::fresh_seed;
use crate::judge::{Program, Settings};
use crate::process::{CommandLine, Supervisor};
use crate::report::{json, table, text, Invocation};
use crate::support::error::{fail, Error, Result};
use crate::support::pool::cores;
use crate::support::text::{count, visible_path};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: usize = 1000;
const NO_SOLUTION: &str = "give either a SOLUTION file or -- COMMAND..., as in: ladders test my.py";

pub fn test(args: &Args) -> Result<u8> {
    or_json(args, judge(args, Mode::Test))
}

pub fn stress(args: &Args) -> Result<u8> {
    let mode = || {
        Ok(Mode::Stress {
            seed: args
                .number("--seed", 0..=u64::MAX)?
                .unwrap_or_else(fresh_seed),
            count: args
                .number("--count", 0..=MOST_CASES)?
                .unwrap_or(DEFAULT_COUNT),
            may_be_warm: !args.has("--cold"),
            tries_last_failure: !args.has("--seed"),
        })
    };
    or_json(args, mode().and_then(|mode| judge(args, mode)))
}

pub fn run(args: &Args) -> Result<u8> {
    let run_boards = || {
        let (program, file) = match (command(args), &args.operands[..]) {
            (Some(command), [] | [_]) => (command, args.operands.first()),
            (None, [solution, rest @ ..]) => (Program::File(solution.into()), rest.first()),
            _ => return fail(NO_SOLUTION.replace("test my.py", "run my.py board.in")),
        };
        let takes_last = file.is_none()
            && io::stdin().is_terminal()
            && has_last_failure(&program, settings(args)?);
        let input = (!takes_last)
            .then(|| Input::read(file.map(|file| file.as_os_str())))
            .transpose()?;
        let mode = Mode::Run {
            input: input.map(|input| (input.name, input.bytes)),
        };
        judge_one(args, program, &plan(args, mode)?)
    };
    or_json(args, run_boards())
}

/// Gives a script its line of JSON for an error that came before any solution was assessed.
pub fn as_json(error: Error) -> Result<u8> {
    let assessment = Assessment {
        error: Some(error),
        ..Assessment::default()
    };
    terminal::print_to_whoever_reads(&json::assessment(&assessment))?;
    assessment.error.map_or(Ok(0), Err)
}

fn or_json(args: &Args, result: Result<u8>) -> Result<u8> {
    result.or_else(|error| {
        if args.has("--json") {
            as_json(error)
        } else {
            Err(error)
        }
    })
}

fn settings(args: &Args) -> Result<Settings> {
    Ok(Settings {
        problem: args
            .value("--problem")
            .map(|name| args::problem(Some(name)))
            .transpose()?,
        seconds: args.number("--time-limit", 0.01..=3600.0)?,
        megabytes: args.number("--memory-limit", 1..=1 << 20)?,
    })
}

fn plan(args: &Args, mode: Mode) -> Result<Plan> {
    let cases = args.value("--cases").map(PathBuf::from);
    let jobs = args.number("--jobs", 1..=256)?;
    Ok(Plan {
        mode,
        settings: settings(args)?,
        cases,
        jobs: jobs.unwrap_or_else(cores),
    })
}

fn command(args: &Args) -> Option<Program> {
    let (program, arguments) = args.program.split_first()?;
    // Windows users expect the current folder to be searched first, and std does not search it.
    let here = Path::new(".").join(program);
    let is_here = cfg!(windows) && (here.is_file() || here.with_extension("exe").is_file());
    let program = if is_here { here.as_os_str() } else { program };
    Some(Program::Command(CommandLine::new(program).with(arguments)))
}

fn invocation(args: &Args, program: Program) -> Invocation {
    let flags = [
        "--count",
        "--cases",
        "--problem",
        "--time-limit",
        "--memory-limit",
        "--cold",
    ];
    let flags = flags
        .into_iter()
        .filter_map(|flag| Some((flag, args.value(flag)?.into())));
    Invocation {
        program,
        flags: flags.collect(),
    }
}

fn judge(args: &Args, mode: Mode) -> Result<u8> {
    let plan = plan(args, mode)?;
    let paths = Vec::from_iter(args.operands.iter().map(PathBuf::from));
    match (command(args), &paths[..]) {
        (Some(command), []) => judge_one(args, command, &plan),
        (None, [path]) if !path.is_dir() => judge_one(args, Program::File(path.clone()), &plan),
        (None, [_, ..]) => judge_many(args, &paths, &plan),
        _ => fail(NO_SOLUTION),
    }
}

fn unread_input_note(plan: &Plan) -> Option<String> {
    let is_unread =
        !matches!(plan.mode, Mode::Run { .. }) && terminal::stdin_is_a_file_with_content();
    let note =
        "the file on standard input was not used. To run its boards, give it as --cases FILE, \
                or type: ladders run SOLUTION FILE";
    is_unread.then(|| note.into())
}

/// Does what `--save` asks. If that fails, the error becomes the assessment's.
fn save(args: &Args, assessment: &mut Assessment) -> Option<PathBuf> {
    let folder = args.value("--save")?;
    let found = assessment.counterexample.as_ref()?;
    let saved = save::counterexample(Path::new(folder), &found.failure.boards());
    saved.map_err(|error| assessment.error = Some(error)).ok()
}

fn judge_one(args: &Args, program: Program, plan: &Plan) -> Result<u8> {
    let supervisor = Supervisor::start();
    let mut assessment = assess(&program, plan, &terminal::show_progress);
    drop(supervisor);
    terminal::progress("");
    assessment.notes.extend(unread_input_note(plan));
    let saved = save(args, &mut assessment);
    let report = if args.has("--json") {
        json::assessment(&assessment)
    } else {
        text::report(
            &assessment,
            &plan.mode,
            &invocation(args, program),
            saved.as_deref(),
            terminal::style(),
        )
    };
    // A failure's report ends with a command to copy. Any other ends with its notes.
    let (before, after) = assessment.notes.split_at(
        assessment
            .counterexample
            .as_ref()
            .map_or(0, |_| assessment.notes.len()),
    );
    before.iter().for_each(|note| terminal::note(note));
    terminal::print_to_whoever_reads(&report)?;
    after.iter().for_each(|note| terminal::note(note));
    assessment.error.iter().for_each(terminal::error);
    Ok(assessment.exit_code())
}

fn judge_many(args: &Args, paths: &[PathBuf], plan: &Plan) -> Result<u8> {
    let found = discover(paths)?;
    let left_out = found
        .left_out
        .iter()
        .map(|(path, why)| format!("left out {}: {why}", visible_path(path)));
    left_out
        .chain(unread_input_note(plan))
        .for_each(|note| terminal::note(&note));
    let Some(first) = found.files.first() else {
        return fail(format!(
            "no file there shows, by its path or its source, that it solves BOJ 16928 or \
             LeetCode 909 ({} passed over). You can list the files instead: \
             ladders stress a.py b.cpp",
            count(found.passed_over, "source file")
        ));
    };
    let supervisor = Supervisor::start();
    let mut assessments = assess_all(&found.files, plan, &terminal::show_progress);
    drop(supervisor);
    terminal::progress("");
    for assessment in &mut assessments {
        let name = assessment
            .file
            .as_deref()
            .map_or(String::new(), visible_path);
        let saved = save(args, assessment);
        let saved = saved.map(|path| format!("saved as {}", visible_path(&path)));
        assessment
            .notes
            .iter()
            .chain(&saved)
            .for_each(|note| terminal::note(&format!("{name}: {note}")));
        assessment
            .error
            .iter()
            .for_each(|error| terminal::tell("error", &format!("{name}: {error}")));
    }
    if args.has("--json") {
        terminal::print_to_whoever_reads(
            &assessments.iter().map(json::assessment).collect::<String>(),
        )?;
        if found.passed_over > 0 {
            terminal::note(&format!(
                "passed over {}",
                count(found.passed_over, "source file")
            ));
        }
    } else {
        let invocation = invocation(args, Program::File(first.clone()));
        terminal::print_to_whoever_reads(&table::table(
            &assessments,
            found.passed_over,
            invocation,
            terminal::style(),
        ))?;
    }
    Ok(assessments
        .iter()
        .map(Assessment::exit_code)
        .max()
        .unwrap_or(0))
}
