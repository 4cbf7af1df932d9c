//! What must hold for every map and every mix of forms.

use gridlapse::{Document, grid::Pos};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    forms::{Form, cases, form},
    invariants, questions, seeded,
};

const PIECES: &[&str] = &[
    "\n", "\n", "\n", "\r", " ", " ", "#", ".", "*", "@", "L", "x", "S", "F", "J", "1", "2", "3",
    "0", "o", "\"", ",", "[", "]", "=", "/", "\\n", "…", "＊", "<p>", "벽",
];

/// Texts on which the fuzzer has caught the reader out.
const FINDINGS: &[&[u8]] = &[
    b"\xa0\n6 5\n# #.XXXXXX\n.XXXXL\n2 1 3\n\xff\xff\x05\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xffX\n . . #\n# .!# @X\xca\xca\xca\xca/** . . . \xd2\xf5\xdc\xd6# # # '+\n",
];

#[test]
fn the_fuzzer_s_findings_stay_fixed() {
    FINDINGS.iter().copied().for_each(invariants::check);
}

/// The indices of the lines that are rows.
fn rows(lines: &[(String, bool)]) -> Vec<usize> {
    (0..lines.len()).filter(|&at| lines[at].1).collect()
}

/// Whether `text` is unreadable, or has a map that lacks a piece.
fn is_refused(text: &str) -> bool {
    let Ok(cases) = questions(text) else { return true };
    let document = Document::read(text.to_owned(), None).unwrap();
    (0..cases.len()).any(|case| {
        document.board(case).is_err_and(|problem| problem.kind().starts_with("rule.piece"))
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn clean_input_is_read_exactly(mut cases in cases(), ending in select(&["\n", "\r\n", " \n"][..])) {
        cases.questions.truncate(if cases.dialect.counted { 9 } else { 1 });
        let text = cases.dialect.write(&cases.questions).replace('\n', ending);
        for text in [text.as_str(), text.trim_end()] {
            prop_assert_eq!(&questions(text)?, &cases.questions);
            let document = Document::read(text.to_owned(), None)?;
            let reading = document.reading();
            prop_assert_eq!(reading.dialect, cases.dialect);
            prop_assert!(reading.notes.is_empty() && reading.skipped.is_empty());
        }
    }

    #[test]
    fn any_mix_of_forms_gives_the_same_cases(mut cases in cases(), form in form()) {
        let lines = form.lines(&cases);
        // Under `/** row`, a lone star is by rule an empty line of the comment.
        prop_assume!(form.sized || form.wrapping[0] != "/** " || lines.iter().all(|line| line.0 != "*"));
        let text = form.write(&lines);
        if !form.sized {
            cases.questions.iter_mut().for_each(|question| question.target = None);
        }
        match questions(&text) {
            Ok(found) => prop_assert!(found == cases.questions, "misread:\n{}", text),
            Err(problem) => prop_assert!(
                !form.sized && problem.kind().starts_with("input.ambiguous"), "{}:\n{}", problem, text
            ),
        }
    }

    #[test]
    fn every_cell_is_located_on_its_symbol(cases in cases(), form in form(), cell in any::<Index>()) {
        let text = form.write(&form.lines(&cases));
        let document = Document::read(text.clone(), None)?;
        for block in document.reading().blocks.iter().flatten() {
            let map = &block.question.map;
            let cell: Pos = map.size().pos(cell.index(map.size().area()) as u32);
            let place = block.locate(text.as_bytes(), cell);
            let line = text.split(form.ending).nth(place.line as usize - 1).unwrap();
            let symbol = char::from(block.dialect.spell(map.get(cell)));
            let found = line.chars().nth(place.column as usize - 1).unwrap();
            prop_assert_eq!(found.to_ascii_uppercase(), symbol);
            prop_assert_eq!(text[place.bytes].to_uppercase(), symbol.to_string());
        }
    }

    #[test]
    fn a_foreign_character_in_a_row_is_an_error(
        cases in cases(), form in form(), row: Index, column: Index,
        foreign in select(&['o', 'O', '0', '1', '?', '_', '벽', '\u{7}'][..]),
    ) {
        let mut lines = form.lines(&cases);
        let at = *row.get(&rows(&lines));
        let is_row = |at: usize| lines.get(at).is_some_and(|line| line.1);
        let has_neighbour = is_row(at.wrapping_sub(1)) || is_row(at + 1);
        let row = &mut lines[at].0;
        // With no size line, a row is known by being mostly symbols and adjoining another.
        // Three lower-case characters that have lost their key piece, like `ex.`, read as a word.
        let column = column.index(row.len());
        let is_word = row.len() == 3 && form.lower && row.as_bytes()[column].eq_ignore_ascii_case(&cases.dialect.written[2]);
        if form.sized || row.len() > 2 && has_neighbour && !is_word {
            row.replace_range(column..=column, &foreign.to_string());
            let text = form.write(&lines);
            prop_assert!(is_refused(&text), "accepted:\n{}", text);
        }
    }

    #[test]
    fn jumbled_pieces_of_input_never_break_the_reader(pieces in vec(select(PIECES), 0..40)) {
        invariants::check(pieces.concat().as_bytes());
    }

    #[test]
    fn a_dropped_row_under_a_size_line_is_an_error(cases in cases(), form in form(), row: Index) {
        let form = Form { sized: true, ..form };
        let mut lines = form.lines(&cases);
        lines.remove(*row.get(&rows(&lines)));
        let text = form.write(&lines);
        prop_assert!(is_refused(&text), "accepted:\n{}", text);
    }
}
