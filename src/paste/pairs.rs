//! BOJ's pair list: the two counts, then the ladders, then the snakes.

use super::error::{flaw, Flaw};
use super::lexer::{Kind, Lexer, Token};
use super::scanner::{Item, Number, Scanner};
use crate::problems::boj::LAST;
use crate::problems::{Jump, Puzzle};
use crate::support::text::{count, quoted};

/// Reads the pair list that starts with the scanner's next number into `puzzle`.
/// `used` gets the offset of each of its numbers.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    puzzle: &mut Puzzle,
    used: &mut Vec<usize>,
) -> Result<(), Flaw> {
    let start = scanner.lexer;
    let mut numbers = Numbers {
        scanner,
        used,
        uneven_at: None,
    };
    let Some([ladders, snakes]) = numbers.next_pair()? else {
        return bare_number(start);
    };
    let ladders = as_count(ladders)?;
    let snakes = as_count(snakes)?;
    puzzle.listed_ladders = Some(ladders);
    puzzle.jumps.clear();
    while puzzle.jumps.len() < ladders + snakes {
        let Some([from, to]) = numbers.next_pair()? else {
            return flaw(start.at, ends_early(ladders, snakes, puzzle.jumps.len()));
        };
        add_jump(puzzle, from, to)?;
    }
    // A missing or extra number shifts every later pair, and leaves both of these signs.
    if let (Some(at), Some(Jump { from, to })) = (numbers.uneven_at, backward_jump(puzzle)) {
        let cause = format!(
            "the numbers do not line up in pairs here, and \"{from} {to}\" would go the wrong \
             way; the layout is \"N M\", then N ladders, then M snakes"
        );
        return flaw(at, cause);
    }
    Ok(())
}

fn bare_number(mut lexer: Lexer<'_>) -> Result<(), Flaw> {
    let at = lexer.at;
    let number = lexer.next().quoted();
    let hint = "if it is an answer, write \"ans:\" before it";
    flaw(
        at,
        format!("the bare number {number} belongs to no board; {hint}"),
    )
}

fn add_jump(puzzle: &mut Puzzle, from: Number<'_>, to: Number<'_>) -> Result<(), Flaw> {
    let jump = Jump {
        from: as_square(from)?,
        to: as_square(to)?,
    };
    let conflicts = |other: &&Jump| other.from == jump.from && other.to != jump.to;
    if let Some(other) = puzzle.jumps.iter().find(conflicts) {
        let ends = format!("to {} and to {}", other.to, jump.to);
        return flaw(
            from.token.at,
            format!("two jumps start on square {}: {ends}", jump.from),
        );
    }
    puzzle.jumps.push(jump);
    Ok(())
}

/// For numbers among words, where a title could pass for the counts: reads a list only if it is
/// whole, its ladders go up and its snakes down, and no further number runs on from it.
pub(super) fn read_if_certain(
    scanner: &mut Scanner<'_>,
    puzzle: &mut Puzzle,
    used: &mut Vec<usize>,
) -> bool {
    let mut ahead = scanner.lexer;
    ahead.next();
    let second = ahead.next();
    let has_two_counts = is_number(second) || second.kind == Kind::Comma;
    if !has_two_counts || read(scanner, puzzle, used).is_err() {
        return false;
    }
    puzzle.jumps.len() >= 2 && backward_jump(puzzle).is_none() && !number_runs_on(scanner.lexer)
}

fn is_number(token: Token<'_>) -> bool {
    matches!(token.kind, Kind::Number(_) | Kind::Malformed)
}

/// Whether a number comes next, with only white space before it.
fn number_runs_on(mut lexer: Lexer<'_>) -> bool {
    let start = lexer.at;
    let next = lexer.next();
    is_number(next)
        && lexer.text[start..next.at]
            .iter()
            .all(u8::is_ascii_whitespace)
}

/// A ladder that does not go up, or a snake that does not go down.
fn backward_jump(puzzle: &Puzzle) -> Option<&Jump> {
    let (ladders, snakes) = puzzle.jumps.split_at(puzzle.listed_ladders?);
    ladders
        .iter()
        .find(|jump| !jump.is_ladder())
        .or(snakes.iter().find(|jump| !jump.is_snake()))
}

