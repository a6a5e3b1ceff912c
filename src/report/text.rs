//! One solution's assessment as text. Notes and errors are not part of it.

use super::board::{size, to_copy};
use super::diagnosis::add_diagnosis;
use super::failure::{add_answers, add_board, ending};
use super::invocation::Invocation;
use super::rows::{case_lines, printed};
use super::screen::{Need, Screen};
use super::style::{in_words, Style};
use crate::assess::{Assessment, Conclusion, Counterexample, Mode, Original};
use crate::judge::cases::sample_number;
use crate::judge::Verdict;
use crate::problems::{Problem, Puzzle};
use crate::stress::Origin;
use crate::support::text::{count, cut, visible_lines, visible_path, wrap, COLUMNS};
use std::path::Path;

const MOST_COMPILER_LINES: usize = 40;
const LONGEST_COMPILER_LINE: usize = 300;

/// One assessment, with what its text depends on.
pub struct Report<'a> {
    pub assessment: &'a Assessment,
    pub mode: &'a Mode,
    pub invocation: &'a Invocation,
    /// The file to which `--save` wrote the counterexample.
    pub saved: Option<&'a Path>,
    pub style: Style,
    /// Whether a search for a repair is to follow a failure.
    pub is_for_fix: bool,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let assessment = self.assessment;
        let is_interrupted = assessment.interruption().is_some();
        let mut screen = Screen::default();
        if matches!(self.mode, Mode::Stress(_)) && (is_interrupted || assessment.error().is_none())
        {
            screen.add(Need::Always, self.setting());
        }
        match &assessment.conclusion {
            Conclusion::CompileError(message) => {
                return compile_error(&self.with_readable_path(message), self.style)
            }
            Conclusion::Accepted => screen.add(Need::Always, self.acceptance()),
            Conclusion::Failed(found) => self.add_failure(&mut screen, found),
            Conclusion::NoVerdict(_) => {}
        }
        if let Some(seed) = assessment.seed.filter(|_| is_interrupted) {
            let cases = count(assessment.tally.run, "case");
            screen.add(
                Need::Always,
                format!("Interrupted after {cases}, with seed {seed}."),
            );
        }
        self.each_case() + &screen.fitted()
    }

    fn with_readable_path(&self, message: &str) -> String {
        match &self.assessment.file {
            Some(file) => message.replace(&*file.to_string_lossy(), &visible_path(file)),
            None => message.into(),
        }
    }

    fn each_case(&self) -> String {
        let rows = &self.assessment.tally.rows;
        match self.mode {
            Mode::Test if !rows.is_empty() => {
                format!("{}\n{}\n", self.setting(), case_lines(rows, self.style))
            }
            Mode::Run(_) => rows
                .iter()
                .map(|row| printed(row, self.assessment))
                .collect(),
            _ => String::new(),
        }
    }

    fn setting(&self) -> String {
        let assessment = self.assessment;
        let mut parts = Vec::from_iter(assessment.problem.map(Problem::title));
        if let Some(setting) = assessment.setting {
            let seconds = setting.limits.cpu.as_secs_f64();
            let megabytes = setting.limits.megabytes();
            parts.push(setting.language.into());
            parts.push(format!("limits {seconds} s and {megabytes} MB"));
        }
        parts.extend(assessment.seed.map(|seed| format!("seed {seed}")));
        parts.join(", ")
    }

    fn cases_passed(&self) -> String {
        let tally = &self.assessment.tally;
        let passed = tally.rows.iter().filter(|row| row.outcome.passed()).count();
        format!("{passed} of {} passed", count(tally.planned, "case"))
    }

    fn acceptance(&self) -> String {
        let verdict = self.style.verdict(Verdict::Accepted);
        match self.mode {
            Mode::Run(_) => format!("{verdict}; {}", self.cases_passed()),
            Mode::Test => format!(
                "{verdict}; {}\nTo try a thousand more boards: {}",
                self.cases_passed(),
                self.invocation.stress()
            ),
            Mode::Stress(_) if self.is_for_fix && self.assessment.passes_by_luck() => format!(
                "{verdict}; {} passed, but only by luck.",
                count(self.assessment.tally.run, "case")
            ),
            Mode::Stress(_) if self.is_for_fix => format!(
                "{verdict}; {} passed, so there is nothing to fix.\n\
                 That is evidence, not proof: another seed tries more.",
                count(self.assessment.tally.run, "case")
            ),
            Mode::Stress(_) => format!(
                "{verdict}; {} passed\n\
                 That is evidence, not proof: another seed or a larger --count tries more.",
                count(self.assessment.tally.run, "case")
            ),
        }
    }

    fn add_failure(&self, screen: &mut Screen, found: &Counterexample) {
        // `run` has shown the board and both answers already.
        let is_whole = !matches!(self.mode, Mode::Run(_));
        let failure = &found.failure;
        let headline = wrap(&self.headline(found), "    ");
        screen.add(
            Need::Always,
            self.style
                .with_painted_code(&headline, failure.outcome.verdict),
        );
        if is_whole {
            screen.gap();
            add_board(screen, found);
            screen.gap();
            add_answers(screen, &failure.puzzle, &failure.outcome, self.assessment);
        }
        if let Some(ending) = ending(self.assessment, found) {
            screen.gap();
            screen.add(Need::Always, ending);
        }
        add_diagnosis(screen, found);
        if is_whole && !self.is_for_fix {
            screen.gap();
            self.add_next_steps(screen, found);
        }
    }

    fn headline(&self, found: &Counterexample) -> String {
        let puzzle = &found.failure.puzzle;
        let mut headline = in_words(found.failure.outcome.verdict);
        if let Some(original) = &found.original {
            let number = self.assessment.tally.run;
            headline += &format!(" on case {number} ({})", name_of(original));
            return headline + &way_to_shown_board(&original.puzzle, puzzle);
        }
        if let Some(sample) = sample_name(puzzle) {
            headline += &format!(" on {sample}");
        }
        if !self.assessment.tally.rows.is_empty() {
            headline += &format!("; {}", self.cases_passed());
        }
        headline
    }

    fn add_next_steps(&self, screen: &mut Screen, found: &Counterexample) {
        let invocation = self.invocation;
        let mut steps = Vec::new();
        if let Some(path) = self.saved {
            steps.push(format!("Saved:  {} and its .out", visible_path(path)));
        }
        steps.extend(invocation.fix().map(|fix| format!("Fix:    {fix}")));
        let origin = found.original.as_ref().map(|original| &original.origin);
        match self.assessment.seed {
            None => steps.push(format!(
                "For a smaller board and the mistake: {}",
                invocation.stress()
            )),
            // A run with a seed would not try this board.
            Some(_) if origin == Some(&Origin::Remembered) => {}
            Some(seed) => steps.push(format!("Replay: {}", invocation.replay(seed))),
        }
        let label = "Debug:  ";
        steps.push(format!(
            "{label}{}",
            invocation.run(found, COLUMNS - label.len())
        ));
        screen.add(Need::Always, steps.join("\n"));
    }
}

