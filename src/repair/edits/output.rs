//! What a BOJ solution prints beside its answer, or in its place, and how it exits.

use super::collector::Collector;
use super::edit::{Edit, Kind};
use super::statements::{can_leave, deletion_of};
use crate::source::{holds_one_of, StatementId, TokenKind, Tokens};

/// What joins the parts of a line of output.
const JOINERS: [&str; 3] = [",", "+", "<<"];

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let prints: Vec<StatementId> = outline
        .actions()
        .filter(|&action| is_a_print(collector, action))
        .collect();
    let mut extras: Vec<Edit> = outline
        .live_tokens()
        .filter_map(|token| without_prompt(collector, token))
        .collect();
    for &print in &prints {
        extras.extend(without_labels(collector, print));
        index_whole_table(collector, outline.tokens_of(print));
    }
    extras.sort_by_key(|edit| edit.changes[0].span.start);
    let all_at_once = collector.joined(Kind::Output, &Vec::from_iter(&extras));
    collector.keep(extras.into_iter().chain(all_at_once));
    keep_one_print(collector, &prints);
    for token in outline.live_tokens() {
        return_zero_from_main(collector, token);
    }
}

fn is_a_print(collector: &Collector, action: StatementId) -> bool {
    let outline = collector.outline;
    let statement = &outline.statements[action];
    let names_a_print = |token: usize| {
        let name = outline.token(token).to_lowercase();
        outline.source.is(token, TokenKind::Name)
            && holds_one_of(&name, outline.syntax.words.printing)
    };
    let is_an_assignment = outline.assignment_in(statement.tokens.clone()).is_some();
    statement.bodies.is_empty() && !is_an_assignment && statement.tokens.clone().any(names_a_print)
}

fn without_prompt(collector: &Collector, token: usize) -> Option<Edit> {
    let outline = collector.outline;
    let prompt = token + 2..outline.brackets.partner(token + 1);
    let has_one = outline.source.has_at(token, "input (");
    has_one.then(|| collector.replacement(Kind::Output, prompt, ""))?
}

/// A print of nothing but words goes as a whole.
fn without_labels(collector: &Collector, print: StatementId) -> Option<Edit> {
    let outline = collector.outline;
    let tokens = outline.tokens_of(print);
    let labels: Vec<usize> = tokens
        .clone()
        .filter(|&token| is_a_label(collector, token))
        .collect();
    let has_a_value = tokens.clone().any(|token| {
        let is_called = matches!(outline.token(token + 1), "(" | ".")
            || outline.source.token_before(token) == ".";
        let is_a_name = outline.source.is(token, TokenKind::Name);
        let is_an_argument =
            is_called && outline.source.token_before(token) != "." && token > tokens.start + 1;
        (collector.variables.at(token).is_some() && !is_called)
            || (is_a_name && is_an_argument)
            || (labels.contains(&token) && placeholder_in(outline.token(token)).is_some())
    });
    if !labels.is_empty() && !has_a_value {
        return can_leave(collector, print)
            .then(|| deletion_of(collector, Kind::Output, tokens))?;
    }
    let edits: Vec<Edit> = labels
        .iter()
        .filter_map(|&label| without_label(collector, label))
        .collect();
    collector.joined(Kind::Output, &Vec::from_iter(&edits))
}

/// A string with more in it than white space and one placeholder.
fn is_a_label(collector: &Collector, token: usize) -> bool {
    let string = collector.outline.token(token);
    let rest = match placeholder_in(string) {
        Some(placeholder) => string.replacen(placeholder, "", 1),
        None => string.into(),
    };
    let words = content_of(&rest).replace("\\n", "");
    collector.outline.source.is(token, TokenKind::Text) && !words.trim().is_empty()
}

fn content_of(string: &str) -> &str {
    const QUOTES: &[char] = &['"', '\'', '`'];
    string
        .trim_start_matches(|first| !QUOTES.contains(&first))
        .trim_matches(QUOTES)
}

/// The last of `{x}`, `${x}`, `$x` or `%d`.
fn placeholder_in(string: &str) -> Option<&str> {
    let is_of_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    if let (Some(open), Some(close)) = (string.rfind('{'), string.rfind('}')) {
        let start = string[..open].strip_suffix('$').map_or(open, str::len);
        return string.get(start..=close);
    }
    let start = string.rfind(['%', '$'])?;
    let length = string[start + 1..].find(|letter| !is_of_a_name(letter))?;
    // A format's own letters are ASCII, and a unit may follow them at once.
    let name = string[start..=start + length].trim_end_matches(|letter: char| !letter.is_ascii());
    (name.len() > 1).then_some(name)
}

fn without_label(collector: &Collector, label: usize) -> Option<Edit> {
    let outline = collector.outline;
    let string = outline.token(label);
    if let Some(placeholder) = placeholder_in(string) {
        let content = content_of(string);
        let line_break = if content.ends_with("\\n") { "\\n" } else { "" };
        let bare = string.replacen(content, &format!("{placeholder}{line_break}"), 1);
        return collector.replacement(Kind::Output, label..label + 1, &bare);
    }
    let with_joiner = if JOINERS.contains(&outline.token(label + 1)) {
        label..label + 2
    } else if JOINERS.contains(&outline.source.token_before(label)) {
        label - 1..label + 1
    } else {
        return None;
    };
    collector.replacement(Kind::Output, with_joiner, "")
}

/// A file may have several prints that were left in from debugging.
fn keep_one_print(collector: &mut Collector, prints: &[StatementId]) {
    const MOST_PRINTS: usize = 8;
    if !(3..=MOST_PRINTS).contains(&prints.len()) {
        return;
    }
    for kept in prints.iter().rev() {
        let others = prints.iter().filter(|&other| other != kept);
        let tokens = others.map(|&other| collector.outline.tokens_of(other));
        let deletions: Vec<Edit> = tokens
            .filter_map(|tokens| deletion_of(collector, Kind::Deletion, tokens))
            .collect();
        let edit = collector.joined(Kind::Output, &Vec::from_iter(&deletions));
        collector.keep(edit.map(|edit| edit.no_earlier_than(Kind::Ordering)));
    }
}

fn index_whole_table(collector: &mut Collector, print: Tokens) {
    let outline = collector.outline;
    for token in print {
        let Some(name) = collector.variables.at(token) else {
            continue;
        };
        if !collector.variables.is_plain(name) && outline.operand_from(token).len() == 1 {
            let entry = format!("{name}[{}]", collector.last_square());
            collector.replace_token(Kind::Output, token, &entry);
        }
    }
}

fn return_zero_from_main(collector: &mut Collector, token: usize) {
    let outline = collector.outline;
    if outline.token(token) == "return" && outline.is_in_main(outline.block_of(token)) {
        let code = outline.condition_from(token + 1);
        if collector.is_quotable(code.clone()) {
            collector.replace(Kind::ExitCode, code, "0");
        }
    }
}
