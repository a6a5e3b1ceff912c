//! `explain`.

use super::args::Args;
use super::input::{Input, Legality};
use super::terminal;
use crate::report::explain::{self, Explanation, MAX_SVG_SIDE};
use crate::report::json;
use crate::support::error::{fail, Result};

pub fn explain(args: &Args) -> Result<u8> {
    if args.has("--svg") && args.has("--json") {
        return fail("choose one of --svg and --json");
    }
    let input = Input::read(args.operand())?;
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
