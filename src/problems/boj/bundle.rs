//! The top of the BOJ bundle. It is no module of this crate.

use std::io::Read;

// The input has the number of ladders and the number of snakes. Each of them then has a line
// with its start and its end, which are squares from 1 to 100.
fn main() {
    let mut input = String::new();
    std::io::stdin()
        .read_to_string(&mut input)
        .expect("readable input");
    let mut numbers = input.split_ascii_whitespace().map(str::parse::<usize>);
    let mut next = || numbers.next().and_then(Result::ok).expect("another number");
    let mut board = Board::new(100);
    for _ in 0..next() + next() {
        board.add_jump(next(), next());
    }
    println!("{}", fewest_rolls(&board).map_or(-1, i64::from));
}
