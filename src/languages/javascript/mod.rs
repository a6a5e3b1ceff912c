//! JavaScript, on Node.js.

use super::batch::{counting_turns, file_of_copy, inserted, Checks, Numbered};
use super::cause::{small_stack, Advice, Cause};
use super::language::{Batches, Language, Request, Trivial};
use super::phrases::says;
use super::recipe::Recipe;
use super::source::Source;
use super::syntax::{SetSyntax, Syntax, LIKE_C};
use super::tokens::{Lexicon, Quote, C_LIKE};
use super::tool::{Found, Tool};
use crate::process::{CommandLine, Limits};
use crate::support::error::Result;

const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    to_install: "Node.js",
    probe: &["-p", "process.execPath + '\\n' + process.version"],
    version_on_disk: |_| None,
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    syntax: SYNTAX,
    limits: Limits::new(5, 1024),
    is_for_leetcode,
    // The extension keeps it CommonJS whatever a package.json above the cache may say.
    recipes: |request| Ok(vec![recipe(request, "solution.cjs", "solution.cjs")?]),
    batches: Some(Batches {
        size: 300,
        recipe: batch_recipe,
    }),
    dialects: &[],
    other_dialect: |_, _| None,
    trivial: Trivial {
        boj: "console.log(1);",
        leetcode: "function snakesAndLadders() { return 1; }",
    },
    read_error,
    out_of_memory: &[
        "JavaScript heap out of memory",
        "Fatal JavaScript invalid size error",
    ],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[Quote::long("`"), Quote::DOUBLE, Quote::SINGLE],
        own_marks: &["===", "!==", ">>>", "**", "??", "?."],
        has_regular_expressions: true,
        ..C_LIKE
    },
    semicolons_are_optional: true,
    is_a_script: true,
    has_generics: false,
    equals: "===",
    differs: "!==",
    twins: &[
        &["shift", "pop"],
        &["push", "unshift"],
        &["floor", "ceil", "round"],
        &["of", "in"],
        &["??", "||"],
        &["**", "*", "^"],
        &["const", "let"],
    ],
    set: SetSyntax {
        declare: "const NAME = new Set()",
        contains: "NAME.has(KEY)",
        add: "NAME.add(KEY)",
    },
    resets: &["NAME.clear()", "NAME.length = 0"],
    ..LIKE_C
};

fn is_for_leetcode(source: &Source) -> bool {
    let reads_input = source.has_any(&["readFileSync", "readSync", "stdin"]);
    let reads_only_as_a_script = source.has("require . main") && source.has("function ( board )");
    source.has("snakesAndLadders") && (!reads_input || reads_only_as_a_script)
}

fn read_error(stderr: &str) -> Option<&str> {
    let is_error = |line: &&str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") || name == "FATAL"
    };
    // A thrown value that is no Error follows the mark under the line that threw it.
    let thrown = || stderr.lines().skip_while(|line| line.trim() != "^").nth(1);
    stderr.lines().rfind(is_error).or_else(thrown)
}

fn outside_cause(_: &Request, text: &str) -> Option<Cause> {
    if says(
        text,
        &["Cannot use import statement", "Unexpected token 'export'"],
    ) {
        return Some(Cause::Advice(Advice::NeedsCommonJs));
    }
    small_stack(text, &["Maximum call stack size", "stack overflow"])
}

fn major_version(node: &Found) -> Option<u32> {
    let (_, version) = node.version.rsplit_once("\nv")?;
    version.split('.').next()?.parse().ok()
}

/// BOJ's, where the real stack is as large. Promising more than there is would crash Node.js.
fn stack_kilobytes(node: &Found) -> u64 {
    const FIRST_WITH_8_MB_ON_WINDOWS: u32 = 19;
    if cfg!(target_os = "linux") {
        65536
    } else if cfg!(unix) {
        60000
    } else if major_version(node) >= Some(FIRST_WITH_8_MB_ON_WINDOWS) {
        7800
    } else {
        900
    }
}

/// Node.js with the judge's settings.
fn runtime(node: &Found, request: &Request) -> CommandLine {
    let stack = format!("--stack-size={}", stack_kilobytes(node));
    let heap = format!("--max-old-space-size={}", request.heap_megabytes());
    let command = node.command.with([stack, heap]);
    if cfg!(target_os = "linux") {
        command
    } else {
        command.with(["-r", "./like-linux.cjs"])
    }
}

/// Saves the source as `file`, and runs `script`, whose syntax the one step checks.
pub fn recipe(request: &Request, file: &str, script: &str) -> Result<Recipe> {
    let found = NODE.find()?;
    let node = runtime(&found, request);
    let check = found.command.with(["--check", script]);
    let script = format!("./{script}");
    let mut recipe = Recipe::new(
        file,
        &*request.source.text,
        &found.version,
        check,
        node.with([&script]),
    );
    add_surroundings(&mut recipe);
    if request.is_leetcode() {
        recipe.add("driver.cjs", include_str!("driver.js"));
        recipe.cold = node.with(["./driver.cjs", &script]);
    } else {
        recipe.add("warm.cjs", include_str!("warm.js"));
        recipe.warm = Some(node.with(["./warm.cjs", &script]));
    }
    Ok(recipe)
}

fn batch_recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let host = runtime(&NODE.find()?, request).with(["./host.cjs", request.problem.name()]);
    let mut recipe = Recipe::without_steps(host);
    for Numbered { number, source } in copies {
        let text = inserted(source, counting_turns(source, "laddersTurn()"));
        recipe.add(&file_of_copy(*number), &text);
    }
    recipe.add("host.cjs", include_str!("host.js"));
    add_surroundings(&mut recipe);
    Ok(recipe)
}

/// The files that stand for the judge.
fn add_surroundings(recipe: &mut Recipe) {
    recipe.add("like-linux.cjs", include_str!("like-linux.js"));
    recipe.add("leetcode.cjs", include_str!("leetcode.js"));
    recipe.add("sandbox.cjs", include_str!("sandbox.js"));
}
