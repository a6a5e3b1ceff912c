//! Reads the result of a run.

use super::ladders;
use assert_cmd::Command;

/// One run of `test` or `stress` with `--json`.
#[derive(Debug)]
pub struct Report {
    pub code: i32,
    pub json: String,
    pub stderr: String,
}

impl Report {
    pub fn of(command: &str, args: &[&str]) -> Report {
        Report::from(ladders(&[command, "--json"]).args(args))
    }

    pub fn from(command: &mut Command) -> Report {
        let output = command.output().unwrap();
        let [json, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Report {
            code: output.status.code().unwrap(),
            json,
            stderr,
        }
    }

    /// The JSON from the value of the first field with this name on.
    #[track_caller]
    fn at(&self, name: &str) -> &str {
        match self.json.split_once(&format!("\"{name}\":")) {
            Some((_, value)) => value,
            None => panic!("no {name}: {self:?}"),
        }
    }

    /// The value of a field that holds a string, a number or null.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let value = self.at(name);
        match value.strip_prefix('"') {
            Some(string) => read_string(&mut string.chars()),
            None => value.split([',', '}']).next().unwrap().into(),
        }
    }

    /// The items of a list of strings.
    pub fn list(&self, name: &str) -> Vec<String> {
        let mut rest = self.at(name).chars();
        let mut items = Vec::new();
        loop {
            match rest.next().unwrap() {
                '"' => items.push(read_string(&mut rest)),
                ']' => return items,
                _ => {}
            }
        }
    }

    /// The report from this field on, to reach the fields of the object that it holds.
    pub fn inside(&self, name: &str) -> Report {
        Report {
            code: self.code,
            json: self.at(name).into(),
            stderr: self.stderr.clone(),
        }
    }

    /// The report from the end of the object whose last field this is.
    pub fn after(&self, name: &str) -> Report {
        let (_, rest) = self.at(name).split_once('}').unwrap();
        Report {
            code: self.code,
            json: rest.into(),
            stderr: self.stderr.clone(),
        }
    }

    /// `"null"` stands for no verdict.
    #[track_caller]
    pub fn expect(&self, verdict: &str) -> &Report {
        let code = match verdict {
            "AC" => 0,
            "null" => 2,
            _ => 1,
        };
        assert!(
            self.field("verdict") == verdict && self.code == code,
            "expected {verdict}: {self:?}"
        );
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Report {
        assert!(self.stderr.contains(words), "expected {words:?}: {self:?}");
        self
    }
}

/// Reads a JSON string up to its closing quotation mark.
fn read_string(rest: &mut std::str::Chars) -> String {
    let mut text = String::new();
    loop {
        text.push(match rest.next().unwrap() {
            '"' => return text,
            '\\' => read_escape(rest),
            plain => plain,
        });
    }
}

fn read_escape(rest: &mut std::str::Chars) -> char {
    match rest.next().unwrap() {
        'n' => '\n',
        'u' => {
            let digits: String = rest.take(4).collect();
            char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
        }
        itself => itself,
    }
}

/// The text report of a run that must end with this exit code.
#[track_caller]
pub fn text_report(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    // A report breaks its lines wherever they are full.
    let unbroken = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(
            unbroken(text).contains(&unbroken(phrase)),
            "expected {phrase:?} in:\n{text}"
        );
    }
}

/// A command to copy is never broken, so it may be wider.
#[track_caller]
pub fn assert_fits_a_terminal(report: &str) {
    let is_for_copying = |line: &str| {
        ["Replay:", "Debug:", "In full:"]
            .iter()
            .any(|label| line.starts_with(label))
    };
    let fits = |line: &str| line.len() <= 80 || is_for_copying(line);
    assert!(
        report.lines().count() <= 24 && report.lines().all(fits),
        "{report}"
    );
}
