//! The warnings in a message of GCC or Clang.

const LABEL: &str = ": warning: ";

/// One warning on the user's own file.
pub struct Warning<'a> {
    pub line: usize,
    /// What follows the label, with the flag that asks for this warning at its end.
    pub words: &'a str,
}

pub fn warnings_on<'a>(file: &str, message: &'a str) -> Vec<Warning<'a>> {
    let warning = |text: &'a str| {
        let (place, words) = text.split_once(LABEL)?;
        let numbers = place.trim_start_matches("./").strip_prefix(file)?;
        let line = numbers.split(':').nth(1)?.parse().ok()?;
        Some(Warning { line, words })
    };
    message.lines().filter_map(warning).collect()
}

/// Warnings would bury an error. Each goes with the code and the notes below it.
pub fn without_warnings(message: &str) -> Option<String> {
    let mut is_in_a_warning = false;
    let is_kept = |line: &&str| {
        let continues = line.starts_with(' ') || line.contains(": note: ");
        let is_under_clangs_quote = !line.contains(": ") && !line.contains(" generated.");
        is_in_a_warning =
            line.contains(LABEL) || (is_in_a_warning && (continues || is_under_clangs_quote));
        !is_in_a_warning
    };
    Some(message.split_inclusive('\n').filter(is_kept).collect())
}

#[test]
fn a_warning_is_found_on_its_line_and_left_out_of_an_error() {
    let warning = "./a.c:3:9: warning: odd [-Wodd]\n    3 | x;\na.c:1:1: note: here\n";
    let error = "a.c:7:1: error: bad\n    7 | y;\n";
    let message = format!("{warning}{error}b.h:2:1: warning: other\n");
    let found = warnings_on("a.c", &message);
    assert_eq!((found.len(), found[0].line), (1, 3));
    assert_eq!(without_warnings(&message).unwrap(), error);
}
