//! What Java and Kotlin share: the JDK, the drivers, and the JVM's errors.

use crate::languages::phrases::line_after;
use crate::languages::recipe::Recipe;
use crate::languages::request::Request;
use crate::languages::tool::{answer_here, in_folder, Found, RealProgram, Tool};
use crate::languages::toolchain::{JudgesTool, OwnTool, Toolchains, Version};
use crate::process::CommandLine;
use crate::support::error::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub(super) const JAVAC: Tool = Tool {
    variable: "JAVAC",
    names: &["javac"],
    to_install: "a JDK",
    ask_version: &["-version"],
    settings: &[],
    version_on_disk: |tool| fs::read_to_string(tool.parent()?.with_file_name("release")).ok(),
    real_program: RealProgram::Asked(|shim| {
        let home = folder_in_property(shim, "-J-XshowSettings:properties", "java.home")?;
        // Java 8 names the runtime inside the JDK.
        let mut homes = home.ancestors().take(2);
        homes.find_map(|home| in_folder(&home.join("bin"), "javac", shim))
    }),
};
const JAVA: Tool = Tool {
    variable: "JAVA",
    names: &["java"],
    real_program: RealProgram::Asked(|shim| {
        let home = folder_in_property(shim, "-XshowSettings:properties", "java.home")?;
        in_folder(&home.join("bin"), "java", shim)
    }),
    ..JAVAC
};

const FAMILY: &str = "Java";
pub(super) const NEWEST_ON_BOJ: Version = Version::new(15, 0);
pub const TOOLCHAINS: Toolchains = Toolchains {
    boj: Some(JudgesTool {
        description: "Java 15",
        equals: &[(FAMILY, NEWEST_ON_BOJ)],
    }),
    leetcode: Some(JudgesTool {
        description: "Java 21",
        equals: &[(FAMILY, Version::new(21, 0))],
    }),
    own: || {
        Some(OwnTool {
            family: FAMILY,
            version: version()?,
        })
    },
    signs: &[
        "symbol:   method",
        "symbol:   class",
        "preview feature",
        "'_' is a keyword",
        "'_' used as an identifier",
        "not supported in -source",
        "NoSuchMethodError",
        "NoClassDefFoundError",
        "UnsupportedClassVersionError",
    ],
};

/// The JDK's. "1.8" is Java 8.
pub(super) fn version() -> Option<Version> {
    let text = JAVAC.find().ok()?.version;
    let line = line_after(&text, "JAVA_VERSION=").or(line_after(&text, "javac "))?;
    let written = Version::first_in(line)?;
    let major = if written.major == 1 {
        written.minor
    } else {
        written.major
    };
    Some(Version::new(major, 0))
}

/// Asks a tool that runs on the JVM. `flag` makes it list its properties.
pub fn folder_in_property(tool: &CommandLine, flag: &str, property: &str) -> Option<PathBuf> {
    let answer = answer_here(tool, &[flag, "-version"])?;
    line_after(&answer, &format!("{property} = ")).map(PathBuf::from)
}

/// The folder of the JDK, if `javac` is the real one.
pub fn home() -> Option<PathBuf> {
    let javac = JAVAC.find().ok()?;
    let home = javac.command.program().parent().and_then(Path::parent)?;
    home.join("release").is_file().then(|| home.into())
}

/// The build folder, and the jar that another language's compiler may leave in it.
const CLASS_PATH: &str = if cfg!(windows) {
    "./;./solution.jar"
} else {
    "./:./solution.jar"
};
pub const JAR: &str = "solution.jar";

/// On-demand imports give way to the file's own classes, so it may define its own `Pair`.
pub(super) const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.math.*; \
    import java.io.*; import javafx.util.*; ";

/// These make a JVM that lives for a second start sooner.
pub const QUICK_START: [&str; 2] = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"];

/// Checking the classes of javac as they load takes a tenth of its time. A JVM that does not know
/// the last flag ignores it.
pub(super) const WITHOUT_CHECKING_CLASSES: [&str; 3] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

/// The `java` beside the chosen `javac` is the one sure to run what that compiles.
fn launcher(javac: &Found) -> Result<CommandLine> {
    let mut javac = javac.command.program().to_path_buf();
    // On Windows a resolved path starts with \\?\, which the JVM cannot start from.
    if cfg!(unix) {
        javac = javac.canonicalize().unwrap_or(javac);
    }
    let beside = javac.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
    if beside.is_file() && env::var_os(JAVA.variable).is_none() {
        return Ok(CommandLine::new(beside));
    }
    Ok(JAVA.find()?.command)
}

/// The JVM with the judge's settings.
pub(super) fn runtime(javac: &Found, request: &Request) -> Result<CommandLine> {
    let encodings = ["file", "stdout", "stderr"].map(|stream| format!("-D{stream}.encoding=UTF-8"));
    let heap = format!("-Xmx{}m", request.heap_megabytes());
    Ok(launcher(javac)?
        .with([
            "-Xss512m",
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ])
        .with(encodings)
        .with(["-Djava.io.tmpdir=."])
        // A large first heap would count as resident.
        .with(["-Xms16m", &heap, "-XX:-UsePerfData"]))
}

pub(super) fn compiler(javac: &Found) -> CommandLine {
    javac
        .command
        .with(QUICK_START)
        .with(["-J-XX:+UseSerialGC"])
        .with(WITHOUT_CHECKING_CLASSES.map(|flag| format!("-J{flag}")))
        .with([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-d",
            ".",
            "-cp",
            ".",
            "-proc:none",
        ])
        // Otherwise every fresh class loader would link each string `+` anew.
        .with(["-XDstringConcat=inline"])
}

/// Compiles the Java files among `file` and our drivers. `class` holds `main` for BOJ, and the
/// method for LeetCode.
pub fn recipe(request: &Request, file: &str, text: &str, class: &str) -> Result<Recipe> {
    let javac = JAVAC.find()?;
    let java = runtime(&javac, request)?.with(["-cp", CLASS_PATH]);
    let mut recipe = Recipe::new(
        file,
        text,
        &javac.version,
        compiler(&javac),
        java.with([class]),
    );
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
    let names = recipe.files.iter().map(|file| &file.name);
    recipe.steps[0] = recipe.steps[0].with(names.filter(|name| name.ends_with(".java")));
    Ok(recipe)
}

pub fn read_error(stderr: &str) -> Option<&str> {
    if let Some(cause) = line_after(stderr, "\nCaused by: ") {
        return Some(cause);
    }
    let (_thread, error) = line_after(stderr, "Exception in thread \"")?.split_once("\" ")?;
    Some(error)
}
