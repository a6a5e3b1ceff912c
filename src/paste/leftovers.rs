//! Finds the numbers that no board used and that could be a board, or part of one.
//!
//! It works on the bytes alone, so it holds whatever the rest of the reader takes a line for.

const NUMBERS_SIDE_BY_SIDE: usize = 2;
/// The smallest legal pair list has six numbers, and the smallest grid four.
const NUMBERS_IN_PROSE: usize = 6;
const NUMBERS_IN_A_COLUMN: usize = 4;

/// Unused numbers could be a board if two stand side by side on a line, if six stand on one line
/// among words, or if four follow each other with no word between.
#[derive(Default)]
pub(super) struct Leftovers {
    /// Where such text starts, in order.
    pub places: Vec<usize>,
    checked_to: usize,
    runs: Runs,
}

/// The latest unused numbers, counted in three ways.
#[derive(Default)]
struct Runs {
    side_by_side: Run,
    on_this_line: Run,
    without_a_word: Run,
}

#[derive(Default)]
struct Run {
    start: usize,
    length: usize,
}

impl Leftovers {
    /// For text in which every number was used.
    pub fn skip_to(&mut self, end: usize) {
        self.checked_to = end;
        self.runs = Runs::default();
    }

    /// Checks the text up to `end`. `used` has the offsets of the numbers that were used, in order.
    pub fn check_to(&mut self, text: &[u8], end: usize, mut used: &[usize]) {
        let mut at = self.checked_to;
        while at < end {
            let mut length = 1;
            match text[at..] {
                [b'\r' | b'\n', ..] => {
                    self.runs.side_by_side.length = 0;
                    self.runs.on_this_line.length = 0;
                }
                // In a string literal this is a line break or a space, not a word.
                [b'\\', b'n' | b'r' | b't', ..] => length = 2,
                [b'0'..=b'9', ..] => {
                    length = digits_at_start(&text[at..]);
                    // A used number may start before its digits, at its sign or its type.
                    let used_here = used.partition_point(|&start| start <= at);
                    used = &used[used_here..];
                    if used_here > 0 {
                        self.runs = Runs::default();
                    } else if could_be_data(&text[..at], &text[at + length..]) {
                        self.count(at);
                    }
                }
                [byte, ..] if byte.is_ascii_alphabetic() || !byte.is_ascii() => {
                    self.runs.side_by_side.length = 0;
                    self.runs.without_a_word.length = 0;
                }
                _ => {}
            }
            at += length;
        }
        self.checked_to = at;
    }

    fn count(&mut self, at: usize) {
        let runs = [
            (&mut self.runs.side_by_side, NUMBERS_SIDE_BY_SIDE),
            (&mut self.runs.on_this_line, NUMBERS_IN_PROSE),
            (&mut self.runs.without_a_word, NUMBERS_IN_A_COLUMN),
        ];
        for (run, enough) in runs {
            if run.length == 0 {
                run.start = at;
            }
            run.length += 1;
            if run.length == enough && self.places.last() < Some(&run.start) {
                self.places.push(run.start);
            }
        }
    }
}

fn digits_at_start(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Judges some digits by the text on either side of them.
fn could_be_data(before: &[u8], after: &[u8]) -> bool {
    let ends_a_fraction = matches!(before, [.., b'0'..=b'9', b'.']);
    let ends_a_name = match before {
        [.., b'\\', _] => false,
        [.., _, letter] => letter.is_ascii_alphabetic(),
        _ => false,
    };
    let is_an_array_size = before.ends_with(b"[") && after.starts_with(b"]");
    !(ends_a_fraction || ends_a_name || is_an_array_size || starts_a_score(after))
}

/// For what follows the first number of "180 / 215 testcases passed".
fn starts_a_score(rest: &[u8]) -> bool {
    let Some(rest) = rest.strip_prefix(b" / ") else {
        return false;
    };
    let digits = digits_at_start(rest);
    matches!(rest[digits..], [b' ', letter, ..] if letter.is_ascii_alphabetic())
}
