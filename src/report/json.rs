//! The JSON that scripts read. Fields may be added, and never changed. It is always English.

use super::locale::Locale;
use super::patch::patch;
use super::reasons::reason_in_one_sentence;
use super::{errors, notes};
use crate::assess::{Assessment, Conclusion, Counterexample};
use crate::judge::Verdict;
use crate::problems::{Problem, Puzzle};
use crate::repair::{Repair, ShownEdit};
use crate::solver::route::{Roll, Route};
use crate::source::readable;
use crate::support::error::Error;
use crate::support::text::{cut, json_string};

const MOST_OUTPUT_CHARACTERS: usize = 4096;

fn in_english(error: &Error) -> String {
    errors::in_words(error, Locale::English)
}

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

fn failure(found: &Counterexample) -> String {
    let failure = &found.failure;
    let output = String::from_utf8_lossy(&failure.outcome.output);
    let names: Vec<&str> = found
        .diagnosis
        .mistakes
        .iter()
        .map(|mistake| mistake.name)
        .collect();
    let twin = found
        .diagnosis
        .twin
        .as_ref()
        .map(|twin| object(board(twin)));
    let has_crashed = failure.outcome.verdict == Verdict::RuntimeError;
    let line = found.crash.line.as_ref().filter(|_| has_crashed);
    let mut fields = board(&failure.puzzle).to_vec();
    fields.extend([
        ("output", json_string(&cut(&output, MOST_OUTPUT_CHARACTERS))),
        ("mistake", text_or_null(names.first().copied())),
        ("mistakes", list(names.iter())),
        ("twin", or_null(twin)),
        ("before", list(failure.before.iter().map(Puzzle::to_string))),
        ("line", or_null(line.map(|line| line.number.to_string()))),
    ]);
    object(fields)
}

fn assessment_fields(assessment: &Assessment) -> Vec<(&'static str, String)> {
    let mut fields = vec![
        (
            "problem",
            text_or_null(assessment.problem.map(Problem::name)),
        ),
        (
            "verdict",
            text_or_null(assessment.verdict().map(Verdict::code)),
        ),
        ("cases", assessment.tally.run.to_string()),
    ];
    if let Some(seed) = assessment.seed {
        fields.push(("seed", seed.to_string()));
    }
    fields.push(("failure", or_null(assessment.counterexample().map(failure))));
    match &assessment.conclusion {
        Conclusion::CompileError(message) => fields.push(("message", json_string(message))),
        Conclusion::Failed(found)
            if !found.crash.error.is_empty() && found.diagnosis.other_crash.is_none() =>
        {
            fields.push(("message", json_string(&found.crash.error.join("\n"))))
        }
        Conclusion::NoVerdict(error) => fields.push(("error", json_string(&in_english(error)))),
        Conclusion::Failed(_) | Conclusion::Accepted => {}
    }
    let file = assessment.file.as_ref().map(|path| path.to_string_lossy());
    fields.push(("file", text_or_null(file.as_deref())));
    let trouble = assessment.trouble.iter().map(in_english);
    fields.push((
        "notes",
        list(
            notes::of(assessment, Locale::English)
                .into_iter()
                .chain(trouble),
        ),
    ));
    fields
}

/// One line of `test`, `stress` or `run` with `--json`.
pub fn assessment(assessment: &Assessment) -> String {
    object(assessment_fields(assessment)) + "\n"
}

fn edit(edit: &ShownEdit) -> String {
    let mistake = edit.mistakes().first().map(|mistake| mistake.name);
    let input = edit
        .witness
        .as_ref()
        .map(|witness| witness.failure.puzzle.to_string());
    object([
        ("line", edit.line().to_string()),
        ("reason", json_string(&reason_in_one_sentence(edit))),
        ("mistake", text_or_null(mistake)),
        ("input", text_or_null(input.as_deref())),
    ])
}

/// The line of `fix --json`.
pub fn with_repair(assessment: &Assessment, repair: Option<&Repair>) -> String {
    let described = repair.zip(assessment.file.as_ref()).map(|(repair, file)| {
        object([
            ("line", repair.line().to_string()),
            ("source", json_string(&readable(&repair.source()))),
            ("diff", json_string(&readable(&patch(repair, file)))),
            (
                "edits",
                format!(
                    "[{}]",
                    Vec::from_iter(repair.edits.iter().map(edit)).join(",")
                ),
            ),
        ])
    });
    let mut fields = assessment_fields(assessment);
    fields.push(("repair", or_null(described)));
    object(fields) + "\n"
}

/// One line of `explain --json`.
pub fn route(route: &Route) -> String {
    let rolls: Vec<String> = route.rolls().iter().map(roll).collect();
    format!(
        "{{\"rolls\":{},\"route\":[{}]}}\n",
        route.answer(),
        rolls.join(",")
    )
}

fn roll(roll: &Roll) -> String {
    let Roll { from, landed, to } = roll;
    let die = roll.die();
    format!(r#"{{"from":{from},"die":{die},"landed":{landed},"to":{to}}}"#)
}
