//! Python.

mod imports;
mod words;

use super::batch::{starting_with_turns, Batches, Checks, Numbered, RunBy};
use super::cause::{small_stack, Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial, USUAL_BUDGET};
use super::phrases::says;
use super::recipe::Recipe;
use super::request::Request;
use super::tool::{Found, RealProgram, Tool};
use super::toolchain::{JudgesTool, OwnTool, Toolchains, Version};
use crate::process::{CommandLine, Limits};
use crate::source::{
    own_bytes, Blocks, Lexicon, Quote, SetSyntax, SettlingLoop, Source, Syntax, C_LIKE, LIKE_C,
};
use crate::support::error::Obstacle;
use crate::support::error::Result;

const INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    names: &["python3", "python", "py", "pypy3"],
    to_install: "Python 3",
    ask_version: &["-c", PRINT_VERSION],
    settings: &[],
    version_on_disk: |_| None,
    real_program: RealProgram::BesideItsVersion,
};

/// Prints its path, its version, and last the modules of its standard library. Before Python 3.10,
/// those have to be read from the library's folders.
const PRINT_VERSION: &str = "import os, sys; assert sys.version_info[0] >= 3; \
    print(sys.executable); print(sys.version); \
    folders = [f for f in sys.path if os.path.isdir(f) and '-packages' not in f]; \
    files = (n.split('.')[0] for f in folders for n in os.listdir(f)); \
    print(*sorted(getattr(sys, 'stdlib_module_names', files)), *sys.builtin_module_names)";

const FAMILY: &str = "Python";
const ON_BOJ: JudgesTool = JudgesTool {
    description: "Python 3.11",
    equals: &[(FAMILY, Version::new(3, 11))],
};
const ON_LEETCODE: JudgesTool = JudgesTool {
    description: "Python 3.14",
    equals: &[(FAMILY, Version::new(3, 14))],
};
/// BOJ offers PyPy too.
const PYPY_MODULES: [&str; 2] = ["pypyjit", "__pypy__"];

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: Limits::new(5, 1056),
    toolchains: Toolchains {
        boj: Some(ON_BOJ),
        leetcode: Some(ON_LEETCODE),
        own: own_tool,
        signs: &[
            "  match ",
            "operand type(s) for |",
            "'type' object is not subscriptable",
            "cannot import name",
            "AttributeError: module",
            "'bit_count'",
            "keyword argument",
            "name 'pairwise'",
            "name 'cache'",
            "name 'batched'",
            "name 'sumprod'",
            "name 'heapify_max'",
            "name 'heappop_max'",
            "name 'heappush_max'",
            "name 'heappushpop_max'",
            "name 'heapreplace_max'",
            "SyntaxError: f-string",
        ],
    },
    is_for_leetcode,
    leetcode_function: "snakesAndLadders",
    leetcode_needs_a_class: true,
    recipes,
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
        boj: "print(1)\n",
        leetcode: "def snakesAndLadders(board):\n    return 1\n",
    },
    read_error,
    out_of_memory: &["\nMemoryError"],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        line_comment: "#",
        has_block_comments: false,
        quotes: &[
            Quote::long("\"\"\""),
            Quote::long("'''"),
            Quote::DOUBLE,
            Quote::SINGLE,
        ],
        own_symbols: &["//=", "//", "**", ":="],
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "and as assert bool class def del elif except False finally float global in int \
        is lambda None nonlocal not or pass self True try with",
    blocks: Blocks::Indented,
    semicolons_are_optional: true,
    is_a_script: true,
    has_generics: false,
    not: "not ",
    truth: "True",
    look_alikes: &[
        &["popleft ( )", "pop ( )", "pop ( 0 )"],
        &["append", "appendleft"],
        &["in", "not in"],
        &["//", "/", "%"],
        &["**", "*", "^"],
        &["pass", "continue"],
    ],
    library: "add append appendleft collections defaultdict deque dict divmod enumerate extend False \
        get heappop heappush input int items keys len list map max min None pop popleft print range \
        readline reverse reversed set sorted split stdin strip True zip",
    print: "print(TEXT)",
    set: SetSyntax {
        declare: "NAME = set()",
        contains: "KEY in NAME",
        add: "NAME.add(KEY)",
    },
    resets: &["NAME.clear()"],
    counted_loop: "for _ in range(COUNT)",
    settling_loop: Some(SettlingLoop {
        declare: "before_sweep = None",
        header: "while before_sweep != str(NAME)",
        remember: "before_sweep = str(NAME)",
    }),
    to_number: &["int(TEXT)"],
    to_numbers: &["map(int, TEXT)", "list(map(int, TEXT))"],
    reversed: &["reversed(TEXT)"],
    entry_or_minus_one: &["NAME.get(KEY, -1)"],
    ..LIKE_C
};

