//! Matches the command line against the table of commands.

use super::commands::{self, Command, Flag, COMMANDS, SOLVE};
use super::json::Summary;
use super::{terminal, Status};
use crate::problems::Problem;
use crate::support::error::{fail, Result};
use crate::support::text::quoted;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

#[derive(Default)]
pub struct Args {
    pub operand: Option<OsString>,
    /// What follows `--`, for the commands that run a program.
    pub program: Vec<OsString>,
    flags: Vec<(&'static str, OsString)>,
}

impl Args {
    pub fn value(&self, flag: &str) -> Option<&OsStr> {
        self.flags.iter().rev().find(|(name, _)| *name == flag).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn number<T>(&self, flag: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(text) = self.value(flag).map(OsStr::to_string_lossy) else { return Ok(None) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let (low, high) = (range.start(), range.end());
                fail(format!("{flag} takes a number from {low} to {high}, not {}", quoted(&text)))
            }
        }
    }
}

pub fn problem(name: Option<&OsStr>) -> Result<Problem> {
    let Some(name) = name else { return fail("name the problem: boj or leetcode") };
    Ok(Problem::ALL[choose("problem", name, &Problem::ALL.map(Problem::name))?])
}

/// The index of `given` in `names`.
pub fn choose(kind: &str, given: &OsStr, names: &[&str]) -> Result<usize> {
    let given = given.to_string_lossy();
    match names.iter().position(|name| *name == given) {
        Some(index) => Ok(index),
        None => {
            let (hint, names) = (suggestion(&given, names), names.join(", "));
            fail(format!("unknown {kind} {}{hint} (choose from {names})", quoted(&given)))
        }
    }
}

pub fn dispatch(words: Vec<OsString>) -> Result<Status> {
    let named =
        |word: Option<&OsString>| COMMANDS.iter().find(|c| word.is_some_and(|w| w == c.name));
    let (command, words) = match named(words.first()) {
        Some(command) => (command, &words[1..]),
        None => (&SOLVE, &words[..]),
    };
    let before_program = words.split(|word| word == "--").next().unwrap_or_default();
    let asks_for = |flags: [&str; 2]| before_program.iter().any(|w| flags.iter().any(|f| w == f));
    if asks_for(["--help", "-h"]) {
        terminal::print(&commands::help(command))?;
    } else if asks_for(["--version", "-V"]) {
        terminal::print(concat!("ladders ", env!("CARGO_PKG_VERSION"), "\n"))?;
    } else if command.name.is_empty() && words.first().is_some_and(|word| word == "help") {
        terminal::print(&commands::help(named(words.get(1)).unwrap_or(&SOLVE)))?;
    } else {
        if let ("", Some(first)) = (command.name, words.first()) {
            refuse_mistyped_command(first)?;
        }
        let args = parse(command, words);
        let wants_json = command.runs_a_program && asks_for(["--json"; 2]);
        if let (Err(error), true) = (&args, wants_json) {
            terminal::print_to_whoever_reads(
                &Summary { error: Some(error), ..Summary::default() }.line(),
            )?;
        }
        return (command.run)(&args?);
    }
    Ok(Status::Success)
}

fn refuse_mistyped_command(word: &OsStr) -> Result<()> {
    let text = word.to_string_lossy();
    if text.starts_with('-') || Path::new(word).exists() {
        return Ok(());
    }
    match suggestion(&text, &COMMANDS.iter().map(|command| command.name).collect::<Vec<_>>()) {
        hint if hint.is_empty() => Ok(()),
        hint => fail(format!("{} is neither a command nor a file{hint}", quoted(&text))),
    }
}

fn parse(command: &Command, words: &[OsString]) -> Result<Args> {
    let (mut args, mut words, mut flags_ended) = (Args::default(), words.iter(), false);
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if text == "--" && command.runs_a_program {
            args.program = words.by_ref().cloned().collect();
        } else if text == "--" && !flags_ended {
            flags_ended = true;
        } else if text.starts_with('-') && text != "-" && !flags_ended {
            let (name, attached) = match word.to_str().and_then(|word| word.split_once('=')) {
                Some((name, value)) => (name, Some(OsString::from(value))),
                None => (&*text, None),
            };
            let flag = find_flag(command, name)?;
            let value = match (flag.value, attached) {
                ("", None) => Some(OsString::new()),
                ("", Some(_)) => return fail(format!("{name} takes no value")),
                (_, Some(value)) => Some(value),
                (_, None) => {
                    words.next().filter(|w| !w.to_string_lossy().starts_with("--")).cloned()
                }
            };
            let Some(value) = value.filter(|value| flag.value.is_empty() || !value.is_empty())
            else {
                return fail(format!("{name} needs a value: {name} {}", flag.value));
            };
            args.flags.push((flag.name, value));
        } else if args.operand.replace(word.clone()).is_some() {
            return fail(format!(
                "{} is one argument too many; usage: {}",
                quoted(&text),
                command.usage
            ));
        }
    }
    Ok(args)
}

fn find_flag(command: &Command, name: &str) -> Result<&'static Flag> {
    if let Some(flag) = command.flags.iter().find(|flag| flag.name == name) {
        return Ok(flag);
    }
    let names: Vec<&str> =
        command.flags.iter().map(|f| f.name).chain(["--help", "--version"]).collect();
    let help = format!("ladders {} --help", command.name).replace("  ", " ");
    fail(format!("unknown flag {}{} (see {help})", quoted(name), suggestion(name, &names)))
}

/// "; did you mean X?" for the nearest of `names`, or nothing if none is near.
fn suggestion(given: &str, names: &[&str]) -> String {
    let given = given.to_lowercase();
    let distance = |name: &str| {
        let shorter_or_longer = name.starts_with(&given) || given.starts_with(name);
        let is_same_word = shorter_or_longer && given.len() > 3 && !given.contains(['.', '/']);
        edit_distance(&given, name).min(if is_same_word { 2 } else { usize::MAX })
    };
    let differing_tail = |name: &str| {
        given.len() - given.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count()
    };
    let near = names.iter().filter(|name| distance(name) <= 2);
    let nearest = near.min_by_key(|name| (distance(name), differing_tail(name)));
    nearest.map_or(String::new(), |name| format!("; did you mean {name}?"))
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
