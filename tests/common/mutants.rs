//! Right programs with one token changed.

#[path = "../../src/source/tokens.rs"]
mod tokens;

use super::solution_text;
use tokens::{tokenize, Lexicon, C_LIKE};

/// Right programs in different styles. They are JavaScript, which runs 100,000 boards in a second.
pub const PROGRAMS: [&str; 4] = [
    "boj/AC/compact.js",
    "boj/AC/levels.js",
    "leetcode/AC/compact.js",
    "leetcode/AC/coordinates.js",
];

const SWAPS: [(&str, &[&str]); 15] = [
    ("<", &["<="]),
    ("<=", &["<"]),
    (">", &[">="]),
    (">=", &[">"]),
    ("===", &["!=="]),
    ("!==", &["===", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("&&", &["||"]),
    ("!", &[""]),
    ("min", &["max"]),
    ("shift", &["pop"]),
    ("push", &["unshift"]),
    ("true", &["false"]),
    ("continue", &["break"]),
];

pub struct Mutant {
    /// The file, the place and the change.
    pub name: String,
    pub line: usize,
    pub text: String,
}

fn slips_for(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<u32>() {
        let near = number.checked_sub(1).into_iter().chain([number + 1]);
        return near.map(|number| number.to_string()).collect();
    }
    let swaps = SWAPS.iter().filter(|(old, _)| *old == token);
    swaps
        .flat_map(|(_, new)| new.iter().map(|new| new.to_string()))
        .collect()
}

pub fn mutants(path: &str) -> Vec<Mutant> {
    mutants_of(path, &solution_text(path))
}

pub fn mutants_of(path: &str, text: &str) -> Vec<Mutant> {
    let lexicon = Lexicon {
        own_symbols: &["===", "!=="],
        has_regular_expressions: true,
        ..C_LIKE
    };
    let mut mutants = Vec::new();
    for token in tokenize(text, &lexicon) {
        let before = &text[..token.span.start];
        let after = &text[token.span.end..];
        let old = &text[token.span];
        let line = before.split('\n').count();
        let column = before.len() - before.rfind('\n').unwrap_or(0);
        for new in slips_for(old) {
            let name = format!("{path}:{line}:{column} {old} to {new}");
            mutants.push(Mutant {
                name,
                line,
                text: format!("{before}{new}{after}"),
            });
        }
    }
    mutants
}
