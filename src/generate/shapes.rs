//! The shapes that a shortest route can have. A program that is blind to one of them is wrong only
//! on the boards whose every shortest route has it.

use super::draft::Direction;
use crate::problems::Problem;

const MOST_JUMPS_IN_AN_ORDER: usize = 5;
const LONGEST_WALK: usize = 9;

/// Something that a part of a route does.
#[derive(Clone, Debug)]
pub enum Shape {
    /// The route takes these jumps one after another.
    Order { jumps: Vec<Direction>, walks: Walks },
    /// The route takes a jump, and then this many plain rolls. `until` is the next jump, or `None`
    /// if the last of those rolls reaches the goal.
    Walk {
        after: Direction,
        rolls: usize,
        until: Option<Direction>,
    },
}

/// How far a route walks from each jump to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walks {
    Short,
    Long,
}

/// Every shape that a legal board of this problem can force.
pub fn shapes(problem: Problem) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for walks in [Walks::Short, Walks::Long] {
        let with_walks = |jumps| Shape::Order { jumps, walks };
        shapes.extend(orders().into_iter().map(with_walks));
    }
    for after in Direction::BOTH {
        for until in [Some(Direction::Up), Some(Direction::Down), None] {
            // On BOJ a last snake never helps, since the walk from its tail passes its head again.
            let ends_with_a_snake = after == Direction::Down && until.is_none();
            if ends_with_a_snake && problem == Problem::Boj {
                continue;
            }
            shapes.extend((1..=LONGEST_WALK).map(|rolls| Shape::Walk {
                after,
                rolls,
                until,
            }));
        }
    }
    shapes
}

fn orders() -> Vec<Vec<Direction>> {
    let mut orders = Vec::new();
    for length in 1..=MOST_JUMPS_IN_AN_ORDER {
        for bits in 0..1_usize << length {
            let direction_at = |place: usize| Direction::BOTH[(bits >> place) & 1];
            orders.push((0..length).map(direction_at).collect());
        }
    }
    orders
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::problems::Puzzle;
    use std::collections::{HashSet, VecDeque};

    const DEFAULT_COUNT: usize = 1000;
    const PLAIN: char = '.';
    const GOAL: char = '!';

    fn letter(direction: Direction) -> char {
        match direction {
            Direction::Up => 'L',
            Direction::Down => 'S',
        }
    }

    /// The shape with one letter for each roll that it counts.
    fn spelled(shape: &Shape) -> String {
        match shape {
            Shape::Order { jumps, .. } => jumps.iter().copied().map(letter).collect(),
            Shape::Walk {
                after,
                rolls,
                until,
            } => {
                let walk = PLAIN.to_string().repeat(*rolls);
                format!("{}{walk}{}", letter(*after), until.map_or(GOAL, letter))
            }
        }
    }

    /// The answer of a search that never completes the shape.
    fn blind_answer(board: &Puzzle, shape: &str) -> i64 {
        let ends = board.jump_ends();
        let mut seen = HashSet::new();
        // Each square waits with the longest start of the shape that its route ends in.
        let mut waiting = VecDeque::from([(1, "", 0)]);
        while let Some((square, begun, rolls)) = waiting.pop_front() {
            if square == board.last() && format!("{begun}{GOAL}") != shape {
                return rolls;
            }
            for landed in board.landings(square) {
                let end = ends[landed].unwrap_or(landed);
                let mut recent = begun.to_string();
                match end.cmp(&landed) {
                    std::cmp::Ordering::Greater => recent.push('L'),
                    std::cmp::Ordering::Less => recent.push('S'),
                    std::cmp::Ordering::Equal if shape.contains(PLAIN) => recent.push(PLAIN),
                    std::cmp::Ordering::Equal => {}
                }
                while !shape.starts_with(&recent) {
                    recent.remove(0);
                }
                if recent != shape && seen.insert((end, recent.len())) {
                    waiting.push_back((end, &shape[..recent.len()], rolls + 1));
                }
            }
        }
        -1
    }

    #[test]
    fn a_search_that_is_blind_to_any_shape_fails_a_default_run() {
        for problem in Problem::ALL {
            let shapes = shapes(problem);
            for seed in 0..3 {
                let generator = Generator::mixed(problem, seed);
                let is_a_route = |&index: &usize| generator.family(index).name == "routes";
                let indices = (0..DEFAULT_COUNT).filter(is_a_route);
                let mut boards = VecDeque::from_iter(indices.map(|index| generator.board(index)));
                for shape in &shapes {
                    let spelled = spelled(shape);
                    let fails = |board: &Puzzle| blind_answer(board, &spelled) != board.answer();
                    let found = boards.iter().position(fails);
                    assert!(found.is_some(), "{problem:?}, seed {seed}: {shape:?}");
                    // The next shape's board is likely to follow, which saves time.
                    boards.rotate_left(1);
                }
            }
        }
    }

    #[test]
    fn each_board_of_the_family_forces_the_shape_that_it_was_built_for() {
        let mut families = crate::generate::FAMILIES.iter();
        let family = families.find(|family| family.name == "routes").unwrap();
        for problem in Problem::ALL {
            let generator = Generator::of_family(problem, 5, family);
            let shapes = shapes(problem);
            for (index, shape) in shapes.iter().cycle().take(2 * shapes.len()).enumerate() {
                let board = generator.board(index);
                let blind = blind_answer(&board, &spelled(shape));
                assert_ne!(blind, board.answer(), "{shape:?}\n{board}");
            }
        }
    }
}
