impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (n, last) = (board.len(), board.len() * board.len());
        let mut rolls = vec![-1; last + 1];
        rolls[1] = 0;
        let mut waiting = std::collections::VecDeque::from([1]);
        while let Some(square) = waiting.pop_front() {
            for landed in square + 1..=last.min(square + 6) {
                let (row, column) = ((landed - 1) / n, (landed - 1) % n);
                let cell = board[n - 1 - row][if row % 2 == 1 { n - 1 - column } else { column }];
                let next = if cell == -1 { landed } else { cell as usize };
                if next < square {
                    continue;
                }
                if rolls[next] < 0 {
                    rolls[next] = rolls[square] + 1;
                    waiting.push_back(next);
                }
            }
        }
        rolls[last]
    }
}
