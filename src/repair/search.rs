//! Tries edits in order of rank, until one is verified or the budget is spent.

use super::boards::Boards;
use super::edits::{edits_of, Action, Edit, Symptom};
use super::screening::{Bench, Screening};
use super::verify::{Verification, Verifier};
use crate::judge::{Failure, Progress, Show, Solution, SourceFile, Verdict};
use crate::languages::Risk;
use crate::process::Confinement;
use crate::source::diff::{self, DiffLine};
use crate::source::{Storage, Unreadable};
use crate::stress::Series;
use crate::support::error::{Error, Result};
use crate::support::pool::locked;
use std::time::{Duration, Instant};

pub struct Task<'a> {
    pub solution: &'a Solution<'a>,
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
    pub crash_line: Option<usize>,
    /// The cases that a repair must pass.
    pub series: &'a Series,
    pub jobs: usize,
    pub budget: Duration,
    pub confinement: Confinement,
}

pub enum Attempt {
    Repaired(Repair),
    /// Fewer are tried than there are if the budget runs out.
    NoRepair {
        tried: usize,
        edits: usize,
    },
    Unreadable(Unreadable),
    /// An edited copy could change files, and this system cannot prevent that.
    Unsafe(Risk),
}

pub struct Repair {
    pub action: Action,
    /// Every line of the file, and those that are added.
    pub lines: Vec<DiffLine>,
    pub cases: usize,
    pub storage: Storage,
}

pub fn search(task: &Task, show: Show) -> Result<Attempt> {
    let deadline = Instant::now() + task.budget;
    let source = &task.file.source;
    if let Some(risk) = task.file.risk_under(task.confinement) {
        return Ok(Attempt::Unsafe(risk));
    }
    let edits = match edits_of(source, &task.file.language.syntax, symptom(task)) {
        Ok(edits) => edits,
        Err(unreadable) => return Ok(Attempt::Unreadable(unreadable)),
    };
    let bench = Bench {
        solution: task.solution,
        file: task.file,
        failure: task.failure,
        edits: &edits,
        boards: Boards::new(
            task.failure,
            task.series,
            task.solution.submission.has_driver(),
        ),
        is_out_of_time: &|| Instant::now() > deadline,
        show,
        tried: Default::default(),
    };
    let mut screening = Screening::new(bench, task.jobs);
    let mut best = None;
    match improve(&mut best, &mut screening, task) {
        // The end of the budget cuts builds short.
        Err(Error::Message(_)) if Instant::now() > deadline || best.is_some() => {}
        result => result?,
    }
    let Some(edit) = best else {
        let tried = locked(&screening.bench.tried).len();
        return Ok(Attempt::NoRepair {
            tried,
            edits: edits.len(),
        });
    };
    Ok(Attempt::Repaired(Repair {
        lines: diff::of_file(source, &edit.changes),
        action: edit.action,
        cases: task.series.total(),
        storage: source.storage.clone(),
    }))
}

/// Sets `best` to the first edit that is verified, and then to a preferred one if there is such.
fn improve(best: &mut Option<Edit>, screening: &mut Screening, task: &Task) -> Result<()> {
    let edits = screening.bench.edits;
    let verifier = Verifier {
        solution: task.solution,
        failure: task.failure,
        series: task.series,
        jobs: task.jobs,
    };
    while let Some(rank) = screening.next_survivor()? {
        (screening.bench.show)(Progress::Step("giving an edit the whole run"));
        match verifier.verify(screening.bench.text_with(rank))? {
            Verification::Failed(boards) if boards.is_empty() => {}
            Verification::Failed(boards) => screening.bench.boards.put_first(&boards),
            Verification::Passed => {
                *best = Some(edits[rank].clone());
                if edits[rank].kind.is_preferred() {
                    break;
                }
                screening.cancel_second_pass();
                screening.keep_only(|other| edits[other].kind.is_preferred());
            }
        }
    }
    Ok(())
}

fn symptom(task: &Task) -> Symptom {
    match task.failure.outcome.verdict {
        _ if task.failure.needs_earlier_boards() => Symptom::KeptState,
        Verdict::TimeLimit | Verdict::MemoryLimit => Symptom::Slow,
        Verdict::RuntimeError => Symptom::Crash {
            line: task.crash_line,
        },
        _ => Symptom::WrongAnswer,
    }
}

impl Repair {
    /// The first line that changes, or before which one is added.
    pub fn line(&self) -> usize {
        1 + self
            .lines
            .iter()
            .take_while(|line| !line.is_changed())
            .count()
    }

    /// The whole file after the edit.
    pub fn source(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            if let DiffLine::Kept(line) | DiffLine::Added(line) = line {
                text += line;
            }
        }
        text
    }
}
