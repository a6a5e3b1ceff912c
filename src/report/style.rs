//! Colour, for terminals that show it.

use crate::judge::Verdict;

/// How a report is written.
#[derive(Clone, Copy)]
pub struct Style {
    pub has_colour: bool,
}

/// A terminal's colour, by its code.
#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
}

impl Style {
    pub(super) fn paint(self, text: &str, colour: Colour) -> String {
        if self.has_colour {
            format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
        } else {
            text.into()
        }
    }

    /// The verdict's code, three columns wide.
    pub(super) fn code(self, verdict: Verdict) -> String {
        let colour = if verdict == Verdict::Accepted {
            Colour::Green
        } else {
            Colour::Red
        };
        self.paint(verdict.code(), colour) + &" ".repeat(3 - verdict.code().len())
    }

    pub(super) fn verdict(self, verdict: Verdict) -> String {
        self.with_painted_code(&in_words(verdict), verdict)
    }

    /// For text that is wrapped already, since colour takes no room.
    pub(super) fn with_painted_code(self, text: &str, verdict: Verdict) -> String {
        text.replacen(verdict.code(), self.code(verdict).trim_end(), 1)
    }
}

/// "WA: wrong answer".
pub(super) fn in_words(verdict: Verdict) -> String {
    format!("{}: {}", verdict.code(), verdict.meaning())
}
