//! Code that is no part of the solution: a stray import, an earlier attempt, or a local test.

use super::collector::Collector;
use super::edit::Kind;
use super::statements::deletion_of;
use crate::source::StatementId;

/// A file with more has runs by the hundred.
const MOST_SECTIONS: usize = 14;

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    // Only in a script can any of these build, and then fail.
    if !outline.syntax.is_a_script {
        return;
    }
    for block in outline.live_blocks() {
        for &statement in &outline.blocks[block].statements {
            let is_stray = outline.is_import(statement) || outline.is_defined_twice(statement);
            if is_stray && outline.holds_definitions(block) {
                delete(collector, Kind::Deletion, statement, statement);
            }
        }
    }
    delete_runs(collector);
}

fn delete(collector: &mut Collector, kind: Kind, first: StatementId, last: StatementId) {
    let statements = &collector.outline.statements;
    let tokens = statements[first].tokens.start..statements[last].tokens.end;
    collector.keep(deletion_of(collector, kind, tokens));
}

/// Each run of whole sections at the top level, the shortest first.
fn delete_runs(collector: &mut Collector) {
    let sections = sections(collector);
    if sections.len() > MOST_SECTIONS {
        return;
    }
    for length in 1..sections.len() {
        for run in sections.windows(length) {
            delete(collector, Kind::Section, run[0].0, run[length - 1].1);
        }
    }
}

/// The first and the last statement of each. A section ends at a blank line, a comment, an import,
/// a definition or a print.
fn sections(collector: &Collector) -> Vec<(StatementId, StatementId)> {
    let outline = collector.outline;
    let stands_alone = |statement| outline.is_import(statement) || outline.is_definition(statement);
    let mut sections: Vec<(StatementId, StatementId)> = Vec::new();
    for &statement in outline.top_level() {
        let start = outline.statements[statement].tokens.start;
        let follows_on = |last: StatementId| {
            let lines_apart = outline.brackets.line_of(start) - outline.brackets.line_of(start - 1);
            let first_word = outline.first_word_of(last);
            let prints = outline.syntax.print.split(['(', '.']).next() == Some(first_word);
            lines_apart <= 1 && !prints && !stands_alone(last) && !stands_alone(statement)
        };
        match sections.last_mut() {
            Some((_, last)) if follows_on(*last) => *last = statement,
            _ => sections.push((statement, statement)),
        }
    }
    sections
}
