//! Between a file's bytes and the text that is judged, in both directions, so that an edit leaves
//! every other byte as it was.
//!
//! A byte that is not UTF-8, as in a comment in CP949, is carried through the text as a character
//! of Unicode's last private block.

use super::change::Change;
use super::submitted::submitted_regions;
use super::tokens::FIRST_CARRIED_BYTE;
use crate::support::encoding::{decode, Encoding};
use std::ops::Range;

const BOM: &str = "\u{FEFF}";

/// What a file has beside the text that is judged.
#[derive(Clone, Default)]
pub struct Storage {
    encoding: Encoding,
    /// What lies above each region that an editor plug-in submits.
    gaps: Vec<Gap>,
    /// What lies below the last region.
    below: String,
}

/// Lines of the file that are not submitted.
#[derive(Clone)]
struct Gap {
    /// The empty lines that stand for them in the text, so that all others keep their numbers.
    in_text: Range<usize>,
    lines: String,
}

impl Storage {
    /// Returns the text to judge too.
    pub fn open(bytes: Vec<u8>) -> (Storage, String) {
        let encoding = Encoding::of(&bytes);
        let whole = match encoding {
            Encoding::Utf8 => carrying_other_bytes(&bytes),
            Encoding::Utf8WithBom => carrying_other_bytes(&bytes[BOM.len()..]),
            Encoding::Utf16LittleEndian | Encoding::Utf16BigEndian => decode(bytes),
        };
        let mut text = String::new();
        let mut gaps = Vec::new();
        let mut read = 0;
        for region in submitted_regions(&whole) {
            let lines = &whole[read..region.start];
            let start = text.len();
            text.extend(lines.matches('\n'));
            gaps.push(Gap {
                in_text: start..text.len(),
                lines: lines.into(),
            });
            read = region.end;
            text += &whole[region];
        }
        let storage = Storage {
            encoding,
            gaps,
            below: whole[read..].into(),
        };
        (storage, text)
    }

    fn byte_order_mark(&self) -> &'static str {
        if self.encoding == Encoding::Utf8 {
            ""
        } else {
            BOM
        }
    }

    /// The whole file around the text that `open` gave, with any byte-order mark.
    pub fn whole(&self, text: &str) -> String {
        let mut whole = text.to_string();
        for gap in self.gaps.iter().rev() {
            whole.replace_range(gap.in_text.clone(), &gap.lines);
        }
        [self.byte_order_mark(), &whole, &self.below].concat()
    }

    pub fn text_outside_markers(&self) -> String {
        let above = self.gaps.iter().map(|gap| gap.lines.as_str());
        above.chain([self.below.as_str()]).collect()
    }

    /// Where an offset in a submitted region of the text lies in `whole`.
    pub fn offset_in_whole(&self, offset: usize) -> usize {
        let above = self.gaps.iter().filter(|gap| gap.in_text.end <= offset);
        let hidden_bytes: usize = above.map(|gap| gap.lines.len() - gap.in_text.len()).sum();
        self.byte_order_mark().len() + hidden_bytes + offset
    }

    /// Whether each change lies within one submitted region.
    pub fn are_submitted(&self, changes: &[Change]) -> bool {
        changes.iter().all(|change| self.is_submitted(&change.span))
    }

    fn is_submitted(&self, span: &Range<usize>) -> bool {
        let overlaps = |gap: &Gap| span.start < gap.in_text.end && gap.in_text.start < span.end;
        !self.gaps.iter().any(overlaps)
    }

    /// The bytes of a file that holds `whole`.
    pub fn bytes_of(&self, whole: &str) -> Vec<u8> {
        let units = whole.encode_utf16();
        match self.encoding {
            Encoding::Utf8 | Encoding::Utf8WithBom => own_bytes(whole),
            Encoding::Utf16LittleEndian => units.flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16BigEndian => units.flat_map(u16::to_be_bytes).collect(),
        }
    }

    pub fn is_utf_16(&self) -> bool {
        matches!(
            self.encoding,
            Encoding::Utf16LittleEndian | Encoding::Utf16BigEndian
        )
    }
}

fn carrying_other_bytes(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while let Err(error) = std::str::from_utf8(bytes) {
        let (readable, rest) = bytes.split_at(error.valid_up_to());
        text += &String::from_utf8_lossy(readable);
        text.extend(char::from_u32(
            u32::from(FIRST_CARRIED_BYTE) + u32::from(rest[0]),
        ));
        bytes = &rest[1..];
    }
    text + &String::from_utf8_lossy(bytes)
}

fn carried_byte(character: char) -> Option<u8> {
    let byte = u32::from(character).checked_sub(FIRST_CARRIED_BYTE.into())?;
    u8::try_from(byte).ok()
}

pub fn carries_other_bytes(text: &str) -> bool {
    text.chars()
        .any(|character| carried_byte(character).is_some())
}

/// The text as UTF-8, with each carried byte as it was.
pub fn own_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        match carried_byte(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

/// The text to show: each carried byte is U+FFFD.
pub fn readable(text: &str) -> String {
    text.replace(|character| carried_byte(character).is_some(), "\u{FFFD}")
}

#[test]
fn a_file_comes_back_with_its_own_bytes() {
    let marked = "a\r\n// @lc code=start\nb 뱀\n// @lc code=end\nc";
    let in_utf_16 = format!("{BOM}{marked}");
    for bytes in [
        marked.as_bytes().to_vec(),
        b"a\n//leetcode submit region begin\nb\n//leetcode submit region end\n".repeat(2),
        b"\xEF\xBB\xBF# \xBB\xE7\xB4\xD9\r\n\xFF".to_vec(),
        in_utf_16
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
    ] {
        let (storage, text) = Storage::open(bytes.clone());
        assert_eq!(storage.bytes_of(&storage.whole(&text)), bytes);
    }
    assert_eq!(Storage::open(marked.into()).1, "\n\nb 뱀\n");
}
