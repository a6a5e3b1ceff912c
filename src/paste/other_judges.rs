//! Recognises the layouts of other judges' snakes-and-ladders problems, whose rules differ too.

use super::error::{flaw, Flaw};
use super::lexer::{Kind, Lexer};
use super::scanner::{Item, Scanner};

const WANTED: &str = "ladders reads BOJ's \"N M\" and its pairs, or LeetCode's grid";

/// HackerRank's lists are no longer than this.
const MOST_JUMPS: i64 = 100;

/// For the line that starts at the lexer's position: arrays named as on GeeksforGeeks.
pub(super) fn refuse_geeksforgeeks(mut lexer: Lexer<'_>) -> Result<(), Flaw> {
    let mut before_name: &[u8] = b"";
    let mut name: &[u8] = b"";
    loop {
        let token = lexer.next();
        if matches!(token.kind, Kind::Newline | Kind::End) {
            return Ok(());
        }
        // Anyone may call an array "arr", but code gives its type first.
        let has_type = before_name.last().is_some_and(u8::is_ascii_alphabetic);
        let is_theirs = matches!(name, b"lad" | b"sn") || (name == b"arr" && !has_type);
        if is_theirs && token.text == b"[]" {
            let cause = format!("this looks like GeeksforGeeks's layout; {WANTED}");
            return flaw(token.at, cause);
        }
        before_name = name;
        name = token.text;
    }
}

/// For the numbers that come next: perhaps a count of tests, then a count of ladders on a line of
/// its own and those ladders, then the same for snakes.
pub(super) fn refuse_hackerrank(mut scanner: Scanner<'_>) -> Result<(), Flaw> {
    let at = scanner.lexer.at;
    let mut after_first_line = scanner;
    if !matches!(next_line(&mut after_first_line), NumberLine::Count(_)) {
        return Ok(());
    }
    let mut after_second_line = after_first_line;
    if matches!(next_line(&mut after_second_line), NumberLine::Count(_)) {
        scanner = after_first_line;
    }
    let has_ladders = skip_counted_list(&mut scanner);
    if has_ladders && skip_counted_list(&mut scanner) {
        let layout = "HackerRank's layout, with a count before each list";
        return flaw(at, format!("this looks like {layout}; {WANTED}"));
    }
    Ok(())
}

/// Moves past a count and that many pairs, and says whether they were all there.
fn skip_counted_list(scanner: &mut Scanner<'_>) -> bool {
    let NumberLine::Count(count @ 1..=MOST_JUMPS) = next_line(scanner) else {
        return false;
    };
    (0..count).all(|_| matches!(next_line(scanner), NumberLine::Pair))
}

enum NumberLine {
    Count(i64),
    Pair,
    Other,
}

fn next_line(scanner: &mut Scanner<'_>) -> NumberLine {
    let mut numbers = Vec::new();
    while numbers.len() <= 2 {
        match scanner.next() {
            Ok(Item::Number(number)) => numbers.push(number.value),
            Ok(Item::Break) => {}
            Ok(Item::Gap {
                has_number: false, ..
            }) if numbers.is_empty() => {}
            _ => break,
        }
    }
    match numbers[..] {
        [count] => NumberLine::Count(count),
        [_, _] => NumberLine::Pair,
        _ => NumberLine::Other,
    }
}
