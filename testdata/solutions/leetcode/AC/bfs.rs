// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let last = n * n;
        // Where a roll that lands on each square ends: there, or at the end of its jump.
        let mut ends = vec![0];
        for square in 1..=last {
            // Squares count from the bottom left, and every second row runs backwards.
            let row = (square - 1) / n;
            let mut column = (square - 1) % n;
            if row % 2 == 1 {
                column = n - 1 - column;
            }
            let cell = board[n - 1 - row][column];
            ends.push(if cell == -1 { square } else { cell as usize });
        }

        // The fewest rolls to each square, or -1 if it has not been reached.
        let mut rolls = vec![-1; last + 1];
        rolls[1] = 0;
        // The oldest square leaves first, so each is first reached by the fewest rolls.
        let mut waiting = VecDeque::from([1]);
        while let Some(square) = waiting.pop_front() {
            for landed in square + 1..=last.min(square + 6) {
                // The jump is forced, so take it before asking whether the square is new.
                let end = ends[landed];
                if rolls[end] == -1 {
                    rolls[end] = rolls[square] + 1;
                    waiting.push_back(end);
                }
            }
        }
        rolls[last]
    }
}
