//! Many files at once.

use crate::common::{assert_says, can_run, ladders, solution_text, text_report, Report, Scratch};

/// Where each file lies, the solution that it holds, and the rest of its row.
const GROUP: [(&str, &str, &str); 15] = [
    ("a/16928.c", "boj/AC/bfs.c", "BOJ AC"),
    ("a/BOJ_16928.cs", "boj/AC/bfs.cs", "BOJ AC"),
    (
        "a/week 2/0909.go",
        "leetcode/WA/upside-down.go",
        "LeetCode WA upside-down",
    ),
    (
        "b/16928/Main.java",
        "boj/WA/avoids-snakes.java",
        "BOJ WA avoids-snakes",
    ),
    ("b/16928/main.js", "boj/RE/undefined-line.js", "BOJ RE"),
    ("b/board.kt", "leetcode/AC/bfs.kt", "LeetCode AC"),
    (
        "c/909.py",
        "leetcode/WA/keeps-state.py",
        "LeetCode WA keeps-state",
    ),
    (
        "c/909.ts",
        "leetcode/WA/zero-roll.ts",
        "LeetCode WA zero-roll",
    ),
    (
        "c/Snakes and Ladders.rs",
        "leetcode/WA/mirrored-rows.rs",
        "LeetCode WA mirrored-rows",
    ),
    ("백준/16928.c", "boj/CE/typo.c", "BOJ CE"),
    (
        "백준/16928.cpp",
        "boj/WA/optional-jumps.cpp",
        "BOJ WA optional-jumps",
    ),
    (
        "백준/뱀과 사다리 게임.py",
        "boj/WA/one-pass-dp.py",
        "BOJ WA one-pass-dp 1 1/13 99/7 ",
    ),
    ("백준/뱀과사다리게임.c", "boj/TLE/endless-loop.c", "BOJ TLE"),
    ("연습/16928.rs", "boj/WA/two-sweeps.rs", "BOJ WA two-sweeps"),
    ("연습/909.py", "leetcode/AC/bfs.py", "LeetCode AC"),
];

fn columns(text: &str) -> usize {
    text.chars()
        .map(|c| if ('가'..='힣').contains(&c) { 2 } else { 1 })
        .sum()
}

#[test]
fn a_folder_of_mixed_files_gets_a_true_table_that_fits_80_columns() {
    let scratch = Scratch::new();
    let mut group = GROUP.to_vec();
    group.retain(|(path, ..)| can_run(path));
    for (path, solution, _) in &group {
        scratch.write(&format!("group/{path}"), solution_text(solution));
    }
    for other in [
        "a/1000.py",
        "a/19090.cpp",
        ".git/16928.py",
        "b/node_modules/909.js",
    ] {
        scratch.write(&format!("group/{other}"), "print(1)");
    }
    let mut stress = ladders(&["stress", "group", "--seed", "1", "--count", "50"]);
    let table = text_report(stress.current_dir(&scratch.0), 1).replace('\\', "/");
    let rows: Vec<&str> = table.lines().skip(1).take(1 + group.len()).collect();
    let problem_column = rows[0].find("Problem").unwrap();
    for (row, (path, _, rest)) in rows[1..].iter().zip(&group) {
        assert_says(row, &[&format!("{path} {rest}")]);
        let problem = row
            .find(&rest[..3].to_string().replace("BOJ", "BOJ "))
            .unwrap();
        assert_eq!(columns(&row[..problem]), problem_column, "{table}");
    }
    assert!(table.lines().all(|line| columns(line) <= 80), "{table}");
    let total = format!("{} files, seed 1:", group.len());
    assert_says(
        &table,
        &[
            &total,
            "Passed over 2 source files",
            "full report: ladders stress ",
        ],
    );
}

#[test]
fn named_files_are_always_judged_and_one_that_cannot_be_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    let right = scratch.write("x.py", solution_text("boj/AC/bfs.py"));
    let wrong = scratch.write("y.py", solution_text("boj/WA/greedy.py"));
    if can_run(&right) {
        let report = Report::of("test", &["missing.py", &right, &wrong]);
        let line = |json: &str| Report {
            code: 0,
            json: json.into(),
            stderr: String::new(),
        };
        let lines: Vec<Report> = report.json.lines().map(line).collect();
        assert_eq!(
            Vec::from_iter(lines.iter().map(|l| l.field("verdict"))),
            ["null", "AC", "WA"]
        );
        assert!(lines[2].field("file").ends_with("y.py") && report.code == 2);
        assert_eq!(Report::of("test", &[&right, &wrong]).code, 1);
    }
    Report::of("test", &[&scratch.path("")])
        .expect("null")
        .says("2 source files")
        .says("list the files");
}
