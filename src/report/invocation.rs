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

/// The flags that can change a result.
pub const REPEATED_FLAGS: [&str; 7] = [
    "--budget",
    "--count",
    "--cases",
    "--problem",
    "--time-limit",
    "--memory-limit",
    "--cold",
];
/// The flags that say how the solution is judged, which every command takes.
const JUDGING_FLAGS: [&str; 3] = ["--problem", "--time-limit", "--memory-limit"];

impl Invocation {
    /// For after `test`, whose `--cases` would mean something else.
    pub(super) fn stress(&self) -> String {
        self.command("stress", &[], &JUDGING_FLAGS)
    }

    pub(super) fn replay(&self, seed: u64) -> String {
        self.command("stress", &[format!("--seed {seed}")], &REPEATED_FLAGS)
    }

    /// `None` for a command, which has no source.
    pub(super) fn fix(&self) -> Option<String> {
        let flags = [&JUDGING_FLAGS[..], &["--count", "--cases"]].concat();
        matches!(self.program, Program::File(_)).then(|| self.command("fix", &[], &flags))
    }

    pub(super) fn fix_again(&self) -> String {
        self.command("fix", &[], &REPEATED_FLAGS)
    }

    pub(super) fn apply(&self) -> String {
        self.command("fix", &["--apply".into()], &REPEATED_FLAGS)
    }

    pub(super) fn test(&self) -> String {
        self.command("test", &[], &REPEATED_FLAGS)
    }

    /// The command that shows what the solution prints on the counterexample. It holds the board
    /// itself, unless that takes more than `room` and the copy's path is shorter.
    pub(super) fn run(&self, counterexample: &Counterexample, room: usize) -> String {
        let board = counterexample.input().trim_end().replace('\n', " ");
        let piped = format!(
            "echo '{board}' | {}",
            self.command("run", &[], &JUDGING_FLAGS)
        );
        let Some(copy) = &counterexample.copy else {
            return piped;
        };
        let from_copy = self.command("run", &[quoted(copy.as_os_str())], &JUDGING_FLAGS);
        if width(&piped) > room.max(width(&from_copy)) {
            from_copy
        } else {
            piped
        }
    }

    /// Of the flags that the user gave, it repeats the `wanted` ones.
    fn command(&self, name: &str, more: &[String], wanted: &[&str]) -> String {
        let mut words = vec![format!("ladders {name}")];
        if let Program::File(path) = &self.program {
            words.push(quoted(path.as_os_str()));
        }
        words.extend_from_slice(more);
        for (flag, value) in self.flags.iter().filter(|(flag, _)| wanted.contains(flag)) {
            words.push(flag.to_string());
            if !value.is_empty() {
                words.push(quoted(value));
            }
        }
        if let Program::Command(command) = &self.program {
            words.push("--".into());
            words.extend(command.words.iter().map(|word| quoted(word)));
        }
        words.join(" ")
    }
}

pub(super) fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    if cfg!(windows) {
        for_powershell(&word)
    } else {
        for_posix(&word)
    }
}

fn is_plain(word: &str, symbols: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || symbols.contains(c))
}

/// Whether a terminal shows the character, and does not obey it.
fn is_shown(character: char) -> bool {
    visible(character.encode_utf8(&mut [0; 4])).chars().count() == 1
}

/// Only the characters that a terminal would hide or obey are written as bytes.
fn for_posix(word: &str) -> String {
    let escaped = |character: char| {
        let text = character.to_string();
        if is_shown(character) && !"'\\".contains(character) {
            return text;
        }
        let bytes: Vec<String> = text.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
        bytes.concat()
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
    let doubled = |character: char| match character {
        '\'' | '\u{2018}'..='\u{201B}' => format!("{character}{character}"),
        _ => character.to_string(),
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
