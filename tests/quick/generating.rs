//! `ladders gen`.

use crate::common::{entries, ladders, stdout, Report, Scratch, BINARY};
use predicates::str::contains;
use std::collections::HashSet;
use std::fs;

fn generate(args: &[&str]) -> String {
    stdout(ladders(&["gen"]).args(args))
}

fn answers(boards: &str) -> Vec<i64> {
    stdout(ladders(&[]).write_stdin(boards))
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn every_listed_family_makes_legal_boards_that_vary_with_the_seed() {
    let help = generate(&["--help"]);
    let listed = help
        .split("only):\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let names: Vec<&str> = listed
        .map(|line| line.split_whitespace().next().unwrap())
        .collect();
    assert!(names.len() > 10);
    for (name, problem) in names
        .iter()
        .flat_map(|name| [(name, "boj"), (name, "leetcode")])
    {
        let family = name.trim_end_matches('*');
        if problem == "boj" && family != *name {
            ladders(&["gen", "boj", "--family", family])
                .assert()
                .code(2)
                .stdout("");
            continue;
        }
        let [one, other] = ["1", "2"].map(|seed| {
            generate(&[
                problem, "--family", family, "--seed", seed, "--count", "500",
            ])
        });
        ladders(&["validate"])
            .write_stdin(&*one)
            .assert()
            .success()
            .stdout("legal: 500 boards\n");
        let separator = if problem == "boj" { "\n\n" } else { "\n" };
        let distinct: HashSet<&str> = one.split(separator).chain(other.split(separator)).collect();
        assert!(
            distinct.len() > 500,
            "{problem} {family}: {}",
            distinct.len()
        );
    }
}

#[test]
fn the_mix_reaches_the_extremes_early() {
    let boj = generate(&["boj", "--seed", "1", "--count", "200"]);
    for counts in ["1 1\n", "15 15\n", "1 15\n", "15 1\n"] {
        assert!(
            boj.split("\n\n")
                .take(100)
                .any(|board| board.starts_with(counts)),
            "{counts}"
        );
    }
    assert!((2..=19).all(|rolls| answers(&boj).contains(&rolls)));
    let grids = generate(&["leetcode", "--seed", "1", "--count", "200"]);
    let sides: HashSet<usize> = grids
        .lines()
        .map(|grid| grid.matches('[').count() - 1)
        .collect();
    assert_eq!(sides, (2..=20).collect());
    assert!([-1, 1, 394]
        .iter()
        .all(|answer| answers(&grids).contains(answer)));
}

#[test]
fn one_board_for_each_seed_is_varied_too() {
    for problem in ["boj", "leetcode"] {
        let boards: String = (0..60)
            .map(|seed| generate(&[problem, "--seed", &seed.to_string()]))
            .collect();
        assert!(
            HashSet::<i64>::from_iter(answers(&boards)).len() >= 10,
            "{boards}"
        );
    }
}

#[test]
fn a_fresh_seed_is_shown_and_gives_the_same_boards_again() {
    let first = ladders(&["gen", "boj", "--count", "5"]).output().unwrap();
    let seed = String::from_utf8(first.stderr).unwrap();
    let again = generate(&[
        "boj",
        "--count",
        "5",
        "--seed",
        seed.strip_prefix("seed: ").unwrap().trim(),
    ]);
    assert_eq!(again.as_bytes(), first.stdout);
}

#[test]
fn out_writes_cases_that_test_reads_and_never_overwrites() {
    let scratch = Scratch::new();
    let folder = scratch.path("new/cases");
    generate(&["leetcode", "--seed", "1", "--count", "12", "--out", &folder]);
    let report = Report::of(
        "test",
        &["--problem", "leetcode", "--cases", &folder, "--", BINARY],
    );
    assert_eq!(report.expect("AC").field("cases"), "12");
    let mine = scratch.write("mine/002.out", "mine");
    let refused = ladders(&["gen", "boj", "--count", "3", "--out", &scratch.path("mine")]).assert();
    refused.code(2).stderr(contains("already has a case 002"));
    assert_eq!(
        (
            fs::read_to_string(mine).unwrap().as_str(),
            entries(&scratch.0.join("mine")).len()
        ),
        ("mine", 1)
    );
}
