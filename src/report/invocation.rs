//! The commands that a report offers, ready to paste into the user's shell.

use crate::assess::Counterexample;
use crate::judge::Program;
use crate::support::text::{visible, width};
use std::ffi::{OsStr, OsString};

/// How the user called us.
pub struct Invocation {
    pub program: Program,
    /// The flags that were given and can change a result, with their values.
    pub flags: Vec<(&'static str, OsString)>,
}

/// The flags that say how the solution is judged, which every command takes.
const JUDGING_FLAGS: [&str; 3] = ["--problem", "--time-limit", "--memory-limit"];

impl Invocation {
    /// `stress` without a seed gets only the flags that it shares with `test`.
    pub(super) fn stress(&self, seed: Option<u64>) -> String {
        let more = seed.map(|seed| format!("--seed {seed}"));
        self.command("stress", more, |flag| {
            seed.is_some() || JUDGING_FLAGS.contains(&flag)
        })
    }

    pub(super) fn test(&self) -> String {
        self.command("test", None, |_| true)
    }

    /// The command that shows what the solution prints on the counterexample.
    pub(super) fn run(&self, counterexample: &Counterexample, room: usize) -> String {
        let run = |more| self.command("run", more, |flag| JUDGING_FLAGS.contains(&flag));
        let board = counterexample.input().trim_end().replace('\n', " ");
        let piped = format!("echo '{board}' | {}", run(None));
        let from_copy = counterexample
            .copy
            .as_ref()
            .map(|copy| run(Some(quoted(copy.as_os_str()))));
        from_copy
            .filter(|other| width(&piped) > room.max(width(other)))
            .unwrap_or(piped)
    }

    fn command(
        &self,
        name: &str,
        more: Option<String>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> String {
        let mut words = vec![format!("ladders {name}")];
        if let Program::File(path) = &self.program {
            words.push(quoted(path.as_os_str()));
        }
        words.extend(more);
        for (flag, value) in self.flags.iter().filter(|(flag, _)| is_wanted(flag)) {
            words.push(flag.to_string());
            words.extend((!value.is_empty()).then(|| quoted(value)));
        }
        if let Program::Command(command) = &self.program {
            words.push("--".into());
            words.extend(command.words.iter().map(|word| quoted(word)));
        }
        words.join(" ")
    }
}

fn quoted(word: &OsStr) -> String {
    (if cfg!(windows) {
        for_powershell
    } else {
        for_posix
    })(&word.to_string_lossy())
}

fn is_plain(word: &str, marks: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || marks.contains(c))
}

/// Whether a terminal shows the character, and does not obey it.
fn is_shown(character: char) -> bool {
    visible(character.encode_utf8(&mut [0; 4])).chars().count() == 1
}

/// Only the characters that a terminal would hide or obey are written as bytes.
fn for_posix(word: &str) -> String {
    let escaped = |character: char| {
        if is_shown(character) && !"'\\".contains(character) {
            character.to_string()
        } else {
            character
                .to_string()
                .bytes()
                .map(|byte| format!("\\x{byte:02x}"))
                .collect::<Vec<_>>()
                .concat()
        }
    };
    if is_plain(word, "_-./+:,") {
        word.into()
    } else if word.chars().all(is_shown) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("$'{}'", word.chars().map(escaped).collect::<String>())
    }
}

/// PowerShell takes curly quotation marks for straight ones.
fn for_powershell(word: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '`' | '$' | '\u{201C}'..='\u{201E}' => format!("`{character}"),
        _ if is_shown(character) => character.to_string(),
        _ => format!("$([char]::ConvertFromUtf32({:#X}))", u32::from(character)),
    };
    let doubled = |c: char| {
        c.to_string()
            .repeat(1 + usize::from(matches!(c, '\'' | '\u{2018}'..='\u{201B}')))
    };
    // It would split a flag such as -Da.b at the dot.
    if is_plain(word, "_-./\\+:") && !(word.starts_with('-') && word.contains(['.', ':'])) {
        word.into()
    } else if word.chars().all(is_shown) {
        format!("'{}'", word.chars().map(doubled).collect::<String>())
    } else {
        format!("\"{}\"", word.chars().map(escaped).collect::<String>())
    }
}

#[test]
fn offered_words_are_safe_in_a_shell_and_on_a_terminal() {
    let words = [
        "뱀/my.py",
        "it's $(x).py",
        "a\x1b'b",
        "",
        "뱀과\u{2005}$.py",
    ];
    let posix = [
        "뱀/my.py",
        r"'it'\''s $(x).py'",
        r"$'a\x1b\x27b'",
        "''",
        r"$'뱀과\xe2\x80\x85$.py'",
    ];
    assert_eq!(words.map(for_posix), posix);
    let powershell = [
        "뱀/my.py",
        "'it''s $(x).py'",
        "\"a$([char]::ConvertFromUtf32(0x1B))'b\"",
        "''",
        "\"뱀과$([char]::ConvertFromUtf32(0x2005))`$.py\"",
    ];
    assert_eq!(words.map(for_powershell), powershell);
    assert_eq!(for_powershell(r"C:\뱀\my.py"), r"C:\뱀\my.py");
}
