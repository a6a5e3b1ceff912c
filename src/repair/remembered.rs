//! Keeps a verified repair in the cache, so that `--apply` writes the very edits that were shown.

use super::candidate::Candidate;
use super::edits::{Edit, Kind};
use super::shown::Repair;
use super::task::Task;
use crate::judge::cache;
use crate::source::Change;
use std::ops::Range;

/// The place in the cache of one file's repair.
pub struct Remembered<'a> {
    task: &'a Task<'a>,
    topic: String,
}

impl<'a> Remembered<'a> {
    /// A repair holds for the same bytes, under the same limits, and with the same cases of the
    /// user's. The seed does not count, since `--apply` gets a new one.
    pub fn for_task(task: &'a Task) -> Remembered<'a> {
        let source = &task.file.source;
        let topic = cache::key((
            "repair",
            env!("CARGO_PKG_VERSION"),
            task.file.language.name,
            source.storage.whole(&source.text),
            task.limits,
            task.series.fixed_boards(),
        ));
        Remembered { task, topic }
    }

    /// The text is a checksum, and then for each change a line of words and its new text. The words
    /// give its kind, the number of its edit, its start, its end and that text's length.
    pub fn keep(&self, repair: &Repair) {
        let mut text = String::new();
        for (number, edit) in repair.candidate.edits.iter().enumerate() {
            for Change { span, text: new } in &edit.changes {
                let Range { start, end } = span;
                text += &format!(
                    "{:?} {number} {start} {end} {}\n{new}",
                    edit.kind,
                    new.len()
                );
            }
        }
        cache::remember(&self.topic, &format!("{}\n{text}", cache::key(&text)));
    }

    /// Returns the repair that was kept, unless it is missing or damaged.
    pub fn recall(&self) -> Option<Repair> {
        let stored = cache::recall(&self.topic)?;
        let (checksum, mut rest) = stored.split_once('\n')?;
        if checksum != cache::key(rest) {
            return None;
        }
        let mut edits: Vec<Edit> = Vec::new();
        while let Some((line, after)) = rest.split_once('\n') {
            let (name, numbers) = line.split_once(' ')?;
            let kind = Kind::ALL.iter().find(|kind| format!("{kind:?}") == name)?;
            let numbers: Vec<usize> = numbers
                .split(' ')
                .filter_map(|word| word.parse().ok())
                .collect();
            let [number, start, end, length] = numbers[..] else {
                return None;
            };
            if number == edits.len() {
                edits.push(Edit::new(*kind, Vec::new()));
            }
            edits.get_mut(number)?.changes.push(Change {
                span: start..end,
                text: after.get(..length)?.into(),
            });
            rest = &after[length..];
        }
        Some(Repair::of(Candidate::of(edits), self.task))
    }
}
