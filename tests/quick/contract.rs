//! What has been released, and must keep working: commands, flags, exit codes, JSON and exports.

use crate::common::{can_run, ladders, solution_text, stdout, testdata, Report, Scratch, BINARY};
use std::fs;

const FAMILIES: &str = "uniform snake-routes routes forced-jumps trap-ladders runs short-jumps near-start \
    near-goal long-games snake-loops key-squares records unreachable walls chains cycles self-jumps corners \
    mazes wide-frontiers";

#[test]
fn every_command_takes_its_flags_and_gives_its_exit_codes() {
    let scratch = Scratch::new();
    scratch.write("legal.in", "1 1\n13 99\n7 2\n");
    scratch.write("illegal.txt", "1 1\n13 99\n7 1\n");
    scratch.write("broken.txt", "1 1\n13 99\n7\n");
    let judging = "--problem boj --time-limit 9 --memory-limit 999 --json";
    let stressing = format!("--seed 1 --count 2 --jobs 1 --cold --save saved --cases . {judging}");
    for (line, code) in [
        ("--help", 0),
        ("-h", 0),
        ("help gen", 0),
        ("--version", 0),
        ("-V", 0),
        ("legal.in", 0),
        ("illegal.txt", 0),
        ("broken.txt", 2),
        ("validate legal.in", 0),
        ("validate illegal.txt", 1),
        ("validate broken.txt", 2),
        ("explain legal.in", 0),
        ("explain legal.in --svg", 0),
        ("explain legal.in --json", 0),
        ("bundle boj", 0),
        ("bundle leetcode", 0),
        ("gen boj --seed 1 --count 2 --family uniform --out made", 0),
        (&format!("test --cases made {judging} -- RIGHT"), 0),
        (
            &format!("test --cases made {judging} -- RIGHT --version"),
            1,
        ),
        (&format!("stress {stressing} -- RIGHT"), 0),
        (&format!("run legal.in {judging} -- RIGHT"), 0),
        (&format!("run legal.in {judging} -- RIGHT --version"), 1),
        ("test missing.py", 2),
        (
            "fix missing.py --budget 1 --patch --seed 1 --jobs 1 --cases made",
            2,
        ),
        (&format!("fix {judging} -- RIGHT"), 2),
        ("stress missing.py", 2),
        ("run missing.py legal.in", 2),
    ] {
        let words: Vec<&str> = line
            .split(' ')
            .map(|word| if word == "RIGHT" { BINARY } else { word })
            .collect();
        let output = ladders(&words).current_dir(&scratch.0).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{line}: {output:?}");
    }
    for family in FAMILIES.split(' ') {
        ladders(&["gen", "leetcode", "--family", family])
            .assert()
            .success();
    }
}

#[test]
fn the_json_keeps_its_fields() {
    let scratch = Scratch::new();
    let cases = scratch.write("1.in", "1 1\n13 99\n7 2\n");
    let version = stdout(&mut ladders(&["--version"])).replace('\n', "\\n");
    let expected = [
        r#"{"problem":"boj","verdict":"WA","cases":1,"failure":{"input":"1 1\n13 99\n7 2\n","#,
        &format!(r#""expected":4,"output":"{version}","mistake":null,"mistakes":[],"#),
        r#""twin":null,"before":[],"line":null},"file":null,"notes":[]}"#,
        "\n",
    ];
    let wrong = Report::of("test", &["--cases", &cases, "--", BINARY, "--version"]);
    assert_eq!(wrong.json, expected.concat());
    let passed = Report::of("stress", &["--seed", "7", "--count", "0", "--", BINARY]);
    assert_eq!(
        [passed.expect("AC").field("seed"), passed.field("failure")],
        ["7", "null"]
    );
    let crashed = Report::of("test", &["--cases", &cases, "--", BINARY, "--nonsense"]);
    assert!(crashed.expect("RE").field("message").starts_with("error"));
    let stopped = Report::of("test", &["missing.py"]);
    assert!(stopped
        .expect("null")
        .field("error")
        .starts_with("cannot read"));
    assert_eq!(
        [stopped.field("problem"), stopped.field("file")],
        ["null", "missing.py"]
    );
    assert_eq!(
        stdout(ladders(&["explain", "--json"]).write_stdin("[[-1,-1],[-1,4]]")),
        "{\"rolls\":1,\"route\":[{\"from\":1,\"die\":3,\"landed\":4,\"to\":4}]}\n"
    );
}

#[test]
fn a_repair_keeps_its_fields() {
    let scratch = Scratch::new();
    let right = solution_text("boj/AC/compact.py");
    scratch.write("my.py", right.replace("popleft()", "pop()"));
    if !can_run("my.py") {
        return;
    }
    let mut fix = ladders(&["fix", "my.py", "--json", "--budget", "250"]);
    let repair = Report::from(fix.current_dir(&scratch.0))
        .expect("WA")
        .inside("repair");
    assert!(
        repair.json.starts_with(r#"{"line":8,"source":"#),
        "{repair:?}"
    );
    assert_eq!(repair.field("source"), right);
    assert!(repair
        .field("diff")
        .starts_with("--- a/my.py\n+++ b/my.py\n@@ -5,7 +5,7 @@\n"));
}

#[test]
fn the_library_keeps_its_exports_and_has_no_others() {
    fn is_a_plain_value<T: Clone + std::fmt::Debug + Eq + Send + Sync>(_: &T) {}
    let boards: Result<Vec<ladders::Board>, ladders::ParseError> = ladders::parse(b"1 1 13 99 7 2");
    is_a_plain_value(&boards);
    let board = &boards.unwrap()[0];
    assert_eq!(
        (board.last(), ladders::fewest_rolls(board)),
        (100_usize, Some(4_u32))
    );
    let error = ladders::parse(b"\n1 1 13").unwrap_err();
    assert_eq!(error.line(), 2_usize);
    let _: (Box<dyn std::error::Error>, fn() -> std::process::ExitCode) =
        (error.into(), ladders::run);
    let lib = fs::read_to_string(testdata("../src/lib.rs")).unwrap();
    let exports = lib.lines().filter(|line| line.starts_with("pub "));
    let names: Vec<&str> = exports
        .map(|line| line.rsplit("::").next().unwrap())
        .collect();
    assert_eq!(
        names,
        ["run;", "{parse, ParseError};", "Board;", "fewest_rolls;"]
    );
}
