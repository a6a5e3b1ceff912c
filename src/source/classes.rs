//! The classes around a token, in Java or Kotlin. It needs only tokens, and so works on a file
//! that has no outline.

use super::text::Source;

impl Source {
    /// The outermost first. One of the `keywords` stands before the name of each.
    pub fn classes_around(&self, token: usize, keywords: &[&str]) -> Vec<&str> {
        // One entry for each open brace: the class whose body it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        for index in 0..token {
            match self.token(index) {
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                // A class without a body ends where the next declaration starts.
                "fun" => declared = None,
                word if keywords.contains(&word) => declared = self.name_after(index).or(declared),
                _ => {}
            }
        }
        open.into_iter().flatten().collect()
    }

    /// A name may stand in backticks, and then hold any text.
    pub fn name_after(&self, keyword: usize) -> Option<&str> {
        let name = self.token(keyword + 1);
        let starts_a_name = |first: char| first.is_alphabetic() || "_$`".contains(first);
        name.starts_with(starts_a_name)
            .then(|| name.trim_matches('`'))
    }
}
