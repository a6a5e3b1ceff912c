//! `ladders explain`.

use crate::common::{grid_text, inputs, ladders, oracle, stdout, testdata, Random};
use predicates::str::contains;
use std::fs;

fn explain(flags: &[&str], board: &str) -> String {
    stdout(ladders(&["explain"]).args(flags).write_stdin(board))
}

fn golden(name: &str) -> String {
    fs::read_to_string(testdata(name)).unwrap()
}

#[test]
fn every_route_replays_by_the_rules_and_is_shortest() {
    let mut random = Random(6);
    let mut board = |_| {
        let side = 2 + random.below(12);
        let percent = random.below(101);
        (side, random.table(side * side, percent))
    };
    let boards: Vec<(usize, Vec<usize>)> = (0..5000).map(&mut board).collect();
    let routes = explain(
        &["--json"],
        &boards
            .iter()
            .map(|(side, table)| grid_text(*side, table))
            .collect::<String>(),
    );
    assert_eq!(routes.lines().count(), boards.len());
    for ((side, table), line) in boards.iter().zip(routes.lines()) {
        let numbers: Vec<i64> = line
            .split([':', ',', '}'])
            .filter_map(|part| part.parse().ok())
            .collect();
        assert_eq!(numbers[0], oracle(table).map_or(-1, i64::from), "{table:?}");
        assert_eq!(numbers.len() as i64, 1 + 4 * numbers[0].max(0), "{line}");
        let end = numbers[1..].chunks(4).fold(1, |square, roll| {
            let &[from, die, landed, to] = roll else {
                unreachable!()
            };
            assert!(
                from == square && (1..=6).contains(&die) && landed == from + die,
                "{line}"
            );
            assert_eq!(to, table[landed as usize] as i64, "{line}");
            to
        });
        assert!(numbers[0] == -1 || end == (side * side) as i64, "{line}");
    }
}

#[test]
fn json_has_the_documented_shape() {
    let expected = "{\"rolls\":1,\"route\":[{\"from\":1,\"die\":1,\"landed\":2,\"to\":9}]}\n";
    assert_eq!(
        explain(&["--json"], "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]"),
        expected
    );
}

#[test]
fn surprises_are_pointed_out() {
    let cases = [
        (
            "boj/needs-a-snake.in",
            "snake 61 -> 20 is taken on purpose: without any snake, the game takes 5",
        ),
        (
            "boj/dp-fails.in",
            "Roll 1 is a 1, not a 6: landing on 7 would force the snake 7 -> 2",
        ),
        (
            "leetcode/jumps-do-not-chain.in",
            "ladder 2 -> 8 would stop on 8",
        ),
        (
            "leetcode/marks-jump-start.in",
            "Roll 1 ends on 3 and stops there",
        ),
        (
            "leetcode/unreachable.in",
            "farthest square one can stand on is 1",
        ),
        ("leetcode/longest-game.in", "374 more rolls"),
        ("leetcode/longest-game.in", "--svg"),
    ];
    for (name, words) in cases {
        let text = explain(&[], &golden(name));
        assert!(text.contains(words), "{name}: {text}");
    }
    assert!(!explain(&[], "1 1 2 94 50 3").contains('*'));
}

#[test]
fn the_board_is_drawn_as_it_is_played_within_80_columns() {
    let text = explain(&[], &golden("leetcode/jumps-do-not-chain.in"));
    let rows: Vec<&str> = text.lines().filter(|line| line.starts_with('|')).collect();
    let expected = [
        "| [7]|  8 | [9]|",
        "|    | ^9 |    |",
        "|  6 |  5 |  4 |",
        "|    |    |    |",
        "| [1]|  2 |  3 |",
        "|    | ^8 |    |",
    ];
    assert_eq!(rows, expected);
    for input in inputs("boj").into_iter().chain(inputs("leetcode")) {
        let text = explain(&[], &fs::read_to_string(input).unwrap());
        assert!(
            text.lines().all(|line| line.len() <= 80 && line.is_ascii()),
            "{text}"
        );
    }
}

#[test]
fn every_picture_is_self_contained_and_has_only_finite_numbers() {
    for input in inputs("boj").into_iter().chain(inputs("leetcode")) {
        let svg = explain(&["--svg"], &fs::read_to_string(&input).unwrap());
        assert!(
            svg.starts_with("<svg ") && svg.ends_with("</svg>\n"),
            "{input:?}"
        );
        assert!(
            !["href", "NaN", "inf"].iter().any(|word| svg.contains(word)),
            "{input:?}"
        );
    }
    let two_boards = ladders(&["explain", "--svg"])
        .write_stdin("0 0\n0 0")
        .assert();
    two_boards.code(2).stdout("").stderr(contains("line 2"));
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let shown = fs::read_to_string(testdata("../docs/route.svg")).unwrap();
    assert!(explain(&["--svg"], &golden("../docs/route.in")) == shown);
}
