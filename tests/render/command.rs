//! `gridlapse render`, as a person runs it.

use std::{fs, io::Cursor};

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use gridlapse::{grid::Size, render::View};
use tempfile::{TempDir, tempdir};

use crate::{HALL, LAKE, MAZE, Picture, film};

fn render(folder: &TempDir, input: &str, arguments: &str) -> Assert {
    let mut command = cargo_bin_cmd!("gridlapse");
    command.current_dir(folder).env("LC_ALL", "C").arg("render").args(arguments.split(' '));
    command.write_stdin(input).assert()
}

fn png(input: &str, options: &str) -> Picture {
    let folder = tempdir().unwrap();
    render(&folder, input, format!("-o out.PNG {options}").trim()).success().stdout("");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let file = Cursor::new(fs::read(folder.path().join("out.PNG")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgba).unwrap();
    Picture::new(View::fit(Size::new(1, 1), frame.width, frame.height), &rgba)
}

#[test]
fn a_png_is_the_renderers_picture_of_the_last_step_or_the_one_asked_for() {
    assert!(png(HALL, "").colours == Picture::at(HALL, u32::MAX, 96.0, 1.0).colours);
    assert!(png(MAZE, "--step 2 --scale 20").colours == Picture::at(MAZE, 2, 20.0, 1.0).colours);
    let two = format!("2\n1 1\n@\n{}", &HALL[2..]);
    assert!(png(&two, "--case 2 --scale 9").colours == png(HALL, "--scale 9").colours);
}

#[test]
fn size_and_theme() {
    let longer_side = png(MAZE, "--size 260").view;
    assert_eq!((longer_side.width, longer_side.height), (260, 120));
    let boxed = png(MAZE, "--size 130x200 --dark");
    assert_eq!((boxed.view.width, boxed.view.height, boxed.pixel(0, 0)), (130, 200, 0x0d_1117));
}

#[test]
fn a_gif_ends_on_the_step_asked_for() {
    let folder = tempdir().unwrap();
    render(&folder, LAKE, "-o run.gif --scale 16 --step 3").success();
    let frames = film::play(&fs::read(folder.path().join("run.gif")).unwrap());
    film::assert_shows(frames.last().unwrap(), &Picture::at(LAKE, 3, 16.0, 1.0));
}

#[test]
fn a_refusal_says_why_and_leaves_the_folder_as_it_was() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.png"), "kept").unwrap();
    fs::create_dir(folder.path().join("folder.png")).unwrap();
    for (arguments, reason) in [
        ("-o old.jpg", "must end in .png or .gif"),
        ("-o old.png --step 6", "last step is 5"),
        ("-o old.png --case 2", "no case 2"),
        ("-o old.png --size 0", "800x600"),
        ("-o old.png --scale nan", "above 0"),
        ("-o old.png --scale 2000", "26000×12000"),
        ("-o old.png --size 9 --scale 9", "cannot be used with"),
        ("-o missing/new.png --scale 1", "Cannot write missing/new.png"),
        ("-o folder.png --scale 1", "Cannot write folder.png"),
    ] {
        let outcome = render(&folder, MAZE, arguments).code(2);
        let said = String::from_utf8_lossy(&outcome.get_output().stderr);
        assert!(said.contains(reason), "{arguments}: {said}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read(folder.path().join("old.png")).unwrap(), b"kept");
}
