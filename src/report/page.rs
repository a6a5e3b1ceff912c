//! Fits a report into one terminal window by leaving out its least useful parts.

const ROWS: usize = 24;

/// In the order in which parts are left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Extra,
    Helpful,
    Spacing,
    /// It shows again what the text has said.
    Picture,
    Always,
}

struct Part {
    need: Need,
    text: String,
    /// The same on fewer rows, for when nothing else is enough.
    packed: Option<String>,
}

/// The parts of a report, each with how much it is needed.
#[derive(Default)]
pub struct Page {
    parts: Vec<Part>,
}

impl Page {
    /// `text` is one or more lines, without a final line break.
    pub fn add(&mut self, need: Need, text: impl Into<String>) {
        self.parts.push(Part {
            need,
            text: text.into(),
            packed: None,
        });
    }

    pub fn add_some(&mut self, need: Need, text: Option<String>) {
        if let Some(text) = text {
            self.add(need, text);
        }
    }

    /// Adds a part that is always needed.
    pub fn add_packable(&mut self, text: String, packed: Option<String>) {
        self.parts.push(Part {
            need: Need::Always,
            text,
            packed,
        });
    }

    pub fn gap(&mut self) {
        self.add(Need::Spacing, "");
    }

    /// A report that cannot fit anyway loses nothing.
    pub fn fitted(mut self) -> String {
        if !self.fits_from(Need::Always) {
            self.pack();
        }
        if self.fits_from(Need::Always) {
            while !self.fits_from(Need::Extra) {
                self.drop_least_needed();
            }
        }
        self.parts
            .into_iter()
            .map(|part| part.text + "\n")
            .collect()
    }

    /// Whether the parts that are needed at least this much would fit.
    fn fits_from(&self, least: Need) -> bool {
        let needed = self.parts.iter().filter(|part| part.need >= least);
        let rows: usize = needed.map(|part| part.text.split('\n').count()).sum();
        rows <= ROWS
    }

    fn pack(&mut self) {
        for part in &mut self.parts {
            if let Some(packed) = part.packed.take() {
                part.text = packed;
            }
        }
    }

    /// Of equals, the last one goes.
    fn drop_least_needed(&mut self) {
        let parts = self.parts.iter().enumerate().rev();
        if let Some((index, _)) = parts.min_by_key(|(_, part)| part.need) {
            self.parts.remove(index);
        }
    }
}
