//! Picks out of standard error what is about the solution: the error, and the user's line.

use super::language::Language;
use crate::source::{readable, Source};

const MOST_LINES: usize = 8;
/// Of a long line, this many characters are kept at each end.
const KEPT_AT_EACH_END: usize = 110;
/// What runtimes write between a file's name and the number of a line.
const BEFORE_LINE_NUMBER: [&str; 3] = [":line ", ":", "\", line "];

/// What a crashed run has said.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crash {
    /// The error in the runtime's words. If none is recognised, the end of standard error.
    pub error: Vec<String>,
    pub line: Option<SourceLine>,
}

/// A line of the user's file.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

impl Crash {
    /// For a program of which nothing is known.
    pub fn unread(stderr: &str) -> Crash {
        let mut lines: Vec<&str> = stderr
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        lines.dedup();
        let last = &lines[lines.len().saturating_sub(MOST_LINES)..];
        Crash {
            error: last.iter().map(|line| without_middle(line)).collect(),
            line: None,
        }
    }

    /// `file` is the name under which the source was built.
    pub fn read(stderr: &str, language: &Language, source: &Source, file: &str) -> Crash {
        let mut crash = Crash::unread(stderr);
        let mut error_start = 0;
        let error = (language.read_error)(stderr);
        if let Some(error) = error.filter(|error| !error.trim().is_empty()) {
            crash.error = vec![without_middle(error.trim())];
            // The error is a slice of the whole text.
            error_start = error.as_ptr() as usize - stderr.as_ptr() as usize;
        }
        // The innermost frame stands next to the error: after it, or in Python before it.
        for (start, _) in stderr.match_indices(file) {
            if let Some(line) = line_named(&stderr[start + file.len()..], source) {
                crash.line = Some(line);
                if start >= error_start {
                    break;
                }
            }
        }
        crash
    }
}

fn line_named(after_file_name: &str, source: &Source) -> Option<SourceLine> {
    let rest = BEFORE_LINE_NUMBER
        .iter()
        .find_map(|phrase| after_file_name.strip_prefix(phrase))?;
    let digits = rest
        .split(|character: char| !character.is_ascii_digit())
        .next()?;
    let number: usize = digits.parse().ok()?;
    let line = source.text.lines().nth(number.checked_sub(1)?)?;
    Some(SourceLine {
        number,
        text: without_middle(&readable(line.trim())),
    })
}

fn without_middle(line: &str) -> String {
    let head = line.char_indices().nth(KEPT_AT_EACH_END);
    let tail = line.char_indices().nth_back(KEPT_AT_EACH_END);
    match (head, tail) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{} ... {}", &line[..head], &line[tail..])
        }
        _ => line.into(),
    }
}

#[test]
fn the_cause_survives_a_long_list_of_frames() {
    let frames: String = (2..50)
        .map(|line| format!("\tat Main.go(Main.java:{line})\n"))
        .collect();
    let stderr = format!("noise\nException in thread \"main\" StackOverflowError\n{frames}");
    let java = super::java::JAVA;
    let source = Source::new("class Main {\n  go();\n}".into(), &java.syntax.lexicon);
    let crash = Crash::read(&stderr, &java, &source, "Main.java");
    assert_eq!(crash.error, ["StackOverflowError"]);
    let line = crash.line.unwrap();
    assert_eq!((line.number, &*line.text), (2, "go();"));
}
