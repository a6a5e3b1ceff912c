//! `fix`.

use super::args::Args;
use super::judging::{print_with_notes, supervised, tell_errors, tell_notes, unused_input};
use super::{apply, options, terminal};
use crate::assess::{assess_and_repair, Assessment, Conclusion, FixPlan, Mode};
use crate::judge::{Note, Program};
use crate::repair::{Attempt, Repair};
use crate::report::asides::Aside;
use crate::report::patch::{folder_from_here, patch};
use crate::report::text::Report;
use crate::report::{errors, json, notes, repair, Invocation};
use crate::source::{carries_other_bytes, own_bytes, readable};
use crate::support::error::{fail, Result};
use crate::support::text::visible_lines;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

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
        budget: seconds.map(Duration::from_secs_f64),
        takes_shown_repair: args.has("--apply"),
    };
    let is_in_words = !args.has("--json") && !args.has("--patch");
    let (assessment, attempt) = if is_in_words {
        in_words(args, &plan)?
    } else if args.has("--json") {
        as_json(&plan)?
    } else {
        let (assessment, attempt) = run(&plan, |_| {});
        print_patch(&assessment, &attempt, &file)?;
        (assessment, attempt)
    };
    if let Some(repair) = repair_in(&attempt).filter(|_| args.has("--apply")) {
        let backup = apply::replace(&file, &repair.old_bytes(), &repair.new_bytes())?;
        let done = repair::applied(&file, &backup, terminal::locale());
        if is_in_words {
            terminal::print_to_whoever_reads(&(done + "\n"))?;
        } else {
            terminal::note(&done);
        }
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

fn run(plan: &FixPlan, on_verdict: impl FnOnce(&Assessment)) -> (Assessment, Option<Attempt>) {
    let with_notes = |assessment: &mut Assessment| {
        assessment.notes.extend(unused_input(plan.plan));
        terminal::progress("");
        on_verdict(assessment);
    };
    supervised(|| assess_and_repair(plan, &terminal::show_progress, with_notes))
}

fn as_json(plan: &FixPlan) -> Result<(Assessment, Option<Attempt>)> {
    let (mut assessment, attempt) = run(plan, |_| {});
    let repair = repair_in(&attempt);
    if repair.is_some_and(|repair| carries_other_bytes(&repair.source())) {
        assessment.notes.push(Note::NotUtf8);
    }
    assessment.notes.extend(note_on_building(&attempt));
    print_with_notes(&json::with_repair(&assessment, repair), &assessment)?;
    Ok((assessment, attempt))
}

fn note_on_building(attempt: &Option<Attempt>) -> Option<Note> {
    attempt.as_ref()?.one_by_one.clone().map(Note::OneByOne)
}

fn tell_how_copies_were_built(attempt: &Option<Attempt>) {
    if let Some(note) = note_on_building(attempt) {
        terminal::note(&notes::note(&note, terminal::locale()));
    }
}

fn repair_in(attempt: &Option<Attempt>) -> Option<&Repair> {
    attempt.as_ref()?.repair()
}

/// The counterexample is shown at once, before the search.
fn in_words(args: &Args, plan: &FixPlan) -> Result<(Assessment, Option<Attempt>)> {
    let invocation = options::invocation(args, plan.program.clone());
    let mut printed = Ok(());
    let mut trouble_told = 0;
    let (assessment, attempt) = run(plan, |assessment| {
        printed = print_with_notes(&report(assessment, plan, &invocation).text(), assessment);
        trouble_told = assessment.trouble.len();
    });
    printed?;
    for trouble in &assessment.trouble[trouble_told..] {
        if trouble.needs_telling() {
            terminal::tell(
                "warning",
                &errors::search_stopped(trouble, terminal::locale()),
            );
        }
    }
    tell_how_copies_were_built(&attempt);
    let report = report(&assessment, plan, &invocation);
    let ending = match (repair_in(&attempt), &attempt) {
        (Some(repair), _) if args.has("--apply") => repair::repaired(repair, &report),
        (Some(repair), _) => repair::repaired(repair, &report) + &repair::how_to_apply(&report),
        (None, Some(attempt)) if assessment.interruption().is_none() => {
            repair::without_a_repair(&report, &attempt.end)
        }
        (None, Some(_)) => repair::interrupted(&report),
        (None, None) => String::new(),
    };
    terminal::print_to_whoever_reads(&ending)?;
    Ok((assessment, attempt))
}

fn report<'a>(
    assessment: &'a Assessment,
    plan: &'a FixPlan,
    invocation: &'a Invocation,
) -> Report<'a> {
    Report {
        assessment,
        mode: &plan.plan.mode,
        invocation,
        saved: None,
        style: terminal::style(),
        is_for_fix: true,
    }
}

/// Standard output gets the patch or nothing.
fn print_patch(assessment: &Assessment, attempt: &Option<Attempt>, file: &Path) -> Result<()> {
    if let Some(repair) = repair_in(attempt) {
        let text = patch(repair, file);
        if repair.storage.is_utf_16() {
            terminal::aside(Aside::PatchOfUtf16);
        }
        if folder_from_here(file).is_none() {
            terminal::aside(Aside::PatchAppliesElsewhere(file));
        }
        if io::stdout().is_terminal() {
            terminal::print_to_whoever_reads(&(visible_lines(&readable(&text)) + "\n"))?;
        } else {
            terminal::print_to_whoever_reads(&own_bytes(&text))?;
        }
    }
    tell_how_copies_were_built(attempt);
    let why = |attempt: &Attempt| repair::why_no_repair(&attempt.end, terminal::locale());
    if let Some(reason) = attempt.as_ref().and_then(why) {
        terminal::note(&reason);
    }
    match assessment.conclusion {
        Conclusion::Accepted if attempt.is_some() => {}
        Conclusion::Accepted => terminal::aside(Aside::NothingToFix),
        Conclusion::CompileError(_) => terminal::aside(Aside::DoesNotCompile),
        Conclusion::Failed(_) | Conclusion::NoVerdict(_) => {}
    }
    tell_notes(assessment);
    tell_errors(assessment);
    Ok(())
}
