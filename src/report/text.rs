//! One solution's assessment as text. Notes and errors are not part of it.

use super::causes::add_likely_causes;
use super::diagnosis::{add_false_route, add_findings};
use super::failure::{add_answers, add_board, ending};
use super::invocation::Invocation;
use super::locale::{say, Locale};
use super::page::{Need, Page};
use super::rows::{case_lines, printed};
use super::skills::add_skills;
use super::style::{in_words, Style};
use crate::assess::{Assessment, Conclusion, Counterexample, Mode};
use crate::judge::cases::sample_number;
use crate::judge::Verdict;
use crate::problems::Problem;
use crate::stress::Origin;
use crate::support::text::{count, cut, padded, visible_lines, visible_path, wrap, COLUMNS};
use std::path::Path;

const MOST_COMPILER_LINES: usize = 40;
const LONGEST_COMPILER_LINE: usize = 300;
/// The width of "Replay: ".
const LABEL: usize = 8;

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
        let mut page = Page::default();
        if matches!(self.mode, Mode::Stress(_)) && (is_interrupted || assessment.error().is_none())
        {
            page.add(Need::Always, self.setting());
        }
        match &assessment.conclusion {
            Conclusion::CompileError(message) => {
                return compile_error(&self.with_readable_path(message), self.style)
            }
            Conclusion::Accepted => page.add(Need::Always, self.acceptance()),
            Conclusion::Failed(found) => self.add_failure(&mut page, found),
            Conclusion::NoVerdict(_) => {}
        }
        if let Some(seed) = assessment.seed.filter(|_| is_interrupted) {
            let run = assessment.tally.run;
            let cases = count(run, "case");
            page.add(
                Need::Always,
                say!(
                    self.style.locale,
                    "Interrupted after {cases}, with seed {seed}.",
                    "케이스 {run}개를 실행하고 중단했습니다(시드 {seed})."
                ),
            );
            // A counterexample of `stress` has its next commands already.
            if self.is_for_fix || assessment.counterexample().is_none() {
                page.add(Need::Always, self.how_to_start_again(seed));
            }
        }
        self.each_case() + &page.fitted()
    }

    pub(super) fn how_to_start_again(&self, seed: u64) -> String {
        let command = if self.is_for_fix {
            self.invocation.fix_again()
        } else {
            self.invocation.replay(seed)
        };
        say!(
            self.style.locale,
            "To start again: {command}",
            "다시 실행하려면: {command}"
        )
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
            Mode::Test { .. } if !rows.is_empty() => {
                format!("{}\n{}\n", self.setting(), case_lines(rows, self.style))
            }
            Mode::Run(_) => rows
                .iter()
                .chain(&self.assessment.tally.unjudged)
                .map(|row| printed(row, self.assessment, self.style.locale))
                .collect(),
            _ => String::new(),
        }
    }

    fn setting(&self) -> String {
        let assessment = self.assessment;
        let locale = self.style.locale;
        let mut parts = Vec::from_iter(assessment.problem.map(Problem::title));
        if let Some(setting) = assessment.setting {
            let seconds = setting.limits.cpu.as_secs_f64();
            let megabytes = setting.limits.megabytes();
            parts.push(setting.language.into());
            parts.push(say!(
                locale,
                "limits {seconds} s and {megabytes} MB",
                "제한 {seconds}초 / {megabytes} MB"
            ));
        }
        parts.extend(
            assessment
                .seed
                .map(|seed| say!(locale, "seed {seed}", "시드 {seed}")),
        );
        parts.join(", ")
    }

    fn cases_passed(&self) -> String {
        let tally = &self.assessment.tally;
        let passed = tally.rows.iter().filter(|row| row.outcome.passed()).count();
        let planned = tally.planned;
        let cases = count(planned, "case");
        say!(
            self.style.locale,
            "{passed} of {cases} passed",
            "케이스 {planned}개 중 {passed}개 통과"
        )
    }

    fn acceptance(&self) -> String {
        let locale = self.style.locale;
        let verdict = self.style.verdict(Verdict::Accepted);
        let run = self.assessment.tally.run;
        let cases = count(run, "case");
        let passed = self.cases_passed();
        match self.mode {
            Mode::Run(_) => format!("{verdict}; {passed}"),
            Mode::Test { .. } => {
                let stress = self.invocation.stress();
                say!(
                    locale,
                    "{verdict}; {passed}\nTo try a thousand more boards: {stress}",
                    "{verdict}; {passed}\n보드 천 개로 더 확인하려면: {stress}"
                )
            }
            Mode::Stress(_) if self.is_for_fix && self.assessment.passes_by_luck() => say!(
                locale,
                "{verdict}; {cases} passed, but only by luck.",
                "{verdict}; 케이스 {run}개를 통과했지만, 운이 좋았을 뿐입니다."
            ),
            Mode::Stress(_) if self.is_for_fix => say!(
                locale,
                "{verdict}; {cases} passed, so there is nothing to fix.\n\
                 That is evidence, not proof: another seed tries more.",
                "{verdict}; 케이스 {run}개를 모두 통과해서 고칠 것이 없습니다.\n\
                 정답이라는 증명은 아닙니다. 시드를 바꾸면 다른 보드로 확인합니다."
            ),
            Mode::Stress(_) => say!(
                locale,
                "{verdict}; {cases} passed\n\
                 That is evidence, not proof: another seed or a larger --count tries more.",
                "{verdict}; 케이스 {run}개 통과\n\
                 정답이라는 증명은 아닙니다. 시드를 바꾸거나 --count를 늘리면 더 확인합니다."
            ),
        }
    }

    fn add_failure(&self, page: &mut Page, found: &Counterexample) {
        let locale = self.style.locale;
        // `run` has shown the board and both answers already.
        let is_whole = !matches!(self.mode, Mode::Run(_));
        let failure = &found.failure;
        let headline = wrap(&self.headline(found), "    ");
        page.add(
            Need::Always,
            self.style
                .with_painted_code(&headline, failure.outcome.verdict),
        );
        if is_whole {
            page.gap();
            add_board(page, found, locale);
            page.gap();
            add_answers(
                page,
                &failure.puzzle,
                &failure.outcome,
                self.assessment,
                locale,
            );
        }
        if let Some(route) = &found.diagnosis.false_route {
            add_false_route(page, route, locale);
        }
        if let Some(ending) = ending(self.assessment, found, locale) {
            page.gap();
            page.add(Need::Always, ending);
        }
        add_findings(page, found, locale);
        if self.is_for_fix {
            if found.needs_advice_first() {
                add_skills(page, found, locale);
                page.add_some(Need::Always, self.search_to_read());
            }
            return;
        }
        add_likely_causes(page, found, locale);
        add_skills(page, found, locale);
        if is_whole {
            page.gap();
            self.add_next_commands(page, found);
        }
    }

    fn headline(&self, found: &Counterexample) -> String {
        let locale = self.style.locale;
        let mut headline = in_words(found.failure.outcome.verdict, locale);
        match name_of(found, locale) {
            Some(name) => headline += &say!(locale, " on {name}", " ({name})"),
            None if found.original.is_some() => headline += locale.pick(" on this board", ""),
            None => {}
        }
        if !self.assessment.tally.rows.is_empty() {
            headline += &format!("; {}", self.cases_passed());
        }
        headline
    }

    fn add_next_commands(&self, page: &mut Page, found: &Counterexample) {
        let locale = self.style.locale;
        let invocation = self.invocation;
        let labelled =
            |english, korean, text: String| padded(locale.pick(english, korean), LABEL) + &text;
        let mut commands = Vec::new();
        if let Some(path) = self.saved.map(visible_path) {
            commands.push(labelled(
                "Saved:",
                "저장:",
                say!(locale, "{path} and its .out", "{path} 및 .out 파일"),
            ));
        }
        if found.lacks_a_queue && found.diagnosis.skills.is_some() {
            commands.extend(self.search_to_read());
        }
        commands.extend(invocation.fix().map(|fix| labelled("Fix:", "고치기:", fix)));
        let origin = found.original.as_ref().map(|original| &original.origin);
        match self.assessment.seed {
            None => {
                let stress = invocation.stress();
                commands.push(say!(
                    locale,
                    "For a smaller board and the mistake: {stress}",
                    "더 작은 반례와 원인을 보려면: {stress}"
                ));
            }
            // A run with a seed would not try this board.
            Some(_) if origin == Some(&Origin::Remembered) => {}
            Some(seed) => commands.push(labelled("Replay:", "재현:", invocation.replay(seed))),
        }
        commands.push(labelled(
            "Debug:",
            "디버그:",
            invocation.run(found, COLUMNS - LABEL),
        ));
        page.add(Need::Always, commands.join("\n"));
    }

    /// `None` for a command, whose language is not known.
    pub(super) fn search_to_read(&self) -> Option<String> {
        let problem = self.assessment.problem?.name();
        let ending = self.assessment.setting?.ending?;
        Some(say!(
            self.style.locale,
            "A plain BFS to read: ladders bundle {problem} {ending}",
            "참고할 BFS 풀이: ladders bundle {problem} {ending}"
        ))
    }
}

/// The name of the failing board, if the user knows it by one.
fn name_of(found: &Counterexample, locale: Locale) -> Option<String> {
    let puzzle = &found.failure.puzzle;
    if let Some(number) = sample_number(puzzle) {
        return Some(say!(locale, "official sample {number}", "예제 {number}"));
    }
    let original = found
        .original
        .as_ref()
        .filter(|original| original.puzzle == *puzzle)?;
    match &original.origin {
        Origin::Remembered => Some(say!(locale, "the last counterexample", "지난 반례")),
        Origin::Own(name) => Some(say!(locale, "your case {name}", "내 케이스 {name}")),
        Origin::BuiltIn | Origin::Generated => None,
    }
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
