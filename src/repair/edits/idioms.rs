//! Edits that each replace one idiom, as rows of a table.
//!
//! A pattern is a list of words with spaces between them. `a|b` matches either token. A word in
//! capitals is a hole, which matches the code that `end_of_hole` describes, and the same code
//! wherever it stands again. The part between `«` and `»` is replaced.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{TokenKind, Tokens};

/// A kind, a pattern, and the new code, in which each hole stands for what it has matched.
type Idiom = (Kind, &'static str, &'static str);

/// Each language adds its own to these.
#[rustfmt::skip]
const IDIOMS: &[Idiom] = &[
    // A stray semicolon is the whole body, and what was meant to be the body always runs.
    (Kind::Deletion, "if|for|while GROUP « ; »", ""),
    // A loop over a short list has one item too many.
    (Kind::Deletion, "in|of|: [|(|{ « PART , »", ""),
    (Kind::Deletion, "in|of|: [|(|{ PART « , PART2 » ]|)|}", ""),
    (Kind::DroppedChoice, "=|return|[|(|, « PART if PART2 else PART3 »", "PART"),
    (Kind::DroppedChoice, "=|return|[|(|, « PART if PART2 else PART3 »", "PART3"),
    (Kind::DroppedChoice, "=|return|[|(|, « PART ? PART2 : PART3 »", "PART2"),
    (Kind::DroppedChoice, "=|return|[|(|, « PART ? PART2 : PART3 »", "PART3"),
    // A count is stepped where only the value that is passed on should be.
    (Kind::Operator, ",|(|{|[|= « ++ VALUE »", "VALUE + 1"),
    (Kind::Operator, ",|(|{|[|= « VALUE ++ »", "VALUE + 1"),
    // A square has a jump if its entry is not 0, whichever way the jump goes.
    (Kind::Lookup, "NAME INDEX <|<=|>|>=|==|!=|===|!== « VALUE »", "0"),
    (Kind::Swap, "« INDEX INDEX2 »", "INDEX2INDEX"),
    // A sum is divided without its brackets.
    (Kind::Bracket, "« NAME - WORD » /|//|%|*", "(NAME - WORD)"),
    (Kind::Bracket, "« NAME + WORD » /|//|%|*", "(NAME + WORD)"),
];

/// Where a pattern has matched.
#[derive(Default)]
struct Match<'a> {
    replaced: Tokens,
    holes: Vec<(&'static str, &'a str)>,
}

pub fn add(collector: &mut Collector) {
    let words = &collector.outline.syntax.words;
    let mut idioms = IDIOMS.to_vec();
    for (kind, rewrites) in [
        (Kind::Die, words.die_from_zero),
        (Kind::ExitCode, words.exit_codes),
        (Kind::StandardInput, words.input_files),
        (Kind::LookAlike, words.identities),
        (Kind::FixedBound, words.moving_bounds),
    ] {
        idioms.extend(rewrites.iter().map(|&(pattern, new)| (kind, pattern, new)));
    }
    for start in collector.outline.live_tokens() {
        for &(kind, pattern, new) in &idioms {
            let found = match_at(collector, pattern, start);
            if let Some(found) = found.filter(|found| collector.is_copyable(found.replaced.clone()))
            {
                collector.replace(kind, found.replaced, &with_holes_filled(new, &found.holes));
            }
        }
    }
}

fn match_at<'a>(
    collector: &Collector<'a>,
    pattern: &'static str,
    start: usize,
) -> Option<Match<'a>> {
    let outline = collector.outline;
    let mut found = Match::default();
    let mut next = start;
    for word in pattern.split(' ') {
        if word == "«" {
            found.replaced.start = next;
        } else if word == "»" {
            found.replaced.end = next;
        } else if word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase) {
            let end = end_of_hole(collector, word, next).filter(|&end| end > next)?;
            let code = outline.text(next..end);
            if found
                .holes
                .iter()
                .any(|&(hole, earlier)| hole == word && earlier != code)
            {
                return None;
            }
            found.holes.push((word, code));
            next = end;
        } else if word.split('|').any(|token| token == outline.token(next)) {
            next += 1;
        } else {
            return None;
        }
    }
    Some(found)
}

/// A digit after a hole's name tells it from another of the same sort.
fn end_of_hole(collector: &Collector, hole: &str, start: usize) -> Option<usize> {
    let outline = collector.outline;
    let is_a_name = outline.source.is(start, TokenKind::Name)
        && !outline.is_member(start)
        && (!outline.is_keyword(start) || outline.token(start + 1) == ".");
    let value_end = || outline.operand_from(start).end;
    match hole.trim_end_matches(char::is_numeric) {
        "NAME" => collector.variables.at(start).map(|_| start + 1),
        "WORD" => (is_a_name || outline.source.is(start, TokenKind::Number)).then_some(start + 1),
        "VALUE" => is_a_name.then(value_end),
        "MEMBER" => is_a_name.then(value_end).filter(|&end| end > start + 1),
        "STRING" => outline
            .source
            .is(start, TokenKind::Text)
            .then_some(start + 1),
        "GROUP" => (outline.token(start) == "(").then(|| outline.brackets.after(start)),
        "INDEX" => (outline.token(start) == "[").then(|| outline.brackets.after(start)),
        "PART" => outline
            .statement_of(start)
            .map(|_| outline.condition_from(start).end),
        _ => unreachable!("a pattern has the unknown hole {hole}"),
    }
}

/// It goes through the template once, since the user's code may hold a hole's name too.
fn with_holes_filled(mut template: &str, holes: &[(&str, &str)]) -> String {
    let mut code = String::new();
    while let Some(letter) = template.chars().next() {
        let starting_here = holes.iter().filter(|(hole, _)| template.starts_with(hole));
        let plain = &template[..letter.len_utf8()];
        let (read, written) = *starting_here
            .max_by_key(|(hole, _)| hole.len())
            .unwrap_or(&(plain, plain));
        code += written;
        template = &template[read.len()..];
    }
    code
}
