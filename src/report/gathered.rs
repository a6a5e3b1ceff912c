//! What is said of many files, with each thing said once.

use crate::support::text::visible_path;
use std::path::Path;

/// Groups the values by their keys, in the order in which the keys first come.
pub fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// Messages with the same first line become one. It names their files, and then has the details.
pub fn gathered(messages: &[(&Path, String)]) -> Vec<String> {
    let by_first_line = messages.iter().map(|(file, message)| {
        let (first_line, details) = message.split_once('\n').unwrap_or((message, ""));
        (first_line, (details, visible_path(file)))
    });
    let as_one = |(first_line, files): (&str, Vec<(&str, String)>)| {
        let names = Vec::from_iter(files.iter().map(|(_, name)| name.clone()));
        let mut text = format!("{}: {first_line}", names.join(", "));
        let by_details = grouped(files);
        for (details, names) in by_details.iter().filter(|(details, _)| !details.is_empty()) {
            if by_details.len() > 1 {
                text += &format!("\n{}:", names.join(", "));
            }
            text += &format!("\n{details}");
        }
        text
    };
    grouped(by_first_line).into_iter().map(as_one).collect()
}

#[test]
fn one_kind_of_message_is_said_once_and_keeps_the_details_of_each_file() {
    let messages = [
        ("a.c", "it is lucky\n  line 3"),
        ("b.c", "it is long"),
        ("c.c", "it is lucky\n  line 9"),
        ("d.c", "it is long"),
    ];
    let messages = messages.map(|(file, message)| (Path::new(file), message.to_string()));
    let lucky = "a.c, c.c: it is lucky\na.c:\n  line 3\nc.c:\n  line 9";
    assert_eq!(gathered(&messages), [lucky, "b.c, d.c: it is long"]);
}
