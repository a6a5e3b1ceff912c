//! `test` and `stress` on several files, or on a folder.

use super::args::Args;
use super::judging::{save, supervised, tell_errors, tell_notes, unused_input};
use super::{options, terminal};
use crate::assess::{assess_all, discover, Assessment, Discovery, LeftOut, Plan};
use crate::judge::Program;
use crate::report::table::Table;
use crate::report::{json, notes};
use crate::support::error::{fail, Result};
use crate::support::text::{count, visible_path};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub fn judge_all(args: &Args, paths: &[PathBuf], plan: &Plan) -> Result<u8> {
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
    for file in &found.files[assessments.len()..] {
        terminal::note(&notes::left_out(file, LeftOut::NotReached));
    }
    if args.has("--json") {
        print_json(&assessments, &found)?;
    } else {
        print_table(args, &assessments, &found)?;
    }
    let exit_codes = assessments.iter().map(Assessment::exit_code);
    Ok(exit_codes.max().unwrap_or(0))
}

/// Fails if there is none.
fn find_solutions(paths: &[PathBuf]) -> Result<Discovery> {
    let found = discover(paths)?;
    for (path, reason) in &found.left_out {
        terminal::note(&notes::left_out(path, *reason));
    }
    if found.files.is_empty() {
        return fail(format!(
            "no file there shows, by its path and its source, that it solves BOJ 16928 or \
             LeetCode 909 ({} passed over). You can list the files instead: \
             ladders stress a.py b.cpp",
            count(found.passed_over, "source file")
        ));
    }
    Ok(found)
}

fn print_json(assessments: &[Assessment], found: &Discovery) -> Result<()> {
    let lines: String = assessments.iter().map(json::assessment).collect();
    terminal::print_to_whoever_reads(&lines)?;
    if found.passed_over > 0 {
        let files = count(found.passed_over, "source file");
        terminal::note(&format!("passed over {files}"));
    }
    Ok(())
}

fn print_table(args: &Args, assessments: &[Assessment], found: &Discovery) -> Result<()> {
    let table = Table {
        assessments,
        passed_over: found.passed_over,
        invocation: options::invocation(args, Program::File(found.files[0].clone())),
        style: terminal::style(),
        is_for_a_terminal: io::stdout().is_terminal(),
    };
    terminal::print_to_whoever_reads(&table.text())
}
