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
        if self.rows_from(Need::Always) <= ROWS {
            while self.rows_from(Need::Extra) > ROWS {
                self.drop_least_needed();
            }
        }
        self.parts
            .into_iter()
            .map(|(_, text)| text + "\n")
            .collect()
    }

    /// The rows of the parts that are needed at least this much.
    fn rows_from(&self, least: Need) -> usize {
        let needed = self.parts.iter().filter(|(need, _)| *need >= least);
        needed.map(|(_, text)| text.split('\n').count()).sum()
    }

    /// Of equals, the last one goes.
    fn drop_least_needed(&mut self) {
        let parts = self.parts.iter().enumerate().rev();
        if let Some((index, _)) = parts.min_by_key(|(_, (need, _))| *need) {
            self.parts.remove(index);
        }
    }
}
