//! Many copies of a Java solution, each in a package. The host compiles them as they are needed.

use super::entry::Entry;
use super::jvm::{compiler, runtime, JAVAC, LEETCODE_IMPORTS, WITHOUT_CHECKING_CLASSES};
use crate::languages::batch::{counting_turns, Checks, Numbered};
use crate::languages::recipe::Recipe;
use crate::languages::request::Request;
use crate::source::changed;
use crate::support::error::Result;

pub const TAKE_A_TURN: &str = "ladders_host.Turns.take()";
pub const TURNS: (&str, &str) = ("ladders_host/Turns.java", include_str!("Turns.java"));
const HOST_FILES: [(&str, &str); 7] = [
    ("LaddersCompiler.java", include_str!("LaddersCompiler.java")),
    ("LaddersHost.java", include_str!("LaddersHost.java")),
    ("LaddersDriver.java", include_str!("LaddersDriver.java")),
    ("LaddersWarm.java", include_str!("LaddersWarm.java")),
    (
        "StandInForSystem.java",
        include_str!("StandInForSystem.java"),
    ),
    TURNS,
    ("javafx/util/Pair.java", include_str!("Pair.java")),
];

pub fn recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let mut recipe = Recipe::without_steps(JAVAC.find()?.command);
    for copy in copies {
        let file = format!("{}/{}", copy.name(), Entry::of(&copy.source).file_name());
        recipe.add(&file, &in_own_package(copy, request));
    }
    Ok(recipe)
}

fn in_own_package(copy: &Numbered, request: &Request) -> String {
    let text = changed(
        &copy.source.text,
        &counting_turns(&copy.source, TAKE_A_TURN),
    );
    let after_package = &text[Entry::of(&copy.source).imports_at..];
    let imports = if request.is_leetcode() {
        LEETCODE_IMPORTS
    } else {
        ""
    };
    format!("package {}; {imports}{after_package}", copy.name())
}

pub fn host_recipe(request: &Request) -> Result<Recipe> {
    host_for_class(
        request,
        Entry::of(request.source).entry_class(request.problem),
    )
}

/// `class` is the one to call, in each copy's package.
pub fn host_for_class(request: &Request, class: &str) -> Result<Recipe> {
    let javac = JAVAC.find()?;
    let host = runtime(&javac, request)?
        // A small stack ends an endless recursion sooner.
        .with(["-Xss8m", "-Xms64m", "-XX:TieredStopAtLevel=1"])
        .with(WITHOUT_CHECKING_CLASSES)
        .with(["-cp", "./", "LaddersHost", class, request.problem.name()]);
    let step = compiler(&javac).with(HOST_FILES.map(|(name, _)| name));
    let mut recipe = Recipe::of_step(&javac.version, step, host);
    for (name, content) in HOST_FILES {
        recipe.add(name, content);
    }
    Ok(recipe)
}
