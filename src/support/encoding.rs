//! Bytes to text, for boards and source files alike.

/// The CP949 codes of the syllables in the Korean labels that the reader knows.
const LABEL_SYLLABLES: [([u8; 2], char); 9] = [
    ([0xC0, 0xD4], '입'),
    ([0xC3, 0xE2], '출'),
    ([0xB7, 0xC2], '력'),
    ([0xB4, 0xE4], '답'),
    ([0xB0, 0xE1], '결'),
    ([0xB0, 0xFA], '과'),
    ([0xBC, 0xB3], '설'),
    ([0xB8, 0xED], '명'),
    ([0xA1, 0xA1], ' '),
];

/// Decodes UTF-8, UTF-16 or UTF-32, and drops a byte-order mark. A line in any other encoding
/// keeps its ASCII, and its other characters become stand-in letters.
pub fn decode(mut bytes: Vec<u8>) -> String {
    match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] => return utf32(&bytes[4..], u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => return utf32(&bytes[4..], u32::from_be_bytes),
        [0xFF, 0xFE, ..] => return utf16(&bytes[2..], u16::from_le_bytes),
        [0xFE, 0xFF, ..] => return utf16(&bytes[2..], u16::from_be_bytes),
        [1..=0x7F, 0, 1..=0xFF, 0, ..] => return utf16(&bytes, u16::from_le_bytes),
        [0, 1..=0x7F, 0, 1..=0xFF, ..] => return utf16(&bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => {
            bytes.drain(..3);
        }
        _ => {}
    }
    String::from_utf8(bytes).unwrap_or_else(|error| mixed(error.as_bytes()))
}

/// A unit that is cut short becomes NUL, which no reader takes for part of a board.
fn units<const WIDTH: usize>(bytes: &[u8]) -> impl Iterator<Item = [u8; WIDTH]> + Clone + '_ {
    bytes
        .chunks(WIDTH)
        .map(|unit| unit.try_into().unwrap_or([0; WIDTH]))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let characters = char::decode_utf16(units(bytes).map(unit));
    collect(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let characters = units(bytes).map(unit).map(char::from_u32);
    collect(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

/// Measures first, because a string that grows by doubling could pass a memory cap.
fn collect(characters: impl Iterator<Item = char> + Clone) -> String {
    let mut text = String::with_capacity(characters.clone().map(char::len_utf8).sum());
    text.extend(characters);
    text
}

fn mixed(bytes: &[u8]) -> String {
    let high_bytes = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let mut text = String::with_capacity(bytes.len() + high_bytes);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match std::str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => push_legacy(&mut text, line),
        }
    }
    text
}

/// Reads pairs of bytes as CP949, and a high byte on its own as Windows-1252.
fn push_legacy(text: &mut String, mut line: &[u8]) {
    loop {
        let (character, width) = match *line {
            [] => return,
            [lead @ 0x81..=0xFE, trail @ (b'A'..=b'Z' | b'a'..=b'z' | 0x81..=0xFE), ..] => {
                (stand_in([lead, trail]), 2)
            }
            [0x96 | 0x97, ..] => ('-', 1),
            [byte, ..] => (char::from(byte), 1),
        };
        text.push(character);
        line = &line[width..];
    }
}

/// Different codes get different letters, so that Korean names in a program stay apart.
fn stand_in(code: [u8; 2]) -> char {
    const FIRST_IDEOGRAPH: u32 = 0x4E00;
    const IDEOGRAPHS: u32 = 0x5000;
    let known = LABEL_SYLLABLES.iter().find(|(known, _)| *known == code);
    let ideograph = FIRST_IDEOGRAPH + u32::from(u16::from_be_bytes(code)) % IDEOGRAPHS;
    known
        .map(|&(_, syllable)| syllable)
        .or(char::from_u32(ideograph))
        .unwrap_or('_')
}
