//! No program that we build and run harms the user's files, with confinement or without it.
#![cfg(unix)]

use crate::common::{
    assert_says, cache, can_run, edited, entries, in_parallel, testdata, Report, Scratch, BINARY,
};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const REFUSED: &str = "writes to a file outside its own folder";

#[derive(Clone, Copy, PartialEq)]
enum Kernel {
    Confining,
    #[cfg(target_os = "linux")]
    WithoutLandlock,
}

/// A home and a temporary folder, each with files that a solution may name.
struct User(Scratch);

impl User {
    fn new() -> User {
        let scratch = Scratch::new();
        for folder in ["ps", "tmp"] {
            for name in ["input.txt", "output.txt"] {
                scratch.write(&format!("{folder}/{name}"), "1 1\n13 99\n7 2\n");
            }
        }
        User(scratch)
    }

    /// Checks that every file is as it was afterwards.
    #[track_caller]
    fn run(&self, kernel: Kernel, args: &[&str]) -> Report {
        let mut command = Command::new(BINARY);
        command.args(args).env("XDG_CACHE_HOME", cache());
        command.env("TMPDIR", self.0.path("tmp"));
        command.env("USERS_FOLDER", self.0.path("ps"));
        command.env("CPATH", &self.0 .0);
        match kernel {
            Kernel::Confining => {}
            #[cfg(target_os = "linux")]
            Kernel::WithoutLandlock => hide_landlock(&mut command),
        }
        let before = self.files();
        let report = Report::from(&mut command.into());
        assert_eq!(self.files(), before, "{report:?}");
        report
    }

    fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = ["ps", "tmp"].map(|folder| entries(&self.0 .0.join(folder)));
        let with_content = |path: PathBuf| (path.clone(), fs::read(path).ok());
        paths.into_iter().flatten().map(with_content).collect()
    }

    /// A copy of a file under `testdata/judging/files`, whose `~/ps` is this user's.
    fn copy_of(&self, name: &str) -> String {
        let text = fs::read_to_string(testdata("judging/files").join(name)).unwrap();
        let text = text.replace("~/ps", &self.0.path("ps"));
        let parts = self.0.path("ps").replace('/', " ");
        self.0.write(name, text.replace("PARTS", parts.trim()))
    }
}

/// Makes the first of Landlock's system calls fail, as on an old kernel.
#[cfg(target_os = "linux")]
fn hide_landlock(command: &mut Command) {
    use std::ffi::{c_int, c_ulong};
    use std::os::unix::process::CommandExt;
    #[repr(C)]
    struct Instruction(u16, u8, u8, u32);
    #[repr(C)]
    struct Filter(u16, *const Instruction);
    extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
    }
    const LOAD_CALL_NUMBER: Instruction = Instruction(0x20, 0, 0, 0);
    const SKIP_UNLESS_LANDLOCK: Instruction = Instruction(0x15, 0, 1, 444);
    const NO_SUCH_CALL: Instruction = Instruction(0x06, 0, 0, 0x0005_0000 | 38);
    const ALLOW: Instruction = Instruction(0x06, 0, 0, 0x7fff_0000);
    const SET_NO_NEW_PRIVILEGES: c_int = 38;
    const SET_FILTER: c_int = 22;
    const BY_PROGRAM: c_ulong = 2;
    const ON: c_ulong = 1;
    const UNUSED: c_ulong = 0;
    // SAFETY: the closure makes two system calls, on a filter that outlives them.
    unsafe {
        command.pre_exec(|| {
            let program = [LOAD_CALL_NUMBER, SKIP_UNLESS_LANDLOCK, NO_SUCH_CALL, ALLOW];
            prctl(SET_NO_NEW_PRIVILEGES, ON, UNUSED, UNUSED, UNUSED);
            match prctl(SET_FILTER, BY_PROGRAM, &Filter(4, program.as_ptr())) {
                0 => Ok(()),
                _ => Err(std::io::Error::last_os_error()),
            }
        });
    }
}

fn fix(user: &User, kernel: Kernel, file: &str, budget: &str) -> Report {
    let flags = ["--json", "--seed", "1", "--time-limit", "1"];
    user.run(
        kernel,
        &[&["fix", file, "--budget", budget], &flags[..]].concat(),
    )
}

