//! The tokenizer and the edits, on whole and on damaged source.

use super::{edits_of, Edit, Kind, Symptom};
use crate::judge::SourceFile;
use crate::languages::language_of;
use crate::problems::Problem;
use crate::source::diff::{self, DiffLine};
use crate::source::{Source, TokenKind};
use std::fs;
use std::path::Path;

const DAMAGE: [&str; 24] = [
    "\"",
    "'",
    "`",
    "/*",
    "//",
    "#",
    "\\",
    "(",
    ")",
    "{",
    "}",
    "[",
    ";",
    ":",
    "\n",
    "\r\n",
    "뱀",
    " if ",
    " else ",
    "<",
    "-",
    "=",
    "\"\"\"",
    " // 1 < 2\n",
];

/// The right solutions, which are in every language.
fn solutions() -> Vec<SourceFile> {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/solutions");
    let mut paths = Vec::new();
    for folder in ["boj/AC", "leetcode/AC"] {
        let entries = fs::read_dir(solutions.join(folder)).unwrap();
        paths.extend(entries.map(|entry| entry.unwrap().path()));
    }
    paths.sort();
    paths
        .iter()
        .map(|path| SourceFile::read(path).unwrap())
        .collect()
}

/// A small generator of numbers below a bound, from a seed.
fn numbers(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}

fn damaged(text: &str, below: &mut impl FnMut(usize) -> usize) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=below(3) {
        let start = below(characters.len());
        let end = characters.len().min(start + [0, 0, 1, 30][below(4)]);
        characters.splice(start..end, DAMAGE[below(DAMAGE.len())].chars());
    }
    characters.into_iter().collect()
}

fn assert_tokens_are_in_order(source: &Source) {
    let mut end = 0;
    for token in &source.tokens {
        assert!(token.span.start >= end && !source.text[token.span.clone()].is_empty());
        end = token.span.end;
    }
}

/// The diff must give back both texts.
fn assert_is_sound(edit: &Edit, source: &Source) {
    let mut old = String::new();
    let mut new = String::new();
    for line in diff::lines(&source.text, &edit.changes) {
        match line {
            DiffLine::Removed(text) => old += &text,
            DiffLine::Added(text) => new += &text,
            DiffLine::Kept(text) => {
                old += &text;
                new += &text;
            }
        }
    }
    assert_eq!(old, source.text);
    assert_eq!(new, edit.applied_to(&source.text), "{edit:?}");
}

#[test]
fn damaged_source_is_refused_or_gives_sound_edits() {
    let mut below = numbers(1);
    let mut refused = 0;
    let mut edited = 0;
    for file in solutions() {
        for _ in 0..20 {
            let source = file.source_of(damaged(&file.source.text, &mut below));
            assert_tokens_are_in_order(&source);
            let Ok(edits) = edits_of(
                &source,
                &file.language.syntax,
                Problem::Boj,
                Symptom::KeptState,
            ) else {
                refused += 1;
                continue;
            };
            edited += 1;
            for edit in edits.iter().step_by(20) {
                assert_is_sound(edit, &source);
            }
        }
    }
    assert!(
        refused > 50 && edited > 50,
        "{refused} refused, {edited} edited"
    );
}

#[test]
fn no_edit_makes_a_new_string_or_leaves_a_comment_without_its_line() {
    for file in solutions() {
        let syntax = &file.language.syntax;
        let comment = format!("{} if (1 < 2) x = 3;", syntax.lexicon.line_comment);
        let source = file.source_of(file.source.text.replace('\n', &format!(" {comment}\n")));
        let lone_comments = |text: &str| text.lines().filter(|line| line.trim() == comment).count();
        let edits = edits_of(&source, syntax, Problem::Boj, Symptom::WrongAnswer).unwrap();
        assert!(edits.len() > 100);
        for edit in edits.iter().step_by(7) {
            let edited = file.source_of(edit.applied_to(&source.text));
            if edit.kind == Kind::Deletion {
                assert!(
                    lone_comments(&edited.text) <= lone_comments(&source.text),
                    "{edit:?}"
                );
            }
            for string in
                (0..edited.tokens.len()).filter(|&index| edited.is(index, TokenKind::Text))
            {
                assert!(source.text.contains(edited.token(string)), "{edit:?}");
            }
        }
    }
}

