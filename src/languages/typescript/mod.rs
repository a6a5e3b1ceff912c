//! TypeScript: compiled, and then run as JavaScript is.

use super::batch::{Batches, Checks, Numbered, RunBy};
use super::javascript::{self, JAVASCRIPT, NODE};
use super::language::Language;
use super::phrases::{between, says};
use super::recipe::Recipe;
use super::request::Request;
use super::tool::{RealProgram, Tool};
use crate::process::CommandLine;
use crate::source::Syntax;
use crate::support::error::Result;

const TSC: Tool = Tool {
    variable: "TSC",
    names: &["tsc"],
    to_install: "TypeScript (npm install -g typescript)",
    ask_version: &["--version"],
    settings: &[],
    version_on_disk: |tool| {
        std::fs::read_to_string(tool.parent()?.with_file_name("package.json")).ok()
    },
    real_program: RealProgram::Asked(|_| beside_node()),
};

/// Where npm puts it, and run by the real Node.js, since `node` on the PATH is a shim too.
fn beside_node() -> Option<CommandLine> {
    let node = NODE.find().ok()?.command;
    let script = node.program().with_file_name("tsc");
    script.is_file().then(|| node.with([script]))
}

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts"],
    syntax: Syntax {
        has_generics: true,
        ..JAVASCRIPT.syntax
    },
    recipes,
    batches: Some(Batches {
        size: 300,
        recipe: batch_recipe,
        run_by: RunBy::SharedHost(javascript::host_recipe),
        has_checks: false,
    }),
    ..JAVASCRIPT
};

/// Names that Node.js or LeetCode declares, and that the compiler does not ask us to install.
const JUDGES_NAMES: &str = "_ __dirname __filename global performance setImmediate setTimeout \
    structuredClone TextDecoder Deque Heap MaxHeap MaxPriorityQueue MinHeap MinPriorityQueue \
    PriorityQueue Queue Stack";

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let mut recipe = javascript::recipe(request, "solution.ts", "solution.js")?;
    compile_first(&mut recipe)?;
    recipe.real_errors = apart_from_missing_declarations;
    let mut checked = recipe.clone();
    checked.cold = checked.cold.set("NODE_OPTIONS", "--enable-source-maps");
    Ok(vec![Recipe {
        checked: Some(Box::new(checked)),
        ..recipe
    }])
}

/// A copy with an error in its types still runs. If it passes, the real build refuses it.
fn batch_recipe(_: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let mut recipe = javascript::files_of(copies, "ts")?;
    compile_first(&mut recipe)?;
    recipe.real_errors = |_| None;
    Ok(recipe)
}

fn compile_first(recipe: &mut Recipe) -> Result<()> {
    let tsc = TSC.find()?;
    recipe.add("tsconfig.json", include_str!("tsconfig.json"));
    recipe.add("package.json", r#"{"type":"commonjs"}"#);
    recipe.steps = vec![tsc.command.with(["--project", ".", "--pretty", "false"])];
    recipe.tool_version += &tsc.version;
    Ok(())
}

/// We have no declarations for Node.js. The compiler writes its output all the same.
fn apart_from_missing_declarations(message: &str) -> Option<String> {
    if !message.lines().any(lacks_a_declaration) {
        return Some(message.into());
    }
    // Values of a type that is not declared lead to these.
    let is_knock_on = |error: &str| says(error, &["'unknown'", "'unknown[]'", "TS2347"]);
    let mut errors: Vec<&str> = message
        .lines()
        .filter(|line| line.contains("error TS"))
        .collect();
    errors.retain(|error| !lacks_a_declaration(error) && !is_knock_on(error));
    (!errors.is_empty()).then(|| errors.join("\n"))
}

fn lacks_a_declaration(error: &str) -> bool {
    let name = between(error, "Cannot find name '", "'");
    let is_the_judges = JUDGES_NAMES.split(' ').any(|known| Some(known) == name);
    is_the_judges
        || says(
            error,
            &[
                "Do you need to install",
                "Cannot find module",
                "'NodeJS'",
                "'console'",
            ],
        )
}
