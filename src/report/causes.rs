//! The ways in which code can make a named mistake. They are shown only where no edit is verified.

use super::locale::{Locale, Phrase};
use super::mistakes::words_for;
use super::page::{Need, Page};
use crate::assess::Counterexample;
use crate::mistakes::Mistake;

const MOST_CAUSES: usize = 3;

pub fn add_likely_causes(page: &mut Page, found: &Counterexample, locale: Locale) {
    let causes_of = |mistake: &Mistake| {
        let causes = words_for(mistake).causes.iter();
        let fitting = causes.filter(|(fits, _)| fits.allows(found));
        fitting.map(|(_, phrase)| *phrase)
    };
    let mut causes: Vec<Phrase> = match found.diagnosis.mistakes[..] {
        [] => Vec::new(),
        [only] => causes_of(only).collect(),
        [first, second, ..] => {
            let of_first = causes_of(first).take(MOST_CAUSES - 1);
            of_first.chain(causes_of(second)).collect()
        }
    };
    causes.truncate(MOST_CAUSES);
    let heading = match causes.len() {
        0 => return,
        1 => "Likely cause:",
        _ => "Likely causes:",
    };
    let mut text = locale.pick(heading, "의심되는 원인:").to_string();
    for cause in causes {
        text += &format!("\n- {}", cause.text(locale));
    }
    // The skills and their advice say more, where the page has no room for both.
    let need = if found.needs_advice_first() {
        Need::Extra
    } else {
        Need::Always
    };
    page.add(need, text);
}
