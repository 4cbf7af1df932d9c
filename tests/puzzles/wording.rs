use std::collections::BTreeSet;

use gridlapse::{
    messages::{self, Language},
    puzzles, say,
};

/// The names of the values that `template` writes out.
fn gaps(template: &str) -> BTreeSet<&str> {
    let gaps =
        template.split('{').skip(1).map(|piece| piece.split_once('}').expect("an open brace").0);
    gaps.filter(|gap| !gap.contains('|')).collect()
}

#[test]
fn both_languages_have_every_key_with_the_same_values() {
    let mut keys = BTreeSet::new();
    for wording in messages::all() {
        assert!(keys.insert(wording.key), "{} is there twice", wording.key);
        assert!(
            !wording.en.is_empty() && !wording.ko.is_empty(),
            "{} lacks a language",
            wording.key
        );
        assert_eq!(gaps(wording.en), gaps(wording.ko), "{}", wording.key);
    }
    assert!(keys.len() > 100);
}

#[test]
fn pseudo_code_has_the_same_lines_in_both_languages() {
    for puzzle in puzzles::ALL {
        assert_eq!(puzzle.code.en.lines().count(), puzzle.code.ko.lines().count(), "{}", puzzle.id);
    }
}

#[test]
fn text_is_never_a_template_or_a_terminal_command() {
    let message = say!(common::NO_SUCH_PUZZLE, name = "{known}\u{1b}[2J\u{202e}", known = "fire");
    assert_eq!(
        message.word(Language::English),
        "There is no puzzle '{known}U+001B[2JU+202E'. The puzzles are fire."
    );
}

#[test]
fn only_korean_tags_choose_korean() {
    let korean = ["ko", "ko-KR", "ko_KR.UTF-8", "kok-IN", "en", ""]
        .map(|tag| Language::from_tag(tag) == Language::Korean);
    assert_eq!(korean, [true, true, true, false, false, false]);
}
