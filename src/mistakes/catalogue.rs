//! The mistakes that have a name. `report/mistakes.rs` has their words.

use super::game::{
    Counter, Ends, Flaw, Game, Goal, Landing, Marking, Order, Reversed, Rows, Shift, Stack, Unread,
};
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};

/// A wrong rule of the game that has a name.
pub struct Mistake {
    pub name: &'static str,
    /// The one problem on which it can show, if not on both.
    pub(super) only_on: Option<Problem>,
    /// The ways in which it changes the right game. A solution has one of them.
    pub(super) forms: &'static [fn(&mut Game)],
    /// A board that exposes its first form, and the output that it gives there.
    pub(super) example: (&'static str, &'static str),
}

impl Mistake {
    /// `None` for those that are no rule of the game.
    pub fn example_board(&self) -> Option<Puzzle> {
        let (text, _output) = self.example;
        let (boards, _unread_lines) = read_all(text.into()).ok()?;
        boards.into_iter().next()
    }
}

/// No rule of the game: it is named when every output is the same, and no rule explains that.
pub const CONSTANT_OUTPUT: Mistake = Mistake {
    name: "constant-output",
    only_on: None,
    forms: &[],
    example: ("", ""),
};

/// No rule of the game: it is named when a board fails only after another.
pub const KEEPS_STATE: Mistake = Mistake {
    name: "keeps-state",
    only_on: Some(Problem::LeetCode),
    ..CONSTANT_OUTPUT
};

/// These two are no rules of the game either. `stress/slowness.rs` names them.
pub const REQUEUES_JUMP_ENDS: Mistake = Mistake {
    name: "requeues-jump-ends",
    ..CONSTANT_OUTPUT
};

