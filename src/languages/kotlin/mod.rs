//! Kotlin, run by Java's drivers.

mod words;

use super::batch::{counting_turns, Batches, Checks, Numbered, RunBy};
use super::cause::{missing_library, Advice, Cause};
use super::java::batch::{TAKE_A_TURN, TURNS};
use super::java::{self, jvm, JAVA};
use super::language::{Language, Trivial};
use super::phrases::{between, says};
use super::recipe::Recipe;
use super::request::{Dialect, Request};
use super::tool::{in_folder, Found, RealProgram, Tool};
use crate::process::CommandLine;
use crate::source::{changed, Lexicon, Quote, SetSyntax, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::Obstacle;
use crate::support::error::Result;
use std::time::Duration;

const KOTLINC: Tool = Tool {
    variable: "KOTLINC",
    names: &["kotlinc", "kotlinc-jvm"],
    to_install: "Kotlin and a JDK",
    ask_version: &["-version"],
    settings: &[],
    version_on_disk: |tool| Some(format!("{:?}", tool.metadata().ok()?.modified().ok()?)),
    real_program: RealProgram::Asked(|shim| {
        let home = jvm::folder_in_property(shim, "-J-XshowSettings:properties", "kotlin.home")?;
        in_folder(&home.join("bin"), "kotlinc", shim)
    }),
};

pub const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    is_for_leetcode,
    recipes,
    syntax: SYNTAX,
    batches: Some(Batches {
        size: 150,
        recipe: batch_recipe,
        run_by: RunBy::SharedHost(|request| {
            java::batch::host_for_class(request, &entry_class(request))
        }),
        has_checks: false,
    }),
    budget: Duration::from_secs(180),
    dialects: &[WITHOUT_JAVA_UTIL],
    other_dialect,
    trivial: Trivial {
        boj: "fun main() = println(1)\n",
        leetcode: "class Solution { fun snakesAndLadders(board: Array<IntArray>) = 1 }\n",
    },
    outside_cause,
    ..JAVA
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[
            Quote::raw("\"\"\"", "\"\"\""),
            Quote::raw("`", "`"),
            Quote::DOUBLE,
            Quote::SINGLE,
        ],
        own_symbols: &["..<", "..", "!!", "?.", "?:"],
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "as catch class const do downTo false finally fun in is null private public this \
        true try until val var when",
    semicolons_are_optional: true,
    look_alikes: &[
        &["removeFirst", "removeLast"],
        &["addFirst", "addLast"],
        &["poll", "pollLast"],
        &["pollFirst", "pollLast"],
        &["minOf", "maxOf"],
        &["first", "second"],
        &["in", "! in"],
    ],
    print: "println(TEXT)",
    set: SetSyntax {
        declare: "val NAME = HashSet<Int>()",
        contains: "KEY in NAME",
        add: "NAME.add(KEY)",
    },
    resets: &["NAME.clear()", "NAME.fill(false)", "NAME.fill(0)"],
    counted_loop: "for (NAME in 1..COUNT)",
    ..LIKE_C
};

/// With Java's imports, `ArrayDeque` is no longer Kotlin's own.
const WITHOUT_JAVA_UTIL: Dialect = Dialect::named("without java.util");

fn is_for_leetcode(source: &Source) -> bool {
    let takes_a_grid =
        |list: &Vec<Vec<&str>>| list.first().is_some_and(|first| first.contains(&"Array"));
    let reads_input = JAVA.effects.has_input(source);
    source
        .parameter_lists("snakesAndLadders")
        .iter()
        .any(takes_a_grid)
        && (source.has("class Solution") || !reads_input)
}

