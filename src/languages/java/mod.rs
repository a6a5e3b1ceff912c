//! Java.

mod outline;

use super::{heap_megabytes, Language, Recipe};
use crate::languages::source::Source;
use crate::languages::tool::{Tool, Words};
use crate::problems::Problem;
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::text::visible;
use outline::Outline;

const JAVAC: Tool = Tool {
    variable: "JAVAC",
    names: &["javac"],
    to_install: "a JDK",
    probe: &["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-version"],
};
const LAUNCHER: Tool = Tool { variable: "JAVA", names: &["java"], ..JAVAC };

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    line_comment: "//",
    limits: (3, 1040),
    is_for_leetcode: |source| {
        let outline = Outline::of(source);
        outline.solver.is_some() && outline.main.as_deref() != Some("Main")
            || outline.solver.as_deref() == Some("Solution")
    },
    recipe,
};

/// On-demand imports give way to the file's own classes, so it may define its own `Pair`.
const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.math.*; \
    import java.io.*; import javafx.util.*; ";

fn recipe(source: &Source, problem: Problem, limits: Limits) -> Result<Recipe> {
    let javac = JAVAC.find()?;
    let outline = Outline::of(source);
    let heap = format!("-Xmx{}m", heap_megabytes(limits));
    let flags =
        ["-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8"];
    let java = launcher(&javac.words)?.with(flags).with([
        "-Xms16m", // A large first heap would count as resident.
        &heap,
        "-XX:-UsePerfData",
        "-cp",
        "./",
    ]);
    let mut text = source.text.clone();
    if problem == Problem::LeetCode {
        text.insert_str(outline.imports_at, LEETCODE_IMPORTS);
    }
    let file = format!("{}.java", outline.public_class.as_deref().unwrap_or("Main"));
    let main = outline.qualified(outline.main.as_deref().unwrap_or("Main"));
    let compile =
        javac.words.with(&JAVAC.probe[..2]).with(["-encoding", "UTF-8", "-nowarn", "-d", "."]);
    // Without this, every fresh class loader would link each string `+` anew.
    let compile = compile.with(["-XDstringConcat=inline"]);
    let mut recipe =
        Recipe::new((&file, text.as_bytes()), javac.version, compile.clone(), java.with([&main]));
    if problem == Problem::LeetCode {
        recipe.add("LaddersDriver.java", include_str!("LaddersDriver.java"));
        recipe.add("javafx/util/Pair.java", include_str!("Pair.java"));
        let solver = outline.qualified(outline.solver.as_deref().unwrap_or("Solution"));
        recipe.cold = java.with(["LaddersDriver", &solver]);
    } else {
        recipe.add("LaddersWarm.java", include_str!("LaddersWarm.java"));
        recipe.add("StandInForSystem.java", include_str!("StandInForSystem.java"));
        recipe.warm = Some(java.with(["-XX:TieredStopAtLevel=1", "LaddersWarm", &main]));
    }
    recipe.attempts = vec![compile.with(recipe.files.iter().map(|(name, _)| name))];
    recipe.notes = refusals(&outline, problem);
    Ok(recipe)
}

/// The `java` beside the chosen `javac` is the one sure to run what that compiles.
fn launcher(javac: &Words) -> Result<Words> {
    let name = format!("java{}", std::env::consts::EXE_SUFFIX);
    let beside = javac.program().canonicalize().map(|javac| javac.with_file_name(name));
    match beside {
        Ok(java) if java.is_file() && std::env::var_os(LAUNCHER.variable).is_none() => {
            Ok(Words(vec![java.into()]))
        }
        _ => LAUNCHER.locate(),
    }
}

fn refusals(outline: &Outline, problem: Problem) -> Vec<String> {
    let (judge, wanted, entry) = match problem {
        Problem::Boj => ("BOJ", "Main", &outline.main),
        Problem::LeetCode => ("LeetCode", "Solution", &outline.solver),
    };
    let mut notes = Vec::new();
    if outline.package.is_some() {
        notes.push(format!("{judge} would refuse the package line; remove it before you submit"));
    }
    let public = outline.public_class.as_ref().filter(|_| problem == Problem::Boj);
    if let Some(name) = entry.iter().chain(public).find(|name| *name != wanted) {
        notes.push(format!(
            "{judge} would refuse the class name {}; it must be {wanted}",
            visible(name)
        ));
    }
    notes
}
