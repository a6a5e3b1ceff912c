//! Rust.

mod words;

use super::batch::{line_for_each, starting_with_turns, Batches, Checks, Numbered, RunBy};
use super::cause::{missing_library, Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial, BASE_LIMITS, USUAL_BUDGET};
use super::phrases::{between, says};
use super::recipe::{Recipe, DEPENDENCY_LIST, EXECUTABLE};
use super::request::{Dialect, Request};
use super::tool::{answer_here, in_folder, Found, RealProgram, Tool};
use super::toolchain::{JudgesTool, OwnTool, Toolchains, Version};
use crate::process::CommandLine;
use crate::source::{
    Blocks, Lexicon, Quote, RawStrings, SetSyntax, Source, Syntax, C_LIKE, LIKE_C,
};
use crate::support::error::Result;
use std::path::Path;

const RUSTC: Tool = Tool {
    variable: "RUSTC",
    names: &["rustc"],
    to_install: "Rust",
    ask_version: &["-vV"],
    settings: &[],
    version_on_disk: |_| None,
    real_program: RealProgram::Asked(|shim| {
        let root = answer_here(shim, &["--print", "sysroot"])?;
        in_folder(&Path::new(root.trim()).join("bin"), "rustc", shim)
    }),
};

const FAMILY: &str = "Rust";
const TOOLCHAINS: Toolchains = Toolchains {
    boj: Some(JudgesTool {
        description: "Rust 1.73",
        equals: &[(FAMILY, Version::new(1, 73))],
    }),
    leetcode: Some(JudgesTool {
        description: "Rust 1.88",
        equals: &[(FAMILY, Version::new(1, 88))],
    }),
    own: || {
        let version = Version::first_in(&RUSTC.find().ok()?.version)?;
        Some(OwnTool {
            family: FAMILY,
            version,
        })
    },
    signs: &["E0658", "E0599", "E0432", "edition"],
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: BASE_LIMITS,
    toolchains: TOOLCHAINS,
    is_for_leetcode,
    leetcode_function: "snakes_and_ladders",
    leetcode_needs_a_class: true,
    recipes,
    batches: Some(Batches {
        size: 120,
        recipe: batch_recipe,
        run_by: RunBy::Arguments,
        has_checks: false,
    }),
    budget: USUAL_BUDGET,
    dialects: &[EDITION_2018, EDITION_2024],
    other_dialect: other_edition,
    trivial: Trivial {
        boj: "fn main() { println!(\"1\"); }\n",
        leetcode: "impl Solution { fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { 1 } }\n",
    },
    read_error,
    out_of_memory: &["memory allocation of "],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[Quote::long("\""), Quote::SINGLE],
        own_symbols: &["..=", ".."],
        has_lifetimes: true,
        raw_strings: Some(RawStrings::Hashed),
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "as bool char const false fn impl in let loop match mut None pub ref self static \
        struct true",
    blocks: Blocks::AlwaysBraced,
    look_alikes: &[
        &["push_front", "push_back"],
        &["pop_front", "pop_back"],
        &["MIN", "MAX"],
        &["is_some", "is_none"],
    ],
    set: SetSyntax {
        declare: "let mut NAME = std::collections::HashSet::new()",
        contains: "NAME.contains(&KEY)",
        add: "NAME.insert(KEY)",
    },
    counted_loop: "for _ in 0..COUNT",
    ..LIKE_C
};

const EFFECTS: Effects = Effects {
    reads_input: &["stdin", "from_raw_fd ( 0"],
    prints: &["print", "println", "stdout", "from_raw_fd ( 1"],
    starts_programs: &["Command"],
    files: FileCalls {
        open: &[],
        change: &[
            "File :: create",
            "fs :: write",
            ". open",
            "remove_dir",
            "remove_dir_all",
            "remove_file",
        ],
        take_paths: &["fs :: copy", "rename"],
    },
    silent_output: |_| None,
};

const USUAL_EDITION: Dialect = Dialect::named("2021");
const EDITION_2018: Dialect = Dialect::named("2018");
const EDITION_2024: Dialect = Dialect::named("2024");
const OPTIMISED: &[&str] = &["-O", "-Cstrip=debuginfo"];
/// Unoptimised, but as lenient as an optimised build.
const FOR_A_BATCH: &[&str] = &[
    "-Cdebug-assertions=off",
    "-Cstrip=debuginfo",
    "--cap-lints=allow",
    "--error-format=short",
];
/// A static program starts faster.
const STATIC: &[&str] = &["-Ctarget-feature=+crt-static"];
const LEETCODE_CRATES: &[&str] = &["itertools", "rand", "regex"];
const NOT_CRATES: &[&str] = &["std", "core", "crate", "self", "super", "collections"];

/// Appended, so that line numbers stay and a private method is in reach. The glob import gives
/// way to a `Solution` that the file declares or imports itself.
const ADAPTER: &str = "
use super::*;

pub(crate) fn ladders_answer(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }
";

fn is_for_leetcode(source: &Source) -> bool {
    source.has_function_of_one("snakes_and_ladders")
        && (source.has("impl Solution") || !source.has("fn main"))
}

/// The message follows the line that names the place.
fn read_error(stderr: &str) -> Option<&str> {
    let (_, from_place) = stderr.rsplit_once("panicked at ")?;
    from_place.lines().nth(1)
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let rustc = RUSTC.find()?;
    let mut checked = recipe(
        &rustc,
        request,
        &["-Cdebuginfo=1", "-Cdebug-assertions=off"],
    );
    checked.cold = checked.cold.set("RUST_BACKTRACE", "1");
    let mut plain = recipe(&rustc, request, OPTIMISED);
    plain.checked = Some(Box::new(checked));
    if !cfg!(target_os = "linux") {
        return Ok(vec![plain]);
    }
    let mut quick = recipe(&rustc, request, &[OPTIMISED, STATIC].concat());
    quick.checked = plain.checked.clone();
    quick.flag_test = Some(flag_test(&rustc, STATIC));
    plain.flag_test = Some(flag_test(&rustc, &[]));
    Ok(vec![quick, plain])
}

