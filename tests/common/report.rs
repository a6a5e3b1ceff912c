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

    /// A field's value, with line breaks restored. Enough for strings without quotation marks.
    pub fn field(&self, name: &str) -> String {
        let value = self
            .json
            .split_once(&format!("\"{name}\":"))
            .unwrap_or_else(|| panic!("no {name}: {self:?}"))
            .1;
        match value.strip_prefix('"') {
            Some(text) => text.split('"').next().unwrap().replace("\\n", "\n"),
            None => value.split([',', '}']).next().unwrap().into(),
        }
    }

    /// The items of a list of strings, with line breaks restored.
    pub fn list(&self, name: &str) -> Vec<String> {
        let items = self.json.split_once(&format!("\"{name}\":[")).unwrap().1;
        let items = items
            .strip_prefix('"')
            .and_then(|items| items.split("\"]").next());
        items
            .iter()
            .flat_map(|all| all.split("\",\""))
            .map(|i| i.replace("\\n", "\n"))
            .collect()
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
