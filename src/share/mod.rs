//! Links that hold a text, a case and a step, so that sharing needs no server.
//!
//! Links outlive releases, so the format (`docs/links.md`) has a version and only frozen parts:
//! GIF's LZW, which the page carries anyway, CRC-32 and URL-safe Base64.

mod lzw;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::{
    messages::{Wording, share as words},
    problem::Problem,
    puzzle::Puzzle,
    puzzles,
};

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

        let fragment = format!("v{VERSION}.");

        let room = (MAX_FRAGMENT - fragment.len()) * 3 / 4 - size_of::<u32>();
        let mut packed = lzw::pack(&payload, room).ok_or_else(too_long)?;
        packed.extend(CRC.checksum(&payload).to_be_bytes());
        Ok(fragment + &Base64UrlUnpadded::encode_string(&packed))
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
        let (damaged, oversized) = (|| refusal(&words::DAMAGED), || refusal(&words::OVERSIZED));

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
        let bytes = Base64UrlUnpadded::decode_vec(body).map_err(|_| damaged())?;
        let (packed, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        let payload = lzw::unpack(packed, MAX_UNPACKED).ok_or_else(damaged)?;
        if payload.len() > MAX_UNPACKED {
            return Err(oversized());
        }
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

#[inline(never)]
fn refusal(cause: &'static Wording) -> Problem {
    Problem::new(cause.into()).cured_by(say!(share::ASK_AGAIN))
}

fn too_long() -> Problem {
    Problem::new(say!(share::TOO_LONG, most = MAX_FRAGMENT)).cured_by(say!(share::TOO_LONG_CURE))
}
