//! Kotlin, run by Java's drivers.

use super::cause::{missing_library, Advice, Cause};
use super::java::{jvm, JAVA};
use super::language::{Dialect, Language, Request, Trivial};
use super::phrases::{between, says};
use super::recipe::Recipe;
use super::tool::{in_folder, Found, RealProgram, Tool};
use crate::process::CommandLine;
use crate::source::{Lexicon, Quote, SetSyntax, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::Result;

const KOTLINC: Tool = Tool {
    variable: "KOTLINC",
    names: &["kotlinc", "kotlinc-jvm"],
    to_install: "Kotlin and a JDK",
    probe: &["-version"],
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
    batches: None,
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
const WITHOUT_JAVA_UTIL: Dialect = Dialect {
    name: "without java.util",
};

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
        let reason = "the function to call was not found, so there is no verdict. Put main at the \
                      top level, or snakesAndLadders in a class named Solution";
        return Some(Cause::NoVerdict(reason.into()));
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
    let function = if request.is_leetcode() {
        "snakesAndLadders"
    } else {
        "main"
    };
    let owner = owner_of(request.source, function);
    let class = match &package {
        Some(package) => format!("{}.{owner}", package.name),
        None => owner.clone(),
    };
    let text = with_imports(request, package.as_ref());
    let mut recipe = jvm::recipe(request, "solution.kt", &text, &class)?;
    recipe.steps.insert(0, compile_step(&kotlinc));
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

fn compile_step(kotlinc: &Found) -> CommandLine {
    let mut step = kotlinc.command.clone();
    // A batch file would split these flags at `=`.
    if cfg!(unix) {
        step = step.with(jvm::QUICK_START);
    }
    // Otherwise it takes the `java` on the PATH, which may be a shim.
    if let Some(home) = jvm::home() {
        step = step.set("JAVA_HOME", home);
    }
    step.with(["solution.kt", "-nowarn", "-include-runtime", "-no-reflect"])
        .with(["-d", jvm::JAR])
}

/// Adds what the judge would add, and moves no line.
fn with_imports(request: &Request, package: Option<&Package>) -> String {
    let mut text = request.source.text.clone();
    if !request.is_leetcode() {
        return text;
    }
    let imports = if request.dialect == Some(WITHOUT_JAVA_UTIL) {
        "import kotlin.math.*"
    } else {
        "import kotlin.math.*; import java.util.*"
    };
    match package {
        Some(package) => text.insert_str(package.end, &format!("; {imports}")),
        None => text.insert_str(0, &format!("{imports}; ")),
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
