// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
use std::collections::VecDeque;
use std::io;

fn main() {
    let last: usize = 100;
    // Where a roll that lands on each square ends: there, or at the end of its jump.
    let mut ends: Vec<usize> = (0..=last).collect();
    let input = io::read_to_string(io::stdin()).unwrap();
    let words = input.split_whitespace();
    let numbers: Vec<usize> = words.map(|word| word.parse().unwrap()).collect();
    for jump in numbers[2..].chunks(2) {
        ends[jump[0]] = jump[1];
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
    println!("{}", rolls[last]);
}
