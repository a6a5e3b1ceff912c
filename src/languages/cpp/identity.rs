//! Which C or C++ compiler this is, and where it really lies.

use crate::languages::phrases::line_after;
use crate::languages::tool::{answer_here, in_folder, Found};
use crate::languages::toolchain::{JudgesTool, OwnTool, Version};
use crate::process::CommandLine;
use std::path::Path;

/// These two have the judges' libraries, which are GNU's on Linux.
const GCC: &str = "GCC";
const CLANG: &str = "Clang";

pub const ON_BOJ: JudgesTool = JudgesTool {
    description: "GCC 11.1 on Linux",
    equals: &[(GCC, Version::new(11, 1)), (CLANG, Version::new(10, 0))],
};
/// Of C on LeetCode, only the system is known.
pub const C_ON_LEETCODE: JudgesTool = JudgesTool {
    description: "a recent compiler on Linux",
    ..ON_BOJ
};
pub const CPP_ON_LEETCODE: JudgesTool = JudgesTool {
    description: "Clang 19 with GCC 14's library",
    equals: &[(GCC, Version::new(14, 0)), (CLANG, Version::new(17, 0))],
};

pub const SIGNS_IN_C: &[&str] = &[
    "file not found",
    "No such file",
    "conflicting types",
    "different kind of symbol",
    "undefined reference",
    "Undefined symbols",
];
pub const SIGNS_IN_CPP: &[&str] = &[
    "file not found",
    "No such file",
    "is ambiguous",
    "different kind of",
    "in namespace 'std",
    "is not a member of ‘std",
    "in 'std::",
    "has no member named",
    "undeclared identifier '__",
    "-std=",
    "std::ranges",
    "views",
];

pub fn is_clang(compiler: &Found) -> bool {
    compiler.version.contains("clang version")
}

pub fn of_c(compiler: &Found) -> Option<OwnTool> {
    let (family, version) = if is_clang(compiler) {
        let family = if cfg!(target_os = "linux") {
            CLANG
        } else {
            "Clang (not on Linux)"
        };
        (family, line_after(&compiler.version, "clang version ")?)
    } else {
        let family = if cfg!(target_os = "linux") {
            GCC
        } else {
            "GCC (not on Linux)"
        };
        (family, compiler.version.split_once(") ")?.1)
    };
    Some(OwnTool {
        family,
        version: Version::first_in(version)?,
    })
}

pub fn of_cpp(compiler: &Found) -> Option<OwnTool> {
    let mut tool = of_c(compiler)?;
    let list_macros = ["-x", "c++", "-include", "cstddef", "-E", "-dM", "-"];
    let macros = answer_here(&compiler.command, &list_macros).unwrap_or_default();
    if macros.contains("_LIBCPP_VERSION") {
        tool.family = "Clang (with libc++)";
    }
    Some(tool)
}

pub fn real_program(shim: &CommandLine) -> Option<CommandLine> {
    /// In PREFIX/lib/gcc/TARGET/VERSION/lto-wrapper.
    const STEPS_UP_TO_PREFIX: usize = 5;
    let answer = answer_here(shim, &["-v"])?;
    if let Some(clangs_folder) = line_after(&answer, "InstalledDir: ") {
        return in_folder(Path::new(clangs_folder), shim.program().file_name()?, shim);
    }
    let helper = Path::new(line_after(&answer, "COLLECT_LTO_WRAPPER=")?);
    let prefix = helper.ancestors().nth(STEPS_UP_TO_PREFIX)?;
    in_folder(
        &prefix.join("bin"),
        line_after(&answer, "COLLECT_GCC=")?,
        shim,
    )
}
