//! `ladders stress` against the shell loop that people write.

use crate::common::{entries, stdout, testdata, Scratch, BINARY};
use crate::{medians, seconds};
use std::path::Path;
use std::process::Command;

const LOOP_CASES: usize = 100;

/// A right solution, a wrong one, and how many cases to time.
const ROWS: [(&str, &str, &str, usize); 11] = [
    ("boj", "compact.c", "optional-ladders.c", 3000),
    ("boj", "compact.cpp", "optional-jumps.cpp", 3000),
    ("boj", "sweeps.rs", "two-sweeps.rs", 3000),
    ("boj", "compact.py", "one-pass-dp.py", 2000),
    ("boj", "compact.java", "avoids-snakes.java", 4000),
    ("boj", "compact.js", "stays-when-seen.js", 2000),
    ("leetcode", "compact.cpp", "chains-jumps.cpp", 10000),
    ("leetcode", "compact.rs", "mirrored-rows.rs", 20000),
    ("leetcode", "compact.py", "marks-jump-start.py", 5000),
    ("leetcode", "compact.java", "byte-counter.java", 5000),
    ("leetcode", "compact.js", "unflipped-rows.js", 5000),
];

const SHELL_LOOP: &str = r#"
    for seed in $(seq "$CASES"); do
        ./generator "$seed" "$PROBLEM" > in
        ./reference $PREFIX < in > expected
        "$@" < in > output
        diff output expected || exit 1
    done"#;

pub fn run(scratch: &Scratch) {
    println!("| Solution | Loop, cases/s | Ours, cases/s | Ratio | 2 jobs over 1 | Counterexample, in loop cases |");
    println!("|---|---|---|---|---|---|");
    for (problem, right, wrong, cases) in ROWS {
        let cache = Scratch::new();
        let stress = |file: &str, cases: usize, jobs: &str, code: i32| {
            let mut command = Command::new(BINARY);
            command
                .arg("stress")
                .arg(testdata(&format!("solutions/{problem}/{file}")));
            command.args(["--seed", "1", "--count", &cases.to_string(), "--jobs", jobs]);
            seconds(
                command
                    .env("XDG_CACHE_HOME", &cache.0)
                    .env_remove("LD_LIBRARY_PATH"),
                code,
            )
        };
        let right = format!("AC/{right}");
        let wrong = format!("WA/{wrong}");
        stress(&right, 0, "1", 0);
        let builds = entries(&cache.0.join("ladders"));
        let build = builds
            .iter()
            .find(|folder| folder.join("ladders-build").exists())
            .unwrap();
        let mut shell = shell_loop(scratch, problem, &right, build);
        stress(&wrong, 1000, "1", 1);
        let [looped, start_one, one, start_two, two, caught] = medians(5, |side| match side {
            0 => seconds(&mut shell, 0),
            1 => stress(&right, 0, "1", 0),
            2 => stress(&right, cases, "1", 0),
            3 => stress(&right, 0, "2", 0),
            4 => stress(&right, cases, "2", 0),
            _ => stress(&wrong, 1000, "1", 1),
        });
        let theirs = LOOP_CASES as f64 / looped;
        let ours = cases as f64 / (one - start_one);
        let ratio = ours / theirs;
        let scaling = (one - start_one) / (two - start_two);
        let wait = caught * theirs;
        let name = format!("{problem} .{}", right.rsplit('.').next().unwrap());
        println!("| {name} | {theirs:.0} | {ours:.0} | {ratio:.1} | {scaling:.1} | {wait:.0} |");
    }
}

/// The loop gets the real interpreter, not a shim, and for LeetCode our driver without sanitizers.
fn shell_loop(scratch: &Scratch, problem: &str, file: &str, build: &Path) -> Command {
    let inside = |name: &str| build.join(name).to_str().unwrap().to_string();
    let real = |name: &str, args: [&str; 2]| {
        stdout(assert_cmd::Command::new(name).args(args))
            .trim()
            .to_string()
    };
    let is_boj = problem == "boj";
    let script = |extension: &str| {
        let driver = (!is_boj).then(|| inside(&format!("driver.{extension}")));
        driver
            .into_iter()
            .chain([inside(&format!("solution.{extension}"))])
            .collect()
    };
    let compiled = |compiler: &str, flag: &str, source: &str| {
        seconds(
            Command::new(compiler).args([flag, &inside(source), "-o", &scratch.path("solution")]),
            0,
        );
        ("./solution".to_string(), Vec::new())
    };
    let (program, args): (String, Vec<String>) = match file.rsplit('.').next().unwrap() {
        "c" => compiled("gcc", "-O2", "solution.c"),
        "cpp" => compiled(
            "g++",
            "-O2",
            if is_boj { "solution.cpp" } else { "driver.cpp" },
        ),
        "rs" => (inside("main"), Vec::new()),
        "py" => (
            real("python3", ["-c", "import sys; print(sys.executable)"]),
            script("py"),
        ),
        "js" => (real("node", ["-p", "process.execPath"]), script("cjs")),
        _ => {
            let classes: &[&str] = if is_boj {
                &["Main"]
            } else {
                &["LaddersDriver", "Solution"]
            };
            (
                "java".into(),
                ["-cp", &inside("")]
                    .iter()
                    .chain(classes)
                    .map(|word| word.to_string())
                    .collect(),
            )
        }
    };
    let mut shell = Command::new("bash");
    shell
        .args(["-c", SHELL_LOOP, "loop", &program])
        .args(args)
        .current_dir(&scratch.0);
    shell
        .env("CASES", LOOP_CASES.to_string())
        .env("PROBLEM", problem)
        .env_remove("LD_LIBRARY_PATH");
    shell.env("PREFIX", if is_boj { "" } else { "\x01ladders=" });
    shell
}
