//! What must hold for any bytes at all. The fuzzer checks the same.

use gridlapse::{
    Document,
    grid::Size,
    messages::Language,
    problem::{Place, Problem},
    share::Link,
};

/// Reads, places and edits `text`, and panics if anything does not add up.
pub fn check(text: &[u8]) {
    _ = Link::decode(&String::from_utf8_lossy(text));
    let document = match Document::read(text.to_vec(), None) {
        Ok(document) => document,
        Err(problem) => return check_problem(text, &problem),
    };
    let reading = document.reading();
    assert!(!reading.blocks.is_empty());
    assert!(reading.skipped.windows(2).all(|pair| pair[0].end <= pair[1].start));
    let unread = reading.blocks.iter().filter_map(|block| block.as_ref().err());
    for problem in unread.chain(&reading.problems).chain(&document.notes()) {
        check_problem(text, problem);
    }
    for block in reading.blocks.iter().flatten() {
        let size = block.question.map.size();
        check_place(text, &block.place(text));
        check_place(text, &block.locate(text, size.pos(size.area() as u32 - 1)));
        let clean = block.dialect.write(std::slice::from_ref(&block.question));
        let clean = Document::read(clean, Some(document.puzzle())).unwrap();
        assert_eq!(clean.question(0).unwrap().map, block.question.map);
    }
    let last = document.case_count() - 1;
    _ = document.paint(last, &[0, 3], document.puzzle().symbols[1].byte);
    _ = document.resize(0, Size::new(3, 2));
    _ = document.retarget(last, 7);
}

fn check_problem(text: &[u8], problem: &Problem) {
    assert!(!problem.cause.word(Language::Korean).contains(char::is_control));
    if let Some(place) = &problem.place {
        check_place(text, place);
    }
}

/// Counts lines and columns the slow way.
fn check_place(text: &[u8], place: &Place) {
    assert!(text.get(place.bytes.clone()).is_some());
    if let Ok(before) = str::from_utf8(&text[..place.bytes.start]) {
        let before = before.replace("\r\n", "\n");
        let lines: Vec<&str> = before.split(['\n', '\r']).collect();
        let column = lines[lines.len() - 1].chars().count() + 1;
        assert_eq!((place.line as usize, place.column as usize), (lines.len(), column));
    }
}
