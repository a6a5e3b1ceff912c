//! `test` and `stress` on several files, or on a folder.

use super::args::Args;
use super::judging::{save, supervised, tell_errors, tell_notes, unused_input};
use super::{options, terminal};
use crate::assess::{assess_all, discover, Assessment, Discovery, LeftOut, Plan};
use crate::judge::Program;
use crate::process::Confinement;
use crate::report::asides::Aside;
use crate::report::table::Table;
use crate::report::{json, notes};
use crate::support::error::{fail, Result};
use crate::support::text::visible_path;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub fn judge_all(args: &Args, paths: &[PathBuf], plan: &Plan) -> Result<u8> {
    let found = find_solutions(paths, plan)?;
    if let Some(note) = unused_input(plan) {
        terminal::note(&notes::note(&note, terminal::locale()));
    }
    let mut assessments = supervised(|| assess_all(&found.files, plan, &terminal::show_progress));
    for (file, assessment) in found.files.iter().zip(&mut assessments) {
        let prefix = format!("{}: ", visible_path(file));
        tell_notes(assessment, &prefix);
        if let Some(path) = save(args, assessment) {
            terminal::aside(Aside::SavedAs { file, case: &path });
        }
        tell_errors(assessment, &prefix);
    }
    for file in &found.files[assessments.len()..] {
        terminal::aside(Aside::LeftOut(file, &LeftOut::NotReached));
    }
    if args.has("--json") {
        let lines: String = assessments.iter().map(json::assessment).collect();
        terminal::print_to_whoever_reads(&lines)?;
    } else {
        print_table(args, &assessments, &found)?;
    }
    let exit_codes = assessments.iter().map(Assessment::exit_code);
    Ok(exit_codes.max().unwrap_or(0))
}

/// Fails if there is none.
fn find_solutions(paths: &[PathBuf], plan: &Plan) -> Result<Discovery> {
    let found = discover(paths, plan.settings.problem, Confinement::here())?;
    if !found.passed_over.is_empty() {
        terminal::aside(Aside::PassedOver(&found.passed_over));
    }
    if !found.unnamed.is_empty() {
        terminal::aside(Aside::Unnamed(&found.unnamed));
    }
    for (path, reason) in &found.left_out {
        terminal::aside(Aside::LeftOut(path, reason));
    }
    if found.files.is_empty() {
        return fail(
            "no file there was taken for a solution of BOJ 16928 or LeetCode 909. If the names do \
             not show the problem, add --problem boj. Or list the files: ladders stress a.py b.cpp",
        );
    }
    Ok(found)
}

fn print_table(args: &Args, assessments: &[Assessment], found: &Discovery) -> Result<()> {
    let table = Table {
        assessments,
        passed_over: found.passed_over.len() + found.unnamed.len(),
        invocation: options::invocation(args, Program::File(found.files[0].clone())),
        style: terminal::style(),
        is_for_a_terminal: io::stdout().is_terminal(),
    };
    terminal::print_to_whoever_reads(&table.text())
}
