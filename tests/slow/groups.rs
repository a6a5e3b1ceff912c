//! Many files at once.

use crate::common::{assert_says, can_run, ladders, solution_text, text_report, Report, Scratch};

/// Where each file lies, the solution that it holds, and the rest of its row.
const GROUP: [(&str, &str, &str); 15] = [
    ("a/16928.c", "boj/AC/compact.c", "BOJ AC"),
    ("a/BOJ_16928.cs", "boj/AC/compact.cs", "BOJ AC"),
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
    (
        "b/16928/main.js",
        "boj/RE/undefined-line.js",
        "BOJ RE line ",
    ),
    ("b/board.kt", "leetcode/AC/compact.kt", "LeetCode AC"),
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
    (
        "백준/16928.cpp",
        "boj/WA/optional-jumps.cpp",
        "BOJ WA optional-jumps",
    ),
    (
        "백준/909.java",
        "leetcode/CE/typo.java",
        "LeetCode CE line ",
    ),
    (
        "백준/뱀과 사다리 게임.py",
        "boj/WA/one-pass-dp.py",
        "BOJ WA one-pass-dp 1 1/13 99/7 ",
    ),
    (
        "백준/뱀과사다리게임.js",
        "boj/TLE/loops-on-long-games.js",
        "BOJ TLE",
    ),
    ("연습/16928.rs", "boj/WA/two-sweeps.rs", "BOJ WA two-sweeps"),
    ("연습/909.py", "leetcode/AC/compact.py", "LeetCode AC"),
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
        &[&total, "Left out 2 others", "full report: ladders stress "],
    );
}

#[test]
fn named_files_are_always_judged_and_one_that_cannot_be_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    let right = scratch.write("x.py", solution_text("boj/AC/compact.py"));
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
}

/// As exporters and editors leave it. The first three files are our problems'.
#[cfg(unix)]
fn study_group() -> Scratch {
    let scratch = Scratch::new();
    let boj = solution_text("boj/AC/compact.py");
    let leetcode = solution_text("leetcode/AC/compact.py");
    let lucky = [(
        "int jump[101],",
        "struct { int cells[100], spare; } board;\n#define jump board.cells\nint",
    )];
    let decomposed = "\u{1112}\u{1161}\u{1102}\u{1161}";
    let exported = format!("{decomposed}/백준/Gold/16928.\u{2005}뱀과\u{2005}사다리\u{2005}게임/뱀과\u{2005}사다리\u{2005}게임.py");
    for (path, text) in [
        ("one/945/solution.py", &*leetcode),
        (
            "two/src/bin/p16928.c",
            &crate::common::edited("boj/AC/compact.c", &lucky),
        ),
        (&exported, &boj),
        (
            "one/0909/solution.py",
            "class Solution:\n    def stoneGame(self, piles): return True\n",
        ),
        ("one/945/__init__.py", ""),
        (
            "one/945/test_solution.py",
            "assert Solution().snakesAndLadders([[-1, -1], [-1, 3]]) == 1\n",
        ),
        (
            "two/0909/1000.py",
            "print(sum(map(int, input().split())))\n",
        ),
        (
            "two/1697.py",
            "# 16928 KB\nprint(min(int(input()) + 6, 100))\n",
        ),
        ("two/0909-snakes-and-ladders.python3", &leetcode),
        ("two/16928/README.md", "# 뱀과 사다리 게임\n"),
        ("two/16928/helper.py", "def pairs(): pass\n"),
        ("two/16928.swift", "print(1)\n"),
    ] {
        scratch.write(path, text);
    }
    std::os::unix::fs::symlink("one", scratch.path("linked")).unwrap();
    std::os::unix::fs::symlink("gone", scratch.path("two/16928.cpp")).unwrap();
    scratch
}

