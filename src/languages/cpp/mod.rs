//! C++.

pub mod compiler;

use super::language::{between, says, Cause, Language, Request, BASE_LIMITS};
use super::recipe::{Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use super::tool::{Found, Tool};
use crate::support::error::Result;
use crate::support::text::{cut, visible_lines};

pub const CXX: Tool = Tool {
    variable: "CXX",
    names: &["g++", "clang++", "c++"],
    to_install: "g++ or Clang",
    probe: &["--version"],
    version_on_disk: |_| None,
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    line_comment: "//",
    limits: BASE_LIMITS,
    is_for_leetcode: |source| {
        let has_class = source.has_any(&["class Solution", "struct Solution"]);
        source.has_function_of_one("snakesAndLadders") && (has_class || !source.has("main ("))
    },
    recipes,
    other_dialect: |request, message| match () {
        _ if request.is_leetcode() => None,
        // In the judge's older library, other headers bring this one along.
        _ if says(
            message,
            &["<cstdint>", "int8_t'", "int16_t'", "int32_t'", "int64_t'"],
        ) =>
        {
            Some("with cstdint")
        }
        _ => Some("C++20"),
    },
    trivial: [
        // As much work for the compiler as a real solution, in case memory is short.
        "#include <bits/stdc++.h>\nint main() { std::map<int, int> m{{0, 1}}; std::queue<int> q; \
         q.push(m[0]); std::vector<int> v(1, q.front()); std::cout << v[0]; }\n",
        "struct Solution { int snakesAndLadders(vector<vector<int>> &) { return 1; } };\n",
    ],
    read_error: compiler::read_error,
    out_of_memory: compiler::OUT_OF_MEMORY,
    outside_cause: |request, text| {
        too_old_for(text).or_else(|| compiler::outside_cause(request, text))
    },
};

const ALL_HEADERS: &str = "bits/stdc++.h";
/// Clang refuses these, where the judge's GCC only warns.
const LENIENT_CLANG: &[&str] = &[
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_FEATURES",
];

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let compiler = CXX.find()?;
    let in_standard = |standard: &str| {
        let build = |flags: &[&str]| build(&compiler, request, &[&[standard], flags].concat());
        if request.is_leetcode() {
            compiler::for_leetcode(&build).to_vec()
        } else {
            compiler::for_boj(&build)
        }
    };
    // The first is the judge's. The others are for compilers that do not know it.
    let standards: &[&str] = match request.dialect {
        _ if request.is_leetcode() => &["2b", "2a", "1z", "14"],
        "C++20" => &["2a"],
        _ => &["17", "14"],
    };
    Ok(standards
        .iter()
        .flat_map(|year| in_standard(&format!("-std=gnu++{year}")))
        .collect())
}

fn build(compiler: &Found, request: &Request, flags: &[&str]) -> Recipe {
    let is_clang = compiler::is_clang(compiler);
    let flags = [flags, &["-w"], if is_clang { LENIENT_CLANG } else { &[] }].concat();
    let mut headers = vec!["-I", PRECOMPILED_FOLDER, "-I", "."];
    if request.dialect == "with cstdint" {
        headers.extend(["-include", "stdint.h", "-include", "cstdint"]);
    }
    let root = if request.is_leetcode() {
        "driver.cpp"
    } else {
        "solution.cpp"
    };
    let mut recipe = compiler::recipe(
        compiler,
        request,
        "solution.cpp",
        root,
        &[&flags[..], &headers].concat(),
    );
    recipe.add(ALL_HEADERS, include_str!("stdc++.h"));
    if request.is_leetcode() {
        recipe.add(root, include_str!("driver.cpp"));
    }
    if request.dialect == "C++20" {
        recipe
            .notes
            .push("this file needs C++20, so choose that language when you submit".into());
    }
    // GCC takes a precompiled header only where the file itself includes it, and only if that
    // changes nothing. Clang would have to be forced.
    if !is_clang && (request.is_leetcode() || request.source.has("< bits / stdc + + . h >")) {
        let output = [
            "-x",
            "c++-header",
            "all.h",
            "-o",
            "bits/stdc++.h.gch",
            "-c",
            "-I",
            ".",
        ];
        let dependencies = ["-MD", "-MF", DEPENDENCY_LIST];
        let step = compiler.with_defaults(&[&output[..], &dependencies, &flags].concat());
        let content = format!("#include <{ALL_HEADERS}>\n");
        let mut header = Recipe::new(
            "all.h",
            content,
            &recipe.tool_version,
            step,
            recipe.cold.clone(),
        );
        header.add(ALL_HEADERS, include_str!("stdc++.h"));
        recipe.precompiled = Some(Box::new(header));
    }
    recipe
}

/// A GCC without C++17 refuses programs that both judges take.
fn too_old_for(message: &str) -> Option<Cause> {
    let version = CXX.find().ok()?.version;
    let major: u32 = between(version.lines().next()?, ") ", ".")?.parse().ok()?;
    let is_old = major < 8 && version.contains("Free Software") && message.contains(": error: ");
    is_old.then(|| {
        Cause::NoVerdict(format!(
            "GCC {major} cannot build this file. It is older than the judge's compiler, so there \
             is no verdict. Mend the error if it is one, or install GCC 10 or later.\n{}",
            visible_lines(&cut(message, 1200))
        ))
    })
}
