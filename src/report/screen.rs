//! Fits a report on one screen by leaving out its least useful parts.

const ROWS: usize = 24;

/// In the order in which parts are left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Extra,
    Helpful,
    Spacing,
    Always,
}

#[derive(Default)]
pub struct Screen {
    parts: Vec<(Need, String)>,
}

impl Screen {
    /// `text` is one or more lines, without a final line break.
    pub fn add(&mut self, need: Need, text: impl Into<String>) {
        self.parts.push((need, text.into()));
    }

    pub fn add_some(&mut self, need: Need, text: Option<String>) {
        self.parts.extend(text.map(|text| (need, text)));
    }

    pub fn gap(&mut self) {
        self.add(Need::Spacing, "");
    }

    /// A report that cannot fit anyway is given whole.
    pub fn fitted(mut self) -> String {
        let rows = |parts: &[(Need, String)], least: Need| -> usize {
            parts
                .iter()
                .filter(|(need, _)| *need >= least)
                .map(|(_, text)| text.split('\n').count())
                .sum()
        };
        while rows(&self.parts, Need::Always) <= ROWS && rows(&self.parts, Need::Extra) > ROWS {
            let least_needed = (0..self.parts.len())
                .rev()
                .min_by_key(|&index| self.parts[index].0);
            self.parts.remove(least_needed.unwrap_or(0));
        }
        self.parts
            .into_iter()
            .map(|(_, text)| text + "\n")
            .collect()
    }
}
