//! Reads a command's flags and operands.

use super::suggest::suggestion;
use crate::problems::Problem;
use crate::support::error::{fail, Result};
use crate::support::text::quoted;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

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
        let mut flags_ended = false;
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" && grammar.runs_a_program {
                args.program = words.by_ref().cloned().collect();
            } else if text == "--" && !flags_ended {
                flags_ended = true;
            } else if text.starts_with('-') && text != "-" && !flags_ended {
                let (name, attached) = match word.to_str().and_then(|word| word.split_once('=')) {
                    Some((name, value)) => (name, Some(OsString::from(value))),
                    None => (&*text, None),
                };
                let flag = find_flag(grammar, name)?;
                let value = match (flag.value, attached) {
                    ("", None) => Some(OsString::new()),
                    ("", Some(_)) => return fail(format!("{name} takes no value")),
                    (_, Some(value)) => Some(value),
                    (_, None) => words
                        .next()
                        .filter(|w| !w.to_string_lossy().starts_with("--"))
                        .cloned(),
                };
                let Some(value) = value.filter(|value| flag.value.is_empty() || !value.is_empty())
                else {
                    return fail(format!("{name} needs a value: {name} {}", flag.value));
                };
                args.flags.push((flag.name, value));
            } else if args.operands.len() == grammar.most_operands {
                return fail(format!(
                    "{} is one argument too many; usage: {}",
                    quoted(&text),
                    grammar.usage
                ));
            } else {
                args.operands.push(word.clone());
            }
        }
        Ok(args)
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

fn find_flag(grammar: &Grammar, name: &str) -> Result<&'static Flag> {
    if let Some(flag) = grammar.flags.iter().find(|flag| flag.name == name) {
        return Ok(flag);
    }
    let names: Vec<&str> = grammar
        .flags
        .iter()
        .map(|f| f.name)
        .chain(["--help", "--version"])
        .collect();
    let help = format!("ladders {} --help", grammar.name).replace("  ", " ");
    fail(format!(
        "unknown flag {}{} (see {help})",
        quoted(name),
        suggestion(name, &names)
    ))
}
