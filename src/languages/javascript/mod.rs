//! JavaScript, on Node.js.

use super::language::{says, small_stack, Cause, Language, Request};
use super::recipe::Recipe;
use super::tool::Tool;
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
    line_comment: "//",
    limits: (5, 1024),
    is_for_leetcode: |source| {
        let reads_input = source.has_any(&["readFileSync", "readSync", "stdin"]);
        source.has("snakesAndLadders")
            && (!reads_input || source.has("require . main") && source.has("function ( board )"))
    },
    // The extension keeps it CommonJS whatever a package.json above the cache may say.
    recipes: |request| Ok(vec![recipe(request, "solution.cjs", "solution.cjs")?]),
    other_dialect: |_, _| None,
    trivial: [
        "console.log(1);",
        "function snakesAndLadders() { return 1; }",
    ],
    read_error: |stderr| {
        let is_error = |line: &&str| {
            let name = line.split([':', ' ']).next().unwrap_or_default();
            name.ends_with("Error") || name == "FATAL"
        };
        // A thrown value that is no Error follows the mark under the line that threw it.
        let thrown = || stderr.lines().skip_while(|line| line.trim() != "^").nth(1);
        stderr.lines().rfind(is_error).or_else(thrown)
    },
    out_of_memory: &[
        "JavaScript heap out of memory",
        "Fatal JavaScript invalid size error",
    ],
    outside_cause: |_, text| {
        let hint = "the judge runs JavaScript as CommonJS: use require, not import or export";
        says(
            text,
            &["Cannot use import statement", "Unexpected token 'export'"],
        )
        .then(|| Cause::Note(hint.into()))
        .or(small_stack(
            text,
            &["Maximum call stack size", "stack overflow"],
        ))
    },
};

/// Saves the source as `file`, and runs `script`, whose syntax the one step checks.
pub fn recipe(request: &Request, file: &str, script: &str) -> Result<Recipe> {
    let found = NODE.find()?;
    let major = found
        .version
        .rsplit_once("\nv")
        .and_then(|(_, v)| v.split('.').next()?.parse().ok());
    // Elsewhere the real stack is smaller than BOJ's, and promising more would crash Node.js.
    let stack_kilobytes = match major.unwrap_or(0) {
        _ if cfg!(target_os = "linux") => 65536,
        _ if cfg!(unix) => 60000,
        19.. => 7800,
        _ => 900,
    };
    let heap = format!("--max-old-space-size={}", request.heap_megabytes());
    let mut node = found
        .command
        .with([format!("--stack-size={stack_kilobytes}"), heap]);
    if !cfg!(target_os = "linux") {
        node = node.with(["-r", "./like-linux.cjs"]);
    }
    let check = found.command.with(["--check", script]);
    let script = format!("./{script}");
    let text = &*request.source.text;
    let mut recipe = Recipe::new(file, text, &found.version, check, node.with([&script]));
    recipe.add("like-linux.cjs", include_str!("like-linux.js"));
    if request.is_leetcode() {
        recipe.add("driver.cjs", include_str!("driver.js"));
        recipe.cold = node.with(["./driver.cjs", &script]);
    } else {
        recipe.add("warm.cjs", include_str!("warm.js"));
        recipe.warm = Some(node.with(["./warm.cjs", &script]));
    }
    Ok(recipe)
}
