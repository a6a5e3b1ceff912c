//! Between a file's bytes and the text that is judged, in both directions, so that an edit leaves
//! every other byte as it was.
//!
//! A byte that is not UTF-8, as in a comment in CP949, is carried through the text as a character
//! of Unicode's last private block.

use super::submitted::between_markers;
use super::tokens::FIRST_CARRIED_BYTE;
use crate::support::encoding::{decode, Encoding};

const BOM: &str = "\u{FEFF}";

/// What a file has beside the text that is judged.
#[derive(Clone, Default)]
pub struct Storage {
    encoding: Encoding,
    /// What lies outside an editor plug-in's markers.
    above: String,
    below: String,
}

impl Storage {
    /// Each line above the submitted part is an empty one in the text, so that all keep their
    /// numbers.
    pub fn open(bytes: Vec<u8>) -> (Storage, String) {
        let encoding = Encoding::of(&bytes);
        let whole = match encoding {
            Encoding::Utf8 => carrying_other_bytes(&bytes),
            Encoding::Utf8WithBom => carrying_other_bytes(&bytes[BOM.len()..]),
            Encoding::Utf16LittleEndian | Encoding::Utf16BigEndian => decode(bytes),
        };
        let part = between_markers(&whole).unwrap_or(0..whole.len());
        let storage = Storage {
            encoding,
            above: whole[..part.start].into(),
            below: whole[part.end..].into(),
        };
        let text = "\n".repeat(storage.lines_above()) + &whole[part];
        (storage, text)
    }

    fn lines_above(&self) -> usize {
        self.above.matches('\n').count()
    }

    /// The whole file around this text, with any byte-order mark.
    pub fn whole(&self, text: &str) -> String {
        let bom = if self.encoding == Encoding::Utf8 {
            ""
        } else {
            BOM
        };
        [bom, &self.above, &text[self.lines_above()..], &self.below].concat()
    }

    /// Where an offset in the submitted part of a text lies in `whole`.
    pub fn offset_in_whole(&self, offset: usize) -> usize {
        let bom = if self.encoding == Encoding::Utf8 {
            0
        } else {
            BOM.len()
        };
        bom + self.above.len() + offset - self.lines_above()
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