/// Empty if the board that is shown is the one that failed first.
fn way_to_shown_board(original: &Puzzle, shown: &Puzzle) -> String {
    let has_grown = shown.side > original.side || shown.jumps.len() > original.jumps.len();
    let has_shrunk = shown.side < original.side || shown.jumps.len() < original.jumps.len();
    if shown == original {
        String::new()
    } else if has_shrunk && !has_grown {
        format!(", shrunk from {}", size(original))
    } else {
        ", and on the board below".into()
    }
}

fn sample_name(puzzle: &Puzzle) -> Option<String> {
    sample_number(puzzle).map(|number| format!("official sample {number}"))
}

fn name_of(original: &Original) -> String {
    sample_name(&original.puzzle).unwrap_or(match &original.origin {
        Origin::Remembered => "the last counterexample".into(),
        Origin::Own(name) => format!("your case {name}"),
        Origin::BuiltIn => "built-in".into(),
        Origin::Family(name) => name.to_string(),
    })
}

fn compile_error(message: &str, style: Style) -> String {
    let mut text = format!("{}\n\n", style.verdict(Verdict::CompileError));
    let mut lines = message.lines();
    for line in lines.by_ref().take(MOST_COMPILER_LINES) {
        text += &visible_lines(&cut(line, LONGEST_COMPILER_LINE));
        text.push('\n');
    }
    if lines.next().is_some() {
        text += "...\n";
    }
    text
}

/// For a terminal, while a slow board runs under the real limits.
pub fn unconfirmed(puzzle: &Puzzle) -> String {
    let between_lines = match puzzle.problem {
        Problem::Boj => " / ",
        Problem::LeetCode => "",
    };
    let board = to_copy(puzzle).replace('\n', between_lines);
    wrap(&format!("Slow, not yet confirmed: {board}"), "  ")
}
