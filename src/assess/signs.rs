//! Whether a file that was found in a folder solves one of our problems.
//!
//! A number or a title is only a hint: 909 is also a date and another problem's inner number, and
//! tests lie beside solutions. So the code must look like a solution too.

use crate::judge::SourceFile;
use crate::problems::Problem;
use crate::source::Source;
use crate::support::text::composed;
use std::ops::RangeInclusive;
use std::path::Path;

/// The ways to write the die's bound and the last square's, right or one off.
const NEAR_THE_DIE: RangeInclusive<u32> = 5..=7;
const NEAR_THE_LAST_SQUARE: RangeInclusive<u32> = 99..=101;
/// For a board that is kept as a grid.
const SIDE: RangeInclusive<u32> = 10..=10;
/// A number before one of these is a measurement.
const UNITS: [&str; 3] = ["kb", "ms", "b"];
/// A generator has one of these.
const WORDS_OF_CHANCE: [&str; 4] = ["random", "Random", "rand", "mt19937"];
const NAMES_OF_BOJ: [&str; 4] = ["boj", "baekjoon", "acmicpc", "백준"];

/// What a file in a folder is taken for.
#[derive(Debug, PartialEq)]
pub enum Recognition {
    Solution,
    /// Its path leaves no doubt of the problem, but its code does not look like a solution.
    NamedLikeOne,
    /// Its code looks like a solution to BOJ, but nothing names the problem.
    Unnamed,
    Unrelated,
}

/// With a `problem` that the user has set, the path does not matter.
pub fn recognise(path: &Path, file: &SourceFile, problem: Option<Problem>) -> Recognition {
    let source = &file.source;
    let is_solution = match problem {
        Some(Problem::Boj) => answers_a_board(file) && plays_on_100_squares(source),
        Some(Problem::LeetCode) => source.defines_leetcode_function(),
        None => source.defines_leetcode_function() || solves_boj(path, file),
    };
    if is_solution {
        return Recognition::Solution;
    }
    let whole_path = path.to_string_lossy();
    let is_named = names(Problem::Boj, &whole_path) || has_title(Problem::LeetCode, &whole_path);
    if is_named && !source.tokens.is_empty() && !is_a_test(path) {
        Recognition::NamedLikeOne
    } else if problem.is_none() && answers_a_board(file) && plays_on_100_squares(source) {
        Recognition::Unnamed
    } else {
        Recognition::Unrelated
    }
}

pub fn is_hinted_at(path: &Path) -> bool {
    Problem::ALL
        .into_iter()
        .any(|problem| names(problem, &path.to_string_lossy()))
}

/// For a file whose ending names no language.
pub fn looks_like_a_solution(source: &Source) -> bool {
    source.defines_leetcode_function() || (source.has_a_loop() && plays_on_100_squares(source))
}

fn solves_boj(path: &Path, file: &SourceFile) -> bool {
    if !answers_a_board(file) {
        return false;
    }
    let source = &file.source;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    // A file that is named for the problem may be unfinished, and is still its solution.
    if names(Problem::Boj, &file_name) && !is_a_test(path) && !source.has_any(&WORDS_OF_CHANCE) {
        return true;
    }
    let path_and_text = format!("{}\n{}", path.display(), without_values(source));
    let uses_english_title =
        has_title(Problem::LeetCode, &path_and_text) && names_boj_itself(&path_and_text);
    let is_hinted = names(Problem::Boj, &path_and_text) || uses_english_title;
    is_hinted && plays_on_100_squares(source)
}

/// A generator reads no list of pairs, and a harness starts other programs.
fn answers_a_board(file: &SourceFile) -> bool {
    let effects = &file.language.effects;
    let source = &file.source;
    effects.has_input(source)
        && source.has_a_loop()
        && effects.has_output(source)
        && effects.program_starts(source).is_empty()
}

fn plays_on_100_squares(source: &Source) -> bool {
    let has_one_of =
        |numbers: RangeInclusive<u32>| values(source).any(|value| numbers.contains(&value));
    has_one_of(NEAR_THE_DIE) && (has_one_of(NEAR_THE_LAST_SQUARE) || has_one_of(SIDE))
}

/// The numbers in the code, less any suffix for their type.
fn values(source: &Source) -> impl Iterator<Item = u32> + '_ {
    (0..source.tokens.len()).filter_map(|index| {
        let digits = source
            .token(index)
            .split(|character: char| !character.is_ascii_digit())
            .next()?;
        digits.parse().ok()
    })
}

/// A number names a problem in a comment, a string or a name, but not as a value in the code.
fn without_values(source: &Source) -> String {
    let mut text = source.text.clone();
    let number = Problem::Boj.rules().number.to_string();
    for index in source.find_all(&number) {
        text.replace_range(source.span(index), &" ".repeat(number.len()));
    }
    text
}

