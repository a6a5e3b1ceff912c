//! Guesses what a mistyped word was meant to be.

/// "; did you mean X?" for the nearest of `names`, or nothing if none is near.
pub fn suggestion(given: &str, names: &[&str]) -> String {
    let given = given.to_lowercase();
    let distance = |name: &str| {
        let shorter_or_longer = name.starts_with(&given) || given.starts_with(name);
        let is_same_word = shorter_or_longer && given.len() > 3 && !given.contains(['.', '/']);
        edit_distance(&given, name).min(if is_same_word { 2 } else { usize::MAX })
    };
    let differing_tail = |name: &str| {
        given.len()
            - given
                .bytes()
                .zip(name.bytes())
                .take_while(|(a, b)| a == b)
                .count()
    };
    let near = names.iter().filter(|name| distance(name) <= 2);
    let nearest = near.min_by_key(|name| (distance(name), differing_tail(name)));
    nearest.map_or(String::new(), |name| format!("; did you mean {name}?"))
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y))
                .min(row[j] + 1)
                .min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
