//! Reads a command's flags and operands.

use super::suggest::suggestion;
use crate::problems::Problem;
use crate::support::error::{fail, Result};
use crate::support::text::quoted;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::slice::Iter;
use std::str::FromStr;

/// One flag, as the help lists it.
pub struct Flag {
    pub name: &'static str,
    /// What to call its value; empty for a switch.
    pub value: &'static str,
    pub about: &'static str,
}

/// What one command takes.
pub struct Grammar {
    pub name: &'static str,
    pub usage: &'static str,
    pub flags: &'static [Flag],
    pub most_operands: usize,
    /// Whether `--` starts a command to judge.
    pub runs_a_program: bool,
}

/// The flags and operands that a command was given.
#[derive(Default)]
pub struct Args {
    pub operands: Vec<OsString>,
    /// What follows `--`, for the commands that run a program.
    pub program: Vec<OsString>,
    flags: Vec<(&'static str, OsString)>,
}

impl Args {
    pub fn parse(grammar: &Grammar, words: &[OsString]) -> Result<Args> {
        let mut args = Args::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" {
                break;
            }
            if text.starts_with('-') && text != "-" {
                args.flags.push(read_flag(grammar, word, &mut words)?);
            } else {
                args.add_operand(grammar, word)?;
            }
        }
        for word in words {
            if grammar.runs_a_program {
                args.program.push(word.clone());
            } else {
                args.add_operand(grammar, word)?;
            }
        }
        Ok(args)
    }

    fn add_operand(&mut self, grammar: &Grammar, word: &OsStr) -> Result<()> {
        if self.operands.len() == grammar.most_operands {
            let word = quoted(&word.to_string_lossy());
            return fail(format!(
                "{word} is one argument too many; usage: {}",
                grammar.usage
            ));
        }
        self.operands.push(word.into());
        Ok(())
    }

    pub fn operand(&self) -> Option<&OsStr> {
        self.operands.first().map(OsString::as_os_str)
    }

    pub fn value(&self, flag: &str) -> Option<&OsStr> {
        self.flags
            .iter()
            .rev()
            .find(|(name, _)| *name == flag)
            .map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn number<T>(&self, flag: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(text) = self.value(flag).map(OsStr::to_string_lossy) else {
            return Ok(None);
        };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let low = range.start();
                let high = range.end();
                fail(format!(
                    "{flag} takes a number from {low} to {high}, not {}",
                    quoted(&text)
                ))
            }
        }
    }
}

pub fn problem(name: Option<&OsStr>) -> Result<Problem> {
    let Some(name) = name else {
        return fail("name the problem: boj or leetcode");
    };
    Ok(Problem::ALL[choose("problem", name, &Problem::ALL.map(Problem::name))?])
}

/// The index of `given` in `names`.
pub fn choose(kind: &str, given: &OsStr, names: &[&str]) -> Result<usize> {
    let given = given.to_string_lossy();
    match names.iter().position(|name| *name == given) {
        Some(index) => Ok(index),
        None => {
            let hint = suggestion(&given, names);
            let names = names.join(", ");
            fail(format!(
                "unknown {kind} {}{hint} (choose from {names})",
                quoted(&given)
            ))
        }
    }
}

/// A flag's name and its value, which follows an `=` or is the next word. A switch's is empty.
fn read_flag(
    grammar: &Grammar,
    word: &OsStr,
    rest: &mut Iter<OsString>,
) -> Result<(&'static str, OsString)> {
    let text = word.to_string_lossy();
    let (name, attached) = match word.to_str().and_then(|word| word.split_once('=')) {
        Some((name, value)) => (name, Some(OsStr::new(value))),
        None => (&*text, None),
    };
    let flag = find_flag(grammar, name)?;
    let is_switch = flag.value.is_empty();
    if is_switch && attached.is_some() {
        return fail(format!("{name} takes no value"));
    }
    if is_switch {
        return Ok((flag.name, OsString::new()));
    }
    let value = match attached {
        Some(value) => value,
        None => match rest.next() {
            Some(next) if !next.to_string_lossy().starts_with("--") => next,
            _ => OsStr::new(""),
        },
    };
    if value.is_empty() {
        return fail(format!("{name} needs a value: {name} {}", flag.value));
    }
    Ok((flag.name, value.into()))
}

fn find_flag(grammar: &Grammar, name: &str) -> Result<&'static Flag> {
    if let Some(flag) = grammar.flags.iter().find(|flag| flag.name == name) {
        return Ok(flag);
    }
    let names: Vec<&str> = grammar
        .flags
        .iter()
        .map(|flag| flag.name)
        .chain(["--help", "--version"])
        .collect();
    let help = format!("ladders {} --help", grammar.name).replace("  ", " ");
    fail(format!(
        "unknown flag {}{} (see {help})",
        quoted(name),
        suggestion(name, &names)
    ))
}
