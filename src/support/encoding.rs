//! Bytes to text: UTF-8, or UTF-16 by its byte-order mark, which PowerShell writes.

pub const SAVE_AS_UTF_8: &str = "save it as UTF-8";

/// How a file's bytes stand for its text.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Encoding::Utf8WithBom,
            [0xFF, 0xFE, ..] => Encoding::Utf16LittleEndian,
            [0xFE, 0xFF, ..] => Encoding::Utf16BigEndian,
            _ => Encoding::Utf8,
        }
    }
}

/// Drops a byte-order mark. Whatever cannot be read becomes U+FFFD.
pub fn decode(mut bytes: Vec<u8>) -> String {
    match Encoding::of(&bytes) {
        Encoding::Utf16LittleEndian => return utf16(&bytes, u16::from_le_bytes),
        Encoding::Utf16BigEndian => return utf16(&bytes, u16::from_be_bytes),
        Encoding::Utf8WithBom => drop(bytes.drain(.."\u{FEFF}".len())),
        Encoding::Utf8 => {}
    }
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    const CUT_SHORT: u16 = char::REPLACEMENT_CHARACTER as u16;
    let pairs = bytes.chunks(2).skip(1);
    let units: Vec<u16> = pairs
        .map(|pair| pair.try_into().map_or(CUT_SHORT, unit))
        .collect();
    String::from_utf16_lossy(&units)
}
