//! BOJ's pair list: the two counts, then the ladders, then the snakes.

use super::error::{fault, Fault};
use super::lexer::{Kind, Lexer, Token};
use super::scanner::{Item, Scanner};
use crate::problems::boj::LAST;
use crate::problems::{Jump, Puzzle};
use crate::support::text::{count, quoted};

/// Reads the pair list that starts with the scanner's next number into `puzzle`.
/// `used` gets the offset of each of its numbers.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    puzzle: &mut Puzzle,
    used: &mut Vec<usize>,
) -> Result<(), Fault> {
    let start = scanner.lexer.at;
    let mut numbers = Numbers {
        scanner,
        used,
        uneven_at: None,
    };
    let Some(counts) = numbers.next_pair()? else {
        let number = Lexer {
            at: start,
            ..numbers.scanner.lexer
        }
        .next();
        let hint = "if it is an answer, write \"ans:\" before it";
        return fault(
            start,
            format!(
                "the bare number {} belongs to no board; {hint}",
                number.quoted()
            ),
        );
    };
    let [ladders, snakes] = counts.map(|(value, token)| match usize::try_from(value) {
        Ok(count) if count <= LAST => Ok(count),
        _ => fault(
            token.at,
            format!("the count {} is outside 0..{LAST}", token.quoted()),
        ),
    });
    let ladders = ladders?;
    let snakes = snakes?;
    puzzle.listed_ladders = Some(ladders);
    puzzle.jumps.clear();
    while puzzle.jumps.len() < ladders + snakes {
        let Some([from, to]) = numbers.next_pair()? else {
            return fault(start, ends_early(ladders, snakes, puzzle.jumps.len()));
        };
        let jump = Jump {
            from: square(from)?,
            to: square(to)?,
        };
        if let Some(other) = puzzle
            .jumps
            .iter()
            .find(|j| j.from == jump.from && j.to != jump.to)
        {
            let ends = format!("to {} and to {}", other.to, jump.to);
            return fault(
                from.1.at,
                format!("two jumps start on square {}: {ends}", jump.from),
            );
        }
        puzzle.jumps.push(jump);
    }
    // A missing or extra number shifts every later pair, and leaves both of these signs.
    match (numbers.uneven_at, backward_jump(puzzle)) {
        (Some(at), Some(Jump { from, to })) => fault(
            at,
            format!(
                "the numbers do not line up in pairs here, and \"{from} {to}\" would go the wrong \
                 way; the layout is \"N M\", then N ladders, then M snakes"
            ),
        ),
        _ => Ok(()),
    }
}

/// For numbers among words, where a title could pass for the counts: reads a list only if it is
/// whole, its ladders go up and its snakes down, and no further number runs on from it.
pub(super) fn read_if_certain(
    scanner: &mut Scanner<'_>,
    puzzle: &mut Puzzle,
    used: &mut Vec<usize>,
) -> bool {
    let is_number = |token: Token<'_>| matches!(token.kind, Kind::Number(_) | Kind::Malformed);
    let [_, second] = [(); 2].map({
        let mut lexer = scanner.lexer;
        move |()| lexer.next()
    });
    let has_two_counts = is_number(second) || second.kind == Kind::Comma;
    has_two_counts && read(scanner, puzzle, used).is_ok() && {
        let mut lexer = scanner.lexer;
        let end = scanner.lexer.at;
        let next = lexer.next();
        let runs_on =
            is_number(next) && lexer.text[end..next.at].iter().all(u8::is_ascii_whitespace);
        puzzle.jumps.len() >= 2 && backward_jump(puzzle).is_none() && !runs_on
    }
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

fn square((value, token): (i64, Token<'_>)) -> Result<usize, Fault> {
    match usize::try_from(value) {
        Ok(square @ 1..=LAST) => Ok(square),
        _ => fault(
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
    fn next_pair(&mut self) -> Result<Option<[(i64, Token<'a>); 2]>, Fault> {
        let mut first = None;
        let mut interrupted = false;
        loop {
            match self.scanner.next()? {
                Item::Number(value, token) => {
                    self.used.push(token.at);
                    if interrupted {
                        self.uneven_at.get_or_insert(token.at);
                    }
                    match first {
                        Some(first) => return Ok(Some([first, (value, token)])),
                        None => first = Some((value, token)),
                    }
                }
                Item::LineEnd | Item::Break => interrupted |= first.is_some(),
                Item::Gap {
                    has_number: false, ..
                } => interrupted = true,
                Item::Gap { at, .. } => {
                    let line = self.scanner.lexer.text[..at]
                        .rsplit(|&b| b == b'\n' || b == b'\r')
                        .next();
                    let line = quoted(&String::from_utf8_lossy(line.unwrap_or_default()));
                    return fault(
                        at,
                        format!("the board ends early: {line} is not a pair of numbers"),
                    );
                }
                _ => return Ok(None),
            }
        }
    }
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
        if from == 0 || to == 0 || std::mem::replace(&mut has_jump[from], true) {
            return None;
        }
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
