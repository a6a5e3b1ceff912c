//! The languages, and whether their compilers are installed.

use std::env;
use std::io::Write;

pub struct Language {
    pub extension: &'static str,
    /// Names another compiler.
    variable: &'static str,
    compiler: &'static str,
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub const LANGUAGES: [Language; 10] = [
    Language::new("c", "CC", "gcc"),
    Language::new("cpp", "CXX", "g++"),
    Language::new("cs", "DOTNET", "dotnet"),
    Language::new("go", "GO", "go"),
    Language::new("java", "JAVAC", "javac"),
    Language::new("js", "NODE", "node"),
    Language::new("kt", "KOTLINC", "kotlinc"),
    Language::new("py", "PYTHON", PYTHON),
    Language::new("rs", "RUSTC", "rustc"),
    Language::new("ts", "TSC", "tsc"),
];

impl Language {
    const fn new(extension: &'static str, variable: &'static str, compiler: &'static str) -> Self {
        Language {
            extension,
            variable,
            compiler,
        }
    }

    fn is_installed(&self) -> bool {
        let program = format!("{}{}", self.compiler, env::consts::EXE_SUFFIX);
        let search_path = env::var_os("PATH").unwrap_or_default();
        let is_on_path =
            env::split_paths(&search_path).any(|folder| folder.join(&program).is_file());
        is_on_path || env::var_os(self.variable).is_some()
    }

    /// `REQUIRED_LANGUAGES` lists extensions, or says `all`.
    fn is_required(&self) -> bool {
        let required = env::var("REQUIRED_LANGUAGES").unwrap_or_default();
        required
            .split(' ')
            .any(|word| word == "all" || word == self.extension)
    }
}

pub fn extension(file: &str) -> &str {
    file.rsplit('.').next().unwrap()
}

fn language_of(file: &str) -> &'static Language {
    let extension = extension(file).replace("cc", "cpp");
    LANGUAGES
        .iter()
        .find(|known| known.extension == extension)
        .unwrap()
}

/// The environment variable that names the compiler for this file.
pub fn variable_for(file: &str) -> &'static str {
    language_of(file).variable
}

/// Whether the compiler for this file is installed. Panics if it is not, and is required.
pub fn can_run(file: &str) -> bool {
    let language = language_of(file);
    let extension = language.extension;
    if language.is_installed() {
        return true;
    }
    let compiler = language.compiler;
    assert!(!language.is_required(), "{compiler} is missing");
    // Written directly, because the test runner hides what eprintln! prints.
    let _ = writeln!(
        std::io::stderr(),
        "\nskipped .{extension}: {compiler} is not installed"
    );
    false
}
