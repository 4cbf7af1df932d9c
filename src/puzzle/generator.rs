//! Random maps. A puzzle lists its kinds; the checks on what is asked for are made here, once.

use super::Puzzle;
use crate::{grid::Size, input::Question, messages::Wording, problem::Problem, terrain::Dice};

/// One kind of random map.
pub struct Generator {
    /// The name that `--kind` takes.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static Wording,
    /// A valid case of a size within the judge's limits; `None` if that cannot hold the pieces.
    pub make: fn(Size, &mut Dice) -> Option<Question>,
}

impl Puzzle {
    /// A valid case of `kind`, or of the first kind. The same arguments give the same case anywhere.
    ///
    /// ```
    /// use gridlapse::{grid::Size, puzzles::reduce::PUZZLE};
    ///
    /// let question = PUZZLE.generate(Some("maze"), Size::new(9, 15), 7)?;
    /// assert_eq!((PUZZLE.open)(&question)?.answer()?.verdict, "POSSIBLE");
    /// # Ok::<(), gridlapse::problem::Problem>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such kind, or the size is past the judge's or too small for the pieces.
    pub fn generate(&self, kind: Option<&str>, size: Size, seed: u64) -> Result<Question, Problem> {
        let mut kinds = self.generators.iter();
        let Some(generator) = kinds.find(|known| kind.is_none_or(|kind| known.id == kind)) else {
            let known: Vec<&str> = self.generators.iter().map(|known| known.id).collect();
            let name = kind.unwrap_or_default();
            return Err(Problem::new(say!(generate::NO_SUCH_KIND, name = name, known = known)));
        };
        let (least, most) = (self.limits.least, self.limits.most);
        let cause = if size.rows > most.rows || size.cols > most.cols {
            say!(generate::TOO_LARGE, most_rows = most.rows, most_cols = most.cols)
        } else if size.rows >= least.rows
            && size.cols >= least.cols
            && let Some(question) = (generator.make)(size, &mut Dice::new(seed))
        {
            return Ok(question);
        } else {
            say!(generate::TOO_SMALL)
        };
        Err(Problem::new(cause.with("rows", size.rows).with("cols", size.cols)))
    }
}
