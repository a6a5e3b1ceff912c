//! Go.

mod batch;
mod words;

use super::batch::{starting_with_turns, Batches, Checks, Numbered, RunBy};
use super::cause::{missing_library, Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial, USUAL_BUDGET};
use super::phrases::{between, line_after};
use super::recipe::{Recipe, EXECUTABLE};
use super::request::Request;
use super::tool::{answer_here, in_folder, RealProgram, Tool};
use super::toolchain::{JudgesTool, OwnTool, Toolchains, Version};
use crate::process::{CommandLine, Limits};
use crate::source::{Blocks, Lexicon, Quote, SetSyntax, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::Result;
use std::path::Path;

const COMPILER: Tool = Tool {
    variable: "GO",
    names: &["go"],
    to_install: "Go",
    ask_version: &["version"],
    // Nothing is downloaded, and no settings of the user's projects apply.
    settings: &[
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("GOWORK", "off"),
    ],
    version_on_disk: |_| None,
    real_program: RealProgram::Asked(|shim| {
        let root = answer_here(shim, &["env", "GOROOT"])?;
        in_folder(&Path::new(root.trim()).join("bin"), "go", shim)
    }),
};

const FAMILY: &str = "Go";
/// Its solutions use the built-in `min`.
const ON_LEETCODE: JudgesTool = JudgesTool {
    description: "Go 1.21 or later",
    equals: &[(FAMILY, Version::new(1, 21))],
};

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: Limits::new(3, 1024),
    toolchains: Toolchains {
        boj: None,
        leetcode: Some(ON_LEETCODE),
        own: own_tool,
        signs: &[
            "undefined: min",
            "undefined: max",
            "undefined: clear",
            "is not in GOROOT",
            "is not in std",
            "requires go1",
            "cannot range over",
        ],
    },
    is_for_leetcode,
    leetcode_function: "snakesAndLadders",
    leetcode_needs_a_class: false,
    recipes,
    batches: Some(Batches {
        size: 200,
        recipe: batch_recipe,
        run_by: RunBy::Arguments,
        has_checks: false,
    }),
    budget: USUAL_BUDGET,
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
        own_symbols: &[":="],
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "bool byte case const false func int nil struct switch true var",
    blocks: Blocks::AlwaysBraced,
    semicolons_are_optional: true,
    has_generics: false,
    look_alikes: &[
        &["Front", "Back"],
        &["PushFront", "PushBack"],
        &["Min", "Max"],
        &[":=", "="],
    ],
    print: "fmt.Println(TEXT)",
    set: SetSyntax {
        declare: "NAME := map[int]bool{}",
        ..LIKE_C.set
    },
    resets: &["clear(NAME[:])", "NAME = nil"],
    counted_loop: "for NAME := 0; NAME < COUNT; NAME++",
    ..LIKE_C
};

const EFFECTS: Effects = Effects {
    reads_input: &["Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"],
    prints: &["Stdout", "Print", "Printf", "Println"],
    starts_programs: &["\"os/exec\"", "StartProcess"],
    files: FileCalls {
        open: &[],
        change: &[
            "os . Create",
            "os . Remove",
            "os . Truncate",
            "OpenFile",
            "RemoveAll",
            "WriteFile",
        ],
        take_paths: &["Rename"],
    },
    silent_output: |source| source.first_string_after(source.find("os . Create")?),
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
/// It imports these too, from the library gods, which we lack.
const GODS_CONTAINERS: &str = "arraylist arrayqueue arraystack avltree binaryheap btree \
    circularbuffer doublylinkedlist hashbidimap hashmap hashset linkedhashmap linkedhashset \
    linkedlistqueue linkedliststack priorityqueue redblacktree singlylinkedlist treebidimap \
    treemap treeset";

fn own_tool() -> Option<OwnTool> {
    let version = Version::first_in(&COMPILER.find().ok()?.version)?;
    Some(OwnTool {
        family: FAMILY,
        version,
    })
}

fn is_for_leetcode(source: &Source) -> bool {
    let takes_a_grid =
        |list: &Vec<Vec<&str>>| list.len() == 1 && list[0].ends_with(&["[", "]", "[", "]", "int"]);
    source
        .parameter_lists("snakesAndLadders")
        .iter()
        .any(takes_a_grid)
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if !request.is_leetcode() {
        return None;
    }
    let imported = between(text, "no required module provides package ", ";");
    let is_lacking = |name: &&str| {
        // A variable that was never declared may have such a name too.
        request.source.text.contains(&format!("{name}.New"))
            && text.contains(&format!("undefined: {name}\n"))
    };
    let library = imported.or(GODS_CONTAINERS.split(' ').find(is_lacking))?;
    Some(Cause::NoVerdict(missing_library(library)))
}

/// Each file is a name and a text.
fn recipe(files: Vec<(String, String)>, flags: &[&str]) -> Result<Recipe> {
    let go = COMPILER.find()?;
    let build = go.command.with(["build", "-o", EXECUTABLE]).with(flags);
    let step = build
        .with(files.iter().map(|(name, _)| name))
        .unset(&["GOFLAGS"]);
    let run = CommandLine::new(EXECUTABLE).unset(&["GOTRACEBACK"]);
    let mut recipe = Recipe::of_step(&go.version, step, run);
    for (name, text) in &files {
        recipe.add(name, text);
    }
    // Otherwise one in a folder above the cache would apply.
    if let Some(own) = own_tool() {
        recipe.add(
            "go.mod",
            &format!("module solution\n\ngo {}\n", own.version),
        );
    }
    Ok(recipe)
}

fn batch_recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let mut files = vec![
        ("host.go".into(), include_str!("host.go").into()),
        ("table.go".into(), batch::table(request, copies)),
    ];
    let source_of = |text: String| Source::new(text, &SYNTAX.lexicon);
    for copy in copies {
        let counting = source_of(starting_with_turns(&copy.source, &SYNTAX, "laddersTurn()"));
        let whole = source_of(as_main_package(&Request {
            source: &counting,
            ..*request
        }));
        files.push((
            copy.name() + ".go",
            batch::with_own_names(&whole, &SYNTAX, copy.number),
        ));
    }
    // Every error is listed, and nothing is optimised or kept for a debugger.
    recipe(files, &["-gcflags=-e -N -l -dwarf=false", "-ldflags=-s -w"])
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let mut files = vec![("solution.go".into(), as_main_package(request))];
    if request.is_leetcode() {
        files.push(("driver.go".into(), include_str!("driver.go").into()));
    }
    let mut recipe = recipe(files, &[])?;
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
