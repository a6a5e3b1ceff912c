//! Picks the command, and gives help.

use super::args::Args;
use super::commands::{Command, COMMANDS, SOLVE};
use super::suggest::suggestion;
use super::{generate, judge, terminal};
use crate::support::error::{fail, Result};
use crate::support::text::quoted;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Returns the exit code.
pub fn dispatch(words: Vec<OsString>) -> Result<u8> {
    let named = |word: Option<&OsString>| {
        COMMANDS
            .iter()
            .find(|c| word.is_some_and(|w| w == c.grammar.name))
    };
    let (command, words) = match named(words.first()) {
        Some(command) => (command, &words[1..]),
        None => (&SOLVE, &words[..]),
    };
    let is_bare = command.grammar.name.is_empty();
    let before_program = words.split(|word| word == "--").next().unwrap_or_default();
    let asks_for = |flags: &[&str]| before_program.iter().any(|w| flags.iter().any(|f| w == f));
    if asks_for(&["--help", "-h"]) {
        terminal::print(&help(command))?;
    } else if asks_for(&["--version", "-V"]) {
        terminal::print(concat!("ladders ", env!("CARGO_PKG_VERSION"), "\n"))?;
    } else if is_bare && words.first().is_some_and(|word| word == "help") {
        terminal::print(&help(named(words.get(1)).unwrap_or(&SOLVE)))?;
    } else {
        if let (true, Some(first)) = (is_bare, words.first()) {
            refuse_mistyped_command(first)?;
        }
        return match Args::parse(&command.grammar, words) {
            Ok(args) => (command.run)(&args),
            Err(error) if command.grammar.runs_a_program && asks_for(&["--json"]) => {
                judge::as_json(error)
            }
            Err(error) => Err(error),
        };
    }
    Ok(0)
}

fn refuse_mistyped_command(word: &OsStr) -> Result<()> {
    let text = word.to_string_lossy();
    if text.starts_with('-') || Path::new(word).exists() {
        return Ok(());
    }
    match suggestion(
        &text,
        &COMMANDS
            .iter()
            .map(|command| command.grammar.name)
            .collect::<Vec<_>>(),
    ) {
        hint if hint.is_empty() => Ok(()),
        hint => fail(format!(
            "{} is neither a command nor a file{hint}",
            quoted(&text)
        )),
    }
}

fn help(command: &Command) -> String {
    let grammar = &command.grammar;
    let mut text = format!("{}.\n\nUsage: {}\n", command.summary, grammar.usage);
    if grammar.name.is_empty() {
        text += "       ladders COMMAND ...    (each takes --help)\n\nCommands:\n";
        text.extend(
            COMMANDS
                .iter()
                .map(|c| format!("  {:<10}{}\n", c.grammar.name, c.summary)),
        );
    }
    text += &format!("\n{}\n", command.details);
    if !grammar.flags.is_empty() {
        text += "\nFlags:\n";
    }
    for flag in grammar.flags {
        text += &format!(
            "  {:<24}{}\n",
            format!("{} {}", flag.name, flag.value),
            flag.about
        );
    }
    if grammar.name == "gen" {
        text += &generate::family_help();
    }
    text + &format!("\nExample:\n  {}\n", command.example)
}
