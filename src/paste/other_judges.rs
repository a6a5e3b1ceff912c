//! Recognises the layouts of other judges' snakes-and-ladders problems, whose rules differ too.

use super::error::{fault, Fault};
use super::lexer::{Kind, Lexer};
use super::scanner::{Item, Scanner};

const WANTED: &str = "ladders reads BOJ's \"N M\" and its pairs, or LeetCode's grid";

/// For the line that starts at the lexer's position: arrays named as on GeeksforGeeks.
pub(super) fn refuse_geeksforgeeks(mut lexer: Lexer<'_>) -> Result<(), Fault> {
    let mut before = &b""[..];
    let mut name = &b""[..];
    loop {
        let token = lexer.next();
        // Anyone may call an array "arr", but code gives its type first.
        let is_theirs = matches!(name, b"lad" | b"sn")
            || name == b"arr" && !before.last().is_some_and(u8::is_ascii_alphabetic);
        match token.kind {
            Kind::Newline | Kind::End => return Ok(()),
            Kind::Word if token.text == b"[]" && is_theirs => {
                return fault(
                    token.at,
                    format!("this looks like GeeksforGeeks's layout; {WANTED}"),
                );
            }
            _ => (before, name) = (name, token.text),
        }
    }
}

/// For the numbers that come next: perhaps a count of tests, then a count of ladders on a line of
/// its own and those ladders, then the same for snakes.
pub(super) fn refuse_hackerrank(mut scanner: Scanner<'_>) -> Result<(), Fault> {
    let at = scanner.lexer.at;
    let mut next_line = || {
        let mut first = 0;
        let mut length = 0;
        while length <= 2 {
            match scanner.next() {
                Ok(Item::Number(value, _)) => {
                    (first, length) = (if length == 0 { value } else { first }, length + 1)
                }
                Ok(Item::Break) => {}
                Ok(Item::Gap {
                    has_number: false, ..
                }) if length == 0 => {}
                _ => break,
            }
        }
        (first, length)
    };
    let (mut count, 1) = next_line() else {
        return Ok(());
    };
    let mut line = next_line();
    if let (ladders, 1) = line {
        (count, line) = (ladders, next_line());
    }
    for is_snakes in [false, true] {
        if !(1..=100).contains(&count)
            || !(0..count).all(|_| std::mem::replace(&mut line, next_line()).1 == 2)
        {
            return Ok(());
        } else if !is_snakes {
            let (snakes, 1) = std::mem::replace(&mut line, next_line()) else {
                return Ok(());
            };
            count = snakes;
        }
    }
    fault(
        at,
        format!("this looks like HackerRank's layout, with a count before each list; {WANTED}"),
    )
}
