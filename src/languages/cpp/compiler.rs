//! What C and C++ share: GCC or Clang, the sanitizers, and their messages.

use crate::languages::language::{between, line_after, missing_library, says, Cause, Request};
use crate::languages::recipe::{Recipe, DEPENDENCY_LIST, EXECUTABLE};
use crate::languages::tool::Found;
use crate::process::CommandLine;

/// These also catch an index past size() that AddressSanitizer misses within capacity().
const CONTAINER_CHECKS: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-g1",
];
/// Older sanitizers crash at random in position-independent programs on newer kernels.
const FIXED_ADDRESSES: &[&str] = if cfg!(target_os = "linux") {
    &["-no-pie"]
} else {
    &[]
};
/// Elsewhere the stack's size is inherited.
const STACK: &[&str] = if cfg!(windows) {
    &["-Wl,--stack,536870912"]
} else {
    &[]
};

pub const OUT_OF_MEMORY: &[&str] = &["std::bad_alloc", "AddressSanitizer: out of memory"];

pub fn is_clang(compiler: &Found) -> bool {
    compiler.version.contains("clang version")
}

/// Makes a recipe from a build's own flags.
pub type Build<'a> = &'a dyn Fn(&[&str]) -> Recipe;

/// Compiles `root`, which is the solution's `file` or a driver that includes it.
pub fn recipe(
    compiler: &Found,
    request: &Request,
    file: &str,
    root: &str,
    flags: &[&str],
) -> Recipe {
    let outputs = [root, "-o", EXECUTABLE, "-lm", "-MD", "-MF", DEPENDENCY_LIST];
    let step = compiler.with_defaults(&[&outputs, STACK, flags].concat());
    let include_paths = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].map(std::env::var_os);
    let version = format!("{}{include_paths:?}", compiler.version);
    // Naming the lines of a crash is slow, so only the checked build does it.
    let run = CommandLine::new(EXECUTABLE)
        .set(
            "ASAN_OPTIONS",
            "detect_leaks=0:quarantine_size_mb=16:symbolize=0",
        )
        .set("UBSAN_OPTIONS", "symbolize=0");
    Recipe::new(file, &*request.source.text, &version, step, run)
}

fn naming_lines(mut recipe: Recipe) -> Option<Box<Recipe>> {
    let options =
        "detect_leaks=0:allow_addr2line=1:handle_abort=1:handle_sigill=1:handle_sigtrap=1";
    recipe.cold = CommandLine::new(EXECUTABLE)
        .set("ASAN_OPTIONS", options)
        .set("UBSAN_OPTIONS", "print_stacktrace=1");
    Some(Box::new(recipe))
}

/// BOJ's flags, less -Wall: warnings change no verdict, and would bury an error. Static libraries
/// are an optional package on some systems.
pub fn for_boj(build: Build) -> Vec<Recipe> {
    let defines = ["-DONLINE_JUDGE", "-DBOJ"];
    let checked = [
        &defines[..],
        &["-O0"],
        &SANITIZERS,
        FIXED_ADDRESSES,
        &CONTAINER_CHECKS,
    ]
    .concat();
    let linkings: &[&[&str]] = if cfg!(target_os = "macos") {
        &[&[]]
    } else {
        &[&["-static"], &[]]
    };
    let recipe = |linking: &&[&str]| Recipe {
        checked: naming_lines(build(&checked)),
        can_pass_by_luck: true,
        ..build(&[&defines[..], &["-O2"], linking].concat())
    };
    linkings.iter().map(recipe).collect()
}

/// With the judge's sanitizers, and without, as they are an optional package too.
pub fn for_leetcode(build: Build) -> [Recipe; 2] {
    let flags = [&["-O1"][..], &CONTAINER_CHECKS].concat();
    let sanitized = build(&[&flags, &SANITIZERS[..], FIXED_ADDRESSES].concat());
    let mut plain = build(&flags);
    let note =
        "the sanitizers do not work here, so LeetCode may catch a fault that this run misses";
    plain.notes.push(note.into());
    [
        Recipe {
            checked: naming_lines(sanitized.clone()),
            ..sanitized
        },
        plain,
    ]
}

pub fn read_error(stderr: &str) -> Option<&str> {
    let from = |mark: &str| stderr[stderr.rfind(mark)?..].lines().next();
    let sanitizer = || between(stderr, "ERROR: ", " on ").filter(|s| s.contains("Sanitizer"));
    line_after(stderr, "runtime error: ")
        .or_else(|| from("Assertion "))
        .or_else(|| line_after(stderr, "what():"))
        .or_else(|| from("terminate called"))
        .or_else(sanitizer)
}

pub fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    let source = request.source;
    if request.is_leetcode() {
        let header = between(text, "fatal error: '", "' file not found").or(between(
            text,
            "fatal error: ",
            ": No such file",
        ))?;
        return Some(Cause::NoVerdict(missing_library(header)));
    } else if says(
        text,
        &[
            "undefined reference to `main'",
            "undefined reference to `WinMain",
        ],
    ) {
        return Some(Cause::lacks_main());
    }
    // A failed open is silent here, so go by the code, unless it is switched off for the judge.
    let opens = source.has_any(&["freopen", "fopen", "ifstream"])
        && !source.has_any(&["# ifdef", "# ifndef", "# if"]);
    source.opened_file().filter(|_| opens).map(Cause::opens)
}
