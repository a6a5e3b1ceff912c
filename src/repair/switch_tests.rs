//! A copy that shares its program with others must act as a whole copy does.

use super::boards::sample;
use super::edits::{edits_of, Symptom};
use crate::judge::{prepare, Copies, InBatches, Prepared, Program, Quota, Settings, Submission};
use crate::languages::Checks;
use crate::support::pool::NO_CANCEL;
use std::path::Path;

const COPIES_OF_A_FILE: usize = 150;

/// What each text answers on the sample, with `None` for one that does not compile.
fn answers_of(texts: &[String], submission: &Submission) -> Vec<Option<Option<String>>> {
    let Ok(Prepared::Ready(solution, _)) = prepare(submission, &|_| {}) else {
        panic!("the unedited file does not build");
    };
    let file = submission.file.as_ref().unwrap();
    // With checks, no answer hangs on what lies beside a table.
    let batches = InBatches::of(&solution, file, Checks::On, 1, NO_CANCEL);
    let mut copies = batches.unwrap().unwrap();
    let texts = Vec::from_iter(texts.iter().map(String::as_str));
    copies.build(&texts, NO_CANCEL).unwrap();
    let answer_of = |text: &&str| {
        let mut runner = copies.runner(text, Quota::LEAST, NO_CANCEL).unwrap()?;
        let outcome = runner.cold(&sample(submission.problem), submission.limits, NO_CANCEL);
        Some(outcome.unwrap().answer())
    };
    texts.iter().map(answer_of).collect()
}

#[test]
#[ignore = "runs the compilers; make test-slow runs it"]
fn a_switched_copy_compiles_and_answers_as_a_whole_copy_does() {
    for name in [
        "die-and-semicolon.cpp",
        "loop-macro.cpp",
        "max-heap.cpp",
        "one-sweep.c",
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/repair/regression");
        let program = Program::File(folder.join(name));
        let submission = Submission::read(&program, Settings::default()).unwrap();
        let file = submission.file.as_ref().unwrap();
        let syntax = &file.language.syntax;
        let edits = edits_of(
            &file.source,
            syntax,
            submission.problem,
            Symptom::WrongAnswer,
        )
        .unwrap();
        let chosen = edits.iter().step_by(edits.len().div_ceil(COPIES_OF_A_FILE));
        let switched = Vec::from_iter(chosen.map(|edit| edit.applied_to(&file.source.text)));
        // A comment outside the functions gives each text a frame of its own.
        let apart = |(number, text): (usize, &String)| format!("// {number}\n{text}");
        let whole = Vec::from_iter(switched.iter().enumerate().map(apart));
        let wanted = answers_of(&whole, &submission);
        assert!(wanted.contains(&None) && wanted.iter().flatten().any(Option::is_some));
        for (index, answer) in answers_of(&switched, &submission).into_iter().enumerate() {
            assert_eq!(answer, wanted[index], "{}", switched[index]);
        }
    }
}
