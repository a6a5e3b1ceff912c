//! The languages, and whether their compilers are installed.

use std::env;
use std::io::Write;

/// The extension, the variable that names another compiler, the usual compiler, and whether it is
/// quick enough for `make test`.
pub const LANGUAGES: [(&str, &str, &str, bool); 10] = [
    ("c", "CC", "gcc", true),
    ("cpp", "CXX", "g++", true),
    ("cs", "DOTNET", "dotnet", false),
    ("go", "GO", "go", false),
    ("java", "JAVAC", "javac", true),
    ("js", "NODE", "node", true),
    ("kt", "KOTLINC", "kotlinc", false),
    (
        "py",
        "PYTHON",
        if cfg!(windows) { "python" } else { "python3" },
        true,
    ),
    ("rs", "RUSTC", "rustc", true),
    ("ts", "TSC", "tsc", false),
];

pub fn extension(file: &str) -> &str {
    file.rsplit('.').next().unwrap()
}

/// Whether the compiler for this file is installed. `REQUIRED_LANGUAGES` lists the extensions, or
/// says `all`, for which a missing one fails the test.
pub fn can_run(file: &str) -> bool {
    let extension = extension(file).replace("cc", "cpp");
    let (_, variable, program, _) = LANGUAGES.iter().find(|known| known.0 == extension).unwrap();
    let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| {
        folder
            .join(format!("{program}{}", env::consts::EXE_SUFFIX))
            .is_file()
    });
    if !on_path && env::var_os(variable).is_none() {
        let required = env::var("REQUIRED_LANGUAGES").unwrap_or_default();
        let is_required = required
            .split(' ')
            .any(|word| word == "all" || word == extension);
        assert!(!is_required, "{program} is missing");
        // Written directly, because the test runner hides what eprintln! prints.
        let _ = writeln!(
            std::io::stderr(),
            "\nskipped .{extension}: {program} is not installed"
        );
        return false;
    }
    true
}
