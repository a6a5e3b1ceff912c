//! Whether a source could reach one of the user's files, for systems that cannot confine it.
//!
//! A solution runs in a throwaway folder, so an accident needs a path that leads out of it, or
//! another program. Any such path counts, wherever it stands and however it is used, since an edit
//! can switch any line on. The one exception is a path that goes straight to a call that only reads.
//! A path can also be joined from harmless parts, so a call that changes a file must spell its name out.

use super::effects::Effects;
use super::file_calls::{only_reads, with_unknown_names};
use crate::source::{Source, TokenKind};
use crate::support::text::cut;
use std::path::PathBuf;

const LONGEST_WORD_SHOWN: usize = 40;
/// These give a program a path that it has not spelled out. They are in small letters, and without
/// underscores.
const NAMES_THAT_LEAD_OUT: &str =
    "chdir dirname env environ expandenvironmentvariables expanduser \
    expandvars getenv getenvironmentvariable getfolderpath getparent getparentfile getpwuid home \
    homedir lookupenv pardir parentfile pathlib setcurrentdirectory shgetfolderpath userhomedir \
    wgetenv";
/// Node.js's name for the folder of our build, which holds nothing of the user's.
const BUILD_FOLDER: &str = "__dirname";
const STANDARD_STREAMS: [&str; 4] = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"];
/// These only read the file that their first argument names.
const READERS: [&str; 9] = [
    "FileInputStream",
    "FileReader",
    "ifstream",
    "ReadAllLines",
    "ReadAllText",
    "ReadFile",
    "read_to_string",
    "readFileSync",
    "StreamReader",
];
/// These only read, if they get no mode or a reading one.
const OPENERS: [&str; 3] = ["fopen", "freopen", "open"];

/// A word with which a source could reach a file outside its run folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    pub word: String,
    pub line: usize,
    /// The header that holds the word, unless the solution itself does.
    pub header: Option<PathBuf>,
}

impl Risk {
    pub fn first_in(source: &Source, effects: &Effects) -> Option<Risk> {
        let paths = (0..source.tokens.len()).filter(|&token| leads_out(source, token));
        let ways_out = paths.chain(effects.program_starts(source)).min();
        let first =
            ways_out.or_else(|| with_unknown_names(source, &effects.files).into_iter().min())?;
        Some(Risk {
            word: cut(source.token(first), LONGEST_WORD_SHOWN),
            line: source.line_of(first),
            header: None,
        })
    }

    /// A text that cannot be read cannot be cleared either.
    pub fn of_unreadable_text() -> Risk {
        Risk {
            word: "?".into(),
            line: 1,
            header: None,
        }
    }
}

fn leads_out(source: &Source, token: usize) -> bool {
    let text = source.token(token);
    if source.is(token, TokenKind::Name) {
        return is_a_way_out(text);
    }
    let Some(content) = content_of(text) else {
        return false;
    };
    // A string can hold code, or the name of a property, as "user.home" does.
    let is_prose = content.contains(' ') && !content.contains('{');
    let mut words = content.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    if !is_prose && words.any(is_a_way_out) {
        return true;
    }
    let follows_our_folder = source.has_before(token, &format!("{BUILD_FOLDER} +"));
    let is_outside = goes_up(content) || (starts_outside(content) && !follows_our_folder);
    is_outside && !is_only_read(source, token)
}

fn is_a_way_out(name: &str) -> bool {
    let plain = name.replace('_', "").to_lowercase();
    let mut ways_out = NAMES_THAT_LEAD_OUT.split_whitespace();
    name != BUILD_FOLDER && ways_out.any(|way_out| way_out == plain)
}

/// What stands between the quotation marks of a string. `None` for any other token.
fn content_of(token: &str) -> Option<&str> {
    const QUOTES: &[char] = &['"', '\'', '`'];
    let is_of_a_prefix = |letter: char| letter.is_ascii_alphanumeric() || "@$#".contains(letter);
    let quoted = token.trim_start_matches(is_of_a_prefix);
    let content = quoted.strip_prefix(QUOTES)?.trim_end_matches('#');
    // C++ writes a raw string as R"(...)".
    Some(content.trim_matches(QUOTES).trim_start_matches('('))
}

fn goes_up(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| part == "..")
}

