//! Finding things in the messages of compilers and runtimes.

pub fn says(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// What stands between the first `before` and the next `after`.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(before)?;
    let (middle, _) = rest.split_once(after)?;
    Some(middle)
}

/// The rest of the line after the last `phrase`.
pub fn line_after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let (_, rest) = text.rsplit_once(phrase)?;
    rest.lines().next()
}

/// The rest of the line from the last `phrase` on.
pub fn line_from<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let start = text.rfind(phrase)?;
    text[start..].lines().next()
}
