//! JavaScript, on Node.js.

use super::{heap_megabytes, Language, Recipe};
use crate::languages::source::Source;
use crate::languages::tool::Tool;
use crate::problems::Problem;
use crate::process::Limits;
use crate::support::error::Result;

const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    to_install: "Node.js",
    probe: &["-p", "process.execPath + '\\n' + process.version"],
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    line_comment: "//",
    limits: (5, 1024),
    is_for_leetcode: |source| {
        let reads_input = ["readFileSync", "readSync", "stdin"].iter().any(|name| source.has(name));
        source.has("snakesAndLadders")
            && (!reads_input || source.has("require . main") && source.has("function ( board )"))
    },
    recipe,
};

fn recipe(source: &Source, problem: Problem, limits: Limits) -> Result<Recipe> {
    let found = NODE.find()?;
    let heap = format!("--max-old-space-size={}", heap_megabytes(limits));
    // Elsewhere the real stack is smaller than BOJ's, and promising more would crash Node.js.
    let stack = if cfg!(target_os = "linux") {
        "--stack-size=65536"
    } else if cfg!(unix) {
        "--stack-size=60000"
    } else {
        "--stack-size=900"
    };
    let node = found.words.with([stack, &heap]);
    // The extension keeps it CommonJS whatever a package.json above the cache may say.
    let solution = ("solution.cjs", source.text.as_bytes());
    let check = found.words.with(["--check", "solution.cjs"]);
    let mut recipe = Recipe::new(solution, found.version, check, node.with(["./solution.cjs"]));
    if problem == Problem::LeetCode {
        recipe.add("driver.cjs", include_str!("driver.js"));
        recipe.cold = node.with(["./driver.cjs", "./solution.cjs"]);
    } else {
        recipe.add("warm.cjs", include_str!("warm.js"));
        recipe.warm = Some(node.with(["./warm.cjs", "./solution.cjs"]));
    }
    Ok(recipe)
}
