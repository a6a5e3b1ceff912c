//! LeetCode's side of a Rust solution: answers each line of JSON on standard input.

mod solution;

/// The type that LeetCode declares for a solution.
pub struct Solution;

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.expect("a line of text");
        let rows = line.trim_matches(['[', ']'].as_slice()).split("],[");
        let cells = |row: &str| {
            row.split(',')
                .map(|cell| cell.parse().expect("a cell"))
                .collect()
        };
        let answer = solution::ladders_answer(rows.map(cells).collect());
        println!("\x01ladders={answer}");
    }
}