#[test]
fn everyday_faults_get_their_edits() {
    let java = language_of(Path::new("a.java")).unwrap();
    for (body, wanted) in [
        ("int n = 0; while (f(n)) { g(1, ++n); }", "g(1, n + 1)"),
        (
            "int n = 1, m = 2; h(m); for (int i = 0; i < n; i++) { g(i); }",
            "i < n + m",
        ),
        (
            "for (int i = 0; i < q.size(); i++) { g(i); }",
            "i = 0, levelSize = q.size(); i < levelSize; i++",
        ),
        ("boolean up = true;\nwhile (f()) {\ng(up);\n}", "up = !up;"),
        (
            "int[] d = new int[101]; int to = f(), n = f(); if (d[to] == 0) { d[to] = n + 1; }",
            "if (d[to] > n + 1)",
        ),
        (
            "int[] d = new int[101];\nwhile (f()) {\nint to = f() + 1;\ng(d[to]);\n}",
            "if (to > 100)",
        ),
        (
            "int[] j = f(), d = f(); int a = f(); g(j[a]); d[a] = 1;",
            "d[j[a]] = 1",
        ),
        (
            "int[] j = f(), d = f(); int a = f(); d[j[a]] = 1;",
            "d[a] = 1",
        ),
        (
            "int[] j = f(); int a = f(); if (j[a] > a) g();",
            "if (j[a] > 0)",
        ),
        (
            "int[] d = new int[101]; int a = f();\nfor (int b = a + 1; b < a + 7; b++) {\ng(d[b]);\n}",
            "if (b > 100)",
        ),
        (
            "int[] d = new int[101]; int a = f();\nfor (int i = 1; i < 7; i++) {\ng(d[a + i]);\n}",
            "if (a + i > 100)",
        ),
        ("int a = f(); a = Math.max(a, g(1, 2));", "a = g(1, 2);"),
        ("int a = f(); a = g(a).limit(6).sum();", "a = g(a).sum();"),
        (
            "int n = b.length, r = f(); return g(r, n);",
            "g(n - 1 - r, n)",
        ),
        ("int n = b.length, r = f(); g(r % 2, n);", "(n - r) % 2"),
    ] {
        let text = format!("class Main {{ void main() {{\n{body}\n}} }}");
        let source = Source::new(text, &java.syntax.lexicon);
        let edits = edits_of(&source, &java.syntax, Problem::Boj, Symptom::WrongAnswer).unwrap();
        let has_it = edits
            .iter()
            .any(|edit| edit.applied_to(&source.text).contains(wanted));
        assert!(has_it, "{wanted}");
    }
}

fn edited_scripts(text: &str) -> Vec<(Kind, String)> {
    edited("a.js", Problem::Boj, text)
}

fn edited(file: &str, problem: Problem, text: &str) -> Vec<(Kind, String)> {
    let syntax = &language_of(Path::new(file)).unwrap().syntax;
    let source = Source::new(text.into(), &syntax.lexicon);
    let edits = edits_of(&source, syntax, problem, Symptom::WrongAnswer).unwrap();
    let edited = |edit: &Edit| (edit.kind, edit.applied_to(text));
    edits.iter().map(edited).collect()
}

#[test]
fn a_quotient_is_rounded_down_in_javascript() {
    let wanted = (Kind::Conversion, "f(Math.floor((a - 1) / n));".to_string());
    assert!(edited_scripts("f((a - 1) / n);").contains(&wanted));
}

#[test]
fn a_die_that_starts_at_0_is_first_made_to_start_at_1() {
    for (file, text, wanted) in [
        ("a.py", "for d in range(6):\n    f(d)\n", "range(1, 7)"),
        ("a.js", "for (let d = 0; d < 6; d++) f(d);", "1; d <= 6;"),
        ("a.rs", "fn main() { for d in 0..6 { f(d); } }", "in 1..7 {"),
        ("a.kt", "fun main() { for (d in 0..5) f(d) }", "in 1..6)"),
    ] {
        let (_, first) = &edited(file, Problem::Boj, text)[0];
        assert!(first.contains(wanted), "{first}");
    }
}

fn assert_has_edit(file: &str, text: &str, wanted: &str) {
    let edits = edited(file, Problem::LeetCode, text);
    let has_it = edits.iter().any(|(_, text)| text.contains(wanted));
    assert!(has_it, "{wanted}");
}

#[test]
fn a_missing_entry_gives_minus_one() {
    let python = "def main(d, n):\n    return d[n * n]\n";
    assert_has_edit("a.py", python, "return d.get(n * n, -1)");
    let script = "function main(d, n) { return d.get(n); }";
    assert_has_edit("a.js", script, "return d.get(n) ?? -1;");
}

