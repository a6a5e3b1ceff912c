//! The top of the LeetCode bundle. It is no module of this crate.

impl Solution {
    // The input is a square grid, top row first. A cell holds -1, or the square to which its
    // snake or ladder leads. The answer is -1 if the last square cannot be reached.
    pub fn snakes_and_ladders(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut board = Board::new(side * side);
        for (row, cells) in grid.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if cell != -1 {
                    board.add_jump(square_at(side, row, column), cell as usize);
                }
            }
        }
        fewest_rolls(&board).map_or(-1, |rolls| rolls as i32)
    }
}
