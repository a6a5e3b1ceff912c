//! The user's compiler or runtime beside the judge's.

use std::fmt;

/// A tool's version, without its patch number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

/// A tool on this machine. Another standard library makes another family.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnTool {
    pub family: &'static str,
    pub version: Version,
}

/// The tool that a judge is believed to use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgesTool {
    pub description: &'static str,
    /// The families that take what it takes, each with its oldest version that does.
    pub equals: &'static [(&'static str, Version)],
}

/// A language's tools on both judges and on this machine.
#[derive(Clone, Copy)]
pub struct Toolchains {
    /// `None` where nothing is known of the judge's.
    pub boj: Option<JudgesTool>,
    pub leetcode: Option<JudgesTool>,
    /// `None` if the tool does not tell.
    pub own: fn() -> Option<OwnTool>,
    /// Parts of the errors that another version or library can cause.
    pub signs: &'static [&'static str],
}

impl Version {
    pub const fn new(major: u32, minor: u32) -> Version {
        Version { major, minor }
    }

    /// The version that starts at the first digit of the text.
    pub fn first_in(text: &str) -> Option<Version> {
        let from_digit = &text[text.find(|character: char| character.is_ascii_digit())?..];
        let mut words =
            from_digit.split(|character: char| !character.is_ascii_digit() && character != '.');
        let mut numbers = words.next()?.split('.').map(|digits| digits.parse().ok());
        Some(Version {
            major: numbers.next()??,
            minor: numbers.next().flatten().unwrap_or(0),
        })
    }
}

impl OwnTool {
    /// Whether a program that suits the judge's tool may fail with this one.
    pub fn may_differ_from(self, judges: JudgesTool) -> bool {
        let is_met =
            |&(family, oldest): &(&str, Version)| family == self.family && self.version >= oldest;
        !judges.equals.iter().any(is_met)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.minor {
            0 => write!(f, "{}", self.major),
            minor => write!(f, "{}.{minor}", self.major),
        }
    }
}

#[test]
fn a_tool_may_differ_if_it_is_older_or_of_another_family() {
    const JUDGES: JudgesTool = JudgesTool {
        description: "",
        equals: &[("Python", Version::new(3, 11))],
    };
    let may_differ = |family, text| {
        let version = Version::first_in(text).unwrap();
        OwnTool { family, version }.may_differ_from(JUDGES)
    };
    assert!(may_differ("Python", "Python 3.9.6 (default)"));
    assert!(may_differ("Other", "v4"));
    assert!(!may_differ("Python", "3.11.0rc1"));
    assert!(!may_differ("Python", "\"4\""));
}
