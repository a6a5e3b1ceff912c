//! Real files run as they are: odd names, encodings, classes and ways of reading.

use crate::common::{
    self, can_run, entries, extension, ladders, solution_text, Counter, Report, Scratch,
};

const ODD_NAME: &str = "[골드5]\u{2005}뱀과 사다리 $(x)";

/// Runs `source` cold and warm in the C locale, and checks that nothing is written beside it.
fn run(extension: &str, source: impl AsRef<[u8]>) -> Option<Report> {
    let scratch = Scratch::new();
    let name = format!("{ODD_NAME}.{extension}");
    let file = scratch.write(&name, source);
    scratch.write("package.json", r#"{"type":"module"}"#);
    let mut command = ladders(&["stress", &file, "--json", "--seed", "1", "--count", "10"]);
    command
        .env("LC_ALL", "C")
        .env("FORCE_COLOR", "1")
        .current_dir(&scratch.0);
    if cfg!(windows) {
        // Wine counts waiting as CPU time, so a slow start would look like a timeout.
        command.args(["--time-limit", "30"]);
    }
    let report = can_run(&name).then(|| Report::from(&mut command));
    assert_eq!(entries(&scratch.0).len(), 2);
    report
}

/// A solution under `testdata/solutions`, with each `(old, new)` replaced.
fn edited(path: &str, edits: &[(&str, &str)]) -> Option<Report> {
    run(extension(path), common::edited(path, edits))
}

#[track_caller]
fn expect(report: Option<Report>, verdict: &str, notes: &[&str]) {
    if let Some(report) = report {
        notes
            .iter()
            .fold(report.expect(verdict), |report, note| report.says(note));
        assert!(!notes.is_empty() || report.stderr.is_empty(), "{report:?}");
    }
}

#[test]
fn any_language_takes_a_bom_crlf_and_cp949_comments() {
    let boj = [
        "compact.c",
        "compact.cpp",
        "compact.java",
        "compact.js",
        "compact.py",
        "sweeps.rs",
    ]
    .map(|f| format!("boj/AC/{f}"));
    let leetcode = ["cpp", "java", "js", "py", "rs"]
        .map(|extension| format!("leetcode/AC/compact.{extension}"));
    for path in boj.iter().chain(&leetcode) {
        let extension = extension(path).replace("cpp", "cc");
        let comment = if extension == "py" {
            &b"# "[..]
        } else {
            b"// "
        };
        let text = solution_text(path).trim_end().replace('\n', "\r\n");
        let source = [
            b"\xEF\xBB\xBF",
            comment,
            b"\xBB\xE7\xB4\xD9\xB8\xAE\r\n",
            text.as_bytes(),
        ];
        expect(run(&extension, source.concat()), "AC", &[]);
    }
    let declared = [
        b"# coding: cp949\n# \xBB\xE7\n",
        solution_text("boj/AC/compact.py").as_bytes(),
    ]
    .concat();
    expect(run("py", declared), "AC", &[]);
}

#[test]
fn boj_java_runs_under_any_class_name_and_package_with_a_note() {
    let edits = [
        ("import", "package 백준.gold;\nimport"),
        ("Main", "뱀과사다리"),
        ("public class", "class Node {}\npublic class"),
    ];
    expect(
        edited("boj/AC/compact.java", &edits),
        "AC",
        &["package line", "뱀과사다리; it must be Main"],
    );
}

#[test]
fn a_boj_solution_that_borrows_leetcodes_names_is_still_judged_for_boj() {
    let class = "class Solution:\n    def snakesAndLadders(self, jumps):\n        pass\nn, m";
    expect(edited("boj/AC/compact.py", &[("n, m", class)]), "AC", &[]);
    let block =
        "struct Solution;\nimpl Solution { fn snakes_and_ladders(_: u8, _: u8) {} }\nfn main";
    expect(edited("boj/AC/sweeps.rs", &[("fn main", block)]), "AC", &[]);
}

#[test]
fn node_reads_its_input_in_every_way() {
    for path in ["\"dev/stdin\"", "\"./dev/stdin\"", "0", "process.stdin.fd"] {
        expect(
            edited("boj/AC/compact.js", &[("\"/dev/stdin\"", path)]),
            "AC",
            &[],
        );
    }
}

#[test]
fn failures_outside_the_algorithm_are_named() {
    let opens = "import sys\nsys.stdin = open(\"input.txt\")\nfrom";
    expect(
        edited("boj/AC/compact.py", &[("from", opens)]),
        "RE",
        &["opens input.txt"],
    );
    expect(
        edited("boj/AC/compact.py", &[("input()", "raw_input()")]),
        "RE",
        &["Python 2"],
    );
    expect(edited("boj/CE/python-2.py", &[]), "CE", &["Python 2"]);
    let reopens = "int n, m, from, to;\n    freopen(\"input.txt\", \"r\", stdin);";
    expect(
        edited("boj/AC/compact.c", &[("int n, m, from, to;", reopens)]),
        "RE",
        &["opens input.txt"],
    );
}

/// A right C solution that first runs these statements.
fn starting_with(statements: &str) -> Option<Report> {
    let declaration = "int n, m, from, to;";
    let start = format!("int n = 0, m = 0, from, to;\n{statements}");
    edited("boj/AC/compact.c", &[(declaration, &start)])
}

#[test]
fn a_file_that_is_opened_in_silence_is_named_wherever_it_lies() {
    for name in ["../input.txt", "C:\\\\ps\\\\16928.in", "input"] {
        let reopens = format!("freopen(\"{name}\", \"r\", stdin);");
        expect(starting_with(&reopens), "RE", &["note: it opens"]);
    }
    let both = r#"freopen("out.txt", "w", stdout); freopen("in.txt", "r", stdin);"#;
    expect(
        starting_with(both),
        "RE",
        &["opens in.txt", "to the file out.txt"],
    );
}

#[test]
fn a_file_that_no_run_opens_is_not_named() {
    let path = "const path = process.platform === 'sunos' ? './input.txt' : 0;";
    let constant = format!("{path}\nrequire('fs').readFileSync(path);\nconsole.log(0);");
    expect(run("js", constant), "WA", &[]);
    for never_reached in [
        r#"freopen("in.txt", "r", stdin);"#,
        r#"freopen("out.txt", "w", stdout);"#,
        r#"freopen("../out.txt", "w", stdout);"#,
    ] {
        let silent = format!("if (n) {never_reached} else return 0;");
        expect(starting_with(&silent), "WA", &[]);
    }
}

#[test]
fn a_file_that_the_solution_can_do_without_is_not_named() {
    let tries = "import sys\ntry:\n    sys.stdin = open('input.txt')\n\
                 except OSError as error:\n    print(error, file=sys.stderr)\nfrom";
    let edits = [("print(", "print(1 + "), ("from", tries)];
    expect(edited("boj/AC/compact.py", &edits), "WA", &[]);
}

#[test]
fn a_wrong_answer_in_a_file_is_found_there_too() {
    let writes = "import sys\nsys.stdout = open('output.txt', 'w')\nprint(77)\n";
    expect(run("py", writes), "WA", &["to the file output.txt"]);
}

#[test]
fn an_optional_package_or_a_method_of_ones_own_gets_no_warning() {
    let tries = "try:\n    import icecream\nexcept ImportError:\n    pass\nfrom";
    expect(edited("boj/AC/compact.py", &[("from", tries)]), "AC", &[]);
    let own_method = "class Pile { findLast() {} }\nnew Pile().findLast();\n";
    let right = solution_text("boj/AC/compact.js");
    expect(run("js", format!("{right}\n{own_method}")), "AC", &[]);
}

#[test]
fn the_missing_file_is_named_and_not_the_first_in_the_source() {
    let opens = "LOG = 'log.txt'\nopen('../data/input.txt')\nfrom";
    expect(
        edited("boj/AC/compact.py", &[("from", opens)]),
        "RE",
        &["opens ../data/input.txt"],
    );
}

#[test]
fn leetcode_solutions_may_print_and_have_their_own_main() {
    let python = [
        (
            "class",
            "print('loading', end='')\nassert pow(2, 3, 5) == 3 and inf and heapq.heappush\nclass",
        ),
        (
            "        last =",
            "        print('x' * 2_000_000, end='')\n        last =",
        ),
        (
            "return -1\n",
            "return -1\nif __name__ == '__main__':\n    print(input())\n",
        ),
    ];
    expect(edited("leetcode/AC/compact.py", &python), "AC", &[]);
    let cpp = [
        (
            "class",
            "auto noise = (ios::sync_with_stdio(false), cout << 1, puts(\"2\"));\nclass",
        ),
        ("    }\n};\n", "    }\n};\nint main() { return 1; }\n"),
    ];
    expect(edited("leetcode/AC/compact.cpp", &cpp), "AC", &[]);
    let javascript = [
        ("var", "process.stdout.write('loading');\nconst"),
        (
            "  const last",
            "  console.log('x'.repeat(200000));\n  const last",
        ),
        (
            "return -1;\n};",
            "return -1;\n};\nmodule.exports = snakesAndLadders; // the end",
        ),
    ];
    expect(edited("leetcode/AC/compact.js", &javascript), "AC", &[]);
}

#[test]
fn leetcode_java_may_have_any_class_and_its_own_pair() {
    let own = "package p;\nclass Pair<A, B> extends AbstractMap.SimpleEntry<A, B> {\n\
        Pair(A a, B b) { super(a, b); } }\n\
        public class Snakes { public static void main(String[] a) {} static { System.out.print(1); }";
    let notes = ["package line", "Snakes; it must be Solution"];
    expect(
        edited("leetcode/AC/compact.java", &[("class Solution {", own)]),
        "AC",
        &notes,
    );
}

#[test]
fn leetcode_rust_may_declare_its_struct_and_tests() {
    let own = "#![allow(dead_code)]\nstruct Solution;\nfn main() {}\n#[cfg(test)]\nmod tests { use nothing; }\nimpl";
    expect(
        edited("leetcode/AC/compact.rs", &[("impl", own), ("pub fn", "fn")]),
        "AC",
        &[],
    );
    expect(
        edited(
            "leetcode/AC/compact.rs",
            &[("impl", "use super::Solution;\nimpl")],
        ),
        "AC",
        &[],
    );
}

#[test]
fn a_library_that_only_the_judge_has_is_no_verdict() {
    let uses = |code: &str| {
        edited(
            "leetcode/AC/compact.js",
            &[("  const last", &format!("{code};\nconst last"))],
        )
    };
    expect(uses("_.range(3)"), "null", &["lodash"]);
    expect(
        uses("new MinPriorityQueue()"),
        "null",
        &["datastructures-js"],
    );
    expect(
        uses("for (_ of [1]); class PriorityQueue {} new PriorityQueue()"),
        "AC",
        &[],
    );
    expect(
        edited(
            "leetcode/AC/compact.rs",
            &[("impl", "use itertools::Itertools;\nimpl")],
        ),
        "null",
        &["itertools"],
    );
}

#[test]
fn what_a_warm_runner_cannot_reproduce_runs_cold() {
    let raw_input = (
        "Reader(System.in)",
        "Reader(new FileInputStream(FileDescriptor.in))",
    );
    expect(
        edited("boj/AC/compact.java", &[raw_input]),
        "AC",
        &["running cold", "FileDescriptor"],
    );
    let on_exit = (
        "console.log(",
        "((answer) => process.on('exit', () => console.log(answer)))(",
    );
    expect(
        edited("boj/AC/compact.js", &[on_exit]),
        "AC",
        &["running cold", "process.on"],
    );
    // Python has no warm runner on Windows.
    let note: &[&str] = if cfg!(unix) { &["running cold"] } else { &[] };
    expect(
        edited("boj/AC/compact.py", &[("from", "import subprocess\nfrom")]),
        "AC",
        note,
    );
}

#[test]
fn python_ends_the_same_way_warm_as_cold() {
    let ending = |code: &str| edited("boj/AC/compact.py", &[("print(rolls[100])", code)]);
    expect(
        ending("out = open(1, 'w')\nout.write(str(rolls[100]))"),
        "AC",
        &[],
    );
    expect(
        ending("import atexit\natexit.register(print, rolls[100])\nquit()"),
        "AC",
        &[],
    );
    expect(
        ending("import threading\nthreading.Timer(0.01, print, [rolls[100]]).start()"),
        "AC",
        &[],
    );
    expect(
        ending("import os\nprint(rolls[100], flush=rolls[100] < 18)\nos._exit(0)"),
        "WA",
        &[],
    );
}

#[test]
fn a_warm_timeout_that_does_not_repeat_leaves_the_run_warm() {
    let counter = Counter::new();
    let pause = "import time\nif rolls[100] > 17 and count() == 1:\n    time.sleep(1000)\nprint(";
    let pause = counter.in_python() + pause;
    expect(
        edited("boj/AC/compact.py", &[("print(", &pause)]),
        "AC",
        &[],
    );
    assert!(!can_run("compact.py") || counter.count() > 1);
}

#[test]
fn leetcode_python_may_be_a_bare_function_take_defaults_or_import_leetgo() {
    let python = |edits: &[(&str, &str)]| edited("leetcode/AC/compact.py", edits);
    expect(python(&[("]]) ->", "]], start=1, *more) ->")]), "AC", &[]);
    expect(
        python(&[("class", "from leetgo_py import *\nclass")]),
        "AC",
        &[],
    );
    expect(
        python(&[("class Solution:", "if True:")]),
        "AC",
        &["class named Solution"],
    );
    let bare = [("class Solution:", "if True:"), ("self, ", "")];
    expect(python(&bare), "AC", &["class named Solution"]);
    expect(
        python(&[("range(square", "xrange(square")]),
        "null",
        &["Python 2"],
    );
    expect(
        python(&[("class", "import only_on_the_judge\nclass")]),
        "null",
        &["only_on_the_judge"],
    );
}

#[test]
fn kotlin_may_have_a_package_and_any_class() {
    let edits = [("class Solution", "package week.two\n\nclass `909 Snakes`")];
    expect(
        edited("leetcode/AC/compact.kt", &edits),
        "AC",
        &["package line", "class named Solution"],
    );
}

#[test]
fn leetcode_go_and_csharp_may_come_with_their_own_surroundings() {
    let go = "package leetcode\n\nimport \"math\"\n\nfunc main() { println(1) }\n\nfunc min";
    expect(
        edited("leetcode/AC/compact.go", &[("func min", go)]),
        "AC",
        &[],
    );
    let csharp = "using System;\nnamespace Problems.Graphs;\nclass P909";
    expect(
        edited(
            "leetcode/AC/compact.cs",
            &[("public class Solution", csharp)],
        ),
        "AC",
        &["named Solution"],
    );
}

#[test]
fn typescript_needs_no_declarations_for_node() {
    let imports = "import * as files from \"fs\";\nimport { EOL } from \"node:os\";\n\
        const unused: Buffer = Buffer.from(EOL + process.argv + files.existsSync(__dirname));\n";
    expect(
        run(
            "ts",
            imports.to_string() + &solution_text("boj/AC/compact.ts"),
        ),
        "AC",
        &[],
    );
    expect(
        edited("leetcode/AC/compact.ts", &[("function", "export function")]),
        "AC",
        &[],
    );
}
