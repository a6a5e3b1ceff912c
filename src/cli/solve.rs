//! The commands that read boards, and `bundle`.

use super::args::{self, Args};
use super::{terminal, Status};
use crate::paste::{read_each, Place, MAX_INPUT_BYTES};
use crate::problems::Puzzle;
use crate::support::error::{cannot, Error, Result};
use crate::support::input::{read_file, read_stream};
use crate::support::text::{count, visible_path};
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::path::Path;

/// The bytes of FILE or of standard input.
#[derive(Clone)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

impl Input {
    pub fn read(args: &Args) -> Result<Input> {
        if let Some(path) = args.operand.as_deref().filter(|&path| path != "-").map(Path::new) {
            return Ok(Input {
                name: visible_path(path),
                bytes: read_file(path, MAX_INPUT_BYTES)?,
            });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let wanted = "paste a BOJ pair list or a LeetCode grid";
            terminal::tell("waiting", &format!("{wanted}, then press {end} (or see --help)"));
        }
        let name = "standard input";
        let bytes = read_stream(io::stdin().lock(), MAX_INPUT_BYTES, 4096);
        Ok(Input { name: name.into(), bytes: bytes.map_err(cannot("read", Path::new(name)))? })
    }

    pub fn each_board(self, on_board: impl FnMut(&Puzzle, &mut Place<'_>)) -> Result<()> {
        let name = self.name;
        read_each(self.bytes, on_board).map_err(|error| Error::Message(format!("{name}, {error}")))
    }

    /// For long output: prints `show`'s text for each board, but only once all are known to be
    /// readable, and without holding all of it. Stops calling `show` when printing fails.
    pub fn print_each(self, mut show: impl FnMut(&Puzzle, &mut Place<'_>) -> String) -> Result<()> {
        self.clone().each_board(|_, _| {})?;
        let (mut pending, mut printed) = (String::new(), Ok(()));
        self.each_board(|puzzle, place| {
            if printed.is_ok() {
                pending += &show(puzzle, place);
            }
            if pending.len() > 1 << 16 {
                printed = terminal::print(&std::mem::take(&mut pending));
            }
        })?;
        printed.and_then(|()| terminal::print(&pending))
    }
}

/// Gathers the one note about boards that no judge would give.
#[derive(Default)]
pub struct Legality {
    boards: usize,
    illegal: usize,
    first: String,
}

impl Legality {
    pub fn check(&mut self, puzzle: &Puzzle, answer: i64, place: &mut Place<'_>) {
        self.boards += 1;
        if let Some(violation) = puzzle.violations(answer).first() {
            self.illegal += 1;
            if self.illegal == 1 {
                self.first = format!("line {}: {violation}", place.line());
            }
        }
    }

    pub fn tell(&self) {
        let which = match (self.illegal, self.boards) {
            (0, _) => return,
            (_, 1) => "this board".to_string(),
            (illegal, boards) => format!("{illegal} of these {boards} boards"),
        };
        let first = &self.first;
        terminal::note(&format!(
            "the judge would never give {which} ({first}); see ladders validate"
        ));
    }
}

pub fn solve(args: &Args) -> Result<Status> {
    let (mut answers, mut legality) = (String::new(), Legality::default());
    Input::read(args)?.each_board(|puzzle, place| {
        let answer = puzzle.answer();
        legality.check(puzzle, answer, place);
        let _ = writeln!(answers, "{answer}");
    })?;
    terminal::print(&answers)?;
    legality.tell();
    Ok(Status::Success)
}

pub fn validate(args: &Args) -> Result<Status> {
    let (mut boards, mut illegal) = (0, 0);
    let printed = Input::read(args)?.print_each(|puzzle, place| {
        let broken = puzzle.violations(puzzle.answer());
        boards += 1;
        illegal += usize::from(!broken.is_empty());
        let board = format!("board {boards} (line {}, {})", place.line(), puzzle.problem.title());
        broken.iter().map(|violation| format!("{board}: {violation}\n")).collect()
    });
    match printed {
        Err(Error::ClosedPipe) => {}
        other => other?,
    }
    if illegal > 0 {
        terminal::print_to_whoever_reads(&format!(
            "illegal: {illegal} of {}\n",
            count(boards, "board")
        ))?;
        return Ok(Status::Rejected);
    }
    terminal::print(&format!("legal: {}\n", count(boards, "board")))?;
    Ok(Status::Success)
}

pub fn bundle(args: &Args) -> Result<Status> {
    terminal::print(&args::problem(args.operand.as_deref())?.bundle())?;
    Ok(Status::Success)
}
