//! GIF's LZW, with a cap on the output.
//!
//! The page already carries `weezl`'s encoder for GIF export, but its decoder would add 14 KB. A
//! short one will do, since every word of the dictionary already stands somewhere in the output.

use std::ops::Range;

use weezl::{BitOrder, LzwStatus, encode::Encoder};

const CLEAR: usize = 256;
const END: usize = 257;
const FIRST_WORD: usize = 258;
const WIDEST: u32 = 12;

/// `input` packed, unless that takes more than `most` bytes.
pub fn pack(mut input: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut encoder = Encoder::new(BitOrder::Lsb, 8);
    encoder.finish();
    let (mut output, mut buffer) = (Vec::new(), [0; 1024]);
    while output.len() <= most {
        let result = encoder.encode_bytes(input, &mut buffer);
        input = &input[result.consumed_in..];
        output.extend_from_slice(&buffer[..result.consumed_out]);
        if matches!(result.status.ok()?, LzwStatus::Done) {
            return (output.len() <= most).then_some(output);
        }
    }
    None
}

/// `input` unpacked, or just enough of it to pass `most` bytes. `None` if it is not LZW.
pub fn unpack(input: &[u8], most: usize) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut held) = (input.iter(), 0, 0);
    let mut output = Vec::new();
    // Each code makes a word: what it wrote, and the byte that will be written next.
    let mut words: Vec<Range<usize>> = Vec::new();
    while output.len() <= most {
        let width = ((END + words.len()).ilog2() + 1).min(WIDEST);
        while held < width {
            bits |= usize::from(*bytes.next()?) << held;
            held += 8;
        }
        let (code, start) = (bits & ((1 << width) - 1), output.len());
        (bits, held) = (bits >> width, held - width);
        match code {
            CLEAR => {
                words.clear();
                continue;
            }
            END => break,
            ..CLEAR => output.push(code as u8),
            _ => {
                for at in words.get(code - FIRST_WORD)?.clone() {
                    output.push(output[at]);
                }
            }
        }
        words.push(start..output.len() + 1);
    }
    Some(output)
}