fn recipe(rustc: &Found, request: &Request, flags: &[&str]) -> Recipe {
    let root = if request.is_leetcode() {
        "driver.rs"
    } else {
        "solution.rs"
    };
    let step = compiling(rustc, request, root).with(flags);
    let run = CommandLine::new(EXECUTABLE).unset(&["RUST_BACKTRACE"]);
    let adapter = if request.is_leetcode() { ADAPTER } else { "" };
    let text = request.source.text.clone() + adapter;
    let mut recipe = Recipe::new("solution.rs", text, &rustc.version, step, run);
    recipe.add("driver.rs", include_str!("driver.rs"));
    recipe.add("serve.rs", include_str!("serve.rs"));
    recipe
}

fn compiling(rustc: &Found, request: &Request, root: &str) -> CommandLine {
    let edition = request.dialect.unwrap_or(USUAL_EDITION).name;
    let outputs = format!("--emit=link={EXECUTABLE},dep-info={DEPENDENCY_LIST}");
    let step = rustc
        .command
        .with([root, "--edition", edition, "-Awarnings", &outputs]);
    step.with(stack_flag(rustc))
}

/// Each copy is a module, inside another that stands for the judge's side.
fn batch_recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let rustc = RUSTC.find()?;
    let (adapter, call) = if request.is_leetcode() {
        (
            ADAPTER,
            "serve::serve(COPY::solution::ladders_answer, refill)",
        )
    } else {
        (
            "\npub fn ladders_main() { main(); }\n",
            "COPY::solution::ladders_main()",
        )
    };
    let modules = line_for_each(copies, |copy| {
        format!(
            "mod {} {{ pub struct Solution; pub mod solution; }}",
            copy.name()
        )
    });
    let cases = line_for_each(copies, |copy| {
        format!("{} => {},", copy.number, call.replace("COPY", &copy.name()))
    });
    let table = format!(
        "{modules}fn run(copy: u64, refill: &dyn Fn()) {{ match copy {{\n{cases}_ => {{}} }} }}\n"
    );
    let step = compiling(&rustc, request, "host.rs").with(FOR_A_BATCH);
    let run = CommandLine::new(EXECUTABLE).unset(&["RUST_BACKTRACE"]);
    let mut recipe = Recipe::new(
        "host.rs",
        include_str!("host.rs"),
        &rustc.version,
        step,
        run,
    );
    recipe.add("table.rs", &table);
    recipe.add("serve.rs", include_str!("serve.rs"));
    for copy in copies {
        let text = starting_with_turns(&copy.source, &SYNTAX, "crate::take_turn()");
        // Exported macros and functions would share one name with those of every other copy.
        let text = text
            .replace("#[macro_export]", "")
            .replace("#[no_mangle]", "");
        let text = text.replace("$crate::", "");
        recipe.add(&format!("{}/solution.rs", copy.name()), &(text + adapter));
    }
    Ok(recipe)
}

fn flag_test(rustc: &Found, flags: &[&str]) -> Box<Recipe> {
    let step = rustc
        .command
        .with(["empty.rs", "-o", EXECUTABLE])
        .with(flags);
    let run = CommandLine::new(EXECUTABLE);
    Box::new(Recipe::new(
        "empty.rs",
        "fn main() {}\n",
        &rustc.version,
        step,
        run,
    ))
}

/// Off Windows, the stack's size is inherited.
fn stack_flag(rustc: &Found) -> Option<&'static str> {
    if !cfg!(windows) {
        None
    } else if rustc.version.contains("windows-msvc") {
        Some("-Clink-arg=/STACK:536870912")
    } else {
        Some("-Clink-arg=-Wl,--stack,536870912")
    }
}

/// The file does not say which edition it is written in, but the compiler's message shows it.
fn other_edition(request: &Request, message: &str) -> Option<Dialect> {
    // In 2018 an array's `into_iter` gave references.
    let expects_references =
        request.source.has("into_iter") && says(message, &["E0614", "expected `&", "found `&"]);
    if says(message, &["2024", "temporary with access to the borrow"]) {
        Some(EDITION_2024)
    } else if expects_references
        || says(
            message,
            &["2021", "E0782", "E0783", "must be a string literal"],
        )
    {
        Some(EDITION_2018)
    } else {
        None
    }
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if !request.is_leetcode() {
        let lacks_main = text.contains("`main` function not found");
        return lacks_main.then_some(Cause::Advice(Advice::NeedsMain));
    }
    let unresolved = text
        .lines()
        .filter(|line| says(line, &["[E0432]", "[E0433]", "[E0463]"]));
    let paths = unresolved.filter_map(|line| between(line, "`", "`"));
    let mut first_names = paths.filter_map(|path| path.split("::").next());
    let name = first_names.find(|name| is_a_crate(name, request.source))?;
    Some(Cause::NoVerdict(missing_library(name)))
}

/// A path that starts with an unknown name is a slip, unless it is imported or is LeetCode's.
fn is_a_crate(name: &str, source: &Source) -> bool {
    let is_imported = source.has_any(&[&format!("use {name}"), &format!("extern crate {name}")]);
    LEETCODE_CRATES.contains(&name) || (is_imported && !NOT_CRATES.contains(&name))
}
