//! Kotlin, run by Java's drivers.

use super::java::{jvm, JAVA};
use super::language::{between, missing_library, says, Cause, Language, Request};
use super::recipe::Recipe;
use super::source::Source;
use super::tool::Tool;
use crate::support::error::Result;

const KOTLINC: Tool = Tool {
    variable: "KOTLINC",
    names: &["kotlinc", "kotlinc-jvm"],
    to_install: "Kotlin and a JDK",
    probe: &["-version"],
    version_on_disk: |tool| Some(format!("{:?}", tool.metadata().ok()?.modified().ok()?)),
};

pub const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    is_for_leetcode: |source| {
        let takes_a_grid =
            |list: &Vec<Vec<&str>>| list.first().is_some_and(|p| p.contains(&"Array"));
        let reads_input =
            source.has_any(&["readLine", "readln"]) || source.text.contains("System.`in`");
        source
            .parameter_lists("snakesAndLadders")
            .iter()
            .any(takes_a_grid)
            && (source.has("class Solution") || !reads_input)
    },
    recipes,
    // With Java's imports, `ArrayDeque` is no longer Kotlin's own.
    other_dialect: |request, _| {
        (request.is_leetcode() && request.source.has("ArrayDeque")).then_some("without imports")
    },
    trivial: [
        "fun main() = println(1)\n",
        "class Solution { fun snakesAndLadders(board: Array<IntArray>) = 1 }\n",
    ],
    outside_cause,
    ..JAVA
};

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
    let source = request.source;
    let (package, imports_at) = package_of(source);
    let mut text = source.text.clone();
    if request.is_leetcode() && request.dialect.is_empty() {
        text.insert_str(
            imports_at,
            if imports_at > 0 {
                "; import java.util.*"
            } else {
                "import java.util.*; "
            },
        );
    }
    let owner = owner_of(
        source,
        if request.is_leetcode() {
            "snakesAndLadders"
        } else {
            "main"
        },
    );
    let mut recipe = jvm::recipe(request, "solution.kt", &text, &format!("{package}{owner}"))?;
    let compile = [
        "solution.kt",
        "-nowarn",
        "-include-runtime",
        "-no-reflect",
        "-d",
        jvm::JAR,
    ];
    // A batch file would split these flags at `=`.
    let quick_start = jvm::QUICK_START[..2].iter().filter(|_| cfg!(unix));
    recipe
        .steps
        .insert(0, kotlinc.command.with(quick_start).with(compile));
    recipe.tool_version += &kotlinc.version;
    recipe.warm = recipe.warm.map(|warm| warm.with(["kotlin."]));
    if !package.is_empty() {
        let judge = request.problem.rules().judge;
        recipe.notes.push(format!(
            "{judge} may refuse the package line; remove it before you submit"
        ));
    }
    if request.is_leetcode() && owner != "Solution" {
        recipe
            .notes
            .push("LeetCode wants the function inside a class named Solution".into());
    }
    Ok(vec![recipe])
}

/// The package with a final dot, and the offset at which its name ends; empty and 0 if none.
fn package_of(source: &Source) -> (String, usize) {
    let Some(&(start, _)) = source.tokens.iter().find(|(_, token)| token == "package") else {
        return (String::new(), 0);
    };
    let line = source.text[start..]
        .split(['\r', '\n', ';', '/'])
        .next()
        .unwrap_or_default();
    (
        line["package".len()..].trim().replace('`', "") + ".",
        start + line.len(),
    )
}

/// The JVM's name for the class that holds a function.
fn owner_of(source: &Source, function: &str) -> String {
    // One entry for each open brace: the class whose body it opens, if any.
    let mut scopes = Vec::new();
    let mut declared = None;
    for index in 0..source.tokens.len() {
        let (next, (at, token)) = (source.token(index + 1), &source.tokens[index]);
        let in_backticks = source.text[at + token.len()..]
            .trim_start()
            .strip_prefix('`');
        match &**token {
            "class" | "object" if in_backticks.is_some() => {
                declared = in_backticks.and_then(|rest| rest.split('`').next())
            }
            "class" | "object" if next.starts_with(char::is_alphabetic) => declared = Some(next),
            "{" => scopes.push(declared.take()),
            "}" => drop(scopes.pop()),
            "fun" if next == function && !scopes.is_empty() => {
                return scopes.into_iter().flatten().collect::<Vec<_>>().join("$");
            }
            "fun" if next == function => break,
            // A class without a body ends where the next declaration starts.
            "fun" => declared = None,
            _ => {}
        }
    }
    between(&source.text, "@file:JvmName(\"", "\"")
        .unwrap_or("SolutionKt")
        .into()
}
