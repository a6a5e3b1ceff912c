//! `fix`.

use super::args::Args;
use super::judging::{print_with_notes, supervised, tell_errors, tell_notes, unused_input};
use super::{options, terminal};
use crate::assess::{assess, attempt_repair, Assessment, Conclusion, FixPlan, Mode};
use crate::judge::{Note, Program};
use crate::repair::{Attempt, Repair};
use crate::report::patch::patch;
use crate::report::text::Report;
use crate::report::{json, notes, repair};
use crate::source::{carries_other_bytes, own_bytes, readable};
use crate::support::encoding::SAVE_AS_UTF_8;
use crate::support::error::{fail, Error, Result};
use crate::support::text::visible_lines;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_BUDGET_SECONDS: f64 = 30.0;

pub fn fix(args: &Args) -> Result<u8> {
    let file = solution_file(args)?;
    if args.has("--patch") && args.has("--json") {
        return fail("choose one of --patch and --json");
    }
    let seconds = args.number("--budget", 0.0..=86400.0)?;
    let stress = options::stress_plan(args)?;
    let plan = FixPlan {
        program: &Program::File(file.clone()),
        plan: &options::plan(args, Mode::Stress(stress.clone()))?,
        stress: &stress,
        budget: Duration::from_secs_f64(seconds.unwrap_or(DEFAULT_BUDGET_SECONDS)),
    };
    let mut assessment = supervised(|| assess(plan.program, plan.plan, &terminal::show_progress));
    assessment.notes.extend(unused_input(plan.plan));
    if args.has("--json") {
        let attempt = search(&mut assessment, &plan);
        if repair_in(&attempt).is_some_and(|repair| carries_other_bytes(&repair.source())) {
            assessment.notes.push(Note::NotUtf8);
        }
        print_with_notes(
            &json::with_repair(&assessment, repair_in(&attempt)),
            &assessment,
        )?;
    } else if args.has("--patch") {
        let attempt = search(&mut assessment, &plan);
        print_patch(&assessment, &attempt, &file)?;
    } else {
        in_words(args, &mut assessment, &plan)?;
    }
    Ok(assessment.exit_code())
}

fn solution_file(args: &Args) -> Result<PathBuf> {
    if !args.program.is_empty() {
        return fail(
            "fix edits source, and -- COMMAND has none. Give the source file: ladders fix my.py",
        );
    }
    match args.operand().map(PathBuf::from) {
        Some(path) if !path.is_dir() => Ok(path),
        _ => fail("give one SOLUTION file, as in: ladders fix my.py"),
    }
}

fn search(assessment: &mut Assessment, plan: &FixPlan) -> Option<Attempt> {
    supervised(|| attempt_repair(assessment, plan, &terminal::show_progress))
}

fn repair_in(attempt: &Option<Attempt>) -> Option<&Repair> {
    match attempt {
        Some(Attempt::Repaired(repair)) => Some(repair),
        _ => None,
    }
}

/// The counterexample is shown at once, before the search.
fn in_words(args: &Args, assessment: &mut Assessment, plan: &FixPlan) -> Result<()> {
    let style = terminal::style();
    let invocation = options::invocation(args, plan.program.clone());
    let report = Report {
        assessment,
        mode: &plan.plan.mode,
        invocation: &invocation,
        saved: None,
        style,
        is_for_fix: true,
    };
    print_with_notes(&report.text(), assessment)?;
    let notes_told = assessment.notes.len();
    let trouble_told = assessment.trouble.len();
    if let Some(attempt) = search(assessment, plan) {
        terminal::print_to_whoever_reads(&format!("\n{}", repair::attempt(&attempt, style)))?;
    }
    for note in &assessment.notes[notes_told..] {
        terminal::note(&notes::note(note));
    }
    for trouble in &assessment.trouble[trouble_told..] {
        if let Error::Message(message) = trouble {
            terminal::tell(
                "warning",
                &format!("the search for a repair has stopped: {message}"),
            );
        }
    }
    Ok(())
}

/// Standard output gets the patch or nothing.
fn print_patch(assessment: &Assessment, attempt: &Option<Attempt>, file: &Path) -> Result<()> {
    if let Some(repair) = repair_in(attempt) {
        let text = patch(repair, file);
        if repair.storage.is_utf_16() {
            terminal::note(&format!(
                "a patch cannot apply to a file in UTF-16; {SAVE_AS_UTF_8}"
            ));
        }
        if io::stdout().is_terminal() {
            terminal::print_to_whoever_reads(&(visible_lines(&readable(&text)) + "\n"))?;
        } else {
            terminal::print_to_whoever_reads(&own_bytes(&text))?;
        }
    } else if let Some(attempt) = attempt {
        terminal::note(&repair::why_no_repair(attempt));
    }
    match assessment.conclusion {
        Conclusion::Accepted => terminal::note("every case passes, so there is nothing to fix"),
        Conclusion::CompileError(_) => {
            terminal::note("the file does not compile; ladders test shows why")
        }
        Conclusion::Failed(_) | Conclusion::NoVerdict(_) => {}
    }
    tell_notes(assessment, "");
    tell_errors(assessment, "");
    Ok(())
}
