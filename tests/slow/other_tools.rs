//! The user's tools are seldom the judge's. CI names real older ones in `GCC_13` and `PYTHON_3_9`.
#![cfg(unix)]

use crate::common::{
    cache, can_run, edited, ladders, path_of, solution, testdata, Report, Scratch, BINARY,
};
use assert_cmd::Command;
use std::env;
use std::path::PathBuf;

const MAY_DIFFER: &str = "the judge may differ";

fn file(name: &str) -> String {
    testdata("judging/tools")
        .join(name)
        .to_str()
        .unwrap()
        .into()
}

fn test(name: &str) -> Option<Report> {
    can_run(name).then(|| Report::of("test", &[&file(name)]))
}

/// Runs `test` with `variable` set to the tool that CI has named in `name_in_ci`.
fn test_with(variable: &str, name_in_ci: &str, file: &str) -> Option<Report> {
    let Some(tool) = env::var_os(name_in_ci) else {
        assert!(
            env::var_os("REQUIRES_OTHER_TOOLS").is_none(),
            "{name_in_ci} is not set"
        );
        return None;
    };
    Some(Report::from(
        ladders(&["test", "--json", file]).env(variable, tool),
    ))
}

fn test_edited(path: &str, edits: &[(&str, &str)]) -> Option<Report> {
    let scratch = Scratch::new();
    let file = scratch.write(path, edited(path, edits));
    can_run(path).then(|| Report::of("test", &[&file]))
}

#[test]
fn an_error_under_libcxx_names_both_tools() {
    for name in ["global-named-visit.cpp", "gnu-header.cpp"] {
        if let Some(report) = test_with("CXX", "CLANG_WITH_LIBCXX", &file(name)) {
            report
                .expect("CE")
                .says("(with libc++)")
                .says("GCC 11.1")
                .says(MAY_DIFFER);
        }
    }
}

#[test]
fn a_refusal_that_the_judge_may_not_share_gets_a_note() {
    let sized_array = path_of("judging/verdicts/boj-sized-array.cpp");
    if let Some(report) = test_with("CXX", "CLANG_WITH_LIBCXX", &sized_array) {
        report.expect("CE").says(MAY_DIFFER);
    }
    let underscore = path_of("judging/verdicts/leetcode-underscore.java");
    let report = can_run(&underscore).then(|| Report::of("test", &[&underscore]));
    if let Some(refused) = report.filter(|report| report.code != 0) {
        refused.expect("CE").says(MAY_DIFFER);
    }
}

#[test]
fn a_compiler_that_has_the_library_of_cpp23_is_given_that_standard() {
    let file = path_of("judging/verdicts/boj-cpp23.cpp");
    if let Some(report) = test_with("CXX", "GCC_13", &file) {
        report.expect("AC").says("needs C++23");
    }
}

#[test]
fn a_compiler_may_have_a_space_in_its_path_and_flags_after_it() {
    let scratch = Scratch::new();
    let compiler = scratch.script("my tools/c++", "exec g++ \"$@\"") + " -pipe";
    let file = solution("boj/AC/compact.cpp");
    if can_run(&file) {
        Report::from(ladders(&["test", "--json", &file]).env("CXX", compiler)).expect("AC");
    }
}

#[test]
fn gcc_13_takes_the_target_pragma() {
    if let Some(report) = test_with("CXX", "GCC_13", &file("target-pragma.cpp")) {
        assert_eq!(report.expect("AC").stderr, "");
    }
}

#[test]
fn an_old_python_is_named_only_where_no_case_passes() {
    let test = |file: &str| test_with("PYTHON", "PYTHON_3_9", file);
    if let Some(report) = test(&file("needs-python-3.10.py")) {
        report
            .expect("RE")
            .says("Python version 3.9")
            .says("3.14")
            .says(MAY_DIFFER);
    }
    for (path, verdict) in [
        ("boj/RE/exit-3-on-long-games.py", "RE"),
        ("boj/AC/compact.py", "AC"),
    ] {
        if let Some(report) = test(&solution(path)) {
            assert_eq!(report.expect(verdict).stderr, "");
        }
    }
}

#[test]
fn java_is_held_to_each_judges_version() {
    if !can_run("Main.java") {
        return;
    }
    let javac = Command::new("javac").arg("-version").output().unwrap();
    let version = String::from_utf8(javac.stdout).unwrap();
    let major: u32 = version
        .split([' ', '.', '\n'])
        .nth(1)
        .map_or(8, |major| major.parse().unwrap());
    let needs_21 = test("needs-java-21.java").unwrap();
    if major < 21 {
        needs_21.expect("CE").says("Java 21").says(MAY_DIFFER);
    } else {
        needs_21.expect("AC");
    }
    if major > 15 {
        test("boj-record.java")
            .unwrap()
            .expect("AC")
            .says("Java 15");
    }
}

