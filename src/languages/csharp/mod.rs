//! C#. The SDK's compiler is called directly, which needs no project and no network.

mod batch;
mod words;

use super::batch::{Batches, Checks, Numbered, RunBy};
use super::cause::{missing_library, small_stack, Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial};
use super::phrases::{between, line_after};
use super::recipe::{File, Recipe};
use super::request::Request;
use super::tool::{answer_here, in_folder, RealProgram, Tool};
use super::toolchain::Toolchains;
use crate::process::Limits;
use crate::source::{own_bytes, Lexicon, Quote, SetSyntax, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::{fail, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DOTNET: Tool = Tool {
    variable: "DOTNET",
    names: &["dotnet"],
    to_install: "the .NET SDK",
    ask_version: &["--list-sdks"],
    settings: &[],
    version_on_disk: |_| None,
    real_program: RealProgram::Asked(|shim| {
        let listing = answer_here(shim, &["--list-sdks"])?;
        let sdks = Path::new(between(&listing, " [", "]")?);
        in_folder(sdks.parent()?, "dotnet", shim)
    }),
};

pub const CSHARP: Language = Language {
    name: "C#",
    extensions: &["cs"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: Limits::new(6, 1040),
    // Neither judge's version is known.
    toolchains: Toolchains {
        boj: None,
        leetcode: None,
        own: || None,
        signs: &[],
    },
    is_for_leetcode,
    leetcode_function: "SnakesAndLadders",
    leetcode_needs_a_class: true,
    recipes,
    batches: Some(Batches {
        size: 250,
        recipe: batch_recipe,
        run_by: RunBy::OwnHost,
        has_checks: false,
    }),
    budget: Duration::from_secs(60),
    dialects: &[],
    other_dialect: |_, _| None,
    trivial: Trivial {
        boj: "class Program { static void Main() { Console.WriteLine(1); } }",
        leetcode: "class Solution { public int SnakesAndLadders(int[][] board) { return 1; } }",
    },
    read_error,
    out_of_memory: &["OutOfMemoryException", "Out of memory"],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[
            Quote::raw("\"\"\"", "\"\"\""),
            Quote::raw("@$\"", "\""),
            Quote::raw("@\"", "\""),
            Quote::DOUBLE,
            Quote::SINGLE,
        ],
        has_directives: true,
        own_symbols: &["??", "?."],
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "as bool byte case catch char class const do double false finally float foreach \
        in int is long new null private public ref short static struct switch this true \
        try var void",
    look_alikes: &[
        &["Min", "Max"],
        &["MinValue", "MaxValue"],
        &["Item1", "Item2"],
        &["First", "Last"],
        &["AddFirst", "AddLast"],
        &["RemoveFirst", "RemoveLast"],
        &["Peek", "Dequeue"],
    ],
    print: "Console.WriteLine(TEXT)",
    set: SetSyntax {
        declare: "var NAME = new HashSet<int>()",
        contains: "NAME.Contains(KEY)",
        add: "NAME.Add(KEY)",
    },
    resets: &["NAME.Clear()"],
    ..LIKE_C
};

const EFFECTS: Effects = Effects {
    reads_input: &[
        "ReadLine",
        "OpenStandardInput",
        "Console . In",
        "Console . Read",
    ],
    prints: &["Write", "WriteLine", "OpenStandardOutput"],
    starts_programs: &["Process . Start", "new Process", "ProcessStartInfo"],
    files: FileCalls {
        open: &[],
        change: &[
            "AppendAllLines",
            "AppendAllText",
            "AppendText",
            "CreateText",
            "Delete",
            "DirectoryInfo",
            "File . Create",
            "File . Open",
            "FileInfo",
            "FileStream",
            "OpenWrite",
            "StreamWriter",
            "WriteAllBytes",
            "WriteAllLines",
            "WriteAllText",
        ],
        take_paths: &[
            "Directory . Move",
            "File . Copy",
            "File . Move",
            "File . Replace",
        ],
    },
    silent_output: |_| None,
};

/// What a console project has without asking.
const USUAL_NAMESPACES: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Threading",
    "System.Threading.Tasks",
];
const LEETCODE_NAMESPACES: &[&str] = &["System.Collections", "System.Numerics", "System.Text"];

fn is_for_leetcode(source: &Source) -> bool {
    let reads_input = EFFECTS.has_input(source);
    source.has("SnakesAndLadders ( int [ ] [ ]") && (source.has("class Solution") || !reads_input)
}

fn read_error(stderr: &str) -> Option<&str> {
    line_after(stderr, " ---> ")
        .or_else(|| line_after(stderr, "Unhandled exception. "))
        .or_else(|| {
            stderr
                .lines()
                .find(|line| line.starts_with("Stack overflow"))
        })
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    let Some(name) = between(text, "CS0246: The type or namespace name '", "'") else {
        return small_stack(text, &["Stack overflow"]);
    };
    let is_imported = request.source.has(&format!("using {name}"));
    (request.is_leetcode() && is_imported).then(|| Cause::NoVerdict(missing_library(name)))
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let build = |optimising: &str| -> Result<Recipe> {
        let mut files = vec![("solution.cs".into(), own_bytes(&request.source.text))];
        let mut flags = vec!["-debug:portable", optimising];
        if request.is_leetcode() {
            files.push(("driver.cs".into(), include_str!("driver.cs").into()));
            flags.push("-main:LaddersDriver");
        }
        recipe(request, files, &flags)
    };
    let mut judged = build("-optimize+")?;
    // Optimised code blames the wrong line.
    judged.checked = Some(Box::new(build("-optimize-")?));
    if request.is_leetcode() && !request.source.has("class Solution") {
        judged.advice.push(Advice::NeedsSolutionClass);
    }
    Ok(vec![judged])
}

fn batch_recipe(request: &Request, copies: &[Numbered], _: Checks) -> Result<Recipe> {
    let mut files = vec![
        ("host.cs".into(), include_str!("host.cs").into()),
        ("driver.cs".into(), include_str!("driver.cs").into()),
    ];
    for copy in copies {
        files.push((
            copy.name() + ".cs",
            batch::in_own_namespace(copy, &SYNTAX).into(),
        ));
    }
    let mut recipe = recipe(request, files, &["-main:LaddersHost"])?;
    recipe.cold = recipe.cold.with([request.problem.name()]);
    Ok(recipe)
}

/// Each of the `sources` is a name and a text.
fn recipe(request: &Request, sources: Vec<(String, Vec<u8>)>, flags: &[&str]) -> Result<Recipe> {
    let dotnet = DOTNET.find()?;
    let Some(sdk) = Sdk::newest(&dotnet.version) else {
        return fail("dotnet has no SDK: install the .NET SDK, version 6 or later");
    };
    // Otherwise each process leaves pipes for a debugger in the temporary folder.
    let runtime = dotnet.command.set("DOTNET_EnableDiagnostics", "0");
    // Otherwise it maps its code from a huge file, which the limit on a file's size refuses.
    let runtime = runtime.set("DOTNET_EnableWriteXorExecute", "0");
    let step = runtime
        .with([&sdk.compiler])
        .with(["-nologo", "-noconfig", "-warn:0", "-unsafe"])
        // Otherwise its messages are in the system's language and code page.
        .with(["-utf8output", "-preferreduilang:en-US"])
        .with(flags)
        .with(["-out:main.dll", "@references.rsp", "usings.cs"])
        .with(sources.iter().map(|(name, _)| name));
    let mut recipe = Recipe::of_step(&sdk.version, step, runtime.with(["./main.dll"]));
    recipe.files.extend(
        sources
            .into_iter()
            .map(|(name, content)| File { name, content }),
    );
    recipe.add("usings.cs", &usings(request));
    recipe.add("references.rsp", &sdk.reference_flags());
    recipe.add("main.runtimeconfig.json", &sdk.runtime_settings());
    Ok(recipe)
}

fn usings(request: &Request) -> String {
    let mut namespaces = USUAL_NAMESPACES.to_vec();
    if request.is_leetcode() {
        namespaces.extend(LEETCODE_NAMESPACES);
    }
    let lines = namespaces
        .iter()
        .map(|name| format!("global using {name};\n"));
    lines.collect()
}

struct Sdk {
    compiler: PathBuf,
    /// The folder of libraries to compile against.
    references: PathBuf,
    /// The runtime's, such as "8.0".
    version: String,
}

impl Sdk {
    /// From lines such as "8.0.100 [/usr/lib/dotnet/sdk]".
    fn newest(listing: &str) -> Option<Sdk> {
        let (number, folder) = listing.lines().last()?.split_once(" [")?;
        let folder = Path::new(folder.trim_end().strip_suffix(']')?);
        let version = number.split('.').take(2).collect::<Vec<_>>().join(".");
        let packs = folder
            .with_file_name("packs")
            .join("Microsoft.NETCore.App.Ref");
        let packs = fs::read_dir(packs).ok()?.flatten();
        let references = packs.map(|pack| pack.path().join("ref").join(format!("net{version}")));
        Some(Sdk {
            compiler: folder.join(number).join("Roslyn/bincore/csc.dll"),
            references: references.filter(|folder| folder.is_dir()).max()?,
            version,
        })
    }

    fn reference_flags(&self) -> String {
        let mut flags = Vec::new();
        for entry in fs::read_dir(&self.references)
            .into_iter()
            .flatten()
            .flatten()
        {
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension == "dll") {
                flags.push(format!("-r:\"{}\"\n", path.display()));
            }
        }
        flags.sort();
        flags.concat()
    }

    fn runtime_settings(&self) -> String {
        let version = &self.version;
        let framework = format!(r#"{{"name":"Microsoft.NETCore.App","version":"{version}.0"}}"#);
        let properties = r#"{"System.Globalization.Invariant":true}"#;
        let options = format!(r#"{{"framework":{framework},"configProperties":{properties}}}"#);
        format!(r#"{{"runtimeOptions":{options}}}"#)
    }
}
