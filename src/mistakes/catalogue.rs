//! The mistakes that have a name. `docs/mistakes.md` lists them for users.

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
    /// Completes "Your solution behaves like NAME: ...".
    pub rule: &'static str,
    /// One to three, each on one line. Behaviour cannot tell which it is.
    pub causes: &'static [&'static str],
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
    rule: "it gives the same output for every board",
    causes: &[
        "The goal is never reached: a bound such as < 100 keeps the search off it.",
        "The search ends at once, or the wrong value is read after it.",
        "The board is fixed in the code, or the output is never flushed.",
    ],
    example: ("", ""),
};

/// The same, for a source with no loop in it.
pub const STUB: Mistake = Mistake {
    causes: &["The code has no loop, so the search may not be written yet."],
    ..CONSTANT_OUTPUT
};

/// No rule of the game: it is named when a board fails only after another.
pub const KEEPS_STATE: Mistake = Mistake {
    name: "keeps-state",
    only_on: Some(Problem::LeetCode),
    rule: "it is right on this board alone, but the judge runs all tests in one process",
    causes: &[
        "A static, global or class-level table is not reset. Make it in the function.",
        "A default argument or a cache on a function lives on between calls.",
    ],
    ..CONSTANT_OUTPUT
};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "short-die",
        only_on: None,
        forms: &[|game| game.highest_roll = 5],
        rule: "its die has only the faces 1 to 5",
        causes: &["The loop over the die stops one short: range(1, 6), or < 6."],
        example: ("1 1/2 94/29 28", "3"),
    },
    Mistake {
        name: "long-die",
        only_on: None,
        forms: &[|game| game.highest_roll = 7],
        rule: "its die has the faces 1 to 7",
        causes: &["The loop over the die goes one too far: range(1, 8), or <= 7."],
        example: ("1 1/2 93/29 28", "2"),
    },
    Mistake {
        name: "no-ones",
        only_on: None,
        forms: &[|game| game.lowest_roll = 2],
        rule: "it never rolls a 1",
        causes: &[
            "The loop over the die starts at 2, or counts down and stops before 1.",
            "1 is added twice: in the loop's start, and again in its body.",
        ],
        example: ("1 1/2 99/29 28", "17"),
    },
    Mistake {
        name: "zero-roll",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.lowest_roll = 0],
        rule: "it can roll a 0, and so take the jump that it stands on",
        causes: &["The loop over the die starts at 0: range(7), or i = 0."],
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
        rule: "it starts one square before square 1",
        causes: &["The first square in the queue is 0, but squares count from 1 elsewhere."],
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
        rule: "it starts on square 2",
        causes: &["Check the first square in the queue. If squares count from 0, it must be 0."],
        example: ("1 1/2 99/29 28", "17"),
    },
    Mistake {
        name: "goal-one-short",
        only_on: None,
        forms: &[
            |game| game.goal = Goal::OneShort,
            |game| game.goal = Goal::OneShortOrLast,
        ],
        rule: "it aims for the square before the last",
        causes: &[
            "The goal counts squares from 0, and the moves count them from 1.",
            "The answer is read from the wrong place in the table.",
        ],
        example: ("1 1/2 99/29 28", "1"),
    },
    Mistake {
        name: "never-rolls-to-goal",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.goal = Goal::OnlyByJump],
        rule: "it never rolls onto the last square, and gets there only by a jump",
        causes: &["The bound on a move is < n * n. Squares count from 1, so it must be <=."],
        example: ("[[-1,-1],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "misses-jump-to-goal",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.goal = Goal::OnlyByRoll],
        rule: "it does not notice a jump that ends on the last square",
        causes: &["The test for the goal comes before the jump is taken. Test after it."],
        example: ("[[-1,-1,-1],[-1,-1,-1],[-1,-1,9]]", "2"),
    },
    Mistake {
        name: "one-too-many",
        only_on: None,
        forms: &[|game| game.extra_rolls = 1],
        rule: "it counts one roll too many",
        causes: &[
            "The count starts at 1 on the first square, and that 1 is not taken off.",
            "1 is added to the answer, or the count goes up before the test for the goal.",
        ],
        example: ("1 1/2 94/29 28", "3"),
    },
    Mistake {
        name: "one-too-few",
        only_on: None,
        forms: &[|game| game.extra_rolls = -1],
        rule: "it counts one roll too few",
        causes: &[
            "It stops on seeing the goal, without counting the roll that gets there.",
            "1 is taken off a count that started at 0.",
        ],
        example: ("1 1/2 94/29 28", "1"),
    },
    Mistake {
        name: "counts-double",
        only_on: None,
        forms: &[|game| game.counter = Counter::InStepsOf(2)],
        rule: "it counts every roll twice",
        causes: &["The count goes up by 2, or both when a square enters and leaves the queue."],
        example: ("1 1/2 94/29 28", "4"),
    },
    Mistake {
        name: "never-counts",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.counter = Counter::InStepsOf(0)],
        rule: "its count stays at 0",
        causes: &["The count is passed on without adding 1, or the new count is never stored."],
        example: ("[[-1,-1],[-1,-1]]", "0"),
    },
    Mistake {
        name: "counts-squares",
        only_on: None,
        forms: &[
            |game| game.order = Order::FlawedQueue(Flaw::CountsSquares),
            |game| game.order = Order::FlawedQueue(Flaw::CountsSquaresToSight),
        ],
        rule: "it counts the squares that it looks at, not the rolls",
        causes: &[
            "All squares share one count. Store the number of rolls with each square.",
            "The inner loop over one level of the queue is missing.",
        ],
        example: ("[[-1,-1],[-1,-1]]", "3"),
    },
    Mistake {
        name: "counts-jumps",
        only_on: None,
        forms: &[|game| game.order = Order::FlawedQueue(Flaw::JumpIsARoll)],
        rule: "it counts a ladder or snake as a roll of its own, but a jump is free",
        causes: &["The jump is taken when a square leaves the queue, and 1 is added for it."],
        example: ("1 1/2 99/50 49", "3"),
    },
    Mistake {
        name: "runs-past-goal",
        only_on: None,
        forms: &[|game| game.order = Order::FlawedQueue(Flaw::RunsPastGoal)],
        rule: "it goes on counting until the queue is empty",
        causes: &[
            "Nothing stops the search at the goal, or a break leaves only the inner loop.",
            "The goal is never marked as seen: an index or a table's size is one off.",
        ],
        example: ("[[-1,-1],[-1,-1]]", "2"),
    },
    Mistake {
        name: "no-minus-one",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.says_minus_one = false],
        rule: "it does not give -1 where there is no route",
        causes: &[
            "After the search, it returns 0, infinity or nothing instead of -1.",
            "The table's value for a square that was never reached is not -1.",
        ],
        example: ("[[1,-1,-1],[1,1,1],[-1,1,1]]", "0"),
    },
    Mistake {
        name: "one-pass-dp",
        only_on: None,
        forms: &[|game| game.order = Order::OnePass],
        rule: "it ignores the snakes, and it may skip a ladder that it lands on",
        causes: &[
            "A table is filled in one pass from square 1 up. Search breadth first.",
            "The square landed on is kept even if a jump starts there.",
        ],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "optional-jumps",
        only_on: None,
        forms: &[|game| {
            game.ladders = Landing::Optional;
            game.snakes = Landing::Optional;
        }],
        rule: "it may stay on the start of a ladder or snake, but landing there forces the jump",
        causes: &[
            "Both the square landed on and the jump's end are queued: an else is missing.",
            "The jump is taken when a square leaves the queue, and so are the six rolls.",
        ],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "stays-when-seen",
        only_on: None,
        forms: &[|game| {
            game.ladders = Landing::StaysWhenSeen;
            game.snakes = Landing::StaysWhenSeen;
        }],
        rule: "it stays on the start of a jump whose end it has seen",
        causes: &[
            "One if tests both \"is a jump\" and \"end not seen\", so its else skips the jump.",
        ],
        example: ("1 1/13 94/7 6", "3"),
    },
    Mistake {
        name: "optional-ladders",
        only_on: None,
        forms: &[|game| game.ladders = Landing::Optional],
        rule: "it may skip a ladder that it lands on, but a ladder must be taken",
        causes: &["After the branch for ladders, the plain move runs too: an else is missing."],
        example: ("2 1/7 20/13 96/88 10", "3"),
    },
    Mistake {
        name: "optional-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::Optional],
        rule: "it may skip a snake that it lands on, but a snake must be taken",
        causes: &["After the branch for snakes, the plain move runs too: add else or continue."],
        example: ("1 1/13 99/7 2", "3"),
    },
    Mistake {
        name: "avoids-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::DeadEnd],
        rule: "it never gains from a snake, but a snake can lead to a better ladder",
        causes: &[
            "A roll that lands on a snake is skipped.",
            "A heap is ordered by the square. Order it by the number of rolls.",
            "A table is filled in one pass from square 1 up.",
        ],
        example: ("2 1/2 60/21 99/61 20", "5"),
    },
    Mistake {
        name: "ignores-snakes",
        only_on: None,
        forms: &[|game| game.snakes = Landing::Ignored],
        rule: "it ignores the snakes",
        causes: &[
            "The snakes are never read (N pairs, not N + M), or never looked up.",
            "A jump is taken only if it leads up.",
        ],
        example: ("1 1/13 99/7 6", "3"),
    },
    Mistake {
        name: "ignores-ladders",
        only_on: None,
        forms: &[|game| game.ladders = Landing::Ignored],
        rule: "it ignores the ladders",
        causes: &[
            "The ladders are stored, but the move never looks them up or uses the result.",
            "The snakes' table replaces the ladders'.",
        ],
        example: ("1 1/2 94/29 28", "17"),
    },
    Mistake {
        name: "ignores-first-jump",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.unread_jump = Some(Unread::First)],
        rule: "it ignores the first ladder of the input",
        causes: &["One line too many is skipped before the pairs, or their loop starts at 1."],
        example: ("1 1/2 94/29 28", "17"),
    },
    Mistake {
        name: "ignores-last-jump",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.unread_jump = Some(Unread::Last)],
        rule: "it ignores the last snake of the input",
        causes: &["The loop that reads the pairs, or a slice of the lines, is one short."],
        example: ("1 1/13 99/7 6", "3"),
    },
    Mistake {
        name: "backward-jumps",
        only_on: Some(Problem::Boj),
        forms: &[
            |game| game.reverses = Some(Reversed::Snakes),
            |game| game.reverses = Some(Reversed::All),
        ],
        rule: "its snakes, or all its jumps, lead from their end to their start",
        causes: &["A pair is stored the wrong way round: board[v] = u for board[u] = v."],
        example: ("1 1/7 88/95 3", "2"),
    },
    Mistake {
        name: "ignores-jumps-to-1",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.ignores_jumps_to_1 = true],
        rule: "it ignores a jump that ends on square 1",
        causes: &["The test for a jump is > 1, or > 0 after 1 was taken off. Test for != -1."],
        example: (
            "[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,1,-1],[-1,-1,-1,-1,-1]]",
            "4",
        ),
    },
    Mistake {
        name: "chains-jumps",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.chains_jumps = true],
        rule:
            "it jumps again when a jump ends on another's start, but a roll takes one jump at most",
        causes: &[
            "The square is looked up in a while loop, where an if is enough.",
            "The jump is taken on landing, and again when the square leaves the queue.",
        ],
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
        rule: "it confuses landing on a jump's start with standing there after another jump",
        causes: &[
            "The square landed on is marked as seen. Mark only where the roll ends.",
            "The square landed on is tested for a mark. Test only where the roll ends.",
            "A mark on a jump's end hides another jump that starts there.",
        ],
        example: ("[[1,6,-1],[2,1,1],[-1,1,1]]", "-1"),
    },
    Mistake {
        name: "unflipped-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.rows = Rows::EverySecond],
        rule: "it reads every row from left to right, but the rows alternate direction",
        causes: &["Every second row is not reversed, or the reversed copy is not used."],
        example: ("[[-1,3],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "reversed-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.rows = Rows::All],
        rule: "it reads every row in the wrong direction",
        causes: &["The test for odd and even rows is inverted. The bottom row runs left to right."],
        example: ("[[-1,2],[-1,-1]]", "-1"),
    },
    Mistake {
        name: "mirrored-rows",
        only_on: Some(Problem::LeetCode),
        forms: &[
            |game| game.rows = Rows::AllIfSideIsOdd,
            |game| game.rows = Rows::AllIfSideIsEven,
        ],
        rule: "it counts row direction from the top, which mirrors the board for every second n",
        causes: &["The test for odd and even uses the row's index. Count rows from the bottom."],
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
        rule: "it puts square 1 in the top row",
        causes: &["Rows are not counted from the bottom: board[row] for board[n - 1 - row]."],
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
        rule: "its jumps start or end one square off",
        causes: &[
            "Squares count from 0, but a cell's value counts from 1 and is used as it is.",
            "A square becomes a row and a column without taking 1 off first.",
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
        rule: "it takes the top-left cell for the last square, which is top right when n is odd",
        causes: &[
            "It gives up if board[0][0] holds a jump. Drop that check.",
            "It aims for row 0, column 0. Aim for square n * n.",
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
        rule: "it takes the newest square first, so the first route found is not the shortest",
        causes: &["Squares leave at the end where they enter: pop() for popleft() or shift()."],
        example: ("1 1/5 94/97 96", "17"),
    },
    Mistake {
        name: "breaks-at-seen",
        only_on: None,
        forms: &[
            |game| game.order = Order::FlawedQueue(Flaw::BreaksAtSeen),
            |game| game.order = Order::FlawedQueue(Flaw::BreaksAtSeenCountingDown),
        ],
        rule: "when one roll leads to a seen square, it skips the remaining rolls",
        causes: &["The loop over the die has break where continue was meant."],
        example: ("[[-1,-1,-1],[-1,-1,-1],[-1,1,-1]]", "-1"),
    },
    Mistake {
        name: "two-sweeps",
        only_on: None,
        forms: &[|game| game.order = Order::TwoSweeps],
        rule: "it sweeps the board twice, but each snake on the route needs one more sweep",
        causes: &["The number of sweeps is fixed. Sweep until nothing changes."],
        example: ("2 2/5 70/29 96/72 36/38 26", "6"),
    },
    Mistake {
        name: "greedy",
        only_on: None,
        forms: &[|game| game.order = Order::Greedy],
        rule: "it always moves to the highest square in reach, which can pass a better ladder",
        causes: &["Only the best-looking roll is followed. Search breadth first, with all six."],
        example: ("2 1/6 16/8 99/97 96", "15"),
    },
    Mistake {
        name: "roll-cap",
        only_on: None,
        forms: &[|game| game.counter = Counter::Capped],
        rule: "it gives up after the rolls that an empty board needs, but snakes make games longer",
        causes: &["A loop or a starting value limits the rolls. Stop when the queue is empty."],
        example: ("[[1,-1,-1],[1,1,1],[-1,-1,1]]", "-1"),
    },
    Mistake {
        name: "byte-counter",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.counter = Counter::SignedByte],
        rule: "its count overflows at 128, but a game can take 394 rolls",
        causes: &["The rolls are kept in a signed byte. Use an int."],
        example: (
            include_str!("../../testdata/leetcode/byte-counter.in"),
            "-128",
        ),
    },
    Mistake {
        name: "short-queue",
        only_on: Some(Problem::LeetCode),
        forms: &[|game| game.order = Order::ShortQueue],
        rule: "it loses squares when more than about 8n are waiting",
        causes: &["The queue is a ring that is too small. Give it a slot for every square."],
        example: (include_str!("../../testdata/leetcode/short-queue.in"), "0"),
    },
    Mistake {
        name: "extra-output",
        only_on: Some(Problem::Boj),
        forms: &[|game| game.prints_other_text = true],
        rule: "it prints other text before the answer, and the judge compares all of the output",
        causes: &[
            "A prompt, as in input(\"N M: \").",
            "A debug print, or a label before the number.",
        ],
        example: ("1 1/13 99/7 2", "N M: 4"),
    },
];
