//! What `stress` says of programs with known faults.

use crate::common::{
    assert_fits_a_terminal, assert_says, bug, can_run, edited, in_parallel, ladders, text_report,
    Report, Scratch,
};
use std::fs;

fn stress(name: &str, source: &str) -> Option<String> {
    let scratch = Scratch::new();
    scratch.write(name, source);
    let mut command = ladders(&["stress", name, "--seed", "1", "--time-limit", "1"]);
    let report = can_run(name).then(|| text_report(command.current_dir(&scratch.0), 1))?;
    assert_fits_a_terminal(&report);
    Some(report)
}

#[test]
fn each_known_bug_gets_a_true_report_that_fits_a_terminal() {
    let hint: &[&str] = &["(requeues-jump-ends)"];
    let short_game: &[&str] = &["Expected: 2", "Route: 1 -> "];
    let bugs = [
        ("tests-before-jumping.py", hint),
        ("requeues-equal-cost.cpp", &["check < against <="]),
        ("never-marks.java", &["It hangs, or is very slow"]),
        ("overwrites-a-distance.py", &["Route: 1 -> "]),
        ("optional-snakes.py", &["(optional-snakes)"]),
        ("marks-cells.py", &["(marks-jump-start)"]),
        ("erases-a-jump.js", &["hides another jump"]),
        ("counts-inside-the-level.cpp", short_game),
        ("max-heap.cpp", short_game),
        ("returns-the-level.java", &["(no-minus-one)"]),
    ];
    in_parallel(&bugs, |(name, phrases)| {
        if let Some(report) = stress(name, &fs::read_to_string(bug(name)).unwrap()) {
            assert_says(&report, phrases);
            assert_eq!(report.matches("Replay:").count(), 1, "{report}");
        }
    });
}

#[test]
fn a_named_mistake_is_shown_on_its_own_smallest_board() {
    let source = edited("leetcode/WA/ignores-jumps-to-1.py", &[]);
    if let Some(report) = stress("my.py", &source) {
        assert_eq!(report.matches("->1 ").count(), 1, "{report}");
        assert_says(&report, &["wrong answer on this board"]);
    }
}

#[test]
fn breaks_at_seen_is_named_when_the_die_counts_down() {
    let source = "from collections import deque
numbers = list(map(int, open(0).read().split()))[2:]
jump = dict(zip(numbers[::2], numbers[1::2]))
rolls = {1: 0}
waiting = deque([1])
while waiting:
    square = waiting.popleft()
    for landed in range(min(square + 6, 100), square, -1):
        to = jump.get(landed, landed)
        if to in rolls:
            break
        rolls[to] = rolls[square] + 1
        waiting.append(to)
print(rolls.get(100))
";
    if let Some(report) = stress("my.py", source) {
        assert_says(&report, &["(breaks-at-seen)"]);
    }
}

#[test]
fn a_stub_is_pointed_to_a_search_and_not_to_a_bound() {
    for body in ["pass", "return 0", "return -1"] {
        let source =
            format!("class Solution:\n    def snakesAndLadders(self, board):\n        {body}\n");
        if let Some(report) = stress("my.py", &source) {
            assert_says(&report, &["A plain BFS to read"]);
            assert!(!report.contains("bound"), "{report}");
        }
    }
}

#[test]
fn explain_takes_a_solution_for_its_last_counterexample() {
    let scratch = Scratch::new();
    let file = scratch.write("my.py", fs::read(bug("optional-snakes.py")).unwrap());
    if !can_run(&file) {
        return;
    }
    let explain = |file: &str| Report::from(&mut ladders(&["explain", file, "--json"]));
    assert_eq!(explain(&file).says("has no counterexample yet").code, 2);
    let failure = Report::of("stress", &[&file, "--seed", "1"]);
    let of_its_board =
        Report::from(ladders(&["explain", "--json"]).write_stdin(failure.field("input")));
    assert_eq!(
        explain(&file).says("the last counterexample").json,
        of_its_board.json
    );
    let with_a_board = scratch.write("test.py", "board = [[-1,-1],[-1,3]]\n");
    assert_eq!(
        explain(&with_a_board)
            .says("has no counterexample yet")
            .field("rolls"),
        "1"
    );
}
