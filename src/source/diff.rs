//! An edit as whole lines that go and come.

use super::change::Change;
use super::text::Source;
use std::ops::Range;

/// One line of a file, and what a change does to it.
#[derive(Clone, Debug, PartialEq)]
pub enum DiffLine {
    Kept(String),
    Removed(String),
    Added(String),
}

/// Each line has its own line break, if the file has one there.
#[derive(Debug)]
pub struct Hunk {
    /// The number, in the user's file, of the first line that is not added.
    pub first_line: usize,
    pub lines: Vec<DiffLine>,
}

/// As `lines`, and with all that the file has and its text has lost.
pub fn of_file(source: &Source, changes: &[Change]) -> Vec<DiffLine> {
    let storage = &source.storage;
    let moved_on = |change: &Change| Change {
        span: storage.offset_in_whole(change.span.start)..storage.offset_in_whole(change.span.end),
        text: change.text.clone(),
    };
    let changes: Vec<Change> = changes.iter().map(moved_on).collect();
    lines(&storage.whole(&source.text), &changes)
}

/// Every line of the file, and those that are added.
pub fn lines(source: &str, changes: &[Change]) -> Vec<DiffLine> {
    let mut lines = Vec::new();
    let mut copied = 0;
    for (span, new) in on_whole_lines(source, changes) {
        lines.extend(as_lines(&source[copied..span.start], DiffLine::Kept));
        lines.extend(compared(&source[span.clone()], &new));
        copied = span.end;
    }
    lines.extend(as_lines(&source[copied..], DiffLine::Kept));
    // As in any diff, the lines that go stand above those that take their place.
    for changed in lines.split_mut(|line| !line.is_changed()) {
        changed.sort_by_key(DiffLine::is_added);
    }
    lines
}

fn as_lines(text: &str, kind: fn(String) -> DiffLine) -> impl Iterator<Item = DiffLine> + '_ {
    text.split_inclusive('\n')
        .map(move |line| kind(line.into()))
}

/// The changes, widened to whole lines, and joined where they then overlap.
fn on_whole_lines(source: &str, changes: &[Change]) -> Vec<(Range<usize>, String)> {
    let mut groups: Vec<(Range<usize>, Vec<&Change>)> = Vec::new();
    for change in changes {
        let span = widened(source, change);
        match groups.last_mut() {
            Some((last, members)) if span.start < last.end => {
                last.end = last.end.max(span.end);
                members.push(change);
            }
            _ => groups.push((span, vec![change])),
        }
    }
    let with_new_text = |(span, members): (Range<usize>, Vec<&Change>)| {
        let mut text = source[span.clone()].to_string();
        for change in members.iter().rev() {
            text.replace_range(
                change.span.start - span.start..change.span.end - span.start,
                &change.text,
            );
        }
        (span, text)
    };
    groups.into_iter().map(with_new_text).collect()
}

fn widened(source: &str, change: &Change) -> Range<usize> {
    let Range { start, end } = change.span;
    let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
    let ends_a_line = |text: &str| text.is_empty() || text.ends_with('\n');
    if line_start == start && ends_a_line(&source[start..end]) && ends_a_line(&change.text) {
        return start..end;
    }
    let line_end = source[end..]
        .find('\n')
        .map_or(source.len(), |at| end + at + 1);
    line_start..line_end
}

/// Keeps as many lines as it can, so that none is shown as going and coming back unchanged.
fn compared(old: &str, new: &str) -> Vec<DiffLine> {
    let old: Vec<&str> = old.split_inclusive('\n').collect();
    let new: Vec<&str> = new.split_inclusive('\n').collect();
    // `kept[i][j]` is how many lines of `old[i..]` can stay in `new[j..]`.
    let mut kept = vec![vec![0u16; new.len() + 1]; old.len() + 1];
    for (i, j) in (0..old.len())
        .rev()
        .flat_map(|i| (0..new.len()).rev().map(move |j| (i, j)))
    {
        kept[i][j] = if old[i] == new[j] {
            kept[i + 1][j + 1].saturating_add(1)
        } else {
            kept[i + 1][j].max(kept[i][j + 1])
        };
    }
    let mut lines = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < old.len() || j < new.len() {
        let line = if old.get(i) == new.get(j) {
            DiffLine::Kept(old[i].into())
        } else if j == new.len() || (i < old.len() && kept[i + 1][j] >= kept[i][j + 1]) {
            DiffLine::Removed(old[i].into())
        } else {
            DiffLine::Added(new[j].into())
        };
        i += usize::from(!line.is_added());
        j += usize::from(!line.is_removed());
        lines.push(line);
    }
    lines
}