pub const QUEUES_COPIES: Mistake = Mistake {
    name: "queues-copies",
    ..CONSTANT_OUTPUT
};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "short-die",
        only_on: None,
        forms: &[|game| game.highest_roll = 5],
        example: ("1 1/2 94/29 28", "3"),
    },
    Mistake {
        name: "long-die",
        only_on: None,
        forms: &[|game| game.highest_roll = 7],
        example: ("1 1/2 93/29 28", "2"),
    },
    Mistake {
        name: "no-ones",
        only_on: None,
        forms: &[|game| game.lowest_roll = 2],
        example: ("1 1/2 99/29 28", "17"),
    },
    Mistake {
        name: "zero-roll",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.lowest_roll = 0],
        example: (include_str!("../../testdata/leetcode/zero-roll.in"), "2"),
    },
    Mistake {
        name: "starts-at-0",
        only_on: None,
        forms: &[
            |game| game.start = 0,
            |game| {
                game.start = 0;
                game.marks_square_1 = true;
            },
        ],
        example: ("1 1/7 98/64 63", "3"),
    },
    Mistake {
        name: "starts-at-2",
        only_on: None,
        forms: &[
            |game| game.start = 2,
            |game| {
                game.start = 2;
                game.marks_square_1 = true;
            },
        ],
        example: ("1 1/2 99/29 28", "17"),
    },
    Mistake {
        name: "goal-one-short",
        only_on: None,
        forms: &[
            |game| game.goal = Goal::OneShort,
            |game| game.goal = Goal::OneShortOrLast,
        ],
        example: ("1 1/2 99/29 28", "1"),
    },
    Mistake {
        name: "never-rolls-to-goal",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.goal = Goal::OnlyByJump],
        example: ("[[-1,-1],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "misses-jump-to-goal",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.goal = Goal::OnlyByRoll],
        example: ("[[-1,-1,-1],[-1,-1,-1],[-1,-1,9]]", "2"),
    },
    Mistake {
        name: "one-too-many",
        only_on: None,
        forms: &[|game| game.extra_rolls = 1],
        example: ("1 1/2 94/29 28", "3"),
    },
    Mistake {
        name: "one-too-few",
        only_on: None,
        forms: &[|game| game.extra_rolls = -1],
        example: ("1 1/2 94/29 28", "1"),
    },
    Mistake {
        name: "counts-double",
        only_on: None,
        forms: &[|game| game.counter = Counter::InStepsOf(2)],
        example: ("1 1/2 94/29 28", "4"),
    },
    Mistake {
        name: "never-counts",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.counter = Counter::InStepsOf(0)],
        example: ("[[-1,-1],[-1,-1]]", "0"),
    },
    Mistake {
        name: "counts-squares",
        only_on: None,
        forms: &[
            |game| game.order = Order::FlawedQueue(Flaw::CountsSquares),
            |game| game.order = Order::FlawedQueue(Flaw::CountsSquaresToSight),
        ],
        example: ("[[-1,-1],[-1,-1]]", "3"),
    },
    Mistake {
        name: "counts-jumps",
        only_on: None,
        forms: &[|game| game.order = Order::FlawedQueue(Flaw::JumpIsARoll)],
        example: ("1 1/2 99/50 49", "3"),
    },
    Mistake {
        name: "runs-past-goal",
        only_on: None,
        forms: &[|game| game.order = Order::FlawedQueue(Flaw::RunsPastGoal)],
        example: ("[[-1,-1],[-1,-1]]", "2"),
    },
    Mistake {
        name: "no-minus-one",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.says_minus_one = false],
        example: ("[[1,-1,-1],[1,1,1],[-1,1,1]]", "0"),
    },
    Mistake {
        name: "one-pass-dp",
        only_on: None,
        forms: &[|game| game.order = Order::OnePass],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "optional-jumps",
        only_on: None,
        forms: &[|game| {
            game.ladders = Landing::Optional;
            game.snakes = Landing::Optional;
        }],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "stays-when-seen",
        only_on: None,
        forms: &[|game| {
            game.ladders = Landing::StaysWhenSeen;
            game.snakes = Landing::StaysWhenSeen;
        }],
        example: ("1 1/13 94/7 6", "3"),
    },
    Mistake {
        name: "optional-ladders",
        only_on: None,
        forms: &[|game| game.ladders = Landing::Optional],
        example: ("2 1/7 20/13 96/88 10", "3"),
    },
    Mistake {
        name: "optional-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::Optional],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "avoids-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::DeadEnd],
        example: ("2 1/2 60/21 99/61 20", "5"),
    },
    Mistake {
        name: "ignores-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::Ignored],
        example: ("1 1/13 99/7 6", "3"),
    },
    Mistake {
        name: "ignores-ladders",
        only_on: None,
        forms: &[|game| game.ladders = Landing::Ignored],
        example: ("1 1/2 94/29 28", "17"),
    },
    Mistake {
        name: "ignores-first-jump",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.unread_jump = Some(Unread::First)],
        example: ("1 1/2 94/29 28", "17"),
    },
    Mistake {
        name: "ignores-last-jump",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.unread_jump = Some(Unread::Last)],
        example: ("1 1/13 99/7 6", "3"),
    },
    Mistake {
        name: "backward-jumps",
        only_on: Some(Problem::Boj),
        forms: &[
            |game| game.reverses = Some(Reversed::Snakes),
            |game| game.reverses = Some(Reversed::All),
        ],
        example: ("1 1/7 88/95 3", "2"),
    },
    Mistake {
        name: "ignores-jumps-to-1",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.ignores_jumps_to_1 = true],
        example: (
            "[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,1,-1],[-1,-1,-1,-1,-1]]",
            "4",
        ),
    },
    Mistake {
        name: "chains-jumps",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.chains_jumps = true],
        example: ("[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]", "1"),
    },
    Mistake {
        name: "marks-jump-start",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.marking = Marking::new(Ends::End, Ends::Both),
            |game| game.marking = Marking::new(Ends::End, Ends::Start),
            |game| game.marking = Marking::new(Ends::Start, Ends::End),
            |game| game.marking = Marking::new(Ends::Start, Ends::Both),
            |game| game.marking = Marking::new(Ends::Both, Ends::Start),
            |game| game.marking = Marking::new(Ends::Both, Ends::End),
            |game| game.marking = Marking::new(Ends::Both, Ends::Both),
            |game| game.marking = Marking::new(Ends::End, Ends::Start).and_always_the_start(),
            |game| game.marking = Marking::new(Ends::End, Ends::End).and_always_the_start(),
            |game| game.marking = Marking::new(Ends::Both, Ends::Start).and_always_the_start(),
            |game| game.marking = Marking::new(Ends::Both, Ends::End).and_always_the_start(),
        ],
        example: ("[[1,6,-1],[2,1,1],[-1,1,1]]", "-1"),
    },
    Mistake {
        name: "unflipped-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.rows = Rows::EverySecond],
        example: ("[[-1,3],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "reversed-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.rows = Rows::All],
        example: ("[[-1,2],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "mirrored-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.rows = Rows::AllIfSideIsOdd,
            |game| game.rows = Rows::AllIfSideIsEven,
        ],
        example: ("[[-1,-1,-1],[-1,-1,-1],[-1,-1,9]]", "2"),
    },
    Mistake {
        name: "upside-down",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.is_upside_down = true,
            |game| {
                game.is_upside_down = true;
                game.rows = Rows::AllIfSideIsEven;
            },
        ],
        example: ("[[-1,-1],[-1,3]]", "-1"),
    },
    Mistake {
        name: "shifted-squares",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.shift = Shift { start: 0, end: 1 },
            |game| game.shift = Shift { start: 0, end: -1 },
            |game| game.shift = Shift { start: 1, end: 0 },
            |game| game.shift = Shift { start: -1, end: 0 },
            |game| game.shift = Shift { start: 1, end: 1 },
            |game| game.shift = Shift { start: -1, end: -1 },
        ],
        example: ("[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]", "1"),
    },
    Mistake {
        name: "top-left-goal",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.gives_up_if_top_left_jumps = true,
            |game| game.goal = Goal::TopLeft,
        ],
        example: ("[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", "-1"),
    },
    Mistake {
        name: "stack-for-queue",
        only_on: None,
        forms: &[
            |game| game.order = Order::Stack(Stack::LowRollsFirst),
            |game| game.order = Order::Stack(Stack::HighRollsFirst),
            |game| game.order = Order::Stack(Stack::MarksOnLeaving),
            |game| game.order = Order::Stack(Stack::CountsRounds),
        ],
        example: ("1 1/5 94/97 96", "17"),
    },
    Mistake {
        name: "breaks-at-seen",
        only_on: None,
        forms: &[
            |game| game.order = Order::FlawedQueue(Flaw::BreaksAtSeen),
            |game| game.order = Order::FlawedQueue(Flaw::BreaksAtSeenCountingDown),
        ],
        example: ("[[-1,-1,-1],[-1,-1,9],[-1,3,-1]]", "2"),
    },
    Mistake {
        name: "two-sweeps",
        only_on: None,
        forms: &[|game| game.order = Order::TwoSweeps],
        example: ("2 2/5 70/29 96/72 36/38 26", "6"),
    },
    Mistake {
        name: "greedy",
        only_on: None,
        forms: &[|game| game.order = Order::Greedy],
        example: ("2 1/6 16/8 99/97 96", "15"),
    },
    Mistake {
        name: "roll-cap",
        only_on: None,
        forms: &[|game| game.counter = Counter::Capped],
        example: ("[[1,-1,-1],[1,1,1],[-1,-1,1]]", "-1"),
    },
    Mistake {
        name: "byte-counter",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.counter = Counter::SignedByte],
        example: (
            include_str!("../../testdata/leetcode/byte-counter.in"),
            "-128",
        ),
    },
    Mistake {
        name: "short-queue",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.order = Order::ShortQueue],
        example: (include_str!("../../testdata/leetcode/short-queue.in"), "0"),
    },
    Mistake {
        name: "extra-output",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.prints_other_text = true],
        example: ("1 1/13 99/7 2", "N M: 4"),
    },
];

impl Mistake {
    /// Every mistake that can be named.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = &'static Mistake> {
        MISTAKES.iter().chain([
            &CONSTANT_OUTPUT,
            &KEEPS_STATE,
            &REQUEUES_JUMP_ENDS,
            &QUEUES_COPIES,
        ])
    }
}
