//! Finds the numbers that no board used and that could be a board, or part of one.
//!
//! It works on the bytes alone, so it holds whatever the rest of the reader takes a line for.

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
    /// The unused numbers so far: side by side, on this line, and with no word between.
    runs: [Run; 3],
}

#[derive(Clone, Copy, Default)]
struct Run {
    start: usize,
    length: usize,
}

impl Leftovers {
    /// For text in which every number was used.
    pub fn skip_to(&mut self, end: usize) {
        (self.checked_to, self.runs) = (end, Default::default());
    }

    /// Checks the text up to `end`. `used` has the offsets of the numbers that were used, in order.
    pub fn check_to(&mut self, text: &[u8], end: usize, used: &[usize]) {
        let mut at = self.checked_to;
        let mut used = used.iter().peekable();
        while at < end {
            let [side_by_side, on_line, wordless] = &mut self.runs;
            let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
            match text[at..] {
                [b'\r' | b'\n', ..] => (side_by_side.length, on_line.length) = (0, 0),
                // In a string literal this is a line break or a space, not a word.
                [b'\\', b'n' | b'r' | b't', ..] => at += 1,
                [b'0'..=b'9', ..] => {
                    let digits = text[at..]
                        .iter()
                        .take_while(|byte| byte.is_ascii_digit())
                        .count();
                    // A used number starts at its sign or its type, and may end in ".0".
                    let mut is_used = false;
                    while used.next_if(|&&start| start <= at).is_some() {
                        is_used = true;
                    }
                    let is_a_tail = matches!(text[..at], [.., b'0'..=b'9', b'.'])
                        || at > 1 && text[at - 1].is_ascii_alphabetic() && text[at - 2] != b'\\';
                    let is_a_size =
                        text[..at].ends_with(b"[") && text[at + digits..].starts_with(b"]");
                    if is_used {
                        self.runs = Default::default();
                    } else if !is_a_tail && !is_a_size && !starts_a_score(&text[at + digits..]) {
                        self.count(at);
                    }
                    at += digits - 1;
                }
                [byte, ..] if is_letter(byte) => (side_by_side.length, wordless.length) = (0, 0),
                _ => {}
            }
            at += 1;
        }
        self.checked_to = at;
    }

    fn count(&mut self, at: usize) {
        for (run, enough) in self
            .runs
            .iter_mut()
            .zip([2, NUMBERS_IN_PROSE, NUMBERS_IN_A_COLUMN])
        {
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

/// For what follows the first number of "180 / 215 testcases passed".
fn starts_a_score(rest: &[u8]) -> bool {
    let Some(rest) = rest.strip_prefix(b" / ") else {
        return false;
    };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(rest[digits..], [b' ', letter, ..] if letter.is_ascii_alphabetic())
}
