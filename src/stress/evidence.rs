//! Weighs a solution's outputs against the known mistakes. A false name is worse than none.

use crate::mistakes::{Hypothesis, Mistake, Prediction, CONSTANT_OUTPUT};
use crate::problems::{Problem, Puzzle};
use std::collections::HashSet;

/// A name needs this many boards that it has predicted, and none against it.
const LEAST_BOARDS: usize = 60;
/// On this many of them, each mistake named must have made a difference.
const LEAST_SHOWINGS: usize = 20;

struct Record {
    hypothesis: Hypothesis,
    predicted: usize,
    /// For each of its mistakes, the boards on which that one made a difference.
    showings: [usize; 2],
    /// By a board that hangs on the seed.
    is_refuted: bool,
}

impl Record {
    /// Counts the output for the hypothesis, and says whether it fits.
    fn weigh(&mut self, board: &Puzzle, output: &str) -> bool {
        let Some(prediction) = self.hypothesis.predict(board) else {
            return true;
        };
        if !self.hypothesis.fits(prediction, output) {
            return false;
        }
        if !self.is_enough() {
            self.predicted += 1;
            let shows = self.hypothesis.shows(board, prediction, Some(output));
            for (count, shows) in self.showings.iter_mut().zip(shows) {
                *count += usize::from(shows);
            }
        }
        true
    }

    /// Whether the board would add to evidence that has begun, and is still short.
    fn wants(&self, board: &Puzzle, prediction: Prediction) -> bool {
        if self.is_enough() {
            return false;
        }
        if self.predicted < LEAST_BOARDS {
            return true;
        }
        let shows = self.hypothesis.shows(board, prediction, None);
        let mut mistakes = self.showings.iter().zip(shows);
        mistakes.any(|(count, shows)| shows && (1..LEAST_SHOWINGS).contains(count))
    }

    fn names(&self) -> Vec<&'static str> {
        self.hypothesis
            .mistakes
            .iter()
            .map(|mistake| mistake.name)
            .collect()
    }

    fn is_enough(&self) -> bool {
        self.predicted >= LEAST_BOARDS && self.showings.iter().all(|&count| count >= LEAST_SHOWINGS)
    }
}

/// A solution's outputs, weighed against every hypothesis.
pub struct Evidence {
    /// The hypotheses that no output has cleared, those with one mistake first.
    records: Vec<Record>,
    boards: HashSet<Puzzle>,
    outputs: HashSet<String>,
    wrong_outputs: usize,
    is_settled: bool,
}

impl Evidence {
    pub fn new(problem: Problem) -> Evidence {
        let record = |hypothesis| Record {
            hypothesis,
            predicted: 0,
            showings: [0; 2],
            is_refuted: false,
        };
        let records = Hypothesis::all(problem).into_iter().map(record).collect();
        Evidence {
            records,
            boards: HashSet::new(),
            outputs: HashSet::new(),
            wrong_outputs: 0,
            is_settled: false,
        }
    }

    /// Only for a run that ended normally: a timeout or a crash clears no hypothesis.
    pub fn observe(&mut self, board: &Puzzle, output: &str) {
        if !self.boards.insert(board.clone()) {
            return;
        }
        self.outputs.insert(output.into());
        self.wrong_outputs += usize::from(output != board.answer().to_string());
        if !self.is_settled {
            return self
                .records
                .retain_mut(|record| record.weigh(board, output));
        }
        for record in &mut self.records {
            record.is_refuted |= !record.weigh(board, output);
        }
    }

    /// From here on the boards hang on the seed. So that a file never gets two names, they can take
    /// a name away, but do not clear the way for another.
    pub fn settle(&mut self) {
        self.is_settled = true;
    }

    pub fn has_hypotheses(&self) -> bool {
        !self.records.is_empty()
    }

    pub fn may_name_a_mistake(&self) -> bool {
        self.has_hypotheses() || self.outputs.len() <= 1
    }

    /// Whether the likeliest hypothesis's rules do not cover the board, where a solution may hang.
    pub fn is_uncharted(&self, board: &Puzzle) -> bool {
        let likeliest = self
            .records
            .iter()
            .rev()
            .max_by_key(|record| record.showings[0].max(record.showings[1]));
        likeliest.is_some_and(|record| record.hypothesis.predict(board).is_none())
    }

    /// Whether running the board would clear a hypothesis, or add to evidence that is still short.
    pub fn is_useful(&self, board: &Puzzle) -> bool {
        if self.boards.contains(board) {
            return false;
        }
        let mut first_prediction = None;
        for record in &self.records {
            let Some(prediction) = record.hypothesis.predict(board) else {
                continue;
            };
            let first = *first_prediction.get_or_insert(prediction);
            if first.conflicts_with(prediction) || record.wants(board, prediction) {
                return true;
            }
        }
        false
    }

