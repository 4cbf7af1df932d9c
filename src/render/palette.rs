//! A frame's own 255 colours. A picture is mostly a few inks, so the commonest colours are kept
//! exactly, and the rare ones along edges take the nearest of those.

use super::pixel::{self, Pixel};

/// The index of a pixel that the last frame already has right.
pub const UNCHANGED: u8 = 0;

/// Counts colours, and then numbers them.
pub struct Palette {
    /// For each colour cut to six bits a channel: 1 + its place in `tallies`, or 0.
    bins: Vec<u32>,
    tallies: Vec<Tally>,
}

struct Tally {
    count: u32,
    /// The majority's colour, if the bin has one, and by how much it leads.
    colour: Pixel,
    lead: u32,
    index: u8,
}

impl Palette {
    pub fn new() -> Self {
        Self { bins: vec![0; 1 << 18], tallies: Vec::new() }
    }

    pub fn count(&mut self, colour: Pixel) {
        let place = &mut self.bins[bin(colour)];
        if *place == 0 {
            self.tallies.push(Tally { count: 0, colour, lead: 0, index: UNCHANGED });
            *place = self.tallies.len() as u32;
        }
        let tally = &mut self.tallies[*place as usize - 1];
        if tally.lead == 0 {
            tally.colour = colour;
        }
        tally.lead = if tally.colour == colour { tally.lead + 1 } else { tally.lead - 1 };
        tally.count += 1;
    }

    /// Chooses among the colours counted, and returns them as RGB after one for [`UNCHANGED`].
    ///
    /// Each choice is the colour whose pixels are, all told, furthest from what they have so far.
    pub fn choose(&mut self) -> Vec<u8> {
        let mut table = vec![0; 3];
        let mut errors = vec![1_u64 << 20; self.tallies.len()];
        for index in 1..=u8::MAX {
            let (mut worst, mut chosen) = (0, None);
            for (tally, error) in self.tallies.iter().zip(&errors) {
                if error * u64::from(tally.count) > worst {
                    (worst, chosen) = (error * u64::from(tally.count), Some(tally.colour));
                }
            }
            let Some(chosen) = chosen else { break };
            table.extend_from_slice(&chosen.to_le_bytes()[..3]);
            for (tally, error) in self.tallies.iter_mut().zip(&mut errors) {
                let distance = u64::from(pixel::distance(tally.colour, chosen));
                if distance < *error {
                    (*error, tally.index) = (distance, index);
                }
            }
        }
        table
    }

    /// The index chosen for `colour`, which must have been counted.
    pub fn index(&self, colour: Pixel) -> u8 {
        self.tallies[self.bins[bin(colour)] as usize - 1].index
    }
}

const fn bin(colour: Pixel) -> usize {
    (colour >> 2 & 0x3f | colour >> 4 & 0xfc0 | colour >> 6 & 0x3_f000) as usize
}
