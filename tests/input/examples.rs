//! Texts that could be misread, each with its one right reading.

use gridlapse::Document;

use crate::questions;

/// The maps of `text` as `row/row row/row`, or the kind and place of its error.
fn reading(text: &str) -> String {
    match questions(text) {
        Ok(questions) => {
            let maps = questions.iter().map(|question| {
                let rows = question.map.to_string().trim_end().replace('\n', "/");
                question.target.map_or(rows.clone(), |target| format!("{rows}={target}"))
            });
            maps.collect::<Vec<_>>().join(" ")
        }
        Err(problem) => match &problem.place {
            Some(place) => format!("{} {}:{}", problem.kind(), place.line, place.column),
            None => problem.kind().to_owned(),
        },
    }
}

fn check(examples: &[(&str, &str)]) {
    let wrong = examples.iter().filter(|(text, wanted)| reading(text) != *wanted);
    let wrong: Vec<_> = wrong.map(|(text, wanted)| (text, wanted, reading(text))).collect();
    assert!(wrong.is_empty(), "text, wanted, found: {wrong:#?}");
}

#[test]
fn rows_that_look_like_marks_or_prose_are_rows() {
    check(&[
        ("Case\n1 3\n#\n@\n*\n", "#/@/*"),
        ("Case\n3 3\n...\n*@*\n###\n", ".../*@*/###"),
        ("***\n*@*\n***", "***/*@*/***"),
        ("# . @\n# * .", "#.@/#*."),
        ("2 2\n# @\n# .", "#@/#."),
        ("# 1 2\n# @\n# .", "@/."),
        ("# 2 2\n# # @\n# # .", "#@/#."),
        ("# L X L\n# . . .", "LXL/..."),
        ("#1\n#3 2\n##@#\n#...", "#@#/..."),
        ("/*3 2\n#@*\n****/", "#@*/***"),
        ("/** # . #\n# @ #\n# # # */", "#.#/#@#/###"),
        ("/** * * *\n. @ .\n*/", "***/.@."),
        ("3 2\n/** # . #\n# @ # */", "#.#/#@#"),
        ("/** L X L */", "LXL"),
        ("/* @\n.\n# */", "@/./#"),
        ("/** L X L\n * . . .\n */", "LXL/..."),
    ]);
}

#[test]
fn prose_that_looks_like_rows_is_prose() {
    check(&[
        ("### Input\n#@..\n....\n### Output\n1", "#@../...."),
        ("### Input\n3 2\n#@.\n...\n### Output\n1", "#@./..."),
        ("#1\n#@.\n#..\n#2\n#.@\n#..", "#@./#.. #.@/#.."),
        ("...\n\nLXXL\n\n***\n", "LXXL"),
        ("1 4\nLXXL\n...\n", "LXXL"),
        ("/**********\n * 2 1\n * @.\n **********/", "@."),
        ("#\n# 2 2\n#\n# @.\n#\n# ..\n#", "@./.."),
        ("```js\nLXXL\n```", "LXXL"),
        ("ex)\nLXXL", "LXXL"),
        ("it says \"fails\"\n.....\n\nLXXL", "LXXL"),
        ("Ex.\nLXXL\n**출력**\n1", "LXXL"),
        ("2 2 // R C\nLX // top\nXL // answer: 1", "LX/XL"),
        ("// 2 2 // LX // XL", "LX/XL"),
        ("BFS\nLXXL\n\nTLE...\n\nFALSE", "LXXL"),
        ("'.': 빈 공간\n'#': 벽\n'@': 시작 위치\n'*': 불\n1\n2 1\n@*", "@*"),
        (
            "#include <cstdio>\nint dx[] = {1, 0, -1, 0};\nif (c == '@' || c == '*') {\n  j++;\n  \
             s[x][j] = '#';\n  f(s);\n  if (g[i][j] == '@') x = 1;\n}\nif c in ('.', '@'):\n/*\n1\n2 1\n@*\n*/",
            "@*",
        ),
    ]);
}

