//! JavaScript, on Node.js.

mod words;

use super::batch::{counting_turns, Batches, Checks, Numbered, RunBy};
use super::cause::{Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial, USUAL_BUDGET};
use super::phrases::says;
use super::recipe::Recipe;
use super::request::Request;
use super::tool::{Found, RealProgram, Tool};
use super::toolchain::{JudgesTool, OwnTool, Toolchains, Version};
use crate::process::{small_stack_bytes, CommandLine, Limits};
use crate::source::{
    changed, own_bytes, Lexicon, Quote, SetSyntax, Source, Syntax, C_LIKE, LIKE_C,
};
use crate::support::error::Obstacle;
use crate::support::error::Result;

pub const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    to_install: "Node.js",
    ask_version: &["-p", "process.execPath + '\\n' + process.version"],
    settings: &[],
    version_on_disk: |_| None,
    real_program: RealProgram::BesideItsVersion,
};

const FAMILY: &str = "Node.js";
const ON_BOJ: JudgesTool = JudgesTool {
    description: "Node.js 16.13",
    equals: &[(FAMILY, Version::new(16, 13))],
};
const ON_LEETCODE: JudgesTool = JudgesTool {
    description: "Node.js 22.14",
    equals: &[(FAMILY, Version::new(22, 14))],
};
/// Functions that came after BOJ's version.
const NEWER_THAN_BOJS: [&str; 8] = [
    "findLast",
    "findLastIndex",
    "groupBy",
    "structuredClone",
    "toReversed",
    "toSorted",
    "toSpliced",
    "symmetricDifference",
];
const JUDGES_STACK_KILOBYTES: u64 = 65536;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: Limits::new(5, 1024),
    toolchains: Toolchains {
        boj: Some(ON_BOJ),
        leetcode: Some(ON_LEETCODE),
        own: own_tool,
        signs: &[
            ".at is not a function",
            ".difference is not a function",
            ".findLast is not a function",
            ".findLastIndex is not a function",
            ".groupBy is not a function",
            ".intersection is not a function",
            ".isSubsetOf is not a function",
            ".replaceAll is not a function",
            ".symmetricDifference is not a function",
            ".toArray is not a function",
            ".toReversed is not a function",
            ".toSorted is not a function",
            ".toSpliced is not a function",
            ".union is not a function",
            ".with is not a function",
            "structuredClone",
            "Unexpected token '?'",
            "Unexpected token '.'",
        ],
    },
    is_for_leetcode,
    leetcode_function: "snakesAndLadders",
    leetcode_needs_a_class: false,
    // The extension keeps it CommonJS whatever a package.json above the cache may say.
    recipes: |request| Ok(vec![recipe(request, "solution.cjs", "solution.cjs")?]),
    batches: Some(Batches {
        size: 300,
        recipe: batch_recipe,
        run_by: RunBy::SharedHost(host_recipe),
        has_checks: false,
    }),
    budget: USUAL_BUDGET,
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
        own_symbols: &["===", "!==", ">>>", "**", "??", "?."],
        has_regular_expressions: true,
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "as boolean case catch class const do false finally function in let new null of \
        private public static switch this true try var void",
    semicolons_are_optional: true,
    is_a_script: true,
    has_generics: false,
    equals: "===",
    differs: "!==",
    look_alikes: &[
        &["shift", "pop"],
        &["push", "unshift"],
        &["floor", "ceil", "round"],
        &["of", "in"],
        &["??", "||"],
        &["**", "*", "^"],
        &["const", "let"],
    ],
    library: "add Array console false fill floor forEach from get has includes Infinity length log \
        map Map Math max min Number parseInt pop push readFileSync reverse set Set shift size slice \
        split toString trim true unshift",
    print: "console.log(TEXT)",
    set: SetSyntax {
        declare: "const NAME = new Set()",
        contains: "NAME.has(KEY)",
        add: "NAME.add(KEY)",
    },
    resets: &["NAME.clear()", "NAME.length = 0"],
    counted_loop: "for (let NAME = 0; NAME < COUNT; NAME++)",
    to_number: &["Number(TEXT)"],
    to_numbers: &["TEXT.map(Number)"],
    round_down: &["Math.floor(TEXT)"],
    reversed: &["[...TEXT].reverse()"],
    entry_or_minus_one: &["NAME[KEY] ?? -1", "NAME.get(KEY) ?? -1"],
    ..LIKE_C
};

