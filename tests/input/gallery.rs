//! Each example is clean input, and shows what its line claims.

use gridlapse::{
    Document,
    grid::{NEVER, Pos},
    puzzle::Step,
    puzzles,
};

fn example(name: &str) -> Document {
    let mut examples = puzzles::ALL.iter().flat_map(|puzzle| puzzle.examples);
    let example = examples.find(|example| example.title.key == format!("gallery.{name}")).unwrap();
    Document::read(example.text, None).unwrap()
}

fn verdict(document: &Document) -> String {
    document.answer(0).unwrap().verdict
}

fn verdict_of(edited: Result<String, gridlapse::problem::Problem>) -> String {
    verdict(&Document::read(edited.unwrap(), None).unwrap())
}

fn steps(document: &Document) -> Vec<Step> {
    document.board(0).unwrap().steps().collect()
}

fn cells(document: &Document, symbol: u8) -> Vec<u32> {
    let map = &document.question(0).unwrap().map;
    map.find(symbol).map(|pos| map.size().index(pos)).collect()
}

/// The second at which each cell burns.
fn fire_times(document: &Document) -> Vec<u32> {
    document.board(0).unwrap().run().table(0, 0).to_vec()
}

#[test]
fn every_example_is_judge_input_of_its_puzzle() {
    for puzzle in puzzles::ALL {
        for example in puzzle.examples {
            let document = Document::read(example.text, None).unwrap();
            let question = document.question(0).unwrap().clone();
            assert_eq!(document.puzzle().id, puzzle.id);
            assert_eq!(document.reading().dialect.write(&[question]), example.text);
            assert!(document.output().is_ok() && document.notes().is_empty(), "{}", example.text);
        }
    }
    assert_eq!(puzzles::ALL[0].examples[0].title.key, "gallery.statement");
}

#[test]
fn the_reduce_examples_show_their_lessons() {
    let statement = example("statement");
    assert_eq!(steps(&statement).len(), 5);
    let unchanged = Document::read(statement.retarget(0, 17).unwrap(), None).unwrap();
    assert!(verdict(&unchanged) == "POSSIBLE" && steps(&unchanged).is_empty());

    let spiral = steps(&example("spiral"));
    assert!(spiral.windows(2).any(|pair| pair[1].cells < pair[0].cells));

    let parity = example("parity");
    assert_eq!(parity.question(0).unwrap().target, Some(25));
    let verdicts = [24, 25, 26].map(|target| verdict_of(parity.retarget(0, target)));
    assert_eq!(verdicts, ["POSSIBLE", "IMPOSSIBLE", "POSSIBLE"]);

    let straight = example("straight");
    let question = straight.question(0).unwrap();
    let [start, finish] = [b'S', b'F'].map(|piece| question.map.find(piece).next().unwrap());
    assert_eq!(question.target, Some(start.manhattan(finish)));
    assert!(verdict(&straight) == "POSSIBLE" && steps(&straight).len() > 20);
    assert_eq!(verdict_of(straight.retarget(0, start.manhattan(finish) - 2)), "IMPOSSIBLE");
}

#[test]
fn the_fire_examples_show_their_lessons() {
    let tie = example("tie");
    let near_exit = tie.question(0).unwrap().map.size().index(Pos::new(5, 0));
    assert_eq!(verdict_of(tie.paint(0, &cells(&tie, b'*'), b'.')), "7");
    assert_eq!((fire_times(&tie)[near_exit as usize], verdict(&tie).as_str()), (6, "17"));

    let chase = example("chase");
    let (route, times) = (steps(&chase).pop().unwrap().cells, fire_times(&chase));
    assert_eq!(chase.reading().dialect.title, "BOJ 4179");
    assert!(
        route.len() > 20
            && route.iter().zip(1..).all(|(&cell, second)| times[cell as usize] == second)
    );

    let sealed = example("sealed");
    let (route, times) = (steps(&sealed).pop().unwrap().cells, fire_times(&sealed));
    assert!(route.len() > 20 && route.iter().all(|&cell| times[cell as usize] == NEVER));

    let ring = example("ring");
    let fires = cells(&ring, b'*');
    assert_eq!((fires.len(), verdict(&ring).as_str()), (4, "IMPOSSIBLE"));
    for kept in &fires {
        let others: Vec<u32> = fires.iter().copied().filter(|fire| fire != kept).collect();
        assert_ne!(verdict_of(ring.paint(0, &others, b'.')), "IMPOSSIBLE");
    }
}

#[test]
fn the_swans_examples_show_their_lessons() {
    let shores = example("shores");
    let ice = |row: &[u8]| row.iter().map(|&cell| u32::from(cell == b'X')).sum::<u32>();
    assert_eq!(shores.question(0).unwrap().map.rows().map(ice).min(), Some(9));
    assert_eq!(verdict(&shores), "5");

    let ponds = example("ponds");
    let upper_half: Vec<u32> =
        (0..ponds.question(0).unwrap().map.size().area() as u32 / 2).collect();
    assert_eq!(verdict(&ponds), "3");
    assert_eq!(verdict_of(ponds.paint(0, &upper_half, b'X')), "11");

    let frozen = example("frozen");
    assert!(cells(&frozen, b'.').is_empty() && verdict(&frozen) == "6");
    assert_eq!(verdict(&example("river")), "0");
}