#[test]
fn what_leetcode_supplies_is_supplied_or_is_no_verdict() {
    for name in ["bare-min.kt", "leetgo-header.cpp"] {
        if let Some(report) = test(name) {
            report.expect("AC");
        }
    }
    let has_uthash = PathBuf::from("/usr/include/uthash.h").exists();
    let lacking = [
        (
            test("uses-uthash.c").filter(|_| !has_uthash),
            "needs uthash",
        ),
        (test("for-pypy.py"), "PYTHON to pypy3"),
        (
            test_edited(
                "leetcode/AC/compact.go",
                &[(
                    "func min",
                    "var tree = treemap.NewWithIntComparator()\n\nfunc min",
                )],
            ),
            "needs treemap",
        ),
        (
            test_edited(
                "leetcode/AC/compact.go",
                &[(
                    "func min",
                    "import _ \"github.com/emirpasic/gods/maps\"\n\nfunc min",
                )],
            ),
            "needs github.com/emirpasic/gods/maps,",
        ),
        (
            test_edited(
                "leetcode/AC/compact.py",
                &[("class", "import Queue\nclass")],
            ),
            "Python 2",
        ),
        (
            test_edited(
                "leetcode/AC/compact.c",
                &[("int", "#include \"mine.h\"\nint")],
            ),
            "only the one file is built",
        ),
    ];
    for (report, words) in lacking {
        if let Some(report) = report {
            report.expect("null").says(words);
        }
    }
}

#[test]
fn the_users_own_mistake_is_still_a_compile_error() {
    let mistakes = [
        (
            "boj/AC/compact.cpp",
            "rolls[1] = 0;",
            "set<queue<int>> all; all.insert(3); sort(all.begin(), all.end());",
        ),
        (
            "leetcode/AC/compact.go",
            "func min",
            "var tree = treemap.size\n\nfunc min",
        ),
    ];
    for (path, old, new) in mistakes {
        if let Some(report) = test_edited(path, &[(old, new)]) {
            report.expect("CE");
        }
    }
}

#[test]
fn a_package_outside_pythons_library_gets_a_note_on_boj() {
    let optional =
        "try:\n    import os.path, resource, numpy as np\nexcept ImportError:\n    pass\nfrom";
    if let Some(report) = test_edited("boj/AC/compact.py", &[("from", optional)]) {
        report
            .expect("AC")
            .says("it imports numpy, which is not in");
    }
}

#[test]
fn running_out_of_a_small_stack_is_no_verdict() {
    let deep_c = "int deep(int n) { volatile char pad[1000] = {0}; return n ? deep(n - 1) + pad[n % 9] : 0; }\nint main(void) {\n    deep(40000);";
    let deep_js = "(function deep(n) { return n && deep(n - 1) + 1; })(300000);\nconst";
    for (path, old, new) in [
        ("boj/AC/compact.c", "int main(void) {", deep_c),
        ("boj/AC/compact.js", "const", deep_js),
    ] {
        let scratch = Scratch::new();
        let file = scratch.write(path, edited(path, &[(old, new)]));
        if can_run(path) {
            let mut limited = Command::new("sh");
            limited.args([
                "-c",
                "ulimit -s 8192 && exec \"$@\"",
                "sh",
                BINARY,
                "test",
                "--json",
                &file,
            ]);
            Report::from(limited.env("XDG_CACHE_HOME", cache()))
                .expect("null")
                .says("ran out of stack");
        }
    }
}

#[test]
fn a_shim_that_works_only_in_the_users_folder_is_not_called_broken() {
    let tools = [
        ("gcc", "compact.c"),
        ("dotnet", "compact.cs"),
        ("go", "compact.go"),
        ("javac", "compact.java"),
        ("node", "compact.js"),
        ("python3", "compact.py"),
        ("rustc", "sweeps.rs"),
    ];
    for (tool, name) in tools.into_iter().filter(|(_, name)| can_run(name)) {
        let scratch = Scratch::new();
        let path = env::var("PATH").unwrap();
        scratch.write(".tool-versions", "");
        scratch.write("go.mod", "module mine\n\ngo 1.999\n");
        let script = format!("[ -e .tool-versions ] || exit 126\nPATH='{path}' exec {tool} \"$@\"");
        scratch.script(&format!("manager/{tool}"), &script);
        let mut command = ladders(&["test", "--json", &solution(&format!("boj/AC/{name}"))]);
        command
            .current_dir(&scratch.0)
            .env("XDG_CACHE_HOME", &scratch.0);
        command.env("PATH", format!("{}:{path}", scratch.path("manager")));
        // With the shim first, a later tool on the PATH must not be what saves the run.
        command.env(crate::common::variable_for(name), tool);
        Report::from(&mut command).expect("AC");
    }
}

#[test]
fn a_file_that_could_be_for_either_problem_is_tried_as_both() {
    let class = "class Solution { int snakesAndLadders(int[][] pairs) { return pairs[0][99]; } }\npublic class";
    let scratch = Scratch::new();
    let file = scratch.write(
        "Main.java",
        edited("boj/AC/compact.java", &[("public class", class)]),
    );
    if can_run(&file) {
        let report = Report::of("test", &[&file]);
        assert_eq!(
            report
                .expect("AC")
                .says("add --problem leetcode")
                .field("problem"),
            "boj"
        );
        let chosen = Report::of("test", &[&file, "--problem", "leetcode"]);
        assert!(!chosen.expect("RE").stderr.contains("--problem"));
    }
}
