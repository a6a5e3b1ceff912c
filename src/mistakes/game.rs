//! The game, with a setting for each rule that a solution can get wrong.

use crate::solver::board::DIE;

/// The rules that some solution plays by.
#[derive(Clone, Copy, PartialEq)]
pub struct Game {
    pub lowest_roll: usize,
    pub highest_roll: usize,
    pub start: usize,
    /// Whether square 1 is marked as seen even if the search starts elsewhere.
    pub marks_square_1: bool,
    /// It makes no difference to a right search, but can to a wrong one.
    pub marks_its_start: bool,
    pub goal: Goal,
    pub gives_up_if_top_left_jumps: bool,
    pub extra_rolls: i64,
    pub counter: Counter,
    pub says_minus_one: bool,
    pub ladders: Landing,
    pub snakes: Landing,
    pub unread_jump: Option<Unread>,
    /// Which jumps are stored from their end to their start.
    pub reverses: Option<Reversed>,
    pub ignores_jumps_to_1: bool,
    pub chains_jumps: bool,
    pub marking: Marking,
    pub rows: Rows,
    pub is_upside_down: bool,
    pub shift: Shift,
    pub order: Order,
    pub prints_other_text: bool,
}

/// The right rules.
pub const RIGHT: Game = Game {
    lowest_roll: 1,
    highest_roll: DIE,
    start: 1,
    marks_square_1: false,
    marks_its_start: true,
    goal: Goal::Last,
    gives_up_if_top_left_jumps: false,
    extra_rolls: 0,
    counter: Counter::Plain,
    says_minus_one: true,
    ladders: Landing::Forced,
    snakes: Landing::Forced,
    unread_jump: None,
    reverses: None,
    ignores_jumps_to_1: false,
    chains_jumps: false,
    marking: Marking::new(Ends::End, Ends::End),
    rows: Rows::Right,
    is_upside_down: false,
    shift: Shift { start: 0, end: 0 },
    order: Order::Queue,
    prints_other_text: false,
};

/// Where a game ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Last,
    OneShort,
    OneShortOrLast,
    TopLeft,
    /// The last square, but no roll lands on it.
    OnlyByJump,
    /// The last square, but a jump that ends there is not noticed.
    OnlyByRoll,
}

/// The pair of the input that is left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Unread {
    First,
    Last,
}

/// The jumps that lead the wrong way.
#[derive(Clone, Copy, PartialEq)]
pub enum Reversed {
    Snakes,
    All,
}

/// How rolls are counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Counter {
    Plain,
    /// Each roll adds this much.
    InStepsOf(i64),
    SignedByte,
    /// Gives up after the rolls that an empty board would need.
    Capped,
}

/// What is added to both ends of every jump.
#[derive(Clone, Copy, PartialEq)]
pub struct Shift {
    pub start: isize,
    pub end: isize,
}

/// Which squares a search looks up and marks when a roll lands on a jump.
#[derive(Clone, Copy, PartialEq)]
pub struct Marking {
    pub tests: Ends,
    pub marks: Ends,
    /// Whether the start is marked even if the test fails.
    pub always_marks_start: bool,
}

/// One end of a jump, or both.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Start,
    End,
    Both,
}

impl Marking {
    pub const fn new(tests: Ends, marks: Ends) -> Marking {
        Marking {
            tests,
            marks,
            always_marks_start: false,
        }
    }

    pub const fn and_always_the_start(self) -> Marking {
        Marking {
            always_marks_start: true,
            ..self
        }
    }
}

/// What landing on the start of a jump does.
#[derive(Clone, Copy, PartialEq)]
pub enum Landing {
    Forced,
    Optional,
    /// The player stays there if the jump's end has been seen.
    StaysWhenSeen,
    Ignored,
    DeadEnd,
}

/// Which rows are read in the wrong direction.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    Right,
    EverySecond,
    All,
    AllIfSideIsOdd,
    AllIfSideIsEven,
}

/// The order in which squares are searched.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Queue,
    FlawedQueue(Flaw),
    Stack(Stack),
    OnePass,
    TwoSweeps,
    Greedy,
    ShortQueue,
}

/// The ways to spoil the loop of a breadth-first search.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// Counts each square that leaves the queue, until the goal does.
    CountsSquares,
    /// The same, until the goal is in sight.
    CountsSquaresToSight,
    RunsPastGoal,
    BreaksAtSeen,
    /// The same, with a die that counts from 6 down.
    BreaksAtSeenCountingDown,
    JumpIsARoll,
}

/// The ways to write a search that takes the newest square first.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    LowRollsFirst,
    HighRollsFirst,
    MarksOnLeaving,
    /// Counts a roll for each round of as many squares as were waiting.
    CountsRounds,
}
