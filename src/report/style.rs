//! Colour, for terminals that show it, and verdicts in words.

use super::locale::Locale;
use crate::judge::Verdict;

/// How a report is written.
#[derive(Clone, Copy)]
pub struct Style {
    pub has_colour: bool,
    pub locale: Locale,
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
        self.with_painted_code(&in_words(verdict, self.locale), verdict)
    }

    /// For text that is wrapped already, since colour takes no room.
    pub(super) fn with_painted_code(self, text: &str, verdict: Verdict) -> String {
        text.replacen(verdict.code(), self.code(verdict).trim_end(), 1)
    }
}

/// "WA: wrong answer".
pub(super) fn in_words(verdict: Verdict, locale: Locale) -> String {
    let meaning = match verdict {
        Verdict::CompileError => locale.pick("compile error", "컴파일 에러"),
        Verdict::OutputLimit => locale.pick("output limit exceeded", "출력 초과"),
        Verdict::MemoryLimit => locale.pick("memory limit exceeded", "메모리 초과"),
        Verdict::TimeLimit => locale.pick("time limit exceeded", "시간 초과"),
        Verdict::RuntimeError => locale.pick("runtime error", "런타임 에러"),
        Verdict::WrongAnswer => locale.pick("wrong answer", "틀렸습니다"),
        Verdict::PresentationError => locale.pick("presentation error", "출력 형식 오류"),
        Verdict::Accepted => locale.pick("accepted", "맞았습니다"),
    };
    format!("{}: {meaning}", verdict.code())
}
