//! A grid written as an array literal, in any language: brackets around rows in brackets.

use super::cells::Cells;
use super::error::{flaw, Flaw};
use super::lexer::{Kind, Lexer, Token};
use crate::problems::Puzzle;

/// What may stand around a row: `vec!`, `new int[]`, `std::vector<int>`, `.to_vec()`.
fn is_code_around_a_row(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Word | Kind::Colon | Kind::Symbol(b'!' | b'<' | b'&' | b'.' | b'@' | b'%')
    )
}

/// A first look at what lies between two brackets.
#[derive(Default)]
struct Group {
    numbers: usize,
    others: usize,
    has_minus_one: bool,
    has_comma: bool,
    starts_with_number: bool,
}

impl Group {
    /// Reads on from an opening bracket. `None` if another opens before this one closes, unless
    /// the text so far is plainly a row of a grid.
    fn read(lexer: &mut Lexer<'_>) -> Option<Group> {
        let mut group = Group::default();
        loop {
            match lexer.next_across_lines().kind {
                Kind::Open(_) => return (group.has_minus_one && group.is_row()).then_some(group),
                Kind::Close(_) | Kind::End => return Some(group),
                Kind::Comma => group.has_comma = true,
                Kind::Break => {}
                Kind::Number(value) => {
                    group.starts_with_number |= group.others == 0;
                    group.has_minus_one |= value == -1;
                    group.numbers += 1;
                }
                _ => group.others += 1,
            }
        }
    }

    fn is_row(&self) -> bool {
        self.numbers >= 2 && self.others == 0
    }
}

/// The opening bracket of what may be a row.
struct Opening {
    bracket: Kind,
    has_code_before: bool,
}

/// Moves past the next opening bracket, if only code and `separators` come before it.
fn open_row(lexer: &mut Lexer<'_>, separators: &[Kind]) -> Option<Opening> {
    let mut has_code_before = false;
    loop {
        match lexer.next_across_lines().kind {
            bracket @ Kind::Open(_) => {
                return Some(Opening {
                    bracket,
                    has_code_before,
                })
            }
            kind if separators.contains(&kind) => {}
            kind if is_code_around_a_row(kind) => has_code_before = true,
            _ => return None,
        }
    }
}

/// Whether `bracket`, which `lexer` has just read, is meant to open a grid, even a broken one.
pub(super) fn starts_grid(bracket: Token<'_>, mut lexer: Lexer<'_>) -> bool {
    let Some(inner) = open_row(&mut lexer, &[]) else {
        return false;
    };
    let Some(first) = Group::read(&mut lexer) else {
        return false;
    };
    if inner.bracket == bracket.kind && inner.bracket != Kind::Open(b'(') {
        // Only a type, such as `[[i32; 3]; 3]` or `List[List[int]]`, also starts this way.
        let is_list = first.has_comma || first.numbers + first.others == 0;
        return first.has_minus_one
            || first.starts_with_number
            || (is_list && !inner.has_code_before);
    }
    // Calls and prose are full of parentheses, so these need more proof.
    first.is_row() && (first.has_minus_one || another_row_follows(lexer))
}

fn another_row_follows(mut lexer: Lexer<'_>) -> bool {
    if open_row(&mut lexer, &[Kind::Comma, Kind::Break]).is_none() {
        return false;
    }
    Group::read(&mut lexer).is_some_and(|group| group.is_row())
}

/// A row outside any grid means that a board would be passed over in silence.
pub(super) fn refuse_lone_row(bracket: Token<'_>, mut lexer: Lexer<'_>) -> Result<(), Flaw> {
    match Group::read(&mut lexer) {
        Some(group) if group.is_row() && group.has_minus_one => {
            let list = format!("a flat list of {} cells", group.numbers);
            flaw(
                bracket.at,
                format!("{list} stands outside a grid; give n rows of n cells"),
            )
        }
        _ => Ok(()),
    }
}

/// Reads the grid that `bracket` opens.
pub(super) fn read<'a>(
    bracket: Token<'a>,
    lexer: &mut Lexer<'a>,
    used: &mut Vec<usize>,
) -> Result<Puzzle, Flaw> {
    let mut cells = Cells::default();
    let mut separators = Separators::default();
    let mut may_separate = false;
    loop {
        let token = lexer.next_across_lines();
        match token.kind {
            Kind::Open(_) => {
                read_row(token, lexer, &mut cells, &mut separators)?;
                may_separate = true;
            }
            Kind::Comma | Kind::Break if may_separate => {
                separators.comma |= token.kind == Kind::Comma;
                may_separate = false;
            }
            Kind::Comma | Kind::Break => {
                return flaw(
                    token.at,
                    format!("row {} is missing or not a list", cells.rows + 1),
                );
            }
            Kind::Close(_) | Kind::End => {
                check_closes(bracket, token)?;
                if let Some(at) = separators.semicolon_in_row.filter(|_| separators.comma) {
                    return flaw(
                        at,
                        "\";\" in a row may mean repetition; write out every cell",
                    );
                }
                return cells.finish(bracket.at, used);
            }
            kind if is_code_around_a_row(kind) => {}
            _ => {
                let cause = "stands between rows; write out every cell inside its row";
                return flaw(token.at, format!("{} {cause}", token.quoted()));
            }
        }
    }
}

/// `[-1; 2]` is two cells in F#, and a repetition in Rust, where commas are used too.
#[derive(Default)]
struct Separators {
    comma: bool,
    semicolon_in_row: Option<usize>,
}

fn read_row<'a>(
    bracket: Token<'a>,
    lexer: &mut Lexer<'a>,
    cells: &mut Cells<'a>,
    separators: &mut Separators,
) -> Result<(), Flaw> {
    let mut after_cell = false;
    loop {
        let token = lexer.next_across_lines();
        match token.kind {
            Kind::Number(value) => cells.push(value, token)?,
            Kind::Malformed => match typed_number(token) {
                Some(value) => cells.push(value, token)?,
                None => return token.not_a_number(),
            },
            Kind::Comma | Kind::Break if !after_cell => {
                let row = cells.rows + 1;
                let cell = cells.row_length() + 1;
                return flaw(token.at, format!("cell {cell} of row {row} is empty"));
            }
            Kind::Comma => separators.comma = true,
            Kind::Break if token.text == b";" => separators.semicolon_in_row = Some(token.at),
            Kind::Close(_) | Kind::End => {
                check_closes(bracket, token)?;
                return cells.end_row(bracket.at);
            }
            Kind::Open(_) => {
                let row = cells.rows + 1;
                return flaw(
                    token.at,
                    format!("row {row} is not closed before {}", token.quoted()),
                );
            }
            _ => return token.not_a_number(),
        }
        after_cell = !matches!(token.kind, Kind::Comma | Kind::Break);
    }
}

/// `-1.` from NumPy and `-1L`. Outside an array literal these would more likely be slips.
fn typed_number(token: Token<'_>) -> Option<i64> {
    let digits = token
        .text
        .strip_suffix(b".")
        .or(token.text.strip_suffix(b"L"))?;
    std::str::from_utf8(digits).ok()?.parse().ok()
}

fn check_closes(bracket: Token<'_>, closer: Token<'_>) -> Result<(), Flaw> {
    match closer.kind {
        Kind::Close(kind) if Kind::Open(kind) == bracket.kind => Ok(()),
        Kind::End => flaw(
            bracket.at,
            format!("the bracket {} is never closed", bracket.quoted()),
        ),
        _ => flaw(
            closer.at,
            format!("{} does not close {}", closer.quoted(), bracket.quoted()),
        ),
    }
}