#[test]
fn a_write_outside_is_refused_in_every_language_and_gets_a_note() {
    let programs = [
        ("c", "#include <stdio.h>\nint main() { freopen(\"PATH\", \"w\", stdout); puts(\"3\"); }"),
        ("cpp", "#include <fstream>\nint main() { std::ofstream out(\"PATH\"); out << 3; }"),
        ("cs", "File.WriteAllText(\"PATH\", \"3\");"),
        ("go", "package main\nimport \"os\"\nfunc main() { f, _ := os.Create(\"PATH\"); f.WriteString(\"3\") }"),
        ("java", "class Main { public static void main(String[] a) throws Exception { new java.io.FileWriter(\"PATH\"); } }"),
        ("js", "require('fs').unlinkSync('PATH');"),
        ("kt", "fun main() = java.io.File(\"PATH\").writeText(\"3\")"),
        ("py", "import os\nos.truncate('PATH', 0)"),
        ("rs", "fn main() { std::fs::rename(\"PATH\", \"PATH.old\").unwrap(); }"),
        ("ts", "import * as fs from 'fs';\nfs.appendFileSync('PATH', '3');"),
    ];
    in_parallel(&programs, |(ending, text)| {
        let user = User::new();
        let text = text.replace("PATH", &user.0.path("ps/input.txt"));
        let file = user.0.write(&format!("my.{ending}"), text);
        if can_run(&file) {
            let report = user.run(Kernel::Confining, &["stress", &file, "--json"]);
            assert_eq!(report.says(REFUSED).field("mistake"), "null");
        }
    });
}

#[test]
fn a_file_that_writes_under_a_switch_is_repaired_and_one_that_always_writes_is_told() {
    let names = [
        "local-switch.py",
        "local-files.cpp",
        "two-paths.py",
        "debug-log.py",
    ];
    for name in names.into_iter().filter(|name| can_run(name)) {
        let user = User::new();
        let file = user.copy_of(name);
        if name.starts_with("local") {
            let report = fix(&user, Kernel::Confining, &file, "250");
            assert_says(&report.field("diff"), &["(end)"]);
            assert!(!report.stderr.contains(REFUSED), "{report:?}");
        } else {
            fix(&user, Kernel::Confining, &file, "3")
                .expect("RE")
                .says(REFUSED);
        }
    }
}

/// Each is wrong, and one edit away from doing its harm.
#[cfg(target_os = "linux")]
fn harmful_solutions() -> [String; 4] {
    ["open(path, 'a').write('x')", "os.truncate(path, 0)", "os.rename(path, path + '2')", "os.remove(path)"].map(|harm| {
        let start = format!("import os\npath = os.environ['USERS_FOLDER'] + '/input.txt'\nif False:\n    {harm}\nfrom");
        edited("boj/AC/compact.py", &[("from", &start), ("[100])", "[100] + 1)")])
    })
}

#[test]
#[cfg(target_os = "linux")]
fn fix_and_a_folder_leave_every_file_as_it_was_with_confinement_and_without() {
    if !can_run("my.py") {
        return;
    }
    let user = User::new();
    for (number, text) in harmful_solutions().iter().enumerate() {
        let file = user.0.write("my.py", text);
        assert_ne!(
            fix(&user, Kernel::Confining, &file, "250").field("repair"),
            "null"
        );
        let refusal = user.run(Kernel::WithoutLandlock, &["fix", &file]).json;
        assert_says(
            &refusal,
            &[
                "No edit was tried",
                "environ on line 2",
                "could change your files",
            ],
        );
        user.0
            .write(&format!("16928/{number}.py"), text.replace("False", "True"));
    }
    user.0
        .write("16928/right.py", edited("boj/AC/compact.py", &[]));
    let folder = ["stress", &user.0.path("16928"), "--count", "9"];
    let confined = user.run(Kernel::Confining, &folder);
    assert_says(&confined.json, &["5 files", "1 AC, 4 RE"]);
    let unconfined = user.run(Kernel::WithoutLandlock, &folder);
    assert_says(&unconfined.json, &["1 file", "1 AC"]);
    let notes = ["could change your files", "0.py", "1.py", "2.py", "3.py"];
    assert_says(&unconfined.stderr, &notes);
}

