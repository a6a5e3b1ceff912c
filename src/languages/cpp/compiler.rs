//! What C and C++ share: GCC or Clang, and the sanitizers.

use super::identity;
use super::warnings::without_warnings;
use crate::languages::batch::Checks;
use crate::languages::cause::Advice;
use crate::languages::recipe::{Recipe, DEPENDENCY_LIST, EXECUTABLE};
use crate::languages::request::Request;
use crate::languages::tool::Found;
use crate::process::CommandLine;
use crate::source::own_bytes;
use std::env;

const TMPFILE: &str = "tmpfile.c";
const BOJ_DEFINES: &[&str] = &["-DONLINE_JUDGE", "-DBOJ"];
/// These also catch an index past size() that AddressSanitizer misses within capacity().
const CONTAINER_CHECKS: &[&str] = &[
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const SANITIZERS: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-g1",
];
/// These checks take most of the time that a batch compiles. Verifying still makes them.
const WITHOUT_RARE_CHECKS: &[&str] = &[
    "-fno-sanitize=null,alignment,vptr",
    "-fno-sanitize-address-use-after-scope",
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

/// Makes a recipe from a build's own flags.
pub type Build<'a> = &'a dyn Fn(&[&str]) -> Recipe;

/// Saves `text` as `file`, and compiles `root`, which is that file or a driver that includes it.
pub fn recipe(compiler: &Found, file: &str, text: &str, root: &str, flags: &[&str]) -> Recipe {
    let outputs = [
        root,
        "-o",
        EXECUTABLE,
        "-lm",
        "-MMD",
        "-MF",
        DEPENDENCY_LIST,
    ];
    let needs_own_tmpfile = cfg!(target_os = "linux") && text.contains("tmpfile");
    let more_sources: &[&str] = if needs_own_tmpfile { &[TMPFILE] } else { &[] };
    let step = compiler.with_defaults(&[more_sources, &outputs, STACK, flags].concat());
    let step = with_users_include_paths(step, file);
    // Naming the lines of a crash is slow, so only the checked build does it.
    let run = CommandLine::new(EXECUTABLE)
        .set(
            "ASAN_OPTIONS",
            "detect_leaks=0:quarantine_size_mb=16:symbolize=0",
        )
        .set("UBSAN_OPTIONS", "symbolize=0");
    let mut recipe = Recipe::new(file, own_bytes(text), &compiler.version, step, run);
    recipe.real_errors = without_warnings;
    if needs_own_tmpfile {
        recipe.add(TMPFILE, include_str!("tmpfile.c"));
    }
    recipe
}

/// The compiler takes a header under a language's own variable for the system's, and would leave it
/// out of the list of dependencies. So those folders join `CPATH`.
fn with_users_include_paths(step: CommandLine, file: &str) -> CommandLine {
    let of_the_language = if file.ends_with(".c") {
        "C_INCLUDE_PATH"
    } else {
        "CPLUS_INCLUDE_PATH"
    };
    let lists = ["CPATH", of_the_language].map(env::var_os);
    let folders = lists.iter().flatten().flat_map(env::split_paths);
    match env::join_paths(folders) {
        Ok(joined) if !joined.is_empty() => step.set("CPATH", joined).unset(&[of_the_language]),
        _ => step,
    }
}

/// The flag that fills variables with a pattern, if that is asked for and the compiler has it.
pub fn filling(compiler: &Found, request: &Request) -> &'static [&'static str] {
    let first_to_have_it = if identity::is_clang(compiler) { 11 } else { 12 };
    let has_it = identity::of_c(compiler).is_some_and(|own| own.version.major >= first_to_have_it);
    if request.fills_variables && has_it {
        &["-ftrivial-auto-var-init=pattern"]
    } else {
        &[]
    }
}

/// An empty program, saved as `file`, that shows whether the compiler supports these flags.
pub fn flag_test(compiler: &Found, file: &str, flags: &[&str]) -> Box<Recipe> {
    Box::new(recipe(
        compiler,
        file,
        "int main(void) { return 0; }\n",
        file,
        flags,
    ))
}

fn naming_lines(mut recipe: Recipe) -> Box<Recipe> {
    let options =
        "detect_leaks=0:allow_addr2line=1:handle_abort=1:handle_sigill=1:handle_sigtrap=1";
    recipe.cold = CommandLine::new(EXECUTABLE)
        .set("ASAN_OPTIONS", options)
        .set("UBSAN_OPTIONS", "print_stacktrace=1");
    Box::new(recipe)
}

/// BOJ's flags, less -Wall: warnings change no verdict, and would bury an error. Static libraries
/// are an optional package on some systems, and macOS has none.
pub fn for_boj(build: Build) -> Vec<Recipe> {
    let checks = [
        BOJ_DEFINES,
        &["-O0"],
        SANITIZERS,
        FIXED_ADDRESSES,
        CONTAINER_CHECKS,
    ]
    .concat();
    let optimised = |linking: &[&str]| Recipe {
        checked: Some(naming_lines(build(&checks))),
        can_pass_by_luck: true,
        ..build(&[BOJ_DEFINES, &["-O2"], linking].concat())
    };
    if cfg!(target_os = "macos") {
        return vec![optimised(&[])];
    }
    vec![optimised(&["-static"]), optimised(&[])]
}

/// With the judge's sanitizers, and without, as they are an optional package too.
pub fn for_leetcode(build: Build) -> Vec<Recipe> {
    let flags = [&["-O1"], CONTAINER_CHECKS].concat();
    let mut sanitized = build(&[&flags, SANITIZERS, FIXED_ADDRESSES].concat());
    sanitized.checked = Some(naming_lines(sanitized.clone()));
    let mut plain = build(&flags);
    plain.advice.push(Advice::RunsWithoutSanitizers);
    vec![sanitized, plain]
}

/// Unoptimised, since compiling is nearly all the cost of a batch.
pub fn for_batch(compiler: &Found, request: &Request, checks: Checks) -> Vec<&'static str> {
    let mut flags = vec!["-O0", "-pipe"];
    // Every error is wanted, but only for its place.
    flags.extend(if identity::is_clang(compiler) {
        ["-ferror-limit=0", "-fno-caret-diagnostics"]
    } else {
        ["-fmax-errors=0", "-fno-diagnostics-show-caret"]
    });
    if !request.is_leetcode() {
        flags.extend(BOJ_DEFINES);
    }
    if checks == Checks::On {
        flags.extend(
            [
                SANITIZERS,
                WITHOUT_RARE_CHECKS,
                FIXED_ADDRESSES,
                CONTAINER_CHECKS,
            ]
            .concat(),
        );
    }
    flags
}