    /// One mistake if it explains every output, else two, else none. None too if other mistakes
    /// would explain them as well.
    pub fn named(&self) -> Vec<&'static Mistake> {
        if let Some(hypothesis) = self.explanation() {
            return hypothesis.mistakes.clone();
        }
        if self.is_constant() {
            vec![&CONSTANT_OUTPUT]
        } else {
            Vec::new()
        }
    }

    /// Whether the output is the same on many boards, whatever their answers.
    pub fn is_constant(&self) -> bool {
        self.outputs.len() == 1
            && self.boards.len() >= LEAST_BOARDS
            && self.wrong_outputs >= LEAST_SHOWINGS
    }

    pub fn explanation(&self) -> Option<&Hypothesis> {
        let mut proven = self.records.iter().filter(|record| record.is_enough());
        let simplest = proven.next()?;
        let names = simplest.names();
        let is_a_rival = |other: Vec<&str>| other != names && other.len() == names.len();
        let has_rival = proven.map(Record::names).any(is_a_rival);
        let mut forms = self.records.iter().filter(|record| record.names() == names);
        let standing = forms.find(|record| record.is_enough() && !record.is_refuted)?;
        (!has_rival).then_some(&standing.hypothesis)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::judge::cases::built_in;
    use crate::problems::Jump;

    /// `solution` gives `None` where it hangs.
    fn names(
        problem: Problem,
        seed: u64,
        solution: impl Fn(&Puzzle) -> Option<String>,
    ) -> Vec<&'static str> {
        let generator = Generator::mixed(problem, seed);
        let mut evidence = Evidence::new(problem);
        let fixed = built_in(problem).into_iter().map(|case| case.puzzle);
        let generated = (0..3000).map(|index| generator.board(index));
        for (index, board) in fixed.chain(generated).enumerate() {
            let is_past_the_survey = index > 200;
            let is_settled = !evidence.has_hypotheses() || !evidence.named().is_empty();
            if is_past_the_survey && is_settled {
                break;
            }
            if is_past_the_survey && !evidence.is_useful(&board) {
                continue;
            }
            if let Some(output) = solution(&board) {
                evidence.observe(&board, &output);
            }
        }
        evidence
            .named()
            .iter()
            .map(|mistake| mistake.name)
            .collect()
    }

    fn output_of(hypothesis: &Hypothesis, board: &Puzzle) -> Option<String> {
        let prompt = if hypothesis.mistakes.iter().any(|m| m.name == "extra-output") {
            "N M: "
        } else {
            ""
        };
        Some(match hypothesis.predict(board)? {
            Prediction::Number(number) => format!("{prompt}{number}"),
            Prediction::AnythingButMinusOne => "None".into(),
        })
    }

    #[test]
    #[ignore = "takes seconds; make test-slow runs it"]
    fn every_form_of_every_mistake_is_given_its_own_name() {
        for problem in Problem::ALL {
            for (seed, hypothesis) in (0..).zip(Hypothesis::singles(problem)) {
                let named = names(problem, seed, |board| output_of(&hypothesis, board));
                assert_eq!(named, [hypothesis.mistakes[0].name], "{problem:?} {seed}");
            }
        }
    }

    #[test]
    fn a_board_of_the_seed_can_take_a_name_away_and_gives_no_other() {
        let generator = Generator::mixed(Problem::Boj, 1);
        let mut evidence = Evidence::new(Problem::Boj);
        for board in (0..200).map(|index| generator.board(index)) {
            evidence.observe(&board, &(board.answer() + 1).to_string());
        }
        evidence.settle();
        assert_eq!(evidence.named()[0].name, "one-too-many");
        let hypotheses = evidence.records.len();
        evidence.observe(&generator.board(200), "-7");
        assert!(evidence.named().is_empty() && evidence.records.len() == hypotheses);
    }

    #[test]
    fn two_mistakes_are_named_together() {
        for (problem, pair) in [
            (Problem::Boj, ["ignores-snakes", "ignores-ladders"]),
            (Problem::Boj, ["short-die", "extra-output"]),
            (Problem::LeetCode, ["one-too-many", "no-minus-one"]),
            (Problem::LeetCode, ["optional-jumps", "unflipped-rows"]),
        ] {
            let is_it =
                |hypothesis: &Hypothesis| hypothesis.mistakes.iter().map(|m| m.name).eq(pair);
            let hypothesis = Hypothesis::all(problem).into_iter().find(is_it).unwrap();
            assert_eq!(
                names(problem, 1, |board| output_of(&hypothesis, board)),
                pair
            );
        }
    }

    #[test]
    #[ignore = "takes seconds; make test-slow runs it"]
    fn near_misses_of_the_mistakes_are_given_no_name() {
        fn without(board: &Puzzle, is_dropped: fn(&Jump) -> bool) -> i64 {
            board
                .with_jumps(
                    board
                        .jumps
                        .iter()
                        .copied()
                        .filter(|jump| !is_dropped(jump))
                        .collect(),
                )
                .answer()
        }

        fn capped(board: &Puzzle, cap: usize) -> i64 {
            Some(board.answer())
                .filter(|&answer| answer <= cap as i64)
                .unwrap_or(-1)
        }
        let solutions: [fn(&Puzzle) -> i64; 7] = [
            |board| board.answer() + 2,
            |board| without(board, |jump| jump.is_snake() && jump.from > 20),
            |board| without(board, |jump| jump.from == 2),
            |board| without(board, |jump| jump.from.abs_diff(jump.to) == 1),
            |board| capped(board, board.last() / 6),
            |board| capped(board, board.last() / 6 + 2),
            |board| board.answer().min(17),
        ];
        for (problem, seed) in Problem::ALL
            .into_iter()
            .flat_map(|p| (0..3).map(move |seed| (p, seed)))
        {
            for (index, solution) in solutions.iter().enumerate() {
                let named = names(problem, seed, |board| Some(solution(board).to_string()));
                assert_eq!(named, [""; 0], "{index} {problem:?} {seed}");
            }
        }
    }
}
