//! Rust.

use super::language::{between, missing_library, says, Cause, Language, Request, BASE_LIMITS};
use super::recipe::{Recipe, DEPENDENCY_LIST, EXECUTABLE};
use super::tool::Tool;
use crate::process::CommandLine;
use crate::support::error::Result;

const RUSTC: Tool = Tool {
    variable: "RUSTC",
    names: &["rustc"],
    to_install: "Rust",
    probe: &["-vV"],
    version_on_disk: |_| None,
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    line_comment: "//",
    limits: BASE_LIMITS,
    is_for_leetcode: |source| {
        source.has_function_of_one("snakes_and_ladders")
            && (source.has("impl Solution") || !source.has("fn main"))
    },
    recipes,
    other_dialect: other_edition,
    trivial: [
        "fn main() { println!(\"1\"); }\n",
        "impl Solution { fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { 1 } }\n",
    ],
    // The message follows the line that names the place.
    read_error: |stderr| stderr.rsplit_once("panicked at ")?.1.lines().nth(1),
    out_of_memory: &["memory allocation of "],
    outside_cause,
};

/// Appended, so that line numbers stay and a private method is in reach. The glob import gives
/// way to a `Solution` that the file declares or imports itself.
const ADAPTER: &str = "
use crate::*;
pub(crate) fn ladders_answer(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }
";

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let rustc = RUSTC.find()?;
    let edition = if request.dialect.is_empty() {
        "2021"
    } else {
        request.dialect
    };
    let (root, adapter) = if request.is_leetcode() {
        ("driver.rs", ADAPTER)
    } else {
        ("solution.rs", "")
    };
    // Elsewhere the stack's size is inherited.
    let stack = if rustc.version.contains("windows-msvc") {
        "-Clink-arg=/STACK:536870912"
    } else {
        "-Clink-arg=-Wl,--stack,536870912"
    };
    let build = |flags: &[&str]| {
        let outputs = format!("--emit=link={EXECUTABLE},dep-info={DEPENDENCY_LIST}");
        let step = rustc
            .command
            .with([root, "--edition", edition, "-Awarnings", &outputs]);
        let step = step.with(cfg!(windows).then_some(stack)).with(flags);
        let run = CommandLine::new(EXECUTABLE).unset(&["RUST_BACKTRACE"]);
        let text = request.source.text.clone() + adapter;
        let mut recipe = Recipe::new("solution.rs", text, &rustc.version, step, run);
        if request.is_leetcode() {
            recipe.add(root, include_str!("driver.rs"));
        }
        recipe
    };
    let mut checked = build(&["-Cdebuginfo=1", "-Cdebug-assertions=off"]);
    checked.cold = checked.cold.set("RUST_BACKTRACE", "1");
    let optimised = |linking: &[&str]| Recipe {
        checked: Some(Box::new(checked.clone())),
        ..build(&[&["-O", "-Cstrip=debuginfo"], linking].concat())
    };
    // A static program starts faster.
    let statically =
        cfg!(target_os = "linux").then(|| optimised(&["-Ctarget-feature=+crt-static"]));
    Ok(statically.into_iter().chain([optimised(&[])]).collect())
}

/// The file does not say which edition it is written in, but the compiler's message shows it.
fn other_edition(request: &Request, message: &str) -> Option<&'static str> {
    // In 2018 an array's `into_iter` gave references.
    let expects_references =
        request.source.has("into_iter") && says(message, &["E0614", "expected `&", "found `&"]);
    if says(message, &["2024", "temporary with access to the borrow"]) {
        Some("2024")
    } else if expects_references
        || says(
            message,
            &["2021", "E0782", "E0783", "must be a string literal"],
        )
    {
        Some("2018")
    } else {
        None
    }
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if !request.is_leetcode() {
        return text
            .contains("`main` function not found")
            .then(Cause::lacks_main);
    }
    // A path that starts with an unknown name is a slip, unless it is imported or is LeetCode's.
    let is_a_crate = |name: &&str| {
        ["itertools", "rand", "regex"].contains(name)
            || !["std", "core", "crate", "self", "super", "collections"].contains(name)
                && request
                    .source
                    .has_any(&[&format!("use {name}"), &format!("extern crate {name}")])
    };
    let errors = text
        .lines()
        .filter(|line| says(line, &["[E0432]", "[E0433]", "[E0463]"]));
    let mut names = errors.filter_map(|line| between(line, "`", "`")?.split("::").next());
    names
        .find(is_a_crate)
        .map(|name| Cause::NoVerdict(missing_library(name)))
}
