//! C#. The SDK's compiler is called directly, which needs no project and no network.

use super::language::{
    between, line_after, missing_library, small_stack, Cause, Language, Request,
};
use super::recipe::Recipe;
use super::tool::Tool;
use crate::support::error::{fail, Result};
use std::fs;
use std::path::{Path, PathBuf};

const DOTNET: Tool = Tool {
    variable: "DOTNET",
    names: &["dotnet"],
    to_install: "the .NET SDK",
    probe: &["--list-sdks"],
    version_on_disk: |_| None,
};

pub const CSHARP: Language = Language {
    name: "C#",
    extensions: &["cs"],
    line_comment: "//",
    limits: (6, 1040),
    is_for_leetcode: |source| {
        let reads_input = source.has_any(&["ReadLine", "OpenStandardInput", "Console . In"]);
        source.has("SnakesAndLadders ( int [ ] [ ]")
            && (source.has("class Solution") || !reads_input)
    },
    recipes,
    other_dialect: |_, _| None,
    trivial: [
        "class Program { static void Main() { Console.WriteLine(1); } }",
        "class Solution { public int SnakesAndLadders(int[][] board) { return 1; } }",
    ],
    read_error: |stderr| {
        let overflow = || {
            stderr
                .lines()
                .find(|line| line.starts_with("Stack overflow"))
        };
        line_after(stderr, " ---> ")
            .or(line_after(stderr, "Unhandled exception. "))
            .or_else(overflow)
    },
    out_of_memory: &["OutOfMemoryException", "Out of memory"],
    outside_cause: |request, text| {
        let name = between(text, "CS0246: The type or namespace name '", "'");
        match name
            .filter(|name| request.is_leetcode() && request.source.has(&format!("using {name}")))
        {
            Some(name) => Some(Cause::NoVerdict(missing_library(name))),
            None => small_stack(text, &["Stack overflow"]),
        }
    },
};

/// What a console project has without asking, and on the second line what LeetCode adds.
const USINGS: [&str; 2] = [
    "System System.Collections.Generic System.IO System.Linq System.Threading System.Threading.Tasks",
    "System.Collections System.Numerics System.Text",
];

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let dotnet = DOTNET.find()?;
    let Some((compiler, references, version)) = newest_sdk(&dotnet.version) else {
        return fail("dotnet has no SDK: install the .NET SDK, version 6 or later");
    };
    let libraries = fs::read_dir(references)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let libraries = libraries.filter(|path| path.extension().is_some_and(|end| end == "dll"));
    let mut libraries: Vec<String> = libraries
        .map(|path| format!("-r:\"{}\"\n", path.display()))
        .collect();
    libraries.sort();
    let usings = USINGS[..1 + usize::from(request.is_leetcode())]
        .iter()
        .flat_map(|line| line.split(' '));
    let usings: String = usings
        .map(|name| format!("global using {name};\n"))
        .collect();
    let settings = format!(
        r#"{{"runtimeOptions":{{"framework":{{"name":"Microsoft.NETCore.App","version":"{version}.0"}},
        "configProperties":{{"System.Globalization.Invariant":true}}}}}}"#
    );
    // Otherwise each process leaves pipes for a debugger in the temporary folder.
    let runtime = dotnet.command.clone().set("DOTNET_EnableDiagnostics", "0");
    let build = |optimising: &str| {
        let flags = [
            "-nologo",
            "-noconfig",
            "-warn:0",
            "-unsafe",
            "-debug:portable",
            optimising,
        ];
        let step = runtime.with([&compiler]).with(flags);
        let step = step.with([
            "-out:main.dll",
            "@references.rsp",
            "usings.cs",
            "solution.cs",
        ]);
        let text = &*request.source.text;
        let run = runtime.with(["./main.dll"]);
        let mut recipe = Recipe::new("solution.cs", text, &dotnet.version, step, run);
        recipe.add("references.rsp", &libraries.concat());
        recipe.add("usings.cs", &usings);
        recipe.add("main.runtimeconfig.json", &settings);
        if request.is_leetcode() {
            recipe.add("driver.cs", include_str!("driver.cs"));
            recipe.steps[0] = recipe.steps[0].with(["driver.cs", "-main:LaddersDriver"]);
        }
        recipe
    };
    // Optimised code blames the wrong line.
    let mut recipe = Recipe {
        checked: Some(Box::new(build("-optimize-"))),
        ..build("-optimize+")
    };
    if request.is_leetcode() && !request.source.has("class Solution") {
        recipe
            .notes
            .push("LeetCode wants the method inside a class named Solution".into());
    }
    Ok(vec![recipe])
}

/// From lines such as "8.0.100 [/usr/lib/dotnet/sdk]": the compiler, the folder of libraries to
/// compile against, and the runtime's version, "8.0".
fn newest_sdk(listing: &str) -> Option<(PathBuf, PathBuf, String)> {
    let (number, folder) = listing.lines().last()?.split_once(" [")?;
    let folder = Path::new(folder.trim_end().strip_suffix(']')?);
    let version = number.split('.').take(2).collect::<Vec<_>>().join(".");
    let packs = fs::read_dir(
        folder
            .with_file_name("packs")
            .join("Microsoft.NETCore.App.Ref"),
    )
    .ok()?;
    let references = packs
        .flatten()
        .map(|pack| pack.path().join("ref").join(format!("net{version}")));
    let references = references.filter(|folder| folder.is_dir()).max()?;
    Some((
        folder.join(number).join("Roslyn/bincore/csc.dll"),
        references,
        version,
    ))
}
