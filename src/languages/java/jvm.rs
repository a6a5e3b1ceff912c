//! What Java and Kotlin share: the JDK, the drivers, and the JVM's errors.

use crate::languages::language::{line_after, Request};
use crate::languages::recipe::Recipe;
use crate::languages::tool::{Found, Tool};
use crate::process::CommandLine;
use crate::support::error::Result;
use std::{env, fs};

const JAVAC: Tool = Tool {
    variable: "JAVAC",
    names: &["javac"],
    to_install: "a JDK",
    probe: &["-version"],
    version_on_disk: |tool| fs::read_to_string(tool.parent()?.with_file_name("release")).ok(),
};
const JAVA: Tool = Tool {
    variable: "JAVA",
    names: &["java"],
    ..JAVAC
};

/// The build folder, and the jar that another language's compiler may leave in it.
const CLASS_PATH: &str = if cfg!(windows) {
    "./;./solution.jar"
} else {
    "./:./solution.jar"
};
pub const JAR: &str = "solution.jar";

/// These make a JVM that lives for a second start sooner.
pub const QUICK_START: [&str; 3] = [
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
];

/// The `java` beside the chosen `javac` is the one sure to run what that compiles.
fn launcher(javac: &Found) -> Result<CommandLine> {
    let name = format!("java{}", env::consts::EXE_SUFFIX);
    let javac = javac.command.program();
    // On Windows a resolved path starts with \\?\, which the JVM cannot start from.
    let javac = javac
        .canonicalize()
        .ok()
        .filter(|_| cfg!(unix))
        .unwrap_or(javac.into());
    match javac.with_file_name(name) {
        java if java.is_file() && env::var_os(JAVA.variable).is_none() => {
            Ok(CommandLine::new(java))
        }
        _ => Ok(JAVA.find()?.command),
    }
}

/// Compiles the Java files among `file` and our drivers. `class` holds `main` for BOJ, and the
/// method for LeetCode.
pub fn recipe(request: &Request, file: &str, text: &str, class: &str) -> Result<Recipe> {
    let javac = JAVAC.find()?;
    let heap = format!("-Xmx{}m", request.heap_megabytes());
    let java = launcher(&javac)?
        .with([
            "-Xss512m",
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ])
        .with(["file", "stdout", "stderr"].map(|stream| format!("-D{stream}.encoding=UTF-8")))
        // A large first heap would count as resident.
        .with(["-Xms16m", &heap, "-XX:-UsePerfData", "-cp", CLASS_PATH]);
    let compile =
        javac
            .command
            .with(QUICK_START)
            .with(["-encoding", "UTF-8", "-nowarn", "-d", "."]);
    // Without the last, every fresh class loader would link each string `+` anew.
    let compile = compile.with(["-cp", ".", "-proc:none", "-XDstringConcat=inline"]);
    let mut recipe = Recipe::new(file, text, &javac.version, compile, java.with([class]));
    if request.is_leetcode() {
        recipe.add("LaddersDriver.java", include_str!("LaddersDriver.java"));
        recipe.add("javafx/util/Pair.java", include_str!("Pair.java"));
        recipe.cold = java.with(["LaddersDriver", class]);
    } else {
        recipe.add("LaddersWarm.java", include_str!("LaddersWarm.java"));
        recipe.add(
            "StandInForSystem.java",
            include_str!("StandInForSystem.java"),
        );
        recipe.warm = Some(java.with(["-XX:TieredStopAtLevel=1", "LaddersWarm", class]));
    }
    let names = recipe.files.iter().map(|(name, _)| name);
    recipe.steps[0] = recipe.steps[0].with(names.filter(|name| name.ends_with(".java")));
    Ok(recipe)
}

pub fn read_error(stderr: &str) -> Option<&str> {
    line_after(stderr, "\nCaused by: ").or_else(|| {
        Some(
            line_after(stderr, "Exception in thread \"")?
                .split_once("\" ")?
                .1,
        )
    })
}
