//! What is screened.

use super::edits::Edit;

/// A text, and the edits of the user's source that have led to it.
#[derive(Clone)]
pub struct Candidate {
    pub text: String,
    pub edits: Vec<Edit>,
}

impl Candidate {
    pub fn of(original: &str, edit: Edit) -> Candidate {
        Candidate {
            text: edit.applied_to(original),
            edits: vec![edit],
        }
    }
}
