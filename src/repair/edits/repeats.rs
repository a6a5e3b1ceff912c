//! One fault that is made more than once. These edits are joined from those made so far.

use super::collector::Collector;
use super::edit::{Edit, Kind, Property};
use crate::source::{BlockKind, Change, Outline, TokenKind, Tokens};
use std::collections::{BTreeMap, HashMap};

/// Shorter branches are alike by chance.
const FEWEST_TOKENS: usize = 8;

/// A joined edit goes before its parts, so that a fault is mended wherever it is. New code is the
/// exception: if one guard is enough, a second is noise.
pub fn add(collector: &mut Collector) {
    let mut joined = everywhere(collector);
    for (first, second) in like_branches(collector.outline) {
        joined.extend(in_both(collector, first, second));
    }
    let (additions, others): (Vec<Edit>, Vec<Edit>) = joined
        .into_iter()
        .partition(|edit| edit.kind.has(Property::AddsCode));
    collector.edits.splice(0..0, others);
    collector.keep(additions);
}

/// The same replacement, wherever it stands between the same tokens: `[100]` in every array.
fn everywhere(collector: &Collector) -> Vec<Edit> {
    let source = collector.outline.source;
    let mut groups: BTreeMap<[&str; 4], Vec<&Edit>> = BTreeMap::new();
    for edit in &collector.edits {
        let [change] = &edit.changes[..] else {
            continue;
        };
        if edit.kind.has(Property::Repeats) {
            let tokens = tokens_in(collector.outline, change);
            // An operator is told by what follows it, as in `< 100`.
            let is_an_operator = source.is(tokens.start, TokenKind::Symbol) && tokens.len() == 1;
            let before = if is_an_operator {
                ""
            } else {
                source.token_before(tokens.start)
            };
            let after = if source.is(tokens.end, TokenKind::Symbol) || is_an_operator {
                source.token(tokens.end)
            } else {
                ""
            };
            groups
                .entry([
                    before,
                    &source.text[change.span.clone()],
                    &change.text,
                    after,
                ])
                .or_default()
                .push(edit);
        }
    }
    let repeated = groups.values().filter(|group| group.len() > 1);
    repeated
        .filter_map(|group| collector.joined(group[0].kind, group))
        .map(|edit| edit.no_earlier_than(Kind::Ordering))
        .collect()
}

fn tokens_in(outline: &Outline, change: &Change) -> Tokens {
    let first_from = |offset: usize| {
        outline
            .source
            .tokens
            .partition_point(|token| token.span.start < offset)
    };
    first_from(change.span.start)..first_from(change.span.end)
}

/// Neighbours that differ only in their names, as the ladder's branch and the snake's do.
fn like_branches(outline: &Outline) -> Vec<(Tokens, Tokens)> {
    let from_its_test = |block: usize| {
        let block = &outline.blocks[block];
        match (&block.test, block.kind) {
            (Some(test), BlockKind::Branch) => Some(test.start..block.end),
            (_, BlockKind::Loop) => Some(block.with_header()),
            _ => None,
        }
    };
    let are_alike = |(one, other): (usize, usize)| {
        let is_a_name =
            |token| outline.source.is(token, TokenKind::Name) && !outline.is_keyword(token);
        outline.token(one) == outline.token(other) || (is_a_name(one) && is_a_name(other))
    };
    let branches: Vec<Tokens> = outline.live_blocks().filter_map(from_its_test).collect();
    let mut pairs = Vec::new();
    for first in branches.iter().filter(|first| first.len() >= FEWEST_TOKENS) {
        let next = branches.iter().find(|second| second.start >= first.end);
        if let Some(second) = next.filter(|second| second.len() == first.len()) {
            if first.clone().zip(second.clone()).all(are_alike) {
                pairs.push((first.clone(), second.clone()));
            }
        }
    }
    pairs
}

fn in_both(collector: &Collector, first: Tokens, second: Tokens) -> Vec<Edit> {
    let outline = collector.outline;
    let names = first.clone().zip(second.clone());
    let translation: HashMap<&str, &str> = names
        .map(|(one, other)| (outline.token(one), outline.token(other)))
        .collect();
    let as_it_is = HashMap::new();
    let in_second: HashMap<String, &Edit> = collector
        .edits
        .iter()
        .filter_map(|edit| Some((shape(collector, edit, &second, &as_it_is)?, edit)))
        .collect();
    let with_counterpart = |edit: &Edit| {
        let counterpart = in_second.get(&shape(collector, edit, &first, &translation)?)?;
        collector.joined(edit.kind, &[edit, counterpart])
    };
    collector
        .edits
        .iter()
        .filter_map(with_counterpart)
        .collect()
}

/// What an edit does to a branch, in the other branch's names. `None` if it reaches outside.
fn shape(
    collector: &Collector,
    edit: &Edit,
    branch: &Tokens,
    translation: &HashMap<&str, &str>,
) -> Option<String> {
    let outline = collector.outline;
    let span = collector.layout.span_of(branch.clone());
    let end = outline.brackets.next_line_start(span.end);
    let mut shape = format!("{:?}", edit.kind);
    for change in &edit.changes {
        if change.span.start < span.start || change.span.end > end {
            return None;
        }
        let tokens = tokens_in(outline, change);
        shape += &format!(" {} {}:", tokens.start - branch.start, tokens.len());
        for piece in change
            .text
            .split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
        {
            let word =
                piece.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != '_');
            shape += translation.get(word).unwrap_or(&word);
            shape += piece[word.len()..].trim();
        }
    }
    Some(shape)
}