const EFFECTS: Effects = Effects {
    reads_input: &["readFileSync", "readSync", "stdin"],
    prints: &["console", "stdout", "writeSync ( 1"],
    starts_programs: &[
        "'child_process'",
        "\"child_process\"",
        "'node:child_process'",
        "\"node:child_process\"",
        "execSync",
        "spawnSync",
    ],
    files: FileCalls {
        open: &["open", "openSync"],
        change: &[
            "appendFile",
            "appendFileSync",
            "createWriteStream",
            "rm",
            "rmSync",
            "rmdir",
            "rmdirSync",
            "truncate",
            "truncateSync",
            "unlink",
            "unlinkSync",
            "writeFile",
            "writeFileSync",
        ],
        take_paths: &["copyFile", "copyFileSync", "cpSync", "rename", "renameSync"],
    },
    silent_output: |_| None,
};

fn is_for_leetcode(source: &Source) -> bool {
    let reads_input = EFFECTS.has_input(source);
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
    let has_run_out = says(text, &["Maximum call stack size", "stack overflow"]);
    (has_run_out && stack_kilobytes() < JUDGES_STACK_KILOBYTES)
        .then_some(Cause::NoVerdict(Obstacle::OutOfStack))
}

fn own_tool() -> Option<OwnTool> {
    let found = NODE.find().ok()?;
    let version = Version::first_in(found.version.rsplit_once("\nv")?.1)?;
    Some(OwnTool {
        family: FAMILY,
        version,
    })
}

/// BOJ's, where the real stack is as large. Promising more than there is would crash Node.js.
fn stack_kilobytes() -> u64 {
    const USABLE_PERCENT: u64 = 90;
    const FIRST_WITH_8_MB_ON_WINDOWS: Version = Version::new(19, 0);
    let real_kilobytes = if cfg!(windows) {
        let has_8_mb = own_tool().is_some_and(|node| node.version >= FIRST_WITH_8_MB_ON_WINDOWS);
        Some(if has_8_mb { 8192 } else { 1024 })
    } else {
        small_stack_bytes().map(|bytes| bytes >> 10)
    };
    let usable = real_kilobytes.map_or(u64::MAX, |real| real * USABLE_PERCENT / 100);
    usable.min(JUDGES_STACK_KILOBYTES)
}

/// Node.js with the judge's settings.
fn runtime(node: &Found, request: &Request) -> CommandLine {
    let stack = format!("--stack-size={}", stack_kilobytes());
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
        own_bytes(&request.source.text),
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
        let newer = function_that_boj_lacks(request.source);
        recipe.advice.extend(newer.map(Advice::NeedsNewerNode));
    }
    Ok(recipe)
}

fn function_that_boj_lacks(source: &Source) -> Option<&'static str> {
    let has_a_body = |name: usize| {
        let end_of_parameters = source.closing(name + 1);
        end_of_parameters.is_some_and(|end| source.token(end + 1) == "{")
    };
    let is_the_librarys = |name: &&str| {
        let call = format!("{name} (");
        let is_defined = source.has(&format!("{name} =")) || source.find_all(&call).any(has_a_body);
        source.has(&call) && !is_defined
    };
    NEWER_THAN_BOJS.into_iter().find(is_the_librarys)
}

fn batch_recipe(_: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    files_of(copies, "js")
}

/// The copies with their turns counted, each in a file with this ending.
pub fn files_of(copies: &[Numbered], ending: &str) -> Result<Recipe> {
    let mut recipe = Recipe::without_steps(NODE.find()?.command);
    for copy in copies {
        let text = changed(
            &copy.source.text,
            &counting_turns(&copy.source, "laddersTurn()"),
        );
        recipe.add(&format!("{}.{ending}", copy.name()), &text);
    }
    Ok(recipe)
}

pub fn host_recipe(request: &Request) -> Result<Recipe> {
    let host = runtime(&NODE.find()?, request).with(["./host.cjs", request.problem.name()]);
    let mut recipe = Recipe::without_steps(host);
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
