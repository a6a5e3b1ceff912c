//! Picks the command, and gives help.

use super::args::Args;
use super::commands::{Command, COMMANDS, SOLVE};
use super::suggest::suggestion;
use super::{generate, judging, terminal};
use crate::assess::{Assessment, Conclusion};
use crate::report::json;
use crate::support::error::{fail, Error, Result};
use crate::support::text::quoted;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Returns the exit code.
pub fn dispatch(words: &[OsString]) -> Result<u8> {
    let named = command_named(words.first());
    let command = named.unwrap_or(&SOLVE);
    let words = if named.is_some() { &words[1..] } else { words };
    if has_flag(words, &["--help", "-h"]) {
        return show(&help(command));
    }
    if has_flag(words, &["--version", "-V"]) {
        return show(concat!("ladders ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    if let (None, Some(first)) = (named, words.first()) {
        if first == "help" {
            return show(&help(command_named(words.get(1)).unwrap_or(&SOLVE)));
        }
        refuse_mistyped_command(first)?;
    }
    let result = Args::parse(&command.grammar, words).and_then(|args| (command.run)(&args));
    match result {
        Err(error) if command.grammar.runs_a_program && has_flag(words, &["--json"]) => {
            error_as_json(command, error)
        }
        result => result,
    }
}

/// Gives a script its line of JSON for an error that came before any solution was assessed.
fn error_as_json(command: &Command, error: Error) -> Result<u8> {
    let assessment = Assessment::of(Conclusion::NoVerdict(error));
    let line = match command.grammar.name {
        "fix" => json::with_repair(&assessment, None),
        _ => json::assessment(&assessment),
    };
    terminal::print_to_whoever_reads(&line)?;
    judging::tell_errors(&assessment);
    Ok(assessment.exit_code())
}

fn command_named(word: Option<&OsString>) -> Option<&'static Command> {
    let word = word?;
    COMMANDS.iter().find(|command| word == command.grammar.name)
}

/// What follows `--` is not ours.
fn has_flag(words: &[OsString], spellings: &[&str]) -> bool {
    let mut ours = words.iter().take_while(|&word| word != "--");
    ours.any(|word| spellings.iter().any(|spelling| word == spelling))
}

fn show(text: &str) -> Result<u8> {
    terminal::print(text)?;
    Ok(0)
}

fn refuse_mistyped_command(word: &OsStr) -> Result<()> {
    let text = word.to_string_lossy();
    if text.starts_with('-') || Path::new(word).exists() {
        return Ok(());
    }
    let names: Vec<&str> = COMMANDS
        .iter()
        .map(|command| command.grammar.name)
        .collect();
    let hint = suggestion(&text, &names);
    if hint.is_empty() {
        return Ok(());
    }
    fail(format!(
        "{} is neither a command nor a file{hint}",
        quoted(&text)
    ))
}

fn help(command: &Command) -> String {
    let grammar = &command.grammar;
    let mut text = format!("{}.\n\nUsage: {}\n", command.summary, grammar.usage);
    if grammar.name == SOLVE.grammar.name {
        text += "       ladders COMMAND ...    (each takes --help)\n\nCommands:\n";
        for listed in COMMANDS {
            text += &format!("  {:<10}{}\n", listed.grammar.name, listed.summary);
        }
    }
    text += &format!("\n{}\n", command.details);
    if !grammar.flags.is_empty() {
        text += "\nFlags:\n";
    }
    for flag in grammar.flags {
        let usage = format!("{} {}", flag.name, flag.value);
        text += &format!("  {usage:<24}{}\n", flag.about);
    }
    if grammar.name == "gen" {
        text += &generate::family_help();
    }
    text + &format!("\nExample:\n  {}\n", command.example)
}
