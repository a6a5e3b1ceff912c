//! A program with a bound that some legal board exceeds fails, whatever the seed.

use crate::common::{can_run, in_parallel, testdata, Report, Scratch};
use std::fs;

const FOR_BOJ: &str = "
ends = list(range(101))
for _ in range(sum(map(int, input().split()))):
    start, end = map(int, input().split())
    ends[start] = end
print(solve(ends))
";
const FOR_LEETCODE: &str = "
class Solution:
    def snakesAndLadders(self, board):
        cells = [0]
        for index, row in enumerate(reversed(board)):
            cells += row[::-1] if index % 2 else row
        return solve([square if cell < 0 else cell for square, cell in enumerate(cells)])
";

/// No board is generated, so the seed does not matter.
fn on_built_in_cases(file: &str) -> Report {
    Report::of(
        "stress",
        &[file, "--seed", "1", "--count", "0", "--jobs", "1"],
    )
}

#[test]
fn each_record_in_the_manual_is_enough_and_one_less_is_not() {
    let manual = fs::read_to_string(testdata("../docs/stress.md")).unwrap();
    let (_, from_table) = manual.split_once("| Quantity |").unwrap();
    let rows = from_table.lines().skip(2).take_while(|row| !row.is_empty());
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').collect()).collect();
    assert!(rows.len() > 10);
    let methods = fs::read_to_string(testdata("bounds/bounded.py")).unwrap();
    in_parallel(&rows, |cells| {
        let method = cells[2].trim().trim_matches('`');
        for (record, ending) in [(cells[3], FOR_BOJ), (cells[4], FOR_LEETCODE)] {
            let record: usize = record.trim().parse().unwrap();
            let scratch = Scratch::new();
            let with_bound = |bound: usize| {
                let text = format!("{methods}METHOD = {method:?}\nBOUND = {bound}\n{ending}");
                scratch.write("my.py", text)
            };
            if can_run("my.py") {
                let enough = on_built_in_cases(&with_bound(record));
                assert_eq!(enough.field("verdict"), "AC", "{method} {record}");
                // `test` does not go on to shrink the board, which would take long.
                let short = Report::of("test", &[&with_bound(record - 1)]);
                assert_eq!(short.field("verdict"), "WA", "{method} {record}");
            }
        }
    });
}

#[test]
fn bounds_that_people_write_are_wrong_answers() {
    for name in ["twenty-rolls.py", "ring-of-30.py", "depth-by-square.py"] {
        if can_run(name) {
            on_built_in_cases(testdata("bounds").join(name).to_str().unwrap()).expect("WA");
        }
    }
}