#[test]
fn rows_are_taken_from_the_other_end() {
    let python = "def main(rows):\n    for i, row in enumerate(rows):\n        g(row)\n";
    assert_has_edit("a.py", python, "enumerate(reversed(rows))");
    let script = "function main(rows) { for (const row of rows) g(row); }";
    assert_has_edit("a.js", script, "of [...rows].reverse())");
}

#[test]
fn a_cell_that_stands_for_a_test_is_compared_with_minus_one() {
    let choice = "const b = f(); const to = b[1] ? b[1] : 1;";
    assert_has_edit("a.js", choice, "= b[1] !== -1 ? b[1]");
    assert_has_edit("a.py", "b = f()\nif b[1]:\n    g()\n", "if b[1] != -1:");
    assert_has_edit("a.py", "b = f()\ng(b if b else 1)\n", "if b != -1 else");
}

#[test]
fn a_stray_semicolon_goes_and_a_missing_pop_comes() {
    let stray = "int main() {\nif (f());\ng();\n}";
    assert_has_edit("a.cpp", stray, "if (f())\ng();");
    let unpopped = "int main() {\nqueue<int> q;\nint x = q.front();\ng(x);\n}";
    assert_has_edit("a.cpp", unpopped, "q.front();\nq.pop();\ng(x);");
}

#[test]
fn of_two_moves_with_one_result_the_shorter_statement_moves() {
    let text = "while f():\n    g()\n    for x in h():\n        i(x)\n        j(x)\n";
    let swapped = "while f():\n    for x in h():\n        i(x)\n        j(x)\n    g()\n";
    let syntax = &language_of(Path::new("a.py")).unwrap().syntax;
    let source = Source::new(text.into(), &syntax.lexicon);
    let edits = edits_of(&source, syntax, Problem::Boj, Symptom::WrongAnswer).unwrap();
    let first = edits.iter().find(|edit| edit.applied_to(text) == swapped);
    let lines = diff::lines(text, &first.unwrap().changes);
    assert_eq!(diff::removed(&lines), [(2, "    g()\n")]);
}

#[test]
fn a_lost_minus_is_a_slip() {
    for slip in ["f(a !== 1);", "f(a !== +1);"] {
        let wanted = (Kind::NearValue, "f(a !== -1);".to_string());
        assert!(edited_scripts(slip).contains(&wanted), "{slip}");
    }
}

#[test]
fn no_variable_is_compared_with_itself() {
    let edits = edited_scripts("let a = f(), b = f(); if (a < b) g(Math.max(a, b));");
    let has = |code: &str| edits.iter().any(|(_, text)| text.contains(code));
    assert!(has("g(b)") && has("(b < a)"));
    assert!(!has("if (a < b) g(Math.max(b, b))") && !has("if (a < a) g(Math.max(a, b))"));
}

#[test]
fn a_function_is_no_unread_variable() {
    let edits = edited_scripts("const f = (x) => x; var g = function () {}; let a = 1; f(a);");
    assert!(edits.iter().all(|(kind, _)| *kind != Kind::UnreadVariable));
}

#[test]
fn one_languages_keyword_is_anothers_variable() {
    let python = language_of(Path::new("a.py")).unwrap();
    for name in ["new", "val", "throws"] {
        let text = format!("{name} = f()\ng({name} - 1)\n");
        let source = Source::new(text, &python.syntax.lexicon);
        let edits = edits_of(&source, &python.syntax, Problem::Boj, Symptom::WrongAnswer).unwrap();
        let adds = |edit: &Edit| edit.applied_to(&source.text).contains("+ 1)");
        assert!(edits.iter().any(adds), "{name}");
    }
}

#[test]
fn an_assigned_value_is_changed_before_its_index() {
    let syntax = &language_of(Path::new("a.py")).unwrap().syntax;
    let source = Source::new("rolls[1] = 1".into(), &syntax.lexicon);
    let edits = edits_of(&source, syntax, Problem::Boj, Symptom::WrongAnswer).unwrap();
    let rank_of = |text: &str| {
        let gives_it = |edit: &Edit| edit.applied_to(&source.text) == text;
        edits.iter().position(gives_it).unwrap()
    };
    assert!(rank_of("rolls[1] = 0") < rank_of("rolls[0] = 1"));
}