fn other_dialect(request: &Request, _message: &str) -> Option<Dialect> {
    let may_help = request.is_leetcode() && request.source.has("ArrayDeque");
    may_help.then_some(WITHOUT_JAVA_UTIL)
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if says(text, &["ClassNotFoundException", "NoSuchMethodException"]) {
        return Some(Cause::NoVerdict(Obstacle::NoFunctionToCall));
    }
    let mut lines = text
        .lines()
        .skip_while(|line| !line.contains("unresolved reference"));
    let import = lines.nth(1)?.rsplit_once("import ")?.1;
    let is_standard = import.starts_with("java.") || import.starts_with("kotlin.");
    (request.is_leetcode() && !is_standard).then(|| Cause::NoVerdict(missing_library(import)))
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let kotlinc = KOTLINC.find()?;
    let package = Package::of(request.source);
    let owner = entry_class(request);
    let class = match &package {
        Some(package) => format!("{}.{owner}", package.name),
        None => owner.clone(),
    };
    let text = with_imports(request, package.as_ref());
    let mut recipe = jvm::recipe(request, "solution.kt", &text, &class)?;
    recipe
        .steps
        .insert(0, compiler(&kotlinc).with(["solution.kt"]));
    recipe.tool_version += &kotlinc.version;
    recipe.warm = recipe.warm.map(|warm| warm.with(["kotlin."]));
    if package.is_some() {
        recipe.advice.push(Advice::HasPackageLine(request.problem));
    }
    if request.is_leetcode() && owner != "Solution" {
        recipe.advice.push(Advice::NeedsSolutionClass);
    }
    Ok(vec![recipe])
}

fn entry_class(request: &Request) -> String {
    let function = if request.is_leetcode() {
        "snakesAndLadders"
    } else {
        "main"
    };
    owner_of(request.source, function)
}

fn batch_recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let kotlinc = KOTLINC.find()?;
    let mut recipe = Recipe::without_steps(kotlinc.command.clone());
    let (name, text) = TURNS;
    recipe.add(name, text);
    let mut step = compiler(&kotlinc).with([name]);
    for copy in copies {
        let counting = counting_turns(&copy.source, TAKE_A_TURN);
        let text = changed(&copy.source.text, &counting);
        let after_package = Package::of(&copy.source).map_or(0, |package| package.end);
        let in_own_package = format!(
            "package {}; {} {}",
            copy.name(),
            imports(request),
            &text[after_package..]
        );
        let file = format!("{}/solution.kt", copy.name());
        recipe.add(&file, &in_own_package);
        step = step.with([file]);
    }
    recipe.steps.push(step);
    Ok(recipe)
}

fn compiler(kotlinc: &Found) -> CommandLine {
    let mut step = kotlinc.command.clone();
    // A batch file would split these flags at `=`.
    if cfg!(unix) {
        step = step.with(jvm::QUICK_START);
    }
    // Otherwise it takes the `java` on the PATH, which may be a shim.
    if let Some(home) = jvm::home() {
        step = step.set("JAVA_HOME", home);
    }
    step.with(["-nowarn", "-include-runtime", "-no-reflect"])
        .with(["-d", jvm::JAR])
}

/// What the judge would add.
fn imports(request: &Request) -> &'static str {
    if !request.is_leetcode() {
        ""
    } else if request.dialect == Some(WITHOUT_JAVA_UTIL) {
        "import kotlin.math.*;"
    } else {
        "import kotlin.math.*; import java.util.*;"
    }
}

/// It moves no line.
fn with_imports(request: &Request, package: Option<&Package>) -> String {
    let mut text = request.source.text.clone();
    match package {
        Some(package) if request.is_leetcode() => text.insert_str(
            package.end,
            &format!("; {}", imports(request).trim_end_matches(';')),
        ),
        _ => text.insert_str(0, imports(request)),
    }
    text
}

struct Package {
    name: String,
    /// The offset at which its name ends.
    end: usize,
}

impl Package {
    fn of(source: &Source) -> Option<Package> {
        let start = source.span(source.find("package")?).end;
        let written = source.text[start..].split(['\r', '\n', ';', '/']).next()?;
        Some(Package {
            name: written.trim().replace('`', ""),
            end: start + written.len(),
        })
    }
}

/// The JVM's name for the class that holds a function.
fn owner_of(source: &Source, function: &str) -> String {
    let definition = source.find(&format!("fun {function}")).unwrap_or(0);
    let classes = source.classes_around(definition, &["class", "object"]);
    if !classes.is_empty() {
        return classes.join("$");
    }
    between(&source.text, "@file:JvmName(\"", "\"")
        .unwrap_or("SolutionKt")
        .into()
}
