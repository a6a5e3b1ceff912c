//! Go.

use super::language::{between, line_after, missing_library, Cause, Language, Request};
use super::recipe::{Recipe, EXECUTABLE};
use super::source::Source;
use super::tool::Tool;
use crate::process::CommandLine;
use crate::support::error::Result;

const COMPILER: Tool = Tool {
    variable: "GO",
    names: &["go"],
    to_install: "Go",
    probe: &["version"],
    version_on_disk: |_| None,
};

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    line_comment: "//",
    limits: (3, 1024),
    is_for_leetcode: |source| {
        let takes_a_grid = |list: &Vec<Vec<&str>>| {
            list.len() == 1 && list[0].ends_with(&["[", "]", "[", "]", "int"])
        };
        source
            .parameter_lists("snakesAndLadders")
            .iter()
            .any(takes_a_grid)
    },
    recipes,
    other_dialect: |_, _| None,
    trivial: [
        "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }\n",
        "func snakesAndLadders(board [][]int) int { return 1 }\n",
    ],
    read_error: |stderr| line_after(stderr, "panic: ").or(line_after(stderr, "fatal error: ")),
    out_of_memory: &["out of memory"],
    outside_cause: |request, text| {
        let imported = between(text, "no required module provides package ", ":");
        let undefined = |name: &&str| text.contains(&format!("undefined: {name}\n"));
        let library = imported.or(JUDGES_PACKAGES.into_iter().find(undefined))?;
        request
            .is_leetcode()
            .then(|| Cause::NoVerdict(missing_library(library)))
    },
};

/// Packages that LeetCode imports for a solution, each with one of its names.
const STANDARD_PACKAGES: [(&str, &str); 12] = [
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
];
/// It imports these too, from a library that we lack.
const JUDGES_PACKAGES: [&str; 5] = [
    "arrayqueue",
    "binaryheap",
    "hashset",
    "linkedlistqueue",
    "priorityqueue",
];

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let go = COMPILER.find()?;
    let source = request.source;
    let step = go.command.with(["build", "-o", EXECUTABLE, "solution.go"]);
    // Nothing is downloaded, and no settings of the user's projects apply.
    let step = step
        .set("GOTOOLCHAIN", "local")
        .set("GOPROXY", "off")
        .set("GOWORK", "off");
    let run = CommandLine::new(EXECUTABLE).unset(&["GOTRACEBACK"]);
    let text = as_main_package(source, request.is_leetcode());
    let mut recipe = Recipe::new(
        "solution.go",
        text,
        &go.version,
        step.unset(&["GOFLAGS"]),
        run,
    );
    if request.is_leetcode() {
        recipe.add("driver.go", include_str!("driver.go"));
        recipe.steps[0] = recipe.steps[0].with(["driver.go"]);
    } else if !source.has("package main") {
        recipe
            .notes
            .push("BOJ would refuse this file: it must start with package main".into());
    }
    Ok(vec![recipe])
}

/// Adds what the judge would add, and moves no line.
fn as_main_package(source: &Source, is_leetcode: bool) -> String {
    let mut text = source.text.clone();
    let mut head = String::from("package main");
    if is_leetcode {
        if let Some(index) = (0..source.tokens.len()).find(|&i| source.has_at(i, "func main (")) {
            text.insert_str(source.tokens[index + 1].0, "laddersUnused_");
        }
        for (path, member) in STANDARD_PACKAGES {
            let name = path.rsplit('/').next().unwrap_or(path);
            let is_taken = source.text.contains(&format!("\"{path}\""))
                || ["type", "func", "var"]
                    .iter()
                    .any(|word| source.has(&format!("{word} {name}")));
            if source.has(&format!("{name} .")) && !is_taken {
                head += &format!("; import \"{path}\"");
                // The name may be a local variable's, and Go refuses an import that is not used.
                text += &format!("\nvar _ = {name}.{member}\n");
            }
        }
    }
    match &source.tokens[..] {
        [(start, first), (name_at, name), ..] if first == "package" => {
            text.replace_range(*start..name_at + name.len(), &head)
        }
        _ => text.insert_str(0, &(head + "; ")),
    }
    text
}
