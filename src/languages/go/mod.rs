//! Go.

use super::cause::{missing_library, Advice, Cause};
use super::language::{Language, Request, Trivial};
use super::phrases::{between, line_after};
use super::recipe::{Recipe, EXECUTABLE};
use super::source::Source;
use super::syntax::{Blocks, SetSyntax, Syntax, LIKE_C};
use super::tokens::{Lexicon, Quote, C_LIKE};
use super::tool::Tool;
use crate::process::{CommandLine, Limits};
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
    syntax: SYNTAX,
    limits: Limits::new(3, 1024),
    is_for_leetcode,
    recipes,
    batches: None,
    dialects: &[],
    other_dialect: |_, _| None,
    trivial: Trivial {
        boj: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }\n",
        leetcode: "func snakesAndLadders(board [][]int) int { return 1 }\n",
    },
    read_error: |stderr| line_after(stderr, "panic: ").or(line_after(stderr, "fatal error: ")),
    out_of_memory: &["out of memory"],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[Quote::raw("`", "`"), Quote::DOUBLE, Quote::SINGLE],
        own_marks: &[":="],
        ..C_LIKE
    },
    blocks: Blocks::AlwaysBraced,
    semicolons_are_optional: true,
    has_generics: false,
    twins: &[
        &["Front", "Back"],
        &["PushFront", "PushBack"],
        &["Min", "Max"],
        &[":=", "="],
    ],
    set: SetSyntax {
        declare: "NAME := map[int]bool{}",
        ..LIKE_C.set
    },
    resets: &["clear(NAME[:])", "NAME = nil"],
    ..LIKE_C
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

fn is_for_leetcode(source: &Source) -> bool {
    let takes_a_grid =
        |list: &Vec<Vec<&str>>| list.len() == 1 && list[0].ends_with(&["[", "]", "[", "]", "int"]);
    source
        .parameter_lists("snakesAndLadders")
        .iter()
        .any(takes_a_grid)
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    let imported = between(text, "no required module provides package ", ":");
    let is_undefined = |name: &&str| text.contains(&format!("undefined: {name}\n"));
    let library = imported.or(JUDGES_PACKAGES.into_iter().find(is_undefined))?;
    request
        .is_leetcode()
        .then(|| Cause::NoVerdict(missing_library(library)))
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let go = COMPILER.find()?;
    // Nothing is downloaded, and no settings of the user's projects apply.
    let mut step = go
        .command
        .with(["build", "-o", EXECUTABLE, "solution.go"])
        .set("GOTOOLCHAIN", "local")
        .set("GOPROXY", "off")
        .set("GOWORK", "off")
        .unset(&["GOFLAGS"]);
    if request.is_leetcode() {
        step = step.with(["driver.go"]);
    }
    let run = CommandLine::new(EXECUTABLE).unset(&["GOTRACEBACK"]);
    let mut recipe = Recipe::new(
        "solution.go",
        as_main_package(request),
        &go.version,
        step,
        run,
    );
    recipe.add("driver.go", include_str!("driver.go"));
    if !request.is_leetcode() && !request.source.has("package main") {
        recipe.advice.push(Advice::NeedsMainPackage);
    }
    Ok(vec![recipe])
}

/// Adds what the judge would add, and moves no line.
fn as_main_package(request: &Request) -> String {
    let source = request.source;
    let mut text = source.text.clone();
    let mut head = String::from("package main");
    if request.is_leetcode() {
        if let Some(keyword) = source.find("func main (") {
            text.insert_str(source.span(keyword + 1).start, "laddersUnused_");
        }
        for (path, member) in STANDARD_PACKAGES {
            let name = path.rsplit('/').next().unwrap_or(path);
            if needs_import(source, path, name) {
                head += &format!("; import \"{path}\"");
                // The name may be a local variable's, and Go refuses an import that is not used.
                text += &format!("\nvar _ = {name}.{member}\n");
            }
        }
    }
    if source.token(0) == "package" && !source.token(1).is_empty() {
        text.replace_range(source.span(0).start..source.span(1).end, &head);
    } else {
        text.insert_str(0, &format!("{head}; "));
    }
    text
}

fn needs_import(source: &Source, path: &str, name: &str) -> bool {
    let is_imported = source.text.contains(&format!("\"{path}\""));
    let declares = |keyword: &&str| source.has(&format!("{keyword} {name}"));
    let is_declared = ["type", "func", "var"].iter().any(declares);
    source.has(&format!("{name} .")) && !is_imported && !is_declared
}