const EFFECTS: Effects = Effects {
    reads_input: &[
        "input (",
        "raw_input (",
        "( input",
        "fileinput",
        "stdin",
        "open ( 0",
        "read ( 0",
    ],
    prints: &["print", "stdout", "write ( 1", "open ( 1"],
    starts_programs: &["subprocess", "system (", "popen (", "startfile ("],
    files: FileCalls {
        open: &["open", "FileIO"],
        change: &[
            "os . remove",
            "removedirs",
            "rmdir",
            "rmtree",
            "truncate",
            "unlink",
            "FileHandler",
            "savetxt",
        ],
        take_paths: &[
            "os . replace",
            "rename",
            "renames",
            "copyfile",
            "shutil . copy",
            "shutil . copy2",
            "shutil . move",
        ],
    },
    silent_output: |_| None,
};

fn own_tool() -> Option<OwnTool> {
    let found = INTERPRETER.find().ok()?;
    let version = Version::first_in(found.version.lines().nth(1)?)?;
    Some(OwnTool {
        family: FAMILY,
        version,
    })
}

fn is_for_leetcode(source: &Source) -> bool {
    let reads_input = EFFECTS.has_input(source);
    let is_entry = |list: &Vec<Vec<&str>>| {
        let is_needed = |item: &&Vec<&str>| !item.contains(&"=") && !item[0].starts_with('*');
        let needed = list.iter().filter(is_needed).count();
        let is_a_method = list.first().is_some_and(|first| first[0] == "self");
        if is_a_method {
            // It may come with test code of its own, which runs only as a script.
            needed == 2 && (!reads_input || source.has("__name__"))
        } else {
            needed == 1 && !reads_input
        }
    };
    let lists = source.parameter_lists("snakesAndLadders");
    source.has("def snakesAndLadders") && lists.iter().any(is_entry)
}

/// The first package that the file needs from outside the standard library.
fn foreign_package<'a>(source: &'a Source, python: &Found) -> Option<&'a str> {
    let standard = python
        .version
        .lines()
        .find(|line| line.contains(" builtins "))?;
    let mut known: Vec<&str> = standard.split(' ').collect();
    known.extend(PYPY_MODULES);
    imports::packages(source)
        .into_iter()
        .filter(|&package| !imports::is_optional(source, package))
        .map(|package| source.token(package))
        .find(|package| !known.contains(package))
}

fn read_error(stderr: &str) -> Option<&str> {
    let (_, last_frame) = stderr.rsplit_once("  File \"")?;
    last_frame
        .lines()
        .skip(1)
        .find(|line| !line.starts_with(' '))
}

/// The interpreter with the judge's settings.
fn runtime(found: &Found) -> CommandLine {
    let python = found.command.with(["-W", "ignore"]).set("PYTHONUTF8", "1");
    // Each of these would make a program act otherwise than on the judge.
    python.unset(&["PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED"])
}

/// Python refuses bytes that are not UTF-8, even in a comment, unless the file declares them.
fn bytes_to_run(source: &Source) -> Vec<u8> {
    if source.text.lines().take(2).any(declares_other_encoding) {
        own_bytes(&source.text)
    } else {
        source.text.clone().into()
    }
}

