//! The JSON that scripts read. Fields may be added, and never changed.

use crate::judge::{Failure, Verdict};
use crate::problems::Problem;
use crate::solver::route::{Roll, Route};
use crate::support::error::Error;
use crate::support::text::{cut, json_string};

/// One line of `test --json` or `stress --json`.
#[derive(Default)]
pub struct Summary<'a> {
    pub problem: Option<Problem>,
    pub verdict: Option<Verdict>,
    pub cases: usize,
    pub seed: Option<u64>,
    pub failure: Option<&'a Failure>,
    pub mistake: Option<&'a str>,
    /// The compiler's message for CE, or the failing run's standard error.
    pub message: Option<&'a str>,
    pub error: Option<&'a Error>,
}

fn or_null(text: Option<&str>) -> String {
    text.map_or("null".into(), json_string)
}

impl Summary<'_> {
    pub fn line(&self) -> String {
        let failure = self.failure.map_or("null".into(), |Failure { puzzle, outcome }| {
            let (input, output) = (
                json_string(&puzzle.to_string()),
                cut(&String::from_utf8_lossy(&outcome.output), 4096),
            );
            let (expected, output, mistake) =
                (puzzle.answer(), json_string(&output), or_null(self.mistake));
            format!(
                r#"{{"input":{input},"expected":{expected},"output":{output},"mistake":{mistake}}}"#
            )
        });
        let fields = [
            ("problem", Some(or_null(self.problem.map(Problem::name)))),
            ("verdict", Some(or_null(self.verdict.map(Verdict::code)))),
            ("cases", Some(self.cases.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("failure", Some(failure)),
            ("message", self.message.filter(|message| !message.is_empty()).map(json_string)),
            ("error", self.error.map(|error| json_string(&error.to_string()))),
        ];
        let fields: Vec<String> = fields
            .into_iter()
            .filter_map(|(name, value)| Some(format!("\"{name}\":{}", value?)))
            .collect();
        format!("{{{}}}\n", fields.join(","))
    }
}

/// One line of `explain --json`.
pub fn route(route: &Route) -> String {
    let mut line = format!(r#"{{"rolls":{},"route":["#, route.answer());
    for (index, roll) in route.rolls().iter().enumerate() {
        let (comma, die, Roll { from, landed, to }) =
            (if index > 0 { "," } else { "" }, roll.die(), roll);
        line += &format!(r#"{comma}{{"from":{from},"die":{die},"landed":{landed},"to":{to}}}"#);
    }
    line + "]}\n"
}
