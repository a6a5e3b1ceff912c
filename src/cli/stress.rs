//! `stress`.

use super::args::Args;
use super::generate::MOST_CASES;
use super::session::Session;
use super::{report, save, terminal, Status};
use crate::generate::fresh_seed;
use crate::judge::{Failure, Solution, Verdict};
use crate::problems::{Problem, Puzzle};
use crate::stress::{self, Findings, Plan, Series};
use crate::support::error::{Error, Result};
use crate::support::text::{count, visible, visible_path};
use std::ffi::OsStr;
use std::path::Path;
use std::time::Instant;

const DEFAULT_COUNT: usize = 1000;

pub fn stress(args: &Args) -> Result<Status> {
    Session::run(args, |session| {
        let plan = Plan {
            seed: args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(fresh_seed),
            count: args.number("--count", 0..=MOST_CASES)?.unwrap_or(DEFAULT_COUNT),
            jobs: args.number("--jobs", 1..=256)?.unwrap_or_else(stress::cores),
            cold: args.has("--cold"),
            started: Instant::now(),
            on_progress: terminal::progress,
            on_note: terminal::note,
        };
        session.seed = Some(plan.seed);
        let outcome = run(session, args, &plan);
        if let Err(Error::Interrupted(_)) = outcome {
            let passed = count(session.cases, "case");
            session.say(&format!("Interrupted after {passed}, with seed {}.\n", plan.seed))?;
        }
        outcome
    })
}

fn run(session: &mut Session<'_>, args: &Args, plan: &Plan) -> Result<()> {
    let prepared = session.prepare(|problem| Series::new(problem, plan.seed))?;
    let Some((solution, series)) = prepared else { return Ok(()) };
    session.say(&format!("{}, seed {}\n", report::setting(&solution), plan.seed))?;
    let mut findings = Findings::default();
    let outcome = stress::stress(&solution, &series, plan, &mut findings);
    (session.cases, session.mistake) =
        (findings.cases, findings.mistake.map(|mistake| mistake.name));
    match (findings.failure.take(), &outcome) {
        (None, Ok(())) => session.say(&all_passed(&series, plan))?,
        (Some(failure), Ok(()) | Err(Error::Interrupted(_))) => {
            session.say(&counterexample(&solution, &failure, &findings, outcome.is_ok()))?;
            session.say(&format!("Replay: {}\n", replay(args, plan)))?;
            let saved = args
                .value("--save")
                .map(|folder| save::counterexample(Path::new(folder), &failure.puzzle));
            session.reject(&solution, failure);
            if let Some(input) = saved.transpose()? {
                session.say(&format!("Saved:  {} and its .out\n", visible_path(&input)))?;
            }
        }
        _ => {}
    }
    outcome
}

fn all_passed(series: &Series, plan: &Plan) -> String {
    let built_in = [("built-in", series.built_in.len())];
    let shares = built_in.into_iter().chain(series.generator.shares(plan.count));
    let shares: Vec<String> = shares.map(|(family, cases)| format!("{cases} {family}")).collect();
    let total = count(series.built_in.len() + plan.count, "case");
    format!(
        "{}; {total} passed\n{}\nThat is evidence, not proof: another seed or a larger --count tries more.\n",
        report::verdict(Verdict::Accepted),
        shares.chunks(4).map(|row| format!("  {}", row.join(", "))).collect::<Vec<_>>().join(",\n")
    )
}

fn counterexample(
    solution: &Solution,
    failure: &Failure,
    findings: &Findings,
    is_finished: bool,
) -> String {
    let size = |puzzle: &Puzzle| match puzzle.problem {
        Problem::Boj => count(puzzle.jumps.len(), "jump"),
        Problem::LeetCode => {
            format!("n = {} with {}", puzzle.side, count(puzzle.jumps.len(), "jump"))
        }
    };
    let mut text =
        format!("{} on case {}", report::verdict(failure.outcome.verdict), findings.cases);
    if let Some((origin, original)) = &findings.origin {
        text += &format!(" ({origin})");
        if size(original) != size(&failure.puzzle) {
            text += &format!(", shrunk from {}", size(original));
        }
    }
    text += &format!("\n\n{}", report::failure(solution, failure, usize::MAX));
    if failure.outcome.verdict == Verdict::WrongAnswer && is_finished {
        text += &format!("\n{}", report::diagnosis(failure, findings.mistake));
    }
    text + "\n"
}

/// The command again, with the seed and whatever else can change the result.
fn replay(args: &Args, plan: &Plan) -> String {
    let mut words = vec!["ladders stress".to_string()];
    words.extend(args.operand.as_deref().map(shell_word));
    words.push(format!("--seed {}", plan.seed));
    for flag in ["--count", "--problem", "--time-limit", "--memory-limit"] {
        words.extend(args.value(flag).map(|value| format!("{flag} {}", shell_word(value))));
    }
    words.extend(plan.cold.then(|| "--cold".into()));
    words.extend((!args.program.is_empty()).then(|| "--".into()));
    words.extend(args.program.iter().map(|word| shell_word(word)));
    words.join(" ")
}

/// Quoted for a POSIX shell, with whatever a terminal would hide or obey written as bytes.
fn shell_word(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    if visible(&text) != text {
        let byte = |&byte: &u8| match byte {
            b' '..=b'~' if byte != b'\'' && byte != b'\\' => char::from(byte).to_string(),
            _ => format!("\\x{byte:02x}"),
        };
        return format!("$'{}'", text.as_bytes().iter().map(byte).collect::<String>());
    }
    match !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-./+:,".contains(c)) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

#[test]
fn replayed_words_are_safe_in_a_shell_and_on_a_terminal() {
    let quoted = ["뱀/my.py", "it's $(x).py", "a\x1b'b", ""].map(|word| shell_word(word.as_ref()));
    assert_eq!(quoted, ["뱀/my.py", r"'it'\''s $(x).py'", r"$'a\x1b\x27b'", "''"]);
}