fn ends_early(ladders: usize, snakes: usize, found: usize) -> String {
    let promised = format!(
        "{} and {}",
        count(ladders, "ladder"),
        count(snakes, "snake")
    );
    let mut cause = format!(
        "the board ends early: \"{ladders} {snakes}\" promises {promised}, but is followed by {}",
        count(found, "whole pair")
    );
    if found == 0 {
        cause += " (or it is one pair too many for a board before it)";
    }
    cause
}

fn as_count(Number { value, token }: Number<'_>) -> Result<usize, Flaw> {
    match usize::try_from(value) {
        Ok(count @ 0..=LAST) => Ok(count),
        _ => flaw(
            token.at,
            format!("the count {} is outside 0..{LAST}", token.quoted()),
        ),
    }
}

fn as_square(Number { value, token }: Number<'_>) -> Result<usize, Flaw> {
    match usize::try_from(value) {
        Ok(square @ 1..=LAST) => Ok(square),
        _ => flaw(
            token.at,
            format!("the square {} is outside 1..{LAST}", token.quoted()),
        ),
    }
}

struct Numbers<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    used: &'s mut Vec<usize>,
    /// The first place where a pair is split over lines, or a gap interrupts the list.
    uneven_at: Option<usize>,
}

impl<'a> Numbers<'_, 'a> {
    fn next_pair(&mut self) -> Result<Option<[Number<'a>; 2]>, Flaw> {
        let mut first = None;
        let mut is_interrupted = false;
        loop {
            match self.scanner.next()? {
                Item::Number(number) => {
                    self.used.push(number.token.at);
                    if is_interrupted {
                        self.uneven_at.get_or_insert(number.token.at);
                    }
                    match first {
                        Some(first) => return Ok(Some([first, number])),
                        None => first = Some(number),
                    }
                }
                Item::LineEnd | Item::Break => is_interrupted |= first.is_some(),
                Item::Gap {
                    has_number: false, ..
                } => is_interrupted = true,
                Item::Gap { at, .. } => {
                    let line = quoted_last_line(&self.scanner.lexer.text[..at]);
                    let cause = format!("the board ends early: {line} is not a pair of numbers");
                    return flaw(at, cause);
                }
                _ => return Ok(None),
            }
        }
    }
}

fn quoted_last_line(text: &[u8]) -> String {
    let mut lines = text.rsplit(|&byte| byte == b'\n' || byte == b'\r');
    quoted(&String::from_utf8_lossy(lines.next().unwrap_or_default()))
}

/// The fast path, for a board in the judge's own layout. Returns its length in bytes, or `None`
/// for anything unusual, which `read` then accepts or explains.
pub(super) fn read_plain(text: &[u8], puzzle: &mut Puzzle) -> Option<usize> {
    let (ladders, snakes, mut rest) = plain_line(text)?;
    puzzle.listed_ladders = Some(ladders);
    puzzle.jumps.clear();
    let mut has_jump = [false; LAST];
    for _ in 0..ladders + snakes {
        let (from, to, after) = plain_line(rest)?;
        if from == 0 || to == 0 || has_jump[from] {
            return None;
        }
        has_jump[from] = true;
        puzzle.jumps.push(Jump { from, to });
        rest = after;
    }
    Some(text.len() - rest.len())
}

#[inline(always)]
fn plain_line(text: &[u8]) -> Option<(usize, usize, &[u8])> {
    let (first, rest) = below_100(text)?;
    let (second, rest) = below_100(rest.strip_prefix(b" ")?)?;
    match rest {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some((first, second, rest)),
        _ => None,
    }
}

fn below_100(text: &[u8]) -> Option<(usize, &[u8])> {
    let digit = |byte: &u8| usize::from(byte - b'0');
    match text {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            Some((digit(tens) * 10 + digit(ones), rest))
        }
        [ones @ b'0'..=b'9', rest @ ..] => Some((digit(ones), rest)),
        _ => None,
    }
}
