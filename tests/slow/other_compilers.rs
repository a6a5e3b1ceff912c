//! C and C++ that the judges take must pass with any compiler. CI runs these with several.

use crate::common::{all_solutions, can_run, edited, extension, ladders, Report, Scratch};

fn test(name: &str, source: &str) -> Option<Report> {
    let scratch = Scratch::new();
    can_run(name).then(|| Report::of("test", &[&scratch.write(name, source)]))
}

fn accepts(path: &str, edits: &[(&str, &str)], note: &str) {
    if let Some(report) = test(&format!("my.{}", extension(path)), &edited(path, edits)) {
        report.expect("AC").says(note);
        // MinGW has no sanitizers, and gets a note for that.
        assert!(
            report.stderr.is_empty() == note.is_empty() || cfg!(windows),
            "{report:?}"
        );
    }
}

#[test]
fn the_right_solutions_pass() {
    let is_wanted =
        |file: &&String| file.contains("/AC/bfs.") && ["c", "cpp"].contains(&extension(file));
    all_solutions()
        .iter()
        .filter(is_wanted)
        .for_each(|file| accepts(file, &[], ""));
}

#[test]
fn c_may_call_a_function_without_its_header() {
    accepts(
        "boj/AC/compact.c",
        &[(
            "visit(1, 1);",
            "memset(rolls, 0, sizeof rolls); visit(abs(1), 1);",
        )],
        "",
    );
}

#[cfg(unix)]
#[test]
fn cpp20_passes_on_boj_with_a_note_and_has_the_whole_library() {
    let uses = "rolls[1] = 0; assert(set<int>{1}.contains(__gcd(2, 3))); span<int> all(jump); \
        ifstream none; complex<double> z; forward_list<int> list; valarray<int> values; \
        static_assert(ranges::range<vector<int>>);";
    accepts(
        "boj/AC/compact.cpp",
        &[("rolls[1] = 0;", uses)],
        "needs C++20",
    );
}

#[cfg(unix)]
#[test]
fn cpp23_passes_on_leetcode() {
    accepts(
        "leetcode/AC/compact.cpp",
        &[("rolls[1] = 0;", "rolls[1] = string(\"a\").contains('b');")],
        "",
    );
}

#[test]
fn the_users_flags_win_over_ours() {
    let scratch = Scratch::new();
    let check = "#if __cplusplus != 201402L || defined BOJ\n#error\n#endif\nint main";
    let file = scratch.write(
        "my.cpp",
        edited("boj/AC/compact.cpp", &[("int main", check)]),
    );
    if can_run(&file) {
        let compiler = std::env::var("CXX").unwrap_or("g++".into()) + " -std=gnu++14 -UBOJ";
        Report::from(ladders(&["test", "--json", &file]).env("CXX", compiler)).expect("AC");
    }
}

#[cfg(unix)]
#[test]
fn a_crash_inside_the_library_names_the_users_line() {
    if can_run("short-array.cpp") {
        let report = Report::of(
            "test",
            &[&crate::common::solution(
                "leetcode/RE/index-within-capacity.cpp",
            )],
        );
        assert_eq!(report.expect("RE").field("line"), "17");
    }
}

#[cfg(unix)]
#[test]
fn leetcode_refuses_only_what_its_clang_refuses() {
    let by_switch =
        "enum Side { LEFT }; int sign(Side side) { switch (side) { case LEFT: return 1; } }";
    for (above, inside, verdict) in [
        ("", "int spare[last]; spare[0] = 1;", "AC"),
        ("", "const int size = 9; int spare[size] = {0};", "AC"),
        ("", "int spare[2][last] = {};", "CE"),
        ("int main() {}", "", "AC"),
        (
            "int one(int a) { while (true) if (a++) return 1; }",
            "one(1);",
            "AC",
        ),
        ("int one(int a) { if (a) return 1; }", "one(last);", "CE"),
        (by_switch, "sign(LEFT);", "AC"),
    ] {
        let class = format!("{above}\nclass Solution");
        let statement = format!("{inside} rolls[1] = 0;");
        let edits = [("class Solution", &*class), ("rolls[1] = 0;", &statement)];
        if let Some(report) = test("my.cpp", &edited("leetcode/AC/compact.cpp", &edits)) {
            report.expect(verdict);
        }
    }
}

#[cfg(unix)]
#[test]
fn cpp23_passes_on_boj_with_a_note() {
    let uses = "rolls[1] = string(\"a\").contains('b');";
    accepts(
        "boj/AC/compact.cpp",
        &[("rolls[1] = 0;", uses)],
        "needs C++23",
    );
}
