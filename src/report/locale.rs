//! English or Korean. Each sentence is written with its translation, so one without it does not
//! compile. The Korean is model-written.

/// The language of a report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Korean,
}

/// A fixed text, in English and in Korean.
#[derive(Clone, Copy)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Locale {
    /// For a name such as "ko_KR.UTF-8".
    pub fn named(name: &str) -> Locale {
        match name.split(|letter: char| !letter.is_alphabetic()).next() {
            Some("ko" | "korean") => Locale::Korean,
            _ => Locale::English,
        }
    }

    pub fn pick(self, english: &'static str, korean: &'static str) -> &'static str {
        match self {
            Locale::English => english,
            Locale::Korean => korean,
        }
    }
}

impl Phrase {
    pub fn text(self, locale: Locale) -> &'static str {
        locale.pick(self.0, self.1)
    }
}

/// Formats the English or the Korean text. Both name their values in braces.
macro_rules! say {
    ($locale:expr, $english:literal, $korean:literal $(,)?) => {
        match $locale {
            $crate::report::locale::Locale::English => format!($english),
            $crate::report::locale::Locale::Korean => format!($korean),
        }
    };
}
pub(super) use say;
