//! `test` and `stress` on several files, or on a folder.

use super::args::Args;
use super::judging::{save, supervised, unused_input};
use super::{options, terminal};
use crate::assess::{
    assess_all, discover, try_unnamed_files, Assessment, Discovery, LeftOut, Plan,
};
use crate::judge::Program;
use crate::process::Confinement;
use crate::report::asides::Aside;
use crate::report::gathered::{gathered, grouped};
use crate::report::table::Table;
use crate::report::{errors, json, notes};
use crate::support::error::{fail, Result};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub fn judge_all(args: &Args, paths: &[PathBuf], plan: &Plan) -> Result<u8> {
    let found = find_solutions(paths, plan)?;
    if let Some(note) = unused_input(plan) {
        terminal::note(&notes::note(&note, terminal::locale()));
    }
    let mut assessments = supervised(|| assess_all(&found.files, plan, &terminal::show_progress));
    for (file, assessment) in found.files.iter().zip(&mut assessments) {
        if let Some(path) = save(args, assessment) {
            terminal::aside(Aside::SavedAs { file, case: &path });
        }
    }
    tell_of_each(&found.files, &assessments);
    let not_reached = found.files[assessments.len()..].iter();
    tell_left_out(not_reached.map(|file| (&LeftOut::NotReached, file.as_path())));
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
    let mut found = discover(paths, plan.settings.problem, Confinement::here())?;
    supervised(|| try_unnamed_files(&mut found, plan, &terminal::show_progress));
    if !found.passed_over.is_empty() {
        terminal::aside(Aside::PassedOver(&found.passed_over));
    }
    tell_left_out(
        found
            .left_out
            .iter()
            .map(|(path, reason)| (reason, path.as_path())),
    );
    if found.files.is_empty() {
        return fail(
            "no file there was taken for a solution of BOJ 16928 or LeetCode 909. If the names do \
             not show the problem, add --problem boj. Or list the files: ladders stress a.py b.cpp",
        );
    }
    Ok(found)
}

fn tell_left_out<'a>(left_out: impl Iterator<Item = (&'a LeftOut, &'a Path)>) {
    for (reason, paths) in grouped(left_out) {
        terminal::aside(Aside::LeftOut(&paths, reason));
    }
}

fn tell_of_each(files: &[PathBuf], assessments: &[Assessment]) {
    let locale = terminal::locale();
    let gathered_from = |messages_of: &dyn Fn(&Assessment) -> Vec<String>| {
        let mut messages = Vec::new();
        for (file, assessment) in files.iter().zip(assessments) {
            let own = messages_of(assessment).into_iter();
            messages.extend(own.map(|message| (file.as_path(), message)));
        }
        gathered(&messages)
    };
    for note in gathered_from(&|each| notes::of(each, locale)) {
        terminal::note(&note);
    }
    for error in gathered_from(&|each| errors::of(each, locale)) {
        terminal::tell("error", &error);
    }
    for trouble in gathered_from(&|each| errors::trouble_of(each, locale)) {
        terminal::tell("warning", &trouble);
    }
}

fn print_table(args: &Args, assessments: &[Assessment], found: &Discovery) -> Result<()> {
    let table = Table {
        assessments,
        passed_over: found.passed_over.len() + found.left_out.len(),
        invocation: options::invocation(args, Program::File(found.files[0].clone())),
        style: terminal::style(),
        is_for_a_terminal: io::stdout().is_terminal(),
    };
    terminal::print_to_whoever_reads(&table.text())
}
