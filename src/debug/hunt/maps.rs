//! One case for a hunt. Generated maps are made to be played, so they all have a fine answer; here
//! they are roughened at random, keeping whatever the puzzle still accepts.

use crate::{
    grid::{Pos, Size},
    input::Question,
    puzzle::Puzzle,
    terrain::{Dice, Plan},
};

/// At least as many bytes as `question` takes in an input, with its share of the first line.
pub fn bytes(question: &Question) -> usize {
    question.map.size().area() + question.map.size().rows as usize + 24
}

fn is_valid(puzzle: &Puzzle, plan: &Plan) -> bool {
    (puzzle.open)(&Question { map: plan.clone().into_map(), target: None }).is_ok()
}

/// Whether `symbol` is one of which a map has a fixed number.
pub fn is_piece(puzzle: &Puzzle, symbol: u8) -> bool {
    puzzle.symbol(symbol).count.is_some()
}

/// The symbols that are not pieces, plain ground first.
pub fn paints(puzzle: &Puzzle) -> Vec<u8> {
    puzzle
        .symbols
        .iter()
        .filter(|symbol| symbol.count.is_none())
        .map(|symbol| symbol.byte)
        .collect()
}

/// A case of `size`, unless that is too small for the pieces.
pub fn random(puzzle: &Puzzle, size: Size, dice: &mut Dice) -> Option<Question> {
    let scattered = dice.chance(45).then(|| scatter(puzzle, size, dice));
    if let Some(plan) = scattered.filter(|plan| is_valid(puzzle, plan)) {
        return Some(aim(puzzle, plan, None, dice));
    }
    let kind = puzzle.generators.get(dice.below(puzzle.generators.len() as u32) as usize)?;
    let Question { map, target } = (kind.make)(size, dice)?;
    let (mut plan, paints, area) = (Plan::of(&map), paints(puzzle), size.area() as u32);
    let changes = dice.below(if area > 2000 { 4 } else { area.min(60) });
    for _ in 0..changes >> dice.below(3) {
        let (mut changed, cell) = (plan.clone(), dice.below(area) as usize);
        if is_piece(puzzle, plan.cells[cell]) {
            changed.cells.swap(cell, dice.below(area) as usize);
        } else {
            changed.cells[cell] = dice.pick(&paints);
        }
        if is_valid(puzzle, &changed) {
            plan = changed;
        }
    }
    Some(aim(puzzle, plan, target, dice))
}

/// Symbols thrown anywhere, each kind as thickly as chance has it.
fn scatter(puzzle: &Puzzle, size: Size, dice: &mut Dice) -> Plan {
    let paints = paints(puzzle);
    let mut plan = Plan::filled(size, paints[0]);
    for (&paint, most) in paints[1..].iter().zip([100, 15].into_iter().cycle()) {
        let percent = dice.below(most);
        plan.cells.iter_mut().filter(|_| dice.chance(percent)).for_each(|cell| *cell = paint);
    }
    // A piece near an edge has little to do, so half of them keep to the middle.
    let margin = u32::from(dice.chance(50));
    for symbol in puzzle.symbols {
        for _ in 0..symbol.count.unwrap_or(0) {
            let mut within =
                |side: u32| dice.between(margin * (side / 3), side - 1 - margin * (side / 3));
            plan.set(Pos::new(within(size.rows), within(size.cols)), symbol.byte);
        }
    }
    plan
}

/// The puzzle's `nth` extreme map. Each time that they come round again, they are turned.
pub fn extreme(puzzle: &Puzzle, size: Size, nth: u32, dice: &mut Dice) -> Option<Question> {
    let extremes = puzzle.coach.quarry.extremes;
    if extremes.is_empty() {
        return random(puzzle, size, dice);
    }
    let (make, turn) = (extremes[nth as usize % extremes.len()], nth as usize / extremes.len());
    let transposed = turn % 2 == 1;
    let drawn = if transposed { Size::new(size.cols, size.rows) } else { size };
    // A thinner map is one of 5 with its middle left out, if that is still valid.
    let whole = make(Size::new(drawn.rows.max(5), drawn.cols.max(5)));
    let line =
        |at: u32, side: u32, whole: u32| if at < side.div_ceil(2) { at } else { at + whole - side };
    let plan = Plan::painted(size, &mut |pos| {
        let Pos { row, col } = if transposed { Pos::new(pos.col, pos.row) } else { pos };
        let row = if turn % 4 >= 2 { drawn.rows - 1 - row } else { row };
        let col = if turn % 8 >= 4 { drawn.cols - 1 - col } else { col };
        whole.get(Pos::new(
            line(row, drawn.rows, whole.size.rows),
            line(col, drawn.cols, whole.size.cols),
        ))
    });
    if !is_valid(puzzle, &plan) {
        return random(puzzle, size, dice);
    }
    let map = plan.into_map();
    let range = (puzzle.coach.quarry.targets)(&map);
    // An impossible target would let a program skip the work.
    let target = range.map(|[least, most]| least + dice.below((most - least) / 2) * 2);
    Some(Question { map, target })
}

/// `plan` with a target that it can meet, or that misses in one of the ways that a target can.
fn aim(puzzle: &Puzzle, plan: Plan, target: Option<u32>, dice: &mut Dice) -> Question {
    let map = plan.into_map();
    let Some([least, most]) = (puzzle.coach.quarry.targets)(&map) else {
        return Question { map, target };
    };
    let target = match dice.below(16) {
        0 => least.saturating_sub(dice.between(1, 2)),
        1 => most + dice.between(1, 2),
        2 => dice.pick(&[1, puzzle.limits.target - 1, puzzle.limits.target]),
        3 | 4 => dice.between(least, most),
        5 => most,
        6 | 7 => least,
        _ => least + dice.below((most - least) / 2) * 2,
    };
    Question { map, target: Some(target.clamp(1, puzzle.limits.target)) }
}
