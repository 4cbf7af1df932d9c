//! Share links. The golden ones have been handed out, and must open for ever.

use assert_cmd::cargo::cargo_bin_cmd;
use base64ct::{Base64UrlUnpadded, Encoding};
use gridlapse::{
    puzzles,
    share::{Link, MAX_FRAGMENT},
};
use proptest::prelude::*;

use crate::seeded;

type Contents<'a> = (&'a str, u32, u32, Option<&'a str>);

const GOLDEN: [(&str, Contents); 2] = [
    ("v1.AGGAEKggBggaCphgwcJEQUA8A09m", ("1 4\nLXXL\n", 0, 0, None)),
    (
        "v1.AGOAkAHCTBo5ZRSww4SIHShOCmREBBFDARAVCmZQVOACiAsFAQGsLUD1",
        ("예제\n2\n2 1\n@*\n3 1\n.@.\n", 1, 2, Some("fire")),
    ),
];

fn contents(link: &Link) -> Contents<'_> {
    (&link.text, link.case, link.step, link.puzzle.map(|puzzle| puzzle.id))
}

fn refusal(fragment: &str) -> &'static str {
    Link::decode(fragment).err().map_or("opened", |problem| problem.kind())
}

/// A lake that does not compress.
fn noise(cells: u64) -> String {
    let scramble = |cell: u64| cell.pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15).count_ones() % 2;
    (0..cells).map(|cell| if scramble(cell) == 0 { '.' } else { 'X' }).collect()
}

#[test]
fn golden_links_open_and_are_still_written() {
    for (fragment, wanted @ (text, case, step, puzzle)) in GOLDEN {
        assert_eq!(contents(&Link::decode(fragment).unwrap()), wanted);
        let puzzle = puzzle.map(|id| puzzles::named(id).unwrap());
        assert_eq!(Link { case, step, puzzle, ..Link::to(text) }.encode().unwrap(), fragment);
    }
}

#[test]
fn damage_never_gives_another_map() {
    let (fragment, wanted) = GOLDEN[1];
    for at in 0..fragment.len() {
        assert_eq!(refusal(&fragment[..at]), "link.damaged");
        for wrong in ["", "A", "z", "-", "%", "AA"] {
            let changed = format!("{}{wrong}{}", &fragment[..at], &fragment[at + 1..]);
            if let Ok(link) = Link::decode(&changed) {
                assert_eq!(contents(&link), wanted);
            }
        }
    }
}

#[test]
fn newer_and_oversized_links_are_named() {
    assert_eq!(refusal("v2.anything at all"), "link.newer");
    assert_eq!(refusal(&format!("v1.{}", "A".repeat(MAX_FRAGMENT))), "link.oversized");
    let mut bomb =
        weezl::encode::Encoder::new(weezl::BitOrder::Lsb, 8).encode(&vec![b'.'; 5 << 20]).unwrap();
    bomb.extend([0; 4]);
    let bomb = format!("v1.{}", Base64UrlUnpadded::encode_string(&bomb));
    assert!(bomb.len() < MAX_FRAGMENT);
    assert_eq!(refusal(&bomb), "link.oversized");
    assert_eq!(Link::to(noise(100_000)).encode().unwrap_err().kind(), "link.too-long");
}

#[test]
fn the_command_line_makes_links() {
    let link = |text: &str, arguments: &[&str]| {
        let assert =
            cargo_bin_cmd!("gridlapse").arg("link").args(arguments).write_stdin(text).assert();
        String::from_utf8(assert.get_output().stdout.clone()).unwrap()
    };
    assert_eq!(link("1 4\nLXXL\n", &[]), format!("http://127.0.0.1:8080/#{}\n", GOLDEN[0].0));
    let arguments =
        ["--case=2", "--step=2", "--puzzle=fire", "--base=https://example.org/play/#old"];
    assert_eq!(
        link(GOLDEN[1].1.0, &arguments),
        format!("https://example.org/play/#{}\n", GOLDEN[1].0)
    );
    assert_eq!(link("1 4\nLXXL\n", &["--step=99"]), "");
    assert_eq!(Link::decode(&link("SF", &["--target=1"])).unwrap().text, "1\n1 2 1\nSF\n");

    let too_long = format!("LL{}\n\nLXL\n", noise(100_000));
    assert_eq!(link(&too_long, &[]), "");
    assert_eq!(Link::decode(&link(&too_long, &["--case=2"])).unwrap().text, "1 3\nLXL\n");
}

#[test]
fn a_link_outlasts_a_full_dictionary() {
    // The 4,096 codes are used up after about 7,200 characters, and the coder starts afresh.
    let text = noise(38_000);
    let fragment = Link::to(&text).encode().unwrap();
    assert!(fragment.len() > 7400, "{}", fragment.len());
    assert!(Link::decode(&fragment).unwrap().text == text);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn links_keep_any_text(text in "(?s).{0,300}", cells in 0..30_000_u64, case: u32, step: u32) {
        let link = Link { case, step, ..Link::to(text + &noise(cells)) };
        let opened = Link::decode(&link.encode()?)?;
        prop_assert_eq!(contents(&opened), contents(&link));
    }
}