/// By the usual conventions: `test_x`, `x_test`, `XTest`, `x.test` and `x.spec`.
fn is_a_test(path: &Path) -> bool {
    let stem = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    stem.starts_with("test")
        || ["test", "tests", ".spec"]
            .iter()
            .any(|ending| stem.ends_with(ending))
}

fn names(problem: Problem, text: &str) -> bool {
    has_number(problem, text) || has_title(problem, text)
}

/// Whole, with or without zeros before it.
fn has_number(problem: Problem, text: &str) -> bool {
    let number = problem.rules().number.to_string();
    let is_digit = |character: char| character.is_ascii_digit();
    text.match_indices(&number).any(|(start, _)| {
        let before = text[..start].trim_end_matches('0');
        let after = &text[start + number.len()..];
        !before.ends_with(is_digit) && !after.starts_with(is_digit) && !starts_with_a_unit(after)
    })
}

/// As in "16928 KB". A letter that is joined to the number, as in "16928b.py", is part of a name.
fn starts_with_a_unit(after_number: &str) -> bool {
    let mut words = after_number
        .trim_start_matches([' ', '\t'])
        .split(|character: char| !character.is_alphabetic());
    let word = words.next().unwrap_or_default().to_lowercase();
    let is_joined_letter = word.len() == 1 && !after_number.starts_with([' ', '\t']);
    UNITS.contains(&&*word) && !is_joined_letter
}

fn has_title(problem: Problem, text: &str) -> bool {
    let mut letters = composed(text).to_lowercase();
    letters.retain(|character| character.is_alphabetic() || character == '\n');
    problem
        .rules()
        .titles
        .iter()
        .any(|title| letters.contains(title))
}

fn names_boj_itself(text: &str) -> bool {
    let text = composed(text).to_lowercase();
    NAMES_OF_BOJ.iter().any(|name| text.contains(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::language_of;
    use Recognition::{NamedLikeOne, Solution, Unnamed, Unrelated};

    const GAME: &str = "n = input()\nfor die in range(1, 7): print(min(at + die, 100))\n";
    const SUM: &str = "print(sum(int(word) for word in input().split()))\n";

    fn recognised(path: &str, text: &str) -> Recognition {
        let path = Path::new(path);
        let language = language_of(path).unwrap();
        let source = Source::new(text.into(), &language.syntax.lexicon);
        recognise(path, &SourceFile { language, source }, None)
    }

    #[test]
    fn a_number_counts_only_when_it_is_whole() {
        let decomposed = "\u{1107}\u{1162}\u{11B7}\u{1100}\u{116A} \u{1109}\u{1161}\u{1103}\u{1161}\u{1105}\u{1175}.py";
        let hints = [
            "a/BOJ_16928.java",
            "0909-x/a.py",
            "Snakes and Ladders.kt",
            "뱀과\u{2005}사다리 게임.cc",
            "16928b.py",
            decomposed,
        ];
        for path in hints {
            assert!(is_hinted_at(Path::new(path)), "{path}");
        }
        for path in [
            "9095.py",
            "12909/a.py",
            "10909.py",
            "169280.py",
            "사다리 조작.py",
        ] {
            assert!(!is_hinted_at(Path::new(path)), "{path}");
        }
    }

    #[test]
    fn a_hint_needs_code_that_looks_like_a_solution() {
        for (path, text, expected) in [
            ("16928/main.py", GAME, Solution),
            (
                "a.py",
                &format!("# acmicpc.net/problem/16928\n{GAME}"),
                Solution,
            ),
            ("boj/snakes_and_ladders.py", GAME, Solution),
            ("16928.py", SUM, Solution),
            ("945.py", "def snakesAndLadders(board): pass", Solution),
            (
                "16928.py",
                "for i in range(100): print(i % 6)",
                NamedLikeOne,
            ),
            (
                "gen_16928.py",
                &format!("import random\n{SUM}"),
                NamedLikeOne,
            ),
            (
                "16928.py",
                &format!("import subprocess\n{GAME}"),
                NamedLikeOne,
            ),
            ("16928/1000.py", SUM, NamedLikeOne),
            ("hackerrank/snakes_and_ladders.py", GAME, NamedLikeOne),
            ("a.py", GAME, Unnamed),
            ("a.py", &format!("# 16928 KB\n{GAME}"), Unnamed),
            ("a.py", &format!("limit = 16928\n{GAME}"), Unnamed),
            ("0909/a.py", GAME, Unnamed),
            ("0909.py", "def stoneGame(piles): pass", Unrelated),
            ("16928/__init__.py", "", Unrelated),
            (
                "test_16928.py",
                "import unittest\nunittest.main()",
                Unrelated,
            ),
            (
                "909_test.py",
                "assert Solution().snakesAndLadders(b) == 4",
                Unrelated,
            ),
            (
                "909.test.js",
                "const snakesAndLadders = require('./909')",
                Unrelated,
            ),
        ] {
            assert_eq!(recognised(path, text), expected, "{path}: {text}");
        }
    }
}