fn starts_outside(path: &str) -> bool {
    let has_a_drive = match path.as_bytes() {
        [drive, b':'] | [drive, b':', b'/' | b'\\', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    };
    let has_a_root = path.starts_with(['/', '~']) || path.starts_with(r"\\");
    (has_a_drive || has_a_root) && !STANDARD_STREAMS.contains(&path)
}

fn is_only_read(source: &Source, path: usize) -> bool {
    if path < 2 || source.token_before(path) != "(" {
        return false;
    }
    let called = source.token(path - 2);
    // In `ifstream in("a")` the variable's name stands between.
    let declared = source.token_before(path - 2);
    let arguments = source.parameters_from(path);
    let opens_to_read = OPENERS.contains(&called) && only_reads(source, path - 2, &arguments);
    READERS.contains(&called) || READERS.contains(&declared) || opens_to_read
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::language_of;
    use std::path::Path;

    fn risky_word(ending: &str, text: &str) -> Option<String> {
        let language = language_of(Path::new(&format!("a.{ending}"))).unwrap();
        let source = Source::new(text.into(), &language.syntax.lexicon);
        Some(Risk::first_in(&source, &language.effects)?.word)
    }

    #[test]
    fn each_way_out_of_the_run_folder_is_seen() {
        for (ending, text, word) in [
            ("c", r#"freopen("/a/b", "w", stdout);"#, r#""/a/b""#),
            ("c", r#"fopen("../a", mode);"#, r#""../a""#),
            ("c", r#"system("del a");"#, "system"),
            ("cpp", r#"ofstream a; a.open("C:\\a");"#, r#""C:\\a""#),
            ("cpp", r#"auto a = R"(D:\a)";"#, r#"R"(D:\a)""#),
            ("cs", r#"var a = @"\\host\a";"#, r#"@"\\host\a""#),
            ("cs", "Environment.GetFolderPath(a);", "GetFolderPath"),
            ("go", "os.UserHomeDir()", "UserHomeDir"),
            ("go", r#"import "os/exec""#, r#""os/exec""#),
            ("java", r#"String out = System.getenv("A");"#, "getenv"),
            ("java", r#"f(getProperty("user.home"));"#, r#""user.home""#),
            ("js", "f(`${process.env.A}/b`)", "`${process.env.A}/b`"),
            ("js", "f(__dirname + '/../../a')", "'/../../a'"),
            (
                "ts",
                "import * as a from 'child_process'",
                "'child_process'",
            ),
            ("kt", r#"val path = "d:/a""#, r#""d:/a""#),
            ("py", "open('~/a', 'a')", "'~/a'"),
            ("py", "open('/a', mode=b)", "'/a'"),
            ("py", "path = '/a'; open(path)", "'/a'"),
            ("py", "from pathlib import Path", "pathlib"),
            ("rs", "std::env::home_dir()", "env"),
            ("rs", "Command::new(a)", "Command"),
            ("c", r#"freopen(OUT, "w", stdout);"#, "freopen"),
            ("c", r#"rename("a", b);"#, "rename"),
            ("c", "remove(name);", "remove"),
            ("cpp", r#"ofstream a("a"), b{name};"#, "ofstream"),
            ("cpp", "ofstream a; a.open(name);", "open"),
            ("cs", "StreamWriter a = new(name);", "StreamWriter"),
            ("go", "os.Remove(a + b)", "os"),
            ("java", "String a; new PrintWriter(a);", "PrintWriter"),
            ("java", r#"Files.delete(Paths.get("a", b));"#, "Paths"),
            ("js", "fs.writeFileSync(`${a}b`, c)", "writeFileSync"),
            ("kt", r#"File("$a").writeText(b)"#, "File"),
            ("py", "open(os.path.join(os.sep, 'a'), 'w')", "open"),
            ("py", "open(f'{a}', mode='w')", "open"),
            ("rs", "File::create(name)", "File"),
        ] {
            assert_eq!(risky_word(ending, text).as_deref(), Some(word), "{text}");
        }
    }

    #[test]
    fn reading_and_writing_in_the_run_folder_are_no_risk() {
        for (ending, text) in [
            ("c", r#"freopen("C:/a", "r", stdin); puts("a\n");"#),
            ("cpp", r#"ifstream in("/a"); system("pause"); // home"#),
            ("cpp", r#"ofstream log("log.txt"); remove("a");"#),
            ("java", r#"package homework; new FileReader("../a");"#),
            ("js", "f('/dev/stdin', __dirname + '/a').split(/\\s/)"),
            ("py", "import json, os\nopen('/a', 'r', encoding='utf-8')"),
            (
                "cpp",
                "#include <fstream>\nremove(a, b, c); list.remove(a);",
            ),
            ("cs", "new StreamWriter(Console.OpenStandardOutput());"),
            ("java", "new PrintWriter(new BufferedWriter(a));"),
            ("java", "OutputStream a = System.out; new PrintWriter(a);"),
            ("java", r#"new FileWriter(new File("output.txt"));"#),
            ("java", "new FileOutputStream(FileDescriptor.out);"),
            ("js", "fs.writeFileSync(1, a)"),
            ("py", "open(name); open('output.txt', 'w'); a.remove(b)"),
            ("py", "open(sys.stdout.fileno(), 'w')"),
            ("py", "'''Go home by the fewest rolls.'''"),
        ] {
            assert_eq!(risky_word(ending, text), None, "{text}");
        }
    }
}
