//! Puts the user's file name in place of our copy's, in a compiler's or a runtime's message.

/// What follows a file's name where a message gives a place in it.
const AFTER_A_PLACE: [&str; 4] = [":", "(", "\", line ", ", line "];

/// The user's own text may hold the copy's name too, and must be quoted as it is.
pub fn with_own_name(message: &str, source: &str, copy: &str, own: &str) -> String {
    let source_lines = source.lines().map(str::trim);
    let own_text: Vec<&str> = source_lines.filter(|line| line.contains(copy)).collect();
    let mut renamed = String::new();
    for line in message.split_inclusive('\n') {
        let quotes_source = own_text.iter().any(|text| line.contains(text));
        let mut parts = line.split(copy);
        renamed += parts.next().unwrap_or_default();
        for after in parts {
            let is_a_place = AFTER_A_PLACE.iter().any(|phrase| after.starts_with(phrase));
            if own_text.is_empty() || (is_a_place && !quotes_source) {
                renamed.truncate(renamed.strip_suffix("./").unwrap_or(&renamed).len());
                renamed += own;
            } else {
                renamed += copy;
            }
            renamed += after;
        }
    }
    renamed
}

#[test]
fn only_the_places_are_renamed_where_the_source_holds_the_name() {
    let source = "print(\"solution.py\"\n";
    let message = "File \"./solution.py\", line 1\n  print(\"solution.py\"\nError: 'solution.py'";
    let renamed = "File \"my.py\", line 1\n  print(\"solution.py\"\nError: 'solution.py'";
    assert_eq!(
        with_own_name(message, source, "solution.py", "my.py"),
        renamed
    );
    assert_eq!(
        with_own_name("add main to `a.rs`", "", "a.rs", "my.rs"),
        "add main to `my.rs`"
    );
}