#[test]
fn respelt_characters_are_cells() {
    check(&[
        ("1 5\nL…L", "L...L"),
        ("２ １\n＠＊", "@*"),
        ("\\#\\*@\n...", "#*@/..."),
        ("1 4\r\nLXXL\r\n\u{1a}", "LXXL"),
        ("1 4\nLXXL\0", "LXXL"),
        ("<p>2&nbsp;2<br>LX<br>XL</p>", "LX/XL"),
        ("| L | X |\n| X | L |", "LX/XL"),
    ]);
}

#[test]
fn literals_are_read_without_their_code() {
    check(&[
        ("grid = [['#', '@'], ['.', '*']]", "#@/.*"),
        ("char g[2][2] = {\n {'L','X'},\n {'X','L'}\n};", "LX/XL"),
        ("[['@', '.', '.']]", "@.."),
        ("lake = [\"LX\", \"XL\"]\nother = [\"L.\", \".L\"]", "LX/XL L./.L"),
        ("g[0] = \"L.X\";\ng[1] = \"X.L\"; // last", "L.X/X.L"),
        ("String s = \"2 2\\n\" +\n  \"LX\\n\" +\n  \"XL\";", "LX/XL"),
        ("rows = \"\"\"LXX\nXXL\"\"\".split()", "LXX/XXL"),
        ("s = \"LXL\"", "LXL"),
        ("solve(2, 2, [\"LX\", \"XL\"])", "LX/XL"),
    ]);
}

#[test]
fn numbers_are_read_from_the_map_upwards() {
    check(&[
        ("1 3 2\n#@#\n...", "#@#/..."),
        ("1 3 4\n####\n#SF#\n####", "####/#SF#/####"),
        ("3\n4\n7\n####\n#SF#\n####", "####/#SF#/####=7"),
        ("3 4\n7\n####\n#SF#\n####", "####/#SF#/####=7"),
        ("Input: 3 4 7\n####\n#SF#\n####", "####/#SF#/####=7"),
        ("2\n1 2\nLL\n1 3\nLXL", "LL LXL"),
        ("예제 입력 1 2 2 1 @. 1 2 @ * 예제 출력 1 1 1", "@. @/*"),
        ("1\n2 1\n@.\n3\n2 1\n.@", "@. .@"),
        ("1\n2 1\n@.\n2 1\n.@", "input.case-count 1:1"),
        ("1 2\nLL\n1 3\n", "input.row-count 3:1"),
        ("1 2\nLL\nXX\n", "input.row-count 3:1"),
        ("1 2\nLL\n0 0", "LL"),
        ("[오후 3:12] 이거 봐\n###\n#@.", "###/#@."),
        ("[3:04:12]\n####\n#SF#\n####", "####/#SF#/####"),
        ("go(3, 1);\n}\n/**\n * 1\n * 2 1\n * @.\n */", "@."),
        ("data = \"\"\"# o # .\n. @ . .\n\"\"\"", "input.stray 1:13"),
        ("data = \"\"\"o @ . .\n. . . .\n\n@ .\n\"\"\"", "input.stray 1:11"),
        ("data = \"\"\"o . . .\n\n. @ . .\n\n\"\"\"", "input.stray 1:11"),
        ("1 1 @ 1 1 0", "input.empty 1:9"),
        ("0 2\nLL", "input.empty 1:1"),
        ("3 4 99999999999\n####\n#SF#\n####", "input.huge-number 1:5"),
    ]);
}

#[test]
fn output_is_passed_over() {
    check(&[
        ("1 2 1\nSF\nCase #1: POSSIBLE\nSF\nCase #2: IMPOSSIBLE\n", "SF=1"),
        ("1 2 2 1 SF .. Case #1: POSSIBLE SF ..", "SF/..=1"),
        ("1 2 1\nSF\nPOSSIBLE\nSF", "SF=1"),
        ("Case #1:\nLXL\nCase #2:\nL.L", "LXL L.L"),
        ("Case #1: POSSIBLE\nSF\n", "input.no-map"),
    ]);
}

