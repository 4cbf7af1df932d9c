//! What is accepted here, but would not be by the judge or by the person's own program.

use super::Document;
use crate::problem::Problem;

impl Document {
    /// The reader's notes, then one for each of the judge's limits that the input passes.
    pub fn notes(&self) -> Vec<Problem> {
        let (limits, dialect) = (self.puzzle.limits, self.reading.dialect);
        let mut notes = self.reading.notes.clone();
        let blocks = || self.reading.blocks.iter().flatten();

        let most = limits.most;
        let mut sizes = blocks().map(|block| (block, block.question.map.size()));
        if let Some((block, size)) =
            sizes.find(|(_, size)| size.rows > most.rows || size.cols > most.cols)
        {
            let note = say!(
                common::LARGER_THAN_JUDGE,
                rows = size.rows,
                cols = size.cols,
                most_rows = most.rows,
                most_cols = most.cols
            );
            notes.push(Problem::new(note).at(block.place(&self.text)));
        }

        let mut targets = blocks().filter_map(|block| Some((block, block.question.target?)));
        let odd_target = targets.find(|(_, target)| !(1..=limits.target).contains(target));
        if let (Some((block, target)), Some(name)) = (odd_target, dialect.target) {
            let note = say!(
                common::TARGET_BEYOND_JUDGE,
                name = name,
                most = limits.target,
                target = target
            );
            notes.push(Problem::new(note).at(block.place(&self.text)));
        }

        let most = if dialect.counted { limits.cases } else { 1 };
        if self.case_count() > most as usize {
            notes.push(Problem::new(say!(
                common::MORE_THAN_JUDGE,
                most = most,
                count = self.case_count()
            )));
        }
        notes
    }
}
