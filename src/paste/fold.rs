//! Folds the look-alike characters of web pages and word processors to ASCII.

/// Works in place, as the result is never longer and the input may be huge.
pub(super) fn fold(text: String) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    if bytes.is_ascii() {
        return bytes;
    }
    let mut read = 0;
    let mut written = 0;
    while read < bytes.len() {
        let width = bytes[read].leading_ones().max(1) as usize;
        let character = || {
            std::str::from_utf8(&bytes[read..read + width])
                .ok()?
                .chars()
                .next()
        };
        let folded = if width == 1 {
            Some(bytes[read])
        } else {
            character().and_then(ascii_for)
        };
        match folded {
            Some(DROPPED) if width > 1 => {}
            Some(byte) => {
                bytes[written] = byte;
                written += 1;
            }
            None => {
                bytes.copy_within(read..read + width, written);
                written += width;
            }
        }
        read += width;
    }
    bytes.truncate(written);
    bytes
}

const DROPPED: u8 = 0;

fn ascii_for(character: char) -> Option<u8> {
    Some(match character {
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        _ if character.is_whitespace() => b' ',
        // Zero-width characters, direction marks, and the BOM of a file that was appended.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => DROPPED,
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => DROPPED,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' => b'-',
        '\u{2018}'..='\u{201F}' => b'"',
        '→' | '⇒' | '⟶' => b'>',
        '、' => b',',
        '•' | '·' | '◦' | '▪' | '‣' | '●' => b'*',
        // Box drawing, around the cells of a table.
        '\u{2500}'..='\u{257F}' => b'|',
        // Full-width ASCII.
        '\u{FF01}'..='\u{FF5E}' => (u32::from(character) - 0xFEE0) as u8,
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
