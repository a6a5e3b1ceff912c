//! Names a timeout by what the program is slow on. A name is earned only if the program is slow where
//! the model of that mistake blows up, and quick where it does not.

use crate::judge::Executor;
use crate::mistakes::{Mistake, QUEUES_COPIES, REQUEUES_JUMP_ENDS};
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};
use crate::support::error::Result;

/// Billions of shortest routes, and no jump that leads back to itself.
const MANY_ROUTES: &str = "15 2/14 19/60 70/20 25/83 87/38 41/66 76/26 31/49 53/44 47/77 81/\
    84 86/27 30/90 93/89 92/91 94/37 2/48 24";
/// Five snakes lead back to just before themselves.
const SNAKES_LEAD_BACK: &str = "1 5/96 97/7 6/8 5/9 4/10 3/11 2";
/// A game that is too long for a search with no marks, and has few routes to each square.
const FEW_ROUTES: &str = "15 15/2 13/7 17/9 18/10 16/11 12/14 30/28 29/31 54/44 53/45 52/46 56/\
    47 57/50 72/79 82/96 99/23 20/24 22/25 21/26 19/27 6/55 49/83 8/84 5/\
    86 75/87 76/88 41/90 4/91 40/94 35/95 60";
/// A game with few routes that is as long as `MANY_ROUTES`, for a program that hangs on long games.
const AS_LONG_A_GAME: &str = "4 15/8 14/26 32/2 7/88 92/66 16/51 6/83 33/64 40/65 20/41 18/82 50/\
    67 12/63 46/84 56/81 68/79 71/42 25/43 4/86 37";
/// Short games that any search manages, but on which a walk goes round a snake for ever.
const SNAKES_IN_THE_WAY: [&str; 2] = ["1 1/26 95/19 7", "1 2/24 96/13 3/14 2"];
/// A board on which a program should be quick gets this part of the real time limit.
const QUICK_DIVISOR: u32 = 4;

pub fn name_of_slowness(
    executor: &mut Executor,
    problem: Problem,
) -> Result<Option<&'static Mistake>> {
    let mut calm_boards = SNAKES_IN_THE_WAY.to_vec();
    let on_many_routes = executor.screen_cold(&board(MANY_ROUTES, problem))?;
    let mistake = if on_many_routes.verdict.is_exhaustion() {
        calm_boards.extend([FEW_ROUTES, AS_LONG_A_GAME]);
        &QUEUES_COPIES
    } else if executor
        .screen_cold(&board(SNAKES_LEAD_BACK, problem))?
        .verdict
        .is_exhaustion()
    {
        &REQUEUES_JUMP_ENDS
    } else {
        return Ok(None);
    };
    let real = executor.real_limits();
    let start = executor.start_times().quickest_run.unwrap_or_default();
    let limits = real.at_most(real.cpu / QUICK_DIVISOR + start);
    for text in calm_boards {
        let outcome = executor.run_cold(&board(text, problem), limits)?;
        if !outcome.verdict.ended_normally() {
            return Ok(None);
        }
    }
    Ok(Some(mistake))
}

/// The same jumps serve for LeetCode, on a grid of the same size.
fn board(text: &str, problem: Problem) -> Puzzle {
    let (mut boards, _) = read_all(text.into()).expect("a test reads each of these boards");
    let Puzzle { side, jumps, .. } = boards.remove(0);
    Puzzle::new(problem, side, jumps)
}

#[test]
fn each_board_is_legal_and_blows_up_only_the_model_that_it_should() {
    use crate::mistakes::{queue_sizes, HUGE_QUEUE};
    const CALM: f64 = 1e5;
    for problem in Problem::ALL {
        let sizes = |text| {
            assert!(board(text, problem).is_legal(), "{text}");
            queue_sizes(&board(text, problem))
        };
        let [requeueing, _, copying] = sizes(MANY_ROUTES);
        assert!(requeueing < CALM && copying >= HUGE_QUEUE);
        let [requeueing, _, _] = sizes(SNAKES_LEAD_BACK);
        assert!(requeueing >= HUGE_QUEUE);
        for text in [FEW_ROUTES, AS_LONG_A_GAME] {
            let [_, _, copying] = sizes(text);
            assert!(copying < CALM);
        }
        let [long, many] = [AS_LONG_A_GAME, MANY_ROUTES].map(|text| board(text, problem).answer());
        assert!(long >= many);
        for text in SNAKES_IN_THE_WAY {
            assert!(sizes(text).iter().all(|&size| size < CALM));
        }
    }
}
