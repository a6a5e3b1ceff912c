//! A name that is nearly the right one. Only a script gets as far as running with such a slip.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::TokenKind;
use crate::support::text::edit_distance;
use std::collections::BTreeSet;

/// A name may have one wrong letter for each this many that it has.
const LETTERS_FOR_A_SLIP: usize = 4;

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    if !outline.syntax.is_a_script {
        return;
    }
    let mut names = Vec::from_iter(outline.live_tokens());
    names.retain(|&token| outline.source.is(token, TokenKind::Name));
    let library = BTreeSet::from_iter(outline.syntax.library.split_whitespace());
    let mut known = library.clone();
    known.extend(names.iter().map(|&token| outline.token(token)));
    names.retain(|&token| !outline.is_keyword(token));
    for token in names {
        let name = outline.token(token);
        let mut others = Vec::new();
        if !library.contains(name) && !is_defined(collector, name) {
            others.extend(known.iter().copied().filter(|other| is_nearly(name, other)));
        }
        if outline.is_member(token) {
            let groups = outline.syntax.words.synonyms.iter().copied();
            let synonyms = groups.filter(|group| group.contains(&name)).flatten();
            others.extend(synonyms.filter(|other| library.contains(**other)));
        }
        for other in others {
            collector.replace_token(Kind::Name, token, other);
        }
        add_owner(collector, token);
    }
}

fn is_defined(collector: &Collector, name: &str) -> bool {
    let mut uses = collector.variables.uses(name).iter();
    uses.any(|&token| {
        collector.variables.is_written(token) && collector.outline.token(token + 1) != "["
    })
}

fn is_nearly(name: &str, other: &str) -> bool {
    let slips = name.chars().count() / LETTERS_FOR_A_SLIP;
    name.len().abs_diff(other.len()) <= slips
        && edit_distance(&name.to_lowercase(), &other.to_lowercase()) <= slips.min(2)
}

/// Writes `self.name` for `name`, where the class has such a method or field.
fn add_owner(collector: &mut Collector, token: usize) {
    let outline = collector.outline;
    let name = outline.token(token);
    if outline.is_member(token) || outline.source.token_before(token) == "def" {
        return;
    }
    let owner = outline.syntax.words.own_object;
    let signs = [format!("{owner} . {name}"), format!("def {name} ( {owner}")];
    if signs.iter().any(|sign| outline.source.has(sign)) {
        collector.replace_token(Kind::Owner, token, &format!("{owner}.{name}"));
    }
}
