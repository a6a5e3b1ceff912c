//! LeetCode's side of a Rust solution.

/// Answers each line of JSON on standard input.
pub fn serve(solve: fn(Vec<Vec<i32>>) -> i32, before_each: &dyn Fn()) {
    for line in std::io::stdin().lines() {
        let line = line.expect("a line of text");
        let rows = line.trim_matches(['[', ']'].as_slice()).split("],[");
        let cells = |row: &str| {
            row.split(',')
                .map(|cell| cell.parse().expect("a cell"))
                .collect()
        };
        before_each();
        let answer = solve(rows.map(cells).collect());
        println!("\x01ladders={answer}");
    }
}
