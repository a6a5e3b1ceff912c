//! Folds the look-alike characters of web pages and word processors to ASCII.

/// What becomes of one character.
enum Folded {
    Kept,
    Dropped,
    Ascii(u8),
}

/// Works in place, as the result is never longer and the input may be huge.
pub(super) fn fold(text: String) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    if bytes.is_ascii() {
        return bytes;
    }
    let mut read = 0;
    let mut written = 0;
    while read < bytes.len() {
        // In UTF-8, a character's first byte tells its length.
        let width = bytes[read].leading_ones().max(1) as usize;
        match folded(&bytes[read..read + width]) {
            Folded::Dropped => {}
            Folded::Ascii(byte) => {
                bytes[written] = byte;
                written += 1;
            }
            Folded::Kept => {
                bytes.copy_within(read..read + width, written);
                written += width;
            }
        }
        read += width;
    }
    bytes.truncate(written);
    bytes
}

fn folded(encoded: &[u8]) -> Folded {
    if let [byte] = encoded {
        return Folded::Ascii(*byte);
    }
    match String::from_utf8_lossy(encoded).chars().next() {
        Some(character) if is_invisible(character) => Folded::Dropped,
        Some(character) => ascii_for(character).map_or(Folded::Kept, Folded::Ascii),
        None => Folded::Kept,
    }
}

/// Zero-width characters, direction marks, and the byte-order mark of a file that was appended.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

fn ascii_for(character: char) -> Option<u8> {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    Some(match character {
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        _ if character.is_whitespace() => b' ',

        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' => b'-',
        '\u{2018}'..='\u{201F}' => b'"',
        '→' | '⇒' | '⟶' => b'>',
        '、' => b',',
        '•' | '·' | '◦' | '▪' | '‣' | '●' => b'*',
        // Box drawing, around the cells of a table.
        '\u{2500}'..='\u{257F}' => b'|',
        // Full-width ASCII.
        '\u{FF01}'..='\u{FF5E}' => (u32::from(character) - FULL_WIDTH_OFFSET) as u8,
        _ => return None,
    })
}

/// Turns what was commented out into plain text. Every byte keeps its place.
pub(super) fn without_comment_marks(text: &mut [u8]) {
    for at in 0..text.len() {
        match text[at..] {
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] => text[at..at + 2].fill(b' '),
            [b'#', ..] => text[at] = b' ',
            _ => {}
        }
    }
}
