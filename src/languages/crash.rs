//! Picks out of standard error what is about the solution: the error, and the user's line.

use super::language::Language;
use super::source::Source;

const MOST_LINES: usize = 8;

#[derive(Clone, Default)]
pub struct Crash {
    /// The error in the runtime's words. If none is recognised, the end of standard error.
    pub error: Vec<String>,
    /// The number and the text of the user's line.
    pub line: Option<(usize, String)>,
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
        let error = (language.read_error)(stderr).filter(|error| !error.trim().is_empty());
        let at = error.map_or(0, |error| {
            error.as_ptr() as usize - stderr.as_ptr() as usize
        });
        let line_named = |(start, _): (usize, &str)| {
            let rest = &stderr[start + file.len()..];
            let rest = [":line ", ":", "\", line "]
                .iter()
                .find_map(|s| rest.strip_prefix(s))?;
            let number: usize = rest
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()?;
            Some((
                start,
                number,
                source.text.lines().nth(number.checked_sub(1)?)?,
            ))
        };
        let frames: Vec<_> = stderr.match_indices(file).filter_map(line_named).collect();
        // The innermost frame stands next to the error: after it, or in Python before it.
        let innermost = frames
            .iter()
            .find(|(start, ..)| *start >= at)
            .or(frames.last());
        Crash {
            error: error.map_or(Crash::unread(stderr).error, |e| {
                vec![without_middle(e.trim())]
            }),
            line: innermost.map(|&(_, number, text)| (number, without_middle(text.trim()))),
        }
    }
}

fn without_middle(line: &str) -> String {
    let head = line.char_indices().nth(110);
    let tail = line.char_indices().nth_back(110);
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
    let source = Source::new("class Main {\n  go();\n}".into(), "//");
    let java = super::java::JAVA;
    let crash = Crash::read(&stderr, &java, &source, "Main.java");
    assert_eq!(crash.error, ["StackOverflowError"]);
    assert_eq!(crash.line, Some((2, "go();".into())));
}
