//! Edits change the map as asked, and nothing else in the text.

use gridlapse::{Document, grid::Size, problem::Problem};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    forms::{cases, form},
    questions, seeded,
};

fn read(text: &str) -> Document {
    Document::read(text.to_owned(), None).unwrap()
}

#[test]
fn a_brush_spares_the_pieces_that_a_map_needs() -> Result<(), Problem> {
    assert_eq!(read("L..L").paint(0, &[0, 1, 3, 99], b'X')?, "LX.L");
    assert_eq!(read("LLL.").paint(0, &[0, 1, 2, 3], b'X')?, "XLLX");
    assert_eq!(read("1 3\nJ..").paint(0, &[2], b'*')?, "1 3\nJ.F");
    Ok(())
}

#[test]
fn a_piece_is_added_or_else_moved() -> Result<(), Problem> {
    assert_eq!(read("LXXX").paint(0, &[1, 2], b'L')?, "LXLX");
    assert_eq!(read("LXXXXL").paint(0, &[4], b'L')?, "LXXXL.");
    assert_eq!(read("S.F").paint(0, &[2], b'S')?, "S.F");
    assert_eq!(read("l…xl").move_piece(0, 0, 2)?, "..l.xl");
    assert_eq!(read("S.F").move_piece(0, 0, 2)?, "S.F");
    Ok(())
}

#[test]
fn resizing_keeps_the_pieces_the_border_and_the_form() -> Result<(), Problem> {
    let room = read("// 3 5 2\r\n// #####\r\n// #S.F#\r\n// #####\r\nwhy?");
    let resized = "// 4 4 2\r\n// ####\r\n// #SF#\r\n// #..#\r\n// ####\r\nwhy?";
    assert_eq!(room.resize(0, Size::new(4, 4))?, resized);
    let list = read("lake = [['L', 'X'], ['X', 'L']]");
    assert_eq!(list.resize(0, Size::new(1, 3))?, "lake = [['L', 'X', 'L']]");
    assert_eq!(read("1\n2 1\n@*\n").resize(0, Size::new(2, 3))?, "1\n3 2\n@*.\n...\n");
    let noted = read("LL // top\nXX // bottom\n");
    assert_eq!(noted.resize(0, Size::new(1, 2))?, "LL // top\n");
    assert_eq!(noted.resize(0, Size::new(3, 2))?, "LL // top\nXX // bottom\n..\n");
    for size in [Size::new(1, 1), Size::new(0, 9), Size::new(70_000, 70_000)] {
        assert_eq!(list.resize(0, size).unwrap_err().kind(), "edit.size");
    }
    Ok(())
}

#[test]
fn a_target_is_rewritten_or_added() -> Result<(), Problem> {
    assert_eq!(read("2\n1 2 9\nSF\n1 2 9\nFS").retarget(1, 10)?, "2\n1 2 9\nSF\n1 2 10\nFS");
    assert_eq!(read("1 2\nSF").retarget(0, 1)?, "1 2 1\nSF");
    assert_eq!(read("> S.\n> .F").retarget(0, 2)?, "> 2 2 2\n> S.\n> .F");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn an_edit_reads_back_as_it_does_on_clean_input(
        cases in cases(), form in form(), case: Index, symbol: Index, stroke in vec(any::<Index>(), 1..6),
        (rows, cols) in (1..7_u32, 2..7_u32), kind in 0..4,
    ) {
        let text = form.write(&form.lines(&cases));
        let Ok(mut wanted) = questions(&text) else { return Ok(()) };
        let case = case.index(wanted.len());
        let area = wanted[case].map.size().area();
        let cells: Vec<u32> = stroke.iter().map(|cell| cell.index(area) as u32).collect();
        let piece = wanted[case].map.find(cases.dialect.symbols[2]).next().unwrap();
        let piece = wanted[case].map.size().index(piece);
        let edit = |text: &str, case| match kind {
            0 => read(text).paint(case, &cells, *symbol.get(cases.dialect.symbols)),
            1 => read(text).move_piece(case, piece, cells[0]),
            2 => read(text).resize(case, Size::new(rows, cols)),
            _ => read(text).retarget(case, rows),
        };
        let clean = edit(&cases.dialect.write(&wanted[case..=case]), 0)?;
        wanted[case] = questions(&clean)?.remove(0);

        let edited = edit(&text, case);
        // A new size line would turn a neighbour that is as faint as a word into prose.
        let is_faint = |question: &gridlapse::input::Question| question.map.size().rows == 1;
        if edited.is_err() && !form.sized && wanted.len() > 1 && wanted.iter().any(is_faint) {
            return Ok(());
        }
        prop_assert!(edited.is_ok(), "refused {:?} in:\n{}", clean, text);
        let edited = edited?;
        prop_assert_eq!(questions(&edited)?, wanted);
        prop_assert!(edited.starts_with(&form.title.replace('\n', form.ending)));
        prop_assert_eq!(edited.matches("answer: 4").count(), text.matches("answer: 4").count());
    }
}
