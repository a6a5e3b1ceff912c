//! What the messages of GCC, Clang and the sanitizers mean, for C and C++ alike.

use crate::languages::cause::{missing_library, Advice, Cause};
use crate::languages::phrases::{between, line_after, line_from, says};
use crate::languages::request::Request;
use crate::support::error::Obstacle;

pub const LACKS_SOLUTION: &str = "the function must be inside a class named Solution";
pub const OUT_OF_MEMORY: &[&str] = &["std::bad_alloc", "AddressSanitizer: out of memory"];

pub fn read_error(stderr: &str) -> Option<&str> {
    let sanitizer = between(stderr, "ERROR: ", " on ").filter(|error| error.contains("Sanitizer"));
    line_after(stderr, "runtime error: ")
        .or_else(|| line_from(stderr, "Assertion "))
        .or_else(|| line_after(stderr, "what():"))
        .or_else(|| line_from(stderr, "terminate called"))
        .or(sanitizer)
}

pub fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if text.contains(LACKS_SOLUTION) {
        return Some(Cause::Advice(Advice::NeedsSolutionClass));
    }
    if let Some(name) = clashing_name(text) {
        return Some(Cause::Advice(Advice::ClashesWithTheLibrary(name.into())));
    }
    if request.is_leetcode() {
        return lacking_on_leetcode(request, text).map(Cause::NoVerdict);
    }
    let lacks_main = says(
        text,
        &[
            "undefined reference to `main'",
            "undefined reference to `WinMain",
        ],
    );
    lacks_main.then_some(Cause::Advice(Advice::NeedsMain))
}

/// The name in the first error, if that is about a name which a system's header declares too.
fn clashing_name(message: &str) -> Option<&str> {
    let (_, from_error) = message.split_once("error: ")?;
    let error = from_error.lines().next()?;
    let notes = from_error.split("error: ").next()?;
    let is_a_clash =
        says(error, &["is ambiguous", "different kind of"]) && !error.starts_with("call");
    let quoted = between(error, "‘", "’").or(between(error, "'", "'"))?;
    // GCC quotes the whole declaration, as in ‘int y1 [10]’.
    let mut words = quoted.rsplit([' ', '*']);
    let name = words.find(|word| word.starts_with(char::is_alphabetic))?;
    (is_a_clash && says(notes, &["/include/", "\\include\\"])).then_some(name)
}

fn lacking_on_leetcode(request: &Request, message: &str) -> Option<Obstacle> {
    let header = missing_header(message);
    let lacks_uthash = message.contains("type name 'UT_hash_handle'")
        || message.contains("type name ‘UT_hash_handle’");
    if lacks_uthash || header == Some("uthash.h") {
        return Some(missing_library("uthash"));
    }
    let header = header?;
    if !request.source.text.contains(&format!("\"{header}\"")) {
        return Some(missing_library(header));
    }
    Some(Obstacle::IncludesOwnHeader(header.into()))
}

fn missing_header(message: &str) -> Option<&str> {
    let from_clang = between(message, "fatal error: '", "' file not found");
    from_clang.or_else(|| between(message, "fatal error: ", ": No such file"))
}
