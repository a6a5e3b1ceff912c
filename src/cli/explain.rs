//! `explain`.

use super::args::Args;
use super::input::{Input, Legality};
use super::terminal;
use crate::assess::last_failing_board;
use crate::languages::language_of;
use crate::paste::read_all;
use crate::problems::Puzzle;
use crate::report::asides::Aside;
use crate::report::explain::{self, Explanation, MAX_SVG_SIDE};
use crate::report::json;
use crate::support::error::{fail, Result};
use std::path::Path;

pub fn explain(args: &Args) -> Result<u8> {
    if args.has("--svg") && args.has("--json") {
        return fail("choose one of --svg and --json");
    }
    let input = match args.operand().map(Path::new) {
        Some(path) if language_of(path).is_ok() => last_counterexample(path)?,
        _ => Input::read(args.operand())?,
    };
    let mut legality = Legality::default();
    if args.has("--svg") {
        picture(input, &mut legality)?;
    } else if args.has("--json") {
        input.print_each(|puzzle, place| {
            legality.check(puzzle, puzzle.answer(), place);
            json::route(&Explanation::of(puzzle).route)
        })?;
    } else {
        in_words(input, &mut legality)?;
    }
    legality.tell();
    Ok(0)
}

/// Without one, a source file that spells out a legal board is read as any other text is.
fn last_counterexample(solution: &Path) -> Result<Input> {
    let source = Input::read(Some(solution.as_os_str()))?;
    let name = &source.name;
    if let Some(board) = last_failing_board(solution) {
        terminal::aside(Aside::ExplainsLastCounterexample(name));
        let bytes = board.to_string().into_bytes();
        return Ok(Input { bytes, ..source });
    }

    let holds_a_board =
        read_all(source.bytes.clone()).is_ok_and(|(boards, _)| boards.iter().any(Puzzle::is_legal));
    if !holds_a_board {
        return fail(format!(
            "{name} has no counterexample yet; ladders stress looks for one"
        ));
    }
    terminal::aside(Aside::ExplainsTheSource(name));
    Ok(source)
}

fn in_words(input: Input, legality: &mut Legality) -> Result<()> {
    let style = terminal::style();
    let mut separator = "";
    input.print_each(|puzzle, place| {
        legality.check(puzzle, puzzle.answer(), place);
        let text = separator.to_string() + &explain::full(&Explanation::of(puzzle), style);
        separator = "\n";
        text
    })
}

fn picture(input: Input, legality: &mut Legality) -> Result<()> {
    let mut first = None;
    let mut second_line = None;
    input.each_board(|puzzle, place| {
        if first.is_none() {
            legality.check(puzzle, puzzle.answer(), place);
            first = Some(puzzle.clone());
        } else if second_line.is_none() {
            second_line = Some(place.line());
        }
    })?;
    if let Some(line) = second_line {
        return fail(format!(
            "--svg draws one board, and a second starts on line {line}"
        ));
    }
    match first.filter(|puzzle| puzzle.side <= MAX_SVG_SIDE) {
        Some(puzzle) => terminal::print(&explain::svg(&Explanation::of(&puzzle))),
        None => fail(format!(
            "--svg draws boards up to {MAX_SVG_SIDE} x {MAX_SVG_SIDE}; --json gives the route"
        )),
    }
}