#[test]
fn a_broken_row_is_never_prose() {
    check(&[
        ("L.X0X.L", "input.stray 1:4"),
        ("J\n.\n\nFFF\nFFo", "input.stray 5:3"),
        ("JFFF\n\noFFF", "input.stray 3:1"),
        ("\". . 0\",\n\"L X L\",", "input.stray 1:6"),
        ("LX\nXL\nX0", "input.stray 3:2"),
        ("Input: L.XX\nXX.L", "input.stray 1:1"),
        ("L..L\nXXXX <- this row is the problem\n....", "input.stray 2:6"),
        ("5 2\n#.@.#\n#. ##", "input.stray 3:3"),
        ("5 2\n#.@.#\n#.,.#", "input.stray 3:3"),
        ("1 3\no\n@\n.", "input.stray 2:1"),
        ("5 2\n#.@.#\n##### 2", "input.stray 3:6"),
        ("#####\n#.@..#\n######", "input.row-width 1:1"),
    ]);
}

#[test]
fn two_readings_are_refused() {
    check(&[
        ("L.L\n\n...", "input.ambiguous-row 3:1"),
        ("#####\n#.@.#\n##### 답 IMPOSSIBLE", "input.ambiguous-row 3:1"),
        ("// #.@.#\r\n// ##### 1\r\n", "input.ambiguous-row 2:4"),
        ("#.@.#\n#.#.#이거요이거요", "input.ambiguous-row 2:1"),
        ("### 반례\n#@#\n###", "input.ambiguous-row 1:1"),
        ("L..L\nXX.X여기가 문제입니다", "input.ambiguous-row 2:1"),
        ("#반례\n#*#.\n#@##\n#답 1", "input.ambiguous-mark 2:1"),
        ("#@.#\n(sent 10:42)\n####", "input.ambiguous-row 3:1"),
        ("X..X\n(sent 10:42)\nL..L", "input.ambiguous-row 1:1"),
        ("/**\n * . @\n * . .\n */", "input.ambiguous-mark 2:2"),
        ("/** @*/", "input.ambiguous-row 1:3"),
        ("/** # . # . .\n# @ #\n*/", "input.ambiguous-row 1:3"),
        ("[\"@\", \".\", \".\"]", "input.ambiguous-list 1:3"),
    ]);
}

#[test]
fn symbols_tell_the_puzzle() {
    let dialect = |text: &'static str| Document::read(text, None).unwrap().reading().dialect.title;
    assert_eq!(dialect("1 2\nJF"), "BOJ 4179");
    assert_eq!(dialect("Title\n1\n1 2\nJF"), "UVa 11624");
    assert_eq!(dialect("1 2\n.F"), "BOJ 4179");
    assert_eq!(dialect("1\n3 1\n.#."), "BOJ 5427");
    assert_eq!(dialect("1 2\n..\n1 2\nLL"), "BOJ 3197");
    assert_eq!(Document::read("1 2 5\n.F", None).unwrap().puzzle().id, "reduce");
    check(&[("1 2\nLL\n2 1\n@.", "input.other-puzzle 3:1"), ("2 1\n@*\n1 2\nJF", "@* @*")]);
}

#[test]
fn a_bad_case_does_not_hide_the_others() {
    let document = Document::read("3\n2 1\n@.\n2 2\n@o\n..\n2 1\n.@\n", None).unwrap();
    let read: Vec<bool> = document.reading().blocks.iter().map(Result::is_ok).collect();
    assert_eq!(read, [true, false, true]);
    assert!(document.reading().problems.is_empty());
}

#[test]
fn skipped_lines_and_notes_are_reported() {
    let document = Document::read("Title\n\n1\n1 2\n@.\nOutput\n1\n", None).unwrap();
    assert_eq!(document.reading().skipped, [1..2, 6..8]);
    let [note] = &document.reading().notes[..] else { panic!("one note") };
    assert_eq!(
        note.to_string(),
        "line 4, column 1: The size is swapped: BOJ 5427 gives the width first, so this should be \"2 1\"."
    );
}
