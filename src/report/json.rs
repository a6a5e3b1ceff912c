//! The JSON that scripts read. Fields may be added, and never changed.

use crate::assess::{Assessment, Counterexample};
use crate::judge::Verdict;
use crate::problems::{Problem, Puzzle};
use crate::solver::route::{Roll, Route};
use crate::support::text::{cut, json_string};

const MOST_OUTPUT_CHARACTERS: usize = 4096;

fn or_null(value: Option<String>) -> String {
    value.unwrap_or("null".into())
}

fn text_or_null(text: Option<&str>) -> String {
    or_null(text.map(json_string))
}

fn list(texts: impl Iterator<Item = impl AsRef<str>>) -> String {
    format!(
        "[{}]",
        texts
            .map(|text| json_string(text.as_ref()))
            .collect::<Vec<_>>()
            .join(",")
    )
}

fn object<'a>(fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let fields: Vec<String> = fields
        .into_iter()
        .map(|(name, value)| format!("\"{name}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}

fn board(puzzle: &Puzzle) -> [(&'static str, String); 2] {
    [
        ("input", json_string(&puzzle.to_string())),
        ("expected", puzzle.answer().to_string()),
    ]
}

fn failure(
    Counterexample {
        failure,
        diagnosis,
        crash,
        ..
    }: &Counterexample,
) -> String {
    let output = cut(
        &String::from_utf8_lossy(&failure.outcome.output),
        MOST_OUTPUT_CHARACTERS,
    );
    let names = diagnosis.mistakes.iter().map(|mistake| mistake.name);
    let line = crash
        .line
        .as_ref()
        .filter(|_| failure.outcome.verdict == Verdict::RuntimeError);
    object(
        board(&failure.puzzle).into_iter().chain([
            ("output", json_string(&output)),
            ("mistake", text_or_null(names.clone().next())),
            ("mistakes", list(names)),
            (
                "twin",
                or_null(
                    diagnosis
                        .twin
                        .as_ref()
                        .map(|twin| object(board(&twin.puzzle))),
                ),
            ),
            ("before", list(failure.before.iter().map(Puzzle::to_string))),
            ("line", or_null(line.map(|(number, _)| number.to_string()))),
        ]),
    )
}

/// One line of `test`, `stress` or `run` with `--json`.
pub fn assessment(assessment: &Assessment) -> String {
    let found = assessment.counterexample.as_ref();
    let message = assessment
        .compile_error
        .clone()
        .or(found.map(|found| found.crash.error.join("\n")));
    let file = assessment.file.as_ref().map(|path| path.to_string_lossy());
    let fields = [
        (
            "problem",
            Some(text_or_null(assessment.problem.map(Problem::name))),
        ),
        (
            "verdict",
            Some(text_or_null(assessment.verdict().map(Verdict::code))),
        ),
        ("cases", Some(assessment.cases.to_string())),
        ("seed", assessment.seed.map(|seed| seed.to_string())),
        ("failure", Some(or_null(found.map(failure)))),
        (
            "message",
            message
                .filter(|message| !message.is_empty())
                .as_deref()
                .map(json_string),
        ),
        (
            "error",
            assessment
                .error
                .as_ref()
                .map(|error| json_string(&error.to_string())),
        ),
        ("file", Some(text_or_null(file.as_deref()))),
        ("notes", Some(list(assessment.notes.iter()))),
    ];
    object(
        fields
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?))),
    ) + "\n"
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