pub fn new_text(lines: &[DiffLine]) -> String {
    let new_lines = lines.iter().filter(|line| !line.is_removed());
    new_lines.map(DiffLine::text).collect()
}

/// The text that a reader gets by making two edits of one file as they are drawn, one after another.
pub fn one_after_another(first: &[DiffLine], second: &[DiffLine]) -> String {
    let gone = removed(second);
    let is_left = |&(number, line): &(usize, &DiffLine)| {
        line.is_added() || !(line.is_removed() || gone.iter().any(|&(at, _)| at == number))
    };
    let mut lines: Vec<(usize, &DiffLine)> = numbered(first).filter(is_left).collect();
    lines.extend(numbered(second).filter(|(_, line)| line.is_added()));
    lines.sort_by_key(|&(number, line)| (number, !line.is_added()));
    lines.into_iter().map(|(_, line)| line.text()).collect()
}

/// The number of the first line that changes, or before which one is added.
pub fn first_changed(lines: &[DiffLine]) -> usize {
    1 + lines.iter().take_while(|line| !line.is_changed()).count()
}

/// Each line with its number in the user's file. A new line has that of the user's next line.
pub fn numbered(lines: &[DiffLine]) -> impl Iterator<Item = (usize, &DiffLine)> {
    lines.iter().scan(1, |next, line| {
        let number = *next;
        *next += usize::from(!line.is_added());
        Some((number, line))
    })
}

/// The number and the text of each line that goes.
pub fn removed(lines: &[DiffLine]) -> Vec<(usize, &str)> {
    let removed = numbered(lines).filter(|(_, line)| line.is_removed());
    removed
        .map(|(number, line)| (number, line.text()))
        .collect()
}

/// The number and the text of each new line.
pub fn added(lines: &[DiffLine]) -> Vec<(usize, &str)> {
    let added = numbered(lines).filter(|(_, line)| line.is_added());
    added.map(|(number, line)| (number, line.text())).collect()
}

impl DiffLine {
    pub fn text(&self) -> &str {
        match self {
            DiffLine::Kept(text) | DiffLine::Removed(text) | DiffLine::Added(text) => text,
        }
    }

    pub fn is_removed(&self) -> bool {
        matches!(self, DiffLine::Removed(_))
    }

    pub fn is_changed(&self) -> bool {
        !matches!(self, DiffLine::Kept(_))
    }

    pub fn is_added(&self) -> bool {
        matches!(self, DiffLine::Added(_))
    }
}

impl Hunk {
    /// The changed lines of a whole file, with up to `context` others on each side.
    pub fn all(lines: &[DiffLine], context: usize) -> Vec<Hunk> {
        let mut hunks: Vec<Hunk> = Vec::new();
        let mut number = 1;
        let mut was_shown = false;
        for (index, line) in lines.iter().enumerate() {
            let near = &lines[index.saturating_sub(context)..lines.len().min(index + context + 1)];
            let is_shown = near.iter().any(DiffLine::is_changed);
            match hunks.last_mut() {
                Some(hunk) if is_shown && was_shown => hunk.lines.push(line.clone()),
                _ if is_shown => hunks.push(Hunk {
                    first_line: number,
                    lines: vec![line.clone()],
                }),
                _ => {}
            }
            was_shown = is_shown;
            number += usize::from(!line.is_added());
        }
        hunks
    }
}