#[cfg(unix)]
#[test]
fn other_problems_stay_out_of_the_table_and_near_matches_are_named() {
    if !can_run("a.py") || !can_run("a.c") {
        return;
    }
    let group = study_group();
    let report = Report::from(ladders(&["test", "."]).current_dir(&group.0));
    let rows = [
        "File Problem Verdict Cause Counterexample",
        "one/945/solution.py LeetCode AC",
        "two/src/bin/p16928.c BOJ AC* by luck",
        "하나/백준/Gold/16928. 뱀과 사다리 게임/뱀과 사다리 게임.py BOJ AC",
        "3 files: 3 AC. Left out 10 others",
    ];
    assert_says(&report.json, &rows);
    let left_out = [
        "linked: it is a link to a folder",
        "ladders.python3: it looks like a solution",
        "helper.py: it does not look like a solution",
        "16928.cpp: it cannot be read",
        "16928.swift: its language is not supported",
    ];
    assert_says(&report.stderr, &left_out);
    assert_eq!(
        report.stderr.matches("left out").count(),
        left_out.len() + 1
    );
    assert_says(&report.stderr, &["left out 5 source files", "two/1697.py"]);
    assert_eq!(
        Report::of("test", &[&group.path("")]).json.lines().count(),
        3
    );
}

#[test]
fn a_folder_of_cases_says_which_names_it_reads() {
    let scratch = Scratch::new();
    scratch.write("cases/input1.txt", "1 1 13 99 7 2");
    let file = scratch.write("my.py", "print(4)");
    Report::of("test", &[&file, "--cases", &scratch.path("cases")])
        .expect("null")
        .says("names end in .in");
}

const DICE_EXERCISE: &str =
    "n = int(input().split()[0])\nprint(sum(1 for roll in range(1, 7) if n + roll < 100) - 3)\n";

#[test]
fn with_the_problem_given_names_do_not_matter() {
    let scratch = Scratch::new();
    let file = scratch.write("kim.py", DICE_EXERCISE);
    scratch.write("lee.py", solution_text("leetcode/AC/compact.py"));
    scratch.write("sum.py", "print(sum(map(int, input().split())))");
    if can_run(&file) {
        let report = Report::of("test", &[&scratch.path(""), "--problem", "boj"]);
        report.expect("WA").says("lee.py").says("sum.py");
        assert_eq!(report.json.lines().count(), 1);
    }
}

#[test]
fn a_file_that_names_no_problem_is_judged_only_if_its_answers_show_ours() {
    let scratch = Scratch::new();
    let file = scratch.write("dice/a.py", DICE_EXERCISE);
    scratch.write("dice/b.py", DICE_EXERCISE);
    if !can_run(&file) {
        return;
    }
    Report::of("test", &[&scratch.path("")])
        .expect("null")
        .says("list the files");
    scratch.write("kim/main.py", solution_text("boj/AC/compact.py"));
    scratch.write("lee/main.py", solution_text("leetcode/AC/compact.py"));
    scratch.write("park/main.py", solution_text("boj/WA/greedy.py"));
    let mut stress = ladders(&["stress", ".", "--seed", "1", "--count", "20"]);
    let report = Report::from(stress.current_dir(&scratch.0));
    let rows = [
        "kim/main.py BOJ AC lee/main.py LeetCode AC park/main.py BOJ WA greedy",
        "3 files",
    ];
    assert_says(&report.json.replace('\\', "/"), &rows);
    report
        .says("left out each of")
        .says("b.py: neither its name nor its answers");
    assert_eq!(report.stderr.lines().count(), 1, "{report:?}");
}

#[test]
fn a_row_gets_a_mistake_or_a_skill_or_a_line_and_equal_notes_come_once() {
    let scratch = Scratch::new();
    let right = solution_text("boj/AC/compact.py");
    let wrong = right.replace("print(", "print(7 * ");
    let missing_file = format!("open('input.txt')\n{right}");
    for (name, text) in [
        ("a", wrong),
        ("b", format!("\n\n[][0]\n{right}")),
        ("c", format!("\ndef broken(:\n{right}")),
        ("d", missing_file.clone()),
        ("e", missing_file),
        ("f", solution_text("boj/WA/greedy.py")),
    ] {
        scratch.write(&format!("{name}16928.py"), text);
    }
    if !can_run("a.py") {
        return;
    }
    let rows = [
        "a16928.py BOJ WA fails: plain walk",
        "b16928.py BOJ RE line 3: IndexError",
        "c16928.py BOJ CE line 2: ",
        "f16928.py BOJ WA greedy",
    ];
    for command in [&["stress", ".", "--seed", "1"][..], &["test", "."]] {
        let report = Report::from(ladders(command).current_dir(&scratch.0));
        assert_says(&report.json, &rows);
        assert_eq!(report.stderr.matches("input.txt").count(), 1, "{report:?}");
        report.says("d16928.py").says("e16928.py");
    }
}
