//! Many copies of a Java solution, each in a package. The host compiles them as they are needed.

use super::entry::Entry;
use super::jvm::{compiler, runtime, JAVAC, LEETCODE_IMPORTS};
use crate::languages::batch::{counting_turns, inserted, Checks, Numbered};
use crate::languages::language::Request;
use crate::languages::recipe::{Recipe, PRECOMPILED_FOLDER};
use crate::languages::tool::Found;
use crate::support::error::Result;

const HOST_FILES: [(&str, &str); 6] = [
    ("LaddersHost.java", include_str!("LaddersHost.java")),
    ("LaddersDriver.java", include_str!("LaddersDriver.java")),
    ("LaddersWarm.java", include_str!("LaddersWarm.java")),
    (
        "StandInForSystem.java",
        include_str!("StandInForSystem.java"),
    ),
    ("ladders/Turns.java", include_str!("Turns.java")),
    ("javafx/util/Pair.java", include_str!("Pair.java")),
];

pub fn recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let javac = JAVAC.find()?;
    let entry = Entry::of(request.source);
    let file = entry.file_name();
    let host = runtime(&javac, request)?
        // A small stack ends an endless recursion sooner.
        .with(["-Xss8m", "-Xms64m", "-XX:TieredStopAtLevel=1"])
        .with(["-cp", PRECOMPILED_FOLDER, "LaddersHost", "./", &file])
        .with([entry.entry_class(request.problem), request.problem.name()]);
    let mut recipe = Recipe::without_steps(host);
    for copy in copies {
        recipe.add(
            &format!("copy_{}/{file}", copy.number),
            &in_own_package(copy, request),
        );
    }
    recipe.precompiled = Some(host_classes(&javac));
    Ok(recipe)
}

fn in_own_package(copy: &Numbered, request: &Request) -> String {
    let text = inserted(
        &copy.source,
        counting_turns(&copy.source, "ladders.Turns.take()"),
    );
    let after_package = &text[Entry::of(&copy.source).imports_at..];
    let imports = if request.is_leetcode() {
        LEETCODE_IMPORTS
    } else {
        ""
    };
    format!("package copy_{}; {imports}{after_package}", copy.number)
}

fn host_classes(javac: &Found) -> Box<Recipe> {
    let step = compiler(javac).with(HOST_FILES.map(|(name, _)| name));
    let mut recipe = Recipe::without_steps(step.clone());
    recipe.steps.push(step);
    recipe.tool_version = javac.version.clone();
    for (name, content) in HOST_FILES {
        recipe.add(name, content);
    }
    Box::new(recipe)
}