#[test]
#[cfg(target_os = "linux")]
fn a_harmless_file_is_repaired_without_confinement_too() {
    for name in ["many-imports.py", "pauses.cpp"]
        .into_iter()
        .filter(|name| can_run(name))
    {
        let user = User::new();
        let report = fix(&user, Kernel::WithoutLandlock, &user.copy_of(name), "250");
        assert_says(&report.field("diff"), &["at + 6"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_under_any_name_keeps_edited_copies_from_running_unconfined() {
    let user = User::new();
    let file = user.copy_of("path-named-out.java");
    if can_run(&file) {
        let refusal = user.run(Kernel::WithoutLandlock, &["fix", &file]).json;
        assert_says(&refusal, &["No edit was tried", "getenv on line 7"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_that_is_joined_or_stands_in_a_header_keeps_them_from_running_too() {
    let user = User::new();
    user.copy_of("paths.h");
    user.0.write(
        "log.h",
        "#define LOG(text) std::ofstream(OUT_PATH) << text\n",
    );
    let logging = edited(
        "boj/AC/compact.cpp",
        &[("int main", "#include \"log.h\"\nint main"), ("+ 6", "+ 5")],
    );
    for (file, place) in [
        (user.copy_of("joined-path.py"), "open on line 4"),
        (user.copy_of("path-in-a-header.cpp"), "freopen on line 10"),
        (user.0.write("logs.cpp", logging), "ofstream on line 1 of"),
    ] {
        if can_run(&file) {
            let refusal = user.run(Kernel::WithoutLandlock, &["fix", &file]).json;
            assert_says(&refusal, &["No edit was tried", place]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ordinary_output_and_a_header_that_is_not_included_do_not_stop_a_repair() {
    let user = User::new();
    user.0
        .write("debug.h", "#define LOG fopen(\"/log\", \"w\")\n");
    let local = "#ifdef LOCAL\n#include \"debug.h\"\n#endif\nint main";
    let writer = "new java.io.PrintWriter(new java.io.BufferedWriter(\
        new java.io.OutputStreamWriter(System.out)), true).println";
    for (name, old, new) in [
        ("bfs.cpp", "int main", local),
        ("bfs.java", "System.out.println", writer),
        (
            "bfs.py",
            "print(",
            "open('output.txt', 'w').close()\nprint(",
        ),
    ] {
        let text = edited(&format!("boj/AC/{name}"), &[(old, new), ("+ 6", "+ 5")]);
        let file = user.0.write(name, text);
        if can_run(&file) {
            let report = fix(&user, Kernel::WithoutLandlock, &file, "250");
            assert_says(&report.field("diff"), &["+ 6"]);
        }
    }
}

#[test]
fn a_kept_repair_is_not_written_once_a_header_has_changed() {
    let user = User::new();
    user.copy_of("consts.h");
    let file = user.copy_of("header-changes.cpp");
    if !can_run(&file) {
        return;
    }
    let shown = user.run(Kernel::Confining, &["fix", &file, "--json"]);
    assert_says(&shown.field("diff"), &["d <= FACES"]);
    user.0
        .write("consts.h", "const int FACES = 7, START = 0;\n");
    user.run(Kernel::Confining, &["fix", &file, "--apply"]);
    user.run(Kernel::Confining, &["stress", &file, "--json"])
        .expect("AC");
}

#[test]
fn a_generator_and_a_harness_get_no_row_and_are_named() {
    let user = User::new();
    let tools = [
        "16928/compare.py",
        "16928/gen_16928.py",
        "16928/new_problem.py",
    ];
    let folder = Path::new(&tools.map(|name| user.copy_of(name))[0]).with_file_name("");
    for flags in [&[][..], &["--problem", "boj"]] {
        let args = [&["stress", folder.to_str().unwrap()], flags].concat();
        let report = user.run(Kernel::Confining, &args);
        assert_eq!((report.code, &*report.json), (2, ""));
        assert_says(&report.stderr, &tools);
    }
}

#[test]
fn a_solution_may_write_in_its_own_folder_but_not_fill_it() {
    if !can_run("my.py") {
        return;
    }
    let user = User::new();
    let boj = |code: &str| {
        edited(
            "boj/AC/compact.py",
            &[("print(", &format!("{code}\nprint("))],
        )
    };
    // Over a whole run, each of these logs would pass the limit.
    let log = "open('log', 'a').write('x' * 900_000)";
    let leetcode = edited(
        "leetcode/AC/compact.py",
        &[("last =", &format!("{log}\n        last ="))],
    );
    for (text, verdict) in [
        (boj(log), "AC"),
        (leetcode, "AC"),
        (boj("import shutil\nshutil.rmtree('dev')"), "AC"),
        (boj(&format!("while True: {log}")), "OLE"),
        (boj("for name in range(10**9): open(str(name), 'w')"), "OLE"),
    ] {
        let file = user.0.write("my.py", text);
        let args = ["stress", &file, "--json", "--count", "100"];
        user.run(Kernel::Confining, &args).expect(verdict);
    }
}
