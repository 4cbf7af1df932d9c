//! One character as the reader sees it. Editors, chat, HTML and string literals respell a few
//! ASCII characters in many ways; folding them here lets every later rule speak of ASCII alone.

/// Any character with no ASCII meaning.
pub const FOREIGN: u8 = 0x80;
/// `…`, which autocorrection makes of three cells.
pub const ELLIPSIS: u8 = 0x81;
/// The start or end of a block comment.
pub const DELIMITER: u8 = 0x82;

/// Spellings that start with an ASCII character, the longer of two first.
const SPELLINGS: [(&[u8], u8); 16] = [
    (b"\r\n", b'\n'),
    (b"\r", b'\n'),
    (b"\\r\\n", b'\n'),
    (b"\\n", b'\n'),
    (b"\\r", b'\n'),
    (b"\\t", b' '),
    (b"/*", DELIMITER),
    (b"*/", DELIMITER),
    (b"<!--", DELIMITER),
    (b"-->", DELIMITER),
    (b"&nbsp;", b' '),
    (b"&#160;", b' '),
    (b"&quot;", b'"'),
    (b"&gt;", b'>'),
    (b"[code]", b'\n'),
    (b"[/code]", b'\n'),
];

/// The character at `text[at]`, folded to ASCII or one of this module's constants, and its length.
#[inline]
pub fn glyph(text: &[u8], at: usize) -> (u8, usize) {
    match text[at] {
        b'\r' | b'\\' | b'/' | b'*' | b'<' | b'-' | b'&' | b'[' => respelt(&text[at..]),
        0x80.. => beyond_ascii(&text[at..]),
        byte => (byte, 1),
    }
}

fn respelt(rest: &[u8]) -> (u8, usize) {
    for (spelling, meaning) in SPELLINGS {
        if spelling[0] == rest[0] && rest.starts_with(spelling) {
            return (meaning, spelling.len());
        }
    }
    match *rest {
        // A backslash continues a line, or protects punctuation from Markdown.
        [b'\\'] | [b'\\', b'\r' | b'\n', ..] => (b' ', 1),
        [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => (escaped, 2),
        [b'<', b'/', ref name @ ..] | [b'<', ref name @ ..] => tag(name)
            .map_or((b'<', 1), |(folded, length)| (folded, rest.len() - name.len() + length)),
        _ => (rest[0], 1),
    }
}

/// An HTML tag from its name on. It ends the line, unless it only wraps a cell.
fn tag(name: &[u8]) -> Option<(u8, usize)> {
    const LONGEST: usize = 400;
    name.first().filter(|first| first.is_ascii_alphabetic())?;
    let end = name.iter().take(LONGEST).position(|byte| b"<>\r\n".contains(byte))?;
    let inline = name.starts_with(b"td") || name.starts_with(b"span");
    (name[end] == b'>').then_some((if inline { b' ' } else { b'\n' }, end + 1))
}

fn beyond_ascii(rest: &[u8]) -> (u8, usize) {
    let Some(character) = character(rest) else { return (FOREIGN, 1) };
    let folded = match character {
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => {
            b' '
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '‘' | '’' | '“' | '”' => b'"',
        '…' => ELLIPSIS,
        '！'..='～' => (u32::from(character) - 0xfee0) as u8,
        _ => FOREIGN,
    };
    (folded, character.len_utf8())
}

/// The character that `rest` starts with, if it is well-formed UTF-8.
pub fn character(rest: &[u8]) -> Option<char> {
    let length = (rest.first()?.leading_ones() as usize).max(1);
    str::from_utf8(rest.get(..length)?).ok()?.chars().next()
}