fn declares_other_encoding(line: &str) -> bool {
    line.starts_with('#')
        && says(line, &["coding:", "coding="])
        && !line.to_lowercase().contains("utf")
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let found = INTERPRETER.find()?;
    let python = runtime(&found);
    let check = python.with(["check.py", "solution.py"]);
    let as_on_linux = if cfg!(target_os = "linux") {
        python.clone()
    } else {
        python.with(["./like_linux.py"])
    };
    let cold = as_on_linux.with(["./solution.py"]);
    let mut recipe = Recipe::new(
        "solution.py",
        bytes_to_run(request.source),
        &found.version,
        check,
        cold,
    );
    recipe.add("check.py", include_str!("check.py"));
    recipe.add("like_linux.py", include_str!("like_linux.py"));
    if request.is_leetcode() {
        recipe.add("driver.py", include_str!("driver.py"));
        recipe.cold = as_on_linux.with(["./driver.py", "./solution.py"]);
        if !request.source.has("class Solution") {
            recipe.advice.push(Advice::NeedsSolutionClass);
        }
        return Ok(vec![recipe]);
    }
    if cfg!(unix) {
        recipe.add("warm.py", include_str!("warm.py"));
        recipe.warm = Some(python.with(["./warm.py", "./solution.py"]));
    }
    if let Some(package) = foreign_package(request.source, &found) {
        recipe.advice.push(Advice::ImportsPackage(package.into()));
    }
    Ok(vec![recipe])
}

fn batch_recipe(_: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let mut recipe = Recipe::without_steps(INTERPRETER.find()?.command);
    for copy in copies {
        let text = starting_with_turns(&copy.source, &SYNTAX, "ladders_turn()");
        recipe.add(&format!("{}.py", copy.name()), &text);
    }
    Ok(recipe)
}

fn host_recipe(request: &Request) -> Result<Recipe> {
    let host = runtime(&INTERPRETER.find()?).with(["./host.py", request.problem.name()]);
    let mut recipe = Recipe::without_steps(host);
    recipe.add("host.py", include_str!("host.py"));
    recipe.add("driver.py", include_str!("driver.py"));
    recipe.add("like_linux.py", include_str!("like_linux.py"));
    Ok(recipe)
}

/// Errors that only Python 2 code gets.
const PYTHON_2_ERRORS: &[&str] = &[
    "Missing parentheses in call to",
    "multiple exception types must be",
    "name 'raw_input' is not",
    "name 'xrange' is not",
    "name 'unicode' is not",
    "name 'long' is not",
    "No module named 'Queue'",
    "No module named 'sets'",
    "name 'Queue' is not",
    "attribute 'has_key'",
    "attribute 'iteritems'",
    "attribute 'maxint'",
];
/// Errors from what was a list in Python 2.
const LAZY_LIST_ERRORS: &[&str] = &[
    "'range' object",
    "'map' object",
    "'zip' object",
    "'filter' object",
];

fn looks_like_python_2(source: &Source, error: &str) -> bool {
    // LeetCode's template for Python 2, where `/` rounds down.
    let has_old_template = source.has("Solution ( object )") && !source.has("->");
    let divides = source.has("/");
    says(error, PYTHON_2_ERRORS) || (has_old_template && (divides || says(error, LAZY_LIST_ERRORS)))
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    let is_python_2 = looks_like_python_2(request.source, text);
    if is_python_2 && request.is_leetcode() {
        Some(Cause::NoVerdict(Obstacle::IsPython2))
    } else if is_python_2 {
        Some(Cause::Advice(Advice::IsPython2))
    } else if PYPY_MODULES
        .iter()
        .any(|name| text.contains(&format!("No module named '{name}'")))
    {
        Some(Cause::NoVerdict(Obstacle::NeedsPyPy))
    } else if cfg!(windows) && text.contains("No module named 'resource'") {
        Some(Cause::NoVerdict(Obstacle::NeedsResourceModule))
    } else {
        small_stack(text, &["a stack overflow"])
    }
}
