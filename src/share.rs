//! Links that hold a text, a case and a step, so that sharing needs no server.
//!
//! Links outlive releases, so the format (`docs/links.md`) has a version and only frozen parts:
//! GIF's LZW, which the page carries anyway, CRC-32 and URL-safe Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use weezl::{BitOrder, BufferResult, LzwStatus, decode::Decoder, encode::Encoder};

use crate::{problem::Problem, puzzle::Puzzle, puzzles};

/// The address of the playground that `./dev serve` starts.
pub const LOCAL_BASE: &str = "http://127.0.0.1:8080/";
/// The most characters in a fragment. Chats and some browsers cut longer links.
pub const MAX_FRAGMENT: usize = 8000;
/// The most bytes that a link may unpack to.
const MAX_UNPACKED: usize = 4 << 20;
const VERSION: u32 = 1;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What a link holds.
///
/// ```
/// use gridlapse::share::{LOCAL_BASE, Link};
///
/// let url = Link { step: 2, ..Link::to("1 4\nLXXL\n") }.url(LOCAL_BASE)?;
/// let link = Link::decode(&url)?;
/// assert_eq!((link.text.as_str(), link.step), ("1 4\nLXXL\n", 2));
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
#[derive(Clone, Default)]
pub struct Link {
    /// The input as the person wrote it.
    pub text: String,
    /// The case to open, from 0.
    pub case: u32,
    /// The step to show.
    pub step: u32,
    /// The puzzle, if the person chose it.
    pub puzzle: Option<&'static Puzzle>,
}

impl Link {
    /// A link to the start of the first case of `text`.
    pub fn to(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The link as the address of the playground at `base`.
    ///
    /// # Errors
    /// As [`Link::encode`].
    pub fn url(&self, base: &str) -> Result<String, Problem> {
        let page = base.split_once('#').map_or(base, |(page, _)| page);
        Ok(format!("{page}#{}", self.encode()?))
    }

    /// The link as a fragment, without its `#`.
    ///
    /// # Errors
    /// If that would be longer than [`MAX_FRAGMENT`].
    pub fn encode(&self) -> Result<String, Problem> {
        let puzzle = self.puzzle.map_or("", |puzzle| puzzle.id);
        let head = format!("{} {} {puzzle}\n", self.case, self.step);
        Self::check_length(head.len() + self.text.len())?;
        let payload = (head + &self.text).into_bytes();

        let mut fragment = format!("v{VERSION}.");
        let mut encoder = Encoder::new(BitOrder::Lsb, 8);
        encoder.finish();
        let room = (MAX_FRAGMENT - fragment.len()) * 3 / 4 - size_of::<u32>();
        let packed = pump(&payload, room, &mut |from, to| encoder.encode_bytes(from, to));
        let mut packed = packed.map_err(|_| too_long())?;
        packed.extend(CRC.checksum(&payload).to_be_bytes());
        URL_SAFE_NO_PAD.encode_string(packed, &mut fragment);
        Ok(fragment)
    }

    /// Refuses a text of `length` bytes before it is copied, if no link could hold it.
    ///
    /// # Errors
    /// If so.
    pub fn check_length(length: usize) -> Result<(), Problem> {
        if length > MAX_UNPACKED { Err(too_long()) } else { Ok(()) }
    }

    /// Reads a fragment, or a whole address.
    ///
    /// # Errors
    /// If it is damaged, oversized or of a newer version.
    pub fn decode(link: &str) -> Result<Self, Problem> {
        let refusal = |cause| Problem::new(cause).cured_by(say!(share::ASK_AGAIN));
        let damaged = || refusal(say!(share::DAMAGED));
        let oversized = || refusal(say!(share::OVERSIZED));

        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim_ascii();
        let (version, body) = fragment.split_once('.').ok_or_else(damaged)?;
        match version.strip_prefix('v').and_then(|version| version.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => {
                let cause = say!(share::NEWER, version = version);
                return Err(Problem::new(cause).cured_by(say!(share::NEWER_CURE)));
            }
            _ => return Err(damaged()),
        }
        if fragment.len() > MAX_FRAGMENT {
            return Err(oversized());
        }
        let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
        let (packed, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        let mut decoder = Decoder::new(BitOrder::Lsb, 8);
        let payload = pump(packed, MAX_UNPACKED, &mut |from, to| decoder.decode_bytes(from, to))
            .map_err(|stop| if stop == Stop::Full { oversized() } else { damaged() })?;
        if CRC.checksum(&payload) != u32::from_be_bytes(*checksum) {
            return Err(damaged());
        }

        let parse = || {
            let (head, text) = str::from_utf8(&payload).ok()?.split_once('\n')?;
            let (case, head) = head.split_once(' ')?;
            let (step, puzzle) = head.split_once(' ')?;
            Some((
                Self { case: case.parse().ok()?, step: step.parse().ok()?, ..Self::to(text) },
                puzzle,
            ))
        };
        let (link, puzzle) = parse().ok_or_else(damaged)?;
        let puzzle = if puzzle.is_empty() { None } else { Some(puzzles::named(puzzle)?) };
        Ok(Self { puzzle, ..link })
    }
}

fn too_long() -> Problem {
    Problem::new(say!(share::TOO_LONG, most = MAX_FRAGMENT)).cured_by(say!(share::TOO_LONG_CURE))
}

/// Why a coder did not reach the end.
#[derive(PartialEq)]
enum Stop {
    Full,
    Broken,
}

/// Runs `coder` over `input`, and stops as soon as it has written more than `most` bytes.
fn pump(
    mut input: &[u8],
    most: usize,
    coder: &mut dyn FnMut(&[u8], &mut [u8]) -> BufferResult,
) -> Result<Vec<u8>, Stop> {
    let (mut output, mut buffer) = (Vec::new(), [0; 4096]);
    loop {
        let BufferResult { consumed_in, consumed_out, status } = coder(input, &mut buffer);
        input = &input[consumed_in..];
        output.extend_from_slice(&buffer[..consumed_out]);
        match status {
            _ if output.len() > most => return Err(Stop::Full),
            Ok(LzwStatus::Done) => return Ok(output),
            Ok(_) if consumed_in + consumed_out > 0 => {}
            _ => return Err(Stop::Broken),
        }
    }
}
